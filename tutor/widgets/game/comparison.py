"""The engine's figures for each move, as a chart."""

from collections.abc import Callable
from functools import partial

from tutor.coach.advice import Advice
from tutor.coach.telling.moves import move_label
from tutor.rules import Move
from tutor.widgets.table import Bar, Bars

_MOST_BARS = 7


def comparison(advice: Advice, on_pick: Callable[[Move], object] | None = None) -> Bars:
    """The best few moves."""
    shown = advice.options[:_MOST_BARS]
    bars = [
        Bar(
            move_label(advice.view, option.move),
            option.win_chance,
            option.win_error,
            f"{option.win_chance:.1%}  {option.points:+z.1f} pts".replace("-", "−"),
            best=advice.is_good(option.move),
            press=partial(on_pick, option.move) if on_pick else None,
        )
        for option in shown
    ]
    rest = len(advice.options) - len(shown)
    note = (
        "Green is best, or about as good. Points are for this deal. Bars are zoomed in, and "
        "each line spans the likely error."
    )
    more = f" {rest} more did no better." if rest else ""
    invitation = "Tap a move to hear why. " if on_pick else ""
    return Bars("Your chance of winning the game", bars, invitation + note + more, zoom=True)
