//! A bowler's statistics side by side for each value of a tag.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::{Stats, Tally};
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
    /// The keys of the tags on those games.
    tag_keys: Vec<TagKey>,
    /// With `group_by`: one for each value of that tag, in their order.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    groups: Option<Vec<Group>>,
    /// With `group_by`: the games that do not have that tag.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    untagged: Option<Stats>,
}

#[derive(Serialize, ToSchema)]
#[schema(as = StatsGroup)]
struct Group {
    value: Name,
    #[serde(flatten)]
    #[schema(inline)]
    stats: Stats,
}

/// Keys and values go by their folded text, and are shown as the newest game spells them.
#[derive(Default)]
pub(crate) struct GroupTally {
    group_by: Option<TagKey>,
    all: Tally,
    keys: BTreeMap<String, TagKey>,
    groups: BTreeMap<String, (Name, Tally)>,
    untagged: Tally,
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
        let group = match self.group_by.as_ref().map(|key| tags.get(key)) {
            None => return,
            Some(None) => &mut self.untagged,
            Some(Some(value)) => {
                let first = || (value.clone(), Tally::default());
                &mut self.groups.entry(value.folded()).or_insert_with(first).1
            }
        };
        group.add(record, zone);
    }

    pub(crate) fn finish(self) -> GroupedStats {
        let group = |(value, tally): (Name, Tally)| Group { value, stats: tally.finish() };
        let is_grouped = self.group_by.is_some();
        GroupedStats {
            all: self.all.finish(),
            tag_keys: self.keys.into_values().collect(),
            groups: is_grouped.then(|| self.groups.into_values().map(group).collect()),
            untagged: is_grouped.then(|| self.untagged.finish()),
        }
    }
}
