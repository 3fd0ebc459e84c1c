"""The manual agrees with the program."""

import re

from harness import ROOT, ProgramTest


class Manual(ProgramTest):
    def test_commands_lists_every_option_and_no_other(self):
        page = (ROOT / "docs/commands.md").read_text(encoding="utf-8")
        sections = {text.split("\n")[0]: text for text in page.split("\n## ")[1:]}
        by_command = {title.split()[0]: text for title, text in sections.items() if title[0].islower()}
        commands = re.findall(r"^  ([a-z]+) {2,}", self.taquin("--help").stdout, re.MULTILINE)
        self.assertCountEqual(commands, by_command)
        for command, text in by_command.items():
            text += sections["Options of every command"]
            if "#options-that-choose-boards" in text:
                text += sections["Options that choose boards"]
            text = re.sub(r"`taquin [^`]*`", "", text)  # other commands, given as examples
            options = re.findall(r"^  (--[a-z-]+)", self.taquin(command, "--help").stdout, re.MULTILINE)
            self.assertEqual(set(re.findall(r"--[a-z][a-z-]*", text)), set(options), command)

    def test_links_lead_somewhere(self):
        for page in [*ROOT.glob("*.md"), ROOT / "data/README.md", *(ROOT / "docs").rglob("*.md")]:
            prose = re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
            for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
                target = page.parent / path if path else page
                self.assertTrue(target.exists(), f"{page.name}: {path}")
                if anchor:
                    titles = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
                    anchors = [re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles]
                    self.assertIn(anchor, anchors, page.name)
