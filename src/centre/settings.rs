//! The centre's name, and when its day begins.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::values::{Bounded, Name, StoredName, nullable, set, set_or};

/// Few centres are open at this hour, so a night that runs past midnight stays in one day's report.
const DAY_START_HOUR: usize = 4;

/// The settings of the centre as a whole.
// The field names are part of the storage format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[schema(as = Centre)]
pub(crate) struct CentreSettings {
    /// Shown on monitors and printed sheets.
    #[schema(required, value_type = Option<Name>)]
    pub name: Option<StoredName>,
    /// The hour at which the web page's report and bookings begin a new day.
    day_start_hour: usize,
}

impl Default for CentreSettings {
    fn default() -> Self {
        Self { name: None, day_start_hour: DAY_START_HOUR }
    }
}

/// An omitted field is kept. Null clears a field, or resets it to its default.
#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Harbour Lanes"})))]
pub(crate) struct CentreChanges {
    #[serde(default, deserialize_with = "nullable")]
    name: Option<Option<Name>>,
    /// 4, unless set.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<u8>, maximum = 23)]
    day_start_hour: Option<Option<Bounded<usize, 0, 23>>>,
}

impl CentreChanges {
    pub(crate) fn apply(&self, settings: &mut CentreSettings) {
        set(&mut settings.name, &self.name.clone().map(|sent| sent.map(StoredName)));
        set_or(&mut settings.day_start_hour, self.day_start_hour, DAY_START_HOUR);
    }
}
