"""Reading records: from fields to a deal or a view, with every move checked."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from tutor.rules.basics.errors import RecordError
from tutor.rules.basics.seats import BySeat, Seat
from tutor.rules.deal import Deal
from tutor.rules.notation.players import (
    read_move_numbers,
    read_names,
    write_move_numbers,
    write_names,
)
from tutor.rules.notation.sheets import read_sheets
from tutor.rules.replay import Script, read_field, read_script, seat_named
from tutor.rules.view import View


@dataclass(frozen=True)
class Record:
    """A position, with all that its text says besides. `str` writes it all back."""

    position: Deal | View
    title: str = ""
    comments: tuple[str, ...] = ()
    line: int = 0
    seat: Seat | None = None
    """Whose record it is, if it has every hand and says so."""
    names: BySeat[str] = field(default_factory=lambda: BySeat({}))
    bot_moves: frozenset[int] = frozenset()
    """The moves, counted from 1, that a bot made in a person's seat."""

    @property
    def owner(self) -> Seat | None:
        return self.position.seat if isinstance(self.position, View) else self.seat

    def __str__(self) -> str:
        game, *rest = str(self.position).splitlines()
        whose = {
            "Seat": None if isinstance(self.position, View) else self.seat,
            "Names": write_names(self.names),
            "Bot moves": write_move_numbers(self.bot_moves),
        }
        lines = [self.title, *(f"# {comment}" for comment in self.comments), game]
        lines += [f"{name}: {value}" for name, value in whose.items() if value]
        return "".join(f"{line}\n" for line in (*lines, *rest) if line)


def write_records(records: Iterable[Record]) -> str:
    return "\n".join(map(str, records))


def read_records(source: str | bytes) -> list[Record]:
    """Every record in some text or in a file's bytes: a deal if it has every hand, else a view."""
    return [_record(read_script(sheet)) for sheet in read_sheets(source)]


def read_deals(source: str | bytes) -> list[Deal]:
    return [Deal.scripted(read_script(sheet)) for sheet in read_sheets(source)]


def _record(script: Script) -> Record:
    sheet, rules = script.sheet, script.rules
    position = View.scripted(script) if len(script.hands) == 1 else Deal.scripted(script)

    def owner(text: str) -> Seat | None:
        seat = seat_named(rules, text) if text else None
        if seat and seat not in position.hands:
            raise RecordError(f"The record is {seat.word}'s, but doesn't have that hand.")
        return seat

    def names(text: str) -> BySeat[str]:
        return BySeat({rules.seat(seat): name for seat, name in read_names(text).items()})

    return Record(
        position,
        sheet.title,
        tuple(sheet.comments),
        sheet.line,
        read_field(sheet, "Seat", owner),
        read_field(sheet, "Names", names),
        read_field(sheet, "Bot moves", read_move_numbers),
    )
