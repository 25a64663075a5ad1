//! What a match remembers in order to limit tokens: who ended it, when it was last scored, and which
//! lanes could have fetched its token.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{LineupEntry, MatchRecord};
use crate::{
    error::{Code, Result, message},
    games::{GameRecord, Play},
    scoring::Status,
    values::{Authority, Name, Time, Token},
};

/// A lane that the match has left. Whoever held the lane's token then could have fetched the match's,
/// so the match's token works only while the lane still has this one. The field names are part of the
/// storage format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct FormerLane {
    pub lane_id: Uuid,
    pub lane_token: Token,
}

impl MatchRecord {
    /// How long after its last score a finished match that has an owner stays open to its scorers.
    pub(crate) const TIME_TO_CORRECT: Duration = Duration::from_secs(15 * 60);

    pub(crate) fn set_token(&mut self, token: Option<Token>) {
        self.token = token;
        self.former_lanes.clear();
    }

    /// Whether the token of a lane that the match is on may fetch the match's token.
    pub(crate) fn shares_token_with_lanes(&self) -> bool {
        self.owner.is_none()
    }

    /// Takes the match off a lane, whose token is `lane_token`.
    pub(crate) fn leave_lane(&mut self, lane_id: Uuid, lane_token: Option<Token>) {
        self.lane_ids.remove(&lane_id);
        let Some(lane_token) = lane_token else { return };
        let former = FormerLane { lane_id, lane_token };
        if self.token.is_some()
            && self.shares_token_with_lanes()
            && !self.former_lanes.contains(&former)
        {
            self.former_lanes.push(former);
        }
    }

    pub(crate) fn is_started_by(&self, bowler: &Name) -> bool {
        self.started_by.as_ref().is_some_and(|starter| starter.is_same_as(bowler))
    }

    /// Whether any of its games is in the history of someone other than the bowler who started it.
    pub(crate) fn has_games_of_others(&self) -> bool {
        self.games().filter_map(GameRecord::credited_to).any(|name| !self.is_started_by(name))
    }

    /// In a match that a bowler started, makes a guest of everyone else whom `old` did not have under
    /// that name. Otherwise its token could add games to anybody's history.
    pub(crate) fn make_newcomers_guests(&mut self, old: Option<&Self>) {
        let Some(starter) = &self.started_by else { return };
        let old_lineup = old.map(Self::lineup).unwrap_or_default();
        let first_id = |games: &[GameRecord]| games.first().map(|game| game.id);
        let mut lineup = self.lineup();
        for LineupEntry { bowler, games } in &mut lineup {
            let was_there =
                old_lineup.iter().any(|LineupEntry { bowler: old, games: old_games }| {
                    (self.format.is_shared() || first_id(old_games) == first_id(games))
                        && !old.is_vacant
                        && old.name.is_same_as(&bowler.name)
                });
            bowler.is_guest |= !was_there && !bowler.is_vacant && !bowler.name.is_same_as(starter);
        }
        self.set_lineup(lineup);
    }

    /// Refuses a token if the API key ended the match.
    pub(crate) fn check_may_reopen(&self, by: Authority) -> Result<()> {
        if by == Authority::Key || !self.has_ended || self.is_ended_by_token {
            return Ok(());
        }
        let title = self.name.as_ref().map_or("this match", |name| name.as_str());
        Err(Code::Forbidden.because(message!(
            "ended_by_desk",
            "The desk ended {title}, so only the desk can reopen it, with the server's API key."
        )))
    }

    /// Refuses the change from `old` to this if it reopens what the key ended. Otherwise it notes who
    /// ended the match, when it was scored and how much was bowled. Call it after [`Self::sync_games`].
    pub(crate) fn accept_change(&mut self, old: &Self, by: Authority) -> Result<()> {
        if old.has_ended && (!self.has_ended || self.finished_games().ne(old.finished_games())) {
            old.check_may_reopen(by)?;
        }
        if self.has_ended != old.has_ended {
            self.is_ended_by_token = self.has_ended && by == Authority::Token;
        }
        // Correcting a finished match is not a new score. If it were, a secretary's correction would
        // open last week's match to the lanes again.
        if self.owner.is_some()
            && old.status() != Status::Complete
            && self.scores().ne(old.scores())
        {
            self.last_score_at = Some(Time::now());
        }
        self.count_usage(old);
        Ok(())
    }

    /// For each game number, how many bowlers have a whole score or a blind. Correcting a score leaves
    /// this as it is. Adding a game, undoing a last ball or scoring a game that was cut short does not.
    fn finished_games(&self) -> impl Iterator<Item = usize> {
        self.game_numbers().map(|number| {
            let statuses = self.games_numbered(number).map(|game| game.status());
            statuses.filter(|status| matches!(status, Status::Complete | Status::Absent)).count()
        })
    }

    fn scores(&self) -> impl Iterator<Item = &Play> {
        self.games().map(|game| &game.play).filter(|play| play.has_scores())
    }
}
