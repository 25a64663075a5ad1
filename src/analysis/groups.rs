//! Splits a bowler's statistics by the values of a tag, so that they can be compared.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::{Stats, StatsTally};
use crate::{
    games::GameRecord,
    values::{Name, TagKey, Zone},
};

#[derive(Serialize, ToSchema)]
#[schema(as = Stats)]
pub(crate) struct GroupedStats {
    #[serde(flatten)]
    #[schema(inline)]
    all: Stats,
    /// The key of every tag that appears on the counted games.
    tag_keys: Vec<TagKey>,
    /// The statistics for each value of the `group_by` tag, sorted by value. Present only with
    /// `group_by`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    groups: Option<Vec<Group>>,
    /// The statistics of the games that lack the `group_by` tag. Present only with `group_by`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    untagged: Option<Stats>,
}

/// The statistics of the games that have one value of a tag.
#[derive(Serialize, ToSchema)]
#[schema(as = StatsGroup)]
struct Group {
    value: Name,
    #[serde(flatten)]
    #[schema(inline)]
    stats: Stats,
}

/// The running totals from which [`GroupedStats`] are made. The maps are keyed by folded text, so
/// that differences of case do not split a group. The reply uses the newest game's spelling.
#[derive(Default)]
pub(crate) struct GroupTally {
    group_by: Option<TagKey>,
    all: StatsTally,
    keys: BTreeMap<String, TagKey>,
    groups: BTreeMap<String, (Name, StatsTally)>,
    untagged: StatsTally,
}

impl GroupTally {
    pub(crate) fn new(group_by: Option<TagKey>) -> Self {
        Self { group_by, ..Self::default() }
    }

    pub(crate) fn add(&mut self, record: &GameRecord, zone: Zone) {
        self.all.add(record, zone);
        let tags = record.shown_tags();
        for tag in tags.iter() {
            self.keys.entry(tag.key.folded()).or_insert_with(|| tag.key.clone());
        }
        let Some(key) = &self.group_by else { return };
        let group = match tags.get(key) {
            None => &mut self.untagged,
            Some(value) => {
                let new_group = || (value.clone(), StatsTally::default());
                let (_, tally) = self.groups.entry(value.folded()).or_insert_with(new_group);
                tally
            }
        };
        group.add(record, zone);
    }

    pub(crate) fn finish(self) -> GroupedStats {
        let group = |(value, tally): (Name, StatsTally)| Group { value, stats: tally.finish() };
        let is_grouped = self.group_by.is_some();
        GroupedStats {
            all: self.all.finish(),
            tag_keys: self.keys.into_values().collect(),
            groups: is_grouped.then(|| self.groups.into_values().map(group).collect()),
            untagged: is_grouped.then(|| self.untagged.finish()),
        }
    }
}
