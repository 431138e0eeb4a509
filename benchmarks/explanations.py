"""How often the coach gives a reason that a person could use next time, and not just a figure.

A decision is clear-cut when a move that a player would weigh is clearly worse than the best. A
reason is reusable when it names a principle that is true of the best move and not of that one.
"""

import argparse
from collections import Counter
from itertools import islice

from benchmarks.decisions import GAMES, decisions
from tutor import advise
from tutor.coach.hints import rule_of_thumb
from tutor.coach.strategy.explaining import compare, explain
from tutor.coach.strategy.inference import Reading
from tutor.engine import Result


def share(results: list[bool]) -> str:
    result = Result.of(results)
    return f"{result.mean:.1%} ± {result.error:.1%} of {len(results):,}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=400, help="in each game")
    parser.add_argument("--seed", type=int, default=100)
    parser.add_argument("--show", action="store_true", help="print the hints that have no reason")
    args = parser.parse_args()
    columns = ("hints", "comparisons with each worse move", "rule-of-thumb hints")
    totals: dict[str, list[bool]] = {column: [] for column in columns}
    principles: Counter[str] = Counter()
    print(f"| game | {' | '.join(columns)} |\n|---|---|---|---|")
    for name, rules in GAMES.items():
        hints, comparisons, thumbs = ([] for _ in columns)
        for view, move in islice(decisions(rules, "steady", args.seed), args.decisions):
            advice, reading = advise(view), Reading(view)
            if advice.is_forced:
                continue
            thumbs.append(bool(rule_of_thumb(reading, move).why))
            told = explain(reading, advice.evaluation)
            if told.rival and advice.is_clearly_worse(told.rival):
                hints.append(bool(told.why))
                principles[told.why.principle.name if told.why else "(none)"] += 1
                if args.show and not told.why:
                    print(view, advice.explanation, sep="")
            worse = (o.move for o in advice.options if advice.is_clearly_worse(o.move))
            comparisons += (bool(compare(reading, advice.evaluation, m).why) for m in worse)
        print(f"| {name} | {share(hints)} | {share(comparisons)} | {share(thumbs)} |", flush=True)
        for column, results in zip(columns, (hints, comparisons, thumbs), strict=True):
            totals[column] += results
    print(f"| all | {' | '.join(map(share, totals.values()))} |\n")
    print(", ".join(f"{name.lower()} {times}" for name, times in principles.most_common()))


if __name__ == "__main__":
    main()
