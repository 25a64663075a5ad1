//! One entry's row in an event's standings, and numbering the places of such rows.

use std::ops::Not;

use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::{Entry, TournamentRecord, event::Event};
use crate::values::{EntryNumber, MemberNumber, Money, Name, StageNumber, share_of_prizes};

/// The fields after `game_count` are left out where they do not apply.
#[derive(Clone, Serialize, ToSchema)]
#[schema(as = EntryStanding)]
pub(crate) struct StandingsRow {
    /// Null for an entry that has no score, or whose bowlers have a better one.
    #[schema(required)]
    pub place: Option<usize>,
    #[schema(value_type = usize)]
    pub entry_number: EntryNumber,
    #[schema(value_type = Vec<usize>)]
    pub bowler_numbers: Vec<MemberNumber>,
    pub name: Name,
    /// Its pins, with those that it carried, and without handicap or bonus.
    pub scratch: u32,
    pub total: u32,
    pub prize: i64,
    /// Each game of its stage, without handicap. A combined event has `events` instead.
    pub games: Vec<Option<u32>>,
    /// How many games its own pins come from.
    pub game_count: usize,
    /// The pins added to each of its games.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub handicap: Option<u16>,
    /// The stage that the row is from, if that is not the first.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false, value_type = Option<usize>)]
    pub stage_number: Option<StageNumber>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub seed: Option<usize>,
    /// The total that it brought from the stage before.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub carried: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub record: Option<WinRecord>,
    /// Whether it is inside the cut to the next stage. An entry that is tied across the cut is.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub makes_cut: Option<bool>,
    /// The pins by which its total is short of the last one inside the cut.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub behind_cut: Option<u32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub division: Option<Name>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub division_place: Option<usize>,
    /// What its place in its division pays, as well as `prize`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub division_prize: Option<i64>,
    #[serde(skip_serializing_if = "Not::not")]
    #[schema(required = false)]
    pub prize_set_by_hand: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub squad: Option<Name>,
    #[serde(skip_serializing_if = "Not::not")]
    #[schema(required = false)]
    pub withdrawn: bool,
    /// The match in which it has a game still to finish, if that was started on lanes.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub match_id: Option<Uuid>,
    /// In a combined event, the figure that `rank_by` names.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub value: Option<f64>,
    /// In a combined event, that figure for each event that it combines. Null is one that was missed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    pub events: Option<Vec<Option<f64>>>,
    /// Rows with the same number share a place. A row that gets no place has none.
    #[serde(skip)]
    pub(super) tie: Option<usize>,
    #[serde(skip)]
    pub(super) division_index: Option<usize>,
}

/// An entry's matches in a head-to-head stage.
#[derive(Clone, Copy, Serialize, ToSchema)]
pub(crate) struct WinRecord {
    pub wins: usize,
    pub losses: usize,
    pub ties: usize,
    /// The pins that they added to its total.
    pub bonus: u32,
}

impl StandingsRow {
    /// The row of an entry that has no score.
    pub(super) fn new(
        record: &TournamentRecord,
        event: &Event,
        number: EntryNumber,
        entry: &Entry,
    ) -> Self {
        let division_index = record.division_of(event, entry);
        Self {
            place: None,
            entry_number: number,
            bowler_numbers: entry.bowler_numbers.clone(),
            name: record.entry_name(entry),
            scratch: 0,
            total: 0,
            prize: 0,
            games: Vec::new(),
            game_count: 0,
            handicap: None,
            stage_number: None,
            seed: None,
            carried: None,
            record: None,
            makes_cut: None,
            behind_cut: None,
            division: division_index.map(|index| event.settings.divisions[index].name.clone()),
            division_place: None,
            division_prize: None,
            prize_set_by_hand: false,
            squad: entry.squad.clone(),
            withdrawn: entry.withdrawn,
            match_id: None,
            value: None,
            events: None,
            tie: None,
            division_index,
        }
    }
}

/// Numbers rows that are in order, as in 1, 2, 3, 3, 5, and calls `give` with each one's place and prize.
pub(super) fn award_places<'a>(
    rows: impl Iterator<Item = &'a mut StandingsRow>,
    prizes: &[Money],
    give: impl Fn(&mut StandingsRow, usize, i64),
) {
    let mut placed = Vec::from_iter(rows.filter(|row| row.tie.is_some()));
    let mut place = 1;
    for tied in placed.chunk_by_mut(|one, next| one.tie == next.tie) {
        let prize = share_of_prizes(prizes, place, tied.len());
        tied.iter_mut().for_each(|row| give(row, place, prize));
        place += tied.len();
    }
}
