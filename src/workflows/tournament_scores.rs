//! Typing an entry's scores into a tournament.

use std::collections::{BTreeMap, HashSet};

use super::TournamentEdit;
use crate::{
    error::{Code, Result, message},
    games::{ArrivalOrder, GameRecord, Play, Presence},
    matches::MatchRecord,
    scoring::Game,
    store::Transaction,
    tournaments::{
        Cell, LaneGroup, MatchEntry, MatchScores, PageKey, ReplacedScore, Scores, SpannedGame,
        StageId,
    },
    values::{EntryNumber, GameNumber},
};

/// Scores by the index of their game and of their list.
type ScoreMap = BTreeMap<(usize, usize), u16>;

fn score_map(scores: &Scores) -> ScoreMap {
    let lists = scores.iter().enumerate();
    let all = lists.flat_map(|(line, games)| {
        games.iter().enumerate().map(move |(game, score)| (game, line, score))
    });
    all.filter_map(|(game, line, score)| Some(((game, line), score.as_ref()?.0))).collect()
}

impl TournamentEdit {
    /// Requests these entries' matches, so that a database fetches them together and not one by one.
    pub(crate) fn prefetch_scores(
        &self,
        tx: &Transaction,
        at: StageId,
        entries: impl IntoIterator<Item = EntryNumber>,
    ) -> Result<()> {
        let entries = HashSet::<_>::from_iter(entries);
        let matches = self.tournament.matches_in(at).map(|(_, scores)| scores);
        let wanted =
            matches.filter(|scores| scores.entries.iter().any(|own| entries.contains(&own.entry)));
        tx.get_all::<MatchRecord>(wanted.map(|scores| scores.id)).map(drop)
    }

    /// Refuses if the entry has neither the scores that the client last saw, nor those that it now sends.
    pub(crate) fn check_previous(
        &self,
        at: StageId,
        entry: EntryNumber,
        previous: &Scores,
        sent: &Scores,
    ) -> Result<()> {
        let held =
            self.tournament.matches_of(at, entry).flat_map(|(_, scores)| scores.held_games(entry));
        let stored = ScoreMap::from_iter(
            held.filter_map(|own| Some(((own.game, own.line), own.cell.score()?))),
        );
        if stored == score_map(previous) || stored == score_map(sent) {
            return Ok(());
        }
        let detail = message!(
            "scores_have_changed",
            "The scores of entry {entry} have changed since they were read.",
            entry
        );
        Err(Code::OutOfStep.because(detail).within("previous"))
    }

    /// Refuses if the scores entered so far have replaced more games than the client expects.
    pub(crate) fn check_replaces_at_most(&self, max: usize) -> Result<()> {
        let count = self.replaced_scores.len();
        if count <= max {
            return Ok(());
        }
        let detail = message!(
            "replaces_more_scores",
            "This would now replace {count} of the games that have scores, and the limit is {max}. Preview it again.",
            count,
            max
        );
        Err(Code::OutOfStep.because(detail).within("max_replaced"))
    }

    /// Makes these the entry's finished scores in the stage. A game whose score stays the same keeps its balls,
    /// and so does an unfinished one that is given no score.
    pub(crate) fn enter_scores(
        &mut self,
        tx: &mut Transaction,
        at: StageId,
        entry: EntryNumber,
        scores: &Scores,
    ) -> Result<()> {
        self.tournament.record.check_scores(at, entry, scores)?;
        let wanted = score_map(scores);
        self.release_unneeded_games(tx, at, entry, &wanted)?;
        let matches = Vec::from_iter(
            self.tournament.matches_of(at, entry).map(|(key, scores)| (key, scores.clone())),
        );
        let mut unheld = wanted.clone();
        for held in matches.iter().flat_map(|(_, scores)| scores.held_games(entry)) {
            unheld.remove(&(held.game, held.line));
        }
        let mut entering = Entering { at, entry, wanted, unheld };
        for (key, scores) in matches {
            self.enter_into(tx, &mut entering, key, scores, None)?;
        }
        while let Some(group) = self.new_card(&entering) {
            let (key, scores, record) = self.tournament.record.new_match(at, group);
            self.enter_into(tx, &mut entering, key, scores, Some(record))?;
        }
        Ok(())
    }

    /// A best of that was won early still holds the games that it did not need. A score for one of those belongs
    /// to the entry's next match, so the old one gives it up.
    fn release_unneeded_games(
        &mut self,
        tx: &mut Transaction,
        at: StageId,
        entry: EntryNumber,
        wanted: &ScoreMap,
    ) -> Result<()> {
        let gets_a_score = |own: &SpannedGame| {
            own.cell == Cell::Open && wanted.contains_key(&(own.game, own.line))
        };
        let holders = self
            .tournament
            .matches_of(at, entry)
            .filter(|(_, scores)| scores.games_of(entry).any(|own| gets_a_score(&own)));
        for (key, scores) in Vec::from_iter(holders.map(|(key, scores)| (key, scores.clone()))) {
            let old: MatchRecord = tx.get(scores.id)?;
            let mut new = old.clone();
            for spanned in scores.games_of(entry).filter(gets_a_score) {
                let game = spanned.within(&mut new)?;
                if old.did_not_need(game) {
                    game.presence = Presence::Skipped;
                }
            }
            self.save_match(tx, key, scores, Some(&old), new)?;
        }
        Ok(())
    }

    /// A card for the first of the scores that no match holds. It has room for the games around that one,
    /// except in a knockout, where the entry may never bowl them.
    fn new_card(&self, entering: &Entering) -> Option<LaneGroup> {
        let event = &self.tournament.record.events[entering.at.event];
        let (&(first, _), &(last, _)) =
            entering.unheld.keys().next().zip(entering.unheld.keys().next_back())?;
        let (skip, end) = match event.stages[entering.at.stage].rules.is_knockout() {
            true => (first, last + 1),
            false => {
                (first / GameNumber::MAX * GameNumber::MAX, event.game_limit(entering.at.stage))
            }
        };
        let entries = vec![MatchEntry { entry: entering.entry, skip, lane: None }];
        Some(LaneGroup { entries, game_count: GameNumber::MAX.min(end - skip), cross_lane: false })
    }

    /// Enters the scores that belong in one match. `unsaved` is that match, if it is new.
    fn enter_into(
        &mut self,
        tx: &mut Transaction,
        entering: &mut Entering,
        key: PageKey,
        scores: MatchScores,
        unsaved: Option<MatchRecord>,
    ) -> Result<()> {
        let is_card = !scores.is_for_lanes();
        let changes = Vec::from_iter(scores.games_of(entering.entry).filter_map(|spanned| {
            let place = (spanned.game, spanned.line);
            let score = match spanned.cell {
                Cell::Elsewhere if is_card => Some(entering.unheld.remove(&place)?),
                Cell::Elsewhere => return None,
                _ => entering.wanted.get(&place).copied(),
            };
            (score != spanned.cell.score()).then_some((spanned, score))
        }));
        if changes.is_empty() {
            return Ok(());
        }
        let (old, mut new) = match unsaved {
            Some(new) => (None, new),
            None => tx.get(scores.id).map(|old: MatchRecord| (Some(old.clone()), old))?,
        };
        for (spanned, score) in changes {
            let game = spanned.within(&mut new)?;
            self.note_replaced(entering.at, entering.entry, spanned.game, game, score);
            let game_type = game.play.game_type();
            game.play = score.map_or_else(
                || Game::of_type(game_type).into(),
                |score| Play::Total(game_type, score),
            );
            game.arrival_order = ArrivalOrder::default();
            // A game on the lanes stays there to be bowled again.
            game.presence =
                if is_card && score.is_none() { Presence::Skipped } else { Presence::Bowling };
        }
        self.save_match(tx, key, scores, old.as_ref(), new)
    }

    /// Notes for a dry run that the game with that index loses its score, if it has one.
    pub(super) fn note_replaced(
        &mut self,
        at: StageId,
        entry_number: EntryNumber,
        index: usize,
        game: &GameRecord,
        after: Option<u16>,
    ) {
        if !game.play.has_scores() {
            return;
        }
        let record = &self.tournament.record;
        let entry = &record.events[at.event].entries[entry_number];
        self.replaced_scores.push(ReplacedScore {
            event_number: at.event,
            stage_number: at.stage,
            entry_number,
            name: game.bowler.clone().unwrap_or_else(|| record.entry_name(entry)),
            game_number: index + 1,
            before: game.play.score(),
            after,
            has_balls: game.play.balls().is_some(),
        });
    }
}

/// One entry's scores, while they are being put into its matches.
struct Entering {
    at: StageId,
    entry: EntryNumber,
    wanted: ScoreMap,
    /// Those of `wanted` whose games no match holds yet.
    unheld: ScoreMap,
}
