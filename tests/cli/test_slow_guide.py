"""The examples of the README and the guide give the output that they show, times aside.

To rewrite that output, run this file with TAQUIN_PIN=1.
"""

import os
import re
import subprocess
from pathlib import Path

from harness import ROOT, TAQUIN, ProgramTest

BLOCK = re.compile(r"(?<=```console\n).*?(?=```)", re.DOTALL)
COMMAND = re.compile(r"^\$ .*\n(?:> .*\n)*", re.MULTILINE)
TIME = re.compile(r"(?:under )?[\d.]+ s\b| +\d+\.\d{6}$", re.MULTILINE)
MARK = "-- end of a command --\n"


class Guide(ProgramTest):
    maxDiff = None

    def rerun(self, block):
        """The block, with what each of its commands prints now."""
        commands = COMMAND.findall(block)
        if "build/release" in block and Path(TAQUIN) != ROOT / "build/bin/taquin":
            return block  # other builds install nothing
        script = "".join(re.sub(r"^[$>] ", "", command, flags=re.MULTILINE) + f"printf -- '{MARK}'\n"
                         for command in commands)
        result = subprocess.run(["bash", "-c", script], stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                                text=True, cwd=self.folder, env=self.environment, timeout=300)
        # Progress appears only after a second, so only on a slow machine.
        output = re.sub(r"^.*: [\d.]+[kMGT]? [a-z]+(, .*/s.*)?\n", "", result.stdout, flags=re.MULTILINE)
        return "".join(map(str.__add__, commands, output.split(MARK)))

    def test_examples(self):
        self.environment.update(PATH=f"{Path(TAQUIN).parent}:{os.environ['PATH']}", TAQUIN=TAQUIN)
        for name in ("build", "examples", "scripts"):
            (self.folder / name).symlink_to(ROOT / name)
        for name in ("README.md", "docs/guide.md", "docs/goals.md", "docs/solving.md", "docs/long-runs.md"):
            page = ROOT / name
            shown = page.read_text(encoding="utf-8")
            self.assertTrue(BLOCK.search(shown), name)
            given = BLOCK.sub(lambda block: self.rerun(block[0]), shown)
            if "TAQUIN_PIN" in os.environ:
                page.write_text(given, encoding="utf-8")
            else:
                self.assertEqual(TIME.sub("TIME", given), TIME.sub("TIME", shown), name)

    def test_the_heuristic_that_is_shown_is_the_example(self):
        guide = (ROOT / "docs/guide.md").read_text(encoding="utf-8")
        (code,) = re.findall(r"```cpp\n(.*?)```", guide, re.DOTALL)
        self.assertIn(code, (ROOT / "examples/own_heuristic.cpp").read_text(encoding="utf-8"))
