//! The steps that every write shares, in their order: a repeated key, `If-Match`, the change.

use axum::{
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use uuid::Uuid;

use super::{App, reply::resource::part, request::Conditions};
use crate::{
    error::{Code, Result},
    games::GameRecord,
    matches::MatchRecord,
    record::{Record, Target},
    values::Retry,
};

impl App {
    pub(super) async fn create(
        &self,
        mut record: Record,
        conditions: Conditions,
    ) -> Result<Response> {
        let target = record.target();
        let (location, twin) = match target {
            Target::Game(id) => (format!("/games/{id}"), Target::Match(id)),
            Target::Match(id) => (format!("/matches/{id}"), Target::Game(id)),
        };
        conditions.check_version(|| Ok(None))?;
        if let Some(retry) = conditions.retry {
            record.retry_keys(target)?.extend([retry]);
            match self.store.read(twin).await {
                Ok(_) => return Err(Retry::reused()),
                Err(error) if error.code == Code::NotFound => {}
                Err(error) => return Err(error),
            }
        }
        if self.store.create(&record).await? {
            let reply = part(&record, target)?.reply()?;
            return Ok((StatusCode::CREATED, [(header::LOCATION, location)], reply).into_response());
        }
        let mut stored = self.store.read(target).await?;
        match stored.retry_keys(target)?.is_repeat(conditions.retry)? {
            true => part(&stored, target)?.reply(),
            false => Err(Retry::reused()),
        }
    }

    pub(super) async fn change_game(
        &self,
        id: Uuid,
        conditions: Conditions,
        edit: impl FnOnce(&mut GameRecord) -> Result<()> + Send + 'static,
    ) -> Result<Response> {
        self.change(Target::Game(id), conditions, move |record| edit(record.game_mut(id)?)).await
    }

    pub(super) async fn change_match(
        &self,
        id: Uuid,
        conditions: Conditions,
        edit: impl FnOnce(&mut MatchRecord) -> Result<()> + Send + 'static,
    ) -> Result<Response> {
        let target = Target::Match(id);
        self.change(target, conditions, move |record| match record {
            Record::Match(record) => edit(record),
            Record::Game(_) => Err(target.missing()),
        })
        .await
    }

    async fn change(
        &self,
        target: Target,
        conditions: Conditions,
        edit: impl FnOnce(&mut Record) -> Result<()> + Send + 'static,
    ) -> Result<Response> {
        let change = move |old: &Record| {
            let mut new = old.clone();
            if !new.retry_keys(target)?.is_repeat(conditions.retry)? {
                conditions.check_version(|| Ok(Some(part(old, target)?.etag())))?;
                edit(&mut new)?;
                new.retry_keys(target)?.extend(conditions.retry);
                new.raise_versions(old);
            }
            Ok(Some(new))
        };
        let new = self.store.update(target, Box::new(change)).await?;
        part(&new.ok_or_else(|| target.missing())?, target)?.reply()
    }

    pub(super) async fn delete(
        &self,
        target: Target,
        conditions: Conditions,
    ) -> Result<StatusCode> {
        let change = move |old: &Record| {
            conditions.check_version(|| Ok(Some(part(old, target)?.etag())))?;
            if old.target() != target {
                let detail =
                    "The game is part of a match. Mark its bowler absent, or delete the match.";
                return Err(Code::InMatch.because(detail));
            }
            Ok(None)
        };
        self.store.update(target, Box::new(change)).await?;
        Ok(StatusCode::NO_CONTENT)
    }
}
