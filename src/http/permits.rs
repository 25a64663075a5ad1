//! What a token opens. Each is kept on its own record, so it is looked for from what the URL names.

use uuid::Uuid;

use crate::{
    error::{Code, Error, Result},
    games::GameRecord,
    lanes::{LaneAddress, LaneRecord},
    leagues::LeagueRecord,
    matches::MatchRecord,
    store::Records,
    values::{Time, Token},
};

/// Who may call a route, on a server that has an API key.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Callers {
    Anyone,
    KeyHolder,
    KeyOr(&'static [Role]),
    /// Anyone who gives the lane's id. Its name, which can be guessed, takes the key or its token.
    LaneWatchers,
}

/// What a token is to the thing that a URL names.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    /// The token of that match, or of that game's match.
    MatchToken,
    /// The token of that lane, or of a lane that the match is on.
    LaneToken,
    /// The token of that league, or of the league that the match is in.
    LeagueToken,
    /// In a league, these two stand for the first two, which may do less there.
    LeagueMatchToken,
    LeagueLaneToken,
    Invitation,
    /// The invitation that started that lane's match. It is only good for repeating that request.
    UsedInvitation,
}

/// Those who may make any change to a match.
pub(crate) const MANAGERS: &[Role] = &[Role::MatchToken, Role::LaneToken, Role::LeagueToken];

/// What a URL names.
#[derive(Clone)]
pub(crate) enum Subject {
    Game(Uuid),
    Match(Uuid),
    Lane(LaneAddress),
    League(Uuid),
}

impl Subject {
    /// `segment` is what stands for the pattern's first parameter.
    pub(crate) fn of(pattern: &str, segment: &str) -> Option<Self> {
        match pattern.split('/').nth(1)? {
            "games" => segment.parse().ok().map(Self::Game),
            "matches" => segment.parse().ok().map(Self::Match),
            "lanes" => segment.parse().ok().map(Self::Lane),
            "leagues" => segment.parse().ok().map(Self::League),
            _ => None,
        }
    }
}

/// A request's claim to a route, by a token in place of the key.
#[derive(Clone)]
pub(crate) struct Permit {
    pub secret: String,
    pub subject: Subject,
    pub allowed: &'static [Role],
    pub now: Time,
}

impl Permit {
    /// A write checks again inside its own transaction, so a token that was just revoked does nothing.
    pub(crate) fn check(&self, records: &Records) -> Result<Role> {
        let role = match &self.subject {
            Subject::Game(id) => {
                match records.find(*id)?.and_then(|game: GameRecord| game.match_id) {
                    Some(match_id) => self.role_in_match(records, match_id)?,
                    None => None,
                }
            }
            Subject::Match(id) => self.role_in_match(records, *id)?,
            Subject::Lane(address) => self.role_on_lane(records, address)?,
            Subject::League(id) => self.role_in_league(records, *id)?,
        };
        match role {
            Some(role) if self.allowed.contains(&role) => Ok(role),
            None | Some(Role::UsedInvitation) => Err(unknown_credential()),
            Some(_) if self.allowed.contains(&Role::LeagueToken) => Err(Code::Forbidden.because(
                "This token cannot do that. It needs the league's token, or the server's API key.",
            )),
            Some(_) => Err(forbidden()),
        }
    }

    fn role_in_match(&self, records: &Records, id: Uuid) -> Result<Option<Role>> {
        let Some(record) = records.find::<MatchRecord>(id)? else { return Ok(None) };
        let (own, of_a_lane) = match record.fixture {
            Some(_) => (Role::LeagueMatchToken, Role::LeagueLaneToken),
            None => (Role::MatchToken, Role::LaneToken),
        };
        if self.is_among(&record.token) {
            return Ok(Some(own));
        }
        let lanes: Vec<LaneRecord> = records.get_all(record.lane_ids)?;
        if self.is_among(lanes.iter().flat_map(|lane| &lane.token)) {
            return Ok(Some(of_a_lane));
        }
        record.fixture.map_or(Ok(None), |fixture| self.role_in_league(records, fixture.league_id))
    }

    fn role_in_league(&self, records: &Records, id: Uuid) -> Result<Option<Role>> {
        let token = records.find::<LeagueRecord>(id)?.and_then(|league| league.token);
        Ok(self.is_among(&token).then_some(Role::LeagueToken))
    }

    fn role_on_lane(&self, records: &Records, address: &LaneAddress) -> Result<Option<Role>> {
        let Some(lane) = LaneRecord::find(records, address)? else { return Ok(None) };
        Ok(match lane.match_id {
            _ if self.is_among(&lane.token) => Some(Role::LaneToken),
            _ if self.is_among(&lane.invitations) => Some(Role::Invitation),
            Some(id)
                if self.is_among(&lane.used_invitation)
                    && self.is_among(&records.get::<MatchRecord>(id)?.token) =>
            {
                Some(Role::UsedInvitation)
            }
            _ => None,
        })
    }

    fn is_among<'a>(&self, tokens: impl IntoIterator<Item = &'a Token>) -> bool {
        tokens.into_iter().any(|token| token.accepts(&self.secret, self.now))
    }
}

pub(crate) fn forbidden() -> Error {
    Code::Forbidden.because("This token cannot do that. It needs the server's API key.")
}

pub(crate) fn unknown_credential() -> Error {
    Code::Unauthorized.because("That is not this server's API key, nor a live token for this.")
}
