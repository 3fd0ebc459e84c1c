"""Forecasts, partitions, and long optimal searches that are stopped and resumed."""

import json
import re
import shutil

from harness import ROOT, ProgramTest, read_csv
from killing import SLIDES, kill_in_an_iteration

# The first of Korf's (1985) boards, and one of his hardest.
BOARD = ("14 13 15 7/11 12 9 5/6 0 2 1/4 8 10 3", "--goal", "first")
HARD_BOARD = ("15 2 12 11/14 13 9 5/1 3 8 7/0 10 6 4", "--goal", "first")
WEAK_TABLES = ("--heuristic", "pdb:5-5-5+no-mirror")
WEIGHTED = ("16 10 14 23 22/7 6 1 13 19/4 12 24 21 20/8 9 2 0 5/15 11 18 17 3", "--algorithm", "ida",
            "--heuristic", "manhattan", "--weight", 1.5)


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
        self.refuses("has none", "forecast", *BOARD, "--bound", "known")
        self.refuses("auto, ida or meet", "forecast", *BOARD, "--algorithm", "bae")
        self.refuses("over 200 moves", "forecast", *BOARD, *WEAK_TABLES, "--bound", 999, code=3)

    def test_with_a_weight_it_is_of_the_iteration_that_finds_the_solution(self):
        command = (*BOARD, "--algorithm", "ida", "--heuristic", "manhattan", "--weight", 2, "--threads", 1)
        (row,), (solved,) = self.rows("forecast", *command), self.rows("solve", *command)
        self.assertGreaterEqual(int(row["bound"]), 2 * int(solved["first_estimate"]))
        self.assertEqual(row["assumed_length"], "")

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
    def resumed(self, *command):
        result = self.taquin(*kill_in_an_iteration(self, ("solve", *command, "--format", "json")))
        self.assertGreater(int(re.search(r"and (\d+) of [\d,]+ subtrees done", result.stderr)[1]), 0)
        self.assertEqual(list((self.folder / "saved").iterdir()), [])
        return json.loads(result.stdout)[0]

    def test_a_killed_proof_goes_on_where_it_was(self):
        for command, cost in (((*HARD_BOARD, *WEAK_TABLES), 65), (SLIDES, 26)):
            row = self.resumed(*command)
            self.assertEqual((row["cost"], row["optimal"]), (cost, True))

    def test_a_killed_weighted_search_keeps_its_bound(self):
        row = self.resumed(*WEIGHTED)
        self.assertLessEqual(row["cost"], 1.5 * row["lower_bound"])

    def test_a_frozen_weighted_checkpoint_resumes_only_with_its_weight(self):
        shutil.copytree(ROOT / "tests/data/checkpoint-2/weighted", self.folder / "saved")
        command = ("solve", *WEIGHTED, "--checkpoint", "saved")
        self.assertNotIn("resumed", self.taquin(*(3 if word == 1.5 else word for word in command)).stderr)
        self.assertIn("subtrees done", self.taquin(*command).stderr)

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
