"""Uses a tenpin binary as bowlers, lanes, secretaries and directors do, so that it can count which code runs.

The argument is the binary. The compiler works hardest on the code that runs most here, so the work
should stay like real use: varied, and with far more balls and reads than imports and backups.
A refused request stops the script.
"""

import gzip
import http.client
import json
import random
import subprocess
import sys
import tempfile
import threading
import uuid
from concurrent.futures import ThreadPoolExecutor
from typing import Any

Json = dict[str, Any]

API_KEY = "a-key-for-training-the-compiler"
CLIENTS = 8
# Most of a centre's balls come through its lanes, and a match here has 18 games.
MATCHES_PER_LANE = 7
GAMES_PER_BOWLER = 80
HANDICAP = {"basis": 220, "percent": 90}


class Client:
    """One user, on one connection. The seed decides how they bowl and which optional headers they send."""

    def __init__(self, address: str, seed: int) -> None:
        self.address = address
        self.connection = http.client.HTTPConnection(address, timeout=300)
        self.random = random.Random(seed)

    def send(self, method: str, path: str, body: bytes | None = None) -> bytes:
        headers = {"Authorization": f"Bearer {API_KEY}"}
        if self.random.random() < 0.1:
            headers["Accept-Encoding"] = "gzip"
        if method == "POST" and self.random.random() < 0.5:
            headers["Idempotency-Key"] = str(uuid.uuid4())
        self.connection.request(method, path, body, headers)
        reply = self.connection.getresponse()
        content = gzip.decompress(reply.read()) if reply.getheader("Content-Encoding") else reply.read()
        if reply.status >= 400:
            raise RuntimeError(f"{method} {path} was refused: {content.decode()}")
        return content

    def get(self, path: str) -> bytes:
        return self.send("GET", path)

    def write(self, method: str, path: str, body: Json) -> Json:
        reply: Json = json.loads(self.send(method, path, json.dumps(body).encode()))
        return reply

    def ball(self, pins_standing: int) -> Json:
        return {"pins": min(pins_standing, self.random.randint(0, 13))}

    def scores(self) -> list[int]:
        return [self.random.randint(110, 240) for _ in range(3)]


def keep_own_scores(client: Client, name: str) -> None:
    """Bowls games that belong to no match, while a friend follows each ball."""
    for _ in range(GAMES_PER_BOWLER):
        game = client.write("POST", "/games", {"bowler": name})
        path = f"/games/{game['id']}"
        while game["next"]:
            game = client.write("POST", f"{path}/rolls", client.ball(game["next"]["pins_standing"]))
            client.get(path)
            if client.random.random() < 0.005:
                game = client.write("POST", f"{path}/undo", {})
                client.get(f"{path}/odds?target_score=200")
    client.write("POST", "/games/random", {"bowler": name, "average": 170})
    client.get(f"/stats?bowler={name}")


def watch(address: str, path: str) -> None:
    """Reads an event stream until the server stops."""
    connection = http.client.HTTPConnection(address)
    connection.request("GET", path)
    connection.getresponse().read()


def run_a_lane(client: Client, name: str) -> None:
    """Bowls matches between two teams on a lane, whose monitor follows them."""
    lane = client.write("PUT", f"/lanes/{name}", {})
    threading.Thread(target=watch, args=(client.address, f"/lanes/{lane['id']}/events"), daemon=True).start()
    bowlers = [{"name": f"{name}-{number}", "team": f"Team {number % 2}", "average": 160} for number in range(6)]
    new = {"game_count": 3, "handicap_formula": HANDICAP, "bowlers": bowlers}
    for _ in range(MATCHES_PER_LANE):
        match = client.write("POST", f"/lanes/{name}/matches", new)
        up = match["up"]
        while up:
            up = client.write("POST", f"/lanes/{name}/rolls", client.ball(up["pins_standing"]))["up"]
            if client.random.random() < 0.002:
                client.get(f"/matches/{match['id']}/odds")
        client.get(f"/matches/{match['id']}")


def run_a_league(client: Client, name: str) -> None:
    """Enters a season week by week from a spreadsheet, and reads its standings."""
    teams, weeks, lineup = 8, 8, 4
    members = [
        {"name": f"Member {number}", "team_number": 1 + number // lineup, "entering_average": 150}
        for number in range(teams * lineup)
    ]
    settings = {"first_date": "2026-09-08", "week_count": weeks, "lineup_size": lineup, "handicap_formula": HANDICAP}
    roster = {"teams": [{"name": f"Team {number}"} for number in range(1, teams + 1)], "members": members}
    path = f"/leagues/{client.write('POST', '/leagues', {'name': name, **settings, **roster})['id']}"
    for week in range(1, weeks + 1):
        rows = [[week, f"Team {member['team_number']}", member["name"], *client.scores()] for member in members]
        lines = ["Week,Team,Bowler,Game 1,Game 2,Game 3", *(",".join(map(str, row)) for row in rows)]
        client.send("POST", f"{path}/import", "\n".join(lines).encode())
        client.get(f"{path}/standings")
    client.get(f"{path}/awards")
    client.get(f"{path}/export")


def run_a_tournament(client: Client, name: str) -> None:
    """Types the scores of a singles event, and reads its standings after each entry."""
    numbers = range(1, 41)
    bowlers = [{"name": f"Entrant {number}", "average": 140 + number} for number in numbers]
    singles = {"name": "Singles", "entries": [{"bowler_numbers": [number]} for number in numbers]}
    new = {"name": name, "handicap_formula": HANDICAP, "bowlers": bowlers, "events": [singles]}
    event = f"/tournaments/{client.write('POST', '/tournaments', new)['id']}/events/1"
    for number in numbers:
        client.write("PUT", f"{event}/stages/1/entries/{number}", {"scores": [client.scores()]})
        client.get(f"{event}/standings")


def move_files(client: Client, name: str) -> None:
    """Imports a bowler's old games from a spreadsheet, exports them, and takes a backup."""
    games = json.loads(client.get(f"/games?bowler={name}"))["games"]
    rows = [f"{name},2025-03-{day:02},{game['notation']}" for day in range(1, 11) for game in games]
    client.send("POST", "/games/import", "\n".join(["Bowler,Date,Notation", *rows]).encode())
    client.get(f"/games/export?bowler={name}")
    client.get("/leaders")
    client.get("/backup")


def use(address: str, seed: int) -> None:
    client = Client(address, seed)
    name = f"user-{seed}"
    keep_own_scores(client, name)
    run_a_lane(client, name)
    if seed == 0:
        run_a_league(client, name)
        run_a_tournament(client, name)
        move_files(client, name)


def train(binary: str, flags: list[str]) -> None:
    command = [binary, "--listen", "127.0.0.1:0", *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env={}) as server:
        try:
            assert server.stdout
            address = server.stdout.readline().strip().split("http://")[1]
            with ThreadPoolExecutor(CLIENTS) as pool:
                list(pool.map(use, [address] * CLIENTS, range(CLIENTS)))
        finally:
            # The binary writes its counts as it exits, so it must be asked to stop and not be killed.
            server.terminate()
    if server.returncode != 0:
        raise RuntimeError(f"The server exited with status {server.returncode}.")


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        # A server is either tried out as it comes, or set up with a database and a key.
        train(sys.argv[1], [])
        train(sys.argv[1], ["--database", f"{folder}/games.db", "--api-key", API_KEY])


if __name__ == "__main__":
    main()
