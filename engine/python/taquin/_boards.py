"""Boards as users give them, and their pictures."""

from __future__ import annotations

import math
import os
import re
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Union

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _engine
from ._engine import InputError

BoardLike = Union["Board", str, ArrayLike]
ShapeLike = str | Sequence[int]
WALL = -1
MARKS = {"_": 0, ".": 0, "=": WALL}


@dataclass(frozen=True)
class Shape:
    name: str
    sides: tuple[int, ...]
    cells: int
    has_directions: bool

    @staticmethod
    def of(shape: ShapeLike) -> Shape:
        if not isinstance(shape, Iterable):
            raise InputError(f"a shape is text such as '3x4', or its sides, not {shape!r}")
        text = shape if isinstance(shape, str) else "x".join(map(str, shape))
        name, sides, cells, has_directions = _engine.describe_shape(text)
        return Shape(name, tuple(sides), cells, has_directions)

    def is_of(self, axes: tuple[int, ...]) -> bool:
        return axes in (self.sides, (self.cells,), (math.prod(self.sides),))


@dataclass(frozen=True)
class Boards:
    """An array with a board along its first axis, which for a single board was added."""

    array: NDArray[Any]
    shape: Shape
    is_single: bool

    @staticmethod
    def of(boards: BoardLike, shape: ShapeLike | None) -> Boards:
        given = None if shape is None else Shape.of(shape)
        if isinstance(boards, Board) and given is None:
            given = Shape.of(boards.shape)
        if isinstance(boards, (str, Board)):
            return _of_texts([str(boards)], given, is_single=True)
        if isinstance(boards, Sequence) and boards and isinstance(boards[0], Board):
            return _of_texts(boards, given or Shape.of(boards[0].shape), is_single=False)
        try:
            array = np.asarray(boards)
        except ValueError as error:
            raise InputError("the rows or the boards differ in length") from error
        if array.size == 0:
            raise InputError("the array is empty, so it holds no board")
        if array.dtype.kind == "U" and array.ndim > 1:
            return _of_integers(_codes_of(array), given)
        if array.ndim == 1 and isinstance(array[0], str):
            return _of_texts(array.tolist(), given, is_single=False)
        if array.dtype.kind not in "iu" or array.ndim == 0:
            kind = array.dtype if array.ndim else f"one {type(boards).__name__}"
            raise InputError(f"a board is an array of integers, not {kind}")
        return _of_integers(array.astype(array.dtype.newbyteorder("="), copy=False), given)

    @staticmethod
    def one(board: BoardLike, shape: ShapeLike | None) -> Boards:
        boards = Boards.of(board, shape)
        if not boards.is_single:
            raise InputError(f"this takes one board, not {len(boards)} of {boards.shape.name}")
        return boards

    def __len__(self) -> int:
        return len(self.array)

    def for_engine(self) -> _engine.BoardArray:
        return _engine.BoardArray(self.array, self.shape.name)

    def answers(self, array: NDArray[Any]) -> Any:
        """Without the first axis, if one board was given."""
        if not self.is_single:
            return array
        return array[0].item() if array.ndim == 1 and array.dtype.names is None else array[0]


def _of_texts(texts: Sequence[Any], shape: Shape | None, is_single: bool) -> Boards:
    read = []
    for index, text in enumerate(texts):
        try:
            read.append(_engine.read_board(str(text), shape.name if shape else None))
        except InputError as error:
            raise error if is_single else InputError(f"board {index}: {error}") from None
        if read[-1][0] != read[0][0]:
            raise InputError(f"the boards differ in shape: board {index} is {read[-1][0]}, not {read[0][0]}")
    return Boards(np.array([places for _, places in read]), Shape.of(read[0][0]), is_single)


def _codes_of(faces: NDArray[np.str_]) -> NDArray[Any]:
    """The engine's numbers for an array of faces. A letter or a star is its negated code."""

    def code_of(face: str) -> int:
        if face.isdecimal() or face in MARKS:
            return MARKS[face] if face in MARKS else int(face)
        if not re.fullmatch("[A-Za-z*]", face):
            raise InputError(f"{face!r} is no number, letter or blank")
        return -ord(face)

    return np.array([code_of(face) for face in faces.ravel().tolist()]).reshape(faces.shape)


def shown(codes: NDArray[Any]) -> NDArray[Any]:
    """The same array, or one of text if some faces are no numbers."""
    if codes.min() >= WALL:
        return codes
    marks = {0: "_", WALL: "="}
    faces = [marks.get(code) or (chr(-code) if code < 0 else str(code)) for code in codes.ravel().tolist()]
    return np.array(faces).reshape(codes.shape)


def _of_integers(array: NDArray[Any], shape: Shape | None) -> Boards:
    if shape is not None:
        is_single = shape.is_of(array.shape)
        if not is_single and not shape.is_of(array.shape[1:]):
            raise InputError(f"an array of the shape {array.shape} holds no boards of {shape.name}")
        return Boards(array[np.newaxis] if is_single else array, shape, is_single)
    if array.ndim == 1:
        return _of_texts([" ".join(map(str, array))], None, is_single=True)
    # A cube holds the blank once, and each of many flat boards has its own.
    is_cube = array.ndim == 3 and len(array) > 1 and _holds_each_once(array)
    is_single = array.ndim == 2 or is_cube
    array = array[np.newaxis] if is_single else array
    if array.ndim == 3 and is_single and np.count_nonzero(array[0] == 0) == len(array[0]):
        raise InputError("each row has a blank, so each may be a board: give shape=")
    walls = ",".join(map(str, np.flatnonzero(array[0] == WALL))) if (array[0] == 0).any() else ""
    name = "x".join(map(str, array.shape[1:])) + (f":walls={walls}" if walls else "")
    return Boards(array, Shape.of(name), is_single)


def _holds_each_once(array: NDArray[Any]) -> bool:
    if np.count_nonzero(array[:2] == 0) > 1:
        return False
    tiles = np.sort(array[array != WALL])
    return bool(np.array_equal(tiles, np.arange(tiles.size)))


def goal_text(goal: BoardLike, shape: Shape) -> str:
    return goal if isinstance(goal, str) else _engine.format_board(Boards.one(goal, shape.name).for_engine())


def is_in_order(items: object) -> bool:
    """Whether it lists things in an order that was meant. A set has none, and a dict would give its keys."""
    return isinstance(items, Iterable) and not isinstance(items, (Set, Mapping))


def moves_text(moves: Any, notation: str) -> str | None:
    """Of text, a Solution, or a list of words or of tiles' numbers. None for anything else."""
    if getattr(moves, "notation", notation) != notation:
        raise InputError(f"the solution is in the notation {moves.notation!r}: give that as notation=")
    moves = getattr(moves, "moves", moves)
    if isinstance(moves, (bytes, bytearray)):
        return moves.decode(errors="replace")
    if isinstance(moves, str):
        return moves
    if not is_in_order(moves):
        return None
    words = (move.decode(errors="replace") if isinstance(move, bytes) else str(move) for move in moves)
    return "\n".join(words)


class Picture(str):
    """The text of an SVG, which a notebook shows."""

    def _repr_svg_(self) -> str:
        return str(self)

    def save(self, path: str | os.PathLike[str]) -> None:
        Path(path).write_text(self, encoding="utf-8")


class Board:
    """One board. It prints as text, shows as a picture in a notebook, and serves as an array."""

    def __init__(self, board: BoardLike, shape: ShapeLike | None = None) -> None:
        boards = Boards.one(board, shape)
        self._text = _engine.format_board(boards.for_engine())
        self.shape = boards.shape.name

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Board({self._text!r}, shape={self.shape!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and repr(self) == repr(other)

    def __hash__(self) -> int:
        return hash(repr(self))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        boards = Boards.of(self, None)
        array = shown(boards.array.reshape(boards.shape.sides).astype(np.int32))
        return array.astype(dtype or array.dtype)

    def _repr_svg_(self) -> str:
        return str(draw(self))


def draw(
    board: BoardLike,
    moves: str | Sequence[str | int] | None = None,
    *,
    animate: bool = False,
    goal: BoardLike = "last",
    shape: ShapeLike | None = None,
    notation: str = "blank",
) -> Picture:
    """An SVG of the board, of each step of some moves, or with `animate` of its tiles sliding."""
    boards = Boards.one(board, shape)
    text = "" if moves is None else moves_text(moves, notation)
    if text is None:
        raise InputError(f"moves are text or a list, not {moves!r}")
    return Picture(_engine.draw(boards.for_engine(), goal_text(goal, boards.shape), text, notation, animate))
