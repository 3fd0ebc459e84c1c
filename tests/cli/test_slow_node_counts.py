"""A fixed workload on one thread gives fixed node counts, so a change that alters a search has to say so.

To pin new counts, run this file with TAQUIN_PIN=1, and give the reason in the commit.
"""

import collections
import os

from harness import ROOT, ProgramTest

PINNED = ROOT / "tests/data/node_counts.txt"
HEURISTICS = "manhattan,linear-conflict,pdb:small,pdb:small+additive,pdb:small+no-mirror"
WORKLOAD = [
    f"--suite 3x4 --ids 1-4 --algorithm ida,astar,mm,nbs,bibfs --heuristic {HEURISTICS}",
    "--suite 3x4 --ids 1-4 --algorithm bae --heuristic manhattan,linear-conflict,pdb:small",
    "--suite 2x2x3 --ids 1-4 --algorithm ida,astar,mm,nbs,bae,bibfs --heuristic linear-conflict,pdb:small",
    "--suite 3x4 --ids 1-4 --algorithm ida --heuristic manhattan,pdb:small --pruning parent",
    "--suite 3x3 --ids 1-4 --algorithm ida --heuristic manhattan,pdb:small --all",
    "--suite 3x3 --ids 1-4 --algorithm beam --heuristic manhattan,linear-conflict,pdb:small --time-limit 1e6",
    "--suite 4x4 --ids 1-6 --algorithm auto,ida --heuristic pdb:5-5-5 --optimal",
    "--suite 3x3x3 --ids 1-2 --algorithm ida --heuristic pdb:small",
    "--suite 5x5-easy --ids 1-4 --algorithm constructive",
    "--file near.txt --heuristic manhattan --optimal",
    "--suite 3x4 --ids 1-4 --algorithm meet --heuristic manhattan,pdb:small --split 6 --filter 1M",
    "--suite 3x4 --ids 1-4 --algorithm ida,astar --heuristic manhattan,pdb:small --weight 1.5,3",
    "--suite 3x4 --ids 1-4 --algorithm plain-ida --heuristic manhattan,linear-conflict",
    "--suite 3x3 --ids 1-4 --algorithm ida --heuristic manhattan,pdb --metric multi,heavy",
    "--suite 3x3 --ids 1-4 --algorithm astar --heuristic manhattan,pdb --metric heavy",
    "--suite 3x3 --ids 1-4 --algorithm ida --heuristic manhattan --metric multi,heavy --weight 2",
]


class NodeCounts(ProgramTest):
    maxDiff = None

    def test_every_search_has_its_pinned_counts(self):
        self.taquin("scramble", "9x9", "--walk", 40, "--count", 3, "--seed", 1, "--output", "near.txt")
        text = ""
        for command in WORKLOAD:
            totals = collections.defaultdict(collections.Counter)
            for row in self.rows("bench", *command.split()):
                for key in ("length", "expanded", "generated"):
                    totals[row["solver"]][key] += int(row[key])
            text += f"{command}\n"
            for solver, total in totals.items():
                text += "  {:28} {length:5} moves {expanded:9} expanded {generated:9} generated\n".format(
                    solver, **total)
        if "TAQUIN_PIN" in os.environ:
            PINNED.write_text(text)
        self.assertEqual(text, PINNED.read_text())
