"""Playing deals to the end, with every seat seeing only its own cards."""

from tutor.engine.kernels.bits import first, pick
from tutor.engine.kernels.compiling import inner, kernel
from tutor.engine.kernels.layout import HAND, NOBODY, OVER, Array, Record
from tutor.engine.kernels.machine import begin, play
from tutor.engine.kernels.policy import list_moves, play_out, score_moves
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


@kernel
def step(games: Array, weights: Array, deals: Array, moves: Array, menus: Array) -> None:
    """Make one move in each unfinished deal. Where `moves` has -1, the policy writes in its own."""
    game, menu = games[0], menus[0]
    for index in range(len(deals)):
        deal = deals[index]
        if deal.phase == OVER:
            continue
        if moves[index] == NOBODY:
            list_moves(game, deal, menu)
            best = score_moves(game, weights, deal, menu) if menu.size > 1 else 0
            moves[index] = menu.moves[best]
        play(game, deal, moves[index])
