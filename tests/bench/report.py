"""The table of figures, in Markdown."""

import os
import platform
import re
from dataclasses import dataclass
from pathlib import Path
from typing import Optional

from campaigns import program
from timing import Figure, Job

MEGABYTE = 1_000_000


@dataclass(frozen=True)
class Target:
    ratio: float
    megabytes: Optional[int] = None


@dataclass(frozen=True)
class Row:
    work: str
    figure: Figure
    against: str
    other: Figure
    target: Target

    def ratio(self) -> float:
        return self.figure.seconds / self.other.seconds

    def met(self) -> bool:
        most = self.target.megabytes
        return self.ratio() <= self.target.ratio and not (
            most and self.figure.peak > most * MEGABYTE)

    def cells(self) -> list[str]:
        most = self.target.megabytes
        return [self.work, duration(self.figure), f"{self.figure.peak / MEGABYTE:.1f} MB",
                self.against, duration(self.other), f"{self.ratio():#.3g}",
                f"{self.target.ratio:g}" + (f", {most} MB" if most else ""),
                "yes" if self.met() else "**no**"]


def duration(figure: Figure) -> str:
    return f"{figure.seconds * 1000:.2f} ms" if figure.seconds < 0.1 else f"{figure.seconds:.2f} s"


def machine() -> str:
    about = Path("/proc/cpuinfo")
    model = re.search(r"model name\s*: (.*)", about.read_text() if about.exists() else "")
    memory = os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 2**30
    sqlite = Job(Path.cwd(), (program("sqlite3"), "--version")).output().split()[0]
    return (f"{model[1] if model else platform.machine()}, {os.cpu_count()} cores, "
            f"{memory:.0f} GiB, {platform.system()} {platform.release().split('-')[0]}, "
            f"SQLite {sqlite}")


def table(rows: list[Row], battles: int) -> str:
    lines = [["Work", "Time", "Memory", "Against", "Its time", "Ratio", "At most", "Met"],
             ["---", "--:", "--:", "---", "--:", "--:", "---", "---"],
             *(row.cells() for row in rows)]
    return "\n".join([f"{battles:,} battles, on {machine()}.", "",
                      *(f"| {' | '.join(cells)} |" for cells in lines), "",
                      f"{sum(row.met() for row in rows)} of {len(rows)} targets are met."])
