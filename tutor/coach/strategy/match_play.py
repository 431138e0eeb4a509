"""Why the score, or the count of tricks, makes a move right."""

from __future__ import annotations

from tutor.coach.strategy.bidding import lone_pay, prices
from tutor.coach.strategy.claims import Needs, Tricks
from tutor.coach.strategy.holdings import PlayingOn, Score, Stopper, WouldWin, place_in_bidding
from tutor.coach.strategy.inference import Reading
from tutor.coach.strategy.principles import Principle
from tutor.coach.strategy.sampled import Aim
from tutor.coach.strategy.sentences import Sentence, Why, why
from tutor.engine.values import Evaluation, Option
from tutor.rules import HAND_SIZE, MAJORITY, Kind, Move, Phase, View

_BIDS = {Kind.PASS, Kind.ORDER, Kind.CALL}
_NARROW = 0.35  # points: a bid that gains more would be right at any score
_HOPELESS, _SAFE = 0.45, 0.8  # chances of making a bid


def at_stake(reading: Reading, move: Move, rival: Move, found: Evaluation | None) -> Why | None:
    """A clause on the score, if that bears on a choice between two moves."""
    view, pay, score = reading.view, lone_pay(reading.view), Score.of(reading.view)
    same_bid = move.suit is rival.suit and move.kind is rival.kind
    enough = pay.alone > pay.together and reading.would_win(view.seat, pay.together)
    if enough and (rival.kind is Kind.DEFEND or (same_bid and rival.alone)):
        frame = "{}, so {}, and going alone adds only risk"
        return why(Principle.NO_NEED_FOR_ALONE, frame, score, WouldWin(True, pay.together))
    if not found or found.by_points:
        return None
    ours, theirs = found.option(move), found.option(rival)
    wins_alone, wins_anyway = (reading.would_win(view.seat, n) for n in (pay.alone, pay.together))
    if same_bid and move.alone and wins_alone and not wins_anyway:
        return why(Principle.ALONE_FOR_THE_GAME, "{}, so {}", score, WouldWin(True, pay.alone))
    if {move.kind, rival.kind} <= _BIDS and view.phase is not Phase.DEFENCE:
        return _bids(reading, ours, theirs) or _flipped(reading, ours, theirs)
    # Only a move that gives up points owes its place to the score.
    if flipped := _flipped(reading, ours, theirs):
        return _tricks(reading, ours, theirs) or flipped
    return None


def _flipped(reading: Reading, ours: Option, theirs: Option) -> Why | None:
    if theirs.points - ours.points <= theirs.gap_error or ours.win_chance <= theirs.win_chance:
        return None
    frame = "{}, so play for the game, though {} earns more points"
    return why(Principle.PLAY_THE_MATCH, frame, Score.of(reading.view), theirs.move)


def _tricks(reading: Reading, ours: Option, theirs: Option) -> Why | None:
    view, foe, score = reading.view, reading.threat, Score.of(reading.view)
    for seat in (view.seat, foe) if ours.majority > theirs.majority else ():
        points = view.award_if(seat, MAJORITY).points
        if reading.would_win(seat, points):
            frame = "{} and {}, so play for three tricks"
            wins = WouldWin(seat is view.seat, points)
            return why(Principle.THREE_OR_NOTHING, frame, score, wins)
    some, sweep = (view.award_if(foe, tricks).points for tricks in (MAJORITY, HAND_SIZE))
    only_sweep_loses = reading.would_win(foe, sweep) and not reading.would_win(foe, some)
    if only_sweep_loses and ours.tricks[0] < theirs.tricks[0]:
        frame = "{} and {}, so make sure of one trick"
        return why(Principle.STOP_THE_SWEEP, frame, score, WouldWin(False, sweep))
    return None


def _bids(reading: Reading, ours: Option, theirs: Option) -> Why | None:
    view, foe, score = reading.view, reading.threat, Score.of(reading.view)
    price, loner = prices(view), lone_pay(view).alone
    any_score_loses = all(reading.would_win(one, price.made) for one in reading.foes)
    euchre_loses = reading.would_win(foe, price.euchre, euchring=True)
    narrow = ours.points - theirs.points < _NARROW
    if theirs.move.kind is Kind.PASS:
        if any_score_loses and ours.made < _SAFE:
            frame = "{}, and {}, so a euchre costs nothing extra"
            return why(Principle.NOTHING_TO_LOSE, frame, score, WouldWin(False, price.made))
        blocks = view.rules.alone and reading.would_win(foe, loner) and not euchre_loses
        if blocks and narrow and ours.made < _HOPELESS and ours.points < theirs.points:
            frame = "{}, and a loner's {}, so donate"
            return why(Principle.DONATE, frame, score, WouldWin(False, loner))
        # What making it would win is no reason for a bid that expects to fail.
        if narrow and ours.made >= _HOPELESS and reading.would_win(view.seat, price.made):
            return why(Principle.ONE_IS_ENOUGH, "{}, so {}", score, WouldWin(True, price.made))
    elif euchre_loses and not any_score_loses and theirs.euchred > ours.euchred:
        if theirs.move.alone or (
            ours.move.kind is Kind.PASS and theirs.made >= _HOPELESS and narrow
        ):
            frame = "{}, so a euchre's {}"
            return why(Principle.EUCHRE_LOSES, frame, score, WouldWin(False, price.euchre))
    elif ours.move.kind is Kind.PASS and could_donate(reading) and theirs.made < _HOPELESS:
        if guard := stopper(reading):
            frame = "{}, but {}, so there is no need to donate"
            return why(Principle.NO_NEED_TO_DONATE, frame, score, guard)
        frame = "{}, but a loner is too unlikely to be worth a donation"
        return why(Principle.NO_NEED_TO_DONATE, frame, score)
    return None


def could_donate(reading: Reading) -> bool:
    """Whether this is the seat and the score at which players order up to block a loner."""
    view, foe, price = reading.view, reading.threat, prices(reading.view)
    return (
        view.rules.alone
        and view.phase is Phase.ROUND_ONE
        and place_in_bidding(view) == 0
        and reading.would_win(view.seat, price.euchre)
        and reading.would_win(foe, lone_pay(view).alone)
        and not reading.would_win(foe, price.euchre)
    )


def stopper(reading: Reading) -> Stopper | None:
    """Our best trump, if enough lower ones guard it for it to win a trick against a loner."""
    trumps = reading.trumps
    higher = reading.order.trumps.index(trumps[0]) if trumps else HAND_SIZE
    return Stopper(trumps[0]) if higher < len(trumps) else None


def tricks_needed(reading: Reading, aim: Aim) -> Sentence | None:
    """What it takes to reach an aim, once the last tricks can be counted out."""
    view, left = reading.view, len(reading.hand)
    if view.phase is not Phase.PLAY or left > MAJORITY:
        return None
    goal = {Aim.A_TRICK: 1, Aim.MAJORITY: MAJORITY, Aim.SWEEP: HAND_SIZE}[aim]
    need = goal - Tricks.of(view).ours
    telling = 0 < need <= left and (goal == 1 or left in (2, need) or (need == 2 and view.trick))
    return Sentence("{}", Needs(need, left, goal)) if telling else None


def playing_on(view: View) -> PlayingOn | None:
    king = view.king
    reached = king and not view.rules.deals and view.total[king] >= view.rules.target
    return PlayingOn(king, view.total[king]) if king and reached else None
