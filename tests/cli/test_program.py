"""What all commands share: usage, output files, limits and signals."""

import re
import signal
import subprocess

from harness import ProgramTest


class Usage(ProgramTest):
    def test_every_command_has_help_with_examples(self):
        listing = "\n".join(re.findall(r"^  [a-z]+ {2,}.*", self.taquin("--help").stdout, re.MULTILINE))
        for line in listing.splitlines():
            self.assertIn("Examples:", self.taquin(line.split()[0], "--help").stdout)

    def test_mistakes_are_named(self):
        self.refuses("did you mean verify", "verfy")
        self.refuses("did you mean --metric", "bfs", "3x3", "--metr", "multi")
        self.refuses("--blank takes a whole number from 0 to 8", "bfs", "3x3", "--blank", 9)
        self.refuses("--memory takes a size", "bfs", "3x3", "--memory", "lots")
        self.refuses("--time-limit takes", "bfs", "3x3", "--time-limit", "nan")
        self.refuses("in quotes", "check", 1, 2, 3, 0)


class Completion(ProgramTest):
    def test_completes_commands_options_and_values(self):
        script = self.taquin("completion", "bash").stdout
        for line, expected in (("taquin ver", "verify"), ("taquin bfs --anti", "--antipodes"),
                               ("taquin solve --suite 5", "5x5-easy"), ("taquin pdb s", "search"),
                               ("taquin pdb build --kind ", "zero-aware additive")):
            ask = f"COMP_WORDS=({line}); COMP_CWORD={line.count(' ')}; _taquin; echo ${{COMPREPLY[*]}}"
            answer = subprocess.check_output(["bash", "-c", script + ask], text=True)
            self.assertEqual(answer.strip(), expected)


class Files(ProgramTest):
    def test_a_refused_job_leaves_files_as_they_were(self):
        self.write("old.csv", "kept")
        self.refuses("is available", "bfs", "5x5", "--output", "old.csv", "--antipodes", "new.txt", code=3)
        self.assertEqual((self.folder / "old.csv").read_text(), "kept")
        self.assertFalse((self.folder / "new.txt").exists())

    def test_a_refused_study_writes_nothing(self):
        self.taquin("study", "--memory", "20M", code=3)
        self.assertFalse((self.folder / "results").exists())

    def test_failures_are_exit_4(self):
        self.refuses("No space left", "bfs", "2x2", "--output", "/dev/full", code=4)
        self.refuses("absent.txt", "check", "--file", "absent.txt", code=4)


class Stopping(ProgramTest):
    def test_time_limit_keeps_finished_rows(self):
        rows = self.rows("bfs", "3x3", "--time-limit", "1e-9", code=3)
        self.assertEqual([row["count"] for row in rows], ["1"])

    def test_a_signal_ends_a_write_that_nobody_reads(self):
        process = self.start("scramble", "3x3", "--count", 10**15)
        process.stdout.readline()
        process.terminate()
        self.assertEqual(process.wait(timeout=60), 143)

    def test_signals_give_their_codes(self):
        for number, code in ((signal.SIGINT, 130), (signal.SIGTERM, 143)):
            process = self.start("scramble", "3x3", "--count", 10**15, stdin=subprocess.DEVNULL)
            process.stdout.readline()
            process.send_signal(number)
            self.assertTrue(process.stdout.read().endswith("\n"))
            self.assertEqual(process.wait(), code)
