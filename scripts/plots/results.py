"""Reads Taquin's CSV files, and gathers a benchmark's runs by solver and board."""

from __future__ import annotations

import csv
import itertools
import math
import re
import statistics
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

Row = dict[str, str]
Instance = tuple[str, ...]

RUN_COLUMNS = (
    "id",
    "shape",
    "goal",
    "algorithm",
    "heuristic",
    "status",
    "length",
    "expanded",
    "generated",
    "seconds",
)
STATUSES = ("solved", "unsolvable", "timeout", "memory", "too-large", "unsupported", "interrupted")
SETTINGS = ("pruning", "optimal", "all", "time-limit", "memory")
# What steers a terminal or turns the line, and what XML forbids.
UNPRINTABLE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)


class BadInput(Exception):
    """The files cannot give what was asked for."""


@dataclass(frozen=True)
class Result:
    """The medians of one solver's repeats on one board."""

    length: float
    expanded: float
    generated: float
    seconds: float


Results = dict[str, dict[Instance, Result | None]]


def printable(text: str) -> str:
    return UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def cleaned(column: str, text: str) -> str:
    """Ids that differ only in spaces are different boards."""
    return printable((text if column == "id" else text.strip()).removeprefix("'"))


def read_rows(paths: Sequence[Path]) -> list[Row]:
    csv.field_size_limit(sys.maxsize)
    rows = []
    for path in paths:
        with path.open(newline="", encoding="utf-8-sig", errors="replace") as file:
            header = file.readline()
            # A spreadsheet may have saved the file with its own separator, or with empty rows.
            reader = csv.reader(itertools.chain([header], file), delimiter=max(",;\t", key=header.count))
            names = [name.strip().lower() for name in next(reader, [])]
            for fields in reader:
                if not "".join(fields).strip():
                    continue
                if len(fields) != len(names):
                    raise BadInput(f"{path}:{reader.line_num}: the row does not match the header")
                row = {name: cleaned(name, text) for name, text in zip(names, fields)}
                if "expanded" in row and row.get("status", "solved") not in STATUSES:
                    raise BadInput(f"{path}:{reader.line_num}: {row['status']!r} is not a run's status")
                rows.append(row)
    if not rows:
        raise BadInput("the files hold no rows")
    return rows


def require(rows: Sequence[Row], columns: Iterable[str], command: str) -> None:
    for column in columns:
        if any(column not in row for row in rows):
            raise BadInput(f"a file has no column '{column}': give the CSV of `taquin {command}`")


def number(row: Row, column: str) -> float:
    try:
        if math.isfinite(value := float(row[column])):
            return value
    except ValueError:
        pass
    raise BadInput(f"the column '{column}' holds {row[column]!r}, which is no number")


def group(rows: Sequence[Row], labels: dict[str, str]) -> dict[str, list[Row]]:
    """By the first of the columns in `labels`, and by those others that differ among the rows."""
    first, *others = labels
    shown = [first] + [column for column in others if len({row.get(column) for row in rows}) > 1]
    groups = defaultdict(list)
    for row in rows:
        groups[", ".join(labels[column].format(row.get(column)) for column in shown)].append(row)
    return groups


def board_of(run: Row) -> Instance:
    return run["id"], run["shape"], run["goal"], run.get("board", "")


def settings_of(run: Row) -> dict[str, str]:
    return dict(item.partition("=")[::2] for item in run.get("settings", "").split("; "))


def by_solver(rows: Sequence[Row], settings: Sequence[str]) -> dict[str, list[Row]]:
    """Runs made with other settings are another solver's, not repeats."""
    named = []
    for row in rows:
        own = settings_of(row)
        named.append({"solver": "/".join(filter(None, (row["algorithm"], row["heuristic"]))), **row, **own})
    known = [
        setting for setting in settings if all("settings" in row for row in rows) or setting == "threads"
    ]
    return group(named, {"solver": "{}", **{setting: setting + "={}" for setting in known}})


def by_contender(rows: Sequence[Row]) -> dict[str, list[Row]]:
    require(rows, RUN_COLUMNS, "bench")
    return by_solver(rows, ("threads", *SETTINGS))


def results_of(rows: Sequence[Row]) -> Results:
    """Each solver's result on each board: None unless every repeat solved it."""
    contenders = by_contender(rows)
    boards = dict.fromkeys(map(board_of, rows))
    results: Results = {}
    for solver, runs in contenders.items():
        repeats = defaultdict(list)
        for run in runs:
            repeats[board_of(run)].append(run)
        results[solver] = {board: median_of(repeats[board]) for board in boards}
    return results


def median_of(runs: Sequence[Row]) -> Result | None:
    if not runs or any(run["status"] != "solved" for run in runs):
        return None
    return Result(
        *(
            statistics.median(number(run, column) for run in runs)
            for column in ("length", "expanded", "generated", "seconds")
        )
    )


def solved_by_all(results: Iterable[dict[Instance, Result | None]]) -> list[list[Result]]:
    """For each solver, its results on the boards that all of them solved."""
    solvers = list(results)
    common = [board for board in solvers[0] if all(its.get(board) for its in solvers)]
    return [[result for board in common if (result := its[board])] for its in solvers]
