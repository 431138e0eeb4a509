"""How the computer's players take their turns, so that a person can follow them."""

from typing import NamedTuple

from tutor.engine import Bot, Player
from tutor.rules import Position, View
from tutor.thinking import think


class Pace(NamedTuple):
    """The seconds to wait: for a move, over a finished trick, and over a new deal."""

    move: float
    trick: float
    deal: float

    def pause_at(self, position: Position) -> float:
        if position.played and not position.trick:
            return self.trick
        return self.move if position.history else self.deal


async def choice_of(player: Player, view: View) -> str:
    # The book answers at once, and mustn't queue behind an engine that is still loading.
    if isinstance(player, Bot) and player.level != "expert":
        return player.choose(view)
    return await think(player.choose, view)
