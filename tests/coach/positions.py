"""Small positions, and made-up evaluations of them, for the coach's tests."""

from tutor import Move, View
from tutor.engine import Evaluation, Option


def seen(hand, up, moves="", dealer="W", game="euchre", score=""):
    """South's view."""
    lines = {"Game": game, "Score": score, "Dealer": dealer, "S": hand, "Up": up, "Moves": moves}
    return View.parse("\n".join(f"{name}: {value}" for name, value in lines.items() if value))


def evaluation(losses, points=None, tricks=None):
    """From each move's loss in the chance of winning, with its error. The first is the best."""
    options = (
        Option(
            Move(move),
            points=(points or {}).get(move, -10 * loss),
            error=0.05,
            win_chance=0.5 - loss,
            win_error=0.01,
            gap_error=10 * error,
            win_gap_error=error,
            tricks=(tricks or {}).get(move, (0.1, 0.2, 0.2, 0.3, 0.1, 0.1)),
            makers=1,
            made=0.5,
            euchred=0.5,
            euchres=0,
            shortfall=loss,
            shortfall_error=error,
        )
        for move, (loss, error) in losses.items()
    )
    return Evaluation(tuple(options), {}, 100)
