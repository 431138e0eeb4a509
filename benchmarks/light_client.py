"""A visitor with no browser: it loads a real page and speaks to its kernel as the widgets do."""

import asyncio
import json
import re
import time
from contextlib import suppress
from uuid import uuid4

import psutil
from tornado.httpclient import AsyncHTTPClient
from tornado.httputil import url_concat
from tornado.websocket import WebSocketClosedError, websocket_connect

from tests.driving import PATIENCE
from tests.pictures import signature

# Tornado queues all but ten requests, and a class makes more.
AsyncHTTPClient.configure(None, max_clients=64)


def _query(process):
    with suppress(psutil.Error):
        return process.environ()["QUERY_STRING"]
    return ""


class LightClient:
    def __init__(self, server):
        self.server = server
        self.states = {}
        self._news = asyncio.Event()

    async def open(self, path):
        # The mark reaches the kernel's environment, which tells its process from the others.
        url, mark = self.server.url, uuid4().hex
        path = url_concat(path, {"mark": mark})
        page = await AsyncHTTPClient().fetch(f"{url}voila/render/{path}", request_timeout=PATIENCE)
        self.kernel = re.search(r'kernelId"?\s*[=:]\s*"([\w-]+)"', page.body.decode())[1]
        (self.process,) = (k for k in self.server.kernels() if mark in _query(k))
        channels = f"ws{url.removeprefix('http')}api/kernels/{self.kernel}/channels"
        self._socket = await websocket_connect(
            f"{channels}?session_id={uuid4()}", connect_timeout=PATIENCE, compression_options={}
        )
        self.listening = asyncio.create_task(self._listen())
        control = {"comm_id": uuid4().hex, "target_name": "jupyter.widget.control", "data": {}}
        self._send("comm_open", control, metadata={"version": "1.0.0"})
        self._send("comm_msg", control | {"data": {"method": "request_states"}})
        await self.until(lambda: self.states)
        return self

    async def leave(self):
        """End the kernel, as closing a page does."""
        self._socket.close()
        await AsyncHTTPClient().fetch(
            f"{self.server.url}voila/api/shutdown/{self.kernel}",
            method="POST",
            body="_xsrf=token",
            headers={"Cookie": "_xsrf=token"},
            request_timeout=PATIENCE,
        )

    def widget(self, kind):
        """The id of the widget of this class, if there is one yet."""
        for widget, state in self.states.items():
            if state.get("_anywidget_id", state["_model_name"]).endswith(kind):
                return widget
        return None

    def tell(self, widget, content):
        data = {"method": "custom", "content": content}
        self._send("comm_msg", {"comm_id": widget, "data": data})

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE):
            while not condition():
                await self._news.wait()

    def changed(self, state):
        """Called with each change to a widget's state."""

    def _send(self, kind, content, metadata=None):
        header = {"msg_id": uuid4().hex, "msg_type": kind, "session": "", "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": metadata or {}}
        with suppress(WebSocketClosedError):
            self._socket.write_message(
                json.dumps(message | {"content": content, "channel": "shell"})
            )

    async def _listen(self):
        while (text := await self._socket.read_message()) is not None:
            match json.loads(text)["content"]:
                case {"data": {"method": "update_states", "states": states}}:
                    self.states |= {key: widget["state"] for key, widget in states.items()}
                case {"comm_id": widget, "data": {"state": state}}:
                    self.states.setdefault(widget, {"_model_name": ""}).update(state)
                    self.changed(state)
                case _:
                    continue
            self._news.set()
            self._news.clear()


class BareClicker(LightClient):
    """A visitor to a page with one button, whose label counts the clicks."""

    async def click(self):
        button = self.widget("ButtonModel")
        state, began = self.states[button], time.perf_counter()
        before = state["description"]
        self.tell(button, {"event": "click"})
        await self.until(lambda: state["description"] != before)
        return time.perf_counter() - began


class LightPlayer(LightClient):
    """A seated player on the friends page."""

    def __init__(self, server, code, secret):
        super().__init__(server)
        self.code, self.secret = code, secret
        self.picture = None
        self.shown = []
        """Each position that was shown, as its signature and the time when it arrived."""

    async def arrive(self):
        search = f"?room={self.code}"
        await self.open(f"friends.ipynb{search}")
        ticket = {"version": 1, "data": {"secret": self.secret, "name": "", "room": self.code}}
        stored = {"seat": json.dumps(ticket)}
        ready = {"is": "ready", "url": self.server.url, "search": search, "stored": stored}
        self.tell(self.widget(".Browser"), ready)
        await self.until(lambda: self.picture)
        self._table = self.widget("Table")
        beating = asyncio.create_task(self._beat())
        self.listening.add_done_callback(lambda _: beating.cancel())
        return self

    def changed(self, state):
        if state.get("drawn", {}).get("deal"):
            self.picture = state["drawn"]
            if not self.shown or self.shown[-1][0] != signature(self.picture):
                self.shown.append((signature(self.picture), time.perf_counter()))

    def offers(self):
        """The taps that would move the game on."""
        picture = self.picture
        choices = [*picture["hand"], *(choice for column in picture["moves"] for choice in column)]
        moves = [("move", c["move"]) for c in choices if c.get("legal") and not c.get("minor")]
        return moves or [("action", "next-deal")] * self.has_action("next-deal")

    def has_action(self, name):
        buttons = [*self.picture["actions"], *self.picture["tools"]]
        return any(button["action"] == name and not button["disabled"] for button in buttons)

    def send_tap(self, tap, value):
        self.tell(self._table, {"tap": tap, "value": value, "stamp": self.picture["stamp"]})

    async def tap(self, tap, value):
        """The seconds until the table answers."""
        began, before = time.perf_counter(), self.picture["taps"]
        self.send_tap(tap, value)
        await self.until(lambda: self.picture["taps"] > before)
        return time.perf_counter() - began

    async def _beat(self):
        while True:
            self.tell(self.widget(".Pulse"), "beat")
            await asyncio.sleep(3)
