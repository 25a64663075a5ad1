//! Which of a stage's entries bowl together when it is started on the lanes.

use std::collections::BTreeMap;

use serde::Deserialize;
use utoipa::ToSchema;

use super::{
    MatchEntry, StageId, Tournament,
    pairings::PairingStatus,
    ranking::{StageEntry, StageResult},
    stage::{GameCount, StageKind},
};
use crate::{
    error::{Code, Error, Result, message},
    matches::MAX_BOWLERS,
    values::{Bounded, GameNumber, Name},
};

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"squad": "A", "cross_lane": true})))]
pub(crate) struct LaneStart {
    /// For `pins`, only this squad's entries.
    squad: Option<Name>,
    /// For `pins`, the bowlers on an odd lane and the next swap lanes every frame.
    cross_lane: Option<bool>,
    /// For `pins`, the first game to bowl there. Unless given, the match has the next twelve games that
    /// are not all finished, counting from game 1, 13, 25 or 37.
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 48)]
    first_game: Option<GameCount>,
    /// For `pins`, how many games to bowl there.
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 12)]
    game_count: Option<Bounded<usize, 1, { GameNumber::MAX as u64 }>>,
    /// For any other kind, the round's matches take consecutive pairs of lanes from here. Unless given, it
    /// is the first of the tournament's `lanes`, or else 1.
    #[schema(value_type = Option<u16>, minimum = 1, maximum = 8000)]
    first_lane: Option<Bounded<usize, 1, 8000>>,
}

/// The entries that are to be in one match.
pub(crate) struct LaneGroup {
    pub entries: Vec<MatchEntry>,
    pub game_count: usize,
    pub cross_lane: bool,
}

impl LaneStart {
    /// The groups that have games left to bowl. It refuses if there are none.
    pub(crate) fn groups(&self, tournament: &Tournament, at: StageId) -> Result<Vec<LaneGroup>> {
        tournament.record.check_has_started(at)?;
        let result = tournament.stage_result(at);
        let groups = match tournament.record.events[at.event].stages[at.stage].rules.kind {
            StageKind::Pins => self.by_lane(tournament, at, &result)?,
            _ => self.by_pairing(tournament, at, &result),
        };
        if groups.is_empty() {
            return Err(Code::LaneIdle.because(message!(
                "nothing_to_start",
                "Nobody has a game to bowl. An entry needs a lane, and a tied match needs a roll-off."
            )));
        }
        Ok(groups)
    }

    /// The open matches of the earliest round that has any. Each keeps its lanes as the others finish.
    fn by_pairing(
        &self,
        tournament: &Tournament,
        at: StageId,
        result: &StageResult,
    ) -> Vec<LaneGroup> {
        let game_count =
            tournament.record.events[at.event].stages[at.stage].rules.games_in_a_match();
        let given = tournament.record.settings.lanes.first().copied();
        let first_lane = self.first_lane.map(usize::from).or(given).unwrap_or(1);
        let round = result
            .pairings
            .iter()
            .find(|pairing| pairing.status == PairingStatus::Open)
            .map(|open| open.round);
        let in_round = result
            .pairings
            .iter()
            .filter(|pairing| Some(pairing.round) == round && pairing.status != PairingStatus::Bye);
        let open = in_round
            .zip((first_lane..).step_by(2))
            .filter(|(pairing, _)| pairing.status == PairingStatus::Open);
        let groups = open.map(|(pairing, lane)| {
            let entries = pairing.sides.iter().zip(lane..).filter_map(|(side, lane)| {
                Some(MatchEntry {
                    entry: side.entry_number?,
                    skip: side.first_game? - 1,
                    lane: Some(lane),
                })
            });
            // In a round robin, an entry whose opponent has withdrawn bowls alone.
            let is_present =
                |own: &MatchEntry| !tournament.record.events[at.event].entries[own.entry].withdrawn;
            let entries = Vec::from_iter(entries.filter(is_present));
            LaneGroup { cross_lane: entries.len() == 2, entries, game_count }
        });
        groups.filter(|group| !group.entries.is_empty()).collect()
    }

    fn by_lane(
        &self,
        tournament: &Tournament,
        at: StageId,
        result: &StageResult,
    ) -> Result<Vec<LaneGroup>> {
        let event = &tournament.record.events[at.event];
        let mut lanes = BTreeMap::<usize, Vec<&StageEntry>>::new();
        for own in result.entries.iter().filter(|own| !own.is_withdrawn) {
            let entry = &event.entries[own.number];
            let is_in_squad =
                |squad: &Name| entry.squad.as_ref().is_some_and(|own| own.is_same_as(squad));
            if let Some(lane) = entry.lane.filter(|_| self.squad.as_ref().is_none_or(is_in_squad)) {
                lanes.entry(lane.0).or_default().push(own);
            }
        }
        let mut groups = Vec::new();
        while let Some((lane, entries)) = lanes.pop_first() {
            // A side shares one game in Baker and Scotch doubles, so two entries cannot make one side.
            let makes_one_side =
                |entries: &[_]| entries.len() == 1 || event.settings.format.is_individual();
            let crosses = self.cross_lane == Some(true)
                && lane % 2 == 1
                && makes_one_side(&entries)
                && lanes.get(&(lane + 1)).is_some_and(|next| makes_one_side(next));
            let mut seated = Vec::from_iter(entries.into_iter().map(|own| (lane, own)));
            if crosses {
                seated.extend(
                    lanes.remove(&(lane + 1)).into_iter().flatten().map(|own| (lane + 1, own)),
                );
            }
            let count = seated.len() * event.settings.team_size;
            if count > MAX_BOWLERS {
                let detail = message!(
                    "lane_too_full",
                    "Lane {lane} would have {count} bowlers in its match, and the limit is {max}. Start one squad at a time.",
                    lane,
                    count,
                    max = MAX_BOWLERS
                );
                return Err(Error::invalid("squad", detail));
            }
            groups.extend(self.group(&seated, event.game_limit(at.stage), crosses));
        }
        Ok(groups)
    }

    /// `seated` has each entry with its lane. There is no group if they have finished the games that are meant.
    fn group(
        &self,
        seated: &[(usize, &StageEntry)],
        game_limit: usize,
        cross_lane: bool,
    ) -> Option<LaneGroup> {
        let is_unfinished = |game: &usize| {
            seated.iter().any(|(_, own)| own.games[*game].is_none_or(|game| !game.is_whole))
        };
        let skip = match self.first_game {
            Some(first) => first.0 - 1,
            None => (0..game_limit).find(is_unfinished)? / GameNumber::MAX * GameNumber::MAX,
        };
        let games =
            skip..game_limit.min(skip + self.game_count.map_or(GameNumber::MAX, usize::from));
        games.clone().find(is_unfinished)?;
        let entries = seated.iter().map(|&(lane, own)| MatchEntry {
            entry: own.number,
            skip,
            lane: Some(lane),
        });
        Some(LaneGroup { entries: entries.collect(), game_count: games.len(), cross_lane })
    }
}
