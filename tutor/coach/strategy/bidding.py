"""What the rules of thumb say of bidding or passing, which suit to call, and going alone."""

from __future__ import annotations

from collections.abc import Iterator

from tutor.coach.strategy.holdings import (
    HIGH_TRUMPS,
    BiddingPlace,
    Holding,
    LonePay,
    Prices,
    TurnedDown,
    TwoSuited,
    UpCardGoes,
    place_in_bidding,
    up_card_taker,
)
from tutor.coach.strategy.inference import Reading
from tutor.coach.strategy.principles import Principle
from tutor.coach.strategy.sentences import Sentence, Why, why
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


def suit_named(view: View, bid: Move) -> Trump:
    return bid.suit or view.up_suit


def suit_words(view: View, suit: Trump, closed: bool = False) -> str:
    """Such as "diamonds, the next suit". `closed` adds the comma that ends the aside."""
    is_next = view.rules.bowers and suit is view.up_suit.same_colour
    return f"{suit.word}, the next suit{',' * closed}" if is_next else suit.word


def call_name(view: View, suit: Trump | None) -> str:
    """What club players call this choice of suit in round two, as an aside."""
    if suit is view.up_suit.same_colour and view.rules.bowers:
        return " (next)"
    return " (reverse next)" * bool(suit and lean(view, suit))


def reasons(reading: Reading, move: Move, rival: Move) -> Iterator[Why]:
    view = reading.view
    if view.phase is Phase.DEFENCE:
        yield _defending(view, move)
    elif move.kind is Kind.PASS:
        yield from _passing(reading, rival)
    elif rival.kind is Kind.PASS:
        yield _bidding(reading, move)
    elif move.suit is not rival.suit:
        yield from which_suit(view, suit_named(view, move), suit_named(view, rival))
    if Kind.PASS not in (move.kind, rival.kind) and move.alone != rival.alone:
        yield from _alone(view, move, rival)


def with_hand(view: View, bid: Move, suit_said: bool = False) -> Sentence:
    """Such as "in clubs, with both bowers and the A♥"."""
    holding = Holding.of(view, view.trump or suit_named(view, bid))
    hand = Sentence("with {}", holding)
    if up_card_taker(view) is view.seat:
        hand = Sentence("with {} (counting the up-card)", holding)
    if suit_said and (shape := TwoSuited.of(view, holding.suit)):
        hand = Sentence("{}, {}", shape, hand)
    if view.phase is Phase.ROUND_TWO and not suit_said:
        where = "at" if holding.suit is NO_TRUMP else "in"
        return Sentence(f"{where} {suit_words(view, holding.suit)}, {{}}", hand)
    return hand


def grounds(reading: Reading, holding: Holding, bid: Move) -> Principle:
    if holding.suit is NO_TRUMP:
        return Principle.TOPS_FOR_NO_TRUMP
    if len(holding.trumps) >= MAJORITY:
        return Principle.BID_ON_LENGTH
    helped = reading.partner and not bid.alone
    return Principle.COUNT_ON_PARTNER if helped else Principle.BID_ON_HIGH_CARDS


def _bidding(reading: Reading, bid: Move) -> Why:
    view = reading.view
    holding = Holding.of(view, suit_named(view, bid))
    hand, taker = with_hand(view, bid, suit_said=True), up_card_taker(view)
    prospects = Sentence("{}, you can expect three tricks", hand)
    if taker and taker is reading.partner and not bid.alone:
        return why(Principle.UP_CARD_IS_OURS, "{}, and {}.", UpCardGoes(taker, view.up), prospects)
    principle, leaning = grounds(reading, holding, bid), lean(view, holding.suit)
    if leaning and principle is not Principle.BID_ON_LENGTH:
        return why(leaning.principle, "{}; {}.", leaning.because, prospects)
    helped = " with a partner's help" * (principle is Principle.COUNT_ON_PARTNER)
    return why(principle, f"{{}}{helped}.", prospects)


def lean(view: View, suit: Trump) -> Why | None:
    """What the turned-down suit says in favour of this one."""
    if view.phase is not Phase.ROUND_TWO or view.rules.players == 3 or not view.rules.bowers:
        return None
    if suit is NO_TRUMP:
        return None
    turned, is_next = TurnedDown(view.dealer, view.up_suit), suit is view.up_suit.same_colour
    colour = "red" if view.up_suit.is_red else "black"
    order = view.rules.order(suit)
    holds_both = {order.right_bower, order.left_bower} <= set(view.hand)
    if place_in_bidding(view) in (0, 2) and is_next and not holds_both:
        frame = f"{{}}, so is unlikely to hold a {colour} jack"
        return why(Principle.NEXT, frame, turned)
    if view.dealer is view.rules.partner(view.seat) and not is_next:
        frame = "{}, so is likelier to have help in the other colour"
        return why(Principle.REVERSE_NEXT, frame, turned)
    return None


def _passing(reading: Reading, bid: Move) -> Iterator[Why]:
    view = reading.view
    holding = Holding.of(view, suit_named(view, bid))
    prospects = Sentence("{}, you can't count on three tricks", with_hand(view, bid))
    taker, fair = up_card_taker(view), len(holding.trumps) >= 2
    better = better_suit(view, holding) if view.phase is Phase.ROUND_ONE else None
    if better and fair and len(better.trumps) >= MAJORITY:
        yield _wait_for(better)
    if taker and taker in reading.foes and fair:
        gift, third = UpCardGoes(taker, view.up), place_in_bidding(view) == 2 and reading.partner
        if third and view.up not in view.order.trumps[:HIGH_TRUMPS]:
            yield why(Principle.THIRD_SEAT, "{} and {}; {}.", BiddingPlace(2), gift, prospects)
        yield why(Principle.UP_CARD_IS_THEIRS, "{}, and {}.", gift, prospects)
    yield why(Principle.TOO_WEAK, "{}.", prospects)


def _wait_for(better: Holding) -> Why:
    frame = "you would be better off in {}, with {}, and may get to call them in round two."
    return why(Principle.WAIT_FOR_BETTER, frame, better.suit, better)


def better_suit(view: View, holding: Holding) -> Holding | None:
    others = (Holding.of(view, suit) for suit in Suit if suit is not holding.suit)
    best = max(others, key=lambda other: other.strength)
    allowed = not view.rules.natural_trump or any(card.suit is best.suit for card in view.hand)
    return best if allowed and best.strength > holding.strength else None


def which_suit(view: View, suit: Trump, rival: Trump) -> Iterator[Why]:
    ours, theirs = Holding.of(view, suit), Holding.of(view, rival)
    both = Sentence("in {} you have {}; in {}, {}.", suit, ours, rival, theirs)
    leaning = lean(view, suit) if not lean(view, rival) else None
    if NO_TRUMP in (suit, rival):
        tops = Holding.of(view, NO_TRUMP)
        if suit is NO_TRUMP:
            frame = "you have {}, and nobody can trump at no trump; in {} you have {}."
            yield why(Principle.TOPS_FOR_NO_TRUMP, frame, tops, rival, theirs)
        else:
            frame = "in {} you have {}, and can trump a suit that would run at no trump."
            yield why(Principle.A_SUIT_FOR_CONTROL, frame, suit, ours)
        return
    if len(ours.trumps) > len(theirs.trumps):
        yield why(Principle.LONGEST_SUIT, "length comes first: {}", both)
    higher = _higher(view, ours, theirs)
    # A bower in hand says more than a guess at where the others lie.
    bower = view.rules.bowers and _places(view, ours)[0] < 2 <= _places(view, theirs)[0]
    if leaning and len(ours.trumps) <= len(theirs.trumps) and not bower:
        yield why(leaning.principle, "{}.", leaning.because)
    if higher and len(ours.sides) >= len(theirs.sides):
        yield why(Principle.HIGHER_TRUMPS, higher + ": {}", both)
    if len(ours.sides) > len(theirs.sides):
        yield why(Principle.KEEP_SIDE_WINNERS, "you keep a side winner: {}", both)
    if higher:
        yield why(Principle.HIGHER_TRUMPS, higher + ": {}", both)


def _higher(view: View, ours: Holding, theirs: Holding) -> str | None:
    places, others = _places(view, ours), _places(view, theirs)
    if places < others and all(a <= b for a, b in zip(places, others, strict=False)):
        return "your trumps are higher"
    return "your best trump is higher" if places[0] < others[0] else None


def _places(view: View, holding: Holding) -> list[int]:
    """The places of a holding's trumps among all trumps, so that the less is the higher."""
    trumps = view.rules.order(holding.suit).trumps
    return [*(trumps.index(card) for card in holding.trumps), len(view.rules.cards)]


def prices(view: View) -> Prices:
    made, euchre = (award_for(view.rules, MAJORITY, defending=d).points for d in (False, True))
    return Prices(made, euchre)


def lone_pay(view: View) -> LonePay:
    defending = view.phase is Phase.DEFENCE
    tricks = MAJORITY if defending else HAND_SIZE
    pay = (award_for(view.rules, tricks, defending=defending, alone=a) for a in (True, False))
    return LonePay(*(award.points for award in pay))


def _alone(view: View, move: Move, rival: Move) -> Iterator[Why]:
    lone = move if move.alone else rival
    hand, pay = with_hand(view, lone, suit_said=lone.suit is move.suit), lone_pay(view)
    if not move.alone:
        frame = "{}, you can't expect all five tricks without help."
        yield why(Principle.TAKE_PARTNER, frame, hand)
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
