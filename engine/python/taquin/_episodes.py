"""What the Gymnasium environments do without Gymnasium: starts, and pictures."""

from __future__ import annotations

from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._arrays import WALL, Shape
from ._engine import InputError
from ._moves import is_goal
from ._truth import distance_range, scramble

Distance = int | str | tuple[int, int] | None
# Each digit as five rows of three pixels, an octal digit a row.
DIGITS = ("75557", "26227", "71747", "71717", "55711", "74717", "74757", "71111", "75757", "75717")


class Starts:
    """Unsolved boards. Many cost little more than one, so it draws the more ahead, the more it has given."""

    def __init__(self, shape: Shape, goal: str, distance: Distance) -> None:
        self.shape, self.goal = shape, goal
        self._range: tuple[int, int] | None = None
        self.set_distance(distance)
        self.forget()

    def set_distance(self, distance: Distance) -> None:
        wanted = None if distance is None else distance_range(distance)
        if wanted and not 1 <= wanted[0] <= wanted[1]:
            raise InputError("an episode starts at a distance of 1 or more, and a range has its least first")
        if wanted and wanted != self._range:
            scramble(self.shape.name, 1, 0, wanted[1], goal=self.goal)  # fails now, and not at a random reset
        self._range = wanted

    def forget(self) -> None:
        self._ahead: dict[int | None, NDArray[Any]] = {}
        self._given = 0

    def draw(self, count: int, random: np.random.Generator) -> NDArray[Any]:
        if self._range is None:
            return self._take(count, None, random)
        distances = random.integers(*self._range, count, endpoint=True)
        boards = np.empty((count, *self.shape.sides), np.int32)
        for distance, many in zip(*np.unique(distances, return_counts=True)):
            boards[distances == distance] = self._take(int(many), int(distance), random)
        return boards

    def _take(self, count: int, distance: int | None, random: np.random.Generator) -> NDArray[Any]:
        boards = self._ahead.get(distance, np.empty((0, *self.shape.sides), np.int32))
        for _ in range(100):
            if len(boards) >= count:
                self._ahead[distance], self._given = boards[count:], self._given + count
                return boards[:count].copy()
            wanted = count + min(self._given // (len(self._ahead) + 1), 1024)
            more = scramble(self.shape.name, wanted, int(random.integers(2**63)), distance, goal=self.goal)
            boards = np.concatenate([boards, more[~is_goal(more, self.goal, shape=self.shape.name)]])
        raise InputError("hardly any board is unsolved: give a distance")


def render(board: NDArray[Any], mode: str | None) -> str | NDArray[Any] | None:
    """Layers stand one below the other."""
    rows = board.reshape(-1, board.shape[-1]).tolist()
    width = len(str(board.max()))
    if mode == "ansi":
        marks = {0: ".", WALL: "="}
        return "".join(" ".join(f"{marks.get(tile, tile):>{width}}" for tile in row) + "\n" for row in rows)
    if mode is None:
        return None
    greys = np.block([[_tile_picture(tile, 4 * max(width, 2) + 3) for tile in row] for row in rows])
    return np.dstack([greys.repeat(4, axis=0).repeat(4, axis=1)] * 3)


def _tile_picture(tile: int, side: int) -> NDArray[np.uint8]:
    picture = np.full((side, side), 0 if tile == WALL else 90, np.uint8)
    if tile > 0:
        picture[1:-1, 1:-1] = 240
        for index, digit in enumerate(str(tile)):
            top, left = (side - 5) // 2, (side + 1) // 2 - 2 * len(str(tile)) + 4 * index
            ink = [[int(row) >> bit & 1 for bit in (2, 1, 0)] for row in DIGITS[int(digit)]]
            picture[top:top + 5, left:left + 3] = np.where(ink, 20, 240)
    return picture
