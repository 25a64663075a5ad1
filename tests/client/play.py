"""Plays a game and a match, and syncs a game, through the client that is generated from openapi.yaml."""

import io
import sys
import uuid

from tenpin_client import Client
from tenpin_client.api.analysis import get_leaders, get_match_odds
from tenpin_client.api.files import import_games, list_imports, undo_import
from tenpin_client.api.games import create_game, list_changes, put_game, roll, undo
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
assert [leader.score for leader in get_leaders.sync(client=client).games] == [300, 300]

cursor, own_id = list_changes.sync(client=client).next_cursor, uuid.uuid4()
offline = NewGame(bowler="Di", rolls=[10] * 12)
assert put_game.sync(own_id, client=client, body=offline, if_none_match="*").id == own_id
assert put_game.sync(own_id, client=client, body=offline, if_none_match="*").status == 412
assert [(change.id, change.game.score) for change in list_changes.sync(client=client, after=cursor).changes] == [
    (own_id, 300)
]

# The generator needs `body=None` to leave out a JSON body, and no `body` at all to leave out a file.
assert undo.sync(own_id, client=client, body=None).status is Status.IN_PROGRESS
report = import_games.sync(client=client, body=File(io.BytesIO(b"Cy: X 7/")))
assert [(past.import_id, past.imported) for past in list_imports.sync(client=client).imports] == [(report.import_id, 1)]
assert undo_import.sync(client=client, import_id=report.import_id).removed == 1
print("The generated client played a game and a match.")
