//! Reading and entering the scores of a tournament's stage.

use axum::{extract::State, response::Response};
use serde::{Deserialize, Serialize};
use utoipa::{IntoParams, ToSchema};

use super::{
    batches::in_item,
    tournaments::{MAX_BYTES, edit_tournament},
};
use crate::{
    error::{Error, Result},
    http::{
        Shared,
        reply::{self, resource::json_with_etag},
        request::{DryRun, Event, Id, Number, Preconditions, Query, Stage, Write},
    },
    store::Transaction,
    tournaments::{EntrySheet, Scores, StageId, StageSheet, Tournament, TournamentEffects},
    values::{Bounded, EntryNumber, check_count},
    workflows::{TournamentEdit, load_event},
};

/// Read a stage's scores, pairings and roll-offs
#[utoipa::path(get, path = "/tournaments/{id}/events/{e}/stages/{s}", tag = "tournaments", responses(
    (status = 200, description = "The stage, with each bowler's finished games.", body = StageSheet),
    (status = 304, description = "It has not changed."),
))]
pub(super) async fn get_stage(
    State(app): Shared,
    Id(id): Id,
    Event(event): Event,
    Stage(stage): Stage,
    preconditions: Preconditions,
) -> Result<Response> {
    let (tournament, _) = app.store.read(move |tx| load_event(tx, id, event)).await?;
    json_with_etag(
        &tournament.sheet(tournament.record.stage_in_path(event, stage)?),
        &preconditions,
    )
}

#[derive(Clone, Copy, Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
pub(super) struct MaxReplaced {
    /// The `replaced_score_count` of a dry run. If more would be replaced by now, such as a game whose
    /// first ball has just landed, the reply is 409.
    #[param(value_type = Option<u32>, maximum = 1_000_000)]
    max_replaced: Option<Bounded<usize, 0, 1_000_000>>,
}

impl MaxReplaced {
    pub(super) fn check(self, editing: &TournamentEdit) -> Result<()> {
        self.max_replaced.map_or(Ok(()), |max| editing.check_replaces_at_most(max.0))
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"scores": [[202, 226, 170]]})))]
pub(super) struct EntryScores {
    /// A list for each of the entry's bowlers, or one for a Baker or Scotch side, of their games in the stage
    /// in order. Null is a game not bowled, and so is one that a short list leaves out.
    #[schema(value_type = Vec<Vec<Option<u16>>>, max_items = 8)]
    scores: Scores,
    /// The scores that the client last read. If the entry has others by now, the reply is 409.
    #[schema(value_type = Option<Vec<Vec<Option<u16>>>>, max_items = 8)]
    previous: Option<Scores>,
}

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"entries": [{"entry_number": 1, "scores": [[202, 226, 170]]}]})))]
pub(super) struct ScoreBatch {
    #[schema(max_items = 2000)]
    entries: Vec<ScoreBatchItem>,
}

/// `scores` and `previous` are as in the request for one entry.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
struct ScoreBatchItem {
    #[schema(value_type = u16, minimum = 1, maximum = 2000)]
    entry_number: EntryNumber,
    #[schema(value_type = Vec<Vec<Option<u16>>>, max_items = 8)]
    scores: Scores,
    #[schema(value_type = Option<Vec<Vec<Option<u16>>>>, max_items = 8)]
    previous: Option<Scores>,
}

#[derive(Serialize, ToSchema)]
struct EnteredScores {
    /// The entries that the request named.
    entries: Vec<EntrySheet>,
    /// This is present only in a dry run.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    effects: Option<TournamentEffects>,
}

fn enter(
    tx: &mut Transaction,
    editing: &mut TournamentEdit,
    at: StageId,
    entry: EntryNumber,
    scores: &Scores,
    previous: Option<&Scores>,
) -> Result<()> {
    previous.map_or(Ok(()), |previous| editing.check_previous(at, entry, previous, scores))?;
    editing.enter_scores(tx, at, entry, scores)
}

/// Enter or correct an entry's scores
///
/// A game whose score stays the same keeps its balls, and so does an unfinished one that is null here.
#[utoipa::path(
    put, path = "/tournaments/{id}/events/{e}/stages/{s}/entries/{n}", tag = "tournaments", request_body = EntryScores,
    params(("n" = u16, Path, description = "The entry's number.", minimum = 1, maximum = 2000), DryRun, MaxReplaced),
    responses((status = 200, description = "The entry's scores.", body = EnteredScores)),
)]
pub(super) async fn put_entry_scores(
    State(app): Shared,
    Id(id): Id,
    (Event(event), Stage(stage)): (Event, Stage),
    Number(number): Number<usize>,
    Query(max_replaced): Query<MaxReplaced>,
    Write(sent, headers): Write<EntryScores>,
) -> Result<Response> {
    let prefers_minimal = headers.prefers_minimal;
    let entering = edit_tournament(&app, id, headers, move |tx, editing| {
        let record = &editing.tournament.record;
        let at = record.stage_in_path(event, stage)?;
        let entry =
            record.events[at.event].entry_number("entry_number", number).map_err(Error::in_path)?;
        enter(tx, editing, at, entry, &sent.scores, sent.previous.as_ref())?;
        max_replaced.check(editing)?;
        Ok(vec![entry])
    });
    scores_reply(entering.await?, event, stage, prefers_minimal)
}

/// Enter or correct the scores of several entries
///
/// Either all of them are taken or none is.
#[utoipa::path(
    patch, path = "/tournaments/{id}/events/{e}/stages/{s}/entries", tag = "tournaments", request_body = ScoreBatch,
    params(DryRun, MaxReplaced),
    responses((status = 200, description = "Those entries' scores.", body = EnteredScores)),
)]
pub(super) async fn update_entry_scores(
    State(app): Shared,
    Id(id): Id,
    (Event(event), Stage(stage)): (Event, Stage),
    Query(max_replaced): Query<MaxReplaced>,
    Write(sent, headers): Write<ScoreBatch, MAX_BYTES>,
) -> Result<Response> {
    check_count("entries", sent.entries.len(), EntryNumber::MAX)?;
    let prefers_minimal = headers.prefers_minimal;
    let entering = edit_tournament(&app, id, headers, move |tx, editing| {
        let at = editing.tournament.record.stage_in_path(event, stage)?;
        let entries = Vec::from_iter(sent.entries.iter().map(|item| item.entry_number));
        editing.prefetch_scores(tx, at, entries.iter().copied())?;
        for (index, item) in sent.entries.iter().enumerate() {
            let entered =
                enter(tx, editing, at, item.entry_number, &item.scores, item.previous.as_ref());
            entered.map_err(in_item("entries", index))?;
        }
        max_replaced.check(editing)?;
        Ok(entries)
    });
    scores_reply(entering.await?, event, stage, prefers_minimal)
}

fn scores_reply(
    (tournament, effects, named): (Tournament, Option<TournamentEffects>, Vec<EntryNumber>),
    event: usize,
    stage: usize,
    prefers_minimal: bool,
) -> Result<Response> {
    if prefers_minimal {
        return Ok(reply::minimal());
    }
    let mut entries = tournament.sheet(tournament.record.stage_in_path(event, stage)?).entries;
    entries.retain(|entry| named.contains(&entry.entry_number));
    reply::json(&EnteredScores { entries, effects })
}
