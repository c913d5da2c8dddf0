#!/usr/bin/env python3
"""Release 1.1's campaign opens with its secrets, and the vaults that it wrote are taken over."""

import sys
import tempfile
import unittest
from pathlib import Path

from running import RELEASES, VAULTS, lay_out, load, read_folder, run

MUSTER = str(Path(sys.argv.pop(1)).resolve())
RELEASE = RELEASES / "1.1.0"


class Vaults(unittest.TestCase):
    def setUp(self):
        scratch = tempfile.TemporaryDirectory()
        self.addCleanup(scratch.cleanup)
        self.folder = Path(scratch.name)
        lay_out({"from_campaign": True, "files": {}}, RELEASE, self.folder)
        for vault, notes in load(RELEASE, "vaults").items():
            for name, text in notes.items():
                path = self.folder / vault / name
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text, encoding="utf-8")

    def say(self, line, code=0):
        found, answer = run(MUSTER, self.folder, f"{line} --json")
        self.assertEqual(found, code, line)
        return answer

    def notes(self, vault):
        return read_folder(self.folder / vault)

    def write_in(self, name, words):
        with (self.folder / name).open("a", encoding="utf-8") as note:
            note.write(words)

    def test_each_note_keeps_its_file_and_what_the_gm_wrote_in_it(self):
        for vault, flag in VAULTS.items():
            self.write_in(f"{vault}/People/Wat.md", "He limps.\n")
            self.write_in(f"{vault}/Battles/Red Ford.md", "It rained.\n")
            before = self.notes(vault)
            self.assertEqual(self.say(f"export vault {vault} {flag}")["removed"], 0)
            after = self.notes(vault)
            self.assertLessEqual(before.keys(), after.keys())
            for name, words in ("People/Wat.md", "He limps."), ("Battles/Red Ford.md", "It rained"):
                self.assertIn(words, after[name])
                self.assertIn("muster:seal", after[name])
                self.assertIn(f"# {Path(name).stem}\n", after[name])
            if vault == "gm":
                self.assertEqual(before.keys(), after.keys())

    def test_nothing_is_deleted_even_where_the_subject_has_gone(self):
        self.say("battle remove 'Old Feud'")
        before = self.notes("gm")
        self.assertIn("Battles/Old Feud.md", before)
        self.assertEqual(self.say("export vault gm")["removed"], 0)
        self.assertLessEqual(before.keys(), self.notes("gm").keys())

    def test_the_other_edition_and_another_campaign_are_refused(self):
        self.say("init -f other.db")
        self.say("leader add Wat -f other.db")
        for with_index in True, False:
            before = [self.notes(vault) for vault in VAULTS]
            for line in ("gm --players", "players", "gm -f other.db",
                         "players --players -f other.db"):
                self.say(f"export vault {line}", code=1)
            self.assertEqual([self.notes(vault) for vault in VAULTS], before)
            for vault in VAULTS if with_index else ():
                (self.folder / vault / "Index.md").unlink()

    def test_its_secrets_stay_secret_and_its_public_notes_public(self):
        for vault, flag in VAULTS.items():
            self.say(f"export vault {vault} {flag}")
        gm, players = ("".join(self.notes(vault).values()) for vault in VAULTS)
        for secret in "Coup", "Night Raid", "Nim is a spy":
            self.assertIn(secret, gm)
            self.assertNotIn(secret, players)
        self.assertIn("The bridge is down", players)


if __name__ == "__main__":
    unittest.main(verbosity=2)
