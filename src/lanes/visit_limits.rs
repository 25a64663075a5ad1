//! What a visit lets a token do. The API key is never limited, and a ball is never refused.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{LaneState, VisitRecord};
use crate::{
    error::{Code, Message, Result, message},
    matches::{Growth, MatchRecord},
    values::Time,
};

/// What the desk sold. The field names are part of the storage format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Limits {
    /// For each bowler.
    pub game_count: Option<usize>,
    pub bowler_count: Option<usize>,
    pub minutes: Option<usize>,
}

impl LaneState {
    /// Refuses a token's new match, unless the lane is open to anyone or the visit has room for it.
    pub(crate) fn check_token_may_start(&self, new: &MatchRecord, now: Time) -> Result<()> {
        match self.staff_visit() {
            Some(visit) => {
                visit.check_time(now)?;
                check_games(new.game_count(), visit.games_left(self.current_match.as_ref()))?;
                visit.check_bowlers(new)
            }
            None if self.lane.is_self_service => Ok(()),
            None => refuse(message!("needs_visit", "Ask at the desk to open this lane.")),
        }
    }
}

impl VisitRecord {
    /// When the minutes run out, if the visit has any.
    pub(crate) fn ends_at(&self) -> Option<Time> {
        let minutes = self.limits.minutes?;
        Some(self.started_at.plus(Duration::from_secs(60 * minutes as u64)))
    }

    /// Refuses a token's change to the visit's match if it goes past the limits. Only what the change
    /// adds is checked, so a match that the desk made larger than the limits can still be scored.
    pub(crate) fn check_growth(&self, growth: Growth, new: &MatchRecord, now: Time) -> Result<()> {
        let Growth { adds_games, adds_bowlers, empties_a_game, resumes, reopens: _ } = growth;
        if !self.is_open() {
            return refuse(message!(
                "visit_over",
                "The desk has ended this visit. Ask there to bowl more."
            ));
        }
        if adds_games || adds_bowlers || empties_a_game || resumes {
            self.check_time(now)?;
        }
        if adds_games {
            check_games(new.games_planned(), self.games_left(None))?;
        }
        if adds_bowlers {
            self.check_bowlers(new)?;
        }
        if empties_a_game && self.limits.game_count.is_some() {
            return refuse(message!(
                "cannot_empty_game",
                "Only the desk can take back that much of a game. To mend a mistake, correct its \
                 frame."
            ));
        }
        Ok(())
    }

    fn check_time(&self, now: Time) -> Result<()> {
        if self.ends_at().is_some_and(|end| end <= now) {
            return refuse(message!(
                "time_is_up",
                "Time is up on this lane. Ask at the desk for more."
            ));
        }
        Ok(())
    }

    fn check_bowlers(&self, record: &MatchRecord) -> Result<()> {
        match self.limits.bowler_count {
            Some(max) if record.most_bowlers_in_a_game() > max => refuse(message!(
                "visit_bowlers",
                "This visit's limit on bowlers is {max}. Ask at the desk to add one.",
                max
            )),
            _ => Ok(()),
        }
    }
}

fn check_games(wanted: usize, allowed: Option<usize>) -> Result<()> {
    match allowed {
        Some(max) if wanted > max => refuse(message!(
            "visit_games",
            "This visit's limit on games in this match is {max}. Ask at the desk for more.",
            max
        )),
        _ => Ok(()),
    }
}

fn refuse(cause: Message) -> Result<()> {
    Err(Code::Forbidden.because(cause))
}
