"""Stages that Ben Whitmore has counted, and short solutions towards sets."""

from harness import SHARED, ProgramTest, read_csv


class Stages(ProgramTest):
    def test_the_published_layers(self):
        counts = [int(row["count"]) for row in self.rows("bfs", "5x6", "--goal", "tiles:1,7,13,19,25")]
        self.assertEqual((sum(counts), len(counts) - 1), (427_518_000, 89))
        if SHARED.is_dir():
            self.assertEqual(counts, [int(row["count"]) for row in read_csv(SHARED / "published/stages.csv")
                                      if (row["shape"], row["tiles"]) == ("5x6", "1 7 13 19 25")])

    def test_a_stage_of_over_32_cells_equals_a_plain_search(self):
        def moved(cells):
            blank = cells[0]
            for to in (blank - 7, blank + 7, blank - 1, blank + 1):
                if 0 <= to < 35 and (to // 7 == blank // 7 or to % 7 == blank % 7):
                    yield (to, *(blank if cell == to else cell for cell in cells[1:]))

        layers = [set(), {(blank, 0, 33) for blank in range(35) if blank not in (0, 33)}]
        while layer := {after for cells in layers[-1] for after in moved(cells)} - layers[-1] - layers[-2]:
            layers.append(layer)
        rows = self.rows("bfs", "5x7", "--goal", "tiles:1,34")
        self.assertEqual([int(row["count"]) for row in rows], [len(layer) for layer in layers[1:]])

    def test_the_top_row_of_5x5_and_the_fringe_of_4x4(self):
        self.assertIn("127,512,000 boards; radius 74 moves, with 35 boards that far",
                      self.taquin("bfs", "5x5", "--goal", "tiles:1-5").stdout)
        self.assertIn("radius 61 moves", self.taquin("bfs", "4x4", "--goal", "tiles:1-5,9,13").stdout)

    def test_a_beam_fetches_one_load_across_a_large_grid(self):
        side = 12
        board = " ".join(["0", *"*" * (side * side - 2), "1"])
        # The narrowest beam takes a few milliseconds.
        (row,) = self.rows("solve", board, "--goal", "tiles:1", "--time-limit", 0.5)
        self.assertEqual(int(row["length"]), 8 * side - 11)
