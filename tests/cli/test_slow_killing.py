"""A search that is killed resumes to the same counts."""

import signal

from harness import ProgramTest
from killing import kill_and_resume


def kill(process, _):
    process.kill()


class Killing(ProgramTest):
    def test_a_census(self):
        expected = self.taquin("bfs", "3x4", "--format", "csv").stdout
        self.assertEqual(kill_and_resume(self, ("bfs", "3x4"), kill, rounds=8, seed=1), expected)

    def test_an_exhaustive_search(self):
        row = kill_and_resume(self, ("verify", "2x2x3"), kill, rounds=6, seed=2)
        self.assertIn("proved,479001600,239500800,0,", row)

    def test_a_frontier_out_of_memory_resumes_with_more(self):
        command = ("bfs", "2x6", "--max-depth", 32, "--format", "csv")
        self.taquin(*command, "--checkpoint", "saved", "--memory", "30M", code=3)
        result = self.taquin(*command, "--checkpoint", "saved")
        self.assertIn("resumed at depth", result.stderr)
        self.assertEqual(result.stdout, self.taquin(*command).stdout)

    def test_signals_save(self):
        command = ("bfs", "2x6", "--metric", "multi", "--threads", 1, "--format", "csv")
        for number in (signal.SIGTERM, signal.SIGINT):
            process = self.start(*command, "--checkpoint", "saved")
            process.stdout.readline()
            process.send_signal(number)
            self.assertIn("saving a checkpoint", process.communicate()[1])
            self.assertEqual(process.returncode, 128 + number)
        result = self.taquin(*command, "--checkpoint", "saved")
        self.assertIn("resumed at depth", result.stderr)
        self.assertEqual(result.stdout, self.taquin(*command).stdout)
