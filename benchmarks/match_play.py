"""The engine playing to the score against the engine ignoring it, over whole matches."""

import argparse
from dataclasses import dataclass

from tqdm import tqdm

from benchmarks.games import SEED
from tutor import Move, Rules, View
from tutor.engine import arena
from tutor.engine.search.evaluation import evaluate


@dataclass(frozen=True)
class Engine:
    to_the_score: bool
    samples: int

    def choose(self, view: View) -> Move:
        first, *others = view.legal_moves()
        if not others:
            return first
        return evaluate(view, samples=self.samples, to_the_score=self.to_the_score).best.move


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=300)
    parser.add_argument("--samples", type=int, default=200)
    parser.add_argument("--game", default="euchre")
    args = parser.parse_args()
    with tqdm(total=args.pairs, unit="pair", mininterval=5) as bar:
        result = arena(
            Engine(True, args.samples),
            Engine(False, args.samples),
            Rules.preset(args.game),
            pairs=args.pairs,
            matches=True,
            seed=SEED,
            progress=lambda *_: bar.update(),
        )
    print(f"playing to the score, in {args.game}: {result}")


if __name__ == "__main__":
    main()
