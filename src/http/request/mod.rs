//! Extractors that turn a request into checked values, or into a problem that names the cause.

mod ball;
mod body;
mod conditions;
mod filter;
mod input;
mod path;
mod query;
mod upload;
mod write;

pub(super) use ball::{GameBall, MatchBall};
pub(super) use body::{EmptyBody, read_body};
pub(super) use conditions::Preconditions;
pub(super) use filter::{Filter, ZoneQuery};
pub(super) use path::{Event, Id, Lane, Number, Stage, Week, segment_text};
pub(super) use query::{Query, check_parameters};
pub(super) use upload::process_upload;
pub(super) use write::{DryRun, Write, WriteHeaders, prefers_minimal};
