//! Adding a bowler to a match, when it is created or later.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{
    Average, Bowler, Handicap, LineupEntry, MAX_BOWLERS, MatchRecord, Membership,
    check_game_numbers,
    lineup::{add_game_if_needed, check_has_handicap},
    substitutes, team_lineup,
};
use crate::{
    error::{Error, Result, message},
    games::Presence,
    values::{BowlerNumber, GameNumber, MemberNumber, Name},
};

#[derive(Clone, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"name": "Di", "team": "Pin Pals", "average": 142})))]
pub(crate) struct NewBowler {
    /// Required, except for a vacancy.
    pub name: Option<Name>,
    /// In a league's match, in place of `name`. They take a vacant seat, unless they replace someone.
    #[schema(value_type = Option<u16>, minimum = 1, maximum = 1000)]
    pub member_number: Option<MemberNumber>,
    /// A guest's games belong to nobody's history. A league has no guests.
    guest: Option<bool>,
    /// Games that are bowled with bumpers stay out of statistics. A league has no bumpers.
    bumpers: Option<bool>,
    /// A bowler without a team is a side of their own.
    pub team: Option<Name>,
    /// For the handicap formula, the blind score and the odds.
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 300)]
    average: Option<Average>,
    /// The pins added to each game. This replaces the handicap from the formula.
    #[schema(value_type = Option<u16>, maximum = 300)]
    handicap: Option<Handicap>,
    /// The numbers of the games that they miss, for which a blind stands in.
    #[schema(value_type = Option<Vec<u32>>)]
    absent_games: Option<Vec<GameNumber>>,
    /// The numbers of the games that they take no part in.
    #[schema(value_type = Option<Vec<u32>>)]
    skipped_games: Option<Vec<GameNumber>>,
    /// An empty seat, which scores the match's `vacancy_score`.
    pub vacant: Option<bool>,
    /// The others bowl on without them, until this is false or the others have finished the game.
    away: Option<bool>,
    withdrawn: Option<bool>,
    /// They skip the games before this one. In a complete match, the number after the last game adds
    /// that game for everyone.
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 12)]
    from_game: Option<GameNumber>,
    /// The number of the bowler whose team and position they take. Unless `from_game` says otherwise,
    /// they take over from the first game that is not finished, and that the replaced bowler has
    /// not begun. In a Baker or Scotch match, they take over with the next ball.
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 24)]
    pub replaces: Option<BowlerNumber>,
    /// In a Baker or Scotch match, they take no turn until they replace someone.
    bench: Option<bool>,
}

impl NewBowler {
    /// Adds this bowler to a match that may be under way.
    pub(crate) fn join(&self, record: &mut MatchRecord) -> Result<()> {
        if record.bowlers().len() >= MAX_BOWLERS {
            let detail = message!(
                "too_many_bowlers",
                "The match has {max} bowlers already, which is the limit.",
                max = MAX_BOWLERS
            );
            return Err(Error::invalid("bowlers", detail));
        }
        if record.format.is_shared() {
            self.join_side(record, None)?;
            return team_lineup::check_sides(record, "bench");
        }
        if let Some(first) = self.from_game {
            add_game_if_needed(record, first)?;
        }
        let mut lineup = record.lineup();
        let mut entry = self.to_entry(record, &mut lineup, record.game_count())?;
        if self.from_game.is_none() && self.replaces.is_none() {
            for (number, game) in GameNumber::enumerate(&mut entry.games) {
                if game.presence == Presence::Bowling {
                    game.presence = latecomer_presence(record, number);
                }
            }
        }
        lineup.push(entry);
        record.set_lineup(lineup);
        record.check_sides_for_best_of("team")
    }

    /// Adds this bowler to a match that is being created.
    pub(super) fn join_new_match(&self, record: &mut MatchRecord, game_count: usize) -> Result<()> {
        if record.format.is_shared() {
            return self.join_side(record, Some(game_count));
        }
        let mut lineup = record.lineup();
        let entry = self.to_entry(record, &mut lineup, game_count)?;
        lineup.push(entry);
        record.set_lineup(lineup);
        Ok(())
    }

    /// Adds this bowler to a Baker or Scotch side. `game_count` is given while the match is being created.
    fn join_side(&self, record: &mut MatchRecord, game_count: Option<usize>) -> Result<()> {
        let has_games = |list: &Option<Vec<_>>| list.as_ref().is_some_and(|list| !list.is_empty());
        team_lineup::refuse_own_game_fields(&[
            ("absent_games", has_games(&self.absent_games)),
            ("skipped_games", has_games(&self.skipped_games)),
            ("vacant", self.vacant == Some(true)),
            ("away", self.away == Some(true)),
            ("withdrawn", self.withdrawn == Some(true)),
            ("from_game", self.from_game.is_some()),
        ])?;
        let bowler = self.to_bowler(record)?;
        let number = team_lineup::add(record, bowler, self.replaces, game_count)?;
        check_has_handicap(record, record.bowler(number), "average")
    }

    fn to_bowler(&self, record: &MatchRecord) -> Result<Bowler> {
        if self.bench == Some(true) && record.format.is_individual() {
            return Err(team_lineup::only_for_shared_games("bench"));
        }
        if self.member_number.is_some() && record.owner.is_none() {
            return Err(Error::invalid("member_number", "Only a league's match has members."));
        }
        if self.guest == Some(true) {
            record.check_has_no_owner("who its bowlers and teams are")?;
        }
        if self.bumpers == Some(true) {
            record.check_allows_bumpers()?;
        }
        let is_vacant = self.vacant == Some(true);
        let name = self.name.clone().or_else(|| is_vacant.then(Name::vacant));
        Ok(Bowler {
            name: name.ok_or_else(|| {
                Error::invalid("name", message!("name_blank", "A bowler needs a `name`."))
            })?,
            member: self.member_number.map(Membership::new),
            average: self.average,
            handicap: self.handicap,
            is_vacant,
            is_guest: self.guest == Some(true),
            has_bumpers: self.bumpers == Some(true),
            is_away: self.away == Some(true),
            has_withdrawn: self.withdrawn == Some(true),
            is_benched: self.bench == Some(true),
            ..Bowler::vacancy(self.team.clone(), record.next_seat())
        })
    }

    /// Checks the request and builds the bowler's entry. If they are a substitute, it also takes
    /// their games from the bowler in `lineup` whom they replace.
    fn to_entry(
        &self,
        record: &MatchRecord,
        lineup: &mut [LineupEntry],
        game_count: usize,
    ) -> Result<LineupEntry> {
        let bowler = self.to_bowler(record)?;
        let mut entry = LineupEntry { bowler, games: record.new_games(game_count) };
        entry.set_missed_games(self.absent_games.as_deref(), self.skipped_games.as_deref())?;
        check_has_handicap(record, &entry.bowler, "average")?;
        check_game_numbers("from_game", self.from_game.as_slice(), game_count)?;
        if let Some(replaced) = self.replaces {
            let replaced = record.bowler_number("replaces", replaced.get())?;
            substitutes::take_over(record, lineup, replaced, &mut entry, self.from_game)?;
        } else if let Some(first) = self.from_game {
            for earlier in &mut entry.games[..first.index()] {
                earlier.presence = Presence::Skipped;
            }
        }
        Ok(entry)
    }
}

/// A bowler who joins late is absent from the games that the others have finished.
fn latecomer_presence(record: &MatchRecord, game: GameNumber) -> Presence {
    // A game that is over only because the match was ended may still be bowled, if it is reopened.
    let is_cut_short =
        record.has_ended && record.games_numbered(game).any(|game| game.stop.is_some());
    if !record.everyone_finished(game) || is_cut_short {
        Presence::Bowling
    } else if record.everyone_skips(game) {
        Presence::Skipped
    } else {
        Presence::Absent
    }
}
