"""Each switch's plain name and sentence, and why a setting doesn't apply."""

from __future__ import annotations

from typing import NamedTuple

from tutor.english import listed
from tutor.rules import Rules
from tutor.rules.basics.switches import IDLE_WITHOUT, NEEDS, Value, spell


class Help(NamedTuple):
    group: str
    name: str
    sentence: str


_GROUPS = {
    "The cards": {
        "players": ("Players", "Four play in two teams, or two play head to head."),
        "deck": (
            "Deck",
            "The lowest card is the nine (24 cards), the eight (28) or the seven (32).",
        ),
        "ranking": (
            "Card order",
            "The ace is on top, or the king is and the ace sits below the jack.",
        ),
        "bowers": ("Bowers", "The two jacks of trump's colour rank above the rest of the trumps."),
        "joker": ("Joker", "One joker is added, as the highest trump of all."),
        "joker_suit": (
            "Turned-up joker",
            "The suit that the joker stands for when it is turned up.",
        ),
    },
    "Choosing trump": {
        "bidding": ("Bidding", "Players choose trump; without it, the up-card's suit is trump."),
        "pickup": ("Dealer picks up", "The dealer takes an ordered up-card and discards one card."),
        "discard_up_card": ("Discard the up-card", "The dealer may throw the card just picked up."),
        "stick_the_dealer": ("Stick the dealer", "The dealer can't pass in round two."),
        "natural_trump": (
            "Natural trump",
            "You may name only a suit printed on a card in your hand.",
        ),
    },
    "Going alone": {
        "alone": ("Going alone", "The maker may play without a partner, for a bigger reward."),
        "defend_alone": ("Defending alone", "One defender may take on a lone maker single-handed."),
        "canadian_loner": (
            "Canadian loner",
            "The dealer's partner may order up only by going alone.",
        ),
    },
    "From Écarté": {
        "exchange": (
            "Exchange",
            "Before play, both may swap cards with the stock if they agree to.",
        ),
        "vulnerability": (
            "Vulnerability",
            "Whoever blocks the first exchange pays more for losing.",
        ),
        "king": ("The king's point", "Holding or turning up the king of trumps scores 1 point."),
    },
    "Tricks": {
        "must_win": ("Must win", "When you follow suit or have to trump, you must win if you can."),
        "must_trump": (
            "Must trump",
            "If you can't follow suit, you must play a trump if you have one.",
        ),
        "first_lead": ("First lead", "Who leads to the first trick."),
    },
    "Winning": {
        "target": ("Target", "The points that win the game."),
        "ending": (
            "The game ends",
            "Whether a king's point that reaches the target wins on the spot.",
        ),
    },
    "Points": {
        "points_majority": ("Three or four tricks", "The points for winning a deal."),
        "points_sweep": ("All five tricks", "The points for a march, or in Écarté the vole."),
        "points_euchre": ("A euchre", "The points for beating whoever named trump."),
        "points_lone_sweep": (
            "All five alone",
            "The points for a lone maker who takes every trick.",
        ),
        "points_lone_defence": (
            "A lone defence",
            "The points for a lone defender who takes three.",
        ),
        "points_vulnerable": (
            "Beating the vulnerable",
            "The points for beating a vulnerable player.",
        ),
        "points_vulnerable_sweep": (
            "All five from the vulnerable",
            "The points for taking every trick from a vulnerable player.",
        ),
    },
}
SWITCH_HELP = {
    switch: Help(group, *words)
    for group, table in _GROUPS.items()
    for switch, words in table.items()
}

_VALUE_NAMES = {
    "ace-high": "Ace high",
    "king-high": "King high",
    "dealer-left": "Left of the dealer",
    "non-maker": "Whoever didn't name trump",
    "loner-left": "Left of a lone maker",
    "end-of-deal": "When the deal ends",
    "at-once": "On the spot",
}


def value_name(switch: str, value: Value) -> str:
    """One of a switch's values, as a menu shows it."""
    if switch == "deck":
        return f"{value} cards"
    return _VALUE_NAMES.get(spell(value), spell(value).title())


def _needed(switch: str, value: Value) -> str:
    if switch == "players":
        return f"{'four' if value == 4 else 'two'} players"
    return f"“{SWITCH_HELP[switch].name}” on"


def why_not(rules: Rules, switch: str, value: Value) -> str | None:
    """Why a setting can't be chosen with the other switches as they are, if it can't."""
    needs = NEEDS.get((switch, value), {})
    unmet = [_needed(other, wanted) for other, wanted in needs.items() if rules[other] != wanted]
    return f"Needs {listed(unmet)}." if unmet else None


def why_idle(rules: Rules, switch: str) -> str | None:
    """Why a switch doesn't apply under these rules, if it doesn't."""
    other = IDLE_WITHOUT.get(switch)
    if other and not rules[other]:
        return f"Matters only with {_needed(other, True)}."
    return why_not(rules, switch, True) if isinstance(rules[switch], bool) else None


def with_setting(rules: Rules, switch: str, value: Value) -> tuple[Rules, list[str]]:
    """Change one switch, and put back any that rested on it. Also returns those switches."""
    changes = {switch: value}
    # NEEDS lists each setting after those that it rests on, so one pass is enough.
    for (name, setting), needs in NEEDS.items():
        broken = any(changes.get(other, rules[other]) != wanted for other, wanted in needs.items())
        if name != switch and rules[name] == setting and broken:
            changes[name] = False if setting is True else "dealer-left"
    return rules.but(**changes), [name for name in changes if name != switch]
