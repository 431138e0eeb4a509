"""Train the rollout policy by self-play, and write its weights into the package.

At every decision of a self-played deal, each move is rolled out on the real cards. The network,
which sees only the mover's cards, is fitted to the differences between the results. Rules and
scores are drawn at random, so one network plays every mix and plays to the score.
"""

import argparse
import random
from pathlib import Path
from typing import NamedTuple

import numba
import numpy as np
from tqdm import trange

from tests.mixes import random_rules
from tutor.engine.kernels import layout
from tutor.engine.kernels.bits import uniform
from tutor.engine.kernels.layout import FEATURES, NOBODY, OVER, PICKUP, PLAY, UNITS, Array, Record
from tutor.engine.kernels.machine import play
from tutor.engine.kernels.policy import list_moves, play_out, score_moves
from tutor.engine.kernels.rollouts import deal_afresh
from tutor.engine.search.chances import MatchTable
from tutor.engine.search.network import NET_POINTS, Network, situations, stakes, weights_path
from tutor.engine.search.tables import king_wins
from tutor.rules import PRESETS, SWITCHES, Rules

SETTINGS_A_STEP = 8
DEALS_A_SETTING = 32
TRICK_WORTH = 0.02  # keeps the policy trying once the points are settled
WHIM = 0.05  # the share of random moves, so that it learns to play on after mistakes
LEAST_VISITS = 30  # a fact seen in fewer steps is dropped

LESSON = np.dtype(
    [
        ("results", "f8", layout.MOST_MOVES),
        ("focus", "f8", layout.MOST_MOVES),
        ("hidden", "f4", UNITS),
        ("bias", "f4", (2, layout.NETS, UNITS)),
        ("output", "f4", (layout.NETS, UNITS)),
    ],
    align=True,
)


@numba.njit(fastmath=True, _nrt=False)
def _blame(
    game: Record, rows: Array, menu: Record, side: int, lesson: Record, slopes: Array, used: Array
) -> None:
    """Add one decision's gradient: weighted least squares on scores, up to a shared constant."""
    shift = 0.0
    for index in range(menu.size):
        shift += lesson.focus[index] * (menu.scores[index] - lesson.results[index])
    for index in range(menu.size):
        net = menu.nets[index]
        if net == NOBODY:
            continue
        miss = np.float32(
            lesson.focus[index] * (menu.scores[index] - lesson.results[index] - shift)
        )
        for unit in range(UNITS):
            total = game.bias[side, net, unit]
            for slot in range(FEATURES):
                total += rows[menu.rows[index, slot], unit]
            lesson.hidden[unit] = total
        for unit in range(UNITS):
            total = lesson.hidden[unit]
            lesson.output[net, unit] += miss * max(total, np.float32(0))
            lesson.hidden[unit] = miss * game.output[net, unit] * (total > 0)
            lesson.bias[side, net, unit] += lesson.hidden[unit]
        for slot in range(FEATURES):
            used[menu.rows[index, slot]] = True
            for unit in range(UNITS):
                slopes[menu.rows[index, slot], unit] += lesson.hidden[unit]


@numba.njit(fastmath=True, _nrt=False)
def _self_play(
    games: Array,
    rows: Array,
    worth: Array,
    slack: float,
    deals: Array,
    menus: Array,
    lessons: Array,
    slopes: Array,
    used: Array,
) -> None:
    game, deal, trial, menu, lesson = games[0], deals[0], deals[1], menus[0], lessons[0]
    for _ in range(DEALS_A_SETTING):
        deal_afresh(game, deal, 0)
        while deal.phase != OVER:
            list_moves(game, deal, menu)
            choice = 0
            if menu.size > 1:
                choice, side = score_moves(game, rows, deal, menu), deal.turn & 1
                spread = slack if deal.phase == PLAY or deal.phase == PICKUP else 3 * slack
                total = 0.0
                for index in range(menu.size):
                    deals[1] = deals[0]
                    play(game, trial, menu.moves[index])
                    play_out(game, rows, trial, menus[1])
                    result = worth[trial.points[0], trial.points[1]]
                    result += TRICK_WORTH * (trial.tricks[0] - trial.tricks[1]) / 2
                    lesson.results[index] = -result if side else result
                    # Moves near the best matter most; hopeless ones need only look bad.
                    gap = menu.scores[index] - menu.scores[choice]
                    lesson.focus[index] = np.exp(gap / spread) + 0.04
                    total += lesson.focus[index]
                for index in range(menu.size):
                    lesson.focus[index] /= total
                _blame(game, rows, menu, side, lesson, slopes, used)
                other = int(uniform(game) * menu.size)
                gap = menu.scores[other] - menu.scores[choice]
                if uniform(game) < WHIM * np.exp(gap) + np.exp(4 * gap / spread) / 2:
                    choice = other
            play(game, deal, menu.moves[choice])


@numba.njit(fastmath=True, error_model="numpy")
def _descend(
    values: Array, slopes: Array, squares: Array, visits: Array, used: Array, rate: float
) -> None:
    """RMSprop on the rows that were used. Rare rows move gently, since their slopes are noise."""
    for row in np.flatnonzero(used):
        visits[row] += 1
        memory = np.float32(max(1 / visits[row], 0.01))
        for unit in range(UNITS):
            slope = slopes[row, unit]
            squares[row, unit] += memory * (slope * slope - squares[row, unit])
            step = slope / (np.sqrt(squares[row, unit]) + np.float32(0.02))
            values[row, unit] -= np.float32(rate) * (step + np.float32(0.02) * values[row, unit])
            slopes[row, unit] = 0
        used[row] = False


class Descent:
    """One table of weights, with what the optimiser remembers about it."""

    def __init__(self, values: Array) -> None:
        self.values = values.reshape(-1, UNITS)
        self.slopes, self.squares = np.zeros_like(self.values), np.zeros_like(self.values)
        self.visits = np.zeros(len(self.values), np.int64)
        self.used = np.zeros(len(self.values), np.bool_)

    def add(self, slopes: Array) -> None:
        self.slopes += slopes.reshape(-1, UNITS)
        self.used[:] = True

    def step(self, rate: float) -> None:
        _descend(self.values, self.slopes, self.squares, self.visits, self.used, rate)


def some_rules(players: int, rng: random.Random) -> Rules:
    """Mostly the presets and their usual house rules; otherwise any mix at all."""
    presets = [rules for name in PRESETS if (rules := Rules.preset(name)).players == players]
    if rng.random() < (0.7 if players == 4 else 0.6):
        rules = rng.choice(presets)
        if not rules.bidding:
            return rules
        return rules.but(stick_the_dealer=rng.random() < 0.45, joker=rng.random() < 0.1)
    usual = {name: presets[0][name] for name in SWITCHES if name.startswith("points_")}
    return random_rules(rng, players=players, **(usual if rng.random() < 0.7 else {}))


class Setting(NamedTuple):
    rules: Rules
    worth: Array
    inputs: Array
    king_wins: list[bool]


def some_setting(table: MatchTable, rng: random.Random) -> Setting:
    """At a random score or, about one time in three, playing for points alone."""
    rules, payoff, sudden = table.rules, NET_POINTS, [False, False]
    if rng.random() > 0.35:
        score = {seat: rng.randrange(rules.target) for seat in rules.seats[:2]}
        payoff, sudden = table.payoff(score, rules.seats[0]), king_wins(rules, score)
    return Setting(rules, stakes(rules, payoff), situations(rules, payoff), sudden)


def untrained(seed: int) -> Network:
    network, rng = Network.blank(), np.random.default_rng(seed)
    network.rows[:] = rng.normal(0, 0.03, network.rows.shape)
    network.bias[:, 0] = 0.1
    network.output[:] = np.resize([0.1, -0.1], UNITS)
    return network


def train(network: Network, players: int, steps: int, rate: float, seed: int) -> None:
    rng = random.Random(seed)
    rows, bias, output = map(Descent, (network.rows, network.bias, network.output))
    deals, menus = np.zeros(2, layout.DEAL), np.zeros(2, layout.MENU)
    tables: dict[Rules, MatchTable] = {}
    settings: list[Setting] = []
    for step in trange(steps, unit="step", mininterval=10):
        if step % 1000 == 0:
            tables.clear()
            settings.clear()
        if len(settings) < 400:
            for _ in range(SETTINGS_A_STEP):
                rules = some_rules(players, rng)
                if rules not in tables:
                    tables[rules] = MatchTable(rules, network, deals=2_000)
                settings.append(some_setting(tables[rules], rng))
        left = 1 - step / steps
        for rules, worth, inputs, sudden in rng.sample(settings, SETTINGS_A_STEP):
            games, lessons = network.game(rules, inputs, rng.getrandbits(62)), np.zeros(1, LESSON)
            games["king_wins"] = sudden
            slack = 0.08 + 0.1 * left
            _self_play(
                games, network.rows, worth, slack, deals, menus, lessons, rows.slopes, rows.used
            )
            bias.add(inputs.T @ lessons["bias"][0].swapaxes(0, 1))
            output.add(lessons["output"][0])
        rows.step(rate * left)
        bias.step(rate * left / 2)
        output.step(rate * left / 10)
    network.rows[rows.visits < LEAST_VISITS] = 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", type=int, choices=(2, 4))
    parser.add_argument("--steps", type=int, default=14_000)
    parser.add_argument("--rate", type=float, default=0.003)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, help="weights to carry on from")
    parser.add_argument("--out", type=Path)
    args = parser.parse_args()
    network = Network.load(args.start) if args.start else untrained(args.seed)
    train(network, args.players, args.steps, args.rate, args.seed)
    network.save(args.out or weights_path(args.players))


if __name__ == "__main__":
    main()
