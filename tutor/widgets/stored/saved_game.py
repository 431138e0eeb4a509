"""A game in progress as it is stored: its record, and the seed that deals the rest."""

from functools import lru_cache
from typing import Any

from tutor.rules import Match


def read_game(data: Any) -> Match:
    return Match.parse(data["record"], str(data["seed"]))


def write_game(match: Match) -> object:
    return {"seed": str(match.seed), "record": _record(match)}


# Every game on the shelf is written after every move, and only one of them has changed.
_record = lru_cache(maxsize=32)(str)
