//! Stops a spreadsheet from running a name as a formula. An export puts an apostrophe in front of such
//! a name, and an import takes it off again.

/// This looks past leading apostrophes, so that a name such as `'=x` gets a second one on export, and
/// keeps its own on import.
fn is_risky(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

pub(super) fn guard(text: &str) -> String {
    if is_risky(text) { format!("'{text}") } else { text.into() }
}

pub(super) fn unguard(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| is_risky(rest)).unwrap_or(text)
}
