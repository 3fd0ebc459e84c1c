"""Heuristics of one's own, benchmarks, and the environments."""

import runpy
import threading
from pathlib import Path

import numpy as np
import pytest

import taquin

HARDEST = "8 6 7/2 5 4/3 0 1"


def manhattan(boards):
    rows, columns = np.indices(boards.shape[1:])
    home_rows, home_columns = np.divmod(boards - 1, boards.shape[2])
    return ((abs(home_rows - rows) + abs(home_columns - columns)) * (boards > 0)).sum(axis=(1, 2))


@pytest.mark.parametrize("batch", [1, 7, 1000])
def test_a_function_finds_optimal_lengths_in_batches(batch):
    sizes, threads = [], set()

    def counted(boards):
        sizes.append(len(boards))
        threads.add(threading.get_ident())
        return manhattan(boards)

    boards = taquin.suite("3x3")[:4]
    solutions = taquin.Solver(heuristic=counted, batch=batch, admissible=True).solve_many(boards)
    assert [(one.length, one.optimal) for one in solutions] == [(n, True) for n in boards.lengths]
    assert batch / 2 < max(sizes) <= batch and threads == {threading.get_ident()}


def test_only_a_promise_gives_a_proof_and_a_weight_keeps_its_bound():
    assert not taquin.solve(HARDEST, heuristic=manhattan).optimal
    assert taquin.solve(HARDEST, heuristic=manhattan, admissible=True, weight=1.5, batch=20).length <= 46
    assert not taquin.solve(HARDEST, heuristic=lambda boards: 3 * manhattan(boards), admissible=True).optimal
    assert taquin.solve(HARDEST, "tiles:1-3", heuristic=manhattan).status == "unsupported"


def test_a_beam_goes_by_the_function():
    solution = taquin.solve(HARDEST, algorithm="beam", heuristic=taquin.distances, admissible=True,
                            time_limit=600)
    assert (solution.length, solution.optimal) == (31, True) and solution.expanded < 1000


def test_a_beam_adds_nothing_to_the_function():
    board = taquin.suite("4x4")[0]
    blind = taquin.solve(board, algorithm="beam", heuristic=lambda boards: np.zeros(len(boards)), memory="8M",
                         time_limit=600)
    assert (blind.status, blind.moves) == ("memory", None)
    # Every estimate rounds to 0, so only the fractions can lead the way.
    faint = taquin.solve(HARDEST, algorithm="beam", heuristic=lambda boards: taquin.distances(boards) / 100,
                         memory="1M", time_limit=600)
    assert faint.length == 31


def test_a_function_of_rewards_draws_a_warning():
    with pytest.warns(taquin.Notice, match="negative"):
        taquin.solve("1 2 3/4 5 6/0 7 8", heuristic=lambda boards: -np.tanh(1 + manhattan(boards)))


def test_a_benchmark_is_not_resumed_with_another_batch(tmp_path):
    boards, output = taquin.suite("3x3")[:1], tmp_path / "runs.csv"
    taquin.bench(boards, {"mine": taquin.Solver(heuristic=manhattan, batch=10)}, output)
    for other in ({"batch": 20}, {"batch": 10, "admissible": True}):
        with pytest.raises(taquin.Error, match="batch=10"):
            taquin.bench(boards, {"mine": taquin.Solver(heuristic=manhattan, **other)}, output)


@pytest.mark.parametrize("algorithm", ["astar", "beam", "ida"])
@pytest.mark.parametrize("function, error, words", [
    (lambda boards: {}["lost"], KeyError, "lost"),
    (lambda boards: np.zeros(len(boards) + 1), taquin.InputError, "a number for each"),
    (lambda boards: None, taquin.InputError, "a number for each"),
    (lambda boards: np.where(manhattan(boards) < 19, np.nan, manhattan(boards)), taquin.InputError, "NaN"),
])
def test_a_faulty_function_is_an_error(algorithm, function, error, words):
    with pytest.raises(error, match=words):
        taquin.Solver(algorithm=algorithm, heuristic=function).solve_many([HARDEST] * 3)


def test_the_checker_finds_an_overestimate_far_from_the_goal():
    assert taquin.check_heuristic(manhattan, "2x4").exact and taquin.check_heuristic("pdb", "2x4").consistent
    report = taquin.check_heuristic(lambda boards: manhattan(boards) * (1 + (manhattan(boards) > 25)), "4x4")
    assert not report.admissible
    assert 2 * manhattan(np.array(report.counterexample)[None])[0] > taquin.distances(report.counterexample)


def test_bench_resumes_and_sums_up(tmp_path):
    boards = taquin.suite("3x3", ids="2-4")
    solvers = {"mine": taquin.Solver(heuristic=manhattan), "theirs": taquin.Solver(algorithm="ida")}
    runs = taquin.bench(boards, solvers, output="runs.csv")
    assert [(run["solver"], run["id"], run["known_length"]) for run in runs] == [
        (name, board.id, board.length) for name in solvers for board in boards]
    assert [run["length"] for run in runs] == 2 * boards.lengths.tolist() and "3/3" in runs.summary
    (tmp_path / "runs.csv").write_text("".join((tmp_path / "runs.csv").read_text().splitlines(True)[:3]))
    with pytest.warns(taquin.Notice, match="resumed with 2 of 6"):
        again = taquin.bench(boards, solvers, output="runs.csv")
    assert again[:2] == runs[:2] and len(again) == 6
    with pytest.raises(taquin.InputError, match="exists"):
        taquin.bench(boards, solvers, output="runs.csv", resume=False)
    assert taquin.bench(boards, solvers, goal="tiles:1")[0]["known_length"] is None


def test_the_example_learns_a_better_guide_than_manhattan():
    runs = runpy.run_path(Path(__file__).resolve().parents[2] / "examples/learned_heuristic.py")["main"]()
    expanded = {name: sum(run["expanded"] for run in runs if run["solver"] == name)
                for name in ("network", "manhattan")}
    assert all(run["status"] == "solved" for run in runs) and expanded["network"] < expanded["manhattan"]


@pytest.fixture
def gymnasium():
    module = pytest.importorskip("gymnasium")
    pytest.importorskip("taquin.gym")
    return module


@pytest.mark.parametrize("shape", ["4x4", "2x2x2", "3x3:walls=4", "theta0"])
def test_the_environment_passes_gymnasiums_check(gymnasium, shape):
    from gymnasium.utils.env_checker import check_env
    check_env(gymnasium.make("taquin/Sliding-v0", shape=shape, render_mode="rgb_array").unwrapped)


def test_episodes_start_at_their_distance_and_end_at_the_goal(gymnasium):
    envs = gymnasium.make_vec("taquin/Sliding-v0", 50, shape="3x3", distance=5)
    boards, info = envs.reset(seed=1)
    for left in [5, 4, 3, 2, 1, 0] * 2:
        assert (taquin.distances(boards) == left).all()
        assert np.array_equal(info["action_mask"], taquin.legal_moves(boards))
        boards, rewards, solved, truncated, info = envs.step(taquin.best_moves(boards).argmax(axis=1))
        assert (solved == (left == 1)).all() and (rewards == -min(left, 1)).all() and not truncated.any()
    boards, _ = envs.reset(options={"reset_mask": np.arange(50) < 1, "distance": 9})
    assert taquin.distances(boards).tolist() == [9] + [5] * 49
    for options in ({"distanse": 9}, {"distance": 0}, {"distance": (1, 35)}, {"distance": 40}):
        with pytest.raises(taquin.InputError):
            envs.reset(options=options)
    assert (taquin.distances(envs.reset()[0]) == 9).all()
    env = gymnasium.make("taquin/Sliding-v0", shape="1x2", distance=1, render_mode="ansi")
    env.reset()
    assert env.render() == ". 1\n" and not env.step(0)[2] and env.step(3)[2]


@pytest.mark.parametrize("shape, distance", [("3x3", 32), ("4x4", 81), ("4x4", (1, 100)), ("5x5", 300)])
def test_an_environment_refuses_a_distance_that_no_board_has(gymnasium, shape, distance):
    with pytest.raises(taquin.InputError, match="the farthest are"):
        gymnasium.make("taquin/Sliding-v0", shape=shape, distance=distance)


def test_bench_resumes_a_file_that_a_data_frame_or_a_spreadsheet_saved(tmp_path):
    pandas = pytest.importorskip("pandas")
    boards, output = taquin.suite("3x3")[:2], tmp_path / "runs.csv"
    solvers = {1.5: taquin.Solver(algorithm="astar", heuristic="manhattan")}
    first = taquin.bench(boards, solvers, output)
    pandas.read_csv(output).assign(note='["Adam"]').to_csv(output, index=False, encoding="utf-8-sig")
    with pytest.warns(taquin.Notice, match="resumed with 2 of 2"):
        assert taquin.bench(boards, solvers, output) == [{**run, "note": '["Adam"]'} for run in first]
    with pytest.raises(taquin.InputError, match="force=True"):
        taquin.bench(boards, solvers, output, resume=False)
    assert "note" not in taquin.bench(boards, solvers, output, force=True)[0]
    with pytest.raises(taquin.InputError, match="cannot write '.jsonl'"):
        taquin.bench(boards, solvers, tmp_path / "runs.jsonl")


def test_no_heuristic_is_used_for_another_goal():
    board, goals = "1 0 2/3 4 5/6 7 8", ["first", "1 2 0/3 4 5/6 7 8"]
    solution = taquin.solve(board, "first", heuristic=taquin.heuristic("manhattan", "3x3"), optimal=True)
    assert (solution.moves, solution.optimal) == ("L", True)
    with pytest.raises(taquin.InputError, match="not told the goal"):
        taquin.Solver(heuristic=manhattan).solve_many([board] * 2, goals)


def test_a_heuristic_object_is_checked_as_it_is_searched_with():
    class Five(taquin.Heuristic):
        def __call__(self, boards):
            return 5 * self.estimate(boards)

    assert taquin.check_heuristic(taquin.heuristic("manhattan", "2x3"), "2x3", "first").admissible
    assert not taquin.check_heuristic(Five("manhattan", "2x3"), "2x3").admissible
    assert taquin.solve(HARDEST, heuristic=Five("manhattan", "3x3")).heuristic.startswith("python:Five")
