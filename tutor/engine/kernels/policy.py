"""The quick player inside the rollouts: it lists its moves, and a small network scores each."""

import numpy as np

from tutor.engine.kernels.bits import count, first
from tutor.engine.kernels.compiling import inner
from tutor.engine.kernels.features import describe_cards, describe_hands
from tutor.engine.kernels.layout import (
    BID,
    EXCHANGE,
    FEATURES,
    NAME,
    NO,
    NOBODY,
    OVER,
    PICKUP,
    PLAY,
    UNITS,
    YES,
    Array,
    Record,
)
from tutor.engine.kernels.machine import may_bid, play, playable


@inner
def _offer(menu: Record, move: int) -> None:
    menu.moves[menu.size] = move
    menu.size += 1


@inner
def _below(game: Record, trump: int, cards: int) -> int:
    """Every card that ranks under one of these in its own suit."""
    below = 0
    while cards:
        card = first(cards)
        below |= game.suit[trump, game.suit_of[trump, card]] & ~game.above[trump, card] ^ 1 << card
        cards &= cards - 1
    return below


@inner
def _offer_exchanges(game: Record, deal: Record, menu: Record) -> None:
    """Only the sensible ones: from the bottom of each suit, and a trump only if all are."""
    hand, trump = deal.hands[deal.turn], deal.trump
    spare = hand & ~game.suit[trump, trump] or hand
    cards = spare
    while cards:
        if (
            count(cards) <= deal.bottom - deal.top
            and not _below(game, trump, cards) & ~cards & hand
        ):
            _offer(menu, cards)
        cards = (cards - 1) & spare
    if deal.turn == deal.dealer:
        _offer(menu, 0)


@inner
def list_moves(game: Record, deal: Record, menu: Record) -> None:
    menu.size = 0
    if deal.phase in (PLAY, PICKUP):
        cards = deal.hands[deal.turn]
        if deal.phase == PICKUP:
            cards &= ~((1 - game.discard_up_card) << deal.up)
        elif deal.played:
            cards = playable(game, deal.trump, cards, deal.led, deal.best)
        while cards:
            _offer(menu, cards & -cards)
            cards &= cards - 1
    elif deal.phase == BID:
        for move in range(NAME + 8):
            if move != YES and may_bid(game, deal, move):
                _offer(menu, move)
    elif deal.phase == EXCHANGE:
        _offer_exchanges(game, deal, menu)
    else:
        menu.size, menu.moves[0], menu.moves[1] = 2, NO, YES


@inner
def score_moves(game: Record, weights: Array, deal: Record, menu: Record) -> int:
    """Score the listed moves, roughly in points, and say which is the best."""
    if deal.phase == PLAY:
        describe_cards(game, deal, menu)
    else:
        describe_hands(game, deal, menu)
    best, side = 0, deal.turn & 1
    for index in range(menu.size):
        net, score = menu.nets[index], np.float32(0)
        if net != NOBODY:
            # With the units outermost, LLVM unrolls the facts and keeps the sums in registers.
            for unit in range(UNITS):
                total = game.bias[side, net, unit]
                for slot in range(FEATURES):
                    total += weights[menu.rows[index, slot], unit]
                score += max(total, np.float32(0)) * game.output[net, unit]
        menu.scores[index] = score
        if score > menu.scores[best]:
            best = index
    return best


@inner
def play_out(game: Record, weights: Array, deal: Record, menu: Record) -> None:
    while deal.phase != OVER:
        list_moves(game, deal, menu)
        best = score_moves(game, weights, deal, menu) if menu.size > 1 else 0
        play(game, deal, menu.moves[best])
