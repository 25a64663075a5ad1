//! What each release promised. Later releases may add to it, and may take nothing away.
#![allow(clippy::unwrap_used, clippy::panic, reason = "helpers fail as tests do")]

/// Compiles only if each of the types has the bounds.
macro_rules! assert_implements {
    ($($name:ty),+ => $($bounds:tt)+) => {
        const _: () = {
            const fn check<T: $($bounds)+>() {}
            $(check::<$name>();)+
        };
    };
}

// The Rust items that need no server.
mod scoring;

// The Rust items of the server.
mod library;

// The HTTP API. These only compare spec files, and use nothing from the crate.
mod breaks;
mod schema;
mod spec;
