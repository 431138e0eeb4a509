"""Four-player deals solved face up for their outcome, beside alpha-beta over OpenSpiel states."""

import argparse
import time
from itertools import islice

import numpy as np
import pyspiel

from benchmarks.games import played_deals
from benchmarks.ismcts import RULES, WITH_PARTNER, action_for, opening_state
from tutor import Bot, Deal
from tutor.engine import warm_up
from tutor.engine.search.face_up import goals_reached, position_record
from tutor.rules import Phase

ALL_OUTCOMES = (1, 3, 5)  # swept, short of three, three or four, all five


def alpha_beta(state: pyspiel.State, side: int, alpha: float = -4, beta: float = 4) -> float:
    if state.is_terminal():
        return state.returns()[side]
    ours = state.current_player() % 2 == side
    for action in state.legal_actions():
        value = alpha_beta(state.child(action), side, alpha, beta)
        alpha, beta = (max(alpha, value), beta) if ours else (alpha, min(beta, value))
        if alpha >= beta:
            break
    return alpha if ours else beta


def state_of(deal: Deal) -> pyspiel.State:
    state = opening_state(deal)
    for before, step in zip(deal.replay(), deal.history, strict=False):
        state.apply_action(action_for(before, step.move))
    state.apply_action(WITH_PARTNER)
    return state


def net_points(deal: Deal, tricks: int) -> int:
    """For the side on turn."""
    if tricks >= 3:
        return deal.award_if(deal.turn, tricks).points
    return -deal.award_if(RULES.left_of(deal.turn), 5 - tricks).points


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=300)
    how_many = parser.parse_args().deals
    warm_up()
    together = (deal for deal in played_deals(RULES, Bot("steady")) if not deal.loner)
    deals = [
        next(position for position in deal.replay() if position.phase is Phase.PLAY)
        for deal in islice(together, how_many)
    ]
    states = [state_of(deal) for deal in deals]
    records = np.concatenate([position_record(deal) for deal in deals])

    goals_reached(RULES, records[:1], ALL_OUTCOMES)  # builds the rule set's tables
    # One pass each: going over the same deals again would train the branch predictor on them.
    start = time.process_time()
    reached = goals_reached(RULES, records, ALL_OUTCOMES)
    ours = how_many / (time.process_time() - start)
    start = time.process_time()
    values = [alpha_beta(state, state.current_player() % 2) for state in states]
    theirs = how_many / (time.process_time() - start)

    agreed = sum(net_points(d, t) == v for d, t, v in zip(deals, reached, values, strict=True))
    print(f"solver: {ours:,.0f} deals a second; alpha-beta over OpenSpiel: {theirs:,.1f}")
    print(f"{ours / theirs:,.0f} times the rate; they agree on {agreed} of {how_many} deals")


if __name__ == "__main__":
    main()
