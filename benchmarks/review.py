"""How long a review of a game to 10 takes, and whether it tells skill from luck."""

import argparse
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from statistics import median

from playwright.sync_api import sync_playwright

from tests.driving import PHONE, Visitor, launch, serving
from tutor import Bot, Match, Rules, review
from tutor.engine import LEVELS, Result, evaluate, warm_up


def game(seed: int, south: str = "beginner") -> Match:
    """South against steady bots, with a steady partner."""
    match = Match.new(Rules.preset("euchre"), f"review {seed}")
    while True:
        while turn := match.deal.turn:
            bot = Bot(south if turn == "S" else "steady")
            match = match.play(bot.choose(match.deal.view(turn)))
        if match.winner:
            return match
        match = match.next_deal()


def report(what: str, times: Sequence[float]) -> None:
    print(f"{what:52} median {median(times):5.2f} s, longest {max(times):5.2f} s", flush=True)


def timed(work: Callable[[Match], object], matches: Sequence[Match]) -> list[float]:
    times = []
    for match in matches:
        start = time.perf_counter()
        work(match)
        times.append(time.perf_counter() - start)
    return times


def search_alone(match: Match) -> None:
    for deal in match.deals:
        for view in deal.view("S").replay():
            if len(view.legal_moves()) > 1:
                evaluate(view)


def whole_command(match: Match) -> None:
    command = [sys.executable, "-m", "tutor.app", "review", "-"]
    subprocess.run(command, input=str(match).encode(), capture_output=True, check=True)


def on_the_page(matches: Sequence[Match]) -> None:
    """From the tap on Analyse. Each game gets a new page, and so a new kernel."""
    marks = {
        "the deals listed": ".et-headline",
        "the first deal graded": '[data-tap="deal-1"] [role="img"]',
        "the whole game graded": ".et-shares",
    }
    times: dict[str, list[float]] = {name: [] for name in marks}
    with tempfile.TemporaryDirectory() as folder, serving(folder) as server, sync_playwright() as p:
        visitor = Visitor(launch(p), server.url, **PHONE)
        page = visitor.tab()
        for match in matches:
            page.open("analyse.ipynb?show=record").fill("textarea", str(match))
            page.wait_for_timeout(2000)  # the time that a person takes to paste
            start = time.perf_counter()
            page.get_by_role("button", name="Analyse").click()
            for name, selector in marks.items():
                page.wait_for_function("css => document.querySelector(css)", arg=selector)
                times[name].append(time.perf_counter() - start)
        visitor.close()
    for name, measured in times.items():
        report(f"on the page: {name}", measured)


def speed(games: int) -> None:
    matches = [game(seed) for seed in range(games)]
    on_the_page(matches[:5])
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, [min(os.sched_getaffinity(0))])
    print(f"On one core, over {games} games of {median(len(m.deals) for m in matches)} deals:")
    report("the whole game, with its words", timed(lambda m: str(review(m)), matches))
    report("baseline: the search alone, for the same moves", timed(search_alone, matches))
    report("the first deal", timed(lambda m: str(review(m.deals[0])), matches))
    report("the command, from starting Python", timed(whole_command, matches[:5]))


def skill_and_luck(games: int) -> None:
    """With the same shuffles, a worse player should lose more to skill, and be no unluckier."""
    print("Percentage points a deal, with 95% intervals:")
    for level in LEVELS:
        reviews = [review(game(seed, level)) for seed in range(games)]
        splits = [deal.split for one in reviews for deal in one.deals]
        skill = Result.of([100 * split.skill for split in splits])
        luck = Result.of([100 * split.luck for split in splits])
        errors = Result.of([one.error_rate for one in reviews])
        print(
            f"{level:9} skill {skill.mean:+.2f} ± {skill.error:.2f}, "
            f"luck {luck.mean:+.2f} ± {luck.error:.2f}, over {len(splits)} deals; "
            f"error rate {errors.mean:.1%} ± {errors.error:.1%}",
            flush=True,
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--split", action="store_true", help="measure skill and luck, not time")
    args = parser.parse_args()
    warm_up()
    (skill_and_luck if args.split else speed)(args.games)


if __name__ == "__main__":
    main()
