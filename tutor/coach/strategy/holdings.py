"""Claims about a hand before the tricks, the bidding and the score. Each is certain."""

from __future__ import annotations

from dataclasses import dataclass

from tutor.coach.strategy.sentences import Claim, opposition, who
from tutor.rules import JOKER, Card, Phase, Seat, Suit, View
from tutor.rules.english import ORDINALS, counted, listed, spelt, the_cards

HIGH_TRUMPS = 3


@dataclass(frozen=True)
class Holding(Claim):
    """What a hand has with one suit as trump: every trump, and each side suit's highest card."""

    suit: Suit
    trumps: tuple[Card, ...]
    high: tuple[Card, ...]
    """Those of the trumps that are among the three highest."""
    tops: tuple[Card, ...]

    @classmethod
    def of(cls, view: View, suit: Suit) -> Holding:
        """A dealer who would take the up-card counts it."""
        order = view.rules.order(suit)
        takes = up_card_taker(view) is view.seat and suit is view.up_suit
        hand = (*view.hand, view.up) if takes else view.hand
        trumps = order.in_suit(hand, suit)
        high = tuple(card for card in trumps if card in order.trumps[:HIGH_TRUMPS])
        tops = (order.cards_of(side)[0] for side in Suit if side is not suit)
        return cls(suit, trumps, high, tuple(card for card in tops if card in hand))

    def words(self, view: View) -> str:
        order, names = view.rules.order(self.suit), []
        special = {JOKER: "joker", order.right_bower: "right bower", order.left_bower: "left bower"}
        for card in self.high:
            names.append(f"the {special.get(card, card.short)}")
        if order.right_bower in self.high and order.left_bower in self.high:
            names.remove("the left bower")
            names[names.index("the right bower")] = "both bowers"
        if lower := len(self.trumps) - len(self.high):
            names.append(spelt(lower, "more trump" if names else "low trump"))
        no_top = f"no side {view.rules.ranks[0].word}"
        side = [f"the {card.short}" for card in self.tops] or [no_top]
        return listed([*(names or ["no trumps"]), *side])


def up_card_taker(view: View) -> Seat | None:
    """Who would take the up-card if it were ordered now."""
    return view.dealer if view.rules.pickup and view.phase is Phase.ROUND_ONE else None


def place_in_bidding(view: View) -> int:
    """From 0, for the seat on the dealer's left."""
    seats = view.rules.seats
    return (seats.index(view.seat) - seats.index(view.dealer) - 1) % len(seats)


@dataclass(frozen=True)
class UpCardGoes(Claim):
    seat: Seat
    card: Card

    def words(self, view: View) -> str:
        right = ", the right bower" if self.card is view.order.right_bower else ""
        return f"{who(view, self.seat)} would pick up the {self.card.short}{right}"


@dataclass(frozen=True)
class TurnedDown(Claim):
    dealer: Seat
    suit: Suit

    def words(self, view: View) -> str:
        return f"{who(view, self.dealer)} turned down {self.suit.word}"


@dataclass(frozen=True)
class Place(Claim):
    place: int

    def words(self, view: View) -> str:
        return f"you are in {ORDINALS[self.place]} seat"


@dataclass(frozen=True)
class Weak(Claim):
    """Side cards of ours, none of them the highest left in its suit."""

    cards: tuple[Card, ...]

    def words(self, view: View) -> str:
        if len(self.cards) == 1:
            return f"{the_cards(self.cards)} is a side card that can be beaten"
        return f"{the_cards(self.cards)} are side cards that can be beaten"


@dataclass(frozen=True)
class HoldsKing(Claim):
    """We hold the king of trumps, in a game where it scores."""

    def words(self, view: View) -> str:
        return "you hold the king of trumps"


@dataclass(frozen=True)
class Vulnerable(Claim):
    """Playing now, with no exchange, pays the opponent this much for three tricks."""

    points: int
    usual: int

    def words(self, view: View) -> str:
        return f"losing would cost {counted(self.points, 'point')} instead of {self.usual}"


@dataclass(frozen=True)
class LonePay(Claim):
    """What all five tricks, or a euchre when defending, pay alone and with a partner."""

    alone: int
    together: int

    def words(self, view: View) -> str:
        return f"{counted(self.alone, 'point')} instead of {self.together}"


@dataclass(frozen=True)
class Score(Claim):
    ours: int
    theirs: int

    def words(self, view: View) -> str:
        if self.ours == self.theirs:
            return f"the score is {self.ours} all"
        return f"you {'lead' if self.ours > self.theirs else 'trail'} {self.ours}–{self.theirs}"


@dataclass(frozen=True)
class WouldWin(Claim):
    """So many points would win the match for us, or for the other side."""

    ours: bool
    points: int

    def words(self, view: View) -> str:
        points = counted(self.points, "point")
        if self.ours:
            return f"{points} would win you the match"
        return f"{opposition(view, 'wins', 'win')} the match with {points}"
