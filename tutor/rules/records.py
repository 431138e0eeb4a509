"""Reading records: from fields to a deal or a view, with every move checked."""

from __future__ import annotations

from dataclasses import dataclass

from tutor.rules.deal import Deal
from tutor.rules.notation.sheets import read_sheets
from tutor.rules.replay import Script, read_script
from tutor.rules.view import View


@dataclass(frozen=True)
class Record:
    position: Deal | View
    title: str
    comments: tuple[str, ...]
    line: int


def read_records(source: str | bytes) -> list[Record]:
    """Every record in some text or in a file's bytes: a deal if it has every hand, else a view."""
    return [
        Record(_position(read_script(sheet)), sheet.title, tuple(sheet.comments), sheet.line)
        for sheet in read_sheets(source)
    ]


def read_deals(source: str | bytes) -> list[Deal]:
    return [Deal.scripted(read_script(sheet)) for sheet in read_sheets(source)]


def _position(script: Script) -> Deal | View:
    return View.scripted(script) if len(script.hands) == 1 else Deal.scripted(script)
