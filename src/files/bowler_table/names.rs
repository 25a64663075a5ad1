//! Finds a bowler or a team by what a file calls them.

use std::{cell::OnceCell, collections::HashMap};

use super::suggestion::Spelling;
use crate::{
    error::{Message, quoted},
    files::vocabulary::{normalize_heading, terms::VACANCY},
    values::Name,
};

/// Whether the name stands for an empty place, such as `Vacant` or `VACANCY 2`.
pub(crate) fn is_vacancy(name: &Name) -> bool {
    VACANCY.matches(normalize_heading(name.as_str()).trim_end_matches(char::is_numeric))
}

/// Whether a name is also found when its apostrophes are curled or straightened, as phones and word
/// processors do.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Apostrophes {
    Any,
    Exact,
}

/// A list of names, with maps that give a name's index in it.
#[derive(Default)]
pub(crate) struct NameIndex {
    names: Vec<Name>,
    /// Each name as a file has written it. Folding is slow, and a file repeats its names every week.
    by_written: HashMap<Name, usize>,
    by_folded: HashMap<String, usize>,
    by_straightened: HashMap<String, usize>,
    /// These are worked out only once a name turns out to be unknown.
    spellings: OnceCell<Vec<Spelling>>,
}

impl NameIndex {
    pub(crate) fn of<'a>(names: impl Iterator<Item = &'a Name>) -> Self {
        let mut index = Self::default();
        names.for_each(|name| index.push(name.clone(), Apostrophes::Any));
        index
    }

    pub(crate) fn push(&mut self, name: Name, apostrophes: Apostrophes) {
        let index = self.names.len();
        let folded = name.folded();
        if apostrophes == Apostrophes::Any {
            self.by_straightened.entry(straighten(&folded)).or_insert(index);
        }
        self.by_folded.entry(folded).or_insert(index);
        if let Some(spellings) = self.spellings.get_mut() {
            spellings.push(Spelling::of(&name));
        }
        self.names.push(name);
    }

    pub(crate) fn len(&self) -> usize {
        self.names.len()
    }

    /// A name with the very same apostrophes is preferred, since two names may differ only in those.
    pub(crate) fn find(&mut self, name: &Name) -> Option<usize> {
        if let Some(&index) = self.by_written.get(name) {
            return Some(index);
        }
        let folded = name.folded();
        let straightened = || self.by_straightened.get(&straighten(&folded));
        let index = *self.by_folded.get(&folded).or_else(straightened)?;
        self.by_written.insert(name.clone(), index);
        Some(index)
    }

    /// Adds the nearest known name, if one is near enough, to the message about an unknown one.
    pub(crate) fn suggest(&self, name: &Name, unknown: Message) -> Message {
        let Some(index) = Spelling::of(name).nearest(self.spellings()) else { return unknown };
        let nearest = quoted(self.names[index].as_str());
        unknown
            .with("suggestion", &nearest)
            .reword(|unknown| format!("{unknown} Did you mean {nearest}?"))
    }

    /// The first known name that is so like this one that both may be the same person's.
    pub(crate) fn find_near_miss(&self, name: &Name) -> Option<usize> {
        let own = Spelling::of(name);
        self.spellings().iter().position(|known| own.is_near_miss_of(known))
    }

    fn spellings(&self) -> &[Spelling] {
        self.spellings.get_or_init(|| self.names.iter().map(Spelling::of).collect())
    }
}

fn straighten(name: &str) -> String {
    name.replace(['’', '‘'], "'")
}
