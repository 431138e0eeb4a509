"""Why a move is refused: one typed fact for each rule. The coach turns them into teaching."""

from __future__ import annotations

from dataclasses import dataclass

from tutor.english import ORDINALS, spelt, the_cards
from tutor.rules.basics.cards import JOKER, Card, Suit, Trump
from tutor.rules.basics.errors import Reason, quoted
from tutor.rules.basics.errors import Unreadable as Unreadable
from tutor.rules.basics.kinds import Phase
from tutor.rules.basics.seats import Seat
from tutor.rules.play.moves import Move


@dataclass(frozen=True)
class DealOver(Reason):
    rule = "deal-over"
    message = "The deal is over, so there are no more moves."


@dataclass(frozen=True)
class DealNotOver(Reason):
    rule = "deal-not-over"
    message = "This deal must be finished before the next is dealt."


@dataclass(frozen=True)
class MatchOver(Reason):
    rule = "match-over"
    message = "The match is over, so there are no more deals."


TASKS = {
    Phase.ROUND_ONE: "pass or order the up-card's suit",
    Phase.ROUND_TWO: "name a suit or pass",
    Phase.PICKUP: "discard one card",
    Phase.LAY_AWAY: "discard one card, to make room for partner's best",
    Phase.GIVE: "give partner one card",
    Phase.DEFENCE: "defend alone or pass",
    Phase.PROPOSAL: "propose or stand",
    Phase.REPLY: "accept or refuse",
    Phase.EXCHANGE: "discard and draw",
    Phase.PLAY: "play a card",
}


@dataclass(frozen=True)
class WrongPhase(Reason):
    rule = "wrong-phase"
    seat: Seat
    move: Move
    phase: Phase

    @property
    def message(self) -> str:
        turn = f"{self.seat.word}'s turn to {TASKS[self.phase]}"
        return f"{quoted(self.move)} doesn't fit here: it is {turn}."


@dataclass(frozen=True)
class OnlyUpSuit(Reason):
    rule = "only-up-suit"
    suit: Trump
    up_suit: Suit

    @property
    def message(self) -> str:
        return f"Round one has no calls: pass, or order {self.up_suit.word}, the up-card's suit."


@dataclass(frozen=True)
class TurnedDown(Reason):
    rule = "turned-down"
    suit: Suit

    @property
    def message(self) -> str:
        return f"{self.suit.word.title()} were turned down, so they can't be named in round two."


@dataclass(frozen=True)
class DealerStuck(Reason):
    rule = "stick-the-dealer"
    message = "With stick the dealer, the dealer can't pass in round two."


@dataclass(frozen=True)
class DealerTakesJoker(Reason):
    rule = "dealer-takes-joker"
    message = "The joker is turned up, so the dealer must take it and can't pass."


@dataclass(frozen=True)
class TrumpNeeded(Reason):
    rule = "no-trump"
    message = "Under these rules a call must name a suit: nobody plays no trump."


@dataclass(frozen=True)
class NoRedeals(Reason):
    rule = "redeal"
    message = "Under these rules a weak hand gets no redeal."


@dataclass(frozen=True)
class TooGoodToRedeal(Reason):
    rule = "redeal"
    seat: Seat
    ace_allowed: bool
    holding: tuple[Card, ...]
    """The cards above a ten."""

    @property
    def message(self) -> str:
        ace = ", or four and an ace" if self.ace_allowed else ""
        held = f"{self.seat.word} holds {the_cards(self.holding)}"
        return f"A redeal takes five cards of ten or under{ace}, and {held}."


@dataclass(frozen=True)
class NoGoingUnder(Reason):
    rule = "go-under"
    message = "Nobody goes under with these rules."


@dataclass(frozen=True)
class GoneUnder(Reason):
    rule = "gone-under"
    seat: Seat
    move: Move

    @property
    def message(self) -> str:
        if self.move.cards:
            return f"{self.seat.word} has gone under, and that happens only once in a deal."
        return f"{self.seat.word} has gone under, and so can't ask for a redeal."


@dataclass(frozen=True)
class NotThreeLow(Reason):
    rule = "go-under"
    cards: tuple[Card, ...]

    @property
    def message(self) -> str:
        high = [card for card in self.cards if not card.is_low]
        instead = the_cards(high, "or") if high else spelt(len(self.cards), "card")
        return f"Going under takes three cards of ten or under, not {instead}."


@dataclass(frozen=True)
class UnnamedGift(Reason):
    rule = "unnamed-gift"
    seat: Seat

    @property
    def message(self) -> str:
        return f"{self.seat.word} sees the card that is given, so it must be named, not “?”."


@dataclass(frozen=True)
class NoGoingAlone(Reason):
    rule = "alone"
    message = "Nobody goes alone under these rules."


@dataclass(frozen=True)
class CanadianLoner(Reason):
    rule = "canadian-loner"
    message = "With the Canadian loner, the dealer's partner may only pass or order alone."


@dataclass(frozen=True)
class NoNaturalTrump(Reason):
    rule = "natural-trump"
    seat: Seat
    suit: Suit

    @property
    def message(self) -> str:
        printed = f"no card with {self.suit.word} printed on it"
        return f"{self.seat.word} holds {printed}, so can't name that suit."


@dataclass(frozen=True)
class NotInDeck(Reason):
    rule = "not-in-deck"
    card: Card
    deck: int

    @property
    def message(self) -> str:
        if self.card.rank is None:
            return "These rules have no joker."
        return f"A {self.deck}-card deck has no {self.card.rank.word}."


@dataclass(frozen=True)
class NotInHand(Reason):
    rule = "not-in-hand"
    seat: Seat
    card: Card

    @property
    def message(self) -> str:
        return f"It is {self.seat.word}'s turn, and {self.seat.word} has no {self.card.name}."


@dataclass(frozen=True)
class RepeatedCard(Reason):
    rule = "repeated-card"
    card: Card

    @property
    def message(self) -> str:
        return f"The {self.card.name} appears twice."


@dataclass(frozen=True)
class DiscardCount(Reason):
    rule = "discard-count"
    seat: Seat
    count: int
    least: int
    most: int

    @property
    def message(self) -> str:
        if self.least == self.most:
            limit = f"exactly {spelt(self.most, 'card')}"
        elif self.count < self.least:
            limit = f"at least {spelt(self.least, 'card')}"
        else:
            limit = f"at most {spelt(self.most, 'card')}"
        return f"{self.seat.word} must discard {limit}, not {self.count}."


@dataclass(frozen=True)
class KeepUpCard(Reason):
    rule = "discard-up-card"
    card: Card

    @property
    def message(self) -> str:
        return f"Under these rules the dealer must keep the up-card, the {self.card.name}."


@dataclass(frozen=True)
class UnnamedDiscard(Reason):
    rule = "unnamed-discard"
    seat: Seat

    @property
    def message(self) -> str:
        return f"{self.seat.word}'s hand is known, so the discard must be named, not “?”."


@dataclass(frozen=True)
class WrongDraw(Reason):
    rule = "wrong-draw"
    seat: Seat
    count: int
    top: tuple[Card, ...] = ()
    """What the stock gave, where that is known."""

    @property
    def message(self) -> str:
        if self.top:
            return f"The stock gives {self.seat.word} {the_cards(self.top)} here."
        how = ": name each after the word “draw”" if self.count else ""
        return f"{self.seat.word} draws {spelt(self.count, 'card')} here{how}."


@dataclass(frozen=True)
class MustFollow(Reason):
    rule = "follow-suit"
    seat: Seat
    card: Card
    lead: Card
    suit: Suit
    holding: tuple[Card, ...]

    @property
    def message(self) -> str:
        moved = [card for card in self.holding if card.suit is not self.suit and card is not JOKER]
        note = f" (the {moved[0].short} is the left bower, a {self.suit.singular})" if moved else ""
        return (
            f"{self.seat.word} must follow the {self.suit.singular} lead, holding "
            f"{the_cards(self.holding)}{note}, and so can't play the {self.card.short}."
        )


@dataclass(frozen=True)
class MustTrump(Reason):
    rule = "must-trump"
    seat: Seat
    card: Card
    suit: Suit
    holding: tuple[Card, ...]

    @property
    def message(self) -> str:
        trumps = the_cards(self.holding, "or")
        return f"{self.seat.word} has no {self.suit.word}, and so must play a trump: {trumps}."


@dataclass(frozen=True)
class MustWin(Reason):
    rule = "must-win"
    seat: Seat
    card: Card
    best: Card
    holding: tuple[Card, ...]

    @property
    def message(self) -> str:
        winners = the_cards(self.holding, "or")
        return f"{self.seat.word} must beat the {self.best.short}, and can with {winners}."


@dataclass(frozen=True)
class ShownOut(Reason):
    """In a view: another player now plays a card that would have been forced earlier."""

    rule = "shown-out"
    seat: Seat
    card: Card
    trick: int
    """Counted from 0."""
    duty: MustFollow | MustTrump | MustWin

    @property
    def message(self) -> str:
        who, when = self.seat.word, f"in the {ORDINALS[self.trick]} trick"
        if isinstance(self.duty, MustWin):
            shown = f"not beating the {self.duty.best.short} {when}, as the rules demand"
            return f"{who} plays the {self.card.short} after {shown}."
        what = f"a {self.duty.suit.singular}" if isinstance(self.duty, MustFollow) else "a trump"
        return f"{who} plays {what}, the {self.card.short}, after showing none {when}."


@dataclass(frozen=True)
class Impossible(Reason):
    """In a view: the move contradicts what has been seen of the other hands."""

    rule = "impossible"
    problem: str

    @property
    def message(self) -> str:
        return self.problem
