"""What a client generated from release 0.1.0's spec does. Every later server must pass it unedited.

Such a client raises on a status or enum value that it does not know, and on a missing field, so each
call checks the whole reply. It cannot read the two event streams; every other operation is here.
"""

import io
import sys
from datetime import UTC, datetime

from tenpin_client import Client
from tenpin_client.api.analysis import (
    forecast_game,
    get_game_odds,
    get_match_odds,
    get_stats,
)
from tenpin_client.api.files import export_games, import_games
from tenpin_client.api.games import (
    create_game,
    create_random_game,
    delete_game,
    get_game,
    get_game_sheet,
    list_games,
    replace_frame,
    roll,
    score_game,
    undo,
    update_game,
)
from tenpin_client.api.matches import (
    add_bowler,
    create_match,
    delete_match,
    get_match,
    get_match_sheet,
    list_matches,
    roll_in_match,
    update_bowler,
    update_match,
)
from tenpin_client.api.operations import get_health, get_metrics
from tenpin_client.models import (
    Ball,
    BowlerChanges,
    FrameKind,
    GameChanges,
    GameToForecast,
    GameToScore,
    HandicapFormula,
    ImportGamesDates,
    MatchBall,
    MatchChanges,
    ModelKind,
    NewBowler,
    NewFrame,
    NewGame,
    NewMatch,
    PointChanges,
    RandomGame,
    Rules,
    Status,
    TargetStatus,
)
from tenpin_client.types import File

client = Client(base_url=sys.argv[1], raise_on_unexpected_status=True)
MARCH = datetime(2026, 3, 14, 19, 30, tzinfo=UTC)


def send(operation, *path, expect=200, **arguments):
    reply = operation.sync_detailed(*path, client=client, **arguments)
    assert reply.status_code == expect, (operation.__name__, reply.status_code, reply.content)
    return reply


def call(operation, *path, **arguments):
    return send(operation, *path, **arguments).parsed


def upload(text):
    return File(io.BytesIO(text.encode()))


def play_a_game():
    game = call(create_game, body=NewGame(bowler="Ana", rolls=[7]), expect=201)
    problem = call(roll, game.id, body=Ball(pins=5), expect=422)
    assert (problem.code, problem.frame, problem.ball, problem.pins_standing) == ("too_many_pins", 1, 2, 3)
    for _ in range(12):
        game = call(roll, game.id, body=Ball(pins=game.next_.pins_standing))
    assert (game.status, game.next_, game.score, game.frames[0].total) == (Status.COMPLETE, None, 290, 20)
    assert call(roll, game.id, body=Ball(pins=0), expect=409).code == "game_complete"
    assert "290" in call(get_game_sheet, game.id)

    assert call(undo, game.id).next_.ball == 3
    assert call(replace_frame, game.id, 1, body=NewFrame(notation="X")).max_score == 300
    game = call(replace_frame, game.id, 2, body=NewFrame(rolls=[Ball(standing=[7, 10]), Ball(foul=True)]))
    split, foul = game.frames[1].rolls
    assert (split.pins, split.split, split.standing, foul.mark, foul.foul) == (8, True, [7, 10], "F", True)
    call(roll, game.id, body=Ball(mark="X"))

    game = call(update_game, game.id, body=GameChanges(bowler="Di", started_at=MARCH))
    assert (game.bowler, game.started_at, game.match_id) == ("Di", MARCH, None)
    stats = call(get_stats, bowler="di", rules=Rules.STANDARD, from_="2026-03-14", to="2026-03-14")
    assert (stats.games, stats.high_game, stats.splits.chances, stats.leaves[0].standing) == (1, 266, 1, [7, 10])
    assert call(get_stats, bowler="Nobody").average is None

    send(delete_game, game.id, expect=204)
    assert call(get_game, game.id, expect=404).code == "not_found"


def retry_and_use_versions():
    key = "a-key-of-16-chars"
    created = send(create_game, body=NewGame(), idempotency_key=key, expect=201)
    game, etag = created.parsed, created.headers["etag"]
    assert (created.headers["location"], game.bowler) == (f"/games/{game.id}", None)
    assert call(create_game, body=NewGame(), idempotency_key=key).id == game.id
    assert call(undo, game.id, expect=409).code == "nothing_to_undo"

    send(get_game, game.id, if_none_match=etag, expect=304)
    for _ in range(2):
        assert call(roll, game.id, body=Ball(pins=4), if_match=etag, idempotency_key="ball-1").version == 2
    assert call(undo, game.id, if_match=etag, expect=412).code == "version_mismatch"
    assert call(get_game, game.id, if_none_match=etag).notation == "4"


def score_and_forecast():
    for rules, score in [(Rules.STANDARD, 44), (Rules.CURRENT_FRAME, 58), (Rules.NINE_PIN_NO_TAP, 44)]:
        board = call(score_game, body=GameToScore(notation="X 7/ 34 4", rules=rules))
        assert (board.rules, board.score) == (rules, score)
        assert [frame.kind for frame in board.frames] == [
            FrameKind.STRIKE,
            FrameKind.SPARE,
            FrameKind.OPEN,
            FrameKind.IN_PROGRESS,
        ]
    assert call(score_game, body=GameToScore(rolls=[11]), expect=422).field == "rolls[0]"

    for target, status in [(10, TargetStatus.CLINCHED), (200, TargetStatus.POSSIBLE), (300, TargetStatus.OUT_OF_REACH)]:
        odds = call(forecast_game, body=GameToForecast(notation="X 7/", average=180, target_score=target))
        assert (odds.model, odds.target.status) == (ModelKind.SKILL, status)

    game = call(create_game, body=NewGame(notation="X X X"), expect=201)
    odds = call(get_game_odds, game.id, model=ModelKind.UNIFORM)
    assert (odds.average, odds.target, odds.distribution[0].score) == (None, None, 60)
    assert call(get_game_odds, game.id, average=200, target_score=300).target.needs.strikes == 9


def list_random_games():
    games = [call(create_random_game, body=RandomGame(bowler="Eve", seed=7), expect=201) for _ in range(2)]
    assert (games[0].seed, games[0].notation) == (7, games[1].notation)
    first = call(list_games, bowler="Eve", status=Status.COMPLETE, limit=1)
    second = call(list_games, bowler="Eve", status=Status.COMPLETE, limit=1, cursor=first.next_cursor)
    assert {game.id for game in first.games + second.games} == {game.id for game in games}
    assert second.next_cursor is None


def play_a_match():
    bowlers = [NewBowler(name="Ana"), NewBowler(name="Bo", handicap=1)]
    match = call(create_match, body=NewMatch(bowlers=bowlers), expect=201)
    for _ in range(24):
        match = call(roll_in_match, match.id, body=MatchBall(mark="X"))
    assert (match.status, match.up) == (Status.COMPLETE, None)
    assert [(side.name, side.total) for side in match.standings] == [("Bo", 301), ("Ana", 300)]
    assert [side.series.win for side in call(get_match_odds, match.id).sides] == [0, 1]
    assert call(roll_in_match, match.id, body=MatchBall(pins=0), expect=409).code == "match_complete"

    # A newcomer to a finished game is absent from it, which is a status that this client knows.
    match = call(add_bowler, match.id, body=NewBowler(name="Cy", average=150))
    assert (match.bowlers[2].games[0].status, match.bowlers[2].totals) == (Status.ABSENT, [140])


def run_a_league_night():
    night = NewMatch(
        name="Lanes 7 and 8",
        started_at=MARCH,
        game_count=2,
        handicap_formula=HandicapFormula(basis=200, percent=90),
        point_values=PointChanges(game=2, series=1),
        bowlers=[
            NewBowler(name="Flo", team="Pin Pals", average=150.5),
            NewBowler(name="Gus", team="Splitters", average=180, absent_games=[1]),
        ],
    )
    match = call(create_match, body=night, expect=201)
    assert [bowler.totals for bowler in match.bowlers] == [[45, None], [188, None]]
    absent_game = match.bowlers[1].games[0]
    assert call(roll, absent_game.id, body=Ball(pins=1), expect=409).code == "bowler_absent"
    assert call(delete_game, absent_game.id, expect=409).code == "in_match"

    match = call(update_bowler, match.id, 2, body=BowlerChanges(absent_games=[], handicap=5))
    assert match.bowlers[1].effective_handicap == 5
    call(roll_in_match, match.id, body=MatchBall(team="Splitters", standing=[10]))
    match = call(roll_in_match, match.id, body=MatchBall(bowler_number=1, pins=10))
    assert (match.up.bowler_number, match.up.ball, match.up.game_id) == (2, 2, absent_game.id)

    match = call(update_match, match.id, body=MatchChanges(name=None, game_count=3, handicap_formula=None))
    assert (match.name, match.game_count, match.handicap_formula, match.point_values.game) == (None, 3, None, 2)
    assert call(get_match, match.id).to_dict() == match.to_dict()
    assert "Splitters" in call(get_match_sheet, match.id)
    assert call(get_match_odds, match.id).game_number == 1
    page = call(list_matches, bowler="Flo", status=Status.IN_PROGRESS, from_="2026-03-14", to="2026-03-14")
    assert [listed.id for listed in page.matches] == [match.id]

    send(delete_match, match.id, expect=204)
    assert call(get_match, match.id, expect=404).code == "not_found"


def import_and_export():
    assert call(import_games, body=upload("Cy: X 7/")).imported == 1
    sheet = "date,notation,score\n03/04/2026,X 7/ 9-,\n04/04/2026,,150\n"
    for dry_run in [True, False]:
        report = call(import_games, body=upload(sheet), bowler="Hal", dates=ImportGamesDates.DMY, dry_run=dry_run)
        assert (report.imported, [note.line for note in report.left_out]) == (1, [3])
    problem = call(import_games, body=upload("Cy: X 75"), expect=422)
    assert (problem.code, problem.errors[0].line) == ("invalid_import", 1)

    exported = call(export_games, bowler="Hal", from_="2026-04-03", to="2026-04-03")
    assert "X 7/ 9-" in exported
    assert call(import_games, body=upload(exported)).duplicates == 1


def look_over_the_server():
    assert call(get_health).status == "ok"
    assert "# TYPE" in call(get_metrics)
    assert {game.status for game in call(list_games, limit=500).games} == set(Status)
    assert len(call(list_matches).matches) == 1


play_a_game()
retry_and_use_versions()
score_and_forecast()
list_random_games()
play_a_match()
run_a_league_night()
import_and_export()
look_over_the_server()
print("The client of release 0.1.0 still works.")
