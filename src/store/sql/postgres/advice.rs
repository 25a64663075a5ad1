//! Tells the operator what to do about failures to connect whose own messages do not.

use rustls::CertificateError;

use crate::store::sql::OpenError;

/// PostgreSQL's error code for a setting that it does not have. The newest setting that tenpin uses
/// is `plan_cache_mode`, which came with PostgreSQL 12.
const UNKNOWN_SETTING: &str = "42704";

/// Returns the error's message, followed by advice if there is any.
pub(crate) fn explain(cause: OpenError) -> String {
    match cause.downcast_ref().and_then(advice) {
        Some(advice) => format!("{cause}. {advice}"),
        None => cause.to_string(),
    }
}

fn advice(error: &sqlx::Error) -> Option<&'static str> {
    match error {
        sqlx::Error::Database(error) if error.code()? == UNKNOWN_SETTING => {
            Some("Check the server's version: tenpin needs PostgreSQL 12 or later")
        }
        // rustls reads the certificate in every `sslmode` that encrypts, even if it need not verify it.
        sqlx::Error::Io(error) => match error.get_ref()?.downcast_ref()? {
            rustls::Error::InvalidCertificate(CertificateError::Other(_)) => Some(
                "tenpin needs the server's certificate to be X.509 version 3, and not an \
                 authority's own. Make a new one as docs/operations.md shows under TLS. Or, if the \
                 network is safe without encryption, put sslmode=disable in the URL",
            ),
            _ => None,
        },
        _ => None,
    }
}
