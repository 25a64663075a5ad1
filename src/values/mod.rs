//! Small values, such as names, times and numbers. Each is checked once, when it is parsed, so the
//! code that receives one can trust it.

mod bowler_link;
mod calendar;
mod competition;
mod list;
mod money;
mod name;
mod note;
mod ordinal;
mod patch;
mod retry;
mod tags;
mod time;
mod token;
mod zone;

pub(crate) use bowler_link::{BowlerLinks, BowlerToken};
pub(crate) use calendar::{Date, TimeOfDay};
pub(crate) use competition::CompetitionId;
pub(crate) use list::check_count;
pub(crate) use money::{Currency, Money, share_of_prizes};
pub(crate) use name::{Name, StoredName, fold};
pub(crate) use note::Note;
pub(crate) use ordinal::{
    BowlerNumber, EntryNumber, EventNumber, GameNumber, MemberNumber, StageNumber, TeamNumber,
    WeekNumber,
};
pub(crate) use patch::{non_null, nullable, set, set_or};
pub(crate) use retry::{Retry, RetryKeys};
pub(crate) use tags::{MAX_TAGS, Tag, TagChanges, TagKey, Tags};
pub(crate) use time::Time;
pub(crate) use token::{Authority, Token};
pub(crate) use zone::Zone;

pub(crate) use crate::parsing::{Bounded, Decimal, from_text, text_value};
