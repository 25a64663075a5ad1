//! Drawing teams from those who came to a club's night, and ranking those teams.

use std::collections::{BTreeMap, HashSet};

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::{
    Entry, Tournament,
    event::{DrawnTeam, Event, LaneNumber},
    ranking::StageResult,
};
use crate::{
    error::{Code, Error, Result, message, quoted},
    matches::Average,
    values::{Bounded, Decimal, EntryNumber, EventNumber, MemberNumber},
};

/// With fewer games in earlier events, a bowler keeps the average that they were entered with.
const MIN_SEASON_GAMES: usize = 3;
/// Balancing stops after this many rounds of swaps, by when they have long stopped helping.
const MAX_PASSES: usize = 20;

#[derive(Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"bowler_numbers": [1, 2], "team_count": 2, "method": "balanced"})))]
pub(crate) struct TeamDraw {
    /// Those who came.
    #[schema(value_type = Vec<u32>, min_items = 1, max_items = 1000)]
    bowler_numbers: Vec<MemberNumber>,
    /// A singles event needs this, and its teams differ in size by at most one. In any other event, the
    /// teams are its entries, and have its `team_size`.
    #[schema(value_type = Option<u16>, minimum = 1, maximum = 1000)]
    team_count: Option<DrawnTeam>,
    #[schema(inline)]
    method: Option<Method>,
    #[schema(inline)]
    averages: Option<AverageSource>,
    /// The teams take consecutive lanes from here.
    #[schema(value_type = Option<u16>, minimum = 1, maximum = 9000)]
    first_lane: Option<Bounded<usize, 1, 9000>>,
    /// The same seed gives the same draw, so a dry run can be made real.
    #[schema(value_type = Option<u32>)]
    seed: Option<Bounded<u64, 0, { u32::MAX as u64 }>>,
}

/// `balanced`, the default, makes the teams' mean averages as level as it can.
#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum Method {
    Balanced,
    Random,
}

/// `entered`, the default, takes each bowler's `average`. `season` takes the mean of their games in earlier
/// events, if they have three.
#[derive(Clone, Copy, PartialEq, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
enum AverageSource {
    Entered,
    Season,
}

/// Someone who came, with the average that the draw fixes for them.
type Attendee = (MemberNumber, Option<Average>);

impl TeamDraw {
    /// `seed` is used if the request has none.
    pub(crate) fn apply(
        &self,
        tournament: &mut Tournament,
        number: EventNumber,
        seed: u64,
    ) -> Result<()> {
        let team_count = self.check(tournament, number)?;
        // Once the night has begun, a new draw moves entries between teams, and rescores nothing.
        let has_begun = tournament
            .record
            .stages_of(number)
            .any(|at| tournament.matches_in(at).next().is_some());
        let keeps_entries = has_begun && tournament.record.events[number].settings.team_size == 1;
        let mut attendees = self.attendees(tournament, number, keeps_entries);
        attendees
            .shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(self.seed.map_or(seed, |seed| seed.0)));
        if self.method != Some(Method::Random) {
            balance(&mut attendees, team_count);
        }
        if !keeps_entries {
            tournament.record.clear_entries(number);
        }
        let lane = |team: usize| -> Option<LaneNumber> {
            self.first_lane.map(|first| Bounded(first.0 + team))
        };
        let event = &mut tournament.record.events[number];
        for entry in &mut event.entries {
            *entry = Entry { withdrawn: true, team: None, lane: None, ..entry.clone() };
        }
        for team in 0..team_count {
            let members = attendees.iter().skip(team).step_by(team_count).copied();
            if event.settings.team_size > 1 {
                let (bowler_numbers, averages) = members.unzip();
                event.entries.push(Entry {
                    averages: Some(averages),
                    lane: lane(team),
                    ..Entry::of(bowler_numbers)
                });
                continue;
            }
            for (bowler, average) in members {
                let entry = entry_of(event, bowler);
                entry.averages = Some(vec![average]);
                entry.team = Some(Bounded(team + 1));
                entry.lane = lane(team);
                entry.withdrawn = false;
            }
        }
        Ok(())
    }

    /// Returns how many teams to draw.
    fn check(&self, tournament: &Tournament, number: EventNumber) -> Result<usize> {
        let event = &tournament.record.events[number];
        if event.is_combined() {
            return Err(Code::InvalidField.because("A combined event has no teams to draw."));
        }
        let mut seen = HashSet::new();
        for bowler in &self.bowler_numbers {
            if !seen.insert(tournament.record.bowler_number("bowler_numbers", bowler.get())?) {
                return Err(Error::invalid(
                    "bowler_numbers",
                    format!("Bowler {bowler} is listed twice."),
                ));
            }
        }
        let count = seen.len();
        let size = event.settings.team_size;
        let team_count = match self.team_count {
            Some(sent) => sent.0,
            None if size > 1 => count / size,
            None => return Err(Error::invalid("team_count", "Say how many teams to draw.")),
        };
        if team_count == 0 || team_count > count || (size > 1 && team_count * size != count) {
            let detail = message!(
                "teams_do_not_fit",
                "{count} bowlers do not make {teams} teams for {event}.",
                count,
                teams = team_count.max(1),
                event = quoted(event.settings.name.as_str())
            );
            return Err(Error::invalid("bowler_numbers", detail));
        }
        Ok(team_count)
    }

    fn attendees(
        &self,
        tournament: &Tournament,
        number: EventNumber,
        keeps_entries: bool,
    ) -> Vec<Attendee> {
        let record = &tournament.record;
        let season = (self.averages == Some(AverageSource::Season))
            .then(|| tournament.averages_before(number));
        let attendee = |&bowler: &MemberNumber| {
            let entered = record.events[number]
                .entries
                .iter()
                .find(|entry| keeps_entries && entry.bowler_numbers == [bowler]);
            let new =
                || season.as_ref().and_then(|all| all[bowler]).or(record.bowlers[bowler].average);
            (bowler, entered.map_or_else(new, |entry| record.average(entry, 0)))
        };
        self.bowler_numbers.iter().map(attendee).collect()
    }
}

/// The bowler's entry in a singles event, which this adds if they have none.
fn entry_of(event: &mut Event, bowler: MemberNumber) -> &mut Entry {
    match event.entries.iter().position(|entry| entry.bowler_numbers == [bowler]) {
        Some(index) => &mut event.entries[index],
        None => event.entries.push_mut(Entry::of(vec![bowler])),
    }
}

/// Swaps bowlers between teams for as long as that brings the teams' mean averages closer together. The
/// bowlers are dealt out in turn, so the one at `index` is in the team `index % team_count`.
fn balance(attendees: &mut [Attendee], team_count: usize) {
    let known = Vec::from_iter(
        attendees.iter().filter_map(|(_, average)| average.map(|average| average.0)),
    );
    let mean = known.iter().sum::<f64>() / known.len().max(1) as f64;
    // Someone who has no average is taken to be middling.
    let above_mean = |(_, average): &Attendee| average.map_or(0.0, |average| average.0 - mean);
    let mut sums = vec![0.0; team_count];
    let mut sizes = vec![0.0; team_count];
    for (index, attendee) in attendees.iter().enumerate() {
        sums[index % team_count] += above_mean(attendee);
        sizes[index % team_count] += 1.0;
    }
    for _ in 0..MAX_PASSES {
        let mut has_swapped = false;
        for (one, other) in
            (0..attendees.len()).flat_map(|one| (0..one).map(move |other| (one, other)))
        {
            let [own, rival] = [one, other].map(|index| index % team_count);
            let imbalance = |moved: f64| {
                ((sums[own] + moved) / sizes[own]).powi(2)
                    + ((sums[rival] - moved) / sizes[rival]).powi(2)
            };
            let moved = above_mean(&attendees[other]) - above_mean(&attendees[one]);
            if own != rival && imbalance(moved) < imbalance(0.0) {
                sums[own] += moved;
                sums[rival] -= moved;
                attendees.swap(one, other);
                has_swapped = true;
            }
        }
        if !has_swapped {
            break;
        }
    }
}

impl Tournament {
    /// Each bowler's average over the events before that one which have the same rules, rounded down.
    fn averages_before(&self, number: EventNumber) -> Vec<Option<Average>> {
        let record = &self.record;
        let order = |number: EventNumber| (record.date_of(&record.events[number]), number);
        let mut games = vec![Vec::new(); record.bowlers.len()];
        for earlier in record.event_numbers().filter(|&other| order(other) < order(number)) {
            let event = &record.events[earlier];
            if event.settings.format.is_shared()
                || event.settings.rules != record.events[number].settings.rules
            {
                continue;
            }
            for scores in record.stages_of(earlier).map(|at| self.scores(at)) {
                for (entry, details) in EntryNumber::enumerate(&event.entries) {
                    for (line, &bowler) in details.bowler_numbers.iter().enumerate() {
                        games[bowler].extend(
                            scores
                                .line(entry, line)
                                .iter()
                                .flatten()
                                .map(|&score| usize::from(score)),
                        );
                    }
                }
            }
        }
        let average = |own: Vec<usize>| {
            (own.len() >= MIN_SEASON_GAMES)
                .then(|| Decimal((own.iter().sum::<usize>() / own.len()) as f64))
        };
        games.into_iter().map(average).collect()
    }
}

#[derive(Default, Serialize, ToSchema)]
pub(super) struct DrawnTeamStanding {
    /// By `mean_game`, so that a smaller team is at no disadvantage. Null until it has a score.
    #[schema(required)]
    pub place: Option<usize>,
    pub team: usize,
    #[schema(value_type = Vec<usize>)]
    pub entry_numbers: Vec<EntryNumber>,
    scratch: u32,
    total: u32,
    game_count: usize,
    /// With handicap.
    mean_game: f64,
}

/// The drawn teams' results in the event's first stage, best first.
pub(super) fn team_standings(
    event: &Event,
    result: Option<&StageResult>,
) -> Vec<DrawnTeamStanding> {
    let mut teams = BTreeMap::<_, DrawnTeamStanding>::new();
    for entry in result.iter().flat_map(|result| &result.entries) {
        let Some(Bounded(number)) = event.entries[entry.number].team else { continue };
        let team = teams.entry(number).or_default();
        team.team = number;
        team.entry_numbers.push(entry.number);
        team.scratch += entry.scratch();
        team.total += entry.total();
        team.game_count += entry.bowled().count();
        team.mean_game = f64::from(team.total) / team.game_count.max(1) as f64;
    }
    let mut teams = Vec::from_iter(teams.into_values());
    teams.sort_by(|one, other| other.mean_game.total_cmp(&one.mean_game));
    let means = Vec::from_iter(teams.iter().map(|team| team.mean_game));
    for team in teams.iter_mut().filter(|team| team.game_count > 0) {
        team.place = Some(1 + means.partition_point(|&mean| mean > team.mean_game));
    }
    teams
}
