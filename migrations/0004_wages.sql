-- Wages and house rules.

CREATE TABLE wage_terms (
    who    INTEGER NOT NULL REFERENCES sheet,
    number INTEGER NOT NULL,
    set_on INTEGER NOT NULL,
    after  INTEGER NOT NULL,
    payday INTEGER NOT NULL,
    period INTEGER NOT NULL CHECK (period >= 0),
    sum    INTEGER NOT NULL CHECK (sum >= 0),
    PRIMARY KEY (who, number)
) STRICT, WITHOUT ROWID;

CREATE TABLE setting (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;
