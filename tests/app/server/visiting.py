"""Visiting a server without a browser."""

import re
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from urllib.parse import urlsplit

import websocket

from tests.driving import PATIENCE

HOME = "/voila/render/index.ipynb"


def request(server, path, method="GET", **headers):
    with closing(HTTPConnection(urlsplit(server.url).netloc, timeout=PATIENCE)) as connection:
        headers = {"Cookie": "_xsrf=ab", "X-XSRFToken": "ab"} | headers
        connection.request(method, path, headers=headers)
        response = connection.getresponse()
        response.text = response.read().decode()
        return response


def kernel_of(page):
    return re.search(r'kernelId = "([\w-]+)"', page.text)[1]


def leave(server, page):
    assert request(server, f"/voila/api/shutdown/{kernel_of(page)}", "POST").status == 204


@contextmanager
def channel(server, page, **options):
    url = f"{server.url.replace('http', 'ws')}api/kernels/{kernel_of(page)}/channels"
    with closing(websocket.create_connection(url, timeout=PATIENCE, **options)) as socket:
        yield socket
