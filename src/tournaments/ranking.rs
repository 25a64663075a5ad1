//! Ranking the entries of one stage.

use std::collections::HashSet;

use super::{
    StageId, Tournament,
    event::Event,
    pairings::{self, Pairing},
    results::StageScores,
    stage::{StageKind, StageRules, TieBreak},
};
use crate::values::{EntryNumber, EventNumber, StageNumber};

/// An entry's game, which for a team is the sum of its bowlers'.
#[derive(Clone, Copy, Default)]
pub(super) struct TeamGame {
    pub scratch: u32,
    pub total: u32,
    /// Every one of its bowlers has a score.
    pub is_whole: bool,
}

/// How one entry has done in a stage.
pub(super) struct StageEntry {
    pub number: EntryNumber,
    pub is_withdrawn: bool,
    pub games: Vec<Option<TeamGame>>,
    /// How many of its games count so far. In head-to-head play, one does not until its opponent is known.
    pub games_due: usize,
    /// The pins added to each of its games.
    pub handicap: u16,
    /// What it brings from the stage before.
    pub carried: TeamGame,
    pub bonus: u32,
    pub wins: usize,
    pub losses: usize,
    pub ties: usize,
    /// The round in which it was knocked out.
    pub lost_in: Option<usize>,
}

impl StageEntry {
    pub(super) fn bowled(&self) -> impl Iterator<Item = &TeamGame> + Clone {
        self.games.iter().take(self.games_due).flatten()
    }

    pub(super) fn scratch(&self) -> u32 {
        self.carried.scratch + self.bowled().map(|game| game.scratch).sum::<u32>()
    }

    pub(super) fn total(&self) -> u32 {
        self.carried.total + self.bonus + self.bowled().map(|game| game.total).sum::<u32>()
    }

    /// A higher value is better.
    fn tie_break(&self, rule: TieBreak, series_length: usize) -> i64 {
        let totals = self.bowled().map(|game| i64::from(game.total));
        match rule {
            TieBreak::HighGame => totals.max().unwrap_or(0),
            TieBreak::LastGame => totals.last().unwrap_or(0),
            TieBreak::GameSpread => -spread(totals),
            TieBreak::SeriesSpread => {
                let pins = |series: &[Option<TeamGame>]| {
                    series
                        .iter()
                        .flatten()
                        .map(|game| i64::from(game.total))
                        .reduce(|sum, more| sum + more)
                };
                -spread(self.games[..self.games_due].chunks(series_length).filter_map(pins))
            }
        }
    }

    /// A higher value is better. In a knockout, those who are still in go by seed, and the others by how far
    /// they got and then by their mean game in the match that they lost.
    fn merit(&self, seed_index: usize, rules: &StageRules, pairings: &[Pairing]) -> (usize, i64) {
        match self.lost_in {
            _ if !rules.is_knockout() => (0, self.total().into()),
            None => (usize::MAX, -(seed_index as i64)),
            Some(round) => (round, pairings::mean_game_in(pairings, round, self.number)),
        }
    }
}

fn spread(values: impl Iterator<Item = i64> + Clone) -> i64 {
    values.clone().max().unwrap_or(0) - values.min().unwrap_or(0)
}

pub(super) struct StageResult {
    pub number: StageNumber,
    /// With the top seed first.
    pub entries: Vec<StageEntry>,
    /// Indexes into `entries`, best first. Those in one group share a place.
    pub places: Vec<Vec<usize>>,
    /// The indexes of the entries that have no score, or whose bowlers have a better entry.
    pub unplaced: Vec<usize>,
    pub pairings: Vec<Pairing>,
    /// The indexes of the roll-offs that settle something.
    pub used_roll_offs: Vec<usize>,
    pub is_complete: bool,
}

impl Tournament {
    /// The results of the event's stages that have started, in order.
    pub(super) fn stage_results(&self, event: EventNumber) -> Vec<StageResult> {
        let mut results = Vec::new();
        for at in self
            .record
            .stages_of(event)
            .take_while(|at| self.record.events[event].has_started(at.stage))
        {
            results.push(self.rank_stage(at, results.last()));
        }
        results
    }

    /// The stage must have started.
    pub(super) fn stage_result(&self, at: StageId) -> StageResult {
        let previous = at.stage.previous().map(|stage| self.stage_result(StageId { stage, ..at }));
        self.rank_stage(at, previous.as_ref())
    }

    fn rank_stage(&self, at: StageId, previous: Option<&StageResult>) -> StageResult {
        let event = &self.record.events[at.event];
        let stage = &event.stages[at.stage];
        let scores = self.scores(at);
        let mut entries = Vec::from_iter(
            event.field(at.stage).into_iter().map(|entry| self.stage_entry(at, entry, &scores)),
        );
        if let Some(previous) = previous.filter(|_| stage.rules.carry_pins == Some(true)) {
            carry_pins(event, previous, &mut entries);
        }
        let pairings = pairings::play(stage, &mut entries);
        let is_complete = match stage.rules.kind {
            StageKind::Pins => entries.iter().all(|entry| {
                entry.is_withdrawn
                    || entry.games.iter().all(|game| game.is_some_and(|game| game.is_whole))
            }),
            _ => pairings.iter().all(Pairing::is_settled),
        };

        // Whoever reached a later stage has a place, and so has a top seed who is waiting for a match.
        let has_any_score = entries.iter().any(|entry| scores.has_any(entry.number));
        let places_everyone = previous.is_some() || (stage.rules.is_knockout() && has_any_score);
        let mut seen = HashSet::new();
        let (placed, unplaced): (Vec<_>, Vec<_>) =
            rank(&entries, &stage.rules, &pairings).into_iter().partition(|ranked| {
                let entry = &entries[ranked.index];
                (places_everyone || entry.bowled().next().is_some())
                    && seen.insert(event.entries[entry.number].sorted_bowlers())
            });
        let mut used_roll_offs =
            Vec::from_iter(pairings.iter().filter_map(|pairing| pairing.roll_off));
        let mut places = Vec::new();
        for equal in placed.chunk_by(|one, next| one.merit == next.merit) {
            let tied = equal.chunk_by(|one, next| one.tie_breaks == next.tie_breaks);
            let mut groups =
                Vec::from_iter(tied.map(|group| group.iter().map(|ranked| ranked.index).collect()));
            for (index, roll_off) in stage.roll_offs.iter().enumerate().filter(|_| equal.len() > 1)
            {
                if apply_roll_off(&mut groups, roll_off, &entries) {
                    used_roll_offs.push(index);
                }
            }
            places.extend(groups);
        }
        StageResult {
            number: at.stage,
            is_complete: is_complete && (has_any_score || previous.is_some()),
            entries,
            places,
            unplaced: unplaced.into_iter().map(|ranked| ranked.index).collect(),
            pairings,
            used_roll_offs,
        }
    }

    fn stage_entry(&self, at: StageId, number: EntryNumber, scores: &StageScores) -> StageEntry {
        let event = &self.record.events[at.event];
        let entry = &event.entries[number];
        let handicaps = self.record.handicaps(event, entry);
        let game = |index: usize| {
            let mut sum = TeamGame { is_whole: true, ..TeamGame::default() };
            let mut has_score = false;
            for (line, &handicap) in handicaps.iter().enumerate() {
                let score = scores.get(number, line, index);
                sum.scratch += score.map_or(0, u32::from);
                sum.total += score.map_or(0, |score| u32::from(score + handicap));
                sum.is_whole &= score.is_some();
                has_score |= score.is_some();
            }
            has_score.then_some(sum)
        };
        StageEntry {
            number,
            is_withdrawn: entry.withdrawn,
            games: (0..event.game_limit(at.stage)).map(game).collect(),
            games_due: 0,
            handicap: handicaps.iter().sum(),
            carried: TeamGame::default(),
            bonus: 0,
            wins: 0,
            losses: 0,
            ties: 0,
            lost_in: None,
        }
    }
}

fn carry_pins(event: &Event, previous: &StageResult, entries: &mut [StageEntry]) {
    let mut earlier = vec![TeamGame::default(); event.entries.len()];
    for entry in &previous.entries {
        earlier[entry.number] =
            TeamGame { scratch: entry.scratch(), total: entry.total(), is_whole: true };
    }
    entries.iter_mut().for_each(|entry| entry.carried = earlier[entry.number]);
}

pub(super) struct Ranked {
    pub index: usize,
    merit: (usize, i64),
    tie_breaks: Vec<i64>,
}

/// Sorts the entries, best first. Those that nothing separates stay in the order of their seeds.
pub(super) fn rank(
    entries: &[StageEntry],
    rules: &StageRules,
    pairings: &[Pairing],
) -> Vec<Ranked> {
    let series_length = rules.series_length.map_or(1, usize::from);
    let mut ranked = Vec::from_iter(entries.iter().enumerate().map(|(index, entry)| {
        Ranked {
            index,
            merit: entry.merit(index, rules, pairings),
            tie_breaks: rules
                .tie_breaks
                .iter()
                .flatten()
                .map(|&rule| entry.tie_break(rule, series_length))
                .collect(),
        }
    }));
    ranked
        .sort_by(|one, other| (other.merit, &other.tie_breaks).cmp(&(one.merit, &one.tie_breaks)));
    ranked
}

/// Orders entries that have equal totals by a roll-off, and returns whether it applied. `groups` are those
/// entries as the tie-breaks left them. A roll-off must not leave out an entry that is level with one in it,
/// or that lies between two, since nothing would say where that one belongs.
fn apply_roll_off(
    groups: &mut Vec<Vec<usize>>,
    roll_off: &[EntryNumber],
    entries: &[StageEntry],
) -> bool {
    let place_in_it =
        |index: &usize| roll_off.iter().position(|&entry| entry == entries[*index].number);
    let takes_part = |group: &Vec<usize>| group.iter().any(|index| place_in_it(index).is_some());
    let (Some(first), Some(last)) =
        (groups.iter().position(takes_part), groups.iter().rposition(takes_part))
    else {
        return false;
    };
    let mut spanned = groups[first..=last].concat();
    if spanned.len() < 2 || spanned.iter().any(|index| place_in_it(index).is_none()) {
        return false;
    }
    spanned.sort_by_cached_key(place_in_it);
    groups.splice(first..=last, spanned.into_iter().map(|index| vec![index]));
    true
}
