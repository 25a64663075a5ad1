//! The feed of results: a numbered list of the games whose results have changed.
//!
//! Entries are written in the same transaction as their games, and hold only a game's id. A follower
//! is given the game as it is now, so the order of two changes to one game does not matter.

use std::{fmt, str::FromStr, time::Duration};

use uuid::Uuid;

use super::{Backend, Store, codec::Row, transaction::Edit};
use crate::{
    error::{Code, Result},
    games::GameRecord,
    scoring::Status,
    values::{Name, Time},
};

const KEPT_FOR: Duration = Duration::from_secs(7 * 24 * 60 * 60);
const MIN_KEPT: u64 = 100_000;

/// Stands for a bowler's name in an entry, to keep it small. 0 is a game that is in nobody's history.
pub(super) type BowlerDigest = u64;

fn digest(name: &Name) -> BowlerDigest {
    let (high, low) = Uuid::new_v5(&Uuid::NAMESPACE_OID, name.folded().as_bytes()).as_u64_pair();
    high ^ low
}

/// An entry that has yet to be numbered.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct FeedEntry {
    pub game_id: Uuid,
    pub bowler: BowlerDigest,
}

impl FeedEntry {
    /// Every feed starts with one of these, which is no change. It gives an empty feed a cursor that
    /// no other store would accept.
    pub(super) fn first() -> Self {
        Self { game_id: Uuid::new_v4(), bowler: 0 }
    }

    /// The entries for a row's change. A game that passes from one bowler to another gets one for each.
    pub(super) fn of(old: Option<&Row>, new: Option<&Row>) -> Vec<Self> {
        let [old, new] = [old, new].map(|row| match row {
            Some(Row::Game(game)) if game.seed.is_none() => Some(game),
            _ => None,
        });
        let is_complete = |game: &GameRecord| game.status() == Status::Complete;
        // Followers have a copy of a reopened game. They hear of all but its balls in mid-game.
        let follows_reopened = old.is_some_and(|old| {
            old.is_reopened && new.is_none_or(|new| !is_only_bowled_on(old, new))
        });
        if !(old.is_some_and(is_complete) || new.is_some_and(is_complete) || follows_reopened) {
            return Vec::new();
        }
        let entry = |game: &GameRecord| Self {
            game_id: game.id,
            bowler: game.credited_to().map_or(0, digest),
        };
        let mut entries = Vec::from_iter(old.into_iter().chain(new).map(entry));
        entries.dedup();
        entries
    }
}

/// Whether a change gave the game other balls, and left its details as they were.
fn is_only_bowled_on(old: &GameRecord, new: &GameRecord) -> bool {
    new.play != old.play
        && (&new.bowler, new.is_guest, new.has_bumpers, new.started_at, new.number, &new.tags)
            == (&old.bowler, old.is_guest, old.has_bumpers, old.started_at, old.number, &old.tags)
}

impl Edit {
    pub(super) fn feed_entries(&self) -> Vec<FeedEntry> {
        FeedEntry::of(self.old.as_ref(), self.new.as_ref())
    }
}

pub(super) struct NumberedEntry {
    pub number: u64,
    pub game_id: Uuid,
    pub millis: i64,
}

/// What a store is asked for. It answers, in order, with the entry numbered `after` if it has it, then
/// up to `limit` later ones that fit `bowler`, and last of all the newest entry, even if that is a repeat.
#[derive(Clone, Copy)]
pub(super) struct FeedQuery {
    pub after: u64,
    pub bowler: Option<BowlerDigest>,
    pub limit: usize,
}

/// A place in the feed. It names an entry by more than its number, because the numbers come round again
/// in another store, or when an older copy of this one is put back.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FeedCursor {
    number: u64,
    check: u64,
}

impl NumberedEntry {
    fn cursor(&self) -> FeedCursor {
        FeedCursor {
            number: self.number,
            check: self.game_id.as_u64_pair().1 ^ self.millis.cast_unsigned(),
        }
    }
}

pub(crate) struct FeedChange {
    /// The place just after this change.
    pub cursor: FeedCursor,
    pub game_id: Uuid,
    /// The game as it is now, unless it is gone or is no longer the bowler's.
    pub game: Option<GameRecord>,
}

pub(crate) struct FeedPage {
    pub changes: Vec<FeedChange>,
    pub next: FeedCursor,
    pub has_more: bool,
}

impl Store {
    /// The changes after a cursor. Without one there are none, and the page's cursor is the present.
    pub(crate) async fn changes(
        &self,
        after: Option<FeedCursor>,
        bowler: Option<&Name>,
        limit: usize,
    ) -> Result<FeedPage> {
        // One more than the page holds shows whether another page follows.
        let query = FeedQuery {
            after: after.map_or(u64::MAX, |cursor| cursor.number).min(i64::MAX as u64),
            bowler: bowler.map(digest),
            limit: limit + 1,
        };
        // One result wakes every follower at once. Without this they could take all of a database's
        // connections, and balls would wait behind them.
        let _permit = self.list_limiter.acquire().await;
        let mut entries = match &self.backend {
            Backend::Memory(store) => store.read_feed(query),
            Backend::Sql(store) => store.read_feed(query).await?,
        };
        let newest =
            entries.pop().ok_or_else(|| crate::Error::internal("the feed has no first entry"))?;
        if after.is_some() && entries.first().map(NumberedEntry::cursor) != after {
            return Err(Code::CursorExpired.because(
                "That cursor is too old, or is from another store or from before a restore. Take a new \
                 one, list the games again, and then follow from there.",
            ));
        }
        let has_more = entries.len() > 1 + limit;
        let page = entries.iter().skip(1).take(limit);
        let mut changes = Vec::from_iter(page.map(|entry| (entry.cursor(), entry.game_id)));
        let next =
            changes.last().filter(|_| has_more).map_or(newest.cursor(), |(cursor, _)| *cursor);
        changes.dedup_by_key(|(_, game_id)| *game_id);
        let reading = self.read(move |tx| {
            let with_game = |&(cursor, game_id): &(FeedCursor, Uuid)| {
                Ok(FeedChange { cursor, game_id, game: tx.find(game_id)? })
            };
            changes.iter().map(with_game).collect::<Result<Vec<_>>>()
        });
        let mut changes = reading.await?;
        for change in &mut changes {
            change.game.take_if(|game| bowler.is_some_and(|name| !game.is_credited_to(name)));
        }
        Ok(FeedPage { changes, next, has_more })
    }

    /// Drops the changes that are older than seven days, unless they are among the last 100,000.
    pub(crate) async fn prune_feed(&self, now: Time) -> Result<()> {
        self.prune_feed_to(now.millis() - KEPT_FOR.as_millis() as i64, MIN_KEPT).await
    }

    /// The entry just before the oldest change that is kept stays too, since a cursor there has missed nothing.
    pub(super) async fn prune_feed_to(&self, oldest_millis: i64, min_kept: u64) -> Result<()> {
        match &self.backend {
            Backend::Memory(store) => {
                store.prune_feed(oldest_millis, min_kept);
                Ok(())
            }
            Backend::Sql(store) => store.prune_feed(oldest_millis, min_kept).await,
        }
    }
}

impl fmt::Display for FeedCursor {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}{:016x}", self.number, self.check)
    }
}

impl FromStr for FeedCursor {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let both = u128::from_str_radix(text, 16).ok().filter(|_| text.len() == 32);
        both.map(|both| Self { number: (both >> 64) as u64, check: both as u64 })
            .ok_or("this is not a cursor of the feed; pass its `next_cursor`, or an event's `id`")
    }
}

crate::values::text_value!(FeedCursor, |text| text);
