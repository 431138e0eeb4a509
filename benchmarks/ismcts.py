"""`expert` against OpenSpiel's ISMCTS, on duplicate deals with the dealer stuck."""

import argparse
import time
from functools import reduce
from statistics import fmean

import pyspiel
from tqdm import trange

from benchmarks.games import SEED, Timed
from tutor import Bot, Card, Deal, Move, Rules, Seat, Suit
from tutor.engine import Result, warm_up
from tutor.rules import Kind, Phase, Rank

RULES = Rules.preset("euchre", stick_the_dealer=True, discard_up_card=False)
GAME = pyspiel.load_game("euchre")
SEATS, SUITS = RULES.seats, tuple(Suit)
PASS, FIRST_SUIT, ALONE, WITH_PARTNER = 24, 25, 29, 30


def action_of(card: Card) -> int:
    return (card.rank - Rank.NINE) * len(SUITS) + SUITS.index(card.suit)


def opening_state(deal: Deal) -> pyspiel.State:
    """The same cards, dealt in OpenSpiel."""
    state, dealer = GAME.new_initial_state(), SEATS.index(deal.dealer)
    state.apply_action(dealer)
    for place in range(20):
        state.apply_action(action_of(deal.dealt[SEATS[(dealer + place) % 4]][place // 4]))
    state.apply_action(action_of(deal.up))
    return state


class Search:
    """ISMCTS, choosing its most visited move, timed like `Timed`."""

    def __init__(self, simulations: int) -> None:
        self.bot = pyspiel.ISMCTSBot(
            SEED,
            pyspiel.RandomRolloutEvaluator(1, SEED),
            uct_c=2.0,
            max_simulations=simulations,
            final_policy_type=pyspiel.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
        )
        self.times: list[float] = []

    def act(self, state: pyspiel.State) -> int:
        if len(state.legal_actions()) == 1:
            return state.legal_actions()[0]
        start = time.process_time()
        action = self.bot.step(state)
        self.times.append(time.process_time() - start)
        return action


def made_alone(deal: Deal) -> Deal:
    """OpenSpiel asks about going alone after the discard, so the bid is rewritten afterwards."""
    moves = [step.move for step in deal.history if step.phase is not Phase.PICKUP]
    moves[-1] = f"{moves[-1]} alone"
    alone = reduce(Deal.play, moves, next(deal.replay()))
    return alone.play(deal.history[-1].move) if alone.phase is Phase.PICKUP else alone


def net_points(deal: Deal, side: tuple[Seat, ...], expert: Timed, search: Search) -> float:
    """Play one deal in both programs at once, with the expert in the seats of `side`."""
    state = opening_state(deal)
    while not state.is_terminal():
        seat, legal = SEATS[state.current_player()], state.legal_actions()
        if ALONE in legal:
            action = (
                search.act(state) if seat not in side else ALONE if deal.loner else WITH_PARTNER
            )
            deal = made_alone(deal) if action == ALONE and not deal.loner else deal
        elif seat in deal.sitting_out:  # OpenSpiel has even this dealer discard
            action = legal[0]
        elif seat in side:
            move = expert.choose(deal.view(seat))
            action = action_for(deal, move)
            deal = deal.play(move)
        else:
            action = search.act(state)
            deal = deal.play(next(m for m in deal.legal_moves() if action_for(deal, m) == action))
        state.apply_action(action)
    net = deal.points[side[0]] - deal.points[RULES.left_of(side[0])]
    assert net == state.returns()[SEATS.index(side[0])], f"The two programs disagree:\n{deal}"
    return net


def action_for(deal: Deal, move: Move) -> int:
    if move.cards:
        return action_of(move.card)
    return PASS if move.kind is Kind.PASS else FIRST_SUIT + SUITS.index(move.suit or deal.up_suit)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=1_500)
    parser.add_argument("--simulations", type=int, default=1_000)
    parser.add_argument("--seed", type=int, default=SEED)
    args = parser.parse_args()
    warm_up()
    expert, search, results = Timed(Bot("expert")), Search(args.simulations), []
    for pair in (bar := trange(args.pairs, unit="pair", mininterval=5)):
        deal = Deal.new(RULES, f"{args.seed} {pair}", SEATS[pair % 4])
        results.append(fmean(net_points(deal, side, expert, search) for side in RULES.sides))
        bar.set_postfix_str(str(Result.of(results)), refresh=False)
    print(f"expert against ISMCTS at {args.simulations:,} simulations: {Result.of(results)}")
    for name, times in (("expert", expert.times), ("ISMCTS", search.times)):
        a_hand = sum(times) / (2 * args.pairs)
        print(
            f"{name} thinks for {fmean(times) * 1000:.1f} ms a choice, {a_hand * 1000:.0f} a hand"
        )


if __name__ == "__main__":
    main()
