"""Voilà, cut down to serve the lessons and nothing else."""

import logging
import os
import socket
import tempfile
from contextlib import suppress
from pathlib import Path
from typing import Any

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager
from jupyter_server.base.handlers import FileFindHandler
from tornado import httpserver, ioloop, routing, web
from tornado.httputil import HTTPServerRequest
from traitlets.config import Config
from voila.app import Voila

from tutor.app.places import TEMPLATE, TEMPLATE_STATIC, offer_template
from tutor.app.server import handlers
from tutor.app.server.addresses import Address

# Voilà's routes that serve as they are. Its file list and file downloads are left out.
_KEPT_ROUTES = ("/api/kernels/", "/voila/static/")
_NOTEBOOK = r"(\w[^/\\]*\.ipynb)"
# A Unix socket's path may have 103 bytes, and a kernel's own name takes 50 of them.
_LONGEST_SOCKET_FOLDER = 53


class OwnKernel(KernelSpecManager):
    """Always this Python, whatever other kernels the user has installed."""

    def find_kernel_specs(self) -> dict[str, str]:
        return {"python3": ""}

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        argv = ["python", "-P", "-m", "tutor.app.server.kernel", "-f", "{connection_file}"]
        return KernelSpec(argv=argv, display_name="Python 3", language="python")


class _OtherHost(routing.Matcher):
    def __init__(self, address: Address) -> None:
        self._address = address

    def match(self, request: HTTPServerRequest) -> dict[str, Any] | None:
        return None if self._address.answers_to(request.host_name) else {}


class Server(Voila):  # type: ignore[misc]
    """One kernel for each open page, up to a limit. Visitors can't run code in them."""

    def __init__(self, lessons: Path, address: Address, max_learners: int) -> None:
        offer_template()
        # The user's own Voilà settings could undo the limits set here, so none are read.
        super().__init__(config=_config(), root_dir=str(lessons), config_file_paths=[])
        self.log_level = logging.ERROR
        logging.getLogger("tornado.general").setLevel(logging.ERROR)
        self.address = address
        self.max_learners = max_learners
        self.ioloop = ioloop.IOLoop.current()
        self.initialize([])

    def init_settings(self) -> dict[str, Any]:
        settings: dict[str, Any] = super().init_settings()
        return settings | {
            "compress_response": True,
            "websocket_compression_options": {},
            "max_learners": self.max_learners,
            "arriving": set(),
            "log_function": lambda handler: None,
        }

    def init_handlers(self) -> list[Any]:
        page = {
            "template_paths": self.template_paths,
            "config": self.config,
            "voila_configuration": self.voila_configuration,
        }
        return [
            (_OtherHost(self.address), handlers.WrongHostHandler),
            *(route for route in super().init_handlers() if route[0].startswith(_KEPT_ROUTES)),
            # Unlike Voilà's own route, this lets the browser keep files that carry a version.
            ("/voila/labextensions/(.*)", FileFindHandler, {"path": self.labextensions_path}),
            (f"{handlers.STATIC_URL}(.*)", web.StaticFileHandler, {"path": str(TEMPLATE_STATIC)}),
            ("/favicon.ico", web.RedirectHandler, {"url": f"{handlers.STATIC_URL}icon.svg"}),
            (f"/voila/render/{_NOTEBOOK}", handlers.PageHandler, page),
            (r"/voila/api/shutdown/([\w-]+)", handlers.LeaveHandler),
            ("/", web.RedirectHandler, {"url": "/voila/render/index.ipynb", "permanent": False}),
            (f"/{_NOTEBOOK}", web.RedirectHandler, {"url": "/voila/render/{0}"}),
            (".*", handlers.NotFoundHandler),
        ]

    def serve(self, sockets: list[socket.socket]) -> None:
        """Answer on these sockets until interrupted, then end every kernel."""
        self.connection_dir = tempfile.mkdtemp(prefix="euchre-tutor-")
        # A TCP port is picked before the kernel starts, and another connection can take it first.
        if os.name == "posix" and len(os.fsencode(self.connection_dir)) <= _LONGEST_SOCKET_FOLDER:
            self.config.KernelManager.transport = "ipc"
        settings = self.init_settings()
        app = web.Application(self.init_handlers(), **settings)
        httpserver.HTTPServer(app, max_body_size=10_000).add_sockets(sockets)
        try:
            with suppress(KeyboardInterrupt):
                self.ioloop.start()
        finally:
            self.stop()


def _config() -> Config:
    config = Config()
    config.VoilaConfiguration.template = TEMPLATE
    config.VoilaConfiguration.allow_template_override = "NO"
    config.VoilaConfiguration.allow_theme_override = "NO"
    config.VoilaConfiguration.kernel_spec_manager_class = OwnKernel
    config.VoilaConfiguration.extension_denylist = ["jupyterlab_pygments"]
    # For pages that vanish without saying goodbye. An open page keeps its kernel.
    config.MappingKernelManager.cull_idle_timeout = 120
    config.MappingKernelManager.cull_interval = 15
    config.MappingKernelManager.cull_connected = False
    # Over the rate limit Jupyter drops messages, and a widget that misses one stays wrong.
    config.ZMQChannelsWebsocketConnection.limit_rate = False
    return config
