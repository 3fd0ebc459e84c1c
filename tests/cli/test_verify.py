"""verify and bfs on small shapes."""

from harness import ProgramTest


class Verify(ProgramTest):
    def test_reports_rule_and_counts(self):
        rows = self.rows("verify", "3x3", "1x4", "4x4x4")
        self.assertEqual([(row["rule"], row["method"], row["verdict"]) for row in rows], [
            ("even(inversions)", "exhaustive", "proved"),
            ("inversions == 0", "exhaustive", "proved"),
            ("even(inversions + row_distance + layer_distance)", "certificate", "proved")])
        self.assertEqual((rows[0]["arrangements"], rows[0]["reachable"]), ("362880", "181440"))

    def test_a_saved_certificate_replays_and_a_damaged_one_is_refuted(self):
        self.taquin("verify", "3x4", "--certificate", "loops.txt")
        lines = (self.folder / "loops.txt").read_text().splitlines()
        for loop in lines[2:]:
            board = self.rows("apply", "last", loop, "--shape", "3x4", code=1)[0]["board"]
            tiles = map(int, board.replace("/", " ").split())
            self.assertEqual(sum(tile != (cell + 1) % 12 for cell, tile in enumerate(tiles)), 3)
        self.taquin("verify", "--check-certificate", "loops.txt")
        self.write("cut.txt", "\n".join(lines[:-1]))
        self.assertIn("refuted", self.taquin("verify", "--check-certificate", "cut.txt", code=1).stdout)

    def test_a_stopped_certificate_is_no_refutation(self):
        self.taquin("verify", "5x5", "--certificate", "loops.txt", "--time-limit", "1e-9", code=3)
        self.refuses("stopped before its end", "verify", "--check-certificate", "loops.txt", code=4)

    def test_transitivity(self):
        rows = self.rows("verify", "2x2", "2x3", "3x3", "2x2x2", "--method", "transitivity")
        self.assertEqual({row["verdict"] for row in rows}, {"proved"})
        self.refuses("line", "verify", "1x9", "--method", "transitivity")

    def test_refuses_what_cannot_fit(self):
        self.refuses("needs", "verify", "5x5", "--method", "exhaustive", code=3)
        self.refuses("needs", "bfs", "3x4", "--memory", "20M", code=3)


class Bfs(ProgramTest):
    def test_writes_the_two_hardest_boards_of_3x3(self):
        self.assertEqual(self.rows("bfs", "3x3", "--antipodes", "far.txt")[-1],
                         {"shape": "3x3", "blank": "8", "metric": "single", "depth": "31", "count": "2"})
        self.assertIn("8 6 7/2 5 4/3 0 1 31", (self.folder / "far.txt").read_text())

    def test_max_depth_is_success(self):
        self.assertEqual([row["count"] for row in self.rows("bfs", "3x3", "--max-depth", 2)], ["1", "2", "4"])
