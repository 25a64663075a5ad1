//! Ranks bowlers by their best game, their best series and their average.

use std::{cmp::Reverse, collections::HashMap};

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{StatsTally, series::SeriesTally};
use crate::{
    games::GameRecord,
    scoring::Rules,
    values::{Name, Time, Zone},
};

/// Each list has a bowler once, and the best first. Of equal scores, the one bowled first leads.
#[derive(Serialize, ToSchema)]
pub(crate) struct Leaders {
    games: Vec<LeadingGame>,
    series: Vec<LeadingSeries>,
    averages: Vec<LeadingAverage>,
}

#[derive(Serialize, ToSchema)]
struct LeadingGame {
    bowler: Name,
    guest: bool,
    score: u16,
    started_at: Time,
    game_id: Uuid,
}

#[derive(Serialize, ToSchema)]
struct LeadingSeries {
    bowler: Name,
    guest: bool,
    /// The sum of `scores`.
    score: u16,
    scores: Vec<u16>,
    started_at: Time,
}

#[derive(Serialize, ToSchema)]
struct LeadingAverage {
    bowler: Name,
    average: f64,
    games: u64,
}

/// A folded name. For a guest it comes with a start time, since another group's guest of that name may be
/// someone else.
type Person = (String, Option<Time>);

struct PersonTally {
    /// It has the spelling of their newest game.
    best_game: LeadingGame,
    series: SeriesTally,
    games: u64,
    pinfall: u64,
}

#[derive(Default)]
pub(crate) struct LeaderTally(HashMap<Person, PersonTally>);

impl LeaderTally {
    /// Games must be added newest first. Those that do not count are passed over.
    pub(crate) fn add(&mut self, record: &GameRecord, rules: Rules, zone: Zone) {
        let counts = StatsTally::should_count(record, rules) && !record.is_self_entered;
        let Some(name) = record.bowler.as_ref().filter(|_| counts) else { return };
        let GameRecord { id: game_id, started_at, is_guest: guest, .. } = *record;
        let score = record.play.score();
        let game_of = |bowler: &Name| LeadingGame {
            bowler: bowler.clone(),
            guest,
            score,
            started_at,
            game_id,
        };
        let person =
            self.0.entry((name.folded(), guest.then_some(started_at))).or_insert_with(|| {
                PersonTally {
                    best_game: game_of(name),
                    series: SeriesTally::default(),
                    games: 0,
                    pinfall: 0,
                }
            });
        if score >= person.best_game.score {
            person.best_game = game_of(&person.best_game.bowler);
        }
        person.series.add(record, score, zone);
        person.games += 1;
        person.pinfall += u64::from(score);
    }

    pub(crate) fn finish(self, min_games: u64, limit: usize) -> Leaders {
        let mut leaders = Leaders { games: Vec::new(), series: Vec::new(), averages: Vec::new() };
        // The sorts below are stable, so this settles any tie that is left by name.
        let mut people = Vec::from_iter(self.0);
        people.sort_unstable_by(|(one, _), (other, _)| one.cmp(other));
        for (_, PersonTally { best_game, series, games, pinfall }) in people {
            let LeadingGame { ref bowler, guest, .. } = best_game;
            leaders.series.extend(series.highest().map(|series| LeadingSeries {
                bowler: bowler.clone(),
                guest,
                score: series.total(),
                scores: series.scores.into(),
                started_at: series.started_at,
            }));
            if !guest && games >= min_games {
                leaders.averages.push(LeadingAverage {
                    bowler: bowler.clone(),
                    average: pinfall as f64 / games as f64,
                    games,
                });
            }
            leaders.games.push(best_game);
        }
        leaders.games.sort_by_key(|game| (Reverse(game.score), game.started_at));
        leaders.series.sort_by_key(|series| (Reverse(series.score), series.started_at));
        leaders.averages.sort_by(|one, other| other.average.total_cmp(&one.average));
        leaders.games.truncate(limit);
        leaders.series.truncate(limit);
        leaders.averages.truncate(limit);
        leaders
    }
}
