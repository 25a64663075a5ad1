-- `body` is the record, as JSON. The other columns are derived from it, for finding and ordering.
-- `newest_first` is the start time in milliseconds, negated.

CREATE TABLE matches (
    id TEXT NOT NULL PRIMARY KEY,
    newest_first INTEGER NOT NULL,
    status TEXT NOT NULL,
    body TEXT NOT NULL
) STRICT;
CREATE INDEX matches_in_order ON matches (newest_first, id);
CREATE INDEX matches_by_status ON matches (status, newest_first, id);

CREATE TABLE games (
    id TEXT NOT NULL PRIMARY KEY,
    match_id TEXT,
    bowler_key TEXT,
    newest_first INTEGER NOT NULL,
    status TEXT NOT NULL,
    body TEXT NOT NULL
) STRICT;
CREATE INDEX games_in_order ON games (newest_first, id);
CREATE INDEX games_by_status ON games (status, newest_first, id);
CREATE INDEX games_by_bowler ON games (bowler_key, newest_first, id) WHERE bowler_key IS NOT NULL;
CREATE INDEX games_by_match ON games (match_id) WHERE match_id IS NOT NULL;
