"""Why to let go of one card and keep another, as a discard or on a trick that neither can win."""

from __future__ import annotations

from collections.abc import Iterator

from tutor.coach.strategy.claims import (
    Dead,
    Guards,
    IsTrump,
    Length,
    Maker,
    MoreOut,
    Next,
    Only,
    Out,
    Outranked,
    TheyLack,
    Threw,
    Top,
)
from tutor.coach.strategy.inference import Reading
from tutor.coach.strategy.principles import Principle
from tutor.coach.strategy.sampled import Likelier
from tutor.coach.strategy.sentences import Why, why
from tutor.engine.values import Evaluation
from tutor.rules import Card, Phase, Seat, Suit

_CLEARLY_MORE = 1.15


def outranked(reading: Reading, card: Card, seats: tuple[Seat, ...] | None = None) -> Outranked:
    seats = reading.foes if seats is None else seats
    return Outranked(card, seats, reading.above(card, seats))


def guarding(reading: Reading, card: Card) -> Guards | None:
    high = reading.guarded(card)
    return Guards(card, high, reading.above(high, reading.foes)[0]) if high else None


def reasons(reading: Reading, card: Card, kept: Card) -> Iterator[Why]:
    order = reading.order
    suit, kept_suit = order.suit_of(card), order.suit_of(kept)
    if suit is kept_suit:
        if reading.is_lower(card, kept):
            frame = "give up the lower card of the suit, and keep {}, which may win later."
            yield why(Principle.LOSE_LOW, frame, kept)
        return
    if order.is_trump(kept):
        frame = "{} and may win a later trick, so let a side card go instead."
        yield why(Principle.KEEP_TRUMPS, frame, IsTrump(kept))
    elif not order.is_trump(card):
        yield from _side_suits(reading, card, kept)


def _out(reading: Reading, card: Card) -> Out:
    suit = reading.order.suit_of(card)
    return Out(suit, reading.out(suit))


def _is_live(reading: Reading, card: Card) -> bool:
    """Whether an opponent might hold a card of this suit that our best in it would beat."""
    best = reading.fellows(card)[0]
    out = reading.out(reading.order.suit_of(card), reading.foes)
    return any(reading.is_lower(other, best) for other in out)


def _threw_only(reading: Reading, seat: Seat, suit: Suit, other: Suit) -> bool:
    return reading.thrown_by(seat) & {suit, other} == {suit}


def _side_suits(reading: Reading, card: Card, kept: Card) -> Iterator[Why]:
    suit, kept_suit = reading.order.suit_of(card), reading.order.suit_of(kept)
    mine, kept_mine = reading.fellows(card), reading.fellows(kept)
    over, kept_over = outranked(reading, card), outranked(reading, kept)
    view, partner, kept_is_live = reading.view, reading.partner, _is_live(reading, kept)
    seldom_leads = view.loner in reading.foes or not (partner or reading.trumps)
    if kept_is_live and not reading.out(suit, reading.foes):
        frame = "{} and can't lead one, but {} may still be needed."
        yield why(Principle.KEEP_A_LIVE_SUIT, frame, TheyLack(suit), kept)
    elif kept_is_live and not _is_live(reading, card) and view.trick and seldom_leads:
        yield why(Principle.KEEP_A_LIVE_SUIT, "{}, but {} may still be needed.", Dead(card), kept)
    # What a partner throws is only a hint, so a plainly better card is kept for being better.
    level = len(kept_over.by) >= len(over.by)
    if partner and kept_is_live and level and _threw_only(reading, partner, kept_suit, suit):
        frame = "{}, so it is up to you to look after that suit: keep {}."
        yield why(Principle.KEEP_WHAT_PARTNER_THROWS, frame, Threw(partner, kept_suit), kept)
    voids_next = view.phase is Phase.PICKUP and suit is reading.next_suit and len(mine) == 1
    if voids_next and view.loner and view.loner in reading.foes and partner and reading.trumps:
        frame = "{}, and {}: with a void there, you can trump when it is led."
        yield why(Principle.VOID_NEXT, frame, Maker(view.loner, alone=True), Next(suit))
    # Against a loner who has none of its suit, a side card is no use, however high.
    if not kept_is_live and view.loner in reading.foes:
        return
    if reading.is_top(kept) and over.by:
        yield why(Principle.KEEP_WINNERS, "{}, so keep it; {}.", Top(kept), over)
    # Trumps that will win anyway need a void only to take the lead, for a maker after all five.
    to_ruff = not all(map(reading.is_top, reading.trumps))
    to_ruff |= bool(reading.trumps) and view.phase is Phase.PICKUP and view.maker is view.seat
    if to_ruff and len(mine) == 1 < len(kept_mine) and reading.out(suit):
        frame = "{}, so without it you can trump when {} are led."
        yield why(Principle.MAKE_A_VOID, frame, Only(card), suit)
    out, kept_out = _out(reading, card), _out(reading, kept)
    winners = not over.by and not kept_over.by
    if winners and len(kept_mine) == 1 < len(mine):
        frame = "{}, and one is enough to stop that suit; {}, so keep a winner in each."
        yield why(Principle.COVER_MORE_SUITS, frame, Length(suit, len(mine)), Only(kept))
    # Only a card that we may get to lead is in danger of being trumped.
    exposed = reading.out(reading.trump, reading.foes) and view.loner not in reading.foes
    if winners and exposed and len(out.cards) < len(kept_out.cards):
        frame = "both are winners, but {}, so {} is the less likely to be trumped."
        yield why(Principle.KEEP_THE_SAFER_WINNER, frame, MoreOut(kept_out, out), kept)
    if reading.trumps and len(mine) == len(kept_mine) == 1 and len(out.cards) > len(kept_out.cards):
        frame = "either makes a void, but {}, so you can trump those oftener and more safely."
        yield why(Principle.BETTER_VOID, frame, MoreOut(out, kept_out))
    if (guard := guarding(reading, kept)) and not guarding(reading, card):
        yield why(Principle.KEEP_THE_GUARD, "{}, so keep them both.", guard)
    if len(kept_mine) == 1 and card is not mine[0] and kept_is_live:
        # No card is named: the advice may be to throw either of two equal ones.
        frame = "{}, so one is spare; {}, and may win when {} are led"
        frame += ", which is worth more here than a void." if reading.trumps else "."
        yield why(Principle.COVER_MORE_SUITS, frame, Length(suit, len(mine)), Only(kept), kept_suit)
    high = outranked(reading, kept_mine[0])
    if (
        kept_is_live
        and over.by
        and len(mine) < len(kept_mine)
        and 0 < len(high.by) <= len(kept_mine)
    ):
        frame = "{}, worth more together: if one falls to a higher card, the next may win."
        yield why(Principle.KEEP_A_LONG_SUIT, frame, Length(kept_suit, len(kept_mine)))
    if len(kept_over.by) < len(over.by) and kept_over.by:
        frame = "keep the card with the better chance: {}, while {}."
        yield why(Principle.KEEP_THE_BETTER_CHANCE, frame, kept_over, over)
    if reading.trumps and 1 < len(mine) < len(kept_mine):
        frame = "{}, fewer than your {}, so this brings you nearer to trumping a suit."
        yield why(Principle.SHORTEN, frame, Length(suit, len(mine)), kept_suit)
    if len(mine) < len(kept_mine) and reading.is_top(kept_mine[0]) and not reading.is_top(mine[0]):
        frame = "{}, and once it has been played {} may win a trick too."
        if kept is not kept_mine[0]:
            yield why(Principle.KEEP_A_LONG_SUIT, frame, Top(kept_mine[0]), kept)


def likelier(reading: Reading, suit: Suit, other: Suit, found: Evaluation) -> Likelier | None:
    """Whether the samples gave the other side clearly more of one side suit than of another."""
    more, fewer = (
        sum(found.holds[foe][card] for foe in reading.foes for card in reading.out(one, [foe]))
        for one in (suit, other)
    )
    sides = reading.trump not in (suit, other)
    return Likelier(suit, other) if sides and more > _CLEARLY_MORE * fewer else None


def by_the_odds(reading: Reading, card: Card, kept: Card, found: Evaluation) -> Iterator[Why]:
    odds = likelier(reading, reading.order.suit_of(kept), reading.order.suit_of(card), found)
    if odds and _is_live(reading, kept):
        if guard := guarding(reading, kept):
            yield why(Principle.KEEP_A_LIVE_SUIT, "{}, and {}.", odds, guard)
        frame = "{}, so {} is the more likely to be needed."
        yield why(Principle.KEEP_A_LIVE_SUIT, frame, odds, kept)


def giving(reading: Reading, card: Card, rival: Card) -> Iterator[Why]:
    """Why to hand the loner one card and not another."""
    order, principle = reading.order, Principle.GIVE_YOUR_BEST
    if reading.is_lower(rival, card):
        yield why(principle, "you sit out, so hand over the higher: {} is no use to you.", card)
    elif order.is_trump(card) != order.is_trump(rival):
        frame = "{}, and to a loner one more trump is usually worth more than a side card."
        if order.is_trump(card):
            yield why(principle, frame, IsTrump(card))
    elif reading.is_top(card) and not order.is_trump(card):
        over = outranked(reading, rival)
        if over.by:
            yield why(principle, "{}, so it can win a trick for the loner; {}.", Top(card), over)
        elif len((out := _out(reading, card)).cards) > len(_out(reading, rival).cards):
            frame = "both are winners, but {}, so {} is the less likely to be trumped."
            counts = MoreOut(out, _out(reading, rival))
            yield why(Principle.LEAD_THE_SAFER_SUIT, frame, counts, card)
