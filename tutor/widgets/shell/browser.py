"""The bridge to the learner's browser: its storage, its address, downloads and printing."""

from collections.abc import Callable
from typing import Any

import anywidget

from tutor.widgets.shell.assets import script

_FORGETFUL = {
    "blocked": "This browser is blocking storage, so your progress won’t be remembered.",
    "full": "This browser’s storage is full, so new progress won’t be remembered.",
}


class Browser(anywidget.AnyWidget):
    """Nothing here is known until `ready`, and all of it is whatever the browser chose to say."""

    _esm = script("page/browser.js")

    def __init__(self, warn: Callable[[str], object]) -> None:
        super().__init__()
        self.ready = False
        self.remembers = True
        self.url = ""
        self.search = ""
        self._warn = warn
        self._stored: dict[str, str] = {}
        self._waiting: list[Callable[[], object]] = []
        self._watchers: list[tuple[str, Callable[[], object]]] = []
        self.add_class("et-unseen")
        self.on_msg(lambda _widget, message, _buffers: self.receive(message))

    def on_ready(self, callback: Callable[[], object]) -> None:
        """Call once, as soon as the storage and the address are known."""
        if self.ready:
            callback()
        else:
            self._waiting.append(callback)

    def on_change(self, key: str, callback: Callable[[], object]) -> None:
        """Call whenever another tab changes this key."""
        self._watchers.append((key, callback))

    def read(self, key: str) -> str | None:
        return self._stored.get(key)

    def write(self, key: str, text: str | None) -> None:
        """Store the text, or with None forget the key."""
        if not self.ready:
            raise RuntimeError(f"{key!r} was written before the browser said what it holds")
        if self._remember(key, text):
            self.send({"do": "write", "key": key, "text": text})

    def set_aside(self, key: str) -> None:
        """Move what the key holds to a key of its own that nothing writes to."""
        self.send({"do": "setAside", "key": key, "text": self._stored.pop(key)})

    def download(self, name: str, data: bytes, mime: str = "text/plain") -> None:
        self.send({"do": "download", "name": name, "mime": mime}, [data])

    def print(self) -> None:
        self.send({"do": "print"})

    def set_search(self, search: str) -> None:
        """Change the address bar's query ("?a=b", or "" for none) without loading a page."""
        self.search = search
        self.url = self.url.partition("?")[0] + search
        self.send({"do": "setSearch", "search": search})

    def go(self, href: str) -> None:
        """Open another page, given as a relative link such as "play.ipynb"."""
        self.send({"do": "go", "href": href})

    def receive(self, message: Any) -> None:
        """Act on a message from the browser. One of any other shape is ignored."""
        match message:
            case {"is": "ready", "url": str(url), "search": str(search), "stored": dict(stored)}:
                self.url, self.search = url, search
                self._open({key: text for key, text in stored.items() if isinstance(text, str)})
            case {"is": "changed", "key": str(key), "text": str() | None as text}:
                self._changed(key, text)
            case {"is": "blocked" | "full" as cause} if self.remembers:
                self.remembers = False
                self._warn(_FORGETFUL[cause])

    def _open(self, stored: dict[str, str]) -> None:
        if self.ready:
            # JupyterLab was reloaded, and this kernel outlived it.
            for key in stored.keys() | self._stored.keys():
                self._changed(key, stored.get(key))
            return
        self._stored = stored
        self.ready = True
        while self._waiting:
            self._waiting.pop(0)()

    def _changed(self, key: str, text: str | None) -> None:
        if self._remember(key, text):
            for watched, callback in list(self._watchers):
                if watched == key:
                    callback()

    def _remember(self, key: str, text: str | None) -> bool:
        """Note the key's new text, and say whether it differs from the old."""
        old = self._stored.pop(key, None)
        if text is not None:
            self._stored[key] = text
        return text != old
