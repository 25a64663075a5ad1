//! The tokens that open one bowler's games. A bowler has no record of their own, so these two hold them.
//! The field names of both are part of the storage format.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Name, StoredName};

/// Database keys are derived from these, so changing one would orphan stored links.
const NAMES: Uuid = uuid::uuid!("c2f1d7a4-8b36-4e05-9d7c-51a0e6b3f948");
const SECRETS: Uuid = uuid::uuid!("7e94b0c3-2d58-4a1f-b6e2-0c83d5f7a916");
/// Other tokens lack this, so checking one of them never looks for a bowler's.
const PREFIX: &str = "bowler-";

/// Leads from a secret to its bowler.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BowlerToken {
    pub id: Uuid,
    pub name: StoredName,
    pub is_read_only: bool,
}

impl BowlerToken {
    pub(crate) fn new_secret() -> String {
        format!("{PREFIX}{:032x}", rand::random::<u128>())
    }

    pub(crate) fn has_its_form(secret: &str) -> bool {
        secret.starts_with(PREFIX)
    }

    pub(crate) fn id_of(secret: &str) -> Uuid {
        Uuid::new_v5(&SECRETS, secret.as_bytes())
    }
}

/// Leads from a name to its secrets, so that staff can show a link again or revoke it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct BowlerLinks {
    pub id: Uuid,
    pub own: Option<String>,
    pub read_only: Option<String>,
}

impl BowlerLinks {
    pub(crate) fn id_of(name: &Name) -> Uuid {
        Uuid::new_v5(&NAMES, name.folded().as_bytes())
    }

    pub(crate) fn token_ids(&self) -> impl Iterator<Item = Uuid> {
        self.own.iter().chain(&self.read_only).map(|secret| BowlerToken::id_of(secret))
    }
}

/// Keeps the secrets out of logs.
impl std::fmt::Debug for BowlerLinks {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("BowlerLinks").field("id", &self.id).finish_non_exhaustive()
    }
}
