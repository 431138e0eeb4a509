"""Each bot against the level below it, in every preset."""

import argparse
from itertools import pairwise

from benchmarks.games import SEED
from tutor import Bot, Rules
from tutor.engine import LEVELS, arena
from tutor.rules import PRESETS


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=500)
    pairs = parser.parse_args().pairs
    for game in PRESETS:
        for lower, higher in pairwise(LEVELS):
            result = arena(Bot(higher), Bot(lower), Rules.preset(game), pairs=pairs, seed=SEED)
            print(f"{game:18} {higher} over {lower}: {result}", flush=True)


if __name__ == "__main__":
    main()
