"""Walls, tori, four sides and graphs, through the commands."""

import shutil
import subprocess
import unittest

from harness import ROOT, ProgramTest

RING = "1 2 3/4 = 5/6 7 0"


class Shapes(ProgramTest):
    def layers(self, *arguments):
        return [int(row["count"]) for row in self.rows("bfs", *arguments)]

    def test_walls_are_read_in_every_form(self):
        for text in (RING, RING.replace("/", "\n"), f"a {RING}", f"board = {RING}",
                     "[[1, 2, 3], [4, =, 5], [6, 7, 0]]", "# shape: 3x3:walls=4\n1 2 3 4 5 6 7 0",
                     f"id,board\na,{RING}"):
            (row,) = self.rows("check", "--file", self.write("a.txt", text))
            self.assertEqual((row["shape"], row["board"]), ("3x3:walls=4", RING), text)
        (row,) = self.rows("check", "--file", self.write("a.txt", "a = 1 2 3/4 5 6/7 8 0"))
        self.assertEqual(row["shape"], "3x3")

    def test_a_refusal_names_its_cause(self):
        self.refuses("connected", "check", "1 = 2/3 = 4/5 = 0")
        self.refuses("twice", "check", "1 2 3/4 = 4/6 7 0")
        self.refuses("blank", "check", "1 2 3/4 = 0/6 7 0")
        self.refuses("a.txt:2", "check", "1 2 0", "--shape", "graph:" + self.write("a.txt", "0 1\n1 x\n"))
        for text, words in (("0 1\n1 2\na b", "a.txt:3"), ("0 1\n#REF!,2", "a.txt:2"),
                            ("0 1 1\n1 2 2.5", "no weight but 1"), ("0 1 {'weight': 3}", "no weight but 1"),
                            ("0 2 1\n1 2", "each has a weight or none"),
                            ("3 2\n0 1\n1 2", "counts the cells"), ("3 3\n0 1\n1 2\n2 0", "counts the cells"),
                            ("3 2\n0 1\n1 2\n1 0\n2 1", "counts the cells")):
            self.refuses(words, "bfs", "graph:" + self.write("a.txt", text))
        self.assertEqual(sum(self.layers("graph:" + self.write("a.txt", "node1,node2\n0,1\n1,2\n2,0"))), 6)
        for data in ("", " {}", " 1.0", " {'weight': 1}", " {'colour': 'red', 'weight': 1.0} # note"):
            edges = "".join(f"{edge}{data}\n" for edge in ("0 1", "1 2", "2 0"))
            self.assertEqual(sum(self.layers("graph:" + self.write("a.txt", edges))), 6)
        self.refuses("a.g6:2", "verify", "--graphs", self.write("a.g6", "Bw\nC?\n"))

    def test_any_name_of_a_graph_reads_back(self):
        for shape in ("graph6:HcZmGp|", "graph6:E~~w", "graph6:D^{", "graph6:Dr["):
            for style in ("text", "csv", "json"):
                written = self.taquin("scramble", shape, "--format", style).stdout
                self.assertEqual(self.rows("check", "--file", "-", stdin=written)[0]["shape"], shape)

    def test_explanations(self):
        for words, *board in (("turn", "2 1 3/4 = 5/6 7 0"), ("never leave", "7 2 3 4/5 6 = 1/8 9 = 0"),
                              ("exception", "2 1 3 4 5 6 0", "--shape", "theta0"),
                              ("odd cycle", "2 1 3/4 5 6/7 8 0", "--shape", "3x3:torus")):
            self.assertIn(words, self.taquin("check", *board, "--explain", code=(0, 1)).stdout)

    def test_solutions_replay(self):
        for shape in ("3x3:torus", "theta0", "2x2x2x2", "4x4:walls=5,6"):
            (board,) = self.rows("scramble", shape, "--seed", 1, "--walk", 25)
            (solution,) = self.rows("solve", board["board"], "--shape", shape)
            self.assertEqual(solution["notation"] == "numbers", shape in ("theta0", "2x2x2x2"))
            self.taquin("apply", board["board"], solution["moves"], "--shape", shape)

    def test_known_layers(self):
        torus = self.layers("3x3:torus")
        self.assertEqual((sum(torus), len(torus) - 1), (362880, 19))
        self.assertEqual(sum(self.layers("3x3:walls=4")), 56)
        self.assertEqual(self.layers("2x4:torus"), self.layers("2x2x2"))
        self.assertEqual(self.layers("4x4:torus", "--max-depth", 13),
                         self.layers("2x2x2x2", "--max-depth", 13))

    @unittest.skipUnless(shutil.which("nauty-geng"), "nauty is not installed")
    def test_the_graphs_of_geng(self):
        graphs = subprocess.run(["nauty-geng", "-cq", "7"], capture_output=True, text=True, check=True).stdout
        rows = self.rows("verify", "--graphs", "-", stdin=graphs)
        self.assertEqual([row["shape"] for row in rows], [f"graph6:{line}" for line in graphs.split()])
        self.assertEqual({(row["verdict"], row["mismatches"]) for row in rows}, {("proved", "0")})

    def test_tables_of_walls_are_saved_only_on_request(self):
        self.taquin("solve", "2 3 0/1 5 =/4 6 7", "--algorithm", "ida", "--heuristic", "pdb", code=(0, 1))
        self.assertEqual(self.rows("pdb", "list"), [])
        self.taquin("pdb", "build", "3x3:walls=2", "--tiles", "1-3")
        self.assertEqual([row["status"] for row in self.rows("pdb", "verify")], ["ok"])

    def test_a_table_of_version_2_opens(self):
        shutil.copytree(ROOT / "tests/data/tables-2", self.folder / "cache")
        (row,) = self.rows("pdb", "verify")
        self.assertEqual((row["status"], ":walls=" in row["shape"]), ("ok", True))
