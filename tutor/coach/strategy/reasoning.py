"""Finding the reason that tells one move from the others."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.coach.strategy import (
    bidding,
    exchanging,
    following,
    keeping,
    leading,
    match_play,
    weak_hands,
)
from tutor.coach.strategy.holdings import Holding
from tutor.coach.strategy.inference import Reading
from tutor.coach.strategy.principles import Principle
from tutor.coach.strategy.sentences import Why, why
from tutor.engine.values import Evaluation
from tutor.rules import Kind, Move, Phase


class Thumb(NamedTuple):
    """A rejected move, and what the chosen one has over it, if that can be put into words."""

    rival: Move
    why: Why | None


def reasons(reading: Reading, move: Move, rival: Move, found: Evaluation | None) -> Iterator[Why]:
    """What is true of `move` and not of `rival`, the most particular first."""
    if score := match_play.at_stake(reading, move, rival, found):
        yield why(score.principle, "{}.", score.because)
    yield from tactics(reading, move, rival, found)


def tactics(reading: Reading, move: Move, rival: Move, found: Evaluation | None) -> Iterator[Why]:
    """The reasons that would hold at any score."""
    match reading.view.phase:
        case Phase.PLAY if reading.view.trick:
            yield from following.reasons(reading, move.card, rival.card, found)
        case Phase.PLAY:
            yield from leading.reasons(reading, move.card, rival.card, found)
        case Phase.PICKUP | Phase.LAY_AWAY:
            yield from keeping.reasons(reading, move.card, rival.card)
        case Phase.GIVE:
            yield from keeping.giving(reading, move.card, rival.card)
        case Phase.PROPOSAL | Phase.REPLY:
            yield from exchanging.negotiating(reading, move, rival, found)
        case Phase.EXCHANGE:
            yield from exchanging.throwing(reading, move, rival)
        case _ if {move.kind, rival.kind} & weak_hands.CLAIMS:
            yield from weak_hands.reasons(reading, move, rival)
        case _:
            yield from bidding.reasons(reading, move, rival)


def real_choices(reading: Reading, move: Move, others: Sequence[Move]) -> list[Move]:
    """Of the other moves, best first, those that a player would weigh against this one."""
    if reading.view.phase not in (Phase.ROUND_ONE, Phase.ROUND_TWO):
        equals = reading.equals(move)
        return [other for other in others if other not in equals]
    others = [other for other in others if other != move]
    if move.kind in weak_hands.CLAIMS:
        return sorted(others, key=lambda other: other.kind is not Kind.PASS)[:1]
    others = [other for other in others if other.kind not in weak_hands.CLAIMS] or others
    same_suit = [o for o in others if o.kind is move.kind and o.suit is move.suit]
    plain = [other for other in others if not other.alone and other not in same_suit]
    if move.alone:
        return same_suit + plain[:1] or others[:1]
    if move.kind is Kind.PASS and plain and plain[0].kind not in weak_hands.CLAIMS:
        # The suit that looks best is the tempting one, even where another does better.
        suits = {
            bid: Holding.of(reading.view, bidding.suit_named(reading.view, bid)) for bid in plain
        }
        return list(dict.fromkeys([max(plain, key=lambda bid: suits[bid].strength), plain[0]]))
    if others and others[0] in same_suit:
        return plain[:1] + same_suit
    return plain[:1] or others[:1]


def make_case(reading: Reading, move: Move, rivals: Sequence[Move]) -> Thumb:
    """With no samples, the reason to give against these rivals, the most tempting being first."""
    cases = [Thumb(rival, next(reasons(reading, move, rival, None), None)) for rival in rivals]
    told = [(case, case.why.principle) for case in cases if case.why]
    if not told:
        return cases[0]
    if reading.view.phase is Phase.EXCHANGE:
        # How many cards to change matters more than which of two to keep.
        return min(told, key=lambda t: _is_swap(move, t[0].rival))[0]
    if reading.view.phase is not Phase.PLAY:
        return told[0][0]
    # Whether to fight for the trick, or to lead trump, matters more than which card does it.
    ruled_out: Counter[Principle] = Counter(principle for _, principle in told)
    return max(told, key=lambda t: (_is_other_plan(reading, move, t[0].rival), ruled_out[t[1]]))[0]


def _is_swap(move: Move, rival: Move) -> bool:
    ours, theirs = set(move.cards), set(rival.cards)
    return bool(ours - theirs and theirs - ours)


def _is_other_plan(reading: Reading, move: Move, rival: Move) -> bool:
    order, winning = reading.order, reading.view.winning
    if winning:
        return order.beats(move.card, winning.card) != order.beats(rival.card, winning.card)
    return order.is_trump(move.card) and not order.is_trump(rival.card)
