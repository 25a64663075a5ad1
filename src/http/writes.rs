//! The steps that every write shares. Inside one transaction, and in this order, it:
//!
//! 1. checks the token, if the request has one in place of the API key
//! 2. stops early if its `Idempotency-Key` shows that it was already applied
//! 3. checks `If-Match`
//! 4. makes the change, and remembers the key

use axum::{http::StatusCode, response::Response};
use uuid::Uuid;

use super::{
    App,
    own_records::OwnRecord,
    permits::{MANAGERS, Permit, Role},
    reply::{accounts::SeasonAccounts, resource::Resource},
    request::WriteHeaders,
};
use crate::{
    error::{Code, Result},
    games::GameRecord,
    lanes::LaneState,
    leagues::Season,
    matches::MatchRecord,
    store::{Kind, Record, Transaction},
    tournaments::TournamentRecord,
    values::{Authority, Name, Retry, RetryKeys},
    workflows::Update,
};

/// The kinds of record whose id is derived from the `Idempotency-Key` of the request that creates them.
const CREATED_BY_KEY: [Kind; 4] = [Kind::Match, Kind::Game, Kind::League, Kind::Tournament];

/// A resource that requests can change, and that remembers their idempotency keys.
pub(super) trait Writable: Resource + OwnRecord + Clone {
    fn location(&self) -> String;

    /// Every list in which it may have remembered the key of an earlier request.
    fn retry_keys(&self) -> impl Iterator<Item = &RetryKeys>;

    /// Remembers the key of the request that changed `before` into this.
    fn remember(&mut self, retry: Retry, before: &Self);
}

impl Writable for GameRecord {
    fn location(&self) -> String {
        format!("/games/{}", self.id)
    }

    fn retry_keys(&self) -> impl Iterator<Item = &RetryKeys> {
        [&self.retry_keys].into_iter()
    }

    fn remember(&mut self, retry: Retry, _: &Self) {
        self.retry_keys.extend([retry]);
    }
}

impl Writable for MatchRecord {
    fn location(&self) -> String {
        format!("/matches/{}", self.id)
    }

    fn retry_keys(&self) -> impl Iterator<Item = &RetryKeys> {
        self.games().map(|game| &game.match_keys).chain([&self.retry_keys])
    }

    fn remember(&mut self, retry: Retry, before: &Self) {
        self.retry_keys.extend([retry]);
        remember_on_games(self, retry, before);
    }
}

impl Writable for LaneState {
    fn location(&self) -> String {
        format!("/lanes/{}", self.lane.name)
    }

    fn retry_keys(&self) -> impl Iterator<Item = &RetryKeys> {
        self.current_match.iter().flat_map(MatchRecord::retry_keys).chain([&self.lane.retry_keys])
    }

    fn remember(&mut self, retry: Retry, before: &Self) {
        self.lane.retry_keys.extend([retry]);
        if let (Some(current), Some(before)) = (&mut self.current_match, &before.current_match) {
            remember_on_games(current, retry, before);
        }
    }
}

impl Writable for Season {
    fn location(&self) -> String {
        format!("/leagues/{}", self.league.id)
    }

    fn retry_keys(&self) -> impl Iterator<Item = &RetryKeys> {
        [&self.league.retry_keys].into_iter()
    }

    fn remember(&mut self, retry: Retry, _: &Self) {
        self.league.retry_keys.extend([retry]);
    }
}

impl Writable for TournamentRecord {
    fn location(&self) -> String {
        format!("/tournaments/{}", self.id)
    }

    fn retry_keys(&self) -> impl Iterator<Item = &RetryKeys> {
        [&self.retry_keys].into_iter()
    }

    fn remember(&mut self, retry: Retry, _: &Self) {
        self.retry_keys.extend([retry]);
    }
}

impl Writable for SeasonAccounts {
    fn location(&self) -> String {
        format!("/leagues/{}/accounts", self.accounts.id)
    }

    fn retry_keys(&self) -> impl Iterator<Item = &RetryKeys> {
        [&self.accounts.retry_keys].into_iter()
    }

    fn remember(&mut self, retry: Retry, _: &Self) {
        self.accounts.retry_keys.extend([retry]);
    }
}

/// Also keeps a ball's key on the game that the ball went to. A match remembers only its latest keys,
/// so other bowlers' balls could push this one out before a slow retry arrives.
fn remember_on_games(record: &mut MatchRecord, retry: Retry, before: &MatchRecord) {
    let old_games = Vec::from_iter(before.touched_games(record));
    for (game, old) in record.touched_games_mut(before).zip(old_games) {
        if game.id == old.id && game.play != old.play {
            game.match_keys.extend([retry]);
        }
    }
}

impl WriteHeaders {
    /// Checks the request's token, and returns its role. It returns `None` if the request had the API key,
    /// or the server needs none.
    pub(super) fn check_access(&self, tx: &Transaction) -> Result<Option<Role>> {
        self.permit.as_ref().map(|permit| permit.check(tx)).transpose()
    }

    /// The bowler whose own token the request has, if it has such a token.
    pub(super) fn bowler(&self, tx: &Transaction) -> Result<Option<Name>> {
        Permit::bowler(self.permit.as_ref(), tx)
    }

    /// Checks the request's token, and returns whose it is if it is a bowler's own.
    pub(super) fn check_access_as_bowler(&self, tx: &Transaction) -> Result<Option<Name>> {
        match self.bowler(tx)? {
            Some(name) => Ok(Some(name)),
            None => self.check_access(tx).map(|_| None),
        }
    }

    pub(super) fn authority(&self) -> Authority {
        Permit::authority(self.permit.as_ref())
    }

    pub(super) fn discard_if_dry_run(&self, tx: &mut Transaction) {
        if self.is_dry_run {
            tx.forget_writes();
        }
    }

    /// Narrows a route that is open to every scorer down to [`MANAGERS`], unless this particular change
    /// is one that any scorer may make.
    pub(super) fn for_managers_unless(mut self, any_scorer_may: bool) -> Self {
        if let Some(permit) = self.permit.as_mut().filter(|_| !any_scorer_may) {
            permit.allowed = MANAGERS;
        }
        self
    }

    /// Checks `If-Match` and applies `edit`, unless this same request was applied before.
    pub(super) fn apply<W: Writable>(
        &self,
        target: &mut W,
        edit: impl FnOnce(&mut W) -> Result<()>,
    ) -> Result<()> {
        if self.is_repeat(target)? {
            return Ok(());
        }
        if self.preconditions.are_present() {
            self.preconditions.check_change(&target.etag())?;
        }
        let keyed = self.retries.first().map(|&retry| (retry, target.clone()));
        edit(target)?;
        if let Some((retry, before)) = keyed {
            target.remember(retry, &before);
        }
        Ok(())
    }

    /// Like [`Self::apply`], for an edit that needs more than the target. It returns whether to make that edit.
    pub(super) fn admit(&self, target: &mut impl Writable) -> Result<bool> {
        let is_new = !self.is_repeat(target)?;
        self.apply(target, |_| Ok(()))?;
        Ok(is_new)
    }

    /// Refuses a request that has no `If-Match`, where a retry of it could remove the next `item` too.
    pub(super) fn require_if_match(&self, item: &str) -> Result<()> {
        if self.preconditions.has_if_match() {
            return Ok(());
        }
        let detail = format!(
            "Send If-Match with the present ETag, or a retry could remove the next {item} too."
        );
        Err(Code::PreconditionRequired.because(detail))
    }

    /// Remembers this request's key on the record that it creates.
    pub(super) fn stamp<W: Writable>(&self, mut new: W) -> W {
        if let Some(&retry) = self.retries.first() {
            new.remember(retry, &new.clone());
        }
        new
    }

    /// A copy whose key is specific to one lane. Two lanes' sensors may send the same key, and both
    /// keys end up in the games of the match that the lanes share.
    pub(super) fn scoped_to_lane(&self, lane_id: Uuid) -> Self {
        let own = |retry: &Retry| Retry { key: retry.key ^ lane_id.as_u64_pair().0, ..*retry };
        let mut headers = self.clone();
        headers.retries = self.retries.iter().map(own).collect();
        headers
    }

    fn is_repeat(&self, target: &impl Writable) -> Result<bool> {
        let mut answers = target.retry_keys().map(|keys| self.is_among(keys));
        answers.find(|answer| *answer != Ok(false)).unwrap_or(Ok(false))
    }

    /// Whether this request is one of those that `keys` remembers.
    pub(super) fn is_among(&self, keys: &RetryKeys) -> Result<bool> {
        let mut answers = self.retries.iter().map(|&retry| keys.is_repeat(retry));
        answers.find(|answer| *answer != Ok(false)).unwrap_or(Ok(false))
    }
}

/// If this request is a retry of a creation, returns the record that it created. It refuses a key that
/// a different request has used to create any kind of record.
pub(super) fn created_before<R: Writable>(
    tx: &Transaction,
    headers: &WriteHeaders,
) -> Result<Option<R>> {
    let keys = headers.created_ids.iter().flat_map(|&id| CREATED_BY_KEY.map(|kind| kind.key(id)));
    let taken: Vec<_> = keys.filter(|&key| tx.has(key)).collect();
    let Some(first) = taken.first() else { return Ok(None) };
    match (first.kind == R::RESOURCE_KIND).then(|| R::load(tx, first.id)).transpose()? {
        Some(stored) if headers.is_repeat(&stored)? => Ok(Some(stored)),
        _ => Err(Retry::reused()),
    }
}

/// Prepares a new record. `bowler` is `None` for a request that has no bowler's token.
pub(super) fn created_by<R: OwnRecord>(bowler: Option<&Name>, new: R) -> Result<R> {
    match bowler {
        Some(name) => new.created_by(name),
        None => Ok(new),
    }
}

/// Applies `edit`, within the limits of a bowler's token if `bowler` is given.
pub(super) fn edit_as<R: OwnRecord>(
    bowler: Option<&Name>,
    record: &mut R,
    edit: impl FnOnce(&mut R) -> Result<()>,
) -> Result<()> {
    match bowler {
        Some(name) => record.edit_as(name, edit),
        None => edit(record),
    }
}

impl App {
    pub(super) async fn create<R: Record + Writable>(
        &self,
        new: R,
        headers: WriteHeaders,
    ) -> Result<Response> {
        self.create_with(new, headers, |tx, new| tx.put(new)).await
    }

    /// Like [`Self::create`], for a resource that is not itself a record. `store` writes its records.
    pub(super) async fn create_with<W: Writable + Sync>(
        &self,
        new: W,
        headers: WriteHeaders,
        store: impl Fn(&mut Transaction, W) + Send + Sync + 'static,
    ) -> Result<Response> {
        headers.preconditions.check_creation()?;
        let new = headers.stamp(new);
        let prefers_minimal = headers.prefers_minimal;
        let creating = self.store.change(move |tx| {
            let new = created_by(headers.bowler(tx)?.as_ref(), new.clone())?;
            match created_before(tx, &headers)? {
                Some(stored) => Ok((stored, false)),
                None => {
                    store(tx, new.clone());
                    Ok((new, true))
                }
            }
        });
        let (record, is_new) = creating.await?;
        record.reply_to_creation(record.location(), is_new, prefers_minimal)
    }

    /// Applies `edit` to a game or a match, and replies with its new state.
    pub(super) async fn change<R: Update + Writable>(
        &self,
        id: Uuid,
        headers: WriteHeaders,
        edit: impl Fn(&mut R) -> Result<()> + Send + Sync + 'static,
    ) -> Result<Response> {
        let prefers_minimal = headers.prefers_minimal;
        let changing = self.store.change(move |tx| {
            let bowler = headers.check_access_as_bowler(tx)?;
            R::update(tx, id, headers.authority(), |record| {
                edit_as(bowler.as_ref(), record, |record| headers.apply(record, &edit))
            })
        });
        changing.await?.reply_to_write(prefers_minimal)
    }

    /// Deletes a record by calling `remove`, which may refuse.
    pub(super) async fn delete<R: Record + Resource + OwnRecord>(
        &self,
        id: Uuid,
        headers: WriteHeaders,
        remove: impl Fn(&mut Transaction, R) -> Result<()> + Send + Sync + 'static,
    ) -> Result<StatusCode> {
        let deleting = self.store.change(move |tx| {
            let bowler = headers.check_access_as_bowler(tx)?;
            let record: R = tx.get(id)?;
            record.check_open_to(bowler.as_ref())?;
            headers.preconditions.check_change(&record.etag())?;
            remove(tx, record)
        });
        deleting.await.map(|()| StatusCode::NO_CONTENT)
    }
}
