"""The Play page: a game against the bots, dealt at once and saved after every step."""

from functools import partial

from tutor.coach.reference.rulebook import game_name
from tutor.rules import Deal, Match, Rules, RulesError, Seat
from tutor.widgets.game.rules_links import preset_in, rules_from_query
from tutor.widgets.game.solo import SoloGame
from tutor.widgets.pages.play.options import Options
from tutor.widgets.shell.page import Page
from tutor.widgets.stored.history import History
from tutor.widgets.stored.progress_store import ProgressStore
from tutor.widgets.stored.settings import SettingsStore
from tutor.widgets.stored.shelf import Shelf
from tutor.widgets.table import Button

_SEAT = Seat.SOUTH


def play() -> Page:
    """Play any game against the bots, with the coach."""
    return PlayPage()


class PlayPage(Page):
    game: SoloGame

    def __init__(self) -> None:
        super().__init__("Play", wide=True)
        self.options: Options | None = None
        self._progress = self.kept(ProgressStore)
        self._history = self.kept(History)
        self._shelf = self.kept(Shelf)
        self._shelf.on_change(self._follow_other_tab)
        self._settings = self.kept(SettingsStore)
        self._at_table = False
        self.on_ready(self._open)

    def _open(self) -> None:
        rules = self._linked_rules()
        match = self._shelf.unfinished(rules) if rules else next(iter(self._shelf.games), None)
        match = match or Match.new(rules or Rules.preset("euchre"))
        self.game = SoloGame(
            self,
            match,
            seat=_SEAT,
            settings=self._settings.settings,
            tools=[Button("Rules & options", self._show_options, "options")],
            afterwards=self._afterwards,
            on_change=self._keep,
            on_refusal=self._progress.count_refusal,
        )
        self._show_table()

    def _linked_rules(self) -> Rules | None:
        search = self.browser.search
        try:
            rules = rules_from_query(search)
        except RulesError as error:
            rules = preset_in(search)
            offer = f"Here is {game_name(rules)} with its usual rules instead."
            self.notify(f"That link can’t be played. {error} {offer}", "warning")
        if rules:
            # A reload should resume whatever is then being played, not go back to the link.
            self.browser.set_search("")
        return rules

    def _show_table(self) -> None:
        self._at_table = True
        self.title = game_name(self.game.match.rules)
        self._shelf.keep(self.game.match)
        self.show(self.game.table)

    def _sit_down(self, match: Match) -> None:
        self.game.settings = self._settings.settings
        self.game.start(match)
        self._show_table()

    def _stand_up(self) -> None:
        self._at_table = False
        self.game.stop()

    def _play(self, rules: Rules, afresh: bool) -> None:
        self.clear_notices()
        saved = None if afresh else self._shelf.unfinished(rules)
        self._sit_down(saved or Match.new(rules))

    def _keep(self, match: Match) -> None:
        self._shelf.keep(match)
        if match.winner:
            self._history.record(match, _SEAT)

    def _follow_other_tab(self) -> None:
        for match in self._shelf.games[:1] if self._at_table else ():
            # Only where the bots are waiting: otherwise both tabs would play their moves.
            if match.deal.turn in (None, _SEAT) and match.rules == self.game.match.rules:
                self.game.start(match)

    def _afterwards(self, match: Match) -> list[Button]:
        if not match.winner:
            return [Button("Review this deal", partial(self._review, match.deal), "review")]
        return [
            Button("Review the game", partial(self._review, match), "review"),
            Button("Play again", partial(self._play, match.rules, True), "again", primary=True),
        ]

    def _review(self, played: Match | Deal) -> None:
        from tutor.widgets.review.panel import ReviewPanel

        self._stand_up()
        back = partial(self._sit_down, self.game.match)
        self.show(ReviewPanel(self, played, _SEAT, on_close=back))

    def _show_options(self) -> None:
        self._stand_up()
        if self.options is None:
            self.options = Options(
                self,
                self._play,
                lambda: self._review(self.game.match),
            )
        self.options.offer(self.game.match.rules)
        self.show(self.options)
