"""One server and one browser for each test process, and a fresh visitor for each test."""

import os

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.driving import DESKTOP, PATIENCE, PHONE, Visitor, find_chromium, launch, serving

expect.set_options(timeout=PATIENCE * 1000)


# Playwright keeps an event loop running, which would break asyncio.run in later folders' tests.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        if not find_chromium(playwright):
            give_up = pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip
            give_up(
                "no Chromium: put it on PATH, set CHROMIUM or run `playwright install chromium`"
            )
        yield launch(playwright)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The app, serving the checkout's lessons."""
    with serving(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def new_page(browser, request):
    """`new_page(size, server, **context_options)` gives a tab in a new visitor's browser.

    The test fails if a visitor meets a console error or a request to another host.
    """
    visitors = []

    def make(size=PHONE, server=None, **options):
        server = server or request.getfixturevalue("server")
        visitors.append((Visitor(browser, server.url, **(size | options)), server))
        return visitors[-1][0].tab()

    yield make
    reports = [
        "\n".join([*visitor.problems, "The server's log ends:", server.log.read_text()[-3000:]])
        for visitor, server in visitors
        if visitor.problems
    ]
    for visitor, _ in visitors:
        visitor.close()
    assert not reports, reports[0]


@pytest.fixture
def phone(new_page):
    return new_page(PHONE)


@pytest.fixture
def desktop(new_page):
    return new_page(DESKTOP)
