"""How the coach names people: "you" and "your partner" at the table, seats' names elsewhere."""

from __future__ import annotations

from dataclasses import dataclass

from tutor.rules import Position, Rules, Seat, View, side_name

_IRREGULAR = {"have": "has", "are": "is", "pass": "passes", "go": "goes", "do": "does"}


@dataclass(frozen=True)
class Voice:
    rules: Rules
    you: Seat | None

    @classmethod
    def of(cls, position: Position) -> Voice:
        return cls(position.rules, position.seat if isinstance(position, View) else None)

    def who(self, seat: Seat) -> str:
        if seat is self.you:
            return "you"
        return "your partner" if self.you and seat is self.rules.partner(self.you) else seat.word

    def whose(self, seat: Seat) -> str:
        return "your" if seat is self.you else f"{self.who(seat)}'s"

    def does(self, seat: Seat, verb: str) -> str:
        """Such as "you pass" and "East passes"."""
        said = verb if seat is self.you else _IRREGULAR.get(verb, f"{verb}s")
        return f"{self.who(seat)} {said}"

    def side(self, seat: Seat) -> str:
        """Such as "your side" and "East–West", or "you" and "North" with two players."""
        side = self.rules.side(seat)
        if self.you not in side:
            return side_name(side)
        return "your side" if len(side) > 1 else "you"
