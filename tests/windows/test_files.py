"""Names, paths and campaign files on Windows."""

import gzip
import os
from pathlib import Path

from campaigns import NAME, NATIVE, WINDOWS, InFolder

RELEASES = Path(__file__).parents[1] / "compatibility" / "releases"


class Names(InFolder):
    def test_a_name_outside_ascii_is_kept_and_found(self):
        self.start()
        self.assertEqual(self.leaders(), [NAME])
        self.assertEqual(self.ask("show", "ŻÓŁ")["name"], NAME)
        self.assertIn(NAME.encode(), self.muster("leader", "add", NAME.upper(), status=1))

    def test_a_wildcard_is_not_expanded(self):
        self.start()
        self.assertEqual(self.ask("leader", "add", "Ann", "--notes", "*")["notes"], "*")

    def test_lines_from_a_pipe_keep_their_letters(self):
        self.muster("init")
        self.muster("play", typed=f'leader add "{NAME}"\r\nleader add Ann\r\n'.encode())
        self.assertEqual(self.leaders(), ["Ann", NAME])


class Paths(InFolder):
    def drive(self):
        """Makes M: stand for the folder above the campaign's."""
        link = Path(os.environ["WINEPREFIX"], "dosdevices", "m:")
        link.unlink(missing_ok=True)
        link.symlink_to(self.root)
        self.addCleanup(link.unlink)
        return f"M:\\{self.folder.name}"

    def test_a_path_may_have_a_drive_letter_and_either_slash(self):
        path = self.drive() + "\\é.db"
        self.muster("init", "-f", path)
        self.assertTrue((self.folder / "é.db").exists())
        self.muster("leader", "add", NAME, "-f", path.replace("\\", "/"), folder=self.root)
        self.env["MUSTER_FILE"] = path
        self.assertEqual(self.leaders(folder=self.root), [NAME])

    def test_the_search_goes_upward_and_stops_at_the_root_of_the_drive(self):
        self.drive()
        below = self.folder / "карты"
        below.mkdir()
        self.assertIn(b"muster init", self.muster("status", status=1, folder=below))
        self.start()
        self.assertEqual(self.leaders(folder=below), [NAME])

    def test_files_are_imported_and_exported(self):
        self.muster("init")
        (self.folder / "вожди.csv").write_bytes(f"\ufeffName,CHA\r\n{NAME},14\r\n".encode())
        self.muster("import", "leaders", self.drive() + "\\вожди.csv")
        for _ in ("new", "replaced"):
            self.muster("export", "leaders", "-o", "出.csv")
            self.muster("report", "-o", "記.html")
            self.muster("export", "vault", "заметки")
        self.assertEqual((self.folder / "出.csv").read_bytes(), self.muster("export", "leaders"))
        self.assertIn(NAME, (self.folder / "記.html").read_text())
        self.assertEqual(len(list(self.folder.glob(f"заметки/*/{NAME}.md"))), 1)

    def test_the_campaign_is_not_written_over_under_another_spelling(self):
        self.start()
        self.muster("report", "-o", self.drive() + "\\CAMPAIGN.DB", status=1)
        self.assertEqual(self.leaders(), [NAME])

    def test_a_backup_is_restored_and_the_campaign_before_it_is_kept(self):
        self.start()
        backup = self.drive() + "\\копия.db"
        self.muster("backup", backup)
        self.muster("backup", backup, status=1)
        self.muster("leader", "add", "Ann")
        kept = self.ask("restore", backup)["kept"]
        self.assertEqual(self.leaders(), [NAME])
        self.assertEqual(self.leaders("-f", kept), ["Ann", NAME])
        self.assertEqual(len(list(self.folder.iterdir())), 3)

    def test_a_temporary_copy_is_removed(self):
        self.start()
        self.muster("export", "leaders")
        self.assertEqual(list(Path(os.environ["WINEPREFIX"]).glob("drive_c/**/muster*")), [])


class BothSystems(InFolder):
    def test_a_campaign_goes_back_and_forth(self):
        for first, second in ((NATIVE, WINDOWS), (WINDOWS, NATIVE)):
            self.muster("demo", build=first)
            self.muster("leader", "add", NAME, build=first)
            self.muster("battle", "record", "Ford", "--lost", NAME.lower(), build=second)
            self.assertEqual(self.ask("show", NAME, build=first)["fortune"], "unlucky")
            self.muster("undo", "2", build=first)
            self.assertNotIn(NAME, self.leaders(build=second))
            self.assertTrue(self.ask("doctor", build=second)["ok"])
            (self.folder / "campaign.db").unlink()

    def test_both_print_the_same_bytes(self):
        self.muster("demo")
        for line in ("export battles", "report -o -", "standings --json", "odds pikes --json"):
            self.assertEqual(self.muster(*line.split()), self.muster(*line.split(), build=NATIVE))

    def test_a_released_campaign_is_upgraded(self):
        released = gzip.decompress(next(RELEASES.glob("*/campaign.db.gz")).read_bytes())
        for name in ("windows.db", "native.db"):
            (self.folder / name).write_bytes(released)
        self.assertEqual(self.ask("standings", "-f", "windows.db"),
                         self.ask("standings", "-f", "native.db", build=NATIVE))
        self.assertEqual(len(list(self.folder.glob("windows-format*.db"))), 1)
