//! What must hold of a whole tournament. Every change ends with these checks, so the code that ranks it can
//! rely on them.

use std::collections::{HashMap, HashSet};

use super::{
    Entry, TournamentRecord,
    entry_changes::in_entry,
    event::{Event, RankBy},
    stage::MAX_GAMES,
};
use crate::{
    error::{Error, Result, message, quoted},
    values::{EntryNumber, EventNumber, MemberNumber, StageNumber, check_count},
};

const MAX_GAMES_IN_ALL: usize = 50_000;
const MAX_PRIZES: usize = 500;
const MAX_DIVISIONS: usize = 16;

impl TournamentRecord {
    /// An error names its field as it would be in the body that creates the tournament.
    pub(crate) fn check(&self) -> Result<()> {
        check_count("bowlers", self.bowlers.len(), MemberNumber::MAX)?;
        check_count("events", self.events.len(), EventNumber::MAX)?;
        self.check_names_differ()?;
        let mut games = 0;
        for (index, event) in self.events.iter().enumerate() {
            let in_event = |error: Error| error.within(format!("events[{index}]"));
            self.check_event(event).map_err(in_event)?;
            games += planned_games(event).map_err(in_event)?;
        }
        if games > MAX_GAMES_IN_ALL {
            let detail = message!(
                "tournament_too_large",
                "A tournament has at most {max} games in all, and this would have {count}.",
                max = MAX_GAMES_IN_ALL,
                count = games
            );
            return Err(Error::invalid("events", detail));
        }
        Ok(())
    }

    /// A history goes by name, so two bowlers with one name would share theirs.
    fn check_names_differ(&self) -> Result<()> {
        let mut seen = HashMap::new();
        for (number, bowler) in MemberNumber::enumerate(&self.bowlers) {
            if let Some(first) = seen.insert(bowler.name.folded(), number) {
                let detail = message!(
                    "bowler_listed_twice",
                    "Bowlers {first} and {number} are both called {name}. If they are two people, add an initial.",
                    name = quoted(bowler.name.as_str())
                );
                return Err(Error::invalid(format!("bowlers[{}].name", number.index()), detail));
            }
        }
        Ok(())
    }

    fn check_event(&self, event: &Event) -> Result<()> {
        let settings = &event.settings;
        check_count("entries", event.entries.len(), EntryNumber::MAX)?;
        check_count("prizes", settings.prizes.len(), MAX_PRIZES)?;
        check_divisions(event)?;
        if settings.format.is_shared()
            && !settings.format.side_sizes().contains(&settings.team_size)
        {
            let detail = "A Baker team has two or more bowlers, and a Scotch one has two.";
            return Err(Error::invalid("team_size", detail));
        }
        match event.is_combined() {
            true => self.check_combined(event)?,
            false => check_has_own_scores(event)?,
        }
        for (number, entry) in EntryNumber::enumerate(&event.entries) {
            let in_list = |error: Error| error.within(format!("entries[{}]", number.index()));
            self.check_entry(event, entry).map_err(in_entry(number)).map_err(in_list)?;
        }
        event.side_brackets.iter().try_for_each(|pot| pot.check(event))
    }

    fn check_combined(&self, event: &Event) -> Result<()> {
        let settings = &event.settings;
        let refuse = |field, detail| Err(Error::invalid(field, detail));
        let sources = settings.combines.as_deref().unwrap_or_default();
        if !event.stages.is_empty() || settings.format.is_shared() {
            let field = if event.stages.is_empty() { "format" } else { "stages" };
            return refuse(
                field,
                "A combined event has no scores of its own, and so no stages or format.",
            );
        }
        if settings.combines.is_some() && (settings.combines_all || sources.is_empty()) {
            return refuse(
                "combines",
                "Name at least one event in `combines`, or else set `combines_all`.",
            );
        }
        if !settings.opt_in && (!event.entries.is_empty() || settings.team_size > 1) {
            return refuse("opt_in", "A combined event has `entries` or teams only with `opt_in`.");
        }
        if settings.best_games.is_some() && settings.rank_by == RankBy::Points {
            return refuse("best_games", "Points are for whole events, so use `best_events`.");
        }
        check_count(
            "place_points",
            settings.place_points.as_ref().map_or(0, Vec::len),
            MAX_PRIZES,
        )?;
        for (index, &number) in sources.iter().enumerate() {
            let source = &self.events[self.event_number("combines", number.get())?];
            if source.is_combined()
                || source.settings.format.is_shared()
                || sources[..index].contains(&number)
            {
                let detail = message!(
                    "cannot_combine",
                    "{event} cannot be combined: each event counts once, and needs its bowlers' own games.",
                    event = quoted(source.settings.name.as_str())
                );
                return Err(Error::invalid("combines", detail));
            }
        }
        Ok(())
    }

    fn check_entry(&self, event: &Event, entry: &Entry) -> Result<()> {
        let size = event.settings.team_size;
        let numbers = &entry.bowler_numbers;
        if numbers.len() != size {
            let detail = message!(
                "entry_size",
                "An entry of {event} has {size} bowlers, and this has {count}.",
                event = quoted(event.settings.name.as_str()),
                size,
                count = numbers.len()
            );
            return Err(Error::invalid("bowler_numbers", detail));
        }
        if let Some(index) = (1..size).find(|&index| numbers[..index].contains(&numbers[index])) {
            let name = quoted(self.bowlers[numbers[index]].name.as_str());
            let detail = message!("bowler_twice_in_entry", "{name} is in it twice.", name);
            return Err(Error::invalid("bowler_numbers", detail));
        }
        if entry.averages.as_ref().is_some_and(|averages| averages.len() != size) {
            return Err(Error::invalid(
                "averages",
                format!("`averages` needs {size} items, one for each bowler."),
            ));
        }
        match &entry.division {
            Some(name) if event.division_called(name).is_none() => {
                Err(event.no_such_division(name.as_str()))
            }
            _ => Ok(()),
        }
    }
}

fn check_has_own_scores(event: &Event) -> Result<()> {
    let settings = &event.settings;
    let only_for_combined = [
        ("opt_in", settings.opt_in),
        ("rank_by", settings.rank_by != RankBy::Total),
        ("best_games", settings.best_games.is_some()),
        ("best_events", settings.best_events.is_some()),
        ("min_events", settings.min_events.is_some()),
        ("place_points", settings.place_points.is_some()),
    ];
    match only_for_combined.into_iter().find(|(_, is_set)| *is_set) {
        Some((field, _)) => {
            Err(Error::invalid(field, format!("Only an event with `combines` has `{field}`.")))
        }
        None => Ok(()),
    }
}

fn check_divisions(event: &Event) -> Result<()> {
    let divisions = &event.settings.divisions;
    check_count("divisions", divisions.len(), MAX_DIVISIONS)?;
    let mut names = HashSet::new();
    for (index, division) in divisions.iter().enumerate() {
        let field = format!("divisions[{index}]");
        check_count(&format!("{field}.prizes"), division.prizes.len(), MAX_PRIZES)?;
        let is_empty_band =
            division.min_average.zip(division.max_average).is_some_and(|(min, max)| min.0 > max.0);
        if is_empty_band || !names.insert(division.name.folded()) {
            let detail = message!(
                "bad_division",
                "The division {name} needs a name of its own, and a lowest average that is not above its highest.",
                name = quoted(division.name.as_str())
            );
            return Err(Error::invalid(field, detail));
        }
    }
    Ok(())
}

/// The most games that the event can have. It refuses a stage in which one entry would bowl too many.
fn planned_games(event: &Event) -> Result<usize> {
    let mut games = 0;
    for (number, stage) in StageNumber::enumerate(&event.stages) {
        let count = event.game_limit(number);
        if count > MAX_GAMES {
            let detail = message!(
                "stage_too_long",
                "With {entries} entries, one could bowl {count} games in stage {stage}, and the limit is {max}.",
                entries = event.field_size(number),
                count,
                stage = number,
                max = MAX_GAMES
            );
            return Err(Error::invalid(format!("stages[{}]", number.index()), detail));
        }
        games += stage.rules.planned_games(event.field_size(number)) * event.line_count();
    }
    Ok(games)
}
