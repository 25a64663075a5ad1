//! The steps that every write shares, in their order: a repeated key, `If-Match`, the change.

use axum::{
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use uuid::Uuid;

use super::{App, reply::Resource, request::Conditions};
use crate::{
    error::{Error, Result},
    record::{GameRecord, Retry},
};

impl App {
    pub(super) async fn create(
        &self,
        mut record: GameRecord,
        conditions: Conditions,
    ) -> Result<Response> {
        record.retry_keys.extend(conditions.retry);
        if self.store.create(record.clone()).await? {
            let location = [(header::LOCATION, format!("/games/{}", record.id))];
            return Ok((StatusCode::CREATED, location, record.reply()?).into_response());
        }
        let stored = self.store.game(record.id).await?;
        match conditions.retry {
            Some(retry) if stored.retry_keys.is_repeat(retry)? => stored.reply(),
            _ => Err(Retry::reused()),
        }
    }

    pub(super) async fn change_game(
        &self,
        id: Uuid,
        conditions: Conditions,
        edit: impl FnOnce(&mut GameRecord) -> Result<()> + Send + 'static,
    ) -> Result<Response> {
        let change = move |old: &GameRecord| {
            let mut new = old.clone();
            if !conditions.retry.map_or(Ok(false), |retry| old.retry_keys.is_repeat(retry))? {
                conditions.check_version(|| old.etag())?;
                edit(&mut new)?;
                new.retry_keys.extend(conditions.retry);
                new.version += u32::from(new != *old);
            }
            Ok(Some(new))
        };
        let new = self.store.update(id, Box::new(change)).await?;
        new.ok_or_else(|| Error::internal("a changed game vanished"))?.reply()
    }

    pub(super) async fn delete_game(&self, id: Uuid, conditions: Conditions) -> Result<StatusCode> {
        let change = move |old: &GameRecord| conditions.check_version(|| old.etag()).map(|()| None);
        self.store.update(id, Box::new(change)).await?;
        Ok(StatusCode::NO_CONTENT)
    }
}
