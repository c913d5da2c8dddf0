-- The campaign, its calendar, the roster, ledgers, battles and checks.

CREATE TABLE campaign (
    id          INTEGER PRIMARY KEY CHECK (id = 1),
    name        TEXT,
    rules       TEXT NOT NULL CHECK (rules IN ('d20', 'classic')),
    today       INTEGER NOT NULL,
    last_battle INTEGER NOT NULL,
    calendar    TEXT NOT NULL,
    week        INTEGER NOT NULL,
    leap_place  INTEGER NOT NULL,
    leap_every  INTEGER NOT NULL,
    leap_except INTEGER NOT NULL,
    leap_unless INTEGER NOT NULL,
    leap_offset INTEGER NOT NULL
) STRICT;

CREATE TABLE calendar_part (
    place INTEGER PRIMARY KEY,
    name  TEXT NOT NULL,
    days  INTEGER NOT NULL,
    month INTEGER
) STRICT;

CREATE TABLE sheet (
    id            INTEGER PRIMARY KEY,
    kind          TEXT NOT NULL CHECK (kind IN ('person', 'unit', 'party')),
    name          TEXT NOT NULL,
    key           TEXT UNIQUE,
    notes         TEXT,
    status        TEXT NOT NULL
                  CHECK (status IN ('active', 'captured', 'dead', 'retired', 'disbanded')),
    size          INTEGER NOT NULL CHECK (size BETWEEN 0 AND 10000000),
    leader        INTEGER REFERENCES sheet,
    level         INTEGER NOT NULL CHECK (level BETWEEN 0 AND 100),
    str           INTEGER,
    dex           INTEGER,
    con           INTEGER,
    int           INTEGER,
    wis           INTEGER,
    cha           INTEGER,
    alignment     TEXT CHECK (alignment IN ('LG', 'NG', 'CG', 'LN', 'N', 'CN', 'LE', 'NE', 'CE')),
    leadership    INTEGER NOT NULL,
    rally_skill   INTEGER,
    trait         TEXT NOT NULL,
    deny          TEXT NOT NULL,
    rules         TEXT NOT NULL CHECK (rules IN ('d20', 'classic')),
    pay           TEXT NOT NULL CHECK (pay IN ('half', 'normal', 'double', 'booty')),
    training      TEXT NOT NULL CHECK (training IN ('conscript', 'ordinary', 'elite')),
    formation     TEXT NOT NULL CHECK (formation IN ('skirmish', 'line', 'phalanx')),
    doctors       INTEGER NOT NULL,
    healer_levels INTEGER NOT NULL,
    raise         INTEGER NOT NULL,
    mercenary     INTEGER NOT NULL,
    class         TEXT NOT NULL CHECK (class IN ('low', 'standard', 'high', 'fanatic')),
    base          INTEGER,
    wage          INTEGER
) STRICT;
CREATE INDEX sheet_by_leader ON sheet (leader);

CREATE TABLE name_word (
    sheet INTEGER NOT NULL REFERENCES sheet,
    word  TEXT NOT NULL,
    PRIMARY KEY (sheet, word)
) STRICT, WITHOUT ROWID;
CREATE INDEX name_word_by_word ON name_word (word);

CREATE TABLE party_member (
    party  INTEGER NOT NULL REFERENCES sheet,
    seat   INTEGER NOT NULL,
    member INTEGER NOT NULL REFERENCES sheet,
    PRIMARY KEY (party, seat)
) STRICT, WITHOUT ROWID;
CREATE INDEX party_member_by_member ON party_member (member);

CREATE TABLE battle (
    id       INTEGER PRIMARY KEY,
    name     TEXT NOT NULL,
    key      TEXT NOT NULL,
    date     INTEGER NOT NULL,
    position INTEGER NOT NULL,
    minor    INTEGER NOT NULL,
    place    TEXT,
    foe      TEXT,
    notes    TEXT
) STRICT;
CREATE INDEX battle_by_key ON battle (key, date);
CREATE INDEX battle_by_date ON battle (date, position);

CREATE TABLE participant (
    battle   INTEGER NOT NULL REFERENCES battle,
    who      INTEGER NOT NULL REFERENCES sheet,
    seat     INTEGER NOT NULL,
    result   TEXT NOT NULL CHECK (result = 'win' OR result = 'loss' OR result = 'draw'),
    side     TEXT CHECK (side = 'attacker' OR side = 'defender'),
    date     INTEGER NOT NULL,
    position INTEGER NOT NULL,
    minor    INTEGER NOT NULL,
    PRIMARY KEY (battle, who)
) STRICT, WITHOUT ROWID;
CREATE INDEX participant_by_who ON participant (who, date, position, minor, result);

CREATE TABLE morale_check (
    id          INTEGER PRIMARY KEY,
    who         INTEGER REFERENCES sheet,
    name        TEXT NOT NULL,
    date        INTEGER NOT NULL,
    battle      INTEGER REFERENCES battle,
    battle_name TEXT,
    round       INTEGER NOT NULL,
    rules       TEXT NOT NULL CHECK (rules IN ('d20', 'classic')),
    reasons     TEXT NOT NULL,
    die         INTEGER NOT NULL CHECK (die BETWEEN 1 AND 20),
    total       INTEGER NOT NULL,
    note        TEXT
) STRICT;
CREATE INDEX morale_check_by_who ON morale_check (who, date);
CREATE INDEX morale_check_by_date ON morale_check (date);
CREATE INDEX morale_check_by_battle ON morale_check (battle);

CREATE TABLE check_modifier (
    morale_check INTEGER NOT NULL REFERENCES morale_check,
    seat         INTEGER NOT NULL,
    modifier     TEXT NOT NULL,
    value        INTEGER NOT NULL,
    reason       TEXT NOT NULL,
    battles      TEXT,
    decided      INTEGER NOT NULL,
    house_rule   INTEGER NOT NULL,
    PRIMARY KEY (morale_check, seat)
) STRICT, WITHOUT ROWID;

CREATE TABLE entry (
    who          INTEGER NOT NULL REFERENCES sheet,
    number       INTEGER NOT NULL,
    date         INTEGER NOT NULL,
    kind         TEXT NOT NULL CHECK (kind IN ('hired', 'transfer', 'level', 'adjust', 'service',
                                               'leave', 'keep', 'abuse', 'neglect', 'pay')),
    liege        INTEGER REFERENCES sheet,
    value        INTEGER NOT NULL,
    morale_check INTEGER REFERENCES morale_check,
    note         TEXT,
    PRIMARY KEY (who, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX entry_by_liege ON entry (liege);
CREATE INDEX entry_by_check ON entry (morale_check);
