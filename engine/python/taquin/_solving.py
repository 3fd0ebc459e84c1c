"""Solvers."""

from __future__ import annotations

import functools
import os
from dataclasses import dataclass, field
from typing import Any, SupportsFloat

import numpy as np

from . import _engine
from ._arrays import BoardLike, Boards, ShapeLike
from ._boards import Board, Picture, draw
from ._engine import InputError, LimitError
from ._heuristics import Estimate, Search, by_name
from ._limits import Folder, Memory, allowance, seconds, text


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

    `heuristic` may be a function, which gets an array of at most `batch` boards and returns an estimate of
    the moves for each. Then the algorithm is "astar", or "beam" or "ida" if you say so. Its solutions are
    called optimal only if you promise that it is `admissible`.

    A `Heuristic` stands for its name, and so serves the goal of each board.

    `time_limit` is for each board. `memory` counts what Taquin takes, and not your arrays. `notation` is how
    moves are written, which the command line spells `moves`.
    """

    def __init__(
        self,
        *,
        goal: BoardLike | None = None,
        shape: ShapeLike | None = None,
        algorithm: str = "auto",
        heuristic: str | Estimate = "auto",
        batch: int = 1000,
        admissible: bool = False,
        pruning: str = "fsm",
        metric: str = "single",
        weight: float = 1,
        optimal: bool = False,
        moves: str | None = None,
        notation: str | None = None,
        threads: int | None = None,
        memory: Memory = None,
        time_limit: float | None = None,
        cache: Folder = None,
    ) -> None:
        heuristic, tables = by_name(heuristic, cache)
        if not isinstance(weight, SupportsFloat) or np.asarray(weight).ndim > 0:
            raise InputError(f"weight is a number, not {weight!r}")
        if moves and notation and moves != notation:
            raise InputError("moves and notation are two names of one option: give one")
        if not isinstance(heuristic, str):
            algorithm = "astar" if algorithm == "auto" else algorithm
            if algorithm not in ("astar", "beam", "ida"):  # others also need estimates towards the start
                raise InputError(f"a function as the heuristic serves astar, beam and ida, not {algorithm}")
            if optimal and not admissible:
                raise InputError("a proof needs a heuristic that never overestimates: give admissible=True")
        self._search = Search(heuristic, tables, metric, batch, bool(admissible), algorithm, pruning,
                              float(weight), bool(optimal))
        self._solver = self._engine_solver()
        self.goal, self.shape, self.notation = goal, shape, text("notation", notation or moves or "blank")
        self.threads, self.memory, self.time_limit = threads, memory, seconds(time_limit)
        allowance(threads, memory)

    def _engine_solver(self) -> _engine.Solver:
        return self._search.solver()

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_solver": None}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state, _solver=state["_search"].solver())

    def solve(
        self, board: BoardLike, goal: BoardLike | None = None, *, shape: ShapeLike | None = None
    ) -> Solution:
        """An unsolvable board, or one that a limit stops, has that as its status."""
        return self._solve(Boards.one(board, shape or self.shape), goal)[0]

    def solve_many(
        self, boards: BoardLike, goal: BoardLike | None = None, *, shape: ShapeLike | None = None
    ) -> list[Solution]:
        """Solves them side by side, towards one goal or a goal for each."""
        return self._solve(Boards.of(boards, shape or self.shape), goal)

    def _solve(self, boards: Boards, goal: BoardLike | None) -> list[Solution]:
        goals = boards.goal_texts(self.goal if goal is None else goal)
        self._search.require_serves(boards.shape, goals)
        limits = allowance(self.threads, self.memory)
        rows = self._solver.solve_many(boards.for_engine(), goals, self.notation, self.time_limit, limits)
        starts = (Boards(start, boards.shape, True) for start in boards.array.copy()[:, np.newaxis])
        return [
            Solution(**row, _start=start, goal=goals[index % len(goals)], notation=self.notation)
            for index, (row, start) in enumerate(zip(rows, starts))
        ]


_kept_solver = functools.lru_cache(maxsize=4)(Search.solver)


class _KeptSolver(Solver):
    def _engine_solver(self) -> _engine.Solver:
        name = self._search.heuristic
        # A file of a partition may change, and so may a model.
        may_change = not isinstance(name, str) or os.path.exists(name.partition(":")[2].partition("+")[0])
        return self._search.solver() if may_change else _kept_solver(self._search)


def solve(board: BoardLike, goal: BoardLike | None = None, **options: Any) -> Solution:
    """Solves one board, with the options of `Solver`. Its tables stay in memory for the next call."""
    return _KeptSolver(goal=goal, **options).solve(board)
