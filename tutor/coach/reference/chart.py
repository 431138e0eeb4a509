"""What to call from each seat in standard Euchre, as `benchmarks.bidding_chart` measured it."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tutor.rules import Kind, Move, Phase, Rank, Rules, View

SAVED = Path(__file__).with_name("chart.json")
MOST_ACES = 2
BOWERS = ("no bower", "left", "right", "both bowers")
ROWS = (
    *((1, bowers) for bowers in BOWERS[:3]),
    *((trumps, bowers) for trumps in (2, 3, 4) for bowers in BOWERS),
)
"""How many trumps, where 4 is four or more, and which bowers are among them."""
SEATS = ("1st", "2nd", "3rd", "Dealer")
TABLES = {
    "order": "Round one: order it up",
    "next": "Round two: call next",
    "cross": "Round two: call the other colour",
    "alone": "Go alone",
}
COLUMNS = tuple(f"{table} {seat}" for table in TABLES for seat in SEATS)


def cell_name(column: str, trumps: int, bowers: str) -> str:
    return f"{column}: {trumps}, {bowers}"


class Shape(NamedTuple):
    """All that the chart asks about a hand and a bid. A dealer counts the up-card."""

    table: str
    seat: str
    trumps: int
    bowers: str
    aces: int

    @classmethod
    def of(cls, view: View, bid: Move) -> Shape:
        suit, seats = (
            bid.suit or view.up_suit,
            view.rules.round_from(view.rules.left_of(view.dealer)),
        )
        order, first = view.rules.order(suit), view.phase is Phase.ROUND_ONE
        hand = {*view.hand, *([view.up] if first and view.seat is view.dealer else [])}
        trumps = order.in_suit(hand, suit)
        return cls(
            "order" if first else "next" if suit is view.up_suit.same_colour else "cross",
            SEATS[seats.index(view.seat)],
            len(trumps),
            BOWERS[(order.left_bower in hand) + 2 * (order.right_bower in hand)],
            sum(card.rank is Rank.ACE for card in hand - set(trumps)),
        )

    @property
    def cell(self) -> str:
        return cell_name(f"{self.table} {self.seat}", min(self.trumps, 4), self.bowers)

    @property
    def lone_cell(self) -> str:
        return self._replace(table="alone").cell


def _plain_bids(view: View) -> Iterator[tuple[Move, Shape]]:
    for bid in view.legal_moves():
        if bid.kind is not Kind.PASS and not bid.alone:
            yield bid, Shape.of(view, bid)


def _made(bid: Move | None, alone: bool = False) -> Move:
    return Move.of(bid.kind, suit=bid.suit, alone=alone) if bid else Move.of(Kind.PASS)


class Count(NamedTuple):
    """The chart boiled down to a sum, in which a side ace counts 1."""

    trump: int
    bower: int
    """What a bower adds to its worth as a trump."""
    call: int
    alone: int

    def total(self, shape: Shape) -> int:
        bowers = (BOWERS.index(shape.bowers) + 1) // 2
        return self.trump * shape.trumps + self.bower * bowers + shape.aces

    def bid(self, view: View) -> Move:
        bid, shape = max(_plain_bids(view), key=lambda one: self.total(one[1]))
        total = self.total(shape)
        return _made(bid if total >= self.call else None, total >= self.alone)

    @property
    def words_for_calling(self) -> str:
        bowers = f"{self.trump + self.bower} for a bower, {self.trump} for any other trump"
        trumps = bowers if self.bower else f"{self.trump} for each trump"
        return f"Count {trumps} and 1 for a side ace. Call with {self.call}."

    @property
    def words(self) -> str:
        return f"{self.words_for_calling.removesuffix('.')}, and go alone with {self.alone}."


@dataclass(frozen=True)
class Chart:
    cells: Mapping[str, int]
    """The side aces that each cell needs. One that is missing is never worth the bid."""
    count: Count
    loses: Mapping[str, float]
    """The points a deal that bidding by the "chart" or the "count" gives up to the expert."""

    def allows(self, cell: str, shape: Shape) -> bool:
        return cell in self.cells and shape.aces >= self.cells[cell]

    def bid(self, view: View) -> Move:
        """Of two suits that it allows, the one with more trumps, and then the better bowers."""
        allowed = [
            (bid, shape) for bid, shape in _plain_bids(view) if self.allows(shape.cell, shape)
        ]
        if not allowed:
            return _made(None)
        bid, shape = max(allowed, key=lambda one: (one[1].trumps, BOWERS.index(one[1].bowers)))
        return _made(bid, self.allows(shape.lone_cell, shape))


@cache
def bidding_chart() -> Chart:
    saved = json.loads(SAVED.read_text("utf-8"))
    return Chart(saved["cells"], Count(**saved["count"]), saved["loses"])


def fits(rules: Rules) -> bool:
    """Whether a game is near enough to standard Euchre for the chart to be a guide."""
    usual = Rules.preset("euchre")
    return all(rules[name] == usual[name] for name in ("players", "bidding", "pickup", "bowers"))
