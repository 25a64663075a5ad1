//! Ordered indexes, so that a page costs the same however much is stored.

use std::{
    collections::{BTreeSet, HashMap},
    hash::{BuildHasher, RandomState},
    ops::Bound,
};

use uuid::Uuid;

use crate::{
    scoring::Status,
    store::{Filter, Position},
    values::Name,
};

/// What lists know of one record.
#[derive(PartialEq)]
pub(super) struct Listing<Names> {
    pub position: Position,
    pub status: Status,
    pub bowlers: Names,
}

#[derive(Default)]
pub(super) struct Index {
    by_status: HashMap<Status, BTreeSet<Position>>,
    /// A keyed hash stands for the folded name, which would double the index's size.
    by_bowler: BTreeSet<(u64, Position)>,
    hasher: RandomState,
}

impl Index {
    pub(super) fn replace<'a, Names>(
        &mut self,
        old: Option<Listing<Names>>,
        new: Option<Listing<Names>>,
    ) where
        Names: IntoIterator<Item = &'a Name> + PartialEq,
    {
        if old == new {
            return;
        }
        if let Some(old) = old {
            self.by_status.entry(old.status).or_default().remove(&old.position);
            for bowler in old.bowlers {
                self.by_bowler.remove(&(self.key(bowler), old.position));
            }
        }
        if let Some(new) = new {
            self.by_status.entry(new.status).or_default().insert(new.position);
            for bowler in new.bowlers {
                self.by_bowler.insert((self.key(bowler), new.position));
            }
        }
    }

    /// The ids on the filter's page, in order.
    pub(super) fn page(&self, filter: &Filter) -> Vec<Uuid> {
        let Some((start, last)) = filter.span() else { return Vec::new() };
        let wanted = self
            .by_status
            .iter()
            .filter(|(status, _)| filter.status.is_none_or(|wanted| wanted == **status));
        let wanted: Vec<_> = wanted.map(|(_, positions)| positions).collect();

        let mut page: Vec<Position> = match filter.bowler.as_ref().map(|name| self.key(name)) {
            Some(key) => self
                .by_bowler
                .range((start.map(|start| (key, start)), Bound::Included((key, last))))
                .map(|&(_, position)| position)
                .filter(|position| {
                    filter.status.is_none() || wanted.iter().any(|set| set.contains(position))
                })
                .take(filter.limit)
                .collect(),
            None => wanted
                .iter()
                .flat_map(|set| set.range((start, Bound::Included(last))).take(filter.limit))
                .copied()
                .collect(),
        };
        page.sort();
        page.iter().take(filter.limit).map(|position| position.id).collect()
    }

    fn key(&self, bowler: &Name) -> u64 {
        self.hasher.hash_one(bowler.folded())
    }
}
