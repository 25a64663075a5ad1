//! How a match's bowlers are stored in its row.

use std::{borrow::Cow, collections::BTreeMap, ops::Not};

use serde::{Deserialize, Serialize, Serializer};
use smallvec::SmallVec;
use uuid::Uuid;

use super::Kind;
use crate::{
    error::Result,
    games::GameRecord,
    matches::{Average, Bowler, GroupedLineup, Handicap, LineupEntry, MatchRecord, Membership},
    store::Transaction,
    values::{GameNumber, Name, StoredName},
};

/// Both forms are written as the same list of [`StoredBowler`]s, and are equal if that list is.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "Vec<StoredBowler>")]
pub(super) enum StoredLineup {
    WithGameIds(Vec<StoredBowler>),
    /// The bowlers and games as they were when the match's row was made, so that a ball need not look
    /// them up. They stay up to date for as long as that row does, because a game is never written
    /// without it. Only a match on a lane has this form, which limits the memory that it takes.
    WithGames(GroupedLineup),
}

impl StoredLineup {
    pub(super) fn of(record: &MatchRecord) -> Self {
        let lineup = record.grouped_lineup();
        // A database groups the bowlers again, and must get the same sides.
        debug_assert_eq!(*lineup, GroupedLineup::of(record.lineup()));
        match record.lane_ids.is_empty() {
            true => Self::WithGameIds(stored_bowlers(lineup)),
            false => Self::WithGames(lineup.clone()),
        }
    }

    /// This fails if a game is missing.
    pub(super) fn load(&self, tx: &Transaction) -> Result<GroupedLineup> {
        let bowlers = match self {
            Self::WithGameIds(bowlers) => bowlers,
            Self::WithGames(lineup) => {
                // A large change takes a row for new unless it has fetched it, and it may write these.
                tx.prefetch(lineup.games().map(|game| Kind::Game.key(game.id)));
                return Ok(lineup.clone());
            }
        };
        tx.prefetch(bowlers.iter().flat_map(|bowler| &bowler.games).map(|&id| Kind::Game.key(id)));
        // Collecting first requests every game before any failure, as `Transaction::get_all` does.
        let games =
            Vec::from_iter(bowlers.iter().map(|bowler| tx.get_all(bowler.games.iter().copied())));
        let mut entries = Vec::with_capacity(bowlers.len());
        for (index, (bowler, games)) in bowlers.iter().zip(games).enumerate() {
            entries.push(LineupEntry { bowler: bowler.to_bowler(index), games: games?.into() });
        }
        Ok(GroupedLineup::of(entries))
    }

    /// The games that [`Self::load`] takes from here, and not from their own rows.
    pub(super) fn loaded_games(&self) -> Vec<&GameRecord> {
        match self {
            Self::WithGameIds(_) => Vec::new(),
            Self::WithGames(lineup) => lineup.games().collect(),
        }
    }

    /// The names under which the match is listed, which leaves out vacancies and guests.
    pub(super) fn listed_names(&self) -> SmallVec<[&Name; 12]> {
        match self {
            Self::WithGameIds(bowlers) => {
                let listed = bowlers.iter().filter(|bowler| !bowler.vacant && !bowler.guest);
                listed.map(|bowler| &bowler.name.0).collect()
            }
            Self::WithGames(lineup) => {
                let listed =
                    lineup.bowlers().iter().filter(|bowler| !bowler.is_vacant && !bowler.is_guest);
                listed.map(|bowler| &bowler.name).collect()
            }
        }
    }

    fn as_written(&self) -> Cow<'_, [StoredBowler]> {
        match self {
            Self::WithGameIds(bowlers) => bowlers.into(),
            Self::WithGames(lineup) => stored_bowlers(lineup).into(),
        }
    }
}

fn stored_bowlers(lineup: &GroupedLineup) -> Vec<StoredBowler> {
    let mut bowlers = Vec::with_capacity(lineup.bowlers().len());
    bowlers.extend(lineup.entries().map(StoredBowler::of));
    bowlers
}

impl From<Vec<StoredBowler>> for StoredLineup {
    fn from(bowlers: Vec<StoredBowler>) -> Self {
        Self::WithGameIds(bowlers)
    }
}

impl Serialize for StoredLineup {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.as_written().serialize(serializer)
    }
}

impl PartialEq for StoredLineup {
    fn eq(&self, other: &Self) -> bool {
        self.as_written() == other.as_written()
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct StoredBowler {
    name: StoredName,
    team: Option<StoredName>,
    average: Option<Average>,
    handicap: Option<Handicap>,
    /// This has room for the usual three games without allocating.
    games: SmallVec<[Uuid; 3]>,
    /// Storage format 1 lacks this. There, bowlers bowl in the order of their numbers.
    seat: Option<usize>,
    #[serde(default, skip_serializing_if = "Not::not")]
    vacant: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    guest: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    bumpers: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    away: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    withdrawn: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    benched: bool,
    #[serde(default, skip_serializing_if = "Not::not")]
    reserve: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    rejoined_at: Option<GameNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    member: Option<Membership>,
    /// The keys are the games' indexes, which count from 0.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    blinds: BTreeMap<usize, u16>,
}

impl StoredBowler {
    fn of(LineupEntry { bowler, games }: LineupEntry) -> Self {
        Self {
            name: StoredName(bowler.name),
            team: bowler.team.map(StoredName),
            average: bowler.average,
            handicap: bowler.handicap,
            games: games.iter().map(|game| game.id).collect(),
            seat: Some(bowler.seat),
            vacant: bowler.is_vacant,
            guest: bowler.is_guest,
            bumpers: bowler.has_bumpers,
            away: bowler.is_away,
            withdrawn: bowler.has_withdrawn,
            benched: bowler.is_benched,
            reserve: bowler.is_reserve,
            rejoined_at: bowler.rejoined_at,
            member: bowler.member,
            blinds: bowler.blinds.iter().map(|(game, &blind)| (game.index(), blind)).collect(),
        }
    }

    /// `index` is this bowler's index in the match.
    fn to_bowler(&self, index: usize) -> Bowler {
        Bowler {
            name: self.name.0.clone(),
            team: self.team.clone().map(|name| name.0),
            average: self.average,
            handicap: self.handicap,
            seat: self.seat.unwrap_or(index),
            is_vacant: self.vacant,
            is_guest: self.guest,
            has_bumpers: self.bumpers,
            is_away: self.away,
            has_withdrawn: self.withdrawn,
            is_benched: self.benched,
            is_reserve: self.reserve,
            rejoined_at: self.rejoined_at,
            member: self.member,
            blinds: self
                .blinds
                .iter()
                .map(|(&game, &blind)| (GameNumber::from_index(game), blind))
                .collect(),
        }
    }
}
