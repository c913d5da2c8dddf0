"""Times muster against the sqlite3 shell, and against itself on smaller campaigns.

docs/performance.md describes the method.
"""

import argparse
import json
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

import answers
from campaigns import LEADER, LEADERS, Campaign, program
from crowds import Crowd
from ledgers import lengthen
from report import MEGABYTE, Row, Target, table
from timing import Failure, Figure, Job, Stopwatch
from workbooks import save_as_xlsx

SMALL = 1000
SLOW_ROUNDS = 3
CROWD = 1000
CROWD_ROUNDS = 9
FEW_LINES, MANY_LINES = 1000, 10_000
SHORT_LEDGER, LONG_LEDGER = 20, 10_000

# The command as the table names it, and as it is run.
READS = {"morale": "morale pikes", "field": "field", "history": "history",
         "history NAME": f"history '{LEADER}'", "journal": "journal"}
WRITES = {"check": "check pikes", "hit": "hit bows 1",
          "battle record": "battle record 'Raid {run}' --won pikes --lost 'Leader 0010'"}
LEDGERS = {"morale": "morale bows", "show": "show bows", "hit": "hit bows 1"}
BOOK_WRITES = {"check": "check spears", "hit": "hit slings 1"}
STREAMS = {"export battles": "export.sql", "history --all --csv": "history.sql"}
WORKBOOK_ROWS = 100_000
FRAME = 1 / 60

# In the order in which they run: the writes come last, because they add to the history.
GROUPS = ["import", "standings", "streams", "workbooks", "crowds", "ledgers", "prompt", "reads",
          "systems", "writes", "screen"]


def progress(doing: str) -> None:
    print(f"{doing}...", file=sys.stderr, flush=True)


class Bench:
    def __init__(self, root: Path, options: argparse.Namespace) -> None:
        self.root = root
        self.options = options
        self.watch = Stopwatch(root)
        self.campaigns: dict[tuple[int, int], Campaign] = {}
        progress(f"Generating {options.battles:,} battles")
        self.large = Campaign(root, options.muster, options.battles, LEADERS)
        self.campaigns[options.battles, LEADERS] = self.large

    def campaign(self, battles: int, people: int = LEADERS) -> Campaign:
        if (battles, people) not in self.campaigns:
            progress(f"Generating {battles:,} battles among {people:,} people")
            campaign = Campaign(self.root, self.options.muster, battles, people)
            campaign.muster_import().output()
            campaign.set_scene()
            self.campaigns[battles, people] = campaign
        return self.campaigns[battles, people]

    def imports(self, rounds: int) -> Iterator[Row]:
        """Leaves the large campaign and the baseline for the other groups."""
        progress("Importing")
        ours, shell = self.watch.in_turn(
            [self.large.muster_import(), self.large.shell_import()], rounds)
        self.large.set_scene()
        answers.check_fortune(self.large)
        yield Row("`import battles`", ours, "the shell's import", shell, Target(1.2, 350))

    def standings(self) -> Iterator[Row]:
        progress("Timing standings")
        answers.check_standings(self.large)
        ours, shell = self.watch.in_turn(
            [self.large.muster("standings"), self.large.shell("standings.sql")], SLOW_ROUNDS)
        yield Row("`standings`", ours, "the shell's window functions", shell, Target(1 / 8))

    def streams(self) -> Iterator[Row]:
        answers.check_export(self.large)
        for line, script in STREAMS.items():
            progress(f"Timing {line}")
            ours, shell = self.watch.in_turn(
                [self.large.muster(line), self.large.shell(script)], SLOW_ROUNDS)
            yield Row(f"`{line}`", ours, "the shell writing the same rows", shell, Target(1.5, 100))

    def workbooks(self) -> Iterator[Row]:
        progress("Timing a workbook")
        campaign = Campaign(self.root, self.options.muster, WORKBOOK_ROWS // 2, LEADERS + 3)
        save_as_xlsx(campaign.csv, campaign.folder / "battles.xlsx")
        ours, plain = self.watch.in_turn(
            [campaign.muster_import("battles.xlsx"), campaign.muster_import()], CROWD_ROUNDS)
        yield Row(f"`import battles`, a workbook of {WORKBOOK_ROWS:,} rows", ours,
                  "itself from CSV", plain, Target(3, 150))

    def crowds(self) -> Iterator[Row]:
        """Linear work takes four times as long at four times the size, and quadratic sixteen."""
        progress("Timing crowds")
        quarter, whole, vast = (Crowd(self.root, self.options.muster, size)
                                for size in (CROWD // 4, CROWD, CROWD * 4))
        for work, job, large, small, megabytes in (
                ("`fight`, 1,000 henchmen", Crowd.fight_of_henchmen, whole, quarter, 30),
                ("`fight`, 1,000 groups of one name", Crowd.fight_of_groups, whole, quarter, 30),
                ("`fall`, with 1,000 checks", Crowd.fall_of_their_liege, whole, quarter, 30),
                ("`undo 400`, of 60 KB notes", Crowd.undo, whole, quarter, None),
                ("`leader show`, 8,000 followers", Crowd.show_leader, vast, whole, None)):
            ours, less = self.watch.in_turn([job(large), job(small)], CROWD_ROUNDS)
            yield Row(work, ours, "itself at a quarter of the size", less, Target(5, megabytes))

    def ledgers(self) -> Iterator[Row]:
        """Each size of ledger is in a small campaign of its own."""
        short, long = self.campaign(SMALL, LEADERS + 1), self.campaign(SMALL, LEADERS + 2)
        lengthen(short, SHORT_LEDGER)
        lengthen(long, LONG_LEDGER)
        for name, line in LEDGERS.items():
            progress(f"Timing {name} with a long ledger")
            ours, less = self.watch.in_turn(
                [long.muster(line), short.muster(line)], self.options.rounds)
            yield Row(f"`{name}`, {LONG_LEDGER:,} entries", ours,
                      f"itself with {SHORT_LEDGER} entries", less, Target(1.25))

    def prompt(self) -> Iterator[Row]:
        """A line's time is that of a whole script, divided by its lines."""
        progress("Timing the prompt")
        shell = self.watch.in_turn([self.large.shell("fortune.sql")], self.options.rounds)[0]
        for line in "morale pikes", "pikes", "f":
            many, few = self.watch.in_turn(
                [self.large.script(line, count) for count in (MANY_LINES, FEW_LINES)], SLOW_ROUNDS)
            if many.peak > few.peak + MEGABYTE / 2:
                raise Failure(f"the prompt's memory grows from {few.peak} to {many.peak} bytes")
            yield Row(f"`{line}` at the prompt", Figure(many.seconds / MANY_LINES, many.peak),
                      "the shell reading three results", shell, Target(0.3, 12))

    def systems(self) -> Iterator[Row]:
        """In a copy of the large campaign, so that the other rows do not read its system."""
        for name, line in BOOK_WRITES.items():
            progress(f"Timing {name} under a system from a file")
            shell, ours = self.watch.in_turn(
                [self.large.shell("write.sql"), self.large.under_a_file(line)], self.options.rounds)
            yield Row(f"`{name}` under `acks`", ours, "the shell inserting a row", shell,
                      Target(1.6, 12))

    def screen(self) -> Iterator[Row]:
        progress("Timing the screen")
        typed = self.watch.in_turn([self.large.muster(WRITES["hit"])], self.options.rounds)[0]
        script = str(Path(__file__).resolve().with_name("screen.js"))
        found = json.loads(Job(self.large.folder, (
            "env", f"MUSTER_BINARY={self.large.program}", program("node"), script)).output())
        growth = f"the server's memory goes from {found['before']:,} to {found['after']:,} bytes"
        if found["after"] > found["before"] + MEGABYTE / 2:
            raise Failure(growth)
        progress(f"Over 10,000 requests, {growth}")
        yield Row("A tap on the screen, with 20 players' pages open",
                  Figure(found["seconds"], found["after"]), "three times `hit`, plus one frame",
                  Figure(3 * typed.seconds + FRAME, typed.peak), Target(1))

    def quick(self, lines: dict[str, str], script: str, doing: str, most: float) -> Iterator[Row]:
        small = self.campaign(SMALL)
        crowded = self.campaign(self.large.battles, self.options.people)
        itself = f"itself at {SMALL:,} battles"
        for name, line in lines.items():
            progress(f"Timing {name}")
            shell, ours, less, crowd = self.watch.in_turn(
                [self.large.shell(script), *(c.muster(line) for c in (self.large, small, crowded))],
                self.options.rounds)
            yield Row(f"`{name}`", ours, f"the shell {doing}", shell, Target(most, 12))
            yield Row(f"`{name}`", ours, itself, less, Target(1.25))
            yield Row(f"`{name}`, {crowded.people:,} people", crowd, itself, less, Target(1.25))

    def rows(self) -> list[Row]:
        wanted = self.options.only
        groups = {"import": self.imports(SLOW_ROUNDS if "import" in wanted else 1),
                  "standings": self.standings(),
                  "streams": self.streams(),
                  "workbooks": self.workbooks(),
                  "crowds": self.crowds(),
                  "ledgers": self.ledgers(),
                  "prompt": self.prompt(),
                  "systems": self.systems(),
                  "screen": self.screen(),
                  "reads": self.quick(READS, "fortune.sql", "reading three results", 1.5),
                  "writes": self.quick(WRITES, "write.sql", "inserting a row", 1.6)}
        measured = {name: list(groups[name]) for name in GROUPS if name in ("import", *wanted)}
        shown = ["reads", "writes", "systems", "prompt", "screen", "ledgers", "import",
                 "workbooks", "standings", "streams", "crowds"]
        return [row for name in shown if name in wanted for row in measured[name]]


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description="Times muster against the sqlite3 shell, and prints a table in Markdown.")
    parser.add_argument("muster", help="the program to time")
    parser.add_argument("--battles", type=int, default=1_000_000, metavar="N",
                        help="in the largest campaign (default %(default)s)")
    parser.add_argument("--people", type=int, default=100_000, metavar="N",
                        help="in the crowded campaign (default %(default)s)")
    parser.add_argument("--rounds", type=int, default=301, metavar="N",
                        help="runs of each read and write (default %(default)s)")
    parser.add_argument("--only", nargs="+", choices=GROUPS, default=GROUPS, metavar="GROUP",
                        help=f"the rows to measure: {', '.join(GROUPS)}")
    options = parser.parse_args()
    for name, least, most in (("battles", SMALL, 10_000_000), ("people", LEADERS, 1_000_000),
                              ("rounds", 1, 10_000)):
        if not least <= getattr(options, name) <= most:
            parser.error(f"--{name} takes a number from {least} to {most}")
    options.people = min(options.people, options.battles)
    return options


def main() -> None:
    options = parse_options()
    try:
        with tempfile.TemporaryDirectory(prefix="muster-bench-") as root:
            print(table(Bench(Path(root), options).rows(), options.battles))
    except Failure as failure:
        sys.exit(f"bench: {failure}")


if __name__ == "__main__":
    main()
