"""Moves, the phases in which they are made, and the tricks that they build."""

from __future__ import annotations

from collections.abc import Iterable
from enum import StrEnum
from functools import cache, partial
from typing import NamedTuple

from tutor.rules.basics.cards import Card, Suit, in_pack_order
from tutor.rules.basics.seats import Seat


class Phase(StrEnum):
    ROUND_ONE = "round-one"
    ROUND_TWO = "round-two"
    PICKUP = "pickup"
    DEFENCE = "defence"
    PROPOSAL = "proposal"
    REPLY = "reply"
    EXCHANGE = "exchange"
    PLAY = "play"
    OVER = "over"


class Kind(StrEnum):
    PASS = "pass"
    ORDER = "order"
    CALL = "call"
    DISCARD = "discard"
    DEFEND = "defend alone"
    PROPOSE = "propose"
    STAND = "stand"
    ACCEPT = "accept"
    REFUSE = "refuse"
    PLAY = "play"


class Move(str):
    """A move is its spelling in a record: `Move.of(Kind.ORDER, alone=True) == "order alone"`."""

    kind: Kind
    cards: tuple[Card, ...]
    """The card played, or the discards that were seen."""
    suit: Suit | None
    alone: bool
    unseen: int
    """How many cards were discarded unseen."""
    drawn: tuple[Card, ...]

    def __new__(cls, spelling: str) -> Move:
        from tutor.rules.notation.phrases import read_move

        return read_move(spelling)

    @staticmethod
    def of(
        kind: Kind,
        cards: Iterable[Card] = (),
        *,
        suit: Suit | None = None,
        alone: bool = False,
        unseen: int = 0,
        drawn: Iterable[Card] = (),
    ) -> Move:
        cards, drawn = in_pack_order(cards), tuple(drawn)
        words: list[str] = [] if kind is Kind.PLAY else [kind]
        words += [*cards, *"?" * unseen]
        if kind is Kind.DISCARD and len(words) == 1:
            words.append("none")
        if suit:
            words.append(suit.word)
        if alone:
            words.append("alone")
        if drawn:
            words += ["draw", *drawn]
        move = str.__new__(Move, " ".join(words))
        vars(move).update(
            kind=kind, cards=cards, suit=suit, alone=alone, unseen=unseen, drawn=drawn
        )
        return move

    @staticmethod
    @cache
    def playing(card: Card) -> Move:
        return Move.of(Kind.PLAY, [card])

    @property
    def card(self) -> Card:
        """The one card played or discarded."""
        (card,) = self.cards
        return card

    @property
    def size(self) -> int:
        """How many cards leave the hand."""
        return len(self.cards) + self.unseen

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("a move can't be changed")

    def __reduce__(self) -> tuple[partial[Move], tuple[()]]:
        return partial(Move.of, **vars(self)), ()

    def __repr__(self) -> str:
        return f"Move({str(self)!r})"


class Step(NamedTuple):
    """One move of a deal's history. `drawn` holds the cards that an exchange brought, if seen."""

    seat: Seat
    move: Move
    phase: Phase
    drawn: tuple[Card, ...] = ()

    @property
    def with_draw(self) -> Move:
        """The move as a view writes it."""
        return Move.of(Kind.DISCARD, self.move.cards, drawn=self.drawn) if self.drawn else self.move

    def as_seen_by(self, seat: Seat) -> Step:
        if self.move.kind is not Kind.DISCARD or seat == self.seat:
            return self
        return Step(self.seat, Move.of(Kind.DISCARD, unseen=self.move.size), self.phase)


class Play(NamedTuple):
    seat: Seat
    card: Card


class Trick(NamedTuple):
    """A finished trick."""

    plays: tuple[Play, ...]
    winner: Seat

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(play.card for play in self.plays)

    @property
    def winning_card(self) -> Card:
        return dict(self.plays)[self.winner]
