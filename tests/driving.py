"""Starting the app and a browser, for the tests and the benchmarks."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import urlsplit

import nbformat
import psutil

PATIENCE = 90
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
UNATTENDED = ["--no-browser", "--no-warm-up", "--port", "0"]

# The headless shell is first: a whole browser spends a second on each new window's address bar.
_CHROMIUM_NAMES = (
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
)


@dataclass
class Server:
    url: str
    process: subprocess.Popen
    data_dir: Path
    log: Path

    def page(self, link):
        """A link to a notebook, as it is on this server."""
        return link

    def report(self):
        return f"The server's log ends:\n{self.log.read_text()[-3000:]}"

    def kernels(self):
        """The processes of the kernels now running."""
        found = []
        for child in psutil.Process(self.process.pid).children():
            with suppress(psutil.Error):
                if {"tutor.app.server.kernel", "ipykernel_launcher"} & set(child.cmdline()):
                    found.append(child)
        return found


def needs_no_port(kernel):
    """Whether this kernel's process listens on the Unix socket that its server uses."""
    connection = json.loads(Path(kernel.cmdline()[-1]).read_text())
    shell = f"{connection['ip']}-{connection['shell_port']}"
    listening = {socket.laddr for socket in kernel.net_connections("unix")}
    return connection["transport"] == "ipc" and shell in listening


def wait_for(condition, what, seconds=PATIENCE):
    """Return the condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return value


@contextmanager
def running(command, folder, *, env=None, cwd=None):
    """Run a server until the block ends. It must print its loopback URL once it is listening."""
    folder = Path(folder)
    folder.mkdir(parents=True, exist_ok=True)
    log, data_dir = folder / "server.log", folder / "data"
    # Bytecode is cached, as it is for an installed package, or every kernel would compile it.
    python = {"PYTHONUTF8": "1", "PYTHONDONTWRITEBYTECODE": ""}
    env = os.environ | python | {"EUCHRE_TUTOR_DATA_DIR": str(data_dir)} | (env or {})
    with log.open("w") as output:
        process = subprocess.Popen(
            command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, env=env, cwd=cwd
        )

    def address():
        printed = log.read_text(encoding="utf-8")
        assert process.poll() is None, printed
        return re.search(r"http://127\.0\.0\.1:[1-9]\d*/\S*", printed)

    try:
        yield Server(wait_for(address, "the server")[0], process, data_dir, log)
    finally:
        process.terminate()
        try:
            process.wait(30)
        finally:
            process.kill()


def serving(folder, *options, env=None):
    """Run `euchre-tutor serve` on a free port, with its log and data in this folder."""
    command = [sys.executable, "-m", "tutor.app", "serve", *UNATTENDED]
    return running([*command, *map(str, options)], folder, env=env)


def jupyter_home(folder):
    """An environment that keeps Jupyter in this folder, with no news to fetch."""
    names = ["JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR"]
    home = Path(folder) / "jupyter"
    home.mkdir()
    quiet = {"news_url": None, "check_for_updates_class": "jupyterlab.NeverCheckForUpdate"}
    quiet["extension_manager"] = "readonly"
    (home / "jupyter_lab_config.json").write_text(json.dumps({"LabApp": quiet}))
    return dict.fromkeys(names, str(home))


def write_notebook(path, *sources):
    """Write a notebook with these code cells."""
    cells = [nbformat.v4.new_code_cell(source) for source in sources]
    nbformat.write(nbformat.v4.new_notebook(cells=cells), path)


def find_chromium(playwright):
    """Chromium from $CHROMIUM, the PATH or `playwright install`, or None."""
    names = [os.environ.get("CHROMIUM", ""), *_CHROMIUM_NAMES, playwright.chromium.executable_path]
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright):
    # A request to another host fails at once, wherever the tests run.
    offline = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
    return playwright.chromium.launch(
        executable_path=find_chromium(playwright), args=["--disable-gpu", offline]
    )


class Visitor:
    """One person's browser, with its own storage. It notes errors and requests to other hosts."""

    def __init__(self, browser, url, address=str, **options):
        self._address = address
        self.context = browser.new_context(base_url=url, **options)
        self.context.set_default_timeout(PATIENCE * 1000)
        self.problems = []
        self._host = urlsplit(url).netloc
        self.context.on("console", self._on_console)
        self.context.on("weberror", lambda error: self.problems.append(str(error.error)))
        self.context.on("request", self._on_request)

    def tab(self):
        """A Playwright page. Its `open("play.ipynb")` and `ready()` wait until it can be used.

        Its `address("play.ipynb")` is that link as this server spells it.
        """
        page = self.context.new_page()

        def ready():
            page.wait_for_selector("body[data-voila]:not(.et-loading)", state="attached")
            assert not page.locator(".et-failed").count(), "a cell failed: see the server's log"
            return page

        def open_page(path):
            page.goto(self._address(path))
            return ready()

        page.open, page.ready, page.visitor = open_page, ready, self
        page.address = self._address
        return page

    def close(self):
        # Leaving a page ends its kernel; closing the browser wouldn't.
        for page in self.context.pages:
            page.goto("about:blank")
        self.context.close()

    def _on_console(self, message):
        if message.type == "error":
            self.problems.append(f"{message.text} ({message.location['url']})")

    def _on_request(self, request):
        url = urlsplit(request.url)
        if url.scheme in ("http", "https") and url.netloc != self._host:
            self.problems.append(f"a request to another host: {request.url}")
