"""What each card is, and what it beats, once trump is named."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from tutor.rules.basics.cards import JOKER, Card, Hand, Rank, Suit


class Order:
    """The cards under one trump suit. Get one from `Rules.order`."""

    def __init__(self, trump: Suit, ranks: Sequence[Rank], bowers: bool, joker: bool) -> None:
        self.trump = trump
        self.right_bower = Card.of(Rank.JACK, trump) if bowers else None
        self.left_bower = Card.of(Rank.JACK, trump.same_colour) if bowers else None
        top = [
            card for card in (JOKER if joker else None, self.right_bower, self.left_bower) if card
        ]
        self._suits: dict[Suit, tuple[Card, ...]] = {}
        for suit in Suit:
            plain = Hand(Card.of(rank, suit) for rank in ranks).without(top)
            self._suits[suit] = (*top, *plain) if suit is trump else tuple(plain)
        self._suit_of = {card: suit for suit, cards in self._suits.items() for card in cards}
        self._height = {
            card: height
            for cards in self._suits.values()
            for height, card in enumerate(reversed(cards))
        }

    @property
    def trumps(self) -> tuple[Card, ...]:
        """Every trump, highest first."""
        return self._suits[self.trump]

    def cards_of(self, suit: Suit) -> tuple[Card, ...]:
        """Every card that counts as this suit, highest first."""
        return self._suits[suit]

    def suit_of(self, card: Card) -> Suit:
        """The suit that a card counts as: trump, for the left bower and the joker."""
        return self._suit_of[card]

    def height(self, card: Card) -> int:
        """How many cards of its suit this card beats."""
        return self._height[card]

    def is_trump(self, card: Card) -> bool:
        return self._suit_of[card] is self.trump

    def in_suit(self, cards: Iterable[Card], suit: Suit) -> tuple[Card, ...]:
        """Those of the cards that count as this suit, highest first."""
        held = set(cards)
        return tuple(card for card in self._suits[suit] if card in held)

    def beats(self, card: Card, best: Card) -> bool:
        """Whether a card takes the trick from the best card so far."""
        if self._suit_of[card] is self._suit_of[best]:
            return self._height[card] > self._height[best]
        return self.is_trump(card)

    def winner(self, cards: Sequence[Card]) -> Card:
        """The best card of a trick, whole or not. The first card is the lead."""
        best = cards[0]
        for card in cards[1:]:
            if self.beats(card, best):
                best = card
        return best
