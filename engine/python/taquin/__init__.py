"""State-space search on sliding-tile puzzles.

A board is a list of rows, an array or text, with 0 for the blank and in an array -1 for a wall. Many boards
are an array with one more axis. Shapes, goals and options are spelt as on the command line.
"""

from ._boards import Board, Picture, draw
from ._engine import Error, FileError, InputError, LimitError
from ._engine import version as __version__
from ._solving import Heuristic, Solution, Solver, heuristic, solve
from ._studies import Finding, census, verify
from ._truth import best_moves, distances, is_solvable, judge, scramble

__all__ = [
    "Board", "Error", "FileError", "Finding", "Heuristic", "InputError", "LimitError", "Picture", "Solution",
    "Solver", "__version__", "best_moves", "census", "distances", "draw", "heuristic", "is_solvable", "judge",
    "scramble", "solve", "verify",
]
