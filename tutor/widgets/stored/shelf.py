"""The games against the bots that are saved in the browser: one for each set of rules."""

from collections.abc import Callable
from typing import Any, NamedTuple

from tutor.rules import Match, Rules
from tutor.widgets.shell.page import Page
from tutor.widgets.stored.saves import Save

MOST_GAMES = 5


class _Saved(NamedTuple):
    match: Match
    record: str


class Shelf:
    """Following a link or trying another game puts the one in hand aside, and doesn't lose it."""

    def __init__(self, page: Page, on_other_tab: Callable[[Match], object]) -> None:
        self._save = Save(page, "games", what="game", version=1, read=_read)
        self._save.on_change(self._hear)
        self._on_other_tab = on_other_tab
        self._games: list[_Saved] = []

    def load(self) -> None:
        self._games = self._save.load() or []

    @property
    def latest(self) -> Match | None:
        return self._games[0].match if self._games else None

    def unfinished(self, rules: Rules) -> Match | None:
        matches = (saved.match for saved in self._games)
        return next((match for match in matches if match.rules == rules and not match.winner), None)

    def keep(self, match: Match) -> None:
        others = [s for s in self._games if s.match.rules != match.rules and under_way(s.match)]
        self._games = [_Saved(match, str(match)), *others][:MOST_GAMES]
        self._save.store([{"seed": str(s.match.seed), "record": s.record} for s in self._games])

    def _hear(self, games: list[_Saved] | None) -> None:
        self._games = games or []
        if self.latest:
            self._on_other_tab(self.latest)


def under_way(match: Match) -> bool:
    """Whether there is anything to lose by giving it up."""
    return not match.winner and any(deal.history for deal in match.deals)


def _read(data: Any, version: int) -> list[_Saved]:
    if not isinstance(data, list) or len(data) > MOST_GAMES:
        raise ValueError("not a list of games")
    return [_Saved(Match.parse(game["record"], str(game["seed"])), game["record"]) for game in data]
