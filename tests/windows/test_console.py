"""Colour, width and typing in a console, which Wine draws on a terminal."""

import os
import pty
import re
import select
import subprocess
import termios
import time

from campaigns import NATIVE, WINDOWS, InFolder

COLOUR = r"\x1b\[(?:\d+;)*[39][1-6]m"


def words_by_line(drawn):
    """Wine draws a run of spaces as a move of the cursor."""
    text = re.sub(r"\x1b\[[\d;?]*[a-zA-Z]", "", re.sub(r"\x1b\[\d*C", " ", drawn))
    return [line.split() for line in text.split("\n") if line.strip()]


class Console(InFolder):
    def open(self, *words, columns=100):
        self.terminal, theirs = pty.openpty()
        termios.tcsetwinsize(theirs, (50, columns))
        self.child = subprocess.Popen([*WINDOWS, *words], cwd=self.folder, env=self.env,
                                      stdin=theirs, stdout=theirs, stderr=theirs)
        os.close(theirs)
        self.addCleanup(os.close, self.terminal)
        self.addCleanup(self.child.wait)
        self.addCleanup(self.child.kill)

    def read(self, until=None):
        """What is drawn until that text, or until the program ends."""
        drawn = b""
        while not (until and until.encode() in drawn):
            self.assertTrue(select.select([self.terminal], [], [], 120)[0], drawn)
            try:
                drawn += os.read(self.terminal, 4096)
            except OSError:
                break
        return drawn.decode()

    def type(self, line):
        """Answers the next prompt, once Wine has taken the keyboard over from the terminal."""
        self.read(until=">")
        while termios.tcgetattr(self.terminal)[3] & termios.ICANON:
            self.assertIsNone(self.child.poll())
            time.sleep(0.05)
        os.write(self.terminal, f"{line}\r".encode())

    def drawn(self, *words, **options):
        self.open(*words, **options)
        text = self.read()
        self.assertEqual(self.child.wait(), 0, text)
        return text

    def battle(self):
        self.muster("init")
        self.muster("fight", "Ford", "--attacker", "9 Þurse", "--defender", "9 жрецы")

    def test_a_console_is_coloured_unless_that_is_refused(self):
        self.battle()
        coloured = self.drawn("hit", "Þurse", "5", "--roll", "1")
        self.assertRegex(coloured, COLOUR)
        self.assertIn("Þurse", coloured)
        self.assertRegex(self.drawn("field"), COLOUR)
        self.assertNotIn(b"\x1b", self.muster("field"))
        self.env["NO_COLOR"] = "1"
        self.assertNotRegex(self.drawn("field"), COLOUR)

    def test_text_is_laid_out_for_the_width_of_the_console(self):
        self.muster("demo")
        # Wine's console passes colour codes on, but counts them as letters when it wraps a line.
        self.env["NO_COLOR"] = "1"
        for columns in (50, 120):
            drawn = self.drawn("standings", columns=columns)
            self.env["COLUMNS"] = str(columns)
            printed = self.muster("standings", build=NATIVE).decode()
            del self.env["COLUMNS"]
            self.assertEqual(words_by_line(drawn), words_by_line(printed))

    def test_the_prompt_reads_letters_outside_the_code_page(self):
        self.battle()
        self.open("play")
        self.type("жрец 2 þur 1")
        self.type("q")
        self.read()
        self.assertEqual(self.child.wait(), 0)
        self.assertEqual([force["standing"] for force in self.ask("field")["forces"]], [8, 7])
