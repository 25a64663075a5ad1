"""Exercises a client generated from release 0.2.0's spec. Every later server must pass this file unedited.

Such a client raises on a status or enum value that it does not know, and on a missing field, so each
call checks the shape of the whole reply. It cannot read event streams. Every other operation must
succeed at least once, and the last step fails if one has not.

The argument is the URL of an empty server. TENPIN_API_KEY holds that server's key, because a server
without a key hands out no tokens.
"""

import csv
import io
import json
import os
import sys
from datetime import UTC, date, datetime
from pathlib import Path

from tenpin_client import AuthenticatedClient, Client, api, models
from tenpin_client.api.analysis import (
    forecast_game,
    get_game_odds,
    get_match_odds,
    get_stats,
    list_bowlers,
    rename_bowler,
)
from tenpin_client.api.files import export_games, import_games, undo_import
from tenpin_client.api.games import (
    create_game,
    create_random_game,
    delete_game,
    get_game,
    get_game_sheet,
    list_games,
    replace_frame,
    replace_game,
    roll,
    score_game,
    undo,
    update_game,
)
from tenpin_client.api.lanes import (
    delete_lane,
    get_lane,
    list_lanes,
    put_lane,
    roll_on_lane,
    start_match,
    undo_on_lane,
)
from tenpin_client.api.leagues import (
    add_member,
    add_team,
    create_league,
    delete_league,
    export_league,
    get_league,
    get_results,
    get_standings,
    import_league,
    list_leagues,
    put_recap,
    read_roster,
    start_week,
    update_league,
    update_member,
    update_team,
    update_week,
)
from tenpin_client.api.matches import (
    add_bowler,
    create_match,
    delete_match,
    get_match,
    get_match_sheet,
    list_matches,
    remove_bowler,
    roll_in_match,
    undo_in_match,
    update_bowler,
    update_match,
)
from tenpin_client.api.operations import get_backup, get_health, get_metrics
from tenpin_client.api.tokens import (
    get_invitation,
    get_lane_token,
    get_league_token,
    get_match_token,
    revoke_lane_token,
    revoke_league_token,
    revoke_match_token,
)
from tenpin_client.models import Rules, Status
from tenpin_client.types import File

URL = sys.argv[1]
KEY = os.environ["TENPIN_API_KEY"]
MARCH = datetime(2026, 3, 14, 19, 30, tzinfo=UTC)

# The module name of each operation that has had a successful reply.
succeeded = set()


def send(operation, *path, expect=200, token=KEY, **arguments):
    """Makes a request with the key, a token, or neither, and checks the reply's status."""
    settings = {"base_url": URL, "raise_on_unexpected_status": True}
    with AuthenticatedClient(token=token, **settings) if token else Client(**settings) as client:
        reply = operation.sync_detailed(*path, client=client, **arguments)
    assert reply.status_code == expect, (operation.__name__, reply.status_code, reply.content)
    if expect < 300:
        succeeded.add(operation.__name__)
    return reply


def call(operation, *path, **arguments):
    return send(operation, *path, **arguments).parsed


def upload(text):
    return File(io.BytesIO(text.encode()))


def csv_rows(text):
    """Reads an export, which may begin with a byte order mark."""
    return csv.DictReader(io.StringIO(text.removeprefix("\ufeff")))


def tags(**values):
    return models.TagChanges.from_dict(values)


def new_match(*names, **settings):
    return models.NewMatch(bowlers=[models.NewBowler(name=name) for name in names], **settings)


def play_a_game():
    game = call(create_game, body=models.NewGame(bowler="Ana", rolls=[7]), expect=201)
    problem = call(roll, game.id, body=models.GameBall(pins=5), expect=422)
    assert (problem.code, problem.frame, problem.ball, problem.pins_standing) == ("too_many_pins", 1, 2, 3)
    for _ in range(11):
        ball = models.GameBall(pins=game.next_.pins_standing, expect=models.Expect(frame=game.next_.frame))
        game = call(roll, game.id, body=ball)
    game = call(roll, game.id, body=models.GameBall(mark="X"))
    assert (game.status, game.next_, game.score, game.frames[0].total) == (Status.COMPLETE, None, 290, 20)
    assert call(roll, game.id, body=models.GameBall(pins=0), expect=409).code == "game_complete"
    assert "290" in call(get_game_sheet, game.id, token=None)

    assert call(undo, game.id, body=models.Undo(expect=models.Expect(frame=10, ball=3))).next_.ball == 3
    balls = [models.Ball(standing=[7, 10]), models.Ball(foul=True)]
    game = call(replace_frame, game.id, 1, body=models.NewFrame(rolls=balls))
    split, foul = game.frames[0].rolls
    assert (split.pins, split.split, split.standing, foul.mark, game.max_score) == (8, True, [7, 10], "F", 278)

    game = call(replace_game, game.id, body=models.WholeGame(notation="9- " * 10))
    assert (game.score, game.total_only) == (90, False)
    game = call(replace_game, game.id, body=models.WholeGame(score=187))
    assert (game.status, game.score, game.total_only) == (Status.COMPLETE, 187, True)

    changes = models.GameChanges(bowler="Di", started_at=MARCH, game_number=2, tags=tags(oil="House"))
    game = call(update_game, game.id, body=changes)
    assert (game.bowler, game.started_at, game.game_number, game.tags["oil"]) == ("Di", MARCH, 2, "House")

    send(delete_game, game.id, expect=204)
    assert call(get_game, game.id, expect=404).code == "not_found"


def retry_and_use_versions():
    retry_key = "a-key-of-16-chars"
    created = send(create_game, body=models.NewGame(), idempotency_key=retry_key, expect=201)
    game, etag = created.parsed, created.headers["etag"]
    assert created.headers["location"] == f"/games/{game.id}"
    assert call(create_game, body=models.NewGame(), idempotency_key=retry_key).id == game.id

    send(get_game, game.id, if_none_match=etag, expect=304)
    for _ in range(2):
        game = call(roll, game.id, body=models.GameBall(pins=4), if_match=etag, idempotency_key="ball-1")
        assert (game.version, game.notation) == (2, "4")
    # The generated undo functions fail unless they are given a body, and None sends an empty one.
    assert call(undo, game.id, body=None, if_match=etag, expect=412).code == "version_mismatch"
    send(roll, game.id, body=models.GameBall(pins=3), prefer="return=minimal", expect=204)
    assert call(get_game, game.id, if_none_match=etag, token=None).notation == "43"


def score_and_forecast():
    for rules, score in [(Rules.STANDARD, 48), (Rules.CURRENT_FRAME, 60), (Rules.NINE_PIN_NO_TAP, 48)]:
        board = call(score_game, body=models.GameToScore(notation="X 7/ 54 4", rules=rules), token=None)
        assert (board.rules, board.score) == (rules, score)
        assert [frame.kind for frame in board.frames] == ["strike", "spare", "open", "in_progress"]

    for target, status in [(10, "clinched"), (200, "possible"), (300, "out_of_reach")]:
        odds = call(forecast_game, body=models.GameToForecast(notation="X 7/", average=180, target_score=target))
        assert (odds.model, odds.target.status) == (models.ModelKind.SKILL, status)

    game = call(create_game, body=models.NewGame(notation="X X X"), expect=201)
    odds = call(get_game_odds, game.id, model=models.ModelKind.UNIFORM)
    assert (odds.average, odds.target, odds.distribution[0].score) == (None, None, 60)
    assert abs(sum(chance.probability for chance in odds.distribution) - 1) < 0.001


def list_random_games():
    games = [call(create_random_game, body=models.RandomGame(bowler="Eve", seed=7), expect=201) for _ in range(2)]
    assert (games[0].seed, games[0].notation) == (7, games[1].notation)
    first = call(list_games, bowler="Eve", status=Status.COMPLETE, limit=1)
    second = call(list_games, bowler="Eve", status=Status.COMPLETE, limit=1, cursor=first.next_cursor)
    assert {game.id for game in first.games + second.games} == {game.id for game in games}
    assert second.next_cursor is None


def follow_a_bowler():
    for number, (score, oil) in enumerate([(150, "House"), (170, "House"), (220, "Sport")], start=1):
        game = models.NewGame(bowler="Zoë", score=score, started_at=MARCH, game_number=number, tags=tags(oil=oil))
        call(create_game, body=game, expect=201)
    assert [game.score for game in call(list_games, bowler="Zoë", tag=["oil:house"]).games] == [170, 150]

    stats = call(get_stats, bowler="Zoë", group_by="tag:oil")
    assert (stats.games, stats.games_with_balls, stats.average, stats.high_series) == (3, 0, 180, 540)
    assert {group.value: group.average for group in stats.groups} == {"House": 160, "Sport": 220}
    # The games began on the evening of the 14th in UTC, which is the 15th in Seoul.
    assert call(get_stats, bowler="Zoë", from_="2026-03-15", time_zone="Asia/Seoul").games == 3
    assert call(get_stats, bowler="Zoë", from_="2026-03-15").games == 0

    assert call(rename_bowler, body=models.Renaming(from_="Zoë", to="Zoë Park")).renamed == 3
    [bowler] = call(list_bowlers, contains="zoe").bowlers
    assert (bowler.name, bowler.games, bowler.average, bowler.high_game) == ("Zoë Park", 3, 180, 220)


def import_and_export():
    sheet = "date,notation,score\n03/04/2026,X 7/ 9-,\n04/04/2026,,150\n"
    options = {"bowler": "Hal", "totals": True}
    for dry_run in [True, False]:
        report = call(import_games, body=upload(sheet), dates=models.ImportGamesDates.DMY, dry_run=dry_run, **options)
        assert (report.imported, report.unfinished, report.left_out) == (2, 1, [])
        assert [column.meaning for column in report.columns] == ["date", "notation", "score"]
    problem = call(import_games, body=upload("Cy: X 75"), expect=422)
    assert (problem.code, problem.errors[0].line) == ("invalid_import", 1)

    exported = call(export_games, bowler="Hal", from_="2026-04-03", to="2026-04-03")
    assert [row["notation"] for row in csv_rows(exported)] == ["X 7/ 9-"]
    assert call(import_games, body=upload(exported)).duplicates == 1

    assert call(undo_import, body=upload(sheet), dates=models.UndoImportDates.DMY, **options).removed == 2
    assert call(list_games, bowler="Hal").games == []


def play_a_match():
    match = call(create_match, body=new_match("Ana", "Bo", name="Friday"), expect=201)
    match = call(update_bowler, match.id, 2, body=models.BowlerChanges(handicap=1))
    assert [bowler.effective_handicap for bowler in match.bowlers] == [0, 1]

    added = send(add_bowler, match.id, body=models.NewBowler(name="Cy"))
    assert [bowler.name for bowler in added.parsed.bowlers] == ["Ana", "Bo", "Cy"]
    match = call(remove_bowler, match.id, 3, if_match=added.headers["etag"])
    assert [bowler.name for bowler in match.bowlers] == ["Ana", "Bo"]

    match = call(roll_in_match, match.id, body=models.MatchBall(pins=3))
    assert (match.last_ball.bowler_number, match.up.ball, match.up.pins_standing) == (1, 2, 7)
    match = call(undo_in_match, match.id, body=None)
    assert (match.last_ball, match.up.ball) == (None, 1)

    for _ in range(24):
        match = call(roll_in_match, match.id, body=models.MatchBall(mark="X"))
    assert (match.status, match.up) == (Status.COMPLETE, None)
    assert [(side.name, side.total, side.winner) for side in match.standings] == [
        ("Bo", 301, True),
        ("Ana", 300, False),
    ]
    assert [side.series.win for side in call(get_match_odds, match.id).sides] == [0, 1]
    assert call(get_match, match.id, token=None).to_dict() == match.to_dict()
    assert "Friday" in call(get_match_sheet, match.id)
    assert [listed.id for listed in call(list_matches, bowler="Bo", status=Status.COMPLETE).matches] == [match.id]

    send(delete_match, match.id, expect=204)
    assert call(get_match, match.id, expect=404).code == "not_found"


def share_and_end_a_match():
    match = call(create_match, body=new_match("Flo", "Gus"), expect=201)
    ball = models.MatchBall(pins=4)
    assert call(roll_in_match, match.id, body=ball, token=None, expect=401).code == "unauthorized"

    grant = call(get_match_token, match.id)
    assert grant.expires_at > match.started_at
    assert call(roll_in_match, match.id, body=ball, token=grant.token).bowlers[0].scratch == 4
    assert call(delete_match, match.id, token=grant.token, expect=403).code == "forbidden"
    send(revoke_match_token, match.id, expect=204)
    assert call(roll_in_match, match.id, body=ball, token=grant.token, expect=401).code == "unauthorized"

    match = call(update_match, match.id, body=models.MatchChanges(ended=True))
    assert (match.ended, match.status) == (True, Status.COMPLETE)
    assert [bowler.games[0].status for bowler in match.bowlers] == [Status.ABANDONED, Status.SKIPPED]


def run_a_lane():
    lane = call(put_lane, "party", body=models.LaneSettings(), expect=201)
    assert (lane.name, lane.match_id, lane.up) == ("party", None, None)
    sensor = call(get_lane_token, "party").token
    strike = models.GameBall(standing=[])
    assert call(roll_on_lane, "party", body=strike, token=sensor, expect=409).code == "lane_idle"

    invitation = call(get_invitation, "party", token=sensor).token
    match = call(start_match, "party", body=new_match("Ivy", "Jo"), token=invitation, expect=201)
    assert call(roll_on_lane, "party", body=strike, token=sensor).up.bowler == "Jo"
    lane = call(get_lane, str(lane.id), token=None)
    assert (lane.match_id, lane.match.bowlers[0].games[0].notation) == (match.id, "X")
    assert call(undo_on_lane, "party", body=None, token=sensor).up.bowler == "Ivy"

    send(revoke_lane_token, "party", expect=204)
    assert call(roll_on_lane, "party", body=strike, token=sensor, expect=401).code == "unauthorized"

    call(put_lane, "party", body=models.LaneSettings(match_id=match.id, debounce_seconds=2))
    assert [(listed.name, listed.debounce_seconds) for listed in call(list_lanes).lanes] == [("party", 2)]
    send(delete_lane, "party", expect=204)
    assert call(get_lane, "party", expect=404).code == "not_found"


def set_up_a_league():
    """Returns the id of a league in which Kim and Lee (Pin Pals) meet Max and Nia (Splitters) every week."""
    roster = call(read_roster, body=upload("Team,Bowler,Average\nPals,Kim,150\nPals,Lee,170\nSplitters,Max,190\n"))
    assert [team.name for team in roster.teams] == ["Pals", "Splitters"]
    settings = models.NewLeague(
        name="Doubles",
        first_date=date(2026, 9, 8),
        week_count=4,
        lineup_size=2,
        teams=roster.teams,
        members=[models.NewMember.from_dict(member.to_dict()) for member in roster.members],
    )
    league = call(create_league, body=settings, expect=201)
    assert [week.date.day for week in league.weeks] == [8, 15, 22, 29]

    formula = models.HandicapFormula(basis=200, percent=90)
    league = call(update_league, league.id, body=models.LeagueChanges(handicap_formula=formula))
    assert (league.handicap_formula.basis, league.handicap_formula.percent) == (200, 90)
    assert call(update_team, league.id, 1, body=models.TeamName(name="Pin Pals")).teams[0].name == "Pin Pals"
    nia = call(add_member, league.id, body=models.NewMember(name="Nia", team_number=2)).members[3]
    assert (nia.number, nia.name, nia.entering_average) == (4, "Nia", None)
    nia = call(update_member, league.id, 4, body=models.MemberChanges(entering_average=160)).members[3]
    assert nia.entering_average == 160
    league = call(update_week, league.id, 4, body=models.WeekChanges(date=date(2026, 9, 30)))
    assert call(get_league, league.id, token=None).weeks[3].date == date(2026, 9, 30)
    return league.id


def enter_two_league_weeks(league_id):
    secretary = call(get_league_token, league_id).token
    recaps = {
        1: [
            models.RecapLine(member_number=1, scores=[160, 140, 150]),
            models.RecapLine(member_number=2, absent_games=[1, 2, 3]),
        ],
        2: [
            models.RecapLine(member_number=3, scores=[180, 200, 170]),
            models.RecapLine(member_number=4, scores=[150, 160, 167]),
        ],
    }
    for team, lineup in recaps.items():
        match = call(put_recap, league_id, 1, team, body=models.Recap(lineup=lineup), token=secretary)
    assert (match.status, match.league_id, match.week) == (Status.COMPLETE, league_id, 1)
    send(revoke_league_token, league_id, expect=204)
    send(put_recap, league_id, 1, 1, body=models.Recap(lineup=recaps[1]), token=secretary, expect=401)

    # Pin Pals add Lee's blind of 160 and handicaps of 45 and 27. Splitters add handicaps of 9 and 36.
    [result] = call(get_results, league_id, week=1, token=None).results
    assert dict(zip(result.team_numbers, result.totals)) == {1: [392, 372, 382], 2: [375, 405, 382]}
    assert dict(zip(result.team_numbers, result.points)) == {1: 1.5, 2: 2.5}

    scores = (
        "Week,Bowler,Game 1,Game 2,Game 3\n2,Kim,190,180,200\n2,Lee,170,175,180\n2,Max,150,160,170\n2,Nia,140,150,160\n"
    )
    assert call(import_league, league_id, body=upload(scores)).weeks == [2]
    standings = call(get_standings, league_id, token=None)
    assert standings.week == 2
    assert [(team.rank, team.name, team.points_won) for team in standings.teams] == [
        (1, "Pin Pals", 5.5),
        (2, "Splitters", 2.5),
    ]
    [kim] = [member for member in standings.members if member.name == "Kim"]
    assert (kim.games, kim.pinfall, kim.high_game, kim.high_series) == (6, 1020, 200, 570)

    rows = csv_rows(call(export_league, league_id))
    assert [(row["Week"], row["Game 1"]) for row in rows if row["Bowler"] == "Kim"] == [("1", "160"), ("2", "190")]


def bowl_a_league_week_on_lanes(league_id):
    for name in ["1", "2"]:
        call(put_lane, name, body=models.LaneSettings(), expect=201)
    league = call(start_week, league_id, 3)
    [pairing] = league.weeks[2].pairings
    lanes = [call(get_lane, str(number)) for number in pairing.lanes]
    assert [(lane.match_id, lane.cross_lane) for lane in lanes] == [(pairing.match_id, True)] * 2
    assert {lane.up.bowler for lane in lanes} == {"Kim", "Max"}


def grow_and_delete_a_league(league_id):
    team = call(add_team, league_id, body=models.TeamName(name="Latecomers")).teams[2]
    assert (team.number, team.name) == (3, "Latecomers")
    assert [league.id for league in call(list_leagues, bowler="Kim").leagues] == [league_id]
    assert len(call(list_matches, league_id=league_id).matches) == 3

    send(delete_league, league_id, expect=204)
    assert call(get_league, league_id, expect=404).code == "not_found"
    assert call(list_matches, bowler="Kim").matches == []


def look_over_the_server():
    assert call(get_health, token=None).status == "ok"
    assert "# TYPE" in call(get_metrics)

    # A later release may store records in another format, so this relies only on a backup being JSON lines.
    before = [json.loads(line) for line in call(get_backup).splitlines()]
    call(create_game, body=models.NewGame(score=200), expect=201)
    after = [json.loads(line) for line in call(get_backup).splitlines()]
    assert len(after) > len(before) > 0


def check_that_every_operation_succeeded():
    # The generator writes each operation as api/TAG/OPERATION.py. The streams have the tag "events".
    files = Path(api.__file__).parent.glob("*/[a-z]*.py")
    operations = {f"{api.__name__}.{file.parent.name}.{file.stem}" for file in files if file.parent.name != "events"}
    assert succeeded == operations, sorted(succeeded ^ operations)


play_a_game()
retry_and_use_versions()
score_and_forecast()
list_random_games()
follow_a_bowler()
import_and_export()
play_a_match()
share_and_end_a_match()
run_a_lane()
doubles = set_up_a_league()
enter_two_league_weeks(doubles)
bowl_a_league_week_on_lanes(doubles)
grow_and_delete_a_league(doubles)
look_over_the_server()
check_that_every_operation_succeeded()
print(f"The client of release 0.2.0 still works, in all {len(succeeded)} operations.")
