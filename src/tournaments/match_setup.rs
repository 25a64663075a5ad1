//! Creating a tournament's matches, and keeping each one's copy of its names, averages and handicaps up to date.

use std::time::Duration;

use uuid::Uuid;

use super::{
    LaneGroup, MatchEntry, MatchScores, PageKey, StageId, Tournament, TournamentRecord,
    event::Event,
    stage::{MAX_GAMES, StageKind},
};
use crate::{
    error::{Code, Result, message},
    games::Presence,
    matches::{
        Bowler, Format, LineupEntry, MatchRecord, Membership, Owner, PointValues, Settings,
        SideHandicap,
    },
    scoring::Rules,
    values::{
        Bounded, CompetitionId, Decimal, EntryNumber, EventNumber, MemberNumber, Name, StageNumber,
        Time,
    },
};

/// What a tournament decides of one of its matches.
#[derive(PartialEq)]
pub(crate) struct MatchPlan {
    pub shape: Shape,
    name: Name,
    started_at: Time,
    settings: Settings,
    bowlers: Vec<Bowler>,
    side_handicaps: Vec<SideHandicap>,
    /// An entry's games from this index on are no longer part of the stage.
    pub game_limit: usize,
}

/// What cannot change under a match's scores without changing their meaning.
#[derive(PartialEq)]
pub(crate) struct Shape {
    rules: Rules,
    format: Format,
    team_size: usize,
    kind: StageKind,
    /// In head-to-head play: the field, the games in a match, and whether it is a best of. These decide which
    /// opponent each game is against.
    draw: Option<(Vec<EntryNumber>, usize, bool)>,
}

impl TournamentRecord {
    /// The plan for a match of these entries, unless its stage is gone or no longer has them all.
    pub(crate) fn plan(
        &self,
        page: PageKey,
        entries: &[MatchEntry],
        cross_lane: bool,
    ) -> Option<MatchPlan> {
        let at = self.stage_of(page)?;
        let event = &self.events[at.event];
        entries
            .iter()
            .all(|own| event.is_in_field(at.stage, own.entry))
            .then(|| self.plan_in(at, entries, cross_lane))
    }

    fn plan_in(&self, at: StageId, entries: &[MatchEntry], cross_lane: bool) -> MatchPlan {
        let event = &self.events[at.event];
        let rules = &event.stages[at.stage].rules;
        let mut bowlers = Vec::new();
        let mut side_handicaps = Vec::new();
        for (own, team) in entries.iter().zip(self.side_names(event, entries, cross_lane)) {
            let entry = &event.entries[own.entry];
            for (index, &number) in entry.bowler_numbers.iter().enumerate() {
                bowlers.push(Bowler {
                    name: self.bowlers[number].name.clone(),
                    is_guest: self.bowlers[number].guest,
                    is_vacant: false,
                    has_withdrawn: entry.withdrawn,
                    member: Some(Membership::new(number)),
                    average: self.average(entry, index),
                    // Without this, a bowler who has no average would get a handicap from the match's own games.
                    handicap: self
                        .formula_of(event)
                        .map(|_| Bounded(self.handicap(event, entry, index))),
                    ..Bowler::vacancy(team.clone(), bowlers.len())
                });
            }
            if let Some(team) = team.filter(|_| event.settings.format.is_shared()) {
                side_handicaps.push(SideHandicap {
                    team,
                    handicap: Bounded(self.handicaps(event, entry)[0]),
                });
            }
        }
        let parts = [Some(&self.settings.name), Some(&event.settings.name), rules.name.as_ref()];
        let name = Vec::from_iter(parts.into_iter().flatten().map(Name::as_str)).join(", ");
        let no_points =
            PointValues { game: Decimal(0.0), series: Decimal(0.0), ..PointValues::default() };
        MatchPlan {
            shape: Shape {
                rules: event.settings.rules,
                format: event.settings.format,
                team_size: event.settings.team_size,
                kind: rules.kind,
                draw: (rules.kind != StageKind::Pins).then(|| {
                    (event.field(at.stage), rules.games_in_a_match(), rules.best_of.is_some())
                }),
            },
            name: name.parse().unwrap_or_else(|_| event.settings.name.clone()),
            started_at: self.start_of(at, entries[0]),
            settings: Settings {
                handicap_formula: self.formula_of(event),
                point_values: no_points,
                ..Settings::default()
            },
            bowlers,
            side_handicaps,
            game_limit: event.game_limit(at.stage),
        }
    }

    /// The team that each entry bowls as. On crossing lanes, all who start on one lane are one side.
    fn side_names(
        &self,
        event: &Event,
        entries: &[MatchEntry],
        cross_lane: bool,
    ) -> Vec<Option<Name>> {
        let shares_side = |own: &MatchEntry| {
            cross_lane && entries.iter().filter(|other| other.lane == own.lane).count() > 1
        };
        let name = |own: &MatchEntry| match own.lane.filter(|_| shares_side(own)) {
            Some(lane) => format!("Lane {lane}").parse().ok(),
            None => (cross_lane || event.settings.team_size > 1)
                .then(|| self.entry_name(&event.entries[own.entry])),
        };
        let names: Vec<Option<Name>> = entries.iter().map(name).collect();
        let is_taken = |index: usize| {
            let is_rival = |other: usize| {
                other != index
                    && !(shares_side(&entries[index]) && entries[other].lane == entries[index].lane)
            };
            let is_same = |other: usize| {
                names[index]
                    .as_ref()
                    .zip(names[other].as_ref())
                    .is_some_and(|(one, other)| one.is_same_as(other))
            };
            (0..entries.len()).any(|other| is_rival(other) && is_same(other))
        };
        if !(0..entries.len()).any(is_taken) {
            return names;
        }
        // Sides are told apart by name, so if two have the same, they all go by number.
        let numbered = |own: &MatchEntry| {
            if shares_side(own) { name(own) } else { format!("Entry {}", own.entry).parse().ok() }
        };
        entries.iter().map(numbered).collect()
    }

    /// A bowler's history orders games by their start, and takes those that share one as a series. So events
    /// on one day start a minute apart, and their stages, games and re-entries a moment apart.
    fn start_of(&self, at: StageId, first: MatchEntry) -> Time {
        const STEP: Duration =
            Duration::from_millis(60_000 / (StageNumber::MAX * MAX_GAMES) as u64);
        let event = &self.events[at.event];
        let lead_off = event.entries[first.entry].bowler_numbers[0];
        let earlier_entries = event.entries[..first.entry.index()]
            .iter()
            .filter(|entry| entry.bowler_numbers.contains(&lead_off));
        let offset = Duration::from_secs(60 * at.event.index() as u64)
            + STEP * (at.stage.index() * MAX_GAMES + first.skip) as u32
            + Duration::from_millis(earlier_entries.count() as u64);
        self.start_on(self.date_of(event)).plus(offset)
    }

    /// A new match for a group, with its scores as the tournament sees them. It holds none of its games yet.
    pub(crate) fn new_match(
        &self,
        at: StageId,
        group: LaneGroup,
    ) -> (PageKey, MatchScores, MatchRecord) {
        let LaneGroup { entries, game_count, cross_lane } = group;
        let page = self.page_of(at, entries[0].entry);
        let plan = self.plan_in(at, &entries, cross_lane);
        let mut record =
            MatchRecord::empty(Uuid::new_v4(), plan.started_at, plan.shape.rules.into());
        record.format = plan.shape.format;
        record.competition_rules.only_shares_lanes =
            plan.shape.draw.is_none() || entries.len() != 2;
        record.is_best_of = entries.len() == 2
            && plan.shape.draw.as_ref().is_some_and(|&(.., is_best_of)| is_best_of);
        record.owner = Some(Owner {
            id: CompetitionId::Tournament(self.id),
            round: page.0,
            teams: Vec::new(),
            revision: 0,
        });
        let lineup = plan.bowlers.iter().enumerate().map(|(index, bowler)| {
            let has_games = plan.shape.format.is_individual() || index % plan.shape.team_size == 0;
            LineupEntry {
                bowler: bowler.clone(),
                games: record.new_games(if has_games { game_count } else { 0 }),
            }
        });
        record.set_lineup(lineup.collect());
        record.games_mut().for_each(|game| game.presence = Presence::Skipped);
        plan.copy_into(&mut record, &plan);
        let mut scores = MatchScores { id: record.id, entries, cross_lane, lines: Vec::new() };
        scores.copy_scores(&record);
        (page, scores, record)
    }
}

impl Tournament {
    /// The matches whose plans may be different in `changed`. Making a plan takes a while, and most changes
    /// touch one event or one bowler.
    pub(crate) fn matches_affected_by(
        &self,
        changed: &TournamentRecord,
    ) -> Vec<(PageKey, &MatchScores)> {
        let old = &self.record;
        let is_changed = |number: &MemberNumber| {
            let [old, new] = [old, changed].map(|record| &record.bowlers[*number]);
            (&old.name, old.average, old.guest) != (&new.name, new.average, new.guest)
        };
        let mut affected = Vec::new();
        for (number, event) in EventNumber::enumerate(&old.events) {
            let has_changed = old.settings != changed.settings
                || changed.events.get(number.index()) != Some(event);
            let has_changed_bowler =
                |own: &MatchEntry| event.entries[own.entry].bowler_numbers.iter().any(is_changed);
            let matches = old.stages_of(number).flat_map(|at| self.matches_in(at));
            affected.extend(matches.filter(|(_, scores)| {
                has_changed || scores.entries.iter().any(has_changed_bowler)
            }));
        }
        affected
    }
}

impl MatchPlan {
    /// The match must have this plan's shape. What its scorers decide, such as the bowling order, is kept. They can
    /// also withdraw a bowler, so an entry's withdrawal is copied only if it differs from the `earlier` plan's.
    pub(crate) fn copy_into(&self, record: &mut MatchRecord, earlier: &Self) {
        let mut lineup = record.lineup();
        for (index, LineupEntry { bowler, .. }) in lineup.iter_mut().enumerate() {
            let planned = &self.bowlers[index];
            *bowler = with_scorers_choices(planned, bowler);
            if planned.has_withdrawn != earlier.bowlers[index].has_withdrawn {
                bowler.has_withdrawn = planned.has_withdrawn;
            }
        }
        record.set_lineup(lineup);
        record.name = Some(self.name.clone());
        record.settings = self.settings;
        record.side_handicaps.clone_from(&self.side_handicaps);
        record.move_to(self.started_at);
    }
}

/// The bowler as the tournament has them, with what may be changed on the lanes taken from `actual`.
pub(crate) fn with_scorers_choices(planned: &Bowler, actual: &Bowler) -> Bowler {
    let &Bowler { seat, is_away, has_withdrawn, rejoined_at, is_benched, is_reserve, .. } = actual;
    Bowler { seat, is_away, has_withdrawn, rejoined_at, is_benched, is_reserve, ..planned.clone() }
}

/// Refuses a change that is made through a tournament's match, to something that the tournament decides.
pub(crate) fn check_match_change(old: &MatchRecord, new: &MatchRecord) -> Result<()> {
    let has_same_bowlers = old.bowlers() == new.bowlers()
        || (old.bowlers().len() == new.bowlers().len()
            && old
                .bowlers()
                .iter()
                .zip(new.bowlers())
                .all(|(old, new)| with_scorers_choices(old, new) == *new));
    if has_same_bowlers
        && old.games().map(|game| game.presence).eq(new.games().map(|game| game.presence))
    {
        return Ok(());
    }
    Err(Code::InTournament.because(message!(
        "tournament_decides_bowlers",
        "The match is part of a tournament, which decides its bowlers and their averages, and has no blinds. \
         Someone who bowls no more can be `withdrawn`."
    )))
}
