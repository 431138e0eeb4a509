"""The house rules that a player has named and kept."""

from collections.abc import Callable
from typing import Any

from tutor.rules import Rules
from tutor.widgets.shell.page import Page
from tutor.widgets.stored.saves import Save

LONGEST_NAME = 40
MOST_MIXES = 30


class CannotKeep(ValueError):
    """Its message is for the player."""


class Mixes:
    def __init__(self, page: Page) -> None:
        self._save = Save(
            page, "mixes", what="list of house rules", version=1, read=_read, write=_write
        )

    def on_change(self, callback: Callable[[], object]) -> None:
        self._save.on_change(lambda _: callback())

    @property
    def kept(self) -> dict[str, Rules]:
        return self._save.load() or {}

    def keep(self, name: str, rules: Rules) -> str:
        """Returns the name as it was kept. Rules that are kept already are renamed."""
        name = " ".join(name.split())
        others = _without(self.kept, rules)
        if not name:
            raise CannotKeep("Type a name for these rules first.")
        if len(name) > LONGEST_NAME:
            raise CannotKeep(f"A name can have at most {LONGEST_NAME} characters.")
        if name in others:
            raise CannotKeep(f"You already keep other rules as “{name}”. Choose another name.")
        if len(others) >= MOST_MIXES:
            raise CannotKeep(f"You can keep {MOST_MIXES} sets of rules. Forget one first.")
        self._save.update(lambda kept: _without(kept, rules) | {name: rules})
        return name

    def forget(self, rules: Rules) -> None:
        self._save.update(lambda kept: _without(kept, rules))


def _without(mixes: dict[str, Rules] | None, rules: Rules) -> dict[str, Rules]:
    return {name: mix for name, mix in (mixes or {}).items() if mix != rules}


def _write(mixes: dict[str, Rules]) -> object:
    return [
        {"name": name, "game": mix.game, "switches": mix.changes} for name, mix in mixes.items()
    ]


def _read(data: Any, version: int) -> dict[str, Rules]:
    if not isinstance(data, list) or not all(isinstance(mix["name"], str) for mix in data):
        raise ValueError("not a list of named rules")
    return {mix["name"]: Rules.preset(mix["game"], **mix["switches"]) for mix in data}
