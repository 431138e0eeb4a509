"""The phases of a deal, and the kinds of move."""

from enum import StrEnum


class Phase(StrEnum):
    ROUND_ONE = "round-one"
    ROUND_TWO = "round-two"
    PICKUP = "pickup"
    DEFENCE = "defence"
    PROPOSAL = "proposal"
    REPLY = "reply"
    EXCHANGE = "exchange"
    PLAY = "play"
    OVER = "over"


class Kind(StrEnum):
    PASS = "pass"
    ORDER = "order"
    CALL = "call"
    DISCARD = "discard"
    DEFEND = "defend alone"
    PROPOSE = "propose"
    STAND = "stand"
    ACCEPT = "accept"
    REFUSE = "refuse"
    PLAY = "play"
