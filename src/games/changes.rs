//! The changes to a game that are not balls.

use serde::Deserialize;
use utoipa::ToSchema;

use super::GameRecord;
use crate::{
    error::{Code, Result},
    values::{Name, Time, not_cleared, patched, set},
};

/// An omitted field is kept.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"bowler": "Ana"})))]
pub(crate) struct GameChanges {
    /// Null clears it.
    #[serde(default, deserialize_with = "patched")]
    bowler: Option<Option<Name>>,
    #[serde(default, deserialize_with = "not_cleared")]
    #[schema(value_type = Time, required = false)]
    started_at: Option<Time>,
}

impl GameChanges {
    pub(crate) fn apply(&self, record: &mut GameRecord) -> Result<()> {
        let renames = self.bowler.as_ref().is_some_and(|bowler| *bowler != record.bowler);
        if let (true, Some(id)) = (renames, record.match_id) {
            return Err(Code::InMatch.because(format!(
                "The game is part of a match. Rename its bowler at /matches/{id}/bowlers/{{n}}."
            )));
        }
        set(&mut record.bowler, &self.bowler);
        set(&mut record.started_at, &self.started_at);
        Ok(())
    }
}
