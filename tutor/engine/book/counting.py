"""The counting that a player does in their head."""

from collections.abc import Collection, Iterable

from tutor.rules import Card, Order, Seat, Suit, View

# What a card is worth in tricks, by how many cards of its suit that we don't hold can beat it.
_TRUMP = {4: (1.0, 0.72, 0.6, 0.52, 0.48), 2: (1.0, 0.85, 0.76, 0.7, 0.64)}
_SIDE = {4: (0.5, 0.12, 0.0), 2: (0.48, 0.3, 0.2, 0.1, 0.02)}
_VOID = 0.15


def cheapness(order: Order, card: Card) -> tuple[bool, int]:
    """A sort key: side cards before trumps, and low before high."""
    suit = order.cards_of(order.suit_of(card))
    return order.is_trump(card), -suit.index(card)


def cheapest(order: Order, cards: Iterable[Card]) -> Card:
    return min(cards, key=lambda card: (cheapness(order, card), card.number))


def dearest(order: Order, cards: Iterable[Card]) -> Card:
    return max(cards, key=lambda card: (cheapness(order, card), card.number))


def higher(order: Order, card: Card, among: Collection[Card]) -> int:
    """How many of these cards beat it in its own suit."""
    suit = order.cards_of(order.suit_of(card))
    return sum(other in among for other in suit[: suit.index(card)])


def still_out(view: View) -> frozenset[Card]:
    """The cards that another player might hold."""
    return frozenset().union(*(hand.may_hold for hand in view.hidden.hands.values()))


def opponents(view: View) -> list[Seat]:
    return [seat for seat in view.rules.opponents(view.seat) if seat not in view.sitting_out]


def likely_tricks(view: View, trump: Suit, hand: Collection[Card]) -> float:
    """A rough count of the tricks that five cards will take with this suit as trump."""
    order = view.rules.order(trump)
    out = set(view.rules.cards) - view.seen
    if view.rules.pickup and trump is view.up_suit and view.seat is not view.dealer:
        out.add(view.up)
    tricks = 0.0
    trumps = order.in_suit(hand, trump)
    for suit in Suit:
        cards = order.in_suit(hand, suit)
        worth = (_TRUMP if suit is trump else _SIDE)[view.rules.players]
        for place, card in enumerate(cards):
            # With four players, a side suit seldom goes round twice.
            fading = 0.4**place if suit is not trump and view.rules.players == 4 else 1
            tricks += fading * worth[min(higher(order, card, out), len(worth) - 1)]
        if not cards and len(trumps) >= 2 and view.rules.players == 4:
            tricks += _VOID
    return tricks


def least_use(
    order: Order, cards: Collection[Card], hand: Collection[Card], out: Collection[Card]
) -> Card:
    """Which of `cards` to let go of: keep trumps and top cards, and work towards a void."""
    spare = [card for card in cards if not order.is_trump(card) and higher(order, card, out)]
    if any(map(order.is_trump, hand)):
        for length in (1, 2):
            suits = (order.in_suit(hand, suit) for suit in Suit)
            if short := [s[-1] for s in suits if len(s) == length and set(s) <= set(spare)]:
                return cheapest(order, short)
    return cheapest(order, spare or cards)
