"""Runs the built program as a user would."""

import csv
import io
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
TAQUIN = os.environ.get("TAQUIN", str(ROOT / "build/bin/taquin"))
SHARED = ROOT.parent / "shared"

CLUSTER = Path(TAQUIN).with_name("taquin-cluster")

needs_shared = unittest.skipUnless(SHARED.is_dir(), "../shared, with the published figures, is absent")


def read_csv(path):
    lines = Path(path).read_text(encoding="utf-8").splitlines()
    return list(csv.DictReader(line for line in lines if not line.startswith("#")))


class ProgramTest(unittest.TestCase):
    """Each test runs in a folder of its own."""

    program = [TAQUIN]

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)
        self.environment = {**os.environ, "TAQUIN_CACHE": str(self.folder / "cache")}

    def taquin(self, *arguments, code=0, stdin="", **options):
        result = subprocess.run([*self.program, *map(str, arguments)], input=stdin, capture_output=True,
                                text=True, errors="replace", cwd=self.folder, env=self.environment,
                                **options)
        codes = code if isinstance(code, tuple) else (code,)
        self.assertIn(result.returncode, codes, f"{arguments}\n{result.stdout[-2000:]}{result.stderr}")
        return result

    def start(self, *arguments, **options):
        process = subprocess.Popen([*self.program, *map(str, arguments)], stdout=subprocess.PIPE, text=True,
                                   stderr=subprocess.PIPE, cwd=self.folder, env=self.environment, **options)
        self.addCleanup(process.__exit__, None, None, None)
        self.addCleanup(process.kill)
        return process

    def rows(self, *arguments, **options):
        return list(csv.DictReader(io.StringIO(self.taquin(*arguments, "--format", "csv", **options).stdout)))

    def refuses(self, words, *arguments, code=2, **options):
        self.assertIn(words, self.taquin(*arguments, code=code, **options).stderr)

    def write(self, name, text):
        (self.folder / name).write_text(text, encoding="utf-8")
        return name
