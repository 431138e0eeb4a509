"""Splitting text into records, and each record into its title, comments and fields."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from tutor.english import folded
from tutor.rules.basics.errors import RecordError, RulesError, nearest, quoted
from tutor.rules.basics.seats import Seat
from tutor.rules.basics.switches import find_game, kebab
from tutor.rules.notation.header import read_count, read_score, read_switches
from tutor.rules.notation.phrases import read_moves
from tutor.rules.notation.players import read_move_numbers, read_names
from tutor.rules.notation.tokens import read_cards, read_seat
from tutor.text import text_of

MAX_BYTES = 1_000_000
MAX_RECORDS = 2_000

_NAMES = {
    **{n.lower(): n for n in ("Game", "Rules", "Score", "Dealer", "Up", "Stock", "King", "Moves")},
    **{name.lower(): str(seat) for seat in Seat for name in (seat, seat.word)},
    **{f"{seat.word.lower()}-{hand}": str(seat) for seat in Seat for hand in ("hand", "s-hand")},
    **dict.fromkeys(("up-card", "upcard", "turned-up", "turn-up"), "Up"),
    **{"rule": "Rules", "house-rules": "Rules", "scores": "Score", "move": "Moves"},
    "kitty": "Stock",
    "deals-played": "Deals played",
}
# These came later, so a line that doesn't read as one is still whatever it used to be.
_WHOSE = {"seat": "Seat", "names": "Names", "bot-moves": "Bot moves"}
_READERS: dict[str, Callable[[str], object]] = {
    "Game": find_game,
    "Rules": read_switches,
    "Score": read_score,
    "Deals played": read_count,
    "Moves": lambda text: list(read_moves(text)),
    **dict.fromkeys(("Dealer", "King", "Seat"), read_seat),
    "Names": read_names,
    "Bot moves": read_move_numbers,
    **dict.fromkeys(("Up", "Stock", *Seat), read_cards),
}
_TITLE_NAMES = ("title", "name", "date", "note", "notes", "event", "time", "place", "from", "to")
_COMMENT = re.compile(r"#|(?<!:)//")
_NUMBERING = re.compile(r"^\W{0,4}(trick\s?[1-5]\s?[:.)]?|[0-9]{1,2}[.)](?=\s))", re.IGNORECASE)
_LONGEST_HEADING = 500


class Line(NamedTuple):
    number: int
    text: str


@dataclass
class Sheet:
    """One record, not yet understood. Only `Moves` has more than one line."""

    title: str = ""
    comments: list[str] = field(default_factory=list)
    fields: dict[str, list[Line]] = field(default_factory=dict)

    @property
    def line(self) -> int:
        return min(lines[0].number for lines in self.fields.values())


class _Row(NamedTuple):
    number: int
    whole: str
    body: str
    comment: str
    name: str | None
    value: str


def read_sheets(source: str | bytes) -> list[Sheet]:
    rows = [_row(number, text) for number, text in enumerate(_lines(source), 1) if text.strip()]
    starts = [place for place, row in enumerate(rows) if row.name == "Game"]
    if len(starts) > MAX_RECORDS:
        raise RecordError(
            f"There are {len(starts):,} records here, and the limit is {MAX_RECORDS:,}.",
            fix="Split the file.",
        )
    if not any(row.name for row in rows):
        _refuse_mistyped(rows)
        raise RecordError(
            "There is no record here.", 1, "A record starts with a line such as “Game: euchre”."
        )
    cuts = [0, *(_heading_start(rows, start) for start in starts[1:]), len(rows)]
    return [_sheet(rows[start:end]) for start, end in pairwise(cuts)]


def _lines(source: str | bytes) -> Iterator[str]:
    if not isinstance(source, str | bytes | bytearray):
        kind = type(source).__name__
        raise TypeError(f"A record is text, or the bytes of a file, and this is a {kind}.")
    too_long = len(source) > MAX_BYTES or (
        isinstance(source, str) and len(source.encode(errors="replace")) > MAX_BYTES
    )
    if too_long:
        raise RecordError("This is over the limit of 1 MB.", fix="Split it into smaller files.")
    text = source if isinstance(source, str) else text_of(bytes(source))
    # Ctrl-Z ends some old Windows files, and a BOM comes with each of several joined files.
    yield from text.replace("\ufeff", "").rstrip("\x1a").splitlines()


def _row(number: int, whole: str) -> _Row:
    body, *comment = _COMMENT.split(whole, maxsplit=1)
    label, value = _labelled(body)
    name = _NAMES.get(label)
    if label in _WHOSE and _reads_as(_WHOSE[label], value.strip()):
        name = _WHOSE[label]
    if name is None:
        # A field without its colon counts only if what follows fits it: "Game night" is a title.
        label, value = _first_word(body)
        name = _NAMES.get(label)
        if name and not _reads_as(name, value):
            name = None
    return _Row(number, whole.strip(), body.strip(), "".join(comment).strip(), name, value.strip())


def _labelled(body: str) -> tuple[str, str]:
    label, *value = re.split(r"[:：=]", body, maxsplit=1)
    return (kebab(label), value[0]) if value else ("", "")


def _first_word(body: str) -> tuple[str, str]:
    found = re.match(r"\W{0,4}(up[ -]?card|\w{1,12})[\s,;.–—-]+(.*)", body.strip(), re.IGNORECASE)
    return (kebab(found[1]), found[2]) if found else ("", "")


def _reads_as(name: str, value: str) -> bool:
    try:
        return len(value) <= _LONGEST_HEADING and bool(_READERS[name](value))
    except (RecordError, RulesError):
        return False


def _heading_start(rows: list[_Row], game: int) -> int:
    """Where the title and comments above a later record's Game line begin."""
    start = game
    while rows[start - 1].name is None and not _looks_like_moves(rows[start - 1].body):
        start -= 1
    above = rows[start - 1]
    apart = start > 1 and above.number > rows[start - 2].number + 1
    if above.name not in (None, "Moves") and apart and above.number + 1 == rows[game].number:
        raise RecordError(
            f"This {above.name} line could belong to the record above or the one below.",
            above.number,
            "Start each record with its Game line.",
        )
    return start


def _looks_like_moves(body: str) -> bool:
    """Whether a line is moves, even with a slip in it, rather than a title."""
    clauses = re.split(r"[,;]", _NUMBERING.sub("", body[:_LONGEST_HEADING]))
    words = " ".join(clauses).split()
    if any(_reads_as("Moves", clause) for clause in clauses):
        return True
    cards = sum(bool(re.fullmatch(r"\w{0,2}[cdhs♣♦♥♠]", folded(word))) for word in words)
    slip = len(words) == 1 and nearest(folded(body), ("pass", "order", "stand", "refuse"), 0.75)
    return bool(words) and (cards * 2 > len(words) or bool(slip))


def _sheet(rows: list[_Row]) -> Sheet:
    first = next(place for place, row in enumerate(rows) if row.name)
    heading, rows = rows[:first], rows[first:]
    _refuse_mistyped(heading)
    sheet = Sheet(title=" ".join(row.whole for row in heading if row.body))
    sheet.comments = [row.comment for row in heading if row.comment and not row.body]
    sheet.comments += [row.comment for row in rows if row.comment]
    in_moves = False
    for row in rows:
        # Among the moves, "N: pass" and "S 9H" say who moved.
        mover = in_moves and row.name in tuple(Seat) and not _is_hand(sheet, row)
        if row.name and not mover:
            _add_field(sheet, row.name, row)
            in_moves = row.name == "Moves"
        elif not any(map(str.isalnum, row.body)) and row.body.isascii():
            continue  # a comment or a ruled line
        elif mover or (in_moves and _continues_moves(row)):
            sheet.fields["Moves"].append(Line(row.number, _NUMBERING.sub("", row.body)))
        else:
            raise _unknown_field(row)
    return sheet


def _continues_moves(row: _Row) -> bool:
    return bool(_NUMBERING.match(row.body)) or not (_labelled(row.body)[0] or _is_mistyped(row))


def _is_hand(sheet: Sheet, row: _Row) -> bool:
    cards = read_cards(row.value) if _reads_as("Stock", row.value) else []
    return len(cards) > 1 and row.name not in sheet.fields


def _add_field(sheet: Sheet, name: str, row: _Row) -> None:
    if name in sheet.fields:
        raise RecordError(
            f"There is already a {name} line, on line {sheet.fields[name][0].number}.",
            row.number,
            "Give each field once, and start each record with its own Game line.",
        )
    sheet.fields[name] = [Line(row.number, row.value)]


def _refuse_mistyped(heading: list[_Row]) -> None:
    for row in heading:
        if _is_mistyped(row):
            raise _unknown_field(row)


def _is_mistyped(row: _Row) -> bool:
    """Whether a line that sits where a title may is really a field with a slip in its name."""
    label, value = _labelled(row.body)
    if not label:
        label, value = _first_word(row.body)
        guess = _guess(label)
        return guess is not None and _reads_as(guess, value)
    if label in _TITLE_NAMES:
        return False
    if label.isalpha() and _guess(label):
        return True
    moves = _reads_as("Moves", value) and len(list(read_moves(value))) > 1
    return moves or any(_reads_as(name, value) for name in ("Rules", "Score", "Dealer", "Up"))


@lru_cache(maxsize=256)
def _guess(label: str) -> str | None:
    if not 1 < len(label) < 16:
        return None
    names = [name for name in _NAMES if len(name) > 1]
    jumbled = (name for name in names if sorted(name) == sorted(label))
    guess = next(jumbled, None) or nearest(label, names, 0.74)
    return _NAMES[guess] if guess else None


def _unknown_field(row: _Row) -> RecordError:
    label = _labelled(row.body)[0]
    if not label and (name := _NAMES.get(_first_word(row.body)[0])):
        return RecordError(f"The {name} line has no colon.", row.number, f"Start it “{name}:”.")
    if label in _WHOSE:
        example = {"seat": "W", "names": "S Ann, W Bob"}.get(label, "3, 7")
        fix = f"Write it as “{_WHOSE[label]}: {example}”."
        return RecordError(f"The {_WHOSE[label]} line can't be read.", row.number, fix)
    guess = _guess(label or _first_word(row.body)[0])
    fix = (
        f"Did you mean “{guess}:”?"
        if guess
        else "The fields are Game, Rules, Score, Dealer, N, E, S, W, Up, Stock, King and Moves; "
        "start a note with #."
    )
    shown = re.split(r"[:：=]", row.body)[0]
    return RecordError(f"{quoted(shown)} is not a field of a record.", row.number, fix)
