//! Keeps leagues in the index for lists when a release brings new time zone rules.
//!
//! A league is listed at the moment of its first night, which is worked out from a local time. New
//! rules can move that moment, and a list passes over any entry that is not where its row says.

use sqlx::Result;

use super::{
    reads::{self, index_entry},
    session::{Dialect, Session},
    writes,
};
use crate::{
    leagues::LeagueRecord,
    store::{Key, Record, codec::Row},
};

/// Moves the entries of each league that is no longer at its position. Otherwise it writes nothing.
pub(super) async fn update(session: &mut Session<'_>) -> Result<()> {
    // `0` is the character after `/`, so every league's key sorts before `league0`.
    let select = format!(
        "SELECT key, body FROM tenpin_records WHERE key > $1 AND key < 'league0' \
         ORDER BY key LIMIT {}",
        LeagueRecord::BATCH_SIZE
    );
    let mut after = String::from("league/");
    loop {
        let page: Vec<(String, String)> = session.fetch(&select, vec![after]).await?;
        let Some((last, _)) = page.last() else { return Ok(()) };
        // A damaged record is in no list, and must not stop the server from starting.
        for row in Vec::from_iter(page.iter().flat_map(|(key, body)| reads::decode(key, body))) {
            if !is_listed(session, &row).await? {
                list_again(session, row.key()).await?;
            }
        }
        after = last.clone();
    }
}

async fn is_listed(session: &mut Session<'_>, row: &Row) -> Result<bool> {
    let listing = row.listing();
    let entry = index_entry(&listing.status_term, listing.position);
    let select = "SELECT entry FROM tenpin_listings WHERE entry = $1";
    Ok(!session.fetch::<(String,)>(select, vec![entry]).await?.is_empty())
}

async fn list_again(session: &mut Session<'_>, key: Key) -> Result<()> {
    // The row is read again under a lock, because a running replica may have just changed it.
    let select = match session.dialect {
        Dialect::Sqlite => "SELECT body FROM tenpin_records WHERE key = $1",
        Dialect::Postgres => "SELECT body FROM tenpin_records WHERE key = $1 FOR UPDATE",
    };
    let found = session.fetch::<(String,)>(select, vec![key.to_string()]).await?;
    let Some((body,)) = found.first() else { return Ok(()) };
    let row = reads::decode(&key.to_string(), body)?;
    // An entry ends with its record's id.
    let delete = "DELETE FROM tenpin_listings \
                  WHERE entry > 'league/' AND entry < 'league0' AND entry LIKE $1";
    session.fetch::<()>(delete, vec![format!("%{}", key.id.simple())]).await?;
    writes::insert_index_entries(session, writes::index_entries(&row).collect()).await
}
