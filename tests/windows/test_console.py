"""Colour, width and typing in a console, which Wine draws on a terminal."""

import os
import pty
import re
import select
import subprocess
import termios

from campaigns import WINDOWS, InFolder

COLOUR = r"\x1b\[(?:\d+;)*[39][1-6]m"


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

    def drawn(self, *words, **options):
        self.open(*words, **options)
        text = self.read()
        self.assertEqual(self.child.wait(), 0, text)
        return text

    def battle(self):
        self.muster("init")
        self.muster("fight", "Ford", "--attacker", "9 Þurse", "--defender", "9 жрецы")
