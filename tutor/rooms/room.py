"""A room at one moment, and who may do what in it. Each action returns the room that follows."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from tutor.pacing import Pace
from tutor.rooms.errors import Overtaken, RoomError
from tutor.rooms.players import Player
from tutor.rules import Match, Rules, Seat

# In seconds: since a player's page last spoke, and since the table began to wait for them.
AWAY_AFTER = 15
STALLED_AFTER = 60

Moment = tuple[int, int, int]
"""The game, the deal in it, and the moves made in that."""


@dataclass(frozen=True)
class Settings:
    """What the host chooses on opening a room."""

    rules: Rules
    hints: bool = True
    bots: str = "steady"
    pause: float = 1.0
    """The seconds that a bot takes over a move."""

    @property
    def pace(self) -> Pace:
        return Pace(self.pause, trick=self.trick_pause, deal=self.pause)

    @property
    def trick_pause(self) -> float:
        """The seconds that a bot leaves a finished trick on the table, for all to read."""
        return self.pause * 2.5


@dataclass(frozen=True)
class Room:
    code: str
    settings: Settings
    host: Seat
    players: Mapping[Seat, Player]
    waiting_since: float
    """When the table began to wait for whoever is next."""
    match: Match | None = None
    """None until the game starts."""
    game: int = 0
    revision: int = 0

    @property
    def moment(self) -> Moment:
        if self.match is None:
            return 0, 0, 0
        return self.game, len(self.match.deals), len(self.match.deal.history)

    @property
    def free_seats(self) -> tuple[Seat, ...]:
        seats = () if self.match else self.settings.rules.seats
        return tuple(seat for seat in seats if seat not in self.players)

    @property
    def people(self) -> tuple[Seat, ...]:
        """The seats whose cards a person is playing."""
        return tuple(seat for seat, player in self.players.items() if not player.covered)

    @property
    def bot_on_turn(self) -> Seat | None:
        turn = self.match.deal.turn if self.match else None
        return None if turn in self.people else turn

    @property
    def awaited(self) -> tuple[Seat, ...]:
        """The people whom the game is waiting for."""
        if self.match is None:
            return ()
        if self.match.deal.is_over:
            return tuple(seat for seat in self.people if not self.players[seat].ready)
        return tuple(seat for seat in self.people if seat is self.match.deal.turn)

    def name(self, seat: Seat) -> str:
        player = self.players.get(seat)
        return player.name if player and player.name else seat.word

    def seat_of(self, fingerprint: str) -> Seat | None:
        return next((s for s, p in self.players.items() if p.fingerprint == fingerprint), None)

    def is_away(self, seat: Seat, now: float) -> bool:
        return seat in self.players and now - self.players[seat].seen_at > AWAY_AFTER

    def may_start(self, seat: Seat, now: float) -> bool:
        return self.match is None and (seat is self.host or self.is_away(self.host, now))

    def may_unseat(self, by: Seat, seat: Seat, now: float) -> bool:
        return self.match is None and by is self.host and seat is not by and self.is_away(seat, now)

    def may_cover(self, by: Seat, seat: Seat, now: float) -> bool:
        """Whether one player may hand another's seat to a bot."""
        if self.match is None or seat is by or not {by, seat} <= set(self.people):
            return False
        stalled = seat in self.awaited and now - self.waiting_since > STALLED_AFTER
        return stalled or self.is_away(seat, now)

    def sit(self, seat: Seat, player: Player) -> Room:
        """Take a free seat, giving up any that this player had."""
        old = self.seat_of(player.fingerprint)
        if not self.free_seats:
            raise RoomError("This room is full.")
        if seat not in self.free_seats:
            raise RoomError("That seat is taken. Choose another.")
        others = {s: other for s, other in self.players.items() if s is not old}
        taken = [*(other.name for other in others.values()), *(s.word for s in Seat), "You"]
        if player.name and player.name.casefold() in map(str.casefold, taken):
            raise RoomError(f"The name “{player.name}” is in use at this table. Choose another.")
        host = seat if old is self.host else self.host
        return replace(self, players={**others, seat: player}, host=host)

    def unseat(self, by: Seat, seat: Seat, now: float) -> Room:
        if not self.may_unseat(by, seat, now):
            raise RoomError("Only the host can free a seat, and only while its player is away.")
        return replace(self, players={s: p for s, p in self.players.items() if s is not seat})

    def start(self, by: Seat, now: float) -> Room:
        if self.match:
            raise Overtaken("The game has already started.")
        if not self.may_start(by, now):
            raise RoomError(f"{self.name(self.host)} is the host, and starts the game.")
        return self._new_game(now)

    def play(self, by: Seat, move: str, at: Moment, now: float) -> Room:
        """A person's move, chosen at that moment. Raises `IllegalMove` if the rules refuse it."""
        match = self._match_at(at)
        if by not in self.people:
            raise RoomError("A bot is playing for you. Take your seat back first.")
        if by is not match.deal.turn:
            raise RoomError("It isn’t your turn.")
        return replace(self, match=match.play(move), waiting_since=now)

    def play_for_bot(self, move: str, at: Moment, now: float) -> Room:
        match = self._match_at(at)
        if self.bot_on_turn is None:
            raise Overtaken("It isn’t a bot’s turn.")
        return replace(self, match=match.play(move), waiting_since=now)

    def ready(self, by: Seat, at: Moment, now: float) -> Room:
        """Ask for the next deal, or a rematch. It waits for all, so nobody's reading is cut off."""
        if not self._match_at(at).deal.is_over:
            raise RoomError("This deal isn’t over yet.")
        return self._with_player(by, ready=True, covered=False)._deal_if_ready(now)

    def cover(self, by: Seat, seat: Seat, now: float) -> Room:
        if seat not in self.people:
            raise Overtaken("A bot is already playing that seat.")
        if not self.may_cover(by, seat, now):
            raise RoomError(f"{self.name(seat)} is here, and keeps their seat.")
        return self._with_player(seat, covered=True)._deal_if_ready(now)

    def seen(self, seat: Seat, now: float) -> Room:
        return self._with_player(seat, seen_at=now)

    def reclaim(self, seat: Seat, now: float) -> Room:
        room = self._with_player(seat, covered=False, seen_at=now)
        return replace(room, waiting_since=now) if seat in room.awaited else room

    def _match_at(self, moment: Moment) -> Match:
        if self.match is None or moment != self.moment:
            raise Overtaken("The game has moved on.")
        return self.match

    def _with_player(self, seat: Seat, **changes: Any) -> Room:
        return replace(self, players={**self.players, seat: replace(self.players[seat], **changes)})

    def _deal_if_ready(self, now: float) -> Room:
        if self.match is None or not self.match.deal.is_over or self.awaited:
            return self
        players = {seat: replace(player, ready=False) for seat, player in self.players.items()}
        room = replace(self, players=players, waiting_since=now)
        if self.match.winner:
            return room._new_game(now)
        return replace(room, match=self.match.next_deal())

    def _new_game(self, now: float) -> Room:
        rules = self.settings.rules
        # The host has the first word of the first game; after that the deal goes on round.
        dealer = rules.left_of(self.match.deal.dealer) if self.match else self._right_of_host
        match = Match.new(rules, dealer=dealer)
        return replace(self, match=match, game=self.game + 1, waiting_since=now)

    @property
    def _right_of_host(self) -> Seat:
        rules = self.settings.rules
        return next(seat for seat in rules.seats if rules.left_of(seat) is self.host)
