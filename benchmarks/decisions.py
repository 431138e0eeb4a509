"""Real decisions for the coach's benchmarks: every choice that bots face over whole matches."""

from collections.abc import Iterator
from itertools import count

from tutor import Bot, Match, Move, Rules, View
from tutor.rules import PRESETS

GAMES = {
    **{game: Rules.preset(game) for game in PRESETS},
    "stuck dealer": Rules.preset("euchre", stick_the_dealer=True),
    "house rules": Rules.preset(
        "euchre", go_under=True, redeal="ace-no-face", partners_best=True, no_trump=True
    ),
}


def decisions(rules: Rules, level: str, seed: int) -> Iterator[tuple[View, Move]]:
    """Without end, each view with more than one legal move, and the move that the bot made."""
    for number in count():
        match, bot = (
            Match.new(rules, seed=f"coach {seed} {rules} {number}"),
            Bot(level, seed=number),
        )
        while not match.is_over:
            if match.deal.turn is None:
                match = match.next_deal()
                continue
            view = match.deal.view(match.deal.turn)
            move = bot.choose(view)
            if len(view.legal_moves()) > 1:
                yield view, move
            match = match.play(move)
