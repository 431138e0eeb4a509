"""The Practice page's HTML; static/pages/practice/practice.css styles it."""

from html import escape

from tutor.course.catalogue import LESSONS, up_next
from tutor.course.practice.placement import Placement
from tutor.course.progress import Progress
from tutor.widgets.shell.controls import link_html


def meter_html(label: str, status: str, share: float, *, full: bool = False) -> str:
    return (
        f'<div class="pr-meter" {"data-full" * full}><b>{escape(label)}</b>'
        f'<span role="img" aria-label="{share:.0%}" style="--share:{share:.0%}"></span>'
        f"<small>{escape(status)}</small></div>"
    )


def placed_html(placement: Placement, progress: Progress) -> str:
    """The end of the placement quiz."""
    skipped = "".join(f"<li>{escape(LESSONS[slug].title)}</li>" for slug in placement.lessons)
    if skipped:
        heading = "You can skip ahead"
        body = (
            "<p>You showed that you know what these lessons teach. They stay open, if you ever "
            f"want a look.</p><ul>{skipped}</ul>"
        )
    else:
        heading = "The lessons are the place to be"
        body = "<p>Those were the questions that catch everybody at first. It won’t take long.</p>"
    entry = up_next(progress)
    onward = link_html(f"Next lesson: {entry.title}", entry.notebook, "primary") if entry else ""
    return (
        f'<section class="et-panel pr-placed"><h2>{heading}</h2>'
        f'<p class="et-muted">{sum(placement.passed)} of {len(placement.passed)} right at the '
        f'first try</p>{body}<nav aria-label="What next">{onward}'
        f"{link_html('Play a game', 'play.ipynb')}{link_html('All lessons', 'index.ipynb')}"
        "</nav></section>"
    )
