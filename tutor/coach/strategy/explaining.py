"""The sentences of a piece of advice: the move, the reason, and what the samples showed."""

from __future__ import annotations

from typing import NamedTuple

from tutor.coach import grades
from tutor.coach.strategy.bidding import with_hand
from tutor.coach.strategy.claims import Tricks
from tutor.coach.strategy.inference import Reading
from tutor.coach.strategy.reasoning import make_case, real_choices, reason
from tutor.coach.strategy.sampled import Aim, Close, Equal, Tied, chance, measured
from tutor.coach.strategy.sentences import Sentence, Why
from tutor.coach.telling.moves import card_verb, instruction
from tutor.engine.values import Evaluation, Option
from tutor.english import the_cards
from tutor.rules import HAND_SIZE, MAJORITY, Kind, Move, Phase, View


class Explanation(NamedTuple):
    sentences: tuple[Sentence, ...]
    rival: Move | None = None
    """The move that the reason and the figures are measured against."""
    why: Why | None = None

    def words(self, view: View) -> str:
        first, *rest = (sentence.words(view) for sentence in self.sentences)
        # "Lead the A♠. The A♠ is..." reads better as "Lead the A♠. It is...".
        verb, _, named = first.removesuffix(".").partition(" the ")
        if rest and " " not in verb and rest[0].startswith(f"The {named} "):
            rest[0] = ("They" if " and " in named else "It") + rest[0].removeprefix(f"The {named}")
        return " ".join((first, *rest))


def value_of(reading: Reading, found: Evaluation, move: Move) -> Option:
    """A move's value. Equal cards share the best of theirs, since only noise can part them."""
    equals = reading.equals(move)
    return next(option for option in found.options if option.move in equals)


def announce(reading: Reading, move: Move) -> Sentence:
    view, equals = reading.view, reading.equals(move)
    if len(equals) == 1:
        return Sentence(f"{instruction(view, move)}.")
    cards = the_cards((equal.card for equal in equals), "or")
    return Sentence(f"{card_verb(view, move.card)} {cards}: {{}}.", Equal(equals))


def no_choice(reading: Reading, move: Move) -> Explanation:
    if len(reading.legal) > 1:
        because = "nobody else can play a card that ranks between them."
    elif reading.view.phase is Phase.PLAY:
        last = len(reading.hand) == 1
        because = "it is your last card." if last else "it is the only card that you may play."
    else:
        because = "the rules leave you no other choice."
    return Explanation((announce(reading, move), Sentence(because)))


def explain(reading: Reading, found: Evaluation) -> Explanation:
    view, best = reading.view, found.best
    others = real_choices(reading, best.move, [option.move for option in found.options])
    if not others:
        return no_choice(reading, best.move)
    values = {move: value_of(reading, found, move) for move in others}
    close = [move for move in others if grades.is_too_close(found, values[move])]
    beaten = [move for move in others if move not in close]
    worse = [move for move in beaten if grades.grade(found, values[move]).is_error]
    opening = announce(reading, best.move)
    if not beaten:
        evens = _evens(reading, found, close[0])
        return Explanation((opening, evens, *_background(reading, found, close[0])))
    # Going alone and discarding are best told from the runner-up: the clearly worse are absurd.
    rivals = beaten if best.move.alone or view.phase is Phase.PICKUP else worse or beaten
    rival, why = make_case(reading, best.move, rivals, found, close[0] if close else None)
    figure = measured(view, best, values[rival])
    if not why:
        closing = [_evens(reading, found, close[0])] if close else []
        return Explanation((opening, figure, *closing), rival)
    closing = [_evens(reading, found, close[0]) if close else figure]
    return Explanation((opening, why.because, *closing), rival, why)


def compare(reading: Reading, found: Evaluation, move: Move) -> Explanation:
    view, best, option = reading.view, found.best, value_of(reading, found, move)
    if move == best.move:
        told = explain(reading, found)
        if len(reading.equals(move)) == len(reading.legal):
            return told
        agreed = Sentence("{} is the coach's choice too.", move)
        return told._replace(sentences=(agreed, *told.sentences[1:]))
    if option is best:
        equal = Equal((move, best.move))
        return Explanation((Sentence("{} is as good as {}: {}.", move, best.move, equal),))
    if grades.is_too_close(found, option):
        return Explanation(
            (
                Sentence(
                    "the coach would choose {}, but {}", best.move, _evens(reading, found, move)
                ),
            )
        )
    if grades.grade(found, option).is_error:
        opening = Sentence("{} is better than {}.", best.move, move)
    else:
        opening = Sentence("{} is fine, though {} is a little better.", move, best.move)
    why = reason(reading, best.move, move, found)
    figure = measured(view, best, found.option(move))
    return Explanation((opening, why.because, figure) if why else (opening, figure), move, why)


def _evens(reading: Reading, found: Evaluation, rival: Move) -> Sentence:
    best = found.best.move
    if grades.is_tied(found, value_of(reading, found, rival)):
        return Sentence("{}.", Tied(best, rival))
    return Sentence("{}.", Close(best, rival))


def _background(reading: Reading, found: Evaluation, rival: Move) -> list[Sentence]:
    """Something true to take away from a decision that hardly matters."""
    view = reading.view
    if view.phase is Phase.PLAY:
        tricks = Tricks.of(view)
        fewer, more = sorted((tricks.ours, tricks.theirs))
        if fewer and MAJORITY <= more < HAND_SIZE:
            return [Sentence("{}, so the score for this deal is settled.", tricks)]
    plays_on = (Kind.ORDER, Kind.CALL, Kind.STAND, Kind.REFUSE)
    for move in (found.best.move, rival):
        if move.kind in plays_on and not move.alone:
            odds = chance(found.option(move), Aim.MAJORITY)
            return [Sentence("{}, {}.", with_hand(view, move), odds)]
    return []
