"""Claims about a hand before the tricks, the bidding and the score. Each is certain."""

from __future__ import annotations

from dataclasses import dataclass

from tutor.coach.strategy.sentences import Claim, who
from tutor.english import ORDINALS, counted, listed, spelt, the_cards
from tutor.rules import JOKER, NO_TRUMP, Card, Phase, Rank, Seat, Suit, Trump, View

HIGH_TRUMPS = 3


@dataclass(frozen=True)
class Holding(Claim):
    """What a hand has with one suit as trump. A dealer who would take the up-card counts it."""

    suit: Trump
    trumps: tuple[Card, ...]
    high: tuple[Card, ...]
    """Those of the trumps that are among the three highest."""
    sides: tuple[Card, ...]
    """The side suits' highest cards and, with two players or at no trump, the second highest."""

    @classmethod
    def of(cls, view: View, suit: Trump) -> Holding:
        order = view.rules.order(suit)
        takes = up_card_taker(view) is view.seat and suit is view.up_suit
        hand = view.rules.arrange((*view.hand, view.up) if takes else view.hand, suit)
        trumps = order.in_suit(hand, suit)
        high = tuple(card for card in trumps if card in order.trumps[:HIGH_TRUMPS])
        ranks = view.rules.ranks[: 1 if view.rules.players > 2 and suit is not NO_TRUMP else 2]
        sides = (c for rank in ranks for c in hand if c.rank is rank and c not in trumps)
        # One card of a dealer's six has to go.
        return cls(suit, trumps, high, tuple(sides)[: max(0, len(view.hand) - len(trumps))])

    @property
    def strength(self) -> tuple[int, int]:
        return len(self.trumps), len(self.high) + len(self.sides)

    def words(self, view: View) -> str:
        sides = [f"the {card.short}" for card in self.sides]
        if self.suit is NO_TRUMP:
            return listed(sides) or f"no {listed((r.word for r in view.rules.ranks[:2]), 'or')}"
        no_side = f"no side {view.rules.ranks[0].word}"
        if sides and not self.trumps:
            # "No trumps, the A♦ and the A♠" would read as having none of them.
            return f"{listed(sides)} but no trumps"
        has_room = len(self.trumps) < len(view.hand)
        return listed([*self._trump_words(view), *(sides or [no_side] * has_room)])

    def _trump_words(self, view: View) -> list[str]:
        order, top_rank = view.rules.order(self.suit), view.rules.ranks[0]
        # A joker pushes the ace out of the top three, but it is still no small card.
        named = [card for card in self.trumps if card in self.high or card.rank is top_rank]
        named = named or [card for card in self.trumps if card.rank is Rank.KING]
        lower = len(self.trumps) - len(named)
        if not named:
            return [spelt(lower, "low trump" if lower else "trump")]
        names = ["the joker"] if JOKER in self.high else []
        bowers = [card for card in self.high if card in (order.right_bower, order.left_bower)]
        if len(bowers) == 2:
            names.append("both bowers")
        elif bowers:
            names.append(f"the {'right' if bowers[0] is order.right_bower else 'left'} bower")
        if ranks := [card.rank.word for card in named if card.rank and card not in bowers]:
            names.append(f"the {listed(ranks)} of trumps")
        if len(self.trumps) == 1:
            return [*names, "no other trump"]
        return [*names, spelt(lower, "more trump")] if lower else names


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
        card = "right bower" if self.card is view.order.right_bower else self.card.short
        return f"{who(view, self.seat)} would pick up the {card}"


@dataclass(frozen=True)
class TurnedDown(Claim):
    dealer: Seat
    suit: Suit

    def words(self, view: View) -> str:
        return f"{who(view, self.dealer)} turned down {self.suit.word}"


@dataclass(frozen=True)
class BiddingPlace(Claim):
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
        every = len(self.cards) == len(view.hand)
        return f"{'all five' if every else the_cards(self.cards)} are side cards that can be beaten"


@dataclass(frozen=True)
class Changed(Claim):
    """How many cards the opponent drew in the last exchange."""

    seat: Seat
    count: int

    def words(self, view: View) -> str:
        return f"{who(view, self.seat)} has just changed {spelt(self.count, 'card')}"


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
        return (
            f"you would be vulnerable, and a loss would cost {self.points} points, not {self.usual}"
        )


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
    """The best of the opponents'."""

    @classmethod
    def of(cls, view: View) -> Score:
        return cls(view.total[view.seat], max(view.total[foe] for foe in view.foes(view.seat)))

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
        leader = max(view.foes(view.seat), key=view.total.__getitem__)
        side = "you" if self.ours else "them" if view.rules.players == 4 else who(view, leader)
        return f"{counted(self.points, 'point')} would win {side} the game"


@dataclass(frozen=True)
class Prices(Claim):
    """What makers score for three tricks, and what defenders do."""

    made: int
    euchre: int

    def words(self, view: View) -> str:
        return (
            f"that usually costs {counted(self.made, 'point')}, where a euchre costs {self.euchre}"
        )


@dataclass(frozen=True)
class TwoSuited(Claim):
    """Trumps and one side suit, after the discard if we would take the up-card."""

    suit: Trump

    @classmethod
    def of(cls, view: View, suit: Trump) -> TwoSuited | None:
        holding, order = Holding.of(view, suit), view.rules.order(suit)
        sides = [order.suit_of(card) for card in view.hand if card not in holding.trumps]
        discards = len(sides) + len(holding.trumps) - len(view.hand)
        longest = max(map(sides.count, sides), default=0)
        fits = len(holding.trumps) >= 2 and longest >= 2 and len(sides) - longest <= discards
        keeps_tops = all(sides.count(order.suit_of(card)) == longest for card in holding.sides)
        return cls(suit) if fits and keeps_tops else None

    def words(self, view: View) -> str:
        return "two-suited"


@dataclass(frozen=True)
class Stopper(Claim):
    """Our best trump has a lower one beside it for each that beats it."""

    card: Card

    def words(self, view: View) -> str:
        if self.card is view.order.trumps[0]:
            return f"your {self.card.short} stops a loner"
        name = "left bower" if self.card is view.order.left_bower else self.card.short
        return f"your {name} is guarded against a loner"


@dataclass(frozen=True)
class PlayingOn(Claim):
    """The king's point has brought a player to the target, and the deal goes on."""

    seat: Seat
    points: int

    def words(self, view: View) -> str:
        return (
            f"the king has brought {who(view, self.seat)} to {self.points}, "
            "but under these rules the game is decided only when the deal is over"
        )
