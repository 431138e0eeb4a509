"""friends.ipynb: open a room, or join the one that the address names."""

from contextlib import suppress
from functools import partial
from urllib.parse import parse_qs

from tutor.rooms.errors import NoSuchRoom, RoomError
from tutor.rooms.room import Settings
from tutor.rooms.session import Session
from tutor.rooms.store import Store
from tutor.widgets.game.rules_links import linked_rules
from tutor.widgets.pages.friends.opening import Opening
from tutor.widgets.pages.friends.screen import RoomScreen, closed_door
from tutor.widgets.shell.page import Page
from tutor.widgets.stored.identity import Identity


class FriendsPage(Page):
    def __init__(self) -> None:
        super().__init__("Play with friends", wide=True)
        self.use_styles("pages/friends/room.css")
        self.opening: Opening | None = None
        self.screen: RoomScreen | None = None
        self.on_ready(self._arrive)

    def _arrive(self) -> None:
        self._identity = self.kept(Identity)
        asked = parse_qs(self.browser.search.removeprefix("?")).get("room")
        try:
            self._store = Store.from_environment()
            if asked:
                # A link in a message often takes the sentence's full stop with it.
                self._enter(asked[0].strip(" .,!)>").lower())
            else:
                self._offer_to_open()
        except NoSuchRoom as error:
            self.show(closed_door("This room isn’t open", str(error)))
        except RoomError as error:
            self.show(closed_door("Rooms aren’t working", str(error)))

    def _offer_to_open(self) -> None:
        ticket, go_back = self._identity.ticket, None
        with suppress(RoomError):
            if Session(self._store, ticket.room, ticket.secret).seat:
                go_back = partial(self._enter, ticket.room)
        self.opening = Opening(self, ticket.name, linked_rules(self), self._open_room, go_back)
        self.show(self.opening)

    def _open_room(self, settings: Settings, name: str) -> None:
        if self.screen:
            return  # The second half of a double click.
        try:
            room = self._store.open_room(settings, self._identity.ticket.secret, name)
        except RoomError as error:
            self.notify(str(error), "warning")
            return
        self._identity.sat_down(room.code, room.players[room.host].name)
        self.clear_notices()
        self._enter(room.code)

    def _enter(self, code: str) -> None:
        if self.screen is None:
            session = Session(self._store, code, self._identity.ticket.secret)
            self.browser.set_search(f"?room={code}")
            self.screen = RoomScreen(self, session, self._identity)


def friends() -> Page:
    return FriendsPage()
