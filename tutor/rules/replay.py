"""Understanding a record's fields, and replaying its moves with every one checked."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import islice, takewhile
from typing import TypeVar

from tutor.english import listed, spelt
from tutor.rules.basics.cards import Card
from tutor.rules.basics.errors import BadCards, IllegalMove, Reason, RecordError, RulesError
from tutor.rules.basics.kinds import Kind, Phase
from tutor.rules.basics.ruleset import Rules
from tutor.rules.basics.seats import Seat
from tutor.rules.basics.switches import find_game
from tutor.rules.notation.header import read_count, read_score, read_switches
from tutor.rules.notation.phrases import Said, read_moves
from tutor.rules.notation.sheets import Sheet, read_sheets
from tutor.rules.notation.tokens import read_cards, read_seat
from tutor.rules.play import reasons
from tutor.rules.play.moves import Move, move_said
from tutor.rules.position import Position, checked_deals_played, opening_score

T = TypeVar("T")
P = TypeVar("P", bound=Position)

_EXAMPLES = {"Game": "Game: euchre", "Dealer": "Dealer: W", "Up": "Up: 9H"}
# More than any deal has, so the first move too many is still met and explained.
_MOST_MOVES = 200


@dataclass(frozen=True)
class Script:
    """A record's fields, understood: every hand, or just one."""

    sheet: Sheet
    rules: Rules
    score: dict[Seat, int]
    deals_played: int
    dealer: Seat
    up: Card
    hands: dict[Seat, list[Card]]
    stock: list[Card]
    moves: list[tuple[int, Said]]


def only_script(source: str | bytes) -> Script:
    first, *others = map(read_script, read_sheets(source))
    if others:
        raise RecordError("A second record starts here, and one was wanted.", others[0].sheet.line)
    return first


@contextmanager
def _on_line(number: int) -> Iterator[None]:
    try:
        yield
    except RecordError as error:
        raise RecordError(error.cause, number, error.fix, error.reason, error.position) from None
    except RulesError as error:
        raise RecordError(str(error), number) from None


def read_field(sheet: Sheet, name: str, read: Callable[[str], T]) -> T:
    """A field's value. One that is missing reads as empty."""
    lines = sheet.fields.get(name)
    if name in _EXAMPLES and not (lines and lines[0].text):
        line = lines[0].number if lines else sheet.line
        raise RecordError(f"The record has no {name}.", line, f"Add one: “{_EXAMPLES[name]}”.")
    with _on_line(lines[0].number if lines else sheet.line):
        return read(lines[0].text if lines else "")


def replay(script: Script, opening: Callable[..., P]) -> P:
    """Make a record's moves, from the position that `opening` deals."""
    sheet, rules = script.sheet, script.rules
    try:
        position = opening(
            up=script.up, dealer=script.dealer, score=script.score, deals_played=script.deals_played
        )
    except BadCards as error:
        lines = sheet.fields.get(error.place) or sheet.fields["Moves"]
        raise RecordError(str(error), lines[0].number) from None
    king = read_field(sheet, "King", lambda text: seat_named(rules, text) if text else None)
    position = position._told_of_king(king)
    for line, said in script.moves:
        with _on_line(line):
            position = _play(position, said)._told_of_king(king)
    if king and king is not position.king:
        raise RecordError(
            f"{king.word} can't have shown the king of trumps here.",
            sheet.fields["King"][0].number,
            "It is shown as play starts, by whoever holds it."
            if rules.king
            else "These rules give no point for the king: leave the line out.",
        )
    return position


def seat_named(rules: Rules, text: str) -> Seat:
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
        whose = "every player" if rules.players == 3 else "both sides"
        raise RecordError(f"The score must give {whose}, {sides}.")
    return dict(opening_score(rules, score))


def _up_card(text: str) -> Card:
    cards = read_cards(text)
    if len(cards) != 1:
        raise RecordError(f"One card is turned up, and this line has {spelt(len(cards), 'card')}.")
    return cards[0]


def read_script(sheet: Sheet) -> Script:
    game = read_field(sheet, "Game", find_game)
    rules = read_field(sheet, "Rules", lambda text: Rules.preset(game, **read_switches(text)))
    moves = list(islice(_moves(sheet), _MOST_MOVES))
    score = read_field(sheet, "Score", lambda text: _score(rules, text))
    played = read_field(
        sheet, "Deals played", lambda text: checked_deals_played(rules, read_count(text))
    )
    dealer = read_field(sheet, "Dealer", lambda text: seat_named(rules, text))
    up = read_field(sheet, "Up", _up_card)
    stock = read_field(sheet, "Stock", read_cards)
    hands = {seat: cards for seat in Seat if (cards := read_field(sheet, seat, read_cards))}
    for seat in hands:
        with _on_line(sheet.fields[seat][0].number):
            rules.seat(seat)
    if len(hands) == rules.players:
        stock = stock or _stock_from_draws([move_said(said) for _, said in moves])
    if len(hands) == rules.players or (len(hands) == 1 and not stock):
        return Script(sheet, rules, score, played, dealer, up, hands, stock, moves)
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
    if under := next((move for move in moves if move.kind is Kind.GO_UNDER), None):
        return list(under.drawn)
    accepted = next((n for n, move in enumerate(moves) if move.kind is Kind.ACCEPT), len(moves))
    discards = (move for move in moves[accepted:] if move.kind is Kind.DISCARD and move.size)
    return [card for move in takewhile(lambda m: m.drawn, discards) for card in move.drawn]


def _play(position: P, said: Said) -> P:
    move = move_said(said)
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


def _likely_fix(position: Position, move: Move, reason: Reason) -> str | None:
    match reason:
        case reasons.WrongPhase(phase=Phase.PICKUP, seat=dealer):
            card = "9C" if dealer in position.hands else "?"
            return f"Add the dealer's discard after the order, as in “discard {card}”."
        case reasons.WrongPhase(phase=Phase.LAY_AWAY | Phase.GIVE):
            return "With partner's best, write both moves, as in “discard 9C, give AH”."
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
