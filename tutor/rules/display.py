"""How a deal or a view draws itself in a notebook."""

from __future__ import annotations

from collections.abc import Sequence

from tutor.art import hand_svg
from tutor.rules.basics.cards import NO_TRUMP, Card, Trump
from tutor.rules.basics.kinds import Kind
from tutor.rules.play.state import State


def trump_fact(trump: Trump) -> str:
    return "there is no trump" if trump is NO_TRUMP else f"{trump.word} are trump"


def position_html(position: State) -> str:
    rows: dict[str, Sequence[Card]] = {
        seat.word: position.rules.arrange(hand, position.trump)
        for seat, hand in position.hands.items()
    }
    rows["Up-card"] = [position.up]
    if position.trick:
        rows[f"Led by {position.trick[0].seat.word}"] = [play.card for play in position.trick]
    facts = [f"{position.dealer.word} deals"]
    facts += [f"{s.seat.word}: {s.move}" for s in position.history if s.move.kind is not Kind.PLAY]
    if position.trump:
        facts.append(trump_fact(position.trump))
    facts.append(f"{position.turn.word} to move" if position.turn else "the deal is over")
    body = "".join(
        f"<tr><th>{name}</th><td style='text-align:left'>{hand_svg(cards)}</td></tr>"
        for name, cards in rows.items()
        if cards
    )
    return f"<p>{' · '.join(facts)}</p><table>{body}</table>"
