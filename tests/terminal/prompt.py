#!/usr/bin/env python3
"""Types at `muster play` through a pseudo-terminal."""

import fcntl
import json
import os
import pty
import select
import shlex
import shutil
import struct
import subprocess
import sys
import tempfile
import termios
import time
import unittest

MUSTER = os.path.abspath(sys.argv.pop(1))
UP, LEFT, HOME, TAB, BACKSPACE = "\x1b[A", "\x1b[D", "\x01", "\t", "\x7f"
CTRL_C, CTRL_D = "\3", "\4"
PATIENCE = 20


class Terminal:
    def __init__(self):
        self.pid, self.screen = pty.fork()
        if self.pid == 0:
            os.execv(MUSTER, [MUSTER, "play", "--color", "never"])
        fcntl.ioctl(self.screen, termios.TIOCSWINSZ, struct.pack("HHHH", 24, 100, 0, 0))
        self.unread = b""

    def until(self, text):
        """What the terminal shows, up to and with that text."""
        deadline = time.monotonic() + PATIENCE
        while text.encode() not in self.unread:
            if not select.select([self.screen], [], [], max(deadline - time.monotonic(), 0))[0]:
                raise AssertionError(f"no {text!r} in {self.unread!r}")
            self.unread += os.read(self.screen, 4096)
        shown, _, self.unread = self.unread.partition(text.encode())
        return shown.decode() + text

    def press(self, keys):
        # Keys are the editor's only once it has taken the terminal out of its line mode.
        deadline = time.monotonic() + PATIENCE
        while termios.tcgetattr(self.screen)[3] & termios.ICANON and time.monotonic() < deadline:
            time.sleep(0.005)
        os.write(self.screen, keys.encode())

    def enter(self, keys, prompt="muster> "):
        self.press(keys + "\r")
        return self.until("\n" + prompt)

    def leave(self, keys=CTRL_D):
        self.press(keys)
        try:
            while os.read(self.screen, 4096):
                pass
        except OSError:  # Linux ends a terminal so
            pass
        os.close(self.screen)
        return os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])


def ask(line):
    return json.loads(subprocess.check_output([MUSTER, "--json", *shlex.split(line)]))


def names():
    return [leader["name"] for leader in ask("leader list")]


class Prompt(unittest.TestCase):
    def setUp(self):
        folder = tempfile.mkdtemp()
        self.addCleanup(shutil.rmtree, folder)
        os.chdir(folder)
        os.environ.pop("MUSTER_FILE", None)
        os.environ.update(HOME=folder, XDG_DATA_HOME=folder, TERM="xterm", LC_ALL="C")

    def start(self, *commands, prompt="muster> "):
        for command in commands:
            ask(command)
        terminal = Terminal()
        terminal.until("\n" + prompt)
        return terminal

    def test_it_offers_to_start_a_campaign(self):
        for answer, made in ("n\r", False), ("\r", True):
            terminal = Terminal()
            terminal.until("[Y/n] ")
            if made:
                self.assertIn("Started a campaign", terminal.enter(""))
            self.assertEqual(terminal.leave(CTRL_D if made else answer), 0)
            self.assertEqual(os.path.exists("campaign.db"), made)

    def test_a_line_can_be_edited_and_a_mistake_mended(self):
        terminal = self.start("init")
        terminal.enter("add Anx" + BACKSPACE + "n" + HOME + "leader ")
        self.assertIn("--cha", terminal.enter("leader add Bo --cha 1x2"))
        terminal.enter(UP + LEFT + BACKSPACE)
        self.assertEqual(terminal.leave("q\r"), 0)
        self.assertEqual((names(), ask("show Bo")["cha"]), (["Ann", "Bo"], 12))

    def test_history_lasts_between_runs(self):
        terminal = self.start("init --date 1372")
        terminal.enter("date advance 3")
        terminal.leave()
        terminal = self.start()
        self.assertIn("7 January", terminal.enter(UP))
        terminal.leave()

    def test_tab_completes_commands_flags_and_names(self):
        terminal = self.start("init", "leader add 'Éowyn of Rohan'", "leader add 'Red Anne'",
                              "leader add 'Red Anton'")
        terminal.enter("lead" + TAB + "ed" + TAB + "éo" + TAB + "--leaders" + TAB)
        terminal.press("leader edit re" + TAB + TAB)
        terminal.until("Red Anne, Red Anton")
        terminal.enter("t" + TAB + "--cha 9")
        terminal.leave()
        self.assertTrue(ask("show Éowyn")["leadership"])
        self.assertEqual(ask("show 'Red Anton'")["cha"], 9)

    def test_the_prompt_shows_the_battle_and_what_is_due(self):
        terminal = self.start("init --rules ose", "rules set dice table",
                              "fight Crypt --attacker '9 goblins:7' --defender '4 town guards:8'",
                              prompt="Crypt, round 1> ")
        terminal.enter("gob 1 tow" + TAB + "1; n", "Crypt, round 2, 2 due> ")
        self.assertIn("rolled 11 against 8", terminal.enter("7 11", "Crypt, round 2> "))
        terminal.leave()

    def test_ctrl_c_drops_the_line_or_stops_the_command(self):
        terminal = self.start("init")
        terminal.press("leader add Ann")
        terminal.until("Ann")
        time.sleep(0.1)
        terminal.press(CTRL_C)
        terminal.until("\nmuster> ")
        terminal.press("sql 'WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) "
                       "SELECT count(*) FROM n'\r")
        while not termios.tcgetattr(terminal.screen)[3] & termios.ICANON:
            time.sleep(0.005)
        time.sleep(0.2)
        os.write(terminal.screen, CTRL_C.encode())
        self.assertIn("interrupted", terminal.until("\nmuster> "))
        terminal.enter("leader add Bo")
        self.assertEqual((terminal.leave(), names()), (0, ["Bo"]))

    def test_another_process_can_write_or_restore_between_lines(self):
        terminal = self.start("init", "leader add Ann", "backup one.db")
        self.assertNotIn("Bo", terminal.enter("list"))
        ask("leader add Bo")
        self.assertIn("Bo", terminal.enter("list"))
        ask("backup two.db")
        ask("restore one.db")
        self.assertNotIn("Bo", terminal.enter("list"))
        shutil.copyfile("two.db", "campaign.db")
        self.assertIn("Bo", terminal.enter("list"))
        os.replace("one.db", "campaign.db")
        terminal.enter("leader add Cy")
        terminal.leave()
        self.assertEqual(names(), ["Ann", "Cy"])


unittest.main(verbosity=2)
