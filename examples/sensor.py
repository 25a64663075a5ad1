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
# A ball refused with one of these codes can never be scored. Other failures, such as an outage or
# a revoked token, can be fixed, so the ball stays in the queue.
PERMANENT_ERRORS = {"invalid_field", "too_many_pins"}


def log(text: str) -> None:
    sys.stdout.write(f"{text}\n")
    sys.stdout.flush()


def parse_ball(line: str) -> Json | None:
    """Returns the request body for a line of input, or None if the line is not a ball."""
    words = line.upper().replace(",", " ").split()
    if words == ["F"]:
        return {"foul": True}
    if words == ["-"]:
        return {"standing": []}
    return {"standing": [int(word) for word in words]} if words and PINS.issuperset(words) else None


def open_queue(path: str) -> sqlite3.Connection:
    """Opens the queue file. Each statement is on disk by the time that it returns.

    A scored ball is deleted. A refused ball stays, with the reason in `outcome`.
    """
    queue = sqlite3.connect(path, isolation_level=None, timeout=60)
    queue.execute("PRAGMA synchronous = FULL")
    queue.execute("CREATE TABLE IF NOT EXISTS balls (key TEXT, ball TEXT, seconds_after_last REAL, outcome TEXT)")
    return queue


def queue_input(path: str) -> None:
    """Adds each ball from standard input to the queue, until the input ends."""
    queue, last_read = open_queue(path), float("-inf")
    # Noise on a serial line must not stop the sensor.
    for line in (raw.decode(errors="replace").strip() for raw in sys.stdin.buffer):
        if ball := parse_ball(line):
            now = time.monotonic()
            # The idempotency key is stored with the ball, so a retry counts once even after a reboot.
            row = (str(uuid.uuid4()), json.dumps(ball), now - last_read)
            queue.execute("INSERT INTO balls VALUES (?, ?, ?, NULL)", row)
            last_read = now
            log(f"kept {line}")
        elif line:
            log(f"not a ball: {line!r}")


class Lane:
    def __init__(self, url: str, token: str | None) -> None:
        self.url = url.rstrip("/")
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def request(self, route: str = "", body: str | None = None, key: str | None = None) -> Json:
        """Retries a request until tenpin accepts it or refuses the ball itself, and returns that reply.

        Anything else, such as a network error or a proxy's error page, is retried.
        """
        headers = self.headers | ({"Idempotency-Key": key} if key else {})
        request = urllib.request.Request(self.url + route, body.encode() if body else None, headers)
        last_cause = ""
        while True:
            try:
                try:
                    with urllib.request.urlopen(request, timeout=15) as reply:
                        answer: Json = json.load(reply)
                except urllib.error.HTTPError as refusal:
                    answer = json.load(refusal)
                if "up" in answer or answer["code"] in PERMANENT_ERRORS | {"lane_idle", "too_soon"}:
                    return answer
                cause = str(answer["detail"])
            except (OSError, http.client.HTTPException, ValueError, KeyError, TypeError) as error:
                cause = str(error)
            if cause != last_cause:
                log(f"waiting: {cause}")
            last_cause = cause
            time.sleep(RETRY_AFTER_SECONDS)

    def post(self, key: str, ball: str, seconds_after_last: float) -> str | None:
        """Posts a ball. Returns None once it is scored, or the reason why it never will be."""
        while "code" in (answer := self.request("/rolls", ball, key)):
            if answer["code"] == "too_soon" and seconds_after_last >= self.request()["debounce_seconds"]:
                # The ball is not a duplicate reading. It only follows the last one closely because
                # both were waiting in the queue.
                time.sleep(RETRY_AFTER_SECONDS)
            elif answer["code"] != "lane_idle" or not self.wait_for_other_lane():
                return str(answer["detail"])
        return None

    def wait_for_other_lane(self) -> bool:
        """Waits for someone to be up on this lane, and returns False if nobody will be.

        In cross-lane play, nobody is up here until the other lane's delayed balls have arrived.
        """
        lane = self.request()
        match_id = lane["match_id"]
        while lane["cross_lane"] and lane["match_id"] == match_id and (lane["match"] or {}).get("up"):
            if lane["up"]:
                return True
            time.sleep(RETRY_AFTER_SECONDS / 5)
            lane = self.request()
        return False


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("lane", help="the lane's URL, such as http://scores:8080/lanes/1")
    parser.add_argument("queue", help="a file for the balls not yet sent, one for each lane")
    arguments = parser.parse_args()
    lane, queue = Lane(arguments.lane, os.environ.get("TENPIN_TOKEN")), open_queue(arguments.queue)
    reader = threading.Thread(target=queue_input, args=[arguments.queue], daemon=True)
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
            log(f"not scored {ball}: {outcome}" if outcome else f"scored {ball}")


if __name__ == "__main__":
    main()
