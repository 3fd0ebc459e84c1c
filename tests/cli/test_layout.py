"""The folders depend on each other in one direction only."""

import re
import unittest

from harness import ROOT

ORDER = ["support", "board", "notation", "distributed", "bfs", "pdb", "heuristics", "solve", "radius",
         "truth", "verify", "bench"]
FRONT_ENDS = {
    "output": [],
    "study": ["output"],
    "play": ["output"],
    "cli": ["output", "study", "play"],
    "cluster": ["output", "study", "play", "cli"],
}


def includes(path):
    return re.findall(r'^#include ([<"].*[>"])', path.read_text(encoding="utf-8"), re.MULTILINE)


class Layout(unittest.TestCase):
    def test_a_folder_includes_only_from_those_before_it(self):
        sources = list((ROOT / "engine/src").rglob("*.?pp"))
        self.assertGreater(len(sources), 100)
        for path in sources:
            folder = path.relative_to(ROOT / "engine/src").parts[0]
            allowed = ["taquin", *ORDER[:ORDER.index(folder) + 1]]
            for name in includes(path):
                if name.startswith('"'):
                    self.assertIn(name[1:].split("/")[0], allowed, f"{path} includes {name}")

    def test_a_front_end_includes_only_public_headers_and_those_before_it(self):
        for folder, before in FRONT_ENDS.items():
            sources = list((ROOT / "experiments" / folder).rglob("*.?pp"))
            self.assertTrue(sources, folder)
            for path in sources:
                for name in includes(path):
                    if name.startswith('"'):
                        self.assertIn(name[1:].split("/")[0], ["taquin", folder, *before], path)

    def test_the_door_leads_to_every_users_header_and_to_no_other(self):
        folder = ROOT / "engine/include"
        headers = {f'"{path.relative_to(folder)}"' for path in folder.glob("taquin/*.hpp")}
        reached, waiting = set(), ['"taquin/taquin.hpp"']
        while waiting:
            name = waiting.pop()
            if name.startswith('"') and name not in reached:
                reached.add(name)
                waiting += includes(folder / name.strip('"'))
        self.assertEqual(reached, headers)

    def test_public_headers_need_only_the_standard_library(self):
        headers = list((ROOT / "engine/include/taquin").rglob("*.hpp"))
        self.assertGreater(len(headers), 10)
        for path in headers:
            for name in includes(path):
                self.assertRegex(name, r'^(<\w+>|"taquin/[\w/]+\.hpp")$', path)
