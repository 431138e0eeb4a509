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
    this or an earlier version, and raises anything at all if the data is unsound.
    """

    def __init__(
        self, page: Page, key: str, *, what: str, version: int, read: Callable[[Any, int], T]
    ) -> None:
        self._page = page
        self._key = key
        self._what = what
        self._version = version
        self._read = read
        self._sound: str | None = None

    def load(self) -> T | None:
        """The saved value, or None if there is none that can be used."""
        text = self._page.browser.read(self._key)
        if text is None:
            return None
        cause = "is damaged"
        # The text is untrusted, so a failure of any kind means damage.
        with suppress(Exception):
            match json.loads(text):
                case {"version": int(version)} if version > self._version:
                    cause = "comes from a newer Euchre Tutor"
                case {"version": int(version), "data": data} if version >= 1:
                    value = self._read(data, version)
                    self._sound = text
                    return value
        self._page.browser.set_aside(self._key)
        self._page.notify(
            f"Your saved {self._what} {cause}, so this page has started afresh. "
            "The old copy is kept aside in this browser.",
            "warning",
        )
        return None

    def store(self, data: object) -> None:
        """Save anything that JSON can hold."""
        self._replace(json.dumps({"version": self._version, "data": data}, separators=(",", ":")))

    def clear(self) -> None:
        self._replace(None)

    def on_change(self, callback: Callable[[T | None], object]) -> None:
        """Call with the new value whenever another tab saves or clears it."""
        self._page.browser.on_change(self._key, self._page.guard(lambda: callback(self.load())))

    def _replace(self, text: str | None) -> None:
        if self._page.browser.read(self._key) != self._sound:
            # Someone else wrote it. Loading sets it aside if it is damaged or newer.
            self.load()
        self._page.browser.write(self._key, text)
        self._sound = text
