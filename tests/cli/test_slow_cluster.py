"""taquin-cluster, with its ranks on this machine."""

import os
import re
import signal
import subprocess
import unittest

from harness import CLUSTER, TAQUIN, ProgramTest, read_csv
from killing import SLIDES, kill_and_resume, kill_in_an_iteration

# Shared memory and loopback only, with more ranks than cores, also as root.
MPI_SETTINGS = {
    "OMPI_MCA_pml": "ob1",
    "OMPI_MCA_btl": "self,vader",
    "OMPI_MCA_btl_vader_single_copy_mechanism": "none",
    "OMPI_MCA_oob_tcp_if_include": "lo",
    "OMPI_MCA_plm_rsh_agent": "false",
    "OMPI_MCA_rmaps_base_oversubscribe": "1",
    "OMPI_MCA_odls_base_sigkill_timeout": "0",
    "OMPI_MCA_mpi_yield_when_idle": "1",  # other tests share the cores
    "OMPI_MCA_hwloc_base_binding_policy": "none",
    "OMPI_ALLOW_RUN_AS_ROOT": "1",
    "OMPI_ALLOW_RUN_AS_ROOT_CONFIRM": "1",
    # The launcher of Open MPI 5 has settings of its own, and refuses to be held to loopback.
    "PRTE_MCA_rmaps_default_mapping_policy": ":oversubscribe",
}


def ranks_of(mpirun):
    with open(f"/proc/{mpirun.pid}/task/{mpirun.pid}/children") as children:
        return [int(pid) for pid in children.read().split()]


@unittest.skipUnless(CLUSTER.exists(), "this build has no MPI")
class Cluster(ProgramTest):
    def use(self, ranks):
        self.environment.update(MPI_SETTINGS, TMPDIR=str(self.folder))
        self.program = ["mpirun", "-n", str(ranks), CLUSTER] if ranks else [TAQUIN]

    def test_ranks_share_the_cosets_of_a_radius(self):
        command = ("radius", "2x5", "--stage", "tiles:1,2,6,7", "--at-least", 53, "--antipodes")
        self.taquin(*command, "alone.csv")
        self.use(3)
        self.assertIn("radius 55 moves, with 2 boards", self.taquin(*command, "shared.csv").stdout)
        alone, shared = ([(row["board"], row["length"]) for row in read_csv(self.folder / name)]
                         for name in ("alone.csv", "shared.csv"))
        self.assertEqual(alone, shared)

    def test_any_number_of_ranks_gives_the_same_output(self):
        antipodes = ("--blank", 1, "--antipodes", "-", "--output", "/dev/null")
        # Twelve cells take seconds, so each such shape meets one number of ranks.
        for command, teams in (
            (("bfs", "2x5"), (1, 3, 4)),
            (("bfs", "3x4"), (2,)),
            (("bfs", "2x5", *antipodes), (1, 2, 4)),
            (("bfs", "2x2x3", *antipodes), (3,)),
            (("bfs", "2x5", "--metric", "multi"), (1, 2, 3, 4)),
            (("verify", "1x5", "2x2", "2x5", "2x2x2", "4x4"), (1, 2, 3)),
            (("verify", "1x5", "2x2", "3x4", "4x4"), (4,)),
        ):
            self.use(0)
            expected = self.taquin(*command).stdout
            for ranks in teams:
                self.use(ranks)
                self.assertEqual(self.taquin(*command).stdout, expected, (ranks, command))

    def test_a_hypothesis_is_refuted_alike(self):
        command = ("verify", "2x5", "--hypothesis", "even(swaps)")
        expected = self.taquin(*command, code=1).stdout
        self.use(3)
        self.assertEqual(self.taquin(*command, code=1).stdout, expected)

    def test_ranks_share_the_solving_of_each_board(self):
        self.write("boards.txt", "15 2 12 11 14 13 9 5 1 3 8 7 0 10 6 4\n1 0 2 3\n0 2 1 3\n")
        command = ("solve", "--file", "boards.txt", "--goal", "first", "--heuristic", "pdb:small")
        self.use(3)
        rows = self.rows(*command, "--optimal", code=1)
        self.assertEqual([row["length"] for row in rows], ["65", "1", ""])

    def test_errors_are_told_once(self):
        self.use(3)
        for words, code, *command in (
            ("is not a shape", 2, "bfs", "three"),
            ("on each of 3 ranks", 3, "bfs", "4x4"),
            ("No space left", 4, "bfs", "3x3", "--output", "/dev/full"),
            ("No space left", 4, "bench", "--suite", "3x3", "--output", "/dev/full"),
            ("No space left", 4, "solve", "--suite", "3x3", "--output", "/dev/full"),
            ("time limit", 3, "bfs", "3x4", "--time-limit", "1e-9"),
        ):
            self.assertEqual(self.taquin(*command, code=code).stderr.count(words), 1)

    def test_the_plan_foresees_the_traffic(self):
        self.use(3)
        (plan,) = self.rows("bfs", "3x4", "--dry-run")
        sent = float(re.search(r"3 ranks sent ([\d.]+) MB", self.taquin("bfs", "3x4").stderr)[1]) * 1e6
        self.assertLess(abs(sent / int(plan["traffic"]) - 1), 0.4)

    def test_bench_writes_one_file_and_resumes_it(self):
        command = (
            "bench",
            "--file",
            "-",
            "--algorithm",
            "ida,astar",
            "--heuristic",
            "manhattan",
            "--output",
            "runs.csv",
        )
        boards = self.taquin("solve", "--suite", "3x3", "--format", "csv").stdout
        self.use(3)
        self.taquin(*command, stdin=boards)
        self.write("runs.csv", (self.folder / "runs.csv").read_text()[:20_000])
        self.use(2)
        self.assertRegex(
            self.taquin(*command, "--resume", stdin=boards).stdout, "astar/manhattan +100/100 +21.56"
        )
        rows = read_csv(self.folder / "runs.csv")
        self.assertEqual(sorted(int(row["run"]) for row in rows), list(range(1, 201)))
        self.assertEqual({row["wrong_length"] for row in rows}, {"false"})

    def test_bench_keeps_weights_metrics_and_costs(self):
        command = ("bench", "--suite", "3x3", "--ids", "1-4", "--algorithm", "astar",
                   "--heuristic", "manhattan", "--metric", "single,heavy", "--weight", "1,2")
        figures = []
        for ranks in (0, 2):
            self.use(ranks)
            rows = sorted(self.rows(*command), key=lambda row: int(row["run"]))
            figures.append([(row["metric"], row["weight"], row["cost"]) for row in rows])
        self.assertEqual(len({row[:2] for row in figures[1]}), 4)
        self.assertEqual(figures[0], figures[1])

    def test_resumes_after_one_rank_is_killed(self):
        def kill_one(mpirun, chance):
            os.kill(chance.choice(ranks_of(mpirun)), signal.SIGKILL)
            self.use(chance.randint(2, 4))

        expected = self.taquin("bfs", "2x6", "--format", "csv").stdout
        self.use(3)
        self.assertEqual(kill_and_resume(self, ("bfs", "2x6"), kill_one, rounds=6, seed=3), expected)

    def test_a_killed_search_of_slides_resumes(self):
        self.use(2)
        command = kill_in_an_iteration(
            self, ("solve", *SLIDES), lambda mpirun: os.kill(ranks_of(mpirun)[1], signal.SIGKILL))
        result = self.taquin(*command)
        self.assertIn("subtrees done", result.stderr)
        self.assertRegex(result.stdout, r"26 slides in \d+ moves, optimal")

    def test_a_signal_to_one_rank_or_to_mpirun_saves_all(self):
        command = ("bfs", "2x6", "--metric", "multi", "--format", "csv")
        expected = self.taquin(*command).stdout
        self.use(2)
        for to_rank, number in ((True, signal.SIGTERM), (False, signal.SIGUSR1)):
            mpirun = self.start(*command, "--checkpoint", "saved", stdin=subprocess.DEVNULL)
            mpirun.stdout.readline()
            os.kill(ranks_of(mpirun)[-1] if to_rank else mpirun.pid, number)
            self.assertIn("saving a checkpoint", mpirun.communicate()[1])
            self.assertEqual(mpirun.returncode, 143)
        self.use(0)
        self.assertEqual(self.taquin(*command, "--checkpoint", "saved").stdout, expected)
