"""The switches: the values each may take, what each needs, and the presets."""

from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass

from tutor.english import folded, listed
from tutor.rules.basics.cards import Suit
from tutor.rules.basics.errors import RulesError, nearest, quoted

Value = bool | int | str

_YES_NO = (True, False)
_POINTS = tuple(range(1, 11))
_ANSWERS = {
    **dict.fromkeys(("yes", "y", "on", "true", "1"), True),
    **dict.fromkeys(("no", "n", "off", "false", "0"), False),
}


def kebab(text: str) -> str:
    """A name as records and links spell it, however it was typed."""
    return "-".join(re.findall(r"[^\W_]+", folded(text)))


def spell(value: Value) -> str:
    """A switch's value as records and links spell it."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value.word if isinstance(value, Suit) else str(value)


@dataclass(frozen=True)
class Switch:
    name: str
    values: tuple[Value, ...]

    @property
    def spelling(self) -> str:
        return self.name.replace("_", "-")

    def read(self, given: object) -> Value:
        """The value that was meant, from Python or from text."""
        if isinstance(given, str):
            # Keep a sign or a decimal point: "-5" is not 5.
            word = kebab(given) if any(map(str.isalpha, given)) else folded(given).strip()
            if self.values == _YES_NO and word in _ANSWERS:
                return _ANSWERS[word]
            for value in self.values:
                names = (value.lower(), value.singular, value.symbol) if type(value) is Suit else ()
                if word in (spell(value), *names):
                    return value
        for value in self.values:
            if type(given) is type(value) and given == value:
                return value
        raise RulesError(
            f"{self.spelling} can't be {quoted(given)}. It can be {self._choices()}.", (self.name,)
        )

    def _choices(self) -> str:
        if len(self.values) > len(Suit):
            return f"{self.values[0]} to {self.values[-1]}"
        return listed(map(spell, self.values), "or")


_VALUES: dict[str, tuple[Value, ...]] = {
    "players": (4, 2),
    "deck": (24, 28, 32),
    "ranking": ("ace-high", "king-high"),
    "bowers": _YES_NO,
    "joker": _YES_NO,
    "joker_suit": tuple(Suit),
    "bidding": _YES_NO,
    "pickup": _YES_NO,
    "discard_up_card": _YES_NO,
    "stick_the_dealer": _YES_NO,
    "natural_trump": _YES_NO,
    "alone": _YES_NO,
    "defend_alone": _YES_NO,
    "canadian_loner": _YES_NO,
    "exchange": _YES_NO,
    "vulnerability": _YES_NO,
    "king": _YES_NO,
    "must_win": _YES_NO,
    "must_trump": _YES_NO,
    "first_lead": ("dealer-left", "non-maker", "loner-left"),
    "target": tuple(range(1, 101)),
    "ending": ("end-of-deal", "at-once"),
    "points_majority": _POINTS,
    "points_sweep": _POINTS,
    "points_euchre": _POINTS,
    "points_lone_sweep": _POINTS,
    "points_lone_defence": _POINTS,
    "points_vulnerable": _POINTS,
    "points_vulnerable_sweep": _POINTS,
}
SWITCHES: Mapping[str, Switch] = {name: Switch(name, values) for name, values in _VALUES.items()}

NEEDS: Mapping[tuple[str, Value], Mapping[str, Value]] = {
    ("alone", True): {"players": 4, "bidding": True},
    ("defend_alone", True): {"alone": True},
    ("canadian_loner", True): {"alone": True},
    ("first_lead", "loner-left"): {"alone": True},
    ("pickup", True): {"bidding": True},
    ("stick_the_dealer", True): {"bidding": True},
    ("natural_trump", True): {"bidding": True},
    ("first_lead", "non-maker"): {"players": 2, "bidding": True},
    ("exchange", True): {"players": 2},
    ("king", True): {"players": 2},
    ("vulnerability", True): {"exchange": True},
}
"""A setting, and the settings that it can't be played without."""

IDLE_WITHOUT: Mapping[str, str] = {
    "joker_suit": "joker",
    "discard_up_card": "pickup",
    "ending": "king",
    "points_euchre": "bidding",
    "points_lone_sweep": "alone",
    "points_lone_defence": "defend_alone",
    "points_vulnerable": "vulnerability",
    "points_vulnerable_sweep": "vulnerability",
}
"""Switches that are allowed, but change nothing while another is off."""

_TWO_HANDED: dict[str, Value] = {
    "players": 2,
    "pickup": False,
    "alone": False,
    "first_lead": "non-maker",
}
_ECARTE: dict[str, Value] = {
    "players": 2,
    "deck": 32,
    "ranking": "king-high",
    "bowers": False,
    "bidding": False,
    "pickup": False,
    "alone": False,
    "exchange": True,
    "vulnerability": True,
    "king": True,
    "target": 5,
}
PRESETS: Mapping[str, Mapping[str, Value]] = {
    "euchre": {},
    "two-handed": _TWO_HANDED,
    "ecarte": _ECARTE,
    "two-handed-classic": {**_TWO_HANDED, "pickup": True, "first_lead": "dealer-left"},
    "ecarte-classic": {**_ECARTE, "must_win": True, "must_trump": True, "ending": "at-once"},
}
"""Each game, as its differences from four-player Euchre."""


def find_switch(name: str) -> Switch:
    spelling = kebab(name).replace("defense", "defence")
    if switch := SWITCHES.get(spelling.replace("-", "_")):
        return switch
    guess = nearest(spelling, (switch.spelling for switch in SWITCHES.values()), 0.6)
    advice = f" Did you mean {guess}?" if guess else ""
    raise RulesError(f"There is no rule called {quoted(name)}.{advice}", (name,))


_OTHER_NAMES = {
    "two-handed-euchre": "two-handed",
    "two-handed-euchre-classic": "two-handed-classic",
    "classic-two-handed": "two-handed-classic",
    "classic-two-handed-euchre": "two-handed-classic",
    "classic-ecarte": "ecarte-classic",
    "four-handed": "euchre",
    "four-handed-euchre": "euchre",
}


def find_game(name: str) -> str:
    spelling = kebab(str(name)).replace("2", "two").replace("4", "four")
    spelling = re.sub(r"\b(two|four)-?(hand(ed)?|players?)\b", r"\1-handed", spelling)
    spelling = _OTHER_NAMES.get(spelling, spelling)
    if spelling in PRESETS:
        return spelling
    guess = nearest(spelling, PRESETS, 0.6)
    advice = f"Did you mean {guess}?" if guess else f"The games are {listed(PRESETS)}."
    raise RulesError(f"There is no game called {quoted(name)}. {advice}", ("game",))
