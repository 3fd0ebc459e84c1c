"""Heuristics: Taquin's, and functions of your own."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _engine
from ._arrays import NO_OWN_GOAL, BoardLike, Boards, Shape, ShapeLike, goal_text, plain_array, shown
from ._boards import Board
from ._engine import InputError
from ._limits import Folder, Memory, allowance, folder, text, warn, whole

Estimate = Callable[[NDArray[Any]], ArrayLike]
HIGHEST = 10_000


def _ask(function: Estimate, places: bytearray, shape: str) -> Any:
    boards = shown(np.frombuffer(places, np.int32).reshape(-1, *Shape.of(shape).sides))
    estimates = np.atleast_1d(plain_array(function(boards)))  # a batch of one may have been squeezed
    if estimates.shape not in ((len(boards),), (len(boards), 1)) or estimates.dtype.kind not in "biuf":
        raise InputError(f"the heuristic must return a number for each of its {len(boards)} boards, not an "
                         f"array of the shape {estimates.shape} and the dtype {estimates.dtype}")
    real = estimates.astype(float).ravel()
    if np.isnan(real).any():
        raise InputError(f"the heuristic returned NaN for {Board(boards[np.isnan(real).argmax()], shape)}")
    if real.max() < 0 and len(real) > 2:  # a model may be a little low at the goal
        warn("the heuristic gave only negative numbers, which count as 0: it should give the moves left")
    return np.minimum(np.maximum(real, 0), HIGHEST).astype(np.float32)


class Search(NamedTuple):
    """The options that make one of the engine's solvers. They pickle, as it does not."""

    heuristic: str | Estimate
    cache: str | None
    metric: str = "single"
    batch: int = 1000
    admissible: bool = False
    algorithm: str = "auto"
    pruning: str = "fsm"
    weight: float = 1
    optimal: bool = False

    def solver(self) -> _engine.Solver:
        given, estimator = self.heuristic, None
        if isinstance(given, str):
            name = given
        elif callable(given):
            batch = whole("batch", self.batch, 1)
            # A benchmark records this name, and resumes only under the same.
            name = f"python:{getattr(given, '__name__', type(given).__name__)}+batch={batch}"
            name += "+admissible" if self.admissible else ""
            estimator = _engine.Estimator(functools.partial(_ask, given), batch, self.admissible)
        else:
            raise InputError(f"a heuristic is a name or a function of an array of boards, not {given!r}")
        return _engine.Solver(text("algorithm", self.algorithm), name, text("pruning", self.pruning),
                              text("metric", self.metric), self.weight, self.optimal, self.cache, estimator)

    def require_serves(self, shape: Shape, goals: Sequence[str]) -> None:
        if not isinstance(self.heuristic, str) and not shape.has_one_goal(*goals):
            raise InputError("a function as the heuristic is not told the goal, so the boards must share one")


class Heuristic:
    """An estimate of the cost to one goal, with its tables loaded or built. It is a function of boards."""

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
        given = Shape.of(shape)
        search = Search(name, folder(cache), metric)
        self.__setstate__((given, goal_text(goal, given), search, threads, memory))

    def __getstate__(self) -> tuple[Any, ...]:
        return self._state

    def __setstate__(self, state: tuple[Any, ...]) -> None:
        self._state = state
        self._shape, self._goal, self._search, threads, memory = state
        self._solver, self._allowance = self._search.solver(), allowance(threads, memory)
        self.estimate([])  # which gets the tables

    def estimate(self, boards: BoardLike) -> Any:
        """An int, or for many boards an array of them; -1 for an unsolvable board."""
        given = Boards.of(boards, self._shape.name)
        for own in set() if given.goals is NO_OWN_GOAL else set(given.goals):
            if not self._shape.has_one_goal(own, self._goal):
                raise InputError(f"a board has the goal {own}, but this heuristic is for {self._goal}")
        answers = np.full(len(given), -1, np.int32)
        self._solver.estimate(given.for_engine(), self._goal, answers, self._allowance)
        return given.answers(answers)

    def __call__(self, boards: BoardLike) -> Any:
        return self.estimate(boards)


def by_name(given: str | Estimate, cache: Folder) -> tuple[str | Estimate, str | None]:
    """With its cache. By its name a Heuristic serves any goal and gives proofs; a subclass is a function."""
    if isinstance(given, Heuristic) and type(given) is Heuristic:
        return given._search.heuristic, folder(cache) or given._search.cache
    return given, folder(cache)


def heuristic(name: str, shape: ShapeLike, goal: BoardLike = "last", **options: Any) -> Heuristic:
    """A heuristic by its name on the command line, such as "manhattan" or "pdb:6-6-3"."""
    return Heuristic(name, shape, goal, **options)


@dataclass(frozen=True)
class HeuristicReport:
    """What `taquin heuristic` gives. Unless it is `exact`, only some of the solvable boards were tested."""

    exact: bool
    boards: int
    overestimates: int
    inconsistent_moves: int
    mean: float
    mean_distance: float | None
    counterexample: Board | None

    @property
    def admissible(self) -> bool:
        return self.overestimates == 0

    @property
    def consistent(self) -> bool:
        return self.inconsistent_moves == 0


def check_heuristic(
    heuristic: str | Estimate,
    shape: ShapeLike,
    goal: BoardLike = "last",
    *,
    batch: int = 1000,
    threads: int | None = None,
    memory: Memory = None,
    time_limit: float | None = None,
    cache: Folder = None,
) -> HeuristicReport:
    """Compares a heuristic, rounded as a search rounds it, with true distances.

    It tests every board up to 10 cells, and else those near the goal. Up to 16 cells it also solves random
    ones.
    """
    given = Shape.of(shape)
    if isinstance(heuristic, Heuristic) and heuristic._search.metric != "single":
        raise InputError("the checker compares with distances in the metric single")
    solver = Search(*by_name(heuristic, cache), batch=batch).solver()
    found = solver.check(given.layout, goal_text(goal, given), allowance(threads, memory, time_limit))
    if found["counterexample"]:
        found["counterexample"] = Board(found["counterexample"], given.name)
    return HeuristicReport(**found)
