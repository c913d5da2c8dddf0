-- The open battle, and the story of each battle fought at the table.

CREATE TABLE fight (
    id          INTEGER PRIMARY KEY CHECK (id = 1),
    battle      INTEGER NOT NULL REFERENCES battle,
    round       INTEGER NOT NULL,
    blow_struck INTEGER NOT NULL
) STRICT;

CREATE TABLE combatant (
    seat           INTEGER PRIMARY KEY,
    side           TEXT NOT NULL CHECK (side IN ('attacker', 'defender')),
    who            INTEGER REFERENCES sheet,
    copy           INTEGER REFERENCES sheet,
    fall           TEXT CHECK (fall IN ('dead', 'wounded', 'captured')),
    circumstances  TEXT NOT NULL,
    owed           TEXT NOT NULL,
    state          TEXT NOT NULL
                   CHECK (state IN ('fighting', 'fleeing', 'last-stand', 'surrendered')),
    reinforced     INTEGER NOT NULL,
    dead           INTEGER NOT NULL,
    wounded        INTEGER NOT NULL,
    bonus          INTEGER NOT NULL,
    opening_die    INTEGER NOT NULL,
    opening_fixed  INTEGER NOT NULL,
    score          INTEGER NOT NULL,
    fired          INTEGER NOT NULL,
    rallies        INTEGER NOT NULL,
    intimidated    INTEGER NOT NULL,
    tested_round   INTEGER NOT NULL,
    immune_through INTEGER NOT NULL,
    by_skill       INTEGER NOT NULL
) STRICT;

CREATE TABLE event (
    battle       INTEGER NOT NULL REFERENCES battle,
    number       INTEGER NOT NULL,
    kind         TEXT NOT NULL CHECK (kind IN ('told', 'opening', 'score', 'check')),
    round        INTEGER NOT NULL,
    seat         INTEGER NOT NULL,
    name         TEXT,
    rules        TEXT NOT NULL,
    text         TEXT NOT NULL,
    value        INTEGER NOT NULL,
    morale_check INTEGER REFERENCES morale_check,
    PRIMARY KEY (battle, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX event_by_check ON event (morale_check);
