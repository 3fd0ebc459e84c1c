"""Checkpoints, tables and benchmarks on a mock of a network file system."""

import errno
import fcntl
import subprocess
from pathlib import Path

from harness import ProgramTest, read_csv

SEARCH = ("bfs", "3x3", "--checkpoint", "share/saved", "--checkpoint-every", 0)


class NetworkDisk(ProgramTest):
    def setUp(self):
        super().setUp()
        (self.folder / "share").mkdir()
        mock = self.folder / "mock.so"
        source = Path(__file__).with_name("network_disk.c")
        subprocess.run(["cc", "-shared", "-fPIC", "-o", mock, source, "-ldl"], check=True)
        self.environment.update(LD_PRELOAD=str(mock), FOLDER_SYNC_ERROR=str(errno.EINVAL))

    def test_a_search_is_saved_and_resumed(self):
        self.taquin(*SEARCH, "--max-depth", 9)
        self.environment["FOLDER_SYNC_ERROR"] = str(errno.ENOTSUP)
        result = self.taquin(*SEARCH)
        self.assertIn("resumed at depth 9", result.stderr)
        self.assertIn("181,440 boards", result.stdout)

    def test_a_real_failure_to_sync_is_still_fatal(self):
        self.environment["FOLDER_SYNC_ERROR"] = str(errno.EIO)
        self.refuses("Input/output error", *SEARCH, code=4)

    def test_a_benchmark_is_written_and_resumed(self):
        command = ("bench", "--suite", "3x3", "--ids", "1-4", "--heuristic", "pdb", "--cache", "share/tables",
                   "--output", "share/runs.csv", "--resume")
        file = self.folder / "share/runs.csv"
        self.assertNotIn("cannot", self.taquin(*command).stderr)
        file.write_bytes(file.read_bytes()[:-9])
        self.refuses("resumed with 3 of 4", *command, code=0)
        self.assertEqual([row["run"] for row in read_csv(file)], list("1234"))

    def test_a_broken_off_lock_is_not_taken_for_held(self):
        with (self.folder / "share/out.csv").open("w") as file:
            fcntl.flock(file, fcntl.LOCK_EX)
            self.refuses("another command", "check", "1 2/0 3", "--output", "share/out.csv", code=4)
