"""Sentences whose every fact is a typed claim, so that a test can check each against the deal."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import NamedTuple

from tutor.coach.strategy.principles import Principle
from tutor.coach.telling.voice import Voice
from tutor.english import capital, the_cards
from tutor.rules import Card, Kind, Move, Phase, Seat, Suit, View


class Claim(ABC):
    """One statement about a position."""

    @abstractmethod
    def words(self, view: View) -> str:
        """A clause or a phrase, with no capital or full stop."""


class Sentence:
    """Joining words with gaps, and the claims, names and clauses that fill them."""

    def __init__(self, frame: str, *parts: Part) -> None:
        self.frame, self.parts = frame, parts

    @property
    def claims(self) -> Iterator[Claim]:
        for part in self.parts:
            if isinstance(part, Sentence):
                yield from part.claims
            elif isinstance(part, Claim):
                yield part

    def clause(self, view: View) -> str:
        return self.frame.format(*(_name(view, part) for part in self.parts))

    def words(self, view: View) -> str:
        return capital(self.clause(view))


Part = Claim | Sentence | Card | Move | Seat | Suit


class Why(NamedTuple):
    """A reason for preferring one move to another, and the lesson to take from it."""

    principle: Principle
    because: Sentence


def why(principle: Principle, frame: str, *parts: Part) -> Why:
    return Why(principle, Sentence(frame, *parts))


def _name(view: View, part: Part) -> str:
    if isinstance(part, Claim):
        return part.words(view)
    if isinstance(part, Sentence):
        return part.clause(view)
    if isinstance(part, Card):
        return the_cards([part])
    if isinstance(part, Move):
        return doing(view, part)
    return who(view, part) if isinstance(part, Seat) else part.word


def who(view: View, seat: Seat) -> str:
    return Voice.of(view).who(seat)


def opposition(view: View, singular: str, plural: str) -> str:
    """The other side and its verb, such as "North has" or "your opponents have"."""
    foes = [s for s in view.rules.opponents(view.seat) if s not in view.sitting_out]
    return f"{foes[0].word} {singular}" if len(foes) == 1 else f"your opponents {plural}"


def suit_noun(view: View, suit: Suit) -> str:
    return "trump" if suit is view.order.trump else suit.singular


_VERBS = {
    Kind.PASS: ("pass", "passing"),
    Kind.DEFEND: ("defend alone", "defending alone"),
    Kind.PROPOSE: ("propose", "proposing"),
    Kind.STAND: ("stand", "standing"),
    Kind.ACCEPT: ("accept", "accepting"),
    Kind.REFUSE: ("refuse", "refusing"),
}


def _phrases(view: View, move: Move) -> tuple[str, str]:
    """A move as an instruction, and as the subject of a sentence."""
    if move.kind is Kind.PASS and view.phase is Phase.DEFENCE:
        return "defend with your partner", "defending together"
    if move.kind in _VERBS:
        return _VERBS[move.kind]
    if move.kind is Kind.PLAY:
        card = the_cards(move.cards)
        return f"{card_verb(view, move.card)} {card}", card
    if move.kind is Kind.DISCARD:
        if not move.cards:
            return "keep all five cards", "keeping all five"
        cards = the_cards(view.rules.arrange(move.cards, view.trump))
        cards = "all five cards" if move.size == len(view.hand) else cards
        return f"discard {cards}", f"discarding {cards}"
    if move.suit:
        suit = move.suit.word
        order, ordering = f"call {suit}", f"calling {suit}"
        alone = f"going alone in {suit}"
    else:
        takes = view.rules.pickup and view.seat is view.dealer
        order, ordering = (
            ("pick it up", "picking it up") if takes else ("order it up", "ordering it up")
        )
        alone = "going alone"
    return (f"{order} and go alone", alone) if move.alone else (order, ordering)


def card_verb(view: View, card: Card) -> str:
    if not view.trick:
        return "lead"
    if view.order.suit_of(card) is view.order.suit_of(view.trick[0].card):
        return "play"
    return "play" if view.order.is_trump(card) else "throw"


def instruction(view: View, move: Move) -> str:
    return _phrases(view, move)[0]


def doing(view: View, move: Move) -> str:
    return _phrases(view, move)[1]


def instead_of(view: View, move: Move, rival: Move) -> str:
    """A rival as the subject of a sentence, named for how it differs from the move."""
    if rival.kind is Kind.PLAY:
        return f"{card_verb(view, rival.card)}ing {doing(view, rival)}"
    if move.alone and not rival.alone and (move.kind, move.suit) == (rival.kind, rival.suit):
        return "playing with your partner"
    return doing(view, rival)
