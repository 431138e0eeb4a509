"""Kill kernels and servers in mid-game, then check what the players saw against the database."""

import asyncio
import random
import sqlite3
from collections import Counter
from contextlib import ExitStack, closing, suppress
from itertools import pairwise

import psutil

from benchmarks.light_client import LightPlayer
from benchmarks.room_setup import SEATS, join, serving_rooms, start_game
from tests.pictures import positions, signature
from tutor.engine import Bot
from tutor.rooms.store import FILE_NAME, Store


class Victim:
    """Two people and two bots who never pause, on a server of their own."""

    def __init__(self, folder, seed):
        self._folder, self._chance = folder, random.Random(seed)
        self._serving = ExitStack()
        self._clients = {seat: [] for seat in SEATS[:2]}
        self._tapped = set()

    async def suffer(self, targets, forgetful=False):
        """Kill each target in turn ("kernel" or "server"), and count what came of it.

        `forgetful` is the control: a store that saves only now and then, and so goes back to its
        last save when the server dies.
        """
        with self._serving:
            await self._start_server()
            self._code, self._secrets = start_game(self._server, people=2, pause=0)
            await self._rejoin()
            for target in targets:
                saved = self._copy_database() if forgetful else None
                await self._play_into_a_move()
                await (self._kill_kernel() if target == "kernel" else self._kill_server(saved))
            await asyncio.gather(*(player.leave() for player in self._players))
        return self._audit() + Counter(targets)

    @property
    def _players(self):
        return [clients[-1] for clients in self._clients.values()]

    async def _start_server(self):
        serving = serving_rooms(self._folder)
        self._server = await asyncio.to_thread(self._serving.enter_context, serving)

    async def _rejoin(self):
        players = await join(self._server, self._code, self._secrets)
        for clients, player in zip(self._clients.values(), players, strict=True):
            clients.append(player)

    async def _play_into_a_move(self):
        """Make two moves, and return while a third, or the bots' replies, is on its way."""
        for last in False, False, True:
            self._mover = await self._someone_to_move()
            tap = self._chance.choice(self._mover.offers())
            self._tapped.add((signature(self._mover.picture), tap[1]))
            if last:
                self._mover.send_tap(*tap)
                await asyncio.sleep(self._chance.expovariate(1 / 0.02))
            else:
                await self._mover.tap(*tap)

    async def _someone_to_move(self):
        async with asyncio.timeout(60):
            while not (ready := [player for player in self._players if player.offers()]):
                await asyncio.sleep(0.01)
        return ready[0]

    async def _kill_kernel(self):
        # Mostly the kernel that is writing the move, and sometimes the other.
        player = self._chance.choice([self._mover, *self._players])
        player.process.kill()
        await player.leave()
        seat = SEATS[self._secrets.index(player.secret)]
        again = await LightPlayer(self._server, self._code, player.secret).arrive()
        self._clients[seat].append(again)

    async def _kill_server(self, saved):
        orphans = [player.process for player in self._players]
        self._server.process.kill()
        # Half the time the kernels die with it, as when the machine's whole service is killed.
        if saved or self._chance.random() < 0.5:
            _kill(orphans)
        self._serving.close()
        await asyncio.gather(*(player.listening for player in self._players))
        if saved:
            with closing(saved), closing(self._database()) as database:
                saved.backup(database)
        try:
            await self._start_server()
            await self._rejoin()
        finally:
            _kill(orphans)

    def _database(self):
        return sqlite3.connect(self._server.data_dir / FILE_NAME)

    def _copy_database(self):
        copy = sqlite3.connect(":memory:")
        with closing(self._database()) as database:
            database.backup(copy)
        return copy

    def _audit(self):
        with closing(Store(self._server.data_dir)) as store:
            deals = store.load(self._code).match.deals
        found = Counter(moves=sum(len(deal.history) for deal in deals))
        for seat, clients in self._clients.items():
            shown = [picture for client in clients for picture, _ in client.shown]
            found["shown"] += len(shown)
            found["lost"] += _count_lost(shown, [p for p, _ in positions(deals, seat)])
        for seat in SEATS:
            stored = positions(deals, seat)
            for (picture, view), (_, after) in pairwise(stored):
                if view.turn is seat:
                    found["doubled"] += not self._was_chosen(after.history[-1].move, view, picture)
        return found

    def _was_chosen(self, move, view, picture):
        if view.seat in self._clients:
            return (picture, move) in self._tapped
        return move == Bot("steady").choose(view)


def _count_lost(shown, stored):
    """How many positions that were shown are not in the stored game, in that order."""
    lost = reached = 0
    for picture in shown:
        try:
            reached = stored.index(picture, reached)
        except ValueError:
            lost += 1
    return lost


def _kill(processes):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.kill()
