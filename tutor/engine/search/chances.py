"""The chance of winning a match from any score, worked out for each rule set."""

from __future__ import annotations

from collections.abc import Mapping
from functools import lru_cache

import numpy as np

from tutor.engine.kernels import layout, rollouts
from tutor.engine.kernels.layout import Array
from tutor.engine.search.network import NET_POINTS, Network, roll_out, situations, trained
from tutor.rules import Rules, Seat, goal_at, winner_at

_DEALS = 12_000
_BATCH = 2_000
_REACH = layout.MOST_POINTS + 1
# Once a match is all but decided, points are all that is left to play for.
POINT_WORTH = 1e-9


class MatchTable:
    """Self-play tells how deals end; the rest is the rules' own idea of who has won."""

    def __init__(self, rules: Rules, network: Network, deals: int = _DEALS) -> None:
        self.rules = rules
        size = rules.target + _REACH
        # [dealers' score, others' score] before a deal -> a place in (*unknowns, 0, 1).
        self._places = np.array([[self._place(a, b) for b in range(size)] for a in range(size)])
        self._dealers = self._solve(_endings(rules, network, deals))

    def _place(self, dealers: int, others: int) -> int:
        rules, (first, second) = self.rules, self.rules.seats[:2]
        score = {first: dealers, second: others}
        if winners := winner_at(rules, score):
            return rules.target**2 + (first in winners)
        passed = goal_at(rules, score) - rules.target
        return (dealers - passed) * rules.target + others - passed

    def _solve(self, endings: list[tuple[int, int, int, float]]) -> Array:
        target = self.rules.target
        chances = np.array([*[0.5] * target**2, 0, 1])
        # The deal moves left, so the scores change places and the chance is the other side's.
        after = []
        for dealers, others, king, _ in endings:
            places = self._places.T[dealers : dealers + target, others : others + target].copy()
            if self.rules.ending == "at-once" and king == 0:
                places[-1, :] = target**2
            elif self.rules.ending == "at-once" and king == 1:
                places[:, -1] = target**2 + 1
            after.append(places.ravel())
        nexts, shares = np.array(after), np.array([share for *_, share in endings])
        for _ in range(10_000):
            before = chances[:-2].copy()
            chances[:-2] = 1 - np.einsum("e,es->s", shares, chances[nexts])
            if np.abs(chances[:-2] - before).max() < 1e-13:
                break
        return np.asarray(np.clip(chances, 0, 1)[self._places])

    def _from(self, ours: int, theirs: int, we_deal: bool) -> Array:
        """Our chances at this score and those above it: [our extra points, theirs]."""
        first, second = self.rules.seats[:2]
        passed = goal_at(self.rules, {first: ours, second: theirs}) - self.rules.target
        table = self._dealers if we_deal else 1 - self._dealers.T
        return table[ours - passed :, theirs - passed :]

    def chance(self, score: Mapping[Seat, int], dealer: Seat, seat: Seat) -> float:
        """For a seat's side, before a deal by `dealer`."""
        if winners := winner_at(self.rules, score):
            return float(seat in winners)
        we_deal = seat in self.rules.side(dealer)
        return float(self._from(score[seat], score[self.rules.left_of(seat)], we_deal)[0, 0])

    def after_deal(self, score: Mapping[Seat, int], dealer: Seat) -> Array:
        """North's chances once this deal ends: [North's side's points in it, the other side's]."""
        north, other = self.rules.seats[:2]
        north_deals_next = north not in self.rules.side(dealer)
        return self._from(score[north], score[other], north_deals_next)[:_REACH, :_REACH]

    def payoff(self, score: Mapping[Seat, int], dealer: Seat) -> Array:
        return np.asarray(self.after_deal(score, dealer) + POINT_WORTH * NET_POINTS)


def _endings(rules: Rules, network: Network, deals: int) -> list[tuple[int, int, int, float]]:
    """The dealers' points, the others', the side that scored the king, and how often."""
    games, batch = network.game(rules, situations(rules)), np.zeros(_BATCH, layout.DEAL)
    counts = np.zeros((_REACH, _REACH, 3))
    for _ in range(deals // _BATCH):
        rollouts.shuffle_deals(games, batch)
        (outcomes,) = roll_out(network, games, batch, [layout.NOBODY])
        np.add.at(counts, (*outcomes["points"].T, outcomes["king"]), 1)
    # With some awards no hand is worth a bid, but a match must still be able to end.
    counts[rules.points_majority, 0, layout.NOBODY] += deals / 200
    counts[0, rules.points_majority, layout.NOBODY] += deals / 200
    return [(a, b, king, counts[a, b, king] / counts.sum()) for a, b, king in np.argwhere(counts)]


@lru_cache(maxsize=32)
def match_table(rules: Rules) -> MatchTable:
    return MatchTable(rules, trained(rules.players))


def win_chance(rules: Rules, score: Mapping[Seat, int], dealer: str, seat: str) -> float:
    given = {rules.seat(name): points for name, points in score.items()}
    full = {one: max(given.get(mate, 0) for mate in rules.side(one)) for one in rules.seats}
    return match_table(rules).chance(full, rules.seat(dealer), rules.seat(seat))
