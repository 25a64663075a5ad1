//! What the API serves at a URL: a game, match, lane, league or tournament, with its JSON and its ETag.

use std::hash::{BuildHasher, Hash, Hasher};

use axum::{
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use compact_str::{CompactString, format_compact};
use rustc_hash::{FxBuildHasher, FxHasher};
use serde::Serialize;
use uuid::Uuid;

use super::{
    JSON,
    game_json::game_json,
    match_view::MatchView,
    minimal, not_modified, to_json, typed,
    views::{GameView, LaneView},
    visit::LaneVisit,
};
use crate::{
    error::{Error, Result},
    games::GameRecord,
    http::request::Preconditions,
    lanes::LaneState,
    matches::{Bowler, MatchRecord},
    store::{Key, Kind, Transaction},
    workflows::with_its_match,
};

/// Orders the states of one resource, so that a later state is always greater. The first number is the
/// record's version. The second counts changes that come from other records, such as a lane's match.
pub(crate) type ChangeCount = (u32, u32);

pub(crate) trait Resource: Sized + Send + 'static {
    const RESOURCE_KIND: Kind;

    fn event_name() -> String {
        Self::RESOURCE_KIND.to_string()
    }

    fn load(tx: &Transaction, id: Uuid) -> Result<Self>;

    fn change_count(&self) -> ChangeCount;

    /// Another record that its JSON includes, and that can change while its own row does not.
    fn also_shows(&self) -> Option<Key> {
        None
    }

    /// Adds to the ETag everything that its JSON is worked out from. The version is not enough, because
    /// one comes round again after a restore, or when a deleted record's id is used again.
    ///
    /// This reads the stored fields and not the JSON, so that a reply with no body need not be scored.
    /// It leaves out what no reader sees, so that fetching a token does not fail an `If-Match`.
    fn hash_content(&self, hasher: &mut FxHasher);

    fn json(&self) -> Result<Vec<u8>>;

    fn etag(&self) -> CompactString {
        let mut hasher = FxHasher::default();
        self.hash_content(&mut hasher);
        self.change_count().hash(&mut hasher);
        format_compact!("\"{:x}\"", hasher.finish())
    }

    fn reply(&self, preconditions: &Preconditions) -> Result<Response> {
        self.reply_with(preconditions, |resource| Ok(typed(JSON, resource.json()?)))
    }

    fn reply_to_write(&self, prefers_minimal: bool) -> Result<Response> {
        match prefers_minimal {
            true => self.reply_with(&Preconditions::default(), |_| Ok(minimal())),
            false => self.reply(&Preconditions::default()),
        }
    }

    /// A repeated request also gets `Location`, because in a minimal reply nothing else names the record.
    fn reply_to_creation(
        &self,
        location: String,
        is_new: bool,
        prefers_minimal: bool,
    ) -> Result<Response> {
        let mut response =
            ([(header::LOCATION, location)], self.reply_to_write(prefers_minimal)?).into_response();
        if is_new {
            *response.status_mut() = StatusCode::CREATED;
        }
        Ok(response)
    }

    /// Replies with an ETag, and calls `render` only if the client does not have this version already.
    fn reply_with(
        &self,
        preconditions: &Preconditions,
        render: impl FnOnce(&Self) -> Result<Response>,
    ) -> Result<Response> {
        reply_with_etag(&self.etag(), preconditions, || render(self))
    }
}

fn reply_with_etag(
    etag: &str,
    preconditions: &Preconditions,
    render: impl FnOnce() -> Result<Response>,
) -> Result<Response> {
    let mut response = match preconditions.is_not_modified(etag)? {
        true => not_modified(),
        false => render()?,
    };
    let headers = response.headers_mut();
    headers.insert(header::ETAG, etag.try_into().map_err(Error::internal)?);
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    Ok(response)
}

/// Replies with something that is worked out from several records, and so has its JSON's hash as its ETag.
pub(crate) fn json_with_etag(
    value: &impl Serialize,
    preconditions: &Preconditions,
) -> Result<Response> {
    let json = to_json(value)?;
    let etag = format_compact!("\"{:x}\"", FxBuildHasher.hash_one(&json));
    reply_with_etag(&etag, preconditions, || Ok(typed(JSON, json)))
}

impl Resource for GameRecord {
    const RESOURCE_KIND: Kind = Kind::Game;

    fn load(tx: &Transaction, id: Uuid) -> Result<Self> {
        tx.get(id)
    }

    fn change_count(&self) -> ChangeCount {
        (self.version, 0)
    }

    fn hash_content(&self, hasher: &mut FxHasher) {
        self.hash_shown_fields(hasher);
    }

    fn json(&self) -> Result<Vec<u8>> {
        game_json(&GameView::from(self)).map_err(Error::internal)
    }
}

impl Resource for MatchRecord {
    const RESOURCE_KIND: Kind = Kind::Match;

    fn load(tx: &Transaction, id: Uuid) -> Result<Self> {
        tx.get(id)
    }

    fn change_count(&self) -> ChangeCount {
        (self.version, self.revision())
    }

    fn hash_content(&self, hasher: &mut FxHasher) {
        (self.id, self.version, &self.name, self.started_at, &self.tags).hash(hasher);
        (self.game_type, self.settings, self.competition_rules, self.has_ended, &self.owner)
            .hash(hasher);
        (self.format, self.is_best_of, &self.side_handicaps).hash(hasher);
        for bowler in self.bowlers() {
            hash_bowler(bowler, hasher);
        }
        for series in self.all_series() {
            series.games.digest().hash(hasher);
        }
    }

    fn json(&self) -> Result<Vec<u8>> {
        to_json(&MatchView::from(self))
    }
}

fn hash_bowler(bowler: &Bowler, hasher: &mut FxHasher) {
    let Bowler {
        name,
        is_guest,
        has_bumpers,
        team,
        average,
        handicap,
        seat,
        is_vacant,
        is_away,
        has_withdrawn,
        is_benched,
        is_reserve,
        // Its effect is in the games, which are hashed too.
        rejoined_at: _,
        member,
        blinds,
    } = bowler;
    (name, is_guest, team, average, handicap, seat, is_vacant, is_away, has_withdrawn, blinds)
        .hash(hasher);
    (has_bumpers, is_benched, is_reserve).hash(hasher);
    // An average that was given for this match hides the one that the member brings.
    if let Some(member) = member {
        (member.number, member.bowled_on, member.prior_average.filter(|_| average.is_none()))
            .hash(hasher);
    }
}

impl Resource for LaneState {
    const RESOURCE_KIND: Kind = Kind::Lane;

    fn load(tx: &Transaction, id: Uuid) -> Result<Self> {
        with_its_match(tx, tx.get(id)?)
    }

    fn change_count(&self) -> ChangeCount {
        (
            self.lane.version,
            self.current_match.as_ref().map_or(0, |record| record.version + record.revision()),
        )
    }

    fn also_shows(&self) -> Option<Key> {
        self.lane.match_id.map(|id| Kind::Match.key(id))
    }

    fn hash_content(&self, hasher: &mut FxHasher) {
        let lane = &self.lane;
        (lane.id, &lane.name, lane.match_id, self.team(), lane.is_cross_lane, lane.debounce)
            .hash(hasher);
        (lane.is_closed, lane.is_self_service, self.is_in_use()).hash(hasher);
        if let Some(visit) = &self.visit {
            LaneVisit::of(visit, self.current_match.as_ref()).hash(hasher);
        }
        if let Some(record) = &self.current_match {
            record.hash_content(hasher);
        }
    }

    fn json(&self) -> Result<Vec<u8>> {
        to_json(&LaneView::from(self))
    }
}
