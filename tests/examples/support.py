"""Gives each test a real server. The variable TENPIN gives the path of the binary."""

import json
import os
import signal
import subprocess
import tempfile
import unittest
import urllib.request

KEY, READ_KEY = "sesame", "only-looking"


class Server:
    def __init__(self, folder):
        self.database, self.address = f"{folder}/games.db", "127.0.0.1:0"
        self.start()

    def start(self):
        flags = ["--listen", self.address, "--database", self.database, "--api-key", KEY, "--read-key", READ_KEY]
        self.process = subprocess.Popen([os.environ["TENPIN"], *flags], stdout=subprocess.PIPE, text=True)
        self.address = self.process.stdout.readline().split("//")[1].strip()

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def call(self, method, path, body=None):
        data, headers = body and json.dumps(body).encode(), {"Authorization": f"Bearer {KEY}"}
        request = urllib.request.Request(f"http://{self.address}{path}", data, headers, method=method)
        with urllib.request.urlopen(request) as reply:
            return json.loads(reply.read() or "null")


class ServerTest(unittest.TestCase):
    def setUp(self):
        # The waits in these tests have no timeouts, so an alarm fails a test that hangs.
        signal.signal(signal.SIGALRM, lambda *_: self.fail("the test is stuck"))
        signal.alarm(300)
        self.folder = self.enterContext(tempfile.TemporaryDirectory())
        self.server = Server(self.folder)
        self.addCleanup(self.server.kill)
