//! Finds the bowlers whom a file names, adds the new ones, and updates their details.

use super::{
    ImportOptions, Marks, TournamentFile,
    events::EntryRow,
    file::{GivenValues, respelt},
    report::SimilarName,
};
use crate::{
    error::{Message, Result, message, quoted},
    files::{
        bowler_table::{Apostrophes, Column, NameIndex, Row, all_or_faults},
        import::{MAX_LISTED, rows::whole_number},
    },
    matches::Average,
    tournaments::{Entrant, TournamentRecord},
    values::{MemberNumber, Name},
};

pub(super) struct Bowlers<'a> {
    names: NameIndex,
    options: ImportOptions,
    has_scores: bool,
    /// How many bowlers the tournament had before.
    stored_count: usize,
    /// How many it has with those who have rows. Any more are partners who have none.
    listed_count: usize,
    given: GivenValues<'a, MemberNumber>,
    has_passed_over_average: bool,
    pub similar_names: Vec<SimilarName>,
}

impl<'a> Bowlers<'a> {
    pub(super) fn new(
        file: &'a TournamentFile,
        record: &TournamentRecord,
        options: ImportOptions,
    ) -> Self {
        Self {
            names: NameIndex::of(record.bowlers.iter().map(|bowler| &bowler.name)),
            options,
            has_scores: file.has_scores,
            stored_count: record.bowlers.len(),
            listed_count: record.bowlers.len(),
            given: GivenValues::new(file),
            has_passed_over_average: false,
            similar_names: Vec::new(),
        }
    }

    pub(super) fn find(&mut self, name: &Name) -> Option<MemberNumber> {
        self.names.find(name).map(MemberNumber::from_index)
    }

    pub(super) fn knows(&mut self, row: &Row) -> bool {
        row.bowler().ok().flatten().is_some_and(|name| self.find(&name).is_some())
    }

    pub(super) fn ignores(&self, column: Column) -> bool {
        column == Column::Average && self.has_passed_over_average
    }

    /// Adds and updates the bowlers who have rows.
    pub(super) fn add_from(
        &mut self,
        rows: &[EntryRow],
        record: &mut TournamentRecord,
        marks: Marks,
    ) -> Result<()> {
        let mut named =
            Vec::from_iter(rows.iter().filter_map(|it| Some((it.row, it.bowler.as_ref()?))));
        // Bowlers are numbered in the order in which they are added, so this keeps an export's numbers.
        named.sort_by_cached_key(|(row, _)| {
            whole_number(row.text(Column::BowlerNumber)).unwrap_or(u32::MAX)
        });
        all_or_faults(named.into_iter().map(|(row, name)| {
            let number = self.find_or_add(row, name, record);
            let updated = number.and_then(|number| self.update(row, number, record, marks));
            updated.map_err(|detail| row.fault(detail))
        }))?;
        self.listed_count = record.bowlers.len();
        Ok(())
    }

    /// Finds or adds a row's partner, once every bowler who has a row is known.
    pub(super) fn partner(
        &mut self,
        row: &Row,
        name: &Name,
        record: &mut TournamentRecord,
    ) -> Result<MemberNumber, Message> {
        let number = self.find_or_add(row, name, record)?;
        self.set_average(row, Column::PartnerAverage, number, record)?;
        Ok(number)
    }

    fn find_or_add(
        &mut self,
        row: &Row,
        name: &Name,
        record: &mut TournamentRecord,
    ) -> Result<MemberNumber, Message> {
        if let Some(number) = self.find(name) {
            return Ok(number);
        }
        if record.bowlers.len() >= MemberNumber::MAX {
            return Err(message!(
                "tournament_is_full",
                "A tournament has up to {max} bowlers.",
                max = MemberNumber::MAX
            ));
        }
        let near_miss = self.names.find_near_miss(name);
        if !self.options.add_members {
            self.check_is_new(
                row,
                name,
                near_miss.filter(|&index| index < self.listed_count),
                record,
            )?;
        }
        if let Some(index) = near_miss.filter(|_| self.similar_names.len() < MAX_LISTED) {
            let similar_to = record.bowlers[index].name.clone();
            self.similar_names.push(SimilarName { line: row.line, name: name.clone(), similar_to });
        }
        self.names.push(
            name.clone(),
            if row.is_exported { Apostrophes::Exact } else { Apostrophes::Any },
        );
        record.bowlers.push(Entrant::new(name.clone()));
        Ok(MemberNumber::from_index(record.bowlers.len() - 1))
    }

    /// A bowler can never be removed, so a misspelt name must not add one.
    fn check_is_new(
        &self,
        row: &Row,
        name: &Name,
        near_miss: Option<usize>,
        record: &TournamentRecord,
    ) -> Result<(), Message> {
        let advice = |fault: &str| format!("{fault} If they are new, set add_members=true.");
        if let Some(index) = near_miss {
            let fault = message!(
                "similar_bowler",
                "{name} may be a misspelling of {known}.",
                name = quoted(name.as_str()),
                known = quoted(record.bowlers[index].name.as_str())
            );
            return Err(fault.reword(advice));
        }
        if self.stored_count > 0 && row.has_scores() && !row.is_exported {
            let fault = message!(
                "unknown_bowler",
                "No bowler is called {name}.",
                name = quoted(name.as_str())
            );
            return Err(self.names.suggest(name, fault).reword(advice));
        }
        Ok(())
    }

    fn update(
        &mut self,
        row: &Row,
        number: MemberNumber,
        record: &mut TournamentRecord,
        marks: Marks,
    ) -> Result<(), Message> {
        self.set_average(row, Column::Average, number, record)?;
        let division = division(row, record)?;
        let id = row.joined_text("id", &[Column::AssociationId])?;
        let contact =
            row.joined_text("contact", &[Column::Contact, Column::Email, Column::Phone])?;
        let bowler = &mut record.bowlers[number];
        let source = (row, number, &bowler.name);
        let division = respelt(division, &bowler.division);
        self.given.set(source, Column::Division, &mut bowler.division, division)?;
        self.given.set(
            source,
            Column::Guest,
            &mut bowler.guest,
            marks.read(row, Column::Guest)?,
        )?;
        self.given.set(source, Column::AssociationId, &mut bowler.association_id, id.map(Some))?;
        self.given.set(source, Column::Contact, &mut bowler.contact, contact.map(Some))
    }

    fn set_average(
        &mut self,
        row: &Row,
        column: Column,
        number: MemberNumber,
        record: &mut TournamentRecord,
    ) -> Result<(), Message> {
        // Beside scores, an average is often that of those very games, and must not change a handicap.
        if self.has_scores
            && number.index() < self.stored_count
            && !self.options.overrides
            && !row.is_exported
        {
            self.has_passed_over_average = true;
            return Ok(());
        }
        let average: Option<Average> = row.decimal(column, "average")?;
        // A list gives 0 for someone who has no average.
        let average = average.filter(|average| average.0 > 0.0 || row.is_exported);
        let bowler = &mut record.bowlers[number];
        self.given.set(
            (row, number, &bowler.name),
            Column::Average,
            &mut bowler.average,
            average.map(Some),
        )
    }
}

/// Refuses a division that no event has, since the bowler would silently be placed by their average.
fn division(row: &Row, record: &TournamentRecord) -> Result<Option<Name>, Message> {
    let Some(name) = row.name_in(Column::Division, "division")? else { return Ok(None) };
    let is_known = record.events.iter().any(|event| event.division_called(&name).is_some());
    match record.events.iter().find(|event| !event.settings.divisions.is_empty()) {
        Some(event) if !is_known && !row.is_exported => {
            Err(event.no_such_division(name.as_str()).into())
        }
        _ => Ok(Some(name)),
    }
}
