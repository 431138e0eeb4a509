"""The state of a deal. A `Deal` knows every hand and a `View` one; the rest is shared."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Self

from tutor.english import spelt
from tutor.rules.basics.cards import HAND_SIZE, Card, Hand, Rank, Suit
from tutor.rules.basics.errors import BadCards, IllegalMove, RulesError
from tutor.rules.basics.order import Order
from tutor.rules.basics.ruleset import Rules
from tutor.rules.basics.scoring import KING_POINTS, MAJORITY, Award, award_for, goal_at, winner_at
from tutor.rules.basics.seats import BySeat, Seat, Tally, side_name
from tutor.rules.play import flow, verifier
from tutor.rules.play.moves import Move, Phase, Play, Step, Trick
from tutor.rules.play.reasons import NotInDeck, Reason, RepeatedCard


@dataclass(frozen=True, kw_only=True, repr=False)
class Position:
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
    trump: Suit | None = None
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

    @classmethod
    def _opening(
        cls,
        rules: Rules,
        dealer: Seat,
        up: Card,
        hands: Mapping[Seat, Hand],
        score: Mapping[Seat, int] | None,
        **known: Any,
    ) -> Self:
        dealt = BySeat(hands)
        return flow.begin(
            cls(
                rules=rules,
                dealer=dealer,
                up=up,
                score=opening_score(rules, score or {}),
                dealt=dealt,
                hands=dealt,
                stock_size=len(rules.cards) - HAND_SIZE * rules.players - 1,
                **known,
            )
        )

    def _with(self, **changes: object) -> Self:
        # Several times quicker than dataclasses.replace, and every move comes through here.
        changed = object.__new__(type(self))
        vars(changed).update(vars(self), **changes)
        return changed

    def check(self, move: str) -> Reason | None:
        """The rule that a move would break, or None if it is legal."""
        try:
            return self._fault(Move(move))
        except IllegalMove as error:
            return error.reason

    def play(self, move: str) -> Self:
        """The position after a move. Raises `IllegalMove`."""
        if reason := self.check(move):
            raise IllegalMove(reason, self)
        return self._after(Move(move))

    def legal_moves(self) -> tuple[Move, ...]:
        """The moves of the seat on turn: none once the deal is over, or if its hand is hidden."""
        if self.turn not in self.hands:
            return ()
        return tuple(m for m in verifier.candidates(self) if verifier.fault(self, m) is None)

    def _fault(self, move: Move) -> Reason | None:
        raise NotImplementedError

    def _after(self, move: Move) -> Self:
        raise NotImplementedError

    @property
    def is_over(self) -> bool:
        return self.phase is Phase.OVER

    @property
    def thrown_in(self) -> bool:
        return self.is_over and self.trump is None

    @property
    def up_suit(self) -> Suit:
        return self.up.suit or self.rules.joker_suit

    @property
    def order(self) -> Order:
        """The cards under trump or, until trump is named, under the up-card's suit."""
        return self.rules.order(self.trump or self.up_suit)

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
        best = self.order.winner([play.card for play in self.trick])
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

    def _repr_html_(self) -> str:
        from tutor.rules.display import position_html

        return position_html(self)

    def _summary(self) -> str:
        trump = f", {self.trump.word} are trump" if self.trump else ""
        turn = f"{self.turn.word} to move" if self.turn else "over"
        return f"{self.rules.game}{trump}, {turn}"


def opening_score(rules: Rules, score: Mapping[Seat, int]) -> Tally:
    """Each seat's score, given one seat of each side, checked as the start of a deal."""
    by_seat: dict[Seat, int] = {}
    given = {rules.seat(seat): points for seat, points in score.items()}
    for side in rules.sides:
        points, *others = {given[seat] for seat in side if seat in given} or {0}
        if others or not isinstance(points, int) or points < 0:
            raise RulesError(f"The score of {side_name(side)} must be one whole number, 0 or more.")
        by_seat |= dict.fromkeys(side, points)
    if winner := winner_at(rules, by_seat):
        raise RulesError(
            f"With {by_seat[winner[0]]} points, {side_name(winner)} would already have won a match "
            f"to {rules.target}.",
            ("target",),
        )
    return Tally(by_seat)


def checked_cards(
    rules: Rules, hands: Mapping[Seat, Iterable[str]], up: str, stock: Iterable[str] = ()
) -> tuple[dict[Seat, Hand], Card, Hand]:
    """Hands, up-card and stock that could have been dealt. Raises `BadCards` if not."""
    seen: set[Card] = set()

    def take(place: str, cards: Iterable[str]) -> Hand:
        taken = Hand(map(Card, cards.split() if isinstance(cards, str) else cards))
        for card in taken:
            if card not in rules.cards:
                raise BadCards(NotInDeck(card, rules.deck).message, place)
            if card in seen:
                raise BadCards(RepeatedCard(card).message, place)
            seen.add(card)
        return taken

    dealt = {seat: take(seat, hand) for seat, hand in hands.items()}
    for seat, hand in dealt.items():
        if len(hand) != HAND_SIZE:
            raise BadCards(f"{seat.word} has {spelt(len(hand), 'card')}, not five.", seat)
    return dealt, take("Up", [up])[0], take("Stock", stock)
