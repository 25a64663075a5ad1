//! Errors as RFC 9457 problem details.

use axum::{
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use serde::Serialize;
use utoipa::ToSchema;

use crate::error::{Code, ColumnNote, Error, LineNote, Message, Place};

pub(crate) const PROBLEM_JSON: &str = "application/problem+json";

/// Why a request was refused. A refused request changes nothing.
#[derive(Serialize, ToSchema)]
pub(crate) struct Problem {
    /// The name of the HTTP status.
    title: &'static str,
    status: u16,
    /// A stable name for the kind of error, for programs to act on. Later releases may add codes.
    code: &'static str,
    #[serde(flatten)]
    #[schema(inline)]
    detail: Message,
    #[serde(flatten)]
    #[schema(inline)]
    place: Place,
    /// The rows at fault in an import, up to 100.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    errors: Vec<LineNote>,
    /// How a refused import understood its file's columns, up to 100 of them. Empty if it found no header.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    columns: Option<Vec<ColumnNote>>,
    /// The sheets of a refused import's workbook. Empty for text.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[schema(nullable = false)]
    sheets: Option<Vec<String>>,
}

/// Each code's status, and what it means in the API reference.
pub(crate) fn explain(code: Code) -> (StatusCode, &'static str) {
    use StatusCode as S;
    const INVALID: S = S::UNPROCESSABLE_ENTITY;
    match code {
        Code::MalformedJson => (S::BAD_REQUEST, "The body is not JSON."),
        Code::Unauthorized => {
            (S::UNAUTHORIZED, "The API key or token is missing, wrong or no longer live.")
        }
        Code::CrossSite => (S::FORBIDDEN, "The request's origin or host is not allowed."),
        Code::Forbidden => (S::FORBIDDEN, "The token is for this thing, but not for this action."),
        Code::NotFound => (S::NOT_FOUND, "Nothing has that id or number."),
        Code::MethodNotAllowed => (S::METHOD_NOT_ALLOWED, "The route does not take that method."),
        Code::RequestTimeout => (S::REQUEST_TIMEOUT, "The body stopped arriving."),
        Code::GameComplete => (S::CONFLICT, "The game has no ball left."),
        Code::MatchComplete => (S::CONFLICT, "The match has no ball left."),
        Code::BowlerAbsent => (S::CONFLICT, "The game is absent, skipped or abandoned."),
        Code::InMatch => (S::CONFLICT, "Only its match can rename or delete this game."),
        Code::InLeague => (S::CONFLICT, "Only its league can change that in this match."),
        Code::InTournament => (S::CONFLICT, "Only its tournament can change that in this match."),
        Code::StageNotStarted => (S::CONFLICT, "The stage has no field yet."),
        Code::TieAtCut => (S::CONFLICT, "Entries are tied across the cut, and need a roll-off."),
        Code::WeekStarted => (S::CONFLICT, "That is fixed once a match exists."),
        Code::LaneBusy => {
            (S::CONFLICT, "The lane has a competition's unfinished match, or another group.")
        }
        Code::LaneClosed => (S::CONFLICT, "The lane is out of service."),
        Code::VisitEnded => (S::CONFLICT, "The visit has ended."),
        Code::NameTaken => {
            (S::CONFLICT, "Both names are those of members of one league or tournament.")
        }
        Code::NothingToUndo => (S::CONFLICT, "The game has no ball to take back."),
        Code::OutOfStep => (S::CONFLICT, "The ball is not the one in `expect`."),
        Code::HasScores => (S::CONFLICT, "That would throw away balls or a total."),
        Code::PreconditionRequired => (S::PRECONDITION_REQUIRED, "This needs If-Match."),
        Code::LaneIdle => (S::CONFLICT, "The lane has no match, or nobody is up on it."),
        Code::TooSoon => {
            (S::CONFLICT, "The ball came within the lane's `debounce_seconds` of the last.")
        }
        Code::CursorExpired => (S::GONE, "The feed no longer reaches back to that cursor."),
        Code::VersionMismatch => (S::PRECONDITION_FAILED, "If-Match is not the present ETag."),
        Code::TooLarge => (S::PAYLOAD_TOO_LARGE, "The body is past the limit."),
        Code::InvalidField => (
            INVALID,
            "A field is unknown, of the wrong type, out of range or at odds with another.",
        ),
        Code::TooManyPins => (INVALID, "A ball took more pins than were standing."),
        Code::TooManyRolls => (INVALID, "The balls run past the end of the game or frame."),
        Code::IncompleteFrame => (INVALID, "The frame lacks a ball, and other frames follow it."),
        Code::InvalidNotation => (INVALID, "The notation is no legal game, or could be two."),
        Code::InvalidImport => (INVALID, "The file has faults, which `errors` lists by line."),
        Code::KeyReused => (INVALID, "The Idempotency-Key came with another request before."),
        Code::Internal => (S::INTERNAL_SERVER_ERROR, "The server failed, and its log says why."),
        Code::Unavailable => (S::SERVICE_UNAVAILABLE, "The server or its store is busy or down."),
        Code::StoreFull => (S::INSUFFICIENT_STORAGE, "The store has no room."),
    }
}

pub(crate) fn title(status: StatusCode) -> &'static str {
    match status {
        // RFC 9110 renamed these two, and the `http` crate still has the old names.
        StatusCode::UNPROCESSABLE_ENTITY => "Unprocessable Content",
        StatusCode::PAYLOAD_TOO_LARGE => "Content Too Large",
        _ => status.canonical_reason().unwrap_or_default(),
    }
}

impl From<Error> for Problem {
    fn from(error: Error) -> Self {
        let (status, _) = explain(error.code);
        let Error { code, detail, place, lines: errors, outline } = error;
        let (columns, sheets) = outline.map(|outline| (outline.columns, outline.sheets)).unzip();
        Self {
            title: title(status),
            status: status.as_u16(),
            code: code.into(),
            detail: *detail,
            place,
            errors,
            columns,
            sheets,
        }
    }
}

impl IntoResponse for Error {
    fn into_response(self) -> Response {
        let (status, _) = explain(self.code);
        let advice = match self.code {
            Code::Unavailable => Some([(header::RETRY_AFTER, "2")]),
            Code::Unauthorized => Some([(header::WWW_AUTHENTICATE, "Bearer")]),
            _ => None,
        };
        // Strings and numbers cannot fail to serialise.
        let body = serde_json::to_vec(&Problem::from(self)).unwrap_or_default();
        (status, advice, [(header::CONTENT_TYPE, PROBLEM_JSON)], body).into_response()
    }
}
