"""What recording a release and replaying it share: the files, and how one line is run."""

import csv
import gzip
import io
import json
import os
import re
import shlex
import subprocess
from pathlib import Path

RELEASES = Path(__file__).resolve().with_name("releases")
CAMPAIGN = "campaign.db"
VAULTS = {"gm": "", "players": "--players"}
STAMP = re.compile(r"\d{8}-\d{6}(-\d+)?")


def answer_of(line, output):
    """JSON as it is, and CSV as a list of rows keyed by heading, with the headings first."""
    output = STAMP.sub("STAMP", output)
    if "--csv" not in shlex.split(line):
        return json.loads(output) if output else None
    reader = csv.DictReader(io.StringIO(output))
    rows = list(reader)
    return [dict.fromkeys(reader.fieldnames or [], "heading"), *rows]


def run(muster, folder, line):
    """Runs one command in `folder`, and returns its exit code and its answer."""
    done = subprocess.run(
        [muster, *shlex.split(line)],
        cwd=folder,
        env={**os.environ, "MUSTER_FILE": CAMPAIGN, "LC_ALL": "C"},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
    )
    return done.returncode, answer_of(line, done.stdout)


def save(release, name, value):
    text = json.dumps(value, indent=0, ensure_ascii=False)
    (release / f"{name}.json.gz").write_bytes(gzip.compress(text.encode(), mtime=0))


def load(release, name):
    return json.loads(gzip.decompress((release / f"{name}.json.gz").read_bytes()))


def read_folder(folder):
    """The text of each file under `folder`, by its path there."""
    return {str(path.relative_to(folder)): path.read_text(encoding="utf-8")
            for path in sorted(folder.rglob("*")) if path.is_file()}


def lay_out(script, release, folder):
    """Puts the files that a script starts from into `folder`."""
    if script["from_campaign"]:
        (folder / CAMPAIGN).write_bytes(gzip.decompress((release / "campaign.db.gz").read_bytes()))
    for name, text in script["files"].items():
        (folder / name).write_text(text, encoding="utf-8")
