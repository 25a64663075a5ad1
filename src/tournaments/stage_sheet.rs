//! A stage's scores, bowler by bowler, as a director reads and enters them.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    Cell, Event, StageId, Tournament, TournamentRecord, entry_changes::in_entry, pairings::Pairing,
    ranking::StageResult, results::StageScores,
};
use crate::{
    error::{Error, Result, message},
    games::{Play, Total},
    values::{EntryNumber, MemberNumber, Name},
};

/// A list for each of an entry's bowlers, or one for a Baker or Scotch side. `None` is a game not bowled.
pub(crate) type Scores = Vec<Vec<Option<Total>>>;

#[derive(Serialize, ToSchema)]
pub(crate) struct StageSheet {
    started: bool,
    complete: bool,
    /// The most games that one entry can bowl in it.
    game_limit: usize,
    /// With the top seed first. It is empty until the stage has started.
    pub entries: Vec<EntrySheet>,
    /// Empty for `pins`.
    pairings: Vec<Pairing>,
    roll_offs: Vec<RollOffView>,
}

#[derive(Serialize, ToSchema)]
pub(crate) struct EntrySheet {
    #[schema(value_type = usize)]
    pub entry_number: EntryNumber,
    name: Name,
    #[schema(value_type = Vec<usize>)]
    bowler_numbers: Vec<MemberNumber>,
    /// One for each list of `scores`.
    handicaps: Vec<u16>,
    /// A list for each of its bowlers, or one for a Baker or Scotch side. Null is a game that is not finished.
    pub scores: Vec<Vec<Option<u16>>>,
    /// How many of its games count so far. In head-to-head play, one does not until its opponent is known.
    games_due: usize,
    /// Its latest match that was started on lanes, in which its games can be scored ball by ball.
    #[schema(required)]
    match_id: Option<Uuid>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = StageRollOff)]
pub(super) struct RollOffView {
    number: usize,
    /// With the winner first.
    #[schema(value_type = Vec<usize>)]
    entry_numbers: Vec<EntryNumber>,
    /// False if a correction has left it no tie to settle.
    applies: bool,
}

impl RollOffView {
    pub(super) fn all_of(event: &Event, result: &StageResult) -> Vec<Self> {
        let roll_offs = event.stages[result.number].roll_offs.iter().enumerate();
        let views = roll_offs.map(|(index, entries)| Self {
            number: index + 1,
            entry_numbers: entries.clone(),
            applies: result.used_roll_offs.contains(&index),
        });
        views.collect()
    }
}

impl Tournament {
    pub(crate) fn sheet(&self, at: StageId) -> StageSheet {
        let event = &self.record.events[at.event];
        let game_limit = event.game_limit(at.stage);
        let mut sheet = StageSheet {
            started: false,
            complete: false,
            game_limit,
            entries: Vec::new(),
            pairings: Vec::new(),
            roll_offs: Vec::new(),
        };
        if !event.has_started(at.stage) {
            return sheet;
        }
        let result = self.stage_result(at);
        let scores = self.scores(at);
        let lane_matches = self.lane_matches(at);
        let entries = result.entries.iter().map(|own| {
            let entry = &event.entries[own.number];
            let mut own_matches = lane_matches.range((own.number, 0)..=(own.number, usize::MAX));
            EntrySheet {
                entry_number: own.number,
                name: self.record.entry_name(entry),
                bowler_numbers: entry.bowler_numbers.clone(),
                handicaps: self.record.handicaps(event, entry),
                scores: self.lists(at, &scores, own.number),
                games_due: own.games_due,
                match_id: own_matches.next_back().map(|(_, &(id, _))| id),
            }
        });
        sheet.started = true;
        sheet.complete = result.is_complete;
        sheet.entries = entries.collect();
        sheet.pairings = self.with_match_ids(at, &result.pairings);
        sheet.roll_offs = RollOffView::all_of(event, &result);
        sheet
    }

    /// An entry's finished scores, as lists that each have the stage's limit of games.
    fn lists(
        &self,
        at: StageId,
        scores: &StageScores,
        entry: EntryNumber,
    ) -> Vec<Vec<Option<u16>>> {
        let event = &self.record.events[at.event];
        let list = |line| {
            (0..event.game_limit(at.stage)).map(|game| scores.get(entry, line, game)).collect()
        };
        (0..event.line_count()).map(list).collect()
    }

    /// The matches that were started on lanes, by each entry in them and the index of its first game there.
    /// Each comes with the lane on which that entry starts.
    fn lane_matches(&self, at: StageId) -> BTreeMap<(EntryNumber, usize), (Uuid, Option<usize>)> {
        let mut found = BTreeMap::new();
        for (_, scores) in self.matches_in(at).filter(|(_, scores)| scores.is_for_lanes()) {
            for own in &scores.entries {
                if let Some(first) =
                    scores.games_of(own.entry).find(|spanned| spanned.cell != Cell::Elsewhere)
                {
                    found.insert((own.entry, first.game), (scores.id, own.lane));
                }
            }
        }
        found
    }

    pub(super) fn with_match_ids(&self, at: StageId, pairings: &[Pairing]) -> Vec<Pairing> {
        let lane_matches =
            if pairings.is_empty() { BTreeMap::new() } else { self.lane_matches(at) };
        let with_id = |pairing: &Pairing| {
            let mut pairing = pairing.clone();
            // A forfeit may take no game, and then its winner's next game belongs to their next match.
            for side in pairing.sides.iter_mut().filter(|side| !side.games.is_empty()) {
                let start = side.entry_number.zip(side.first_game);
                let found = start.and_then(|(entry, game)| lane_matches.get(&(entry, game - 1)));
                if let Some(&(match_id, lane)) = found {
                    pairing.match_id = Some(match_id);
                    side.lane = lane;
                }
            }
            pairing
        };
        pairings.iter().map(with_id).collect()
    }
}

impl TournamentRecord {
    /// Checks that an entry is in a stage, and that its scores fit there. Every error names the entry.
    pub(crate) fn check_scores(
        &self,
        at: StageId,
        entry: EntryNumber,
        scores: &Scores,
    ) -> Result<()> {
        self.check_in_field(at, entry)?;
        self.check_lists(at, scores).map_err(in_entry(entry))
    }

    pub(crate) fn check_in_field(&self, at: StageId, entry: EntryNumber) -> Result<()> {
        self.check_has_started(at)?;
        if self.events[at.event].is_in_field(at.stage, entry) {
            return Ok(());
        }
        let detail = message!(
            "not_in_field",
            "Entry {entry} is not in stage {stage}.",
            entry,
            stage = at.stage
        );
        Err(Error::invalid("entry_number", detail))
    }

    fn check_lists(&self, at: StageId, scores: &Scores) -> Result<()> {
        let event = &self.events[at.event];
        let count = event.line_count();
        if scores.len() != count {
            let detail = format!("`scores` needs {count} lists, and has {}.", scores.len());
            return Err(Error::invalid("scores", detail));
        }
        let limit = event.game_limit(at.stage);
        for (line, games) in scores.iter().enumerate() {
            if games.iter().skip(limit).any(Option::is_some) {
                let detail = message!(
                    "too_many_games",
                    "The stage has at most {max} games for each bowler.",
                    max = limit
                );
                return Err(Error::invalid(format!("scores[{line}]"), detail));
            }
            for (game, score) in games.iter().enumerate() {
                let play = score.map(|score| Play::total(event.settings.rules.into(), score.0));
                play.transpose()
                    .map_err(|error| Error::invalid(format!("scores[{line}][{game}]"), error))?;
            }
        }
        Ok(())
    }
}
