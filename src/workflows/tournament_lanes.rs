//! Starting a tournament's stage on the lanes, and taking it off them.

use std::collections::{BTreeMap, BTreeSet};

use uuid::Uuid;

use super::{
    TournamentEdit,
    lanes::{clear_lanes_of, numbered_lane, put_on_lane_if_free},
};
use crate::{
    error::Result,
    games::{GameRecord, Presence},
    matches::MatchRecord,
    store::Transaction,
    tournaments::{Cell, LaneGroup, LaneStart, MatchScores, PageKey, StageId},
    values::{Authority, EntryNumber},
};

/// Games by their entry, and the indexes of their list and of their place in it.
type Games = BTreeMap<(EntryNumber, usize, usize), GameRecord>;

impl TournamentEdit {
    /// Makes a match for each group that has none, and puts the matches on their lanes. It returns the numbers
    /// of the lanes that do not exist, are closed, have another group, or are not the token's to use.
    pub(crate) fn start_on_lanes(
        &mut self,
        tx: &mut Transaction,
        at: StageId,
        start: &LaneStart,
    ) -> Result<Vec<usize>> {
        let groups = start.groups(&self.tournament, at)?;
        let seated = || groups.iter().flat_map(|group| &group.entries);
        // Every lane and match is requested before any is used, so that a database fetches them together.
        let lanes =
            Vec::from_iter(seated().filter_map(|own| own.lane).map(|lane| numbered_lane(tx, lane)));
        self.prefetch_scores(tx, at, seated().map(|own| own.entry))?;
        lanes.into_iter().try_for_each(|lane| lane.map(drop))?;

        // A lane is free only once every entry has left its old match, so all the matches are made first.
        let mut started = Vec::new();
        for group in groups {
            let lanes = BTreeSet::from_iter(group.entries.iter().filter_map(|own| own.lane));
            started.push((lanes, self.match_for(tx, at, group)?));
        }
        let mut busy_lanes = Vec::new();
        for (lanes, id) in started {
            let record: MatchRecord = tx.get(id)?;
            for (side, &number) in lanes.iter().enumerate() {
                let crosses = lanes.len() == 2;
                let team =
                    record.sides().get(side).filter(|_| crosses).map(|side| record.side_name(side));
                let may_use = self.authority == Authority::Key
                    || self.tournament.record.settings.lanes.contains(&number);
                let is_on_lane = match numbered_lane(tx, number)? {
                    Some(lane) if may_use => put_on_lane_if_free(tx, lane, &record, team, crosses)?,
                    Some(state) => state.lane.match_id == Some(id),
                    None => false,
                };
                if !is_on_lane {
                    busy_lanes.push(number);
                }
            }
        }
        Ok(busy_lanes)
    }

    /// Takes the stage's matches off their lanes. They are not ended, so they can still be bowled or typed.
    pub(crate) fn free_lanes(&self, tx: &mut Transaction, at: StageId) -> Result<()> {
        let matches = self.tournament.matches_in(at).filter(|(_, scores)| scores.is_for_lanes());
        let matches: Vec<MatchRecord> = tx.get_all(matches.map(|(_, scores)| scores.id))?;
        matches.iter().try_for_each(|record| clear_lanes_of(tx, record))
    }

    /// The id of the group's match. A new one takes its games from the matches that held them, with their balls.
    fn match_for(&mut self, tx: &mut Transaction, at: StageId, group: LaneGroup) -> Result<Uuid> {
        let is_theirs = |scores: &MatchScores| {
            scores.entries == group.entries
                && scores.lines[0].len() == group.game_count
                && !scores.lines.iter().flatten().any(|&cell| cell == Cell::Elsewhere)
        };
        if let Some((_, scores)) =
            self.tournament.matches_in(at).find(|(_, scores)| is_theirs(scores))
            && !tx.get::<MatchRecord>(scores.id)?.has_ended
        {
            return Ok(scores.id);
        }
        let mut taken = Games::new();
        let holds_any = |scores: &MatchScores| {
            scores.entries.iter().any(|old| group.entries.iter().any(|own| own.entry == old.entry))
        };
        let holders = self.tournament.matches_in(at).filter(|(_, scores)| holds_any(scores));
        for (key, scores) in Vec::from_iter(holders.map(|(key, scores)| (key, scores.clone()))) {
            self.take_games(tx, key, scores, &group, &mut taken)?;
        }
        let (key, scores, mut record) = self.tournament.record.new_match(at, group);
        for own in &scores.entries {
            for spanned in scores.games_of(own.entry) {
                let game = spanned.within(&mut record)?;
                game.presence = Presence::Bowling;
                if let Some(old) = taken.remove(&(own.entry, spanned.line, spanned.game)) {
                    *game = moved(old, game);
                }
            }
        }
        let id = record.id;
        self.save_match(tx, key, scores, None, record)?;
        Ok(id)
    }

    /// Takes the games that the group is to bowl out of one match. Those that have scores are put in `taken`.
    fn take_games(
        &mut self,
        tx: &mut Transaction,
        key: PageKey,
        scores: MatchScores,
        group: &LaneGroup,
        taken: &mut Games,
    ) -> Result<()> {
        let old: MatchRecord = tx.get(scores.id)?;
        let mut new = old.clone();
        for own in &group.entries {
            let wanted = own.skip..own.skip + group.game_count;
            for spanned in
                scores.held_games(own.entry).filter(|spanned| wanted.contains(&spanned.game))
            {
                let game = spanned.within(&mut new)?;
                let is_stopped = game.stop.is_some();
                if is_stopped {
                    old.check_may_reopen(self.authority)?;
                }
                // Balls that were thrown after a best of was won are no part of the next match.
                let was_not_needed = is_stopped && old.is_best_of && !old.has_ended;
                if game.play.has_scores() && !was_not_needed {
                    let blank = old.new_games(1).remove(0);
                    taken.insert(
                        (own.entry, spanned.line, spanned.game),
                        std::mem::replace(game, blank),
                    );
                }
                game.presence = Presence::Skipped;
            }
        }
        self.save_match(tx, key, scores, Some(&old), new)
    }
}

/// A game as it is once it has taken the place of `blank` in another match. It keeps its id, so that a ball
/// which is still on its way finds it.
fn moved(old: GameRecord, blank: &GameRecord) -> GameRecord {
    let mut game =
        GameRecord { match_id: blank.match_id, started_at: blank.started_at, ..old.clone() };
    // Bowlers have other numbers in the new match, so the balls go to whoever's turn they were.
    game.throwers.clear();
    game.note_change(&old);
    game
}
