-- Version 1 of a class's database.

-- One row.
CREATE TABLE class (
    project TEXT NOT NULL,
    teacher_key TEXT NOT NULL,
    projector_key TEXT NOT NULL,
    is_open INTEGER NOT NULL DEFAULT 1,
    shows_board INTEGER NOT NULL DEFAULT 1,
    goal INTEGER
) STRICT;

-- Every version of every question that has been served, as JSON, since a pupil may still have an older page.
CREATE TABLE questions (
    opponent TEXT NOT NULL,
    question TEXT NOT NULL UNIQUE
) STRICT;

CREATE TABLE players (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL,
    name TEXT NOT NULL,
    code TEXT NOT NULL UNIQUE,
    -- In seconds since 1970.
    joined INTEGER NOT NULL,
    level INTEGER NOT NULL DEFAULT 1,
    xp INTEGER NOT NULL DEFAULT 0,
    -- JSON, as in a results file.
    progress TEXT
) STRICT;

-- Each device numbers its answers from 1, so one that is sent twice is counted once.
CREATE TABLE devices (
    token TEXT NOT NULL UNIQUE,
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    received INTEGER NOT NULL DEFAULT 0
) STRICT;

-- In the order in which they arrived.
CREATE TABLE answers (
    player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE,
    question TEXT NOT NULL,
    -- JSON, as in a results file.
    parts TEXT NOT NULL,
    was_right INTEGER NOT NULL
) STRICT;
CREATE INDEX answers_by_player ON answers (player);

-- What resumes a game on another device. Only the game reads it.
CREATE TABLE saves (
    player INTEGER PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    answers INTEGER NOT NULL,
    save TEXT NOT NULL
) STRICT;
