//! The stored lane, and its invitations. An invitation is the secret in the QR code on the
//! lane's monitor, which lets a guest start a match there.

use std::time::Duration;

use uuid::Uuid;

use super::LaneName;
use crate::{
    error::{Code, Result, message},
    matches::MatchRecord,
    values::{Decimal, Name, RetryKeys, TeamNumber, Time, Token},
};

/// The shortest time between two balls on a lane, in seconds.
pub(crate) type Debounce = Decimal<0, 10>;

const INVITATION_LIFETIME: Duration = Duration::from_secs(15 * 60);
/// An invitation is handed out only while it has this long left, since a guest who scans it still
/// has to type the names.
const TIME_TO_ACCEPT: Duration = Duration::from_secs(5 * 60);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LaneRecord {
    /// The id is random, because anyone who knows it may watch the lane.
    pub id: Uuid,
    pub name: LaneName,
    pub version: u32,
    pub match_id: Option<Uuid>,
    pub team: Option<Name>,
    /// The id of one of that team's games, which finds the team again if it is renamed.
    pub team_game_id: Option<Uuid>,
    /// In a match that has an owner, the team is found by this number, because the owner may replace
    /// all of its bowlers and their games.
    pub team_number: Option<TeamNumber>,
    pub is_cross_lane: bool,
    pub debounce: Debounce,
    pub last_ball_at: Option<Time>,
    /// The lane keeps these after its match has left, so that a late retry never scores for the next group.
    pub retry_keys: RetryKeys,
    pub token: Option<Token>,
    /// The unused invitations, with the newest last.
    pub invitations: Vec<Token>,
    /// The last invitation that started a match. It became that match's token.
    pub used_invitation: Option<Token>,
}

/// A small record that is stored under a lane's name. It finds the lane's id, and stops a second lane
/// from taking the same name.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LaneNameIndex {
    pub name: LaneName,
    pub lane_id: Uuid,
}

impl LaneRecord {
    pub(crate) fn new(name: LaneName) -> Self {
        Self {
            id: Uuid::new_v4(),
            name,
            version: 1,
            match_id: None,
            team: None,
            team_game_id: None,
            team_number: None,
            is_cross_lane: false,
            debounce: Decimal(0.0),
            last_ball_at: None,
            retry_keys: RetryKeys::default(),
            token: None,
            invitations: Vec::new(),
            used_invitation: None,
        }
    }

    /// Points the lane at a match, or at none. With a `team`, the lane takes that team's balls.
    pub(crate) fn set_match(
        &mut self,
        record: Option<&MatchRecord>,
        team: Option<Name>,
        is_cross_lane: bool,
    ) {
        self.match_id = record.map(|record| record.id);
        self.team_game_id = None;
        self.team_number = None;
        if let (Some(record), Some(team)) = (record, &team)
            && let Some(side) = record.side_of_team(team)
        {
            self.team_game_id = Some(side.series[0].games[0].id);
            self.team_number = record.entered_team(record.side_name(side)).map(|team| team.number);
        }
        self.team = team;
        self.is_cross_lane = is_cross_lane;
    }

    /// Refuses a ball that comes so soon after the last one that the sensor must have reported it twice.
    pub(super) fn check_debounce(&self, now: Time) -> Result<()> {
        let Some(last) = self.last_ball_at else { return Ok(()) };
        // `now` may be before `last`, since requests overtake each other and replicas' clocks differ.
        let millis_apart = last.millis().abs_diff(now.millis()) as f64;
        let debounce = self.debounce.0;
        if millis_apart < debounce * 1000.0 {
            return Err(Code::TooSoon.because(message!(
                "too_soon",
                "The lane took a ball less than {seconds} s ago, so this is taken for an echo of \
                 it.",
                seconds = debounce
            )));
        }
        Ok(())
    }

    /// The invitation to show now. When the newest is about to expire, this makes another, and the
    /// old one still works until it expires.
    pub(crate) fn invite(&mut self, now: Time) -> Token {
        self.invitations.retain(|invitation| invitation.is_live_at(now));
        match self.invitations.last().filter(|newest| newest.is_live_at(now.plus(TIME_TO_ACCEPT))) {
            Some(newest) => newest.clone(),
            None => self.invitations.push_mut(Token::new(now, Some(INVITATION_LIFETIME))).clone(),
        }
    }

    /// Turns an invitation into a match's token, and cancels the lane's other invitations.
    pub(crate) fn use_invitation(&mut self, secret: &str, now: Time) -> Token {
        self.invitations.clear();
        let token = Token {
            secret: secret.into(),
            expires_at: Some(now.plus(MatchRecord::TOKEN_LIFETIME)),
        };
        self.used_invitation.insert(token).clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invitation_that_is_handed_out_has_five_to_fifteen_minutes_left() {
        let mut lane = LaneRecord::new("7".parse().unwrap());
        let start = Time::now();
        let minute = |number: u64| start.plus(Duration::from_secs(60 * number));
        let first = lane.invite(start);
        assert!(lane.invite(minute(9)) == first && lane.invite(minute(11)) != first);
        assert!(lane.invitations.contains(&first) && first.accepts(&first.secret, minute(14)));
        assert!(!first.accepts(&first.secret, minute(15)));
    }
}
