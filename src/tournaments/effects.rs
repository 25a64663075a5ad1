//! What a change would do to a tournament's results, for a dry run to report.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    EventStandings, StageId, Tournament, dropped::Dropped, moved_games::MovedGame,
    side_bracket_results::BracketWinner, standings_row::StandingsRow, team_draw::DrawnTeamStanding,
};
use crate::values::{EntryNumber, EventNumber, MemberNumber, Name, StageNumber};

/// Each list is cut short after this many items.
const MAX_LISTED: usize = 200;

/// Every list has at most 200 items.
#[derive(Serialize, ToSchema)]
pub(crate) struct TournamentEffects {
    /// The scores that would be replaced or thrown away.
    replaced_scores: Vec<ReplacedScore>,
    replaced_score_count: usize,
    /// The finished games that would count in another round of a stepladder or a bracket.
    moved_games: Vec<MovedGame>,
    /// The events whose results would change, or that would lose something.
    events: Vec<EventEffects>,
    /// The bowlers whose prizes and refunds would change.
    payouts: Vec<PayoutChange>,
}

#[derive(Clone, Serialize, ToSchema)]
pub(crate) struct ReplacedScore {
    #[schema(value_type = usize)]
    pub event_number: EventNumber,
    #[schema(value_type = usize)]
    pub stage_number: StageNumber,
    #[schema(value_type = usize)]
    pub entry_number: EntryNumber,
    /// The bowler, or a Baker or Scotch side.
    pub name: Name,
    /// Among the entry's games in the stage.
    pub game_number: usize,
    pub before: u16,
    #[schema(required)]
    pub after: Option<u16>,
    /// It was scored ball by ball, and would lose its balls.
    pub has_balls: bool,
}

#[derive(Serialize, ToSchema)]
struct EventEffects {
    /// As it is before the change.
    #[schema(value_type = usize)]
    event_number: EventNumber,
    name: Name,
    was_complete: bool,
    /// Because of the change, other entries would have reached a stage that has started.
    cut_would_differ: bool,
    entries: Vec<EntryChange>,
    entry_count: usize,
    /// The drawn teams that have a place, and would get another place or other entries.
    teams: Vec<TeamChange>,
    /// The pots that would lose their draw, or in which a finished bracket would end differently.
    side_brackets: Vec<PotChange>,
    dropped: Dropped,
}

#[derive(Serialize, ToSchema)]
#[schema(as = DrawnTeamChange)]
struct TeamChange {
    team: usize,
    before: TeamResult,
    /// Null if the team would be gone.
    #[schema(required)]
    after: Option<TeamResult>,
}

#[derive(PartialEq, Serialize, ToSchema)]
#[schema(as = DrawnTeamResult)]
struct TeamResult {
    #[schema(required)]
    place: Option<usize>,
    #[schema(value_type = Vec<usize>)]
    entry_numbers: Vec<EntryNumber>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = SideBracketPotChange)]
struct PotChange {
    /// As it is before the change.
    number: usize,
    name: Name,
    /// Its brackets would be undone, drawn again or deleted.
    loses_draw: bool,
    brackets: Vec<BracketChange>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = SideBracketChange)]
struct BracketChange {
    /// Among the pot's brackets.
    number: usize,
    before: Vec<BracketWinner>,
    /// Empty if the bracket would be unfinished or gone.
    after: Vec<BracketWinner>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = EntryResultChange)]
struct EntryChange {
    #[schema(value_type = usize)]
    entry_number: EntryNumber,
    before: EntryResult,
    /// Null if the entry would be gone.
    #[schema(required)]
    after: Option<EntryResult>,
}

#[derive(PartialEq, Serialize, ToSchema)]
struct EntryResult {
    name: Name,
    #[schema(value_type = Vec<usize>)]
    bowler_numbers: Vec<MemberNumber>,
    #[schema(required)]
    place: Option<usize>,
    #[schema(required)]
    division_place: Option<usize>,
    total: u32,
    /// With its division's prize.
    prize: i64,
}

#[derive(Serialize, ToSchema)]
struct PayoutChange {
    #[schema(value_type = usize)]
    bowler_number: MemberNumber,
    name: Name,
    before: i64,
    after: i64,
    /// What they have been handed already.
    paid_out: i64,
}

impl EntryResult {
    fn of(row: &StandingsRow) -> Self {
        Self {
            name: row.name.clone(),
            bowler_numbers: row.bowler_numbers.clone(),
            place: row.place,
            division_place: row.division_place,
            total: row.total,
            prize: row.prize + row.division_prize.unwrap_or(0),
        }
    }

    /// A new name alone changes no result.
    fn differs_from(&self, other: &Self) -> bool {
        let result = |own: &Self| (own.place, own.division_place, own.total, own.prize);
        result(self) != result(other) || self.bowler_numbers != other.bowler_numbers
    }
}

impl TournamentEffects {
    pub(crate) fn between(
        before: &Tournament,
        after: &Tournament,
        mut replaced_scores: Vec<ReplacedScore>,
    ) -> Self {
        let old_standings = before.all_standings();
        let new_standings = after.all_standings();
        let mut events = Vec::new();
        let mut moved_games = Vec::new();
        for old in &old_standings {
            let event = old.event_number;
            let new_number = number_after(before, after, event);
            let new = new_number.map(|number| (after, &new_standings[number]));
            events.extend(EventEffects::between((before, old), new));
            let Some(new_number) = new_number else { continue };
            for at in before.record.stages_of(event) {
                moved_games.extend(before.moved_games(
                    at,
                    after,
                    StageId { event: new_number, ..at },
                ));
            }
        }
        moved_games.truncate(MAX_LISTED);
        let accounts = before
            .accounts_by(&old_standings)
            .bowlers
            .into_iter()
            .zip(after.accounts_by(&new_standings).bowlers);
        let payouts =
            accounts.filter(|(old, new)| old.payout != new.payout).map(|(old, new)| PayoutChange {
                bowler_number: new.bowler_number,
                name: new.name,
                before: old.payout,
                after: new.payout,
                paid_out: new.paid_out,
            });
        let replaced_score_count = replaced_scores.len();
        replaced_scores.truncate(MAX_LISTED);
        Self {
            replaced_scores,
            replaced_score_count,
            moved_games,
            events,
            payouts: payouts.take(MAX_LISTED).collect(),
        }
    }
}

/// The number that an event has after a change, unless it is deleted. No change both deletes one event and
/// gives another a new key, as replacing its entries does.
fn number_after(
    before: &Tournament,
    after: &Tournament,
    number: EventNumber,
) -> Option<EventNumber> {
    let [old, new] = [before, after].map(|tournament| &tournament.record.events);
    match new.len() < old.len() {
        true => {
            new.iter().position(|event| event.key == old[number].key).map(EventNumber::from_index)
        }
        false => Some(number),
    }
}

/// An event's standings, with the tournament that they are from.
type EventIn<'a> = (&'a Tournament, &'a EventStandings);

impl EventEffects {
    fn between((before, old): EventIn, after: Option<EventIn>) -> Option<Self> {
        let event = &before.record.events[old.event_number];
        let new_event = after.map(|(after, new)| &after.record.events[new.event_number]);
        // Entries that were replaced are gone, even if new ones have their numbers.
        let has_same_entries = new_event.is_some_and(|new| new.key == event.key);
        let new = after.map(|(_, new)| new).filter(|_| has_same_entries);
        let mut entries = entry_changes(old, new);
        let entry_count = entries.len();
        entries.truncate(MAX_LISTED);
        let effects = Self {
            event_number: old.event_number,
            name: old.name.clone(),
            was_complete: old.complete,
            cut_would_differ: !old.cut_would_differ && new.is_some_and(|new| new.cut_would_differ),
            entries,
            entry_count,
            teams: team_changes(old, new),
            side_brackets: pot_changes((before, old), after),
            dropped: Dropped::between(event, new_event),
        };
        let has_any = effects.cut_would_differ
            || entry_count > 0
            || !effects.teams.is_empty()
            || !effects.side_brackets.is_empty()
            || effects.dropped != Dropped::default();
        has_any.then_some(effects)
    }
}

/// Only entries that have a score or a prize already are listed, since the others have no result to change.
fn entry_changes(old: &EventStandings, new: Option<&EventStandings>) -> Vec<EntryChange> {
    let new_rows = BTreeMap::from_iter(
        new.iter().flat_map(|new| &new.entries).map(|row| (row.entry_number, row)),
    );
    let with_results =
        old.entries.iter().filter(|row| row.place.is_some() || row.game_count > 0 || row.prize > 0);
    let changes = with_results.filter_map(|row| {
        let before = EntryResult::of(row);
        let after = new_rows.get(&row.entry_number).map(|row| EntryResult::of(row));
        let differs = after.as_ref().is_none_or(|after| after.differs_from(&before));
        differs.then_some(EntryChange { entry_number: row.entry_number, before, after })
    });
    changes.collect()
}

fn team_changes(old: &EventStandings, new: Option<&EventStandings>) -> Vec<TeamChange> {
    let result = |team: &DrawnTeamStanding| TeamResult {
        place: team.place,
        entry_numbers: team.entry_numbers.clone(),
    };
    let changes = old.teams.iter().filter(|own| own.place.is_some()).map(|own| TeamChange {
        team: own.team,
        before: result(own),
        after: new
            .and_then(|new| new.teams.iter().find(|other| other.team == own.team))
            .map(result),
    });
    changes
        .filter(|change| change.after.as_ref() != Some(&change.before))
        .take(MAX_LISTED)
        .collect()
}

fn pot_changes(before: EventIn, after: Option<EventIn>) -> Vec<PotChange> {
    let [old_pots, new_pots] = [Some(before), after].map(|event| {
        Vec::from_iter(event.into_iter().flat_map(|(tournament, standings)| {
            let pots = &tournament.record.events[standings.event_number].side_brackets;
            pots.iter().zip(tournament.side_brackets(standings.event_number).pots)
        }))
    });
    let changes = old_pots.iter().enumerate().map(|(index, (pot, results))| {
        // Deleting a pot renumbers the others, and changes nothing else about them.
        let new = match new_pots.len() < old_pots.len() {
            true => new_pots.iter().find(|(other, _)| other == pot),
            false => new_pots.get(index),
        };
        let new_brackets =
            new.filter(|(other, _)| other.draw == pot.draw).map(|(_, new)| &new.brackets);
        let brackets = results.brackets.iter().enumerate().map(|(index, bracket)| BracketChange {
            number: index + 1,
            before: bracket.winners.clone(),
            after: new_brackets.map(|new| new[index].winners.clone()).unwrap_or_default(),
        });
        let changed =
            brackets.filter(|change| !change.before.is_empty() && change.before != change.after);
        PotChange {
            number: index + 1,
            name: results.name.clone(),
            loses_draw: new_brackets.is_none() && !results.brackets.is_empty(),
            brackets: changed.take(MAX_LISTED).collect(),
        }
    });
    changes.filter(|change| change.loses_draw || !change.brackets.is_empty()).collect()
}
