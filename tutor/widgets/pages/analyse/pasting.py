"""Taking records that were pasted or uploaded, and choosing among several."""

from collections.abc import Callable, Sequence
from functools import partial
from html import escape

import anywidget
import ipywidgets
import traitlets

from tutor.coach.review import seat_in, seen_by, words
from tutor.coach.telling.refusals import explain_record_error
from tutor.rules import MAX_BYTES, Record, RecordError, read_records
from tutor.widgets.shell.assets import script
from tutor.widgets.shell.controls import UploadButton, row
from tutor.widgets.shell.page import Page
from tutor.widgets.shell.tappable import Tappable, tap

EXAMPLE = """\
Game: euchre
Score: NS 3, EW 6
Dealer: W
S: JH JD AH 9C 10S
Up: 9H
Moves: pass, pass
"""
_HELP = (
    '<p class="et-muted">Your own hand is enough. Write cards as JH, J♥ or “jack of hearts”, and '
    "the moves in order: “pass, order it up, discard ?, AS 9S”. A finished deal is reviewed.</p>"
)


class _RecordBox(anywidget.AnyWidget):
    _esm = script("pages/analyse/record_box.js")

    value = traitlets.Unicode().tag(sync=True)
    placeholder = traitlets.Unicode(EXAMPLE).tag(sync=True)
    limit = traitlets.Int(MAX_BYTES).tag(sync=True)


class Paster(ipywidgets.VBox):  # type: ignore[misc]
    def __init__(
        self,
        page: Page,
        on_position: Callable[[Record], object],
        on_review: Callable[[Sequence[Record]], object],
    ) -> None:
        self._on_position, self._on_review = on_position, on_review
        self.text = _RecordBox()
        self.upload = UploadButton(
            "Open a file",
            page.guard(lambda _name, data: self.read(data)),
            self.refuse,
            limit=MAX_BYTES,
        )
        self.result = Tappable(page)
        self.result.show(f'<div class="et-sheet">{_HELP}</div>', {})
        buttons = row(
            page.button("Analyse", lambda: self.read(self.text.value), "primary"),
            self.upload,
            page.button("Example", self._fill_in_example, "quiet"),
        )
        super().__init__([self.text, buttons, self.result], _dom_classes=["et-column", "et-paster"])

    def read(self, source: str | bytes) -> None:
        """Finished deals go straight to their review."""
        records = self.understand(source)
        if records and all(record.position.is_over for record in records):
            self._on_review(records)
        elif len(records) == 1:
            self._on_position(records[0])

    def understand(self, source: str | bytes) -> list[Record]:
        """List the records under the box, or give none and say there what is wrong."""
        try:
            records = read_records(source)
        except RecordError as error:
            self.refuse(explain_record_error(error))
            return []
        self._list(records)
        return records

    def refuse(self, cause: str) -> None:
        problem = f'<p class="et-problem" role="alert">{escape(cause)}</p>'
        self.result.show(f'<div class="et-sheet">{problem}{_HELP}</div>', {})

    def _fill_in_example(self) -> None:
        # Whatever was typed stays.
        self.text.value = "\n".join(filter(None, [self.text.value.strip(), EXAMPLE]))

    def _list(self, records: Sequence[Record]) -> None:
        taps: dict[str, Callable[[], object]] = {"review": partial(self._on_review, records)}
        rows = []
        for number, record in enumerate(records, 1):
            taps[f"record-{number}"] = partial(self._on_position, record)
            outcome = words.outcome(seen_by(record.position, seat_in(record, None)))
            inside = (
                f"<span><b>{escape(record.title or f'Record {number}')}</b><br>"
                f'<span class="et-muted">{escape(outcome)}</span></span>'
            )
            rows.append(tap(f"record-{number}", inside, "et-item"))
        everything = tap("review", "Review them all") if len(records) > 1 else ""
        self.result.show(
            f'<div class="et-sheet">{everything}<div class="et-list">{"".join(rows)}</div></div>',
            taps,
        )
