"""A room to and from its rows. Call these inside a transaction."""

import json
from dataclasses import astuple
from functools import lru_cache, reduce
from sqlite3 import Connection, Row

from tutor.rooms.errors import StoreError
from tutor.rooms.players import Player
from tutor.rooms.room import Room, Settings
from tutor.rules import Deal, Match, Rules


def read_room(db: Connection, row: Row) -> Room:
    """The room of this row of `rooms`. Every move is checked again on the way."""
    code = row["code"]
    try:
        rules = Rules.preset(row["preset"], **json.loads(row["switches"]))
        players = {
            rules.seat(p["seat"]): Player(
                p["name"], p["fingerprint"], p["seen_at"], bool(p["covered"]), bool(p["ready"])
            )
            for p in db.execute("SELECT * FROM players WHERE room = ?", [code])
        }
        return Room(
            code,
            Settings(rules, bool(row["hints"]), row["bots"], row["pause"]),
            rules.seat(row["host"]),
            {seat: players[seat] for seat in rules.seats if seat in players},
            row["waiting_since"],
            _read_match(db, code),
            row["game"],
            row["revision"],
        )
    except (ValueError, TypeError, KeyError) as error:
        # The cause may name a hidden card, so it stays out of the message.
        raise StoreError("This room’s saved game is damaged. It has been left as it is.") from error


def _read_match(db: Connection, code: str) -> Match | None:
    records = db.execute("SELECT deal, record FROM deals WHERE room = ? ORDER BY deal", [code])
    deals: dict[int, tuple[str, list[str]]] = {deal: (record, []) for deal, record in records}
    query = "SELECT deal, move FROM moves WHERE room = ? ORDER BY deal, number"
    for deal, move in db.execute(query, [code]):
        deals[deal][1].append(move)
    # No seed is kept: Match.of draws a secret one for whatever is dealt next.
    return (
        Match.of([_played(record, *moves) for record, moves in deals.values()]) if deals else None
    )


@lru_cache(maxsize=256)
def _played(record: str, *moves: str) -> Deal:
    return reduce(Deal.play, moves, Deal.parse(record))


def insert_room(db: Connection, room: Room, now: float) -> None:
    settings = room.settings
    rules = settings.rules.game, json.dumps(dict(settings.rules.changes))
    choices = settings.hints, settings.bots, settings.pause
    state = room.host, room.game, room.revision, room.waiting_since, now
    db.execute(
        "INSERT INTO rooms VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [room.code, *rules, *choices, *state],
    )
    _write_players(db, room)


def update_room(db: Connection, old: Room, new: Room, now: float) -> None:
    """Write what has changed. Within a game, deals and moves are only ever appended."""
    db.execute(
        "UPDATE rooms SET host = ?, game = ?, revision = ?, waiting_since = ?, used_at = ? "
        "WHERE code = ?",
        [new.host, new.game, new.revision, new.waiting_since, now, new.code],
    )
    if new.players != old.players:
        _write_players(db, new)
    if new.match is None or new.moment == old.moment:
        return
    game, deal, moves = new.moment
    if game != old.game:
        db.execute("DELETE FROM deals WHERE room = ?", [new.code])
    if moves:
        move = new.match.deal.history[-1].move
        db.execute("INSERT INTO moves VALUES (?, ?, ?, ?)", [new.code, deal, moves, move])
    else:
        db.execute("INSERT INTO deals VALUES (?, ?, ?)", [new.code, deal, str(new.match.deal)])


def _write_players(db: Connection, room: Room) -> None:
    db.execute("DELETE FROM players WHERE room = ?", [room.code])
    db.executemany(
        "INSERT INTO players VALUES (?, ?, ?, ?, ?, ?, ?)",
        [(room.code, seat, *astuple(player)) for seat, player in room.players.items()],
    )
