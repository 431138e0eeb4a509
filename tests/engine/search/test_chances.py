import random

import pytest

from tests.mixes import random_rules
from tutor import Rules
from tutor.engine import win_chance
from tutor.engine.search import chances
from tutor.engine.search.network import trained
from tutor.rules import winner_at

# The dealer's points, the other's, who scored the king (-1 for nobody), and how often.
ENDINGS = [(1, 0, -1, 0.25), (0, 2, -1, 0.2), (1, 1, 0, 0.2), (2, 1, 1, 0.25), (0, 0, -1, 0.1)]


def simulated(rules, rng):
    score, dealer = {"N": 1, "S": 2}, "N"
    while True:
        other = rules.left_of(dealer)
        (ending,) = rng.choices(ENDINGS, [share for *_, share in ENDINGS])
        king = (dealer, other, None)[ending[2]]
        if rules.ending == "at-once" and king and score[king] + 1 == rules.target:
            return king == "N"
        score[dealer] += ending[0]
        score[other] += ending[1]
        if winners := winner_at(rules, score):
            return "N" in winners
        dealer = other


@pytest.mark.parametrize("ending", ["end-of-deal", "at-once"])
def test_the_table_agrees_with_simulated_matches(ending, monkeypatch):
    monkeypatch.setattr(chances, "_endings", lambda *_: ENDINGS)
    rules, rng = Rules.preset("ecarte", target=3, ending=ending), random.Random(1)
    table = chances.MatchTable(rules, trained(2))
    share = sum(simulated(rules, rng) for _ in range(12_000)) / 12_000
    assert table.chance({"N": 1, "S": 2}, "N", "N") == pytest.approx(share, abs=0.015)


@pytest.mark.parametrize("target", [1, 10, 100])
def test_a_point_helps_and_the_two_sides_add_up(target):
    rules = Rules.preset(target=target)
    row = [win_chance(rules, {"N": n, "E": target // 2}, "W", "S") for n in range(target + 1)]
    assert row == sorted(row)
    assert 0 < row[target // 2] < row[-1] == 1
    assert win_chance(rules, {"N": 0, "E": target // 2}, "W", "E") == pytest.approx(1 - row[0])


def test_the_goal_grows_when_both_have_reached_it():
    rules = Rules.preset("ecarte")
    assert win_chance(rules, {"N": 6, "S": 5}, "N", "N") == win_chance(rules, {"N": 1}, "N", "N")


def test_every_mix_has_a_table():
    rng = random.Random(2)
    for _ in range(10):
        rules = random_rules(rng)
        dealer, other = rules.seats[:2]
        assert 0 < win_chance(rules, {}, dealer, dealer) == win_chance(rules, {}, other, other) < 1
