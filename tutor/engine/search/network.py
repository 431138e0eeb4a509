"""The rollout policy's weights, and how the rules and the score are put to it."""

from __future__ import annotations

import mmap
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from tutor.engine.kernels import layout, rollouts
from tutor.engine.kernels.layout import DEFENDERS, MAKERS, Array
from tutor.engine.search.tables import new_game, tables
from tutor.rules import Rules

ROWS = layout.NETS * layout.FEATURES * layout.VALUES
_SWITCHES = (
    "bidding", "pickup", "discard_up_card", "stick_the_dealer", "natural_trump", "alone",
    "defend_alone", "canadian_loner", "exchange", "vulnerability", "must_win", "must_trump",
    "bowers", "joker", "king",
)  # fmt: skip
_ENDINGS = (
    "majority", "sweep", "euchre", "lone_sweep", "lone_defence", "vulnerable", "vulnerable_sweep",
)  # fmt: skip
INPUTS = (
    "always", *_SWITCHES, "deck", "non_maker_leads", "loner_left_leads", "thrown_in",
    *(f"{whose}_{ending}" for ending in _ENDINGS for whose in ("our", "their")),
    "one_each", "our_two", "their_two",
)  # fmt: skip
"""What the network is told, in the order of its weights. Change it and they must be retrained."""
STAKE_LIMIT = 6.0
_POINTS = np.arange(layout.MOST_POINTS + 1)
NET_POINTS = _POINTS[:, None] - _POINTS
"""A payoff table, `[side 0's points, side 1's]`, for a side 0 that ignores the score."""


@dataclass(frozen=True)
class Network:
    """A move scores `output[net] · relu(situation · bias[net] + the rows of its facts)`."""

    rows: Array
    bias: Array
    output: Array

    @classmethod
    def blank(cls) -> Network:
        # Most rows are never used, and mapped memory costs nothing until it is written to.
        memory = mmap.mmap(-1, ROWS * layout.UNITS * np.float32().itemsize, access=mmap.ACCESS_COPY)
        return cls(
            np.frombuffer(memory, np.float32).reshape(ROWS, layout.UNITS),
            np.zeros((layout.NETS, len(INPUTS), layout.UNITS), np.float32),
            np.zeros((layout.NETS, layout.UNITS), np.float32),
        )

    @classmethod
    def load(cls, path: Path) -> Network:
        network = cls.blank()
        with np.load(path) as saved:
            if tuple(saved.get("inputs", ())) != INPUTS:
                raise ValueError(
                    f"The weights in {path.name} were trained on other inputs than these. "
                    "Train them again: python -m benchmarks.tune_policy"
                )
            network.rows[saved["used"]] = saved["rows"] * saved["step"]
            network.bias[:], network.output[:] = saved["bias"], saved["output"]
        return network

    def save(self, path: Path) -> None:
        """Only the rows in use are kept, at a byte a weight."""
        used = np.flatnonzero(self.rows.any(axis=1)).astype(np.int32)
        step = np.abs(self.rows[used]).max(axis=1, keepdims=True) / 127
        rows = np.round(self.rows[used] / step).astype(np.int8)
        np.savez_compressed(
            path, inputs=INPUTS, used=used, rows=rows, step=step, bias=self.bias, output=self.output
        )

    def game(self, rules: Rules, inputs: Array, seed: int = 0) -> Array:
        """A game record whose players are in the `situations` given."""
        games = new_game(rules, seed)
        games["bias"] = np.einsum("si,niu->snu", inputs, self.bias)
        games["output"] = self.output
        return games


def weights_path(players: int) -> Path:
    return Path(__file__).with_name("weights") / f"{players}-players.npz"


@cache
def trained(players: int) -> Network:
    return Network.load(weights_path(players))


def stakes(rules: Rules, payoff: Array) -> Array:
    """A payoff table rescaled to read like points, whatever the score and the awards."""
    plain = tables(rules)[0]["award"][MAKERS, 0, 0]
    ours, theirs = payoff[plain, 0].mean(), payoff[0, plain].mean()
    scaled = (payoff - (ours + theirs) / 2) * 3 / (ours - theirs)
    return np.asarray(np.clip(scaled, -STAKE_LIMIT, STAKE_LIMIT))


def situations(rules: Rules, payoff: Array = NET_POINTS) -> Array:
    """For each side, the switches in force and what each way of ending the deal is worth to it."""
    award, table = tables(rules)[0]["award"], stakes(rules, payoff)
    endings = {  # whether it can happen, its points, and its usual points
        "majority": (True, award[MAKERS, 0, 0, 0], 1),
        "sweep": (True, award[MAKERS, 0, 0, 1], 2),
        "euchre": (rules.bidding, award[DEFENDERS, 0, 0, 0], 2),
        "lone_sweep": (rules.alone, award[MAKERS, 1, 0, 1], 4),
        "lone_defence": (rules.defend_alone, award[DEFENDERS, 1, 0, 0], 4),
        "vulnerable": (rules.vulnerability, award[MAKERS, 0, 1, 0], 2),
        "vulnerable_sweep": (rules.vulnerability, award[MAKERS, 0, 1, 1], 2),
    }
    told = {
        "always": 1,
        **{switch: rules[switch] for switch in _SWITCHES},
        "deck": (rules.deck - 24) / 8,
        "non_maker_leads": rules.first_lead == "non-maker",
        "loner_left_leads": rules.first_lead == "loner-left",
    }
    inputs = np.zeros((2, len(INPUTS)), np.float32)
    for side, worth in enumerate((table, -table.T)):
        told["thrown_in"] = rules.bidding * worth[0, 0]
        for ending, (happens, points, usual) in endings.items():
            told[f"our_{ending}"] = happens * (worth[points, 0] - usual)
            told[f"their_{ending}"] = happens * (worth[0, points] + usual)
        told["one_each"] = rules.king * worth[1, 1]
        told["our_two"] = rules.king * (worth[2, 0] - 2)
        told["their_two"] = rules.king * (worth[0, 2] + 2)
        inputs[side] = [told[name] for name in INPUTS]
    return inputs


def roll_out(network: Network, games: Array, deals: Array, moves: list[int]) -> Array:
    """The outcome of each move (rows) in each deal (columns)."""
    outcomes = np.zeros((len(moves), len(deals)), layout.OUTCOME)
    scratch, menus = np.zeros(1, layout.DEAL), np.zeros(1, layout.MENU)
    codes = np.array(moves, np.int64)
    rollouts.roll_out(games, network.rows, deals, codes, scratch, menus, outcomes)
    return outcomes
