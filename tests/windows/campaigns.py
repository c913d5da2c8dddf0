"""What the Windows tests share: a folder with a hard name, and the two builds of muster."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

WINDOWS = ["wine", os.environ["MUSTER_EXE"]]
NATIVE = [os.environ["MUSTER_NATIVE"]]
# No one code page holds these letters, and the last is outside the first plane of Unicode.
NAME = "Þórr Żółć 武田 🐉"


class InFolder(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.root = Path(scratch.name).resolve()
        self.folder = self.root / "Кампания 戦"
        self.folder.mkdir()
        unwanted = ("MUSTER_FILE", "COLUMNS", "NO_COLOR", "TERM")
        self.env = {name: value for name, value in os.environ.items() if name not in unwanted}

    def muster(self, *words, status=0, build=WINDOWS, folder=None, typed=b""):
        """The bytes that it prints: on stdout, or on stderr if it is meant to fail."""
        done = subprocess.run([*build, *words], cwd=folder or self.folder, env=self.env,
                              input=typed, capture_output=True, timeout=120)
        self.assertEqual(done.returncode, status, done.stderr.decode())
        return done.stderr if status else done.stdout

    def ask(self, *words, **options):
        return json.loads(self.muster("--json", *words, **options))

    def leaders(self, *flags, **options):
        return [leader["name"] for leader in self.ask("leader", "list", *flags, **options)]

    def start(self):
        self.muster("init")
        self.muster("leader", "add", NAME)
