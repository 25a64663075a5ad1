//! Makes ids for rows that have none.
//!
//! An id is derived from the row's content, so sending a file again adds nothing. The method must
//! never change, or every game imported before would be stored a second time.

use std::collections::HashMap;

use uuid::Uuid;

use crate::{
    games::Play,
    scoring::rolls_json,
    values::{Name, Time},
};

const NAMESPACE: Uuid = uuid::uuid!("a7c54e0b-19d3-4b6f-8f27-5e90b3d8c461");

/// Makes the ids of one file.
#[derive(Default)]
pub(super) struct IdGenerator {
    /// How many rows so far had each content, keyed by its digest. Identical rows are separate
    /// games, so this count goes into the id.
    equal_rows: HashMap<Uuid, u32>,
}

impl IdGenerator {
    pub(super) fn next(&mut self, bowler: Option<&Name>, date: Option<Time>, play: &Play) -> Uuid {
        let name = bowler.map(Name::folded).unwrap_or_default();
        let date = date.map(|date| date.to_string()).unwrap_or_default();
        let balls_or_total = match play {
            Play::Balls(game) => rolls_json(game.rolls()),
            Play::Total(_, total) => total.to_string(),
        };
        let mut content = format!("{name}\n{date}\n{}\n{balls_or_total}", play.rules());
        if play.game_type().is_short() {
            content += &format!("\n{}", play.game_type().frame_count);
        }
        let digest = Uuid::new_v5(&NAMESPACE, content.as_bytes());
        let earlier = self.equal_rows.entry(digest).or_default();
        let id = Uuid::new_v5(&digest, &earlier.to_be_bytes());
        *earlier += 1;
        id
    }
}
