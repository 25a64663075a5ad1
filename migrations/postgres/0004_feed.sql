-- Games, matches and their bowlers gain fields, and there are records for bowlers' tokens and past imports.

-- The feed of results. `bowler` is a digest of a name, and `added_at` is in milliseconds.
CREATE TABLE tenpin_changes (
    number BIGINT NOT NULL PRIMARY KEY,
    game_id TEXT NOT NULL,
    bowler TEXT NOT NULL,
    added_at BIGINT NOT NULL DEFAULT (extract(epoch FROM now()) * 1000)::bigint
);

-- Changes wait here until they are committed, and are then moved over and numbered.
CREATE TABLE tenpin_new_changes (
    id BIGINT GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    game_id TEXT NOT NULL,
    bowler TEXT NOT NULL
);
