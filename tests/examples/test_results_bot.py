"""Runs the example bot against a real server, with only the read key."""

import os
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, suppress
from pathlib import Path

from support import READ_KEY, ServerTest

BOT = Path(__file__).parents[2] / "examples/results_bot.py"


class Bot:
    def __init__(self, server, folder, key):
        self.server, self.key = server, key
        self.state, self.output, self.log = (Path(folder, name) for name in ["bot.state", "bot.out", "bot.log"])
        self.lines_read = 0
        self.start()

    def start(self):
        command = [sys.executable, BOT, f"http://{self.server.address}", self.state]
        # Names must come out whole even where the locale cannot write them.
        environment = {"TENPIN_READ_KEY": self.key, "PYTHONIOENCODING": "ascii"}
        with self.output.open("a") as output, self.log.open("a") as log:
            self.process = subprocess.Popen(command, env=environment, stdout=output, stderr=log)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def query(self, statement, *values):
        with closing(sqlite3.connect(self.state, isolation_level=None)) as state:
            return state.execute(statement, values).fetchone()

    def cursor(self):
        # The table is missing until the bot has started.
        with suppress(sqlite3.OperationalError):
            return (self.query("SELECT cursor FROM feed") or [None])[0]

    def wait_until(self, is_done):
        while not is_done():
            assert self.process.poll() is None, self.log.read_text()
            time.sleep(0.01)

    def news(self):
        """Waits until the bot has reached the end of the feed, and returns its lines since the last call."""
        end = self.server.call("GET", "/games/changes")["next_cursor"]
        self.wait_until(lambda: self.cursor() == end)
        lines = self.output.read_text("utf-8").splitlines()[self.lines_read :]
        self.lines_read += len(lines)
        return lines


class BotTest(ServerTest):
    def start_bot(self, key=READ_KEY):
        bot = Bot(self.server, self.folder, key)
        self.addCleanup(bot.kill)
        return bot

    def following_bot(self):
        bot = self.start_bot()
        self.assertEqual(bot.news(), [])
        return bot

    def add_game(self, bowler, **fields):
        return "/games/" + self.server.call("POST", "/games", {"bowler": bowler, **fields})["id"]

    def test_a_game_is_announced_when_it_ends_and_when_it_is_corrected_or_deleted(self):
        bot = self.following_bot()
        game = self.add_game("Ana", rolls=[10] * 11)
        self.assertEqual(bot.news(), [])
        self.server.call("POST", f"{game}/rolls", {"pins": 10})
        self.assertEqual(bot.news(), ["Result: Ana bowled 300."])
        self.server.call("POST", f"{game}/undo")
        self.assertEqual(bot.news(), [])
        self.server.call("POST", f"{game}/rolls", {"pins": 9})
        self.assertEqual(bot.news(), ["Correction: Ana bowled 299, in place of Ana's 300."])
        self.server.call("PATCH", game, {"bowler": "Bo"})
        self.assertEqual(bot.news(), ["Correction: Bo bowled 299, in place of Ana's 299."])
        self.server.call("DELETE", game)
        self.assertEqual(bot.news(), ["Withdrawn: Bo's 299 was deleted."])

    def test_a_game_that_gives_way_to_a_blind_is_withdrawn(self):
        bot = self.following_bot()
        match = self.server.call("POST", "/matches", {"bowlers": [{"name": "Ana"}]})
        self.server.call("PUT", f"/games/{match['bowlers'][0]['games'][0]['id']}/rolls", {"score": 150})
        self.assertEqual(bot.news(), ["Result: Ana bowled 150."])
        self.server.call("PATCH", f"/matches/{match['id']}/bowlers/1", {"absent_games": [1]})
        self.assertEqual(bot.news(), ["Withdrawn: Ana's 150 no longer counts."])

    def test_repeated_changes_and_old_games_are_not_news(self):
        earlier = self.add_game("Bo", score=120)
        bot = self.following_bot()
        first_cursor = bot.cursor()
        game = self.add_game("Ana", score=180)
        self.assertEqual(bot.news(), ["Result: Ana bowled 180."])
        for path in [game, earlier]:
            self.server.call("PATCH", path, {"tags": {"ball": "Red"}})
        self.add_game("Cy", score=140, started_at="2020-01-01T19:00:00Z")
        self.assertEqual(bot.news(), [])

        # This is the file as it is after a crash between an announcement and the saving of the cursor.
        bot.kill()
        bot.query("UPDATE feed SET cursor = ?", first_cursor)
        bot.start()
        self.assertEqual(bot.news(), [])

    def test_nothing_is_missed_while_the_bot_or_the_server_is_down(self):
        bot = self.following_bot()
        self.add_game("Ana", score=180)
        self.assertEqual(bot.news(), ["Result: Ana bowled 180."])
        bot.kill()
        # These take more than one page of the feed.
        for name in ["Bo", "Cy"]:
            self.server.call("POST", "/games/batch", {"create": [{"bowler": name, "score": n} for n in range(260)]})
        bot.start()
        self.assertCountEqual(bot.news(), [f"Result: {name} bowled {n}." for name in ["Bo", "Cy"] for n in range(260)])

        self.server.kill()
        bot.wait_until(lambda: "waiting" in bot.log.read_text())
        self.server.start()
        self.add_game("Di", score=200)
        self.assertEqual(bot.news(), ["Result: Di bowled 200."])

    def test_a_restore_expires_the_cursor_and_only_the_differences_are_announced(self):
        # The bot's list then takes more than one page.
        for _ in range(2):
            self.server.call("POST", "/games/batch", {"create": [{"bowler": "Ed", "score": 100}] * 260})
        corrected = self.add_game("Ana", score=180)
        deleted = self.add_game("Bo", score=150)
        self.server.call("POST", "/games/random", {"bowler": "Simulated"})
        tenpin, backup = os.environ["TENPIN"], f"{self.folder}/backup.jsonl"
        subprocess.run([tenpin, "backup", "--database", self.server.database, backup], check=True, capture_output=True)
        self.server.call("PUT", f"{corrected}/rolls", {"score": 190})
        self.server.call("DELETE", deleted)
        self.add_game("Cy", score=140)
        bot = self.following_bot()

        self.server.kill()
        self.server.database = f"{self.folder}/restored.db"
        subprocess.run([tenpin, "restore", "--database", self.server.database, backup], check=True, capture_output=True)
        self.server.start()
        differences = [
            "Withdrawn: Cy's 140 was deleted.",
            "Correction: Ana bowled 180, in place of Ana's 190.",
            "Result: Bo bowled 150.",
        ]
        self.assertCountEqual(bot.news(), differences)
        self.assertIn("expired", bot.log.read_text())
        self.add_game("Di", score=200)
        self.assertEqual(bot.news(), ["Result: Di bowled 200."])

    def test_names_stay_text(self):
        bot = self.following_bot()
        names = ["김민준", "/me {score} %s", "O'Neil\"); --", "<b>$HOME</b>", "007"]
        games = [self.add_game(name, score=100) for name in [*names, None]]
        self.assertEqual(bot.news(), [f"Result: {name} bowled 100." for name in [*names, "Someone"]])
        for game in games:
            self.server.call("DELETE", game)
        self.assertEqual(bot.news(), [f"Withdrawn: {name}'s 100 was deleted." for name in [*names, "Someone"]])

    def test_a_wrong_key_stops_it_with_the_reason(self):
        bot = self.start_bot("a-typo")
        self.assertEqual(bot.process.wait(), 1)
        self.assertIn("not this server's API key", bot.log.read_text())
