-- Families, the crew and characters.

ALTER TABLE summonses RENAME TO family_calls;

-- Families and the register

-- All who were tied, however indirectly, become one family, which takes over their passes.
ALTER TABLE guests ADD COLUMN family TEXT NOT NULL DEFAULT '';
WITH RECURSIVE kin (kid, relative) AS (
    SELECT id, id FROM guests
    UNION
    SELECT kid, value FROM kin JOIN guests ON guests.id = relative, json_each(siblings)
)
UPDATE guests SET family = found.family
FROM (SELECT kid, min(relative) AS family FROM kin GROUP BY kid) AS found WHERE found.kid = id;
ALTER TABLE guests DROP COLUMN siblings;
UPDATE keys SET seat = (SELECT family FROM guests WHERE guests.id = seat) WHERE role = 'pass';

-- A note from a list may have stood under "Not allowed to pick up", and lost that heading.
ALTER TABLE guests ADD COLUMN note_in_doubt INTEGER NOT NULL DEFAULT 0;
UPDATE guests SET note_in_doubt = 1
WHERE fingerprint IS NOT NULL AND json_extract(details, '$.pick_up') IS NOT NULL;

ALTER TABLE keys ADD COLUMN salt TEXT NOT NULL DEFAULT '';
ALTER TABLE keys ADD COLUMN owed INTEGER NOT NULL DEFAULT 0;
ALTER TABLE keys ADD COLUMN let_in JSON_TEXT NOT NULL DEFAULT '[]';
ALTER TABLE arrivals ADD COLUMN details JSON_TEXT NOT NULL DEFAULT '{}';
ALTER TABLE arrivals ADD COLUMN presence TEXT NOT NULL DEFAULT 'here';
ALTER TABLE arrivals ADD COLUMN at REAL;
ALTER TABLE register ADD COLUMN by_name TEXT;
ALTER TABLE register ADD COLUMN with_everyone INTEGER NOT NULL DEFAULT 0;
ALTER TABLE parties ADD COLUMN day_start JSON_TEXT;

-- Guest lists

ALTER TABLE guests ADD COLUMN listed JSON_TEXT NOT NULL DEFAULT '{}';
ALTER TABLE parties ADD COLUMN stored_lists JSON_TEXT NOT NULL DEFAULT '[]';

-- Keys

ALTER TABLE receipts ADD COLUMN at REAL NOT NULL DEFAULT 0;
UPDATE receipts SET at = strftime('%s', 'now');

-- The championship

ALTER TABLE games ADD COLUMN loans JSON_TEXT;
ALTER TABLE guests ADD COLUMN earlier_groups JSON_TEXT NOT NULL DEFAULT '{}';
ALTER TABLE parties ADD COLUMN crowned_at REAL;

-- These scores held a round that did not count. The journal gives them anew when the party opens.
UPDATE games SET scores = '{}'
WHERE id IN (SELECT game_id FROM journal WHERE events LIKE '%"drops_round":true%');

-- The table

-- The crew

ALTER TABLE keys ADD COLUMN volunteer JSON_TEXT;
ALTER TABLE areas ADD COLUMN cue JSON_TEXT;

INSERT INTO keys (id, party_id, number, secret, role, kids)
SELECT lower(hex(randomblob(5))), party_id, max(number) + 1, hex(randomblob(10)), 'crew', '[]'
FROM keys GROUP BY party_id;

CREATE TABLE help_calls (
    id TEXT PRIMARY KEY,
    party_id TEXT NOT NULL REFERENCES parties ON DELETE CASCADE,
    number INTEGER NOT NULL,
    key_id TEXT NOT NULL,
    job JSON_TEXT NOT NULL,
    needs TEXT NOT NULL,
    at REAL NOT NULL,
    kid TEXT,
    answered INTEGER NOT NULL
) WITHOUT ROWID;

CREATE TABLE crew_lines (
    id TEXT PRIMARY KEY,
    party_id TEXT NOT NULL REFERENCES parties ON DELETE CASCADE,
    number INTEGER NOT NULL,
    job JSON_TEXT NOT NULL,
    text TEXT NOT NULL
) WITHOUT ROWID;

-- Themes and characters
ALTER TABLE guests RENAME COLUMN animal TO character;

ALTER TABLE parties ADD COLUMN theme TEXT NOT NULL DEFAULT 'animals';
ALTER TABLE parties ADD COLUMN birthday JSON_TEXT;
ALTER TABLE guests ADD COLUMN picked INTEGER NOT NULL DEFAULT 0;
