//! Changing one bowler of a match.

use serde::Deserialize;
use utoipa::ToSchema;

use super::{
    Average, Bowler, Handicap, MatchRecord, check_game_numbers,
    lineup::{add_game_if_needed, check_has_handicap},
    substitutes, team_lineup,
};
use crate::{
    error::{Code, Error, Result, message},
    games::Presence,
    values::{Authority, BowlerNumber, GameNumber, Name, non_null, nullable, set, set_or},
};

/// An omitted field is kept, and null clears one.
#[derive(Default, PartialEq, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
#[schema(examples(json!({"average": 163})))]
pub(crate) struct BowlerChanges {
    #[serde(default, deserialize_with = "non_null")]
    #[schema(value_type = Name)]
    name: Option<Name>,
    /// A guest's games belong to nobody's history. Only the API key, or the token of a bowler with this
    /// name, can set it to false. That token can change nothing else.
    #[serde(default, deserialize_with = "non_null")]
    #[schema(value_type = bool, required = false)]
    guest: Option<bool>,
    /// Whether they bowl with bumpers from now on. A game that has had a ball with bumpers stays out
    /// of statistics. A league has no bumpers.
    #[serde(default, deserialize_with = "nullable")]
    bumpers: Option<Option<bool>>,
    /// In a Baker or Scotch match, this renames their whole side.
    #[serde(default, deserialize_with = "nullable")]
    team: Option<Option<Name>>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<f64>, minimum = 0, maximum = 300)]
    average: Option<Option<Average>>,
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<u16>, maximum = 300)]
    handicap: Option<Option<Handicap>>,
    /// Replaces the whole list. A game that is marked absent keeps any balls that it has.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<Vec<u32>>)]
    absent_games: Option<Option<Vec<GameNumber>>>,
    /// Replaces the whole list of the games that they take no part in.
    #[serde(default, deserialize_with = "nullable")]
    #[schema(value_type = Option<Vec<u32>>)]
    skipped_games: Option<Option<Vec<GameNumber>>>,
    /// True leaves this place in the lineup empty. False puts a bowler there, for every game that
    /// is not skipped.
    #[serde(default, deserialize_with = "nullable")]
    vacant: Option<Option<bool>>,
    /// The others bowl on without them, until this is false or the others have finished the game.
    #[serde(default, deserialize_with = "nullable")]
    away: Option<Option<bool>>,
    /// True abandons the game that they have begun, and skips the later ones. False reverses that.
    #[serde(default, deserialize_with = "nullable")]
    withdrawn: Option<Option<bool>>,
    /// With `withdrawn: false`, the game at which they rejoin. Earlier games stay as they are, and so do
    /// their results. In a complete match, the number after the last game adds that game for everyone.
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 12)]
    from_game: Option<GameNumber>,
    /// In a Baker or Scotch match, the team-mate whose position they take from the next ball on. That
    /// bowler goes to the bench, or swaps with them if both are bowling.
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 24)]
    replaces: Option<BowlerNumber>,
    /// In a Baker or Scotch match, whether they sit out.
    bench: Option<bool>,
}

impl BowlerChanges {
    /// Whether this only marks the bowler absent, away, withdrawn or replaced, which any scorer may do.
    pub(crate) fn is_only_attendance(&self) -> bool {
        matches!(
            self,
            Self {
                absent_games: _,
                away: _,
                withdrawn: _,
                from_game: _,
                replaces: _,
                bench: _,
                name: None,
                guest: None,
                bumpers: None,
                team: None,
                average: None,
                handicap: None,
                skipped_games: None,
                vacant: None
            }
        )
    }

    /// Applies the changes for a bowler's own token, which can only say that a guest is that bowler.
    pub(crate) fn apply_as(
        &self,
        record: &mut MatchRecord,
        number_in_path: usize,
        bowler: &Name,
    ) -> Result<()> {
        let guest = record.bowler(record.bowler_in_path(number_in_path)?);
        if *self != (Self { guest: Some(false), ..Self::default() })
            || !guest.name.is_same_as(bowler)
            || record.owner.is_some()
        {
            return Err(Error::not_their_own());
        }
        self.apply(record, number_in_path, Authority::Key)
    }

    pub(crate) fn apply(
        &self,
        record: &mut MatchRecord,
        number_in_path: usize,
        by: Authority,
    ) -> Result<()> {
        let number = record.bowler_in_path(number_in_path)?;
        if self.guest == Some(false) && record.bowler(number).is_guest && by == Authority::Token {
            return Err(Code::Forbidden.because(message!(
                "guest_mark",
                "Only the API key, or that bowler's own token, can put a guest's games into their history."
            )));
        }
        if self.changes_identity(record.bowler(number)) {
            record.check_has_no_owner("who its bowlers and teams are")?;
        }
        if self.bumpers == Some(Some(true)) {
            record.check_allows_bumpers()?;
        }
        let cleared_field = if self.handicap == Some(None) { "handicap" } else { "average" };
        let bowler = record.bowler_mut(number);
        set(&mut bowler.name, &self.name);
        set(&mut bowler.is_guest, &self.guest);
        set(&mut bowler.average, &self.average);
        set(&mut bowler.handicap, &self.handicap);
        set_or(&mut bowler.has_bumpers, self.bumpers, false);
        match record.format.is_shared() {
            true => self.change_turns(record, number)?,
            false => self.change_own_games(record, number)?,
        }
        check_has_handicap(record, record.bowler(number), cleared_field)
    }

    /// Applies the changes to a bowler's part in a Baker or Scotch side.
    fn change_turns(&self, record: &mut MatchRecord, number: BowlerNumber) -> Result<()> {
        let has_games =
            |list: &Option<Option<Vec<_>>>| list.iter().flatten().any(|list| !list.is_empty());
        team_lineup::refuse_own_game_fields(&[
            ("absent_games", has_games(&self.absent_games)),
            ("skipped_games", has_games(&self.skipped_games)),
            ("vacant", self.vacant == Some(Some(true))),
            ("away", self.away == Some(Some(true))),
            ("withdrawn", self.withdrawn == Some(Some(true))),
            ("from_game", self.from_game.is_some()),
        ])?;
        if let Some(team) = &self.team {
            team_lineup::rename_team(record, number, team.as_ref())?;
        }
        if let Some(replaced) = self.replaces {
            team_lineup::replace(record, number, replaced)?;
        }
        if let Some(is_benched) = self.bench {
            team_lineup::set_benched(record, number, is_benched);
        }
        record.update_reserves();
        team_lineup::check_sides(record, "bench")
    }

    /// Applies the changes to a bowler's team, and to which of their own games they bowl.
    fn change_own_games(&self, record: &mut MatchRecord, number: BowlerNumber) -> Result<()> {
        if self.replaces.is_some() || self.bench == Some(true) {
            let field = if self.replaces.is_some() { "replaces" } else { "bench" };
            return Err(team_lineup::only_for_shared_games(field));
        }
        if let Some(first) = self.from_game {
            if self.withdrawn != Some(Some(false)) {
                return Err(Error::invalid(
                    "from_game",
                    "Send `from_game` with `withdrawn: false`.",
                ));
            }
            add_game_if_needed(record, first)?;
            check_game_numbers("from_game", &[first], record.game_count())?;
        }
        let mut lineup = record.lineup();
        let entry = &mut lineup[number];
        entry.bowler.rejoined_at = self.from_game.or(entry.bowler.rejoined_at);
        set(&mut entry.bowler.team, &self.team);
        set_or(&mut entry.bowler.is_away, self.away, false);
        set_or(&mut entry.bowler.has_withdrawn, self.withdrawn, false);
        match (entry.bowler.is_vacant, self.vacant.map(Option::unwrap_or_default)) {
            (false, Some(true)) => {
                entry.check_no_scores(record.game_numbers(), "leave the seat vacant")?;
                if entry.bowler.member.is_some() {
                    entry.bowler.vacate();
                }
            }
            // A vacancy is marked absent from every game, and whoever fills it is not.
            (true, Some(false)) => entry.set_presence(Presence::Absent, &[]),
            _ => {}
        }
        set_or(&mut entry.bowler.is_vacant, self.vacant, false);
        let [absent, skipped] = [&self.absent_games, &self.skipped_games]
            .map(|sent| sent.as_ref().map(|numbers| numbers.as_deref().unwrap_or_default()));
        entry.set_missed_games(absent, skipped)?;
        substitutes::claim_seat(&mut lineup, number)?;
        record.set_lineup(lineup);
        record.check_sides_for_best_of("team")
    }

    /// Whether this renames the bowler, moves them to another team, or fills a vacancy.
    fn changes_identity(&self, old: &Bowler) -> bool {
        self.name.as_ref().is_some_and(|name| *name != old.name)
            || self.guest.is_some_and(|guest| guest != old.is_guest)
            || self.team.as_ref().is_some_and(|team| *team != old.team)
            || (old.is_vacant && self.vacant.is_some_and(|sent| sent != Some(true)))
    }
}
