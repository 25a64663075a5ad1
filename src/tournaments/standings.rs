//! An event's standings: its stages put together, with the prizes, the divisions and the cut.

use std::collections::{BTreeMap, HashSet};

use serde::Serialize;
use utoipa::ToSchema;

use super::{
    Cell, StageId, Tournament,
    cuts::Cut,
    event::Event,
    pairings::Pairing,
    ranking::{StageEntry, StageResult},
    stage::StageKind,
    stage_sheet::RollOffView,
    standings_row::{StandingsRow, WinRecord, award_places},
    team_draw::{DrawnTeamStanding, team_standings},
};
use crate::{
    error::Result,
    values::{EntryNumber, EventNumber, Name, StageNumber, fold},
};

/// Narrows an event's standings down to one stage, one division, or both.
#[derive(Clone, Debug, Default)]
pub(crate) struct StandingsFilter {
    pub stage: Option<usize>,
    /// A division's name, or else its number.
    pub division: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct EventStandings {
    #[schema(value_type = usize)]
    pub event_number: EventNumber,
    pub name: Name,
    /// The tournament's `version`. When it rises, read the tournament again.
    tournament_version: u32,
    /// Every stage has started, and every game of the last is in.
    pub complete: bool,
    /// Best first.
    pub entries: Vec<StandingsRow>,
    /// How many of `entries` are above the cash line, which is where the list of prizes ends.
    pub cash_line: usize,
    /// The cut from the stage that was asked for, or else the latest, to the next. Null if there is none.
    #[schema(required)]
    cut: Option<CutLine>,
    /// Since a stage started, a correction has changed who would have reached it.
    pub cut_would_differ: bool,
    /// Those that have started.
    stages: Vec<StageProgress>,
    /// The teams of a club's night, best first.
    pub(super) teams: Vec<DrawnTeamStanding>,
    /// The events that a combined event ranks, in the order of each entry's `events`.
    #[schema(value_type = Vec<usize>)]
    pub combined_events: Vec<EventNumber>,
}

#[derive(Serialize, ToSchema)]
struct CutLine {
    /// The stage that it leads to.
    #[schema(value_type = usize)]
    stage_number: StageNumber,
    take: usize,
    /// The lowest total that is inside it.
    #[schema(required)]
    total: Option<u32>,
    /// Those who need a roll-off for the last places.
    #[schema(value_type = Vec<usize>)]
    tied_entry_numbers: Vec<EntryNumber>,
}

#[derive(Serialize, ToSchema)]
struct StageProgress {
    #[schema(value_type = usize)]
    number: StageNumber,
    kind: StageKind,
    #[schema(required)]
    name: Option<Name>,
    complete: bool,
    /// Other entries would reach it now.
    cut_would_differ: bool,
    /// The same entries would reach it now, in another order.
    seeds_would_differ: bool,
    /// Empty for `pins`.
    pairings: Vec<Pairing>,
    roll_offs: Vec<RollOffView>,
}

impl Tournament {
    /// The event's standings over all of its stages and divisions.
    pub(super) fn overall_standings(&self, number: EventNumber) -> EventStandings {
        self.standings_of(number, None, None)
    }

    /// Where the filter names something that the event lacks, the error's field is its query parameter.
    pub(crate) fn standings(
        &self,
        number: EventNumber,
        filter: &StandingsFilter,
    ) -> Result<EventStandings> {
        let event = &self.record.events[number];
        let stage = filter.stage.map(|stage| event.stage_number("stage", stage)).transpose()?;
        let division =
            filter.division.as_deref().map(|text| find_division(event, text)).transpose()?;
        Ok(self.standings_of(number, stage, division))
    }

    fn standings_of(
        &self,
        number: EventNumber,
        stage: Option<StageNumber>,
        division: Option<usize>,
    ) -> EventStandings {
        let event = &self.record.events[number];
        let results = self.stage_results(number);
        let (mut rows, complete) = match event.is_combined() {
            true => self.combined_rows(number),
            false => {
                let is_complete =
                    results.get(event.stages.len() - 1).is_some_and(|last| last.is_complete);
                (self.rows(event, &results), is_complete)
            }
        };
        award_prizes(event, &mut rows);
        let teams = team_standings(event, results.first());
        let shown = stage.map_or(results.last(), |stage| results.get(stage.index()));
        if stage.is_some() {
            rows = self.rows_of_stage(event, shown, &rows);
        }
        if let Some(result) = shown {
            self.link_matches(StageId { event: number, stage: result.number }, result, &mut rows);
        }
        let cut = shown.and_then(|result| mark_cut(event, result, &mut rows));
        let prizes = match division {
            Some(index) => {
                keep_division(&mut rows, index);
                &event.settings.divisions[index].prizes
            }
            None => &event.settings.prizes,
        };
        // An earlier stage's places pay nothing by themselves.
        let paid_places = if stage.is_some_and(|stage| stage.get() < event.stages.len()) {
            0
        } else {
            prizes.len()
        };
        let stages = self.progress(number, results);
        EventStandings {
            event_number: number,
            name: event.settings.name.clone(),
            tournament_version: self.record.version,
            complete,
            cash_line: rows
                .iter()
                .take_while(|row| row.place.is_some_and(|place| place <= paid_places))
                .count(),
            entries: rows,
            cut,
            cut_would_differ: stages.iter().any(|stage| stage.cut_would_differ),
            stages,
            teams,
            combined_events: if event.is_combined() {
                self.record.sources(number)
            } else {
                Vec::new()
            },
        }
    }

    /// One row for each entry of these stages, from the last that it reached, in order and not yet numbered.
    pub(super) fn rows(&self, event: &Event, results: &[StageResult]) -> Vec<StandingsRow> {
        let mut placed = Vec::new();
        let mut unplaced = Vec::new();
        let mut has_row = vec![false; event.entries.len()];
        // A correction can make a re-entry better than the one that went on, which still is the one that counts.
        let mut gone_on = HashSet::new();
        let mut tie = 0;
        for result in results.iter().rev() {
            let groups =
                result.places.iter().map(|group| (group, true)).chain([(&result.unplaced, false)]);
            for (group, has_place) in groups {
                tie += 1;
                for &index in group {
                    let entry = &result.entries[index];
                    if std::mem::replace(&mut has_row[entry.number], true) {
                        continue;
                    }
                    let bowlers = || event.entries[entry.number].sorted_bowlers();
                    let row = self.row(event, result, index, entry);
                    match has_place && (results.len() == 1 || gone_on.insert(bowlers())) {
                        true => placed.push(StandingsRow { tie: Some(tie), ..row }),
                        false => unplaced.push(row),
                    }
                }
            }
        }
        placed.append(&mut unplaced);
        placed
    }

    fn row(
        &self,
        event: &Event,
        result: &StageResult,
        index: usize,
        entry: &StageEntry,
    ) -> StandingsRow {
        let rules = &event.stages[result.number].rules;
        let is_later = result.number > StageNumber::FIRST;
        let is_head_to_head = rules.kind != StageKind::Pins;
        let &StageEntry { wins, losses, ties, bonus, .. } = entry;
        StandingsRow {
            scratch: entry.scratch(),
            total: entry.total(),
            games: entry.games[..entry.games_due]
                .iter()
                .map(|game| game.map(|game| game.scratch))
                .collect(),
            game_count: entry.bowled().count(),
            handicap: self.record.formula_of(event).map(|_| entry.handicap),
            stage_number: is_later.then_some(result.number),
            seed: (is_later || is_head_to_head).then_some(index + 1),
            carried: (rules.carry_pins == Some(true)).then_some(entry.carried.total),
            record: is_head_to_head.then_some(WinRecord { wins, losses, ties, bonus }),
            ..StandingsRow::new(&self.record, event, entry.number, &event.entries[entry.number])
        }
    }

    /// One stage's rows, with its own places, and the prizes that the entries have in `overall`.
    fn rows_of_stage(
        &self,
        event: &Event,
        result: Option<&StageResult>,
        overall: &[StandingsRow],
    ) -> Vec<StandingsRow> {
        let overall = BTreeMap::from_iter(overall.iter().map(|row| (row.entry_number, row)));
        let mut rows = self.rows(event, result.map_or(&[], std::slice::from_ref));
        award_prizes(event, &mut rows);
        for row in &mut rows {
            row.prize = overall[&row.entry_number].prize;
            row.division_prize = overall[&row.entry_number].division_prize;
        }
        rows
    }

    /// Gives each row the match that its entry is still bowling in that stage.
    fn link_matches(&self, at: StageId, result: &StageResult, rows: &mut [StandingsRow]) {
        let mut open = BTreeMap::new();
        for (_, scores) in self.matches_in(at).filter(|(_, scores)| scores.is_for_lanes()) {
            for own in &scores.entries {
                if let Some(game) =
                    scores.games_of(own.entry).find(|spanned| spanned.cell == Cell::Open)
                {
                    open.insert((own.entry, game.game), scores.id);
                }
            }
        }
        // A best of that is won leaves open games behind, which are past those that the entry is due.
        let due = result.entries.iter().filter(|entry| !entry.is_withdrawn && !open.is_empty());
        let linked = due.filter_map(|entry| {
            Some((
                entry.number,
                *open.range((entry.number, 0)..(entry.number, entry.games_due)).next_back()?.1,
            ))
        });
        let linked = BTreeMap::from_iter(linked);
        rows.iter_mut().for_each(|row| row.match_id = linked.get(&row.entry_number).copied());
    }

    fn progress(&self, number: EventNumber, results: Vec<StageResult>) -> Vec<StageProgress> {
        let event = &self.record.events[number];
        let progress = results.iter().map(|result| {
            let stage = &event.stages[result.number];
            let [cut_would_differ, seeds_would_differ] =
                match stage.field.as_ref().zip(result.number.previous()) {
                    Some((field, previous)) => {
                        field.compare_with(&Cut::to(event, result.number, &results[previous]))
                    }
                    None => [false, false],
                };
            StageProgress {
                number: result.number,
                kind: stage.rules.kind,
                name: stage.rules.name.clone(),
                complete: result.is_complete,
                cut_would_differ,
                seeds_would_differ,
                pairings: self.with_match_ids(
                    StageId { event: number, stage: result.number },
                    &result.pairings,
                ),
                roll_offs: RollOffView::all_of(event, result),
            }
        });
        progress.collect()
    }
}

fn find_division(event: &Event, text: &str) -> Result<usize> {
    let divisions = &event.settings.divisions;
    let by_name = divisions.iter().position(|division| division.name.folded() == fold(text.trim()));
    let by_number =
        || text.parse::<usize>().ok()?.checked_sub(1).filter(|&index| index < divisions.len());
    by_name.or_else(by_number).ok_or_else(|| event.no_such_division(text))
}

/// Gives rows that are in order their places and prizes, in the event and in their divisions.
fn award_prizes(event: &Event, rows: &mut [StandingsRow]) {
    award_places(rows.iter_mut(), &event.settings.prizes, |row, place, prize| {
        row.place = Some(place);
        row.prize = prize;
    });
    for (index, division) in event.settings.divisions.iter().enumerate() {
        let own = rows.iter_mut().filter(|row| row.division_index == Some(index));
        award_places(own, &division.prizes, |row, place, prize| {
            row.division_place = Some(place);
            row.division_prize = Some(prize);
        });
    }
    for row in rows {
        if let Some(prize) = event.prizes_by_hand.get(&row.entry_number) {
            row.prize = prize.0;
            row.division_prize = row.division_prize.and(Some(0));
            row.prize_set_by_hand = true;
        }
    }
}

/// Keeps one division's rows, and makes its places and prizes the ones that they show.
fn keep_division(rows: &mut Vec<StandingsRow>, index: usize) {
    rows.retain(|row| row.division_index == Some(index));
    for row in rows {
        row.place = row.division_place;
        if !row.prize_set_by_hand {
            row.prize = row.division_prize.unwrap_or(0);
        }
    }
}

/// Notes on the stage's rows how they stand to the cut after it, if it has one.
fn mark_cut(event: &Event, result: &StageResult, rows: &mut [StandingsRow]) -> Option<CutLine> {
    let next = StageNumber::among(result.number.get() + 1, event.stages.len())?;
    let cut = Cut::to(event, next, result);
    let inside = HashSet::<_>::from_iter(cut.with_tied());
    let by_pins = !event.stages[result.number].rules.is_knockout();
    let totals = result.entries.iter().filter(|entry| by_pins && inside.contains(&entry.number));
    let total = totals.map(StageEntry::total).min();
    let is_in_stage =
        |row: &&mut StandingsRow| row.stage_number.unwrap_or(StageNumber::FIRST) == result.number;
    for row in rows.iter_mut().filter(|row| row.place.is_some()).filter(is_in_stage) {
        let makes_cut = inside.contains(&row.entry_number);
        row.makes_cut = Some(makes_cut);
        row.behind_cut =
            total.and_then(|total| total.checked_sub(row.total)).filter(|_| !makes_cut);
    }
    let take = event.stages[next].rules.take.map_or(0, usize::from);
    Some(CutLine { stage_number: next, take, total, tied_entry_numbers: cut.tied })
}
