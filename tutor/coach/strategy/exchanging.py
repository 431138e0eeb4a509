"""Why to ask for new cards or play the hand as it is, and what to throw."""

from __future__ import annotations

from collections.abc import Iterator

from tutor.coach.strategy import keeping
from tutor.coach.strategy.claims import IsTrump, Length, Maker, Top
from tutor.coach.strategy.holdings import Changed, Holding, HoldsKing, Vulnerable, Weak, WouldWin
from tutor.coach.strategy.inference import Reading
from tutor.coach.strategy.principles import Principle
from tutor.coach.strategy.sentences import Why, why
from tutor.engine.values import Evaluation
from tutor.rules import MAJORITY, Card, Kind, Move, Phase, award_for
from tutor.rules.play.flow import risks_vulnerability

# Chances of three tricks with the hand as it is.
_GOOD, _SAFE = 0.6, 0.75
_FEW = 2
_UNDONE_BY_THE_DRAW = (Principle.MAKE_A_VOID, Principle.SHORTEN, Principle.COVER_MORE_SUITS)


def _weak(reading: Reading) -> tuple[Card, ...]:
    cards = reading.rules.arrange(reading.hand, reading.trump)
    return tuple(c for c in cards if not reading.order.is_trump(c) and not reading.is_top(c))


def _vulnerable(reading: Reading) -> Vulnerable | None:
    """What playing without an exchange would add to the price of losing, if anything."""
    view = reading.view
    defending = view.maker is view.seat
    usual, raised = (
        award_for(view.rules, MAJORITY, defending=defending, beat_vulnerable=beaten).points
        for beaten in (False, True)
    )
    matters = raised > usual and not reading.would_win(reading.foes[0], usual)
    return Vulnerable(raised, usual) if risks_vulnerability(view) and matters else None


def negotiating(
    reading: Reading, move: Move, rival: Move, found: Evaluation | None
) -> Iterator[Why]:
    view, holding, weak = reading.view, Holding.of(reading.view, reading.trump), _weak(reading)
    foe = reading.foes[0]
    if move.kind in (Kind.STAND, Kind.REFUSE):
        if move.kind is Kind.REFUSE and len(holding.trumps) < MAJORITY:
            frame = "{} asked for cards, so is probably weak: don't let that hand be mended, when "
            frame += "yours, with {}, may beat it as it is."
            yield why(Principle.DENY_THEM_CARDS, frame, foe, holding)
        draws = [s.move.size for s in view.history if s.phase is Phase.EXCHANGE and s.seat is foe]
        if draws and draws[-1] >= MAJORITY and len(holding.trumps) < MAJORITY:
            frame = "you have {}, and {}: another exchange would give that hand one more try."
            yield why(Principle.STOP_WHILE_AHEAD, frame, holding, Changed(foe, draws[-1]))
        if view.maker is view.seat:
            frame = "{} to suit your hand, with {}, so {} has more to gain from new cards."
            yield why(Principle.LITTLE_TO_GAIN, frame, Maker(view.seat), holding, foe)
        good = not found or found.option(move).majority >= _GOOD
        if not good:
            frame = "you have {}, and an exchange is likely to help {} more than you."
            yield why(Principle.LITTLE_TO_GAIN, frame, holding, foe)
            return
        frame = "you have {}, usually enough for three tricks, so don't let {} draw for trumps"
        points = award_for(view.rules, MAJORITY, defending=view.maker is foe).points
        if reading.would_win(view.seat, points):
            yield why(
                Principle.PLAY_A_GOOD_HAND, frame + ": {}.", holding, foe, WouldWin(True, points)
            )
        yield why(Principle.PLAY_A_GOOD_HAND, frame + ".", holding, foe)
        return
    if not weak:
        return
    weak = tuple(card for card in weak if card not in holding.sides) or weak
    safe = found.option(rival).majority >= _SAFE if found else len(reading.trumps) >= MAJORITY
    if safe and view.rules.king and view.king_of_trumps in view.hand:
        frame = "{}, so {} can't draw it, and you could change {} for something better."
        yield why(Principle.NOTHING_TO_FEAR, frame, HoldsKing(), foe, weak[-1])
    elif safe:
        frame = "you have {}, but {}, and new cards could do better."
        yield why(Principle.IMPROVE_A_GOOD_HAND, frame, holding, Weak(weak))
    elif risk := _vulnerable(reading):
        frame = "you have {}, which is too little to play on: {}."
        yield why(Principle.ASK_FOR_CARDS, frame, holding, risk)
    else:
        yield why(
            Principle.ASK_FOR_CARDS,
            "you have {}, and {}, so new cards should help.",
            holding,
            Weak(weak),
        )


def throwing(reading: Reading, move: Move, rival: Move) -> Iterator[Why]:
    hand = reading.rules.arrange(reading.hand, reading.trump)
    thrown = [card for card in hand if card in move.cards and card not in rival.cards]
    kept = [card for card in hand if card in rival.cards and card not in move.cards]
    weak = _weak(reading)
    if len(thrown) == len(kept) == 1:
        yield from _swap(reading, thrown[0], kept[0])
    if len(thrown) == 1 and not kept and (over := keeping.outranked(reading, thrown[0])).by:
        frame = "{}, so it isn't worth keeping: a new card may be a trump or a winner."
        if thrown[0] in weak and len(reading.trumps) < _FEW:
            frame = "{}, so you need every draw to look for trumps, and {} anyway."
            yield why(
                Principle.THROW_THE_REST, frame, Length(reading.trump, len(reading.trumps)), over
            )
        elif thrown[0] in weak:
            yield why(Principle.THROW_THE_REST, frame, over)
    if thrown and set(thrown) <= set(weak) and len(thrown) > len(kept):
        frame = "{}, and each card that you change is another chance of a trump or a winner."
        all_weak = tuple(card for card in weak if card in move.cards)
        yield why(Principle.THROW_THE_REST, frame, Weak(all_weak))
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
    if thrown and kept:
        yield from _swap(reading, thrown[-1], kept[0])


def _swap(reading: Reading, thrown: Card, kept: Card) -> Iterator[Why]:
    reasons = keeping.reasons(reading, thrown, kept)
    return (told for told in reasons if told.principle not in _UNDONE_BY_THE_DRAW)
