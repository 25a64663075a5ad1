//! What a bowler's own token may create, change and delete.

use super::reply::accounts::SeasonAccounts;
use crate::{
    error::{Error, Result},
    games::GameRecord,
    lanes::LaneState,
    leagues::Season,
    matches::MatchRecord,
    tournaments::TournamentRecord,
    values::Name,
};

/// By default a resource is never a bowler's own, so their token is refused.
pub(super) trait OwnRecord: Sized {
    fn belongs_to(&self, _bowler: &Name) -> bool {
        false
    }

    /// Prepares a record that the bowler's token is creating.
    fn created_by(self, _bowler: &Name) -> Result<Self> {
        Err(Error::not_their_own())
    }

    /// Makes a change that the bowler's token asks for.
    fn edit_as(
        &mut self,
        _bowler: &Name,
        _edit: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        Err(Error::not_their_own())
    }

    /// `bowler` is `None` for a request that has no bowler's token.
    fn check_open_to(&self, bowler: Option<&Name>) -> Result<()> {
        if bowler.is_none_or(|name| self.belongs_to(name)) {
            Ok(())
        } else {
            Err(Error::not_their_own())
        }
    }
}

impl OwnRecord for GameRecord {
    fn belongs_to(&self, bowler: &Name) -> bool {
        self.match_id.is_none() && self.is_credited_to(bowler)
    }

    fn created_by(self, bowler: &Name) -> Result<Self> {
        self.check_open_to(Some(bowler))?;
        Ok(Self { is_self_entered: true, ..self })
    }

    fn edit_as(&mut self, bowler: &Name, edit: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        self.check_open_to(Some(bowler))?;
        // Noting which ball they used does not take a game off the leaders.
        let result = |game: &Self| (game.play.clone(), game.started_at, game.number);
        let before = result(self);
        edit(self)?;
        self.is_self_entered |= result(self) != before;
        self.check_open_to(Some(bowler))
    }
}

/// A bowler changes their match with the match's token, which they may fetch.
impl OwnRecord for MatchRecord {
    fn belongs_to(&self, bowler: &Name) -> bool {
        self.is_started_by(bowler) && self.lane_ids.is_empty()
    }

    fn created_by(mut self, bowler: &Name) -> Result<Self> {
        self.started_by = Some(bowler.clone());
        self.make_newcomers_guests(None);
        self.sync_games();
        Ok(self)
    }
}

impl OwnRecord for LaneState {}

impl OwnRecord for Season {}

impl OwnRecord for TournamentRecord {}

impl OwnRecord for SeasonAccounts {}
