"""Addresses: a page's query as a dictionary and back, and the link to a position."""

from collections.abc import Mapping
from urllib.parse import parse_qsl, urlencode

from tutor.rules import Position

Address = Mapping[str, str]


def address_in(search: str) -> dict[str, str]:
    return dict(parse_qsl(search.removeprefix("?"), keep_blank_values=True))


def search_of(address: Address) -> str:
    return f"?{urlencode(address, safe=':')}" if address else ""


def without(address: Address, *names: str) -> dict[str, str]:
    return {name: value for name, value in address.items() if name not in names}


def address_of(position: Position) -> dict[str, str]:
    return {"record": str(position).strip()}


def link_to(position: Position) -> str:
    return f"analyse.ipynb{search_of(address_of(position))}"
