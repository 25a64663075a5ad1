//! The steps that every write shares, in their order: a token, a repeated key, `If-Match`, the change.

use axum::{http::StatusCode, response::Response};
use uuid::Uuid;

use super::{
    App,
    permits::{MANAGERS, Role},
    reply::resource::Resource,
    request::WriteHeaders,
};
use crate::{
    error::Result,
    games::GameRecord,
    lanes::LaneState,
    leagues::Season,
    matches::MatchRecord,
    store::{Kind, Record, Records},
    values::{Retry, RetryKeys},
};

/// The kinds whose ids follow from the `Idempotency-Key` that creates them.
const CREATED_BY_KEY: [Kind; 3] = [Kind::Match, Kind::Game, Kind::League];

/// Something that writes are sent to, and that remembers their keys.
pub(super) trait Writable: Resource + Clone {
    fn location(&self) -> String;

    /// Wherever it keeps the keys of requests that were sent to it.
    fn retry_keys(&self) -> impl Iterator<Item = &RetryKeys>;

    /// Keeps the key of the request that made this out of `before`.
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
        self.current.iter().flat_map(MatchRecord::retry_keys).chain([&self.lane.retry_keys])
    }

    fn remember(&mut self, retry: Retry, before: &Self) {
        self.lane.retry_keys.extend([retry]);
        if let (Some(current), Some(before)) = (&mut self.current, &before.current) {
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

/// A ball's key is also kept on the game that got it, where no other bowler's can push it out.
fn remember_on_games(record: &mut MatchRecord, retry: Retry, before: &MatchRecord) {
    for (game, old) in record.games_mut().zip(before.games()) {
        if game.id == old.id && game.play != old.play {
            game.match_keys.extend([retry]);
        }
    }
}

impl WriteHeaders {
    /// The role of the request's token. There is none where the API key was sent, or is not needed.
    pub(super) fn check_access(&self, records: &Records) -> Result<Option<Role>> {
        self.permit.as_ref().map(|permit| permit.check(records)).transpose()
    }

    /// For a change that a league's match does not leave to its own token, on a route that takes that token.
    pub(super) fn for_managers_unless(mut self, is_harmless: bool) -> Self {
        if let Some(permit) = self.permit.as_mut().filter(|_| !is_harmless) {
            permit.allowed = MANAGERS;
        }
        self
    }

    /// Applies `edit`, unless this very request was applied before.
    pub(super) fn apply<W: Writable>(
        &self,
        target: &mut W,
        edit: impl Fn(&mut W) -> Result<()>,
    ) -> Result<()> {
        if self.is_repeat(target)? {
            return Ok(());
        }
        if self.preconditions.exist() {
            self.preconditions.check_change(&target.etag())?;
        }
        let keyed = self.retries.first().map(|&retry| (retry, target.clone()));
        edit(target)?;
        if let Some((retry, before)) = keyed {
            target.remember(retry, &before);
        }
        Ok(())
    }

    /// Marks a new record as made by this request.
    pub(super) fn stamp<W: Writable>(&self, mut new: W) -> W {
        if let Some(&retry) = self.retries.first() {
            new.remember(retry, &new.clone());
        }
        new
    }

    /// The same request, with a key that belongs to one lane. Two lanes' keys meet in their match's games.
    pub(super) fn within(&self, lane_id: Uuid) -> Self {
        let own = |retry: &Retry| Retry { key: retry.key ^ lane_id.as_u64_pair().0, ..*retry };
        let mut headers = self.clone();
        headers.retries = self.retries.iter().map(own).collect();
        headers
    }

    fn is_repeat(&self, target: &impl Writable) -> Result<bool> {
        let mut answers = target
            .retry_keys()
            .flat_map(|keys| self.retries.iter().map(|&retry| keys.is_repeat(retry)));
        answers.find(|answer| *answer != Ok(false)).unwrap_or(Ok(false))
    }
}

/// What this request's key has created already. It must not have created anything else, of any kind.
pub(super) fn created_before<R: Writable>(
    records: &Records,
    headers: &WriteHeaders,
) -> Result<Option<R>> {
    let keys = headers.created_ids.iter().flat_map(|&id| CREATED_BY_KEY.map(|kind| kind.key(id)));
    let taken: Vec<_> = keys.filter(|&key| records.has(key)).collect();
    let Some(first) = taken.first() else { return Ok(None) };
    match (first.kind == R::RESOURCE_KIND).then(|| R::load(records, first.id)).transpose()? {
        Some(stored) if headers.is_repeat(&stored)? => Ok(Some(stored)),
        _ => Err(Retry::reused()),
    }
}

impl App {
    pub(super) async fn create<R: Record + Writable>(
        &self,
        new: R,
        headers: WriteHeaders,
    ) -> Result<Response> {
        self.create_with(new, headers, |records, new| records.put(new)).await
    }

    pub(super) async fn create_with<W: Writable + Sync>(
        &self,
        new: W,
        headers: WriteHeaders,
        store: fn(&mut Records, W),
    ) -> Result<Response> {
        headers.preconditions.check_creation()?;
        let (new, prefers_minimal) = (headers.stamp(new), headers.prefers_minimal);
        let creating = self.store.change(move |records| match created_before(records, &headers)? {
            Some(stored) => Ok((stored, false)),
            None => {
                store(records, new.clone());
                Ok((new.clone(), true))
            }
        });
        let (record, is_new) = creating.await?;
        record.reply_to_creation(record.location(), is_new, prefers_minimal)
    }

    pub(super) async fn change<R: Record + Writable>(
        &self,
        id: Uuid,
        headers: WriteHeaders,
        edit: impl Fn(&mut R) -> Result<()> + Send + Sync + 'static,
    ) -> Result<Response> {
        let prefers_minimal = headers.prefers_minimal;
        let changing = self.store.change(move |records| {
            headers.check_access(records)?;
            R::update(records, id, |record| headers.apply(record, &edit))
        });
        changing.await?.reply_to_write(prefers_minimal)
    }

    /// `remove` may refuse.
    pub(super) async fn delete<R: Record + Resource>(
        &self,
        id: Uuid,
        headers: WriteHeaders,
        remove: fn(&mut Records, R) -> Result<()>,
    ) -> Result<StatusCode> {
        let deleting = self.store.change(move |records| {
            headers.check_access(records)?;
            let record: R = records.get(id)?;
            headers.preconditions.check_change(&record.etag())?;
            remove(records, record)
        });
        deleting.await.map(|()| StatusCode::NO_CONTENT)
    }
}
