"""study, the suites, and the plots of their results."""

import os
import shutil
import subprocess
import xml.etree.ElementTree as ElementTree

from harness import ROOT, ProgramTest, read_csv


class Study(ProgramTest):
    def test_the_whole_study(self):
        self.assertIn("10x10x10", self.taquin("study").stdout)
        results = self.folder / "results"
        if kept := os.environ.get("STUDY_RESULTS"):  # for play/report.test.js
            shutil.copytree(results, kept, dirs_exist_ok=True)
        findings = read_csv(results / "verify.csv")
        self.assertEqual(
            {row["method"] for row in findings}, {"exhaustive", "certificate", "transitivity", "sampled"}
        )
        self.assertEqual({row["verdict"] for row in findings if row["method"] != "sampled"}, {"proved"})
        searched = {row["shape"] for row in findings if row["method"] == "exhaustive"}
        self.assertLessEqual({"1x12", "2x6", "3x4", "2x2x2", "2x2x3"}, searched)
        radii = {row["shape"]: row["depth"] for row in read_csv(results / "layers.csv")}
        self.assertEqual((radii["3x4"], radii["2x6"]), ("53", "80"))  # lightln2, SlidingTilesSolver (2022)
        naive, exact, sampled, walk = read_csv(results / "shuffles.csv")
        self.assertEqual((naive["boards"], naive["unsolvable"]), ("362880", "181440"))
        self.assertEqual((exact["unsolvable"], exact["fewest"], exact["most"]), ("0", "2", "2"))
        self.assertTrue(float(walk["p_value"]) < 0.001 < float(sampled["p_value"]) < 0.999)
        page = (results / "report.html").read_text()
        self.assertEqual(page.count("<figure>"), 4)
        self.assertIn("6 components of 840 boards", page)
        self.assertNotRegex(page, "src=|<link|url\\(|\\bnan\\b|\\binf\\b")

    def test_a_stopped_study_keeps_the_finished_one(self):
        (self.folder / "results").mkdir()
        self.write("results/report.html", "old")
        self.taquin("study", "--time-limit", "1e-6", code=3)
        self.assertEqual((self.folder / "results/report.html").read_text(), "old")


class Suites(ProgramTest):
    def test_lengths_agree_with_a_search_that_has_no_tables(self):
        for suite, ids in (("3x3", "1-100"), ("3x4", "1-100"), ("2x2x3", "1-100"), ("4x4", "1-3")):
            rows = self.rows(
                "solve",
                "--suite",
                suite,
                "--ids",
                ids,
                "--algorithm",
                "bae",
                "--heuristic",
                "linear-conflict",
            )
            self.assertEqual([row["length"] for row in rows], [row["known_length"] for row in rows])

    def test_boards_are_those_of_the_stated_command(self):
        for file in (ROOT / "data/suites").iterdir():
            command = file.read_text().splitlines()[0].removeprefix("# From: taquin ").split()
            self.assertEqual(
                [row["board"] for row in self.rows("check", "--suite", file.stem)],
                [row["board"] for row in self.rows(*command)],
            )


class Plots(ProgramTest):
    RUNS = (
        "id,shape,goal,algorithm,heuristic,status,length,expanded,generated,seconds,solver,threads\n"
        "1,3x3,last,a,,solved,10,100,200,1,a_$1$,1\n1,3x3,last,a,,solved,10,100,200,3,a_$1$,1\n"
        "2,3x3,last,a,,solved,20,300,600,9,a_$1$,1\n1,3x3,last,b,,solved,10,5000,9000,4,b|c,1\n"
        "2,3x3,last,b,,timeout,,7,7,60,b|c,1\n"
    )

    def plot(self, *arguments, code=0):
        result = subprocess.run(
            [ROOT / "scripts/plot.py", *arguments], cwd=self.folder, capture_output=True, text=True
        )
        self.assertEqual(result.returncode, code, result.stderr)
        return result.stdout + result.stderr

    def labels(self, name):
        return {
            "".join(node.itertext()) for node in ElementTree.parse(self.folder / name).iterfind(".//{*}text")
        }

    def test_summary_takes_medians_then_means_over_common_boards(self):
        self.write("runs.csv", self.RUNS)
        self.assertIn(
            "| a\\_\\$1\\$ | 2/2 | 10.00 | 100 | 200 | 2.000000 |\n| b\\|c | 1/2 | 10.00 | 5,000 |",
            self.plot("summary", "runs.csv"),
        )
        self.assertIn(r"a\_\$1\$ & 2/2 & 10.00", self.plot("summary", "runs.csv", "--format", "latex"))

    def test_a_table_has_the_chosen_columns_and_labels(self):
        head, *rows = self.RUNS.splitlines()
        more = ("4,1000", "4,1000", "8,2000", ",", ",")
        lines = [f"{head},first_estimate,table_bytes", *map(",".join, zip(rows, more))]
        words = ("summary", self.write("runs.csv", "\n".join(lines)), "--label", "b|c", "[B] 5%",
                 "--label", "first_estimate", "h_0", "--columns")
        self.assertIn(
            "| solver | table bytes | h\\_0 | generated per second |\n|---|--:|--:|--:|\n"
            "| a\\_\\$1\\$ | 2,000 | 4.00 | 100 |\n| \\[B] 5% | - | - | 2,250 |\n",
            self.plot(*words, "table_bytes,first_estimate,generated_per_second"),
        )
        latex = self.plot(*words, "solver,expanded_per_second", "--format", "latex")
        for part in ("{tabular}{lr}", "\n{}[B] 5\\% & 1,250 \\\\\n"):
            self.assertIn(part, latex)
        self.assertIn("'speed' is no column", self.plot(*words, "speed", code=2))
        self.assertIn("'b' names none of", self.plot(*words, "all", "--label", "b", "B", code=2))

    def test_figures_take_labels_and_count_in_whole_numbers(self):
        self.taquin("bfs", "2x2", "--output", "layers.csv")
        self.plot("all", self.write("runs.csv", self.RUNS), "layers.csv", "--format", "svg",
                  "--label", "b|c", "_$B$", "--label", "2x2", "the least")
        for name, label in (("solved", "_$B$"), ("scatter", "_$B$"), ("distances", "the least")):
            labels = self.labels(f"figures/{name}.svg")
            self.assertIn(label, labels)
            self.assertEqual([text for text in labels if "." in text], [], name)

    def test_a_file_that_a_spreadsheet_saved(self):
        saved = self.write("saved.csv", self.RUNS.replace(",", ";") + ";" * 11 + "\n")
        self.assertEqual(self.plot("summary", saved), self.plot("summary", self.write("runs.csv", self.RUNS)))
        self.write("total.csv", self.RUNS + "Total" + "," * 11 + "\n")
        self.assertIn("total.csv:7", self.plot("summary", "total.csv", code=2))

    def test_other_settings_are_not_taken_for_repeats(self):
        for pruning in ("fsm", "parent"):
            self.taquin(
                "bench",
                "--file",
                self.write("a.txt", "a 1 2/0 3 7"),
                "--algorithm",
                "ida",
                "--pruning",
                pruning,
                "--output",
                f"{pruning}.csv",
                code=1,
            )
        table = self.plot("summary", "fsm.csv", "parent.csv")
        for words in ("pruning=fsm", "pruning=parent", "WRONG LENGTH"):
            self.assertIn(words, table)

    def test_every_figure(self):
        self.taquin("bfs", "2x3", "--output", "layers.csv")
        self.taquin("bench", "--suite", "3x3", "--algorithm", "astar", "--heuristic", "manhattan",
                    "--weight", "1,2", "--output", "weights.csv")
        self.taquin("pdb", "build", "3x3", "--tiles", "1-3", "--histogram", "--output", "tables.csv")
        for threads in "12":
            self.taquin("bench", "--suite", "3x3", "--threads", threads, "--output", f"{threads}.csv")
        self.write("runs.csv", self.RUNS)
        for what, files, label in (
            ("distances", ["layers.csv"], "2x3"),
            ("histograms", ["tables.csv"], "tiles 1 2 3"),
            ("solved", ["runs.csv"], "a_$1$"),
            ("scatter", ["runs.csv"], "b|c"),
            ("weights", ["weights.csv"], "astar/manhattan"),
            ("scaling", ["1.csv", "2.csv"], "auto/auto"),
        ):
            self.plot(what, *files, "-o", "figure.svg")
            self.assertIn(label, self.labels("figure.svg"))
        for kind, start in (("png", b"\x89PNG"), ("pdf", b"%PDF")):
            self.plot("all", "layers.csv", "--format", kind)
            self.assertTrue((self.folder / f"figures/distances.{kind}").read_bytes().startswith(start))

    def test_bad_input_is_named(self):
        self.write("runs.csv", self.RUNS)
        self.assertIn("no column 'blank'", self.plot("distances", "runs.csv", code=2))
        self.assertIn("--threads", self.plot("scaling", "runs.csv", code=2))
        self.assertIn("cut.csv:6", self.plot("solved", self.write("cut.csv", self.RUNS[:-12]), code=2))
        self.assertIn("absent.csv", self.plot("solved", "absent.csv", code=4))
