"""The first rung of a hint: the facts that matter here, and a question that leads on from them."""

from __future__ import annotations

from tutor.coach.strategy.claims import IsTrump, Maker, Out, Tricks, Waiting, Winning
from tutor.coach.strategy.holdings import Holding, Score, TurnedDown, UpCardGoes, up_card_taker
from tutor.coach.strategy.inference import Reading
from tutor.coach.strategy.principles import OF_THE_SCORE, OF_THE_UP_CARD
from tutor.coach.strategy.sentences import Sentence, Why, in_players_words
from tutor.rules import NO_TRUMP, Phase

_QUESTIONS = {
    Phase.ROUND_ONE: "How many tricks can you see in your hand?",
    Phase.ROUND_TWO: "Which suit would give you the most tricks?",
    Phase.PICKUP: "Which of your cards would you miss least?",
    Phase.LAY_AWAY: "Which of your cards would you miss least?",
    Phase.GIVE: "Which of your cards would help the loner most?",
    Phase.DEFENCE: "Could you take three tricks with no help?",
    Phase.PLAY: "Which cards will you want to have left after this trick?",
}
_EXCHANGE_QUESTION = "Which of your cards are likely to take a trick?"


def notice(reading: Reading, why: Why | None) -> Sentence:
    facts = _facts(reading, why)
    return Sentence(f"{facts.frame} {_question(reading, why)}", *facts.parts)


def _question(reading: Reading, why: Why | None) -> str:
    if why:
        return in_players_words(reading.view, why.principle.question)
    view, legal = reading.view, reading.legal
    if view.phase is Phase.PLAY and len(reading.equals(legal[0])) == len(legal):
        if len(legal) == 1:
            return "Which of your cards do the rules let you play?"
        return "Is there any real difference between the cards that you may play?"
    return _QUESTIONS.get(view.phase, _EXCHANGE_QUESTION)


def _facts(reading: Reading, why: Why | None) -> Sentence:
    view, trump = reading.view, reading.trump
    if why and why.principle in OF_THE_SCORE:
        return Sentence("{}.", Score.of(view))
    if view.winning:
        return Sentence("{}, and {}.", Winning(*view.winning), Waiting(reading.waiting))
    if view.phase is Phase.PLAY:
        if trump is NO_TRUMP:
            return Sentence("at no trump, the highest card of the suit led wins.")
        out = Out(trump, reading.out(trump))
        if view.maker:
            maker = Maker(view.maker, view.loner is not None, reading.maker_was_stuck)
            return Sentence("{}, and {}.", maker, out)
        if view.played:
            return Sentence("{}; {}.", Tricks.of(view), out)
        return Sentence("{} are trump, and {}.", trump, out)
    if view.phase is Phase.ROUND_TWO:
        return Sentence("{}, so another suit must be trump.", TurnedDown(view.dealer, view.up_suit))
    if view.phase is Phase.ROUND_ONE:
        return _round_one(reading, why)
    frame = "at {}, you have {}." if trump is NO_TRUMP else "with {} as trump, you have {}."
    return Sentence(frame, trump, Holding.of(view, trump))


def _round_one(reading: Reading, why: Why | None) -> Sentence:
    view, trump, left_bower = reading.view, reading.trump, reading.order.left_bower
    taker = up_card_taker(view)
    if taker and (taker is view.seat or (why and why.principle in OF_THE_UP_CARD)):
        return Sentence("with {} as trump, {}.", trump, UpCardGoes(taker, view.up))
    if left_bower and left_bower in view.hand:
        return Sentence("picture your hand with {} as trump: {}.", trump, IsTrump(left_bower))
    return Sentence("picture your hand with {} as trump.", trump)
