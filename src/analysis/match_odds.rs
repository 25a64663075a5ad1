//! Each side's chance of winning.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Model, distribution::Distribution};
use crate::{
    error::Result,
    matches::{MatchRecord, Side},
    values::{BowlerNumber, GameNumber, Name},
};

/// Each side's chance of finishing with the highest total, handicap included.
#[derive(Serialize, ToSchema)]
pub(crate) struct MatchOdds {
    /// The game that is being bowled, or else the last one that was.
    #[schema(value_type = usize)]
    game_number: GameNumber,
    /// In the order of their first bowlers' numbers.
    sides: Vec<SideOdds>,
}

#[derive(Serialize, ToSchema)]
struct SideOdds {
    name: Name,
    /// These identify the side in the standings, since two sides may have the same name.
    #[schema(value_type = Vec<usize>)]
    bowler_numbers: Vec<BowlerNumber>,
    game: Chances,
    series: Chances,
}

#[derive(Serialize, ToSchema)]
struct Chances {
    /// The chance of finishing first alone.
    win: f64,
    /// The chance of sharing first place.
    tie: f64,
}

impl MatchOdds {
    pub(crate) fn of(record: &MatchRecord) -> Result<Self> {
        let last_played = || record.game_numbers().rfind(|&game| record.counts(game));
        let game_number =
            record.up().map(|up| up.game_number).or_else(last_played).unwrap_or(GameNumber::FIRST);
        let mut in_game = Vec::new();
        let mut in_series = Vec::new();
        for side in record.sides() {
            let total =
                |game| record.contests(side, game).then(|| pins(record, side, game)).transpose();
            let games = record.game_numbers().map(total).collect::<Result<Vec<_>>>()?;
            in_game.push(games[game_number].clone());
            let contested: Vec<_> = games.into_iter().flatten().collect();
            in_series
                .push((!contested.is_empty()).then(|| Distribution::sum(contested)).transpose()?);
        }
        let chances = chances_of(&in_game).into_iter().zip(chances_of(&in_series));
        let sides = record.sides().iter().zip(chances).map(|(side, (game, series))| SideOdds {
            bowler_numbers: record.bowler_numbers(side),
            name: record.side_name(side).clone(),
            game,
            series,
        });
        Ok(Self { game_number, sides: sides.collect() })
    }
}

/// The distribution of a side's total in one game, handicap included.
fn pins(record: &MatchRecord, side: &Side, number: GameNumber) -> Result<Distribution> {
    Distribution::sum(side.series.iter().filter_map(|series| {
        let game = &series.games[number];
        let so_far = record.scratch(series, number)?;
        let scratch = match game.is_finished() {
            true => Distribution::certain(so_far.into()),
            false => {
                Model::for_average(record.average_for_odds(series)).final_score_of_play(&game.play)
            }
        };
        Some(scratch.plus(record.handicap(series).into()))
    }))
}

/// Each side's chances, given the distribution of each one's total. A side that has no total, for
/// example after a forfeit, cannot win and does not affect the others.
fn chances_of(totals: &[Option<Distribution>]) -> Vec<Chances> {
    let below: Vec<_> =
        totals.iter().map(|total| total.as_ref().map(Distribution::chance_below)).collect();
    let chances = totals.iter().enumerate().map(|(side, total)| {
        let Some(total) = total else { return Chances { win: 0.0, tie: 0.0 } };
        let rivals = || below.iter().enumerate().filter(move |(rival, _)| *rival != side);
        let all_below = |score| {
            rivals().flat_map(|(_, below)| below).map(|below| below(score)).product::<f64>()
        };
        Chances {
            win: total.mean_of(all_below),
            tie: total.mean_of(|score| all_below(score + 1) - all_below(score)),
        }
    });
    chances.collect()
}
