"""What the rooms' benchmarks share: a server, and games already under way on it."""

import asyncio
from contextlib import closing

from benchmarks.light_client import LightPlayer
from tests.driving import serving
from tutor.rooms.players import new_secret
from tutor.rooms.room import Settings
from tutor.rooms.session import Session
from tutor.rooms.store import Store
from tutor.rules import Rules

# Long enough that no game ends during a run.
RULES = Rules.preset("euchre", target=100, stick_the_dealer=True)
SEATS = tuple(map(RULES.seat, "SWNE"))


def serving_rooms(folder):
    # Bytecode is cached, as when installed. A killed server's scratch files go with the folder.
    return serving(folder, env={"PYTHONDONTWRITEBYTECODE": "", "TMPDIR": str(folder)})


def start_game(server, people, pause):
    """A room's code, and the secrets of its people, who sit in `SEATS`. Bots fill the rest."""
    secrets = [new_secret() for _ in range(people)]
    with closing(Store(server.data_dir)) as store:
        code = store.open_room(Settings(RULES, pause=pause), secrets[0]).code
        for seat, secret in zip(SEATS[1:], secrets[1:], strict=False):
            Session(store, code, secret).sit(seat)
        Session(store, code, secrets[0]).start()
    return code, secrets


async def join(server, code, secrets):
    return await asyncio.gather(*(LightPlayer(server, code, s).arrive() for s in secrets))
