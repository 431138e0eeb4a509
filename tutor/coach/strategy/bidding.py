"""Why to bid or pass, which suit to call, and whether to play without a partner."""

from __future__ import annotations

from collections.abc import Iterator

from tutor.coach.strategy.holdings import (
    HIGH_TRUMPS,
    BiddingPlace,
    Holding,
    LonePay,
    TurnedDown,
    UpCardGoes,
    place_in_bidding,
    up_card_taker,
)
from tutor.coach.strategy.inference import Reading
from tutor.coach.strategy.principles import Principle
from tutor.coach.strategy.sampled import Aim, Euchres, TheyName, WeName, chance
from tutor.coach.strategy.sentences import Sentence, Why, why
from tutor.engine.values import Evaluation
from tutor.rules import (
    HAND_SIZE,
    MAJORITY,
    NO_TRUMP,
    Kind,
    Move,
    Phase,
    Suit,
    Trump,
    View,
    award_for,
)

# Chances of making a bid: below the first it loses points, and above the second it gains.
_THIN, _SOUND = 0.55, 0.7
_OFTEN = 0.25


def suit_named(view: View, bid: Move) -> Trump:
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


def with_hand(view: View, bid: Move, suit_said: bool = False) -> Sentence:
    """Such as "in clubs, with both bowers and the A♥"."""
    holding = Holding.of(view, view.trump or suit_named(view, bid))
    if view.phase is Phase.ROUND_TWO and not suit_said:
        return Sentence("in {}, with {}", holding.suit, holding)
    if up_card_taker(view) is view.seat:
        return Sentence("with {} (counting the up-card)", holding)
    return Sentence("with {}", holding)


def _prospects(hand: Sentence, bid: Move, found: Evaluation | None, judgement: str) -> Sentence:
    """The hand, and how often it makes the bid or, with no samples, the book's judgement."""
    if not found:
        return Sentence(f"{{}}, {judgement}", hand)
    return Sentence("{}, {}", hand, chance(found.option(bid), Aim.MAJORITY))


def _bidding(reading: Reading, bid: Move, found: Evaluation | None) -> Iterator[Why]:
    view = reading.view
    holding = Holding.of(view, suit_named(view, bid))
    hand = with_hand(view, bid, suit_said=True)
    prospects = _prospects(hand, bid, found, "you can expect three tricks")
    taker, long = up_card_taker(view), len(holding.trumps) >= MAJORITY
    lean = _lean(view, holding.suit)
    if found and found.option(bid).made < _THIN:
        passed = found.option("pass")
        if (theirs := 1 - passed.makers - passed.unplayed) > _THIN:
            frame = "{}; that is thin, but if you pass {}."
            yield why(Principle.BID_TO_BLOCK, frame, prospects, TheyName(theirs))
    if taker and taker is reading.partner and not bid.alone:
        yield why(Principle.UP_CARD_IS_OURS, "{}, and {}.", UpCardGoes(taker, view.up), prospects)
    if lean and not long:
        yield why(lean.principle, "{}; {}.", lean.because, prospects)
    if long:
        yield why(Principle.BID_ON_LENGTH, "{}.", prospects)
    elif reading.partner and not bid.alone:
        helped = _prospects(hand, bid, found, "you can expect three tricks with a partner's help")
        yield why(Principle.COUNT_ON_PARTNER, "{}.", helped)
    else:
        yield why(Principle.BID_ON_HIGH_CARDS, "{}.", prospects)


def _lean(view: View, suit: Trump) -> Why | None:
    """What the turned-down suit says in favour of this one."""
    if view.phase is not Phase.ROUND_TWO or view.rules.players < 4 or not view.rules.bowers:
        return None
    if suit is NO_TRUMP:
        return None
    turned, is_next = TurnedDown(view.dealer, view.up_suit), suit is view.up_suit.same_colour
    if place_in_bidding(view) == 0 and is_next:
        return why(Principle.NEXT, "{}, which favours the same colour", turned)
    if place_in_bidding(view) == 1 and not is_next:
        return why(Principle.REVERSE_NEXT, "{}, which favours the other colour", turned)
    return None


def _passing(reading: Reading, bid: Move, found: Evaluation | None) -> Iterator[Why]:
    view = reading.view
    holding = Holding.of(view, suit_named(view, bid))
    prospects = _prospects(with_hand(view, bid), bid, found, "you can't count on three tricks")
    taker, fair = up_card_taker(view), len(holding.trumps) >= 2
    made = found.option(bid).made if found else 0
    passed = found.option("pass") if found else None
    hopeful = view.phase is Phase.ROUND_ONE and (not passed or passed.makers >= _OFTEN)
    better = _better_suit(view, holding) if hopeful else None
    if better and fair and len(better.trumps) >= MAJORITY:
        yield _wait_for(better)
    if taker and taker in reading.foes and fair and made < _SOUND:
        gift = UpCardGoes(taker, view.up)
        if place_in_bidding(view) == 2 and view.up not in view.order.trumps[:HIGH_TRUMPS]:
            yield why(Principle.THIRD_SEAT, "{} and {}; {}.", BiddingPlace(2), gift, prospects)
        yield why(Principle.UP_CARD_IS_THEIRS, "{}, and {}.", gift, prospects)
    assisting = view.phase is Phase.ROUND_ONE and view.dealer is reading.partner
    if passed and assisting and made >= _THIN - 0.1 and passed.makers >= _THIN:
        frame = "{}, but your partner deals and can still choose: if you pass, {}."
        yield why(Principle.LET_PARTNER_CHOOSE, frame, prospects, WeName(passed.makers))
    if passed and made >= _THIN and passed.euchres >= _OFTEN:
        frame = "{}, but the hand defends well too: if you pass, {}."
        yield why(Principle.LIE_IN_WAIT, frame, prospects, Euchres(passed.euchres))
    if made < _SOUND:
        risky = ", which is too seldom to risk a euchre" if made >= _THIN - 0.1 else ""
        yield why(Principle.TOO_WEAK, f"{{}}{risky}.", prospects)
    elif better:
        yield _wait_for(better)


def _wait_for(better: Holding) -> Why:
    frame = "you would be better off in {}, with {}, and may get to call them in round two."
    return why(Principle.WAIT_FOR_BETTER, frame, better.suit, better)


def _better_suit(view: View, holding: Holding) -> Holding | None:
    others = (Holding.of(view, suit) for suit in Suit if suit is not holding.suit)
    best = max(others, key=lambda other: other.strength)
    allowed = not view.rules.natural_trump or any(card.suit is best.suit for card in view.hand)
    return best if allowed and best.strength > holding.strength else None


def _which_suit(view: View, suit: Trump, rival: Trump) -> Iterator[Why]:
    ours, theirs = Holding.of(view, suit), Holding.of(view, rival)
    both = Sentence("in {} you have {}; in {}, {}.", suit, ours, rival, theirs)
    if len(ours.trumps) > len(theirs.trumps):
        yield Why(Principle.LONGEST_SUIT, both)
    elif ours.strength[1] > theirs.strength[1]:
        yield Why(Principle.STRONGEST_SUIT, both)
    if (lean := _lean(view, suit)) and not _lean(view, rival):
        yield why(lean.principle, "{}: {}", lean.because, both)
    if ours.strength == theirs.strength and len(ours.sides) > len(theirs.sides):
        yield Why(Principle.KEEP_SIDE_WINNERS, both)
    elif ours.strength == theirs.strength and len(ours.high) > len(theirs.high):
        yield Why(Principle.HIGHER_TRUMPS, both)


def lone_pay(view: View) -> LonePay:
    defending = view.phase is Phase.DEFENCE
    tricks = MAJORITY if defending else HAND_SIZE
    pay = (award_for(view.rules, tricks, defending=defending, alone=a) for a in (True, False))
    return LonePay(*(award.points for award in pay))


def _alone(view: View, move: Move, rival: Move, found: Evaluation | None) -> Iterator[Why]:
    lone = move if move.alone else rival
    hand, pay = with_hand(view, lone, suit_said=lone.suit is move.suit), lone_pay(view)
    sweep = chance(found.option(lone), Aim.SWEEP) if found else None
    if not move.alone and sweep:
        frame = "{}, you need your partner's help: alone, {}."
        yield why(Principle.TAKE_PARTNER, frame, hand, sweep)
    elif not move.alone:
        frame = "{}, you can't expect all five tricks without help."
        yield why(Principle.TAKE_PARTNER, frame, hand)
    elif pay.alone > pay.together and sweep:
        yield why(Principle.GO_ALONE, "{}, {} alone, for {}.", hand, sweep, pay)
    elif pay.alone > pay.together:
        frame = "{}, you have a fair chance of all five tricks alone, for {}."
        yield why(Principle.GO_ALONE, frame, hand, pay)


def _defending(view: View, move: Move) -> Why:
    holding = Holding.of(view, view.order.trump)
    if move.kind is Kind.DEFEND:
        frame = "you have {}, and a euchre on your own pays {}."
        return why(Principle.DEFEND_ALONE, frame, holding, lone_pay(view))
    frame = "you have {}, and your partner's cards may be needed to stop the loner."
    return why(Principle.DEFEND_TOGETHER, frame, holding)
