//! From a file's bytes to text with `\n` line ends.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use crate::error::LineNote;

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";
const XLS_SIGNATURE: &[u8] = b"\xD0\xCF\x11\xE0";
const DOS_END_OF_FILE: char = '\u{1a}';
/// How much the detector sees, from the first byte that is not ASCII. It is too slow for all of a
/// large file.
const SAMPLE_BYTES: usize = 256 * 1024;
/// The detector takes its hint of a region as a top-level domain. A few names are little to go on,
/// and with no hint it reads `Hélène` in Windows-1252 as the Baltic `Hélčne`.
const WESTERN_DOMAIN: &[u8] = b"fr";

pub(crate) fn decode(bytes: &[u8]) -> Result<String, LineNote> {
    if bytes.starts_with(ZIP_SIGNATURE) || bytes.starts_with(XLS_SIGNATURE) {
        let detail = "This is a workbook or an archive. Save the sheet as CSV, and send that.";
        return Err(LineNote { line: 1, detail: detail.into() });
    }
    // A byte order mark overrules the guess.
    let (text, encoding, broken) =
        unmarked_utf16(bytes).unwrap_or_else(|| guess(bytes)).decode(bytes);
    // Files that were joined end to end have a byte order mark at each seam.
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', "");
    let text = text.trim_end_matches(DOS_END_OF_FILE);
    let Some(fault) = text.find(|it| it == '\0' || (broken && it == '\u{fffd}')) else {
        return Ok(text.into());
    };
    let detail = match text[fault..].starts_with('\0') {
        true => "There is a NUL byte here, which text never has. Save the file as CSV.".into(),
        false => {
            format!("This is not {} text, as the rest is. Save the file as UTF-8.", encoding.name())
        }
    };
    Err(LineNote { line: text[..fault].matches('\n').count() as u64 + 1, detail })
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow)
}

/// The detector never guesses UTF-16. It shows in the zero byte beside each ASCII character.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = &bytes[..bytes.len().min(1024)];
    let zeros = |offset| start.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    let (even, odd) = (zeros(0), zeros(1));
    (even.max(odd) > start.len() / 8).then_some(if odd > even { UTF_16LE } else { UTF_16BE })
}
