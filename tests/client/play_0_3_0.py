"""Exercises a client generated from release 0.3.0's spec. Every later server must pass this file unedited.

Such a client raises on a status or enum value that it does not know, and on a missing field, so each
call checks the shape of the whole reply. It cannot read event streams. Every other operation that this
release added must succeed at least once, and the last step fails if one has not.

The argument is the URL of an empty server. TENPIN_API_KEY holds that server's key, because a server
without a key hands out no tokens.
"""

import csv
import io
import os
import re
import sys
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from uuid import UUID

from tenpin_client import AuthenticatedClient, Client, api, models
from tenpin_client.api.analysis import get_leaders
from tenpin_client.api.files import import_games, list_imports
from tenpin_client.api.games import (
    change_games,
    list_changes,
    list_games,
    put_game,
    score_game,
)
from tenpin_client.api.lanes import (
    change_lanes,
    get_centre,
    get_lane,
    roll_on_lane,
    start_match,
    update_centre,
    update_lane,
)
from tenpin_client.api.leagues import (
    add_entry,
    create_league,
    create_next_season,
    delete_entry,
    delete_pre_bowl,
    export_averages,
    export_roster,
    free_lanes,
    get_accounts,
    get_awards,
    get_contacts,
    get_lineups,
    get_pre_bowls,
    get_prizes,
    put_recap,
    start_week,
    update_accounts,
)
from tenpin_client.api.matches import create_match, replace_games, roll_in_match
from tenpin_client.api.operations import get_daily_backups
from tenpin_client.api.tokens import (
    ask_to_be_paired,
    exchange_invitation,
    get_bowler_token,
    get_invitation,
    get_token_holder,
    get_tournament_token,
    pair_monitor,
    revoke_bowler_token,
    revoke_tournament_token,
)
from tenpin_client.api.tournaments import (
    add_event,
    add_event_entry,
    add_roll_off,
    add_tournament_bowler,
    create_tournament,
    delete_event,
    delete_roll_off,
    delete_side_brackets,
    delete_tournament,
    draw_side_brackets,
    draw_teams,
    export_tournament,
    export_tournament_accounts,
    free_stage_lanes,
    get_event_standings,
    get_side_brackets,
    get_stage,
    get_tournament,
    get_tournament_accounts,
    import_tournament,
    list_tournaments,
    put_entry_scores,
    put_side_brackets,
    start_stage,
    start_stage_on_lanes,
    undo_stage_start,
    update_entry_scores,
    update_event,
    update_event_entries,
    update_event_entry,
    update_tournament,
    update_tournament_bowler,
)
from tenpin_client.api.visits import (
    create_booking,
    delete_booking,
    get_booking,
    get_visit,
    list_bookings,
    list_visits,
    open_visit,
    update_booking,
    update_visit,
)
from tenpin_client.models import Rules, StageKind, Status
from tenpin_client.types import File

URL = sys.argv[1]
KEY = os.environ["TENPIN_API_KEY"]
EARLIER_SPEC = Path(__file__).parents[1] / "fixtures" / "openapi-0.2.0.yaml"
MARCH = datetime(2026, 3, 14, 19, 30, tzinfo=UTC)

# The id of each operation that has had a successful reply.
succeeded = set()


def send(operation, *path, expect=200, token=KEY, **arguments):
    """Makes a request with the key, a token, or neither, and checks the reply's status."""
    # The URL is plain HTTP, and loading certificates for each request would take most of the run.
    settings = {"base_url": URL, "raise_on_unexpected_status": True, "verify_ssl": False}
    with AuthenticatedClient(token=token, **settings) if token else Client(**settings) as client:
        reply = operation.sync_detailed(*path, client=client, **arguments)
    assert reply.status_code == expect, (operation.__name__, reply.status_code, reply.content)
    if expect < 300:
        succeeded.add(operation.__name__.rpartition(".")[2])
    return reply


def call(operation, *path, **arguments):
    return send(operation, *path, **arguments).parsed


def upload(text):
    return File(io.BytesIO(text.encode()))


def csv_columns(text, *headings):
    """Reads those columns of an export, which may begin with a byte order mark."""
    rows = csv.DictReader(io.StringIO(text.removeprefix("\ufeff")))
    return [tuple(row[heading] for heading in headings) for row in rows]


def new_match(*names, **settings):
    return models.NewMatch(bowlers=[models.NewBowler(name=name) for name in names], **settings)


def score_the_new_formats():
    for rules, pins in [(Rules.SEVEN_PIN_NO_TAP, 7), (Rules.EIGHT_PIN_NO_TAP, 8)]:
        board = call(score_game, body=models.GameToScore(rolls=[pins] * 7, rules=rules, frame_count=5))
        assert (board.rules, board.frame_count, board.status, board.score) == (rules, 5, Status.COMPLETE, 150)
    board = call(score_game, body=models.GameToScore(rolls=[10] * 9, rules=Rules.THREE_SIX_NINE))
    assert (board.score, [frame.number for frame in board.frames if frame.free]) == (300, [3, 6, 9])

    bowlers = [models.NewBowler(name=name, team="Pals") for name in ["Ana", "Bo"]]
    match = call(create_match, body=models.NewMatch(bowlers=bowlers, format_=models.MatchFormat.BAKER), expect=201)
    match = call(roll_in_match, match.id, body=models.MatchBall(mark="X"))
    assert (match.up.bowler_number, match.up.frame, match.standings[0].games[0].thrown_by) == (2, 2, [1])


def sync_a_phone():
    phone = call(get_bowler_token, body=models.NewBowlerToken(name="Cy")).token
    friend = call(get_bowler_token, body=models.NewBowlerToken(name="Cy", read_only=True)).token
    holders = [call(get_token_holder, token=token) for token in [phone, friend]]
    assert [(holder.name, holder.read_only) for holder in holders] == [("Cy", False), ("Cy", True)]
    start = call(list_changes, bowler="Cy", token=phone)
    assert (start.changes, start.has_more) == ([], False)

    game_id = UUID("7b0c1f52-9a55-4c0e-8d1e-3f6a2b9c4d71")
    game = models.NewGame(bowler="Cy", started_at=MARCH, score=167)
    created = send(put_game, game_id, body=game, if_none_match="*", token=phone, expect=201)
    assert (created.parsed.id, created.parsed.score) == (game_id, 167)
    send(put_game, game_id, body=game, if_none_match="*", token=phone, expect=412)
    game.score = 176
    assert call(put_game, game_id, body=game, token=friend, expect=403).code == "forbidden"
    assert call(put_game, game_id, body=game, if_match=created.headers["etag"], token=phone).score == 176

    # A change may come twice, so this compares sets.
    page = call(list_changes, bowler="Cy", after=start.next_cursor, token=friend)
    assert {(change.id, change.game.score) for change in page.changes} == {(game_id, 176)}
    call(change_games, body=models.GameBatch(delete=[models.GameDeletion(id=game_id)]), token=phone)
    page = call(list_changes, bowler="Cy", after=page.next_cursor, token=friend)
    assert {(change.id, change.game) for change in page.changes} == {(game_id, None)}

    send(revoke_bowler_token, name="Cy", expect=204)
    assert call(get_token_holder, token=phone, expect=401).code == "unauthorized"


def enter_a_series_and_lead():
    series = [models.NewGame(bowler="Di", started_at=MARCH, score=score) for score in [150, 170, 220]]
    games = call(change_games, body=models.GameBatch(create=series, append=True)).games
    assert [(game.game_number, game.score) for game in games] == [(1, 150), (2, 170), (3, 220)]

    report = call(import_games, body=upload("Date,Bowler,Score\n2026-03-15,Ed,230\n"))
    [listed] = call(list_imports, bowler="Ed").imports
    assert (listed.import_id, listed.bowlers, listed.imported, listed.undone) == (report.import_id, ["Ed"], 1, False)

    leaders = call(get_leaders, min_games=3)
    assert [(game.bowler, game.score) for game in leaders.games[:2]] == [("Ed", 230), ("Di", 220)]
    assert [(best.bowler, best.score, best.scores) for best in leaders.series] == [("Di", 540, [150, 170, 220])]
    assert [(best.bowler, best.average, best.games) for best in leaders.averages] == [("Di", 180, 3)]


def enter_a_match_from_paper():
    match = call(create_match, body=new_match("Flo", "Gus"), expect=201)
    games = [
        models.GameReplacement(id=bowler.games[0].id, scores=models.WholeGame(score=score))
        for bowler, score in zip(match.bowlers, [140, 190])
    ]
    for dry_run in [True, False]:
        assert call(list_games, bowler="Gus", status=Status.COMPLETE).games == []
        match = call(replace_games, match.id, body=models.MatchScores(games=games), dry_run=dry_run)
        assert [(side.name, side.total) for side in match.standings] == [("Gus", 190), ("Flo", 140)]
    assert [game.score for game in call(list_games, bowler="Gus", status=Status.COMPLETE).games] == [190]


def set_up_a_centre():
    assert call(get_centre, token=None).name is None
    call(update_centre, body=models.CentreChanges(name="Elm Lanes", day_start_hour=6))
    centre = call(get_centre, token=None)
    assert (centre.name, centre.day_start_hour) == ("Elm Lanes", 6)
    backups = call(get_daily_backups)
    assert (backups.enabled, backups.last_succeeded_at, backups.error) == (False, None, None)

    names = ["1", "2", "3", "4"]
    assert call(change_lanes, body=models.LaneBatch(lanes=[models.LaneUpdate(name=n) for n in names])).created == names
    lane = call(update_lane, "4", body=models.LaneChanges(closed=True))
    assert (lane.closed, lane.self_service, lane.in_use) == (True, True, False)
    assert call(open_visit, "4", body=models.NewVisit(), expect=409).code == "lane_closed"


def pair_a_monitor():
    """Returns the token that the monitor gets, which is that of lane 1."""
    request = models.PairingRequest(secret="a-secret-that-only-the-monitor-knows")
    waiting = call(ask_to_be_paired, body=request, token=None)
    assert (waiting.lane_id, waiting.token) == (None, None)
    code = models.MonitorCode(code=waiting.code)
    assert call(pair_monitor, "1", body=code).paired is False
    paired = call(ask_to_be_paired, body=request, token=None)
    assert paired.lane_id == call(get_lane, "1", token=paired.token).id
    assert call(pair_monitor, "1", body=code).paired is True
    return paired.token


def keep_a_waiting_list():
    """Returns the id of the one group that is left on the list."""
    walk_in = call(create_booking, body=models.NewBooking(name="Hal", size=2), expect=201)
    # An old booking is dropped, so this one takes its time from the server's clock.
    later = walk_in.time + timedelta(hours=2)
    party = call(create_booking, body=models.NewBooking(name="Party", size=6, time=later), expect=201)
    listed = call(list_bookings).bookings
    assert [(booking.name, booking.walk_in) for booking in listed] == [("Hal", True), ("Party", False)]

    assert call(update_booking, walk_in.id, body=models.BookingChanges(game_count=1)).game_count == 1
    assert call(get_booking, party.id).time == later
    send(delete_booking, party.id, expect=204)
    assert call(get_booking, party.id, expect=404).code == "not_found"
    return walk_in.id


def host_a_visit(booking_id, lane_token):
    visit = call(open_visit, "1", body=models.NewVisit(booking_id=booking_id), expect=201)
    assert (visit.name, visit.bowler_count, visit.games_left, visit.opened_by_staff) == ("Hal", 2, 1, True)
    assert call(list_bookings).bookings == []

    scanned = call(get_invitation, "1", token=lane_token).token
    private = call(exchange_invitation, "1", token=scanned).token
    assert private != scanned
    too_long = new_match("Hal", "Ivy", game_count=2)
    assert call(start_match, "1", body=too_long, token=private, expect=403).code == "forbidden"
    match = call(start_match, "1", body=new_match("Hal", "Ivy"), token=private, expect=201)
    for _ in range(3):
        call(roll_in_match, match.id, body=models.MatchBall(mark="X"), token=private)
    visit = call(get_visit, visit.id)
    assert (visit.bowlers, visit.games, visit.frames, visit.games_left, visit.ended_at) == (2, 2, 3, 0, None)

    assert call(update_visit, visit.id, body=models.VisitChanges(lane="2")).lane == "2"
    assert call(get_lane, "2").match_id == match.id
    assert call(update_visit, visit.id, body=models.VisitChanges(ended=True)).ended_at is not None
    assert [(listed.id, listed.frames) for listed in call(list_visits).visits] == [(visit.id, 3)]


def set_up_a_league():
    """Returns the id of a league of two weeks, in which Kim (Pals) meets Lee (Splitters)."""
    settings = models.NewLeague(
        name="Singles",
        first_date=date(2026, 9, 8),
        week_count=2,
        lineup_size=1,
        handicap_formula=models.HandicapFormula(basis=200, percent=90),
        teams=[models.NewTeam(name="Pals"), models.NewTeam(name="Splitters")],
        members=[
            models.NewMember(name="Kim", team_number=1, entering_average=150, association_id="12-345"),
            models.NewMember(name="Lee", team_number=2, entering_average=180, contact="lee@example.com"),
        ],
    )
    league = call(create_league, body=settings, expect=201)
    contacts = call(get_contacts, league.id).members
    assert [(it.association_id, it.contact) for it in contacts] == [("12-345", None), (None, "lee@example.com")]
    assert csv_columns(call(export_roster, league.id), "Team", "Bowler") == [("Pals", "Kim"), ("Splitters", "Lee")]

    lineups = call(get_lineups, league.id, 1, token=None)
    assert [(team.team_number, team.member_numbers) for team in lineups.teams] == [(1, [1]), (2, [2])]
    assert [(it.average, it.handicap, it.blind) for it in lineups.members] == [(150, 45, 140), (180, 18, 170)]
    return league.id


def recap(member_number, scores, **settings):
    return models.Recap(lineup=[models.RecapLine(member_number=member_number, scores=scores)], **settings)


def bowl_a_season(league_id):
    call(put_recap, league_id, 2, 1, body=recap(1, [101, 102, 103], bowled_on=date(2026, 9, 1)), expect=202)
    [held] = call(get_pre_bowls, league_id, 2).pre_bowls
    assert (held.team_number, held.lineup[0].scores) == (1, [101, 102, 103])
    assert not call(delete_pre_bowl, league_id, 2, 1).weeks[1].pre_bowl_teams
    assert call(get_pre_bowls, league_id, 2).pre_bowls == []

    [pairing] = call(start_week, league_id, 1).weeks[0].pairings
    assert [call(get_lane, name).match_id for name in ["1", "2"]] == [pairing.match_id] * 2
    send(free_lanes, league_id, 1, 1, expect=204)
    assert [call(get_lane, name).match_id for name in ["1", "2"]] == [None, None]

    # With handicap, Kim wins every game.
    for week in [1, 2]:
        call(put_recap, league_id, week, 1, body=recap(1, [170, 180, 190]))
        call(put_recap, league_id, week, 2, body=recap(2, [160, 160, 205]))
    season = call(get_awards, league_id, token=None)
    assert (season.is_over, season.champion) == (True, 1)
    assert [(place.team_number, place.points_won) for place in season.places] == [(1, 8), (2, 0)]
    [high_game] = [award for award in season.awards if award.kind == models.AwardKind.HIGH_GAME]
    assert [(leader.number, leader.value) for leader in high_game.leaders] == [(2, 205), (1, 190)]
    averages = csv_columns(call(export_averages, league_id), "Name", "Games", "Pinfall")
    assert sorted(averages) == [("Kim", "6", "1080"), ("Lee", "6", "1050")]


def keep_a_leagues_accounts(league_id):
    parts = [models.FeePart(name="Lineage", amount=1200), models.FeePart(name="Prizes", amount=800, prize_fund=True)]
    changes = models.AccountChanges(
        currency="EUR", fees=[models.Fee(from_week=1, parts=parts)], prize_list=models.PrizeList(places=[2000, 1000])
    )
    accounts = call(update_accounts, league_id, body=changes)
    assert (accounts.currency, accounts.week, accounts.totals.due) == ("EUR", 2, 8000)

    for member_number, amount in [(1, 3000), (2, 4000)]:
        shares = [models.Share(member_number=member_number, amount=amount)]
        accounts = call(add_entry, league_id, body=models.NewAccountEntry(date=date(2026, 9, 8), shares=shares))
    assert [member.arrears for member in accounts.members] == [1000, 0]
    assert [(entry.payer, entry.amount) for entry in call(delete_entry, league_id, 2).entries] == [("Kim", 3000)]
    assert [member.balance for member in call(get_accounts, league_id, week=1).members] == [1000, -2000]

    prizes = call(get_prizes, league_id, token=None)
    assert (prizes.fund, prizes.left, prizes.is_final) == (3200, 200, True)
    assert [(prize.team_number, prize.amount) for prize in prizes.prizes] == [(1, 2000), (2, 1000)]


def start_the_next_season(league_id):
    season = models.NextSeason(name="Winter singles", first_date=date(2026, 11, 3))
    league = call(create_next_season, league_id, body=season, expect=201)
    assert [week.date for week in league.weeks] == [date(2026, 11, 3), date(2026, 11, 10)]
    assert [(member.name, member.entering_average) for member in league.members] == [("Kim", 180), ("Lee", 175)]


def set_up_a_tournament():
    """Returns the id of a scratch tournament of eight bowlers, whose best two meet in a final."""
    bowlers = [models.TournamentBowlerFields(name=name) for name in ["Max", "Nia", "Oz", "Pia", "Quin", "Rae", "Sam"]]
    settings = models.NewTournament(name="Open", date=date(2026, 4, 11), bowlers=bowlers)
    tournament_id = call(create_tournament, body=settings, expect=201).id
    tournament = call(update_tournament, tournament_id, body=models.TournamentChanges(name="Spring Open", lanes=[3]))
    assert (tournament.name, tournament.lanes, tournament.bowler_count) == ("Spring Open", [3], 7)
    added = call(add_tournament_bowler, tournament_id, body=models.TournamentBowlerFields(name="Tam")).bowlers[7]
    assert (added.number, added.name, added.average) == (8, "Tam", None)
    changes = models.TournamentBowlerFields(average=160, paid=2000)
    assert call(update_tournament_bowler, tournament_id, 8, body=changes).bowlers[7].average == 160

    singles = models.EventFields(
        name="Singles",
        stages=[
            models.StageRules(kind=StageKind.PINS, game_count=3),
            models.StageRules(kind=StageKind.STEPLADDER, take=2),
        ],
        entries=[models.EntryFields(bowler_numbers=[number]) for number in range(1, 8)],
    )
    [event] = call(add_event, tournament_id, body=singles).events
    assert (event.number, [stage.kind for stage in event.stages]) == (1, [StageKind.PINS, StageKind.STEPLADDER])
    [event] = call(update_event, tournament_id, 1, body=models.EventFields(entry_fee=2000, prizes=[9000, 5000])).events
    assert event.prizes == [9000, 5000]
    [event] = call(add_event_entry, tournament_id, 1, body=models.EntryFields(bowler_numbers=[8])).events
    assert [(entry.number, entry.bowler_numbers) for entry in event.entries] == [(n, [n]) for n in range(1, 9)]

    [event] = call(update_event_entry, tournament_id, 1, 1, body=models.EntryFields(squad="A")).events
    assert event.entries[0].squad == "A"
    items = [models.EntryBatchItem(entry_number=n, changes=models.EntryFields(squad="A", lane=3)) for n in [1, 2]]
    [event] = call(update_event_entries, tournament_id, 1, body=models.EntryBatch(entries=items)).events
    assert [entry.number for entry in event.entries if entry.lane == 3] == [1, 2]
    assert [listed.id for listed in call(list_tournaments, bowler="Tam").tournaments] == [tournament_id]
    return tournament_id


def version_of(tournament_id):
    """Returns the ETag, which a deletion needs if it renumbers what is left."""
    return send(get_tournament, tournament_id, token=None).headers["etag"]


def sell_side_brackets(tournament_id):
    entries = [models.SideBracketEntry(bowler_number=number, count=1) for number in range(1, 9)]
    for number, name in enumerate(["Mistake", "Scratch"], start=1):
        pot = models.SideBracketFields(name=name, entry_fee=500, prizes=[4000], entries=entries)
        assert call(put_side_brackets, tournament_id, 1, number, body=pot).events[0].side_bracket_count == number
    call(delete_side_brackets, tournament_id, 1, 1, if_match=version_of(tournament_id))
    call(draw_side_brackets, tournament_id, 1, 1)
    [pot] = call(get_side_brackets, tournament_id, 1, token=None).pots
    assert (pot.name, pot.drawn, len(pot.brackets)) == ("Scratch", True, 1)
    assert sorted(side.bowler_number for pair in pot.brackets[0].rounds[0] for side in pair) == list(range(1, 9))


def bowl_the_qualifying(tournament_id):
    """Max wins every game, and Nia and Oz tie for the other place in the final."""
    director = call(get_tournament_token, tournament_id).token
    stage = (tournament_id, 1, 1)
    assert not call(start_stage_on_lanes, *stage, body=models.LaneStart(squad="A"), token=director).busy_lanes
    assert call(roll_on_lane, "3", body=models.GameBall(mark="X")).up.bowler == "Nia"
    assert call(get_stage, *stage, token=None).entries[0].match_id == call(get_lane, "3").match_id
    call(free_stage_lanes, *stage, token=director)
    assert call(get_lane, "3").match_id is None

    scores = models.EntryScores(scores=[[250, 240, 230]])
    assert call(put_entry_scores, *stage, 1, body=scores, dry_run=True).effects.replaced_score_count == 1
    assert call(put_entry_scores, *stage, 1, body=scores, max_replaced=0, expect=409).code == "out_of_step"
    [entered] = call(put_entry_scores, *stage, 1, body=scores, max_replaced=1, token=director).entries
    assert (entered.name, entered.scores) == ("Max", [[250, 240, 230]])
    send(revoke_tournament_token, tournament_id, expect=204)
    assert call(put_entry_scores, *stage, 1, body=scores, token=director, expect=401).code == "unauthorized"

    games = {2: 200, 3: 200, 4: 180, 5: 170, 6: 160, 7: 150}
    items = [models.ScoreBatchItem(entry_number=number, scores=[[game] * 3]) for number, game in games.items()]
    entered = call(update_entry_scores, *stage, body=models.ScoreBatch(entries=items)).entries
    assert {entry.entry_number: entry.scores[0][2] for entry in entered} == games
    report = call(import_tournament, tournament_id, body=upload("Name,Game 1,Game 2,Game 3\nTam,140,141,142\n"))
    assert (report.rows, report.bowlers_added, report.events[0].scores_entered) == (1, [], 3)

    standings = call(get_event_standings, tournament_id, 1, token=None)
    assert [entry.place for entry in standings.entries] == [1, 2, 2, 4, 5, 6, 7, 8]
    assert [entry.total for entry in standings.entries] == [720, 600, 600, 540, 510, 480, 450, 423]
    assert sorted(standings.cut.tied_entry_numbers) == [2, 3]


def bowl_the_final(tournament_id):
    qualifying, final = (tournament_id, 1, 1), (tournament_id, 1, 2)
    assert call(start_stage, *final, body=models.StageStart(), expect=409).code == "tie_at_cut"
    call(add_roll_off, *qualifying, body=models.NewStageRollOff(entry_numbers=[2, 3]))
    [roll_off] = call(get_stage, *qualifying).roll_offs
    assert (roll_off.entry_numbers, roll_off.applies) == ([2, 3], True)
    assert call(start_stage, *final, body=models.StageStart()).events[0].started_stage_count == 2

    # The roll-off was entered the wrong way round, so it is taken back along with the start.
    assert call(undo_stage_start, *final).events[0].started_stage_count == 1
    call(delete_roll_off, *qualifying, 1, if_match=version_of(tournament_id))
    assert call(get_stage, *qualifying).roll_offs == []
    call(add_roll_off, *qualifying, body=models.NewStageRollOff(entry_numbers=[3, 2]))
    call(start_stage, *final, body=models.StageStart())

    for entry_number, score in [(1, 190), (3, 210)]:
        call(put_entry_scores, *final, entry_number, body=models.EntryScores(scores=[[score]]))
    [pairing] = call(get_stage, *final).pairings
    assert (pairing.status, pairing.winner) == (models.PairingStatus.COMPLETE, 3)
    standings = call(get_event_standings, tournament_id, 1)
    assert standings.complete
    assert [(entry.name, entry.prize) for entry in standings.entries[:3]] == [("Oz", 9000), ("Max", 5000), ("Nia", 0)]


def pay_out(tournament_id):
    # However the side bracket was drawn, Max won it.
    accounts = {account.name: account for account in call(get_tournament_accounts, tournament_id).bowlers}
    assert [(winning.kind, winning.amount) for winning in accounts["Max"].winnings] == [
        (models.WinningKind.PLACE, 5000),
        (models.WinningKind.SIDE_BRACKETS, 4000),
    ]
    assert (accounts["Tam"].fees, accounts["Tam"].paid, accounts["Tam"].payout) == (2500, 2000, 0)
    payments = csv_columns(call(export_tournament_accounts, tournament_id), "Bowler", "Fees", "Paid")
    assert ("Tam", "25.00", "20.00") in payments
    scores = csv_columns(call(export_tournament, tournament_id), "Bowler", "Game 1")
    assert [score for name, score in scores if name == "Oz"] == ["200", "210"]


def draw_teams_and_clear_up(tournament_id):
    call(add_event, tournament_id, body=models.EventFields(name="Club night"))
    draw = models.TeamDraw(bowler_numbers=[1, 2, 3, 4], team_count=2)
    entries = call(draw_teams, tournament_id, 2, body=draw).events[1].entries
    assert sorted(entry.bowler_numbers for entry in entries) == [[1], [2], [3], [4]]
    assert sorted(entry.team for entry in entries) == [1, 1, 2, 2]
    tournament = call(delete_event, tournament_id, 2, if_match=version_of(tournament_id))
    assert [event.name for event in tournament.events] == ["Singles"]

    assert [game.score for game in call(list_games, bowler="Tam").games] == [142, 141, 140]
    send(delete_tournament, tournament_id, expect=204)
    assert call(get_tournament, tournament_id, expect=404).code == "not_found"
    assert call(list_games, bowler="Tam").games == []


def check_that_every_new_operation_succeeded():
    """Returns how many operations are new."""
    # The generator writes each operation as api/TAG/OPERATION.py. The streams have the tag "events".
    files = Path(api.__file__).parent.glob("*/[a-z]*.py")
    operations = {file.stem for file in files if file.parent.name != "events"}
    new = operations - set(re.findall(r"operationId: (\w+)", EARLIER_SPEC.read_text(encoding="utf-8")))
    assert new and new <= succeeded, sorted(new - succeeded)
    return len(new)


score_the_new_formats()
sync_a_phone()
enter_a_series_and_lead()
enter_a_match_from_paper()
set_up_a_centre()
host_a_visit(booking_id=keep_a_waiting_list(), lane_token=pair_a_monitor())
autumn = set_up_a_league()
bowl_a_season(autumn)
keep_a_leagues_accounts(autumn)
start_the_next_season(autumn)
spring_open = set_up_a_tournament()
sell_side_brackets(spring_open)
bowl_the_qualifying(spring_open)
bowl_the_final(spring_open)
pay_out(spring_open)
draw_teams_and_clear_up(spring_open)
count = check_that_every_new_operation_succeeded()
print(f"The client of release 0.3.0 still works, in all {count} operations that it added.")
