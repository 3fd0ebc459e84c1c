"""Benchmarks."""

from __future__ import annotations

import json
import os
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from . import _engine
from ._arrays import BoardLike, Boards, ShapeLike
from ._engine import InputError
from ._instances import Instance, Instances
from ._limits import Memory, allowance, seconds, text, whole
from ._solving import Solver

TEXT_COLUMNS = {
    "id", "shape", "goal", "algorithm", "heuristic", "pruning", "status", "notation", "moves", "board",
    "solver", "table_checksums", "version", "commit", "compiler", "cpu", "settings", "direction", "metric",
}


class Runs(list[dict[str, Any]]):
    """A dict for each run, with the columns of `taquin bench`, as `pandas.DataFrame` takes them.

    An unknown number is None. `summary` is the table of means. Columns that you added to a resumed file come
    too, with their names in lower case.
    """

    summary = ""


def _value_of(column: str, field: str) -> Any:
    """A spreadsheet may have written TRUE, and its user may have added a column of words."""
    if column in TEXT_COLUMNS or field.lower() == "null" or any(mark in field for mark in '"[{'):
        return field
    try:
        return json.loads(field.lower() or "null")
    except ValueError:
        return field


def _rows_in(path: Path) -> Runs:
    if path.suffix.lower() == ".json":
        return Runs(json.loads(path.read_bytes()))
    rows = (([part.decode(errors="surrogateescape") for part in item] for item in row.items())
            for row in _engine.read_csv(os.fsencode(path)))
    return Runs({column: _value_of(column, field) for column, field in row} for row in rows)


def _shared(name: str, given: Any, solvers: Mapping[str, Solver]) -> Any:
    """A benchmark has one value of this option, which is the solvers' unless it is given."""
    if given is not None:
        return given
    values = {repr(getattr(solver, name)): getattr(solver, name) for solver in solvers.values()}
    if len(values) > 1:
        raise InputError(f"the solvers differ in {name}, which a benchmark has one of: give it to bench")
    return values.popitem()[1]


def bench(
    boards: BoardLike,
    solvers: Mapping[str, Solver],
    output: str | os.PathLike[str] | None = None,
    *,
    goal: BoardLike | None = None,
    shape: ShapeLike | None = None,
    repeats: int = 1,
    resume: bool = True,
    force: bool = False,
    notation: str | None = None,
    threads: int | None = None,
    memory: Memory = None,
    time_limit: float | None = None,
) -> Runs:
    """Runs each solver on each board, one run at a time, and on one thread unless `threads` says otherwise.

    Each row goes to `output` at once. If that CSV file exists, only the runs that it lacks are made, or with
    `resume=False` it is refused. `force` replaces it. `time_limit` is for each run.
    """
    if not isinstance(solvers, Mapping) or {isinstance(one, Solver) for one in solvers.values()} != {True}:
        raise InputError("solvers is a dict from names to Solvers")
    given = Boards.of(boards, _shared("shape", shape, solvers))
    if len(given) == 0:
        return Runs()
    goals = given.goal_texts(_shared("goal", goal, solvers))
    is_list = isinstance(boards, (Instances, list, tuple)) and not given.is_single
    items: Any = boards if is_list else [boards] * len(given)
    ids, lengths = [], []
    for index, item in enumerate(items):
        ids.append(getattr(item, "id", str(index + 1)).encode(errors="surrogateescape"))
        is_own = isinstance(item, Instance) and given.shape.has_one_goal(item.goal, goals[index % len(goals)])
        lengths.append(item.length if is_own else None)
    for solver in solvers.values():
        solver._search.require_serves(given.shape, goals)
    contenders = [(str(name), solver._solver) for name, solver in solvers.items()]
    limits = allowance(_shared("threads", threads, solvers), _shared("memory", memory, solvers))
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(output or Path(scratch, "runs.csv"))
        resumes = resume and path.suffix.lower() != ".json"
        summary = _engine.bench(
            given.for_engine(), goals, ids, lengths, contenders, whole("repeats", repeats, 1, 10**6),
            text("notation", _shared("notation", notation, solvers)),
            seconds(_shared("time_limit", time_limit, solvers)), os.fsencode(path), bool(resumes),
            bool(force), limits,
        )
        runs = _rows_in(path)
    runs.summary = summary
    return runs
