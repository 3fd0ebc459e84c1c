"""--checkpoint and --dry-run in one process."""

import shutil

from harness import ROOT, ProgramTest

SAVED = ("--checkpoint", "saved")
MULTI = ("--metric", "multi")
FRONTIER = ("bfs", "5x5", "--blank", 12, "--max-depth")


class Checkpoints(ProgramTest):
    def resumes(self, depth, *command):
        result = self.taquin(*command, *SAVED)
        self.assertIn(f"resumed at depth {depth}\n", result.stderr)
        self.assertEqual(result.stdout, self.taquin(*command).stdout)

    def test_goes_deeper_from_a_maximum_depth(self):
        self.taquin("bfs", "3x3", "--max-depth", 20, *SAVED)
        self.resumes(20, "bfs", "3x3", "--max-depth", 7)
        self.resumes(20, "bfs", "3x3")

    def test_a_frontier_search(self):
        self.taquin(*FRONTIER, 9, *SAVED)
        self.resumes(8, *FRONTIER, 12)

    def test_it_stays_until_the_results_are_written(self):
        self.taquin("bfs", "3x3", "--max-depth", 20, *SAVED)
        self.refuses("No space left", "bfs", "3x3", *SAVED, "--antipodes", "/dev/full", code=4)
        self.resumes(20, "bfs", "3x3")
        self.assertNotIn("resumed", self.taquin("bfs", "3x3", *SAVED).stderr)

    def test_one_of_several_shapes_resumes_alone(self):
        self.taquin("verify", "2x4", "2x3", *SAVED, "--time-limit", "1e-9", code=3)
        self.resumes(1, "verify", "2x4")

    def test_an_exhaustive_search_saves_at_its_time_limit(self):
        self.refuses(
            "saving a checkpoint at depth 1", "verify", "2x4", *SAVED, "--time-limit", "1e-9", code=3
        )
        self.resumes(1, "verify", "2x4")

    def test_frozen_samples_still_open(self):
        for name, depth, command in (
            ("checkpoint-1/census", 17, ("bfs", "2x4")),
            ("checkpoint-1/census-multi", 6, ("bfs", "2x3", *MULTI)),
            ("checkpoint-1/frontier", 3, (*FRONTIER, 9)),
            ("checkpoint-1/frontier-multi", 2, (*FRONTIER, 5, *MULTI)),
            ("checkpoint-1/exhaustive", 9, ("verify", "2x3")),
            ("checkpoint-1/hypothesis", 1, ("verify", "2x3", "--hypothesis", "even(inversions)")),
            ("checkpoint-2/census", 9, ("bfs", "2x3")),
            ("checkpoint-2/set", 5, ("bfs", "3x3", "--goal", "tiles:1-2")),
        ):
            shutil.rmtree(self.folder / "saved", ignore_errors=True)
            shutil.copytree(ROOT / "tests/data" / name, self.folder / "saved")
            self.refuses("is of another job", "bfs", "2x2", *SAVED)
            self.resumes(depth, *command)

    def test_another_job_is_named_and_kept(self):
        self.taquin("bfs", "3x3", "--max-depth", 9, *SAVED)
        for fields, other in (
            ("shape, start", ("bfs", "2x4")),
            ("start", ("bfs", "3x3", "--blank", 0)),
            ("metric", ("bfs", "3x3", *MULTI)),
            ("search", ("verify", "3x3")),
        ):
            message = self.taquin(*other, *SAVED, code=2).stderr
            self.assertIn("it is of a single-tile census of 3x3 from 1 2 3/4 5 6/7 8 0", message)
            self.assertIn(f"they differ in {fields}\n", message)
        self.resumes(9, "bfs", "3x3")

    def test_damage_is_named_and_not_used(self):
        self.taquin("bfs", "3x3", "--max-depth", 20, *SAVED)
        for file in (self.folder / "saved/checkpoint.json", *(self.folder / "saved").glob("*-part")):
            whole = file.read_bytes()
            flipped = [
                whole[:at] + bytes([whole[at] ^ 1]) + whole[at:][1:]
                for at in (0, len(whole) // 2, len(whole) - 9)
            ]
            for content in (b"", whole[:-9], whole + b"\0", *flipped):
                file.write_bytes(content)
                result = self.taquin("bfs", "3x3", *SAVED, code=4)
                self.assertRegex(result.stderr, "checkpoint in saved is damaged.*" + file.name)
                self.assertEqual(result.stdout, "")
            file.write_bytes(whole)
        file.unlink()
        self.refuses(file.name, "bfs", "3x3", *SAVED, code=4)


class DryRun(ProgramTest):
    def test_plans_without_searching(self):
        (one,), (many,) = (
            self.rows("bfs", "4x4", "--dry-run", "--ranks", ranks, *SAVED) for ranks in (1, 64)
        )
        self.assertAlmostEqual(int(one["memory_per_rank"]) / 10_461_394_944_000, 1 / 7.5, places=2)
        self.assertAlmostEqual(int(one["memory_per_rank"]) / int(many["memory_per_rank"]), 64, delta=0.1)
        self.assertEqual((one["traffic"], int(many["traffic"]) > 0), ("0", True))
        self.assertFalse((self.folder / "saved").exists())
        self.assertIn("exhaustive", self.taquin("verify", "3x5", "--dry-run").stdout)
        self.taquin("bfs", "3x3", "--dry-run", "--output", self.write("layers.csv", "kept"))
        self.assertEqual((self.folder / "layers.csv").read_text(), "kept")
        self.refuses("at most 15 tiles", "bfs", "5x5", "--dry-run", code=3)
        self.refuses("--ranks needs --dry-run", "bfs", "3x3", "--ranks", 2)
