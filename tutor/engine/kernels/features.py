"""What the policy sees of a move: small facts drawn from the mover's hand and the public table.

Nothing here reads another seat's cards, which is what makes the rollouts honest. Change a fact and
the weights must be trained again (`python -m benchmarks.tune_policy`).
"""

from tutor.engine.kernels.bits import count, first
from tutor.engine.kernels.compiling import inner
from tutor.engine.kernels.layout import (
    BID,
    BID_NET,
    DEFEND,
    DEFEND_NET,
    EXCHANGE,
    EXCHANGE_NET,
    FEATURES,
    FOLLOW_NET,
    LEAD_NET,
    LONER_NET,
    NAME,
    NO,
    NOBODY,
    PASS_NET,
    PICKUP,
    PICKUP_NET,
    STAND_NET,
    VALUES,
    Record,
)
from tutor.engine.kernels.machine import left_of

NONE = 7  # the value of a fact that doesn't apply


@inner
def fact(a: int, b: int, c: int) -> int:
    """Three small numbers as one value."""
    return min(a, 7) << 6 | min(b, 7) << 3 | min(c, 7)


@inner
def _enter(menu: Record, index: int, net: int, facts: tuple[int, ...]) -> None:
    menu.nets[index] = net
    for slot in range(FEATURES):
        menu.rows[index, slot] = (net * FEATURES + slot) * VALUES + facts[slot]


@inner
def _ranks(game: Record, trump: int, cards: int, live: int) -> int:
    """Cards of one suit as a pattern: bit 0 for its best live card, bit 1 for the next."""
    pattern = 0
    while cards:
        pattern |= 1 << count(game.above[trump, first(cards)] & live)
        cards &= cards - 1
    return pattern


@inner
def _place(game: Record, deal: Record, seat: int) -> int:
    """Where a seat is from the mover: 0 itself, 1 on the left, 2 opposite, 3 on the right."""
    return NONE if seat == NOBODY else int((seat - deal.turn) & (game.players - 1))


@inner
def _side_suit(game: Record, trump: int, suit: int, hand: int, live: int) -> int:
    cards = hand & game.suit[trump, suit]
    return _ranks(game, trump, cards, live) & 15 | min(count(cards), 3) << 4


@inner
def _trump_strength(game: Record, trump: int, hand: int, live: int) -> int:
    trumps = hand & game.suit[trump, trump]
    top = _ranks(game, trump, trumps, live)
    return min(2 * count(trumps) + 2 * (top & 1) + (top >> 1 & 1), 15)


@inner
def describe_hands(game: Record, deal: Record, menu: Record) -> None:
    """Describe each move before the tricks by the hand that it leaves the mover with."""
    seat, up_suit = deal.turn, game.up_suit[deal.up]
    second_round = int(deal.passes >= game.players)
    dealer, maker = _place(game, deal, deal.dealer), _place(game, deal, deal.maker)
    stock = deal.bottom - deal.top if game.exchange else 0
    for index in range(menu.size):
        move, hand, trump = menu.moves[index], deal.hands[seat], deal.trump
        live = game.deck & ~deal.gone & ~deal.discards[seat]
        up_holder, other = _place(game, deal, deal.up_holder), 0
        if deal.phase == BID:
            net = PASS_NET if move == NO else LONER_NET if move & 1 else BID_NET
            trump = up_suit if move == NO else (move - NAME) >> 1
            if move == NO:
                for suit in range(4):
                    if suit != up_suit:
                        other = max(other, _trump_strength(game, suit, hand, live))
            if game.pickup and not second_round and not (net == LONER_NET and dealer == 2):
                live, up_holder = game.deck, dealer
                hand |= int(dealer == 0) << deal.up
        elif deal.phase in (PICKUP, EXCHANGE):
            net = PICKUP_NET if deal.phase == PICKUP else EXCHANGE_NET
            hand ^= move
            other = game.suit_of[trump, first(move)] == trump if deal.phase == PICKUP else 0
        elif (move == NO) == (deal.phase == DEFEND):
            menu.nets[index] = NOBODY
            continue
        else:
            net = DEFEND_NET if deal.phase == DEFEND else STAND_NET

        trumps = hand & game.suit[trump, trump]
        length, top = count(trumps), _ranks(game, trump, trumps, live)
        up = NONE
        if game.suit_of[trump, deal.up] == trump:
            up = min(count(game.above[trump, deal.up]), NONE - 1)
        near = game.same_colour[trump]
        far = first(15 ^ 1 << trump ^ 1 << near)
        a = _side_suit(game, trump, near, hand, live)
        b = _side_suit(game, trump, far, hand, live)
        c = _side_suit(game, trump, game.same_colour[far], hand, live)
        b, c = max(b, c), min(b, c)
        aces, kings = (a & 1) + (b & 1) + (c & 1), count(a & 2) + count(b & 2) + count(c & 2)
        suits = (a > 0) + (b > 0) + (c > 0)
        king = 2 * int(hand & game.king[trump] != 0) + int(deal.king != NOBODY)
        when = dealer + 4 * second_round
        size = count(hand)
        facts = (
            top & 31 | min(length, 7) << 5,
            top >> 3 & 63 | min(length, 7) << 6,
            a | min(length, 7) << 6,
            b | min(length, 7) << 6,
            c | min(length, 7) << 6,
            fact(length, aces, suits),
            fact(length, aces, kings),
            fact(top & 7, length, when),
            fact(top & 7, aces, suits),
            fact(up, up_holder, when),
            fact(up, up_holder, top & 7),
            fact(when, int(up_suit == near), length),
            fact(when, other >> 3, other & 7),
            fact(maker, deal.loner, when),
            fact(size, dealer, min(deal.proposals, 2)),
            fact(size, stock >> 1, dealer),
            fact(king, dealer + 2 * min(deal.proposals, 1), length),
            fact(deal.drew[(seat ^ 1) & 1], dealer, min(deal.proposals, 2)),
            fact(length, size, maker),
            fact(aces, kings, size),
        )
        _enter(menu, index, net, facts)


@inner
def describe_cards(game: Record, deal: Record, menu: Record) -> None:
    """Describe each card that could go to this trick."""
    seat, trump = deal.turn, deal.trump
    hand, all_trumps = deal.hands[seat], game.suit[trump, trump]
    live = game.deck & ~deal.gone & ~deal.discards[seat]
    unseen = live & ~hand & ~deal.trick
    ours, theirs = deal.tricks[seat & 1], deal.tricks[(seat ^ 1) & 1]
    trumps, trumps_out = count(hand & all_trumps), count(unseen & all_trumps)
    top = _ranks(game, trump, hand & all_trumps, live & ~deal.trick)
    maker = _place(game, deal, deal.maker)
    lone = deal.loner + deal.lone_defender

    masters = suits = 0
    rest = hand & ~all_trumps
    while rest:
        card = first(rest)
        masters += not game.above[trump, card] & unseen
        suits |= 1 << game.suit_of[trump, card]
        rest &= rest - 1

    # Suits that a foe yet to play might trump, or can't follow; suits that partner can't follow.
    foes = foes_ruff = partner_waits = partner_voids = 0
    foe_voids, foes_trumpless = 15, 1
    other = seat
    for step in range(1, deal.active):
        other = left_of(game, deal, other)
        voids, waits = deal.voids[other], step + deal.played < deal.active
        if other == seat ^ 2:
            partner_waits, partner_voids = int(waits), voids
            continue
        trumpless = int(voids >> trump & 1 or not trumps_out)
        foes_trumpless &= trumpless
        if waits:
            foes += 1
            foe_voids &= voids
            foes_ruff |= 0 if trumpless else voids
    to_play = foes + 3 * partner_waits
    no_trumps = foes_trumpless + 2 * (partner_voids >> trump & 1)

    winning = threats = led_out = beats = 0
    if deal.played:
        winning = 1 + int(deal.winner == seat ^ 2)
        winning += 2 * (all_trumps >> deal.best & 1) + 2 * int(deal.led == trump)
        threats = count(game.above[trump, deal.best] & unseen)
        led_out = count(game.suit[trump, deal.led] & unseen)
        beats = game.beaten_by[trump, deal.best]
    up_holder = up = NONE
    if deal.up_holder != NOBODY and unseen >> deal.up & 1:
        up_holder = _place(game, deal, deal.up_holder)
        up = count(game.above[trump, deal.up] & unseen) + 4 * (top & 1)
    if game.exchange:
        up_holder, up = deal.drew[seat ^ 1], _place(game, deal, deal.vulnerable)
    king = _place(game, deal, deal.king) if unseen & game.king[trump] else NONE
    when = _place(game, deal, deal.dealer) + 4 * int(deal.passes >= game.players)

    for index in range(menu.size):
        card = first(menu.moves[index])
        suit = game.suit_of[trump, card]
        mine, out = hand & game.suit[trump, suit], unseen & game.suit[trump, suit]
        above = game.above[trump, card]
        over, under = count(out & above), count(out & ~above)
        mine_over, mine_under = count(mine & above), count(mine & ~above) - 1
        takes = beats >> card & 1
        kind = int(suit == trump) + 2 * takes + 4 * int(deal.played > 0 and suit != deal.led)
        led = deal.led if deal.played else suit
        voids = (foes_ruff >> led & 1) + 2 * (partner_voids >> led & 1) + 4 * (foe_voids >> led & 1)
        sister = int(suit == game.same_colour[trump]) + 2 * int(suit == game.up_suit[deal.up])
        opened = min(count(deal.gone & game.suit[trump, suit]) >> 1, 1)
        pattern = _ranks(game, trump, mine, live & ~deal.trick)
        facts = (
            fact(kind, over, under),
            fact(kind, mine_over, mine_under),
            fact(kind, winning, to_play),
            fact(kind, ours, theirs),
            fact(kind, maker, lone + 3 * min(ours + theirs, 1)),
            fact(kind, trumps, trumps_out),
            fact(kind, voids, no_trumps),
            fact(kind, threats, winning),
            fact(kind, masters, count(suits)),
            fact(kind, top & 7, maker),
            fact(kind, sister + 4 * opened, count(out)),
            fact(kind, up_holder, up),
            fact(kind, pattern & 7, min(count(mine), 3) + 4 * min(mine_under, 1)),
            fact(kind, over, to_play),
            fact(kind, over, maker),
            fact(kind, led_out, to_play),
            fact(kind, when, maker),
            fact(kind, min(over, 3) + 4 * min(mine_under, 1), count(hand)),
            fact(kind, top >> 2 & 7, min(trumps, 3) + 4 * int(king == 1)),
            fact(kind, count(hand), min(trumps, 3) + 4 * foes_trumpless),
        )
        _enter(menu, index, FOLLOW_NET if deal.played else LEAD_NET, facts)
