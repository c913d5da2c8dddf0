#!/usr/bin/env python3
"""Exports random campaigns, imports them into new ones, and requires the same exports back.

Usage: round_trip.py MUSTER [SEEDS]
"""

import csv
import io
import os
import random
import subprocess
import sys
import tempfile
from pathlib import Path

TODAY = "1372-06-01"
KINDS = ["leaders", "henchmen", "units", "battles"]
# Each looks like something else to a reader: a total, a heading, a header, a formula or a number.
NAMES = ["Total", "Sum", "Grand total", "THE NORTH", "Name", "Ida, the Red", 'Jon "Black"',
         "Ulm'ra", "Rémi", "=Kit", "@Lew", "Mab; Ned", "Osk | Pip", "東の王", "Wat 🐉", "RIP", "1E5x"]
TEXTS = NAMES + ["two\nlines", "-", "?", "unknown", "1e3", "'quoted", "+1", "tab\there", "a,b"]
CHOICES = {"alignment": ["LG", "N", "CE"], "pay": ["half", "double"], "training": ["elite"],
           "formation": ["line", "phalanx"],
           "wage": ["0", "2.5", "5 sp", "1,200", "5 sp a day", "1,200/mo", "3/10 days"],
           "faction": ["Crown", "THE GUILD"], "place": ["Fen", "Total"],
           "trait": ["brave", "established"], "share": ["1/2", "2"], "level": ["0", "3"],
           "cha": ["3", "18"], "wis": ["9"], "loyalty": ["-2", "9"], "notes": TEXTS,
           "field": [f"banner={text}" for text in TEXTS]}


class Campaign:
    def __init__(self, path: Path, rules: str) -> None:
        self.path = path
        self.run("init", "--date", TODAY, "--rules", rules)

    def run(self, *words: str, stdin: str = "") -> str:
        done = subprocess.run([sys.argv[1], "-f", str(self.path), *words], input=stdin,
                              capture_output=True, encoding="utf-8", check=False)
        if done.returncode:
            sys.exit(f"{self.path.name}: {str(words)[:300]} failed: {done.stderr[:2000]}")
        return done.stdout


def flags(dice: random.Random, names: str) -> list[str]:
    return [f"--{name}={dice.choice(CHOICES[name])}" for name in
            f"{names} alignment faction place notes field".split() if dice.random() < 0.4]


def fill(campaign: Campaign, dice: random.Random) -> None:
    names = dice.sample(NAMES, 10)
    people, units = names[:3], names[7:]
    for name in people:
        campaign.run("leader", "add", name, *flags(dice, "cha wis trait share"))
    for name in names[3:7]:
        campaign.run("henchman", "add", name, "--liege", dice.choice(people),
                     *flags(dice, "cha level loyalty wage share"))
        people.append(name)
    for name in units:
        campaign.run("unit", "add", name, "--size", str(dice.randint(50, 10**7)), "--leader",
                     dice.choice(people), *flags(dice, "level pay training formation wage"))
    for number in range(6):
        won, lost = dice.sample(people, 2)
        words = dice.choice([["--won", won, "--lost", lost], ["--drew", won, "--drew", lost],
                             ["--won", won, "--lost", "12 orcs", "--attacker", won],
                             ["--lost", units[0], "--dead", f"{units[0]}=3"]])
        words += [word for word in ("--minor", "--secret", f"--place={dice.choice(NAMES)}",
                                    f"--foe=the {dice.choice(NAMES)}s",
                                    f"--notes={dice.choice(TEXTS)}") if dice.random() < 0.3]
        campaign.run("battle", "record", dice.choice(NAMES), "--date", f"137{number % 2}-03-14",
                     *words)
    campaign.run("fate", people[0], dice.choice(["dead", "captured", "retired"]))


def fill_with_foes(campaign: Campaign, _: random.Random) -> None:
    """Both the groups of one battle and the foes of another are too many for one cell."""
    def name(number: int, length: int) -> str:
        return "".join(chr(ord("a") + int(digit)) for digit in f"{number:05}") + "x" * length

    campaign.run("leader", "add", "Ida")
    campaign.run("battle", "record", "Horde", "--won", "Ida",
                 *(f"--lost=2 {name(number, 100)}" for number in range(1100)))
    foes = "".join(f"Host,1371,Ida,{name(number, 190)},win\n" for number in range(6000))
    campaign.run("import", "battles", "-", "--map", "opponents=enemy",
                 stdin=f"battle,date,name,enemy,result\n{foes}")


def rows_of(text: str) -> list[dict[str, str]]:
    """A battle's number is the campaign's own."""
    return [{**row, "number": ""} for row in csv.DictReader(io.StringIO(text))]


def try_seed(folder: Path, seed: int) -> None:
    dice = random.Random(seed)
    rules = dice.choice(["d20", "classic", "ose", "acks", "shadowdark"])
    first, second = (Campaign(folder / f"seed-{seed}-{copy}.db", rules) for copy in "ab")
    (fill if seed else fill_with_foes)(first, dice)
    exports = {kind: first.run("export", kind) for kind in KINDS}
    for kind in KINDS + KINDS:
        second.run("import", kind, "-", stdin=exports[kind])
    for kind in KINDS:
        sent, back = rows_of(exports[kind]), rows_of(second.run("export", kind))
        lost = [(key, one[key][:80], other[key][:80]) for one, other in zip(sent, back)
                for key in one if one[key] != other[key]]
        if lost or len(sent) != len(back):
            sys.exit(f"seed {seed}: {len(sent)} rows of {kind} came back as {len(back)}: {lost}")


def main() -> None:
    csv.field_size_limit(1 << 30)
    os.environ.pop("MUSTER_FILE", None)
    with tempfile.TemporaryDirectory() as folder:
        for seed in reversed(range(int(sys.argv[2]) if sys.argv[2:] else 12)):
            try_seed(Path(folder), seed)


if __name__ == "__main__":
    main()
