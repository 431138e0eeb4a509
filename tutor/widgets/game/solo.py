"""A match against the bots, at a table of its own."""

import asyncio
from collections.abc import Callable, Sequence

from tutor.engine import Bot
from tutor.pacing import choice_of
from tutor.rules import Match, Move, Reason, Seat
from tutor.widgets.game.seat import CoachedSeat
from tutor.widgets.shell.page import Page
from tutor.widgets.stored.settings import Settings
from tutor.widgets.table import Button, Table

_SHORTEST_SWEEP = 1.0
_USUAL = Settings()


class SoloGame:
    """Display `table`. The game starts at once, so make it in a callback, where a loop runs.

    `on_change` hears of every step, and `afterwards` gives more buttons for a finished deal.
    Without `engine`, the coach never loads the search. `urge_on` makes "Next deal" the
    main button: turn it off where the page has its own way on.
    """

    def __init__(
        self,
        page: Page,
        match: Match,
        *,
        seat: str = Seat.SOUTH,
        settings: Settings = _USUAL,
        engine: bool = True,
        urge_on: bool = True,
        tools: Sequence[Button] = (),
        afterwards: Callable[[Match], Sequence[Button]] = lambda _: (),
        on_change: Callable[[Match], object] = lambda _: None,
        on_refusal: Callable[[Reason], object] = lambda _: None,
    ) -> None:
        self.table = Table(page)
        self.seat = Seat(seat)
        self.settings = settings
        self._page = page
        self._urge_on = urge_on
        self._tools = tools
        self._afterwards = afterwards
        self._on_change = on_change
        self._coach = CoachedSeat(self.table, self._play, engine=engine, on_refusal=on_refusal)
        self._bots: asyncio.Task[None] | None = None
        self.start(match)

    def start(self, match: Match) -> None:
        """Play on from this match, under the present settings."""
        self.stop()
        self.match = match
        self._show()
        if self._is_bots_turn():
            self._bots = self._page.spawn(self._play_bots())

    def stop(self) -> None:
        """Pause the bots and the coach until the next `start`."""
        self._coach.stop()
        if self._bots:
            self._bots.cancel()
            self._bots = None

    def _is_bots_turn(self) -> bool:
        return self.match.deal.turn not in (None, self.seat)

    def _become(self, match: Match) -> None:
        self.start(match)
        self._on_change(match)

    def _play(self, move: Move) -> None:
        self._become(self.match.play(move))

    def _undo(self) -> None:
        self._become(self.match.undo(self.seat) or self.match)

    def _next_deal(self) -> None:
        self._become(self.match.next_deal())

    async def _play_bots(self) -> None:
        bot = Bot(self.settings.bots)
        while self._is_bots_turn() and (turn := self.match.deal.turn):
            thinking = choice_of(bot, self.match.deal.view(turn))
            pause = self.settings.timing.pause_at(self.match.deal)
            move, _ = await asyncio.gather(thinking, asyncio.sleep(pause))
            self.match = self.match.play(move)
            self._show()
            self._on_change(self.match)

    def _show(self) -> None:
        match, deal = self.match, self.match.deal
        actions = list(self._afterwards(match)) if deal.is_over else []
        if deal.is_over and not match.winner:
            actions.append(Button("Next deal", self._next_deal, "next-deal", primary=self._urge_on))
        moved = any(step.seat is self.seat for step in deal.history)
        undo = Button("Undo", self._undo if moved and not match.winner else None, "undo")
        self._coach.level = self.settings.coach
        self._coach.sweep = max(self.settings.timing.trick, _SHORTEST_SWEEP)
        self._coach.show(deal.view(self.seat), actions=actions, tools=[undo, *self._tools])
