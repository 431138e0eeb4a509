"""The case for one card over another: the principle that the trial deals bear out, and how."""

from __future__ import annotations

from tutor.coach.strategy.claims import Next
from tutor.coach.strategy.explaining import Case
from tutor.coach.strategy.inference import Reading
from tutor.coach.strategy.match_play import at_stake
from tutor.coach.strategy.principles import Principle as P
from tutor.coach.strategy.reasoning import tactics
from tutor.coach.strategy.sampled import Likelier
from tutor.coach.strategy.sentences import Sentence, Why
from tutor.coach.trials import events as e
from tutor.coach.trials.findings import Cause, Happens, InFavour, Matters
from tutor.coach.trials.study import Shift, Study
from tutor.rules import Card, Kind, Move

_LEAST_WEIGHT = 0.12
_GOOD_ENOUGH = 0.45  # of the weightiest event's weight, for a principle's own to be preferred
_EACH_LATER = 0.8  # principles come with the most particular first
_HOW = 1.3  # how a trick is won or lost tells more than which card wins it
_USUALLY, _CERTAIN = 0.55, 0.999
_RARELY = 0.075
# These rest on what anyone at the table has seen, so a player would give them first.
_PLAIN = (
    P.AVOID_THEIR_VOID, P.FORCE_A_TRUMP, P.GIVE_A_RUFF, P.KEEP_A_LIVE_SUIT, P.SAVE_THE_STOPPER,
    P.TRUMP_IT, P.VOID_NEXT, P.MAKE_A_VOID,
)  # fmt: skip
# The higher card that is kept is all that tells such a move from its rival.
_THRIFT = (P.WIN_CHEAPLY, P.LOSE_LOW)

# What must go a move's way, for each principle to be the reason. See `_signs`.
_WITNESSES = {
    "this": (P.TAKE_IT, P.TRUMP_IT, P.PROTECT_PARTNER, P.PLAY_HIGH, P.TRUMP_HIGH),
    "overtrumped": (P.TRUMP_HIGH,),
    "played": (
        P.TAKE_IT, P.TRUMP_IT, P.PLAY_HIGH, P.CASH_A_WINNER, P.CASH_TOP_TRUMP, P.FORCE_OUT,
        P.LEAD_LONG_SUIT, P.SHORTER_ACE, P.LEAD_THE_SAFER_SUIT,
    ),
    "kept": (
        P.PARTNERS_TRICK, P.WIN_CHEAPLY, P.SECOND_HAND_LOW, P.SAVE_THE_TRUMP, P.AVOID_OVERTRUMP,
        P.LOSE_LOW, P.KEEP_TRUMPS, P.KEEP_WINNERS, P.KEEP_THE_GUARD, P.KEEP_A_LIVE_SUIT,
        P.COVER_MORE_SUITS, P.KEEP_THE_BETTER_CHANCE, P.KEEP_A_LONG_SUIT, P.STOP_DRAWING,
        P.NO_TRUMP_ON_DEFENCE, P.HOLD_TRUMPS_BACK, P.LEAD_LOW, P.SAVE_THE_STOPPER,
        P.SAVE_THE_WINNER, P.DONT_UNDERLEAD, P.AVOID_THEIR_VOID, P.KEEP_WHAT_PARTNER_THROWS,
        P.WINNERS_FIRST, P.NEED_THE_REST, P.LOW_TO_PARTNER, P.FORCE_A_TRUMP,
        P.KEEP_THE_SAFER_WINNER, P.KEEP_THE_TENACE, P.LEAD_A_SPENT_SUIT,
    ),
    "sides": (P.DRAW_TRUMPS, P.TAKE_THE_LEAD, P.KEEP_AN_ENTRY, P.TRUMP_TO_PARTNER),
    "trumps": (
        P.FORCE_A_TRUMP, P.TAKE_THE_LEAD, P.MAKE_A_VOID, P.LEAD_A_SINGLETON, P.LEAD_A_SPENT_SUIT,
    ),
    "trumped": (
        P.DRAW_TRUMPS, P.SAVE_THE_WINNER, P.TRUMP_TO_PARTNER, P.CASH_TOP_TRUMP, P.SAVE_THE_TRUMP,
        P.KEEP_THE_SAFER_WINNER,
    ),
    "lead-trumped": (P.SHORTER_ACE, P.LEAD_THE_SAFER_SUIT, P.AVOID_THEIR_VOID),
    "caught": (
        P.KEEP_THE_GUARD, P.NO_TRUMP_ON_DEFENCE, P.HOLD_TRUMPS_BACK, P.TRUMP_IT, P.KEEP_THE_TENACE,
        P.LEAD_A_SPENT_SUIT,
    ),
    "void": (P.MAKE_A_VOID, P.SHORTEN, P.LEAD_A_SINGLETON, P.VOID_NEXT, P.BETTER_VOID),
    "ruff": (P.NO_TRUMP_ON_DEFENCE, P.HOLD_TRUMPS_BACK, P.KEEP_TRUMPS, P.KEEP_AN_ENTRY),
    "partner": (
        P.PARTNERS_TRICK, P.SECOND_HAND_LOW, P.SAVE_THE_TRUMP, P.TRUMP_TO_PARTNER,
        P.LOW_TO_PARTNER, P.SPARE_PARTNERS_TRUMPS, P.LEAD_A_SPENT_SUIT,
    ),
    "partner-ruff": (P.GIVE_A_RUFF, P.LEAD_NEXT, P.SPARE_PARTNERS_TRUMPS, P.STOP_DRAWING),
    "clash": (P.LOW_TO_PARTNER, P.SPARE_PARTNERS_TRUMPS),
    "through": (P.WINNERS_FIRST, P.NEED_THE_REST),
}  # fmt: skip


def case(study: Study, move: Move, rival: Move, close: bool) -> Case:
    reading = study.reading
    shifts = study.shifts(e.events(reading, move.card, rival.card), move, rival)
    principles = list(tactics(reading, move, rival, study.found))
    told, shift = _choose(reading, move.card, rival.card, principles, shifts)
    evidence = _evidence(study, move, rival, shift)
    if not told and shift and evidence:
        # No rule of thumb fits, so what happens is the whole of the reason.
        told, evidence = _by_the_trials(reading, shift.event, move, rival, evidence), None
    if close and (other := _for_the_rival(study, move, rival)):
        return Case(told, None, balance=other)
    if not close and told and (score := at_stake(reading, move, rival, study.found)):
        return Case(Why(score.principle, told.because), evidence, stake=score.because)
    return Case(told, evidence)


def _weight(shift: Shift) -> float:
    where = isinstance(shift.event, e.WinsWith | e.PartnerWins | e.TakesThis | e.TheyRuff)
    return shift.weight * (1 if where else _HOW)


def _signs(reading: Reading, event: e.Event, card: Card, rival: Card) -> set[str]:
    """What an event is a sign of, in a choice between two cards."""
    suit, rival_suit = (reading.order.suit_of(one) for one in (card, rival))
    match event:
        case e.WinsWith():
            signs = {"trumps" if event.suit is reading.trump else "sides"}
            return signs | {
                s for s, of in (("played", suit), ("kept", rival_suit)) if event.suit is of
            }
        case e.Ruffs() if event.seat is not reading.view.seat:
            return {"partner-ruff"}
        case e.Ruffs():
            return {"void" if event.suit is suit else "ruff"}
        case e.Trumped() if event.card is card:
            return {"played"}
    return {_SIGNS[type(event)]}


_SIGNS: dict[type[e.Event], str] = {
    e.TakesThis: "this",
    e.Overtrumped: "overtrumped",
    e.Trumped: "trumped",
    e.PartnerTrumped: "trumped",
    e.TheyRuff: "trumped",
    e.LeadTrumped: "lead-trumped",
    e.Caught: "caught",
    e.PartnerWins: "partner",
    e.Clash: "clash",
    e.LetThrough: "through",
}


def _choose(
    reading: Reading, card: Card, rival: Card, principles: list[Why], shifts: list[Shift]
) -> tuple[Why | None, Shift | None]:
    """The principle with the weightiest witness or, failing that, the weightiest event."""
    top = max(shifts, key=_weight)
    signs = {shift: _signs(reading, shift.event, card, rival) for shift in shifts}
    borne_out, unrefuted = [], []
    for place, told in enumerate(principles):
        own = [s for s in shifts if any(told.principle in _WITNESSES[sign] for sign in signs[s])]
        best = max(own, key=_weight, default=None)
        holds = any(map(_goes_our_way, own)) or not any(shift.against for shift in own)
        if holds and told.principle in _PLAIN and _is_certain(told):
            return told, best if best and _weight(best) >= _LEAST_WEIGHT else None
        if best and _weight(best) >= max(_LEAST_WEIGHT, _GOOD_ENOUGH * _weight(top)):
            borne_out.append((_weight(best) * _EACH_LATER**place, -place, told, best))
        elif holds or told.principle in _THRIFT:
            unrefuted.append(told)
    if borne_out:
        *_, told, best = max(borne_out, key=lambda entry: entry[:2])
        return told, best
    if _weight(top) >= _LEAST_WEIGHT:
        return next(iter(unrefuted), None), top
    return next(iter(unrefuted), None), None


def _goes_our_way(shift: Shift) -> bool:
    return (shift.chance - shift.rival_chance) * (1 if shift.event.welcome else -1) > _RARELY


def _is_certain(told: Why) -> bool:
    return not any(isinstance(part, Likelier) for part in told.because.parts)


def _by_the_trials(
    reading: Reading, event: e.Event, move: Move, rival: Move, evidence: Sentence
) -> Why:
    """What happened in the trials, after what a player can take from it."""
    short, partner = reading.next_suit, reading.partner
    suit, rival_suit = (reading.order.suit_of(one.card) for one in (move, rival))
    leading = rival.kind is Kind.PLAY and not reading.view.trick
    kept = isinstance(event, e.WinsWith) and event.suit is rival_suit and rival_suit is not suit
    if short and partner and event == e.Ruffs(partner, short):
        evidence = Sentence("{}: {}", Next(short), evidence)
    elif leading and kept and len(reading.mine(rival_suit)) > 1:
        evidence = Sentence("your {} do better kept back than led now: {}", rival_suit, evidence)
    partners = getattr(event, "seat", reading.view.seat) is partner
    return Why(P.PLAY_FOR_PARTNER if partners else P.TIMING, evidence)


def _evidence(study: Study, move: Move, rival: Move, shift: Shift | None) -> Sentence | None:
    lie = study.lie(move, rival)
    if lie:
        there = study.holds(lie)
        chance = study.mean(there)
        if not shift:
            return Sentence("{}.", Matters(lie, chance, move, rival))
        favoured = study.favours(shift.event, move, rival) > 0
        then, otherwise = study.mean(favoured, there), study.mean(favoured, ~there)
        # What happens however the cards lie has no cause in them.
        if then >= _USUALLY and otherwise < then / 2 and chance >= _RARELY:
            return Sentence("{}.", Cause(lie, chance, shift.event, then, move, rival))
    # That a card is sure to win, or to lose, needs no trial.
    if not shift or abs(shift.chance - shift.rival_chance) > _CERTAIN:
        return None
    return Sentence("{}.", Happens(shift.event, move, shift.chance, rival, shift.rival_chance))


def _for_the_rival(study: Study, move: Move, rival: Move) -> Sentence | None:
    shifts = study.shifts(e.events(study.reading, rival.card, move.card), rival, move)
    top = max(shifts, key=_weight)
    if _weight(top) < _LEAST_WEIGHT:
        return None
    return Sentence("{}.", InFavour(top.event, move, top.rival_chance, rival, top.chance))
