"""The move to argue against: the one that a reasonable player would be tempted by."""

from __future__ import annotations

from typing import NamedTuple

from tutor.coach import grades
from tutor.coach.strategy.bidding import suit_named
from tutor.coach.strategy.conventions import convention
from tutor.coach.strategy.holdings import Holding
from tutor.coach.strategy.inference import Reading
from tutor.coach.strategy.weak_hands import CLAIMS
from tutor.engine.book import by_the_book
from tutor.engine.values import Evaluation
from tutor.rules import NO_TRUMP, Card, Kind, Move, Phase

_BIDS = (Kind.ORDER, Kind.CALL)
_LONER_TEMPTS = 0.6  # the chance of three tricks alone
_DOOMED = 0.4


class Choice(NamedTuple):
    rival: Move | None
    level: Move | None = None
    """Another move that is too close to the best to call."""


def choose_rival(reading: Reading, found: Evaluation) -> Choice:
    best = found.best.move
    others: list[Move] = []
    for option in found.options:
        if not any(option.move in reading.equals(move) for move in (best, *others)):
            others.append(option.move)
    if not others:
        return Choice(None)
    if best.kind in CLAIMS:
        return Choice(next(move for move in others if move.kind is not best.kind))
    if best.kind in _BIDS or others[0].kind in _BIDS:
        return Choice(_rival_bid(reading, found, others))
    sensible = [move for move in others if not _is_absurd(reading, move)] or others
    close = [move for move in sensible if grades.is_too_close(found, found.option(move))]
    book = reading.equals(by_the_book(reading.view))
    beaten = [move for move in sensible if move not in close]
    usual = [move for move in beaten if move in book or convention(reading, move)]
    tempting = [move for move in beaten if _tempts(reading, best, move)]
    if not close:
        # The runner-up is the question, unless it is a move that few would think of.
        return Choice((tempting[:1] if beaten[0] in tempting else usual or tempting or beaten)[0])
    real = close[0] in book or (close[0].kind is Kind.PLAY and _tempts(reading, best, close[0]))
    if real and not grades.is_tied(found, found.option(close[0])):
        return Choice(close[0])
    if usual or tempting:
        return Choice((usual or tempting)[0], close[0])
    return Choice(close[0])


def _rival_bid(reading: Reading, found: Evaluation, others: list[Move]) -> Move:
    best = found.best.move
    own = [move for move in others if (move.kind, move.suit) == (best.kind, best.suit)]
    plain = [move for move in others if not move.alone and move not in own]
    if best.alone:
        unsure = plain and grades.is_too_close(found, found.option(plain[0]))
        # A bid that expects to be euchred raises the question of why to bid at all.
        doomed = plain and found.best.made < _DOOMED
        return (plain if unsure or doomed else own or plain or others)[0]
    if others[0] in own and _looks_like_a_loner(found, others[0]):
        return others[0]
    # Nobody weighs a suit that they have one trump in, however the figures fall.
    fair = [m for m in plain if m.kind is not Kind.CALL or _is_callable(reading, m)]
    return (fair or plain or others)[0]


def _looks_like_a_loner(found: Evaluation, bid: Move) -> bool:
    return found.option(bid).made >= _LONER_TEMPTS


def _is_callable(reading: Reading, bid: Move) -> bool:
    holding = Holding.of(reading.view, suit_named(reading.view, bid))
    return len(holding.sides if bid.suit is NO_TRUMP else holding.trumps) >= 2


def _is_absurd(reading: Reading, move: Move) -> bool:
    """Whether a move gives up a card that nobody would, with a plainly cheaper one to hand."""
    view, order = reading.view, reading.order
    if view.phase is Phase.EXCHANGE:
        kept = [card for card in reading.hand if card not in move.cards]
        return any(_is_dearer(reading, card, other) for card in move.cards for other in kept)
    if len(move.cards) != 1 or move.kind is Kind.GIVE:
        return False
    card, legal = move.card, [other.card for other in reading.legal]
    if view.phase is Phase.PLAY and not view.trick:
        top = reading.fellows(card)[0]
        return not order.is_trump(card) and reading.is_top(top) and not reading.is_top(card)
    if view.winning and order.beats(card, view.winning.card):
        return False
    return any(_is_dearer(reading, card, other) for other in legal)


def _is_dearer(reading: Reading, card: Card, other: Card) -> bool:
    trumps = reading.order.is_trump
    if reading.is_lower(other, card):
        return Move.playing(other) not in reading.equals(Move.playing(card))
    return trumps(card) and not trumps(other)


def _tempts(reading: Reading, best: Move, move: Move) -> bool:
    view, order = reading.view, reading.order
    if view.phase is Phase.EXCHANGE:
        more = set(move.cards) - set(best.cards)
        wasteful = any(order.is_trump(card) or reading.is_top(card) for card in more)
        return len(set(move.cards) ^ set(best.cards)) == 1 and not wasteful
    if len(move.cards) != 1 or move.kind is Kind.GIVE:
        return True
    card = move.card
    if view.winning and order.beats(card, view.winning.card):
        return True
    if view.winning or view.phase is not Phase.PLAY:
        return not reading.is_top(card)
    if order.is_trump(card):
        return not reading.defenders or reading.is_top(card)
    if reading.is_top(card) or order.is_trump(best.card):
        return True
    # Which suit to lead is the question and, for a maker with a trump, whether to lead that.
    same_suit = order.suit_of(card) is order.suit_of(best.card)
    return not (reading.side_tops or same_suit or (reading.makers and reading.trumps))
