"""The phases of a deal, and the kinds of move."""

from enum import StrEnum


class Phase(StrEnum):
    ROUND_ONE = "round-one"
    ROUND_TWO = "round-two"
    PICKUP = "pickup"
    LAY_AWAY = "lay-away"
    GIVE = "give"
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
    REDEAL = "redeal"
    GO_UNDER = "go under"
    DISCARD = "discard"
    GIVE = "give"
    DEFEND = "defend alone"
    PROPOSE = "propose"
    STAND = "stand"
    ACCEPT = "accept"
    REFUSE = "refuse"
    RENEGE = "renege"
    PLAY = "play"
