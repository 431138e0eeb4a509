"""The case for the best move against a rival, by the kind of decision."""

from __future__ import annotations

from collections.abc import Iterable

from tutor.coach import grades
from tutor.coach.strategy.explaining import Case, by_principle
from tutor.coach.strategy.inference import Reading
from tutor.coach.trials import bids, plays
from tutor.coach.trials.study import Study
from tutor.engine.values import Evaluation
from tutor.rules import Kind, Move, Phase

_BIDS = {Kind.PASS, Kind.ORDER, Kind.CALL}


def argue(
    reading: Reading, found: Evaluation, rivals: Iterable[Move], seed: int
) -> dict[Move, Case]:
    study = Study(reading, found, seed)
    return {rival: _case(study, rival) for rival in rivals}


def _case(study: Study, rival: Move) -> Case:
    reading, found = study.reading, study.found
    move, phase = found.best.move, reading.view.phase
    close = grades.is_too_close(found, found.option(rival))
    if phase in (Phase.PLAY, Phase.PICKUP, Phase.LAY_AWAY):
        return plays.case(study, move, rival, close)
    if phase in (Phase.ROUND_ONE, Phase.ROUND_TWO) and {move.kind, rival.kind} <= _BIDS:
        return bids.case(study, move, rival, close)
    return by_principle(reading, found, rival)
