"""A deal from the first bid to the score, run on the tables in a game record.

Tests hold it in lockstep with the rules core.
"""

from tutor.engine.kernels.bits import count, first
from tutor.engine.kernels.compiling import inner
from tutor.engine.kernels.layout import (
    ANSWER,
    BID,
    DEFEND,
    DEFENDERS,
    EXCHANGE,
    HAND,
    MAJORITY,
    MAKERS,
    NAME,
    NO,
    NO_MAKER,
    NOBODY,
    OVER,
    PICKUP,
    PLAY,
    PROPOSE,
    Record,
)


@inner
def left_of(game: Record, deal: Record, seat: int) -> int:
    """The next seat that isn't sitting out."""
    last: int = game.players - 1
    seat = (seat + 1) & last
    while deal.sitting_out >> seat & 1:
        seat = (seat + 1) & last
    return seat


@inner
def begin(game: Record, deal: Record) -> None:
    """Start a deal whose hands, stock, up-card and dealer are in place."""
    deal.trump = deal.maker = deal.up_holder = deal.vulnerable = deal.king = NOBODY
    deal.passes = deal.loner = deal.lone_defender = deal.sitting_out = deal.proposals = 0
    deal.top = deal.trick = deal.played = 0
    deal.bottom = count(game.deck) - HAND * game.players - 1
    deal.active = game.players
    deal.gone = 1 << deal.up
    for seat in range(4):
        deal.discards[seat] = deal.voids[seat] = 0
    for side in range(2):
        deal.tricks[side] = deal.points[side] = deal.drew[side] = 0
    deal.phase, deal.turn = BID, left_of(game, deal, deal.dealer)
    if not game.bidding:
        _fix_trump(game, deal, game.up_suit[deal.up])
        if deal.phase != OVER:
            _offer_exchange(game, deal)


@inner
def may_bid(game: Record, deal: Record, move: int) -> bool:
    second_round = deal.passes >= game.players
    stuck = game.stick_the_dealer and second_round and deal.turn == deal.dealer
    if move == NO:
        return not stuck
    suit, alone = (move - NAME) >> 1, move & 1
    if (suit == game.up_suit[deal.up]) == second_round or (alone and not game.alone):
        return False
    if game.canadian_loner and not second_round and deal.turn == deal.dealer ^ 2 and not alone:
        return False
    return bool(stuck or not game.natural_trump or deal.hands[deal.turn] & game.printed[suit])


@inner
def playable(game: Record, trump: int, hand: int, led: int, best: int) -> int:
    """The cards that may follow, once suit `led` was led and card `best` is winning."""
    cards = hand & game.suit[trump, led]
    if not cards and game.must_trump:
        cards = hand & game.suit[trump, trump]
    if not cards:
        return hand
    if game.must_win and cards & game.beaten_by[trump, best]:
        return int(cards & game.beaten_by[trump, best])
    return int(cards)


@inner
def play(game: Record, deal: Record, move: int) -> None:
    """Make a move, trusting that it is legal."""
    seat = deal.turn
    if deal.phase == PLAY:
        _play_card(game, deal, first(move))
    elif deal.phase == BID:
        _bid(game, deal, move)
    elif deal.phase == PICKUP:
        deal.hands[seat] ^= move
        deal.discards[seat] |= move
        _ask_defenders(game, deal)
    elif deal.phase == DEFEND:
        if move:
            deal.lone_defender = 1
            _sit_out(deal, seat ^ 2)
        if move or seat == (deal.maker + 3) & 3:
            _start_play(game, deal)
        else:
            deal.turn = seat ^ 2
    elif deal.phase == EXCHANGE:
        _exchange(game, deal, move)
    elif move:
        deal.proposals += deal.phase == ANSWER
        deal.phase, deal.turn = (ANSWER if deal.phase == PROPOSE else EXCHANGE), seat ^ 1
    else:
        if game.vulnerability and not deal.proposals:
            deal.vulnerable = seat
        _start_play(game, deal)


@inner
def _bid(game: Record, deal: Record, move: int) -> None:
    if move == NO:
        deal.passes += 1
        deal.turn = left_of(game, deal, deal.turn)
        if deal.passes == 2 * game.players:
            deal.phase = OVER
        return
    deal.maker, deal.loner = deal.turn, move & 1
    if deal.loner:
        _sit_out(deal, deal.maker ^ 2)
    _fix_trump(game, deal, (move - NAME) >> 1)
    if deal.phase == OVER:
        return
    if game.pickup and deal.passes < game.players and not deal.sitting_out >> deal.dealer & 1:
        deal.hands[deal.dealer] |= 1 << deal.up
        deal.gone = 0
        deal.phase, deal.turn, deal.up_holder = PICKUP, deal.dealer, deal.dealer
    else:
        _ask_defenders(game, deal)


@inner
def _sit_out(deal: Record, seat: int) -> None:
    deal.sitting_out |= 1 << seat
    deal.active -= 1


@inner
def _fix_trump(game: Record, deal: Record, suit: int) -> None:
    deal.trump = suit
    if game.king[suit] >> deal.up & 1:
        _score_king(game, deal, deal.dealer)


@inner
def _score_king(game: Record, deal: Record, seat: int) -> None:
    deal.king = seat
    deal.points[seat & 1] += 1
    if game.king_wins[seat & 1]:
        deal.phase = OVER


@inner
def _ask_defenders(game: Record, deal: Record) -> None:
    if deal.loner and game.defend_alone:
        deal.phase, deal.turn = DEFEND, (deal.maker + 1) & 3
    else:
        _offer_exchange(game, deal)


@inner
def _offer_exchange(game: Record, deal: Record) -> None:
    if game.exchange and deal.top < deal.bottom:
        deal.phase, deal.turn = PROPOSE, deal.dealer ^ 1
    else:
        _start_play(game, deal)


@inner
def _exchange(game: Record, deal: Record, cards: int) -> None:
    seat = deal.turn
    deal.hands[seat] ^= cards
    deal.discards[seat] |= cards
    deal.drew[seat] = count(cards)
    for _ in range(count(cards)):
        if seat == deal.dealer:
            deal.bottom -= 1
            deal.hands[seat] |= 1 << deal.stock[deal.bottom]
        else:
            deal.hands[seat] |= 1 << deal.stock[deal.top]
            deal.top += 1
    if seat != deal.dealer and deal.top < deal.bottom:
        deal.turn = deal.dealer
    else:
        _offer_exchange(game, deal)


@inner
def _start_play(game: Record, deal: Record) -> None:
    after_maker = game.non_maker_leads or (game.loner_left_leads and deal.loner)
    deal.phase, deal.turn = PLAY, left_of(game, deal, deal.maker if after_maker else deal.dealer)
    if deal.king == NOBODY:
        for seat in range(game.players):
            if deal.hands[seat] & game.king[deal.trump]:
                _score_king(game, deal, seat)


@inner
def _play_card(game: Record, deal: Record, card: int) -> None:
    seat, suit = deal.turn, game.suit_of[deal.trump, card]
    if not deal.played:
        deal.led, deal.best, deal.winner = suit, card, seat
    elif game.beaten_by[deal.trump, deal.best] >> card & 1:
        deal.best, deal.winner = card, seat
    if suit != deal.led:
        deal.voids[seat] |= 1 << deal.led
        if game.must_trump and suit != deal.trump:
            deal.voids[seat] |= 1 << deal.trump
    deal.hands[seat] ^= 1 << card
    deal.trick |= 1 << card
    deal.played += 1
    if deal.played < deal.active:
        deal.turn = left_of(game, deal, seat)
        return
    deal.tricks[deal.winner & 1] += 1
    deal.gone |= deal.trick
    deal.turn, deal.trick, deal.played = deal.winner, 0, 0
    if deal.tricks[0] + deal.tricks[1] == HAND:
        _score(game, deal)


@inner
def role_of(deal: Record, side: int) -> int:
    if deal.maker == NOBODY:
        return NO_MAKER
    return MAKERS if deal.maker & 1 == side else DEFENDERS


@inner
def _score(game: Record, deal: Record) -> None:
    side = int(deal.tricks[1] >= MAJORITY)
    role = role_of(deal, side)
    alone = deal.loner if role == MAKERS else deal.lone_defender
    vulnerable, sweep = int(deal.vulnerable == side ^ 1), int(deal.tricks[side] == HAND)
    deal.points[side] += game.award[role, alone, vulnerable, sweep]
    deal.phase = OVER
