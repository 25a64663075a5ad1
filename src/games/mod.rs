//! A game as it is stored: its balls or its total, who bowled it and when. The rules for scoring
//! the balls are in `scoring`.

mod arrival_order;
mod changes;
mod expect;
mod past_import;
mod play;
mod record;
mod sent;

pub(crate) use arrival_order::ArrivalOrder;
pub(crate) use changes::GameChanges;
pub(crate) use expect::{BallPlace, Expect, check_expected};
pub(crate) use past_import::{ImportPart, PastImport};
pub(crate) use play::{Play, Total};
pub(crate) use record::{GameRecord, Presence, SeriesNumber, Stop};
pub(crate) use sent::{SentBalls, SentGame};
