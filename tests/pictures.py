"""Telling which position a browser was shown, from the picture that the table sent it."""

from functools import cache

from tutor.widgets.table.drawing import Drawing
from tutor.widgets.table.scene import Scene


def signature(picture):
    """The parts of a picture that depend on the position alone."""
    return (
        picture["deal"],
        tuple(card["card"] for card in picture["hand"]),
        tuple(card["card"] for card in picture["trick"]["cards"]),
        tuple((s["turn"], s["says"], s["backs"], len(s["tags"])) for s in picture["seats"]),
        tuple(picture["kitty"]["lines"]),
    )


def positions(deals, seat):
    """Each position of these deals as that seat saw it, with its picture's signature."""
    return [position for deal in deals for position in _positions(deal, seat)]


@cache
def _positions(deal, seat):
    views = [position.view(seat) for position in deal.replay()]
    return [(signature(Drawing(Scene(view)).picture), view) for view in views]
