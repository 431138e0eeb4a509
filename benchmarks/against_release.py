"""Today's `expert` against an earlier commit's, over whole games on the same shuffles."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import fmean

from tqdm import tqdm

from benchmarks.games import SEED, Timed
from tutor import Bot, Rules, View
from tutor.engine import arena, warm_up

FIRST_RELEASE = "0802a6b"


class Earlier:
    """The expert of another checkout, which answers from a Python of its own."""

    def __init__(self, checkout: Path) -> None:
        script = Path(__file__).with_name("earlier_expert.py").read_text()
        self.python = subprocess.Popen(
            [sys.executable, "-c", script],
            cwd=checkout,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )
        self.times: list[float] = []

    def choose(self, view: View) -> str:
        first, *others = view.legal_moves()
        if not others:
            return first
        print(repr(str(view)), file=self.python.stdin, flush=True)
        seconds, move = self.python.stdout.readline().strip().split(" ", 1)
        self.times.append(float(seconds))
        return move


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commit", default=FIRST_RELEASE)
    parser.add_argument("--game", default="euchre")
    parser.add_argument("--pairs", type=int, default=600)
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--deals", action="store_true", help="single deals at 0-0, not games")
    args = parser.parse_args()
    warm_up()
    with tempfile.TemporaryDirectory() as checkout, tqdm(total=args.pairs, mininterval=30) as bar:
        archive = subprocess.check_output(["git", "archive", args.commit, "tutor"])
        subprocess.run(["tar", "-x", "-C", checkout], input=archive, check=True)
        ours, theirs = Timed(Bot("expert")), Earlier(Path(checkout))
        result = arena(
            ours, theirs, Rules.preset(args.game), pairs=args.pairs, matches=not args.deals,
            seed=args.seed, progress=lambda *_: bar.update(),
        )  # fmt: skip
        theirs.python.communicate()
    print(f"today's expert against that of {args.commit}, in {args.game}: {result}")
    now, then = (1000 * fmean(player.times) for player in (ours, theirs))
    print(f"It thinks for {now:.1f} ms a choice, against {then:.1f}.")


if __name__ == "__main__":
    main()
