"""What happens when every card is face up and nobody errs."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import chain, combinations

import numpy as np

from tutor.engine.kernels import layout, solver
from tutor.engine.kernels.layout import Array
from tutor.engine.search.tables import SUITS, mask, tables
from tutor.rules import HAND_SIZE, MAJORITY, Deal, Phase, Position, Rules, View

_BATCH = 4_096


def position_record(position: Position) -> Array:
    """A position during play as the solver reads it, in an array of one. Hidden hands are empty."""
    deals, seats, order = np.zeros(1, layout.DEAL), position.rules.seats, position.order
    deal = deals[0]
    for seat, hand in position.hands.items():
        if seat not in position.sitting_out:
            deal["hands"][seats.index(seat)] = mask(hand)
    deal["trump"], deal["turn"] = SUITS.index(order.trump), seats.index(position.turn)
    deal["sitting_out"] = sum(1 << seats.index(seat) for seat in position.sitting_out)
    deal["active"] = len(seats) - len(position.sitting_out)
    deal["tricks"] = [position.tricks[seat] for seat in seats[:2]]
    if winning := position.winning:
        deal["played"] = len(position.trick)
        deal["led"] = SUITS.index(order.suit_of(position.trick[0].card))
        deal["best"], deal["winner"] = winning.card.number, seats.index(winning.seat)
    return deals


def goals_reached(rules: Rules, deals: Array, goals: Sequence[int]) -> Array:
    """For each deal, the last of the rising `goals` that the side on turn can force, or 0."""
    reached = np.zeros(len(deals), np.int64)
    frames = np.zeros(HAND_SIZE * rules.players + 1, layout.FRAME)
    memory = np.zeros(layout.MEMORY, np.int64)
    solver.solve_deals(tables(rules), deals, np.array(goals, np.int64), frames, memory, reached)
    return reached


def solve(deal: Deal) -> int:
    if not isinstance(deal, Deal):
        raise TypeError("Solving needs every hand, so give it a Deal.")
    if deal.phase is not Phase.PLAY:
        stage = "is over" if deal.is_over else "hasn't reached its first trick"
        raise ValueError(f"A deal can be solved only during play, and this one {stage}.")
    return int(goals_reached(deal.rules, position_record(deal), range(1, HAND_SIZE + 1))[0])


def standing_odds(rules: Rules, hand: Iterable[str], up: str) -> tuple[int, int]:
    if rules.players != 2 or rules.bidding:
        raise ValueError("The odds of standing are for two players with no bidding, as in Écarté.")
    dealer, seat = rules.seats
    view = View.new(rules.but(king=False), seat=seat, hand=hand, up=up, dealer=dealer)
    unseen = [1 << card.number for card in view.hidden.unseen]
    cards = np.fromiter(chain.from_iterable(combinations(unseen, HAND_SIZE)), np.int64)
    hands = cards.reshape(-1, HAND_SIZE).sum(axis=1)
    deals, wins = np.repeat(position_record(view), _BATCH), 0
    for start in range(0, len(hands), _BATCH):
        batch = hands[start : start + _BATCH]
        deals["hands"][: len(batch), 0] = batch
        wins += int(np.count_nonzero(goals_reached(rules, deals[: len(batch)], [MAJORITY])))
    return wins, len(hands)
