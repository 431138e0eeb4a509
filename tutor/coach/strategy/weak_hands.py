"""Why to claim a farmer's hand, which way, or not at all."""

from __future__ import annotations

from collections.abc import Iterator

from tutor.coach.strategy.claims import IsTrump
from tutor.coach.strategy.holdings import Holding
from tutor.coach.strategy.inference import Reading
from tutor.coach.strategy.principles import Principle
from tutor.coach.strategy.sentences import Sentence, Why, why
from tutor.english import spelt
from tutor.rules import Kind, Move

CLAIMS = {Kind.REDEAL, Kind.GO_UNDER}


def reasons(reading: Reading, move: Move, rival: Move) -> Iterator[Why]:
    view = reading.view
    hand = Sentence("with {} as trump you have {}", view.up_suit, Holding.of(view, view.up_suit))
    if move.kind is Kind.REDEAL:
        if rival.kind is Kind.GO_UNDER:
            frame = "{}, and a redeal changes all five cards, where going under changes three."
        else:
            frame = "{}, so this deal is likelier to cost you than to pay, and a redeal is free."
        yield why(Principle.TAKE_THE_REDEAL, frame, hand)
    elif move.kind is not Kind.GO_UNDER:
        giving_up = "a redeal" if rival.kind is Kind.REDEAL else "going under"
        yield why(Principle.KEEP_THE_HAND, f"{{}}, and {giving_up} gives up too much.", hand)
    elif rival.kind is Kind.REDEAL:
        frame = "{}, and going under keeps your two best cards, where a redeal loses them."
        yield why(Principle.GO_UNDER, frame, hand)
    elif rival.kind is not Kind.GO_UNDER:
        frame = "three hidden cards are likely to beat three low ones, and you still get to bid."
        if lost := sum(map(reading.order.is_trump, move.cards)):
            frame = f"it costs {spelt(lost, 'low card')} of the up-card's suit, but {frame}"
        yield why(Principle.GO_UNDER, frame)
    elif not any(map(reading.order.is_trump, set(move.cards) - set(rival.cards))):
        for card in rival.cards:
            if card not in move.cards and reading.order.is_trump(card):
                frame = "if the up-card's suit is named, {}, so keep it."
                yield why(Principle.KEEP_TRUMPS, frame, IsTrump(card))
