//! What is stored: the balls and who threw them, never a total.

use std::collections::BTreeMap;

use uuid::Uuid;

use crate::{
    error::{Code, Error, Result},
    games::GameRecord,
    matches::MatchRecord,
    values::RetryKeys,
};

/// What a URL names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Target {
    Game(Uuid),
    Match(Uuid),
}

impl Target {
    /// Its kind, as a word, and its id.
    pub(crate) fn parts(self) -> (&'static str, Uuid) {
        match self {
            Self::Game(id) => ("game", id),
            Self::Match(id) => ("match", id),
        }
    }

    pub(crate) fn missing(self) -> Error {
        let (kind, id) = self.parts();
        Code::NotFound.because(format!("There is no {kind} with the id {id}."))
    }
}

/// What changes in one atomic step: a game on its own, or a match with all of its games.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Record {
    Game(GameRecord),
    Match(MatchRecord),
}

impl Record {
    pub(crate) fn target(&self) -> Target {
        match self {
            Self::Game(game) => Target::Game(game.id),
            Self::Match(record) => Target::Match(record.id),
        }
    }

    pub(crate) fn as_match(&self) -> Option<&MatchRecord> {
        match self {
            Self::Game(_) => None,
            Self::Match(record) => Some(record),
        }
    }

    pub(crate) fn games(&self) -> impl Iterator<Item = &GameRecord> {
        let lone = if let Self::Game(game) = self { Some(game) } else { None };
        lone.into_iter().chain(self.as_match().into_iter().flat_map(MatchRecord::games))
    }

    pub(crate) fn game_mut(&mut self, id: Uuid) -> Result<&mut GameRecord> {
        let game = match self {
            Self::Game(game) => Some(game),
            Self::Match(record) => record.games_mut().find(|game| game.id == id),
        };
        game.ok_or_else(|| Target::Game(id).missing())
    }

    pub(crate) fn retry_keys(&mut self, target: Target) -> Result<&mut RetryKeys> {
        match (self, target) {
            (Self::Match(record), Target::Match(_)) => Ok(&mut record.retry_keys),
            (record, _) => Ok(&mut record.game_mut(target.parts().1)?.retry_keys),
        }
    }

    /// Raises the version of each part that differs from what it was in `old`.
    pub(crate) fn raise_versions(&mut self, old: &Self) {
        if self == old {
            return;
        }
        match self {
            Self::Game(game) => game.version += 1,
            Self::Match(record) => {
                record.version += 1;
                let before: BTreeMap<_, _> = old.games().map(|game| (game.id, game)).collect();
                for game in record.games_mut() {
                    game.version += u32::from(before.get(&game.id).is_some_and(|old| *old != game));
                }
            }
        }
    }
}
