"""Questions about whole shapes."""

from __future__ import annotations

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._arrays import BoardLike, Shape, ShapeLike, goal_text, shown
from ._boards import Board
from ._engine import LimitError
from ._limits import Folder, Memory, allowance, folder, text, warn, whole


def census(
    shape: ShapeLike,
    goal: BoardLike = "last",
    *,
    metric: str = "single",
    max_depth: int | None = None,
    threads: int | None = None,
    memory: Memory = None,
    time_limit: float | None = None,
) -> NDArray[np.int64]:
    """How many boards lie at each distance from the goal, from 0.

    If a limit stops it, the LimitError has the finished ones as its `layers`.
    """
    given = Shape.of(shape)
    depth = None if max_depth is None else whole("max_depth", max_depth, 0)
    limits = allowance(threads, memory, time_limit)
    home = goal_text(goal, given)
    layers, reason = _engine.census(given.layout, home, text("metric", metric), depth, limits)
    if reason:
        error = LimitError(f"{reason}; this error has the finished `layers`" if layers else reason)
        error.layers = np.array(layers, np.int64)
        raise error
    return np.array(layers, np.int64)


@dataclass(frozen=True, eq=False)
class Radius:
    """What `taquin radius` gives. `lower` and `upper` are proved, and `antipodes` is None until they meet.

    `boards` are the farthest, with their `lengths` and shortest `solutions`.
    """

    shape: str
    goal: str
    lower: int
    upper: int | None
    antipodes: int | None
    stage: str
    seconds: float
    boards: NDArray[Any] = field(repr=False)
    lengths: NDArray[np.int64] = field(repr=False)
    solutions: list[str] = field(repr=False)


def radius(
    shape: ShapeLike,
    goal: BoardLike = "last",
    *,
    at_least: int | None = None,
    bound: int | None = None,
    stage: BoardLike | None = None,
    checkpoint: Folder = None,
    threads: int | None = None,
    memory: Memory = None,
    time_limit: float | None = None,
    cache: Folder = None,
) -> Radius:
    """The most moves that any solvable board needs. If a limit stops it, it warns and gives its bounds."""
    given = Shape.of(shape)
    found = _engine.radius(
        given.layout,
        goal_text(goal, given),
        None if at_least is None else whole("at_least", at_least, 0),
        None if bound is None else whole("bound", bound, 0),
        None if stage is None else goal_text(stage, given),
        folder(checkpoint),
        folder(cache),
        allowance(threads, memory, time_limit),
    )
    if reason := found.pop("reason"):
        warn(f"{reason}, so the radius has only bounds, and farther boards may be missing")
    far = found.pop("boards")
    boards = shown(np.array([row[0] for row in far], np.int32).reshape(-1, *given.sides))
    lengths = np.array([row[1] for row in far], np.int64)
    return Radius(given.name, **found, boards=boards, lengths=lengths, solutions=[row[2] for row in far])


@dataclass(frozen=True)
class Finding:
    """What `taquin verify` gives. `verdict` is "proved", "supported" or "refuted", and None is unknown."""

    verdict: str
    rule: str
    method: str
    evidence: str
    reachable: int | None
    components: int | None
    wrongly_accepted: int | None
    wrongly_rejected: int | None
    counterexample: Board | None


def verify(
    shape: ShapeLike,
    hypothesis: str | None = None,
    *,
    goal: BoardLike = "last",
    method: str = "auto",
    threads: int | None = None,
    memory: Memory = None,
    time_limit: float | None = None,
) -> Finding:
    """Proves which boards of a shape are solvable, or tests a hypothesis such as "even(inversions)"."""
    given = Shape.of(shape)
    limits = allowance(threads, memory, time_limit)
    found = _engine.verify(given.layout, goal_text(goal, given), hypothesis, text("method", method), limits)
    for name in ("reachable", "components"):
        found[name] = int(Decimal(found[name])) if found[name] else None
    if found["counterexample"]:
        found["counterexample"] = Board(found["counterexample"], given.name)
    return Finding(**found)
