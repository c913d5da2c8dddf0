"""One history in each format that muster imports."""

import csv
import json
import zipfile
from collections.abc import Callable
from pathlib import Path
from xml.sax.saxutils import escape

from campaigns import LEADERS, Campaign
from timing import Job
from workbooks import save_as_xlsx

OPEN_DOCUMENT = "urn:oasis:names:tc:opendocument:xmlns"


def records(source: Path) -> list[dict[str, str]]:
    with source.open(newline="") as file:
        return list(csv.DictReader(file))


def table(source: Path) -> list[list[str]]:
    with source.open(newline="") as file:
        return list(csv.reader(file))


def save_as_ods(source: Path, path: Path) -> None:
    rows = "".join("<table:table-row>" + "".join(
        f"<table:table-cell><text:p>{escape(text)}</text:p></table:table-cell>" for text in row)
        + "</table:table-row>" for row in table(source))
    spaces = " ".join(f'xmlns:{name}="{OPEN_DOCUMENT}:{name}:1.0"'
                      for name in ("office", "table", "text"))
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet",
                      zipfile.ZIP_STORED)
        book.writestr("content.xml", f"<office:document-content {spaces}><office:body>"
                      f'<office:spreadsheet><table:table table:name="Battles">{rows}</table:table>'
                      "</office:spreadsheet></office:body></office:document-content>")


def save_as_markdown(source: Path, path: Path) -> None:
    header, *rows = table(source)
    path.write_text("".join(f"| {' | '.join(row)} |\n"
                            for row in (header, ["---"] * len(header), *rows)))


def save_as_json(source: Path, path: Path) -> None:
    path.write_text(json.dumps(records(source)))


def save_as_json_lines(source: Path, path: Path) -> None:
    path.write_text("".join(f"{json.dumps(record)}\n" for record in records(source)))


def save_as_notes(source: Path, path: Path) -> None:
    path.mkdir()
    for number, record in enumerate(records(source)):
        matter = "".join(f"{key}: {text}\n" for key, text in record.items())
        (path / f"{number:07}.md").write_text(f"---\n{matter}---\n")


# Each format's file, the rows of its larger history, and what writes it from the CSV.
FORMATS: dict[str, tuple[str, int, Callable[[Path, Path], object]]] = {
    "CSV": ("battles.csv", 200_000, lambda source, path: None),
    ".xlsx": ("battles.xlsx", 200_000, save_as_xlsx),
    ".ods": ("battles.ods", 200_000, save_as_ods),
    "Markdown": ("battles.md", 200_000, save_as_markdown),
    "JSON": ("battles.json", 200_000, save_as_json),
    "JSON lines": ("battles.jsonl", 200_000, save_as_json_lines),
    "notes": ("notes", 20_000, save_as_notes)}


def import_of(root: Path, muster: str, name: str, rows: int) -> Job:
    """Each battle has two rows."""
    file, _, save = FORMATS[name]
    campaign = Campaign(root, muster, rows // 2, LEADERS, file)
    save(campaign.csv(), campaign.folder / file)
    return campaign.muster_import(file)
