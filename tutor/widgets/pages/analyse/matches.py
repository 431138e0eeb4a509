"""The learner's last matches, and how their error rate has moved."""

import asyncio
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import partial
from statistics import fmean

from tutor.coach.reference.rulebook import GAME_NAMES
from tutor.coach.review import review_deal, seat_in
from tutor.coach.review.charts import TREND_OVER, error_chart
from tutor.english import counted
from tutor.rules import Record, RecordError, RulesError, read_records
from tutor.thinking import think
from tutor.widgets.shell.page import Page
from tutor.widgets.shell.tappable import Tappable, tap
from tutor.widgets.stored.history import MOST_MATCHES, History, Kept

_EMPTY = (
    '<section class="et-panel et-section"><h3>No games yet</h3>'
    f"<p>Your last {MOST_MATCHES} finished games are kept here, in this browser, with a plot of "
    'how often you went wrong.</p><a class="et-button et-primary" href="play.ipynb">Play one</a>'
    "</section>"
)


class Matches:
    """While it is on show, it grades the matches that were never reviewed."""

    def __init__(self, page: Page, on_review: Callable[[Sequence[Record], str], object]) -> None:
        self.sheet = Tappable(page)
        self._page, self._on_review = page, on_review
        self._history = page.kept(History)
        self._history.on_change(self._draw)
        self._unreadable: set[str] = set()
        self._confirming = False
        self.grading: asyncio.Task[None] | None = None

    def start(self) -> None:
        self._confirm(False)
        self.grading = self._page.spawn(self._grade())

    def stop(self) -> None:
        if self.grading:
            self.grading.cancel()

    async def _grade(self) -> None:
        while waiting := self._ungraded():
            kept, choices, errors = waiting[-1], 0, 0
            for record in self._records(kept):
                deal = await think(review_deal, record, kept.seat)
                choices += len(deal.decisions)
                errors += sum(decision.grade.is_error for decision in deal.decisions)
            if kept.key not in self._unreadable:
                self._history.note_grades(kept.key, choices, errors)
            self._draw()

    def _ungraded(self) -> list[Kept]:
        waiting = (kept for kept in self._history.matches if kept.choices is None)
        return [kept for kept in waiting if kept.key not in self._unreadable]

    def _records(self, kept: Kept) -> list[Record]:
        try:
            records = read_records(kept.record)
            for record in records:
                seat_in(record, kept.seat)
        except (RecordError, RulesError):
            self._unreadable.add(kept.key)
            return []
        return records

    def _open(self, kept: Kept) -> None:
        if records := self._records(kept):
            self._on_review(records, kept.seat)
        else:
            self._page.notify("That game’s record is damaged, so it can’t be reviewed.", "warning")

    def _confirm(self, asking: bool) -> None:
        self._confirming = asking
        self._draw()

    def _forget(self) -> None:
        self._history.clear()
        self._confirm(False)

    def _draw(self) -> None:
        matches = self._history.matches
        taps = {f"match-{kept.key}": partial(self._open, kept) for kept in matches}
        if self._confirming:
            ending = (
                f"<p>Forget {counted(len(matches), 'saved game')}? This can’t be undone.</p>"
                f'<div class="et-chips">{tap("forget", "Forget them", "et-button et-danger")}'
                f"{tap('keep', 'Keep them')}</div>"
            )
            taps |= {"forget": partial(self._forget), "keep": partial(self._confirm, False)}
        else:
            ending = tap("ask", "Forget these games", "et-button et-quiet")
            taps["ask"] = partial(self._confirm, True)
        rows = "".join(map(_row, reversed(matches)))
        body = (
            f'<div class="et-columns"><div>{_plot(matches, len(self._ungraded()))}</div><div>'
            f'<section class="et-panel et-section"><h3>Tap a game to review it</h3>'
            f'<div class="et-list">{rows}</div></section></div></div>{ending}'
        )
        self.sheet.show(f'<div class="et-sheet">{body if matches else _EMPTY}</div>', taps)


def _plot(matches: Sequence[Kept], waiting: int) -> str:
    rates = [rate for kept in matches if (rate := kept.error_rate) is not None]
    body = ""
    if rates:
        recent = rates[-TREND_OVER:]
        span = f"your last {len(recent)} graded games" if len(recent) > 1 else "one graded game"
        body = (
            f"<p>You went wrong in {fmean(recent):.0%} of your decisions, over {span}.</p>"
            f'{error_chart(rates)}<p class="et-muted">Each dot is a game, and the line averages '
            f"up to {TREND_OVER}. Lower is better.</p>"
        )
    if waiting:
        body += f'<p class="et-muted" role="status">Grading: {waiting} to go…</p>'
    return f'<section class="et-panel et-section"><h3>Your error rate</h3>{body}</section>'


def _row(kept: Kept) -> str:
    when = datetime.fromtimestamp(kept.at, UTC).isoformat(timespec="seconds")
    graded = "not graded"
    if kept.choices is not None:
        graded = f"{counted(kept.errors, 'error')} in {counted(kept.choices, 'decision')}"
    inside = (
        f"<span><b>{'Won' if kept.won else 'Lost'}</b> · {GAME_NAMES[kept.game]}<br>"
        f'<span class="et-muted"><time datetime="{when}"></time> · {graded}</span></span>'
        f"<b>{kept.ours}–{kept.theirs}</b>"
    )
    return tap(f"match-{kept.key}", inside, "et-item")
