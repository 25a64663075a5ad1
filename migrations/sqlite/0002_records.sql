-- Records of every kind move into one table. `key` is `kind/id`, and `body` is JSON.
CREATE TABLE tenpin_records (key TEXT NOT NULL PRIMARY KEY, body TEXT NOT NULL) STRICT;
INSERT INTO tenpin_records SELECT 'game/' || id, body FROM games ORDER BY id;
INSERT INTO tenpin_records SELECT 'match/' || id, body FROM matches ORDER BY id;
DROP TABLE games;
DROP TABLE matches;

-- The index for lists, which tenpin derives from the records. An entry is a term, a tab and a position.
CREATE TABLE tenpin_listings (entry TEXT NOT NULL PRIMARY KEY) STRICT, WITHOUT ROWID;
