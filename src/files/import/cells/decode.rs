//! Decodes a file's bytes into text with `\n` line endings, guessing the encoding if necessary.

use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{
    error::{LineNote, quoted},
    scoring::is_marks,
    values::text_value,
};

const DOS_END_OF_FILE: char = '\u{1a}';
/// The encoding detector is too slow to read all of a large file, so it gets only this much.
const SAMPLE_BYTES: usize = 256 * 1024;
/// The detector accepts a top-level domain as a hint of the region. A few names give it little to
/// go on, and without a hint it reads `Hélène` in Windows-1252 as the Baltic `Hélčne`.
const WESTERN_DOMAIN: &[u8] = b"fr";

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
        "There is a NUL byte here, which text never has. Save the file as CSV.".into()
    } else if named.is_some() {
        format!("This is not {} text. Check `encoding`.", encoding.name())
    } else {
        format!("This is not {} text, as the rest is. Save the file as UTF-8.", encoding.name())
    };
    Err(LineNote { line: text[..fault].matches('\n').count() as u64 + 1, detail })
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // If one whole line is valid UTF-8 with accents, the file is UTF-8, and any invalid bytes
    // elsewhere are damage to report. The detector would instead pick an encoding that accepts
    // every byte, and garble that line's names.
    let is_accented_utf8 = |line: &[u8]| !line.is_ascii() && str::from_utf8(line).is_ok();
    if bytes.is_ascii() || bytes.split(|byte| b"\r\n".contains(byte)).any(is_accented_utf8) {
        return UTF_8;
    }
    // Bowling marks are kept out of the sample, because `×××` for three strikes would pass for a
    // word in Cyrillic.
    let words = bytes.split_inclusive(|byte| b" \t\r\n,;|\"".contains(byte));
    let is_prose = |word: &&[u8]| {
        !word.is_ascii() && !is_marks(WINDOWS_1252.decode(word).0.trim_end_matches('"'))
    };
    let sample: Vec<u8> = words.filter(is_prose).flatten().copied().take(SAMPLE_BYTES).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE_BYTES);
    detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Deny)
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn strikes_and_dashes_in_windows_1252_do_not_sway_the_guess() {
        for name in ["Ana", "Zoë Müller", "Hélène"] {
            for marks in ["× × ××8", "××××××××××××", "–– 9– ——", "\"×××\""]
            {
                let text = format!("name;marks\n{name};{marks}\n");
                assert_eq!(decode(&WINDOWS_1252.encode(&text).0, None).unwrap().0, text);
            }
        }
    }

    #[test]
    fn a_file_that_is_only_partly_utf_8_is_refused_where_it_stops_being_so() {
        let fault = decode(b"Zo\xc3\xab: X\nBo: X\nZo\xeb: X", None).unwrap_err();
        assert!(fault.line == 3 && fault.detail.contains("not UTF-8"), "{fault:?}");
    }
}
