//! From a file's bytes to text with `\n` line ends.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::error::LineNote;

pub(super) fn decode(bytes: &[u8]) -> Result<String, LineNote> {
    if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xD0\xCF\x11\xE0") {
        let detail = "This is a workbook or an archive. Save the sheet as CSV, and send that.";
        return Err(LineNote { line: 1, detail: detail.into() });
    }
    let (text, encoding, broken) = guess(bytes).decode(bytes);
    // Files that were joined end to end have a byte order mark at each seam.
    let text = text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{feff}', "");
    let text = text.trim_end_matches('\u{1a}');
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

/// For a file without a byte order mark.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let start = &bytes[..bytes.len().min(1024)];
    let zeros = |offset| start.iter().skip(offset).step_by(2).filter(|&&byte| byte == 0).count();
    if zeros(0).max(zeros(1)) > start.len() / 8 {
        return if zeros(1) > zeros(0) { UTF_16LE } else { UTF_16BE };
    }
    // One whole line of accented UTF-8 shows that the rest is damaged, not another encoding.
    let accented_utf8 = |line: &[u8]| !line.is_ascii() && str::from_utf8(line).is_ok();
    let mut lines = bytes.split(|byte| b"\r\n".contains(byte));
    if bytes.is_ascii() || lines.any(accented_utf8) { UTF_8 } else { WINDOWS_1252 }
}
