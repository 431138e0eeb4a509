"""The rules core's answers, written as the tables and numbers that the kernels run on."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import lru_cache
from itertools import product

import numpy as np

from tutor.engine.kernels import layout
from tutor.engine.kernels.layout import Array
from tutor.rules import (
    HAND_SIZE,
    MAJORITY,
    PACK,
    Card,
    Kind,
    Move,
    Position,
    Rank,
    Rules,
    Seat,
    Suit,
    award_for,
    winner_at,
)
from tutor.rules.basics.scoring import KING_POINTS

SUITS = tuple(Suit)
_FLAGS = (
    "bidding", "pickup", "discard_up_card", "stick_the_dealer", "natural_trump", "alone",
    "defend_alone", "canadian_loner", "exchange", "vulnerability", "must_win", "must_trump",
)  # fmt: skip


def mask(cards: Iterable[Card]) -> int:
    return sum(1 << card.number for card in cards)


def cards_in(cards: int) -> tuple[Card, ...]:
    return tuple(card for card in PACK if cards >> card.number & 1)


def code(position: Position, move: Move) -> int:
    """A move as the kernels write it."""
    if move.kind in (Kind.ORDER, Kind.CALL):
        return layout.NAME + 2 * SUITS.index(move.suit or position.up_suit) + move.alone
    if move.kind in (Kind.PLAY, Kind.DISCARD):
        return mask(move.cards)
    return layout.YES if move.kind in (Kind.DEFEND, Kind.PROPOSE, Kind.ACCEPT) else layout.NO


def new_game(rules: Rules, seed: int = 0) -> Array:
    """A game record of the caller's own, in an array of one."""
    games = tables(rules).copy()
    games["random"] = np.random.SeedSequence([abs(seed), seed < 0]).generate_state(1, np.uint64)
    return games


def king_wins(rules: Rules, score: Mapping[Seat, int]) -> list[bool]:
    """For each side, whether the king's point would end the match on the spot."""
    at_once = rules.ending == "at-once"
    after = ({**score, seat: score[seat] + KING_POINTS} for seat in rules.seats[:2])
    return [at_once and winner_at(rules, total) is not None for total in after]


@lru_cache(maxsize=256)
def tables(rules: Rules) -> Array:
    """The shared game record of a rule set, not to be changed."""
    games = np.zeros(1, layout.GAME)
    game = games[0]
    game["players"], game["deck"] = rules.players, mask(rules.cards)
    for flag in _FLAGS:
        game[flag] = rules[flag]
    game["non_maker_leads"] = rules.first_lead == "non-maker"
    game["loner_left_leads"] = rules.first_lead == "loner-left"
    for card in rules.cards:
        game["up_suit"][card.number] = SUITS.index(card.suit or rules.joker_suit)
    for index, trump in enumerate(SUITS):
        order = rules.order(trump)
        game["printed"][index] = mask(card for card in rules.cards if card.suit is trump)
        game["same_colour"][index] = SUITS.index(trump.same_colour)
        game["king"][index] = mask([Card.of(Rank.KING, trump)]) if rules.king else 0
        game["suit"][index] = [mask(order.cards_of(suit)) for suit in SUITS]
        for card in rules.cards:
            suit = SUITS.index(order.suit_of(card))
            beaten_by = mask(other for other in rules.cards if order.beats(other, card))
            game["suit_of"][index, card.number] = suit
            game["beaten_by"][index, card.number] = beaten_by
            game["above"][index, card.number] = beaten_by & game["suit"][index, suit]
    for role, alone, vulnerable, sweep in product(*map(range, game["award"].shape)):
        game["award"][role, alone, vulnerable, sweep] = award_for(
            rules,
            HAND_SIZE if sweep else MAJORITY,
            defending=role == layout.DEFENDERS,
            alone=bool(alone),
            beat_vulnerable=bool(vulnerable),
        ).points
    return games
