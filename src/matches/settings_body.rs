//! A match's settings as a request sends them. A competition's requests have the same fields.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{PointValues, Points};
use crate::values::{nullable, set_or};

/// Declares a request body that has the fields of [`Settings`](super::Settings) after its own. This
/// is a macro because `#[serde(flatten)]` would lose the name of the field in error messages.
macro_rules! settings_body {
    ($(#[$($attribute:tt)*])* struct $name:ident { $($more:tt)* }) => {
        #[derive(Deserialize, ToSchema)]
        #[serde(deny_unknown_fields)]
        $(#[$($attribute)*])*
        pub(crate) struct $name {
            $($more)*
            #[serde(default, deserialize_with = "nullable")]
            handicap_formula: Option<Option<HandicapFormula>>,
            #[serde(default, deserialize_with = "nullable")]
            point_values: Option<Option<PointChanges>>,
            /// What a blind takes off the average: 10 unless set.
            #[serde(default, deserialize_with = "nullable")]
            #[schema(value_type = Option<u16>, maximum = 300)]
            blind_deduction: Option<Option<Pins>>,
            /// A vacant seat's score, and the average for its handicap: 120 unless set.
            #[serde(default, deserialize_with = "nullable")]
            #[schema(value_type = Option<u16>, maximum = 300)]
            vacancy_score: Option<Option<Pins>>,
            /// A side with fewer bowlers who are not absent, vacant or skipped forfeits that game. Unless
            /// set, it is 0 in a match, and half the lineup in a league.
            #[serde(default, deserialize_with = "nullable")]
            #[schema(value_type = Option<u16>, maximum = 24)]
            legal_lineup: Option<Option<Bounded<u16, 0, { $crate::matches::MAX_BOWLERS as u64 }>>>,
        }

        impl $name {
            fn change_settings(&self, settings: &mut Settings) {
                let defaults = Settings::default();
                set(&mut settings.handicap_formula, &self.handicap_formula);
                set_or(&mut settings.blind_deduction, self.blind_deduction, defaults.blind_deduction);
                set_or(&mut settings.vacancy_score, self.vacancy_score, defaults.vacancy_score);
                set_or(&mut settings.legal_lineup, self.legal_lineup, defaults.legal_lineup);
                let values = self.point_values.map(|sent| sent.map(|sent| sent.applied_to(settings.point_values)));
                set_or(&mut settings.point_values, values, defaults.point_values);
            }
        }
    };
}
pub(crate) use settings_body;

/// A side's points for each game and for the series are 1 by default, and a bowler's are 0. Null puts
/// back the default.
#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct PointChanges {
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 1000)]
    #[serde(default, deserialize_with = "nullable")]
    game: Option<Option<Points>>,
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 1000)]
    #[serde(default, deserialize_with = "nullable")]
    series: Option<Option<Points>>,
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 1000)]
    #[serde(default, deserialize_with = "nullable")]
    bowler_game: Option<Option<Points>>,
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 1000)]
    #[serde(default, deserialize_with = "nullable")]
    bowler_series: Option<Option<Points>>,
}

impl PointChanges {
    pub(crate) fn applied_to(self, mut values: PointValues) -> PointValues {
        let defaults = PointValues::default();
        set_or(&mut values.game, self.game, defaults.game);
        set_or(&mut values.series, self.series, defaults.series);
        set_or(&mut values.bowler_game, self.bowler_game, defaults.bowler_game);
        set_or(&mut values.bowler_series, self.bowler_series, defaults.bowler_series);
        values
    }
}
