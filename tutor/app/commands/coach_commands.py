"""The options of `hint`, `review` and `arena`. The work is in `coaching`, loaded when asked for."""

import argparse
from functools import partial
from typing import Any

from tutor.app.commands.options import whole_number
from tutor.engine import LEVELS
from tutor.rules import PRESETS


def add_commands(commands: Any) -> None:
    hint = _add(commands, "hint", "say what the player on turn should do, and why")
    _add_record_options(hint, "check that it is this seat's turn")
    review = _add(commands, "review", "grade one player's decisions in a deal or a match")
    _add_record_options(review, "whose decisions (default: a record's only hand, or else S)")
    arena = _add(commands, "arena", "match two bots, playing each deal from both sides")
    for name, level in ("first", "expert"), ("second", "steady"):
        arena.add_argument(
            name,
            nargs="?",
            default=level,
            type=str.lower,
            choices=LEVELS,
            metavar=name.upper(),
            help="%(choices)s (default: %(default)s)",
        )
    arena.add_argument("--game", default="euchre", help=f"{', '.join(PRESETS)} (default: euchre)")
    arena.add_argument(
        "--rules",
        action="append",
        default=[],
        help='house rules, as in a record: "stick-the-dealer=yes, target=7"',
    )
    arena.add_argument(
        "--pairs",
        type=whole_number(2, 10_000_000),
        default=200,
        metavar="N",
        help="how many deals or matches, each played twice (default: %(default)s)",
    )
    arena.add_argument("--matches", action="store_true", help="play whole matches, not deals")


def _add(commands: Any, name: str, summary: str) -> argparse.ArgumentParser:
    parser: argparse.ArgumentParser = commands.add_parser(name, help=summary, description=summary)
    parser.add_argument(
        "--seed",
        type=whole_number(0, 2**32 - 1),
        default=0,
        metavar="N",
        help="the same seed gives the same answer (default: %(default)s)",
    )
    parser.add_argument("--json", action="store_true", help="write JSON, for another program")
    parser.set_defaults(run=partial(_run, name))
    return parser


def _add_record_options(parser: argparse.ArgumentParser, seat_help: str) -> None:
    parser.add_argument("file", metavar="FILE", help="one or more records; - for standard input")
    parser.add_argument("--seat", help=seat_help)


def _run(name: str, args: argparse.Namespace) -> int:
    from tutor.app.commands import coaching, terminal

    with terminal.any_console():
        getattr(coaching, f"run_{name}")(args)
    return 0
