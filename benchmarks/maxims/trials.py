"""Putting a maxim on trial: find where it applies in bot play, and value following it."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import islice

from benchmarks.games import choices_in, played_deals
from tutor import Bot, Deal, Rules, View
from tutor.engine import Result, evaluate

Split = tuple[Sequence[str], Sequence[str]]
"""The moves that a trial favours, and those that it sets against them."""

EUCHRE = Rules.preset("euchre")
SAMPLES = 200


@dataclass(frozen=True)
class Trial:
    name: str
    """Which move is favoured over which, and in what positions."""
    split: Callable[[View], Split | None]
    """Gives None, or no moves on one side, where the trial doesn't apply."""
    rules: Rules = EUCHRE
    score: tuple[int, int] = (0, 0)
    """Ours and theirs."""


@dataclass(frozen=True)
class Verdict:
    points: Result
    win_chance: Result
    better: float
    """The share of positions in which the favoured move gave the better chance of winning."""


@cache
def bot_deals(rules: Rules, deals: int) -> list[Deal]:
    return list(islice(played_deals(rules, Bot("steady"), "maxims"), deals))


@cache
def _decisions(rules: Rules, deals: int) -> list[list[View]]:
    return [[p.view(p.turn) for p in choices_in(deal)] for deal in bot_deals(rules, deals)]


def positions(trial: Trial, deals: int) -> Iterator[tuple[View, Split]]:
    """At most one position from each deal, so that they are independent."""
    for views in _decisions(trial.rules, deals):
        for view in views:
            if (split := trial.split(view)) and all(split):
                yield at_score(view, *trial.score), split
                break


def at_score(view: View, ours: int, theirs: int) -> View:
    if not (ours or theirs):
        return view
    rules, seat = view.rules, view.seat
    score = {seat: ours, rules.left_of(seat): theirs}
    moved = View.new(
        rules, seat=seat, hand=view.dealt[seat], up=view.up, dealer=view.dealer, score=score
    )
    for step in view.history:
        moved = moved.play(step.with_draw)
    return moved


def gain(view: View, split: Split, seed: int) -> tuple[float, float]:
    """The best favoured move less the best of the others, in points and in chance of winning."""
    chosen = [moves[0] for moves in split]
    if any(len(moves) > 1 for moves in split):
        # Choosing on the samples that do the valuing would flatter the side with more moves.
        ranked = evaluate(view, seed=2 * seed + 1, samples=SAMPLES).options
        chosen = [next(o.move for o in ranked if o.move in moves) for moves in split]
    favoured, other = map(evaluate(view, seed=2 * seed, samples=SAMPLES).option, chosen)
    return favoured.points - other.points, favoured.win_chance - other.win_chance


def judge(trial: Trial, deals: int, most: int) -> Verdict | None:
    """None if the trial applied too seldom to give an interval."""
    found = islice(positions(trial, deals), most)
    gains = [gain(view, split, seed) for seed, (view, split) in enumerate(found)]
    if len(gains) < 2:
        return None
    points, chances = zip(*gains, strict=True)
    better = sum(chance > 0 for chance in chances) / len(chances)
    return Verdict(Result.of(points), Result.of(chances), better)
