//! Each side's chance of winning.

use serde::Serialize;
use utoipa::ToSchema;

use super::{Model, distribution::Distribution};
use crate::{
    error::Result,
    matches::{MatchRecord, Side},
    values::Name,
};

/// Each side's chance of the most pins, handicap included.
#[derive(Serialize, ToSchema)]
pub(crate) struct MatchOdds {
    /// The game being bowled, or the last that was.
    game_number: usize,
    /// In the order of their first bowlers' numbers.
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
        let last_played = || {
            (0..record.game_count()).rfind(|&game| record.counts(game)).map_or(1, |game| game + 1)
        };
        let game_number = record.up().map_or_else(last_played, |up| up.game_number);
        let (sides, mut in_game, mut in_series) = (record.sides(), Vec::new(), Vec::new());
        for side in &sides {
            let total =
                |game| record.contests(side, game).then(|| pins(record, side, game)).transpose();
            let games = (0..record.game_count()).map(total).collect::<Result<Vec<_>>>()?;
            in_game.push(games[game_number - 1].clone());
            let contested: Vec<_> = games.into_iter().flatten().collect();
            in_series
                .push((!contested.is_empty()).then(|| Distribution::sum(contested)).transpose()?);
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

fn pins(record: &MatchRecord, side: &Side, game_index: usize) -> Result<Distribution> {
    Distribution::sum(side.bowler_indexes.iter().filter_map(|&index| {
        let bowler = &record.bowlers[index];
        let (game, so_far) = (&bowler.games[game_index], record.scratch(bowler, game_index)?);
        let scratch = match game.is_finished() {
            true => Distribution::certain(so_far.into()),
            false => Model::like(record.skill(bowler)).outcome(&game.play),
        };
        Some(scratch.plus(record.handicap(bowler).into()))
    }))
}

/// A side without a total, as after a forfeit, has no chance and is nobody's rival.
fn contest(totals: &[Option<Distribution>]) -> Vec<Chances> {
    let below: Vec<_> =
        totals.iter().map(|total| total.as_ref().map(Distribution::below)).collect();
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
