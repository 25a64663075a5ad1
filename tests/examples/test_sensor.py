"""Runs the example sensor against a real server."""

import random
import subprocess
import sys
import time
from pathlib import Path

from support import ServerTest

SENSOR = Path(__file__).parents[2] / "examples/sensor.py"
TEAM_SIZE, GAMES = 3, 3


class Sensor:
    def __init__(self, server, folder, lane):
        self.command = [sys.executable, SENSOR, f"http://{server.address}/lanes/{lane}", f"{folder}/{lane}.queue"]
        self.environment = {"TENPIN_TOKEN": server.call("POST", f"/lanes/{lane}/token")["token"]}
        self.log = Path(f"{folder}/{lane}.log")
        self.start()

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(self.command, env=self.environment, stdin=subprocess.PIPE, stdout=log)

    def kill(self):
        self.process.kill()
        self.process.communicate()

    def count(self, start):
        return sum(line.startswith(start) for line in self.log.read_text().splitlines())

    def wait_for(self, start, count):
        while self.count(start) < count:
            time.sleep(0.002)

    def send_ball(self, line):
        """Writes a ball to the sensor's input, and waits until it reports that the ball is on disk."""
        kept = self.count("kept")
        self.process.stdin.write(f"{line}\r\n".encode())
        self.process.stdin.flush()
        self.wait_for("kept", kept + 1)

    def finish(self):
        self.process.communicate()
        return self.process.returncode


def bowl_frame(rng, is_tenth):
    """The pins that each ball leaves standing."""
    balls, standing, has_mark = [], range(1, 11), False
    while len(balls) < (3 if is_tenth and has_mark else 2) and (is_tenth or not has_mark):
        left = sorted(rng.sample(standing, min(len(standing), rng.choice([0, 0, 1, 2, 3]))))
        balls.append(left)
        standing, has_mark = left or range(1, 11), has_mark or not left
    return balls


class SensorTest(ServerTest):
    def sensor(self, lane, **settings):
        self.server.call("PUT", f"/lanes/{lane}", settings)
        sensor = Sensor(self.server, self.folder, lane)
        self.addCleanup(lambda: sensor.process.kill())
        return sensor

    def test_two_sensors_score_a_cross_lane_match_through_crashes(self):
        bowlers = [{"name": f"{team}{seat}", "team": team} for team in "AB" for seat in range(TEAM_SIZE)]
        match_id = self.server.call("POST", "/matches", {"bowlers": bowlers, "game_count": GAMES})["id"]
        sensors = [self.sensor(lane, match_id=match_id, team=team, cross_lane=True) for lane, team in ["1A", "2B"]]
        rng, thrown = random.Random(300), {}
        for game in range(GAMES):
            for frame in range(10):
                if frame % 5 == 1:
                    self.server.kill()
                for seat, side in [(seat, side) for seat in range(TEAM_SIZE) for side in (0, 1)]:
                    for left in bowl_frame(rng, frame == 9):
                        sensors[(game + frame + side) % 2].send_ball(" ".join(map(str, left)) or "-")
                        thrown.setdefault((side * TEAM_SIZE + seat, game), []).append(left)
                if frame % 5 == 2:
                    scored = sensors[0].count("scored")
                    self.server.start()
                    # The next crash then comes while balls are on their way.
                    sensors[0].wait_for("scored", scored + 1)
                    self.server.kill()
                    self.server.start()
                if frame % 4 == 2:
                    crashing = rng.choice(sensors)
                    crashing.kill()
                    crashing.start()

        self.assertEqual([sensor.finish() for sensor in sensors], [0, 0])
        state = self.server.call("GET", f"/matches/{match_id}")
        stored = {
            (index, number): [roll["standing"] for frame in game["frames"] for roll in frame["rolls"]]
            for index, bowler in enumerate(state["bowlers"])
            for number, game in enumerate(bowler["games"])
        }
        self.assertEqual((state["status"], stored), ("complete", thrown))
        self.assertTrue(all(sensor.count("waiting") and not sensor.count("not scored") for sensor in sensors))

    def test_practice_noise_and_echoes_are_not_scored(self):
        sensor = self.sensor("1", debounce_seconds=10)
        sensor.send_ball("1 2 3")
        sensor.wait_for("not scored", 1)
        path = f"/matches/{self.server.call('POST', '/lanes/1/matches', {'bowlers': [{'name': 'Ana'}]})['id']}"
        sensor.process.stdin.write(b"\xff\x00\n\n11\n7, 10\n7 10\n")
        self.assertEqual(sensor.finish(), 0)
        self.assertEqual([sensor.count(start) for start in ["not a ball", "scored", "not scored"]], [2, 1, 2])
        self.assertEqual(self.server.call("GET", path)["bowlers"][0]["games"][0]["notation"], "(8)")

    def test_balls_that_waited_are_not_taken_for_echoes(self):
        sensor = self.sensor("1", debounce_seconds=0.3)
        path = f"/matches/{self.server.call('POST', '/lanes/1/matches', {'bowlers': [{'name': 'Ana'}]})['id']}"
        self.server.kill()
        for line in ["-", "F", "10"]:
            sensor.send_ball(line)
            time.sleep(0.35)
        self.server.start()
        self.assertEqual(sensor.finish(), 0)
        self.assertEqual(self.server.call("GET", path)["bowlers"][0]["games"][0]["notation"], "X F9")
