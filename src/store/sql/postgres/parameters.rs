//! Warns of parameters in a `postgres://` URL that sqlx will ignore.
//!
//! sqlx's own warning is turned off, because it shows their values, which may be secret.

use sqlx::any::AnyConnectOptions;

/// The names in sqlx's `PgConnectOptions::parse_from_url`, apart from `options[NAME]`.
const KNOWN_PARAMETERS: [&str; 18] = [
    "application_name",
    "dbname",
    "host",
    "hostaddr",
    "options",
    "password",
    "port",
    "ssl-ca",
    "ssl-cert",
    "ssl-key",
    "ssl-mode",
    "ssl-root-cert",
    "sslcert",
    "sslkey",
    "sslmode",
    "sslrootcert",
    "statement-cache-capacity",
    "user",
];

/// Without this warning, a mistyped `sslmode` would silently leave the server's certificate
/// unchecked.
pub(super) fn warn_of_ignored(url: &str) {
    for parameter in ignored(url) {
        tracing::warn!(
            "the database URL's parameter {parameter} is unknown and has no effect. \
             Check its spelling: TLS is set by sslmode, sslrootcert, sslcert and sslkey"
        );
    }
}

/// Returns a label that is safe to log for each parameter that sqlx ignores.
fn ignored(url: &str) -> Vec<String> {
    // A URL that does not parse is reported later, when connecting fails.
    let Ok(options) = url.parse::<AnyConnectOptions>() else { return Vec::new() };
    let parameters = options.database_url.query().unwrap_or_default().split('&');
    let label = |(parameter, number): (&str, usize)| {
        let (name, _) = form_urlencoded::parse(parameter.as_bytes()).next()?;
        if is_known(&name) {
            None
        } else if parameter.contains('=') && looks_like_a_name(&name) {
            Some(format!("`{name}`"))
        } else {
            // Only its position is given, because the text may be the rest of a password that has
            // an unescaped `&` or `?`.
            Some(format!("number {number}"))
        }
    };
    parameters.zip(1..).filter_map(label).collect()
}

fn is_known(name: &str) -> bool {
    KNOWN_PARAMETERS.contains(&name) || (name.starts_with("options[") && name.ends_with(']'))
}

fn looks_like_a_name(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_alphanumeric() || "_-.[] ".contains(c))
}

#[cfg(test)]
mod tests {
    use sqlx::postgres::PgConnectOptions;

    use super::*;

    fn url(query: &str) -> String {
        format!("postgres://ana@127.0.0.1/lanes?{query}")
    }

    #[test]
    fn a_parameter_is_ignored_only_if_it_changes_nothing_in_sqlx() {
        let options = |url: &str| format!("{:?}", url.parse::<PgConnectOptions>());
        let others = ["options[jit]", "ssl%6Dode", "options[jit", "SSLMODE", "connect_timeout"];
        for name in KNOWN_PARAMETERS.iter().chain(&others) {
            let with_it = url(&format!("{name}=7"));
            let changes_nothing = options(&with_it) == options(&url(""));
            assert_eq!(!ignored(&with_it).is_empty(), changes_nothing, "{name}");
        }
    }

    #[test]
    fn what_may_be_part_of_a_secret_is_numbered_and_not_named() {
        assert_eq!(ignored(&url("ssl_mode=&password=hun&ter2&")), ["`ssl_mode`", "number 3"]);
        assert_eq!(ignored("postgres://ana:12?ter2@127.0.0.1/lanes?sslmode=require"), ["number 1"]);
    }
}
