"""Real decisions for the coach's benchmarks: every choice that bots face over whole matches."""

from collections.abc import Iterator
from itertools import count

from tutor import Bot, Match, Move, Rules, View

GAMES = {
    "euchre": Rules.preset("euchre"),
    "two-handed": Rules.preset("two-handed"),
    "ecarte": Rules.preset("ecarte"),
    "ecarte-classic": Rules.preset("ecarte-classic"),
    "house rules": Rules.preset("euchre", stick_the_dealer=True, defend_alone=True, joker=True),
    "hybrid": Rules.preset("two-handed-classic", exchange=True, king=True),
}


def decisions(rules: Rules, level: str, seed: int) -> Iterator[tuple[View, Move]]:
    """Without end, each view with more than one legal move, and the move that the bot made."""
    for number in count():
        match, bot = Match.new(rules, seed=f"coach {seed} {number}"), Bot(level, seed=number)
        while not match.winner:
            if match.deal.turn is None:
                match = match.next_deal()
                continue
            view = match.deal.view(match.deal.turn)
            move = bot.choose(view)
            if len(view.legal_moves()) > 1:
                yield view, move
            match = match.play(move)
