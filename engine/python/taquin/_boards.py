"""Single boards, and their pictures."""

from __future__ import annotations

import functools
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from numpy.typing import NDArray

from . import _engine
from ._answers import required_moves
from ._arrays import BoardLike, Boards, HasBoards, Shape, ShapeLike, of_texts, shown
from ._limits import text


class Picture(str):
    """The text of an SVG, which a notebook shows."""

    def _repr_svg_(self) -> str:
        return str(self)

    def save(self, path: str | os.PathLike[str]) -> None:
        Path(path).write_text(self, encoding="utf-8")


class Board(HasBoards):
    """One board. It prints as text, shows as a picture in a notebook, and serves as an array."""

    def __init__(self, board: BoardLike, shape: ShapeLike | None = None) -> None:
        boards = Boards.one(board, shape)
        self._text = _engine.format_board(boards.for_engine())
        self.shape = boards.shape.name

    @functools.cached_property
    def _codes(self) -> NDArray[Any]:
        return of_texts([self._text], Shape.of(self.shape), is_single=True).array

    def _as_boards(self, shape: Shape | None) -> Boards:
        if shape is None or shape.name == self.shape:
            return Boards(self._codes, shape or Shape.of(self.shape), True)
        return of_texts([self._text], shape, is_single=True)

    def _moved(self, after: NDArray[Any], shape: Shape) -> Board:
        return Board(after[0], shape.name)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        return f"Board({self._text!r}, shape={self.shape!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and (self._text, self.shape) == (other._text, other.shape)

    def __hash__(self) -> int:
        return hash((self._text, self.shape))

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        array = shown(self._codes[0])
        return array.astype(dtype or array.dtype)

    def _repr_svg_(self) -> str:
        return str(draw(self))


def draw(
    board: BoardLike,
    moves: str | Sequence[str | int] | None = None,
    *,
    animate: bool = False,
    goal: BoardLike | None = None,
    shape: ShapeLike | None = None,
    notation: str = "blank",
    actions: str = "",
) -> Picture:
    """An SVG of the board, of each step of some moves, or with `animate` of its tiles sliding."""
    boards = Boards.one(board, shape)
    listed = required_moves("" if moves is None else moves, boards.shape, notation)
    home = boards.goal_texts(goal)[0]
    return Picture(_engine.draw(boards.for_engine(), home, listed, text("notation", notation),
                                text("actions", actions), animate))
