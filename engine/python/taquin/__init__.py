"""State-space search on sliding-tile puzzles.

A board is a list of rows, an array or text, with 0 for the blank and in an array -1 for a wall. Many boards
are an array with one more axis, and may each have their own goal. The goal is "last" unless you give one, or
the boards were read with theirs. Shapes, goals and options are spelt as on the command line.
"""

import os

from . import _engine
from ._bench import Runs, bench
from ._boards import Board, Picture, draw
from ._engine import Error, FileError, InputError, LimitError
from ._engine import version as __version__
from ._heuristics import Heuristic, HeuristicReport, check_heuristic, heuristic
from ._instances import Instance, Instances, read, suite
from ._limits import Notice
from ._moves import apply, children, is_goal, legal_moves, step
from ._solving import Solution, Solver, solve
from ._studies import Finding, Radius, census, radius, verify
from ._truth import Labels, best_moves, distances, is_solvable, judge, label, scramble

__all__ = [
    "Board", "Error", "FileError", "Finding", "Heuristic", "HeuristicReport", "InputError", "Instance",
    "Instances", "Labels", "LimitError", "Notice", "Picture", "Radius", "Runs", "Solution", "Solver",
    "__version__", "apply", "bench", "best_moves", "census", "check_heuristic", "children", "distances",
    "draw", "heuristic", "is_goal", "is_solvable", "judge", "label", "legal_moves", "radius", "read",
    "scramble", "solve", "step", "suite", "verify",
]

os.register_at_fork(before=_engine.end_threads)
