"""Rules in a page's address: `?game=two-handed&exchange=yes`."""

from collections.abc import Collection
from contextlib import suppress
from urllib.parse import parse_qsl, urlencode

from tutor.rules import Rules, RulesError
from tutor.rules.basics.switches import find_switch, kebab

LONGEST_QUERY = 2_000
# What Jupyter, mail and chat programs add to a link.
_NOT_OURS = ("utm-", "voila-", "token", "fbclid", "gclid", "igsh", "mc-")


def query_for(rules: Rules) -> str:
    return "?" + urlencode({"game": rules.game, **rules.changes})


def rules_from_query(search: str, ignore: Collection[str] = ()) -> Rules | None:
    """The rules that an address asks for, if any. `RulesError` says what is wrong with them."""
    if len(search) > LONGEST_QUERY:
        raise RulesError(f"It is over the limit of {LONGEST_QUERY:,} characters.")
    asked: dict[str, str] = {}
    for name, value in _pairs(search):
        if name not in ignore and not name.startswith(_NOT_OURS):
            key = name if name == "game" else find_switch(name).spelling
            if asked.setdefault(key, value) != value:
                raise RulesError(f"It gives {key} twice, differently.", (key,))
    return Rules.preset(asked.pop("game", "euchre"), **asked) if asked else None


def preset_in(search: str) -> Rules:
    """What to offer for a bad link: the game that it names, or else Euchre."""
    with suppress(RulesError):
        return Rules.preset(dict(_pairs(search[:LONGEST_QUERY])).get("game", "euchre"))
    return Rules.preset("euchre")


def _pairs(search: str) -> list[tuple[str, str]]:
    pairs = parse_qsl(search.removeprefix("?"), keep_blank_values=True)
    return [(kebab(name), value) for name, value in pairs]
