//! The one error type: a stable code, a sentence for a person, and where the fault lies.

mod file_outline;
mod message;

pub(crate) use file_outline::{ColumnNote, Meaning, Outline};
pub(crate) use message::{Message, Quoted, ToValue, Value, message, quoted};
use serde::Serialize;

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

/// The kinds of refusal that a client can tell apart.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Code {
    MalformedJson,
    Unauthorized,
    CrossSite,
    Forbidden,
    NotFound,
    MethodNotAllowed,
    RequestTimeout,
    GameComplete,
    MatchComplete,
    BowlerAbsent,
    NothingToUndo,
    OutOfStep,
    HasScores,
    LaneIdle,
    TooSoon,
    InMatch,
    InLeague,
    InTournament,
    WeekStarted,
    StageNotStarted,
    TieAtCut,
    LaneBusy,
    LaneClosed,
    VisitEnded,
    NameTaken,
    CursorExpired,
    VersionMismatch,
    PreconditionRequired,
    TooLarge,
    InvalidField,
    TooManyPins,
    TooManyRolls,
    IncompleteFrame,
    InvalidNotation,
    InvalidImport,
    KeyReused,
    Internal,
    Unavailable,
    StoreFull,
}

impl Code {
    /// Makes an error with this code. `detail` is a sentence that tells a person what to change.
    pub(crate) fn because(self, detail: impl Into<Message>) -> Error {
        Error {
            code: self,
            detail: Box::new(detail.into()),
            place: Place::default(),
            lines: Vec::new(),
            outline: None,
        }
    }
}

/// Why a ball, a game or a request was refused. It displays as a sentence for a person.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{detail}")]
pub struct Error {
    pub(crate) code: Code,
    /// This is boxed so that a `Result` stays small.
    pub(crate) detail: Box<Message>,
    pub(crate) place: Place,
    /// For a refused import, the lines at fault.
    pub(crate) lines: Vec<LineNote>,
    /// For a refused import, how the file's columns were understood.
    pub(crate) outline: Option<Box<Outline>>,
}

/// Something about one line of a file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct LineNote {
    pub line: u64,
    #[serde(flatten)]
    #[cfg_attr(feature = "server", schema(inline))]
    pub detail: Message,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "server", derive(utoipa::ToSchema))]
pub(crate) struct Place {
    /// The frame at fault.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub frame: Option<u8>,
    /// The ball at fault, within that frame.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ball: Option<u8>,
    /// How many pins stood before that ball.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub pins_standing: Option<u8>,
    /// The field, query parameter or header at fault, such as `rolls[2].pins`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub field: Option<String>,
}

impl Error {
    /// The same stable code that the HTTP API gives, such as `too_many_pins`.
    pub fn code(&self) -> &'static str {
        self.code.into()
    }

    /// The frame at fault, if there is one.
    pub fn frame(&self) -> Option<u8> {
        self.place.frame
    }

    /// The ball at fault within that frame, if there is one.
    pub fn ball(&self) -> Option<u8> {
        self.place.ball
    }

    pub(crate) fn invalid(field: impl Into<String>, detail: impl Into<Message>) -> Self {
        Code::InvalidField.because(detail).within(field)
    }

    /// Refuses a bowler's token for something that is not that bowler's own.
    pub(crate) fn not_their_own() -> Self {
        Code::Forbidden.because(message!(
            "not_their_own",
            "A bowler's token is only for games in that bowler's name outside matches, and for their own imports and matches."
        ))
    }

    /// Logs a failure of the server itself. The error that the client gets has no details of it.
    #[cfg(feature = "server")]
    pub(crate) fn internal(cause: impl std::fmt::Display) -> Self {
        tracing::error!(%cause, "internal error");
        Code::Internal.because("The server failed, and its log says why. Please report this.")
    }

    /// Names the field at fault. If one is named already, `outer` goes in front of it, so that
    /// `pins` within `rolls[2]` becomes `rolls[2].pins`.
    pub(crate) fn within(mut self, outer: impl Into<String>) -> Self {
        let outer = outer.into();
        self.place.field = Some(match self.place.field {
            Some(inner) => format!("{outer}.{inner}"),
            None => outer,
        });
        self
    }

    /// Takes `outer` off the front of the field, for a request whose body is only that part of a record.
    pub(crate) fn relative_to(mut self, outer: &str) -> Self {
        let inner = self
            .place
            .field
            .as_ref()
            .and_then(|field| field.strip_prefix(outer)?.strip_prefix('.'));
        self.place.field = inner.map(String::from).or(self.place.field);
        self
    }

    /// Turns the error into a 404, for a wrong number that came in the URL's path.
    pub(crate) fn in_path(self) -> Self {
        Self { code: Code::NotFound, ..self }
    }

    /// Rewords the error as the refusal of an import, caused by that line of the file.
    pub(crate) fn at_line(self, line: u64) -> Self {
        let code = if self.code == Code::InvalidField { Code::InvalidImport } else { self.code };
        Self { code, ..Self::of_lines(vec![LineNote { line, detail: *self.detail }]) }
    }

    /// Refuses a file for the faults in these lines.
    pub(crate) fn of_lines(lines: Vec<LineNote>) -> Self {
        let first = lines.first().cloned().map(|LineNote { line, detail }| {
            detail.reword(|detail| format!("Line {line}: {detail}")).with("at_line", &line)
        });
        Self { lines, ..Self::of_file(first.unwrap_or_else(|| "".into())) }
    }

    /// Refuses a file as a whole.
    pub(crate) fn of_file(detail: Message) -> Self {
        Code::InvalidImport
            .because(detail.reword(|detail| format!("Nothing was imported. {detail}")))
    }

    pub(crate) fn in_frame(mut self, frame: u8) -> Self {
        self.place.frame = Some(frame);
        self
    }
}

impl From<Error> for Message {
    fn from(error: Error) -> Self {
        *error.detail
    }
}
