"""The moves that aren't made by tapping one card: bids, replies and the exchange."""

from collections.abc import Sequence

from tutor.coach.telling.moves import move_words
from tutor.rules import Kind, Move, Phase, Suit, View
from tutor.widgets.table import wire
from tutor.widgets.table.scene import Scene


def columns(scene: Scene, view: View, moves: Sequence[Move]) -> list[list[wire.Choice]]:
    """Spoken moves, with each one's lone form beside it."""
    grouped: dict[tuple[Kind, Suit | None], list[wire.Choice]] = {}
    for move in moves:
        if move.kind not in (Kind.PLAY, Kind.DISCARD):
            grouped.setdefault((move.kind, move.suit), []).append(_choice(scene, view, move))
    return list(grouped.values())


def _choice(scene: Scene, view: View, move: Move) -> wire.Choice:
    words = move_words(view, move)
    return {
        "move": move,
        "text": words.button or words.label,
        "label": words.label,
        "legal": view.check(move) is None,
        "minor": move.alone,
        "point": move in scene.point,
    }


def confirmations(view: View, moves: Sequence[Move]) -> list[wire.Confirmation] | None:
    """The exchange's one button, as it reads with none, one, two and more cards picked."""
    if view.phase is not Phase.EXCHANGE or not moves:
        return None
    by_size = {move.size: move for move in moves}
    return [_confirmation(view, move) for move in by_size.values()]


def _confirmation(view: View, move: Move) -> wire.Confirmation:
    words, legal = move_words(view, move), view.check(move) is None
    text = words.button or (words.label if legal else "Pick the cards to throw")
    return {"text": text, "legal": legal}
