-- Everyone has a ledger, a battle has sides and losses, a morale system is known by its id alone,
-- and a check keeps its result.
--
-- SQLite cannot drop a CHECK, so a table that changes is copied aside, made again and refilled.

DROP VIEW results;
DROP VIEW battles;
DROP VIEW people;
DROP VIEW units;
DROP VIEW henchmen;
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
    leap_offset INTEGER NOT NULL,
    last_entry  INTEGER NOT NULL
) STRICT;
INSERT INTO campaign (id, name, rules, today, last_battle, calendar, week, leap_place, leap_every,
                      leap_except, leap_unless, leap_offset, last_entry)
SELECT id, name, rules, today, last_battle, calendar, week, leap_place, leap_every,
       leap_except, leap_unless, leap_offset, 0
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
    wage          INTEGER,
    wounded       INTEGER NOT NULL,
    faction       TEXT,
    place         TEXT,
    employer      INTEGER REFERENCES sheet,
    share         TEXT,
    morale        INTEGER,
    fearless      INTEGER NOT NULL
) STRICT;
CREATE INDEX sheet_by_leader ON sheet (leader);
CREATE INDEX sheet_by_employer ON sheet (employer) WHERE employer NOT NULL;
INSERT INTO sheet (id, kind, name, key, notes, status, size, leader, level, str, dex, con, int, wis,
                   cha, alignment, leadership, rally_skill, trait, deny, rules, pay, training,
                   formation, doctors, healer_levels, "raise", mercenary, class, base, wage,
                   wounded, fearless)
SELECT id, kind, name, key, notes, status, size, leader, level, str, dex, con, int, wis,
       cha, alignment, leadership, rally_skill, trait, deny, rules, pay, training,
       formation, doctors, healer_levels, "raise", mercenary, class, base, wage, 0, 0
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
       (SELECT result FROM format5_results r WHERE id = morale_check AND r.seat = format5_rows.seat),
       house_rule
FROM format5_rows;
DROP TABLE format5_rows;
DROP TABLE format5_results;

CREATE TABLE format5_rows AS SELECT * FROM event;
DROP TABLE event;
CREATE TABLE event (
    battle       INTEGER NOT NULL REFERENCES battle,
    number       INTEGER NOT NULL,
    kind         TEXT NOT NULL CHECK (kind IN ('told', 'opening', 'score', 'check', 'ended')),
    round        INTEGER NOT NULL,
    seat         INTEGER NOT NULL,
    name         TEXT,
    rules        TEXT,
    text         TEXT,
    value        INTEGER NOT NULL,
    morale_check INTEGER REFERENCES morale_check,
    outcome      TEXT,
    entry        INTEGER,
    who          INTEGER,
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
                   CHECK (state IN ('fighting', 'fleeing', 'last-stand', 'surrendered',
                                    'withdrawing')),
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
    by_skill       INTEGER NOT NULL,
    unrolled       INTEGER NOT NULL,
    side_name      TEXT NOT NULL,
    captured       INTEGER NOT NULL,
    fled           INTEGER NOT NULL,
    withdrawn      INTEGER NOT NULL,
    triggers       INTEGER NOT NULL,
    triggers_now   INTEGER NOT NULL,
    passes         INTEGER NOT NULL
) STRICT;
INSERT INTO combatant (seat, side, who, copy, fall, circumstances, due, state, reinforced, dead,
                       wounded, bonus, opening_die, opening_fixed, score, fired, rallies,
                       intimidated, tested_round, immune_through, by_skill, unrolled, side_name,
                       captured, fled, withdrawn, triggers, triggers_now, passes)
SELECT seat, side, who, copy, fall, circumstances, owed, state, reinforced, dead,
       wounded, bonus, opening_die, opening_fixed, score, fired, rallies,
       intimidated, tested_round, immune_through, by_skill, 0, side, 0, 0, 0, 0, 0, 0
FROM format5_rows;
DROP TABLE format5_rows;

CREATE TABLE format5_rows AS SELECT * FROM entry;
DROP TABLE entry;
CREATE TABLE entry (
    id           INTEGER PRIMARY KEY,
    who          INTEGER REFERENCES sheet,
    number       INTEGER,
    date         INTEGER NOT NULL,
    position     INTEGER NOT NULL,
    kind         TEXT NOT NULL,
    origin       TEXT NOT NULL,
    lead         INTEGER,
    liege        INTEGER REFERENCES sheet,
    other        INTEGER REFERENCES sheet,
    battle       INTEGER REFERENCES battle,
    morale_check INTEGER REFERENCES morale_check,
    value        INTEGER NOT NULL,
    captured     INTEGER NOT NULL,
    wounded      INTEGER NOT NULL,
    days         INTEGER,
    text         TEXT,
    note         TEXT,
    secret       INTEGER NOT NULL,
    strength     INTEGER NOT NULL
) STRICT;
CREATE INDEX entry_by_who ON entry (who, date, position);
CREATE INDEX entry_by_date ON entry (date, position);
CREATE INDEX entry_by_lead ON entry (lead) WHERE lead NOT NULL;
CREATE INDEX entry_by_liege ON entry (liege) WHERE liege NOT NULL;
CREATE INDEX entry_by_other ON entry (other) WHERE other NOT NULL;
CREATE INDEX entry_by_battle ON entry (battle) WHERE battle NOT NULL;
CREATE INDEX entry_by_check ON entry (morale_check) WHERE morale_check NOT NULL;
CREATE INDEX entry_by_text ON entry (kind, text) WHERE text NOT NULL;
INSERT INTO entry (id, who, number, date, position, kind, origin, liege, morale_check, value,
                   captured, wounded, note, secret, strength)
SELECT row_number() OVER typed, who, number, date, row_number() OVER typed, kind,
       iif(note IS 'as first entered', 'add', 'command'), liege,
       morale_check, value, 0, 0, note, 0, (SELECT size FROM sheet WHERE id = who)
FROM format5_rows WINDOW typed AS (ORDER BY date, number, who);
DROP TABLE format5_rows;

-- What each sheet says becomes its entries, at today. A unit with nobody left needs no status.
INSERT INTO entry (who, date, position, kind, origin, other, value, captured, wounded, secret,
                   strength)
SELECT id, (SELECT today FROM campaign), 0, kind, 'upgrade', other, value, 0, 0, 0, size
FROM (SELECT id, key, size, 1 AS step, 'count' AS kind, NULL AS other, size AS value
      FROM sheet WHERE kind = 'unit'
      UNION ALL
      SELECT id, key, size, 2, 'leader', leader, 0 FROM sheet WHERE kind = 'unit' AND leader
      UNION ALL
      SELECT id, key, size, 3, status, NULL, 0 FROM sheet
      WHERE kind = 'person' OR status = 'disbanded' AND size > 0)
WHERE key NOT NULL ORDER BY id, step;
UPDATE entry SET position = id WHERE origin = 'upgrade';
UPDATE campaign SET last_entry = (SELECT count(*) FROM entry);

CREATE TABLE rulebook (
    id   TEXT PRIMARY KEY,
    text TEXT NOT NULL
) STRICT, WITHOUT ROWID;

CREATE TABLE creature (
    rules  TEXT NOT NULL,
    key    TEXT NOT NULL,
    played INTEGER NOT NULL,
    name   TEXT NOT NULL,
    morale INTEGER NOT NULL,
    PRIMARY KEY (rules, key, played)
) STRICT, WITHOUT ROWID;

CREATE TABLE own_field (
    sheet INTEGER NOT NULL REFERENCES sheet,
    key   TEXT NOT NULL,
    name  TEXT NOT NULL,
    value TEXT NOT NULL,
    PRIMARY KEY (sheet, key)
) STRICT, WITHOUT ROWID;

CREATE TABLE wage_account (
    who         INTEGER PRIMARY KEY REFERENCES sheet,
    day         INTEGER NOT NULL,
    earned      INTEGER NOT NULL,
    owed        INTEGER NOT NULL,
    overdue     INTEGER NOT NULL,
    credit      INTEGER NOT NULL,
    last_payday INTEGER NOT NULL,
    next_payday INTEGER NOT NULL,
    next_sum    INTEGER NOT NULL,
    neglect_due INTEGER NOT NULL
) STRICT;

-- Paydays up to today keep their sums, and later ones follow the ledger.
CREATE TABLE format5_rows AS SELECT * FROM wage_terms;
DROP TABLE wage_terms;
CREATE TABLE wage_terms (
    who    INTEGER NOT NULL REFERENCES sheet,
    number INTEGER NOT NULL,
    set_on INTEGER NOT NULL,
    after  INTEGER NOT NULL,
    payday INTEGER NOT NULL,
    period INTEGER NOT NULL CHECK (period >= 0),
    sum    INTEGER NOT NULL CHECK (sum >= 0),
    basis  TEXT NOT NULL,
    PRIMARY KEY (who, number)
) STRICT, WITHOUT ROWID;
INSERT INTO wage_terms (who, number, set_on, after, payday, period, sum, basis)
SELECT who, number, set_on, after, payday, period, sum, 'whole' FROM format5_rows
UNION ALL
SELECT who, number + 1, today, today, payday, period, coalesce(wage, 0), 'upgrade'
FROM (SELECT who, max(number) AS number, payday, period FROM format5_rows GROUP BY who)
JOIN sheet ON sheet.id = who, campaign WHERE payday;
DROP TABLE format5_rows;

CREATE TABLE format5_rows AS SELECT * FROM battle;
DROP TABLE battle;
CREATE TABLE battle (
    id       INTEGER PRIMARY KEY,
    name     TEXT NOT NULL,
    key      TEXT NOT NULL,
    date     INTEGER NOT NULL,
    position INTEGER NOT NULL,
    minor    INTEGER NOT NULL,
    place    TEXT,
    foe      TEXT,
    notes    TEXT,
    secret   INTEGER NOT NULL,
    typed    INTEGER NOT NULL,
    groups   INTEGER NOT NULL
) STRICT;
CREATE INDEX battle_by_key ON battle (key, date);
CREATE INDEX battle_by_date ON battle (date, position);
INSERT INTO battle (id, name, key, date, position, minor, place, foe, notes, secret, typed, groups)
SELECT id, name, key, date, position, minor, place, foe, notes, 0, 0, 0 FROM format5_rows;
DROP TABLE format5_rows;

CREATE TABLE format5_rows AS SELECT * FROM participant;
DROP TABLE participant;
CREATE TABLE participant (
    battle   INTEGER NOT NULL REFERENCES battle,
    who      INTEGER NOT NULL REFERENCES sheet,
    seat     INTEGER NOT NULL,
    result   TEXT NOT NULL CHECK (result = 'win' OR result = 'loss' OR result = 'draw'),
    side     TEXT CHECK (side = 'attacker' OR side = 'defender'),
    date     INTEGER NOT NULL,
    position INTEGER NOT NULL,
    minor    INTEGER NOT NULL,
    side_name TEXT,
    dead     INTEGER,
    wounded  INTEGER,
    captured INTEGER,
    PRIMARY KEY (battle, who)
) STRICT, WITHOUT ROWID;
CREATE INDEX participant_by_who ON participant (who, date, position, minor, result);
INSERT INTO participant (battle, who, seat, result, side, date, position, minor)
SELECT battle, who, seat, result, side, date, position, minor FROM format5_rows;
DROP TABLE format5_rows;

-- Someone who took part is not also the foe.
WITH RECURSIVE
named (battle, step, name) AS MATERIALIZED (
    SELECT b.id, row_number() OVER (PARTITION BY b.id), s.name
    FROM battle b JOIN participant p ON p.battle = b.id JOIN sheet s ON s.id = p.who
    WHERE b.foe NOT NULL AND instr(lower(', ' || b.foe || ', '), lower(', ' || s.name || ', '))),
cut (battle, step, foe) AS (
    SELECT id, 0, ', ' || foe || ', ' FROM battle WHERE id IN (SELECT battle FROM named)
    UNION ALL
    SELECT c.battle, n.step,
           substr(foe, 1, instr(lower(foe), lower(', ' || name || ', ')) - 1) ||
           substr(foe, instr(lower(foe), lower(', ' || name || ', ')) + length(name) + 2)
    FROM cut c JOIN named n ON n.battle = c.battle AND n.step = c.step + 1)
UPDATE battle SET foe = nullif(trim(last.foe, ', '), '')
FROM (SELECT battle, max(step), foe FROM cut GROUP BY battle) last WHERE last.battle = id;

-- Those of one stance who had different results were not one side.
UPDATE participant
SET side_name = CASE result WHEN 'win' THEN 'winners' WHEN 'loss' THEN 'losers' ELSE 'undecided' END
WHERE side NOT NULL AND EXISTS (
    SELECT 1 FROM participant first
    WHERE first.battle = participant.battle AND first.side = participant.side
      AND first.result > participant.result);

-- In a draw with no stances and no foe, each name with its leader is a side.
WITH RECURSIVE
drawn (battle, who, above) AS MATERIALIZED (
    SELECT battle, who, coalesce(s.leader, (
        SELECT liege FROM entry e
        WHERE e.who = p.who AND e.date <= p.date AND (e.liege OR e.kind = 'leave')
        ORDER BY e.date DESC, e.position DESC LIMIT 1))
    FROM participant p JOIN battle b ON b.id = p.battle JOIN sheet s ON s.id = p.who
    WHERE result = 'draw' AND side IS NULL AND foe IS NULL),
chain (battle, who, top, steps) AS (
    SELECT battle, who, who, 0 FROM drawn
    UNION ALL
    SELECT c.battle, c.who, up.who, steps + 1 FROM chain c
    JOIN drawn d ON d.battle = c.battle AND d.who = c.top
    JOIN participant up ON up.battle = c.battle AND up.who = d.above AND up.result = 'draw'
    WHERE steps < 100)
UPDATE participant SET side_name = (SELECT name FROM sheet WHERE id = top)
FROM (SELECT battle, who, max(steps), top FROM chain GROUP BY battle, who) c
WHERE c.battle = participant.battle AND c.who = participant.who;

-- Only the open battle still knows the sides of its groups. One that was numbered, as "orcs 2",
-- is in the foe without its number.
CREATE TABLE battle_group (
    battle    INTEGER NOT NULL REFERENCES battle,
    seat      INTEGER NOT NULL,
    name      TEXT NOT NULL,
    result    TEXT NOT NULL,
    side      TEXT,
    side_name TEXT,
    dead      INTEGER,
    wounded   INTEGER,
    captured  INTEGER,
    in_foe    INTEGER NOT NULL,
    PRIMARY KEY (battle, seat)
) STRICT, WITHOUT ROWID;
INSERT INTO battle_group (battle, seat, name, result, side, side_name, in_foe)
SELECT b.id, seat,
       printf('%,d %s', size, iif(instr(foe, s.name), s.name, rtrim(s.name, '0123456789 '))),
       'draw', side, side, 1
FROM combatant c JOIN sheet s ON s.id = c.copy, fight f JOIN battle b ON b.id = f.battle
WHERE c.who IS NULL AND s.kind = 'unit';
UPDATE battle SET groups = (SELECT count(*) FROM battle_group)
WHERE id = (SELECT battle FROM fight);

CREATE VIEW battles AS
SELECT b.id AS number, b.name,
       CASE WHEN b.date = 0 THEN NULL
            WHEN p.place IS NULL THEN printf('%d', b.date / 100000 - 100000)
            ELSE printf('%.4d-%s-%02d', b.date / 100000 - 100000,
                        iif(p.month, printf('%02d', p.month), p.name), b.date % 1000)
       END AS date,
       iif(b.date, b.date / 100000 - 100000, NULL) AS year,
       b.place, b.foe, b.minor, b.notes, b.date AS day, b.position, b.secret
FROM battle b LEFT JOIN calendar_part p ON p.place = b.date % 100000 / 1000
WHERE b.id NOT IN (SELECT battle FROM fight);

CREATE VIEW results AS
SELECT b.number, b.name AS battle, b.date, b.year, s.name, s.kind, p.result, p.side, b.minor,
       b.day, b.position,
       coalesce(p.side_name, p.side, CASE p.result WHEN 'win' THEN 'winners' WHEN 'loss'
                THEN 'losers' ELSE 'undecided' END) AS side_name
FROM participant p JOIN battles b ON b.number = p.battle JOIN sheet s ON s.id = p.who;

CREATE VIEW people AS
SELECT name, status, alignment, str, dex, con, int, wis, cha, leadership,
       (SELECT count(*) FROM participant WHERE who = s.id AND result = 'win') AS wins,
       (SELECT count(*) FROM participant WHERE who = s.id AND result = 'loss') AS losses,
       (SELECT count(*) FROM participant WHERE who = s.id AND result = 'draw') AS draws,
       notes, faction, place
FROM sheet s WHERE kind = 'person' AND key IS NOT NULL;

CREATE VIEW units AS
SELECT name, status, size, (SELECT name FROM sheet WHERE id = s.leader) AS leader, rules, level,
       alignment, pay, training, formation, doctors, healer_levels, class, base,
       wage / 100.0 AS wage,
       (SELECT count(*) FROM participant WHERE who = s.id AND result = 'win') AS wins,
       (SELECT count(*) FROM participant WHERE who = s.id AND result = 'loss') AS losses,
       (SELECT count(*) FROM participant WHERE who = s.id AND result = 'draw') AS draws,
       notes, wounded, faction, place, morale, fearless
FROM sheet s WHERE kind = 'unit' AND key IS NOT NULL;

CREATE VIEW henchmen AS
SELECT name, status,
       (SELECT l.name FROM entry e LEFT JOIN sheet l ON l.id = e.liege
        WHERE e.who = s.id AND e.kind IN ('hired', 'transfer', 'leave')
        ORDER BY e.date DESC, e.position DESC LIMIT 1) AS liege,
       (SELECT value FROM entry
        WHERE who = s.id AND kind IN ('hired', 'transfer', 'level') AND value >= 0
        ORDER BY date DESC, position DESC LIMIT 1) AS level,
       rules, class, base, wage / 100.0 AS wage, notes, morale, fearless
FROM sheet s WHERE id IN (SELECT who FROM entry WHERE kind = 'hired');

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

CREATE VIEW ledgers AS
SELECT 'e' || iif(e.kind = 'note', coalesce(e.lead, e.id), e.id) AS id, s.name,
       CASE WHEN e.date = 0 THEN NULL
            WHEN p.place IS NULL THEN printf('%d', e.date / 100000 - 100000)
            ELSE printf('%.4d-%s-%02d', e.date / 100000 - 100000,
                        iif(p.month, printf('%02d', p.month), p.name), e.date % 1000)
       END AS date,
       e.kind, iif(e.kind IN ('pay', 'gift', 'forgive', 'debt'), e.value / 100.0, e.value) AS value,
       coalesce(e.text, (SELECT name FROM sheet WHERE id = coalesce(e.liege, e.other))) AS detail,
       iif(s.kind = 'unit', e.strength, NULL) AS strength, e.battle,
       coalesce(e.note, (SELECT note FROM entry WHERE id = e.lead)) AS note, e.secret,
       e.date AS day, e.position
FROM entry e LEFT JOIN sheet s ON s.id = e.who
LEFT JOIN calendar_part p ON p.place = e.date % 100000 / 1000;

CREATE VIEW notes AS
SELECT id, date, note AS text, group_concat(name, ', ') AS about, secret, day,
       min(position) AS position
FROM ledgers WHERE kind = 'note' GROUP BY id;

CREATE VIEW losses AS
SELECT number, b.name AS battle, date, l.name, dead, wounded, captured, day, position
FROM battles b
JOIN (SELECT battle, name, dead, p.wounded, captured FROM participant p JOIN sheet ON id = who
      UNION ALL SELECT battle, name, dead, wounded, captured FROM battle_group) l
ON l.battle = number WHERE coalesce(dead, wounded, captured) NOT NULL;

CREATE VIEW fields AS
SELECT s.name, f.name AS field, f.value FROM own_field f JOIN sheet s ON s.id = f.sheet;
