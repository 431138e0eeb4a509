"""Rooms on loopback, each row beside a baseline: `python -m benchmarks.rooms [reach|class|kills]`.

Every row starts its own servers, drives their real pages and kernels, and stops them.
"""

import argparse
import asyncio
import random
import statistics
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks.light_client import BareClicker
from benchmarks.pages import p95, serving_bare
from benchmarks.room_kills import Victim
from benchmarks.room_setup import join, serving_rooms, start_game
from tutor.engine import warm_up

ROOM_SIZES = [4, 1, 2, 3, 1, 2, 2]
THINKING = (0.5, 2.0)
HINT_SHARE = 0.25
SERVER_KILL_EVERY = 10


def timings(what, seconds):
    median, tail = statistics.median(seconds) * 1000, p95(seconds) * 1000
    print(f"{what}: median {median:.0f} ms, p95 {tail:.0f} ms, of {len(seconds)}")


async def reach(folder, args):
    """Four people play. Each move is timed from its tap to each of the other three pages."""
    chance, delays, echoes = random.Random(0), [], []
    with serving_rooms(folder / "app") as server, serving_bare(folder / "bare") as stock:
        players = await join(server, *start_game(server, people=4, pause=0))
        bare = await BareClicker(stock).open("bare.ipynb")
        while len(echoes) < args.moves:
            # A random wait, so that moves don't fall into step with the kernels' polling.
            await asyncio.sleep(chance.uniform(0.1, 0.2))
            if not (movers := [player for player in players if player.offers()]):
                continue
            mover = movers[0]
            tap, value = chance.choice(mover.offers())
            counts, began = (
                {p: len(p.shown) for p in players if p is not mover},
                time.perf_counter(),
            )
            await mover.tap(tap, value)
            if tap == "move":
                for other, count in counts.items():
                    await other.until(lambda other=other, count=count: len(other.shown) > count)
                    delays.append(other.shown[count][1] - began)
                echoes.append(await bare.click())
            else:
                await asyncio.sleep(0.3)
        await asyncio.gather(*(client.leave() for client in [*players, bare]))
    timings("A move reaches another player (target: p95 300 ms)", delays)
    timings("Baseline, a bare Voilà button answers its own page", echoes)


async def learn(player, chance, clicks, hints):
    while True:
        await player.until(player.offers)
        await asyncio.sleep(chance.uniform(*THINKING))
        if player.has_action("hint") and chance.random() < HINT_SHARE:
            began = time.perf_counter()
            clicks.append(await player.tap("action", "hint"))
            await player.until(lambda: player.has_action("more"))
            hints.append(time.perf_counter() - began)
            await asyncio.sleep(chance.uniform(*THINKING))
        clicks.append(await player.tap(*chance.choice(player.offers())))


async def click_about(client, chance, clicks, gap):
    while True:
        await asyncio.sleep(chance.uniform(0, 2 * gap))
        clicks.append(await client.click())


async def run_for(seconds, work, server):
    """Run these coroutines for a time. Returns the peak memory in bytes, as (PSS, RSS)."""
    peak = 0, 0
    with suppress(TimeoutError):
        async with asyncio.timeout(seconds), asyncio.TaskGroup() as group:
            for coroutine in work:
                group.create_task(coroutine)
            while True:
                await asyncio.sleep(10)
                peak = max(peak, await asyncio.to_thread(memory, server))
    return max(peak, memory(server))


def memory(server):
    """PSS shares each page among the processes that map it; summed RSS counts it in each."""
    processes = [psutil.Process(server.process.pid), *server.kernels()]
    each = [process.memory_full_info() for process in processes]
    return sum(getattr(m, "pss", m.rss) for m in each), sum(m.rss for m in each)


def room_sizes(learners):
    sizes = []
    while left := learners - sum(sizes):
        sizes.append(min(left, ROOM_SIZES[len(sizes) % len(ROOM_SIZES)]))
    return sizes


async def whole_class(folder, args):
    """Learners in rooms of one to four, with bots in the other seats, asking for hints."""
    warm_up()
    chance, clicks, hints, echoes, players = random.Random(0), [], [], [], []
    with serving_rooms(folder / "app") as server:
        for size in room_sizes(args.learners):
            players += await join(server, *start_game(server, size, pause=1.0))
        work = [learn(player, chance, clicks, hints) for player in players]
        used = await run_for(args.seconds, work, server)
        loaded = sum(any("llvmlite" in m.path for m in p.process.memory_maps()) for p in players)
        await asyncio.gather(*(player.leave() for player in players))
    timings(f"{len(players)} learners' clicks (target: p95 300 ms)", clicks)
    timings("  a hint's words, first loads of the engine included", hints)
    print(f"  {gigabytes(used)} (target: 6 GB); {loaded} kernels had loaded the engine")

    gap = args.seconds * len(players) / len(clicks)
    with serving_bare(folder / "bare") as stock:
        clients = [await BareClicker(stock).open("bare.ipynb") for _ in players]
        work = [click_about(client, chance, echoes, gap) for client in clients]
        used = await run_for(args.seconds / 3, work, stock)
        await asyncio.gather(*(client.leave() for client in clients))
    timings(f"Baseline, {len(clients)} bare Voilà buttons clicked as often", echoes)
    print(f"  {gigabytes(used)}")


def gigabytes(used):
    return "server and kernels held {:.2f} GB (PSS), or {:.2f} GB as summed RSS".format(
        *(size / 1e9 for size in used)
    )


async def kills(folder, args):
    """SIGKILL, about 20 ms after a tap. Two games suffer at once, each on its own server."""
    targets = ["kernel" if n % SERVER_KILL_EVERY else "server" for n in range(args.kills)]
    halves = targets[: args.kills // 2], targets[args.kills // 2 :]
    first, second = await asyncio.gather(
        *(Victim(folder / str(n), seed=n).suffer(half) for n, half in enumerate(halves))
    )
    control = await Victim(folder / "control", seed=2).suffer(["server"] * 2, forgetful=True)
    for what, found in ("Rooms", first + second), ("Baseline, a store that saves late", control):
        print(
            f"{what}: {found['kernel']} kernels and {found['server']} servers killed. "
            f"Of {found['shown']} positions shown, {found['lost']} were lost. "
            f"Of {found['moves']} moves stored, {found['doubled']} were doubled or unchosen."
        )


def main():
    rows = {"reach": reach, "class": whole_class, "kills": kills}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("row", nargs="?", choices=rows, help="default: all three")
    parser.add_argument("--moves", type=int, default=200)
    parser.add_argument("--learners", type=int, default=30)
    parser.add_argument("--seconds", type=int, default=75, help="how long the class plays")
    parser.add_argument("--kills", type=int, default=200)
    args = parser.parse_args()
    for row in [args.row] if args.row else rows:
        with tempfile.TemporaryDirectory() as folder:
            asyncio.run(rows[row](Path(folder), args))


if __name__ == "__main__":
    main()
