"""The few requests that the standalone server answers in its own way."""

import asyncio
from typing import Any

from jupyter_server.base.handlers import APIHandler
from tornado import web
from voila.tornado.handler import TornadoVoilaHandler

from tutor.app.places import TEMPLATE

STATIC_URL = f"/voila/templates/{TEMPLATE}/static/"

_RETRY_SECONDS = 20
_MESSAGES = {
    404: ("There’s no such page", "The link may be mistyped, or cut short."),
    503: (
        "Every seat is taken",
        "This server has as many learners as it can hold. Your progress is safe, "
        "and this page will keep trying for you.",
    ),
}
_FAULT = ("Sorry, this page couldn’t start", "Your progress is safe. Please try again.")


class PoliteHandler(web.RequestHandler):
    """Shows errors as a page of the app."""

    def write_error(self, status_code: int, **kwargs: Any) -> None:
        heading, detail = _MESSAGES.get(status_code, _FAULT)
        retry_after = _RETRY_SECONDS if status_code == 503 else None
        if retry_after:
            self.set_header("Retry-After", retry_after)
        template = self.settings["voila_jinja2_env"].get_template("message.html")
        self.finish(
            template.render(
                heading=heading,
                detail=detail,
                retry_after=retry_after,
                static_url=lambda name: STATIC_URL + name,
            )
        )


class NotFoundHandler(PoliteHandler):
    def prepare(self) -> None:
        raise web.HTTPError(404)


class WrongHostHandler(web.RequestHandler):
    def prepare(self) -> None:
        self.set_status(403)
        self.set_header("Content-Type", "text/plain; charset=utf-8")
        self.finish(
            "Euchre Tutor doesn't answer to this name. Use the address that it printed, "
            "or start it with --public-url."
        )


class PageHandler(PoliteHandler, TornadoVoilaHandler):  # type: ignore[misc]
    """Renders a notebook, if there is room for one more kernel."""

    async def get(self, path: str) -> None:
        if not self.contents_manager.file_exists(path):
            raise web.HTTPError(404)
        arriving: set[PageHandler] = self.settings["arriving"]
        # A learner who changes page asks for the new one just before giving up the old one.
        for _ in range(20):
            if len(self.kernel_manager) + len(arriving) < self.settings["max_learners"]:
                break
            await asyncio.sleep(0.1)
        else:
            raise web.HTTPError(503)
        arriving.add(self)
        try:
            async for html in self.get_generator(path=path):
                # The first piece comes once the kernel manager counts this page's kernel.
                arriving.discard(self)
                self.write(html)
                self.flush()
        finally:
            arriving.discard(self)


class LeaveHandler(APIHandler):
    """Ends the kernel of a page that has closed, unless it has ended already."""

    @web.authenticated
    async def post(self, kernel_id: str) -> None:
        if kernel_id in self.kernel_manager:
            await self.settings["kernel_manager"].shutdown_kernel(kernel_id, now=True)
        self.set_status(204)
