"""Solvers and heuristics."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from . import _engine
from ._boards import Board, BoardLike, Boards, Picture, Shape, ShapeLike, draw, goal_text
from ._engine import LimitError
from ._limits import Folder, Memory, allowance, folder, seconds


@dataclass(frozen=True)
class Solution:
    """What `taquin solve` gives. `moves`, `length` and `cost` are None without a solution."""

    status: str
    moves: str | None
    length: int | None
    cost: int | None
    optimal: bool
    lower_bound: int
    reason: str
    algorithm: str
    heuristic: str
    expanded: int
    generated: int
    seconds: float
    _start: Boards = field(repr=False, compare=False)
    goal: str = field(repr=False)
    notation: str = field(repr=False)

    @property
    def board(self) -> Board:
        return Board(self._start.array[0], self._start.shape.name)

    def draw(self, animate: bool = False) -> Picture:
        """Each step, or an animation."""
        return draw(self.board, self.moves, animate=animate, goal=self.goal, notation=self.notation)

    def _repr_svg_(self) -> str | None:
        try:
            return str(self.draw(animate=(self.length or 0) > 40))
        except LimitError:
            return None


class Solver:
    """Solves boards with the options of `taquin solve`, and keeps its tables for the next ones.

    `time_limit` is for each board. `memory` counts what Taquin takes, and not your arrays.
    """

    def __init__(
        self,
        *,
        goal: BoardLike = "last",
        shape: ShapeLike | None = None,
        algorithm: str = "auto",
        heuristic: str = "auto",
        pruning: str = "fsm",
        metric: str = "single",
        weight: float = 1,
        optimal: bool = False,
        moves: str = "blank",
        threads: int | None = None,
        memory: Memory = None,
        time_limit: float | None = None,
        cache: Folder = None,
    ) -> None:
        self._solver = _engine.Solver(algorithm, heuristic, pruning, metric, weight, optimal, folder(cache))
        self._goal, self._shape, self._notation = goal, shape, moves
        self._allowance, self._seconds = allowance(threads, memory), seconds(time_limit)

    def solve(
        self, board: BoardLike, goal: BoardLike | None = None, *, shape: ShapeLike | None = None
    ) -> Solution:
        """An unsolvable board, or one that a limit stops, has that as its status."""
        return self._solve(Boards.one(board, shape or self._shape), goal)[0]

    def solve_many(
        self, boards: BoardLike, goal: BoardLike | None = None, *, shape: ShapeLike | None = None
    ) -> list[Solution]:
        """Solves them side by side."""
        return self._solve(Boards.of(boards, shape or self._shape), goal)

    def _solve(self, boards: Boards, goal: BoardLike | None) -> list[Solution]:
        text = goal_text(self._goal if goal is None else goal, boards.shape)
        rows = self._solver.solve_many(
            boards.for_engine(), text, self._notation, self._seconds, self._allowance
        )
        return [
            Solution(**row, _start=Boards(start, boards.shape, True), goal=text, notation=self._notation)
            for row, start in zip(rows, boards.array.copy()[:, np.newaxis])
        ]


def solve(board: BoardLike, goal: BoardLike = "last", **options: Any) -> Solution:
    """Solves one board, with the options of `Solver`."""
    return Solver(goal=goal, **options).solve(board)


class Heuristic:
    """An estimate of the cost to one goal, with its tables loaded or built."""

    def __init__(
        self,
        name: str,
        shape: ShapeLike,
        goal: BoardLike = "last",
        *,
        metric: str = "single",
        threads: int | None = None,
        memory: Memory = None,
        cache: Folder = None,
    ) -> None:
        self._shape = Shape.of(shape)
        self._goal = goal_text(goal, self._shape)
        self._allowance = allowance(threads, memory)
        self._solver = _engine.Solver("auto", name, "fsm", metric, 1, False, folder(cache))
        self._solver.prepare(self._shape.name, self._goal, self._allowance)

    def estimate(self, boards: BoardLike) -> Any:
        """An int, or for many boards an array of them; -1 for an unsolvable board."""
        given = Boards.of(boards, self._shape.name)
        answers = np.full(len(given), -1, np.int32)
        self._solver.estimate(given.for_engine(), self._goal, answers, self._allowance)
        return given.answers(answers)


def heuristic(name: str, shape: ShapeLike, goal: BoardLike = "last", **options: Any) -> Heuristic:
    """A heuristic by its name on the command line, such as "manhattan" or "pdb:6-6-3"."""
    return Heuristic(name, shape, goal, **options)
