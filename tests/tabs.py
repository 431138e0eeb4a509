"""A browser tab with no browser: what storage.js does, on a dict that tabs can share."""

from collections import deque


class Tab:
    """With `slow`, messages wait each way until `to_browser` or `to_python` passes one on."""

    def __init__(self, page, stored, search="", *, slow=False):
        self.page, self.stored, self.slow = page, stored, slow
        self.outward, self.inward = deque(), deque()
        self._keys = {key: {"text": text, "heard": 0, "written": 0} for key, text in stored.items()}
        page.tab, page.browser.send = self, self._send
        url = f"http://127.0.0.1:8866/voila/render/page.ipynb{search}"
        page.browser.receive({"is": "ready", "url": url, "search": search, "stored": dict(stored)})

    def notice(self):
        """The storage event, for whatever others have changed."""
        for key in self.stored.keys() | self._keys.keys():
            self._catch_up(key)
        self._pass_on()

    def to_python(self):
        self.page.browser.receive(self.inward.popleft())

    def to_browser(self):
        match self.outward.popleft():
            case {"do": "write", "key": key, "text": text, "number": number, "heard": heard}:
                if self._catch_up(key)["heard"] == heard:
                    self._keys[key].update(text=text, written=number)
                    self.stored[key] = text
                    if text is None:
                        del self.stored[key]
            case {"do": "setAside", "key": key, "text": text}:
                self.stored[f"aside:{key}"] = text
                if self.stored.get(key) == text:
                    del self.stored[key]
                    self._keys[key]["text"] = None

    def _send(self, message, buffers=None):
        self.outward.append(message)
        self._pass_on()

    def _pass_on(self):
        while not self.slow and (self.outward or self.inward):
            self.to_browser() if self.outward else self.to_python()

    def _catch_up(self, key):
        known = self._keys.setdefault(key, {"text": None, "heard": 0, "written": 0})
        if known["text"] != self.stored.get(key):
            known.update(text=self.stored.get(key), heard=known["heard"] + 1)
            self.inward.append({"is": "changed", "key": key, **known})
        return known
