"""Moves as users and models give them, made into what the engine takes."""

from __future__ import annotations

import math
import re
from collections.abc import Iterable, Mapping, Set
from typing import Any

import numpy as np

from . import _engine
from ._arrays import WALL, HasBoards, Shape, plain_array
from ._engine import InputError


def is_in_order(items: object) -> bool:
    """Whether it lists things in an order that was meant. A set has none, and a dict would give its keys."""
    return isinstance(items, Iterable) and not isinstance(items, (Set, Mapping))


def _entries(item: Any) -> list[Any]:
    """Without the lists and arrays round them."""
    item = plain_array(item).tolist() if hasattr(item, "__array__") else item
    return [entry for part in item for entry in _entries(part)] if isinstance(item, (list, tuple)) else [item]


def _is_gap(entry: Any) -> bool:
    return entry is None or isinstance(entry, float) and math.isnan(entry) or type(entry).__name__ == "NAType"


def _numbers_in(items: list[Any], shape: Shape) -> list[Any] | None:
    """With any gaps among them. None for words and for boards."""
    entries = _entries(items)
    if not all(_is_gap(n) or isinstance(n, (int, float)) and not isinstance(n, bool) for n in entries):
        return None
    if len(entries) == len(items):
        return entries
    # One row is a batch of one answer, unless it is a series of one board.
    is_row = len(items) == 1 and not isinstance(items[0], HasBoards) and len(items[0]) == len(entries)
    tiles = [entry for entry in entries if not _is_gap(entry) and entry != WALL]
    is_board = {(len(entries),), (len(tiles),)} <= shape.axes and len(set(tiles)) == len(tiles) and 0 in tiles
    return entries if is_row and not is_board else None


def _line_of(item: Any) -> str:
    """Of a word, or of a board of a series."""
    if isinstance(item, (list, tuple, np.ndarray)):
        return re.sub(rf"{WALL}\b", "=", str(item))
    return item.decode(errors="replace") if isinstance(item, bytes) else str(item)


def given_moves(moves: Any, shape: Shape, notation: str) -> _engine.Moves | None:
    """The text of a Solution or of a list of words, or numbers beside their text. None for no answer."""
    if getattr(moves, "notation", notation) != notation:
        raise InputError(f"the solution is in the notation {moves.notation!r}: give that as notation=")
    moves = getattr(moves, "moves", moves)
    if not isinstance(moves, (str, bytes, bytearray)):
        moves = np.atleast_1d(plain_array(moves)) if hasattr(moves, "__array__") else moves
        if not is_in_order(moves) and not isinstance(moves, (int, float)):
            return None
        items: list[Any] = list(moves) if is_in_order(moves) else [moves]
        if len(items) == 1 and hasattr(items[0], "moves"):
            return given_moves(items[0], shape, notation)
        if numbers := _numbers_in(items, shape):
            # A gap, a fraction or a vast number is no move, and nor is -1.
            whole = [int(n) if not _is_gap(n) and abs(n) < 2**62 and n == int(n) else -1 for n in numbers]
            return None if all(map(_is_gap, numbers)) else (whole, " ".join(map(str, numbers)))
        moves = "\n".join(map(_line_of, items))
    words: str = moves if isinstance(moves, str) else moves.decode(errors="replace")
    return words.encode(errors="replace")


def required_moves(moves: Any, shape: Shape, notation: str) -> _engine.Moves:
    given = given_moves(moves, shape, notation)
    if given is None:
        raise InputError(f"moves are text or a list, not {moves!r}")
    return given
