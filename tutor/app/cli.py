"""The `euchre-tutor` command. Each subcommand sets `run`, which returns the exit status."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from tutor.app.commands.coach_commands import add_commands
from tutor.app.commands.options import public_url, whole_number
from tutor.app.errors import CommandError


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "serve")
    args = _parser().parse_args(words)
    try:
        status: int = args.run(args)
    except CommandError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="euchre-tutor",
        description="Learn Euchre and Écarté by playing. With no command, opens the app.",
    )
    parser.add_argument("--version", action="version", version=version("euchre-tutor"))
    commands = parser.add_subparsers(
        title="commands", dest="command", metavar="COMMAND", required=True
    )
    _add_serve(commands.add_parser("serve", help="serve the app and open it in the browser"))
    lab = commands.add_parser("lab", help="open your own copy of the lessons in JupyterLab")
    _add_launch_options(lab)
    add_commands(commands)
    return parser


def _add_launch_options(parser: argparse.ArgumentParser) -> None:
    parser.set_defaults(run=_launch)
    parser.add_argument("--no-browser", action="store_true", help="don't open a browser")
    parser.add_argument(
        "--port", type=whole_number(0, 65535), metavar="N", help="the port (0 for any free one)"
    )
    parser.add_argument(
        "--no-warm-up", action="store_true", help="don't compile the hint engine ahead of its use"
    )
    parser.add_argument(
        "--data-dir",
        type=Path,
        default=os.environ.get("EUCHRE_TUTOR_DATA_DIR") or None,
        metavar="DIR",
        help="where rooms and your copy of the lessons are kept (default: your user data folder)",
    )


def _add_serve(parser: argparse.ArgumentParser) -> None:
    _add_launch_options(parser)
    parser.add_argument(
        "--host", default="127.0.0.1", help="0.0.0.0 lets your network in (default: %(default)s)"
    )
    parser.add_argument(
        "--public-url", type=public_url, metavar="URL", help="the address of a proxy in front"
    )
    parser.add_argument(
        "--max-learners",
        type=whole_number(1, 10_000),
        default=40,
        metavar="N",
        help="the most pages open at once (default: %(default)s)",
    )
    parser.add_argument(
        "--max-rooms", type=whole_number(1, 100_000), metavar="N", help="the most rooms at once"
    )
    parser.add_argument(
        "--lessons", type=Path, metavar="DIR", help="serve this folder of notebooks instead"
    )


def _launch(args: argparse.Namespace) -> int:
    # jsonschema does without this module, which takes longer to import than all the rest.
    sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]
    # Jupyter is imported only now, so that the other commands don't wait for it.
    from tutor.app.commands.lab import lab
    from tutor.app.commands.serve import serve

    return lab(args) if args.command == "lab" else serve(args)
