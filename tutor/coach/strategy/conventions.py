"""Moves that club players make by custom, and that may measure worse than they deserve.

The engine's players give and read no signals, so a convention is never graded harshly.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from tutor.coach.grades import Grade
from tutor.coach.strategy.bidding import lone_pay
from tutor.coach.strategy.holdings import Holding, place_in_bidding
from tutor.coach.strategy.inference import Reading
from tutor.coach.strategy.match_play import could_donate, stopper
from tutor.coach.strategy.sentences import Claim
from tutor.rules import Kind, Move, Phase, View

_NO_SIGNALS = "but it measures worse among the trial players, who have no signals"


class Custom(Enum):
    BOWER_TO_PARTNER = "leading a bower to your partner's call, to show it, is a known convention"
    NEXT = "calling next from first seat is a known convention"
    LEAD_NEXT = "leading next against a loner when your partner dealt is a known convention"
    VOID_NEXT = "discarding next against a loner, for your partner to lead, is a known convention"
    DONATE = "donating at this score is a known convention"
    KEEP_PARTNER = "keeping your partner when the extra points aren't needed is the usual rule"


@dataclass(frozen=True)
class Convention(Claim):
    custom: Custom
    move: Move

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Convention) and other.custom is self.custom

    def __hash__(self) -> int:
        return hash(self.custom)

    @property
    def worst(self) -> Grade:
        return Grade.FINE if self.custom is Custom.KEEP_PARTNER else Grade.INACCURACY

    def words(self, view: View) -> str:
        if self.custom in (Custom.DONATE, Custom.KEEP_PARTNER):
            return f"{self.custom.value}, but here it measures worse"
        return f"{self.custom.value}, {_NO_SIGNALS}"


def convention(reading: Reading, move: Move) -> Convention | None:
    rules = reading.rules
    custom = _custom(reading, move) if rules.players == 4 and rules.bowers else None
    return Convention(custom, move) if custom else None


def _custom(reading: Reading, move: Move) -> Custom | None:
    view, order = reading.view, reading.order
    if move.kind in (Kind.ORDER, Kind.CALL):
        return None if move.alone else _of_bidding(reading, move)
    if len(move.cards) != 1 or view.plays:
        return None
    is_next = order.suit_of(move.card) is reading.next_suit
    against_loner = view.loner in reading.foes and view.picked_up
    if view.phase is Phase.PICKUP and against_loner and is_next:
        return (
            Custom.VOID_NEXT
            if reading.fellows(move.card) == (move.card,) and not reading.is_top(move.card)
            else None
        )
    if view.phase is not Phase.PLAY:
        return None
    if against_loner and is_next and view.dealer is reading.partner:
        return Custom.LEAD_NEXT if not reading.is_top(move.card) else None
    bower = move.card in (order.right_bower, order.left_bower)
    called = view.maker is reading.partner and not reading.maker_was_stuck
    return Custom.BOWER_TO_PARTNER if bower and called else None


def _of_bidding(reading: Reading, bid: Move) -> Custom | None:
    view, pay = reading.view, lone_pay(reading.view)
    holding = Holding.of(view, bid.suit or view.up_suit)
    if view.phase is Phase.ROUND_ONE and could_donate(reading) and not stopper(reading):
        return Custom.DONATE
    strong = view.rules.alone and len(holding.trumps) >= 4 and len(holding.high) >= 2
    if strong and pay.alone > pay.together and reading.would_win(view.seat, pay.together):
        return Custom.KEEP_PARTNER
    is_next = bid.suit is view.up_suit.same_colour and place_in_bidding(view) == 0
    return Custom.NEXT if is_next and len(holding.trumps) >= 2 else None
