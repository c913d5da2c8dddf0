"""The screen's server on Windows, on a free port of loopback."""

import http.client
import json
import subprocess
from urllib.parse import urlsplit

from campaigns import NAME, WINDOWS, InFolder


class Screen(InFolder):
    def setUp(self):
        super().setUp()
        self.start()
        self.server = subprocess.Popen([*WINDOWS, "screen", "--json", "--no-open", "--port", "0"],
                                       cwd=self.folder, env=self.env, stdout=subprocess.PIPE)
        self.addCleanup(self.server.communicate, timeout=120)
        self.addCleanup(self.server.kill)
        links = json.loads(self.server.stdout.readline())
        self.gm, self.players = urlsplit(links["url"]), urlsplit(links["players_url"])

    def send(self, link, path, *words):
        connection = http.client.HTTPConnection("127.0.0.1", link.port, timeout=120)
        self.addCleanup(connection.close)
        connection.request("POST" if words else "GET", path,
                           json.dumps({"args": words}) if words else None,
                           {"Authorization": f"Bearer {link.fragment}"})
        answer = connection.getresponse()
        return answer.status, answer.read()

    def test_it_serves_its_page_and_runs_the_gms_commands(self):
        self.assertIn(b"<html", self.send(self.gm, "/")[1])
        name = 'Żmija "the Bold" \\'
        answer = json.loads(self.send(self.gm, "/run", "leader", "add", name)[1])
        self.assertEqual((answer["status"], answer["result"]["name"]), (0, name))
        self.assertCountEqual(self.leaders(), [NAME, name])

    def test_the_players_see_a_change_made_in_a_console_and_can_make_none(self):
        self.assertNotIn("жрецы".encode(), self.send(self.players, "/players")[1])
        self.muster("fight", "Ford", "--attacker", "9 Þurse", "--defender", "9 жрецы")
        self.assertIn("жрецы".encode(), self.send(self.players, "/players")[1])
        self.assertEqual(self.send(self.players, "/run", "undo")[0], 403)

    def test_a_second_screen_is_told_that_the_port_is_in_use(self):
        refusal = self.muster("screen", "--no-open", "--port", str(self.gm.port), status=1)
        self.assertIn(b"in use", refusal)
