"""Whole runs, against published figures."""

import math

from harness import SHARED, ProgramTest, needs_shared, read_csv

BLANKS = {"corner": 0, "edge": 1, "centre": 4}


class Layers(ProgramTest):
    @needs_shared
    def test_every_complete_table_up_to_twelve_cells(self):
        compared = 0
        for path in sorted((SHARED / "published/layers").glob("*.csv")):
            shape, blank, *rest = path.stem.split("-")
            if math.prod(map(int, shape.split("x"))) > 12:
                continue
            with self.subTest(path.name):
                rows = self.rows("bfs", shape, "--blank", BLANKS[blank], "--metric", *(rest or ["single"]))
                self.assertEqual([row["count"] for row in rows], [row["count"] for row in read_csv(path)])
                compared += 1
        self.assertGreaterEqual(compared, 14)

    @needs_shared
    def test_the_first_layers_of_large_shapes(self):
        for name, blank, depth in (("4x4-corner", 0, 24), ("5x5-corner-partial", 0, 21),
                                   ("3x3x3-corner-partial", 0, 13), ("3x3x3-centre-partial", 13, 13)):
            rows = self.rows("bfs", name.split("-")[0], "--blank", blank, "--max-depth", depth)
            published = read_csv(SHARED / f"published/layers/{name}.csv")[:depth + 1]
            self.assertEqual([row["count"] for row in rows], [row["count"] for row in published])

    @needs_shared
    def test_the_cube_with_a_fixed_centre(self):
        rows = self.rows("bfs", "3x3x3:walls=13", "--max-depth", 18)
        published = read_csv(SHARED / "published/layers/3x3x3-fixed-centre-corner-partial.csv")[:19]
        self.assertEqual([row["count"] for row in rows], [row["count"] for row in published])

    def test_a_frontier_out_of_memory_keeps_its_layers(self):
        rows = self.rows("bfs", "5x5", "--max-depth", 50, "--memory", "60M", code=3)
        self.assertGreater(len(rows), 15)
