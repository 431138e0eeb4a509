"""The rules core's answers, written as the tables and numbers that the kernels run on."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from itertools import product

import numpy as np

from tutor.engine.kernels import layout
from tutor.engine.kernels.layout import Array
from tutor.rules import (
    HAND_SIZE,
    JOKER,
    MAJORITY,
    NO_TRUMP,
    PACK,
    Card,
    Kind,
    Move,
    Phase,
    Position,
    Rank,
    Rules,
    Suit,
    Trump,
    award_for,
)

SUITS = tuple(Suit)
TRUMPS: tuple[Trump, ...] = (*SUITS, NO_TRUMP)
PHASES = {
    Phase.ROUND_ONE: layout.BID, Phase.ROUND_TWO: layout.BID, Phase.PICKUP: layout.PICKUP,
    Phase.LAY_AWAY: layout.LAY_AWAY, Phase.GIVE: layout.GIVE, Phase.DEFENCE: layout.DEFEND,
    Phase.PROPOSAL: layout.PROPOSE, Phase.REPLY: layout.ANSWER, Phase.EXCHANGE: layout.EXCHANGE,
    Phase.PLAY: layout.PLAY, Phase.OVER: layout.OVER,
}  # fmt: skip
PLACES = {2: (0, 1), 3: (0, 1, 3), 4: (0, 1, 2, 3)}
"""Where each seat, going clockwise from one, would be from it at a table of four."""
_FLAGS = (
    "bidding", "pickup", "discard_up_card", "stick_the_dealer", "natural_trump", "alone",
    "defend_alone", "canadian_loner", "exchange", "vulnerability", "must_win", "must_trump",
    "no_trump", "go_under", "partners_best",
)  # fmt: skip


def mask(cards: Iterable[Card]) -> int:
    return sum(1 << card.number for card in cards)


def cards_in(cards: int) -> tuple[Card, ...]:
    return tuple(card for card in PACK if cards >> card.number & 1)


def code(position: Position, move: Move) -> int:
    """A move as the kernels write it."""
    if move.kind in (Kind.ORDER, Kind.CALL):
        return layout.NAME + 2 * TRUMPS.index(move.suit or position.up_suit) + move.alone
    if move.kind in (Kind.PLAY, Kind.DISCARD, Kind.GIVE):
        return mask(move.cards)
    if move.kind is Kind.GO_UNDER:
        return layout.UNDER | mask(move.cards)
    if move.kind is Kind.REDEAL:
        return layout.REDEAL
    return layout.YES if move.kind in (Kind.DEFEND, Kind.PROPOSE, Kind.ACCEPT) else layout.NO


def seeded(shared: Array, seed: int) -> Array:
    """A game record of the caller's own, in an array of one."""
    games = shared.copy()
    games["random"] = np.random.SeedSequence([abs(seed), seed < 0]).generate_state(1, np.uint64)
    return games


@lru_cache(maxsize=64)
def tables(rules: Rules) -> Array:
    """The shared game record of a rule set, not to be changed."""
    games = np.zeros(1, layout.GAME)
    game = games[0]
    game["players"], game["deck"] = rules.players, mask(rules.cards)
    game["sides"], game["redeal"] = len(rules.sides), rules.redeal != "no"
    game["low"] = mask(card for card in rules.cards if card.is_low)
    if rules.redeal == "ace-no-face":
        game["aces"] = mask(card for card in rules.cards if card.rank is Rank.ACE)
    game["dealers_card"] = JOKER.number if rules.dealer_takes_joker else layout.NOBODY
    for seat in range(rules.players):
        game["place"][seat, : rules.players] = np.roll(PLACES[rules.players], seat)
    for flag in _FLAGS:
        game[flag] = rules[flag]
    game["non_maker_leads"] = rules.first_lead == "non-maker"
    game["loner_left_leads"] = rules.first_lead == "loner-left"
    for card in rules.cards:
        game["up_suit"][card.number] = SUITS.index(card.suit or rules.joker_suit)
    for index, named in enumerate(SUITS):
        game["printed"][index] = mask(card for card in rules.cards if card.suit is named)
        game["same_colour"][index] = SUITS.index(named.same_colour)
        game["king"][index] = mask([Card.of(Rank.KING, named)]) if rules.king else 0
    game["printed"][layout.NO_TRUMP] = game["deck"]
    for index, trump in enumerate(TRUMPS if rules.no_trump else SUITS):
        order = rules.order(trump)
        game["suit"][index] = [mask(order.cards_of(suit)) for suit in TRUMPS]
        for card in rules.cards:
            suit = SUITS.index(order.suit_of(card))
            beaten_by = mask(other for other in rules.cards if order.beats(other, card))
            game["suit_of"][index, card.number] = suit
            game["beaten_by"][index, card.number] = beaten_by
            game["above"][index, card.number] = beaten_by & game["suit"][index, suit]
    for ending in product(*map(range, game["award"].shape)):
        role, alone, beat_loner, vulnerable, sweep = ending
        game["award"][ending] = award_for(
            rules,
            HAND_SIZE if sweep else MAJORITY,
            defending=role == layout.DEFENDERS,
            alone=bool(alone),
            beat_vulnerable=bool(vulnerable),
            beat_loner=bool(beat_loner),
        ).points
    return games
