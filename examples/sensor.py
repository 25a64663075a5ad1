#!/usr/bin/env python3
"""Posts a lane's balls to tenpin, each exactly once, through outages and restarts.

Each line of standard input is one ball: the pins left standing, such as "7 10", or "-" for none,
or "F" for a foul. The lane's token is read from TENPIN_TOKEN. It needs only Python 3.11.
"""

import argparse
import http.client
import json
import os
import sqlite3
import sys
import threading
import time
import urllib.error
import urllib.request
import uuid
from typing import Any

Json = dict[str, Any]

PINS = {str(pin) for pin in range(1, 11)}
RETRY_AFTER_SECONDS = 0.5
# Sending these again cannot help. Any other failure can pass or be mended, so the ball waits.
IMPOSSIBLE = {"invalid_field", "too_many_pins"}


def say(text: str) -> None:
    sys.stdout.write(f"{text}\n")
    sys.stdout.flush()


def ball_of(line: str) -> Json | None:
    words = line.upper().replace(",", " ").split()
    if words == ["F"]:
        return {"foul": True}
    if words == ["-"]:
        return {"standing": []}
    return {"standing": [int(word) for word in words]} if words and PINS.issuperset(words) else None


def open_queue(path: str) -> sqlite3.Connection:
    """Each statement is on disk once it returns. A ball with an `outcome` was not scored, and says why."""
    queue = sqlite3.connect(path, isolation_level=None, timeout=60)
    queue.execute("PRAGMA synchronous = FULL")
    queue.execute("CREATE TABLE IF NOT EXISTS balls (key TEXT, ball TEXT, seconds_after_last REAL, outcome TEXT)")
    return queue


def keep_lines(path: str) -> None:
    queue, last_read = open_queue(path), float("-inf")
    # Noise on a serial line must not stop the sensor.
    for line in (raw.decode(errors="replace").strip() for raw in sys.stdin.buffer):
        if ball := ball_of(line):
            now = time.monotonic()
            # The key is random and is kept with the ball, so it is right after a reboot too.
            row = (str(uuid.uuid4()), json.dumps(ball), now - last_read)
            queue.execute("INSERT INTO balls VALUES (?, ?, ?, NULL)", row)
            last_read = now
            say(f"kept {line}")
        elif line:
            say(f"not a ball: {line!r}")


class Lane:
    def __init__(self, url: str, token: str | None) -> None:
        self.url = url.rstrip("/")
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def ask(self, route: str = "", body: str | None = None, key: str | None = None) -> Json:
        """Tenpin's reply or refusal, however long that takes. A proxy's error page is neither."""
        headers = self.headers | ({"Idempotency-Key": key} if key else {})
        request = urllib.request.Request(self.url + route, body.encode() if body else None, headers)
        complaint = ""
        while True:
            try:
                try:
                    with urllib.request.urlopen(request, timeout=15) as reply:
                        answer: Json = json.load(reply)
                except urllib.error.HTTPError as refusal:
                    answer = json.load(refusal)
                if "up" in answer or answer["code"] in IMPOSSIBLE | {"lane_idle", "too_soon"}:
                    return answer
                cause = str(answer["detail"])
            except (OSError, http.client.HTTPException, ValueError, KeyError, TypeError) as error:
                cause = str(error)
            if cause != complaint:
                say(f"waiting: {cause}")
            complaint = cause
            time.sleep(RETRY_AFTER_SECONDS)

    def post(self, key: str, ball: str, seconds_after_last: float) -> str | None:
        """Posts a ball until it is scored, or says why it never will be."""
        while "code" in (answer := self.ask("/rolls", ball, key)):
            if answer["code"] == "too_soon" and seconds_after_last >= self.ask()["debounce_seconds"]:
                # It is no echo: it only comes soon because it had to wait in the queue.
                time.sleep(RETRY_AFTER_SECONDS)
            elif answer["code"] != "lane_idle" or not self.wait_for_other_lane():
                return str(answer["detail"])
        return None

    def wait_for_other_lane(self) -> bool:
        """In cross-lane play, nobody is up here until the other lane's late balls have arrived."""
        lane = self.ask()
        match_id = lane["match_id"]
        while lane["cross_lane"] and lane["match_id"] == match_id and (lane["match"] or {}).get("up"):
            if lane["up"]:
                return True
            time.sleep(RETRY_AFTER_SECONDS / 5)
            lane = self.ask()
        return False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lane", help="the lane's URL, such as http://scores:8080/lanes/1")
    parser.add_argument("queue", help="a file for the balls not yet sent, one for each lane")
    arguments = parser.parse_args()
    lane, queue = Lane(arguments.lane, os.environ.get("TENPIN_TOKEN")), open_queue(arguments.queue)
    reader = threading.Thread(target=keep_lines, args=[arguments.queue], daemon=True)
    reader.start()

    oldest = "SELECT key, ball, seconds_after_last FROM balls WHERE outcome IS NULL ORDER BY rowid LIMIT 1"
    while True:
        is_reading, waiting = reader.is_alive(), queue.execute(oldest).fetchall()
        if not waiting and not is_reading:
            return
        if not waiting:
            time.sleep(0.05)
        for key, ball, seconds_after_last in waiting:
            if outcome := lane.post(key, ball, seconds_after_last):
                queue.execute("UPDATE balls SET outcome = ? WHERE key = ?", (outcome, key))
            else:
                queue.execute("DELETE FROM balls WHERE key = ?", (key,))
            say(f"not scored {ball}: {outcome}" if outcome else f"scored {ball}")


if __name__ == "__main__":
    main()
