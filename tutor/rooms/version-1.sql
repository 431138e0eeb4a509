CREATE TABLE rooms (
    code TEXT PRIMARY KEY,
    preset TEXT NOT NULL,
    switches TEXT NOT NULL, -- JSON: those that differ from the preset, spelt as in records
    hints INTEGER NOT NULL,
    bots TEXT NOT NULL,
    pause REAL NOT NULL,
    host TEXT NOT NULL,
    game INTEGER NOT NULL, -- 0 before the start, and one more for each rematch
    revision INTEGER NOT NULL,
    waiting_since REAL NOT NULL,
    used_at REAL NOT NULL
) WITHOUT ROWID;

CREATE TABLE players (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seat TEXT NOT NULL,
    name TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    seen_at REAL NOT NULL,
    covered INTEGER NOT NULL,
    ready INTEGER NOT NULL,
    PRIMARY KEY (room, seat)
) WITHOUT ROWID;

CREATE TABLE deals (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    record TEXT NOT NULL, -- the cards as dealt, with no moves
    PRIMARY KEY (room, deal)
) WITHOUT ROWID;

CREATE TABLE moves (
    room TEXT NOT NULL,
    deal INTEGER NOT NULL,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (room, deal, number),
    FOREIGN KEY (room, deal) REFERENCES deals ON DELETE CASCADE
) WITHOUT ROWID;

-- Only so that an old link can be told from a mistyped one.
CREATE TABLE expired (
    code TEXT PRIMARY KEY,
    used_at REAL NOT NULL
) WITHOUT ROWID;
