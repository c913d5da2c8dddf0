"""Campaigns in which each record hangs on the one before: lieges, and splits and merges."""

import shlex
from dataclasses import replace
from pathlib import Path

from campaigns import program
from timing import Job


class Chain:
    def __init__(self, root: Path, muster: str, name: str, length: int) -> None:
        self.folder = root / f"{name}-{length}"
        self.program = program(muster)
        self.length = length
        self.folder.mkdir()
        self.muster("init --date 1372-01-01").output()

    def muster(self, line: str) -> Job:
        return Job(self.folder, (self.program, "-f", "campaign.db", *shlex.split(line)))

    def doctor_of_lieges(self) -> Job:
        """Each henchman serves the one before him, and takes his faction from the first."""
        (self.folder / "chain.csv").write_text("name,liege,base\n" + "".join(
            f"Hand{number + 1:05},Hand{number:05},10\n" for number in range(self.length)))
        self.muster("leader add Hand00000 --faction Crown").output()
        self.muster("import henchmen chain.csv").output()
        return self.muster("doctor")

    def splits_and_merges(self) -> Job:
        """All of the rounds, typed at the prompt."""
        self.muster("unit add Pikes --size 100 --wage 1 --faction Crown").output()
        self.muster("backup start.db").output()
        script = self.folder / "rounds.txt"
        script.write_text("".join(
            f"unit split Pikes 10 Band{number:05}\nunit merge Band{number:05} Pikes\n"
            for number in range(self.length)))
        return replace(self.muster("play"), stdin=script).after(
            Job(self.folder, ("cp", "start.db", "campaign.db")))
