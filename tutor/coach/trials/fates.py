"""What passing leads to: who names trump instead, and how they fare."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from tutor.coach.trials.findings import End, Fate
from tutor.coach.trials.study import Study
from tutor.engine.search.lines import Array, Line
from tutor.rules import MAJORITY, NO_TRUMP, Kind, Move, Suit, Trump, View

PASS = Move.of(Kind.PASS)
_WORTH_SAYING = 0.06
_OFTEN = 0.2
_SECOND = 0.35  # of the first fate's share of the gap


def makers_tricks(view: View, line: Line) -> Array:
    seats = view.rules.seats
    mates = np.array([*(seats.index(view.rules.partner(seat) or seat) for seat in seats), -1])
    theirs = (line.winner == line.maker[:, None]) | (line.winner == mates[line.maker][:, None])
    return np.asarray((theirs & (line.winner >= 0)).sum(axis=1))


def endings(view: View, line: Line) -> Iterator[tuple[End, Trump | None, Array]]:
    """Each way that a line can end, and the deals in which it did."""
    seats, tricks = view.rules.seats, makers_tricks(view, line)
    played = line.winner[:, -1] >= 0
    made, failed = tricks >= MAJORITY, played & (tricks < MAJORITY)
    swept = (tricks == line.winner.shape[1]) & (line.alone > 0)
    ours = line.maker == seats.index(view.seat)
    theirs = np.isin(line.maker, [seats.index(foe) for foe in view.rules.opponents(view.seat)])
    partners = (line.maker >= 0) & ~ours & ~theirs
    yield End.THEY_MAKE, None, theirs & made
    yield End.THEIR_LONER, None, theirs & swept
    yield End.THEY_FAIL, None, theirs & failed
    yield End.PARTNER_MAKES, None, partners & made
    yield End.PARTNERS_LONER, None, partners & swept
    yield End.PARTNER_FAILS, None, partners & failed
    trumps: tuple[Trump, ...] = (*Suit, NO_TRUMP)
    for number, suit in enumerate(trumps):
        yield End.WE_CALL, suit, ours & made & (line.trump == number)
    yield End.WE_FAIL, None, ours & failed
    yield End.THROWN_IN, None, line.maker < 0


def _fates(study: Study) -> Iterator[tuple[Fate, Array]]:
    line = study.line(PASS)
    for end, suit, there in endings(study.reading.view, line):
        alone = suit is not None and study.mean(line.alone, there) > 0.5
        yield Fate(end, study.mean(there), suit, alone), there


def deciding_fates(study: Study, bid: Move, for_passing: bool) -> list[Fate]:
    """The one or two ends of a pass in which it gains most on a bid, or loses most to it."""
    gap = study.gap(PASS, bid) * (1 if for_passing else -1)
    fates = list(_fates(study))
    ends = [
        (study.mean(gap * there), one)
        for one, there in fates
        if one.chance >= _WORTH_SAYING and study.is_confirmed(gap * there)
        if not (for_passing and one.end is End.THEIR_LONER)
    ]
    ends.sort(key=lambda entry: -entry[0])
    deciding = [one for gain, one in ends[:2] if gain >= _SECOND * ends[0][0]]
    # A second chance to call gains little by itself, but it is what makes waiting cheap.
    calls = [one for one, _ in fates if one.end is End.WE_CALL and one.chance >= _OFTEN]
    if for_passing and calls and calls[0] not in deciding:
        return [*deciding[:1], calls[0]]
    return deciding


def fate(study: Study, end: End) -> Fate:
    """For a call of our own, the likeliest suit's."""
    return max((one for one, _ in _fates(study) if one.end is end), key=lambda one: one.chance)


def likeliest_fate(study: Study) -> Fate:
    return max((one for one, _ in _fates(study)), key=lambda one: one.chance)
