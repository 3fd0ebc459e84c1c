"""Moves on whole arrays of boards.

A move is a number: 0 to 3 for U D L R, and 4 and 5 for F B. On graphs and past three sides, move k takes the
blank to its k-th neighbour in the order of the cells.
"""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._answers import required_moves
from ._arrays import WALL, BoardLike, Boards, HasBoards, ShapeLike, plain_array, shown
from ._boards import Board
from ._engine import InputError
from ._limits import text

STAYS = {"error": False, "stay": True}
ONE_MOVE = {move: np.array([move], np.int64) for move in range(6)}


def legal_moves(boards: BoardLike, *, shape: ShapeLike | None = None) -> NDArray[np.bool_]:
    """A bool for each board and move."""
    given = Boards.of(boards, shape)
    legal = np.empty((len(given.array), given.shape.moves), bool)
    _engine.legal_moves(np.ascontiguousarray(given.array), given.shape.layout, legal)
    return legal.reshape(-1) if given.is_single else legal


def _numbers(moves: Any, count: int) -> NDArray[np.int64]:
    if count == 1 and isinstance(moves, (int, np.integer)) and moves in ONE_MOVE:
        return ONE_MOVE[int(moves)]
    array = plain_array(moves)
    if array.dtype.kind not in "iu" and array.size > 0:
        raise InputError(f"moves are integers, such as 0 to 3 for U D L R, not {array.dtype}")
    if array.shape not in ((), (count,)):
        raise InputError(f"give one move, or one for each of the {count} boards, not {array.shape}")
    return np.ascontiguousarray(array, np.int64) if array.ndim else np.full(count, array, np.int64)


def _like(given: Boards, after: NDArray[Any]) -> NDArray[Any]:
    """Letters stay letters."""
    after = after[0] if given.is_single else after
    return after if given.are_numbers else shown(after)


def _moved(boards: Any, given: Boards, after: NDArray[Any]) -> Any:
    """Taquin's own types stay what they are, and so keep their shapes and goals."""
    if isinstance(boards, HasBoards):
        return boards._moved(after, given.shape)
    if isinstance(boards, Iterable) and len(given) > 0 and all(isinstance(one, Board) for one in boards):
        return [one._moved(row, given.shape) for one, row in zip(boards, after[:, np.newaxis])]
    return _like(given, after)


def step(boards: BoardLike, moves: Any, *, shape: ShapeLike | None = None, illegal: str = "error") -> Any:
    """The boards after one move each, in a new array of the same dtype, or a new Board or Instances.

    An illegal move is an InputError, or with `illegal="stay"` leaves its board as it is.
    """
    if illegal not in STAYS:
        raise InputError(f"illegal is 'error' or 'stay', not {illegal!r}")
    given = Boards.of(boards, shape)
    before = np.ascontiguousarray(given.array)
    after = np.empty(before.shape, before.dtype)
    _engine.step(before, given.shape.layout, _numbers(moves, len(before)), STAYS[illegal], after)
    return _like(given, after) if given.are_numbers else _moved(boards, given, after)


def children(boards: BoardLike, *, shape: ShapeLike | None = None) -> tuple[NDArray[Any], NDArray[np.bool_]]:
    """Each board after each move, on one more axis, and the `legal_moves`. An illegal move changes none."""
    given = Boards.of(boards, shape)
    before = np.ascontiguousarray(given.array)
    legal = np.empty((len(before), given.shape.moves), bool)
    after = np.empty(legal.shape + before.shape[1:], before.dtype)
    _engine.children(before, given.shape.layout, after, legal)
    return _like(given, after), given.answers(legal)


def is_goal(
    boards: BoardLike,
    goal: BoardLike | None = None,
    *,
    shape: ShapeLike | None = None,
    threads: int | None = None,
) -> Any:
    """Whether a board meets its goal: a bool, or for many boards an array of them."""
    return Boards.of(boards, shape).test(_engine.meet_goal, goal, threads)


def apply(
    board: BoardLike, moves: Any, *, shape: ShapeLike | None = None, notation: str = "blank",
    actions: str = "",
) -> Any:
    """The board after the moves, which are text, a Solution or numbers as for `step`.

    With `actions`, such as "URDL", the numbers 0, 1, 2 ... are those directions.
    It is a Board if the board was one or was text, and else an array.
    """
    given = Boards.one(board, shape)
    after = given.array.copy()
    listed = required_moves(moves, given.shape, notation)
    places = np.array(_engine.apply(given.for_engine(), listed, text("notation", notation),
                                    text("actions", actions)))
    after.flat[:] = places if places.size == after.size else places[places != WALL]
    return Board(after[0], given.shape.name) if isinstance(board, str) else _moved(board, given, after)
