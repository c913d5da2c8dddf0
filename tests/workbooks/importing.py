"""What the tests of each format share. The first argument is the program."""

import csv
import io
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

MUSTER = Path(sys.argv.pop(1)).resolve()
CASES = Path(__file__).resolve().parent / "cases"


class Importing(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.campaign = self.folder / "campaign.db"
        self.start = []
        self.said = ""

    def muster(self, *words):
        """Slow work is stopped long before an input that takes quadratic time would end."""
        return subprocess.run([MUSTER, "-f", self.campaign, *words], capture_output=True,
                              encoding="utf-8", check=False, timeout=30)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    def attempt(self, what, path, *flags):
        self.campaign.unlink(missing_ok=True)
        self.assertEqual(self.muster("init", *self.start).returncode, 0)
        before = self.campaign.read_bytes()
        done = self.muster("import", what, path, *flags)
        self.said = " ".join((done.stdout + done.stderr).split())
        if done.returncode:
            self.assertEqual(self.campaign.read_bytes(), before)
        return done.returncode

    def imported(self, what, path, *flags):
        self.assertEqual(self.attempt(what, path, *flags), 0, self.said)
        if what == "bestiary":
            return self.muster("bestiary", "--csv").stdout
        return self.muster("export", what).stdout

    def assert_rows(self, what, path, columns, rows, *flags):
        """`rows` has each row's cells in those `columns`, with bars between."""
        table = csv.DictReader(io.StringIO(self.imported(what, path, *flags)))
        self.assertEqual(["|".join(row[key] for key in columns.split()) for row in table], rows)

    def assert_same(self, what, path, text, *flags):
        expected = self.imported(what, self.write("plain.csv", text))
        self.assertEqual(self.imported(what, path, *flags), expected)

    def assert_said(self, *phrases):
        for phrase in phrases:
            self.assertIn(phrase, self.said)

    def assert_refused(self, path, words, *flags, what="leaders"):
        self.assertEqual(self.attempt(what, path, *flags), 1, self.said)
        self.assert_said(words)
