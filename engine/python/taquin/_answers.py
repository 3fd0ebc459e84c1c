"""Moves as users and models give them, made into what the engine takes."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Set
from decimal import Decimal
from typing import Any

import numpy as np

from . import _engine
from ._arrays import WALL, HasBoards, Shape, plain_array
from ._engine import InputError

LISTS = (list, tuple)
VAST = 2**62


def is_in_order(items: object) -> bool:
    """Whether it lists things in an order that was meant. A set has none, and a dict would give its keys."""
    return isinstance(items, Iterable) and not isinstance(items, (Set, Mapping))


def _listed(item: Any) -> Any:
    """Arrays, tensors and their scalars as Python's own."""
    return plain_array(item).tolist() if hasattr(item, "__array__") else item


def _entries(item: Any) -> list[Any]:
    """Without the lists and arrays round them."""
    item = _listed(item)
    return [entry for part in item for entry in _entries(part)] if isinstance(item, LISTS) else [item]


def _is_gap(entry: Any) -> bool:
    return entry is None or isinstance(entry, float) and math.isnan(entry) or type(entry).__name__ == "NAType"


def _is_number(entry: Any) -> bool:
    return _is_gap(entry) or isinstance(entry, (int, float)) and not isinstance(entry, bool)


def _word_of(entry: Any) -> str:
    if isinstance(entry, int) and abs(entry) >= VAST:
        return f"{Decimal(entry):.6g}"  # str refuses thousands of digits
    return entry.decode(errors="replace") if isinstance(entry, bytes) else str(entry)


def _is_word(item: Any) -> bool:
    entries = _entries(item)
    return len(entries) == 1 and isinstance(entries[0], (str, bytes))


def _are_cells(entries: list[Any], row: Any) -> bool:
    """Numbers, or faces with a blank among them. A longer word, or one beside a row, makes a text."""
    if len(entries) > len(row) and any(map(_is_word, row)):
        return False
    faces = [_word_of(entry) for entry in entries if not _is_number(entry)]
    return not faces or "_" in faces and all(len(face) == 1 or face.isdigit() for face in faces)


def _line_of(item: Any) -> str:
    """Of a word, or of a board of a series."""
    item = _listed(item)
    if not isinstance(item, LISTS):
        return _word_of(item)
    return " ".join("=" if word == str(WALL) else word for word in map(_line_of, item))


def _innermost(items: Any) -> Any:
    """Without the axes of length 1 round a list."""
    while len(items) == 1 and not isinstance(items[0], HasBoards) and isinstance(_listed(items[0]), LISTS):
        items = _listed(items[0])
    return items


def _has_other_sides(item: Any, shape: Shape) -> bool:
    if isinstance(item, HasBoards):
        return item.shape != shape.name and Shape.of(item.shape).sides != shape.sides
    item = _listed(item)
    return isinstance(item, LISTS) and any(_has_other_sides(part, shape) for part in item)


def _of_numbers(numbers: list[Any], as_board: str | None) -> _engine.Moves | None:
    """A gap, a fraction or a vast number is no move, and nor is -1."""
    whole = [int(n) if not _is_gap(n) and abs(n) < VAST and n == int(n) else -1 for n in numbers]
    return None if all(map(_is_gap, numbers)) else (whole, " ".join(map(_word_of, numbers)), as_board)


def given_moves(moves: Any, shape: Shape, notation: str) -> _engine.Moves | None:
    """The text of a Solution or of words, numbers beside their text, or a series. None for no answer."""
    if getattr(moves, "notation", notation) != notation:
        raise InputError(f"the solution is in the notation {moves.notation!r}: give that as notation=")
    moves = getattr(moves, "moves", moves)
    if not isinstance(moves, (str, bytes, bytearray)):
        if hasattr(moves, "__array__"):
            moves = [moves] if isinstance(moves, HasBoards) else np.atleast_1d(plain_array(moves))
        if not is_in_order(moves) and not isinstance(moves, (int, float)):
            return None
        items: list[Any] = list(moves) if is_in_order(moves) else [moves]
        if len(items) == 1 and hasattr(items[0], "moves"):
            return given_moves(items[0], shape, notation)
        if _has_other_sides(items, shape):
            return (b"",)
        entries, row = _entries(items), _innermost(items)
        if entries and len(entries) == len(row) and all(map(_is_number, entries)):
            # A list inside a list is a batch of one answer, or a series of one board. The engine tells which.
            may_be_board = row is not items and (len(row),) in shape.axes
            return _of_numbers(entries, _line_of(row) if may_be_board else None)
        moves = "\n".join(map(_line_of, items))
        if len(entries) > len(items) and _are_cells(entries, row):
            return (moves.encode(errors="replace"),)
    words: str = moves if isinstance(moves, str) else moves.decode(errors="replace")
    return words.encode(errors="replace")


def required_moves(moves: Any, shape: Shape, notation: str) -> _engine.Moves:
    given = given_moves(moves, shape, notation)
    if given is None:
        raise InputError(f"moves are text or a list, not {moves!r}")
    return given
