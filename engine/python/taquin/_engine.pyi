from collections.abc import Callable, Sequence
from typing import Any

from numpy.typing import NDArray

version: str
Array = NDArray[Any]


class Error(Exception):
    """The base of all that the engine raises."""


class InputError(Error, ValueError):
    """A shape, board or option that makes no sense."""


class LimitError(Error):
    """A limit of time, memory or size."""

    layers: NDArray[Any]


class FileError(Error, OSError):
    """A file that cannot be read or written."""


class Allowance:
    def __init__(self, threads: int, memory: int, seconds: float | None, /) -> None: ...


class Layout:
    def __init__(self, name: str, /) -> None: ...
    def describe(self) -> tuple[str, list[int], int]: ...
    def goal_name(self, goal: str, /) -> str: ...
    def count_moves(self) -> int: ...


Rows = tuple[Array, Layout]
Moves = bytes | tuple[list[int], str, str | None] | tuple[bytes]


class Estimator:
    def __init__(self, ask: Callable[[bytearray, str], Array], batch: int, admissible: bool, /) -> None: ...


class Solver:
    def __init__(self, algorithm: str, heuristic: str, pruning: str, metric: str, weight: float,
                 optimal: bool, cache: str | None, estimator: Estimator | None, /) -> None: ...

    def solve_many(self, boards: Rows, goals: Sequence[str], notation: str, seconds_each: float | None,
                   allowance: Allowance, /) -> list[dict[str, Any]]: ...

    def estimate(self, boards: Rows, goal: str, out: Array, allowance: Allowance, /) -> None: ...
    def check(self, layout: Layout, goal: str, allowance: Allowance, /) -> dict[str, Any]: ...


class Labeller:
    def __init__(self, heuristic: str, metric: str, cache: str | None, /) -> None: ...

    def label(self, boards: Rows, goal: str, distances: Array, longest: int, moves: Array | None,
              seconds_each: float | None, allowance: Allowance, /) -> None: ...

    def judge(self, boards: Rows, goal: str, moves: list[Moves | None], notation: str, actions: str,
              extract: str | None, seconds_each: float | None, allowance: Allowance,
              /) -> list[tuple[Any, ...]]: ...

    def scramble(self, layout: Layout, goal: str, count: int, seed: int, distances: tuple[int, int],
                 unique: bool, out: Array, allowance: Allowance, /) -> int: ...


def end_threads() -> None: ...
def read_csv(path: bytes, /) -> list[dict[bytes, bytes]]: ...
def is_one_open_board(array: Array, /) -> bool: ...
def copy_lists(rows: list[Any], out: NDArray[Any], /) -> bool: ...
def read_board(text: str, layout: Layout | None, /) -> tuple[str, list[int]]: ...
def format_board(boards: Rows, /) -> str: ...
def draw(boards: Rows, goal: str, moves: Moves, notation: str, actions: str, animate: bool, /) -> str: ...
def are_solvable(boards: Rows, goal: str, out: Array, allowance: Allowance, /) -> None: ...
def meet_goal(boards: Rows, goal: str, out: Array, allowance: Allowance, /) -> None: ...
def legal_moves(boards: Array, layout: Layout, out: Array, /) -> None: ...
def step(boards: Array, layout: Layout, moves: Array, stays: bool, out: Array, /) -> None: ...
def children(boards: Array, layout: Layout, out: Array, legal: Array, /) -> None: ...
def apply(boards: Rows, moves: Moves, notation: str, actions: str, /) -> list[int]: ...


def read_all(source: bytes, is_suite: bool, shape: str | None, goal: str | None, columns: str | None,
             ids: list[str], pairs: bool, fields: dict[str, str],
             /) -> list[tuple[bytes, str, list[int], str, int | None]]: ...


def scramble(layout: Layout, goal: str, count: int, seed: int, walk: int | None, out: Array,
             allowance: Allowance, /) -> None: ...


def bench(boards: Rows, goals: Sequence[str], ids: list[bytes], lengths: list[int | None],
          solvers: list[tuple[str, Solver]], repeats: int, notation: str, seconds_each: float | None,
          output: bytes, resumes: bool, replaces: bool, allowance: Allowance, /) -> str: ...


def census(layout: Layout, goal: str, metric: str, depth: int | None,
           allowance: Allowance, /) -> tuple[list[int], str]: ...


def radius(layout: Layout, goal: str, at_least: int | None, bound: int | None, stage: str | None,
           checkpoint: str | None, cache: str | None, allowance: Allowance, /) -> dict[str, Any]: ...


def verify(layout: Layout, goal: str, hypothesis: str | None, method: str,
           allowance: Allowance, /) -> dict[str, Any]: ...
