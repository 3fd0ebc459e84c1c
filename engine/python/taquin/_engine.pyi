from typing import Any

from numpy.typing import NDArray

version: str


class Error(Exception):
    """The base of all that the engine raises."""


class InputError(Error, ValueError):
    """A shape, board or option that makes no sense."""


class LimitError(Error):
    """A limit of time, memory or size."""


class FileError(Error, OSError):
    """A file that cannot be read or written."""


class Allowance:
    def __init__(self, threads: int, memory: int, seconds: float | None, /) -> None: ...


class BoardArray:
    def __init__(self, array: NDArray[Any], shape: str, /) -> None: ...


class Solver:
    def __init__(self, algorithm: str, heuristic: str, pruning: str, metric: str, weight: float,
                 optimal: bool, cache: str | None, /) -> None: ...

    def solve_many(self, boards: BoardArray, goal: str, notation: str, seconds_each: float | None,
                   allowance: Allowance, /) -> list[dict[str, Any]]: ...

    def prepare(self, shape: str, goal: str, allowance: Allowance, /) -> None: ...
    def estimate(self, boards: BoardArray, goal: str, out: NDArray[Any], allowance: Allowance, /) -> None: ...


class Labeller:
    def __init__(self, heuristic: str, metric: str, cache: str | None, /) -> None: ...

    def distances(self, boards: BoardArray, goal: str, out: NDArray[Any],
                  allowance: Allowance, /) -> None: ...

    def best_moves(self, boards: BoardArray, goal: str, columns: int, longest: int, out: NDArray[Any],
                   allowance: Allowance, /) -> None: ...

    def judge(self, boards: BoardArray, goal: str, moves: list[bytes | None], notation: str, actions: str,
              extract: str | None, seconds_each: float | None, out: NDArray[Any], allowance: Allowance,
              /) -> list[tuple[bytes, bytes]]: ...

    def scramble(self, shape: str, goal: str, count: int, seed: int, distances: tuple[int, int], unique: bool,
                 out: NDArray[Any], allowance: Allowance, /) -> None: ...


def describe_shape(text: str, /) -> tuple[str, list[int], int, bool]: ...
def read_board(text: str, shape: str | None, /) -> tuple[str, list[int]]: ...
def format_board(boards: BoardArray, /) -> str: ...
def draw(boards: BoardArray, goal: str, moves: str, notation: str, animate: bool, /) -> str: ...
def are_solvable(boards: BoardArray, goal: str, out: NDArray[Any], allowance: Allowance, /) -> None: ...
def census(shape: str, goal: str, metric: str, depth: int | None, allowance: Allowance, /) -> list[int]: ...


def scramble(shape: str, goal: str, count: int, seed: int, walk: int | None, out: NDArray[Any],
             allowance: Allowance, /) -> None: ...


def verify(shape: str, goal: str, hypothesis: str | None, method: str,
           allowance: Allowance, /) -> dict[str, Any]: ...
