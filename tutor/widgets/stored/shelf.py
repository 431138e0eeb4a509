"""The games against the bots that are saved in the browser: one for each set of rules."""

from collections.abc import Callable
from typing import Any

from tutor.rules import Match, Rules
from tutor.widgets.shell.page import Page
from tutor.widgets.stored.saved_game import read_game, write_game
from tutor.widgets.stored.saves import Save

MOST_GAMES = 5


class Shelf:
    """Following a link or trying another game puts the one in hand aside, and doesn't lose it."""

    def __init__(self, page: Page) -> None:
        self._save = Save(page, "games", what="game", version=1, read=_read, write=_write)

    @property
    def games(self) -> list[Match]:
        """The latest first."""
        return self._save.load() or []

    def unfinished(self, rules: Rules) -> Match | None:
        return next((one for one in self.games if one.rules == rules and not one.winner), None)

    def keep(self, match: Match) -> None:
        def with_it(games: list[Match] | None) -> list[Match]:
            others = [one for one in games or () if one.rules != match.rules and under_way(one)]
            return [match, *others][:MOST_GAMES]

        self._save.update(with_it)

    def on_change(self, callback: Callable[[], object]) -> None:
        self._save.on_change(lambda _: callback())


def under_way(match: Match) -> bool:
    """Whether there is anything to lose by giving it up."""
    return not match.winner and any(deal.history for deal in match.deals)


def _read(data: Any, version: int) -> list[Match]:
    if not isinstance(data, list) or len(data) > MOST_GAMES:
        raise ValueError("not a list of games")
    return [read_game(game) for game in data]


def _write(games: list[Match]) -> object:
    return [write_game(match) for match in games]
