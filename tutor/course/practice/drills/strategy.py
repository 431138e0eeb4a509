"""Matters of judgement, from real deals, where the engine is sure and a wrong answer tempts."""

from collections.abc import Callable
from functools import partial
from random import Random

from tutor.coach.advice import Advice, advise
from tutor.coach.hints import ladder
from tutor.coach.strategy.inference import Reading
from tutor.coach.telling.narration import prompt
from tutor.coach.telling.voice import Voice
from tutor.course.exercise.exercises import Exercise, Question, Task
from tutor.course.practice.drills.varieties import ECARTE, EUCHRE, Variety, exercise, turns
from tutor.engine.book import by_the_book
from tutor.english import capital
from tutor.rules import Card, Kind, Move, Phase, Rank, Rules, Suit, View

WIDEST_GAP = 0.9
"""In points. When even the best wrong answer loses more than this, nobody would give it."""

Looks = Callable[[View], bool]
Fits = Callable[[Advice], bool]

_GOALS = {
    Phase.ROUND_ONE: "Round one. What do you say?",
    Phase.ROUND_TWO: "Round two. What do you say?",
    Phase.PICKUP: "Tap the card to discard.",
    Phase.PROPOSAL: "Propose, or stand?",
    Phase.REPLY: "Accept, or refuse?",
}


def _story(view: View) -> str:
    """What the learner would know from having sat through the deal so far."""
    if view.phase is not Phase.PLAY or view.maker is None:
        return prompt(view)
    voice, trump = Voice.of(view), view.suit_order.trump
    maker = capital(voice.who(view.maker))
    if view.trump is not view.up_suit:
        named = f"called {trump.word} in round two"
    elif view.maker is view.dealer:
        named = f"picked up the {view.up.short}"
    else:
        named = f"ordered up the {view.up.short}"
    alone = " and went alone" if view.loner else ""
    won = " You won the first trick." if view.played else ""
    return f"{maker} {named}{alone}.{won}"


def _question(advice: Advice) -> Question:
    view, rungs = advice.view, ladder(advice.view, advice).rungs
    replies: dict[str, str] = {move: advice.compare(move) for move in view.legal_moves()}
    # A card that is the best one's equal is right for the same reason.
    replies |= dict.fromkeys(Reading(view).equals(advice.best), f"Yes. {advice.explanation}")
    playing = "Tap the card to play." if view.trick else "Tap the card to lead."
    return Question(
        task=Task.MOVE,
        goal=_GOALS.get(view.phase, playing),
        say=_story(view),
        answers=advice.good_moves,
        replies=replies,
        hints=tuple(rung.words for rung in rungs),
        notice=rungs[0].point,
        strategy=True,
    )


def _deal(looks: Looks, fits: Fits, rules: Rules, rng: Random) -> Exercise | None:
    """`looks` is a quick test that spares the engine most positions."""
    view = next((view for view in turns(rules, rng, tricks=2) if looks(view)), None)
    if view is None:
        return None
    # Searching many positions turns up flukes, so a second opinion has to agree.
    opinions: list[Advice] = []
    for _ in range(2):
        advice = advise(view, rng.getrandbits(32))
        if not (advice.is_sure and fits(advice) and _tempts(advice) and advice.has_reason):
            return None
        opinions.append(advice)
    if set(opinions[0].good_moves) != set(advice.good_moves):
        return None
    return exercise(_question(advice), view)


def _tempts(advice: Advice) -> bool:
    wrong = [option.points for option in advice.options if advice.is_clearly_worse(option.move)]
    return advice.evaluation.best.points - max(wrong) <= WIDEST_GAP


def _trumps(view: View, suit: Suit) -> int:
    return len(view.rules.order(suit).in_suit(view.hand, suit))


def _could_order(least: int, view: View) -> bool:
    taken = view.seat is view.dealer
    return view.phase is Phase.ROUND_ONE and _trumps(view, view.up_suit) + taken >= least


def _could_call(view: View) -> bool:
    suits = (suit for suit in Suit if suit is not view.up_suit)
    return view.phase is Phase.ROUND_TWO and any(_trumps(view, suit) >= 2 for suit in suits)


def _book_says(kind: Kind, looks: Looks, view: View) -> bool:
    return looks(view) and by_the_book(view) == Move.of(kind)


def _only(kind: Kind, advice: Advice, *, alone: bool = False) -> bool:
    """Whether every right answer is of this kind."""
    return all(move.kind is kind and move.alone == alone for move in advice.good_moves)


def _narrow(kind: Kind, advice: Advice) -> bool:
    """Going alone for no reason tempts nobody, so it is the pass that has to be close."""
    gap = advice.evaluation.best.points - advice.evaluation.option(Move.of(Kind.PASS)).points
    return _only(kind, advice) and gap <= WIDEST_GAP


def _plain(view: View) -> list[Card]:
    return [card for card in view.hand if not view.suit_order.is_trump(card)]


def _has_spares(view: View) -> bool:
    spares = [card for card in _plain(view) if card.rank is not Rank.ACE]
    return view.phase is Phase.PICKUP and len(spares) >= 2 and len({c.suit for c in spares}) >= 2


def _spare_is_wrong(advice: Advice) -> bool:
    """Anyone knows to keep trumps and aces."""
    spares = (card for card in _plain(advice.view) if card.rank is not Rank.ACE)
    return any(advice.is_clearly_worse(Move.of(Kind.DISCARD, [card])) for card in spares)


def _lowest_is_wrong(advice: Advice) -> bool:
    lowest = min(_plain(advice.view), key=lambda card: card.rank or Rank.ACE)
    return advice.is_clearly_worse(Move.of(Kind.DISCARD, [lowest]))


def _on_lead(making: bool, view: View) -> bool:
    leading = view.phase is Phase.PLAY and not view.trick and 0 < len(_plain(view)) < len(view.hand)
    return leading and not view.loner and (view.maker in view.rules.side(view.seat)) == making


def _book_holds_back(view: View) -> bool:
    return _on_lead(True, view) and not view.suit_order.is_trump(by_the_book(view).card)


def _leads_trump(trump: bool, advice: Advice) -> bool:
    return all(advice.view.suit_order.is_trump(move.card) == trump for move in advice.good_moves)


def _may_trump_in(partner_winning: bool, view: View) -> bool:
    top, order = view.winning, view.suit_order
    if top is None or view.played or len(view.legal_moves()) < len(view.hand):
        return False
    choice = {order.is_trump(card) and order.beats(card, top.card) for card in view.hand}
    return len(choice) == 2 and (top.seat is view.rules.partner(view.seat)) == partner_winning


def _few_are_right(advice: Advice) -> bool:
    return 2 * len(advice.good_moves) <= len(advice.options) + 1


def _first_word(phase: Phase, view: View) -> bool:
    return view.phase is phase and all(step.phase is not Phase.EXCHANGE for step in view.history)


def _variety(name: str, weight: int, looks: Looks, fits: Fits, rules: Rules = EUCHRE) -> Variety:
    return Variety(name, weight, rules, partial(_deal, looks, fits))


BIDS = (
    _variety(
        "order",
        5,
        partial(_book_says, Kind.ORDER, partial(_could_order, 2)),
        partial(_narrow, Kind.ORDER),
    ),
    _variety("pass", 5, partial(_could_order, 2), partial(_only, Kind.PASS)),
    _variety("alone", 2, partial(_could_order, 3), partial(_only, Kind.ORDER, alone=True)),
    _variety("call", 3, _could_call, partial(_narrow, Kind.CALL)),
    _variety(
        "pass-again", 1, partial(_book_says, Kind.PASS, _could_call), partial(_only, Kind.PASS)
    ),
)
DISCARDS = (
    _variety("spare-card", 2, _has_spares, _spare_is_wrong),
    _variety("not-the-lowest", 3, _has_spares, _lowest_is_wrong),
)
PLAYS = (
    _variety("draw-trump", 4, partial(_on_lead, True), partial(_leads_trump, True)),
    _variety("makers-hold-back", 2, _book_holds_back, partial(_leads_trump, False)),
    _variety("defend", 4, partial(_on_lead, False), partial(_leads_trump, False)),
    _variety("partner-winning", 2, partial(_may_trump_in, True), _few_are_right),
    _variety("trump-in", 1, partial(_may_trump_in, False), _few_are_right),
)
_PROPOSING, _REPLYING = partial(_first_word, Phase.PROPOSAL), partial(_first_word, Phase.REPLY)
STANDS = (
    _variety("propose", 3, _PROPOSING, partial(_only, Kind.PROPOSE), ECARTE),
    _variety("stand", 3, _PROPOSING, partial(_only, Kind.STAND), ECARTE),
    _variety("accept", 1, _REPLYING, partial(_only, Kind.ACCEPT), ECARTE),
    _variety("refuse", 1, _REPLYING, partial(_only, Kind.REFUSE), ECARTE),
)
