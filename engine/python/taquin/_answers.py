"""Moves as users and models give them, made into what the engine takes."""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Set
from typing import Any

import numpy as np

from ._arrays import Shape, plain_array
from ._engine import InputError


def is_in_order(items: object) -> bool:
    """Whether it lists things in an order that was meant. A set has none, and a dict would give its keys."""
    return isinstance(items, Iterable) and not isinstance(items, (Set, Mapping))


def _numbers_in(items: list[Any], shape: Shape) -> list[int] | None:
    """None for words and boards. A number that is not whole, or is vast, becomes one that is no move."""
    if len(items) == 1 and np.asarray(items[0], object).ndim == 1:  # a batch of one, unless it is a board
        row = list(items[0])
        items = items if set(map(str, row)) == set(map(str, range(math.prod(shape.sides)))) else row
    arrays = (np.asarray(item) if hasattr(item, "__array__") else item for item in items)
    values = [item.item() if isinstance(item, np.ndarray) and item.size == 1 else item for item in arrays]
    if not values or not all(isinstance(value, (int, float)) for value in values):
        return None
    return [int(value) if abs(value) < 2**62 and value == int(value) else -1 for value in values]


def given_moves(moves: Any, shape: Shape, notation: str) -> bytes | list[int] | None:
    """The text of a Solution or of a list of words, or the numbers of `step`. None for anything else."""
    if getattr(moves, "notation", notation) != notation:
        raise InputError(f"the solution is in the notation {moves.notation!r}: give that as notation=")
    moves = getattr(moves, "moves", moves)
    if not isinstance(moves, (str, bytes, bytearray)):
        if hasattr(moves, "__array__") and not isinstance(moves, np.floating):  # NaN is a missing answer
            moves = np.atleast_1d(plain_array(moves))
        if not is_in_order(moves) and not isinstance(moves, int):
            return None
        items: list[Any] = [moves] if isinstance(moves, int) else list(moves)
        numbers = _numbers_in(items, shape)
        if numbers is not None and notation != "numbers":
            return numbers
        # In text a minus sign only parts two tiles. No move takes tile 0.
        items = items if numbers is None else [max(number, 0) for number in numbers]
        moves = "\n".join(item.decode(errors="replace") if isinstance(item, bytes) else str(item)
                          for item in items)
    words: str = moves if isinstance(moves, str) else moves.decode(errors="replace")
    return words.encode(errors="replace")


def required_moves(moves: Any, shape: Shape, notation: str) -> bytes | list[int]:
    given = given_moves(moves, shape, notation)
    if given is None:
        raise InputError(f"moves are text or a list, not {moves!r}")
    return given
