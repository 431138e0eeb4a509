"""The four-player maxims about bidding and the dealer's discard."""

from collections.abc import Callable
from functools import partial

from benchmarks.maxims.trials import Split, Trial
from tutor import View
from tutor.engine.book.bidding import TO_GO_ALONE, own_tricks
from tutor.rules import Kind, Move, Phase, Rank, Suit

SEATS = ("first seat", "second seat", "third seat", "dealer")
FIRST, SECOND, THIRD, DEALER = range(4)
ORDER, PASS = ["order"], ["pass"]


def _bidding(view: View, phase: Phase, *seats: int) -> bool:
    return view.phase is phase and len(view.history) % 4 in seats


def _trumps(view: View, suit: Suit) -> int:
    taken = view.phase is Phase.ROUND_ONE and view.seat is view.dealer
    return len(view.rules.order(suit).in_suit(view.hand, suit)) + taken


def _call(suit: Suit) -> list[str]:
    return [f"call {suit.word}"]


def two_tricks(view: View, seats: tuple[int, ...]) -> Split | None:
    if _bidding(view, Phase.ROUND_ONE, *seats) and 1.75 <= own_tricks(view, view.up_suit) < 2.25:
        return ORDER, PASS
    return None


def bower_up(view: View, trumps: tuple[int, ...]) -> Split | None:
    against = _bidding(view, Phase.ROUND_ONE, FIRST, THIRD) and view.up.rank is Rank.JACK
    return (PASS, ORDER) if against and _trumps(view, view.up_suit) in trumps else None


def three_trumps(view: View, seat: int) -> Split | None:
    applies = _bidding(view, Phase.ROUND_ONE, seat) and view.up.rank is not Rank.JACK
    return (ORDER, PASS) if applies and _trumps(view, view.up_suit) == 3 else None


def _next_and_reverse(view: View) -> tuple[Suit, Suit]:
    """Next, and the better of the two suits of the other colour."""
    reverse = (suit for suit in Suit if suit.is_red != view.up_suit.is_red)
    return view.up_suit.same_colour, max(reverse, key=partial(own_tricks, view))


def colour(view: View, seat: int, shortfall: tuple[float, float]) -> Split | None:
    """The maxim's colour against the other, when it counts this many tricks fewer."""
    if not _bidding(view, Phase.ROUND_TWO, seat):
        return None
    next_suit, reverse = _next_and_reverse(view)
    favoured, other = (next_suit, reverse) if seat == FIRST else (reverse, next_suit)
    least, most = shortfall
    if least <= own_tricks(view, other) - own_tricks(view, favoured) < most:
        return _call(favoured), _call(other)
    return None


def thin_next(view: View, trumps: int) -> Split | None:
    suit = view.up_suit.same_colour
    applies = _bidding(view, Phase.ROUND_TWO, FIRST) and _trumps(view, suit) == trumps
    return (_call(suit), PASS) if applies else None


def void(view: View, ranks: tuple[Rank, ...], alone: bool = False) -> Split | None:
    """Throwing a singleton of one of these ranks, against a card from a longer side suit."""
    if view.phase is not Phase.PICKUP or (view.loner is view.seat) != alone:
        return None
    suits = [view.order.in_suit(view.hand, suit) for suit in Suit if suit is not view.trump]
    singles = [cards[0] for cards in suits if len(cards) == 1 and cards[0].rank in ranks]
    spares = [cards[-1] for cards in suits if len(cards) > 1]
    return _discards(view, singles), _discards(view, spares)


def _discards(view: View, cards: list[str]) -> list[Move]:
    return [m for m in view.legal_moves() if m.kind is Kind.DISCARD and m.cards[0] in cards]


def keep_partner(view: View) -> Split | None:
    strong = view.phase is Phase.ROUND_ONE and own_tricks(view, view.up_suit) >= TO_GO_ALONE
    return (ORDER, ["order alone"]) if strong else None


def block(view: View, when: Callable[[View], bool]) -> Split | None:
    weak = _bidding(view, Phase.ROUND_ONE, FIRST) and own_tricks(view, view.up_suit) < 1.75
    return (ORDER, PASS) if weak and when(view) else None


def _has_stopper(view: View) -> bool:
    """A sure trump trick against a loner: the right, the left guarded or the ace twice guarded."""
    held = view.order.in_suit(view.hand, view.up_suit)
    return bool(held) and view.order.trumps.index(held[0]) < len(held)


_jack_up = partial(block, when=lambda v: v.up.rank is Rank.JACK and not _has_stopper(v))
_other_up = partial(block, when=lambda v: v.up.rank is not Rank.JACK and not _has_stopper(v))
_LOW = (Rank.NINE, Rank.TEN, Rank.JACK, Rank.QUEEN)
_LEVEL, _WEAKER = (-0.25, 0.25), (0.75, 5.0)

MAXIMS = {
    "Count on your partner for one trick": [
        Trial(
            "Order on about two tricks: dealer's side", partial(two_tricks, seats=(SECOND, DEALER))
        ),
        Trial("The same, against the dealer", partial(two_tricks, seats=(FIRST, THIRD))),
    ],
    "Don't order a bower into the dealer's hand": [
        Trial("Pass, with two trumps", partial(bower_up, trumps=(2,))),
        Trial("Pass, with three trumps", partial(bower_up, trumps=(3,))),
        Trial("Pass, with four or five", partial(bower_up, trumps=(4, 5))),
    ],
    "Third seat needs the most": [
        Trial(f"Order on three trumps, no jack up: {name}", partial(three_trumps, seat=seat))
        for seat, name in enumerate(SEATS)
    ],
    "First seat prefers next, and second seat reverse next": [
        Trial(
            "First seat: next, not an equal reverse", partial(colour, seat=FIRST, shortfall=_LEVEL)
        ),
        Trial(
            "The same, next ¾ of a trick weaker or more",
            partial(colour, seat=FIRST, shortfall=_WEAKER),
        ),
        Trial(
            "Second seat: reverse, not an equal next",
            partial(colour, seat=SECOND, shortfall=_LEVEL),
        ),
        Trial(
            "The same, reverse ¾ of a trick weaker or more",
            partial(colour, seat=SECOND, shortfall=_WEAKER),
        ),
        Trial("First seat: next on two trumps, not pass", partial(thin_next, trumps=2)),
        Trial("First seat: next on no trumps, not pass", partial(thin_next, trumps=0)),
    ],
    "Discard to make a void": [
        Trial("A singleton queen or lower, not from a longer suit", partial(void, ranks=_LOW)),
        Trial("A singleton king", partial(void, ranks=(Rank.KING,))),
        Trial("A singleton ace", partial(void, ranks=(Rank.ACE,))),
    ],
    "Don't go alone when two points win": [
        Trial(
            f"Keep your partner on a loner's hand, at {us}–{them}", keep_partner, score=(us, them)
        )
        for us, them in ((0, 0), (7, 7), (8, 7), (9, 7))
    ],
    "At 9–6 or 9–7, order from first seat to block a loner": [
        *(
            Trial(f"Order on a weak hand at 9–{them}: {name}", split, score=(9, them))
            for them in (6, 7)
            for name, split in (("jack up", _jack_up), ("another card up", _other_up))
        ),
        Trial(
            "At 9–6, holding a sure trump trick", partial(block, when=_has_stopper), score=(9, 6)
        ),
        Trial("At 9–8, jack up", _jack_up, score=(9, 8)),
        Trial("At 0–0, jack up", _jack_up),
    ],
}
