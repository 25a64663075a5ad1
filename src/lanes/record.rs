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
/// This is more phones than stand at one lane. Past it, the oldest invitation is dropped.
const MAX_PRIVATE_INVITATIONS: usize = 32;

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
    /// It is out of service, so no match or visit may start here.
    pub is_closed: bool,
    /// A token may start a match here although staff have opened no visit.
    pub is_self_service: bool,
    /// The open visit that has this as its lane.
    pub visit_id: Option<Uuid>,
    pub last_ball_at: Option<Time>,
    /// The lane keeps these after its match has left, so that a late retry never scores for the next group.
    pub retry_keys: RetryKeys,
    pub token: Option<Token>,
    /// Its token was revoked, and no new one has been handed out.
    pub is_token_revoked: bool,
    /// The unused invitations, with the newest last.
    pub invitations: Vec<Token>,
    /// Invitations that were each given to one phone, in exchange for the one on the monitor.
    pub private_invitations: Vec<Token>,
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
            is_closed: false,
            is_self_service: true,
            visit_id: None,
            last_ball_at: None,
            retry_keys: RetryKeys::default(),
            token: None,
            is_token_revoked: false,
            invitations: Vec::new(),
            private_invitations: Vec::new(),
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

    pub(crate) fn check_is_open(&self) -> Result<()> {
        if self.is_closed {
            let lane = self.name.to_string();
            return Err(Code::LaneClosed.because(message!(
                "lane_closed",
                "Lane {lane} is closed.",
                lane
            )));
        }
        Ok(())
    }

    /// Returns the lane's token, after making one if it has none.
    pub(crate) fn hand_out_token(&mut self, now: Time) -> Token {
        self.is_token_revoked = false;
        Token::get_or_create(&mut self.token, now)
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

    /// Gives the holder of an invitation one that nobody else has. Anyone may have scanned the one on
    /// the monitor, so it would be a poor token for a match. A private invitation gets itself back, so
    /// that it cannot be renewed for ever.
    pub(crate) fn exchange_invitation(&mut self, secret: &str, now: Time) -> Token {
        let private = &mut self.private_invitations;
        private.retain(|invitation| invitation.is_live_at(now));
        if let Some(own) = private.iter().find(|invitation| invitation.accepts(secret, now)) {
            return own.clone();
        }
        if private.len() == MAX_PRIVATE_INVITATIONS {
            private.remove(0);
        }
        private.push_mut(Token::new(now, Some(INVITATION_LIFETIME))).clone()
    }

    pub(crate) fn cancel_invitations(&mut self) {
        self.invitations.clear();
        self.private_invitations.clear();
    }

    /// Turns an invitation into a match's token, and cancels the lane's other invitations.
    pub(crate) fn use_invitation(&mut self, secret: &str, now: Time) -> Token {
        self.cancel_invitations();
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
