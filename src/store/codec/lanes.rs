//! How lanes and the index of their names are stored.

use std::ops::Not;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Kind, Record, Row};
use crate::{
    error::Result,
    lanes::{Debounce, LaneName, LaneNameIndex, LaneRecord},
    store::Transaction,
    values::{RetryKeys, StoredName, TeamNumber, Time, Token},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredLane {
    pub(super) id: Uuid,
    name: LaneName,
    version: u32,
    match_id: Option<Uuid>,
    team: Option<StoredName>,
    team_game_id: Option<Uuid>,
    team_number: Option<TeamNumber>,
    cross_lane: bool,
    debounce_seconds: Debounce,
    last_ball_at: Option<Time>,
    retry_keys: RetryKeys,
    token: Option<Token>,
    invitations: Vec<Token>,
    used_invitation: Option<Token>,
    // Storage formats before 5 lack these fields.
    #[serde(default, skip_serializing_if = "Not::not")]
    closed: bool,
    /// The opposite of `self_service`, so that a missing field means the default.
    #[serde(default, skip_serializing_if = "Not::not")]
    needs_visit: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    visit_id: Option<Uuid>,
    #[serde(default, skip_serializing_if = "Not::not")]
    token_revoked: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    private_invitations: Vec<Token>,
}

impl Record for LaneRecord {
    const KIND: Kind = Kind::Lane;
    const BATCH_SIZE: usize = 500;

    fn assemble(row: Row, _: &Transaction) -> Result<Self> {
        let Row::Lane(stored) = row else { return Err(row.key().missing()) };
        Ok(Self {
            id: stored.id,
            name: stored.name,
            version: stored.version,
            match_id: stored.match_id,
            team: stored.team.map(|team| team.0),
            team_game_id: stored.team_game_id,
            team_number: stored.team_number,
            is_cross_lane: stored.cross_lane,
            debounce: stored.debounce_seconds,
            last_ball_at: stored.last_ball_at,
            retry_keys: stored.retry_keys,
            token: stored.token,
            invitations: stored.invitations,
            used_invitation: stored.used_invitation,
            is_closed: stored.closed,
            is_self_service: !stored.needs_visit,
            visit_id: stored.visit_id,
            is_token_revoked: stored.token_revoked,
            private_invitations: stored.private_invitations,
        })
    }

    fn into_rows(self) -> Vec<Row> {
        vec![Row::Lane(Box::new(StoredLane {
            id: self.id,
            name: self.name,
            version: self.version,
            match_id: self.match_id,
            team: self.team.map(StoredName),
            team_game_id: self.team_game_id,
            team_number: self.team_number,
            cross_lane: self.is_cross_lane,
            debounce_seconds: self.debounce,
            last_ball_at: self.last_ball_at,
            retry_keys: self.retry_keys,
            token: self.token,
            invitations: self.invitations,
            used_invitation: self.used_invitation,
            closed: self.is_closed,
            needs_visit: !self.is_self_service,
            visit_id: self.visit_id,
            token_revoked: self.is_token_revoked,
            private_invitations: self.private_invitations,
        }))]
    }

    fn raise_version(&mut self, _: &Self) {
        self.version += 1;
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredNameIndex {
    pub(super) name: LaneName,
    lane_id: Uuid,
}

impl Record for LaneNameIndex {
    const KIND: Kind = Kind::LaneNameIndex;
    const BATCH_SIZE: usize = 500;

    fn assemble(row: Row, _: &Transaction) -> Result<Self> {
        let Row::LaneNameIndex(StoredNameIndex { name, lane_id }) = row else {
            return Err(row.key().missing());
        };
        Ok(Self { name, lane_id })
    }

    fn into_rows(self) -> Vec<Row> {
        vec![Row::LaneNameIndex(StoredNameIndex { name: self.name, lane_id: self.lane_id })]
    }

    /// This record never changes, so it has no version.
    fn raise_version(&mut self, _: &Self) {}
}
