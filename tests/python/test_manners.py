"""The package behaves as Python code does."""

import pickle
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest

import taquin

BOARD = [[1, 2, 3], [4, 5, 6], [0, 7, 8]]


def test_objects_pickle():
    def copy(item):
        return pickle.loads(pickle.dumps(item))

    solution = copy(taquin.Solver(algorithm="astar", notation="numbers")).solve(BOARD)
    assert solution.moves == "7 8" and copy(solution) == solution
    assert copy(solution).board == taquin.Board(BOARD)
    assert copy(taquin.Solver(heuristic=taquin.heuristic("manhattan", "3x3"))).solve(BOARD).moves == "RR"
    assert copy(taquin.Board(BOARD)) == taquin.Board(BOARD)
    assert copy(taquin.suite("3x3")).ids == taquin.suite("3x3").ids


@pytest.mark.parametrize("boards", [np.empty((0, 3, 3), int), [], taquin.suite("3x3")[:0]])
def test_an_empty_batch_gives_an_empty_result(boards):
    results = (taquin.is_solvable(boards), taquin.is_goal(boards), *taquin.label(boards),
               taquin.judge(boards, []), taquin.step(boards, []), *taquin.children(boards),
               taquin.Solver().solve_many(boards), taquin.heuristic("manhattan", "3x3").estimate(boards),
               taquin.scramble("3x3", 0))
    assert [len(result) for result in results] == [0] * len(results)


def test_each_board_may_have_its_own_goal(tmp_path):
    boards, goals = taquin.scramble("2x3", 8, seed=1), taquin.scramble("2x3", 4, seed=2).repeat(2, axis=0)
    expected = [taquin.distances(board, goal) for board, goal in zip(boards, goals)]
    assert taquin.distances(boards, goals).tolist() == expected
    lines = (f"b{n},{taquin.Board(boards[n])},{taquin.Board(goals[n])},{expected[n]}\n" for n in range(8))
    (tmp_path / "boards.csv").write_text("id,board,goal,length\n" + "".join(lines))
    read = taquin.read("boards.csv")
    assert (read.ids[1], read.lengths.tolist()) == ("b1", expected) and np.array_equal(read.boards, boards)
    solutions = taquin.Solver().solve_many(read)
    assert [solution.length for solution in solutions] == expected
    assert taquin.judge(read, solutions).solves.all() and taquin.solve(read[3]).length == expected[3]
    assert taquin.is_goal(goals, goals).all() and taquin.is_solvable(list(read)).all()
    with pytest.raises(taquin.InputError, match="one for each"):
        taquin.distances(boards, goals[:2])


def test_notices_are_warnings_at_the_callers_line(tmp_path):
    (tmp_path / "boards.csv").write_text("board,colour\n1 2/3 0,red\n")
    with pytest.warns(taquin.Notice, match="colour") as caught:
        assert np.isnan(taquin.read("boards.csv").lengths).all()
    assert caught[0].filename == __file__
    with pytest.warns(taquin.Notice, match="not uniform"):
        taquin.scramble("5x5", 2, seed=1, distance=30)


def test_a_stopped_census_keeps_its_layers():
    with pytest.raises(taquin.LimitError) as caught:
        taquin.census("5x5", max_depth=60, memory="100M")
    assert caught.value.layers[:4].tolist() == [1, 2, 4, 10]


def test_radius():
    found = taquin.radius("2x4", at_least=35, stage="tiles:1,5")
    assert (found.lower, found.upper, found.antipodes) == (36, 36, 1)
    assert taquin.distances(found.boards).tolist() == found.lengths.tolist()
    assert found.lengths.tolist() == [36] + [35] * taquin.census("2x4")[35]
    assert taquin.judge(found.boards, found.solutions).solves.all()


@pytest.mark.skipif(not Path("/proc/self/smaps_rollup").exists(), reason="no count of shared pages")
def test_forked_workers_share_one_table(tmp_path):
    program = """if True:
        import multiprocessing, re, taquin
        def work(seed):
            distances = taquin.distances(taquin.scramble("3x4", 30_000, seed=seed), cache="own")
            pages = open("/proc/self/smaps_rollup").read()
            return distances.mean(), int(re.search("Anonymous: *([0-9]+)", pages)[1])
        taquin.census("2x5")
        with multiprocessing.get_context("fork").Pool(4) as pool:
            for mean, kilobytes in pool.map(work, range(4), 1):
                assert 34 < mean < 36 and kilobytes < 150_000, (mean, kilobytes)
        assert taquin.census("2x5").sum() == 1_814_400"""
    subprocess.run([sys.executable, "-c", program], check=True, timeout=300)
    assert [path.name for path in tmp_path.glob("own/auto/*")] == ["4x3-exact-deep-blank-11.tqdb"]


def test_ids_choose_as_an_index_does_and_boards_may_be_mixed():
    assert len(taquin.suite("3x3", ids=[])) == 0 and taquin.suite("3x3", ids=np.int64(3)).ids == ["3"]
    assert taquin.distances(["1 2 3/4 5 6/0 7 8", taquin.Board(BOARD)]).tolist() == [2, 2]


@pytest.mark.parametrize("call, name", [
    (lambda: taquin.judge(BOARD, "RR", actions=None), "actions"),
    (lambda: taquin.distances(BOARD, metric=None), "metric"),
    (lambda: taquin.solve(BOARD, weight="2"), "weight"),
    (lambda: taquin.solve(BOARD, moves="tile", notation="blank"), "notation"),
])
def test_a_wrong_option_is_named(call, name):
    with pytest.raises(taquin.InputError, match=name):
        call()


def test_a_board_keeps_its_shape_wherever_it_stands_in_a_list():
    torus = taquin.Board("0 2 3/4 5 6/1 8 7", "3x3:torus")
    for other in ("1 2 3/4 5 6/0 8 7", np.array(torus)[::-1], np.array(torus)[::-1].tolist()):
        assert taquin.distances([other, torus])[1] == taquin.distances([torus, other])[0] == 2
    with pytest.raises(taquin.InputError, match="differ in shape"):
        taquin.distances([taquin.Board(BOARD), torus])


def test_only_tables_that_are_slow_to_build_are_saved(tmp_path):
    for shape in ("3x3", "2x5"):
        taquin.distances(taquin.scramble(shape, 1, seed=1), cache=tmp_path)
    assert [path.name for path in tmp_path.glob("auto/*")] == ["5x2-exact-deep-blank-9.tqdb"]
