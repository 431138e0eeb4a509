"""The rules of thumb. Each comment says what is sure to be true when the book cites it.

A "top card" is one that no card still out can beat in its own suit.
"""

from enum import Enum, auto
from typing import NamedTuple

from tutor.rules import Move


class Maxim(Enum):
    ONLY_MOVE = auto()

    NAME_TRUMP = auto()  # the hand counts up to enough tricks in this suit
    GO_ALONE = auto()  # it counts up to nearly all of them
    NO_NEED_TO_GO_ALONE = auto()  # it does, but a march with partner would win the match
    STUCK = auto()  # too weak to bid, but passing isn't allowed: this is the best suit
    TOO_WEAK = auto()  # no suit that may be named counts up to enough
    UP_CARD_HELPS_THEM = auto()  # it would be enough, but an opponent would take the up-card
    NOT_ENOUGH_TO_GO_ALONE = auto()  # enough with a partner, but the Canadian loner bars that
    DEFEND_ALONE = auto()  # the hand counts up to three tricks by itself
    DEFEND_TOGETHER = auto()

    MAKE_A_VOID = auto()  # the only card of a side suit, not a top card, with a trump in hand
    SHORTEN_A_SUIT = auto()  # the lower of two side cards, neither a top card, with a trump in hand
    THROW_LOWEST = auto()  # the lowest side card that isn't a top card; failing that, the cheapest

    STRONG_ENOUGH_TO_PLAY = auto()  # stand or refuse: the hand counts up to enough tricks
    NOTHING_TO_THROW = auto()  # stand, refuse or discard none: only trumps and top cards
    ASK_FOR_CARDS = auto()  # propose or accept: the hand doesn't count up to enough
    PROPOSE_WITH_THE_KING = auto()  # it does, but we hold the king of trumps and a card to throw
    KEEP_TRUMPS_AND_TOP_CARDS = auto()  # throw the other cards, the lowest first if stock is short

    DRAW_TRUMPS = auto()  # lead a trump from strength, while an opponent may still hold one
    LEAD_TRUMP_TO_PARTNER = auto()  # partner named trump, it is early, and trump hasn't been led
    CASH_TOP_TRUMP = auto()  # the top trump: for the third trick or later, or with winners behind
    NEED_EVERY_TRICK = auto()  # one more lost trick loses the deal, or a lone march: our best trump
    ONLY_TRUMPS_LEFT = auto()
    CASH_TOP_CARD = auto()  # lead a side suit's top card
    LEAD_SINGLETON = auto()  # the only card of a side suit, with a trump in hand
    LEAD_LONG_SUIT = auto()  # the highest card of the longest side suit, of two or more
    LEAD_SIDE_CARD = auto()  # nothing better: a side card, which keeps any trumps back

    PARTNER_IS_WINNING = auto()  # and nobody is left to play, or the card is likely to hold
    WIN_CHEAPLY = auto()  # last to play: the cheapest card that takes the trick
    WIN_WITH_TOP_CARD = auto()  # follow suit and take the lead, where no opponent can top it
    PLAY_HIGH = auto()  # follow suit with the highest card: it takes the lead, but may be beaten
    SECOND_HAND_LOW = auto()  # trump was led, we hold no top trump, and partner is still to play
    TRUMP_IT = auto()  # out of the suit led: the lowest trump that takes the lead
    CANNOT_WIN = auto()  # no legal card takes the lead: the one that is least use


class Choice(NamedTuple):
    move: Move
    maxim: Maxim
