"""Reading records: from fields to a deal or a view, with every move checked."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import TypeVar

from tutor.english import listed, spelt
from tutor.rules.basics.cards import Card
from tutor.rules.basics.errors import BadCards, IllegalMove, RecordError, RulesError
from tutor.rules.basics.ruleset import Rules
from tutor.rules.basics.seats import Seat
from tutor.rules.basics.switches import find_game
from tutor.rules.deal import Deal
from tutor.rules.notation.header import read_score, read_switches
from tutor.rules.notation.phrases import Said, read_moves
from tutor.rules.notation.sheets import Sheet, read_sheets
from tutor.rules.notation.tokens import read_cards, read_seat
from tutor.rules.play import reasons
from tutor.rules.play.moves import Kind, Move, Phase
from tutor.rules.position import Position, opening_score
from tutor.rules.view import View

T = TypeVar("T")

_EXAMPLES = {"Game": "Game: euchre", "Dealer": "Dealer: W", "Up": "Up: 9H"}
# More than any deal has, so the first move too many is still met and explained.
_MOST_MOVES = 200


@dataclass(frozen=True)
class Record:
    position: Deal | View
    title: str
    comments: tuple[str, ...]
    line: int


def read_records(source: str | bytes) -> list[Record]:
    """Every record in some text or in a file's bytes: a deal if it has every hand, else a view."""
    return [
        Record(_read(sheet), sheet.title, tuple(sheet.comments), sheet.line)
        for sheet in read_sheets(source)
    ]


def read_deals(source: str | bytes) -> list[Deal]:
    return [_as_deal(record) for record in read_records(source)]


def read_deal(source: str | bytes) -> Deal:
    return _as_deal(_only(source))


def read_view(source: str | bytes) -> View:
    record = _only(source)
    if isinstance(record.position, View):
        return record.position
    raise RecordError(
        "A view has one hand, and this record has them all.",
        record.line,
        "Read it as a deal, then ask for a seat's view.",
    )


def _only(source: str | bytes) -> Record:
    first, *others = read_records(source)
    if others:
        raise RecordError("A second record starts here, and one was wanted.", others[0].line)
    return first


def _as_deal(record: Record) -> Deal:
    if isinstance(record.position, Deal):
        return record.position
    raise RecordError(
        f"A deal needs every hand, and this record has only {record.position.seat.word}'s.",
        record.line,
        "Read it as a view.",
    )


@contextmanager
def _on_line(number: int) -> Iterator[None]:
    try:
        yield
    except RecordError as error:
        raise RecordError(error.cause, number, error.fix, error.reason, error.position) from None
    except RulesError as error:
        raise RecordError(str(error), number) from None


def _field(sheet: Sheet, name: str, read: Callable[[str], T]) -> T:
    """A field's value. One that is missing reads as empty."""
    lines = sheet.fields.get(name)
    if name in _EXAMPLES and not (lines and lines[0].text):
        line = lines[0].number if lines else sheet.line
        raise RecordError(f"The record has no {name}.", line, f"Add one: “{_EXAMPLES[name]}”.")
    with _on_line(lines[0].number if lines else sheet.line):
        return read(lines[0].text if lines else "")


def _read(sheet: Sheet) -> Deal | View:
    game = _field(sheet, "Game", find_game)
    rules = _field(sheet, "Rules", lambda text: Rules.preset(game, **read_switches(text)))
    moves = list(islice(_moves(sheet), _MOST_MOVES))
    position = _opening(sheet, rules, [said.move for _, said in moves])
    king = _field(sheet, "King", lambda text: _seat(rules, text) if text else None)
    position = _with_king(position, king)
    for line, said in moves:
        with _on_line(line):
            position = _with_king(_play(position, said), king)
    if king and king is not position.king:
        raise RecordError(
            f"{king.word} can't have shown the king of trumps here.",
            sheet.fields["King"][0].number,
            "It is shown as play starts, by whoever holds it."
            if rules.king
            else "These rules give no point for the king: leave the line out.",
        )
    return position


def _seat(rules: Rules, text: str) -> Seat:
    return rules.seat(read_seat(text))


def _moves(sheet: Sheet) -> Iterator[tuple[int, Said]]:
    for line in sheet.fields.get("Moves", ()):
        with _on_line(line.number):
            said = list(islice(read_moves(line.text), _MOST_MOVES))
        yield from ((line.number, one) for one in said)


def _score(rules: Rules, text: str) -> dict[Seat, int]:
    score = read_score(text)
    if score and any(score.keys().isdisjoint(side) for side in rules.sides):
        sides = listed("".join(side) for side in rules.sides)
        raise RecordError(f"The score must give both sides, {sides}.")
    return dict(opening_score(rules, score))


def _up_card(text: str) -> Card:
    cards = read_cards(text)
    if len(cards) != 1:
        raise RecordError(f"One card is turned up, and this line has {spelt(len(cards), 'card')}.")
    return cards[0]


def _opening(sheet: Sheet, rules: Rules, moves: list[Move]) -> Deal | View:
    score = _field(sheet, "Score", lambda text: _score(rules, text))
    dealer = _field(sheet, "Dealer", lambda text: _seat(rules, text))
    up = _field(sheet, "Up", _up_card)
    stock = _field(sheet, "Stock", read_cards)
    hands = {seat: cards for seat in Seat if (cards := _field(sheet, seat, read_cards))}
    for seat in hands:
        with _on_line(sheet.fields[seat][0].number):
            rules.seat(seat)
    try:
        if len(hands) == rules.players:
            stock = stock or _stock_from_draws(moves)
            return Deal.of(rules, hands=hands, up=up, dealer=dealer, stock=stock, score=score)
        if len(hands) == 1 and not stock:
            ((seat, hand),) = hands.items()
            return View.new(rules, seat=seat, hand=hand, up=up, dealer=dealer, score=score)
    except BadCards as error:
        lines = sheet.fields.get(error.place) or sheet.fields["Moves"]
        raise RecordError(str(error), lines[0].number) from None
    if len(hands) == 1:
        raise RecordError(
            "A record with one hand can't have a stock, since that player didn't see it.",
            sheet.fields["Stock"][0].number,
            "Leave the line out, and write what you drew as “discard 7C draw KH”.",
        )
    missing = listed(seat.word for seat in rules.seats if seat not in hands)
    raise RecordError(
        f"The record has no hand for {missing}.",
        sheet.line,
        "Give every hand, or just your own: “S: JH JD AH 9C 10S”.",
    )


def _stock_from_draws(moves: list[Move]) -> list[Card]:
    """With no Stock line, the draws that the moves name tell what was on top."""
    accepted = next((n for n, move in enumerate(moves) if move.kind is Kind.ACCEPT), len(moves))
    discards = (move for move in moves[accepted:] if move.kind is Kind.DISCARD and move.size)
    return [card for move in takewhile(lambda m: m.drawn, discards) for card in move.drawn]


def _with_king(position: Deal | View, king: Seat | None) -> Deal | View:
    if isinstance(position, View) and position.may_show_king and king not in (None, position.seat):
        return position.show_king()
    return position


def _play(position: Deal | View, said: Said) -> Deal | View:
    move = said.move
    if said.seat and position.turn and said.seat is not position.turn:
        raise RecordError(
            f"It is {position.turn.word}'s turn, not {said.seat.word}'s.",
            fix="Is the dealer right, and is every pass written down?",
        )
    if position.phase is Phase.ROUND_ONE and move.suit is position.up_suit:
        move = Move.of(Kind.ORDER, alone=move.alone)  # "hearts", said to a heart, orders it up
    try:
        return position.play(move)
    except IllegalMove as error:
        fix = _likely_fix(position, move, error.reason)
        raise RecordError(str(error), None, fix, error.reason, position) from None


def _likely_fix(position: Position, move: Move, reason: reasons.Reason) -> str | None:
    match reason:
        case reasons.WrongPhase(phase=Phase.PICKUP, seat=dealer):
            card = "9C" if dealer in position.hands else "?"
            return f"Add the dealer's discard after the order, as in “discard {card}”."
        case reasons.WrongPhase(phase=Phase.EXCHANGE) if move.kind is Kind.PLAY:
            return (
                "Keep commas out of a discard, and write “discard none” for a dealer who kept all."
            )
        case reasons.DiscardCount() if position.phase is Phase.PICKUP and move.size > 1:
            return "Is a comma missing after the discard?"
        case reasons.OnlyUpSuit() | reasons.TurnedDown() | reasons.WrongPhase():
            return "Check the dealer, and that every move before this one is written down once."
        case reasons.NotInHand():
            return "Write the cards in the order played: whoever wins a trick leads the next."
        case reasons.Impossible() if position.rules.king and position.king_of_trumps in move.cards:
            return f"If it was shown as play started, add the line “King: {position.turn}”."
    return None
