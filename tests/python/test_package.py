"""The package, as its users call it."""

import os
import re
import shutil
import signal
import subprocess
import sys
import threading
from pathlib import Path

import numpy as np
import pytest

import taquin

ROOT = Path(__file__).resolve().parents[2]
BOARD = [[1, 2, 3], [4, 5, 6], [0, 7, 8]]


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_manual(page):
    snippets = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)
    assert snippets
    exec("\n".join(snippets), {})


@pytest.mark.parametrize("board", [BOARD, np.array(BOARD), "1 2 3/4 5 6/0 7 8", np.ravel(BOARD),
                                   taquin.Board(BOARD)])
def test_one_board_gives_plain_values(board):
    assert taquin.is_solvable(board) is True
    assert taquin.distances(board) == 2
    assert taquin.best_moves(board).tolist() == [False, False, False, True]
    assert taquin.solve(board).moves == "RR"


@pytest.mark.parametrize("dtype", ["i1", "u1", "i2", "u2", ">i4", "u4", "i8", "u8"])
def test_any_dtype_and_stride(dtype):
    boards = taquin.scramble("2x4", 50, seed=1)
    expected = [solution.length for solution in taquin.Solver(algorithm="bibfs").solve_many(boards)]
    typed = boards.astype(dtype)
    assert taquin.distances(np.asfortranarray(typed)).tolist() == expected
    assert taquin.distances(np.repeat(typed, 2, axis=2)[::-1, :, ::2]).tolist() == expected[::-1]
    assert taquin.distances(typed.reshape(50, 8), shape=(2, 4)).tolist() == expected


def test_three_axes_are_one_board_only_if_they_hold_each_tile_once():
    cube = taquin.scramble("2x2x2", 1, seed=1, distance=5)
    assert taquin.distances(cube[0]) == 5
    assert taquin.best_moves(cube).shape == (1, 6)
    assert taquin.distances([BOARD]).tolist() == [2]
    assert taquin.distances([[[1, 2], [3, 0]], [[2, 1], [3, 0]]]).tolist() == [0, -1]


@pytest.mark.parametrize("shape", ["4x4", "3x5", "3x3x3", "9x9", "1x4", "3x3:torus", "3x3:walls=4", "theta0"])
def test_solvability_agrees_with_the_solver(shape):
    goal, *boards = taquin.scramble(shape, 9, seed=2)
    for board in boards[::2]:
        a, b = np.flatnonzero(board > 0)[:2]
        board.flat[[a, b]] = board.flat[[b, a]]
    solutions = taquin.Solver(algorithm="constructive", shape=shape, goal=goal).solve_many(boards)
    assert taquin.is_solvable(boards, goal, shape=shape).tolist() == [s.status == "solved" for s in solutions]


@pytest.mark.parametrize("boards, options, words", [
    (np.array(BOARD, float), {}, "integers"),
    (np.array(BOARD, bool), {}, "integers"),
    (None, {}, "integers"),
    (np.ma.masked_equal(BOARD, 1), {}, "masked"),
    ([[1, 2], [0]], {}, "differ in length"),
    ([BOARD, [[1, 1, 3], [4, 5, 6], [0, 7, 8]]], {}, "board 1: .*twice"),
    ([[1, 2], [2**40, 0]], {}, "no tile"),
    ([BOARD], {"shape": "3x4"}, "no boards of 3x4"),
    (np.reshape([BOARD, BOARD], (2, 9)), {}, "give shape="),
    (BOARD, {"goal": "middle"}, "not a goal"),
    (BOARD, {"threads": 0}, "threads"),
])
def test_errors_name_their_cause(boards, options, words):
    for call in (taquin.is_solvable, taquin.distances, taquin.best_moves):
        with pytest.raises(ValueError, match=words):
            call(boards, **options)


def test_judge():
    scores = taquin.judge([BOARD] * 4, ["RR", ["right", "down"], None, "\ud800"])
    np.testing.assert_equal([row[:9] for row in scores.tolist()], [
        (True, True, np.nan, True, 2, 2, 0, 0, True), (True, False, 2, False, 2, 2, 0, 1, False),
        *[(False, False, np.nan, False, np.nan, 2, np.nan, np.nan, False)] * 2])
    assert scores.answer[0] == "RR" and "off the board" in scores.reason[1]
    assert taquin.judge(BOARD, "Not U. <answer>RR</answer>").correct
    assert taquin.judge(BOARD, np.array([1, 1]), actions="URDL").correct
    assert taquin.judge(BOARD, "I play RR here", extract=r"play (\w+)").answer == "RR"
    assert taquin.judge(BOARD, "RR").solves
    assert taquin.judge(BOARD, [b"R", b"R"]).solves
    assert not taquin.judge(BOARD, {"RR"}).readable
    for answers in (None, {"R": "RR", "U": "RR"}, bytearray(b"RR")):
        with pytest.raises(taquin.InputError, match="the answers must be"):
            taquin.judge([BOARD] * 2, answers)


def test_a_best_slide_has_its_length():
    slides = taquin.best_moves("1 2 0/4 5 3/7 8 6", metric="multi")
    assert slides.tolist() == [[False, False], [False, True], [False, False], [False, False]]
    assert np.argwhere(taquin.best_moves([BOARD] * 2, metric="multi")).tolist() == [[0, 3, 1], [1, 3, 1]]


def test_whole_shapes():
    assert taquin.census("2x3").sum() == 360
    assert taquin.verify("theta0").components == 6
    assert taquin.verify("2x4", "even(inversions)").counterexample.shape == "2x4"
    assert taquin.heuristic("manhattan", "3x3").estimate([BOARD, np.flip(BOARD, 1)]).tolist() == [2, -1]


def test_notebooks_get_pictures():
    for shown in (taquin.Board(BOARD), taquin.solve(BOARD), taquin.draw(BOARD, "RR", animate=True)):
        assert shown._repr_svg_().startswith("<svg")


def test_ctrl_c_ends_a_search_that_would_take_days():
    """Another thread sends it, so the search must have let go of the GIL."""
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job starts with it ignored
    threading.Timer(0.3, os.kill, (os.getpid(), signal.SIGINT)).start()
    with pytest.raises(KeyboardInterrupt):
        taquin.distances(taquin.scramble("7x7", 3, seed=1))


@pytest.mark.parametrize("call", ["taquin.distances(taquin.scramble('7x7', 3, seed=1))",
                                  "taquin.census('2x3')"])
def test_python_exits_cleanly_while_a_daemon_thread_is_in_a_call(call):
    program = f"""if True:
        import taquin, threading, time
        class SlowToGo:
            def __del__(self, sleep=time.sleep): sleep(0.2)
        def work():
            while True: {call}
        threading.Thread(target=work, daemon=True).start()
        time.lingers = SlowToGo()
        time.sleep(0.2)"""
    result = subprocess.run([sys.executable, "-c", program], capture_output=True, timeout=120)
    assert (result.returncode, result.stderr) == (0, b"")


def test_the_command_ends_silently_when_its_reader_does(tmp_path):
    (tmp_path / "bin").symlink_to(Path(os.environ["TAQUIN"]).parent if "TAQUIN" in os.environ
                                  else Path(taquin.__file__).with_name("bin"))
    launcher = shutil.copy(Path(taquin.__file__).with_name("__main__.py"), tmp_path)
    with subprocess.Popen([sys.executable, launcher, "scramble", "3x3", "--count", "1000000"],
                          stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", -signal.SIGPIPE)


def test_a_memory_limit_leaves_out_the_hosts_arrays():
    ballast = np.ones(200_000_000, np.int8)
    assert taquin.census("3x4", memory="100M").sum() == 239_500_800
    with pytest.raises(taquin.LimitError, match="memory"):
        taquin.census("3x4", memory="5M")
    del ballast


def test_one_flat_row_is_not_taken_for_a_line():
    row = np.array([[1, 2, 3, 4, 0, 6, 7, 5, 8]])
    with pytest.raises(taquin.InputError, match="shape="):
        taquin.distances(row)
    assert taquin.distances(row, shape="3x3").tolist() == [2]


def test_answers_may_be_bytes_or_solutions():
    board = "1 2 3/4 5 6/0 7 8"
    assert taquin.judge([board] * 2, [b"RR", taquin.solve(board)]).solves.all()
    with pytest.raises(taquin.InputError, match="notation"):
        taquin.judge(board, taquin.solve(board, moves="tile"))


@pytest.mark.parametrize(("board", "goal", "length"), [
    ([[2, 2, 0], [3, 1, 1], [2, 1, 3]], [[1, 1, 1], [2, 2, 2], [3, 3, 0]], 14),
    ("RATE/YOUR/MIND/PLA_", "RATE/YOUR/MIND/PAL_", 26),
    ([list("RATE"), list("YOUR"), list("MIND"), list("PLA_")], "RATE/YOUR/MIND/PAL_", 26),
    ("0 4 6/2 3 8/7 1 5", "tiles:1-3", 12),
    ("0 4 6/2 3 8/7 1 5", [[1, 2, 3], ["*", "*", "*"], ["*", "*", "*"]], 12),
])
def test_goals_that_are_sets(board, goal, length):
    solution = taquin.solve(board, goal)
    assert (solution.length, solution.optimal) == (length, True)
    assert taquin.is_solvable(board, goal) is True
    assert taquin.distances(board, goal) == length
    assert taquin.best_moves(board, goal)["UDLR".index(solution.moves[0])]
    assert taquin.judge(board, solution, goal)["excess"] == 0
    assert taquin.distances(solution.board, goal) == length
    assert solution.draw().startswith("<svg")


@pytest.mark.parametrize("goal", ["tiles:1-3", "1 1 1/2 2 2/3 3 0", "AAB/**X/**_"])
def test_arrays_of_boards_for_a_set(goal):
    boards = taquin.scramble("3x3", 10, seed=1, distance=(0, 9), goal=goal)
    assert taquin.distances(boards, goal, shape="3x3").tolist() == list(range(10))
    assert taquin.heuristic("manhattan", "3x3", goal).estimate(boards)[0] == 0
    assert taquin.census("3x3", goal).sum() == int(taquin.verify("3x3", goal=goal).reachable)


def test_boards_need_the_tiles_of_their_goal():
    with pytest.raises(taquin.InputError, match="board 1: .* different tiles"):
        taquin.distances([[[1, 1], [2, 0]], [[1, 2], [2, 0]]], "1 2/1 0")
    with pytest.raises(taquin.InputError, match="letters"):
        taquin.is_solvable("AB/C_")
