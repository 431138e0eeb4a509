"""Putting each of a player's turns to the engine, a deal at a time."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import TypeAlias

from tutor.coach.advice import advise
from tutor.coach.review.reports import Review
from tutor.coach.review.results import DealReview, Decision
from tutor.engine import solve, win_chance
from tutor.rules import (
    HAND_SIZE,
    Deal,
    Match,
    Move,
    Phase,
    Record,
    RulesError,
    Seat,
    View,
    read_records,
)

_One: TypeAlias = Deal | View | Match | Record | str | bytes
Source: TypeAlias = _One | Iterable[_One]


def review(
    source: Source,
    seat: str | None = None,
    seed: int = 0,
    *,
    progress: Callable[[int, int], object] | None = None,
) -> Review:
    """Grade one player's decisions in a deal, a view, a match, a record's text, or several.

    The player is `seat`: by default whoever the record belongs to, and otherwise South. The same
    input and seed give the same review. `progress(done, deals)` is called after each deal.
    """
    records = records_in(source)
    # A wrong seat is refused before any of the work is done.
    seats = [seat_in(record, seat) for record in records]
    deals = []
    for number, (record, mine) in enumerate(zip(records, seats, strict=True), 1):
        deals.append(review_deal(record, mine, number, seed))
        if progress:
            progress(number, len(records))
    return Review(tuple(deals))


def records_in(source: Source) -> list[Record]:
    records = list(_records(source))
    if not records:
        raise ValueError("There is no deal to review.")
    return records


def _records(source: object) -> Iterator[Record]:
    match source:
        case Record():
            yield source
        case Deal() | View():
            yield Record(source)
        case Match():
            yield from _records(source.deals)
        case str() | bytes():
            yield from read_records(source)
        case Iterable():
            for part in source:
                yield from _records(part)
        case _:
            raise TypeError(
                "This takes a Deal, a View, a Match or a record's text, "
                f"not {type(source).__name__}."
            )


def seat_in(record: Record, seat: str | None) -> Seat:
    """The seat to review. Raises `RulesError` if the record doesn't have its hand."""
    position = record.position
    own = record.owner or Seat.SOUTH
    wanted = own if seat is None else position.rules.seat(seat)
    if wanted not in position.hands:
        raise RulesError(f"This record has only {own.word}'s hand, not {wanted.word}'s.")
    return wanted


def seen_by(position: Deal | View, seat: Seat) -> View:
    return position if isinstance(position, View) else position.view(seat)


def review_deal(record: Record, seat: Seat, number: int = 1, seed: int = 0) -> DealReview:
    view = seen_by(record.position, seat)
    rules = view.rules
    start = dealt = end = win_chance(rules, view.score, view.dealer, seat, view.deals_played)
    decisions = []
    for turn, (before, move) in enumerate(_turns(view)):
        # Even a forced first move is valued, to measure the luck of the deal.
        if turn and len(before.legal_moves()) == 1:
            continue
        advice = advise(before, seed)
        if not turn:
            dealt = advice.options[0].win_chance
        end = advice.evaluation.option(move).win_chance
        if not (advice.is_forced or len(before.history) + 1 in record.bot_moves):
            decisions.append(Decision(number, move, advice))
    if view.is_over:
        end = win_chance(rules, view.total, view.next_dealer, seat, view.deals_done)
    face_up = _face_up(record.position, seat) if isinstance(record.position, Deal) else {}
    return DealReview(number, record, view, tuple(decisions), start, dealt, end, face_up)


def review_fully(record: Record, seat: Seat, number: int) -> DealReview:
    """For a page to `think`: each reason, and each reply to a second try, is then at hand."""
    graded = review_deal(record, seat, number)
    for one in graded.decisions:
        rival = one.advice.rival if one.move == one.best else one.move
        one.advice.argued(None if one.grade.is_error else [rival] if rival else [])
    return graded


def _face_up(deal: Deal, seat: Seat) -> dict[int, int]:
    tricks = {}
    for made, position in enumerate(deal.replay()):
        if position.phase is Phase.PLAY:
            ours = position.turn in position.team(seat)
            solved = solve(position)
            tricks[made] = solved if ours else HAND_SIZE - solved
    return tricks


def _turns(view: View) -> Iterator[tuple[View, Move]]:
    for before, step in zip(view.replay(), view.history, strict=False):
        if step.seat is view.seat:
            yield before, step.move
