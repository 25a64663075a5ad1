-- Games, matches and their bowlers gain fields, and there are records for bowlers' tokens and past imports.

-- The feed of results. `bowler` is a digest of a name, and `added_at` is in milliseconds.
CREATE TABLE tenpin_changes (
    number INTEGER NOT NULL PRIMARY KEY,
    game_id TEXT NOT NULL,
    bowler TEXT NOT NULL,
    added_at INTEGER NOT NULL DEFAULT (CAST((julianday('now') - 2440587.5) * 86400000 AS INTEGER))
) STRICT;
