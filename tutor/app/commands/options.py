"""Argparse types that name what is wrong with a value."""

import argparse
from collections.abc import Callable
from urllib.parse import urlsplit


def whole_number(least: int, most: int) -> Callable[[str], int]:
    """An argparse type for a number within limits."""

    def read(text: str) -> int:
        if not (text.isdecimal() and least <= int(text) <= most):
            raise argparse.ArgumentTypeError(f"{text!r} is not a number from {least} to {most}")
        return int(text)

    return read


def public_url(text: str) -> str:
    url = urlsplit(text)
    if url.scheme not in ("http", "https") or not url.hostname or url.path.strip("/"):
        raise argparse.ArgumentTypeError(
            f"{text!r} is not an address such as https://euchre.example.org, with no path"
        )
    return f"{url.scheme}://{url.netloc}/"
