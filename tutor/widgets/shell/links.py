"""A position as a link: its record goes in the address."""

from urllib.parse import parse_qs, urlencode

from tutor.rules import Position

PAGE = "analyse.ipynb"


def search_for(position: Position) -> str:
    return "?" + urlencode({"record": str(position).strip()}, safe=":")


def link_to(position: Position) -> str:
    return PAGE + search_for(position)


def asked_for(search: str, name: str) -> str:
    """One value from an address's query, or "" if it has none."""
    return parse_qs(search.removeprefix("?")).get(name, [""])[0]
