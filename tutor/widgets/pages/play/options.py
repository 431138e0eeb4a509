"""The screen where a player chooses the rules, the bots and the coach."""

from collections.abc import Callable, Iterable
from typing import Any
from urllib.parse import urljoin

import ipywidgets

from tutor.coach.reference.rulebook import game_name
from tutor.rules import Rules
from tutor.widgets.game.house_rules import HouseRules
from tutor.widgets.game.rules_links import query_for
from tutor.widgets.shell.controls import (
    CopyButton,
    Text,
    column,
    link,
    panel,
    row,
    set_visible,
)
from tutor.widgets.shell.page import Page
from tutor.widgets.stored.settings import BOTS, COACHING, PACES, SettingsStore
from tutor.widgets.stored.shelf import Shelf, under_way

_COACH_NAMES = {"coach": "Coaches", "explain": "Explains", "quiet": "Stays quiet"}


class Options(ipywidgets.VBox):  # type: ignore[misc]
    """`on_play(rules, afresh)` leaves for a new game or the saved one; `on_review` looks back."""

    def __init__(
        self,
        page: Page,
        on_play: Callable[[Rules, bool], object],
        on_review: Callable[[], object],
    ) -> None:
        self._page = page
        self._shelf = page.kept(Shelf)
        self._in_hand = Rules.preset("euchre")
        self._store = page.kept(SettingsStore)
        settings = self._store.settings
        self._on_play = on_play
        self.house = HouseRules(page, on_change=self._describe)
        self.resume = page.button("", lambda: on_play(self.house.rules, False), "primary")
        self.restart = page.button("New game", self._ask_to_restart)
        self.cancel = page.button("Cancel", lambda: on_play(self._in_hand, False))
        self.keep = page.button("Keep it", lambda: self._describe(self.house.rules), "primary")
        self.give_up = page.button("Give it up", lambda: on_play(self.house.rules, True), "danger")
        self.review = page.button("Review or download this game", on_review)
        self.question = Text()
        self._ways = row(self.resume, self.restart, self.cancel).add_class("op-leave")
        # The question takes the place of "New game", so that a double tap can't answer it.
        self._asking = column(self.question, row(self.keep, self.give_up)).add_class("op-leave")
        self._copy = CopyButton("Copy a link to these rules")
        self._about_coach = Text(COACHING[settings.coach], "et-muted")
        self._about_bots = Text(BOTS[settings.bots], "et-muted")
        self.choosers = {
            "coach": self._chooser("coach", "The coach", _COACH_NAMES.items()),
            "bots": self._chooser("bots", "The bots", ((bot, bot.title()) for bot in BOTS)),
            "pace": self._chooser("pace", "Their pace", ((pace, pace.title()) for pace in PACES)),
        }
        coach, bots, pace = self.choosers.values()
        looking_back = row(self.review, link("My games", "analyse.ipynb?show=matches", "quiet"))
        table = panel(coach, self._about_coach, bots, self._about_bots, pace, looking_back)
        super().__init__(
            [
                self._ways,
                self._asking,
                panel(self.house, self._copy),
                table,
            ]
        )
        self.add_class("op-screen")
        page.use_styles("pages/play/options.css")

    def offer(self, rules: Rules) -> None:
        """Open on the rules of the game in hand."""
        self.house.rules = self._in_hand = rules
        self._describe(rules)

    def _ask_to_restart(self) -> None:
        saved = self._shelf.unfinished(self.house.rules)
        if saved and under_way(saved):
            self._ask("This game isn’t finished. Give it up and start a new one?")
        else:
            self._on_play(self.house.rules, True)

    def _ask(self, question: str) -> None:
        self.question.text = question
        set_visible(self._asking, bool(question))
        set_visible(self._ways, not question)

    def _describe(self, rules: Rules) -> None:
        self._ask("")
        saved = self._shelf.unfinished(rules)
        if saved is None:
            self.resume.description = f"Play {game_name(rules)}"
        else:
            current = rules == self._in_hand
            self.resume.description = "Back to the game" if current else "Carry on your saved game"
        set_visible(self.restart, saved is not None)
        set_visible(self.cancel, rules != self._in_hand)
        self._copy.text = urljoin(self._page.browser.url, f"play.ipynb{query_for(rules)}")

    def _chooser(
        self, setting: str, label: str, choices: Iterable[tuple[str, str]]
    ) -> ipywidgets.ToggleButtons:
        chooser = ipywidgets.ToggleButtons(
            description=label,
            options=[(name, value) for value, name in choices],
            value=getattr(self._store.settings, setting),
        )
        self._page.watch(chooser, lambda value: self._change(**{setting: value}))
        return chooser

    def _change(self, **setting: Any) -> None:
        self._store.choose(**setting)
        self._about_coach.text = COACHING[self._store.settings.coach]
        self._about_bots.text = BOTS[self._store.settings.bots]
