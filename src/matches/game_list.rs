//! One bowler's games in a match, which all copies of the match have in common until one is edited.
//!
//! A change edits a copy of the match, and then compares it with the original. With these lists, a ball
//! copies and compares only the games of the bowler who threw it.

use std::{
    hash::{Hash, Hasher},
    ops::{Deref, DerefMut},
    slice,
    sync::{Arc, OnceLock},
};

use rustc_hash::FxHasher;
use uuid::Uuid;

use super::{MatchRecord, Series};
use crate::{games::GameRecord, scoring::Next, values::GameNumber};

/// Cloning this is cheap. The games are copied when a clone is first borrowed mutably, whether or not
/// it is then changed.
#[derive(Clone, Debug, Default)]
pub(crate) struct GameList(Arc<Contents>);

/// Every ball needs the last three fields of all the bowlers' lists, so they are kept until a list is edited.
#[derive(Clone, Debug, Default)]
struct Contents {
    games: Vec<GameRecord>,
    next_ball: OnceLock<Option<NextBall>>,
    latest_ball: OnceLock<Option<u32>>,
    digest: OnceLock<u64>,
}

/// The next ball of the first unfinished game in a list.
#[derive(Clone, Copy, Debug)]
pub(super) struct NextBall {
    pub game_number: GameNumber,
    pub game_id: Uuid,
    pub next: Next,
}

impl GameList {
    pub(super) fn next_ball(&self) -> Option<NextBall> {
        *self.0.next_ball.get_or_init(|| {
            GameNumber::enumerate(self).find_map(|(game_number, game)| {
                Some(NextBall { game_number, game_id: game.id, next: game.next()? })
            })
        })
    }

    /// The highest sequence number of a ball. See [`crate::games::ArrivalOrder`].
    pub(crate) fn latest_ball(&self) -> Option<u32> {
        let latest = || self.iter().filter_map(|game| game.arrival_order.latest()).max();
        *self.0.latest_ball.get_or_init(latest)
    }

    /// A hash of all that a reader sees of the games, for the match's ETag.
    pub(crate) fn digest(&self) -> u64 {
        *self.0.digest.get_or_init(|| {
            let mut hasher = FxHasher::default();
            for game in self {
                game.hash_shown_fields(&mut hasher);
                // The order of arrival decides which ball is shown as the match's last.
                game.arrival_order.latest().hash(&mut hasher);
            }
            hasher.finish()
        })
    }

    pub(crate) fn into_vec(self) -> Vec<GameRecord> {
        Arc::unwrap_or_clone(self.0).games
    }

    fn is_clone_of(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl From<Vec<GameRecord>> for GameList {
    fn from(games: Vec<GameRecord>) -> Self {
        Self(Arc::new(Contents { games, ..Contents::default() }))
    }
}

impl PartialEq for GameList {
    fn eq(&self, other: &Self) -> bool {
        self.is_clone_of(other) || self.0.games == other.0.games
    }
}

impl Deref for GameList {
    type Target = Vec<GameRecord>;

    fn deref(&self) -> &Self::Target {
        &self.0.games
    }
}

impl DerefMut for GameList {
    fn deref_mut(&mut self) -> &mut Self::Target {
        let contents = Arc::make_mut(&mut self.0);
        contents.next_ball.take();
        contents.latest_ball.take();
        contents.digest.take();
        &mut contents.games
    }
}

impl<'a> IntoIterator for &'a GameList {
    type Item = &'a GameRecord;
    type IntoIter = slice::Iter<'a, GameRecord>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a> IntoIterator for &'a mut GameList {
    type Item = &'a mut GameRecord;
    type IntoIter = slice::IterMut<'a, GameRecord>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}

impl Series {
    /// Whether `other`, which is another copy of the match, still has this very list of games.
    pub(super) fn is_untouched_in(&self, other: &MatchRecord) -> bool {
        let is_same =
            |series: &Self| series.bowler == self.bowler && series.games.is_clone_of(&self.games);
        other.all_series().any(is_same)
    }
}

impl MatchRecord {
    /// The games that may be different or missing in `other`, which is another copy of this match.
    pub(crate) fn touched_games<'a>(
        &'a self,
        other: &Self,
    ) -> impl Iterator<Item = &'a GameRecord> {
        let touched = self.all_series().filter(|series| !series.is_untouched_in(other));
        touched.flat_map(|series| &series.games)
    }

    /// Like [`Self::touched_games`]. Unlike [`Self::games_mut`], it copies no other games.
    pub(crate) fn touched_games_mut<'a>(
        &'a mut self,
        other: &'a Self,
    ) -> impl Iterator<Item = &'a mut GameRecord> {
        let touched = self.series_mut().filter(|series| !series.is_untouched_in(other));
        touched.flat_map(|series| &mut series.games)
    }
}
