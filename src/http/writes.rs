//! The steps that every write shares, in their order: a repeated key, `If-Match`, the change.

use axum::{
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use strum::VariantArray;
use uuid::Uuid;

use super::{
    App,
    reply::resource::Resource,
    request::{Preconditions, WriteHeaders},
};
use crate::{error::Result, store::Kind, values::Retry};

impl App {
    pub(super) async fn create<R: Resource>(
        &self,
        mut new: R,
        headers: WriteHeaders,
    ) -> Result<Response> {
        headers.preconditions.check_creation()?;
        new.retry_keys().extend(headers.retry);
        let (id, retry) = (new.id(), headers.retry);
        let creating = self.store.change(move |records| {
            // Only a key leads to an id that may be taken, and then by any kind of record.
            let taken = |kind: &&Kind| retry.is_some() && records.has(kind.key(id));
            if Kind::VARIANTS.iter().filter(taken).count() == 0 {
                records.put(new.clone());
                return Ok((new.clone(), true));
            }
            let mut stored = records.find::<R>(id)?.ok_or_else(Retry::reused)?;
            if stored.retry_keys().is_repeat(retry)? {
                Ok((stored, false))
            } else {
                Err(Retry::reused())
            }
        });
        let (record, is_new) = creating.await?;
        let reply = record.reply(&Preconditions::default())?;
        let location = [(header::LOCATION, format!("{}/{id}", R::PATH))];
        Ok(if is_new { (StatusCode::CREATED, location, reply).into_response() } else { reply })
    }

    pub(super) async fn change<R: Resource>(
        &self,
        id: Uuid,
        headers: WriteHeaders,
        edit: impl Fn(&mut R) -> Result<()> + Send + Sync + 'static,
    ) -> Result<Response> {
        let changing = self.store.change(move |records| {
            R::update(records, id, |record| {
                if !record.retry_keys().is_repeat(headers.retry)? {
                    headers.preconditions.check_change(&record.etag())?;
                    edit(record)?;
                    record.retry_keys().extend(headers.retry);
                }
                Ok(())
            })
        });
        changing.await?.reply(&Preconditions::default())
    }

    /// `check` may refuse.
    pub(super) async fn delete<R: Resource>(
        &self,
        id: Uuid,
        headers: WriteHeaders,
        check: fn(&R) -> Result<()>,
    ) -> Result<StatusCode> {
        let deleting = self.store.change(move |records| {
            let record: R = records.get(id)?;
            headers.preconditions.check_change(&record.etag())?;
            check(&record)?;
            records.remove(record);
            Ok(StatusCode::NO_CONTENT)
        });
        deleting.await
    }
}
