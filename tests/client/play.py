"""Plays a game and a match through the client that is generated from openapi.yaml."""

import io
import sys

from tenpin_client import Client
from tenpin_client.api.analysis import get_match_odds
from tenpin_client.api.files import import_games
from tenpin_client.api.games import create_game, roll
from tenpin_client.api.matches import create_match, roll_in_match
from tenpin_client.models import Ball, MatchBall, NewBowler, NewGame, NewMatch, Status
from tenpin_client.types import File

client = Client(base_url=sys.argv[1], raise_on_unexpected_status=True)

game = create_game.sync(client=client, body=NewGame(bowler="Ana", rolls=[7]))
assert roll.sync(game.id, client=client, body=Ball(pins=5)).code == "too_many_pins"
while game.next_ is not None:
    game = roll.sync(game.id, client=client, body=Ball(pins=game.next_.pins_standing))
assert (game.score, game.frames[0].total) == (290, 20)

bowlers = [NewBowler(name="Ana"), NewBowler(name="Bo", handicap=1)]
match = create_match.sync(client=client, body=NewMatch(bowlers=bowlers))
while match.status is Status.IN_PROGRESS:
    match = roll_in_match.sync(match.id, client=client, body=MatchBall(mark="X"))
assert [(side.name, side.total) for side in match.standings] == [("Bo", 301), ("Ana", 300)]
assert [side.series.win for side in get_match_odds.sync(match.id, client=client).sides] == [0, 1]

assert import_games.sync(client=client, body=File(io.BytesIO(b"Cy: X 7/"))).imported == 1
print("The generated client played a game and a match.")
