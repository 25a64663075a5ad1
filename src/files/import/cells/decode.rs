//! From a file's bytes to text with `\n` line ends.

use std::str::FromStr;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::{
    error::{LineNote, quoted},
    scoring::is_marks,
    values::text_value,
};

const DOS_END_OF_FILE: char = '\u{1a}';
/// The detector is too slow to see all of a large file.
const SAMPLE_BYTES: usize = 256 * 1024;
/// The detector takes its hint of a region as a top-level domain. A few names are little to go on,
/// and with no hint it reads `Hélène` in Windows-1252 as the Baltic `Hélčne`.
const WESTERN_DOMAIN: &[u8] = b"fr";

/// An encoding that the sender names.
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

/// The text, and the name of the encoding in which it was read.
pub(super) fn decode(
    bytes: &[u8],
    named: Option<NamedEncoding>,
) -> Result<(String, &'static str), LineNote> {
    let likeliest = named.map(|named| named.0).or_else(|| unmarked_utf16(bytes));
    // A byte order mark overrules both a name and a guess.
    let (mut text, encoding, broken) = likeliest.unwrap_or_else(|| guess(bytes)).decode(bytes);
    // Files that were joined end to end have a byte order mark at each seam.
    for (found, meant) in [("\r\n", "\n"), ("\r", "\n"), ("\u{feff}", "")] {
        if text.contains(found) {
            text = text.replace(found, meant).into();
        }
    }
    let mut text = text.into_owned();
    text.truncate(text.trim_end_matches(DOS_END_OF_FILE).len());
    let Some(fault) = text.find(|it| it == '\0' || (broken && it == '\u{fffd}')) else {
        return Ok((text, encoding.name()));
    };
    let detail = match text[fault..].starts_with('\0') {
        true => "There is a NUL byte here, which text never has. Save the file as CSV.".into(),
        false if named.is_some() => {
            format!("This is not {} text. Check `encoding`.", encoding.name())
        }
        false => {
            format!("This is not {} text, as the rest is. Save the file as UTF-8.", encoding.name())
        }
    };
    Err(LineNote { line: text[..fault].matches('\n').count() as u64 + 1, detail })
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    // One whole line of accented UTF-8 shows that the rest is damaged, and to be refused. The
    // detector would pick an encoding that fits it all, and garble that line's names.
    let is_accented_utf8 = |line: &[u8]| !line.is_ascii() && str::from_utf8(line).is_ok();
    if bytes.is_ascii() || bytes.split(|byte| b"\r\n".contains(byte)).any(is_accented_utf8) {
        return UTF_8;
    }
    // Marks are no language: `×××` for three strikes would pass for a word in Cyrillic.
    let words = bytes.split_inclusive(|byte| b" \t\r\n,;|\"".contains(byte));
    let is_prose = |word: &&[u8]| {
        !word.is_ascii() && !is_marks(WINDOWS_1252.decode(word).0.trim_end_matches('"'))
    };
    let sample: Vec<u8> = words.filter(is_prose).flatten().copied().take(SAMPLE_BYTES).collect();
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&sample, sample.len() < SAMPLE_BYTES);
    detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Deny)
}

/// The detector never guesses UTF-16. It shows in the zero byte beside each ASCII character.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(1024)];
    let zeros = |offset| start.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    (even.max(odd) > start.len() / 8).then_some(if odd > even { UTF_16LE } else { UTF_16BE })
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
