//! Gathers the rows that make up one entry: a bowler's, two partners' or a team's.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::{
    Bowlers,
    events::{Choice, EntryRow, no_bowler},
};
use crate::{
    error::{Code, Message, Result, message, quoted},
    files::{
        bowler_table::{Column, Row, all_or_faults},
        import::rows::whole_number,
    },
    tournaments::{StageId, TournamentRecord},
    values::{EntryNumber, MemberNumber, Name},
};

/// A row may enter many events, so the limit on rows does not limit the work.
const MAX_LISTINGS: usize = 100_000;

/// One row's part in one event.
pub(super) struct Listing<'a> {
    pub row: &'a Row,
    pub at: StageId,
    pub bowler: Option<MemberNumber>,
    partner: Option<MemberNumber>,
    pub team: Option<Name>,
    entry: Option<EntryNumber>,
    pub squad: Option<Name>,
}

/// The rows of one entry in one stage.
pub(super) struct Group<'a> {
    pub at: StageId,
    pub entry: Option<EntryNumber>,
    /// In the order in which the file names them. A sheet of scores may name only some of a team.
    pub bowlers: Vec<MemberNumber>,
    pub listings: Vec<Listing<'a>>,
}

/// What the rows of one entry have in common.
#[derive(PartialEq, Eq, Hash)]
enum Bond {
    Entry(EntryNumber),
    Team(String),
    Bowlers(Vec<MemberNumber>),
}

/// Splits each row into one listing for each of its events, and adds the partners who have no row.
pub(super) fn listings<'a>(
    rows: &[EntryRow<'a>],
    bowlers: &mut Bowlers,
    record: &mut TournamentRecord,
) -> Result<Vec<Listing<'a>>> {
    let choices =
        || rows.iter().flat_map(|read| read.choices.iter().map(move |choice| (read, choice)));
    if choices().count() > MAX_LISTINGS {
        return Err(Code::TooLarge.because(message!(
            "file_too_large",
            "The file's rows enter more than {MAX_LISTINGS} events in all."
        )));
    }
    let mut counts = HashMap::<_, usize>::new();
    let mut large_teams = HashSet::new();
    for (read, choice) in choices() {
        if record.events[choice.at.event].settings.team_size > 2 {
            large_teams.extend(read.team.as_ref().map(Name::folded));
        }
        if let Some(with) = &choice.with {
            *counts.entry((choice.at.event, with.folded())).or_default() += 1;
        }
    }
    all_or_faults(choices().map(|(read, choice)| {
        let is_repeated = |with: &Name| counts[&(choice.at.event, with.folded())] > 1;
        let fits_size = |team: &&Name| match record.events[choice.at.event].settings.team_size {
            1 => false,
            2 => !large_teams.contains(&team.folded()),
            _ => true,
        };
        // A row's team is not also the name of its singles entry, or of its pair if the team is larger.
        let team = read.team.as_ref().filter(|team| read.row.is_exported || fits_size(team));
        let listing = Listing::of(read, choice, team, is_repeated, bowlers, record);
        listing.map_err(|detail| read.row.fault(detail))
    }))
}

impl<'a> Listing<'a> {
    fn of(
        read: &EntryRow<'a>,
        choice: &Choice,
        team: Option<&Name>,
        is_repeated: impl Fn(&Name) -> bool,
        bowlers: &mut Bowlers,
        record: &mut TournamentRecord,
    ) -> Result<Self, Message> {
        let row = read.row;
        let size = record.events[choice.at.event].settings.team_size;
        // In the column of a doubles event, two rows with the same unknown name are a team of that name.
        let mut is_partner = |with: &Name| {
            let is_label = is_repeated(with) || whole_number(with.as_str()).is_some();
            size == 2 && (bowlers.find(with).is_some() || !is_label)
        };
        let (partner, team) = match &choice.with {
            Some(with) if is_partner(with) => (Some(with), None),
            Some(with) => (None, Some(with)),
            None if size == 2 && read.partner.is_some() => (read.partner.as_ref(), None),
            None => (None, team),
        };
        let listing = Self {
            row,
            at: choice.at,
            bowler: read.bowler.as_ref().and_then(|name| bowlers.find(name)),
            partner: partner.map(|name| bowlers.partner(row, name, record)).transpose()?,
            team: team.cloned(),
            entry: read.entry.filter(|_| {
                read.choices.len() == 1 || !record.events[choice.at.event].is_combined()
            }),
            squad: row.name_in(Column::Squad, "squad")?,
        };
        match (listing.bowler, partner) {
            (None, _) if listing.entry.is_none() && listing.team.is_none() => Err(no_bowler()),
            (bowler, Some(name)) if bowler == listing.partner => Err(message!(
                "own_partner",
                "{name} cannot be their own partner.",
                name = quoted(name.as_str())
            )),
            _ => Ok(listing),
        }
    }

    fn bowlers(&self) -> impl Iterator<Item = MemberNumber> {
        self.bowler.into_iter().chain(self.partner)
    }

    fn bond(&self) -> Bond {
        match (self.entry, &self.team) {
            (Some(entry), _) => Bond::Entry(entry),
            (None, Some(team)) => Bond::Team(team.folded()),
            (None, None) => Bond::Bowlers(sorted(self.bowlers())),
        }
    }

    fn folded_squad(&self) -> Option<String> {
        self.squad.as_ref().map(Name::folded)
    }
}

fn sorted(bowlers: impl Iterator<Item = MemberNumber>) -> Vec<MemberNumber> {
    let mut bowlers = Vec::from_iter(bowlers);
    bowlers.sort_unstable();
    bowlers
}

/// The groups are in the order of their first rows.
pub(super) fn gather<'a>(
    listings: Vec<Listing<'a>>,
    record: &TournamentRecord,
) -> Result<Vec<Group<'a>>> {
    let mut bonded = HashMap::<_, Vec<_>>::new();
    for listing in listings {
        bonded
            .entry((listing.at.event, listing.at.stage, listing.bond()))
            .or_default()
            .push(listing);
    }
    let mut groups = Vec::new();
    for ((event, ..), listings) in bonded {
        let whole = Group::of(listings);
        match whole.is_several_entries(record.events[event].settings.team_size) {
            true => groups.extend(whole.split_by_squad()),
            false => groups.push(whole),
        }
    }
    groups.sort_by_key(|group| (group.row().line, group.at));
    check_partners_agree(&groups, record)?;
    Ok(groups)
}

impl<'a> Group<'a> {
    /// There must be at least one listing.
    fn of(listings: Vec<Listing<'a>>) -> Self {
        let mut seen = HashSet::new();
        let bowlers =
            listings.iter().flat_map(Listing::bowlers).filter(|&it| seen.insert(it)).collect();
        Self { at: listings[0].at, entry: listings[0].entry, bowlers, listings }
    }

    pub(super) fn row(&self) -> &'a Row {
        self.listings[0].row
    }

    pub(super) fn squad(&self) -> Option<&Name> {
        self.listings.iter().find_map(|listing| listing.squad.as_ref())
    }

    pub(super) fn team(&self) -> Option<&Name> {
        self.listings.iter().find_map(|listing| listing.team.as_ref())
    }

    pub(super) fn sorted_bowlers(&self) -> Vec<MemberNumber> {
        sorted(self.bowlers.iter().copied())
    }

    pub(super) fn has_scores(&self) -> bool {
        self.listings.iter().any(|listing| listing.row.has_scores())
    }

    /// Only a bowler's own rows in two squads make a re-entry, so partners who differ about their squad do not.
    /// Two squads may also each have a team of the same name.
    fn is_several_entries(&self, team_size: usize) -> bool {
        let mut squads = HashMap::new();
        let mut in_squads =
            self.listings.iter().filter_map(|it| Some((it.bowler, it.folded_squad()?)));
        let has_re_entry = in_squads
            .any(|(bowler, squad)| *squads.entry(bowler).or_insert_with(|| squad.clone()) != squad);
        self.entry.is_none() && (has_re_entry || self.bowlers.len() > team_size)
    }

    fn split_by_squad(self) -> impl Iterator<Item = Self> {
        let mut by_squad = BTreeMap::<_, Vec<_>>::new();
        for listing in self.listings {
            by_squad.entry(listing.folded_squad()).or_default().push(listing);
        }
        by_squad.into_values().map(Self::of)
    }
}

/// A bowler may enter with two partners, but only by naming both in rows of their own.
fn check_partners_agree(groups: &[Group], record: &TournamentRecord) -> Result<()> {
    let is_pair = |group: &&Group| group.entry.is_none() && group.listings[0].partner.is_some();
    let mut pairs_of = BTreeMap::<_, Vec<&Group>>::new();
    for pair in groups.iter().filter(is_pair) {
        pair.bowlers
            .iter()
            .for_each(|&bowler| pairs_of.entry((pair.at, bowler)).or_default().push(pair));
    }
    let faults = groups.iter().filter(is_pair).filter_map(|pair| {
        let [named_by, partner] = pair.bowlers[..] else { return None };
        if pair.listings.iter().any(|listing| listing.bowler == Some(partner)) {
            return None;
        }
        let other =
            pairs_of[&(pair.at, partner)].iter().find(|it| !it.bowlers.contains(&named_by))?;
        let rival = *other.bowlers.iter().find(|&&bowler| bowler != partner)?;
        let called = |bowler: MemberNumber| quoted(record.bowlers[bowler].name.as_str());
        Some(Err(pair.row().fault(message!(
            "partners_disagree",
            "{name} has {partner} as their partner, but line {line} pairs {partner} with {other}.",
            name = called(named_by),
            partner = called(partner),
            line = other.row().line,
            other = called(rival)
        ))))
    });
    all_or_faults::<()>(faults).map(drop)
}
