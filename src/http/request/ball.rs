//! The bodies that post a ball.

use serde::Deserialize;
use utoipa::ToSchema;

use crate::{
    error::Result,
    games::Expect,
    scoring::{Ball, Mark, PinSet},
    values::{Bounded, BowlerNumber, Name, StoredName},
};

/// Declares a request body that has a ball's fields and then its own. This is a macro because
/// `#[serde(flatten)]` would lose the name of the field in error messages.
macro_rules! ball_body {
    ($(#[$($attribute:tt)*])* struct $name:ident { $($more:tt)* }) => {
        #[derive(Deserialize, ToSchema)]
        #[serde(deny_unknown_fields)]
        $(#[$($attribute)*])*
        pub(crate) struct $name {
            /// How many pins this ball knocked down.
            #[schema(value_type = Option<u8>, maximum = 10)]
            pins: Option<Bounded<u8, 0, 10>>,
            mark: Option<Mark>,
            /// The pins left standing, numbered 1 to 10, in any order.
            #[schema(value_type = Option<Vec<u32>>, max_items = 10)]
            standing: Option<PinSet>,
            /// A foul counts nothing, whatever fell.
            foul: Option<bool>,
            /// Whether a rack's first ball left a split. It is derived when `standing` is given.
            split: Option<bool>,
            pub expect: Option<Expect>,
            $($more)*
        }

        impl $name {
            pub(crate) fn ball(&self) -> Result<Ball> {
                let &Self { pins, mark, standing, foul, split, .. } = self;
                let ball = Ball { pins, mark, standing, foul, split };
                ball.check_form()?;
                Ok(ball)
            }
        }
    };
}

ball_body! {
    /// One ball. It needs `pins`, `mark`, `standing` or `foul`, and what it has must agree.
    #[schema(examples(json!({"pins": 7})))]
    struct GameBall {}
}

ball_body! {
    /// A ball for a match. It has the fields of a game's ball, and may say whom it is for.
    #[schema(examples(json!({"pins": 7, "team": "Pin Pals"})))]
    struct MatchBall {
        /// The ball is for whoever is up in this team.
        #[schema(value_type = Option<Name>)]
        pub team: Option<StoredName>,
        /// The ball is this bowler's next.
        #[schema(value_type = Option<u8>, minimum = 1, maximum = 24)]
        pub bowler_number: Option<BowlerNumber>,
    }
}
