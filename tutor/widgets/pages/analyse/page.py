"""The analysis page: a hand from real life, a pasted record, or one of the learner's matches."""

from collections.abc import Sequence
from functools import cached_property, partial

import ipywidgets

from tutor.coach.whatif import SetUp
from tutor.engine import warm_up
from tutor.rules import Record, RulesError
from tutor.thinking import think
from tutor.widgets.pages.analyse.board import Board
from tutor.widgets.pages.analyse.matches import Matches
from tutor.widgets.pages.analyse.pasting import Paster
from tutor.widgets.pages.analyse.picker import Picker
from tutor.widgets.review.panel import ReviewPanel
from tutor.widgets.shell.links import asked_for
from tutor.widgets.shell.page import Page
from tutor.widgets.shell.tappable import Tappable, tap

_TABS = {"hand": "Set up a hand", "record": "Paste a record", "matches": "My games"}


def analyse() -> Page:
    return Analysis().page


class Analysis:
    """Each screen is built when it is first wanted."""

    def __init__(self) -> None:
        self.page = Page("Analyse", wide=True)
        self.page.use_styles("review/review.css", "pages/analyse/analyse.css")
        self.tabs = Tappable(self.page)
        self.panel: ReviewPanel | None = None
        self._changing = False
        self.page.on_ready(self._start)

    @cached_property
    def picker(self) -> Picker:
        return Picker(self.page, self._set_up)

    @cached_property
    def paster(self) -> Paster:
        return Paster(self.page, self._open, self._review)

    @cached_property
    def matches(self) -> Matches:
        return Matches(self.page, self._review)

    @cached_property
    def board(self) -> Board:
        return Board(self.page, on_new=self._new, on_change=self._change, on_review=self._review)

    def _start(self) -> None:
        # Loaded while the learner taps in their cards, so that the first answer comes at once.
        self.page.spawn(think(warm_up))
        search = self.page.browser.search
        if record := asked_for(search, "record"):
            # In the box, a link that can't be read shows what is wrong, and can be mended.
            self.paster.text.value = record
            self._show_tab("record", search)
            self.paster.read(record, review=False)
        else:
            tab = asked_for(search, "show")
            self._show_tab(tab if tab in _TABS else "hand")

    def _show_tab(self, tab: str, search: str = "") -> None:
        chips = "".join(
            tap(f"tab-{name}", label, aria_pressed=str(name == tab).lower())
            for name, label in _TABS.items()
        )
        self.tabs.show(
            f'<nav class="et-chips et-tabs" aria-label="Ways to start">{chips}</nav>',
            {f"tab-{name}": partial(self._show_tab, name) for name in _TABS},
        )
        self.page.browser.set_search(search or ("" if tab == "hand" else f"?show={tab}"))
        self._changing = False
        if tab == "matches":
            self._show(self.tabs, self.matches.sheet)
        else:
            self._show(self.tabs, self.picker if tab == "hand" else self.paster)

    def _show(self, *widgets: ipywidgets.Widget) -> None:
        self._showing = widgets
        self.page.show(*widgets)
        if "matches" in vars(self):
            self.matches.stop()
            if self.matches.sheet in widgets:
                self.matches.start()

    def _new(self) -> None:
        self.picker.show(SetUp(self.board.position.rules))
        self._show_tab("hand")

    def _change(self, set_up: SetUp) -> None:
        self.picker.show(set_up)
        self._changing = True
        self._show(self.picker)

    def _set_up(self, set_up: SetUp) -> None:
        try:
            start = set_up.view()
        except RulesError as error:
            return self.page.notify(str(error), "warning")
        if self._changing:
            self.board.vary(set_up)
        else:
            self.board.load(Record(start, "", (), 0))
        return self._show(self.board)

    def _open(self, record: Record) -> None:
        self.board.load(record)
        self._show(self.board)

    def _review(self, records: Sequence[Record], seat: str | None = None) -> None:
        back = partial(self._show, *self._showing)
        self.panel = ReviewPanel(self.page, records, seat, on_close=back)
        self._show(self.panel)
