"""Benchmarks."""

from __future__ import annotations

import csv
import json
import os
import tempfile
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from . import _engine
from ._arrays import BoardLike, Boards, ShapeLike
from ._engine import FileError, InputError
from ._instances import Instances
from ._limits import Memory, allowance, seconds, whole
from ._solving import Solver

TEXT_COLUMNS = {
    "id", "shape", "goal", "algorithm", "heuristic", "pruning", "status", "notation", "moves", "board",
    "solver", "table_checksums", "version", "commit", "compiler", "cpu", "settings", "direction", "metric",
}


class Runs(list[dict[str, Any]]):
    """A dict for each run, with the columns of `taquin bench`, as `pandas.DataFrame` takes them.

    An unknown number is None. `summary` is the table of means.
    """

    summary = ""


def _rows_in(path: Path) -> Runs:
    with path.open(encoding="utf-8", errors="surrogateescape", newline="") as file:
        if path.suffix.lower() == ".json":
            return Runs(json.load(file))
        return Runs({column: text if column in TEXT_COLUMNS else json.loads(text or "null")
                     for column, text in row.items()} for row in csv.DictReader(file))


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
    notation: str | None = None,
    threads: int | None = None,
    memory: Memory = None,
    time_limit: float | None = None,
) -> Runs:
    """Runs each solver on each board, one run at a time, and on one thread unless `threads` says otherwise.

    Each row goes to `output` at once. If that CSV file exists, only the runs that it lacks are made, or with
    `resume=False` it is refused. `time_limit` is for each run.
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
        lengths.append(item.length if getattr(item, "goal", None) == goals[index % len(goals)] else None)
    contenders = [(name, solver._solver) for name, solver in solvers.items()]
    limits = allowance(_shared("threads", threads, solvers), _shared("memory", memory, solvers))
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(output or Path(scratch, "runs.csv"))
        if path.suffix.lower() == ".json" and path.exists():
            raise FileError(f"{path} exists, and only CSV is resumed: remove it, or choose another file")
        summary = _engine.bench(
            given.for_engine(), goals, ids, lengths, contenders, whole("repeats", repeats, 1, 10**6),
            _shared("notation", notation, solvers), seconds(_shared("time_limit", time_limit, solvers)),
            os.fsencode(path), resume and path.suffix.lower() != ".json", limits,
        )
        runs = _rows_in(path)
    runs.summary = summary
    return runs
