"""Weights and metrics, through the commands."""

import shutil

from harness import ROOT, ProgramTest, read_csv

BOARD = "0 1 2/4 5 3/7 8 6"


class Costs(ProgramTest):
    def test_a_row_has_the_cost_and_the_length(self):
        for metric, cost, moves in (("single", "4", "RRDD"), ("multi", "2", "R2D2"), ("heavy", "12", "RRDD")):
            (row,) = self.rows("solve", BOARD, "--metric", metric)
            self.assertEqual([row[name] for name in ("metric", "cost", "lower_bound", "length", "moves")],
                             [metric, cost, cost, "4", moves])
            self.taquin("apply", BOARD, moves)

    def test_any_algorithm_has_the_bound_of_its_metric(self):
        for metric, bound in (("multi", "2"), ("heavy", "12")):
            (row,) = self.rows("solve", BOARD, "--metric", metric, "--algorithm", "constructive")
            self.assertEqual(row["lower_bound"], bound)

    def test_every_best_slide_comes_nearer_as_it_is_written(self):
        self.assertEqual(self.rows("label", "1 2 0/4 5 3/7 8 6", "--metric", "multi")[0]["best_moves"], "D2")
        rows = self.rows("label", "--all", "--shape", "2x4", "--metric", "multi")
        distances = {row["board"].replace("/", " "): int(row["distance"]) for row in rows}
        for row in rows:
            tiles = row["board"].replace("/", " ").split()
            line, column = divmod(tiles.index("0"), 4)
            nearer = ""
            for letter, step, room in (("U", -4, line), ("D", 4, 1 - line), ("L", -1, column),
                                       ("R", 1, 3 - column)):
                child = tiles.copy()
                for count in range(1, room + 1):
                    at = child.index("0")
                    child[at], child[at + step] = child[at + step], "0"
                    if distances[" ".join(child)] < int(row["distance"]):
                        nearer += letter + (str(count) if count > 1 else "")
            self.assertEqual(row["best_moves"], nearer, row["board"])

    def test_a_slide_with_no_direction_lists_its_tiles(self):
        words = ("--shape", "2x2x2x3", "--metric", "multi")
        board = " ".join(map(str, [*range(1, 22), 0, 22, 23]))
        self.assertEqual(self.rows("label", board, *words)[0]["best_moves"], "22,23")
        self.taquin("apply", board, "22,23", *words[:2])

    def test_a_long_way_round_a_ring_is_proved(self):
        ring = (" ".join(map(str, [*range(31, 61), *range(1, 31), 0])), "--shape", "1x61:torus")
        (row,) = self.rows("solve", *ring, "--metric", "heavy", "--optimal")
        self.assertEqual((row["length"], row["cost"]), ("1830", "55365"))
        self.assertEqual(self.rows("solve", *ring, "--metric", "heavy")[0]["status"], "solved")

    def test_auto_has_a_solution_whatever_limit_its_searches_meet(self):
        for shape, status, *options in (("5x5", "memory", "--heuristic", "pdb", "--memory", "30M"),
                                        ("5x5", "timeout", "--weight", 1.01, "--time-limit", 1e-9),
                                        ("9x9", "solved", "--weight", 20, "--time-limit", 0.2),
                                        ("9x9", "too-large", "--weight", 1.01, "--time-limit", 0.2)):
            board = self.rows("scramble", shape, "--seed", 1)[0]["board"]
            (row,) = self.rows("solve", board, *options, code=0 if status == "solved" else 3)
            self.assertEqual(row["status"], status, options)
            self.taquin("apply", board, row["moves"])

    def test_a_weighted_search_leaves_time_for_the_beam(self):
        board = self.rows("scramble", "6x6", "--seed", 1)[0]["board"]
        for options in (("--weight", 1.5), ("--weight", 1.5, "--metric", "multi")):
            (row,) = self.rows("solve", board, *options, "--time-limit", 2, code=(0, 3))
            self.assertEqual(row["algorithm"], "beam", options)

    def test_auto_names_the_limit_that_kept_it_from_a_proof(self):
        board = self.rows("scramble", "6x6", "--seed", 1)[0]["board"]
        for named, other, *limits in (("memory", "time allowed", "--memory", "12M", "--time-limit", 60),
                                      ("time allowed", "memory", "--time-limit", 0.2)):
            told = self.taquin("solve", board, *limits).stderr
            self.assertIn(named, told)
            self.assertNotIn(other, told)

    def test_known_lengths_are_of_single_moves(self):
        self.taquin("solve", "--suite", "3x3", "--ids", "1-5", "--metric", "heavy", "--output", "heavy.csv")
        again = self.rows("solve", "--file", "heavy.csv")
        first = self.rows("solve", "--suite", "3x3", "--ids", "1-5")
        self.assertEqual([row["known_length"] for row in again], [row["length"] for row in first])

    def test_what_cannot_work_says_why(self):
        for words, *options in (("no weight", "--algorithm", "bae", "--weight", 2),
                                ("single moves", "--metric", "multi", "--heuristic", "linear-conflict"),
                                ("does not minimise", "--metric", "multi", "--algorithm", "astar"),
                                ("proves no", "--algorithm", "ida", "--weight", 2, "--optimal"),
                                ("two ends", "--metric", "multi", "--shape", "3x3:torus")):
            result = self.taquin("solve", BOARD, *options, "--format", "csv", code=2)
            self.assertIn(words, result.stderr)
            self.assertIn("unsupported", result.stdout)
        self.assertEqual(self.rows("solve", BOARD, "--weight", 2)[0]["algorithm"], "astar")
        for weight in ("0.5", "nan", "1,2", "1e9"):
            self.refuses("from 1 to 100", "solve", BOARD, "--weight", weight)

    def test_bench_takes_lists(self):
        words = ("bench", "--suite", "3x3", "--ids", "1-3", "--algorithm", "ida,bae",
                 "--heuristic", "manhattan", "--weight", "1,2", "--metric", "single,heavy",
                 "--pruning", "fsm,parent", "--output", "runs.csv")
        summary = self.taquin(*words, code=2).stdout
        rows = read_csv(self.folder / "runs.csv")
        self.assertEqual(len({row["solver"] for row in rows}), 10)
        for row in rows:
            is_weighted_bae = (row["algorithm"], row["weight"]) == ("bae", "2")
            self.assertEqual(row["status"] == "unsupported", is_weighted_bae)
            if row["status"] == "solved" and row["metric"] == "single":
                self.assertTrue(1 <= float(row["cost_ratio"]) <= float(row["weight"]))
        self.assertIn("Means are over the 3 boards", summary)
        self.assertEqual(self.taquin(*words, "--resume", code=2).stdout, summary)

    def test_tables_of_all_tiles_are_cached_like_the_others(self):
        shutil.copytree(ROOT / "tests/data/tables-3", self.folder / "cache")
        self.assertEqual([(row["kind"], row["status"]) for row in self.rows("pdb", "verify", "2x3")],
                         [("exact", "ok"), ("exact-multi", "ok"), ("merged", "ok")])
        table = self.folder / "cache/3x2-exact-blank-5.tqdb"
        table.write_bytes(table.read_bytes()[:-1] + b"!")
        self.refuses("damaged", "pdb", "verify", code=4)
        self.refuses("rebuilding", "solve", "4 1 2/5 0 3", "--heuristic", "exact", code=0)
        self.taquin("pdb", "verify")
