"""Running whole processes, and measuring them in turn."""

import os
import random
import shlex
import statistics
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Optional


class Failure(Exception):
    """The benchmark cannot go on, or its figures would mean nothing."""


@dataclass(frozen=True)
class Job:
    """A process to run in `folder`. `{run}` in a word becomes the number of the run."""

    folder: Path
    words: tuple[str, ...]
    stdin: Path = Path(os.devnull)
    before: Optional["Job"] = None  # run first each time, and not measured

    def after(self, before: "Job") -> "Job":
        return replace(self, before=before)

    def run(self, stdout: int, launcher: Sequence[str] = (), number: int = 0) -> str:
        if self.before:
            self.before.output()
        words = [word.replace("{run}", str(number)) for word in self.words]
        with self.stdin.open("rb") as stdin:
            done = subprocess.run([*launcher, *words], cwd=self.folder, stdin=stdin, stdout=stdout,
                                  stderr=subprocess.PIPE, encoding="utf-8", check=False)
        if done.returncode:
            raise Failure(f"`{shlex.join(words)}` failed: {done.stderr.strip()}")
        return done.stdout

    def output(self) -> str:
        return self.run(subprocess.PIPE)


@dataclass(frozen=True)
class Figure:
    seconds: float  # the median
    peak: int  # the most bytes that any run had resident


class Stopwatch:
    """Builds stopwatch.c in `folder`, and measures jobs through it."""

    def __init__(self, folder: Path) -> None:
        program = str(folder / "stopwatch")
        source = str(Path(__file__).resolve().with_name("stopwatch.c"))
        Job(folder, (*shlex.split(os.environ.get("CC", "cc")), "-o", program, source)).output()
        self.report = folder / "stopwatch.txt"
        self.launcher = (program, str(self.report))

    def once(self, job: Job, number: int) -> Figure:
        job.run(subprocess.DEVNULL, self.launcher, number)
        seconds, peak = self.report.read_text().split()
        return Figure(float(seconds), int(peak))

    def in_turn(self, jobs: Sequence[Job], rounds: int) -> list[Figure]:
        """A figure for each job. A round runs each once, in an order of its own, so that neither
        a busy spell nor the job before favours any of them."""
        runs: dict[Job, list[Figure]] = {job: [] for job in jobs}
        dice = random.Random(0)
        for number in range(rounds):
            for job in dice.sample(list(runs), len(runs)):
                runs[job].append(self.once(job, number))
        return [Figure(statistics.median(run.seconds for run in runs[job]),
                       max(run.peak for run in runs[job])) for job in jobs]
