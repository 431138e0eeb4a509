"""Visiting a server without a browser."""

import re
import socket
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


@contextmanager
def asking(server, path):
    """A request that is dropped when the block ends, however much of its answer has come."""
    address = urlsplit(server.url)
    with socket.create_connection((address.hostname, address.port), PATIENCE) as visitor:
        visitor.sendall(f"GET {path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        yield visitor


def kernel_of(page):
    return re.search(r'kernelId = "([\w-]+)"', page.text)[1]


def leave(server, page):
    assert request(server, f"/voila/api/shutdown/{kernel_of(page)}", "POST").status == 204


@contextmanager
def channel(server, page, **options):
    url = f"{server.url.replace('http', 'ws')}api/kernels/{kernel_of(page)}/channels"
    with closing(websocket.create_connection(url, timeout=PATIENCE, **options)) as connection:
        yield connection
