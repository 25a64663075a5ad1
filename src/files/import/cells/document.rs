//! Works out whether a file is text, a workbook or a format that cannot be imported.

use super::{
    decode::{NamedEncoding, decode},
    delimited::check_line_lengths,
    workbook::Workbook,
};
use crate::{
    error::{Error, Result, message},
    files::import::refusal::{refuse_at, refuse_file},
};

/// How unsupported formats begin, in lower case and without spaces, and what to call each in the
/// error.
const UNSUPPORTED_PREFIXES: [(&str, &str); 7] = [
    ("{\"", "JSON"),
    ("[{", "JSON"),
    ("<?xml", "XML"),
    ("<!doctype", "a web page"),
    ("<html", "a web page"),
    ("<table", "a web page"),
    ("{\\rtf", "rich text"),
];

pub(crate) enum Document {
    Text { text: String, encoding: &'static str },
    Workbook(Box<Workbook>),
}

impl Document {
    pub(crate) fn open(bytes: &[u8], encoding: Option<NamedEncoding>) -> Result<Self> {
        if let Some(workbook) = Workbook::open(bytes)? {
            return Ok(Self::Workbook(Box::new(workbook)));
        }
        if bytes.starts_with(b"%PDF") {
            return Err(unsupported_format("a PDF"));
        }
        let (text, encoding) = decode(bytes, encoding).map_err(refuse_at)?;
        let start: String =
            text.chars().filter(|character| !character.is_whitespace()).take(16).collect();
        let start = start.to_ascii_lowercase();
        if let Some((_, format)) =
            UNSUPPORTED_PREFIXES.iter().find(|(prefix, _)| start.starts_with(prefix))
        {
            return Err(unsupported_format(format));
        }
        check_line_lengths(&text)?;
        Ok(Self::Text { text, encoding })
    }
}

fn unsupported_format(format: &str) -> Error {
    refuse_file(message!(
        "unsupported_format",
        "This is {format}. Send CSV or a workbook in its place, with a header such as \
         Date,Bowler,Score and a game or a series on each row."
    ))
}
