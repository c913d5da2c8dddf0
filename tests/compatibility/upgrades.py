#!/usr/bin/env python3
"""Campaigns that a release made from random scripts open with the present numbers that it gave.

upgrades.py MUSTER               checks every campaign in campaigns/
upgrades.py OLD record VERSION   writes campaigns/VERSION-*.gz with a released muster
upgrades.py MUSTER against OLD N checks N fresh campaigns that OLD makes, and keeps none
"""

import gzip
import json
import random
import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path

from running import CAMPAIGN, run

CAMPAIGNS = Path(__file__).resolve().with_name("campaigns")
CAMPAIGNS_KEPT = 5
STEPS = 70
FIRST_DAY = date(1372, 1, 1)
PRESENT = {
    "unit list --inactive": ("size", "wounded", "status", "leader", "owed", "overdue", "credit"),
    "henchman list --inactive": ("status", "liege", "level", "owed", "overdue", "credit"),
    "leader list --inactive": ("status", "fortune", "wins", "losses", "draws"),
}


class Game:
    """Plays a campaign out of order. The release refuses some lines, and lacks some commands."""

    def __init__(self, muster, folder, seed):
        self.muster, self.folder = muster, folder
        self.dice = random.Random(seed)
        self.script = []

    def say(self, line):
        line = f"{line} --seed {self.dice.randrange(10**6)}"
        accepted = run(self.muster, self.folder, f"{line} --json")[0] == 0
        if accepted:
            self.script.append(line)
        return accepted

    def peek(self, line):
        return run(self.muster, self.folder, f"{line} --json")[1]

    def past(self):
        """A day up to today, which may be before the campaign began."""
        days = (date.fromisoformat(self.peek("date")["today"]) - FIRST_DAY).days
        return FIRST_DAY + timedelta(self.dice.randint(-20, days))

    def fight(self, name, unit, man, ends):
        pick = self.dice.choice
        when = pick(["", f"--date {self.past()}"])
        if not self.say(f"fight {name} --attacker '300 orcs' --defender {unit} "
                        f"--defender {man} {when}"):
            return
        self.say(f"hit {unit} {self.dice.randint(1, 9)}")
        for line in (f"date advance {self.dice.randint(1, 45)}", f"hit {unit} 2 --wounded", "next",
                     f"fall {man} {pick(['', '--wounded', '--captured'])}", f"hit {unit} 3"):
            if pick([True, False]):
                self.say(line)
        if ends:
            result = f"end --won {pick(['attacker', 'defender'])}"
            if not self.say(f"{result} {pick(['', '--recover 6w'])}"):
                self.say(result)

    def step(self, step):
        pick, number = self.dice.choice, self.dice.randint
        units = [unit["name"] for unit in self.peek("unit list")] or ["Axes"]
        unit, other = pick(units), pick(units)
        man, leader = pick(["Hob", "Wat", "Cob"]), pick(["Aldric", "Bera"])
        anyone, when = pick([man, man, leader]), pick(["", f"--date {self.past()}"])
        if step == STEPS or number(1, 8) == 1:
            return self.fight(f"Fray{step}", unit, man, ends=step < STEPS)
        battle = number(1, len(self.peek("history --all")) + 1)
        return self.say(pick([
            *[f"date advance {number(1, 30)}"] * 4,
            f"unit add Band{step}x --size {number(20, 90)} --wage 1 --leader {leader}",
            *[f"unit split {unit} {number(5, 20)} Wing{step}x {when}"] * 2,
            *[f"unit merge {unit} {other} {when}"] * 2,
            f"unit recruit {unit} {number(1, 30)} {when}",
            f"unit discharge {unit} {number(1, 9)} {when}",
            f"unit edit {unit} --size {number(30, 150)}", f"unit edit {unit} --size +5",
            f"unit edit {unit} --wage {number(1, 4)}", f"unit edit {unit} --leader {leader}",
            f"unit edit {unit} --status {pick(['active', 'disbanded'])}",
            f"battle record Raid{step} --won {unit} --dead {unit}={number(1, 9)} {when}",
            f"battle record Duel{step} --{pick(['won', 'lost'])} {leader} {when}",
            f"battle record Hunt{step} --won {man} --{pick(['wounded', 'captured'])} {man} {when}",
            f"battle edit {battle} --date {self.past()}",
            f"battle edit {battle} --dead {unit}={number(0, 9)}", f"battle remove {battle}",
            *[f"fate {anyone} {pick(['dead', 'captured', 'active', 'retired'])} {when}"] * 2,
            *[f"fate {anyone} wounded {pick(['', '--for 3m'])} {when}"] * 2,
            f"henchman edit {man} --status {pick(['dead', 'captured', 'active', 'active'])}",
            f"henchman edit {man} --wage {number(1, 20)}", f"henchman level {man} {when}",
            f"henchman leave {man} {when}", f"henchman transfer {man} --liege {leader} {when}",
            f"pay {unit}", f"pay {unit} --amount 15", f"pay {man}", f"pay --liege {leader}",
            f"pay {unit} --forgive --amount 5", f"strike e{number(5, 40)}",
        ]))

    def play(self, leave_open):
        for line in (f"init --date {FIRST_DAY}", "leader add Aldric", "leader add Bera",
                     "unit add Axes --size 200 --wage 1 --leader Aldric",
                     "unit add Bows --size 120 --wage 2 --leader Bera",
                     "henchman add Hob --liege Aldric --base 12 --wage 10",
                     "henchman add Wat --liege Bera --base 9 --wage 20 --date 1371-11-01",
                     "henchman add Cob --liege Bera --base 14 --wage 5"):
            self.say(line)
        for step in range(STEPS):
            self.step(step)
        for _ in range(10 if leave_open else 0):
            if not self.peek("status")["battle"]:
                self.step(STEPS)


def present(muster, folder):
    """The numbers that an upgrade must keep, by whose they are."""
    status = run(muster, folder, "status --json")[1] or {}
    found = {"today": status.get("today"), "battle": status.get("battle")}
    for force in status.get("forces", []):
        found[f"{force['name']} standing"] = force["standing"]
    for line, keys in PRESENT.items():
        for row in run(muster, folder, f"{line} --json")[1] or []:
            found.update({f"{row['name']} {key}": row[key] for key in keys if key in row})
    return found


def make(old, seed):
    """A campaign's bytes, and its script with what `old` says of it, and after its open battle."""
    with tempfile.TemporaryDirectory() as folder:
        game = Game(old, folder, seed)
        game.play(leave_open=seed % 2 == 1)
        campaign = Path(folder, CAMPAIGN).read_bytes()
        answers = {"script": game.script, "present": present(old, folder)}
        answers["afterwards"] = play_on(old, folder) if answers["present"]["battle"] else None
        return campaign, answers


def play_on(muster, folder):
    """Finishes the open battle, and gives the losses that it has on record."""
    run(muster, folder, "hit orcs 1 --json")
    ended = run(muster, folder, "end --won defender --json")[1]
    return ended and {row["name"]: [row["dead"], row["wounded"], row["captured"]]
                      for row in ended["participants"] + ended.get("groups", []) if "dead" in row}


def faults_of(muster, campaign, answers):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, CAMPAIGN).write_bytes(campaign)
        found = present(muster, folder)
        for key, value in answers["present"].items():
            if found.get(key, "absent") != value:
                yield f"{key}: {value} is now {found.get(key, 'absent')}"
        if run(muster, folder, "doctor --json")[0]:
            yield "doctor finds a fault"
        if not (answers["afterwards"] or {}).items() <= (play_on(muster, folder) or {}).items():
            yield "its open battle ends with other losses"


def record(old, version):
    CAMPAIGNS.mkdir(exist_ok=True)
    for seed in range(1, CAMPAIGNS_KEPT + 1):
        campaign, answers = make(old, seed)
        for ending, data in (("db", campaign), ("json", json.dumps(answers, indent=0).encode())):
            (CAMPAIGNS / f"{version}-{seed}.{ending}.gz").write_bytes(gzip.compress(data, mtime=0))


def kept():
    for path in sorted(CAMPAIGNS.glob("*.db.gz")):
        answers = path.with_name(path.name.replace(".db.", ".json."))
        yield (path.name, gzip.decompress(path.read_bytes()),
               json.loads(gzip.decompress(answers.read_bytes())))


def main():
    muster, *words = str(Path(sys.argv[1]).resolve()), *sys.argv[2:]
    if words[:1] == ["record"]:
        return record(muster, words[1])
    campaigns = kept() if not words else (
        (f"seed {seed}", *make(str(Path(words[1]).resolve()), seed))
        for seed in range(1, int(words[2]) + 1))
    passed = failed = 0
    for name, campaign, answers in campaigns:
        faults = list(faults_of(muster, campaign, answers))
        print("FAILED" if faults else "ok    ", name, *faults, sep="\n    " if faults else " ")
        failed += bool(faults)
        passed += not faults
    print(f"{passed} passed, {failed} failed")
    sys.exit(1 if failed or not passed else 0)


if __name__ == "__main__":
    main()
