"""plot.py on the files of stopped benchmarks, and on awkward text."""

import subprocess
import xml.etree.ElementTree as ElementTree

from harness import ROOT, ProgramTest


class PlotGaps(ProgramTest):
    def plot(self, *arguments):
        return subprocess.run([ROOT / "scripts/plot.py", *arguments], cwd=self.folder, capture_output=True,
                              text=True, check=True)

    def test_a_stopped_benchmark_is_shown_as_partial(self):
        self.taquin("bench", "--suite", "3x3", "--ids", "1-4", "--algorithm", "ida,astar,bibfs,bae",
                    "--heuristic", "manhattan", "--output", "runs.csv")
        whole = self.plot("summary", "runs.csv")
        self.assertNotIn("partial", (whole.stdout + whole.stderr).lower())
        lines = (self.folder / "runs.csv").read_text().splitlines(keepends=True)

        first = self.write("first.csv", "".join(lines[:4]))
        self.assertIn("| ida/manhattan | 3/3 (partial: 3 of 4 runs) |", self.plot("summary", first).stdout)
        self.assertIn("3 of 4 runs", self.plot("summary", first, first).stdout)
        self.assertIn("| ida/manhattan (partial: 3 of 4 runs) |",
                      self.plot("summary", first, "--columns", "length").stdout)

        second = self.write("second.csv", "".join(lines[:6]))
        table = self.plot("summary", second, "--format", "latex").stdout
        for row in ("ida/manhattan & 4/4 &", "astar/manhattan & 1/1 (partial: 1 of 4 runs) &",
                    "\nbibfs & not run &", "\nbae/manhattan & not run &"):
            self.assertIn(row, table)
        self.assertIn("bibfs was not run", self.plot("solved", second).stderr)
        self.assertNotIn("PARTIAL", self.plot("summary", second, "--solvers", "ida/manhattan").stdout)

    def test_control_characters_spoil_no_figure_or_table(self):
        runs = self.write("runs.csv", "id,shape,goal,algorithm,heuristic,status,length,expanded,generated,"
                                      "seconds\n1,3x3,last,a\x01\x1b\x9b\u202e\uffffz,,solved,1,1,1,1\n")
        self.plot("solved", runs, "-o", "figure.svg")
        labels = ElementTree.parse(self.folder / "figure.svg").getroot().itertext()
        self.assertIn(r"a\x01\x1b\x9b\u202e\uffffz", list(labels))
        self.assertTrue(self.plot("summary", runs).stdout.replace("\n", "").isprintable())
