//! A stage of an event: its rules, and who is in it. The field names are part of the storage format.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::event::Event;
use crate::{
    error::{Error, Result},
    matches::{BestOf, check_best_of},
    values::{Bounded, EntryNumber, EventNumber, GameNumber, Name, StageNumber},
};

/// The most games that one entry may bowl in a stage.
pub(super) const MAX_GAMES: usize = 48;

pub(super) type GameCount = Bounded<usize, 1, { MAX_GAMES as u64 }>;
type Bonus = Bounded<u16, 0, 300>;

/// Names one stage of a tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct StageId {
    pub event: EventNumber,
    pub stage: StageNumber,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Stage {
    pub rules: StageRules,
    /// Set once a later stage has started. The first stage always has every entry.
    pub(super) field: Option<Field>,
    /// Each has tied entries, with the winner first.
    pub roll_offs: Vec<Vec<EntryNumber>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Field {
    /// With the top seed first.
    pub entries: Vec<EntryNumber>,
    /// Who made the cut when the stage started, even if the field was then set by hand. A correction is
    /// noticed by comparing with this.
    pub cut: Vec<EntryNumber>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum StageKind {
    #[default]
    Pins,
    RoundRobin,
    Stepladder,
    Bracket,
}

/// `game_spread` prefers the smaller gap between the best and the worst game, and `series_spread` the same
/// between series.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TieBreak {
    HighGame,
    LastGame,
    GameSpread,
    SeriesSpread,
}

/// A reply has every field that applies to the stage's kind.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub(crate) struct StageRules {
    pub kind: StageKind,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub name: Option<Name>,
    /// How many entries come from the stage before. Every stage but the first needs it.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u16>, minimum = 1, maximum = 2000)]
    pub(super) take: Option<Bounded<usize, 1, { EntryNumber::MAX as u64 }>>,
    /// For `pins`, each entry's games: 3 unless set. For `stepladder` and `bracket`, the games of each
    /// match: 1 unless set, and at most 12.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 48)]
    game_count: Option<GameCount>,
    /// For `stepladder` and `bracket`, an odd number in place of `game_count`.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 11)]
    pub(super) best_of: Option<BestOf>,
    /// For a later `pins` or `round_robin`, whether it starts from the earlier total: true unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) carry_pins: Option<bool>,
    /// For `round_robin`, a last round in which first meets second, third meets fourth, and so on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) position_round: Option<bool>,
    /// For `round_robin`, the pins that a win adds: 30 unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u16>, maximum = 300)]
    pub(super) win_bonus: Option<Bonus>,
    /// For `round_robin`, the pins that a tie adds: 15 unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u16>, maximum = 300)]
    pub(super) tie_bonus: Option<Bonus>,
    /// These are tried in order on equal totals.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(max_items = 4)]
    pub(super) tie_breaks: Option<Vec<TieBreak>>,
    /// The games in a series, for `series_spread`: 3 unless set.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(value_type = Option<u8>, minimum = 1, maximum = 48)]
    pub(super) series_length: Option<GameCount>,
}

impl StageRules {
    pub(crate) fn is_knockout(&self) -> bool {
        matches!(self.kind, StageKind::Stepladder | StageKind::Bracket)
    }

    /// Refuses the fields that do not apply to this stage, and fills in the defaults of those that do.
    pub(super) fn completed(&self, number: StageNumber) -> Result<Self> {
        self.check_fields(number)?;
        let mut rules = self.clone();
        match self.kind {
            StageKind::Pins => rules.game_count = self.game_count.or(Some(Bounded(3))),
            StageKind::RoundRobin => {
                rules.position_round.get_or_insert(false);
                rules.win_bonus.get_or_insert(Bounded(30));
                rules.tie_bonus.get_or_insert(Bounded(15));
            }
            _ if self.best_of.is_some() => rules.game_count = None,
            _ => rules.game_count = self.game_count.or(Some(Bounded(1))),
        }
        if number > StageNumber::FIRST && !self.is_knockout() {
            rules.carry_pins.get_or_insert(true);
        }
        if rules.tie_breaks.get_or_insert_default().contains(&TieBreak::SeriesSpread) {
            rules.series_length.get_or_insert(Bounded(3));
        }
        Ok(rules)
    }

    fn check_fields(&self, number: StageNumber) -> Result<()> {
        let is_first = number == StageNumber::FIRST;
        let is_round_robin = self.kind == StageKind::RoundRobin;
        let misplaced = [
            ("take", self.take.is_some() && is_first),
            ("game_count", self.game_count.is_some_and(|count| count.0 > 1) && is_round_robin),
            ("best_of", self.best_of.is_some() && !self.is_knockout()),
            ("carry_pins", self.carry_pins == Some(true) && (is_first || self.is_knockout())),
            ("position_round", self.position_round == Some(true) && !is_round_robin),
            ("win_bonus", self.win_bonus.is_some() && !is_round_robin),
            ("tie_bonus", self.tie_bonus.is_some() && !is_round_robin),
        ];
        if let Some((field, _)) = misplaced.into_iter().find(|(_, is_misplaced)| *is_misplaced) {
            let detail =
                format!("`{field}` does not apply to a stage of this kind as stage {number}.");
            return Err(Error::invalid(field, detail));
        }
        if self.take.is_none() && !is_first {
            let detail =
                format!("Stage {number} needs `take`, the number of entries that reach it.");
            return Err(Error::invalid("take", detail));
        }
        if let Some(best_of) = self.best_of {
            check_best_of(best_of.0, self.game_count.map(usize::from))?;
        }
        if self.is_knockout() && self.games_in_a_match() > GameNumber::MAX {
            let detail = format!("A match has at most {} games.", GameNumber::MAX);
            return Err(Error::invalid("game_count", detail));
        }
        let tie_breaks = self.tie_breaks.as_deref().unwrap_or_default();
        if (1..tie_breaks.len()).any(|index| tie_breaks[..index].contains(&tie_breaks[index])) {
            return Err(Error::invalid("tie_breaks", "Name each tie-break at most once."));
        }
        Ok(())
    }

    /// The most games that one match between two entries takes.
    pub(super) fn games_in_a_match(&self) -> usize {
        self.best_of.map(usize::from).or(self.game_count.map(usize::from)).unwrap_or(1)
    }

    /// The most games that one entry can bowl, in a field of that size.
    fn game_limit(&self, field_size: usize) -> usize {
        let rivals = field_size.saturating_sub(1);
        match self.kind {
            StageKind::Pins => self.game_count.map_or(0, usize::from),
            StageKind::RoundRobin => rivals + usize::from(self.position_round == Some(true)),
            StageKind::Stepladder => rivals * self.games_in_a_match(),
            StageKind::Bracket => {
                field_size.next_power_of_two().ilog2() as usize * self.games_in_a_match()
            }
        }
    }

    /// The most games that a field of that size can bowl in all, for each list of an entry's scores.
    pub(super) fn planned_games(&self, field_size: usize) -> usize {
        match self.is_knockout() {
            true => 2 * field_size.saturating_sub(1) * self.games_in_a_match(),
            false => field_size * self.game_limit(field_size),
        }
    }
}

impl Event {
    pub(crate) fn has_started(&self, stage: StageNumber) -> bool {
        stage == StageNumber::FIRST || self.stages[stage].field.is_some()
    }

    /// The stage's entries, with the top seed first. It is empty until the stage has started.
    pub(crate) fn field(&self, stage: StageNumber) -> Vec<EntryNumber> {
        match &self.stages[stage].field {
            Some(field) => field.entries.clone(),
            None if self.has_started(stage) => EntryNumber::up_to(self.entries.len()).collect(),
            None => Vec::new(),
        }
    }

    pub(crate) fn is_in_field(&self, stage: StageNumber, entry: EntryNumber) -> bool {
        match &self.stages[stage].field {
            Some(field) => field.entries.contains(&entry),
            None => self.has_started(stage) && entry.get() <= self.entries.len(),
        }
    }

    /// How many entries the stage has, or will have if it has not started.
    pub(super) fn field_size(&self, number: StageNumber) -> usize {
        let stage = &self.stages[number];
        match (&stage.field, number.previous().zip(stage.rules.take)) {
            (Some(field), _) => field.entries.len(),
            (None, Some((previous, take))) => self.field_size(previous).min(take.0),
            (None, None) => self.entries.len(),
        }
    }

    /// The most games that one entry can bowl in the stage.
    pub(crate) fn game_limit(&self, stage: StageNumber) -> usize {
        self.stages[stage].rules.game_limit(self.field_size(stage))
    }
}
