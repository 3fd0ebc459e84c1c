"""Ground truth for whole arrays of boards."""

from __future__ import annotations

import functools
import re
import secrets
from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from . import _engine
from ._boards import BoardLike, Boards, Shape, ShapeLike, goal_text, is_in_order, moves_text, shown
from ._engine import InputError
from ._limits import Folder, Memory, allowance, folder, seconds, whole

JUDGEMENT = np.dtype([
    ("readable", bool), ("legal", bool), ("first_illegal", np.int64), ("solves", bool), ("length", np.int64),
    ("distance", np.int64), ("excess", np.int64), ("remaining", np.int64), ("correct", bool),
    ("answer", object), ("reason", object),
])

# A labeller keeps its tables for the next call.
_labeller = functools.lru_cache(maxsize=2)(_engine.Labeller)


def is_solvable(
    boards: BoardLike, goal: BoardLike = "last", *, shape: ShapeLike | None = None, threads: int | None = None
) -> Any:
    """Whether moves lead to the goal: a bool, or for many boards an array of them."""
    given = Boards.of(boards, shape)
    answers = np.empty(len(given), bool)
    _engine.are_solvable(given.for_engine(), goal_text(goal, given.shape), answers, allowance(threads, None))
    return given.answers(answers)


def distances(
    boards: BoardLike,
    goal: BoardLike = "last",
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

    `time_limit` is for the whole call, which then raises LimitError.
    """
    given = Boards.of(boards, shape)
    answers = np.full(len(given), -1, np.int32)
    _labeller(heuristic, metric, folder(cache)).distances(
        given.for_engine(), goal_text(goal, given.shape), answers, allowance(threads, memory, time_limit)
    )
    return given.answers(answers)


def best_moves(
    boards: BoardLike,
    goal: BoardLike = "last",
    *,
    shape: ShapeLike | None = None,
    metric: str = "single",
    heuristic: str = "auto",
    threads: int | None = None,
    memory: Memory = None,
    time_limit: float | None = None,
    cache: Folder = None,
) -> NDArray[np.bool_]:
    """Which moves of the blank start a shortest solution: a column for each of U D L R, and F B in 3-D.

    With `metric="multi"` there is one more axis, whose entry k is the slide of k + 1 tiles.
    The goal and unsolvable boards have none. The options are those of `distances`.
    """
    given = Boards.of(boards, shape)
    if not given.shape.has_directions:
        raise InputError(f"moves on {given.shape.name} have no directions; `taquin label` names their tiles")
    columns = 6 if len(given.shape.sides) == 3 else 4
    longest = max(*given.shape.sides, 2) - 1 if metric == "multi" else 1
    each = (columns, longest) if metric == "multi" else (columns,)
    answers = np.full((len(given), *each), False)
    limits = allowance(threads, memory, time_limit)
    _labeller(heuristic, metric, folder(cache)).best_moves(
        given.for_engine(), goal_text(goal, given.shape), columns, longest, answers, limits
    )
    return answers.reshape(each) if given.is_single else answers


def _range_of(distance: int | str | tuple[int, int]) -> tuple[int, int]:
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
    has both its ends and is covered evenly, the nearest boards first.
    """
    given = Shape.of(shape)
    if distance is None and unique or distance is not None and walk is not None:
        raise InputError("unique goes with distance, and walk does not")
    seed = secrets.randbits(64) if seed is None else whole("seed", seed, 0, 2**64 - 1)
    boards = np.full((whole("count", count, 1, 2**48), *given.sides), 0, np.int32)
    wanted = (given.name, goal_text(goal, given), len(boards), seed)
    limits = allowance(threads, memory, time_limit)
    if distance is None:
        _engine.scramble(*wanted, None if walk is None else whole("walk", walk, 0, 10**7), boards, limits)
    else:
        labeller = _labeller("auto", "single", folder(cache))
        labeller.scramble(*wanted, _range_of(distance), unique, boards, limits)
    return shown(boards)


def judge(
    boards: BoardLike,
    moves: Any,
    goal: BoardLike = "last",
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
    `extract`. With `actions`, such as "URDL", the numbers 0, 1, 2 ... are those directions.

    Gives a record, or for many boards an array of them, with the columns of `taquin judge`: readable, legal,
    first_illegal, solves, length, distance, excess, remaining, correct, answer and reason. What is unknown is
    -1. `time_limit` is for the distances of each board.
    """
    given = Boards.of(boards, shape)
    listed = [moves] if given.is_single or isinstance(moves, (str, bytes, bytearray)) else moves
    if not is_in_order(listed):
        raise InputError(f"the answers must be a list with one for each board, not {type(moves).__name__}")
    texts = (moves_text(answer, notation) for answer in listed)
    answers = [None if text is None else text.encode(errors="replace") for text in texts]
    if len(answers) != len(given):
        raise InputError(f"the answers must be as many as the boards: {len(given)}, not {len(answers)}")
    rows = np.full((len(given), len(JUDGEMENT.descr) - 2), -1, np.int64)
    written = _labeller("auto", "single", folder(cache)).judge(
        given.for_engine(), goal_text(goal, given.shape), answers, notation, actions, extract,
        seconds(time_limit), rows, allowance(threads, memory),
    )
    words = [np.array([pair[at].decode(errors="replace") for pair in written], object) for at in (0, 1)]
    return given.answers(np.rec.fromarrays([*rows.T, *words], dtype=JUDGEMENT))
