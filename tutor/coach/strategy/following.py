"""Why to play one card rather than another to a trick that somebody else has led."""

from __future__ import annotations

from collections.abc import Iterator

from tutor.coach.strategy import keeping
from tutor.coach.strategy.claims import (
    Beats,
    FallsShort,
    IsTrump,
    Takes,
    Top,
    Void,
    Waiting,
    Winning,
)
from tutor.coach.strategy.inference import Reading
from tutor.coach.strategy.keeping import guarding, outranked
from tutor.coach.strategy.principles import Principle
from tutor.coach.strategy.sentences import Part, Sentence, Why, why
from tutor.engine.values import Evaluation
from tutor.rules import MAJORITY, Card, Suit


def reasons(reading: Reading, card: Card, rival: Card, found: Evaluation | None) -> Iterator[Why]:
    view = reading.view
    assert view.winning is not None
    winning = Winning(*view.winning)
    beats, rival_beats = (reading.order.beats(one, winning.card) for one in (card, rival))
    ours = winning.seat is reading.partner
    if beats and rival_beats:
        yield from _how_high(reading, card, rival)
    elif beats:
        yield from _overtake(reading, winning, card) if ours else _take(reading, card, rival)
    elif rival_beats:
        yield from _leave(reading, winning, rival) if ours else _duck(reading, card, rival)
    else:
        yield from _throw(reading, winning, card, rival, found)


def _throw(
    reading: Reading, winning: Winning, card: Card, rival: Card, found: Evaluation | None
) -> Iterator[Why]:
    legal = tuple(move.card for move in reading.legal)
    stuck = not any(reading.order.beats(one, winning.card) for one in legal)
    if reading.is_lower(card, rival):
        fact = winning if winning.seat is reading.partner or not stuck else FallsShort(legal)
        yield why(Principle.LOSE_LOW, "{}, so play low and keep {} for later.", fact, rival)
    else:
        keeps_a_trump = reading.order.is_trump(rival) and not reading.order.is_trump(card)
        if keeps_a_trump and winning.seat is not reading.partner:
            frame = "{}, so keep that trump for a later trick, and let a side card go."
            yield why(Principle.KEEP_TRUMPS, frame, FallsShort((rival,)))
        yield from keeping.reasons(reading, card, rival)
        if found:
            yield from keeping.by_the_odds(reading, card, rival, found)


def _leave(reading: Reading, winning: Winning, rival: Card) -> Iterator[Why]:
    principle, wasted = Principle.PARTNERS_TRICK, "{} and {}, so {} would be wasted."
    foes = reading.foes_waiting
    if not reading.waiting:
        yield why(principle, wasted, winning, Waiting(()), rival)
    elif reading.holds_up(winning.card):
        yield why(principle, wasted, winning, Takes(winning.card), rival)
    elif reading.is_top(winning.card):
        frame = "{}, and only a trump can beat it, so save {} for another trick."
        yield why(principle, frame, winning, rival)
    else:
        if guard := guarding(reading, rival):
            yield why(principle, "{} and may hold, and {}, so don't spend it.", winning, guard)
        if reading.order.is_trump(rival) and (over := outranked(reading, rival, foes)).by:
            frame = "{}, and trumping gains little: {} and {}, so save it."
            yield why(principle, frame, winning, Waiting(reading.waiting), over)
        yield why(principle, "{} and may hold, so save {} for another trick.", winning, rival)


def _overtake(reading: Reading, winning: Winning, card: Card) -> Iterator[Why]:
    foes, led = reading.foes_waiting, reading.order.suit_of(reading.view.trick[0].card)
    threat = outranked(reading, winning.card, foes)
    trumper = reading.can_trump(foes, led)
    trumps_it = reading.order.is_trump(card) and not reading.order.is_trump(winning.card)
    if trumper and trumps_it:
        frame = "{}, but {} and could trump it, so put {} in the way."
        yield why(Principle.PROTECT_PARTNER, frame, winning, Void(trumper, led), card)
    elif trumps_it and threat.by and reading.out(reading.trump, foes):
        frame = "{}, but {} and might go higher or trump it, so put {} in the way."
        yield why(Principle.PROTECT_PARTNER, frame, winning, Waiting(reading.waiting), card)
    elif any(reading.order.beats(card, higher) for higher in threat.by):
        frame = "{} is winning, but {} and {}, so {} makes the trick safer."
        yield why(
            Principle.PROTECT_PARTNER, frame, winning.seat, Waiting(reading.waiting), threat, card
        )
    elif trumps_it and not reading.holds_up(winning.card):
        frame = "{}, but {} and might trump it, so {} makes the trick safer."
        yield why(Principle.PROTECT_PARTNER, frame, winning, Waiting(reading.waiting), card)
    tops = [one for one in reading.hand if one is not card and reading.is_top(one)]
    if tops and reading.holds_up(card):
        frame = "{}, but taking over puts you on lead, and {}."
        yield why(Principle.TAKE_THE_LEAD, frame, winning, Top(tops[0]))


def _take(reading: Reading, card: Card, rival: Card) -> Iterator[Why]:
    led = reading.order.suit_of(reading.view.trick[0].card)
    short = FallsShort((rival,))
    if reading.order.is_trump(card) and led is not reading.trump:
        yield _trump_it(reading, card, led)
    elif reading.holds_up(card):
        yield why(Principle.TAKE_IT, "{}, while {}.", Takes(card), short)
    elif reading.is_top(card):
        yield why(Principle.TAKE_IT, "{}, so it wins unless it is trumped; {}.", Top(card), short)
    else:
        higher = reading.above(rival)
        if led is reading.trump and len(higher) == 1 and higher == reading.above(card):
            frame = "{}, and if that drives out {}, nothing is left to beat {}."
            yield why(Principle.PLAY_HIGH, frame, Beats(card), *higher, rival)
        frame = "{}, so the other side must go higher or lose the trick; {} puts up no fight."
        yield why(Principle.PLAY_HIGH, frame, Beats(card), rival)


def _trump_it(reading: Reading, card: Card, led: Suit) -> Why:
    order, void = reading.order, Void(reading.view.seat, led)
    lacking: Part = Sentence("{} and {}", IsTrump(card), void) if card.suit is led else void
    if any(order.is_trump(play.card) for play in reading.view.trick):
        frame = "{}, so you can overtrump: {}, which wastes their trump"
        frame += " and gives you the lead." if reading.holds_up(card) else "."
        return why(Principle.TRUMP_IT, frame, lacking, Beats(card))
    does = Takes(card) if reading.holds_up(card) else Beats(card)
    if len((later := outranked(reading, card)).by) == 1 and len(reading.hand) <= MAJORITY:
        frame = "{}, so trump while you can: {}, and if you wait, {}."
        return why(Principle.TRUMP_IT, frame, lacking, does, later)
    if outranked(reading, card, reading.foes_waiting).by and not reading.holds_up(card):
        frame = "{}, so trump: {}, and either wins or costs the other side a higher trump."
        return why(Principle.TRUMP_IT, frame, lacking, does)
    return why(Principle.TRUMP_IT, "{}, so you can trump, and {}.", lacking, does)


def _duck(reading: Reading, card: Card, rival: Card) -> Iterator[Why]:
    order, foes = reading.order, reading.foes_waiting
    led = order.suit_of(reading.view.trick[0].card)
    trumper = reading.can_trump(foes, led)
    if trumper and not reading.holds_up(rival):
        frame = "{} and plays after you, so {} could be wasted under a trump."
        yield why(Principle.AVOID_OVERTRUMP, frame, Void(trumper, led), rival)
    if order.is_trump(rival) and reading.is_top(rival) and not order.is_trump(card):
        if reading.partner in reading.waiting:
            frame = "{}, so it is a sure trick later: duck, and give {} the chance to win this one."
            yield why(Principle.SAVE_THE_TRUMP, frame, Top(rival), reading.partner)
        else:
            frame = "{}, so it is a sure trick later: use this one to be rid of {}."
            yield why(Principle.SAVE_THE_TRUMP, frame, Top(rival), card)
    elif order.is_trump(rival) and reading.is_top(rival) and reading.partner in reading.waiting:
        frame = "{}, so it is a sure trick later: duck, and give {} the chance to win this one."
        yield why(Principle.SAVE_THE_TRUMP, frame, Top(rival), reading.partner)
    if (guard := guarding(reading, rival)) and not guarding(reading, card):
        yield why(Principle.KEEP_THE_GUARD, "{}, so don't spend it here.", guard)
    if reading.partner in reading.waiting:
        threat = outranked(reading, rival, foes)
        if threat.by and order.suit_of(rival) is led:
            frame = "{}, and {} is still to play, so keep it for later."
            yield why(Principle.SECOND_HAND_LOW, frame, threat, reading.partner)
        else:
            frame = "{}, so your side may win this trick without spending {}."
            yield why(Principle.SECOND_HAND_LOW, frame, Waiting(reading.waiting), rival)


def _how_high(reading: Reading, card: Card, rival: Card) -> Iterator[Why]:
    order, foes = reading.order, reading.foes_waiting
    led = order.suit_of(reading.view.trick[0].card)
    ruffs = order.is_trump(card) and led is not reading.trump
    if reading.is_lower(card, rival):
        if ruffs and not reading.holds_up(card) and reading.is_top(rival):
            frame = "{}, so it is a sure trick later, and {} may be enough for this one."
            yield why(Principle.WIN_CHEAPLY, frame, Top(rival), card)
        elif ruffs and not reading.holds_up(card) and not reading.can_trump(foes, led):
            frame = "{} is enough unless it is overtrumped, so save {} for a later trick."
            yield why(Principle.WIN_CHEAPLY, frame, card, rival)
        elif ruffs and not reading.holds_up(card):
            frame = "either could be overtrumped, so risk the lower, and {} may still win later."
            yield why(Principle.WIN_CHEAPLY, frame, rival)
        elif reading.holds_up(card):
            frame = "{}, so {} can wait for another one."
            yield why(Principle.WIN_CHEAPLY, frame, Takes(card), rival)
        elif (top := reading.view.winning) and top.seat is reading.partner:
            frame = "{}, so spend as little as you can, and keep {} for another trick."
            yield why(Principle.WIN_CHEAPLY, frame, Winning(*top), rival)
        else:
            frame = "{} already, so keep {} for another trick."
            yield why(Principle.WIN_CHEAPLY, frame, Beats(card), rival)
        return
    threat = outranked(reading, rival, foes)
    if len(reading.above(card, foes)) < len(threat.by):
        if ruffs:
            spare = [one for one in reading.trumps if one is not card and reading.is_top(one)]
            frame = "{}, so trump high, in case of an overtrump"
            frame += ": you have top trumps to spare." if spare else "."
            yield why(Principle.TRUMP_HIGH, frame, Waiting(reading.waiting))
        elif reading.holds_up(card):
            yield why(Principle.PLAY_HIGH, "{}, while {}.", Takes(card), threat)
        else:
            frame = "{} and {}; {} is harder to beat."
            yield why(Principle.PLAY_HIGH, frame, Waiting(reading.waiting), threat, card)
