//! Finds the entry that each group of rows means, or adds it, and updates its details.

use std::collections::HashSet;

use super::{
    Marks, TournamentFile, amounts,
    events::has_everyone,
    file::{GivenValues, respelt},
    groups::{Group, Listing},
};
use crate::{
    error::{LineNote, Message, Result, message, quoted},
    files::{
        bowler_table::{Column, Row, all_or_faults},
        vocabulary::terms::NO,
    },
    matches::Average,
    tournaments::{Entry, Event, Tournament, TournamentRecord},
    values::{Bounded, EntryNumber, EventNumber, MemberNumber, Name, StageNumber},
};

/// A group of rows, with the number of its entry.
pub(super) type Placed<'a> = (&'a Group<'a>, EntryNumber);

pub(super) fn place<'a>(
    file: &TournamentFile,
    groups: &'a [Group<'a>],
    tournament: &mut Tournament,
    marks: Marks,
) -> Result<Vec<Placed<'a>>> {
    let events = &tournament.record.events;
    let mut ordered = Vec::from_iter(groups);
    // A group that names only some of a team, or a later stage, can find an entry that another one adds.
    ordered.sort_by_key(|group| {
        let is_partial = group.bowlers.len() < events[group.at.event].settings.team_size;
        (group.at.stage, group.entry.is_none(), group.entry, is_partial)
    });
    let lineups = groups.iter().map(|it| (it.at.event, it.sorted_bowlers()));
    let squads = groups
        .iter()
        .filter_map(|it| Some((it.at.event, it.sorted_bowlers(), it.squad()?.folded())));
    let mut placer = Placer {
        stored_counts: events.iter().map(|event| event.entries.len()).collect(),
        listed: lineups.collect(),
        listed_squads: squads.collect(),
        given: GivenValues::new(file),
        given_averages: GivenValues::new(file),
        given_lanes: HashSet::new(),
        marks,
        tournament,
    };
    let mut faulty_events = HashSet::new();
    all_or_faults(ordered.into_iter().filter_map(|group| {
        // After one fault, the numbers of the event's later entries would all seem wrong too.
        let is_new =
            group.entry.is_some_and(|entry| entry.get() > placer.event(group).entries.len());
        if is_new && faulty_events.contains(&group.at.event) {
            return None;
        }
        let placed = placer.place(group).inspect_err(|_| _ = faulty_events.insert(group.at.event));
        Some(placed.map(|entry| (group, entry)))
    }))
}

struct Placer<'a> {
    tournament: &'a mut Tournament,
    /// How many entries each event had before.
    stored_counts: Vec<usize>,
    /// The sorted bowlers of each group in the file.
    listed: HashSet<(EventNumber, Vec<MemberNumber>)>,
    /// The same, with the group's folded squad.
    listed_squads: HashSet<(EventNumber, Vec<MemberNumber>, String)>,
    given: GivenValues<'a, (EventNumber, EntryNumber)>,
    given_averages: GivenValues<'a, (EventNumber, EntryNumber, MemberNumber)>,
    given_lanes: HashSet<(EventNumber, EntryNumber)>,
    marks: Marks,
}

impl Placer<'_> {
    fn event(&self, group: &Group) -> &Event {
        &self.tournament.record.events[group.at.event]
    }

    fn place(&mut self, group: &Group) -> Result<EntryNumber, LineNote> {
        let at_first_row = |detail| group.row().fault(detail);
        let number = match self.find(group).map_err(at_first_row)? {
            Some(number) => number,
            None => self.add(group).map_err(at_first_row)?,
        };
        for listing in &group.listings {
            self.update(listing, number).map_err(|detail| listing.row.fault(detail))?;
        }
        Ok(number)
    }

    fn find(&self, group: &Group) -> Result<Option<EntryNumber>, Message> {
        let record = &self.tournament.record;
        let event = self.event(group);
        if has_everyone(event) {
            return Ok(group.bowlers.first().map(|bowler| EntryNumber::from_index(bowler.index())));
        }
        let has_bowlers =
            |entry: &Entry| group.bowlers.iter().all(|it| entry.bowler_numbers.contains(it));
        if let Some(number) = group.entry {
            return match event.entries.get(number.index()) {
                Some(entry) if has_bowlers(entry) => Ok(Some(number)),
                None if number.index() == event.entries.len() => Ok(None),
                None => Err(message!(
                    "entry_number_skipped",
                    "The next new entry of {event} is number {next}, and not {entry}. If the column Entry only \
                     numbers the rows, remove it.",
                    next = event.entries.len() + 1,
                    event = quoted(event.settings.name.as_str()),
                    entry = number
                )),
                Some(entry) => Err(message!(
                    "entry_has_other_bowlers",
                    "Entry {entry} of {event} is {name}, and the file gives it another bowler.",
                    name = quoted(record.entry_name(entry).as_str()),
                    entry = number,
                    event = quoted(event.settings.name.as_str()),
                )),
            };
        }
        let has_name = |entry: &Entry| {
            group.team().is_some_and(|team| record.entry_name(entry).is_same_as(team))
        };
        let fitting = EntryNumber::enumerate(&event.entries).filter(|(_, entry)| {
            if group.bowlers.is_empty() { has_name(entry) } else { has_bowlers(entry) }
        });
        let mut fitting = Vec::from_iter(fitting);
        if group.at.stage > StageNumber::FIRST {
            narrow(&mut fitting, |&(number, _)| event.is_in_field(group.at.stage, number));
        }
        let is_in_squad =
            narrow(&mut fitting, |(_, entry)| is_same_squad(entry, group) == Some(true));
        let changes_squad =
            group.squad().is_some() && !is_in_squad && group.at.stage == StageNumber::FIRST;
        // An entry that has its own rows in the file stays in its squad, and then this group is a re-entry.
        fitting.retain(|(_, entry)| {
            !changes_squad || !self.is_listed_in_its_squad(group.at.event, entry)
        });
        narrow(&mut fitting, |(_, entry)| has_name(entry));
        narrow(&mut fitting, |(_, entry)| !entry.withdrawn);
        match fitting[..] {
            [] => Ok(None),
            [(first, _), (second, _), ..] if group.has_scores() => Err(message!(
                "entry_unclear",
                "{name} is in entries {first} and {second} of {event}. Give the row its Entry or its Squad.",
                name = quoted(label(group, record).as_str()),
                first,
                second,
                event = quoted(event.settings.name.as_str())
            )),
            [(number, entry), ..] if changes_squad => {
                self.check_can_move(group, number, entry).map(|()| Some(number))
            }
            [(number, _), ..] => Ok(Some(number)),
        }
    }

    fn is_listed_in_its_squad(&self, event: EventNumber, entry: &Entry) -> bool {
        let is_listed = |squad: &Name| {
            self.listed_squads.contains(&(event, entry.sorted_bowlers(), squad.folded()))
        };
        entry.squad.as_ref().is_some_and(is_listed)
    }

    /// A row in another squad than the one in which its entry has bowled may be a re-entry or a slip. Moving
    /// the entry there would replace its scores with those of the re-entry.
    fn check_can_move(
        &self,
        group: &Group,
        number: EntryNumber,
        entry: &Entry,
    ) -> Result<(), Message> {
        let mut games = self
            .tournament
            .matches_of(group.at, number)
            .flat_map(|(_, scores)| scores.held_games(number));
        let Some(squad) =
            entry.squad.as_ref().filter(|_| games.any(|game| game.cell.score().is_some()))
        else {
            return Ok(());
        };
        Err(message!(
            "bowled_in_other_squad",
            "Entry {entry} of {event}, {name}, has scores in squad {squad}. For a re-entry, list them in both \
             squads, or give this row the Entry {next}.",
            name = quoted(self.tournament.record.entry_name(entry).as_str()),
            entry = number,
            event = quoted(self.event(group).settings.name.as_str()),
            squad = quoted(squad.as_str()),
            next = self.event(group).entries.len() + 1
        ))
    }

    fn add(&mut self, group: &Group) -> Result<EntryNumber, Message> {
        self.check_can_add(group)?;
        let entries = &mut self.tournament.record.events[group.at.event].entries;
        entries.push(Entry::of(group.bowlers.clone()));
        Ok(EntryNumber::from_index(entries.len() - 1))
    }

    fn check_can_add(&self, group: &Group) -> Result<(), Message> {
        let own = self.event(group);
        let event = quoted(own.settings.name.as_str());
        let name = quoted(label(group, &self.tournament.record).as_str());
        let (size, count) = (own.settings.team_size, group.bowlers.len());
        if group.at.stage > StageNumber::FIRST || count == 0 {
            Err(message!("not_entered", "{name} has no entry in {event}.", name, event))
        } else if count == 1 && size > 1 && group.team().is_none() {
            Err(message!(
                "needs_partner",
                "{name} needs a partner or a team for {event}.",
                name,
                event
            ))
        } else if count != size {
            Err(message!(
                "listed_team_size",
                "An entry of {event} has {size} bowlers, and the file gives {name} {count}.",
                event,
                size,
                name,
                count
            ))
        } else if own.entries.len() >= EntryNumber::MAX {
            Err(message!(
                "event_is_full",
                "{event} has up to {max} entries.",
                event,
                max = EntryNumber::MAX
            ))
        } else if group.entry.is_none() {
            self.check_is_no_change_of_partner(group)
        } else {
            Ok(())
        }
    }

    /// A list in which a team has changed would otherwise leave the old team entered beside the new one.
    fn check_is_no_change_of_partner(&self, group: &Group) -> Result<(), Message> {
        let record = &self.tournament.record;
        let event = self.event(group);
        let stored = EntryNumber::enumerate(&event.entries[..self.stored_counts[group.at.event]]);
        for (number, entry) in stored.filter(|(_, entry)| !entry.withdrawn) {
            if let Some(&bowler) = group.bowlers.iter().find(|it| entry.bowler_numbers.contains(it))
                && is_same_squad(entry, group) != Some(false)
                && !self.listed.contains(&(group.at.event, entry.sorted_bowlers()))
            {
                return Err(message!(
                    "entered_with_others",
                    "{name} is in entry {entry} of {event}, {team}, with someone else. Change or withdraw that \
                     entry first, or list both entries.",
                    name = quoted(record.bowlers[bowler].name.as_str()),
                    team = quoted(record.entry_name(entry).as_str()),
                    entry = number,
                    event = quoted(event.settings.name.as_str()),
                ));
            }
        }
        Ok(())
    }

    /// An empty cell keeps what the entry has.
    fn update(&mut self, listing: &Listing, number: EntryNumber) -> Result<(), Message> {
        let row = listing.row;
        let record = &mut self.tournament.record;
        let prize = row
            .detail(Column::PrizeOverride)
            .map(|cell| amounts::read(&cell, &record.settings.currency));
        let prizes = &mut record.events[listing.at.event].prizes_by_hand;
        prizes.extend(prize.transpose()?.map(|prize| (number, prize)));
        if has_everyone(&record.events[listing.at.event]) {
            return Ok(());
        }
        let name = record.entry_name(&record.events[listing.at.event].entries[number]);
        let event = &mut record.events[listing.at.event];
        let division = row.name_in(Column::DivisionOverride, "division")?;
        if let Some(unknown) = division.as_ref().filter(|it| event.division_called(it).is_none()) {
            return Err(event.no_such_division(unknown.as_str()).into());
        }
        let entry = &mut event.entries[number];
        let key = (listing.at.event, number);
        let source = (row, key, &name);
        // The line of a side may call it by its bowlers' names, which must not become a name of its own.
        let team = listing.team.clone().filter(|_| listing.bowler.is_some());
        let [team, squad, division] = [
            (team, &entry.name),
            (listing.squad.clone(), &entry.squad),
            (division, &entry.division),
        ]
        .map(|(new, stored)| respelt(new, stored));
        let drawn_team = row.number_in(Column::DrawnTeam, "drawn team", MemberNumber::MAX)?;
        let withdrawn = self.marks.read(row, Column::Withdrawn)?;
        self.given.set(source, Column::Team, &mut entry.name, team)?;
        self.given.set(source, Column::DivisionOverride, &mut entry.division, division)?;
        self.given.set(
            source,
            Column::DrawnTeam,
            &mut entry.team,
            drawn_team.map(|it| Some(Bounded(it))),
        )?;
        self.given.set(source, Column::Withdrawn, &mut entry.withdrawn, withdrawn)?;
        if listing.at.stage == StageNumber::FIRST {
            self.given.set(source, Column::Squad, &mut entry.squad, squad)?;
            // A team may be spread over a pair of lanes, and starts on that of its first row.
            if let Some(lane) = row.lane()?.filter(|_| self.given_lanes.insert(key)) {
                entry.lane = Some(Bounded(lane));
            }
        }
        let index = entry.bowler_numbers.iter().position(|&it| Some(it) == listing.bowler);
        let Some((index, average)) = index.zip(own_average(row)?) else { return Ok(()) };
        let bowler = entry.bowler_numbers[index];
        let usual = entry.bowler_numbers.iter().map(|&it| record.bowlers[it].average);
        let averages = entry.averages.get_or_insert_with(|| usual.collect());
        let source = (row, (key.0, number, bowler), &record.bowlers[bowler].name);
        self.given_averages.set(
            source,
            Column::AverageOverride,
            &mut averages[index],
            Some(average),
        )
    }
}

/// The average that the row gives its bowler for this entry alone. `no` means that they bowl without one.
fn own_average(row: &Row) -> Result<Option<Option<Average>>, Message> {
    match NO.matches(row.text(Column::AverageOverride)) {
        true => Ok(Some(None)),
        false => Ok(row.decimal(Column::AverageOverride, "average")?.map(Some)),
    }
}

/// Keeps only the preferred items, unless there are none. It returns whether there were any.
fn narrow<T>(items: &mut Vec<T>, is_preferred: impl Fn(&T) -> bool) -> bool {
    let has_any = items.iter().any(&is_preferred);
    items.retain(|item| !has_any || is_preferred(item));
    has_any
}

/// It gives `None` unless both have a squad.
fn is_same_squad(entry: &Entry, group: &Group) -> Option<bool> {
    Some(entry.squad.as_ref()?.is_same_as(group.squad()?))
}

/// What an error calls a group.
fn label(group: &Group, record: &TournamentRecord) -> String {
    match (group.team(), group.entry) {
        (Some(team), _) => team.to_string(),
        (None, Some(entry)) if group.bowlers.is_empty() => entry.to_string(),
        _ => record.entry_name(&Entry::of(group.bowlers.clone())).to_string(),
    }
}
