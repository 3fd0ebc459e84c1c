"""A benchmark's summary, as `taquin summarise` works it out."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from .results import BadInput, printable


@dataclass(frozen=True)
class Figures:
    length: float
    expanded: float
    generated: float
    seconds: float
    first_estimate: float | None
    expanded_per_second: float | None
    generated_per_second: float | None
    cost: float


@dataclass(frozen=True)
class Solver:
    """A row of the summary, and the medians of each board that it solved."""

    name: str
    family: str
    family_label: str
    threads: int | None
    runs: int
    partial: str
    tried: int
    boards: int
    common_boards: int
    wrong_lengths: int
    longest_seconds: float
    table_bytes: int | None
    weight: float
    means: Figures | None
    solved: dict[int, Figures] = field(default_factory=dict)


def find_program() -> str:
    """That of $TAQUIN, or of this checkout or installation, or on the path."""
    above = Path(__file__).resolve().parents[2]
    for place in (os.environ.get("TAQUIN"), above / "build/bin/taquin", above / "../bin/taquin", "taquin"):
        if place and (program := shutil.which(str(place))):
            return program
    raise OSError("benchmarks are summed up by the program taquin: build it, or give its path in $TAQUIN")


def summarise(paths: Sequence[Path], options: Sequence[str]) -> list[dict[str, Any]]:
    # A name that starts with a dash would pass for an option.
    files = [f"./{path}" if str(path).startswith("-") else str(path) for path in paths]
    done = subprocess.run(
        [find_program(), "summarise", *files, *options, "--format=json"],
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode != 0:
        raise (BadInput if done.returncode == 2 else OSError)(done.stderr.strip().removeprefix("taquin: "))
    return list(json.loads(done.stdout))


def figures_of(row: dict[str, Any]) -> Figures:
    return Figures(*(row[figure.name] for figure in fields(Figures)))


def read_benchmark(paths: Sequence[Path], chosen: str | None) -> list[Solver]:
    options = [f"--solvers={chosen}"] if chosen else []
    counts = ("threads", "runs", "tried", "boards", "common_boards", "wrong_lengths", "longest_seconds")
    solvers = {
        row["solver"]: Solver(
            name=printable(row["solver"]),
            family=printable(row["family"]),
            family_label=printable(row["family"]),
            partial=row["partial"],
            table_bytes=row["table_bytes"],
            weight=row["weight"] or 1,
            means=None if row["length"] is None else figures_of(row),
            **{name: row[name] for name in counts},
        )
        for row in summarise(paths, options)
    }
    for row in summarise(paths, [*options, "--by-board"]):
        solvers[row["solver"]].solved[row["board_number"]] = figures_of(row)
    return list(solvers.values())


def describe_gaps(solvers: Sequence[Solver]) -> str:
    """Empty if there are none."""
    gaps = [f"{solver.name} has {solver.partial}" for solver in solvers if solver.partial]
    gaps += [f"{solver.name} was not run" for solver in solvers if not solver.runs]
    return f"PARTIAL: {'; '.join(gaps)}." if gaps else ""


def solved_by_all(solvers: Sequence[Solver]) -> list[list[Figures]]:
    """For each solver, its figures on the boards that all of these solved."""
    common = [board for board in solvers[0].solved if all(board in solver.solved for solver in solvers)]
    return [[solver.solved[board] for board in common] for solver in solvers]
