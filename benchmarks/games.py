"""What the engine's benchmarks share: real positions, and players on a stopwatch."""

import time
from collections.abc import Iterator
from itertools import count, islice

from tutor import Deal, Move, Rules, View
from tutor.engine import Bot, Player

# Tuning deals its cards inside the kernels or from seeds that start "tuning", never from this one.
SEED = 20_000


class Timed:
    """A player whose real choices are timed, in CPU seconds so that other programs don't count."""

    def __init__(self, player: Player) -> None:
        self.player = player
        self.times: list[float] = []

    def choose(self, view: View) -> Move:
        start = time.process_time()
        move = self.player.choose(view)
        if len(view.legal_moves()) > 1:
            self.times.append(time.process_time() - start)
        return Move(move)


def played_deals(rules: Rules, player: Player, label: object = SEED) -> Iterator[Deal]:
    """Finished deals without end, with the same player in every seat."""
    for number in count():
        deal = Deal.new(rules, f"{label} {number}", rules.seats[number % rules.players])
        while deal.turn:
            deal = deal.play(player.choose(deal.view(deal.turn)))
        yield deal


def choices_in(deal: Deal) -> Iterator[Deal]:
    """The positions of a deal at which there was more than one legal move."""
    return (position for position in deal.replay() if len(position.legal_moves()) > 1)


def decisions(rules: Rules, how_many: int, every: int = 1) -> list[View]:
    """Decisions that steady bots faced. Taking every n-th spreads them over more deals."""
    positions = (p for deal in played_deals(rules, Bot("steady")) for p in choices_in(deal))
    return [p.view(p.turn) for p in islice(positions, 0, how_many * every, every)]
