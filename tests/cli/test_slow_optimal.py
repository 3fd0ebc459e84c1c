"""Forecasts, partitions, and long optimal searches that are stopped and resumed."""

import json
import re
import shutil
import time

from harness import ROOT, ProgramTest, read_csv

# The first of Korf's (1985) boards, and one of his hardest.
BOARD = ("14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3", "--goal", "first")
HARD_BOARD = ("15 2 12 11/14 13 9 5/1 3 8 7/0 10 6 4", "--goal", "first")
WEAK_TABLES = ("--heuristic", "pdb:5-5-5+no-mirror")


def open_subtrees(folder):
    """Of the open iteration of the one checkpoint in a folder: how many are left, and how many there were."""
    manifests = [json.loads(path.read_text()) for path in folder.glob("*/checkpoint.json")]
    return manifests[0]["layers"][6:] if manifests else [0, 0]


class Forecasting(ProgramTest):
    def test_a_row_has_the_forecast_and_with_check_the_count(self):
        boards = ("--suite", "4x4", "--ids", "1-3", *WEAK_TABLES)
        rows = self.rows("forecast", *boards, "--bound", "known", "--check")
        lengths = self.rows("solve", *boards)
        self.assertEqual(list(rows[0])[:6], ["id", "shape", "goal", "bound", "expanded", "seconds"])
        for row, solved in zip(rows, lengths, strict=True):
            self.assertEqual(int(row["bound"]), int(solved["length"]) - 2)
            self.assertAlmostEqual(int(row["expanded"]) / int(row["real_expanded"]), 1.25, delta=0.75)

    def test_what_has_no_forecast_is_told(self):
        (row,) = self.rows("forecast", "2 1 3/4 5 6/7 8 0", code=1)
        self.assertEqual((row["status"], row["expanded"]), ("unsolvable", ""))
        (row,) = self.rows("forecast", *HARD_BOARD, "--heuristic", "manhattan", "--bound", 75, "--check",
                           "--time-limit", 2, code=3)
        self.assertEqual((row["status"], row["bound"], row["real_expanded"]), ("timeout", "75", ""))
        self.refuses("has none", "forecast", *BOARD, "--bound", "known")
        self.refuses("auto, ida or meet", "forecast", *BOARD, "--algorithm", "bae")
        self.refuses("over 200 moves", "forecast", *BOARD, *WEAK_TABLES, "--bound", 999, code=3)

    def test_a_beam_that_runs_out_of_time_is_a_timeout(self):
        board = self.rows("scramble", "5x5", "--seed", 1)[0]["board"]
        for seconds in (0.001, 0.01):
            result = self.taquin("forecast", board, "--time-limit", seconds, "--format", "csv", code=3)
            self.assertIn("timeout", result.stdout)
            self.assertNotIn("given a bound", result.stderr)


class Partitions(ProgramTest):
    def test_a_search_writes_a_file_that_beats_the_default(self):
        search = ("pdb", "search", "2x6", "--pictures", 3, "--seed", 2)
        self.taquin(*search, "--output", "found.txt")
        self.assertEqual(self.taquin(*search).stdout, (self.folder / "found.txt").read_text())
        self.taquin("scramble", "2x6", "--count", 30, "--seed", 7, "--output", "boards.txt")
        solve = ("solve", "--file", "boards.txt", "--algorithm", "astar", "--heuristic")
        found, default = (self.rows(*solve, name) for name in ("pdb:found.txt", "pdb"))
        self.assertEqual([row["length"] for row in found], [row["length"] for row in default])
        self.assertLess(*(sum(int(row["expanded"]) for row in rows) for rows in (found, default)))

    def test_a_released_benchmark_resumes_with_its_own_partition(self):
        shutil.copy(ROOT / "tests/data/bench-0.1.0-3x5.csv", self.folder / "runs.csv")
        bench = ("bench", "--file", ROOT / "tests/data/bench-3x5-boards.txt", "--algorithm", "ida")
        self.taquin(*bench, "--heuristic", "pdb", "--output", "runs.csv", "--resume")
        rows = read_csv(self.folder / "runs.csv")
        self.assertEqual([row["heuristic"] for row in rows], ["pdb:large"] * 3)
        self.assertEqual(len({row["table_checksums"] for row in rows}), 1)
        # The same row, as the heuristic auto would have left it.
        released = (ROOT / "tests/data/bench-0.1.0-3x5.csv").read_text()
        self.write("auto.csv", released.replace("ida/pdb", "ida/auto"))
        result = self.taquin(*bench, "--output", "auto.csv", "--resume")
        self.assertIn("goes on with pdb:large", result.stderr)


class Resuming(ProgramTest):
    def test_a_killed_proof_goes_on_where_it_was(self):
        command = ("solve", *HARD_BOARD, *WEAK_TABLES, "--checkpoint", "saved", "--checkpoint-every", 0)
        process = self.start(*command, "--threads", 1)
        while not 0 < (state := open_subtrees(self.folder / "saved"))[0] < state[1]:
            self.assertIsNone(process.poll(), "the search ended before it could be killed")
            time.sleep(0.005)
        process.kill()
        process.communicate()
        result = self.taquin(*command)
        self.assertGreater(int(re.search(r"and (\d+) of \d+ subtrees done", result.stderr)[1]), 0)
        self.assertIn("65 moves, optimal", result.stdout)
        self.assertEqual(list((self.folder / "saved").iterdir()), [])

    def test_a_frozen_checkpoint_resumes_and_a_damaged_one_is_refused(self):
        command = ("solve", *HARD_BOARD, "--heuristic", "pdb:5-5-5", "--checkpoint", "saved")
        shutil.copytree(ROOT / "tests/data/checkpoint-2/solve", self.folder / "saved")
        (part,) = (self.folder / "saved").glob("*/*.taquin-part")
        whole = part.read_bytes()
        part.write_bytes(whole.replace(b"U", b"D", 1))
        self.refuses("is damaged", *command, code=4)
        part.write_bytes(whole)
        result = self.taquin(*command)
        self.assertIn("subtrees done", result.stderr)
        self.assertIn("65 moves, optimal", result.stdout)

    def test_only_iterations_are_saved(self):
        self.refuses("cannot save", "solve", *BOARD, "--algorithm", "astar", "--checkpoint", "saved")
        self.refuses("cannot save", "solve", *BOARD, "--all", "--checkpoint", "saved")
