//! The stored match, and the ways to reach its bowlers, sides and games.

use std::{collections::BTreeSet, num::NonZeroU32, sync::Arc, time::Duration};

use uuid::Uuid;

use super::{
    Bowler, CompetitionRules, EnteredTeam, Format, FormerLane, GameList, GroupedLineup,
    LineupEntry, Owner, Series, Settings, Side, SideHandicap, Usage,
};
use crate::{
    error::{Code, Error, Result, message},
    games::{GameRecord, Presence, Stop},
    scoring::{Game, GameType, Status},
    values::{BowlerNumber, GameNumber, Name, RetryKeys, Tags, Time, Token},
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct MatchRecord {
    pub id: Uuid,
    pub name: Option<Name>,
    pub started_at: Time,
    pub tags: Tags,
    pub version: u32,
    pub game_type: GameType,
    pub format: Format,
    /// It ends once a side has won more than half of its games.
    pub is_best_of: bool,
    pub settings: Settings,
    pub side_handicaps: Vec<SideHandicap>,
    pub competition_rules: CompetitionRules,
    /// Someone ended the match, so its unfinished games take no more balls.
    pub has_ended: bool,
    /// A token ended it, and not the API key, so a token may reopen it.
    pub is_ended_by_token: bool,
    /// When a ball or a total last changed while it was unfinished. Only a match with an owner has this.
    pub last_score_at: Option<Time>,
    pub retry_keys: RetryKeys,
    /// This may have been revoked along with a lane's token. `workflows::match_token` checks that.
    pub token: Option<Token>,
    pub former_lanes: Vec<FormerLane>,
    /// The bowler whose own token started it. Everyone else in it is a guest, unless they say otherwise.
    pub started_by: Option<Name>,
    /// The lanes that it is on.
    pub lane_ids: BTreeSet<Uuid>,
    /// Set while it is part of a visit.
    pub usage: Option<Usage>,
    pub owner: Option<Owner>,
    /// This is private because its bowlers and sides must agree.
    lineup: GroupedLineup,
}

impl MatchRecord {
    pub(crate) const TOKEN_LIFETIME: Duration = Duration::from_secs(24 * 60 * 60);

    /// A match with no bowlers. It needs at least one before it is stored.
    pub(crate) fn empty(id: Uuid, started_at: Time, game_type: GameType) -> Self {
        Self {
            id,
            name: None,
            started_at,
            tags: Tags::default(),
            version: 1,
            game_type,
            format: Format::Individual,
            is_best_of: false,
            settings: Settings::default(),
            side_handicaps: Vec::new(),
            competition_rules: CompetitionRules::default(),
            has_ended: false,
            is_ended_by_token: false,
            last_score_at: None,
            retry_keys: RetryKeys::default(),
            token: None,
            former_lanes: Vec::new(),
            started_by: None,
            lane_ids: BTreeSet::new(),
            usage: None,
            owner: None,
            lineup: GroupedLineup::default(),
        }
    }

    /// In the order of their numbers.
    pub(crate) fn bowlers(&self) -> &[Bowler] {
        &self.lineup.bowlers
    }

    pub(crate) fn bowler(&self, number: BowlerNumber) -> &Bowler {
        &self.lineup.bowlers[number]
    }

    /// This is not for changing their team, which only [`Self::set_lineup`] may do.
    pub(super) fn bowler_mut(&mut self, number: BowlerNumber) -> &mut Bowler {
        &mut Arc::make_mut(&mut self.lineup.bowlers)[number]
    }

    /// The seat of someone who is to bowl after all the others.
    pub(super) fn next_seat(&self) -> usize {
        self.lineup.bowlers.iter().map(|bowler| bowler.seat + 1).max().unwrap_or(0)
    }

    /// Checks a bowler's number that a request gave in `field`.
    pub(super) fn bowler_number(&self, field: &str, number: usize) -> Result<BowlerNumber> {
        let count = self.lineup.bowlers.len();
        BowlerNumber::among(number, count).ok_or_else(|| {
            let detail = message!(
                "no_such_bowler",
                "There is no bowler {number}: this match numbers them 1 to {count}."
            );
            Error::invalid(field, detail)
        })
    }

    /// Checks a bowler's number that came in the URL's path.
    pub(super) fn bowler_in_path(&self, number: usize) -> Result<BowlerNumber> {
        self.bowler_number("bowler_number", number).map_err(Error::in_path)
    }

    /// In the order of their first bowlers' numbers.
    pub(crate) fn sides(&self) -> &[Side] {
        &self.lineup.sides
    }

    /// A side goes by its team's name, or else by its first bowler's.
    pub(crate) fn side_name(&self, side: &Side) -> &Name {
        let first = self.bowler(side.first_bowler());
        first.team.as_ref().unwrap_or(&first.name)
    }

    pub(crate) fn bowler_numbers(&self, side: &Side) -> Vec<BowlerNumber> {
        match self.format.is_shared() {
            true => self.bowlers_of(&side.series[0]).collect(),
            false => side.series.iter().map(|series| series.bowler).collect(),
        }
    }

    /// The side of the team that has that name, in any letter case.
    pub(crate) fn side_of_team(&self, team: &Name) -> Option<&Side> {
        self.lineup.sides.iter().find(|side| self.bowler(side.first_bowler()).is_in_team(team))
    }

    /// A side's series grouped by position, starting with the lead-off. A position has more than one
    /// series when a substitute took over.
    pub(crate) fn positions<'a>(&self, side: &'a Side) -> Vec<Vec<&'a Series>> {
        let seat = |series: &&Series| self.bowler(series.bowler).seat;
        let mut by_seat = Vec::from_iter(&side.series);
        by_seat.sort_by_key(seat);
        by_seat.chunk_by(|one, next| seat(one) == seat(next)).map(Vec::from).collect()
    }

    /// Every series, side by side.
    pub(crate) fn all_series(&self) -> impl Iterator<Item = &Series> + Clone {
        self.lineup.all_series()
    }

    pub(super) fn series_mut(&mut self) -> impl Iterator<Item = &mut Series> {
        self.lineup.sides.iter_mut().flat_map(|side| &mut side.series)
    }

    /// Every series, in the order of the bowlers' numbers.
    pub(crate) fn series_by_number(&self) -> Vec<&Series> {
        let mut all = Vec::with_capacity(self.lineup.bowlers.len());
        all.extend(self.all_series());
        all.sort_unstable_by_key(|series| series.bowler);
        all
    }

    /// Every series, in the order in which the bowlers take their turns.
    pub(crate) fn bowling_order(&self) -> Vec<&Series> {
        let mut all = self.series_by_number();
        all.sort_by_key(|series| self.bowler(series.bowler).seat);
        all
    }

    /// A copy of the bowlers with their games, in the order of their numbers. It can be edited and passed
    /// to [`Self::set_lineup`]. A side's shared games are all with its first bowler.
    pub(crate) fn lineup(&self) -> Vec<LineupEntry> {
        self.lineup.entries().collect()
    }

    /// Replaces the bowlers and their games. They are numbered in this order, and grouped into sides.
    pub(crate) fn set_lineup(&mut self, lineup: Vec<LineupEntry>) {
        self.lineup = GroupedLineup::of(lineup);
    }

    pub(crate) fn grouped_lineup(&self) -> &GroupedLineup {
        &self.lineup
    }

    pub(crate) fn set_grouped_lineup(&mut self, lineup: GroupedLineup) {
        self.lineup = lineup;
    }

    pub(crate) fn game_count(&self) -> usize {
        self.all_series().next().map_or(0, |series| series.games.len())
    }

    pub(crate) fn game_numbers(
        &self,
    ) -> impl DoubleEndedIterator<Item = GameNumber> + Clone + use<> {
        GameNumber::up_to(self.game_count())
    }

    pub(crate) fn games(&self) -> impl Iterator<Item = &GameRecord> {
        self.lineup.games()
    }

    pub(crate) fn games_mut(&mut self) -> impl Iterator<Item = &mut GameRecord> {
        self.series_mut().flat_map(|series| &mut series.games)
    }

    pub(crate) fn into_games(self) -> impl Iterator<Item = GameRecord> {
        self.lineup
            .sides
            .into_iter()
            .flat_map(|side| side.series)
            .flat_map(|series| series.games.into_vec())
    }

    pub(crate) fn game(&self, id: Uuid) -> Result<&GameRecord> {
        self.games().find(|game| game.id == id).ok_or_else(|| no_such_game(id))
    }

    pub(crate) fn game_mut(&mut self, id: Uuid) -> Result<&mut GameRecord> {
        let place = self.series_mut().find_map(|series| {
            let index = series.games.iter().position(|game| game.id == id)?;
            Some(&mut series.games[index])
        });
        place.ok_or_else(|| no_such_game(id))
    }

    /// Every bowler's game with that number.
    pub(super) fn games_numbered(&self, game: GameNumber) -> impl Iterator<Item = &GameRecord> {
        self.all_series().map(move |series| &series.games[game])
    }

    /// That many games without balls, for a bowler who joins this match.
    pub(crate) fn new_games(&self, count: usize) -> GameList {
        let new_game = |_| GameRecord {
            match_id: Some(self.id),
            ..GameRecord::new(Uuid::new_v4(), None, self.started_at, Game::of_type(self.game_type))
        };
        Vec::from_iter((0..count).map(new_game)).into()
    }

    pub(crate) fn status(&self) -> Status {
        if self.games().all(GameRecord::is_finished) {
            Status::Complete
        } else {
            Status::InProgress
        }
    }

    /// Changes the start time of the match and of all its games.
    pub(crate) fn move_to(&mut self, started_at: Time) {
        self.started_at = started_at;
        self.games_mut().for_each(|game| game.started_at = started_at);
    }

    /// Changes the length of all its games, none of which may have a score yet.
    pub(super) fn set_frame_count(&mut self, count: u8) -> Result<()> {
        if count == self.game_type.frame_count {
            return Ok(());
        }
        self.check_has_no_owner("its name, date and settings")?;
        let game_type = GameType::new(self.game_type.rules, count)?;
        if self.games().any(|game| game.play.has_scores()) {
            let detail = message!(
                "frames_have_scores",
                "The match has scores, so its number of frames cannot change. Start a new match."
            );
            return Err(Code::HasScores.because(detail).within("frame_count"));
        }
        self.game_type = game_type;
        self.games_mut().for_each(|game| game.play = Game::of_type(game_type).into());
        Ok(())
    }

    /// How many times its owner has refreshed it. See [`Owner::revision`].
    pub(crate) fn revision(&self) -> u32 {
        self.owner.as_ref().map_or(0, |owner| owner.revision)
    }

    /// The owner's team that has exactly that name.
    pub(crate) fn entered_team(&self, name: &Name) -> Option<&EnteredTeam> {
        self.owner.as_ref()?.teams.iter().find(|team| team.name == *name)
    }

    /// Refuses to change `what` if the match has an owner, since the owner decides that.
    pub(crate) fn check_has_no_owner(&self, what: &str) -> Result<()> {
        self.owner.as_ref().map_or(Ok(()), |owner| Err(owner.refuse_change(what)))
    }

    /// A competition counts every game in its averages, which a game with bumpers must stay out of.
    pub(super) fn check_allows_bumpers(&self) -> Result<()> {
        let Some(owner) = &self.owner else { return Ok(()) };
        let detail = message!(
            "bumpers_in_competition",
            "The match is part of a {noun}, whose games count in averages, so it has no bumpers.",
            noun = owner.id.noun()
        );
        Err(owner.id.refusal_code().because(detail))
    }

    /// Copies into each game what follows from the match, such as its bowler's name and whether it
    /// has stopped. This must run after every change, because a game is also read and listed alone.
    /// It also gives any new ball its place in the match's arrival order.
    pub(crate) fn sync_games(&mut self) {
        self.sync_series(|_| true);
    }

    /// Has the same result as [`Self::sync_games`], for a match that was edited from the stored `old`. If
    /// only scores changed, as with a ball, it leaves the other bowlers' games alone.
    pub(crate) fn sync_games_since(&mut self, old: &Self) {
        // A best of that has been won has stopped everyone's later games, and one score may reopen them.
        if old.deciding_game().is_some() || self.inputs_to_games() != old.inputs_to_games() {
            return self.sync_games();
        }
        let unsynced = cfg!(debug_assertions).then(|| self.clone());
        self.sync_series(|series| !series.is_untouched_in(old));
        if let Some(mut copy) = unsynced {
            copy.sync_games();
            assert_eq!(*self, copy, "`inputs_to_games` lacks a field");
        }
    }

    /// Syncs the wanted series, and also the others if the match is a best of that has been won.
    fn sync_series(&mut self, is_wanted: impl Fn(&Series) -> bool) {
        if self.format.is_shared() {
            self.update_reserves();
            self.update_throwers(&is_wanted);
        }
        self.copy_into_games(None, is_wanted);
        // Who has won can be told only from games that an earlier result no longer stops.
        if let Some(deciding_game) = self.deciding_game() {
            self.copy_into_games(Some(deciding_game), |_| true);
        }
    }

    /// Everything that [`Self::sync_games`] reads, apart from the games.
    fn inputs_to_games(&self) -> impl PartialEq {
        let competition = (self.owner.as_ref().map(|owner| owner.id), self.competition_rules);
        let play = (self.format, self.is_best_of, self.has_ended);
        (&self.lineup.bowlers, &self.tags, &self.started_by, competition, play)
    }

    /// Lets every game of a best of take scores, until [`Self::sync_games`] stops those that are not needed.
    pub(crate) fn reopen_unneeded_games(&mut self) {
        self.copy_into_games(None, |_| true);
    }

    /// The unfinished games after `deciding_game` are stopped.
    fn copy_into_games(
        &mut self,
        deciding_game: Option<GameNumber>,
        is_wanted: impl Fn(&Series) -> bool,
    ) {
        let latest_ball = self.all_series().filter_map(|series| series.games.latest_ball()).max();
        let next_ball = latest_ball.map_or(0, |latest| latest + 1);
        let competition = self.owner.as_ref().map(|owner| owner.id);
        let all_series = self.lineup.sides.iter_mut().flat_map(|side| &mut side.series);
        for series in all_series.filter(|series| is_wanted(series)) {
            let bowler = &self.lineup.bowlers[series.bowler];
            for (number, game) in GameNumber::enumerate(&mut series.games) {
                let is_withdrawn = bowler.has_withdrawn || Some(number) < bowler.rejoined_at;
                let stop = if is_withdrawn && self.competition_rules.blind_after_withdrawal {
                    Some(Stop::WithBlind)
                } else {
                    let is_not_needed = deciding_game.is_some_and(|deciding| number > deciding);
                    (is_withdrawn || self.has_ended || is_not_needed).then_some(Stop::Plain)
                };
                game.number = NonZeroU32::new(number.get() as u32);
                game.competition = competition;
                if self.format.is_individual() {
                    copy_bowler_into(game, bowler);
                }
                game.is_self_entered = self.started_by.is_some();
                game.match_tags.clone_from(&self.tags);
                if bowler.is_vacant && game.presence == Presence::Bowling {
                    game.presence = Presence::Absent;
                }
                let is_unfinished =
                    game.presence == Presence::Bowling && game.play.next().is_some();
                game.stop = stop.filter(|_| is_unfinished);
                game.arrival_order.number_new_balls(next_ball);
            }
            // Editing a bowler copies all of them, so that is done only if a blind has to go.
            let is_missed = |&game: &GameNumber| series.games[game].presence == Presence::Absent;
            if !bowler.blinds.keys().all(is_missed) {
                let bowlers = Arc::make_mut(&mut self.lineup.bowlers);
                bowlers[series.bowler].blinds.retain(|game, _| is_missed(game));
            }
        }
    }
}

fn no_such_game(id: Uuid) -> Error {
    Code::NotFound.because(format!("There is no game with the id {id}."))
}

/// A game that a side shares gets none of this, and so is in nobody's history.
fn copy_bowler_into(game: &mut GameRecord, bowler: &Bowler) {
    game.bowler = (!bowler.is_vacant).then(|| bowler.name.clone());
    game.is_guest = bowler.is_guest;
    if !game.play.has_scores() {
        game.has_bumpers = bowler.has_bumpers;
    } else if bowler.has_bumpers && game.arrival_order.has_new_ball() {
        game.has_bumpers = true;
    }
}
