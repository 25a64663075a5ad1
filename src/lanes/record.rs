use std::time::Duration;

use uuid::Uuid;

use super::{LaneAddress, LaneName};
use crate::{
    error::{Code, Result},
    matches::MatchRecord,
    store::Records,
    values::{Decimal, Name, RetryKeys, Time, Token},
};

/// In seconds.
pub(crate) type Debounce = Decimal<0, 10>;

const INVITATION_LIFE: Duration = Duration::from_secs(15 * 60);
/// A guest who scans an invitation still has to type the names.
const TIME_TO_ACCEPT: Duration = Duration::from_secs(5 * 60);

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LaneRecord {
    /// Random, since it is all that it takes to watch the lane.
    pub id: Uuid,
    pub name: LaneName,
    pub version: u32,
    pub match_id: Option<Uuid>,
    pub team: Option<Name>,
    /// A game of one of that team's bowlers, by which the team is found again once it is renamed.
    pub team_game_id: Option<Uuid>,
    /// In a league, where a recap may replace every bowler, the team is found by this.
    pub team_number: Option<usize>,
    pub is_cross_lane: bool,
    pub debounce: Debounce,
    pub last_ball_at: Option<Time>,
    /// They outlast the match, so that a retry never scores for the next group.
    pub retry_keys: RetryKeys,
    pub token: Option<Token>,
    /// The newest last.
    pub invitations: Vec<Token>,
    /// The last one that started a match, as that match's token.
    pub used_invitation: Option<Token>,
}

/// Leads from a name to its lane, and keeps a second lane from taking that name.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LaneLabel {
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

    pub(crate) fn find(records: &Records, address: &LaneAddress) -> Result<Option<Self>> {
        let id = match address {
            LaneAddress::Id(id) => Some(*id),
            LaneAddress::Name(name) => {
                records.find::<LaneLabel>(name.label_id())?.map(|label| label.lane_id)
            }
        };
        id.map_or(Ok(None), |id| records.find(id))
    }

    pub(crate) fn get(records: &Records, address: &LaneAddress) -> Result<Self> {
        Self::find(records, address)?.ok_or_else(|| {
            Code::NotFound.because(match address {
                LaneAddress::Id(id) => format!("There is no lane with the id {id}."),
                LaneAddress::Name(name) => {
                    format!("There is no lane {name}. A PUT here creates it.")
                }
            })
        })
    }

    /// Notes how to find the lane's team in that match, whatever it comes to be called.
    pub(super) fn follow_team(&mut self, record: &MatchRecord) {
        let folded = self.team.as_ref().map(Name::folded);
        let first = folded.and_then(|team| record.bowlers.iter().find(|it| it.is_in_team(&team)));
        self.team_game_id = first.map(|bowler| bowler.games[0].id);
        self.team_number =
            first.and_then(|bowler| Some(record.league_team(bowler.team.as_ref()?)?.number));
    }

    /// The present invitation. One that is about to expire gets a successor, and works until it does.
    pub(crate) fn invite(&mut self, now: Time) -> Token {
        self.invitations.retain(|invitation| invitation.is_live_at(now));
        match self.invitations.last().filter(|newest| newest.is_live_at(now.plus(TIME_TO_ACCEPT))) {
            Some(newest) => newest.clone(),
            None => self.invitations.push_mut(Token::new(now, Some(INVITATION_LIFE))).clone(),
        }
    }

    /// Turns an invitation into a match's token. The lane's next invitation is another.
    pub(crate) fn use_invitation(&mut self, secret: &str, now: Time) -> Token {
        self.invitations.clear();
        let token =
            Token { secret: secret.into(), expires_at: Some(now.plus(MatchRecord::TOKEN_LIFE)) };
        self.used_invitation.insert(token).clone()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_invitation_that_is_handed_out_has_five_to_fifteen_minutes_left() {
        let (mut lane, start) = (LaneRecord::new("7".parse().unwrap()), Time::now());
        let minute = |number: u64| start.plus(Duration::from_secs(60 * number));
        let first = lane.invite(start);
        assert!(lane.invite(minute(9)) == first && lane.invite(minute(11)) != first);
        assert!(lane.invitations.contains(&first) && first.accepts(&first.secret, minute(14)));
        assert!(!first.accepts(&first.secret, minute(15)));
    }
}
