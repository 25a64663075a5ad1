//! Starting a tournament's stage on the lanes, and taking it off them.

use std::collections::{BTreeMap, BTreeSet};

use uuid::Uuid;

use super::{
    TournamentEdit,
    lanes::{clear_all_lanes_of, clear_lanes_of, numbered_lane, put_on_lane_if_free},
};
use crate::{
    error::Result,
    games::{GameRecord, Presence},
    matches::{Bowler, LineupEntry, MatchRecord},
    store::Transaction,
    tournaments::{
        Cell, LaneGroup, LaneStart, MatchEntry, MatchScores, PageKey, SpannedGame, StageId,
        with_scorers_choices,
    },
    values::{Authority, BowlerNumber, EntryNumber},
};

/// What a group takes from its entries' old matches into its new one.
#[derive(Default)]
struct Taken {
    /// The games, by entry and by the indexes of their list and of their place in it. Their
    /// throwers are numbered within the entry.
    games: BTreeMap<(EntryNumber, usize, usize), GameRecord>,
    /// Each entry's bowlers, as its scorers left them.
    bowlers: BTreeMap<EntryNumber, Vec<Bowler>>,
}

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
        let mut busy_lanes = Vec::new();
        for group in groups {
            let lanes = BTreeSet::from_iter(group.entries.iter().filter_map(|own| own.lane));
            match self.is_ended_by_desk(tx, at, &group)? {
                true => busy_lanes.extend(lanes),
                false => started.push((lanes, self.match_for(tx, at, group)?)),
            }
        }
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
        busy_lanes.sort_unstable();
        Ok(busy_lanes)
    }

    /// Takes the stage's matches off their lanes. They are not ended, so they can still be bowled or typed.
    pub(crate) fn free_lanes(&self, tx: &mut Transaction, at: StageId) -> Result<()> {
        let matches = self.tournament.matches_in(at).filter(|(_, scores)| scores.is_for_lanes());
        let matches: Vec<MatchRecord> = tx.get_all(matches.map(|(_, scores)| scores.id))?;
        clear_all_lanes_of(tx, &matches)
    }

    /// The matches that hold any of the games that the group is to bowl.
    fn holders(&self, at: StageId, group: &LaneGroup) -> Vec<(PageKey, MatchScores)> {
        let holds_any = |scores: &MatchScores| {
            group.entries.iter().any(|own| games_for(group, own, scores).next().is_some())
        };
        let holders = self.tournament.matches_in(at).filter(|(_, scores)| holds_any(scores));
        holders.map(|(key, scores)| (key, scores.clone())).collect()
    }

    /// Whether starting the group would take up again, with only a token, what the API key ended.
    fn is_ended_by_desk(&self, tx: &Transaction, at: StageId, group: &LaneGroup) -> Result<bool> {
        let holders =
            tx.get_all::<MatchRecord>(self.holders(at, group).iter().map(|(_, scores)| scores.id))?;
        Ok(holders.iter().any(|record| record.check_may_reopen(self.authority).is_err()))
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
        let mut taken = Taken::default();
        for (key, scores) in self.holders(at, &group) {
            self.take_games(tx, key, scores, &group, &mut taken)?;
        }
        let (key, scores, mut record) = self.tournament.record.new_match(at, group);
        taken.put_into(&scores, &mut record)?;
        let id = record.id;
        self.save_match(tx, key, scores, None, record)?;
        Ok(id)
    }

    /// Takes the games that the group is to bowl out of one match, which then leaves its lanes.
    fn take_games(
        &mut self,
        tx: &mut Transaction,
        key: PageKey,
        scores: MatchScores,
        group: &LaneGroup,
        taken: &mut Taken,
    ) -> Result<()> {
        clear_lanes_of(tx, &tx.get(scores.id)?)?;
        let old: MatchRecord = tx.get(scores.id)?;
        let mut new = old.clone();
        let team_size = old.bowlers().len() / scores.entries.len();
        for own in &group.entries {
            let first_bowler = team_size
                * scores.entries.iter().take_while(|other| other.entry != own.entry).count();
            for spanned in games_for(group, own, &scores) {
                let game = spanned.within(&mut new)?;
                // Balls that were thrown after a best of was won are no part of the next match.
                if old.did_not_need(game) {
                    game.presence = Presence::Skipped;
                    continue;
                }
                let blank =
                    GameRecord { presence: Presence::Skipped, ..old.new_games(1).remove(0) };
                let mut game = std::mem::replace(game, blank);
                renumber_throwers(&mut game, |index| index - first_bowler);
                taken.games.insert((own.entry, spanned.line, spanned.game), game);
                if scores.is_for_lanes() {
                    taken
                        .bowlers
                        .insert(own.entry, old.bowlers()[first_bowler..][..team_size].to_vec());
                }
            }
        }
        self.save_match(tx, key, scores, Some(&old), new)
    }
}

/// Those of the games that one of the group's entries is to bowl which a match holds.
fn games_for(
    group: &LaneGroup,
    own: &MatchEntry,
    scores: &MatchScores,
) -> impl Iterator<Item = SpannedGame> {
    let wanted = own.skip..own.skip + group.game_count;
    scores.held_games(own.entry).filter(move |spanned| wanted.contains(&spanned.game))
}

fn renumber_throwers(game: &mut GameRecord, new_index: impl Fn(usize) -> usize) {
    for (_, thrower) in &mut game.throwers {
        *thrower = BowlerNumber::from_index(new_index(thrower.index()));
    }
}

impl Taken {
    /// Has a new match hold all of its games. One that is moved keeps its id, so that a ball which is still on
    /// its way finds it.
    fn put_into(mut self, scores: &MatchScores, record: &mut MatchRecord) -> Result<()> {
        let mut lineup = record.lineup();
        let team_size = lineup.len() / scores.entries.len();
        for (own, first_bowler) in scores.entries.iter().zip((0..).step_by(team_size)) {
            let before = self.bowlers.remove(&own.entry).unwrap_or_default();
            for (LineupEntry { bowler, .. }, old) in lineup[first_bowler..].iter_mut().zip(&before)
            {
                let seat =
                    first_bowler + before.iter().filter(|other| other.seat < old.seat).count();
                *bowler = Bowler { seat, rejoined_at: None, ..with_scorers_choices(bowler, old) };
            }
        }
        record.set_lineup(lineup);
        for (own, first_bowler) in scores.entries.iter().zip((0..).step_by(team_size)) {
            for spanned in scores.games_of(own.entry) {
                let game = spanned.within(record)?;
                game.presence = Presence::Bowling;
                if let Some(old) = self.games.remove(&(own.entry, spanned.line, spanned.game)) {
                    *game = GameRecord {
                        match_id: game.match_id,
                        started_at: game.started_at,
                        ..old.clone()
                    };
                    renumber_throwers(game, |index| index + first_bowler);
                    game.note_change(&old);
                }
            }
        }
        Ok(())
    }
}
