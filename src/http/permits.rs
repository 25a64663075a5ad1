//! Decides what a token allows. The token of a match, lane, league or tournament is stored on that record. So its
//! check starts from the record that the URL names, and looks at the related records. A bowler's token
//! is looked up by its secret, and `own_records` has the rules for what it may change.

use uuid::Uuid;

use crate::{
    error::{Code, Error, Result, message},
    games::GameRecord,
    lanes::{LaneAddress, LaneRecord},
    matches::MatchRecord,
    store::Transaction,
    values::{Authority, BowlerToken, CompetitionId, Name, Time, Token},
    workflows,
};

/// Who may call a route, on a server that has an API key.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Callers {
    Anyone,
    KeyHolder,
    KeyOr(&'static [Role]),
    /// Anyone who gives the lane's id. A lane's name can be guessed, so using that needs the key or the
    /// lane's token.
    LaneWatchers,
}

/// How a token relates to the record that the URL names.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Role {
    /// The token of that match, or of that game's match.
    MatchToken,
    /// The token of that lane, or of a lane that the match is on.
    LaneToken,
    /// The token of that league or tournament, or of the one that the match is in.
    CompetitionToken,
    /// The match's own token, where the match is in a competition. It may do less there.
    CompetitionMatchToken,
    /// The token of a lane that a competition's match is on. It may do less there.
    CompetitionLaneToken,
    /// An unused invitation to start a match on that lane.
    Invitation,
    /// The invitation that started that lane's match. It is only good for repeating that request.
    UsedInvitation,
    /// A bowler's own token. It only reaches what is theirs.
    BowlerToken,
    /// The token that a bowler shares with a friend.
    FriendToken,
    /// The server's `--read-key`.
    ReadKey,
}

/// Those who may make any change to a match.
pub(crate) const MANAGERS: &[Role] = &[Role::MatchToken, Role::LaneToken, Role::CompetitionToken];

/// What a URL names.
#[derive(Clone)]
pub(crate) enum Subject {
    Game(Uuid),
    Match(Uuid),
    Lane(LaneAddress),
    League(Uuid),
    Tournament(Uuid),
}

impl Subject {
    /// `pattern` is the route, such as `/games/{id}`, and `segment` is the value of its first parameter.
    pub(crate) fn of(pattern: &str, segment: &str) -> Option<Self> {
        match pattern.split('/').nth(1)? {
            "games" => segment.parse().ok().map(Self::Game),
            "matches" => segment.parse().ok().map(Self::Match),
            "lanes" => segment.parse().ok().map(Self::Lane),
            "leagues" => segment.parse().ok().map(Self::League),
            "tournaments" => segment.parse().ok().map(Self::Tournament),
            _ => None,
        }
    }
}

/// A token that a request sent in place of the API key, and the roles that its route allows.
#[derive(Clone)]
pub(crate) struct Permit {
    pub secret: String,
    /// `None` if the URL names no record.
    pub subject: Option<Subject>,
    pub allowed: &'static [Role],
    pub now: Time,
}

impl Permit {
    /// What a request was made with, given its permit or the lack of one.
    pub(crate) fn authority(permit: Option<&Self>) -> Authority {
        if permit.is_some() { Authority::Token } else { Authority::Key }
    }

    /// Returns the token's role, if the route allows it. A write calls this again inside its own
    /// transaction, so that a token which was revoked a moment ago changes nothing.
    pub(crate) fn check(&self, tx: &Transaction) -> Result<Role> {
        if let Some(token) = self.bowler_token(tx)? {
            return Ok(role_of(&token));
        }
        let role = match self.subject.as_ref().ok_or_else(unknown_credential)? {
            Subject::Game(id) => match tx.find(*id)?.and_then(|game: GameRecord| game.match_id) {
                Some(match_id) => self.role_in_match(tx, match_id)?,
                None => None,
            },
            Subject::Match(id) => self.role_in_match(tx, *id)?,
            Subject::Lane(address) => self.role_on_lane(tx, address)?,
            Subject::League(id) => self.role_in(tx, CompetitionId::League(*id))?,
            Subject::Tournament(id) => self.role_in(tx, CompetitionId::Tournament(*id))?,
        };
        match role {
            Some(role) if self.allowed.contains(&role) => Ok(role),
            None | Some(Role::UsedInvitation) => Err(unknown_credential()),
            Some(_) if self.allowed.contains(&Role::CompetitionToken) => {
                Err(Code::Forbidden.because(message!(
                    "needs_secretary",
                    "That needs the token of the league's secretary or the tournament's director, or \
                     the server's API key."
                )))
            }
            Some(_) => Err(forbidden()),
        }
    }

    pub(crate) fn is_bowlers(&self) -> bool {
        BowlerToken::has_its_form(&self.secret)
    }

    /// Looks up a bowler's token, and refuses it if the route does not allow it. Any other kind of token
    /// gives `None`, and is not checked.
    pub(crate) fn bowler_token(&self, tx: &Transaction) -> Result<Option<BowlerToken>> {
        if !self.is_bowlers() {
            return Ok(None);
        }
        let token = tx.find(BowlerToken::id_of(&self.secret))?.ok_or_else(unknown_credential)?;
        if self.allowed.contains(&role_of(&token)) { Ok(Some(token)) } else { Err(forbidden()) }
    }

    /// The bowler whose token a request has, if it has such a token.
    pub(crate) fn bowler(permit: Option<&Self>, tx: &Transaction) -> Result<Option<Name>> {
        let token = permit.map_or(Ok(None), |permit| permit.bowler_token(tx))?;
        Ok(token.map(|token| token.name.0))
    }

    /// Like [`Self::check`], for a read that takes the filter `bowler`. A bowler's token must be
    /// filtering by their own name.
    pub(crate) fn check_filter(&self, tx: &Transaction, filter: Option<&Name>) -> Result<()> {
        match self.bowler_token(tx)? {
            None => self.check(tx).map(drop),
            Some(token) if filter.is_some_and(|name| name.is_same_as(&token.name.0)) => Ok(()),
            Some(_) => Err(Code::Forbidden.because(message!(
                "needs_own_name",
                "A bowler's token needs `bowler` set to their own name, which GET /bowlers/me gives."
            ))),
        }
    }

    fn role_in_match(&self, tx: &Transaction, id: Uuid) -> Result<Option<Role>> {
        let Some(record) = tx.find::<MatchRecord>(id)? else { return Ok(None) };
        let (match_role, lane_role) = match record.owner {
            Some(_) => (Role::CompetitionMatchToken, Role::CompetitionLaneToken),
            None => (Role::MatchToken, Role::LaneToken),
        };
        if self.is_token_of(tx, &record)? {
            workflows::check_open_to_scorers(tx, &record, self.now)?;
            return Ok(Some(match_role));
        }
        let lanes: Vec<LaneRecord> = tx.get_all(record.lane_ids)?;
        if self.is_among(lanes.iter().flat_map(|lane| &lane.token)) {
            return Ok(Some(lane_role));
        }
        record.owner.map_or(Ok(None), |owner| self.role_in(tx, owner.id))
    }

    fn role_in(&self, tx: &Transaction, competition: CompetitionId) -> Result<Option<Role>> {
        let token = workflows::competition_token(tx, competition)?;
        Ok(self.is_among(&token).then_some(Role::CompetitionToken))
    }

    fn role_on_lane(&self, tx: &Transaction, address: &LaneAddress) -> Result<Option<Role>> {
        let Some(lane) = workflows::find_lane(tx, address)? else { return Ok(None) };
        Ok(match lane.match_id {
            _ if self.is_among(&lane.token) => Some(Role::LaneToken),
            _ if self.is_among(lane.invitations.iter().chain(&lane.private_invitations)) => {
                Some(Role::Invitation)
            }
            Some(id)
                if self.is_among(&lane.used_invitation)
                    && self.is_token_of(tx, &tx.get(id)?)? =>
            {
                Some(Role::UsedInvitation)
            }
            _ => None,
        })
    }

    fn is_token_of(&self, tx: &Transaction, record: &MatchRecord) -> Result<bool> {
        Ok(self.is_among(&record.token) && workflows::match_token(tx, record)?.is_some())
    }

    fn is_among<'a>(&self, tokens: impl IntoIterator<Item = &'a Token>) -> bool {
        tokens.into_iter().any(|token| token.accepts(&self.secret, self.now))
    }
}

fn role_of(token: &BowlerToken) -> Role {
    if token.is_read_only { Role::FriendToken } else { Role::BowlerToken }
}

pub(crate) fn forbidden() -> Error {
    Code::Forbidden
        .because(message!("needs_key", "That needs the server's API key, which the desk has."))
}

pub(crate) fn unknown_credential() -> Error {
    Code::Unauthorized.because("That is not this server's API key, nor a live token for this.")
}
