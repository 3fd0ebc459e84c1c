"""Boards with their ids, goals and known lengths."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._arrays import BoardLike, Boards, HasBoards, Shape, ShapeLike, goal_text, of_places, shown
from ._boards import Board
from ._engine import InputError

Ids = str | int | Iterable[str | int]


class Instance(Board):
    """A Board with its `id`, its `goal` and its known `length`, or None."""

    def __init__(self, board: BoardLike, shape: ShapeLike, id: str, goal: str, length: int | None) -> None:
        super().__init__(board, shape)
        self.id, self.goal, self.length = id, goal, length

    @property
    def board(self) -> Board:
        return Board(self)

    def _as_boards(self, shape: Shape | None) -> Boards:
        boards = super()._as_boards(shape)
        return Boards(boards.array, boards.shape, True, [self.goal])

    def _moved(self, after: NDArray[Any], shape: Shape) -> Instance:
        return Instance(after[0], shape.name, self.id, self.goal, None)


class Instances(HasBoards):
    """Boards of one `shape`. Every call takes them as boards, each with its own goal.

    `boards` is their array, and `ids`, `goals` and `lengths` have an entry for each. An unknown length is
    NaN. An index gives an Instance, and a slice or a mask gives Instances.
    """

    def __init__(self, codes: NDArray[Any], shape: str, ids: list[str], goals: list[str], known: Any) -> None:
        self._codes, self.shape, self.ids, self.goals = codes, shape, ids, goals
        lengths = np.array(known, float)
        self.lengths: NDArray[Any] = lengths if np.isnan(lengths).any() else lengths.astype(int)

    @property
    def boards(self) -> NDArray[Any]:
        return shown(self._codes)

    def __len__(self) -> int:
        return len(self.ids)

    def __iter__(self) -> Iterator[Instance]:
        return (self[index] for index in range(len(self)))

    def __getitem__(self, chosen: Any) -> Any:
        if isinstance(chosen, (int, np.integer)):
            length = None if np.isnan(self.lengths[chosen]) else int(self.lengths[chosen])
            return Instance(self._codes[chosen], self.shape, self.ids[chosen], self.goals[chosen], length)
        at = np.arange(len(self))[chosen]
        ids, goals = ([texts[index] for index in at] for texts in (self.ids, self.goals))
        return Instances(self._codes[at], self.shape, ids, goals, self.lengths[at])

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return np.array(self.boards, dtype)

    def __repr__(self) -> str:
        return f"<{len(self)} boards of {self.shape}>"

    def _as_boards(self, shape: Shape | None) -> Boards:
        if shape is not None and shape.name != self.shape:
            raise InputError(f"the boards are {self.shape}, not {shape.name}")
        goals = self.goals if len(set(self.goals)) != 1 else self.goals[:1]
        return Boards(self._codes, Shape.of(self.shape), False, goals)

    def _moved(self, after: NDArray[Any], shape: Shape) -> Instances:
        return Instances(after, shape.name, self.ids, self.goals, [None] * len(self))


def _instances(source: bytes, is_suite: bool, ids: Ids | None, shape: str | None = None,
               goal: str | None = None, columns: str | None = None, pairs: bool = False,
               field: Mapping[str, str] | None = None) -> Instances:
    ids = ids.tolist() if isinstance(ids, np.ndarray) else ids
    listed = str(ids).split(",") if isinstance(ids, (str, int, np.integer)) else ids
    chosen = [] if listed is None else [str(id) for id in listed]
    rows = _engine.read_all(source, is_suite, shape, goal, columns, chosen, pairs, dict(field or {}))
    boards = of_places([row[1:3] for row in rows], is_single=False)
    names = [row[0].decode(errors="surrogateescape") for row in rows]
    goals, lengths = [row[3] for row in rows], [row[4] for row in rows]
    count = len(rows) if ids is None or chosen else 0
    return Instances(boards.array[:count], boards.shape.name, names[:count], goals[:count], lengths[:count])


def read(
    path: str | os.PathLike[str],
    *,
    shape: ShapeLike | None = None,
    goal: BoardLike | None = None,
    ids: Ids | None = None,
    columns: str | None = None,
    field: Mapping[str, str] | None = None,
    pairs: bool = False,
) -> Instances:
    """The boards of any file that `--file` takes, with its options. `field` maps roles to names."""
    name = None if shape is None else Shape.of(shape).name
    text = goal if goal is None or isinstance(goal, str) else goal_text(goal, Boards.one(goal, shape).shape)
    return _instances(os.fsencode(path), False, ids, name, text, columns, pairs, field)


def suite(name: str, *, ids: Ids | None = None) -> Instances:
    """A built-in set of boards with known lengths, such as "4x4"."""
    return _instances(name.encode(), True, ids)
