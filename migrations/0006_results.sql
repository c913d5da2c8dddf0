-- A morale system is known by its id alone, and a check keeps its result.
--
-- SQLite cannot drop a CHECK, so a table that loses one is copied aside, made again and refilled.

DROP VIEW checks;

CREATE TABLE format5_rows AS SELECT * FROM campaign;
DROP TABLE campaign;
CREATE TABLE campaign (
    id          INTEGER PRIMARY KEY CHECK (id = 1),
    name        TEXT,
    rules       TEXT NOT NULL,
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
INSERT INTO campaign (id, name, rules, today, last_battle, calendar, week, leap_place, leap_every,
                      leap_except, leap_unless, leap_offset)
SELECT id, name, rules, today, last_battle, calendar, week, leap_place, leap_every,
       leap_except, leap_unless, leap_offset
FROM format5_rows;
DROP TABLE format5_rows;

CREATE TABLE format5_rows AS SELECT * FROM sheet;
DROP TABLE sheet;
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
    rules         TEXT NOT NULL,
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
INSERT INTO sheet (id, kind, name, key, notes, status, size, leader, level, str, dex, con, int, wis,
                   cha, alignment, leadership, rally_skill, trait, deny, rules, pay, training,
                   formation, doctors, healer_levels, "raise", mercenary, class, base, wage)
SELECT id, kind, name, key, notes, status, size, leader, level, str, dex, con, int, wis,
       cha, alignment, leadership, rally_skill, trait, deny, rules, pay, training,
       formation, doctors, healer_levels, "raise", mercenary, class, base, wage
FROM format5_rows;
DROP TABLE format5_rows;

-- Each check's result (seat 0), and its result without each modifier, by the rules of format 5.
CREATE TABLE format5_results AS
SELECT id, seat,
       CASE WHEN rules = 'classic' THEN iif(die <= total, 'passed', 'failed')
            WHEN instr(', ' || reasons || ',', ', advance,')
                THEN iif(die + total >= 0, 'advances', 'holds back')
            WHEN die + total >= 30 THEN 'inspired'
            WHEN die + total >= 20 THEN 'eager'
            WHEN die + total >= 15 THEN 'firm'
            WHEN die + total >= 0 THEN 'steady'
            WHEN die + total >= -4 THEN 'shaken'
            WHEN die + total >= -9 THEN 'frightened'
            ELSE 'panicked'
       END AS result
FROM (SELECT id, 0 AS seat, rules, reasons, die, total FROM morale_check
      UNION ALL
      SELECT id, seat, rules, reasons, die, total - value
      FROM morale_check JOIN check_modifier ON morale_check = id WHERE decided);
CREATE INDEX format5_results_by_check ON format5_results (id, seat);

CREATE TABLE format5_rows AS SELECT * FROM morale_check;
DROP TABLE morale_check;
CREATE TABLE morale_check (
    id          INTEGER PRIMARY KEY,
    who         INTEGER REFERENCES sheet,
    name        TEXT NOT NULL,
    date        INTEGER NOT NULL,
    battle      INTEGER REFERENCES battle,
    battle_name TEXT,
    round       INTEGER NOT NULL,
    rules       TEXT NOT NULL,
    reasons     TEXT NOT NULL,
    die         INTEGER NOT NULL CHECK (die > 0),
    total       INTEGER NOT NULL,
    score       INTEGER,
    result      TEXT NOT NULL,
    passed      INTEGER NOT NULL,
    note        TEXT
) STRICT;
CREATE INDEX morale_check_by_who ON morale_check (who, date);
CREATE INDEX morale_check_by_date ON morale_check (date);
CREATE INDEX morale_check_by_battle ON morale_check (battle);
INSERT INTO morale_check (id, who, name, date, battle, battle_name, round, rules, reasons, die,
                          total, score, result, passed, note)
SELECT id, who, name, date, battle, battle_name, round, rules, reasons, die,
       total, iif(rules = 'd20', die + total, NULL),
       (SELECT result FROM format5_results WHERE format5_results.id = format5_rows.id AND seat = 0),
       iif(rules = 'd20', die + total >= 0, die <= total), note
FROM format5_rows;
DROP TABLE format5_rows;

CREATE TABLE format5_rows AS SELECT * FROM check_modifier;
DROP TABLE check_modifier;
CREATE TABLE check_modifier (
    morale_check INTEGER NOT NULL REFERENCES morale_check,
    seat         INTEGER NOT NULL,
    modifier     TEXT NOT NULL,
    value        INTEGER NOT NULL,
    reason       TEXT NOT NULL,
    battles      TEXT,
    result_without TEXT,
    house_rule   INTEGER NOT NULL,
    PRIMARY KEY (morale_check, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO check_modifier (morale_check, seat, modifier, value, reason, battles, result_without,
                            house_rule)
SELECT morale_check, seat, modifier, value, reason, battles,
       (SELECT result FROM format5_results WHERE id = morale_check AND format5_results.seat = format5_rows.seat), house_rule
FROM format5_rows;
DROP TABLE format5_rows;
DROP TABLE format5_results;

CREATE TABLE format5_rows AS SELECT * FROM event;
DROP TABLE event;
CREATE TABLE event (
    battle       INTEGER NOT NULL REFERENCES battle,
    number       INTEGER NOT NULL,
    kind         TEXT NOT NULL CHECK (kind IN ('told', 'opening', 'score', 'check')),
    round        INTEGER NOT NULL,
    seat         INTEGER NOT NULL,
    name         TEXT,
    rules        TEXT,
    text         TEXT,
    value        INTEGER NOT NULL,
    morale_check INTEGER REFERENCES morale_check,
    outcome      TEXT,
    PRIMARY KEY (battle, number)
) STRICT, WITHOUT ROWID;
CREATE INDEX event_by_check ON event (morale_check);
INSERT INTO event (battle, number, kind, round, seat, name, rules, text, value, morale_check,
                   outcome)
SELECT battle, number, kind, round, seat, name, iif(kind = 'told', NULL, rules),
       iif(kind = 'check', NULL, text), value, morale_check, iif(kind = 'check', text, NULL)
FROM format5_rows;
DROP TABLE format5_rows;

CREATE TABLE format5_rows AS SELECT * FROM combatant;
DROP TABLE combatant;
CREATE TABLE combatant (
    seat           INTEGER PRIMARY KEY,
    side           TEXT NOT NULL CHECK (side IN ('attacker', 'defender')),
    who            INTEGER REFERENCES sheet,
    copy           INTEGER REFERENCES sheet,
    fall           TEXT CHECK (fall IN ('dead', 'wounded', 'captured')),
    circumstances  TEXT NOT NULL,
    due            TEXT NOT NULL,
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
INSERT INTO combatant (seat, side, who, copy, fall, circumstances, due, state, reinforced, dead,
                       wounded, bonus, opening_die, opening_fixed, score, fired, rallies,
                       intimidated, tested_round, immune_through, by_skill)
SELECT seat, side, who, copy, fall, circumstances, owed, state, reinforced, dead,
       wounded, bonus, opening_die, opening_fixed, score, fired, rallies,
       intimidated, tested_round, immune_through, by_skill
FROM format5_rows;
DROP TABLE format5_rows;

CREATE VIEW checks AS
SELECT c.id AS number, coalesce(s.name, c.name) AS name,
       CASE WHEN c.date = 0 THEN NULL
            WHEN p.place IS NULL THEN printf('%d', c.date / 100000 - 100000)
            ELSE printf('%.4d-%s-%02d', c.date / 100000 - 100000,
                        iif(p.month, printf('%02d', p.month), p.name), c.date % 1000)
       END AS date,
       c.battle_name AS battle, nullif(c.round, 0) AS round, c.rules, c.reasons, c.die, c.total,
       c.score, c.passed, c.note, c.date AS day, c.result
FROM morale_check c LEFT JOIN sheet s ON s.id = c.who
LEFT JOIN calendar_part p ON p.place = c.date % 100000 / 1000;
