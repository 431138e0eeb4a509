"""Fresh decisions with the coach's hints, for a harsh reader to judge, and the tally afterwards.

The reader writes one line for each: its number, then `deciding`, `beside` (true, but not what
decides it), `figures` (and no reason) or `false`.
"""

import argparse
from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import cycle
from pathlib import Path

from benchmarks.decisions import GAMES, decisions
from tutor.coach import grades
from tutor.coach.advice import Advice, advise
from tutor.rules import Kind, Phase, View

KINDS = (
    "round one", "round two", "going alone", "bids at the score", "discards and house rules",
    "leads", "which trump", "following", "against a loner", "Écarté",
)  # fmt: skip
_MOST_SHOWN = 5


def kind_of(advice: Advice) -> str:
    view, moves = advice.view, (advice.best, advice.rival)
    if not view.rules.bidding:
        return "Écarté"
    if view.phase in (Phase.ROUND_ONE, Phase.ROUND_TWO):
        if any(move.kind in (Kind.REDEAL, Kind.GO_UNDER) for move in moves):
            return "discards and house rules"
        if not view.rules.deals and max(view.score.values()) >= view.rules.target - 2:
            return "bids at the score"
        if any(move.alone for move in moves):
            return "going alone"
        return "round one" if view.phase is Phase.ROUND_ONE else "round two"
    if view.loner in view.foes(view.seat):
        return "against a loner"
    if view.phase is not Phase.PLAY:
        return "discards and house rules"
    if all(view.order.is_trump(move.card) for move in moves):
        return "which trump"
    return "following" if view.trick else "leads"


def possible_kinds(view: View) -> tuple[str, ...]:
    if not view.rules.bidding:
        return KINDS[-1:]
    if view.loner in view.foes(view.seat):
        return ("against a loner",)
    return KINDS[5:8] if view.phase is Phase.PLAY else KINDS[:5]


def is_non_trivial(advice: Advice) -> bool:
    """The rival does measurably worse, and is neither a hopeless bid nor an absurd card."""
    if advice.rival is None:
        return False
    found, rival = advice.evaluation, advice.evaluation.option(advice.rival)
    if advice.best.kind is Kind.PASS and rival.made < 0.4:
        return False
    obvious = advice.view.trump and rival.shortfall > 0.04
    return not (grades.is_too_close(found, rival) or obvious) and rival.shortfall >= 0.003


def fresh(each: int, seed: int) -> Iterator[tuple[str, Advice]]:
    """So many of each kind, from all the games in turn, and at most one from any ten decisions."""
    streams = [decisions(rules, "steady", seed) for rules in GAMES.values()]
    found: Counter[str] = Counter()
    for stream in cycle(streams):
        for _, (view, _) in zip(range(10), stream, strict=False):
            if all(found[kind] == each for kind in possible_kinds(view)):
                continue
            advice = advise(view, samples=500)
            if is_non_trivial(advice) and found[kind_of(advice)] < each:
                advice = advise(view)
                if is_non_trivial(advice) and found[kind := kind_of(advice)] < each:
                    found[kind] += 1
                    yield kind, advice
                    break
        if found.total() == each * len(KINDS):
            return


def sheet(number: int, kind: str, advice: Advice) -> str:
    view = advice.view
    values = "; ".join(
        f"{option.move} {option.points:+.2f} pts, wins {option.win_chance:.1%}"
        for option in advice.options[:_MOST_SHOWN]
    )
    now = f"{view.seat.word} holds {view.hand}; trump {view.trump or 'not named'}"
    if view.trump:
        trick = " ".join(f"{seat}:{card}" for seat, card in view.trick) or "empty"
        now += f"; maker {view.maker}; tricks {dict(view.tricks)}; this trick {trick}"
    return f"## {number} {kind}\n{view}Now: {now}\nValues: {values}\nHint: {advice.explanation}\n"


def tally(hints: Path, labels: Path) -> None:
    headings = (
        line[3:].split(" ", 1) for line in hints.read_text().split("\n") if line[:3] == "## "
    )
    kinds, verdicts = dict(headings), defaultdict(list)
    for number, label, *_ in map(str.split, labels.read_text().strip().split("\n")):
        for kind in (kinds[number], "all"):
            verdicts[kind].append(label)
    for kind, said in verdicts.items():
        print(
            f"{kind:26} {said.count('deciding')}/{len(said)} deciding, {said.count('false')} false"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--each", type=int, default=15, help="decisions of each kind")
    parser.add_argument("--seed", type=int, default=100)
    parser.add_argument("--tally", type=Path, nargs=2, metavar=("HINTS", "LABELS"))
    args = parser.parse_args()
    if args.tally:
        tally(*args.tally)
        return
    for number, (kind, advice) in enumerate(fresh(args.each, args.seed), start=1):
        print(sheet(number, kind, advice), flush=True)


if __name__ == "__main__":
    main()
