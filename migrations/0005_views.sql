-- The documented views.

CREATE VIEW battles AS
SELECT b.id AS number, b.name,
       CASE WHEN b.date = 0 THEN NULL
            WHEN p.place IS NULL THEN printf('%d', b.date / 100000 - 100000)
            ELSE printf('%.4d-%s-%02d', b.date / 100000 - 100000,
                        iif(p.month, printf('%02d', p.month), p.name), b.date % 1000)
       END AS date,
       iif(b.date, b.date / 100000 - 100000, NULL) AS year,
       b.place, b.foe, b.minor, b.notes, b.date AS day, b.position
FROM battle b LEFT JOIN calendar_part p ON p.place = b.date % 100000 / 1000
WHERE b.id NOT IN (SELECT battle FROM fight);

CREATE VIEW results AS
SELECT b.number, b.name AS battle, b.date, b.year, s.name, s.kind, p.result, p.side, b.minor,
       b.day, b.position
FROM participant p JOIN battles b ON b.number = p.battle JOIN sheet s ON s.id = p.who;

CREATE VIEW people AS
SELECT name, status, alignment, str, dex, con, int, wis, cha, leadership,
       (SELECT count(*) FROM participant WHERE who = s.id AND result = 'win') AS wins,
       (SELECT count(*) FROM participant WHERE who = s.id AND result = 'loss') AS losses,
       (SELECT count(*) FROM participant WHERE who = s.id AND result = 'draw') AS draws,
       notes
FROM sheet s WHERE kind = 'person' AND key IS NOT NULL;

CREATE VIEW units AS
SELECT name, status, size, (SELECT name FROM sheet WHERE id = s.leader) AS leader, rules, level,
       alignment, pay, training, formation, doctors, healer_levels, class, base,
       wage / 100.0 AS wage,
       (SELECT count(*) FROM participant WHERE who = s.id AND result = 'win') AS wins,
       (SELECT count(*) FROM participant WHERE who = s.id AND result = 'loss') AS losses,
       (SELECT count(*) FROM participant WHERE who = s.id AND result = 'draw') AS draws,
       notes
FROM sheet s WHERE kind = 'unit' AND key IS NOT NULL;

CREATE VIEW henchmen AS
SELECT name, status,
       (SELECT l.name FROM entry e LEFT JOIN sheet l ON l.id = e.liege
        WHERE e.who = s.id AND e.kind IN ('hired', 'transfer', 'leave')
        ORDER BY e.date DESC, e.number DESC LIMIT 1) AS liege,
       (SELECT value FROM entry
        WHERE who = s.id AND kind IN ('hired', 'transfer', 'level') AND value >= 0
        ORDER BY date DESC, number DESC LIMIT 1) AS level,
       rules, class, base, wage / 100.0 AS wage, notes
FROM sheet s WHERE id IN (SELECT who FROM entry WHERE kind = 'hired');

CREATE VIEW checks AS
SELECT c.id AS number, coalesce(s.name, c.name) AS name,
       CASE WHEN c.date = 0 THEN NULL
            WHEN p.place IS NULL THEN printf('%d', c.date / 100000 - 100000)
            ELSE printf('%.4d-%s-%02d', c.date / 100000 - 100000,
                        iif(p.month, printf('%02d', p.month), p.name), c.date % 1000)
       END AS date,
       c.battle_name AS battle, nullif(c.round, 0) AS round, c.rules, c.reasons, c.die, c.total,
       iif(c.rules = 'd20', c.die + c.total, NULL) AS score,
       iif(c.rules = 'd20', c.die + c.total >= 0, c.die <= c.total) AS passed,
       c.note, c.date AS day
FROM morale_check c LEFT JOIN sheet s ON s.id = c.who
LEFT JOIN calendar_part p ON p.place = c.date % 100000 / 1000;
