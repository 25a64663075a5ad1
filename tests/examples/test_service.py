"""Checks examples/tenpin.service with systemd's own checker, and runs its commands. No service is installed."""

import json
import os
import shlex
import signal
import subprocess
import tempfile
import time
import unittest
import urllib.error
import urllib.request
from pathlib import Path

from support import KEY

UNIT = Path(__file__).parents[2] / "examples/tenpin.service"


class ServiceTest(unittest.TestCase):
    def setUp(self):
        # The waits in these tests have no timeouts, so an alarm fails a test that hangs.
        signal.signal(signal.SIGALRM, lambda *_: self.fail("the test is stuck"))
        signal.alarm(300)
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        text = UNIT.read_text().replace("/usr/local/bin/tenpin", os.path.abspath(os.environ["TENPIN"]))
        self.unit = text.replace("/var/lib", str(self.folder))

    def values(self, name):
        return [line.split("=", 1)[1] for line in self.unit.splitlines() if line.startswith(f"{name}=")]

    def command(self, name):
        [line] = self.values(name)
        return shlex.split(line.replace("$$", "$"))

    def complaints(self, unit):
        path = self.folder / UNIT.name
        path.write_text(unit)
        result = subprocess.run(["systemd-analyze", "verify", path], capture_output=True, text=True, check=False)
        # A misspelt setting only gets a warning, and the status is still 0.
        return result.stdout + result.stderr + (f"status {result.returncode}" if result.returncode else "")

    def test_systemd_accepts_the_unit(self):
        self.assertEqual(self.complaints(self.unit), "")

    def test_systemd_finds_mistakes(self):
        for right, wrong, named in [
            ("ProtectHome=", "ProtectHoem=", "ProtectHoem"),
            ("Restart=always", "Restart=forever", "forever"),
            ("ExecStart=/", "ExecStart=/missing/", "not executable"),
        ]:
            with self.subTest(wrong):
                self.assertIn(named, self.complaints(self.unit.replace(right, wrong)))

    def test_it_does_not_start_without_a_key(self):
        for environment, status in [({}, 1), ({"TENPIN_API_KEY": ""}, 1), ({"TENPIN_API_KEY": KEY}, 0)]:
            result = subprocess.run(self.command("ExecStartPre"), env=environment, capture_output=True, check=False)
            self.assertEqual(result.returncode, status, environment)

    def start(self):
        defaults = dict(value.split("=", 1) for value in self.values("Environment"))
        self.assertEqual(defaults["TENPIN_LISTEN"], "0.0.0.0:8080")
        environment = defaults | {"TENPIN_API_KEY": KEY, "TENPIN_LISTEN": "127.0.0.1:0"}
        server = subprocess.Popen(self.command("ExecStart"), env=environment, cwd="/", stdout=subprocess.PIPE, text=True)
        self.enterContext(server)
        self.addCleanup(server.kill)
        self.address = server.stdout.readline().split("//")[1].strip()
        return server

    def call(self, path, body=None, key=KEY):
        data, headers = body and json.dumps(body).encode(), {"Authorization": f"Bearer {key}"}
        with urllib.request.urlopen(urllib.request.Request(f"http://{self.address}{path}", data, headers)) as reply:
            return json.load(reply)

    def test_its_command_serves_backs_up_and_stops_cleanly(self):
        state = self.folder / self.values("StateDirectory")[0]
        state.mkdir()
        server = self.start()
        game = self.call("/games", {"notation": "X 7/"})
        with self.assertRaisesRegex(urllib.error.HTTPError, "401"):
            self.call("/games", key="wrong")
        while not (backups := self.call("/backup/daily"))["last_succeeded_at"]:
            self.assertEqual((backups["enabled"], backups["error"]), (True, None))
            time.sleep(0.05)
        self.assertTrue(list(state.glob("backups/tenpin-*.jsonl")))

        server.send_signal(signal.Signals[self.values("KillSignal")[0]])
        self.assertEqual(server.wait(), 0)
        self.assertEqual([log for log in state.glob("*-wal") if log.stat().st_size], [])
        self.start()
        self.assertEqual(self.call(f"/games/{game['id']}")["score"], 30)
