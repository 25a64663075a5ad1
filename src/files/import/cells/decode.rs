//! Decodes a file's bytes into text with `\n` line endings, guessing the encoding if necessary.

use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use crate::{
    error::{LineNote, message, quoted},
    values::text_value,
};

const DOS_END_OF_FILE: char = '\u{1a}';
/// The encoding detector is too slow to read all of a large file, so it stops this far past the
/// first byte that is not ASCII.
const MAX_DETECTED_BYTES: usize = 256 * 1024;

/// An encoding that the client asked for by name.
#[derive(Clone, Copy)]
pub(crate) struct NamedEncoding(&'static Encoding);

impl FromStr for NamedEncoding {
    type Err = String;

    fn from_str(label: &str) -> Result<Self, String> {
        let by_number = || {
            let number = label.to_ascii_lowercase().strip_prefix("cp")?.parse().ok()?;
            codepage::to_encoding_no_replacement(number)
        };
        let encoding = Encoding::for_label_no_replacement(label.as_bytes()).or_else(by_number);
        encoding.map(Self).ok_or_else(|| {
            format!("{} is not an encoding, such as utf-8, windows-1250 or cp949", quoted(label))
        })
    }
}

text_value!(NamedEncoding, |text| text.examples(["utf-8"]));

/// Returns the text, and the name of the encoding in which it was read.
pub(super) fn decode(
    bytes: &[u8],
    named: Option<NamedEncoding>,
) -> Result<(String, &'static str), LineNote> {
    let likeliest = named.map(|named| named.0).or_else(|| utf16_without_bom(bytes));
    // A byte order mark overrules both a name and a guess.
    let (mut text, encoding, had_errors) = likeliest.unwrap_or_else(|| guess(bytes)).decode(bytes);
    // Line endings become `\n`. Byte order marks are removed everywhere, because files that were
    // concatenated have one at each join.
    for (found, replacement) in [("\r\n", "\n"), ("\r", "\n"), ("\u{feff}", "")] {
        if text.contains(found) {
            text = text.replace(found, replacement).into();
        }
    }
    let mut text = text.into_owned();
    text.truncate(text.trim_end_matches(DOS_END_OF_FILE).len());
    let is_invalid =
        |character| character == '\0' || (had_errors && character == char::REPLACEMENT_CHARACTER);
    let Some(fault) = text.find(is_invalid) else {
        return Ok((text, encoding.name()));
    };
    let detail = if text[fault..].starts_with('\0') {
        message!(
            "not_text",
            "There is a NUL byte here, which text never has. Save the file as CSV."
        )
    } else if named.is_some() {
        message!(
            "wrong_encoding",
            "This is not {encoding} text. Check `encoding`.",
            encoding = encoding.name()
        )
    } else {
        message!(
            "mixed_encodings",
            "This is not {encoding} text, as the rest is. Save the file as UTF-8.",
            encoding = encoding.name()
        )
    };
    Err(LineNote { line: text[..fault].matches('\n').count() as u64 + 1, detail })
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + MAX_DETECTED_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Allow)
}

/// Recognises UTF-16 that has no byte order mark, by the zero byte beside each ASCII character. The
/// detector never guesses UTF-16.
fn utf16_without_bom(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(1024)];
    let zeros = |offset| start.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let even_zeros = zeros(0);
    let odd_zeros = zeros(1);
    if even_zeros.max(odd_zeros) <= start.len() / 8 {
        return None;
    }
    Some(if odd_zeros > even_zeros { UTF_16LE } else { UTF_16BE })
}
