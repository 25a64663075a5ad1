#!/usr/bin/env python3
"""Announces finished games from tenpin's feed of results, and says when one is corrected or deleted.

Each announcement is one line of UTF-8 on standard output. The server's read key is read from
TENPIN_READ_KEY. It needs only Python 3.11.
"""

import argparse
import http.client
import json
import os
import sqlite3
import sys
import time
import urllib.error
import urllib.parse
import urllib.request
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from typing import Any

Json = dict[str, Any]

POLL_SECONDS = 0.5
PAGE_SIZE = 500
# Older games are not news. Without this limit, importing a past season would announce all of it.
NEWS_LASTS = timedelta(days=7)
# Asking again cannot change these answers. Any other failure is taken for an outage.
REFUSALS = {"cursor_expired", "not_found", "unauthorized", "forbidden"}


def announce(text: str) -> None:
    """Change this function to post to a chat. The text has names that users typed, so send it as plain text."""
    sys.stdout.buffer.write(f"{text}\n".encode())
    sys.stdout.buffer.flush()


def log(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


class Refusal(Exception):
    def __init__(self, problem: Json) -> None:
        super().__init__(problem["detail"])
        self.code: str = problem["code"]


class Server:
    def __init__(self, url: str, key: str | None) -> None:
        self.url = url.rstrip("/")
        self.headers = {"Authorization": f"Bearer {key}"} if key else {}

    def get(self, route: str, query: Json | None = None) -> Json:
        """Retries a request until tenpin answers it or raises a `Refusal`."""
        address = f"{self.url}{route}?{urllib.parse.urlencode(query or {})}"
        request = urllib.request.Request(address, headers=self.headers)
        last_cause = ""
        while True:
            try:
                try:
                    with urllib.request.urlopen(request, timeout=60) as reply:
                        answer: Json = json.load(reply)
                        return answer
                except urllib.error.HTTPError as failure:
                    problem = json.load(failure)
                if problem["code"] in REFUSALS:
                    raise Refusal(problem)
                cause = str(problem["detail"])
            except (OSError, http.client.HTTPException, ValueError, KeyError, TypeError) as error:
                cause = str(error)
            if cause != last_cause:
                log(f"waiting: {cause}")
            last_cause = cause
            time.sleep(POLL_SECONDS)

    def find_game(self, game_id: str) -> Json | None:
        try:
            return self.get(f"/games/{game_id}")
        except Refusal as refusal:
            if refusal.code != "not_found":
                raise
            return None

    def finished_games(self, since: datetime) -> Iterator[Json]:
        """Yields them with the latest first."""
        query: Json = {"status": "complete", "from": since.isoformat(timespec="seconds"), "limit": PAGE_SIZE}
        while True:
            page = self.get("/games", query)
            yield from page["games"]
            if page["next_cursor"] is None:
                return
            query["cursor"] = page["next_cursor"]


def oldest_news() -> datetime:
    return datetime.now(UTC) - NEWS_LASTS


class Bot:
    """Its file holds the feed's cursor, and each recent result as it was last announced."""

    def __init__(self, server: Server, path: str) -> None:
        self.server = server
        self.state = sqlite3.connect(path, isolation_level=None, timeout=60)
        self.state.executescript("""
            CREATE TABLE IF NOT EXISTS feed (only_row INTEGER PRIMARY KEY, cursor TEXT);
            CREATE TABLE IF NOT EXISTS results (id TEXT PRIMARY KEY, bowler TEXT, score INTEGER, started_at REAL);
        """)

    def save_cursor(self, cursor: str) -> None:
        self.state.execute("REPLACE INTO feed VALUES (1, ?)", [cursor])
        self.state.execute("DELETE FROM results WHERE started_at < ?", [oldest_news().timestamp()])

    def take_change(self, game_id: str, game: Json | None, is_quiet: bool = False) -> None:
        """Announces how a game differs from what was last said of it. So a change that comes twice says nothing.

        The file is written after the announcement. A crash between the two repeats a line, but never loses one.
        """
        old = self.state.execute("SELECT bowler, score FROM results WHERE id = ?", [game_id]).fetchone()
        # A finished game is in progress again while someone corrects its last ball. It will come back.
        if game and game["status"] == "in_progress":
            return
        # Every line starts with a word of the bot's own, so that no name can pass for a chat's command.
        if game is None or game["status"] != "complete":
            if old:
                reason = "no longer counts" if game else "was deleted"
                announce(f"Withdrawn: {old[0]}'s {old[1]} {reason}.")
                self.state.execute("DELETE FROM results WHERE id = ?", [game_id])
            return
        bowler, score = game["bowler"] or "Someone", game["score"]
        started_at = datetime.fromisoformat(game["started_at"])
        # The feed has no simulated games, but a list does.
        if game["seed"] is not None or (not old and started_at < oldest_news()):
            return
        if not is_quiet and old != (bowler, score):
            news = f"{bowler} bowled {score}"
            announce(f"Correction: {news}, in place of {old[0]}'s {old[1]}." if old else f"Result: {news}.")
        row = (game_id, bowler, score, started_at.timestamp())
        self.state.execute("REPLACE INTO results VALUES (?, ?, ?, ?)", row)

    def start_over(self, is_quiet: bool) -> str:
        """Compares the file with the server's list of games, and returns a cursor to follow from."""
        # The cursor is taken first, so that the feed has whatever changes during the listing.
        cursor: str = self.server.get("/games/changes")["next_cursor"]
        listed = {game["id"]: game for game in self.server.finished_games(oldest_news())}
        for (game_id,) in self.state.execute("SELECT id FROM results ORDER BY started_at").fetchall():
            if game_id not in listed:
                self.take_change(game_id, self.server.find_game(game_id), is_quiet)
        for game_id, game in reversed(listed.items()):
            self.take_change(game_id, game, is_quiet)
        self.save_cursor(cursor)
        return cursor

    def follow(self) -> None:
        saved = self.state.execute("SELECT cursor FROM feed").fetchone()
        # The games from before the first start are remembered, so that a change to one is not a new result.
        cursor = saved[0] if saved else self.start_over(is_quiet=True)
        while True:
            try:
                page = self.server.get("/games/changes", {"after": cursor, "limit": PAGE_SIZE})
            except Refusal as refusal:
                if refusal.code != "cursor_expired":
                    raise
                log("the cursor has expired, so the games are listed again")
                cursor = self.start_over(is_quiet=False)
                continue
            for change in page["changes"]:
                self.take_change(change["id"], change["game"])
            if page["next_cursor"] != cursor:
                cursor = page["next_cursor"]
                self.save_cursor(cursor)
            if not page["has_more"]:
                time.sleep(POLL_SECONDS)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("server", help="the server's URL, such as http://scores:8080")
    parser.add_argument("state", help="a file in which the bot keeps its place in the feed")
    arguments = parser.parse_args()
    try:
        Bot(Server(arguments.server, os.environ.get("TENPIN_READ_KEY")), arguments.state).follow()
    except Refusal as refusal:
        sys.exit(f"The server refused: {refusal}")


if __name__ == "__main__":
    main()
