"""The state machine: what a legal move does, and whose turn comes next, in every game."""

from __future__ import annotations

from typing import TYPE_CHECKING, TypeVar

from tutor.rules.basics.cards import HAND_SIZE, Card, Hand, Suit
from tutor.rules.basics.scoring import winner_at
from tutor.rules.basics.seats import Seat
from tutor.rules.play.moves import Kind, Move, Phase, Play, Step, Trick

if TYPE_CHECKING:
    from tutor.rules.position import Position

P = TypeVar("P", bound="Position")


def begin(position: P) -> P:
    """From the cards as dealt to the first decision."""
    if position.rules.bidding:
        return position._with(phase=Phase.ROUND_ONE, turn=_eldest(position))
    return _fix_trump(position, position.up_suit)


def advance(position: P, move: Move, drawn: tuple[Card, ...] = ()) -> P:
    """Make a move that the verifier has passed. `drawn` is what an exchange brings, if known."""
    seat, phase = position.turn, position.phase
    assert seat is not None
    hands = position.hands
    if move.cards and seat in hands:
        hands = hands.but(seat, Hand((*hands[seat].without(move.cards), *drawn)))
    history = (*position.history, Step(seat, move, phase, drawn))
    position = position._with(history=history, hands=hands)
    match phase:
        case Phase.PLAY:
            return _play(position, Play(seat, move.card))
        case Phase.ROUND_ONE | Phase.ROUND_TWO:
            return _pass(position, seat) if move.kind is Kind.PASS else _make(position, seat, move)
        case Phase.PICKUP:
            return _ask_defenders(position)
        case Phase.DEFENCE:
            return _defend(position, seat, move)
        case Phase.EXCHANGE:
            return _exchange(position, seat, move)
        case _:
            return _negotiate(position, seat, move)


def score_king(position: P, seat: Seat) -> P:
    position = position._with(king=seat)
    if position.rules.ending == "at-once" and winner_at(position.rules, position.total):
        return _end(position)
    return position


def _eldest(position: Position) -> Seat:
    return position.next_active(position.dealer)


def _end(position: P) -> P:
    return position._with(phase=Phase.OVER, turn=None)


def _pass(position: P, seat: Seat) -> P:
    if seat is not position.dealer:
        return position._with(turn=position.rules.left_of(seat))
    if position.phase is Phase.ROUND_ONE:
        return position._with(phase=Phase.ROUND_TWO, turn=_eldest(position))
    return _end(position)


def _make(position: P, seat: Seat, move: Move) -> P:
    position = position._with(maker=seat, loner=seat if move.alone else None)
    return _fix_trump(position, move.suit or position.up_suit)


def _fix_trump(position: P, trump: Suit) -> P:
    position = position._with(trump=trump)
    rules, dealer = position.rules, position.dealer
    if rules.king and position.up is position.king_of_trumps:
        position = score_king(position, dealer)
        if position.is_over:
            return position
    if rules.pickup and trump is position.up_suit and dealer not in position.sitting_out:
        hands = position.hands
        if dealer in hands:
            hands = hands.but(dealer, Hand((*hands[dealer], position.up)))
        return position._with(phase=Phase.PICKUP, turn=dealer, hands=hands, picked_up=True)
    return _ask_defenders(position)


def _ask_defenders(position: P) -> P:
    if position.rules.defend_alone and position.loner:
        return position._with(phase=Phase.DEFENCE, turn=position.rules.left_of(position.loner))
    return _offer_exchange(position)


def _defend(position: P, seat: Seat, move: Move) -> P:
    if move.kind is Kind.DEFEND:
        return _offer_exchange(position._with(lone_defender=seat))
    if position.rules.left_of(seat) is position.loner:
        return _offer_exchange(position)
    return position._with(turn=position.rules.partner(seat))


def _offer_exchange(position: P) -> P:
    if position.rules.exchange and position.stock_size:
        return position._with(phase=Phase.PROPOSAL, turn=_eldest(position))
    return _start_play(position)


def risks_vulnerability(position: Position) -> bool:
    """Whether standing or refusing now makes a player vulnerable: only before any exchange."""
    exchanged = any(step.phase is Phase.EXCHANGE for step in position.history)
    return position.rules.vulnerability and not exchanged


def _negotiate(position: P, seat: Seat, move: Move) -> P:
    if move.kind is Kind.PROPOSE:
        return position._with(phase=Phase.REPLY, turn=position.dealer)
    if move.kind is Kind.ACCEPT:
        return position._with(phase=Phase.EXCHANGE, turn=_eldest(position))
    return _start_play(position._with(vulnerable=seat if risks_vulnerability(position) else None))


def _exchange(position: P, seat: Seat, move: Move) -> P:
    position = position._with(stock_size=position.stock_size - move.size)
    if seat is not position.dealer and position.stock_size:
        return position._with(turn=position.dealer)
    return _offer_exchange(position)


def first_leader(position: Position) -> Seat:
    """Who leads to the first trick, once trump and any loners are settled."""
    after = {"non-maker": position.maker, "loner-left": position.loner}
    return position.next_active(after.get(position.rules.first_lead) or position.dealer)


def _start_play(position: P) -> P:
    position = position._with(phase=Phase.PLAY, turn=first_leader(position))
    if position.rules.king and position.king is None:
        for seat, hand in position.hands.items():
            if position.king_of_trumps in hand:
                return score_king(position, seat)
    return position


def _play(position: P, play: Play) -> P:
    position = position._with(trick=(*position.trick, play), turn=position.next_active(play.seat))
    if position.turn is not position.trick[0].seat:
        return position
    assert position.winning is not None
    trick = Trick(position.trick, position.winning.seat)
    position = position._with(trick=(), played=(*position.played, trick), turn=trick.winner)
    return _end(position) if len(position.played) == HAND_SIZE else position
