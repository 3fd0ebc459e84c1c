"""solve on small boards, and the cache of tables."""

import hashlib
import os
import resource
import shutil
from pathlib import Path

from harness import ROOT, ProgramTest

HARDEST = "8 6 7/2 5 4/3 0 1"


class Solve(ProgramTest):
    def test_moves_replay_in_every_notation(self):
        for notation in ("blank", "tile", "numbers"):
            row, = self.rows("solve", HARDEST, "--moves", notation)
            self.assertEqual((row["status"], row["length"], row["optimal"]), ("solved", "31", "true"))
            self.taquin("apply", HARDEST, row["moves"], "--moves", notation)

    def test_an_easy_board_builds_no_table(self):
        self.taquin("solve", "1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12")
        self.assertFalse((self.folder / "cache").exists())

    def test_a_stopped_search_gives_its_bound(self):
        row, = self.rows("solve", HARDEST, "--algorithm", "ida", "--heuristic", "manhattan",
                         "--time-limit", "1e-9", code=3)
        self.assertEqual((row["status"], row["length"], row["lower_bound"]), ("timeout", "", "21"))

    def test_a_stopped_search_names_the_solution_that_it_prints(self):
        board = self.rows("scramble", "6x6", "--seed", 1)[0]["board"]
        result = self.taquin("solve", board, "--weight", 1.1, "--memory", "20M", "--time-limit", 1, code=3)
        headline, moves = result.stdout.splitlines()
        self.assertRegex(headline, rf"^\w+: {len(moves)} moves, not proved optimal: at least \d+ moves")

    def test_a_beam_that_ends_before_its_time_says_why(self):
        for shape, memory, reason in (("6x6", "10M", "the memory limit"), ("2x2x600", "1G", "too large")):
            self.taquin("scramble", shape, "--seed", 1, "--output", "board.txt")
            self.refuses(reason, "solve", "@board.txt", "--algorithm", "beam", "--memory", memory, code=0)

    def test_a_forecast_that_runs_out_of_time_gives_advice(self):
        words = ("forecast", HARDEST, "--heuristic", "pdb", "--time-limit", "1e-9")
        self.refuses("raise --time-limit, or give --bound", *words, code=3)
        self.refuses("raise --time-limit\n", *words, "--bound", 29, code=3)

    def test_a_forecast_shows_what_it_assumes(self):
        words = ("forecast", HARDEST, "--heuristic", "manhattan")
        self.assertRegex(self.taquin(*words).stdout, "beats the 31 moves .*; if 29 suffice")
        (row,), (shorter,) = self.rows(*words), self.rows(*words, "--bound", 27)
        self.assertEqual((row["assumed_length"], row["expanded_if_shorter"]), ("31", shorter["expanded"]))

    def test_a_wrong_known_length_is_reported(self):
        self.refuses("WRONG LENGTH", "solve", "--file", "-", stdin=f"a {HARDEST} 29", code=1)


class Cache(ProgramTest):
    def build(self, *more, **options):
        return self.rows("pdb", "build", "3x3", "--tiles", "1-6", *more, **options)

    def test_a_table_says_what_it_counts(self):
        self.assertIn("counting only moves of these tiles, mean 2.000, at most 4",
                      self.taquin("pdb", "build", "3x3", "--tiles", "1").stdout)

    def test_the_file_format_is_frozen(self):
        for kind, digest in (("zero-aware", "fae428c113625465"), ("additive", "d429eaa453a50b13")):
            path = self.folder / self.build("--kind", kind)[0]["file"]
            self.assertEqual(hashlib.sha256(path.read_bytes()).hexdigest()[:16], digest)

    def test_frozen_files_still_open(self):
        shutil.copytree(ROOT / "tests/data/tables-1", self.folder / "cache")
        self.assertEqual([(row["kind"], row["status"]) for row in self.rows("pdb", "verify")],
                         [("additive", "ok"), ("zero-aware", "ok")])
        for kind in ("additive", "zero-aware"):
            self.assertEqual(self.taquin("pdb", "build", "2x3", "--tiles", "1-3", "--kind", kind).stderr, "")
        self.assertEqual(len(self.rows("pdb", "list")), 2)

    def test_a_damaged_file_is_named_and_rebuilt(self):
        path = self.folder / self.build()[0]["file"]
        good = path.read_bytes()
        other = (self.folder / self.rows("pdb", "build", "3x3", "--tiles", "1")[0]["file"]).read_bytes()
        flipped = [good[:at] + bytes([good[at] ^ 1]) + good[at + 1:] for at in (8, 33, 100, len(good) - 1)]
        for damaged in (b"", b"text", good[:-1], good + b"x", other, *flipped):
            path.write_bytes(damaged)
            self.refuses(path.name, "pdb", "verify", code=4)
            self.assertIn("rebuilding", self.taquin("pdb", "build", "3x3", "--tiles", "1-6").stderr)
            self.assertEqual(path.read_bytes(), good)
        self.taquin("pdb", "verify")

    def test_two_processes_build_the_same_table(self):
        processes = [self.start("pdb", "build", "3x4", "--tiles", "1-6") for _ in range(2)]
        self.assertEqual([process.wait() for process in processes], [0, 0])
        self.assertEqual(len(list((self.folder / "cache").iterdir())), 1)

    def test_a_full_disk_leaves_nothing(self):
        self.build(code=4, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)))
        self.assertEqual(list((self.folder / "cache").iterdir()), [])

    def test_solve_works_without_a_cache(self):
        result = self.taquin("solve", HARDEST, "--heuristic", "pdb", "--cache", self.write("file", ""))
        self.assertIn("stay in memory", result.stderr)

    def test_only_what_was_saved_unasked_makes_room(self):
        cache = self.folder / "cache"
        shutil.copytree(ROOT / "tests/data/tables-3", cache)
        self.taquin("solve", HARDEST, "--heuristic", "pdb:small")
        self.assertTrue(list(cache.glob("auto/*")))
        self.taquin("pdb", "build", "3x3", "--partition", "small")
        kept = set(cache.glob("*.tqdb"))
        self.assertFalse({path.name for path in kept} & {path.name for path in cache.glob("auto/*")})
        for path in kept:
            os.utime(path, (0, 0))
        with open(cache / "auto/sparse.tqdb", "wb") as large:
            large.truncate(12 * 10**9)
        self.taquin("solve", HARDEST, "--heuristic", "exact")
        self.assertEqual({Path(row["file"]) for row in self.rows("pdb", "verify")},
                         {*kept, cache / "auto/3x3-exact-blank-8.tqdb"})
        self.taquin("pdb", "remove", "all")
        self.assertEqual(list(cache.rglob("*.tqdb")), [])

    def test_a_time_limit_means_the_same_in_every_command(self):
        board = "1 2 3 4/5 0 7 8/9 6 10 12/13 14 11 15"
        limit = ("--heuristic", "pdb:7-8", "--time-limit", 0.01)
        for command in (("solve", "--optimal"), ("label",), ("forecast",)):
            self.assertEqual(self.rows(*command, board, *limit, code=3)[0]["status"], "timeout")
            self.assertEqual(self.rows("pdb", "list"), [])

    def test_remove_takes_only_cached_tables(self):
        self.build()
        self.refuses("not a table", "pdb", "remove", self.write("notes.txt", "mine"))
        self.taquin("pdb", "remove", "3x3")
        self.assertEqual(self.rows("pdb", "list"), [])
