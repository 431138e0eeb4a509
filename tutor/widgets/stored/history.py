"""The learner's last matches, kept in the browser."""

import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass, replace
from hashlib import sha256
from typing import Any

from tutor.rules import PRESETS, Deal, Match, Seat
from tutor.widgets.shell.page import Page
from tutor.widgets.stored.saves import Save

MOST_MATCHES = 50
_YEAR_3000 = 32_503_680_000


def fingerprint(*things: object) -> str:
    return sha256(" ".join(map(str, things)).encode()).hexdigest()[:12]


@dataclass(frozen=True)
class Kept:
    """One finished match. Its result is noted beside the record, so listing it parses nothing."""

    at: float
    """When it ended, in seconds since 1970."""
    seat: Seat
    record: str
    game: str
    ours: int
    theirs: int
    won: bool
    choices: int | None = None
    errors: int = 0
    """How many of the `choices` were graded as errors. With no `choices`, it isn't graded yet."""

    @property
    def key(self) -> str:
        return fingerprint(self.seat, self.record)

    @property
    def error_rate(self) -> float | None:
        return self.errors / self.choices if self.choices else None

    @classmethod
    def read(cls, data: object) -> "Kept":
        match data:
            case {
                "at": int(at) | float(at), "seat": str(seat), "record": str(record),
                "game": str(game), "ours": int(ours), "theirs": int(theirs), "won": bool(won),
                "choices": int() | None as choices, "errors": int(errors),
            }:  # fmt: skip
                if game in PRESETS and 0 <= at < _YEAR_3000 and 0 <= errors <= (choices or 0):
                    return cls(at, Seat(seat), record, game, ours, theirs, won, choices, errors)
        raise ValueError("not a kept match")


@dataclass(frozen=True)
class _Matches:
    matches: tuple[Kept, ...] = ()
    """Oldest first."""
    cleared: float = 0
    """When the learner last asked to forget them."""

    def including(self, news: Iterable[Kept]) -> "_Matches":
        by_key: dict[str, Kept] = {}
        for kept in (*self.matches, *news):
            first = by_key.get(kept.key, kept)
            graded = first if kept.choices is None else kept
            by_key[kept.key] = replace(graded, at=min(first.at, kept.at))
        in_order = sorted(by_key.values(), key=lambda kept: (kept.at, kept.key))
        return replace(self, matches=tuple(in_order[-MOST_MATCHES:]))

    @classmethod
    def read(cls, data: Any, version: int) -> "_Matches":
        if not 0 <= data["cleared"] < _YEAR_3000:
            raise ValueError("not a time")
        return cls(cleared=data["cleared"]).including(map(Kept.read, data["matches"]))


class History:
    def __init__(self, page: Page) -> None:
        self._save = Save(
            page, "matches", what="list of games", version=1, read=_Matches.read, write=asdict
        )

    @property
    def matches(self) -> tuple[Kept, ...]:
        """Oldest first."""
        return (self._save.load() or _Matches()).matches

    def on_change(self, callback: Callable[[], object]) -> None:
        self._save.on_change(lambda _: callback())

    def record(self, match: Match | Sequence[Deal], seat: str) -> None:
        """Keep a match that has been won or lost. Keeping it again changes nothing."""
        deals = match.deals if isinstance(match, Match) else match
        last = deals[-1]
        if last.match_winners is None:
            raise ValueError("Only a finished match is kept.")
        mine = last.rules.seat(seat)
        ours, theirs = last.total[mine], last.total[last.rules.left_of(mine)]
        won = mine in last.match_winners
        kept = Kept(self._now(), mine, record_of(deals), last.rules.game, ours, theirs, won)
        self._update(lambda saved: saved.including([kept]))

    def note_grades(self, key: str, choices: int, errors: int) -> None:
        """Say how a match was played, if it is one of those kept."""

        def graded(saved: _Matches) -> _Matches:
            found = (kept for kept in saved.matches if kept.key == key)
            return saved.including(replace(k, choices=choices, errors=errors) for k in found)

        if self.matches:
            self._update(graded)

    def clear(self) -> None:
        self._save.update(lambda _: _Matches(cleared=self._now()))

    def _now(self) -> float:
        # A clock that was put back mustn't make a new match look older than the rest.
        return round(max([time.time(), *(kept.at + 0.01 for kept in self.matches)]), 2)

    def _update(self, change: Callable[[_Matches], _Matches]) -> None:
        self._save.update(lambda saved: change(saved or _Matches()))


def record_of(positions: Sequence[object]) -> str:
    """Deals or views as one text, the way a match writes itself."""
    return "\n".join(map(str, positions))
