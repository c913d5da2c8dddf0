#!/usr/bin/env python3
"""A workbook must give the same campaign as its CSV, and a damaged one must change nothing."""

import shutil
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path

MUSTER = Path(sys.argv.pop(1)).resolve()
BATTLES = """battle,date,place,name,result,notes
Red Ford,2021-03-14,,Éowyn & <Co>,win,"two
lines"
Red Ford,2021-03-14,,Grishnak,loss,
1066,2021-04-02,Crow  Hill,Grishnak,draw,12.5
"""
OFFICE = "urn:oasis:names:tc:opendocument:xmlns"
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def xlsx(path, sheets, properties="", strings=""):
    """`sheets` has the XML of each one's rows, by name. Style 1 is a date."""
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
        numbered = list(enumerate(sheets, 1))
        book.writestr("xl/workbook.xml", f'<workbook xmlns:r="{RELATIONS}">{properties}<sheets>'
                      + "".join(f'<sheet name="{name}" sheetId="{n}" r:id="r{n}"/>'
                                for n, name in numbered) + "</sheets></workbook>")
        book.writestr("xl/_rels/workbook.xml.rels", "<Relationships>" + "".join(
            f'<Relationship Id="r{n}" Type="{RELATIONS}/worksheet" Target="worksheets/s{n}.xml"/>'
            for n, _ in numbered) + "</Relationships>")
        book.writestr("xl/styles.xml", '<styleSheet><cellXfs><xf numFmtId="0"/>'
                      '<xf numFmtId="14"/></cellXfs></styleSheet>')
        book.writestr("xl/sharedStrings.xml", f"<sst>{strings}</sst>")
        for n, name in numbered:
            book.writestr(f"xl/worksheets/s{n}.xml",
                          f"<worksheet><sheetData>{sheets[name]}</sheetData></worksheet>")


def inline(*texts):
    return "".join(f'<c t="inlineStr"><is><t>{text}</t></is></c>' for text in texts)


def ods(path, rows):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("content.xml", "<office:document-content "
                      + " ".join(f'xmlns:{n}="{OFFICE}:{n}:1.0"'
                                 for n in ("office", "table", "text"))
                      + '><office:body><office:spreadsheet><table:table table:name="One">'
                      + f"{rows}</table:table></office:spreadsheet></office:body>"
                      + "</office:document-content>")


def cell(text, times=1):
    inner = f"<text:p>{text}</text:p>" if text else ""
    return f'<table:table-cell table:number-columns-repeated="{times}">{inner}</table:table-cell>'


def row(*cells, times=1):
    return (f'<table:table-row table:number-rows-repeated="{times}">'
            f'{"".join(cells)}</table:table-row>')


class Workbooks(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.book = self.folder / "book.xlsx"

    def muster(self, *words):
        return subprocess.run([MUSTER, "-f", self.folder / "campaign.db", *words],
                              capture_output=True, encoding="utf-8", check=False)

    def imported(self, what, path, *flags):
        (self.folder / "campaign.db").unlink(missing_ok=True)
        self.muster("init")
        done = self.muster("import", what, path, *flags)
        self.assertEqual(done.returncode, 0, done.stderr)
        return self.muster("export", what).stdout

    def assert_same(self, what, path, csv, *flags):
        plain = self.folder / "plain.csv"
        plain.write_text(csv, encoding="utf-8")
        self.assertEqual(self.imported(what, path, *flags), self.imported(what, plain))

    def assert_refused(self, path, words, *flags):
        self.muster("init")
        before = (self.folder / "campaign.db").read_bytes()
        done = self.muster("import", "leaders", path, *flags)
        self.assertEqual(done.returncode, 1, done.stdout)
        self.assertIn(words, " ".join(done.stderr.split()))
        self.assertEqual((self.folder / "campaign.db").read_bytes(), before)

    @unittest.skipUnless(shutil.which("soffice"), "LibreOffice is not on PATH")
    def test_what_libreoffice_writes(self):
        source = self.folder / "saved.csv"
        source.write_text(BATTLES.replace("12.5", "=25/2"), encoding="utf-8")
        for ending in ("xlsx", "ods"):
            subprocess.run(["soffice", f"-env:UserInstallation={self.folder.as_uri()}/profile",
                            "--headless", "--infilter=CSV:44,34,76,1", "--convert-to", ending,
                            "--outdir", self.folder, source], check=True, capture_output=True)
            self.assert_same("battles", source.with_suffix(f".{ending}"), BATTLES)

    def test_dates_in_both_systems(self):
        """14 March 2021 is 44,269 days from Excel's start in 1900, and 1,462 fewer from 1904."""
        for properties, day in ("", 44269), ('<workbookPr date1904="1"/>', 42807):
            rows = (f'<row>{inline("battle", "name", "result", "date")}</row>'
                    f'<row>{inline("Ford", "Ida", "win")}<c s="1"><v>{day}.75</v></c></row>')
            xlsx(self.book, {"One": rows}, properties)
            self.assert_same("battles", self.book, "battle,name,result,date\nFord,Ida,W,2021-03-14")

    def test_rich_strings_formulas_and_sparse_cells(self):
        rows = (f'<row r="3">{inline("name", "str", "cha", "leadership")}</row>'
                '<row r="9"><c r="A9" t="s"><v>0</v></c><c r="C9"><f>6*2</f><v>12</v></c>'
                '<c r="D9" t="b"><v>1</v></c></row>'
                '<row r="10"><c r="A10" t="str"><f>"J"&amp;"on"</f><v>Jon</v></c></row>')
        xlsx(self.book, {"One": rows},
             strings="<si><r><t>Ida </t></r><r><t>Fell</t></r><rPh><t>eye-da</t></rPh></si>")
        self.assert_same("leaders", self.book, "name,cha,leadership\nIda Fell,12,yes\nJon,,\n")

    def test_repeated_cells(self):
        path = self.folder / "book.ods"
        ods(path, row(*map(cell, ("name", "str", "dex", "con", "cha")), cell("", 16379))
            + row(cell("", 16384), times=7) + row(cell("Ida"), cell("9", 2), cell(""), cell("12"))
            + row(cell("", 16384), times=1048000))
        self.assert_same("leaders", path, "name,str,dex,cha\nIda,9,9,12\n")

    def test_the_choice_of_a_sheet(self):
        sheets = {name: f'<row>{inline("name")}</row><row>{inline(name + " man")}</row>'
                  for name in ("Loot", "Leaders")}
        xlsx(self.book, sheets)
        self.assert_same("leaders", self.book, "name\nLeaders man\n")
        self.assert_same("leaders", self.book, "name\nLoot man\n", "--sheet", "1")
        self.assert_same("leaders", self.book, "name\nLoot man\n", "--sheet", "loot")
        self.assert_refused(self.book, "Loot", "--sheet", "Maps")
        xlsx(self.book, {"Loot": sheets["Loot"], "Maps": sheets["Loot"]})
        self.assert_refused(self.book, "choose one with --sheet")

    def test_damage(self):
        xlsx(self.book, {"One": f'<row>{inline("name")}</row><row><c t="s"><v>7</v></c></row>'})
        self.assert_refused(self.book, "damaged")
        xlsx(self.book, {"One": f'<row>{inline("name")}</row><row>{inline("Ida")}'})
        self.assert_refused(self.book, "damaged")
        self.book.write_bytes(self.book.read_bytes()[:-40])
        self.assert_refused(self.book, "damaged")

    def test_sizes_past_the_limits(self):
        path = self.folder / "book.ods"
        ods(path, row(cell("name")) + row(cell("Ida"), times=2000000000))
        self.assert_refused(path, "over 1,048,576 rows")
        ods(path, row(cell("name", 2000000000)))
        self.assert_refused(path, "over 1,000 columns")
        with zipfile.ZipFile(path, "a") as book:
            book.writestr("filler", "")
            book.getinfo("filler").file_size = 2**30 + 1
        self.assert_refused(path, "unpacks to over 1 GiB")


if __name__ == "__main__":
    unittest.main()
