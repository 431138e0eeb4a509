-- What the host calls these house rules.
ALTER TABLE rooms ADD COLUMN title TEXT NOT NULL DEFAULT '';

ALTER TABLE moves ADD COLUMN by_bot INTEGER NOT NULL DEFAULT 0;

-- Those who have asked for a bot's seat.
CREATE TABLE guests (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    seat TEXT NOT NULL,
    name TEXT NOT NULL,
    fingerprint TEXT NOT NULL,
    welcome INTEGER NOT NULL,
    PRIMARY KEY (room, seat)
) WITHOUT ROWID;

-- Each player's copy of a game. It outlasts a rematch, and the room, until their browser has it.
CREATE TABLE copies (
    room TEXT NOT NULL,
    game INTEGER NOT NULL,
    fingerprint TEXT NOT NULL,
    record TEXT, -- NULL once collected
    whole INTEGER NOT NULL, -- false if they left before its end
    made_at REAL NOT NULL,
    PRIMARY KEY (room, game, fingerprint)
) WITHOUT ROWID;

ALTER TABLE expired ADD COLUMN closed INTEGER NOT NULL DEFAULT 0;
