//! Changing a match through a route that has a dry run.

use axum::response::Response;
use uuid::Uuid;

use super::{
    App,
    reply::{self, match_view::MatchView, resource::Resource},
    request::{Preconditions, WriteHeaders},
    writes::edit_as,
};
use crate::{
    error::Result,
    leagues::Effects,
    matches::MatchRecord,
    store::Transaction,
    values::CompetitionId,
    workflows::{Update, load_season},
};

impl App {
    /// Like [`Self::change`]. A dry run on a league's match also says what would change in its season.
    pub(super) async fn change_match(
        &self,
        id: Uuid,
        headers: WriteHeaders,
        edit: impl Fn(&Transaction, &mut MatchRecord) -> Result<()> + Send + Sync + 'static,
    ) -> Result<Response> {
        let prefers_minimal = headers.prefers_minimal;
        let changing = self.store.change(move |tx| {
            let bowler = headers.check_access_as_bowler(tx)?;
            let old: MatchRecord = tx.get(id)?;
            let mut new = old.clone();
            edit_as(bowler.as_ref(), &mut new, |new| headers.apply(new, |new| edit(tx, new)))?;
            let season = |tx: &Transaction| match old.owner.as_ref().map(|owner| owner.id) {
                Some(CompetitionId::League(id)) if headers.is_dry_run => {
                    load_season(tx, id).map(Some)
                }
                _ => Ok(None),
            };
            let before = season(tx)?;
            let saved = MatchRecord::save(tx, &old, new, headers.authority())?;
            let effects =
                before.zip(season(tx)?).map(|(before, after)| Effects::between(&before, &after));
            headers.discard_if_dry_run(tx);
            Ok((saved, effects))
        });
        let (record, effects) = changing.await?;
        let Some(effects) = effects else { return record.reply_to_write(prefers_minimal) };
        record.reply_with(&Preconditions::default(), |record| {
            let mut view = MatchView::from(record);
            view.effects = Some(Box::new(effects));
            reply::json_unless(prefers_minimal, &view)
        })
    }
}
