"""The maxims of Écarté, each tried with and without the classic duties to win and to trump."""

from collections.abc import Callable
from functools import partial

from benchmarks.maxims.trials import Split, Trial
from tutor import Card, Move, Rules, View
from tutor.rules import Kind, Phase, Rank

GAMES = {"": Rules.preset("ecarte"), " (classic)": Rules.preset("ecarte-classic")}
PICTURES = (Rank.KING, Rank.QUEEN, Rank.JACK)


def _trumps(view: View) -> tuple[Card, ...]:
    return view.order.in_suit(view.hand, view.order.trump)


def _side(view: View, *ranks: Rank) -> list[Card]:
    return [card for card in view.hand if card not in _trumps(view) and card.rank in ranks]


def _low(view: View) -> int:
    """How many side cards are below the jack."""
    return len(view.hand) - len(_trumps(view)) - len(_side(view, *PICTURES))


def stand(view: View, trumps: int, low: range) -> Split | None:
    """The non-dealer's first word, without the king of trumps."""
    fits = len(_trumps(view)) == trumps and _low(view) in low
    applies = not view.history and fits and view.king_of_trumps not in view.hand
    return (["stand"], ["propose"]) if applies else None


def stand_on_small_trumps(view: View) -> Split | None:
    small = not any(card.rank in PICTURES for card in _trumps(view))
    return stand(view, trumps=3, low=range(2, 3)) if small else None


def propose(view: View, low: range) -> Split | None:
    applies = not view.history and view.king_of_trumps in view.hand and _low(view) in low
    return (["propose"], ["stand"]) if applies else None


def keep(view: View, doubtful: Callable[[View], list[Card]]) -> Split | None:
    """The best discard that keeps a card, against the best that throws it."""
    if view.phase is not Phase.EXCHANGE or not (cards := doubtful(view)):
        return None
    discards: list[Move] = [move for move in view.legal_moves() if move.kind is Kind.DISCARD]
    throwing = [move for move in discards if cards[0] in move.cards]
    return [move for move in discards if move not in throwing], throwing


def _small_trumps(view: View) -> list[Card]:
    return [card for card in _trumps(view) if card.rank in (Rank.SEVEN, Rank.EIGHT)]


def _lone(view: View, rank: Rank) -> list[Card]:
    suits = [card.suit for card in view.hand]
    return [card for card in _side(view, rank) if suits.count(card.suit) == 1]


def _in_both(trials: dict[str, Callable[[View], Split | None]]) -> list[Trial]:
    return [
        Trial(name + label, split, rules)
        for name, split in trials.items()
        for label, rules in GAMES.items()
    ]


MAXIMS = {
    "Écarté: stand on three trumps": _in_both(
        {
            "Stand, not propose: three trumps": partial(stand, trumps=3, low=range(3)),
            "Three, with a side picture card": partial(stand, trumps=3, low=range(2)),
            "Three small ones, and two low cards": stand_on_small_trumps,
            "One trump, and at most one low card": partial(stand, trumps=1, low=range(2)),
        }
    ),
    "Écarté: keep trumps and kings": _in_both(
        {
            "Keep, not throw: the 7 or 8 of trumps": partial(keep, doubtful=_small_trumps),
            "A lone side king": partial(keep, doubtful=partial(_lone, rank=Rank.KING)),
            "A lone side queen": partial(keep, doubtful=partial(_lone, rank=Rank.QUEEN)),
            "A lone side ace": partial(keep, doubtful=partial(_lone, rank=Rank.ACE)),
        }
    ),
    "Écarté: propose when you hold the king": _in_both(
        {
            "Propose, not stand: two or more low cards": partial(propose, low=range(2, 5)),
            "One low card": partial(propose, low=range(1, 2)),
            "No low card": partial(propose, low=range(1)),
        }
    ),
}
