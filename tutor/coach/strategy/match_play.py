"""Why the score makes a move right."""

from __future__ import annotations

from collections.abc import Iterator

from tutor.coach.strategy.bidding import lone_pay
from tutor.coach.strategy.holdings import Score, WouldWin
from tutor.coach.strategy.inference import Reading
from tutor.coach.strategy.principles import Principle
from tutor.coach.strategy.sentences import Why, why
from tutor.engine.values import Evaluation, Option
from tutor.rules import HAND_SIZE, MAJORITY, Kind, Move, Phase, award_for


def reasons(reading: Reading, move: Move, rival: Move, found: Evaluation | None) -> Iterator[Why]:
    view, foe = reading.view, reading.foes[0]
    score = Score(view.total[view.seat], view.total[foe])
    declines = rival.kind is Kind.DEFEND or (rival.alone and move.kind is rival.kind)
    if declines and not move.alone and move.suit is rival.suit:
        pay = lone_pay(view)
        if pay.alone > pay.together and reading.would_win(view.seat, pay.together):
            frame = "{}, so {}, and playing without your partner would be all risk and no gain."
            yield why(Principle.NO_NEED_FOR_ALONE, frame, score, WouldWin(True, pay.together))
    if not found:
        return
    # Only a move that gains no points owes its place to the score.
    ours, theirs = found.option(move), found.option(rival)
    cost = theirs.points - ours.points
    if cost < 0:
        return
    if view.phase in (Phase.ROUND_ONE, Phase.ROUND_TWO):
        yield from _bids(reading, score, move, rival)
    elif view.phase is not Phase.DEFENCE:
        yield from _tricks(reading, score, ours, theirs)
    if cost > theirs.gap_error:
        frame = "{}, so this is a play to the score: {} earns more points, but wins fewer games."
        yield why(Principle.PLAY_THE_MATCH, frame, score, rival)


def _tricks(reading: Reading, score: Score, ours: Option, theirs: Option) -> Iterator[Why]:
    view, foe = reading.view, reading.foes[0]
    if ours.majority > theirs.majority:
        for seat in (view.seat, foe):
            points = view.award_if(seat, MAJORITY).points
            if reading.would_win(seat, points):
                frame = "{}, and {}, so take the likeliest way to three tricks."
                wins = WouldWin(seat is view.seat, points)
                yield why(Principle.THREE_OR_NOTHING, frame, score, wins)
    some, sweep = (view.award_if(foe, tricks).points for tricks in (MAJORITY, HAND_SIZE))
    only_sweep_loses = reading.would_win(foe, sweep) and not reading.would_win(foe, some)
    if only_sweep_loses and ours.tricks[0] < theirs.tricks[0]:
        frame = "{}, and {}, so stop them taking all five tricks: make sure of one."
        yield why(Principle.STOP_THE_SWEEP, frame, score, WouldWin(False, sweep))


def _bids(reading: Reading, score: Score, move: Move, rival: Move) -> Iterator[Why]:
    rules, foe = reading.rules, reading.foes[0]
    least = award_for(rules, MAJORITY).points
    euchre = award_for(rules, MAJORITY, defending=True).points
    loner = lone_pay(reading.view).alone
    any_score_loses, euchre_loses = (reading.would_win(foe, n) for n in (least, euchre))
    if rival.kind is Kind.PASS and any_score_loses:
        frame = "{}, and {}, so being euchred costs no more than letting them make it."
        yield why(Principle.NOTHING_TO_LOSE, frame, score, WouldWin(False, least))
    elif rival.kind is Kind.PASS and rules.alone and not move.alone:
        if reading.would_win(foe, loner) and not euchre_loses:
            frame = "{}, and a loner's {}, so block it: even if you are euchred, the game goes on."
            yield why(Principle.DONATE, frame, score, WouldWin(False, loner))
    elif move.kind is Kind.PASS and euchre_loses and not any_score_loses:
        frame = "{}, and {}, so you can't afford to be euchred."
        yield why(Principle.EUCHRE_LOSES, frame, score, WouldWin(False, euchre))
