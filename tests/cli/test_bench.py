"""bench, and the suites."""

import csv
import random
import shutil
import signal
import time

from harness import ROOT, ProgramTest, read_csv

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
            "it has time-limit=none, and this benchmark time-limit=9", *SMALL, "--resume", "--time-limit", 9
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
        # No machine ends this many runs before the signal comes, and the test says so if one does.
        command = ("bench", "--suite", "3x3", "--algorithm", "astar", "--heuristic", "manhattan",
                   "--repeats", 10000, "--output", "runs.csv", "--resume")
        file = self.folder / "runs.csv"
        file.touch()
        kept = b""
        for number, code in ((signal.SIGKILL, -signal.SIGKILL), (signal.SIGINT, 130), (signal.SIGTERM, 143)):
            process = self.start(*command)
            while file.read_bytes().count(b"\n") < kept.count(b"\n") + 5 and process.poll() is None:
                time.sleep(0.001)
            process.send_signal(number)
            errors = process.communicate()[1]
            self.assertEqual(process.returncode, code, errors)
            now = file.read_bytes()
            self.assertTrue(now.startswith(kept))
            kept = now[:now.rindex(b"\n") + 1]
        rows = self.runs()
        self.assertIn(f"interrupted; {1_000_000 - len(rows):,} runs to go", errors)
        self.assertEqual([(row["run"], row["status"]) for row in rows],
                         [(str(run + 1), "solved") for run in range(len(rows))])

    def test_resumes_a_file_of_the_release(self):
        """The release, version 0.1.0, wrote it for SMALL, and it is cut inside row 26."""
        frozen = ROOT / "tests/data/bench-0.1.0.csv"
        self.taquin(*SMALL)
        expected = without_timings(self.runs())
        shutil.copy(frozen, self.folder / "runs.csv")
        self.assertIn("resumed with 25 of 60 runs done", self.taquin(*SMALL, "--resume").stderr)
        whole_rows = frozen.read_bytes().rpartition(b"\n")[0]
        self.assertTrue((self.folder / "runs.csv").read_bytes().startswith(whole_rows))
        rows = without_timings(self.runs())
        for row in rows + expected:
            del row["version"], row["commit"], row["compiler"], row["cpu"]
        self.assertEqual(rows, [{name: row[name] for name in rows[0]} for row in expected])

    def test_ids_that_version_0_1_0_guarded_keep_their_boards(self):
        shutil.copy(ROOT / "tests/data/bench-0.1.0-odd-ids.csv", self.folder / "runs.csv")
        self.write("in.csv", 'id,board\n# a,1 2 3/4 5 6/0 7 8\n"a\rb",1 2 3/4 0 6/7 5 8\n')
        solvers = ("--algorithm", "ida,astar", "--heuristic", "manhattan", "--threads", "1")
        resumed = self.taquin("bench", "--file", "in.csv", *solvers, "--output", "runs.csv", "--resume")
        self.assertIn("resumed with 2 of 4", resumed.stderr)
        self.assertIn("the 2 boards that all solved", self.taquin("summarise", "runs.csv").stdout)

    def test_resumes_by_the_names_of_columns_and_settings(self):
        self.taquin(*SMALL)
        rows = self.runs()
        columns = ["note", *sorted(set(rows[0]) - {"cpu", "moves"})]
        with open(self.folder / "runs.csv", "w", newline="") as file:
            writer = csv.DictWriter(file, columns, extrasaction="ignore")
            writer.writeheader()
            for row in rows[:7]:
                settings = [field for field in reversed(row["settings"].split("; ")) if field != "all=false"]
                writer.writerow({**row, "note": "two\nlines", "settings": "; ".join(settings)})
        result = self.taquin(*SMALL, "--resume")
        self.assertIn("lacks moves, cpu", result.stderr)
        self.assertEqual(list(self.runs()[0]), columns)
        self.assertEqual([bool(row["note"]) for row in self.runs()], [True] * 7 + [False] * 53)
        for column in ("run", "solver", "id", "length", "expanded"):
            self.assertEqual([row[column] for row in self.runs()], [row[column] for row in rows])
        self.assertEqual(self.taquin("summarise", "runs.csv").stdout, result.stdout)

    def test_summarise_chooses_solvers_and_spares_its_input(self):
        self.taquin(*SMALL)
        rows = self.rows("summarise", "runs.csv", "--solvers", "bibfs,ida/manhattan")
        self.assertEqual([(row["solver"], row["runs"], row["solved"]) for row in rows],
                         [("bibfs", "12", "6"), ("ida/manhattan", "12", "6")])
        self.assertEqual(len(self.rows("summarise", "runs.csv", "--by-board")), 5 * 6)
        self.refuses("not among the solvers", "summarise", "runs.csv", "--solvers", "mm")
        self.refuses("would go into", "summarise", "runs.csv", "--output", "runs.csv")

    def test_a_damaged_or_foreign_file_is_left_alone(self):
        self.refuses("first line differs", *SMALL[:-1], self.write("other.csv", "a,b\n1,2\n"), "--resume")
        self.taquin(*SMALL)
        lines = (self.folder / "runs.csv").read_text().splitlines(keepends=True)
        self.write("runs.csv", "".join(lines[:3] + lines[2:]))
        self.refuses("damaged in row 3", *SMALL, "--resume", code=4)

    def test_a_last_row_without_its_ending_stays_if_it_is_whole(self):
        self.taquin(*SMALL)
        header, *rows = (self.folder / "runs.csv").read_text().splitlines()[:4]
        self.assertTrue(rows[-1].endswith(",1.000000"))
        noted = "\r\n".join([f"note,{header}", *(f"mine,{row}" for row in rows)])
        plain = "\n".join([header, *rows])
        for text, kept in ((noted, 3), (plain, 3), (plain[:-7], 3), (plain[:-8], 2), (plain[:-30], 2)):
            self.write("runs.csv", text)
            self.assertIn(f"resumed with {kept} of 60", self.taquin(*SMALL, "--resume").stderr)
            self.assertEqual([row["cost_ratio"][0] for row in self.runs()], ["1"] * 60)
            self.assertEqual((self.folder / "runs.csv").read_text().splitlines()[:kept + 1],
                             text.splitlines()[:kept + 1])

    def test_a_slip_in_an_added_column_loses_no_note(self):
        self.taquin(*SMALL)
        header, first, second = (self.folder / "runs.csv").read_text().splitlines()[:3]
        for text in (f'{header},note\n{first},"slow\n', f'{header},note\n{first},"slow',
                     f'{header},note\n{first},"', f'{header},note\n{first},"a\n{second},"b"\n',
                     f'note,{header}\n"slow,{first}', f"{header},one,two\n{first},a,b\n{second},a"):
            self.write("runs.csv", text)
            self.refuses("damaged in row", *SMALL, "--resume", code=4)
            self.assertEqual((self.folder / "runs.csv").read_text(), text)
        for name, words in (('"my" note', "first line is amiss"), ('"note', "never closed")):
            self.write("runs.csv", f"{header},{name}\n{first},\n")
            self.refuses(words, *SMALL, "--resume")

    def test_a_full_disk_is_exit_4(self):
        self.refuses("No space left", "bench", "1 2/0 3", "--output", "/dev/full", code=4)
