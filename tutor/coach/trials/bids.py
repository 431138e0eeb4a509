"""The case for one bid over another: the hand, what passing leads to, and the score."""

from __future__ import annotations

from dataclasses import replace

from tutor.coach.strategy import bidding, match_play
from tutor.coach.strategy.bidding import lone_pay, suit_named, with_hand
from tutor.coach.strategy.claims import Length
from tutor.coach.strategy.explaining import Case
from tutor.coach.strategy.holdings import Holding, UpCardGoes, place_in_bidding, up_card_taker
from tutor.coach.strategy.principles import Principle as P
from tutor.coach.strategy.sampled import Aim, Risk, chance, contrast
from tutor.coach.strategy.sentences import Claim, Sentence, Why, why
from tutor.coach.trials.fates import (
    PASS,
    deciding_fates,
    fate,
    likeliest_fate,
    makers_tricks,
)
from tutor.coach.trials.findings import BreakEven, End, Fate
from tutor.coach.trials.study import Study
from tutor.rules import JOKER, MAJORITY, Move, Phase, View

_THIN, _SOUND, _SAFE = 0.45, 0.62, 0.85  # chances of making a bid
_HOPE, _FEARED = 0.35, 0.07  # chances of a happy end to a pass, and of their loner
_WORTH_QUOTING = 0.01  # in the chance of winning the game
_SAFER = 0.03  # in the chance of making a bid
_COMES_BACK = 0.1  # the chance that a pass ends in a call of ours
_LITTLE_RISK = 0.08  # in the chance of a euchre, added by going alone
_SLIM, _PROMISING = 0.1, 0.5  # chances of all five alone
_HOPES = {
    End.THEY_FAIL: P.LIE_IN_WAIT,
    End.WE_CALL: P.WAIT_FOR_BETTER,
    End.PARTNER_MAKES: P.LET_PARTNER_CHOOSE,
    End.PARTNERS_LONER: P.LET_PARTNER_CHOOSE,
}


def case(study: Study, move: Move, rival: Move, close: bool) -> Case:
    score = match_play.at_stake(study.reading, move, rival, study.found)
    if move == PASS:
        told = _passing(study, rival, close, brief=bool(score))
    elif rival == PASS:
        told = _bidding(study, move, close, brief=bool(score))
    elif move.suit is rival.suit:
        told = _alone(study, move, rival) if move.alone else _together(study, move, rival)
    else:
        told = _which_suit(study, move, rival)
    if not score or not told.why:
        return told
    ours, theirs = study.found.option(move), study.found.option(rival)
    evidence = told.evidence
    if score.principle in (P.DONATE, P.NO_NEED_TO_DONATE):
        evidence = Sentence("if you pass, {}.", fate(study, End.THEIR_LONER))
    if not close and ours.win_chance - theirs.win_chance >= _WORTH_QUOTING:
        winnings = contrast(Aim.MATCH, ours, theirs)
        before = evidence if evidence and PASS in (move, rival) else None
        frame = before.frame.removesuffix(".") + "; {}." if before else "{}."
        evidence = Sentence(frame, *(before.parts if before else ()), winnings)
    return Case(Why(score.principle, told.why.because), evidence, stake=score.because)


def _break_even(study: Study, bid: Move) -> BreakEven | None:
    line, ours, passed = study.line(bid), study.found.option(bid), study.found.option(PASS)
    made = makers_tricks(study.reading.view, line) >= MAJORITY
    if made.all() or not made.any():
        return None
    swing = study.mean(line.merit, made) - study.mean(line.merit, ~made)
    needed = ours.made + (ours.shortfall - passed.shortfall) / max(swing, 1e-9)
    apart = abs(needed - ours.made) >= 0.01
    return BreakEven(bid, ours.made, needed) if apart and 0.05 < needed < 0.95 else None


def _if_you_pass(fates: list[Fate], opening: str = "if you pass") -> Sentence:
    return Sentence(f"{opening}, {', and '.join('{}' for _ in fates)}.", *fates)


def _passing(study: Study, bid: Move, close: bool, brief: bool) -> Case:
    """`brief` leaves room for the score."""
    reading, option = study.reading, study.found.option(bid)
    view, hand = reading.view, with_hand(reading.view, bid)
    odds: Claim = chance(option, Aim.MAJORITY)
    taker, principle = up_card_taker(view), P.TOO_WEAK
    if taker and taker in reading.foes and option.made < _SAFE and not brief:
        hand = Sentence("{}, and {}", UpCardGoes(taker, view.up), hand)
        third = place_in_bidding(view) == 2 and reading.partner
        if option.made >= _THIN:
            principle = P.THIRD_SEAT if third else P.UP_CARD_IS_THEIRS
    fates = deciding_fates(study, bid, for_passing=True)[: 1 if brief else 2]
    hopes = [one for one in fates if one.end in _HOPES]
    if not brief and (plan := _plan_for_passing(study, bid, hand)):
        return Case(plan, _if_you_pass(hopes[:1]) if hopes else _cheaper(study, fates, brief))
    if option.made < _THIN:
        frame = "{}, {}." if brief else "{}, {}, so you would usually be euchred."
        return Case(why(principle, frame, hand, odds), _cheaper(study, fates, brief))
    waits = hopes and (hopes[0] is fates[0] or option.made >= _SOUND)
    principle = _HOPES[hopes[0].end] if waits else principle
    if waits and option.made >= _SOUND and not close and not brief:
        good = why(principle, f"{{}}, {{}}, but {_why_wait(study, bid, hopes[0])}.", hand, odds)
        return Case(good, _waiting(view, hopes))
    if not close and not brief:
        odds = _break_even(study, bid) or odds
    sequel = _waiting(view, hopes, "but " * close) if waits else _cheaper(study, fates, brief)
    thin = option.made < _SOUND and not close and not brief
    frame = "{}, you have too few sure tricks: {}." if thin else "{}, {}."
    return Case(why(principle, frame, hand, odds), sequel)


def _why_wait(study: Study, bid: Move, hope: Fate) -> str:
    view = study.reading.view
    if hope.end is End.THEY_FAIL:
        if (call := fate(study, End.WE_CALL)).suit and call.chance >= _COMES_BACK:
            return f"passing may bring a call in {call.suit.word}, or a euchre of the other side"
        prices = bidding.prices(view)
        more = ", which pays more" * (prices.euchre > prices.made)
        return f"these cards may also euchre an opponent who names trump{more}"
    if hope.end is End.WE_CALL:
        gain = study.found.option(PASS).swept - study.found.option(bid).swept
        if gain >= _SLIM:
            return "passing keeps a call in hand that takes all five tricks more often"
        gift = " without handing the dealer a trump" * (up_card_taker(view) in study.reading.foes)
        return f"passing keeps another call in hand{gift}"
    if up_card_taker(view) is view.rules.partner(view.seat):
        return "your partner can still pick it up" + ", perhaps alone" * view.rules.alone
    return "your partner may have a better call"


def _plan_for_passing(study: Study, bid: Move, hand: Sentence) -> Why | None:
    """What a player who passes in round one has in mind, where the hand makes that plain."""
    view = study.reading.view
    if view.phase is not Phase.ROUND_ONE:
        return None
    holding, taker = Holding.of(view, view.up_suit), up_card_taker(view)
    better = bidding.better_suit(view, holding)
    if better and len(better.trumps) >= max(MAJORITY, len(holding.trumps) + 1):
        wait = "so wait: in {} you have {}, to call or to defend with."
        if taker and taker in study.reading.foes and len(holding.trumps) > 1:
            gift = UpCardGoes(taker, view.up)
            return why(P.WAIT_FOR_BETTER, "if you order, {}, " + wait, gift, better.suit, better)
        frame = "with {} as trump {}, " + wait
        few: Claim | Sentence = Length(view.up_suit, 0)
        if holding.trumps:
            few = Sentence(f"you have {'only ' * (len(holding.trumps) == 1)}{{}}", holding)
        return why(P.WAIT_FOR_BETTER, frame, view.up_suit, few, better.suit, better)
    if taker and taker is study.reading.partner and len(holding.trumps) < 2:
        frame = "{}, you would be relying on {}, who can still pick it up after you pass."
        return why(P.LET_PARTNER_CHOOSE, frame, hand, taker)
    if JOKER in view.hand and len(holding.trumps) < MAJORITY:
        frame = "{}, this suit is thin, and your joker will be the top trump in any other."
        return why(P.LIE_IN_WAIT, frame, hand)
    return None


def _waiting(view: View, hopes: list[Fate], but: str = "") -> Sentence:
    if len(hopes) == 1 and hopes[0].suit:
        holding = Holding.of(view, hopes[0].suit)
        return Sentence(f"{but}if you pass, {{}}, with {{}}.", hopes[0], holding)
    return _if_you_pass(hopes, f"{but}if you pass")


def _cheaper(study: Study, fates: list[Fate], brief: bool) -> Sentence:
    """Why a pass costs less than a bid that is too thin."""
    reading, likeliest = study.reading, likeliest_fate(study)
    prices = bidding.prices(reading.view)
    kinder = [one for one in fates if one.end in (*_HOPES, End.THROWN_IN)]
    if sum(one.chance for one in kinder) >= _HOPE or (kinder and brief):
        return _if_you_pass(kinder)
    cheaper = prices.euchre > prices.made and not reading.would_win(reading.threat, prices.made)
    if likeliest.end is End.THEY_MAKE and cheaper and not brief:
        return Sentence("if you pass, {}, but {}.", likeliest, prices)
    return _if_you_pass(kinder or fates[:1] or [likeliest])


def _bidding(study: Study, bid: Move, close: bool, brief: bool) -> Case:
    reading, option = study.reading, study.found.option(bid)
    view, suit = reading.view, suit_named(reading.view, bid)
    hand, taker = with_hand(view, bid, suit_said=True), up_card_taker(view)
    holding, lean = Holding.of(view, suit), bidding.lean(view, suit)
    odds, thin = chance(option, Aim.MAJORITY), option.made < _SOUND
    fates = deciding_fates(study, bid, for_passing=False) or [likeliest_fate(study)]
    fates = [one for one in fates if one.end not in _HOPES] or fates[:1]
    hopes = [one for one in deciding_fates(study, bid, for_passing=True) if one.end in _HOPES]
    opening = "that is thin, but if you pass" if thin and not brief else "if you pass"
    loner = fate(study, End.THEIR_LONER)
    if close and hopes and not thin:
        sequel = _if_you_pass(hopes, "but if you pass")
    elif fates[0].end in _HOPES:
        sequel = Sentence("if you pass, {}, which is worth less than this.", fates[0])
    elif fates[0].end in (End.THEY_MAKE, End.THEIR_LONER) and loner.chance >= _FEARED and not brief:
        sequel = _if_you_pass([fate(study, End.THEY_MAKE), replace(loner, again=True)], opening)
    else:
        sequel = _if_you_pass(fates[:1], opening)
    if option.made < _HOPE and loner.chance >= _FEARED and not brief:
        frame = "this is a donation: {}, you expect to be euchred, but it blocks a loner."
        return Case(why(P.BID_TO_BLOCK, frame, hand), _if_you_pass([loner]))
    if lean and not brief and option.made < _SAFE:
        return Case(why(lean.principle, "{}; {}, {}.", lean.because, hand, odds), sequel)
    if taker and taker is reading.partner and not bid.alone:
        gift = UpCardGoes(taker, view.up)
        return Case(why(P.UP_CARD_IS_OURS, "{}, and {}, {}.", gift, hand, odds), sequel)
    principle = P.BID_TO_BLOCK if thin else bidding.grounds(reading, holding, bid)
    return Case(why(principle, "{}, {}.", hand, odds), sequel)


def _alone(study: Study, move: Move, rival: Move) -> Case:
    reading, view = study.reading, study.reading.view
    lone, together = study.found.option(move), study.found.option(rival)
    hand, pay, sweep = with_hand(view, move, True), lone_pay(view), chance(lone, Aim.SWEEP)
    risk = Risk(move, lone.euchred, rival, together.euchred)
    needless = pay.alone <= pay.together or reading.would_win(view.seat, pay.together)
    if view.rules.partners_best:
        return _with_partners_best(study, move, rival, needless)
    if needless:
        aim = Aim.SWEEP if lone.swept > together.swept else Aim.MATCH
        frame = (
            "going alone earns nothing extra that you need, but {}, you do no worse without help."
        )
        gains = aim.chance(lone) > aim.chance(together)
        evidence = Sentence("{}.", contrast(aim, lone, together)) if gains else None
        return Case(why(P.GO_ALONE, frame, hand), evidence)
    safe = lone.made >= _SAFE and lone.euchred - together.euchred < _LITTLE_RISK
    if lone.swept >= _PROMISING:
        told = why(P.GO_ALONE, "{}, {} alone, for {}.", hand, sweep, pay)
        return Case(told, Sentence("it risks little: {}." if safe else "{}.", risk))
    if safe:
        told = why(P.THIN_LONER, "{}, three tricks are safe enough anyway: {}.", hand, risk)
        return Case(told, Sentence("so it costs little to try for {}, and {}.", pay, sweep))
    if lone.euchred - together.euchred < min(lone.swept, together.euchred):
        frame = "{}, your partner would seldom save you from a euchre: {}."
    elif lone.points < together.points:
        frame = "{}, it is a gamble that only the score makes worthwhile: {}."
    else:
        frame = "{}, it is a gamble: {}."
    gain = Sentence("for that, {}, and score {}.", sweep, pay)
    return Case(why(P.THIN_LONER, frame, hand, risk), gain)


def _with_partners_best(study: Study, move: Move, rival: Move, needless: bool) -> Case:
    view, lone, together = study.reading.view, study.found.option(move), study.found.option(rival)
    easier = lone.made - together.made >= _SAFER
    verdict = "three tricks are easier alone" if easier else "going alone costs little"
    first = ", and they pick up a trump first" * (up_card_taker(view) is study.reading.partner)
    frame = f"{{}}, {verdict}: your partner's best card replaces your worst{first}."
    told = why(P.GO_ALONE, frame, with_hand(view, move, True))
    if needless or (easier and lone.swept < _SLIM):
        aim = Aim.MAJORITY if easier else Aim.MATCH
        gains = aim.chance(lone) > aim.chance(together)
        return Case(told, Sentence("{}.", contrast(aim, lone, together)) if gains else None)
    risk = Risk(move, lone.euchred, rival, together.euchred)
    return Case(told, Sentence("{}, for {}; {}.", chance(lone, Aim.SWEEP), lone_pay(view), risk))


def _together(study: Study, move: Move, rival: Move) -> Case:
    view, lone, together = study.reading.view, study.found.option(rival), study.found.option(move)
    hand, risk = with_hand(view, move, True), Risk(rival, lone.euchred, move, together.euchred)
    sweeps = Sentence("{}.", contrast(Aim.SWEEP, together, lone))
    if study.reading.would_win(view.seat, lone_pay(view).together):
        told = why(P.TAKE_PARTNER, "{}, {}.", hand, chance(together, Aim.MAJORITY))
        helped = together.swept - lone.swept > lone.euchred - together.euchred >= 0
        return Case(told, sweeps if helped else Sentence("{}.", risk))
    frame = "{}, you have gaps for your partner to fill"
    if together.swept - lone.swept > 2 * max(0, lone.euchred - together.euchred):
        return Case(why(P.TAKE_PARTNER, frame + ".", hand), sweeps)
    told = why(P.TAKE_PARTNER, frame + ": alone, {}.", hand, chance(lone, Aim.SWEEP))
    return Case(told, Sentence("{}.", risk))


def _which_suit(study: Study, move: Move, rival: Move) -> Case:
    view, ours, theirs = study.reading.view, study.found.option(move), study.found.option(rival)
    told = next(bidding.which_suit(view, suit_named(view, move), suit_named(view, rival)), None)
    aim = max((Aim.MAJORITY, Aim.SWEEP), key=lambda a: a.chance(ours) - a.chance(theirs))
    if ours.made > theirs.made + 0.02:
        aim = Aim.MAJORITY
    if aim.chance(ours) <= aim.chance(theirs):
        return Case(told, None)
    return Case(told, Sentence("{}.", contrast(aim, ours, theirs)))
