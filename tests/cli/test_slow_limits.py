"""Commands keep to their memory, and end with a documented exit code whatever goes wrong."""

import contextlib
import os
import random
import re
import resource
import signal
import subprocess

from harness import ProgramTest, read_csv

THREADS = (1, 2, 32)
HARD_5X5 = "17 1 20 9 16/2 22 19 14 5/15 21 0 3 24/23 18 13 12 7/10 8 6 4 11"
HANG_SECONDS = 120  # only a hang takes this long


class Limits(ProgramTest):
    def within(self, megabytes, *arguments, code):
        """Runs a command under --memory, and checks the peak that the system saw."""
        with open(self.folder / "errors", "w+") as errors:
            process = subprocess.Popen(["/usr/bin/time", "-f", "%M", "-o", "peak", *self.program,
                                        *map(str, arguments), "--memory", f"{megabytes}M"],
                                       stdout=subprocess.DEVNULL, stderr=errors, cwd=self.folder,
                                       env=self.environment)
            self.assertIn(process.wait(HANG_SECONDS), code, (self.folder / "errors").read_text())
        peak = int((self.folder / "peak").read_text().split()[-1]) * 1024
        self.assertLess(peak, megabytes * 1.1 * 2**20, arguments)

    def test_a_full_disk_ends_the_other_boards(self):
        for threads in THREADS:
            self.environment["TAQUIN_CACHE"] += "+"
            self.refuses("No space left", "solve", "--suite", "4x4", "--heuristic", "pdb:5-5-5", "--optimal",
                         "--output", "/dev/full", "--threads", threads, code=4, timeout=HANG_SECONDS)

    def test_a_frontier_that_outgrows_memory(self):
        for threads in THREADS:
            self.within(145, "bfs", "5x5", "--max-depth", 40, "--threads", threads, code=[3])

    def test_threads_that_cannot_be_made(self):
        def confine():
            resource.setrlimit(resource.RLIMIT_AS, (400_000 * 1024,) * 2)

        for threads in (32, 64, 256):
            self.refuses("use fewer", "bfs", "3x4", "--threads", threads, code=3, preexec_fn=confine)

    def test_long_solutions_of_many_boards(self):
        """Together they take 50 MB."""
        self.taquin("scramble", "100x100", "--count", 20, "--seed", 1, "--output", "large.txt")
        for threads in (2, 32):
            self.within(40, "solve", "--file", "large.txt", "--algorithm", "constructive", "--format", "csv",
                        "--threads", threads, code=[0])

    def test_boards_with_goals_of_their_own(self):
        boards = self.taquin("scramble", "3x3", "--count", 40000, "--seed", 1).stdout.splitlines()[-40000:]
        self.write("pairs.csv", "board,goal\n" + "".join(map("{},{}\n".format, boards[::2], boards[1::2])))
        self.within(40, "solve", "--file", "pairs.csv", "--output", "out.csv", "--threads", 2, code=[0])
        self.assertEqual([row["status"] for row in read_csv(self.folder / "out.csv")], ["solved"] * 20000)

    def test_the_pruning_automaton_shares_memory_among_threads(self):
        self.within(200, "solve", HARD_5X5, "--goal", "first", "--algorithm", "ida", "--heuristic",
                    "linear-conflict", "--threads", 16, "--time-limit", 8, code=[3])

    def test_huge_boards_and_solutions(self):
        self.within(100, "scramble", "4096x4096", code=[3])
        self.within(100, "check", "last", "--shape", "4096x4096", code=[3])
        self.taquin("scramble", "200x200", "--seed", 1, "--output", "big.txt")
        for form in ("text", "csv", "json"):
            self.within(100, "solve", "@big.txt", "--format", form, code=[0])

    def test_runs_of_moves_have_a_limit(self):
        self.write("moves", "L99999R99999" * 2000)
        self.refuses("the limit is 200,000,000", "apply", "last", "@moves", "--shape", "1x100000", code=3)

    def test_sampling_a_huge_shape(self):
        sampled = ("verify", "4096x4096", "--method", "sampled", "--time-limit", 0.3)
        self.refuses("limit of 200,000,000 moves", *sampled, code=3)
        self.refuses("time limit", *sampled, "--hypothesis", "even(inversions + row_distance)", code=3)

    def test_a_stopped_scramble_says_how_far_it_came(self):
        self.refuses("0 boards written", "scramble", "4096x4096", "--time-limit", 1e-9, code=3)

    def test_bench_builds_no_table_for_auto_that_its_limit_would_not_allow(self):
        self.taquin("scramble", "5x5", "--count", 3, "--seed", 3, "--output", "far.txt")
        rows = self.rows("bench", "--file", "far.txt", "--algorithm", "ida", "--time-limit", 0.2, code=3)
        self.assertEqual({row["heuristic"] for row in rows}, {"linear-conflict"})

    def test_limits_failing_outputs_and_signals_together(self):
        commands = ["solve --suite 4x4 --heuristic pdb:5-5-5 --optimal", "solve --suite 5x5-easy",
                    "solve --suite 4x4 --algorithm astar --heuristic manhattan", "solve --suite 3x4 --all",
                    "solve --suite 4x4 --algorithm bibfs", "solve --suite 3x3x3 --algorithm beam",
                    "bench --suite 3x4 --algorithm ida,bae,nbs --heuristic manhattan,pdb", "bfs 3x4",
                    "bfs 5x5 --max-depth 40", "bfs 2x7 --checkpoint saved", "bfs 3x4 --metric multi",
                    "verify", "verify 60x60 --method sampled", "verify 9x9 --method transitivity",
                    "pdb build 4x4 --partition 6-6-3", "scramble 900x900 --count 50"]
        draw = random.Random(int(os.environ.get("TAQUIN_SEED", 1)))
        for turn in range(40):
            arguments = [*draw.choice(commands).split(), "--threads", draw.choice(THREADS),
                         "--memory", draw.choice(["12M", "25M", "60M", "150M", "1G"]),
                         "--time-limit", draw.choice([0.001, 0.02, 0.2]),
                         "--output", draw.choice(["/dev/full", "-", "-", f"{turn}.csv"])]
            file_bytes = draw.choice([300, 10**5, resource.RLIM_INFINITY])
            sent, delay = draw.choice([signal.SIGINT, signal.SIGTERM]), draw.random() * 0.6
            closes_pipe = draw.random() < 0.3
            self.environment["TAQUIN_CACHE"] += draw.choice(["", "+"])
            with self.subTest(arguments=arguments, file_bytes=file_bytes, delay=delay):
                process = self.start(*arguments, preexec_fn=lambda size=file_bytes: resource.setrlimit(
                    resource.RLIMIT_FSIZE, (size, size)))
                if closes_pipe:
                    process.stdout.close()
                with contextlib.suppress(subprocess.TimeoutExpired):
                    process.wait(delay)
                is_signalled = process.poll() is None
                process.send_signal(sent)
                code = process.wait(HANG_SECONDS)
                errors = process.stderr.read()
                # Each way to end needs its cause.
                output = arguments[-1]
                failed_to_write = bool(re.search(r"No space left|File too large", errors))
                may_end_so = {
                    0: output != "/dev/full",
                    3: bool(re.search(r"limit|memory|time|threads|at most", errors)),
                    4: failed_to_write,
                    128 + sent: is_signalled,
                    -sent: is_signalled,
                    -signal.SIGPIPE: closes_pipe,
                }
                self.assertTrue(may_end_so.get(code), (code, errors))
