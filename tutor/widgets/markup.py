"""Pieces of HTML that the lesson and home pages share."""

from html import escape

from tutor.course.progress import MOST_STARS
from tutor.widgets.controls import Kind, button_classes


def stars_html(won: int) -> str:
    """static/course/stars.css draws them."""
    stars = "<i data-won></i>" * won + "<i></i>" * (MOST_STARS - won)
    label = f"{won} of {MOST_STARS} stars"
    return f'<span class="et-stars" role="img" aria-label="{label}">{stars}</span>'


def link_html(label: str, href: str, kind: Kind = "plain") -> str:
    return f'<a class="{" ".join(button_classes(kind))}" href="{escape(href)}">{escape(label)}</a>'
