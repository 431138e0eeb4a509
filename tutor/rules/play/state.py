"""The facts of a deal at one moment, and what follows from them."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from typing import Self

from tutor.rules.basics.cards import HAND_SIZE, Card, Hand, Rank, Suit
from tutor.rules.basics.kinds import Phase
from tutor.rules.basics.order import Order
from tutor.rules.basics.ruleset import Rules
from tutor.rules.basics.scoring import KING_POINTS, MAJORITY, Award, award_for, goal_at, winner_at
from tutor.rules.basics.seats import BySeat, Seat, Tally
from tutor.rules.play.moves import Play, Step, Trick


class Unnamed(Enum):
    """Why no suit is trump."""

    NOT_YET = auto()
    THROWN_IN = auto()


@dataclass(frozen=True, kw_only=True, repr=False)
class State:
    rules: Rules
    dealer: Seat
    up: Card
    score: Tally
    """Each seat's side's score before this deal."""
    dealt: BySeat[Hand]
    """The known hands, as dealt."""
    hands: BySeat[Hand]
    """The known hands, now."""
    stock_size: int
    phase: Phase = Phase.ROUND_ONE
    turn: Seat | None = None
    history: tuple[Step, ...] = ()
    trump_status: Suit | Unnamed = Unnamed.NOT_YET
    maker: Seat | None = None
    loner: Seat | None = None
    lone_defender: Seat | None = None
    picked_up: bool = False
    vulnerable: Seat | None = None
    king: Seat | None = None
    """Who has scored the king of trumps."""
    trick: tuple[Play, ...] = ()
    """The trick under way."""
    played: tuple[Trick, ...] = ()
    """The finished tricks."""

    def _with(self, **changes: object) -> Self:
        # Several times quicker than dataclasses.replace, and every move comes through here.
        changed = object.__new__(type(self))
        vars(changed).update(vars(self), **changes)
        return changed

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def thrown_in(self) -> bool:
        return self.trump_status is Unnamed.THROWN_IN

    @property
    def trump(self) -> Suit | None:
        """The trump suit. `trump_status` says why there is none."""
        return self.trump_status if isinstance(self.trump_status, Suit) else None

    @property
    def up_suit(self) -> Suit:
        return self.up.suit or self.rules.joker_suit

    @property
    def up_order(self) -> Order:
        """The cards as they would rank with the up-card's suit as trump."""
        return self.rules.order(self.up_suit)

    @property
    def trump_order(self) -> Order:
        """The cards under trump, which must have been named."""
        if isinstance(self.trump_status, Unnamed):
            raise ValueError("No suit is trump in this deal.")
        return self.rules.order(self.trump_status)

    @property
    def order(self) -> Order:
        """`trump_order` or, while no suit is trump, `up_order`."""
        return self.up_order if isinstance(self.trump_status, Unnamed) else self.trump_order

    @property
    def king_of_trumps(self) -> Card:
        return Card.of(Rank.KING, self.order.trump)

    @property
    def king_shown(self) -> Seat | None:
        """Who has shown the king of trumps from hand; a turned-up king isn't shown."""
        return None if self.up is self.king_of_trumps else self.king

    @property
    def sitting_out(self) -> tuple[Seat, ...]:
        if self.loner is None:
            return ()
        lone = (self.loner, self.lone_defender)
        return tuple(seat for seat in self.rules.seats if self.rules.partner(seat) in lone)

    def next_active(self, seat: Seat) -> Seat:
        """The first player left of a seat who isn't sitting out."""
        seat = self.rules.left_of(seat)
        return self.next_active(seat) if seat in self.sitting_out else seat

    @property
    def winning(self) -> Play | None:
        """The best play so far in the trick under way."""
        if not self.trick:
            return None
        best = self.trump_order.winner([play.card for play in self.trick])
        return next(play for play in self.trick if play.card is best)

    @property
    def plays(self) -> tuple[Play, ...]:
        """Every card played so far, in order."""
        return (*(play for trick in self.played for play in trick.plays), *self.trick)

    def hand_size(self, seat: Seat) -> int:
        extra = self.phase is Phase.PICKUP and seat == self.dealer
        return HAND_SIZE + extra - sum(play.seat == seat for play in self.plays)

    @property
    def tricks(self) -> Tally:
        """The tricks taken so far by each seat's side."""
        winners = [trick.winner for trick in self.played]
        rules = self.rules
        return Tally({seat: sum(map(winners.count, rules.side(seat))) for seat in rules.seats})

    @property
    def winners(self) -> tuple[Seat, ...] | None:
        """The side that took three or more tricks, once all five are played."""
        if len(self.played) < HAND_SIZE:
            return None
        return next(side for side in self.rules.sides if self.tricks[side[0]] >= MAJORITY)

    def award_if(self, seat: Seat, tricks: int) -> Award:
        """What a seat's side scores for ending with this many tricks, three or more."""
        side = self.rules.side(seat)
        return award_for(
            self.rules,
            tricks,
            defending=self.maker not in (None, *side),
            alone=self.loner in side or self.lone_defender in side,
            beat_vulnerable=self.vulnerable not in (None, *side),
        )

    @property
    def award(self) -> Award | None:
        """What `winners` scored for their tricks."""
        side = self.winners
        return self.award_if(side[0], self.tricks[side[0]]) if side else None

    @property
    def points(self) -> Tally:
        """What each seat's side has scored in this deal so far."""
        points = {seat: KING_POINTS if seat is self.king else 0 for seat in self.rules.seats}
        if award := self.award:
            for seat in self.winners or ():
                points[seat] += award.points
        return Tally(points)

    @property
    def total(self) -> Tally:
        """The match score, with this deal's points so far."""
        return Tally({seat: self.score[seat] + won for seat, won in self.points.items()})

    @property
    def goal(self) -> int:
        return goal_at(self.rules, self.total)

    @property
    def match_winners(self) -> tuple[Seat, ...] | None:
        """The side that won the match with this deal."""
        return winner_at(self.rules, self.total) if self.is_over else None
