"""Calibrating the grades: what each cut-off costs in points, whom it catches, and its false alarms.

A bad grade is a false alarm if a run with many times the samples finds that the move loses nothing,
and is harsh if that run finds a loss below the grade's cut-off.
"""

import argparse
from collections import Counter
from itertools import islice
from statistics import median

from benchmarks.decisions import GAMES, decisions
from tutor import advise
from tutor.coach.grades import CUT_OFFS, Grade
from tutor.engine import LEVELS, win_chance

PRESETS = ("euchre", "two-handed", "ecarte")


def worth_of_a_point() -> None:
    for name in PRESETS:
        rules = GAMES[name]
        us, them = rules.seats[:2]
        level, ahead = (win_chance(rules, {us: n, them: 0}, them, us) for n in (0, 1))
        point = ahead - level
        cuts = ", ".join(f"{grade} {least / point:.2f}" for grade, least in CUT_OFFS.items())
        print(f"{name}: a point at 0–0 is worth {point:.1%}; the cut-offs in points: {cuts}")


def grades_of_bots(count: int, seed: int) -> None:
    print(f"\n| bot | {' | '.join(Grade)} |\n{'|---' * (len(Grade) + 1)}|")
    for level in LEVELS:
        earned: Counter[Grade] = Counter()
        for name in PRESETS:
            for view, move in islice(decisions(GAMES[name], level, seed), count):
                if not (advice := advise(view, seed)).is_forced:
                    earned[advice.grade(move)] += 1
        shares = " | ".join(f"{earned[grade] / earned.total():.1%}" for grade in Grade)
        print(f"| {level} ({earned.total():,} decisions) | {shares} |", flush=True)


def false_alarms(count: int, seed: int, samples: int) -> None:
    losses: dict[Grade, list[float]] = {grade: [] for grade in Grade}
    sure = changed = 0
    for name in PRESETS:
        for view, _ in islice(decisions(GAMES[name], "steady", seed), count):
            advice, judge = advise(view, seed), advise(view, seed + 1, samples=samples)
            for option in advice.options:
                losses[advice.grade(option.move)].append(judge.loss(option.move))
            sure += advice.is_sure
            changed += advice.is_sure and set(advice.good_moves) != set(judge.good_moves)
    print("\n| grade | moves | median loss | largest | harsh | false alarms |\n" + "|---" * 6 + "|")
    for grade, found in losses.items():
        harsh = sum(loss < CUT_OFFS.get(grade, 0) for loss in found)
        alarms = sum(loss == 0 for loss in found) * grade.is_error
        figures = f"{median(found):.2%} | {max(found):.2%} | {harsh} | {alarms}"
        print(f"| {grade} | {len(found):,} | {figures} |")
    print(f"\nThe engine was sure {sure:,} times; the long run changed the answers in {changed}.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=400, help="for each bot, in each game")
    parser.add_argument("--judged", type=int, default=100, help="decisions re-run, in each game")
    parser.add_argument("--samples", type=int, default=40_000, help="in each long run")
    parser.add_argument("--seed", type=int, default=100)
    args = parser.parse_args()
    worth_of_a_point()
    grades_of_bots(args.decisions, args.seed)
    false_alarms(args.judged, args.seed, args.samples)


if __name__ == "__main__":
    main()
