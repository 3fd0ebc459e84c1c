"""The SVG pictures, read as a viewer would read them."""

import itertools
import math
from xml.etree import ElementTree

from harness import ProgramTest

SVG = "{http://www.w3.org/2000/svg}"
CELL = 40
TILE = 36
K8 = "graph6:G~~~~{"  # some of its edges must pass close to other cells


def transform_at(group, kind, time, default):
    """What a group's animated transform of some kind is at a time from 0 to 1."""
    change = None if group is None else group.find(f"{SVG}animateTransform[@type='{kind}']")
    if change is None:
        return default
    times = [float(text) for text in change.get("keyTimes").split(";")]
    values = [[float(word) for word in text.split()] for text in change.get("values").split(";")]
    at = max(index for index, start in enumerate(times) if start <= time)
    share = (time - times[at]) / (times[at + 1] - times[at])
    return [a + share * (b - a) for a, b in zip(values[at], values[at + 1], strict=True)]


def seen_part(group, time):
    """The least and greatest x, and the same for y, of what shows of a tile."""
    (scale,) = transform_at(group, "scale", time, [1])
    shifts = transform_at(group.find(f"{SVG}g[@clip-path]/{SVG}g"), "translate", time, [0, 0])
    part = []
    for centre, shift in zip(transform_at(group, "translate", time, None), shifts):
        ends = (min(max(shift + side * TILE / 2, -CELL / 2), CELL / 2) for side in (-1, 1))
        part.append([centre + scale * end for end in ends])
    return part


def overlap(a, b):
    return all(min(one[1], other[1]) - max(one[0], other[0]) > 0.01 for one, other in zip(a, b))


class Pictures(ProgramTest):
    def draw(self, *words):
        return ElementTree.fromstring(self.taquin("draw", *words).stdout)

    def frames(self, *words):
        """What shows of each tile, at many moments of an animation."""
        groups = {group.find(f".//{SVG}text").text: group
                  for group in self.draw(*words, "--animate").iter(SVG + "g") if group.get("fill")}
        return [{tile: seen_part(group, moment / 400) for tile, group in groups.items()}
                for moment in range(400)]

    def test_steps_are_captioned_as_their_moves_were_written(self):
        for notation, moves in (("blank", "U R"), ("tile", "D L"), ("numbers", "4 5")):
            picture = self.draw("1 2 3/4 5 6/0 7 8", moves, "--moves", notation)
            captions = [text.text for text in picture.iter(SVG + "text") if not text.text.isdigit()]
            self.assertEqual(captions, ["start", f"1. {moves[0]}", f"2. {moves[2]}"])

    def test_no_tile_passes_through_another(self):
        for shape, moves in (("3x3", "ULDR"), ("3x3:torus", "RLDU"), ("1x5:torus", "RRLL"), ("2x2x2", "FUBL"),
                             ("3x3x3:torus", "BFRD"), ("2x2x2x2", "8 7 15")):
            with self.subTest(shape):
                for frame in self.frames("last", moves, "--shape", shape):
                    for (a, one), (b, other) in itertools.combinations(frame.items(), 2):
                        self.assertFalse(overlap(one, other), f"{a} and {b}")

    def test_no_tile_of_a_graph_passes_through_another(self):
        for frame in self.frames("last", "1 2 3 4 5 6 7 1 3 5", "--shape", K8):
            discs = [((sum(x) / 2, sum(y) / 2), (x[1] - x[0]) / 2) for x, y in frame.values()]
            for (a, one), (b, other) in itertools.combinations(discs, 2):
                self.assertGreater(math.dist(a, b) + 1, one + other)

    def test_a_tile_leaves_a_torus_at_one_edge_and_comes_in_at_the_other(self):
        for board, move, axis, sign in (("0 1 2/3 4 5/6 7 8", "L", 0, 1), ("2 1 0/3 4 5/6 7 8", "R", 0, -1),
                                        ("0 1 6/3 4 5/2 7 8", "U", 1, 1), ("2 1 6/3 4 5/0 7 8", "D", 1, -1)):
            with self.subTest(move):
                spans = [frame["2"][axis] for frame in self.frames(board, move, "--shape", "3x3:torus")]
                steps = [sign * (sum(b) - sum(a)) / 2 for a, b in itertools.pairwise(spans)]
                (jump,) = (at for at, step in enumerate(steps) if step < 0)
                edges = [3 * CELL, 0][::sign]
                for span, edge in zip(spans[jump:], edges):
                    for end in span:
                        self.assertAlmostEqual(end, edge, delta=2)
