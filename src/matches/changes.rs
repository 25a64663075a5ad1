//! Creating a match, and changing what applies to all of it.

use serde::Deserialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{
    BestOf, Format, HandicapFormula, MAX_BOWLERS, MatchRecord, NewBowler, Pins, PointChanges,
    Settings, SideHandicap, check_best_of,
    lineup::{check_has_handicap, set_bowling_order, set_game_count},
    settings_body, team_lineup,
};
use crate::{
    error::{Error, Result, message},
    scoring::{FrameCount, GameType, Rules},
    values::{
        Authority, Bounded, BowlerNumber, GameNumber, Name, TagChanges, Time, non_null, nullable,
        set, set_or,
    },
};

/// How many games each bowler of a match bowls.
pub(crate) type GameCount = Bounded<usize, 1, { GameNumber::MAX as u64 }>;

settings_body! {
    #[schema(examples(json!({
        "name": "Lanes 7 and 8", "game_count": 3, "handicap_formula": {"basis": 220, "percent": 90},
        "bowlers": [{"name": "Ana", "team": "Pin Pals", "average": 150}, {"name": "Bo", "team": "Splitters", "handicap": 40}],
    })))]
    struct NewMatch {
        name: Option<Name>,
        rules: Option<Rules>,
        /// How many frames each game has: 10, unless given. The last one works as a tenth does.
        #[schema(value_type = Option<u8>, minimum = 1, maximum = 10)]
        frame_count: Option<FrameCount>,
        /// Now, unless given.
        started_at: Option<Time>,
        /// The match's games show these tags too.
        tags: Option<TagChanges>,
        /// 1, unless given.
        #[schema(value_type = Option<u8>, minimum = 1, maximum = 12)]
        game_count: Option<GameCount>,
        format: Option<Format>,
        /// An odd number, which sets `game_count`. The first of two sides to win more than half of the
        /// games wins the match.
        #[schema(value_type = Option<u8>, minimum = 1, maximum = 11)]
        best_of: Option<BestOf>,
        /// In a Baker or Scotch match, the handicaps that replace the mean of a side's bowlers'.
        side_handicaps: Option<Vec<SideHandicap>>,
        /// In bowling order.
        #[schema(min_items = 1, max_items = 24)]
        bowlers: Vec<NewBowler>,
    }
}

impl NewMatch {
    pub(crate) fn into_record(self, id: Uuid) -> Result<MatchRecord> {
        let started_at = self.started_at.unwrap_or_else(Time::now);
        let game_type = GameType::of(self.rules, self.frame_count)?;
        let mut record = MatchRecord::empty(id, started_at, game_type);
        self.change_settings(&mut record.settings);
        record.name = self.name;
        record.tags = TagChanges::initial(self.tags)?;
        if !(1..=MAX_BOWLERS).contains(&self.bowlers.len()) {
            let count = self.bowlers.len();
            let detail = message!(
                "too_many_bowlers",
                "A match has 1 to {max} bowlers, not {count}.",
                max = MAX_BOWLERS
            );
            return Err(Error::invalid("bowlers", detail));
        }
        record.format = self.format.unwrap_or_default();
        record.is_best_of = self.best_of.is_some();
        let mut game_count = self.game_count.map_or(1, usize::from);
        if let Some(Bounded(best_of)) = self.best_of {
            check_best_of(best_of, self.game_count.map(usize::from))?;
            game_count = best_of;
        }
        for (index, bowler) in self.bowlers.iter().enumerate() {
            bowler
                .join_new_match(&mut record, game_count)
                .map_err(|error| error.within(format!("bowlers[{index}]")))?;
        }
        if record.format.is_shared() {
            team_lineup::check_sides(&record, "bowlers")?;
        }
        team_lineup::set_side_handicaps(&mut record, &self.side_handicaps.unwrap_or_default())?;
        record.check_sides_for_best_of("best_of")?;
        record.sync_games();
        Ok(record)
    }
}

settings_body! {
    /// An omitted field is kept. Null clears a field, or resets it to its default.
    #[schema(examples(json!({"game_count": 4})))]
    struct MatchChanges {
        #[serde(default, deserialize_with = "nullable")]
        name: Option<Option<Name>>,
        /// Changes the start time of the match and of all its games.
        #[serde(default, deserialize_with = "non_null")]
        #[schema(value_type = Time, required = false)]
        started_at: Option<Time>,
        #[serde(default, deserialize_with = "nullable")]
        tags: Option<Option<TagChanges>>,
        /// Adding a game reopens a complete match. Only games without balls or totals can be
        /// dropped.
        #[serde(default, deserialize_with = "non_null")]
        #[schema(value_type = u8, minimum = 1, maximum = 12)]
        game_count: Option<GameCount>,
        /// It sets `game_count` too. Null keeps the games, and has all of them bowled.
        #[serde(default, deserialize_with = "nullable")]
        #[schema(value_type = Option<u8>, minimum = 1, maximum = 11)]
        best_of: Option<Option<BestOf>>,
        /// Replaces the whole list.
        #[serde(default, deserialize_with = "nullable")]
        side_handicaps: Option<Option<Vec<SideHandicap>>>,
        /// It can change only while the match has no balls or totals.
        #[serde(default, deserialize_with = "non_null")]
        #[schema(value_type = u8, minimum = 1, maximum = 10)]
        frame_count: Option<FrameCount>,
        /// Every bowler's number, in the order that they bowl. A substitute stays with whom they replace.
        #[serde(default, deserialize_with = "non_null")]
        #[schema(value_type = Vec<u32>)]
        bowling_order: Option<Vec<BowlerNumber>>,
        /// True abandons the games that have begun, and skips the later ones. False reverses that.
        /// No token reopens a match that the API key ended.
        #[serde(default, deserialize_with = "nullable")]
        ended: Option<Option<bool>>,
    }
}

impl MatchChanges {
    /// Whether this changes nothing but the bowling order, which any scorer may do.
    pub(crate) fn is_only_bowling_order(&self) -> bool {
        matches!(
            self,
            Self {
                bowling_order: _,
                name: None,
                started_at: None,
                tags: None,
                game_count: None,
                best_of: None,
                side_handicaps: None,
                frame_count: None,
                ended: None,
                handicap_formula: None,
                point_values: None,
                blind_deduction: None,
                vacancy_score: None,
                legal_lineup: None,
            }
        )
    }

    pub(crate) fn apply(&self, record: &mut MatchRecord, by: Authority) -> Result<()> {
        let set_by_owner = |record: &MatchRecord| {
            let scoring = (record.settings, record.is_best_of, record.side_handicaps.clone());
            (record.name.clone(), record.started_at, record.game_count(), scoring)
        };
        let before = set_by_owner(record);
        set(&mut record.name, &self.name);
        TagChanges::patch(&self.tags, &mut record.tags)?;
        set_or(&mut record.has_ended, self.ended, false);
        // The key can also end a match that its bowlers have ended already, to keep it that way.
        if self.ended.is_some() && by == Authority::Key {
            record.is_ended_by_token = false;
        }
        self.change_settings(&mut record.settings);
        if let Some(started_at) = self.started_at {
            record.move_to(started_at);
        }
        if let Some(count) = self.frame_count {
            record.set_frame_count(count.0)?;
        }
        let game_count = self.game_count.map(usize::from);
        let best_of = self.best_of.map_or(record.best_of(), |sent| sent.map(usize::from));
        best_of.map(|best_of| check_best_of(best_of, game_count)).transpose()?;
        if let Some(count) = best_of.or(game_count) {
            set_game_count(record, count)?;
        }
        record.is_best_of = best_of.is_some();
        record.check_sides_for_best_of("best_of")?;
        if let Some(given) = &self.side_handicaps {
            team_lineup::set_side_handicaps(record, given.as_deref().unwrap_or_default())?;
        }
        if set_by_owner(record) != before {
            record.check_has_no_owner("its name, date and settings")?;
        }
        if let Some(numbers) = &self.bowling_order {
            set_bowling_order(record, numbers)?;
        }
        record
            .bowlers()
            .iter()
            .try_for_each(|bowler| check_has_handicap(record, bowler, "handicap_formula"))
    }
}
