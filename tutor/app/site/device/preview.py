"""A page's widgets as plain HTML, which a visitor can read while Python is on its way."""

from html import escape
from typing import Any

import ipywidgets


def preview(page: Any) -> dict[str, Any]:
    """The markup that the widgets' own views would make, and the bar for its script to draw."""
    bar = page.children[0]
    state = bar.get_state()
    return {
        "html": f"<style>{state.pop('_css')}</style>{_markup(page)}",
        "bar": {name: value for name, value in state.items() if name != "layout"},
    }


def _markup(widget: Any) -> str:
    def element(tag: str, classes: str, inside: str = "") -> str:
        own = escape(" ".join(widget._dom_classes))
        return f'<{tag} class="lm-Widget {classes} {own}">{inside}</{tag}>'

    if isinstance(widget, ipywidgets.Box):
        way = {"HBox": "widget-hbox", "VBox": "widget-vbox"}.get(widget._view_name[:4], "")
        inside = "".join(map(_markup, widget.children))
        return element("div", f"jupyter-widgets widget-container widget-box {way}", inside)
    if isinstance(widget, ipywidgets.HTML):
        inside = f'<div class="widget-html-content">{widget.value}</div>'
        return element("div", "jupyter-widgets widget-inline-hbox widget-html", inside)
    if isinstance(widget, ipywidgets.Button):
        label = escape(widget.description)
        return element("button", "jupyter-widgets jupyter-button widget-button", label)
    return element("div", "")
