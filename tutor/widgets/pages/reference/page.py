"""The Reference page: the rules on one sheet, the usual questions, the glossary and the history."""

from urllib.parse import parse_qs

import ipywidgets

from tutor.coach.reference.rulebook import game_name
from tutor.rules import Rules, RulesError
from tutor.widgets.game.house_rules import HouseRules
from tutor.widgets.game.rules_links import preset_in, query_for, rules_from_query
from tutor.widgets.pages.reference.markup import (
    glossary_html,
    history_html,
    questions_html,
    sheet_html,
)
from tutor.widgets.shell.controls import column, row
from tutor.widgets.shell.page import Page

_RULES = "rules"
_PROSE = {"questions": questions_html, "glossary": glossary_html, "history": history_html}


def reference() -> Page:
    """A printable summary of any rules, the usual questions, the glossary and the history."""
    return ReferencePage()


class ReferencePage(Page):
    def __init__(self) -> None:
        super().__init__("Reference")
        self.tabs = ipywidgets.ToggleButtons(options={t.title(): t for t in (_RULES, *_PROSE)})
        self.house_rules = HouseRules(self, on_change=lambda _: self._draw(), describe=False)
        self.content = ipywidgets.HTML(_dom_classes=["rf-content"])
        self.use_styles("pages/reference/reference.css")
        self._tools = column(
            self.house_rules,
            row(
                self.button("Print", self.browser.print, "primary"),
                self.button("Play by these rules", self._play),
            ),
        )
        for control in (self.tabs, self._tools):
            control.add_class("et-no-print").add_class("rf-controls")
        self.on_ready(self._open)

    def _open(self) -> None:
        self.house_rules.rules = self._linked_rules()
        shown = parse_qs(self.browser.search.removeprefix("?")).get("show", [_RULES])[0]
        self.tabs.value = shown if shown in _PROSE else _RULES
        self.watch(self.tabs, lambda _: self._draw())
        self._draw()

    def _linked_rules(self) -> Rules:
        search = self.browser.search
        try:
            return rules_from_query(search, ignore={"show"}) or Rules.preset("euchre")
        except RulesError as error:
            rules = preset_in(search)
            offer = f"Here is {game_name(rules)} with its usual rules instead."
            self.notify(f"That link’s rules can’t be played. {error} {offer}", "warning")
            return rules

    def _draw(self) -> None:
        tab, query = self.tabs.value, query_for(self.house_rules.rules)
        if tab == _RULES:
            self.content.value = sheet_html(self.house_rules.rules)
            self.show(self.tabs, self._tools, self.content)
        else:
            self.content.value = _PROSE[tab]()
            self.show(self.tabs, self.content)
        self.browser.set_search(query if tab == _RULES else f"{query}&show={tab}")

    def _play(self) -> None:
        self.browser.go(f"play.ipynb{query_for(self.house_rules.rules)}")
