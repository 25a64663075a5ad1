use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use super::{Kind, Record, Row};
use crate::{
    error::{Code, Result},
    matches::{Average, Bowler, Handicap, HandicapFormula, MatchRecord, PointValues, Points},
    scoring::{Rules, Status},
    store::{
        Records,
        listing::{Listing, Position, Term},
    },
    values::{RetryKeys, StoredName, Time},
};

/// A match without its games, which have rows of their own.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredMatch {
    pub(super) id: Uuid,
    name: Option<StoredName>,
    started_at: Time,
    version: u32,
    rules: Rules,
    handicap_formula: Option<HandicapFormula>,
    game_points: Points,
    series_points: Points,
    bowlers: Vec<StoredBowler>,
    retry_keys: RetryKeys,
    /// A copy of what the games show, so that this row alone says where the match is listed.
    #[serde(default)]
    is_complete: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct StoredBowler {
    name: StoredName,
    team: Option<StoredName>,
    average: Option<Average>,
    handicap: Option<Handicap>,
    games: Vec<Uuid>,
}

impl StoredMatch {
    pub(super) fn listing(&self) -> Listing {
        let status = if self.is_complete { Status::Complete } else { Status::InProgress };
        let names = self.bowlers.iter().map(|bowler| Term::bowler(Kind::Match, &bowler.name.0));
        Listing {
            position: Position::new(self.started_at, self.id),
            shelf: Term::status(Kind::Match, status),
            others: names.collect(),
        }
    }
}

impl Record for MatchRecord {
    const KIND: Kind = Kind::Match;
    const A_BATCH: usize = 8;

    fn id(&self) -> Uuid {
        self.id
    }

    fn assemble(row: Row, records: &Records) -> Result<Self> {
        let Row::Match(stored) = row else { return Err(row.key().missing()) };
        let lost = format_args!("The match {} is damaged: a game is missing.", stored.id);
        let ids = stored.bowlers.iter().flat_map(|bowler| bowler.games.iter().copied());
        let games = records.get_all(ids).map_err(|_| Code::Internal.because(lost.to_string()))?;
        let mut games = games.into_iter();
        let bowlers = stored.bowlers.into_iter().map(|bowler| Bowler {
            name: bowler.name.0,
            team: bowler.team.map(|name| name.0),
            average: bowler.average,
            handicap: bowler.handicap,
            games: games.by_ref().take(bowler.games.len()).collect(),
        });
        Ok(Self {
            id: stored.id,
            name: stored.name.map(|name| name.0),
            started_at: stored.started_at,
            version: stored.version,
            rules: stored.rules,
            handicap_formula: stored.handicap_formula,
            point_values: PointValues { game: stored.game_points, series: stored.series_points },
            bowlers: bowlers.collect(),
            retry_keys: stored.retry_keys,
        })
    }

    fn into_rows(self) -> Vec<Row> {
        let (is_complete, mut rows) = (self.status() == Status::Complete, Vec::new());
        let bowlers = self.bowlers.into_iter().map(|bowler| {
            let games = bowler.games.iter().map(|game| game.id).collect();
            rows.extend(bowler.games.into_iter().map(Row::Game));
            StoredBowler {
                name: StoredName(bowler.name),
                team: bowler.team.map(StoredName),
                average: bowler.average,
                handicap: bowler.handicap,
                games,
            }
        });
        let stored = StoredMatch {
            id: self.id,
            name: self.name.map(StoredName),
            started_at: self.started_at,
            version: self.version,
            rules: self.rules,
            handicap_formula: self.handicap_formula,
            game_points: self.point_values.game,
            series_points: self.point_values.series,
            bowlers: bowlers.collect(),
            retry_keys: self.retry_keys,
            is_complete,
        };
        rows.push(Row::Match(Box::new(stored)));
        rows
    }

    fn raise_version(&mut self, old: &Self) {
        self.version += 1;
        let before: HashMap<_, _> = old.games().map(|game| (game.id, game)).collect();
        for game in self.games_mut() {
            if let Some(old) = before.get(&game.id).filter(|old| **old != game) {
                game.raise_version(old);
            }
        }
    }
}
