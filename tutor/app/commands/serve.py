"""`euchre-tutor serve`: the app."""

import argparse
import os
import threading
import webbrowser

from tutor.app import places
from tutor.app.errors import CommandError
from tutor.app.server import addresses
from tutor.app.server.launcher import Server
from tutor.app.warming import warming


def serve(args: argparse.Namespace) -> int:
    lessons = (args.lessons or places.LESSONS).resolve()
    if not any(lessons.glob("*.ipynb")):
        raise CommandError(f"There are no notebooks in {lessons}.")
    places.use_data_dir(args.data_dir)
    sockets = addresses.listen(args.host, args.port)
    address = addresses.Address(args.host, sockets[0].getsockname()[1], args.public_url)

    # Kernels inherit these.
    if args.max_rooms is not None:
        os.environ["EUCHRE_TUTOR_MAX_ROOMS"] = str(args.max_rooms)
    if address.share_url:
        os.environ["EUCHRE_TUTOR_SHARE_URL"] = address.share_url

    # A lone learner can read while the engine compiles; a class would each compile it again.
    with warming(skip=args.no_warm_up, wait=address.share_url is not None):
        server = Server(lessons, address, args.max_learners)
        _announce(address, port_chosen=args.port is not None)
        if not args.no_browser:
            threading.Thread(target=webbrowser.open, args=[address.own_url], daemon=True).start()
        server.serve(sockets)
    return 0


def _announce(address: addresses.Address, *, port_chosen: bool) -> None:
    if not port_chosen and address.port != addresses.DEFAULT_PORT:
        print(
            f"Port {addresses.DEFAULT_PORT} is in use, so this is port {address.port}; "
            "your browser keeps separate progress for each."
        )
    if address.share_url:
        print(f"Share this address with your friends or class: {address.share_url}")
    print(f"Euchre Tutor is running at {address.own_url} (Ctrl+C stops it)", flush=True)
