-- The log of commands, and the steps that undo takes back.

CREATE TABLE log (
    id      INTEGER PRIMARY KEY,
    time    INTEGER NOT NULL,
    command TEXT NOT NULL,
    undone  INTEGER NOT NULL
) STRICT;

CREATE TABLE step (
    id           INTEGER PRIMARY KEY REFERENCES log,
    undone       INTEGER NOT NULL,
    first_battle INTEGER NOT NULL,
    battles      INTEGER NOT NULL,
    digest       INTEGER NOT NULL,
    changeset    BLOB NOT NULL
) STRICT;
CREATE INDEX step_by_state ON step (undone);
