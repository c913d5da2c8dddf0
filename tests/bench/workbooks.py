"""A history as the workbook that a spreadsheet program would save."""

import csv
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def save_as_xlsx(source: Path, path: Path) -> None:
    """Every cell is a shared string, with its address."""
    strings: dict[str, int] = {}
    with source.open(newline="") as file:
        rows = "".join(
            f'<row r="{number}">' + "".join(
                f'<c r="{column}{number}" t="s"><v>{strings.setdefault(text, len(strings))}</v></c>'
                for column, text in zip("ABCDE", row)) + "</row>"
            for number, row in enumerate(csv.reader(file), 1))
    members = {
        "workbook.xml": f'<workbook xmlns:r="{RELATIONS}"><sheets>'
                        '<sheet name="Battles" r:id="r1"/></sheets></workbook>',
        "_rels/workbook.xml.rels": f'<Relationships><Relationship Id="r1" Target="one.xml" '
                                   f'Type="{RELATIONS}/worksheet"/></Relationships>',
        "sharedStrings.xml": "<sst>" + "".join(f"<si><t>{escape(text)}</t></si>"
                                               for text in strings) + "</sst>",
        "one.xml": f"<worksheet><sheetData>{rows}</sheetData></worksheet>"}
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
        for name, text in members.items():
            book.writestr(f"xl/{name}", text)
