"""Questions about whole shapes."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._boards import Board, BoardLike, Shape, ShapeLike, goal_text
from ._limits import Memory, allowance, whole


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
    """How many boards lie at each distance from the goal, from 0."""
    given = Shape.of(shape)
    depth = None if max_depth is None else whole("max_depth", max_depth, 0)
    limits = allowance(threads, memory, time_limit)
    return np.array(_engine.census(given.name, goal_text(goal, given), metric, depth, limits), np.int64)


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
    found = _engine.verify(given.name, goal_text(goal, given), hypothesis, method, limits)
    for name in ("reachable", "components"):
        found[name] = int(Decimal(found[name])) if found[name] else None
    if found["counterexample"]:
        found["counterexample"] = Board(found["counterexample"], given.name)
    return Finding(**found)
