"""Finding one trial deal that shows why a move beats its rival."""

from __future__ import annotations

from itertools import islice

import numpy as np

from tutor.coach.strategy.inference import Reading
from tutor.coach.trials.findings import Example
from tutor.coach.trials.study import Study
from tutor.engine.values import Evaluation
from tutor.rules import Move, Phase

_TRIES = 400
_NOTHING = 1e-9


def illustrate(reading: Reading, found: Evaluation, rival: Move, seed: int) -> Example | None:
    """A deal with the lie that decides it, if there is one, and with the commonest gain."""
    study, move = Study(reading, found, seed), found.best.move
    gap = study.gap(move, rival)
    gains = gap > _NOTHING
    if not gains.any():
        return None
    lie = study.lie(move, rival) if reading.view.phase is Phase.PLAY else None
    typical = gains & study.holds(lie) if lie else gains
    sizes, places = np.unique(gap[typical].round(6), return_inverse=True)
    usual = sizes[np.bincount(places, study.trials.weights[typical] * gap[typical]).argmax()]
    for deal, (line, other), position in islice(study.trials.examples([move, rival]), _TRIES):
        fits = not lie or lie.holds(reading.view, position["hands"])[0]
        if fits and abs(line.merit[0] - other.merit[0] - usual) < 1e-5:
            better, worse = (study.trials.finish(deal, position, one) for one in (move, rival))
            shares = study.mean(gains), study.mean(gap < -_NOTHING)
            return Example(
                deal, better, worse, *shares, lie, study.mean(study.holds(lie)) if lie else 0
            )
    return None
