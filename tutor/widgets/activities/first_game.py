"""A short game against the bots. Its coach uses rules of thumb, so the engine is never loaded."""

from collections.abc import Callable
from functools import partial

import ipywidgets

from tutor.course.exercises import Activity
from tutor.course.progress import Outcome, Source
from tutor.course.skills import skill_for_rule
from tutor.rules import Match, Reason, Rules, Seat
from tutor.widgets.game.settings import Settings
from tutor.widgets.game.solo import SoloGame
from tutor.widgets.page import Page
from tutor.widgets.progress_store import ProgressStore
from tutor.widgets.review.history import History
from tutor.widgets.saves import Save
from tutor.widgets.table import Button

_RULES = Rules.preset("euchre", target=5)


class FirstGame(ipywidgets.VBox):  # type: ignore[misc]
    def __init__(self, page: Page, store: ProgressStore, done: Callable[[], None]) -> None:
        self._store, self._done = store, done
        self._history = History(page)
        self._save = Save(
            page,
            "first-game",
            what="first game",
            version=1,
            read=lambda data, _version: Match.parse(data["record"], str(data["seed"])),
        )
        match = self._save.load() or _new_match()
        self.game = SoloGame(
            page,
            match,
            settings=Settings(coach="explain"),
            engine=False,
            afterwards=lambda match: [Button("Play again", self._again)] if match.winner else [],
            on_change=self._keep,
            on_refusal=self._count_against,
        )
        super().__init__([self.game.table])
        self._keep(match)

    def close(self) -> None:
        self.game.stop()
        super().close()

    def _again(self) -> None:
        self.game.start(_new_match())
        self._keep(self.game.match)

    def _keep(self, match: Match) -> None:
        if match.winner:
            self._history.record(match, Seat.SOUTH)
            self._done()
            self._save.clear()
        else:
            self._save.store({"record": str(match), "seed": str(match.seed)})

    def _count_against(self, reason: Reason) -> None:
        if skill := skill_for_rule(reason):
            self._store.record(skill, Outcome.WRONG, Source.GAME)


# East deals, so the learner is the first to bid.
_new_match = partial(Match.new, _RULES, dealer=Seat.EAST)


def build(
    page: Page, store: ProgressStore, activity: Activity, done: Callable[[], None]
) -> FirstGame:
    return FirstGame(page, store, done)
