//! Tests of the HTTP API. Each starts its own server and talks to it over a real socket.

#![allow(
    clippy::unwrap_used,
    clippy::expect_used,
    clippy::panic,
    reason = "helpers fail as tests do"
)]

#[macro_use]
mod support;

mod access;
mod backup;
mod batches;
mod bowler_tokens;
mod bowlers;
mod centre;
mod conditions;
mod connections;
mod corrections;
mod database_faults;
mod durability;
mod errors;
mod etags;
mod events;
mod export;
mod feed;
mod feed_races;
mod formats;
mod game_sync;
mod games;
mod guests;
mod import;
mod import_again;
mod import_languages;
mod import_options;
mod import_totals;
mod import_workbooks;
mod lanes;
mod large_changes;
mod leaders;
mod league_night;
mod leagues;
mod lineups;
mod lists;
mod marks;
mod match_rules;
mod matches;
mod odds;
mod operations_page;
mod overload;
mod page;
mod party_rules;
mod plain_dates;
mod process;
mod read_key;
mod reasons;
mod rejoining;
mod released_flags;
mod replicas;
mod sensors;
mod series;
mod spec;
mod sqlite_files;
mod stats;
mod stopping;
mod tags;
mod team_games;
mod time_zones;
mod token_limits;
mod tokens;
mod tournament_files;
mod tournaments;
