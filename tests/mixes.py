"""Random rule mixes and random play, for the property tests of every layer."""

import random

from tutor.rules import PRESETS, SWITCHES, Deal, Kind, Rules
from tutor.rules.basics.switches import conflicts


def random_rules(rng, **fixed):
    """Any playable mix, with every switch drawn at random."""
    open_to = {name: switch.values for name, switch in SWITCHES.items()}
    open_to["deals"] = (0, 0, 0, 0, 0, 1, 3, 8)
    while True:
        settings = {name: rng.choice(values) for name, values in open_to.items()}
        settings |= {"bidding": rng.random() < 0.75, "target": rng.randint(1, 12), **fixed}
        while conflict := next(conflicts(settings), None):
            settings[conflict[0]] = SWITCHES[conflict[0]].off
        if all(settings[name] == value for name, value in fixed.items()):
            return Rules.preset(rng.choice(list(PRESETS)), **settings)


def some_rules(rng):
    """A preset one time in three, else a random mix."""
    return Rules.preset(rng.choice(list(PRESETS))) if rng.random() < 1 / 3 else random_rules(rng)


def random_move(position, rng):
    """A legal move, leaning to those that reach round two and a short stock."""
    moves = position.legal_moves()
    onward = [move for move in moves if move.kind in (Kind.PASS, Kind.PROPOSE, Kind.ACCEPT)]
    return rng.choice(onward if onward and rng.random() < 0.65 else moves)


def random_deal(rules, rng):
    """A deal at a random score, played to its end at random. `replay()` gives each position."""
    score = {side[0]: rng.randrange(rules.target) for side in rules.sides}
    played = rng.randrange(rules.deals) if rules.deals else 0
    deal = Deal.new(rules, rng.getrandbits(32), rng.choice(rules.seats), score, played)
    while deal.turn:
        deal = deal.play(random_move(deal, rng))
    return deal


def random_deals(count, seed=0):
    rng = random.Random(seed)
    return (random_deal(some_rules(rng), rng) for _ in range(count))
