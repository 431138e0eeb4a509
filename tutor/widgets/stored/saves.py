"""Versioned data in the browser's storage."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, Generic, TypeVar

from tutor.widgets.shell.page import Page

T = TypeVar("T")


class Save(Generic[T]):
    """One key, holding {"version": N, "data": ...}. What can't be read is kept aside.

    `what` names it to the learner ("game"). `read(data, version)` builds the value from data of
    this or an earlier version, and raises anything at all if the data is unsound. `write(value)`
    gives the data.
    """

    def __init__(
        self,
        page: Page,
        key: str,
        *,
        what: str,
        version: int,
        read: Callable[[Any, int], T],
        write: Callable[[T], object] = lambda value: value,
    ) -> None:
        self._page = page
        self._key = key
        self._what = what
        self._version = version
        self._read, self._write = read, write
        self._known: tuple[str | None, T | None] = None, None

    def load(self) -> T | None:
        """The saved value, or None if there is none that can be used."""
        text = self._page.browser.read(self._key)
        if text != self._known[0]:
            value = None if text is None else self._open(text)
            self._known = self._page.browser.read(self._key), value
        return self._known[1]

    def update(self, change: Callable[[T | None], T | None]) -> None:
        """Save `change(value)`, or with None forget the key.

        This is how tabs keep from undoing each other: if another wrote first, `change` is called
        again with what that one saved.
        """

        def rewrite(_: str | None) -> str | None:
            old = self.load()
            if (new := change(old)) != old:
                self._known = None if new is None else self._text(self._write(new)), new
            return self._known[0]

        self._page.browser.update(self._key, rewrite)

    def store(self, data: object) -> None:
        """Save anything that JSON can hold, whatever another tab has saved."""

        def rewrite(_: str | None) -> str:
            self.load()  # Sets aside what is damaged or newer.
            return self._text(data)

        self._page.browser.update(self._key, rewrite)

    def clear(self) -> None:
        self.update(lambda _: None)

    def on_change(self, callback: Callable[[T | None], object]) -> None:
        """Call with the new value whenever another tab saves or clears it."""
        self._page.browser.on_change(self._key, self._page.guard(lambda: callback(self.load())))

    def _text(self, data: object) -> str:
        return json.dumps({"version": self._version, "data": data}, separators=(",", ":"))

    def _open(self, text: str) -> T | None:
        cause = "is damaged"
        # The text is untrusted, so a failure of any kind means damage.
        with suppress(Exception):
            match json.loads(text):
                case {"version": int(version)} if version > self._version:
                    cause = "comes from a newer Euchre Tutor"
                case {"version": int(version), "data": data} if version >= 1:
                    return self._read(data, version)
        self._page.browser.set_aside(self._key)
        self._page.notify(
            f"Your saved {self._what} {cause}, so this page has started afresh. "
            "The old copy is kept aside in this browser.",
            "warning",
        )
        return None
