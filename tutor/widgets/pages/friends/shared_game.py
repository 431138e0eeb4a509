"""A room's game from one seat: the usual table and coach, and what sharing it adds."""

from collections.abc import Callable
from functools import partial

import ipywidgets

from tutor.english import listed
from tutor.rooms.session import Session
from tutor.rules import Move, Seat
from tutor.widgets.game.seat import CoachedSeat
from tutor.widgets.pages.friends.lobby import Act, rules_in_force
from tutor.widgets.review.panel import ReviewPanel
from tutor.widgets.shell.page import Page
from tutor.widgets.stored.history import History
from tutor.widgets.stored.progress_store import ProgressStore
from tutor.widgets.table import Button, Table


def _they_are(names: list[str]) -> str:
    return f"{listed(names)} {'is' if len(names) == 1 else 'are'}"


class SharedGame:
    """Call `update` whenever the room changes. `show` puts widgets on the page."""

    def __init__(self, page: Page, session: Session, act: Act, show: Callable[..., None]) -> None:
        self.table = Table(page)
        self.review: ReviewPanel | None = None
        self._page = page
        self._session = session
        self._act = act
        self._show = show
        self._history = page.kept(History)
        self._shown_at = session.room.moment
        settings = session.room.settings
        # Grading every move would load the engine in every kernel of a class, so it is asked for.
        self._coach = CoachedSeat(
            self.table,
            self._play,
            level="explain",
            hints=settings.hints,
            engine=settings.hints,
            on_refusal=page.kept(ProgressStore).count_refusal,
        )
        self._coach.sweep = max(self._coach.sweep, settings.trick_pause)
        self._below = [rules_in_force(settings)]
        if settings.hints:
            grading = ipywidgets.Checkbox(description="Grade my moves as I play")
            page.watch(grading, self._set_grading)
            self._below.insert(0, grading)

    def update(self) -> None:
        session, room = self._session, self._session.room
        if (view := session.view) is None:
            return
        if self.review and room.game != self._shown_at[0]:
            self._interrupt_review(self.review, view.seat)
        self._shown_at = room.moment
        playing = view.seat in room.people
        self._coach.show(
            view,
            names={seat: self._plate(seat) for seat in view.rules.seats if seat is not view.seat},
            actions=self._actions(view.seat),
            note=self._note(view.seat),
            playing=playing,
        )
        if deals := session.finished_game:
            self._history.record(deals, view.seat)
        if self.review is None:
            self._show(self.table, *self._below)

    def _play(self, move: Move) -> None:
        self._act(self._session.play, move, self._shown_at)

    def _set_grading(self, grading: bool) -> None:
        self._coach.level = "coach" if grading else "explain"
        self.update()

    def _plate(self, seat: Seat) -> str:
        room = self._session.room
        covered = seat in room.players and seat not in room.people
        return f"{room.name(seat)}’s bot" if covered else room.name(seat)

    @property
    def _holding_up(self) -> list[Seat]:
        return [seat for seat in self._session.coverable if seat in self._session.room.awaited]

    def _actions(self, me: Seat) -> list[Button]:
        session, room = self._session, self._session.room
        over = bool(session.finished_game)
        actions = [Button("Review", partial(self._open_review, me), "review")] * over
        if me not in room.people:
            reclaim = partial(self._act, session.reclaim)
            actions.append(Button("Take my seat back", reclaim, "reclaim", primary=True))
        elif room.match and room.match.deal.is_over and me in room.awaited:
            label, name = ("Rematch", "rematch") if over else ("Next deal", "next-deal")
            ready = partial(self._act, session.ready, room.moment)
            actions.append(Button(label, ready, name, primary=True))
        for seat in self._holding_up:
            cover = partial(self._act, session.cover, seat)
            actions.append(Button(f"Let a bot play for {room.name(seat)}", cover, f"cover-{seat}"))
        return actions

    def _note(self, me: Seat) -> str:
        room = self._session.room
        if me not in room.people:
            return "The others were waiting, so a bot is playing your cards."
        if away := [s for s in self._holding_up if room.is_away(s, self._session.now)]:
            return f"{_they_are([room.name(seat) for seat in away])} away."
        over = bool(self._session.finished_game)
        ready = [room.name(seat) for seat in room.people if room.players[seat].ready]
        if room.players[me].ready:
            awaited = listed(map(room.name, room.awaited))
            return f"Waiting for {awaited} to press “{'Rematch' if over else 'Next deal'}”."
        if ready:
            return f"{_they_are(ready)} ready for {'a rematch' if over else 'the next deal'}."
        return ""

    def _open_review(self, me: Seat) -> None:
        room = self._session.room
        if deals := self._session.finished_game:
            names = {seat: room.name(seat) for seat in room.players if seat is not me}
            self.review = ReviewPanel(self._page, deals, me, names=names, on_close=self._come_back)
            self._show(self.review)

    def _interrupt_review(self, review: ReviewPanel, me: Seat) -> None:
        if me in self._session.room.people:
            review.stop()
            self.review = None
        else:
            self._page.notify("The rematch has started. A bot plays for you until you go back.")

    def _come_back(self) -> None:
        self.review = None
        self.update()
