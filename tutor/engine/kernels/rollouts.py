"""Playing deals to the end, with every seat seeing only its own cards."""

from tutor.engine.kernels.bits import first, pick
from tutor.engine.kernels.compiling import inner, kernel
from tutor.engine.kernels.layout import HAND, NOBODY, Array, Record
from tutor.engine.kernels.machine import begin, play
from tutor.engine.kernels.policy import play_out
from tutor.engine.kernels.sampler import shuffle_stock


@inner
def deal_afresh(game: Record, deal: Record, dealer: int) -> None:
    rest = game.deck
    for seat in range(game.players):
        deal.hands[seat] = pick(game, rest, HAND)
        rest ^= deal.hands[seat]
    deal.dealer, deal.up = dealer, first(pick(game, rest, 1))
    begin(game, deal)
    shuffle_stock(game, deal, rest ^ 1 << deal.up)


@kernel
def shuffle_deals(games: Array, deals: Array) -> None:
    """Fill `deals` with new ones, dealt by seat 0."""
    for index in range(len(deals)):
        deal_afresh(games[0], deals[index], 0)


@kernel
def roll_out(
    games: Array,
    weights: Array,
    deals: Array,
    moves: Array,
    scratch: Array,
    menus: Array,
    outcomes: Array,
) -> None:
    """Try each move in each deal, into `outcomes[move, deal]`. Move -1 leaves it to the policy."""
    game, deal = games[0], scratch[0]
    for index in range(len(deals)):
        for option in range(len(moves)):
            scratch[0] = deals[index]
            if moves[option] != NOBODY:
                play(game, deal, moves[option])
            play_out(game, weights, deal, menus[0])
            outcome = outcomes[option, index]
            for side in range(2):
                outcome.points[side] = deal.points[side]
                outcome.tricks[side] = deal.tricks[side]
            outcome.maker = NOBODY if deal.maker == NOBODY else deal.maker & 1
            outcome.king = NOBODY if deal.king == NOBODY else deal.king & 1
