"""Boards and goals as users give them, made into what the engine takes."""

from __future__ import annotations

import functools
import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Union

import numpy as np
from numpy.ma import MaskedArray
from numpy.typing import ArrayLike, NDArray

from . import _engine
from ._engine import InputError
from ._limits import allowance

BoardLike = Union["HasBoards", str, ArrayLike]
ShapeLike = str | Sequence[int]
WALL = -1
NO_OWN_GOAL = ("last",)
MARKS = {"_": 0, ".": 0, "=": WALL}
INTEGERS = frozenset(np.dtype(code) for code in np.typecodes["AllInteger"])


class Shape:
    def __init__(self, text: str) -> None:
        self.layout = _engine.Layout(text)
        self.name, sides, cells = self.layout.describe()
        self.sides = tuple(sides)
        self.axes = {self.sides, (cells,), (math.prod(sides),)}  # those that an array of one board may have

    def __reduce__(self) -> tuple[Any, ...]:
        return Shape.of, (self.name,)

    @functools.cached_property
    def moves(self) -> int:
        return self.layout.count_moves()

    def has_one_goal(self, *texts: str) -> bool:
        """Whether they all mean the same, however they are spelt."""
        return len(set(texts)) < 2 or len(set(map(self.layout.goal_name, set(texts)))) == 1

    @staticmethod
    def of(shape: ShapeLike) -> Shape:
        if isinstance(shape, str):
            return Shape(shape) if shape.startswith("graph:") else _named(shape)  # a file may change
        if not isinstance(shape, Iterable):
            raise InputError(f"a shape is text such as '3x4', or its sides, not {shape!r}")
        return _named("x".join(map(str, shape)))


_named = functools.lru_cache(maxsize=32)(Shape)
_box = functools.lru_cache(maxsize=32)(Shape.of)


class Boards:
    """An array with a board along its first axis, which for a single board was added.

    Its `goals` hold unless the caller names others.
    """

    __slots__ = ("array", "shape", "is_single", "goals", "are_numbers")

    def __init__(
        self, array: NDArray[Any], shape: Shape, is_single: bool, goals: Sequence[str] = NO_OWN_GOAL
    ) -> None:
        self.array = array
        self.shape = shape
        self.is_single = is_single
        self.goals = goals
        self.are_numbers = False  # as they were given, so that answers need no letters

    @staticmethod
    def of(boards: BoardLike, shape: ShapeLike | None) -> Boards:
        given = None if shape is None else Shape.of(shape)
        if isinstance(boards, list) and boards and isinstance(first := boards[0], list):
            rows = np.empty((len(boards), len(first)), np.int64)
            boards = rows if _engine.copy_lists(boards, rows) else boards
        if type(boards) is not np.ndarray:
            if isinstance(boards, (list, tuple)):
                if not PLAIN.issuperset(map(type, boards)) and any(isinstance(one, OWN) for one in boards):
                    return _of_several(boards, given)
            elif isinstance(boards, HasBoards):
                return boards._as_boards(given)
            elif isinstance(boards, str):
                return of_texts([boards], given, is_single=True)
            boards = plain_array(boards)
        if boards.dtype not in INTEGERS:
            return _of_array(boards, given)
        made = _of_integers(boards, given)
        made.are_numbers = True
        return made

    @staticmethod
    def one(board: BoardLike, shape: ShapeLike | None) -> Boards:
        boards = Boards.of(board, shape)
        if not boards.is_single:
            raise InputError(f"this takes one board, not {len(boards)} of {boards.shape.name}")
        return boards

    def __len__(self) -> int:
        return len(self.array)

    def for_engine(self) -> _engine.Rows:
        return self.array, self.shape.layout

    def answers(self, array: NDArray[Any]) -> Any:
        """Without the first axis, if one board was given."""
        if not self.is_single:
            return array
        return array.item() if array.ndim == 1 and array.dtype.names is None else array[0]

    def goal_texts(self, goal: BoardLike | None) -> Sequence[str]:
        """One for all, or one for each board."""
        if goal is None:
            return self.goals
        if isinstance(goal, str):
            return (goal,)
        if isinstance(goal, (list, tuple)) and all(isinstance(text, str) for text in goal):
            texts = list(map(str, goal))
        else:
            goals = Boards.of(goal, self.shape.name)
            texts = [_engine.format_board((row, goals.shape.layout)) for row in goals.array[:, np.newaxis]]
        if len(texts) not in (1, len(self)):
            raise InputError(f"give one goal, or one for each of the {len(self)} boards, not {len(texts)}")
        return texts

    def by_goal(self, goal: BoardLike | None, *answers: NDArray[Any]) -> Iterable[tuple[Any, ...]]:
        """For each goal: its boards for the engine, its text, and their part of each array to be filled."""
        texts = self.goals if goal is None else self.goal_texts(goal)
        if len(texts) == 1 and len(self.array) > 0:
            return (((self.array, self.shape.layout), texts[0]) + answers,)
        return self._groups(texts[:len(self)], answers)

    def test(self, fill: Callable[..., None], goal: BoardLike | None, threads: int | None) -> Any:
        """The bools that a function of the engine gives."""
        answers = np.empty(len(self.array), bool)
        if goal is None and self.is_single:
            fill((self.array, self.shape.layout), self.goals[0], answers, allowance(threads, None))
            return answers.item()
        for rows, text, out in self.by_goal(goal, answers):
            fill(rows, text, out, allowance(threads, None))
        return self.answers(answers)

    def _groups(self, texts: Sequence[str], answers: Sequence[NDArray[Any]]) -> Iterator[tuple[Any, ...]]:
        groups: dict[str, list[int]] = {}
        for index, text in enumerate(texts):
            groups.setdefault(text, []).append(index)
        for text, indexes in groups.items():
            parts = [array[indexes] for array in answers]
            yield ((self.array[indexes], self.shape.layout), text, *parts)
            for array, part in zip(answers, parts):
                array[indexes] = part


class HasBoards:
    """The package's own types that serve as boards."""

    shape: str

    def _as_boards(self, shape: Shape | None) -> Boards:
        raise NotImplementedError

    def _moved(self, after: NDArray[Any], shape: Shape) -> Any:
        """The same type with other boards, so that they keep their shape and goals."""
        raise NotImplementedError


OWN = (HasBoards, MaskedArray)  # NumPy would make a plain array of a list of these
PLAIN = frozenset([list, tuple, int])  # ruling those out by type is quicker


def plain_array(values: Any) -> NDArray[Any]:
    if isinstance(values, MaskedArray):
        raise InputError("a masked array is refused, since its hidden entries would count: select from it")
    try:
        return np.asarray(values)
    except ValueError as error:
        raise InputError("the rows or the boards differ in length") from error


def _of_array(array: NDArray[Any], shape: Shape | None) -> Boards:
    if array.size == 0:
        return _of_integers(array.astype(int), shape)
    if array.dtype.kind == "U" and array.ndim > 1:
        return _of_integers(_codes_of(array), shape)
    if array.ndim == 1 and isinstance(array[0], str):
        return of_texts(array.tolist(), shape, is_single=False)
    if array.ndim == 1 and isinstance(array[0], (HasBoards, list, tuple, np.ndarray)):  # a column of objects
        return _of_several(array.tolist(), shape)
    if array.dtype.kind not in "iu":
        kind = array.dtype if array.ndim else f"one {type(array.item()).__name__}"
        raise InputError(f"a board is an array of integers, not {kind}")
    return _of_integers(array.astype(array.dtype.newbyteorder("=")), shape)


def _with_walls(one: Boards) -> NDArray[Any]:
    if one.array.size == math.prod(one.shape.sides):
        return one.array
    return of_texts([_engine.format_board(one.for_engine())], one.shape, is_single=True).array


def _of_several(items: Sequence[Any], shape: Shape | None) -> Boards:
    """Text and arrays take the shape of the boards among them that know their own."""
    if shape is None:
        names = sorted({item.shape for item in items if isinstance(item, HasBoards)})
        if len(names) > 1:
            raise InputError(f"the boards differ in shape: {' and '.join(names)}")
        shape = Shape.of(names[0]) if names else Boards.of(items[0], None).shape
    each = [Boards.one(item, shape.name) for item in items]
    goals = [one.goals[0] for one in each]
    array = np.concatenate([_with_walls(one).reshape(1, -1) for one in each]).reshape(-1, *shape.sides)
    if all(one.goals is NO_OWN_GOAL for one in each):
        return Boards(array, shape, False)
    return Boards(array, shape, False, goals if len(set(goals)) > 1 else goals[:1])


def of_texts(texts: Sequence[Any], shape: Shape | None, is_single: bool) -> Boards:
    read = []
    for index, text in enumerate(texts):
        try:
            read.append(_engine.read_board(str(text), shape.layout if shape else None))
        except InputError as error:
            raise error if is_single else InputError(f"board {index}: {error}") from None
    return of_places(read, is_single)


def of_places(read: Sequence[tuple[str, list[int]]], is_single: bool) -> Boards:
    """Of each board's shape and places."""
    for index, (name, _) in enumerate(read):
        if name != read[0][0]:
            raise InputError(f"the boards differ in shape: board {index} is {name}, not {read[0][0]}")
    shape = Shape.of(read[0][0])
    array = np.array([places for _, places in read], np.int32)
    return Boards(array.reshape(-1, *shape.sides), shape, is_single)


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
    if codes.size == 0 or codes.min() >= WALL:
        return codes
    marks = {0: "_", WALL: "="}
    faces = [marks.get(code) or (chr(-code) if code < 0 else str(code)) for code in codes.ravel().tolist()]
    return np.array(faces).reshape(codes.shape)


def _of_integers(array: NDArray[Any], shape: Shape | None) -> Boards:
    axes = array.shape
    if shape is None:
        if len(axes) == 2 and axes[0] > 1 and _engine.is_one_open_board(array):
            return Boards(array[np.newaxis], _box(axes), True)
        if len(axes) == 1 and _engine.is_one_open_board(array):
            return Boards(array[np.newaxis], _shape_of_flat(axes[0]), True)
        return _of_unknown_shape(array)
    if axes in shape.axes:
        return Boards(array[np.newaxis], shape, True)
    if axes[1:] not in shape.axes and axes != (0,):
        raise InputError(f"an array of the shape {axes} holds no boards of {shape.name}")
    return Boards(array if len(axes) > 1 else array.reshape(0, *shape.sides), shape, False)


@functools.lru_cache(maxsize=32)
def _shape_of_flat(cells: int) -> Shape:
    """The one that the engine gives to so many numbers in a line."""
    return of_texts([" ".join(map(str, range(cells)))], None, is_single=True).shape


def _of_unknown_shape(array: NDArray[Any]) -> Boards:
    if array.ndim == 0:
        raise InputError("a board is an array of integers, not one number")
    if array.size == 0:
        return _of_integers(array, _box(array.shape[1:] or (1, 1)))
    if array.ndim == 1:
        line = " ".join("=" if entry == WALL else str(entry) for entry in array.tolist())
        return _of_integers(array, of_texts([line], None, is_single=True).shape)
    # A cube holds the blank once, and each of many flat boards has its own.
    is_cube = array.ndim == 3 and len(array) > 1 and _holds_each_once(array)
    is_single = array.ndim == 2 or is_cube
    array = array[np.newaxis] if is_single else array
    if array.ndim == 3 and is_single and np.count_nonzero(array[0] == 0) == len(array[0]):
        raise InputError("each row has a blank, so each may be a board: give shape=")
    if array.ndim > 3 and np.count_nonzero(array[0] == 0) == len(array[0]) > 1:
        raise InputError("the boards lie along two axes, as children do: reshape or select from them")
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
