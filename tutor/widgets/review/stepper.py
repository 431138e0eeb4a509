"""Stepping through the deals at the table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from html import escape

from tutor.coach.review import DealReview, Decision, words
from tutor.rules import Deal, Record, View
from tutor.widgets.review.overview import study_links
from tutor.widgets.review.stage import Stage
from tutor.widgets.review.stops import move_at, scene_at, stops, with_hindsight
from tutor.widgets.table import Button


class Stepper:
    """`graded` is read afresh at each draw, since it grows while the learner looks."""

    def __init__(
        self,
        stage: Stage,
        records: Sequence[Record],
        views: Sequence[View],
        graded: Sequence[DealReview],
        on_retry: Callable[[Decision], object],
    ) -> None:
        self._stage, self._on_retry = stage, on_retry
        self._records, self._views, self._graded = records, views, graded
        self._deal = self._stop = 0
        self._stops: list[View] = []
        self._hindsight = False

    @property
    def deal(self) -> int:
        return self._deal + 1

    def open(self, deal: int, at: View | None = None) -> None:
        """Go to a deal, counted from 1: to its start, or to one of its decisions."""
        self._deal = deal - 1
        self._stops = stops(self._views[self._deal])
        self._stop = self._stops.index(at) if at else 0
        self.draw()

    def draw(self) -> None:
        stop, record = self._stops[self._stop], self._records[self._deal]
        graded = self._deal < len(self._graded)
        decisions = self._graded[self._deal].decisions if graded else ()
        decision = next((one for one in decisions if one.view == stop), None)
        scene = scene_at(stop, move_at(stop, self._views[self._deal]), decision, graded)
        notes = "".join(f"<p>{escape(note)}</p>" for note in (record.title, *record.comments))
        actions = []
        if decision and decision.grade.is_error:
            actions.append(Button("Try again", partial(self._on_retry, decision), "retry", True))
            notes = study_links(decision) + notes
        if isinstance(record.position, Deal):
            label = "Hide cards" if self._hindsight else "Show all cards"
            actions.append(Button(label, self._toggle_hindsight, "hindsight"))
            if self._hindsight:
                scene = with_hindsight(scene, record.position)
        self._stage.head(
            f"Deal {self.deal}",
            words.moment(stop),
            back=self._step(-1),
            onward=self._step(1),
            notes=notes,
        )
        self._stage.show(replace(scene, actions=actions))

    def _toggle_hindsight(self) -> None:
        self._hindsight = not self._hindsight
        self.draw()

    def _step(self, by: int) -> Callable[[], None] | None:
        deal = self._deal + by
        if 0 <= self._stop + by < len(self._stops):
            return partial(self.open, self.deal, self._stops[self._stop + by])
        if 0 <= deal < len(self._views):
            return partial(self.open, deal + 1, self._views[deal] if by < 0 else None)
        return None
