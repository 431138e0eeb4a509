"""How long a whole hint takes, search and words, beside the steady bot's rule of thumb."""

import argparse
import time
from collections.abc import Callable
from statistics import quantiles

from benchmarks.games import decisions
from tutor import Bot, Rules, View, advise
from tutor.engine import warm_up
from tutor.rules import PRESETS


def milliseconds(think: Callable[[View], object], views: list[View]) -> str:
    times = []
    for view in views:
        start = time.process_time()
        think(view)
        times.append(1000 * (time.process_time() - start))
    cuts = quantiles(times, n=20)
    return f"median {cuts[9]:5.1f}, 95th percentile {cuts[18]:5.1f}, longest {max(times):5.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=200)
    how_many = parser.parse_args().decisions
    warm_up()
    print("CPU milliseconds. The first hint of each game includes building its match table.")
    for game in PRESETS:
        views = decisions(Rules.preset(game), how_many, every=3)
        print(f"{game:18} hint:   {milliseconds(lambda view: advise(view).explanation, views)}")
        views = decisions(Rules.preset(game), how_many, every=3)  # afresh: a view caches its facts
        print(f"{game:18} steady: {milliseconds(Bot('steady').choose, views)}", flush=True)


if __name__ == "__main__":
    main()
