"""Ground truth for whole arrays of boards."""

from __future__ import annotations

import functools
import re
import secrets
from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._answers import given_moves, is_in_order
from ._arrays import BoardLike, Boards, Shape, ShapeLike, goal_text, plain_array, shown
from ._engine import InputError
from ._limits import Folder, Memory, allowance, folder, seconds, text, warn, whole

JUDGEMENT = np.dtype([
    ("readable", bool), ("legal", bool), ("first_illegal", float), ("solves", bool), ("length", float),
    ("distance", float), ("excess", float), ("remaining", float), ("correct", bool),
    ("answer", object), ("reason", object),
])


@functools.lru_cache(maxsize=2)
def _labeller(heuristic: str, metric: str, cache: str | None) -> _engine.Labeller:
    """It keeps its tables for the next call."""
    if not isinstance(heuristic, str):
        raise InputError("exact labels take a heuristic by its name; a function serves a Solver")
    return _engine.Labeller(heuristic, text("metric", metric), cache)


def is_solvable(
    boards: BoardLike,
    goal: BoardLike | None = None,
    *,
    shape: ShapeLike | None = None,
    threads: int | None = None,
) -> Any:
    """Whether moves lead to the goal: a bool, or for many boards an array of them."""
    return Boards.of(boards, shape).test(_engine.are_solvable, goal, threads)


def distances(
    boards: BoardLike,
    goal: BoardLike | None = None,
    *,
    shape: ShapeLike | None = None,
    metric: str = "single",
    heuristic: str = "auto",
    threads: int | None = None,
    memory: Memory = None,
    time_limit: float | None = None,
    cache: Folder = None,
) -> Any:
    """The fewest moves, or -1 for an unsolvable board: an int, or for many boards an array of them.

    A board that takes longer than `time_limit` raises LimitError.
    """
    given = Boards.of(boards, shape)
    answers = np.empty(len(given.array), np.int32)
    labeller, limits = _labeller(heuristic, metric, folder(cache)), allowance(threads, memory)
    for rows, home, out in given.by_goal(goal, answers):
        labeller.label(rows, home, out, 0, None, seconds(time_limit), limits)
    return given.answers(answers)


class Labels(NamedTuple):
    distances: Any
    best_moves: NDArray[np.bool_]


def label(
    boards: BoardLike,
    goal: BoardLike | None = None,
    *,
    shape: ShapeLike | None = None,
    metric: str = "single",
    heuristic: str = "auto",
    threads: int | None = None,
    memory: Memory = None,
    time_limit: float | None = None,
    cache: Folder = None,
) -> Labels:
    """The `distances` and the `best_moves`, from one pass."""
    given = Boards.of(boards, shape)
    longest = max(*given.shape.sides, 2) - 1 if metric == "multi" else 1
    found = np.empty(len(given), np.int32)
    moves = np.empty((len(given), given.shape.moves, longest), bool)
    labeller, limits = _labeller(heuristic, metric, folder(cache)), allowance(threads, memory)
    for rows, home, out, moves_out in given.by_goal(goal, found, moves):
        labeller.label(rows, home, out, longest, moves_out, seconds(time_limit), limits)
    return Labels(given.answers(found), given.answers(moves if metric == "multi" else moves[..., 0]))


def best_moves(boards: BoardLike, goal: BoardLike | None = None, **options: Any) -> NDArray[np.bool_]:
    """Which moves start a shortest solution: a column for each, as in `legal_moves`.

    With `metric="multi"` there is one more axis, whose entry k is the slide of k + 1 tiles.
    The goal and unsolvable boards have none. The options are those of `distances`.
    """
    return label(boards, goal, **options).best_moves


def distance_range(distance: int | str | tuple[int, int]) -> tuple[int, int]:
    if isinstance(distance, str):
        written = re.fullmatch(r"(\d+)(?:-(\d+))?", distance.strip())
        if not written:
            raise InputError(f"distance is a number or a range such as '10-20', not {distance!r}")
        distance = (int(written[1]), int(written[2] or written[1]))
    low, high = distance if isinstance(distance, tuple) and len(distance) == 2 else (distance, distance)
    if isinstance(low, Iterable):
        raise InputError(f"distance is a number or a range such as (10, 20), not {distance!r}")
    return whole("distance", low, 0), whole("distance", high, 0)


def scramble(
    shape: ShapeLike,
    count: int = 1,
    seed: int | None = None,
    distance: int | str | tuple[int, int] | None = None,
    *,
    unique: bool = False,
    walk: int | None = None,
    goal: BoardLike = "last",
    threads: int | None = None,
    memory: Memory = None,
    time_limit: float | None = None,
    cache: Folder = None,
) -> NDArray[Any]:
    """An array of `count` solvable boards, the same as `taquin scramble` gives for the seed.

    They are uniformly random, or the ends of walks, or at a `distance`. A range, such as (10, 20) or "10-20",
    has both its ends and is covered evenly, the nearest boards first. It warns if some boards at a distance
    were likelier than others.
    """
    given = Shape.of(shape)
    if distance is None and unique or distance is not None and walk is not None:
        raise InputError("unique goes with distance, and walk does not")
    seed = secrets.randbits(64) if seed is None else whole("seed", seed, 0, 2**64 - 1)
    boards = np.full((whole("count", count, 0, 2**48), *given.sides), 0, np.int32)
    wanted = (given.layout, goal_text(goal, given), len(boards), seed)
    limits = allowance(threads, memory, time_limit)
    if len(boards) == 0:
        return boards
    if distance is None:
        _engine.scramble(*wanted, None if walk is None else whole("walk", walk, 0, 10**7), boards, limits)
    else:
        labeller = _labeller("auto", "single", folder(cache))
        if labeller.scramble(*wanted, distance_range(distance), unique, boards, limits) > 0:
            warn("these boards are not uniform: some at their distance were likelier than others")
    return shown(boards)


def judge(
    boards: BoardLike,
    moves: Any,
    goal: BoardLike | None = None,
    *,
    shape: ShapeLike | None = None,
    notation: str = "blank",
    actions: str = "",
    extract: str | None = None,
    threads: int | None = None,
    memory: Memory = None,
    time_limit: float | None = 10,
    cache: Folder = None,
) -> Any:
    """Scores a response for each board, however broken.

    The answer is the response's last marked span, or the first group of the last match of the pattern
    `extract`. With `actions`, such as "URDL", the numbers 0, 1, 2 ... are those directions. A list of
    integers holds the moves of `step`, and any other number in it is an illegal move.

    Gives a record, or for many boards an array of them, with the columns of `taquin judge`: readable, legal,
    first_illegal, solves, length, distance, excess, remaining, correct, answer and reason. What is unknown is
    NaN. `time_limit` is for the distances of each board.
    """
    given = Boards.of(boards, shape)
    if not isinstance(extract, str | None):
        raise InputError("extract is the text of a pattern, in the syntax of RE2")
    listed = [moves] if given.is_single or isinstance(moves, (str, bytes, bytearray)) else moves
    if hasattr(listed, "columns"):  # a data frame would give their names
        listed = [row[0] if len(row) == 1 else row for row in plain_array(listed)]
    if not is_in_order(listed):
        raise InputError(f"the answers must be a list with one for each board, not {type(moves).__name__}")
    answers = [given_moves(answer, given.shape, notation) for answer in listed]
    if len(answers) != len(given):
        raise InputError(f"the answers must be as many as the boards: {len(given)}, not {len(answers)}")
    records: Any = np.recarray(len(given), JUDGEMENT)
    labeller, limits = _labeller("auto", "single", folder(cache)), allowance(threads, memory)
    written = (text("notation", notation), text("actions", actions), extract)
    for rows, home, indexes, out in given.by_goal(goal, np.arange(len(answers)), records):
        own = [answers[index] for index in indexes.tolist()]
        out[:] = labeller.judge(rows, home, own, *written, seconds(time_limit), limits)
    return given.answers(records)
