"""How a player likes their games against the bots."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, replace
from typing import Any, Literal

from tutor.engine import LEVELS
from tutor.pacing import Pace
from tutor.widgets.shell.page import Page
from tutor.widgets.stored.saves import Save

Level = Literal["coach", "explain", "quiet"]

PACES = {"slow": 1.5, "normal": 0.85, "fast": 0.4, "instant": 0.0}
"""The seconds that a bot takes over a move."""

COACHING: dict[Level, str] = {
    "coach": "Explains, grades your moves, and stops you before a clear mistake.",
    "explain": "Explains each trick and score, and gives hints when you ask.",
    "quiet": "Explains only scores and broken rules, and gives hints when you ask.",
}
BOTS = dict(
    zip(
        LEVELS,
        (
            "They make the mistakes that new players make.",
            "They play by the book.",
            "They think as hard as the coach does, and never see your cards.",
        ),
        strict=True,
    )
)


@dataclass(frozen=True)
class Settings:
    pace: str = "normal"
    coach: Level = "coach"
    bots: str = "steady"

    def __post_init__(self) -> None:
        if not (self.pace in PACES and self.coach in COACHING and self.bots in BOTS):
            raise ValueError(f"These are not settings that can be chosen: {self}")

    @property
    def timing(self) -> Pace:
        seconds = PACES[self.pace]
        return Pace(seconds, trick=seconds * 2.2, deal=seconds * 1.8)

    @classmethod
    def read(cls, data: Any, version: int) -> "Settings":
        return cls(data["pace"], data["coach"], data["bots"])


class SettingsStore:
    def __init__(self, page: Page) -> None:
        self.save = Save(
            page, "table", what="table set-up", version=1, read=Settings.read, write=asdict
        )

    @property
    def settings(self) -> Settings:
        return self.save.load() or Settings()

    def choose(self, **chosen: Any) -> None:
        self.save.update(lambda saved: replace(saved or Settings(), **chosen))

    def on_change(self, callback: Callable[[], object]) -> None:
        self.save.on_change(lambda _: callback())
