"""The command radius."""

import shutil

from harness import ROOT, SHARED, ProgramTest, needs_shared, read_csv

STAGE = ("radius", "2x5", "--stage", "tiles:1,2,6,7")


class Radius(ProgramTest):
    def boards_in(self, *source):
        return {row["board"] for row in self.rows("check", "--file", *source)}

    @needs_shared
    def test_2x7_has_the_published_antipode_and_last_layers(self):
        (row,) = self.rows("radius", "2x7", "--at-least", 107, "--antipodes", "far.csv")
        self.assertEqual((row["lower"], row["upper"], row["antipodes"]), ("108", "108", "1"))
        far = read_csv(self.folder / "far.csv")
        self.assertEqual([row["length"] for row in far], ["108"] + ["107"] * 8)
        self.assertIn(far[0]["board"], self.boards_in(SHARED / "published/instances/antipodes-2x7.txt"))

    def test_each_kind_of_file_reads_back_with_its_solutions(self):
        for name in ("far.txt", "far.csv", "far.json"):
            self.taquin(*STAGE, "--antipodes", name)
            self.assertEqual([row["known_length"] for row in self.rows("solve", "--file", name)], ["55"] * 2)
        self.assertEqual([row["excess"] for row in self.rows("judge", "--file", "far.csv")], ["0"] * 2)

    def test_a_bound_is_a_yes_or_a_no(self):
        for command in (STAGE, STAGE[:2]):
            self.assertIn("yes", self.taquin(*command, "--bound", 55).stdout)
            (row,) = self.rows(*command, "--bound", 54, code=1)
            self.assertEqual(self.rows("label", row["board"])[0]["distance"], "55")

    def test_a_census_serves_where_two_stages_do_not(self):
        for command, radius in ((("3x3", "--blank", 4), "30"), (("4x4", "--goal", "tiles:1-4"), "46"),
                                (("1x20",), "19")):
            (row,) = self.rows("radius", *command)
            self.assertEqual((row["lower"], row["upper"], row["stage"]), (radius, radius, ""))

    def test_a_dry_run_names_the_stage_and_the_memory(self):
        (row,) = self.rows("radius", "2x9", "--dry-run", "--memory", "200M")
        self.assertGreater(int(row["memory_per_rank"]), 200e6)
        self.assertEqual(row["seconds"], "")
        self.assertGreater(float(self.rows(*STAGE, "--dry-run")[0]["seconds"]), 0)
        self.refuses("memory", "radius", "4x5", "--memory", "1G", code=3)

    def test_a_stored_checkpoint_resumes_with_its_own_stage(self):
        shutil.copytree(ROOT / "tests/data/checkpoint-radius", self.folder / "saved")
        self.refuses("another job", "radius", "2x5", "--checkpoint", "saved")
        result = self.taquin("radius", "2x6", "--checkpoint", "saved")
        self.assertIn("resumed with", result.stderr)
        self.assertIn("radius 80 moves, with 2 boards that far (2x6, goal last; stage 1 2 * ", result.stdout)

    def test_a_bound_that_is_known_leaves_a_checkpoint_as_it_is(self):
        saved = shutil.copytree(ROOT / "tests/data/checkpoint-radius", self.folder / "saved")
        before = (saved / "checkpoint.json").read_bytes()
        self.assertIn("yes", self.taquin("radius", "2x6", "--checkpoint", "saved", "--bound", 200).stdout)
        self.assertEqual((saved / "checkpoint.json").read_bytes(), before)

    def test_the_row_has_an_antipode_and_counts_what_was_asked_for(self):
        (row,) = self.rows(*STAGE)
        self.assertEqual(self.rows("label", row["board"])[0]["distance"], "55")
        (row,) = self.rows("radius", "2x4", "--goal", "first", "--stage", "tiles:3,7", "--at-least", 35)
        self.assertEqual((row["upper"], row["stage"]), ("36", "* * * 3/* * * 7"))
        self.assertEqual(int(row["listed"]), sum(int(its["count"]) for its in self.rows("bfs", "2x4")[35:]))
        self.refuses("--antipodes", *STAGE, "--bound", 60, "--antipodes", "far.txt")
        self.refuses("at most 21 cells", "radius", "5x5", code=3)

    def test_a_census_takes_over_from_a_slow_stage(self):
        (row,) = self.rows("radius", "3x5:walls=0,4", "--blank", 12)
        self.assertEqual((row["upper"], row["antipodes"], row["stage"]), ("64", "60", ""))

    def test_a_search_for_a_bound_keeps_the_hardest_board_of_a_checkpoint(self):
        shutil.copytree(ROOT / "tests/data/checkpoint-radius", self.folder / "saved")
        command = ("radius", "2x6", "--checkpoint", "saved")
        self.refuses("whose stage is 1 2 *", *command, "--stage", "tiles:1,7")
        self.taquin(*command, "--bound", 85)
        self.assertIn("needs 80 moves", self.taquin(*command, "--bound", 70, code=1).stdout)
