"""The game in the lesson “Your first game”, which is kept apart from those on the shelf."""

from tutor.rules import Match
from tutor.widgets.shell.page import Page
from tutor.widgets.stored.saved_game import read_game, write_game
from tutor.widgets.stored.saves import Save


class FirstGameStore(Save[Match]):
    def __init__(self, page: Page) -> None:
        super().__init__(
            page,
            "first-game",
            what="first game",
            version=1,
            read=lambda data, _version: read_game(data),
            write=write_game,
        )
