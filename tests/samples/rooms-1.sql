PRAGMA user_version = 1;
BEGIN TRANSACTION;
CREATE TABLE deals (
    room TEXT NOT NULL REFERENCES rooms ON DELETE CASCADE,
    deal INTEGER NOT NULL,
    record TEXT NOT NULL, -- the cards as dealt, with no moves
    PRIMARY KEY (room, deal)
) WITHOUT ROWID;
INSERT INTO "deals" VALUES('bcdfghjkmnpq',1,'Game: euchre
Rules: stick-the-dealer=yes, target=7
Dealer: E
N: 10S 9S KS JS JC
E: AC QS JD 9C QC
S: 10H AH 9D AS 10D
W: AD KD 9H QH 10C
Up: KH
Stock: QD KC JH
');
INSERT INTO "deals" VALUES('bcdfghjkmnpq',2,'Game: euchre
Rules: stick-the-dealer=yes, target=7
Score: NS 0, EW 1
Dealer: S
N: KH 9D JC JH KC
E: AS 10C QS QD 10H
S: KD QH 9C 10S AH
W: AD KS 10D QC AC
Up: JD
Stock: JS 9H 9S
');
CREATE TABLE expired (
    code TEXT PRIMARY KEY,
    used_at REAL NOT NULL
) WITHOUT ROWID;
INSERT INTO "expired" VALUES('zzzzzzzzzzzz',1799395190.0);
CREATE TABLE moves (
    room TEXT NOT NULL,
    deal INTEGER NOT NULL,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,
    PRIMARY KEY (room, deal, number),
    FOREIGN KEY (room, deal) REFERENCES deals ON DELETE CASCADE
) WITHOUT ROWID;
INSERT INTO "moves" VALUES('bcdfghjkmnpq',1,1,'pass');
INSERT INTO "moves" VALUES('bcdfghjkmnpq',1,2,'order');
INSERT INTO "moves" VALUES('bcdfghjkmnpq',1,3,'discard QS');
INSERT INTO "moves" VALUES('bcdfghjkmnpq',1,4,'AS');
INSERT INTO "moves" VALUES('bcdfghjkmnpq',1,5,'9H');
INSERT INTO "moves" VALUES('bcdfghjkmnpq',1,6,'9S');
INSERT INTO "moves" VALUES('bcdfghjkmnpq',1,7,'9C');
INSERT INTO "moves" VALUES('bcdfghjkmnpq',1,8,'AD');
INSERT INTO "moves" VALUES('bcdfghjkmnpq',1,9,'10S');
INSERT INTO "moves" VALUES('bcdfghjkmnpq',1,10,'QC');
INSERT INTO "moves" VALUES('bcdfghjkmnpq',1,11,'9D');
INSERT INTO "moves" VALUES('bcdfghjkmnpq',1,12,'KD');
INSERT INTO "moves" VALUES('bcdfghjkmnpq',1,13,'JC');
INSERT INTO "moves" VALUES('bcdfghjkmnpq',1,14,'AC');
INSERT INTO "moves" VALUES('bcdfghjkmnpq',1,15,'10D');
INSERT INTO "moves" VALUES('bcdfghjkmnpq',1,16,'10C');
INSERT INTO "moves" VALUES('bcdfghjkmnpq',1,17,'JS');
INSERT INTO "moves" VALUES('bcdfghjkmnpq',1,18,'KH');
INSERT INTO "moves" VALUES('bcdfghjkmnpq',1,19,'AH');
INSERT INTO "moves" VALUES('bcdfghjkmnpq',1,20,'10H');
INSERT INTO "moves" VALUES('bcdfghjkmnpq',1,21,'QH');
INSERT INTO "moves" VALUES('bcdfghjkmnpq',1,22,'KS');
INSERT INTO "moves" VALUES('bcdfghjkmnpq',1,23,'JD');
INSERT INTO "moves" VALUES('bcdfghjkmnpq',2,1,'pass');
INSERT INTO "moves" VALUES('bcdfghjkmnpq',2,2,'pass');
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
INSERT INTO "players" VALUES('bcdfghjkmnpq','S','Ann','ba03e82b067871de68fc07acfa5dec085d5794a3863342c432a707d95b8ece2d',1800000000.0,0,0);
INSERT INTO "players" VALUES('bcdfghjkmnpq','W','Zoë','000a4cad4d92c18b05725b2dbde202cd5e923f49be71e8d5cdeb857eafba51a1',1800000000.0,0,0);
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
INSERT INTO "rooms" VALUES('bcdfghjkmnpq','euchre','{"stick-the-dealer": "yes", "target": "7"}',0,'beginner',0.5,'S',1,31,1800000000.0,1800000000.0);
COMMIT;
