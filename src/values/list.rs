//! The limit on the length of a list in a request.

use crate::error::{Error, Result, message};

pub(crate) fn check_count(field: &str, count: usize, max: usize) -> Result<()> {
    if count > max {
        let detail = message!(
            "list_too_long",
            "`{field}` has at most {max} items, not {count}.",
            max,
            count
        );
        return Err(Error::invalid(field, detail));
    }
    Ok(())
}
