"""Endless exercises for each skill. A seed always gives the same drill."""

from collections.abc import Collection
from dataclasses import replace
from random import Random

from tutor.course.drills import legal, score, strategy, trumps, winner
from tutor.course.drills.varieties import EUCHRE, Variety
from tutor.course.drills.wording import game_is
from tutor.course.exercises import Exercise
from tutor.course.skills import Skill

VARIETIES: dict[Skill, tuple[Variety, ...]] = {
    Skill.TRUMPS: trumps.VARIETIES,
    Skill.LEGAL: legal.CARDS,
    Skill.WINNER: winner.VARIETIES,
    Skill.SCORE: score.VARIETIES,
    Skill.BID: (*strategy.BIDS, *legal.BIDS),
    Skill.DISCARD: strategy.DISCARDS,
    Skill.LEAD: strategy.PLAYS,
    Skill.STAND: strategy.STANDS,
}

# Far more than the rarest variety takes: it turns an endless search into an error.
_MOST_DEALS = 20_000


def make_drill(skill: Skill, seed: int | str, lessons: Collection[str] = ()) -> Exercise:
    """A drill on four-player Euchre, or on whatever else these lessons have taught.

    A strategy drill loads the engine and searches, so make one on a thread.
    """
    known = [v for v in VARIETIES[skill] if not v.lesson or v.lesson in lessons]
    (variety,) = Random(f"{skill} {seed}").choices(known, [v.weight for v in known])
    several_games = any(v.rules.game != variety.rules.game for v in known)
    return drill_of(skill, variety.name, seed, name_the_game=several_games)


def drill_of(skill: Skill, name: str, seed: int | str, *, name_the_game: bool = False) -> Exercise:
    """A drill of one variety. Its id is the variety's name."""
    (variety,) = (v for v in VARIETIES[skill] if v.name == name)
    rng = Random(f"{skill} {name} {seed}")
    for _ in range(_MOST_DEALS):
        if drill := variety.deal(variety.rules, rng):
            named = name_the_game or variety.rules.game != EUCHRE.game
            drill = replace(drill, id=name, skill=skill)
            return prefaced(drill, game_is(variety.rules) if named else "")
    raise LookupError(f"No deal gave a drill of “{name}” for {skill}.")


def prefaced(drill: Exercise, words: str) -> Exercise:
    """The same drill, with a paragraph before whatever it says."""
    (question,) = drill.questions
    return replace(drill, questions=(replace(question, say=f"{words}\n{question.say}".strip()),))
