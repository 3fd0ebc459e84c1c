"""bench, and the suites."""

import random
import signal
import time

from harness import ProgramTest, read_csv

SMALL = (
    "bench",
    "--suite",
    "3x3",
    "--ids",
    "1-6",
    "--algorithm",
    "ida,astar,bibfs",
    "--heuristic",
    "manhattan,linear-conflict",
    "--repeats",
    2,
    "--output",
    "runs.csv",
)


def without_timings(rows):
    return [
        {name: text for name, text in row.items() if name not in ("seconds", "table_seconds", "peak_memory")}
        for row in rows
    ]


class Bench(ProgramTest):
    def runs(self):
        return read_csv(self.folder / "runs.csv")

    def test_makes_every_run_once_and_sums_up(self):
        summary = self.taquin(*SMALL).stdout
        rows = self.runs()
        self.assertEqual(len({(row["solver"], row["repeat"], row["id"]) for row in rows}), 5 * 2 * 6)
        self.assertEqual(len(rows), 5 * 2 * 6)
        for row in rows:
            self.assertEqual((row["length"], row["threads"]), (row["known_length"], "1"))
            self.assertTrue(row["version"] and row["compiler"] and int(row["peak_memory"]) > 0)
        mean = sum(int(row["length"]) for row in rows) / len(rows)
        self.assertRegex(summary, rf"astar/linear-conflict +6/6 +{mean:.2f}")

    def test_records_the_checksums_that_the_cache_lists(self):
        (row,) = self.rows("bench", "8 6 7/2 5 4/3 0 1", "--heuristic", "pdb")
        self.assertEqual(
            set(row["table_checksums"].split()), {t["checksum"] for t in self.rows("pdb", "list")}
        )

    def test_failed_runs_stay_and_means_leave_them_out(self):
        boards = self.write(
            "a.txt",
            "=1+1 1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15\n" "hard 0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1\n",
        )
        summary = self.taquin(
            "bench",
            "--file",
            boards,
            "--algorithm",
            "ida,constructive",
            "--heuristic",
            "manhattan",
            "--time-limit",
            1,
            "--output",
            "runs.csv",
            code=3,
        ).stdout
        self.assertEqual(
            [(row["id"], row["status"]) for row in self.runs()][:2],
            [("'=1+1", "solved"), ("hard", "timeout")],
        )
        self.assertRegex(summary, r"constructive +2/2 +1\.00")

    def test_a_wrong_known_length_is_loud(self):
        result = self.taquin("bench", "--file", "-", stdin="a 1 2 3/4 5 6/0 7 8 4", code=1)
        self.assertIn("WRONG LENGTH", result.stderr)
        self.assertIn("WRONG LENGTH", result.stdout)

    def test_results_are_replaced_only_on_request(self):
        self.taquin(*SMALL)
        before = (self.folder / "runs.csv").read_bytes()
        self.refuses("--resume", *SMALL)
        self.refuses(
            "it has time-limit=none, and this command time-limit=9", *SMALL, "--resume", "--time-limit", 9
        )
        self.refuses("boards=", *[word if word != "1-6" else "2-7" for word in SMALL], "--resume")
        self.refuses(
            "nowhere",
            "bench",
            "--suite",
            "4x4",
            "--heuristic",
            "pdb:nowhere",
            "--output",
            "runs.csv",
            "--force",
        )
        self.taquin(*SMALL, "--resume")
        self.assertEqual((self.folder / "runs.csv").read_bytes(), before)
        self.taquin("bench", "1 2/0 3", "--output", "runs.csv", "--force")
        self.assertEqual(len(self.runs()), 1)

    def test_resumes_a_file_cut_anywhere(self):
        self.taquin(*SMALL)
        whole, expected = (self.folder / "runs.csv").read_bytes(), without_timings(self.runs())
        for size in (
            0,
            5,
            whole.index(b"\n") + 1,
            len(whole) - 1,
            *random.Random(1).sample(range(len(whole)), 3),
        ):
            (self.folder / "runs.csv").write_bytes(whole[:size])
            self.taquin(*SMALL, "--resume")
            self.assertEqual(without_timings(self.runs()), expected)

    def test_resumes_after_signals(self):
        command = (
            "bench",
            "--suite",
            "3x3",
            "--algorithm",
            "astar",
            "--heuristic",
            "manhattan",
            "--repeats",
            8,
            "--output",
            "runs.csv",
            "--resume",
        )
        file = self.folder / "runs.csv"
        file.touch()
        for number in (signal.SIGKILL, signal.SIGINT):
            size, process = file.stat().st_size, self.start(*command)
            while file.stat().st_size <= size and process.poll() is None:
                time.sleep(0.001)
            process.send_signal(number)
            process.wait()
        self.taquin(*command)
        self.assertEqual(
            [(row["run"], row["status"]) for row in self.runs()],
            [(str(run), "solved") for run in range(1, 801)],
        )

    def test_a_damaged_or_foreign_file_is_left_alone(self):
        self.refuses("first line differs", *SMALL[:-1], self.write("other.csv", "a,b\n1,2\n"), "--resume")
        self.taquin(*SMALL)
        lines = (self.folder / "runs.csv").read_text().splitlines(keepends=True)
        self.write("runs.csv", "".join(lines[:3] + lines[2:]))
        self.refuses("damaged in row 3", *SMALL, "--resume", code=4)

    def test_a_full_disk_is_exit_4(self):
        self.refuses("No space left", "bench", "1 2/0 3", "--output", "/dev/full", code=4)
