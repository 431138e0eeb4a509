"""Valuing every legal move: sample the hidden cards, and play each move out in every sample."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from tutor.engine.book import by_the_book, cheapness, choices
from tutor.engine.book.equals import stand_ins
from tutor.engine.kernels.layout import Array
from tutor.engine.search.chances import match_table
from tutor.engine.search.evidence import Evidence
from tutor.engine.search.network import NET_POINTS, roll_out, situations, trained
from tutor.engine.search.tables import code, king_wins
from tutor.engine.values import Z_95, Evaluation, Option
from tutor.rules import HAND_SIZE, MAJORITY, Deal, Move, View

HINT_SAMPLES = 4_000
MOST_SAMPLES = 1_000_000
_USUAL_OPTIONS = 8  # with more moves than this, each gets fewer samples
_DIGITS = 9  # values closer than this are ties


def evaluate(
    view: View, *, seed: int = 0, samples: int | None = None, to_the_score: bool = True
) -> Evaluation:
    """See `tutor.engine.evaluate`. Without `to_the_score`, only this deal's points count."""
    if not isinstance(view, View):
        raise TypeError("The engine may see only one seat's cards: give it deal.view(deal.turn).")
    if not isinstance(seed, int | np.integer):
        raise TypeError(f"seed must be a whole number, not {seed!r}.")
    if samples is not None and not 1 <= samples <= MOST_SAMPLES:
        raise ValueError(f"samples must be from 1 to {MOST_SAMPLES:,}, not {samples:,}.")
    rules, legal = view.rules, choices(view)
    side = rules.seats.index(view.seat) & 1
    network = trained(rules.players)
    twins = stand_ins(view, legal)
    distinct = sorted(set(twins.values()))
    count = max(1, (samples or HINT_SAMPLES) * _USUAL_OPTIONS // max(len(distinct), _USUAL_OPTIONS))

    games = game_at(view, seed, to_the_score)
    sample = Evidence(view, network, games).sample(count)
    outcomes = roll_out(network, games, sample.deals, [code(view, move) for move in distinct])

    points, wins = worth(view, outcomes)
    values = [
        _option(move, side, sample.weights, *columns)
        for move, *columns in zip(distinct, outcomes, points, wins, strict=True)
    ]
    book = by_the_book(view)

    def rank(move: Move) -> tuple[object, ...]:
        value = values[distinct.index(twins[move])]
        cost = sorted((cheapness(view.order, card) for card in move.cards), reverse=True)
        # Points are no tie-break between moves that all win the match for certain.
        to_win = (value.win_chance, value.win_chance < 1 and value.points)
        first, second = to_win if to_the_score else (0, value.points)
        return -first, -second, move != book, move != twins[move], cost, move

    ranked = [(move, distinct.index(twins[move])) for move in sorted(legal, key=rank)]
    best = ranked[0][1]
    options = (
        replace(
            values[row],
            move=move,
            gap_error=_error(points[best] - points[row], sample.weights),
            win_gap_error=_error(wins[best] - wins[row], sample.weights),
        )
        for move, row in ranked
    )
    return Evaluation(tuple(options), sample.holds, len(sample.deals))


def game_at(view: View, seed: int, to_the_score: bool = True) -> Array:
    """A game record whose players know this view's rules and score."""
    rules = view.rules
    payoff = match_table(rules).payoff(view.score, view.dealer) if to_the_score else NET_POINTS
    games = trained(rules.players).game(rules, situations(rules, payoff), seed)
    games["king_wins"] = king_wins(rules, view.score)
    return games


def worth(view: View, outcomes: Array) -> tuple[Array, Array]:
    """For the view's seat, each outcome's net points and chance of winning the match."""
    side = view.rules.seats.index(view.seat) & 1
    north, other = np.moveaxis(outcomes["points"], -1, 0)
    wins = match_table(view.rules).after_deal(view.score, view.dealer)[north, other]
    return (north - other) * (-1.0 if side else 1.0), 1 - wins if side else wins


def sample_deal(view: View, seed: int) -> Deal:
    if view.is_over:
        raise ValueError("The deal is over, so there is nothing left to imagine.")
    network = trained(view.rules.players)
    games = network.game(view.rules, situations(view.rules), seed)
    return Evidence(view, network, games).whole_deal()


def _mean(values: Array, weights: Array) -> float:
    return round(float((values * weights).sum()), _DIGITS) + 0.0


def _error(values: Array, weights: Array) -> float:
    spread = (values - (values * weights).sum()) * weights
    return round(Z_95 * float(np.sqrt((spread**2).sum())), _DIGITS)


def _option(
    move: Move, side: int, weights: Array, outcomes: Array, points: Array, wins: Array
) -> Option:
    ours, theirs = outcomes["tricks"][:, side], outcomes["tricks"][:, 1 - side]
    played, won = ours + theirs == HAND_SIZE, ours >= MAJORITY
    makers, defenders = outcomes["maker"] == side, outcomes["maker"] == 1 - side
    tricks = np.bincount(ours, weights * played, HAND_SIZE + 1)
    return Option(
        move=move,
        points=_mean(points, weights),
        error=_error(points, weights),
        win_chance=_mean(wins, weights),
        win_error=_error(wins, weights),
        gap_error=0,
        win_gap_error=0,
        tricks=tuple(tricks.round(_DIGITS).tolist()),
        makers=_mean(makers, weights),
        made=_mean(makers & won, weights),
        euchred=_mean(makers & played & ~won, weights),
        euchres=_mean(defenders & won, weights),
    )
