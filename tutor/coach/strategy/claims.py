"""Claims about the cards on the table and the cards still out. Each is certain."""

from __future__ import annotations

from dataclasses import dataclass

from tutor.coach.strategy.sentences import Claim, opposition, our_side, suit_noun, who
from tutor.english import NUMBERS, listed, spelt, the_cards
from tutor.rules import HAND_SIZE, MAJORITY, Card, Seat, Suit, Trump, View

_MOST_LISTED = 3


@dataclass(frozen=True)
class Winning(Claim):
    seat: Seat
    card: Card

    def words(self, view: View) -> str:
        return f"{who(view, self.seat)}'s {self.card.short} is winning"


@dataclass(frozen=True)
class Waiting(Claim):
    """Everyone who plays to this trick after us."""

    seats: tuple[Seat, ...]

    def words(self, view: View) -> str:
        if not self.seats:
            return "you play last"
        names = listed(who(view, seat) for seat in self.seats)
        return f"{names} {'plays' if len(self.seats) == 1 else 'play'} after you"


@dataclass(frozen=True)
class Beats(Claim):
    """Our card would take the lead in this trick."""

    card: Card

    def words(self, view: View) -> str:
        assert view.winning is not None
        seat, best = view.winning
        return f"the {self.card.short} beats {who(view, seat)}'s {best.short}"


@dataclass(frozen=True)
class FallsShort(Claim):
    """None of these cards would take the lead in this trick."""

    cards: tuple[Card, ...]

    def words(self, view: View) -> str:
        assert view.winning is not None
        seat, best = view.winning
        target = f"{who(view, seat)}'s {best.short}"
        if {move.card for move in view.legal_moves()} == set(self.cards):
            return f"you can't beat {target}"
        return f"{the_cards(self.cards, 'or')} can't beat {target}"


@dataclass(frozen=True)
class Takes(Claim):
    """No opponent can take this trick from the card, ours or our partner's."""

    card: Card

    def words(self, view: View) -> str:
        if self.card not in view.hand:
            return "no opponent can beat it"
        partner = view.teammate(view.seat)
        settled = partner is None or partner in (*dict(view.trick), *view.sitting_out)
        return f"the {self.card.short} wins the trick{'' if settled else ' for your side'}"


@dataclass(frozen=True)
class Top(Claim):
    """No other player holds a higher card of its suit."""

    card: Card

    def words(self, view: View) -> str:
        suit = view.order.suit_of(self.card)
        seen = (self.card, *view.hand, *dict(view.trick).values(), *view.hidden.unseen)
        noun = suit_noun(view, suit)
        if view.order.in_suit(seen, suit)[0] is self.card:
            return f"the {self.card.short} is the highest {noun} left"
        others = opposition(view, "can", "can") if view.rules.players == 2 else "the others can"
        return f"the {self.card.short} beats any {noun} that {others} play"


@dataclass(frozen=True)
class Outranked(Claim):
    """The higher cards of its suit that these opponents might hold."""

    card: Card
    seats: tuple[Seat, ...]
    by: tuple[Card, ...]

    def words(self, view: View) -> str:
        higher = the_cards(self.by, "or")
        if len(self.by) > _MOST_LISTED:
            noun = suit_noun(view, view.order.suit_of(self.card))
            higher = f"any of {spelt(len(self.by), 'higher ' + noun)}"
        return f"the {self.card.short} could lose to {higher}"


@dataclass(frozen=True)
class Between(Claim):
    """The cards that an opponent might hold which rank between two of ours."""

    low: Card
    high: Card
    cards: tuple[Card, ...]

    def words(self, view: View) -> str:
        low, high = self.low.short, self.high.short
        return f"{the_cards(self.cards, 'or')} would beat the {low} but not the {high}"


@dataclass(frozen=True)
class Out(Claim):
    """The cards of a suit that other players might hold."""

    suit: Trump
    cards: tuple[Card, ...]

    def words(self, view: View) -> str:
        noun, count = suit_noun(view, self.suit), len(self.cards)
        if not count:
            return f"nobody else {'in play ' * bool(view.sitting_out)}has a {noun}"
        if count == 1:
            return f"the only {noun} still out is {the_cards(self.cards)}"
        return f"{spelt(count, noun)} are still out"


@dataclass(frozen=True)
class MoreOut(Claim):
    more: Out
    fewer: Out

    def words(self, view: View) -> str:
        more, fewer = self.more, self.fewer
        counts = f"{len(more.cards)} against {len(fewer.cards)}"
        return f"more {more.suit.word} than {fewer.suit.word} are still out ({counts})"


@dataclass(frozen=True)
class Void(Claim):
    seat: Seat
    suit: Suit

    def words(self, view: View) -> str:
        has = "have" if self.seat is view.seat else "has"
        left = "" if self.seat is view.seat else " left"
        return f"{who(view, self.seat)} {has} no {suit_noun(view, self.suit)}s{left}"


@dataclass(frozen=True)
class TheyLack(Claim):
    """No opponent holds a card of the suit."""

    suit: Trump

    def words(self, view: View) -> str:
        return f"{opposition(view, 'has', 'have')} no {suit_noun(view, self.suit)}s left"


@dataclass(frozen=True)
class Dead(Claim):
    """No opponent holds a lower card of its suit."""

    card: Card

    def words(self, view: View) -> str:
        noun = suit_noun(view, view.order.suit_of(self.card))
        theirs = opposition(view, "could", "could")
        return f"the {self.card.short} is lower than any {noun} that {theirs} hold"


@dataclass(frozen=True)
class Length(Claim):
    suit: Trump
    count: int

    def words(self, view: View) -> str:
        return f"you hold {spelt(self.count, suit_noun(view, self.suit))}"


@dataclass(frozen=True)
class Only(Claim):
    card: Card

    def words(self, view: View) -> str:
        noun = suit_noun(view, view.order.suit_of(self.card))
        return f"the {self.card.short} is your only {noun}"


@dataclass(frozen=True)
class IsTrump(Claim):
    card: Card

    def words(self, view: View) -> str:
        left = self.card is view.order.left_bower
        return f"the {self.card.short}{', the left bower,' if left else ''} is a trump"


@dataclass(frozen=True)
class Guards(Claim):
    """We hold just two cards of a suit, and an opponent might hold just one over the higher."""

    low: Card
    high: Card
    over: Card

    def words(self, view: View) -> str:
        low, high, over = self.low.short, self.high.short, self.over.short
        if self.high is view.order.left_bower:
            high = "left bower"
        return f"the {low} keeps your {high} guarded against the {over}"


@dataclass(frozen=True)
class Maker(Claim):
    seat: Seat
    alone: bool = False
    stuck: bool = False

    def words(self, view: View) -> str:
        if self.stuck:
            return f"{who(view, self.seat)} had to name trump"
        if self.alone:
            return f"{who(view, self.seat)} {'are' if self.seat is view.seat else 'is'} alone"
        return f"{who(view, self.seat)} named trump"


@dataclass(frozen=True)
class Tricks(Claim):
    ours: int
    theirs: int

    @classmethod
    def of(cls, view: View) -> Tricks:
        return cls(view.tricks[view.seat], view.tricks[view.foes(view.seat)[0]])

    def words(self, view: View) -> str:
        side = "your side has" if view.teammate(view.seat) else "you have"
        theirs = spelt(self.theirs, "trick").split()[0] if self.theirs else "none"
        return f"{side} {spelt(self.ours, 'trick')} and {opposition(view, 'has', 'have')} {theirs}"


@dataclass(frozen=True)
class Needs(Claim):
    """So many of the tricks that are left would bring our side's total to `goal`."""

    count: int
    left: int
    goal: int

    def words(self, view: View) -> str:
        some = (
            NUMBERS[self.count] if self.count < self.left else "both" if self.left == 2 else "all"
        )
        euchres = view.maker in view.foes(view.seat)
        aim = {
            1: "to stop them taking all five",
            MAJORITY: "for the euchre" if euchres else "to make three",
            HAND_SIZE: "to take all five",
        }
        tricks = f"{some} of the last {NUMBERS[self.left]} tricks"
        return f"{our_side(view, 'needs', 'need')} {tricks} {aim[self.goal]}"


@dataclass(frozen=True)
class Threw(Claim):
    """A player has thrown a card of this side suit on another suit."""

    seat: Seat
    suit: Suit

    def words(self, view: View) -> str:
        return f"{who(view, self.seat)} has thrown a {self.suit.singular}"


@dataclass(frozen=True)
class Next(Claim):
    """The side suit of trump's colour."""

    suit: Suit

    def words(self, view: View) -> str:
        return f"{self.suit.word} are the next suit, a card short without their jack"
