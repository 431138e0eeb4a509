"""The hint ladder: what to notice, then the principle, then the move and why."""

from __future__ import annotations

from typing import NamedTuple

from tutor.coach.advice import Advice
from tutor.coach.strategy import explaining
from tutor.coach.strategy.bidding import suit_named
from tutor.coach.strategy.explaining import Explanation
from tutor.coach.strategy.holdings import Holding
from tutor.coach.strategy.inference import Reading
from tutor.coach.strategy.noticing import notice
from tutor.coach.strategy.principles import OF_THE_SCORE
from tutor.coach.strategy.reasoning import make_case, real_choices
from tutor.coach.strategy.sentences import Sentence, in_players_words
from tutor.engine.book import by_the_book, cheapness
from tutor.rules import Kind, Move, Phase, View


class Rung(NamedTuple):
    words: str
    point: frozenset[str] = frozenset()
    """The cards, seats and moves to point at, or "score" or "trump"."""


class Ladder(NamedTuple):
    move: Move
    rungs: tuple[Rung, Rung, Rung]
    """Only the last gives the move away."""


def ladder(view: View, advice: Advice | None = None) -> Ladder:
    """A hint on the engine's advice or, given none, on the steady bot's rule of thumb."""
    reading = Reading(view)
    if advice:
        move, told = advice.best, advice.case
    else:
        move = by_the_book(view)
        told = rule_of_thumb(reading, move)
    equals = reading.equals(move)
    answer = Rung(told.words(view), frozenset((*equals, *move.cards)))
    first = Rung(notice(reading, told.why).words(view), _worth_a_look(view, told))
    principle = _principle(view, told, forced=len(equals) == len(reading.legal))
    return Ladder(move, (first, Rung(principle, first.point), answer))


def rule_of_thumb(reading: Reading, move: Move) -> Explanation:
    """The case for a move that has no samples behind it."""
    others = sorted(reading.legal, key=lambda other: _appeal(reading, move, other))
    rivals = real_choices(reading, move, others)
    if not rivals:
        return explaining.no_choice(reading, move)
    rival, why = make_case(reading, move, rivals)
    shrug = Sentence("no rule of thumb tells it from {}, so don't agonise.", rival)
    because = why.because if why else shrug
    return Explanation((explaining.announce(reading, move), because), rival, why)


def _appeal(reading: Reading, move: Move, other: Move) -> tuple[int, ...]:
    """A sort key that puts first the moves that a learner would think of instead."""
    view = reading.view
    if other.kind in (Kind.ORDER, Kind.CALL):
        trumps, tops = Holding.of(view, suit_named(view, other)).strength
        return other.alone, -trumps, -tops
    if view.phase is Phase.EXCHANGE:
        changed = set(move.cards) ^ set(other.cards)
        return len(changed), other.size
    if len(other.cards) == 1:
        return cheapness(reading.order, other.card)
    return (-1,)


def _principle(view: View, told: Explanation, forced: bool) -> str:
    if told.why:
        return in_players_words(view, told.why.principle.maxim)
    if not forced:
        if told.rival:
            return "No simple rule settles this one. Picture how the rest of the deal might go."
        return "Some choices hardly matter. When it is this close, trust your own judgement."
    if len(view.legal_moves()) > 1:
        return "Cards of one suit are equals when nobody else can play one that ranks between them."
    return "Start with what the rules allow. Sometimes that leaves you only one move."


def _worth_a_look(view: View, told: Explanation) -> frozenset[str]:
    if told.why and told.why.principle in OF_THE_SCORE:
        return frozenset(["score"])
    if view.winning:
        return frozenset([view.winning.card])
    if view.phase is Phase.ROUND_ONE:
        return frozenset([view.up])
    return frozenset(["trump"] if view.trump else [])
