"""Decisions that come at an end: of a game, by the score, and of a loner, by what to keep."""

from collections.abc import Iterator, Sequence
from functools import partial
from random import Random

from tutor.coach.advice import Advice
from tutor.coach.topics import Topic
from tutor.course.practice.drills.judgement import few_are_right, variety
from tutor.course.practice.drills.varieties import LEARNER, fresh, positions, turns_in
from tutor.engine.book import by_the_book
from tutor.rules import HAND_SIZE, Deal, Kind, Move, Phase, Rules, View

_LONERS_TRUMPS = 3


def _at(scores: Sequence[tuple[int, int]], rules: Rules, rng: Random) -> Iterator[View]:
    ours, theirs = rng.choice(scores)
    score = {LEARNER: ours, rules.left_of(LEARNER): theirs}
    return turns_in(Deal.new(rules, rng.getrandbits(64), rng.choice(rules.seats), score), rng)


def _book_at_love_all(view: View) -> Move:
    level = View.new(view.rules, seat=view.seat, hand=view.hand, up=view.up, dealer=view.dealer)
    for step in view.history:
        level = level.play(step.move)
    return by_the_book(level)


def _bidding(view: View) -> bool:
    return view.phase in (Phase.ROUND_ONE, Phase.ROUND_TWO)


def _loner_at_love_all(view: View) -> bool:
    return _bidding(view) and _book_at_love_all(view).alone


def _call_at_love_all(view: View) -> bool:
    usual = _book_at_love_all(view) if _bidding(view) else None
    return usual is not None and usual.kind is not Kind.PASS and not usual.alone


def _score_decides(advice: Advice) -> bool:
    """The usual bid is wrong here, and the coach's reason is the score."""
    usual = _book_at_love_all(advice.view)
    return advice.is_clearly_worse(usual) and advice.topic(usual) is Topic.SCORE


def _against_a_loner(rules: Rules, rng: Random) -> Iterator[View]:
    """Loners are rare, so the bidding is skipped unless an opponent has the trumps for one."""
    deal = fresh(rules, rng)
    order = deal.up_order
    hands = (deal.hands[seat] for seat in rules.opponents(LEARNER))
    if any(len(order.in_suit(hand, order.trump)) >= _LONERS_TRUMPS for hand in hands):
        *_, bid = (one for one in positions(deal, rng) if not one.plays)
        if bid.loner in rules.opponents(LEARNER):
            yield from turns_in(bid, rng, tricks=HAND_SIZE - 1)


def _must_throw(tricks: int, view: View) -> bool:
    """With the loner's march still on."""
    if not view.trick or view.tricks[view.seat] or len(view.played) < tricks:
        return False
    order = view.trump_order
    suits = set(map(order.suit_of, view.hand))
    return len(suits) > 1 and not suits & {order.trump, order.suit_of(view.trick[0].card)}


def _rival_is_wrong(advice: Advice) -> bool:
    return few_are_right(advice) and bool(advice.rival and advice.is_clearly_worse(advice.rival))


SCORES = (
    variety(
        "no-need-for-alone",
        1,
        _loner_at_love_all,
        _score_decides,
        among=partial(_at, [(ours, theirs) for ours in (8, 9) for theirs in range(6, 10)]),
    ),
    variety(
        "they-are-nearly-out",
        1,
        _call_at_love_all,
        _score_decides,
        among=partial(_at, [(6, 8), (6, 9), (7, 9)]),
    ),
)
STOPPERS = (
    variety("last-two", 2, partial(_must_throw, 3), _rival_is_wrong, among=_against_a_loner),
    variety("early-throw", 1, partial(_must_throw, 1), _rival_is_wrong, among=_against_a_loner),
)
