//! How a match is stored and listed.

use std::{
    collections::{BTreeMap, BTreeSet},
    ops::Not,
    sync::Arc,
};

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;
use uuid::Uuid;

use super::{Key, Kind, Record, Row, games::stored_frame_count, lineup::StoredLineup};
use crate::{
    error::{Code, Result},
    games::GameRecord,
    leagues::week_of,
    matches::{
        BlindRules, CompetitionRules, EnteredTeam, Format, FormerLane, HandicapFormula,
        MatchRecord, Owner, PointValues, Points, Settings, SideHandicap, Usage,
    },
    scoring::{FrameCount, GameType, Rules, Status},
    store::{
        Position, Transaction,
        listing::{Listing, Term},
    },
    values::{CompetitionId, Name, RetryKeys, StoredName, Tags, Time, Token, WeekNumber},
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
    bowlers: StoredLineup,
    retry_keys: RetryKeys,
    /// This follows from the games. It is copied here so that the match can be indexed from this row alone.
    #[serde(default)]
    is_complete: bool,
    #[serde(default)]
    ended: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    token: Option<Token>,
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub(super) lane_ids: BTreeSet<Uuid>,
    #[serde(default, skip_serializing_if = "Tags::is_empty")]
    tags: Tags,
    #[serde(skip_serializing_if = "Option::is_none")]
    fixture: Option<StoredOwner>,
    // Storage format 1 lacks these fields. A match from it is scored with their defaults.
    bowler_game_points: Option<Points>,
    bowler_series_points: Option<Points>,
    blind_deduction: Option<u16>,
    vacancy_score: Option<u16>,
    legal_lineup: Option<u16>,
    // Storage format 2 lacks these fields. A match from it that has ended counts as ended by the API
    // key, and one that has finished counts as scored long ago.
    #[serde(default, skip_serializing_if = "Not::not")]
    ended_by_token: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    last_score_at: Option<Time>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    former_lanes: Vec<FormerLane>,
    #[serde(skip_serializing_if = "Option::is_none")]
    started_by: Option<StoredName>,
    #[serde(skip_serializing_if = "Option::is_none")]
    usage: Option<Usage>,
    #[serde(skip_serializing_if = "Option::is_none")]
    frame_count: Option<FrameCount>,
    #[serde(default, skip_serializing_if = "Format::is_individual")]
    format: Format,
    #[serde(default, skip_serializing_if = "Not::not")]
    is_best_of: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    side_handicaps: Vec<SideHandicap>,
    #[serde(skip_serializing_if = "Option::is_none")]
    tournament: Option<StoredTournament>,
}

/// The [`Owner`] of a tournament's match.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct StoredTournament {
    id: Uuid,
    page: usize,
    only_shares_lanes: bool,
}

/// The [`Owner`] and [`CompetitionRules`] of a league's match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct StoredOwner {
    league_id: Uuid,
    week: WeekNumber,
    teams: Vec<EnteredTeam>,
    lineup_size: usize,
    earn_within: Option<u16>,
    revision: u32,
    #[serde(default, skip_serializing_if = "BlindRules::is_default")]
    blinds: BlindRules,
}

impl StoredOwner {
    fn of(record: &MatchRecord) -> Option<Self> {
        let owner = record.owner.as_ref()?;
        Some(Self {
            league_id: owner.id.league_id()?,
            week: week_of(owner),
            teams: owner.teams.clone(),
            lineup_size: record.competition_rules.lineup_size?,
            earn_within: record.competition_rules.earn_within,
            revision: owner.revision,
            blinds: record.competition_rules.blinds,
        })
    }

    fn owner(&self) -> Owner {
        Owner {
            id: CompetitionId::League(self.league_id),
            round: self.week.get(),
            teams: self.teams.clone(),
            revision: self.revision,
        }
    }

    fn rules(&self) -> CompetitionRules {
        CompetitionRules {
            lineup_size: Some(self.lineup_size),
            earn_within: self.earn_within,
            blind_after_withdrawal: true,
            only_shares_lanes: false,
            blinds: self.blinds,
        }
    }
}

impl StoredMatch {
    fn of(record: &MatchRecord) -> Self {
        let settings = record.settings;
        let points = settings.point_values;
        Self {
            id: record.id,
            name: record.name.clone().map(StoredName),
            started_at: record.started_at,
            tags: record.tags.clone(),
            version: record.version,
            rules: record.game_type.rules,
            frame_count: stored_frame_count(record.game_type),
            handicap_formula: settings.handicap_formula,
            game_points: points.game,
            series_points: points.series,
            bowlers: StoredLineup::of(record),
            retry_keys: record.retry_keys.clone(),
            token: record.token.clone(),
            lane_ids: record.lane_ids.clone(),
            fixture: StoredOwner::of(record),
            tournament: record.owner.as_ref().and_then(|owner| {
                Some(StoredTournament {
                    id: owner.id.tournament_id()?,
                    page: owner.round,
                    only_shares_lanes: record.competition_rules.only_shares_lanes,
                })
            }),
            is_complete: record.status() == Status::Complete,
            ended: record.has_ended,
            bowler_game_points: Some(points.bowler_game),
            bowler_series_points: Some(points.bowler_series),
            blind_deduction: Some(settings.blind_deduction),
            vacancy_score: Some(settings.vacancy_score),
            legal_lineup: Some(settings.legal_lineup),
            ended_by_token: record.is_ended_by_token,
            last_score_at: record.last_score_at,
            former_lanes: record.former_lanes.clone(),
            started_by: record.started_by.clone().map(StoredName),
            usage: record.usage.clone(),
            format: record.format,
            is_best_of: record.is_best_of,
            side_handicaps: record.side_handicaps.clone(),
        }
    }

    /// The games that [`Record::assemble`] takes from this row, and not from their own.
    pub(in crate::store) fn loaded_games(&self) -> impl Iterator<Item = &GameRecord> {
        self.bowlers.loaded_games().into_iter()
    }

    pub(in crate::store) fn has_token_at(&self, time: Time) -> bool {
        self.token.as_ref().is_some_and(|token| token.is_live_at(time))
    }

    fn settings(&self) -> Settings {
        let defaults = Settings::default();
        Settings {
            handicap_formula: self.handicap_formula,
            point_values: PointValues {
                game: self.game_points,
                series: self.series_points,
                bowler_game: self.bowler_game_points.unwrap_or(defaults.point_values.bowler_game),
                bowler_series: self
                    .bowler_series_points
                    .unwrap_or(defaults.point_values.bowler_series),
            },
            blind_deduction: self.blind_deduction.unwrap_or(defaults.blind_deduction),
            vacancy_score: self.vacancy_score.unwrap_or(defaults.vacancy_score),
            legal_lineup: self.legal_lineup.unwrap_or(defaults.legal_lineup),
        }
    }
}

/// These use a match's own row and none of its games, so they are cheap enough for a whole season.
impl Transaction<'_> {
    /// See [`MatchRecord::last_score_at`]. A match that does not exist gives `None`.
    pub(crate) fn last_score_at(&self, match_id: Uuid) -> Option<Time> {
        self.stored_match(match_id)?.last_score_at
    }

    /// Does nothing if the match does not exist.
    pub(crate) fn remove_match_token(&mut self, match_id: Uuid) {
        let Some(mut stored) = self.stored_match(match_id).map(Arc::unwrap_or_clone) else {
            return;
        };
        stored.token = None;
        stored.former_lanes.clear();
        self.put_rows(vec![Row::Match(Arc::new(stored))]);
    }

    fn stored_match(&self, id: Uuid) -> Option<Arc<StoredMatch>> {
        let Row::Match(stored) = self.row(Kind::Match.key(id))? else { return None };
        Some(stored)
    }
}

/// The fields that decide a match's index entries.
#[derive(PartialEq)]
pub(super) struct Listed<'a> {
    position: Position,
    status: Status,
    rules: Rules,
    names: SmallVec<[&'a Name; 12]>,
    started_by: Option<&'a Name>,
    competition: Option<Key>,
    tags: &'a Tags,
}

impl<'a> Listed<'a> {
    pub(super) fn of(stored: &'a StoredMatch) -> Self {
        let status = if stored.is_complete { Status::Complete } else { Status::InProgress };
        let league = stored.fixture.as_ref().map(|fixture| Kind::League.key(fixture.league_id));
        Self {
            position: Position::new(stored.started_at, None, stored.id),
            status,
            rules: stored.rules,
            names: stored.bowlers.listed_names(),
            started_by: stored.started_by.as_ref().map(|name| &name.0),
            competition: league.or(stored.tournament.map(|own| Kind::Tournament.key(own.id))),
            tags: &stored.tags,
        }
    }

    pub(super) fn listing(self) -> Listing {
        let names = self
            .names
            .into_iter()
            .chain(self.started_by)
            .map(|name| Term::bowler(Kind::Match, name));
        let tags = self.tags.iter().map(|tag| Term::tag(Kind::Match, tag));
        let competition = self.competition.map(|key| Term::within(Kind::Match, key));
        Listing {
            position: self.position,
            status_term: Term::status(Kind::Match, self.status, self.rules),
            others: names.chain(tags).chain(competition).collect(),
        }
    }
}

impl Record for MatchRecord {
    const KIND: Kind = Kind::Match;
    const BATCH_SIZE: usize = 8;

    fn assemble(row: Row, tx: &Transaction) -> Result<Self> {
        let Row::Match(stored) = row else { return Err(row.key().missing()) };
        let lineup = stored.bowlers.load(tx).map_err(|_| {
            Code::Internal
                .because(format!("The match {} is damaged: a game is missing.", stored.id))
        })?;
        let game_type = GameType::of(Some(stored.rules), stored.frame_count).map_err(|error| {
            Code::Internal.because(format!("The match {} is damaged. {error}", stored.id))
        })?;
        let mut record = Self::empty(stored.id, stored.started_at, game_type);
        record.set_grouped_lineup(lineup);
        record.name = stored.name.clone().map(|name| name.0);
        record.tags = stored.tags.clone();
        record.version = stored.version;
        record.settings = stored.settings();
        record.format = stored.format;
        record.is_best_of = stored.is_best_of;
        record.side_handicaps = stored.side_handicaps.clone();
        record.has_ended = stored.ended;
        record.is_ended_by_token = stored.ended_by_token;
        record.last_score_at = stored.last_score_at;
        record.retry_keys = stored.retry_keys.clone();
        record.token = stored.token.clone();
        record.usage = stored.usage.clone();
        record.former_lanes = stored.former_lanes.clone();
        record.started_by = stored.started_by.clone().map(|name| name.0);
        record.lane_ids = stored.lane_ids.clone();
        if let Some(fixture) = &stored.fixture {
            record.owner = Some(fixture.owner());
            record.competition_rules = fixture.rules();
        }
        if let Some(StoredTournament { id, page, only_shares_lanes }) = stored.tournament {
            record.competition_rules.only_shares_lanes = only_shares_lanes;
            record.owner = Some(Owner {
                id: CompetitionId::Tournament(id),
                round: page,
                teams: Vec::new(),
                revision: 0,
            });
        }
        Ok(record)
    }

    fn into_rows(self) -> Vec<Row> {
        let own = Row::Match(Arc::new(StoredMatch::of(&self)));
        self.into_games().map(Row::Game).chain([own]).collect()
    }

    /// Writes the match's own row, and only those of its games that are new or different.
    fn changes_from(&self, old: &Self) -> Vec<(Key, Option<Row>)> {
        let old_games = games_by_id(old, self);
        let new_games = games_by_id(self, old);
        let gone = old_games.keys().filter(|id| !new_games.contains_key(id));
        let changed = new_games.values().filter(|&game| old_games.get(&game.id) != Some(game));
        let own = Row::Match(Arc::new(StoredMatch::of(self)));
        let written = changed.map(|&game| Row::Game(game.clone())).chain([own]);
        let deleted = gone.map(|&id| (Kind::Game.key(id), None));
        deleted.chain(written.map(|row| (row.key(), Some(row)))).collect()
    }

    fn raise_version(&mut self, old: &Self) {
        self.version += 1;
        let old_games = games_by_id(old, self);
        for game in self.touched_games_mut(old) {
            if let Some(old) = old_games.get(&game.id).filter(|old| **old != game) {
                game.raise_version(old);
            }
        }
    }
}

/// The games of `record` that may be different or missing in `other`.
fn games_by_id<'a>(record: &'a MatchRecord, other: &MatchRecord) -> BTreeMap<Uuid, &'a GameRecord> {
    let mut games = BTreeMap::new();
    games.extend(record.touched_games(other).map(|game| (game.id, game)));
    games
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::matches::NewMatch;

    #[test]
    fn only_a_match_on_a_lane_is_read_from_its_own_row_alone() {
        let new: NewMatch = serde_json::from_str(r#"{"bowlers": [{"name": "Ana"}]}"#).unwrap();
        let mut record = new.into_record(Uuid::nil()).unwrap();
        let read_alone = |record: &MatchRecord| {
            let own_row = Row::Match(Arc::new(StoredMatch::of(record)));
            MatchRecord::assemble(own_row, &Transaction::new(&|_| None)).ok()
        };
        assert_eq!(read_alone(&record), None);
        record.lane_ids.insert(Uuid::max());
        assert_eq!(read_alone(&record), Some(record));
    }

    #[test]
    fn a_row_that_carries_its_games_is_stored_and_listed_like_one_that_does_not() {
        let new =
            r#"{"game_count": 2, "bowlers": [{"name": "Ana"}, {"name": "Bo", "guest": true}]}"#;
        let mut record =
            serde_json::from_str::<NewMatch>(new).unwrap().into_record(Uuid::nil()).unwrap();
        record.lane_ids.insert(Uuid::max());
        let in_memory = StoredMatch::of(&record);
        let decoded: StoredMatch =
            serde_json::from_str(&serde_json::to_string(&in_memory).unwrap()).unwrap();
        assert_eq!([in_memory.loaded_games().count(), decoded.loaded_games().count()], [4, 0]);
        assert_eq!(in_memory, decoded);
        assert!(Listed::of(&in_memory) == Listed::of(&decoded));
        assert_eq!(Listed::of(&in_memory).names.len(), 1);
    }
}
