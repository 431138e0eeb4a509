"""Sitting at a table with no browser: reading what it sends, and tapping what it offers."""

import asyncio
import time

from tutor.rules import Deal

DEAL = """
Game: euchre
N: KH 10D QD AS 10C
E: 9S QS KC AC 9D
S: JH JD AH 9C 10S
W: QH JS KS JC AD
Up: 9H
"""
ORDERED = "pass, order, discard 10D"
"""South orders hearts, and East is on lead."""


def dealt(moves="", rules="", dealer="N"):
    return Deal.parse(f"{DEAL}Dealer: {dealer}\nRules: {rules}\nMoves: {moves}")


DISCARDING = dealt("pass, pass, pass, order", "target=2", dealer="S")
"""South has picked up a fourth trump. A march wins, so throwing a bower is a clear mistake."""


def tap(table, kind, value):
    table.receive({"tap": kind, "value": value, "stamp": table.drawn["stamp"]})


def press(table, name):
    assert name in buttons(table), f"{name} is not among {buttons(table)}"
    tap(table, "action", name)


def buttons(table):
    """The names of those that can be pressed."""
    drawn = [*table.drawn["answers"], *table.drawn["actions"], *table.drawn["tools"]]
    return [button["action"] for button in drawn if not button["disabled"]]


async def until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline, "it never happened"
        await asyncio.sleep(0.002)
