"""Reads the CSV files of counts that are drawn as they are."""

import csv
import itertools
import math
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

Row = dict[str, str]

# What steers a terminal or turns the line, and what XML forbids.
UNPRINTABLE = re.compile(
    r"[\x00-\x1f\x7f-\x9f\u061c\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff\ufeff\ufffe\uffff]"
)


class BadInput(Exception):
    """The files cannot give what was asked for."""


def printable(text: str) -> str:
    return UNPRINTABLE.sub(lambda match: ascii(match[0])[1:-1], text)


def is_benchmark(path: Path) -> bool:
    with path.open(encoding="utf-8-sig", errors="replace") as file:
        return "expanded" in re.split(r"[,;\s\"]", file.readline().lower())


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
                texts = (printable(text.strip().removeprefix("'")) for text in fields)
                rows.append(dict(zip(names, texts)))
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
