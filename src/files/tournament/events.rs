//! Works out which events a row enters, and for which stage it has scores.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::{ImportOptions, Marks, TournamentFile};
use crate::{
    error::{Message, Result, message, quoted},
    files::{
        bowler_table::{Column, Row, is_vacancy},
        formula::unguard,
        import::{cells::is_error_value, refusal::refuse_file, rows::whole_number},
        vocabulary::{normalize_heading, terms::TEAM},
    },
    tournaments::{Event, StageId, TournamentRecord},
    values::{EntryNumber, EventNumber, Name, StageNumber, fold},
};

/// A row, with whose it is and what it enters.
pub(super) struct EntryRow<'a> {
    pub row: &'a Row,
    /// The line of a Baker or Scotch side has none.
    pub bowler: Option<Name>,
    pub partner: Option<Name>,
    pub team: Option<Name>,
    pub entry: Option<EntryNumber>,
    pub choices: Vec<Choice>,
}

/// One event that a row enters.
pub(super) struct Choice {
    pub at: StageId,
    /// The partner or team that the row has in the event's own column.
    pub with: Option<Name>,
}

/// Finds an event by its name, or else by its number. A name that two events share finds neither.
pub(super) struct EventNames {
    by_name: HashMap<String, Option<EventNumber>>,
    count: usize,
}

impl EventNames {
    pub(super) fn of(record: &TournamentRecord) -> Self {
        let mut by_name = HashMap::new();
        for (number, event) in EventNumber::enumerate(&record.events) {
            let key = Self::key(event.settings.name.as_str());
            by_name.entry(key).and_modify(|shared| *shared = None).or_insert(Some(number));
        }
        Self { by_name, count: record.events.len() }
    }

    fn key(text: &str) -> String {
        Some(normalize_heading(text)).filter(|key| !key.is_empty()).unwrap_or_else(|| fold(text))
    }

    fn called(&self, text: &str) -> Option<EventNumber> {
        *self.by_name.get(&Self::key(unguard(text)))?
    }

    pub(super) fn find(&self, text: &str) -> Option<EventNumber> {
        self.called(text).or_else(|| EventNumber::among(whole_number(text)? as usize, self.count))
    }

    /// Reads a cell that names one event or several.
    fn all_in(&self, cell: &str) -> Result<Vec<EventNumber>, Message> {
        if let Some(event) = self.find(cell) {
            return Ok(vec![event]);
        }
        let names = cell.split([',', ';', '/', '+', '&', '\n']).map(str::trim);
        let events = names.filter(|name| !matches!(*name, "" | "-")).map(|name| {
            self.find(name).ok_or_else(|| {
                message!(
                    "unknown_event",
                    "No event is called {name}, or several are. Give its name or its number.",
                    name = quoted(name)
                )
            })
        });
        events.collect()
    }
}

pub(super) struct EventChooser<'a> {
    file: &'a TournamentFile,
    record: &'a TournamentRecord,
    options: ImportOptions,
    names: EventNames,
    /// The columns that are headed by an event's name.
    columns: BTreeMap<EventNumber, Column>,
    /// Those of them in which teams go by numbers, so that a 1 is no mark.
    numbered_columns: Vec<Column>,
    /// The event of a row that names none.
    default_event: Option<EventNumber>,
    /// These three are the events that a row enters if nothing names any.
    for_everyone: Vec<EventNumber>,
    through_partner: Vec<EventNumber>,
    through_team: Vec<EventNumber>,
    /// The folded names of the entries of each Baker or Scotch event.
    sides: HashSet<(EventNumber, String)>,
    /// In a list for several events, `Entry` can only be the row's own number.
    reads_entry_numbers: bool,
}

impl<'a> EventChooser<'a> {
    pub(super) fn new(
        file: &'a TournamentFile,
        record: &'a TournamentRecord,
        options: ImportOptions,
    ) -> Result<Self> {
        let asked =
            options.event.map(|event| record.event_number("event", event.get())).transpose()?;
        let names = EventNames::of(record);
        let columns = event_columns(file, record, &names)?;
        let scored =
            Vec::from_iter(record.event_numbers().filter(|&it| !record.events[it].is_combined()));
        let has_columns = scored.iter().any(|event| columns.contains_key(event));
        let only_event = scored.first().copied().filter(|_| scored.len() == 1);
        let default_event =
            asked.filter(|_| !has_columns).or(only_event.filter(|_| file.has_scores));
        let names_events = file.has(Column::Event) || default_event.is_some();
        let is_numbered = |&column: &Column| {
            file.rows.iter().any(|row| !row.looks_like_summary && row.text(column) == "2")
        };
        let mut chooser = Self {
            file,
            record,
            options,
            names,
            numbered_columns: columns.values().copied().filter(is_numbered).collect(),
            columns,
            default_event,
            for_everyone: Vec::new(),
            through_partner: Vec::new(),
            through_team: Vec::new(),
            sides: sides(record),
            reads_entry_numbers: names_events || only_event.is_some(),
        };
        if !names_events && !file.has_scores {
            chooser.choose_defaults(&scored, has_columns);
        }
        Ok(chooser)
    }

    /// Where some events of one size have columns, those alone say who enters the events of that size.
    fn choose_defaults(&mut self, scored: &[EventNumber], has_columns: bool) {
        let events = &self.record.events;
        let sized = |is_size: fn(usize) -> bool| {
            let all = Vec::from_iter(
                scored.iter().copied().filter(|&it| is_size(events[it].settings.team_size)),
            );
            let has_column = all.iter().any(|event| self.columns.contains_key(event));
            // The column `Team` is also the column of an event with that name.
            let is_default =
                |&it: &EventNumber| !has_column || TEAM.matches(events[it].settings.name.as_str());
            Vec::from_iter(all.into_iter().filter(is_default))
        };
        let (mut singles, doubles, mut teams) =
            (sized(|size| size == 1), sized(|size| size == 2), sized(|size| size > 2));
        // A club's year begins with its ranking, and each of its nights has only those who came.
        let is_club = events.iter().any(|event| event.settings.combines_all);
        singles.retain(|&it| {
            !has_columns && !is_club && events[it].entries.iter().all(|entry| entry.team.is_none())
        });
        if scored.iter().all(|&it| events[it].settings.team_size <= 2) {
            teams.clone_from(&doubles);
        }
        (self.for_everyone, self.through_partner, self.through_team) = (singles, doubles, teams);
    }

    pub(super) fn columns(&self) -> impl Iterator<Item = Column> {
        self.columns.values().copied()
    }

    /// Whether the column makes no difference to who enters what.
    pub(super) fn ignores(&self, column: Column) -> bool {
        let has_size = |is_size: fn(usize) -> bool| {
            self.record.events.iter().any(|it| is_size(it.settings.team_size))
        };
        match column {
            Column::Other(_) => {
                self.options.bowlers_only || !self.columns().any(|own| own == column)
            }
            Column::TeamNumber => true,
            Column::Entry => !self.reads_entry_numbers,
            Column::Partner => !has_size(|size| size == 2),
            Column::Team => !has_size(|size| size > 1) && !self.file.has(Column::Entry),
            Column::Game(_) => self.options.bowlers_only,
            _ => false,
        }
    }

    /// It gives `None` for a row that is about nobody.
    pub(super) fn read(&self, row: &'a Row, marks: Marks) -> Result<Option<EntryRow<'a>>, Message> {
        let mut read = EntryRow {
            row,
            bowler: row.bowler()?,
            partner: row.name_in(Column::Partner, "partner")?,
            team: row.name_in(Column::Team, "team")?,
            entry: None,
            choices: Vec::new(),
        };
        let is_vacant = |name: &Name| !row.is_exported && !row.has_scores() && is_vacancy(name);
        // Pasted text may have a line of dashes or the like around its table.
        let is_rule = |name: &Name| {
            row.filled_columns().count() == 1
                && name.as_str().bytes().all(|it| it.is_ascii_punctuation())
        };
        if read.bowler.as_ref().is_some_and(|name| is_vacant(name) || is_rule(name)) {
            return Ok(None);
        }
        if read.bowler.is_none() && !row.has_scores() {
            if read.partner.is_some() || row.detail(Column::Average).is_some() {
                return Err(no_bowler());
            }
            // A team's name on a row of its own must not be lost, so it is looked for as an entry.
            if read.team.is_none() {
                return Ok(None);
            }
        }
        if self.options.bowlers_only {
            return Ok(Some(read));
        }
        if self.reads_entry_numbers {
            let number = row.number_in(Column::Entry, "entry", EntryNumber::MAX)?;
            read.entry = number.map(|number| EntryNumber::from_index(number - 1));
        }
        for (event, with) in self.events_of(&read, marks)? {
            read.choices
                .push(Choice { at: StageId { event, stage: self.stage(row, event)? }, with });
        }
        self.check_scores_have_an_event(&read)?;
        self.take_name_for_side(&mut read);
        Ok(Some(read))
    }

    fn events_of(
        &self,
        read: &EntryRow,
        marks: Marks,
    ) -> Result<BTreeMap<EventNumber, Option<Name>>, Message> {
        let row = read.row;
        let mut events = self.names.all_in(row.text(Column::Event))?;
        if events.is_empty() && !row.is_exported {
            // Beside rows that name their events, an empty cell is more likely to mean none.
            let is_meant =
                row.has_scores() || self.options.event.is_some() || !self.file.has(Column::Event);
            events.extend(self.default_event.filter(|_| is_meant));
        }
        events.extend(self.for_everyone.iter().filter(|_| read.bowler.is_some()));
        events.extend(self.through_partner.iter().filter(|_| read.partner.is_some()));
        events.extend(self.through_team.iter().filter(|_| read.team.is_some()));
        let mut chosen = BTreeMap::from_iter(events.into_iter().map(|event| (event, None)));
        for (&event, &column) in &self.columns {
            let has_teams = self.record.events[event].settings.team_size > 1;
            let text = row.text(column);
            let is_team_one = has_teams && text == "1" && self.numbered_columns.contains(&column);
            match marks.read(row, column) {
                Ok(Some(true)) if !is_team_one => _ = chosen.insert(event, None),
                Ok(Some(false) | None) => {}
                Err(fault) if !has_teams || is_error_value(text) => return Err(fault),
                _ => chosen.extend(
                    row.name_in(column, "partner or team")?.map(|with| (event, Some(with))),
                ),
            }
        }
        Ok(chosen)
    }

    fn stage(&self, row: &Row, number: EventNumber) -> Result<StageNumber, Message> {
        let event = &self.record.events[number];
        if event.is_combined() {
            return Ok(StageNumber::FIRST);
        }
        let written = fold(unguard(row.text(Column::Stage)));
        let named = event.stages.iter().position(|stage| {
            stage.rules.name.as_ref().is_some_and(|name| name.folded() == written)
        });
        let stage = match named.filter(|_| !row.is_exported) {
            Some(index) => Some(index + 1),
            None => row.whole(Column::Stage, "stage", StageNumber::MAX)?,
        };
        Ok(event.stage_number(
            "stage",
            stage.or(self.options.stage.map(StageNumber::get)).unwrap_or(1),
        )?)
    }

    fn check_scores_have_an_event(&self, read: &EntryRow) -> Result<(), Message> {
        let scored =
            read.choices.iter().filter(|choice| !self.record.events[choice.at.event].is_combined());
        if scored.count() == 1 || !read.row.has_scores() {
            return Ok(());
        }
        Err(message!(
            "scores_need_event",
            "The row has scores, so it needs one event that has games of its own. Add an Event column, or \
             choose the event."
        ))
    }

    /// A sheet of Baker scores may have the side's name where a bowler's would be.
    fn take_name_for_side(&self, read: &mut EntryRow) {
        let ([choice], Some(name)) = (&read.choices[..], &read.bowler) else { return };
        if !read.row.is_exported && self.sides.contains(&(choice.at.event, name.folded())) {
            read.team = read.bowler.take();
        }
    }
}

pub(super) fn no_bowler() -> Message {
    message!("row_has_no_bowler", "The row has no bowler.")
}

/// Whether it ranks every bowler, and so stores no entries.
pub(super) fn has_everyone(event: &Event) -> bool {
    event.is_combined() && !event.settings.opt_in
}

/// Beside scores, a column with the name of a scored event holds its totals, and is not read.
fn event_columns(
    file: &TournamentFile,
    record: &TournamentRecord,
    names: &EventNames,
) -> Result<BTreeMap<EventNumber, Column>> {
    let mut columns = BTreeMap::new();
    for (&column, heading) in file.headings.iter().filter(|(it, _)| matches!(it, Column::Other(_)))
    {
        let Some(number) = names.called(heading) else { continue };
        let event = &record.events[number];
        let is_read = event.settings.opt_in || !event.is_combined() && !file.has_scores;
        if is_read && columns.insert(number, column).is_some() {
            return Err(refuse_file(message!(
                "header_repeated",
                "Two columns are headed {heading}. Rename one.",
                heading = quoted(heading),
                count = 2_usize
            )));
        }
    }
    Ok(columns)
}

fn sides(record: &TournamentRecord) -> HashSet<(EventNumber, String)> {
    let bowlers = HashSet::<_>::from_iter(record.bowlers.iter().map(|bowler| bowler.name.folded()));
    let events = EventNumber::enumerate(&record.events)
        .filter(|(_, event)| event.settings.format.is_shared());
    let sides = events.flat_map(|(number, event)| {
        event.entries.iter().map(move |entry| (number, record.entry_name(entry).folded()))
    });
    sides.filter(|(_, name)| !bowlers.contains(name)).collect()
}
