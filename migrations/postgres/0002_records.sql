-- The "C" collation orders text as bytes, whatever the database's locale.

-- Records of every kind move into one table. `key` is `kind/id`, and `body` is JSON.
-- Each ball rewrites its match's row, which would be compressed every time from 2 KB up.
CREATE TABLE tenpin_records (key TEXT COLLATE "C" NOT NULL PRIMARY KEY, body TEXT NOT NULL)
    WITH (toast_tuple_target = 8160);
-- A server of an earlier release must not add a ball between the copy and the drop.
LOCK TABLE games, matches;
INSERT INTO tenpin_records SELECT 'game/' || id, body FROM games ORDER BY id;
INSERT INTO tenpin_records SELECT 'match/' || id, body FROM matches ORDER BY id;
DROP TABLE games;
DROP TABLE matches;

-- The index for lists, which tenpin derives from the records. An entry is a term, a tab and a position.
CREATE TABLE tenpin_listings (entry TEXT COLLATE "C" NOT NULL PRIMARY KEY);
