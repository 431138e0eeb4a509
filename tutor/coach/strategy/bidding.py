"""Why to bid or pass, which suit to call, and whether to play without a partner."""

from __future__ import annotations

from collections.abc import Iterator

from tutor.coach.strategy.figures import Outcome, TheyName, chance
from tutor.coach.strategy.holdings import (
    HIGH_TRUMPS,
    Holding,
    LonePay,
    Place,
    TurnedDown,
    UpCardGoes,
    place_in_bidding,
    up_card_taker,
)
from tutor.coach.strategy.principles import Principle
from tutor.coach.strategy.reading import Reading
from tutor.coach.strategy.sentences import Claim, Part, Why, why
from tutor.engine.values import Evaluation
from tutor.rules import HAND_SIZE, MAJORITY, Kind, Move, Phase, Suit, View, award_for

_THIN = 0.55
_SOUND = 0.65


def suit_named(view: View, bid: Move) -> Suit:
    return bid.suit or view.up_suit


def reasons(reading: Reading, move: Move, rival: Move, found: Evaluation | None) -> Iterator[Why]:
    view = reading.view
    if view.phase is Phase.DEFENCE:
        yield _defending(view, move)
    elif move.kind is Kind.PASS:
        yield from _passing(reading, rival, found)
    elif rival.kind is Kind.PASS:
        yield from _bidding(reading, move, found)
    elif move.suit is not rival.suit:
        yield from _which_suit(view, suit_named(view, move), suit_named(view, rival))
    if Kind.PASS not in (move.kind, rival.kind) and move.alone != rival.alone:
        yield from _alone(view, move, rival, found)


def _hand(view: View, bid: Move) -> tuple[str, list[Part]]:
    """The opening of a sentence about the hand that a bid would play with."""
    holding = Holding.of(view, suit_named(view, bid))
    if view.phase is Phase.ROUND_TWO:
        return "in {} you have {}", [holding.suit, holding]
    if up_card_taker(view) is view.seat:
        return "with the up-card you have {}", [holding]
    return "you have {}", [holding]


def _verdict(bid: Move, found: Evaluation | None, otherwise: str) -> tuple[str, list[Claim]]:
    """The close of that sentence: how often the bid is made or, with no samples, a judgement."""
    if not found:
        return otherwise, []
    return ": {}.", [chance(found.option(bid), Outcome.MAJORITY)]


def _bidding(reading: Reading, bid: Move, found: Evaluation | None) -> Iterator[Why]:
    view = reading.view
    holding = Holding.of(view, suit_named(view, bid))
    hand, cards = _hand(view, bid)
    close, odds = _verdict(bid, found, ", which is usually enough for three tricks.")
    taker, strong = up_card_taker(view), len(holding.trumps) >= MAJORITY
    if found and found.option(bid).made < _THIN:
        passed = found.option("pass")
        if (theirs := 1 - passed.makers - passed.unplayed) > _THIN:
            frame = "it is a thin bid, as {}, but if you pass {}."
            yield why(Principle.BID_TO_BLOCK, frame, *odds, TheyName(theirs))
    if taker and taker is reading.partner and not bid.alone:
        frame = hand + ", and {}" + close
        yield why(Principle.UP_CARD_IS_OURS, frame, *cards, UpCardGoes(taker, view.up), *odds)
    if not strong and (lean := _lean(view, holding.suit)):
        principle, opening, turned = lean
        yield why(principle, f"{opening}, and {hand}{close}", turned, *cards, *odds)
    if strong:
        yield why(Principle.BID_ON_LENGTH, hand + close, *cards, *odds)
    elif reading.partner and not bid.alone:
        close, odds = _verdict(bid, found, ", which is usually enough with a partner's help.")
        yield why(Principle.COUNT_ON_PARTNER, hand + close, *cards, *odds)
    elif view.rules.players == 2:
        yield why(Principle.BID_ON_HIGH_CARDS, hand + close, *cards, *odds)


def _lean(view: View, suit: Suit) -> tuple[Principle, str, TurnedDown] | None:
    """What the turned-down suit says in favour of this one."""
    if view.phase is not Phase.ROUND_TWO or view.rules.players == 2 or not view.rules.bowers:
        return None
    turned, is_next = TurnedDown(view.dealer, view.up_suit), suit is view.up_suit.same_colour
    if place_in_bidding(view) == 0 and is_next:
        return Principle.NEXT, "{}, which favours the same colour", turned
    if place_in_bidding(view) == 1 and not is_next:
        return Principle.REVERSE_NEXT, "{}, which favours the other colour", turned
    return None


def _passing(reading: Reading, bid: Move, found: Evaluation | None) -> Iterator[Why]:
    view = reading.view
    holding = Holding.of(view, suit_named(view, bid))
    hand, cards = _hand(view, bid)
    close, odds = _verdict(bid, found, ", which is too little to count on three tricks.")
    taker, fair = up_card_taker(view), len(holding.trumps) >= 2
    sound = bool(found and found.option(bid).made >= _SOUND)
    if view.phase is Phase.ROUND_ONE and fair and (better := _better_suit(view, holding)):
        frame = hand + ", but in {} you would have {}, and you may get to call them."
        yield why(Principle.WAIT_FOR_BETTER, frame, *cards, better.suit, better)
    if taker in reading.foes and fair:
        assert taker is not None
        gift = UpCardGoes(taker, view.up)
        ending = close if found else ", so it is too risky."
        if place_in_bidding(view) == 2 and view.up not in view.order.trumps[:HIGH_TRUMPS]:
            frame = hand + ", but {} and {}" + ending
            yield why(Principle.THIRD_SEAT, frame, *cards, Place(2), gift, *odds)
        yield why(Principle.UP_CARD_IS_THEIRS, hand + ", but {}" + ending, *cards, gift, *odds)
    if not sound:
        only = close.replace(": ", ": if you bid, ")
        yield why(Principle.TOO_WEAK, hand + only, *cards, *odds)
    elif found and found.option("pass").euchres > 1 - _SOUND:
        frame = hand + ", which defends well too: if you pass, the other side is often euchred."
        yield why(Principle.LIE_IN_WAIT, frame, *cards)


def _strength(holding: Holding) -> tuple[int, int]:
    return len(holding.trumps), len(holding.high) + len(holding.tops)


def _better_suit(view: View, holding: Holding) -> Holding | None:
    others = (Holding.of(view, suit) for suit in Suit if suit is not holding.suit)
    best = max(others, key=_strength)
    callable_ = not view.rules.natural_trump or any(card.suit is best.suit for card in view.hand)
    worth_it = len(best.trumps) >= MAJORITY or len(best.high) >= 2
    return best if callable_ and worth_it and _strength(best) > _strength(holding) else None


def _which_suit(view: View, suit: Suit, rival: Suit) -> Iterator[Why]:
    ours, theirs = Holding.of(view, suit), Holding.of(view, rival)
    frame, parts = "in {} you have {}; in {}, {}.", (suit, ours, rival, theirs)
    if len(ours.trumps) > len(theirs.trumps):
        yield why(Principle.LONGEST_SUIT, frame, *parts)
    elif _strength(ours)[1] > _strength(theirs)[1]:
        yield why(Principle.STRONGEST_SUIT, frame, *parts)
    if (lean := _lean(view, suit)) and not _lean(view, rival):
        principle, opening, turned = lean
        yield why(principle, opening + ", and in {} you have {}.", turned, suit, ours)


def lone_pay(view: View) -> LonePay:
    defending = view.phase is Phase.DEFENCE
    tricks = MAJORITY if defending else HAND_SIZE
    pay = (award_for(view.rules, tricks, defending=defending, alone=a) for a in (True, False))
    return LonePay(*(award.points for award in pay))


def _alone(view: View, move: Move, rival: Move, found: Evaluation | None) -> Iterator[Why]:
    hand, cards = _hand(view, move)
    pay = lone_pay(view)
    if not move.alone:
        if found:
            frame = hand + ", which leaves gaps for your partner to fill: alone, {}."
            sweep = chance(found.option(rival), Outcome.SWEEP)
            yield why(Principle.TAKE_PARTNER, frame, *cards, sweep)
        else:
            frame = hand + ", which is too little to expect all five tricks without help."
            yield why(Principle.TAKE_PARTNER, frame, *cards)
    elif pay.alone > pay.together and found:
        frame = hand + ": alone, {}, which pays {}."
        sweep = chance(found.option(move), Outcome.SWEEP)
        yield why(Principle.GO_ALONE, frame, *cards, sweep, pay)
    elif pay.alone > pay.together:
        frame = hand + ", so you have a fair chance of all five, which pays {}."
        yield why(Principle.GO_ALONE, frame, *cards, pay)


def _defending(view: View, move: Move) -> Why:
    holding = Holding.of(view, view.order.trump)
    if move.kind is Kind.DEFEND:
        frame = "you have {}, and a euchre on your own pays {}."
        return why(Principle.DEFEND_ALONE, frame, holding, lone_pay(view))
    frame = "you have {}, and your partner's cards may be needed to stop the loner."
    return why(Principle.DEFEND_TOGETHER, frame, holding)
