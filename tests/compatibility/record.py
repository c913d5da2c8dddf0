#!/usr/bin/env python3
"""Records a released muster: a campaign and vaults that it wrote, and its answers to scripts.

Usage: record.py MUSTER NAME, which writes releases/NAME. A recording is made once, and then stays.
"""

import gzip
import random
import sys
import tempfile
from pathlib import Path
from shlex import quote

import scenes
from running import CAMPAIGN, RELEASES, VAULTS, lay_out, read_folder, run, save

EVENINGS = 6
# These do not end by themselves.
UNRECORDED = {"play", "screen"}
LINES_AN_EVENING = 150
CIRCUMSTANCES = ["outnumbered", "outflanked", "outclassed", "superior-numbers", "superior-magic",
                 "fortified=3", "no-retreat", "defending-homes", "loot", "betters-retreating"]
ALIGNMENTS = "LG NG CG LN N CN LE NE CE".split()


class Session:
    """Runs lines in a folder of its own, and keeps them with their answers."""

    def __init__(self, muster, release, name, from_campaign, seed=0):
        self.muster = muster
        self.scratch = tempfile.TemporaryDirectory()
        self.folder = Path(self.scratch.name)
        self.dice = random.Random(seed)
        self.script = {"name": name, "from_campaign": from_campaign, "files": scenes.FILES,
                       "steps": []}
        lay_out(self.script, release, self.folder)

    def say(self, line, form="--json"):
        line = f"{line} {form} --seed {self.dice.randrange(10**6)}"
        code, answer = run(self.muster, self.folder, line)
        self.script["steps"].append({"line": line, "code": code, "answer": answer})
        return code

    def peek(self, line):
        return run(self.muster, self.folder, f"{line} --json")[1]

    def names(self, line):
        return [quote(row["name"]) for row in self.peek(line)]

    def read_everything(self):
        for line in scenes.LISTS:
            self.say(line)
            self.say(line, "--csv")
        for line in ("status", "field", "date", "calendar", "doctor"):
            self.say(line)
        for kind in ("leader", "unit", "henchman"):
            for name in self.names(f"{kind} list --inactive"):
                self.say(f"{kind} show {name}")
        for battle in self.peek("history --all"):
            self.say(f"battle show {battle['number']}")


def in_battle(session, field):
    pick, number = session.dice.choice, session.dice.randint
    one = pick(field["forces"])
    force = quote(one["name"])
    person = quote(pick(field["people"] or [one])["name"])
    losses = number(1, max(one["standing"] // 3, 1))
    dice = pick(["", "", " --hold", f" -r {number(1, 20)}"])
    if number(1, 28) == 1:
        return pick(["end --won attacker", f"end --won {force} --notes 'hard fought'",
                     "end --draw --minor", "end --abandon"])
    return pick([
        *[f"hit {force} {losses}{dice}"] * 6, f"hit {force} {losses} --wounded{dice}",
        f"heal {force} 1", f"heal {person}", f"reinforce {force} {number(1, 9)}{dice}",
        f"fall {person} --wounded{dice}", f"set {force} {pick(CIRCUMSTANCES)}{dice}",
        f"set {force} --clear {pick(CIRCUMSTANCES)}", f"set {force} --bonus {number(-3, 3)}",
        f"set {force} --score {number(-12, 32)}",
        f"set {force} --state {pick(['fleeing', 'fighting'])}",
        f"set {force} --rules {pick(['d20', 'classic'])}", f"set {force} --leader {person}",
        f"set {force} --training elite --class {pick(['low', 'high'])}",
        f"chief {force} 'Chief {number(1, 999)}' --cha {number(3, 18)}"
        + pick(["", " --rally-skill 15"]),
        *[f"rally {force}{dice}"] * 3, f"rally {force} --by {person} --bonus 2{dice}",
        f"rally {force} --skill passed", f"rally {force} --distance {number(5, 20)}",
        "check", "check", f"check {force}{dice}", f"check {force} --bonus -4 --note grim",
        f"check {force} --for {pick(['intimidate', 'advance', 'abuse', 'dragon', 'leader'])}",
        f"hit {force} {losses} --{pick(['captured', 'fled'])}{dice}", f"withdraw {force}",
        "next", "next", "field", "status", f"morale {force}", *[f"odds {force}"] * 3,
        f"odds {force} --bonus 3", f"battle show {field['number']}",
        f"join '{number(2, 30)} {pick(['wolves', 'knights:high', 'kobolds:7'])}' --side attacker",
    ])


def at_peace(session):
    pick, number = session.dice.choice, session.dice.randint
    leaders, units = session.names("leader list"), session.names("unit list")
    leader, rival = session.dice.sample(leaders, 2)
    unit, henchman = pick(units), pick(session.names("henchman list"))
    battle = pick(session.peek("history --all"))["number"]
    situation = (f"--with {pick(CIRCUMSTANCES)} --stance {pick(['attack', 'defence'])} "
                 f"--casualties {number(0, 15)} --condition {pick(['shaken', 'firm'])}")
    setting = pick(["lucky.wins 2", "draws ignore", "dice table", "d20.charge 5",
                    "d20.virtues both", "d20.cg-cap total", "classic.service 2", "d20.rally 0"])
    fresh = number(100, 999)
    return pick([
        *[f"fight 'Fray {fresh}' --attacker '{number(4, 60)} {pick(['orcs', 'trolls:fanatic'])}' "
          f"--defender {unit} --defender {henchman}{pick(['', ' --roll-opening'])}"] * 3,
        f"leader add 'Leader {fresh}' --cha {number(3, 18)} --int {number(3, 18)} "
        f"--alignment {pick(ALIGNMENTS)}",
        f"leader edit {leader} --wis {number(3, 18)} --trait {pick(['brave', 'stupid'])}",
        f"unit add 'Unit {fresh}' --size {number(5, 90)} --leader {leader} --wage 2 "
        f"--rules {pick(['d20', 'classic'])} --alignment {pick(ALIGNMENTS)}",
        f"unit edit {unit} --size +{number(1, 9)} --pay {pick(['half', 'double', 'booty'])}",
        f"unit edit {unit} --leader {leader} --doctors {number(0, 2)}",
        f"henchman add 'Hand {fresh}' --liege {leader} --level {number(1, 5)} --wage 6",
        f"henchman edit {henchman} --wage {number(1, 20)}", f"henchman level {henchman}",
        f"henchman adjust {henchman} --by {pick([-2, 1, 3])} --note 'a reason'",
        f"henchman transfer {henchman} --liege {leader}", f"henchman keep {henchman}",
        f"strike e{number(20, 90)}", f"henchman show {henchman} --on 1373",
        f"check {henchman} --for {pick(['abuse', 'neglect'])} -r {number(8, 20)}",
        f"check {unit} {situation}", f"morale {unit} {situation}", f"odds {unit} {situation}",
        f"morale {henchman}", f"odds {henchman}", f"leader show {leader}", f"unit show {unit}",
        f"date advance {number(1, 40)}", "payroll", f"pay {henchman}", f"pay {unit} --amount 1",
        f"pay --liege {leader}", "status", f"rules set {setting}",
        f"rules reset {setting.split()[0]}",
        f"battle record 'Raid {fresh}' --won {leader} --lost {rival} --attacker {rival}",
        f"battle record 'Hunt {fresh}' --won {unit} --foe wolves --date 1371-0{number(1, 9)}-09",
        f"battle edit {battle} --place Moor --notes amended", f"battle remove {battle}",
        f"history {leader} --against {rival}", f"history --search {pick(['ford', 'raid'])}",
        f"standings --sort {pick(['rate', 'streak'])}", f"checks {unit} --failed",
        f"unit recruit {unit} {number(1, 9)}", f"unit discharge {unit} {number(1, 4)}",
        f"unit split {unit} {number(1, 6)} 'Band {fresh}'", f"unit heal {unit}",
        f"move {unit} {leader} --to {pick(['Moor', 'Hollin'])}", f"journal {unit}", f"show {unit}",
        f"checks --decided-by {pick(['lucky', 'casualties', 'base'])}",
    ])


def play_an_evening(session):
    for _ in range(LINES_AN_EVENING):
        field = session.peek("field")
        line = in_battle(session, field) if field else at_peace(session)
        log = session.peek("log --limit 1")
        session.say(line)
        # An upgrade ends the undo history, so only the script's own steps are taken back.
        if session.peek("log --limit 1") != log and session.dice.randrange(15) == 0:
            session.say("undo")
            session.say(session.dice.choice(["redo", "field"]))


def record(muster, release):
    writer = Session(muster, release, "", False)
    for line in scenes.CAMPAIGN_LINES:
        assert writer.say(line) == 0, line
    campaign = (writer.folder / CAMPAIGN).read_bytes()
    (release / "campaign.db.gz").write_bytes(gzip.compress(campaign, mtime=0))
    for folder, flag in VAULTS.items():
        assert writer.say(f"export vault {folder} {flag}") == 0
    save(release, "vaults", {folder: read_folder(writer.folder / folder) for folder in VAULTS})

    sessions = [Session(muster, release, "the campaign as it was left", True),
                Session(muster, release, "imports", True)]
    for line in ["end --won defender", "henchman leave Cob", *scenes.IMPORTS]:
        sessions[1].say(line)
    for name, lines in scenes.FROM_NOTHING.items():
        sessions.append(Session(muster, release, name, False))
        for line in lines:
            sessions[-1].say(line)
    for evening in range(1, EVENINGS + 1):
        sessions.append(Session(muster, release, f"evening {evening}", True, evening))
        play_an_evening(sessions[-1])
    for session in sessions:
        session.read_everything()

    done = [step["line"] for s in sessions for step in s.script["steps"] if step["code"] == 0]
    missing = [command["name"] for command in writer.peek("help")
               if command["name"] not in UNRECORDED
               and not any(line.startswith(f"{command['name']} ") for line in done)]
    assert not missing, f"no script carries out {missing}"
    save(release, "answers", [session.script for session in sessions])


if __name__ == "__main__":
    folder = RELEASES / sys.argv[2]
    folder.mkdir(parents=True)
    record(str(Path(sys.argv[1]).resolve()), folder)
