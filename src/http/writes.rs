//! The steps that every write shares, in their order: a repeated key, `If-Match`, the change.

use axum::{
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use strum::VariantArray;
use uuid::Uuid;

use super::{App, reply::resource::Resource, request::WriteHeaders};
use crate::{
    error::Result,
    store::{Kind, Records},
    values::Retry,
};

impl App {
    pub(super) async fn create<R: Resource>(
        &self,
        mut new: R,
        headers: WriteHeaders,
    ) -> Result<Response> {
        headers.preconditions.check_creation()?;
        if let Some(&retry) = headers.retries.first() {
            new.remember(retry, &new.clone());
        }
        let prefers_minimal = headers.prefers_minimal;
        let creating = self.store.change(move |records| match created_before(records, &headers)? {
            Some(stored) => Ok((stored, false)),
            None => {
                records.put(new.clone());
                Ok((new.clone(), true))
            }
        });
        let (record, is_new) = creating.await?;
        let status = is_new.then_some(StatusCode::CREATED);
        let location = [(header::LOCATION, format!("{}/{}", R::PATH, record.id()))];
        let mut response = (location, record.reply_to_write(prefers_minimal)?).into_response();
        *response.status_mut() = status.unwrap_or(response.status());
        Ok(response)
    }

    pub(super) async fn change<R: Resource>(
        &self,
        id: Uuid,
        headers: WriteHeaders,
        edit: impl Fn(&mut R) -> Result<()> + Send + Sync + 'static,
    ) -> Result<Response> {
        let prefers_minimal = headers.prefers_minimal;
        let changing = self.store.change(move |records| {
            R::update(records, id, |record| {
                if is_repeat(record, &headers)? {
                    return Ok(());
                }
                headers.preconditions.check_change(&record.etag())?;
                let keyed = headers.retries.first().map(|&retry| (retry, record.clone()));
                edit(record)?;
                if let Some((retry, before)) = keyed {
                    record.remember(retry, &before);
                }
                Ok(())
            })
        });
        changing.await?.reply_to_write(prefers_minimal)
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

fn is_repeat(record: &impl Resource, headers: &WriteHeaders) -> Result<bool> {
    let mut answers = record
        .retry_keys()
        .flat_map(|keys| headers.retries.iter().map(|&retry| keys.is_repeat(retry)));
    answers.find(|answer| *answer != Ok(false)).unwrap_or(Ok(false))
}

/// What this request's key has created already. It must not have created anything else, of any kind.
fn created_before<R: Resource>(records: &Records, headers: &WriteHeaders) -> Result<Option<R>> {
    let keys = headers
        .created_ids
        .iter()
        .flat_map(|&id| Kind::VARIANTS.iter().map(move |kind| kind.key(id)));
    let taken: Vec<_> = keys.filter(|&key| records.has(key)).collect();
    let Some(first) = taken.first() else { return Ok(None) };
    match records.find(first.id)? {
        Some(stored) if is_repeat(&stored, headers)? => Ok(Some(stored)),
        _ => Err(Retry::reused()),
    }
}
