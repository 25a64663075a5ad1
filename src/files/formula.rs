//! Keeps a spreadsheet from running a name as a formula, by an apostrophe that import takes off.

/// Apostrophes are skipped so that a name which already has one still comes back whole.
fn is_risky(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

pub(super) fn guard(text: &str) -> String {
    if is_risky(text) { format!("'{text}") } else { text.into() }
}

pub(super) fn unguard(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| is_risky(rest)).unwrap_or(text)
}
