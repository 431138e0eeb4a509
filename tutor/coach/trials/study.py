"""What accounts for the gap between two moves, in trial deals that the evaluation never saw.

Each finding is picked from many on one half of the deals, and kept only if the other half agrees.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

import numpy as np

from tutor.coach.strategy.inference import Reading
from tutor.coach.trials.events import Event
from tutor.coach.trials.lies import Both, CanTrump, Lie, lies
from tutor.coach.trials.watching import Watch
from tutor.engine.search.lines import Array, Line, Trials
from tutor.engine.values import Evaluation
from tutor.rules import Move

SAMPLES = 1_000
_LEAST_SHIFT, _PLAIN_SHIFT = 0.015, 0.08
_SURE = 2.0  # standard errors
_LEAST_FIT, _MOST_COMMON = 0.22, 0.6
_PAIR_PRICE, _PAIRS_FROM = 0.7, 2  # a pair must fit much better, and only in the last tricks


class Shift(NamedTuple):
    """How often an event happened after a move, and after its rival."""

    event: Event
    chance: float
    rival_chance: float
    weight: float
    """How much of the gap it accounts for, from 0 to 1; 0 unless it was confirmed."""
    against: bool
    """It clearly went the rival's way."""


class Study:
    def __init__(self, reading: Reading, found: Evaluation, seed: int = 0) -> None:
        self.reading, self.found, self._seed = reading, found, seed
        self._lines: dict[Move, Line] = {}
        self._watches: dict[Move, Watch] = {}

    @cached_property
    def trials(self) -> Trials:
        return Trials(self.reading.view, self._seed, SAMPLES)

    def line(self, move: Move) -> Line:
        if move not in self._lines:
            self._lines[move] = self.trials.line(move)
        return self._lines[move]

    def watch(self, move: Move) -> Watch:
        if move not in self._watches:
            self._watches[move] = Watch(self.reading, self.line(move))
        return self._watches[move]

    def mean(self, values: Array, among: Array | None = None) -> float:
        weights = self.trials.weights if among is None else self.trials.weights * among
        return float(values @ weights / max(weights.sum(), 1e-12))

    def gap(self, move: Move, rival: Move) -> Array:
        return np.asarray(self.line(move).merit - self.line(rival).merit)

    @cached_property
    def _halves(self) -> tuple[Array, Array]:
        """Weights that pick a finding, and weights that confirm it."""
        weights = self.trials.weights
        picks = np.arange(len(weights)) % 2 == 0
        first, second = weights * picks, weights * ~picks
        return first / first.sum(), second / max(second.sum(), 1e-12)

    def is_confirmed(self, values: Array) -> bool:
        """Whether something averages clearly above nothing in the second half."""
        weights = self._halves[1]
        mean = values @ weights
        return bool(mean > _SURE * np.sqrt((((values - mean) * weights) ** 2).sum()) + 1e-12)

    def favours(self, event: Event, move: Move, rival: Move) -> Array:
        """For each deal, 1 if the event went the move's way, -1 if the rival's, and else 0."""
        ours, theirs = (self.watch(one).happens(event).astype(float) for one in (move, rival))
        return np.asarray(ours - theirs if event.welcome else theirs - ours)

    def shifts(self, events: Iterable[Event], move: Move, rival: Move) -> list[Shift]:
        gap, picks = self.gap(move, rival), self._halves[0]
        whole = self.found.option(rival).shortfall - self.found.option(move).shortfall
        shifts = []
        for event in events:
            here, there = (self.watch(one).happens(event).astype(float) for one in (move, rival))
            way = here - there if event.welcome else there - here
            shift, together, weight = way @ picks, (way * gap) @ picks, 0.0
            if shift > _LEAST_SHIFT and together > 0 and self.is_confirmed(way):
                differs = way**2 @ picks
                fit = together / np.sqrt(differs * (gap**2 @ picks))
                share = together / differs * shift / whole if whole > 0 else 1
                weight = fit * min(1, share) * min(1, shift / _PLAIN_SHIFT) ** 0.5
            against = shift < -_LEAST_SHIFT and self.is_confirmed(-way)
            shifts.append(Shift(event, self.mean(here), self.mean(there), weight, against))
        return shifts

    def lie(self, move: Move, rival: Move) -> Lie | None:
        """The condition on the hidden cards in which the move gains most of what it gains."""
        reading, gap, (picks, checks) = self.reading, self.gap(move, rival), self._halves
        plain = list(lies(reading, (*move.cards, *rival.cards)))
        if not plain or not gap.any():
            return None
        holds = np.array([self.holds(lie) for lie in plain], np.float32)
        fits = _fit(holds @ picks, holds @ (picks * gap), gap, picks)
        best = plain[int(fits.argmax())]
        if len(reading.hand) <= _PAIRS_FROM:
            short = np.array([not isinstance(lie, CanTrump) for lie in plain])
            # Not `@`, whose threads take far longer to settle than so small a product does.
            half, weights = holds[:, ::2].copy(), np.array([picks, picks * gap], np.float32)
            sizes, gains = (np.einsum("ad,bd->ab", half * w[::2], half) for w in weights)
            pairs = _fit(sizes, gains, gap, picks) * np.outer(short, short)
            if _PAIR_PRICE * pairs.max() > fits.max():
                first, second = sorted(np.unravel_index(pairs.argmax(), pairs.shape))
                best = Both(plain[first], plain[second])
        there = self.holds(best)
        fit = _fit(there @ checks, there @ (checks * gap), gap, checks)
        return best if fit >= _LEAST_FIT and self.is_confirmed(there * gap) else None

    def holds(self, lie: Lie) -> Array:
        return lie.holds(self.reading.view, self.trials.hands)


def _fit(size: Array, gain: Array, gap: Array, weights: Array) -> Array:
    """The share of the gap's variance that a condition explains, if most of the gain is in it."""
    mean = gap @ weights
    variance = (gap - mean) ** 2 @ weights
    fit = (gain - size * mean) ** 2 / np.maximum(size * (1 - size) * variance, 1e-30)
    telling = (size > _LEAST_SHIFT) & (size < _MOST_COMMON) & (gain > max(0, _MOST_COMMON * mean))
    return np.asarray(fit * telling)
