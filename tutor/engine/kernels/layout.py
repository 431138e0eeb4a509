"""The records that Python and the kernels share.

Seats are numbered clockwise from 0, and `seat & 1` is the side. A set of cards is a bit mask over
`Card.number`. A move is an integer: `NO` or `YES`, a bid, or the cards played or discarded.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Record: TypeAlias = Any
Array: TypeAlias = NDArray[Any]

CARDS = 33
HAND = 5
MAJORITY = 3
NOBODY = -1

BID, PICKUP, DEFEND, PROPOSE, ANSWER, EXCHANGE, PLAY, OVER = range(8)
NO, YES = 0, 1  # pass, stand or refuse; defend alone, propose or accept
NAME = 2  # a bid is NAME + 2 * suit + alone
NO_MAKER, MAKERS, DEFENDERS = range(3)

# The policy has one small network for each kind of move.
PASS_NET, BID_NET, LONER_NET, PICKUP_NET, DEFEND_NET, STAND_NET, EXCHANGE_NET = range(7)
LEAD_NET, FOLLOW_NET = 7, 8
NETS = 9
UNITS = 32  # hidden units in each
FEATURES = 20  # facts that describe a move
VALUES = 512  # the values that one fact can take
MOST_MOVES = 32
MOST_POINTS = 11  # the top award and the king


def _record(whole: str, *others: tuple[Any, ...]) -> np.dtype[Any]:
    return np.dtype([*((name, "i8") for name in whole.split()), *others], align=True)


GAME = _record(
    """players deck bidding pickup discard_up_card stick_the_dealer natural_trump alone
    defend_alone canadian_loner exchange vulnerability must_win must_trump
    non_maker_leads loner_left_leads""",
    ("random", "u8"),
    ("printed", "i8", 4),  # [suit]: the cards that show it
    ("same_colour", "i8", 4),
    ("up_suit", "i8", CARDS),  # [card]: the suit it offers when turned up
    ("king", "i8", 4),  # [trump]: the card that scores a point, if any does
    ("suit_of", "i8", (4, CARDS)),  # [trump, card]
    ("suit", "i8", (4, 4)),  # [trump, suit]: its cards
    ("above", "i8", (4, CARDS)),  # [trump, card]: the higher cards of its suit
    ("beaten_by", "i8", (4, CARDS)),  # [trump, card]: what takes a trick from it
    (
        "award",
        "i8",
        (3, 2, 2, 2),
    ),  # [winners' role, they are alone, loser vulnerable, sweep]
    ("king_wins", "i8", 2),  # [side]: the king's point would end the match on the spot
    (
        "bias",
        "f4",
        (2, NETS, UNITS),
    ),  # [side]: the networks' view of the rules and the score
    ("output", "f4", (NETS, UNITS)),
)

DEAL = _record(
    """phase turn dealer up passes trump maker loner lone_defender sitting_out active up_holder
    vulnerable proposals top bottom king gone trick played led best winner""",
    ("hands", "i8", 4),
    ("discards", "i8", 4),
    ("voids", "i8", 4),  # [seat]: a bit for each suit that it has failed to follow
    ("drew", "i8", 2),  # [seat]: how many cards it last exchanged
    ("tricks", "i8", 2),
    ("points", "i8", 2),
    # The non-dealer draws from `top` and the dealer from `bottom`. The order is random, so this
    # changes no odds, and one player's choice doesn't shift the other's luck between options.
    ("stock", "i1", 24),
)

MENU = _record(
    "size",
    ("moves", "i8", MOST_MOVES),
    ("nets", "i8", MOST_MOVES),  # NOBODY for a move that is the zero of its decision
    ("rows", "u4", (MOST_MOVES, FEATURES)),
    ("scores", "f4", MOST_MOVES),
)

OUTCOME = np.dtype([("points", "i1", 2), ("tricks", "i1", 2), ("maker", "i1"), ("king", "i1")])

# The hidden cards are dealt into piles: up to three hands (or parts of one), the unseen discards,
# and the stock, whose size follows from the others.
KEPT, FRESH = 0, 1  # with two players: the other hand, before and after its last draw
THROWN, STOCK = 3, 4
PILES = 5
MOST_STATES = 6 * 6 * 6 * 2
MOST_HISTORY = 128

EVIDENCE = _record(
    "seat hand dealer up size states length",
    (
        "bid_slack",
        "f8",
    ),  # how far from the policy's best a bid is expected to stray, in points
    ("card_slack", "f8"),
    ("whim", "f8"),  # the share of moves that are made at random
    ("cards", "i8", CARDS),  # the `size` cards that could be in more than one pile
    ("fixed", "i8", PILES),  # the cards that can only be in this one
    ("room", "i8", PILES),  # how many of `cards` it takes
    ("stride", "i8", PILES),
    (
        "tilt",
        "f8",
        (CARDS, PILES),
    ),  # how readily a card is dealt to a pile; 0 for never
    ("correction", "f8", (CARDS, PILES)),  # what that does to the deal's weight
    ("ways", "f8", (CARDS + 1, MOST_STATES, PILES)),
    (
        "dealt",
        "f8",
        (CARDS, PILES),
    ),  # tallies: how often it went there, and with what weight
    ("mass", "f8", (CARDS, PILES)),
    ("piles", "i8", PILES),  # the latest deal
    ("hands", "i8", 4),
    ("choice", "i8", CARDS),
    ("movers", "i8", MOST_HISTORY),  # the `length` moves so far
    ("moves", "i8", MOST_HISTORY),
    (
        "unseen",
        "i8",
        MOST_HISTORY,
    ),  # how many cards it laid face down; -1 for the pickup's one
    ("drawn", "i8", MOST_HISTORY),
)

# One card's place in the solver's search.
FRAME = _record("key seat untried card played led best winner won lost")
MEMORY = 251  # tricks whose verdict the solver remembers; a prime
