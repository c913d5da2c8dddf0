-- Any entry can be secret, a force can be hidden or disguised, and each change has a mark.

-- Undo reads an added column as NULL in any row that has not been written since. So a new column
-- either allows NULL, or is written in every row here.

ALTER TABLE log ADD COLUMN mark TEXT;

CREATE TABLE stamp (
    id    INTEGER PRIMARY KEY,
    bytes BLOB NOT NULL
) STRICT;

ALTER TABLE sheet ADD COLUMN first_name TEXT;
ALTER TABLE battle ADD COLUMN first_name TEXT;

ALTER TABLE participant ADD COLUMN seen_as TEXT;
ALTER TABLE participant ADD COLUMN hidden INTEGER;
ALTER TABLE battle_group ADD COLUMN seen_as TEXT;
ALTER TABLE battle_group ADD COLUMN hidden INTEGER;
ALTER TABLE combatant ADD COLUMN seen_as TEXT;
ALTER TABLE combatant ADD COLUMN hidden INTEGER NOT NULL DEFAULT 0;
UPDATE combatant SET hidden = 0;

-- Losses that did not fit on their battle's date were entered later, and did not name the battle.
UPDATE entry SET battle = (SELECT e.battle FROM entry e
                           WHERE e.who = entry.who AND e.id < entry.id AND e.origin = 'battle'
                           AND e.battle NOT NULL ORDER BY e.id DESC LIMIT 1)
WHERE origin = 'battle' AND battle IS NULL;

ALTER TABLE entry ADD COLUMN veiled INTEGER NOT NULL DEFAULT 0;
UPDATE entry SET veiled = coalesce((SELECT secret FROM battle WHERE id = battle), 0);

CREATE TABLE sighting (
    who      INTEGER NOT NULL REFERENCES sheet,
    battle   INTEGER NOT NULL REFERENCES battle,
    typed    INTEGER NOT NULL,
    strength INTEGER NOT NULL,
    PRIMARY KEY (who, battle)
) STRICT, WITHOUT ROWID;

INSERT INTO sighting (who, battle, typed, strength)
SELECT * FROM (
    SELECT s.id, b.id, b.typed,
           (SELECT strength FROM entry e WHERE e.who = s.id AND e.battle IS NOT b.id
            AND (e.date, e.position) <= (b.date, b.typed)
            ORDER BY e.date DESC, e.position DESC LIMIT 1) AS strength
    FROM (SELECT battle, who FROM participant WHERE battle IN (SELECT battle FROM event)
          UNION SELECT battle, who FROM fight, combatant) p
    JOIN battle b ON b.id = p.battle JOIN sheet s ON s.id = p.who WHERE s.kind = 'unit')
WHERE strength > 0;

CREATE TABLE format6_rows AS SELECT * FROM wage_terms;
DROP TABLE wage_terms;
CREATE TABLE wage_terms (
    who    INTEGER NOT NULL REFERENCES sheet,
    number INTEGER NOT NULL,
    set_on INTEGER NOT NULL,
    after  INTEGER NOT NULL,
    payday INTEGER NOT NULL,
    period INTEGER NOT NULL CHECK (period >= 0),
    sum    INTEGER CHECK (sum >= 0),
    basis  TEXT NOT NULL,
    typed  INTEGER NOT NULL,
    entry  INTEGER,
    PRIMARY KEY (who, number)
) STRICT, WITHOUT ROWID;
INSERT INTO wage_terms (who, number, set_on, after, payday, period, sum, basis, typed)
SELECT who, number, set_on, after, payday, period, sum, basis, 0 FROM format6_rows;
DROP TABLE format6_rows;

-- A calendar can have several leap rules.
CREATE TABLE leap_rule (
    number  INTEGER PRIMARY KEY,
    heading TEXT NOT NULL,
    place   INTEGER NOT NULL,
    days    INTEGER NOT NULL,
    every   INTEGER NOT NULL,
    but_not INTEGER NOT NULL,
    unless  INTEGER NOT NULL,
    shift   INTEGER NOT NULL
) STRICT;
INSERT INTO leap_rule (number, heading, place, days, every, but_not, unless, shift)
SELECT 1, 'leap', leap_place, 1, leap_every, leap_except, leap_unless, leap_offset
FROM campaign WHERE leap_place;
ALTER TABLE campaign DROP COLUMN leap_place;
ALTER TABLE campaign DROP COLUMN leap_every;
ALTER TABLE campaign DROP COLUMN leap_except;
ALTER TABLE campaign DROP COLUMN leap_unless;
ALTER TABLE campaign DROP COLUMN leap_offset;

-- An event is a kind of notice and its values. The sentences that are stored already stay.
ALTER TABLE event ADD COLUMN notice TEXT;
ALTER TABLE event ADD COLUMN facts TEXT;
ALTER TABLE event ADD COLUMN other INTEGER;

-- muster works out each creature's key again after this, since brackets are now part of a name.
ALTER TABLE creature ADD COLUMN fearless INTEGER NOT NULL DEFAULT 0;
