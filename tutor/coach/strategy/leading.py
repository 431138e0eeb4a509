"""Why to lead one card rather than another."""

from __future__ import annotations

from collections.abc import Iterator

from tutor.coach.grades import is_too_close
from tutor.coach.strategy.claims import (
    Between,
    Length,
    Maker,
    MoreOut,
    Next,
    Only,
    Out,
    Outranked,
    TheyLack,
    Top,
    Tricks,
    Void,
)
from tutor.coach.strategy.inference import Reading
from tutor.coach.strategy.keeping import guarding, likelier, outranked
from tutor.coach.strategy.principles import Principle
from tutor.coach.strategy.sampled import Aim, widest_aim
from tutor.coach.strategy.sentences import Claim, Why, why
from tutor.engine.values import Evaluation
from tutor.english import listed
from tutor.rules import MAJORITY, Card, Move, Seat, Suit

_FEW = 2  # higher cards: with more against it, a lead has no real hope
_GIVE_UP_A_TRICK = (Principle.LEAD_LOW, Principle.KEEP_AN_ENTRY, Principle.KEEP_THE_TENACE)


def reasons(reading: Reading, card: Card, rival: Card, found: Evaluation | None) -> Iterator[Why]:
    order = reading.order
    if order.suit_of(card) is order.suit_of(rival):
        whys = _within_a_suit(reading, card, rival)
    elif order.is_trump(card):
        whys = _trump(reading, card, rival, found)
    elif order.is_trump(rival):
        whys = _not_trump(reading, card, rival)
    else:
        whys = _which_side_suit(reading, card, rival, found)
    can_spare = not _needs_every_trick(reading, card, rival, found)
    return (told for told in whys if can_spare or told.principle not in _GIVE_UP_A_TRICK)


def _needs_every_trick(reading: Reading, card: Card, rival: Card, found: Evaluation | None) -> bool:
    """For three tricks, or for all five where that is what is at stake."""
    tricks = Tricks.of(reading.view)
    to_sweep = found and widest_aim(reading.view, *map(found.option, (card, rival))) is Aim.SWEEP
    sweeping = not tricks.theirs and bool(to_sweep or tricks.ours >= MAJORITY)
    return sweeping or tricks.ours + len(reading.hand) == MAJORITY


def _armed_maker(reading: Reading) -> Seat | None:
    """The maker, if that is another player who might still hold a trump."""
    maker = reading.view.maker
    return (
        maker if maker and maker in reading.others and reading.out(reading.trump, [maker]) else None
    )


def _maker(reading: Reading, seat: Seat) -> Maker:
    return Maker(seat, stuck=reading.maker_was_stuck)


def _within_a_suit(reading: Reading, card: Card, rival: Card) -> Iterator[Why]:
    over, rival_over = outranked(reading, card), outranked(reading, rival)
    if len(over.by) < len(rival_over.by):
        if reading.is_top(card):
            trump = reading.order.is_trump(card)
            principle = Principle.CASH_TOP_TRUMP if trump else Principle.CASH_A_WINNER
            yield why(principle, "{}, while {}.", Top(card), rival_over)
        else:
            between = Between(rival, card, rival_over.by[len(over.by) :])
            yield why(Principle.FORCE_OUT, "start with the higher card: {}.", between)
    elif reading.is_lower(card, rival):
        maker, partner = _armed_maker(reading), reading.partner
        if partner and not rival_over.by and reading.above(rival, [partner]):
            frame = "only {} can beat {}, so keep the two from falling on one trick."
            yield why(Principle.LOW_TO_PARTNER, frame, partner, rival)
        if maker and maker is reading.partner and reading.order.is_trump(card):
            frame = "{} and may well win this trick, which leaves {} to win another."
            yield why(Principle.LOW_TO_PARTNER, frame, _maker(reading, maker), rival)
        if rival_over.by:
            frame = "{}, so let the low card draw the fire and keep the higher one."
            yield why(Principle.LEAD_LOW, frame, rival_over)
        elif over.by and reading.is_top(rival):
            frame = "{}, so it can wait for a later trick while the low card goes first."
            yield why(Principle.LEAD_LOW, frame, Top(rival))


def _trump(reading: Reading, card: Card, rival: Card, found: Evaluation | None) -> Iterator[Why]:
    maker, trump, over = _armed_maker(reading), reading.trump, outranked(reading, rival)
    drawn = not reading.out(trump, reading.foes)
    one_loser = all(reading.is_top(held) for held in reading.hand if held is not rival)
    if over.by and reading.is_top(card) and (drawn or one_loser):
        frame = "{}, so take your winners first and hope that the other side throws the wrong card."
        yield why(Principle.WINNERS_FIRST, frame, over)
    if drawn:
        return
    # A side winner that could just as well be led now is no reason to draw trumps.
    tops = [t for t in reading.side_tops if not (found and is_too_close(found, found.option(t)))]
    if maker and maker is reading.partner:
        frame = "{} and should have a strong hand, so help to draw the defenders' trumps."
        if reading.maker_was_stuck:
            frame = "{} and may be weak, but drawing trumps still protects your side's winners."
        yield why(Principle.TRUMP_TO_PARTNER, frame, _maker(reading, maker))
    if tops:
        winner = rival if reading.is_top(rival) else tops[0]
        frame = "{}, and drawing trumps first makes it less likely that {} is trumped."
        fact = Top(card) if reading.is_top(card) else Out(trump, reading.out(trump))
        yield why(Principle.DRAW_TRUMPS, frame, fact, winner)
    if reading.is_top(card):
        frame = "{}, so it wins, draws trumps and keeps you on lead; {} might lose."
        yield why(Principle.CASH_TOP_TRUMP, frame, Top(card), rival)
    elif len(reading.trumps) > 1 and outranked(reading, card).by:
        frame = "{}, so lead one: it wins or drives out a higher one"
        sides = len(reading.trumps) < len(reading.hand)
        frame += ", and leaves fewer to trump your side cards." if sides else "."
        yield why(Principle.DRAW_TRUMPS, frame, Length(trump, len(reading.trumps)))
    yield from _needing_the_rest(reading, card, rival, found)
    if not tops and len(reading.trumps) < len(reading.hand):
        frame = "{}, and each one that you draw is one that can't trump a side card of yours."
        yield why(Principle.DRAW_TRUMPS, frame, Out(trump, reading.out(trump)))


def _needing_the_rest(
    reading: Reading, card: Card, rival: Card, found: Evaluation | None
) -> Iterator[Why]:
    tricks = Tricks.of(reading.view)
    plan = "lead the trump first, and hope that the other side throws the wrong card."
    if found:
        sweeps = found.option(card).swept > found.option(rival).swept
    else:
        sweeps = tricks.ours == MAJORITY and not tricks.theirs
    if tricks.ours + len(reading.hand) == MAJORITY:
        yield why(Principle.NEED_THE_REST, "{}, so you need all the rest: " + plan, tricks)
    elif sweeps and len(reading.hand) <= MAJORITY:
        yield why(Principle.NEED_THE_REST, "{}, so try for all five: " + plan, tricks)


def _not_trump(reading: Reading, card: Card, rival: Card) -> Iterator[Why]:
    maker, trump, suit = _armed_maker(reading), reading.trump, reading.order.suit_of(card)
    if not reading.out(trump, reading.foes):
        frame = "{}, so there are none to draw, and {} can win a trick later."
        yield why(Principle.STOP_DRAWING, frame, TheyLack(trump), rival)
        return
    if partner := reading.can_trump([reading.partner] if reading.partner else [], suit):
        frame = "{} and may be able to trump this, while you keep {}."
        yield why(Principle.GIVE_A_RUFF, frame, Void(partner, suit), rival)
    if (guard := guarding(reading, reading.trumps[-1])) and not guarding(reading, card):
        yield why(Principle.KEEP_THE_GUARD, "{}, so keep the two together for now.", guard)
    if reading.partner and reading.out(trump, [reading.partner]) and maker is not reading.partner:
        frame = "leading {} would draw {}'s trumps too, which do more by winning separately."
        spare = why(Principle.SPARE_PARTNERS_TRUMPS, frame, rival, reading.partner)
        if reading.makers:
            yield spare
    if maker and reading.defenders and not reading.is_top(reading.trumps[0]):
        if reading.is_top(card) and not reading.maker_was_stuck:
            frame = "{}, while a trump lead would run into the maker's strength."
            yield why(Principle.NO_TRUMP_ON_DEFENCE, frame, Top(card))
        else:
            frame = "{} and should hold good trumps, so don't lead {} into them: keep it for later."
            if reading.maker_was_stuck:
                frame = "{} and may be weak, but {} still does more by trumping in."
            yield why(Principle.NO_TRUMP_ON_DEFENCE, frame, _maker(reading, maker), rival)
    if foe := reading.can_trump(reading.foes, suit):
        frame = "{} and must spend a trump to take this, while you keep {}."
        if len(reading.foes) == 1 or reading.is_top(card):
            yield why(Principle.FORCE_A_TRUMP, frame, Void(foe, suit), rival)
    high, low = reading.trumps[0], reading.trumps[:2][-1]
    if reading.is_top(high) and len(between := reading.above(low, reading.foes)) == 1:
        frame = "{}, so get off lead: if trumps are led to you, both can win."
        yield why(Principle.KEEP_THE_TENACE, frame, Between(low, high, between))
    if reading.is_top(card):
        frame = "{}, and {} is more use trumping a side suit than being led."
        yield why(Principle.HOLD_TRUMPS_BACK, frame, Top(reading.fellows(card)[0]), rival)
    elif (over := outranked(reading, rival)).by:
        frame = "{} if you lead it; kept back, it can trump a side suit."
        yield why(Principle.HOLD_TRUMPS_BACK, frame, over)
    elif reading.is_top(rival):
        frame = "{}, so it can wait: lose a side card now, and trump your way back in later."
        yield why(Principle.KEEP_AN_ENTRY, frame, Top(rival))


def _which_side_suit(
    reading: Reading, card: Card, rival: Card, found: Evaluation | None
) -> Iterator[Why]:
    suit, rival_suit = reading.order.suit_of(card), reading.order.suit_of(rival)
    partners = [reading.partner] if reading.partner else []
    over, rival_over = outranked(reading, card), outranked(reading, rival)
    trumper, rival_trumper = (reading.can_trump(reading.foes, s) for s in (suit, rival_suit))
    mine, rival_mine = reading.fellows(card), reading.fellows(rival)
    if rival_trumper and not trumper:
        frame = "{} and could trump {}."
        yield why(Principle.AVOID_THEIR_VOID, frame, Void(rival_trumper, rival_suit), rival)
    if not trumper and not rival_trumper:
        yield from _nearly_gone(reading, suit, rival)
    if reading.is_top(card) and rival_over.by:
        yield why(Principle.CASH_A_WINNER, "{}, while {}.", Top(card), rival_over)
    armed = reading.out(reading.trump, reading.foes)
    if armed and reading.is_top(card) and reading.is_top(rival) and len(mine) < len(rival_mine):
        frame = "lead from the shorter suit: {}, so an opponent is likelier to have none and trump."
        yield why(Principle.SHORTER_ACE, frame, Length(rival_suit, len(rival_mine)))
    view = reading.view
    if suit is reading.next_suit and view.picked_up and [view.dealer] == partners:
        frame = "{}, so {}, who discarded, may be void there and able to trump."
        yield why(Principle.LEAD_NEXT, frame, Next(suit), view.dealer)
    elif suit is reading.next_suit and _may_be_short(reading, suit, rival_suit) and over.by:
        frame = "{}, so {} is likelier to be void there and able to trump."
        yield why(Principle.LEAD_NEXT, frame, Next(suit), *partners)
    partner = reading.can_trump(partners, suit)
    if partner and not reading.can_trump(partners, rival_suit):
        yield why(Principle.GIVE_A_RUFF, "{} and may be able to trump this.", Void(partner, suit))
    if trumper and not rival_trumper and len(reading.foes) == 1:
        frame = "{}, so this either wins or costs a trump."
        yield why(Principle.FORCE_A_TRUMP, frame, Void(trumper, suit))
    long_suit = len(mine) > len(rival_mine) and not reading.partner
    if long_suit:
        yield _long_suit(reading, card, rival)
    if reading.is_top(rival) and over.by and not long_suit:
        yield from _winner_can_wait(reading, rival)
    if rival_over.by and reading.is_top(rival_mine[0]) and not reading.is_top(mine[0]):
        frame = "{}, so that suit is covered already: try another, rather than lead {} under it."
        yield why(Principle.DONT_UNDERLEAD, frame, Top(rival_mine[0]), rival)
    # A loner draws trumps at once, before there is any chance to use one.
    if reading.trumps and len(mine) == 1 < len(rival_mine) and view.loner not in reading.foes:
        frame = "{}, so once it has gone you can trump {}."
        yield why(Principle.LEAD_A_SINGLETON, frame, Only(card), suit)
    if (guard := guarding(reading, rival)) and not guarding(reading, card):
        yield why(Principle.KEEP_THE_GUARD, "{}, so stay off that suit.", guard)
    if over.by and len(over.by) < len(rival_over.by) and not long_suit:
        yield from _harder_to_beat(reading, over, rival_over)
    if safer := _safer(reading, suit, rival_suit, found):
        frame = "{}, so this lead is less likely to be trumped."
        yield why(Principle.LEAD_THE_SAFER_SUIT, frame, safer)
    if 0 < len(rival_over.by) < len(over.by):
        frame = "{} if you lead it, and has a better chance if the other side leads {} to you."
        yield why(Principle.LEAD_LOW, frame, rival_over, rival_suit)
    if not long_suit and len(mine) > len(rival_mine) and 0 < len(over.by) < len(mine):
        yield _long_suit(reading, card, rival)


def _nearly_gone(reading: Reading, suit: Suit, rival: Card) -> Iterator[Why]:
    """A suit that has been round once, led to weaken a single opponent's trumps."""
    order, out = reading.order, reading.out(suit)
    foe, *others = (seat for seat in reading.foes if seat in reading.others)
    been_led = any(order.suit_of(trick.plays[0].card) is suit for trick in reading.view.played)
    fewer = len(out) < min(len(reading.out(order.suit_of(rival))), _FEW + 1)
    if others or not (been_led and fewer and reading.out(reading.trump, [foe])):
        return
    frame = "{}, so {} may have to spend a trump on this"
    partner = reading.partner
    if partner and reading.waiting[-1] is partner and reading.out(reading.trump, [partner]):
        frame += ", and {} may overtrump."
        yield why(Principle.LEAD_A_SPENT_SUIT, frame, Out(suit, out), foe, partner)
    else:
        frame += ", while you keep {}."
        yield why(Principle.LEAD_A_SPENT_SUIT, frame, Out(suit, out), foe, rival)


def _may_be_short(reading: Reading, suit: Suit, other: Suit) -> bool:
    """Whether our partner may hold a trump, and has fewer cards to hold in one suit."""
    partners = [reading.partner] if reading.partner else []
    fewer = 0 < len(reading.out(suit, partners)) < len(reading.out(other, partners))
    return fewer and bool(reading.out(reading.trump, partners))


def _harder_to_beat(reading: Reading, over: Outranked, rival_over: Outranked) -> Iterator[Why]:
    touching = len(reading.equals(Move.playing(over.card))) > 1
    if touching and len(over.by) == 1:
        frame = "once one has driven out {}, the other is set up, while {}."
        yield why(Principle.FORCE_OUT, frame, *over.by, rival_over)
    elif len(over.by) <= _FEW:
        yield why(Principle.FORCE_OUT, "it is the harder to beat: {}, while {}.", over, rival_over)


def _long_suit(reading: Reading, card: Card, rival: Card) -> Why:
    length = Length(reading.order.suit_of(card), len(reading.fellows(card)))
    aims = [
        *["higher cards"] * bool(reading.above(card, reading.foes)),
        *["trumps"] * bool(reading.out(reading.trump, reading.foes)),
    ]
    plan = f"force out {listed(aims, 'or')} and set up the rest" if aims else "run the suit"
    if reading.is_top(rival):
        frame = f"{{}}, so lead them to {plan}, and keep {{}} as your way back in."
        return why(Principle.LEAD_LONG_SUIT, frame, length, rival)
    return why(Principle.LEAD_LONG_SUIT, f"{{}}, so lead them to {plan}.", length)


def _safer(reading: Reading, suit: Suit, other: Suit, found: Evaluation | None) -> Claim | None:
    """Why the other side is likelier to follow to one suit: by count, if the samples agree."""
    odds = likelier(reading, suit, other, found) if found else None
    if not reading.out(reading.trump, reading.foes) or (found and not odds):
        return None
    out, other_out = Out(suit, reading.out(suit)), Out(other, reading.out(other))
    return MoreOut(out, other_out) if len(out.cards) > len(other_out.cards) else odds


def _winner_can_wait(reading: Reading, winner: Card) -> Iterator[Why]:
    loner = reading.view.loner
    stopped = Tricks.of(reading.view).ours or any(map(reading.is_top, reading.trumps))
    if loner in reading.foes and len(reading.side_tops) == 1 and not stopped:
        frame = "{}, and {}: it can wait to catch the loner's last card"
        frame += ", while this lead gives your partner a chance too." if reading.partner else "."
        yield why(Principle.SAVE_THE_STOPPER, frame, Maker(loner, alone=True), Top(winner))
    elif reading.out(reading.trump, reading.foes) and not _must_cash(reading):
        frame = "{}, but it could be trumped now, so keep it until more trumps have gone."
        yield why(Principle.SAVE_THE_WINNER, frame, Top(winner))


def _must_cash(reading: Reading) -> bool:
    """A defender with a partner and no trump may never be on lead again."""
    return bool(reading.defenders and reading.partner and not reading.trumps)
