//! Each side's chance of winning.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Model, distribution::Distribution};
use crate::{
    error::Result,
    matches::{Bowler, MatchRecord},
    values::Name,
};

/// Each side's chance of the most pins, handicap included.
#[derive(Serialize, ToSchema)]
pub(crate) struct MatchOdds {
    /// The game being bowled, or the last.
    game_number: usize,
    /// In lineup order.
    sides: Vec<SideOdds>,
}

#[derive(Serialize, ToSchema)]
struct SideOdds {
    name: Name,
    /// As in the standings, where two sides may have one name.
    bowler_numbers: Vec<usize>,
    game: Chances,
    series: Chances,
}

#[derive(Serialize, ToSchema)]
struct Chances {
    /// Of finishing first alone.
    win: f64,
    /// Of sharing first place.
    tie: f64,
}

impl MatchOdds {
    pub(crate) fn of(record: &MatchRecord) -> Result<Self> {
        let game_number = record.up().map_or(record.game_count(), |up| up.game_number);
        let (sides, mut in_game, mut in_series) = (record.sides(), Vec::new(), Vec::new());
        for side in &sides {
            let total = |game| {
                Distribution::sum(
                    side.bowler_indexes
                        .iter()
                        .map(|&index| pins(record, &record.bowlers[index], game)),
                )
            };
            let games = (0..record.game_count()).map(total).collect::<Result<Vec<_>>>()?;
            in_game.push(games[game_number - 1].clone());
            in_series.push(Distribution::sum(games)?);
        }
        let chances = contest(&in_game).into_iter().zip(contest(&in_series));
        let sides = sides.into_iter().zip(chances).map(|(side, (game, series))| SideOdds {
            bowler_numbers: side.bowler_numbers(),
            name: side.name,
            game,
            series,
        });
        Ok(Self { game_number, sides: sides.collect() })
    }
}

fn pins(record: &MatchRecord, bowler: &Bowler, game_index: usize) -> Distribution {
    let game = &bowler.games[game_index];
    let scratch = match game.is_finished() {
        true => Distribution::certain(bowler.scratch(game).into()),
        false => Model::like(bowler.average).final_score(&game.game),
    };
    scratch.plus(record.handicap(bowler).into())
}

fn contest(totals: &[Distribution]) -> Vec<Chances> {
    let below: Vec<_> = totals.iter().map(Distribution::below).collect();
    let chances = totals.iter().enumerate().map(|(side, total)| {
        let rivals = || below.iter().enumerate().filter(move |(rival, _)| *rival != side);
        let all_below = |score| rivals().map(|(_, below)| below(score)).product::<f64>();
        Chances {
            win: total.mean_of(all_below),
            tie: total.mean_of(|score| all_below(score + 1) - all_below(score)),
        }
    });
    chances.collect()
}
