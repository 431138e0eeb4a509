"""What `hint`, `review` and `arena` do."""

import argparse
import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict

from tutor.app.commands.terminal import load_engine, progress_bar, records_from, refusal
from tutor.app.errors import CommandError
from tutor.coach.advice import Advice, advise
from tutor.coach.reference.rulebook import game_name
from tutor.coach.review import review, seat_in, seen_by
from tutor.coach.review.reports import advice_data, paragraph, review_data
from tutor.coach.telling.narration import move_label
from tutor.coach.whatif import settled
from tutor.engine import Bot, arena
from tutor.rules import Record, RecordError, Rules, RulesError, View
from tutor.rules.notation.header import read_switches


def run_hint(args: argparse.Namespace) -> None:
    # A match in progress is a file of finished deals and one more.
    records = [record for record in records_from(args.file) if not record.position.is_over]
    if not records:
        raise refusal(
            args.file,
            "The deal is over, so there is no move to hint at. Take off the later moves, "
            "or use “euchre-tutor review”.",
        )
    views = []
    for record in records:
        with _about(args.file, record):
            views.append(_on_turn(record, args.seat))
    advised = []
    load_engine()
    with progress_bar("Thinking", "record") as progress:
        for view in views:
            advised.append(advise(view, args.seed))
            progress(len(advised), len(views))
    if args.json:
        print("\n".join(map(json.dumps, map(advice_data, records, advised))))
    else:
        print("\n\n".join(map(_hint_text, records, advised)))


def _on_turn(record: Record, seat: str | None) -> View:
    position = settled(record.position)
    turn, wanted = position.turn, seat_in(record, seat)
    assert turn is not None
    if turn is not wanted and (seat is not None or turn not in position.hands):
        raise RulesError(
            f"It is {turn.word}'s turn, not {wanted.word}'s. "
            f"A hint needs the moves up to {wanted.word}'s turn, and no further."
        )
    return seen_by(position, turn)


def _hint_text(record: Record, advice: Advice) -> str:
    view = advice.view
    hand = " ".join(card.short for card in view.rules.arrange(view.hand, view.trump))
    labels = [move_label(view, option.move) for option in advice.options]
    width = max(map(len, labels)) + 2
    rows = [
        f"  {label:<{width}}{option.points:+.2f} ± {option.error:.2f}"
        f"{option.win_chance:>9.1%} ± {option.win_error:<6.1%} {advice.grade(option.move)}"
        for label, option in zip(labels, advice.options, strict=True)
    ]
    lines = [paragraph(record.title)] if record.title else []
    lines += [f"{view.seat.word} holds {hand}. Best: {advice.best}", ""]
    lines += [paragraph(advice.explanation), ""]
    return "\n".join([*lines, f"  {'':<{width}}{'net points':<16}wins the game", *rows])


def run_review(args: argparse.Namespace) -> None:
    records = records_from(args.file)
    for record in records:
        with _about(args.file, record):
            seat_in(record, args.seat)
    load_engine()
    with progress_bar("Reviewing", "deal") as progress:
        found = review(records, args.seat, args.seed, progress=progress)
    print(json.dumps(review_data(found)) if args.json else found)


@contextmanager
def _about(name: str, record: Record) -> Iterator[None]:
    try:
        yield
    except RulesError as error:
        raise refusal(name, f"Line {record.line}: {error}") from None


def run_arena(args: argparse.Namespace) -> None:
    try:
        rules = Rules.preset(args.game, **read_switches(", ".join(args.rules)))
    except (RulesError, RecordError) as error:
        raise CommandError(str(error)) from None
    bots = Bot(args.first, args.seed), Bot(args.second, args.seed + 1)
    if "expert" in (args.first, args.second):
        load_engine()
    with progress_bar("Playing", "pair") as progress:
        result = arena(
            *bots, rules, pairs=args.pairs, matches=args.matches, seed=args.seed, progress=progress
        )
    if args.json:
        contest = {"first": args.first, "second": args.second, "game": rules.game}
        print(json.dumps(contest | {"rules": rules.changes, "seed": args.seed} | asdict(result)))
        return
    level = 0.5 if args.matches else 0
    leader = args.first if result.mean > level else args.second
    clear = abs(result.mean - level) > result.error
    print(f"{game_name(rules)}, {args.first} against {args.second}: {result}.")
    print(f"{leader.title()} did better." if clear else "Too close to call.")
