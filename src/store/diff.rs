use std::collections::BTreeMap;

use uuid::Uuid;

use crate::{
    games::GameRecord,
    matches::MatchRecord,
    record::{Record, Target},
};

/// What a store must write to get from one record to another.
#[derive(Default)]
pub(super) struct Diff<'a> {
    pub added: Vec<&'a GameRecord>,
    /// Each as it was, and as it is.
    pub changed: Vec<(&'a GameRecord, &'a GameRecord)>,
    pub removed: Vec<Uuid>,
    /// A match's id, and its new state unless it is deleted.
    pub matched: Option<(Uuid, Option<&'a MatchRecord>)>,
}

impl<'a> Diff<'a> {
    pub(super) fn between(old: Option<&'a Record>, new: Option<&'a Record>) -> Self {
        let mut diff = Self::default();
        let mut before: BTreeMap<_, _> =
            old.into_iter().flat_map(Record::games).map(|game| (game.id, game)).collect();
        for game in new.into_iter().flat_map(Record::games) {
            match before.remove(&game.id) {
                None => diff.added.push(game),
                Some(old) if old.version != game.version => diff.changed.push((old, game)),
                Some(_) => {}
            }
        }
        diff.removed = before.into_keys().collect();

        let (old, new) = (old.and_then(Record::as_match), new.and_then(Record::as_match));
        if old.map(|record| record.version) != new.map(|record| record.version) {
            diff.matched = old.or(new).map(|record| (record.id, new));
        }
        diff
    }

    /// What watchers must hear about.
    pub(super) fn targets(&self) -> impl Iterator<Item = Target> {
        let games =
            self.changed.iter().map(|(_, game)| game.id).chain(self.removed.iter().copied());
        games.map(Target::Game).chain(self.matched.map(|(id, _)| Target::Match(id)))
    }
}
