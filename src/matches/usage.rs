//! Counts what is bowled in a match while it is part of a visit to a lane.
//!
//! The counts never fall, so the day's report includes games that were later undone. They are kept on
//! the match because every ball writes the match anyway, and so a ball need not write the visit too.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::MatchRecord;
use crate::{
    games::{GameRecord, Play},
    scoring::Status,
    values::{Name, Time},
};

/// Taking back this many frames or fewer counts as mending a slip. Frames that are entered again after
/// more were taken back count as bowled twice.
const SLIP_FRAMES: u8 = 2;

/// The field names are part of the storage format.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Usage {
    pub visit_id: Uuid,
    /// How many of the match's game numbers were over before the visit.
    games_before: usize,
    /// The games that were begun, by all bowlers together.
    pub games: u32,
    /// The frames that were begun, by all bowlers together.
    pub frames: u32,
    pub last_ball_at: Option<Time>,
    /// For each game that has had frames taken back, the furthest frame that it had reached.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    taken_back: BTreeMap<Uuid, u8>,
    /// Those who bowled, and whose games were then removed from the match.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    removed_bowlers: BTreeSet<Uuid>,
}

/// The ways in which a change to a match lets its group bowl more.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Growth {
    pub adds_games: bool,
    pub adds_bowlers: bool,
    /// It takes back more of a game than a slip would explain.
    pub empties_a_game: bool,
    /// It clears the match's `ended`.
    pub resumes: bool,
    /// The match was complete, and now is not.
    pub reopens: bool,
}

impl Usage {
    fn count(&mut self, old: Option<&GameRecord>, new: Option<&GameRecord>, now: Time) {
        let Some(game) = new.or(old) else { return };
        let before = old.map_or(0, |game| frames_begun(&game.play));
        let after = new.map_or(0, |game| frames_begun(&game.play));
        let mut furthest = self.taken_back.remove(&game.id).unwrap_or(before);
        if new.is_none() {
            let bowler = game.bowler.as_ref().filter(|_| furthest > 0);
            self.removed_bowlers.extend(bowler.map(|name| bowler_digest(name, 0)));
            return;
        }
        let is_bowled_again = after > before && before + SLIP_FRAMES < furthest;
        if is_bowled_again {
            furthest = before;
        }
        self.games += u32::from(furthest == 0 && after > 0);
        self.frames += u32::from(after.saturating_sub(furthest));
        if after < furthest {
            self.taken_back.insert(game.id, furthest);
        }
        if after > before || new.map_or(0, ball_count) > old.map_or(0, ball_count) {
            self.last_ball_at = Some(now);
        }
    }

    fn is_emptied(&self, old: &GameRecord, new: Option<&GameRecord>) -> bool {
        let before = frames_begun(&old.play);
        let after = new.map_or(0, |game| frames_begun(&game.play));
        let furthest = self.taken_back.get(&old.id).copied().unwrap_or(before);
        let is_cleared_at_once = after == 0 && ball_count(old) > 1;
        after < before && (after + SLIP_FRAMES < furthest || is_cleared_at_once)
    }
}

impl MatchRecord {
    /// Starts counting for a visit. What has been bowled so far is not counted.
    pub(crate) fn start_usage(&mut self, visit_id: Uuid) {
        let is_over = |&number: &_| self.games_numbered(number).all(GameRecord::is_finished);
        let games_before = self.game_numbers().filter(is_over).count();
        self.usage = Some(Usage { visit_id, games_before, ..Usage::default() });
    }

    /// Adds the change from `old` to the counts, if the match is part of a visit.
    pub(super) fn count_usage(&mut self, old: &Self) {
        let Some(mut usage) = self.usage.take() else { return };
        let now = Time::now();
        for (old, new) in changed_games(old, self) {
            usage.count(old, new, now);
        }
        self.usage = Some(usage);
    }

    pub(crate) fn growth_since(&self, old: &Self) -> Growth {
        let Some(usage) = &old.usage else { return Growth::default() };
        let mut changes = changed_games(old, self).into_iter();
        Growth {
            adds_games: self.game_count() > old.game_count(),
            adds_bowlers: self.most_bowlers_in_a_game() > old.most_bowlers_in_a_game(),
            empties_a_game: changes
                .any(|(old, new)| old.is_some_and(|old| usage.is_emptied(old, new))),
            resumes: old.has_ended && !self.has_ended,
            reopens: old.status() == Status::Complete && self.status() != Status::Complete,
        }
    }

    /// A substitute adds nothing to this, since they bowl in someone's place.
    pub(crate) fn most_bowlers_in_a_game(&self) -> usize {
        let bowlers_in =
            |game| self.sides().iter().map(|side| self.bowlers_present(side, game)).sum();
        self.game_numbers().map(bowlers_in).max().unwrap_or(0)
    }

    /// How many games for each bowler the match takes from its visit, once they are all bowled.
    pub(crate) fn games_planned(&self) -> usize {
        self.game_count().saturating_sub(self.games_before_visit())
    }

    /// How many of [`Self::games_planned`] someone has begun.
    pub(crate) fn games_begun(&self) -> usize {
        let is_begun = |&number: &_| self.games_numbered(number).any(|game| game.play.has_scores());
        self.game_numbers().filter(is_begun).count().saturating_sub(self.games_before_visit())
    }

    fn games_before_visit(&self) -> usize {
        self.usage.as_ref().map_or(0, |usage| usage.games_before)
    }

    /// Digests of the names of those who have bowled during the visit. A visit keeps these in place of
    /// the names, so that deleting a match leaves no name behind.
    pub(crate) fn bowler_digests(&self) -> BTreeSet<Uuid> {
        let mut digests = BTreeSet::new();
        let Some(usage) = self.usage.as_ref().filter(|usage| usage.last_ball_at.is_some()) else {
            return digests;
        };
        let was_begun =
            |game: &GameRecord| game.play.has_scores() || usage.taken_back.contains_key(&game.id);
        let begun = self.all_series().filter(|series| series.games.iter().any(was_begun));
        for number in begun.flat_map(|series| self.bowlers_of(series)) {
            let name = &self.bowler(number).name;
            let mut for_namesakes = (0..).map(|namesakes| bowler_digest(name, namesakes));
            let unused = for_namesakes.find(|digest| !digests.contains(digest));
            digests.extend(unused);
        }
        &digests | &usage.removed_bowlers
    }

    /// Whether another group must wait for this one. A group that finished and then took a ball back
    /// holds nobody up, since it may have gone home. That is not assumed of a competition's match.
    pub(crate) fn holds_its_lanes(&self) -> bool {
        let is_settled = |game: &GameRecord| game.is_reopened && self.owner.is_none();
        self.games().any(|game| !game.is_finished() && !is_settled(game))
    }
}

/// `namesakes` tells apart two bowlers of one match who have the same name.
fn bowler_digest(name: &Name, namesakes: usize) -> Uuid {
    Uuid::new_v5(&Uuid::nil(), format!("{namesakes} {}", name.folded()).as_bytes())
}

/// The frame of the last ball. So a free strike counts once a ball has been thrown after it.
fn frames_begun(play: &Play) -> u8 {
    match play.balls() {
        Some(game) => game.throws().last().map_or(0, |throw| throw.before.frame),
        None => play.game_type().frame_count,
    }
}

fn ball_count(game: &GameRecord) -> usize {
    game.play.balls().map_or(0, |game| game.rolls().len())
}

/// Each game whose scores differ, as it was and as it is. `None` means that the match lacks that game.
fn changed_games<'a>(
    old: &'a MatchRecord,
    new: &'a MatchRecord,
) -> Vec<(Option<&'a GameRecord>, Option<&'a GameRecord>)> {
    let mut by_id = BTreeMap::<Uuid, (Option<&GameRecord>, Option<&GameRecord>)>::new();
    for game in old.touched_games(new) {
        by_id.entry(game.id).or_default().0 = Some(game);
    }
    for game in new.touched_games(old) {
        by_id.entry(game.id).or_default().1 = Some(game);
    }
    let play = |game: Option<&'a GameRecord>| game.map(|game| &game.play);
    by_id.into_values().filter(|&(old, new)| play(old) != play(new)).collect()
}
