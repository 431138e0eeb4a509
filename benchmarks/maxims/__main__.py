"""What following each maxim gains or loses, as Markdown tables. docs/maxims.md sums them up."""

import argparse

from benchmarks.maxims import bidding, ecarte, play
from benchmarks.maxims.trials import EUCHRE, Trial, bot_deals, judge
from tutor.engine import Result

MAXIMS = bidding.MAXIMS | play.MAXIMS | ecarte.MAXIMS
HEAD = "| Trial | Positions | Points | Match, % | Better in |\n|---|--:|--:|--:|--:|"


def row(trial: Trial, deals: int, most: int) -> str:
    verdict = judge(trial, deals, most)
    if verdict is None:
        return f"| {trial.name} | too few | | | |"
    points, chance = verdict.points, verdict.win_chance
    return (
        f"| {trial.name} | {points.pairs} | {points.mean:+.2f} ± {points.error:.2f} "
        f"| {100 * chance.mean:+.1f} ± {100 * chance.error:.1f} | {verdict.better:.0%} |"
    )


def partners_tricks(deals: int) -> str:
    taken = [
        sum(trick.winner is EUCHRE.partner(deal.maker) for trick in deal.played)
        for deal in bot_deals(EUCHRE, deals)
        if deal.maker and not deal.loner
    ]
    mean = Result.of(taken)
    return (
        f"Over {len(taken):,} deals, the maker's partner took {mean.mean:.2f} ± {mean.error:.2f} "
        f"tricks, and none at all in {taken.count(0) / len(taken):.0%} of them."
    )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.maxims", description=__doc__)
    parser.add_argument("words", nargs="?", default="", help="only the maxims with these words")
    parser.add_argument("--deals", type=int, default=6000, help="bot deals to look through")
    parser.add_argument("--positions", type=int, default=100, help="the most for one trial")
    asked = parser.parse_args()
    if not asked.words:
        print(partners_tricks(asked.deals))
    for maxim, trials in MAXIMS.items():
        if asked.words.lower() in maxim.lower():
            print(f"\n### {maxim}\n\n{HEAD}")
            for trial in trials:
                print(row(trial, asked.deals, asked.positions), flush=True)


if __name__ == "__main__":
    main()
