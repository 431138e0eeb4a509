"""Why to ask for new cards or play the hand as it is, and what to throw."""

from __future__ import annotations

from collections.abc import Iterator

from tutor.coach.strategy import keeping
from tutor.coach.strategy.claims import IsTrump, Top
from tutor.coach.strategy.holdings import Holding, HoldsKing, Vulnerable, Weak
from tutor.coach.strategy.principles import Principle
from tutor.coach.strategy.reading import Reading
from tutor.coach.strategy.sentences import Why, why
from tutor.engine.values import Evaluation
from tutor.rules import MAJORITY, Card, Kind, Move, View, award_for
from tutor.rules.flow import risks_vulnerability

_SAFE = 0.75
_FEW = 2


def _weak(reading: Reading) -> tuple[Card, ...]:
    cards = reading.rules.arrange(reading.hand, reading.trump)
    return tuple(c for c in cards if not reading.order.is_trump(c) and not reading.is_top(c))


def vulnerable(view: View) -> Vulnerable | None:
    """What playing without an exchange would add to the price of losing, if anything."""
    defending = view.maker is view.seat
    usual, raised = (
        award_for(view.rules, MAJORITY, defending=defending, beat_vulnerable=beaten).points
        for beaten in (False, True)
    )
    return Vulnerable(raised, usual) if risks_vulnerability(view) and raised > usual else None


def negotiating(
    reading: Reading, move: Move, rival: Move, found: Evaluation | None
) -> Iterator[Why]:
    view, holding, weak = reading.view, Holding.of(reading.view, reading.trump), _weak(reading)
    foe = reading.foes[0]
    if move.kind in (Kind.STAND, Kind.REFUSE):
        if move.kind is Kind.REFUSE and len(holding.trumps) < MAJORITY:
            frame = "you have {}, and {} asked for cards, so probably has a weak hand to mend."
            yield why(Principle.DENY_THEM_CARDS, frame, holding, foe)
        frame = "you have {}, and an exchange is likely to help {} more than you."
        yield why(Principle.PLAY_A_GOOD_HAND, frame, holding, foe)
        return
    if not weak:
        return
    safe = found.option(rival).majority >= _SAFE if found else len(reading.trumps) >= MAJORITY
    if safe and view.rules.king and view.king_of_trumps in view.hand:
        frame = "{}, so {} can't draw it, and you could change {} for something better."
        yield why(Principle.NOTHING_TO_FEAR, frame, HoldsKing(), foe, weak[-1])
    elif safe:
        frame = "you have {}, but {}, and new cards could do better."
        yield why(Principle.IMPROVE_A_GOOD_HAND, frame, holding, Weak(weak))
    elif risk := vulnerable(view):
        frame = "you have {}, which is too little to risk playing now, when {}."
        yield why(Principle.ASK_FOR_CARDS, frame, holding, risk)
    else:
        yield why(Principle.ASK_FOR_CARDS, "you have {}, and {}.", holding, Weak(weak))


def throwing(reading: Reading, move: Move, rival: Move) -> Iterator[Why]:
    hand = reading.rules.arrange(reading.hand, reading.trump)
    thrown = [card for card in hand if card in move.cards and card not in rival.cards]
    kept = [card for card in hand if card in rival.cards and card not in move.cards]
    weak = _weak(reading)
    if len(thrown) == len(kept) == 1:
        yield from keeping.reasons(reading, thrown[0], kept[0])
    if thrown and set(thrown) <= set(weak) and len(thrown) > len(kept):
        frame = "{}, and each new card is another chance of a trump or a winner."
        yield why(Principle.THROW_THE_REST, frame, Weak(tuple(thrown)))
    if not set(thrown) <= set(weak):
        return
    for card in kept:
        if reading.order.is_trump(card):
            frame = "{}, so keep it: a new card is unlikely to be as good."
            yield why(Principle.KEEP_THE_BEST, frame, IsTrump(card))
        elif reading.is_top(card):
            frame = "{}, so keep it: a new card is unlikely to be as good."
            yield why(Principle.KEEP_THE_BEST, frame, Top(card))
        elif not thrown and 0 < len((over := keeping.outranked(reading, card)).by) <= _FEW:
            frame = "{}, but to nothing else in its suit, so it is worth keeping."
            yield why(Principle.KEEP_A_FAIR_CARD, frame, over)
