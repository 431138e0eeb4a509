"""Claims about what the engine's sampled deals showed. Learners know them as "trial deals"."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum

from tutor.coach.strategy.sentences import Claim, Sentence, instead_of, opposition, who
from tutor.coach.telling.moves import doing
from tutor.engine.values import Option
from tutor.rules import Kind, Move, Phase, Suit, View

_WORTH_QUOTING = 0.03
_ROUNDING = 1e-6


class Aim(Enum):
    MAJORITY = "three tricks or more"
    SWEEP = "all five tricks"
    A_TRICK = "at least one trick"
    MATCH = "the game"

    def chance(self, option: Option) -> float:
        return {
            Aim.MAJORITY: option.majority,
            Aim.SWEEP: option.swept,
            Aim.A_TRICK: sum(option.tricks[1:]),
            Aim.MATCH: option.win_chance,
        }[self]

    def words(self, view: View) -> str:
        if self is Aim.MATCH:
            return "you win the game"
        if self is Aim.MAJORITY and view.maker:
            if view.maker in view.rules.side(view.seat):
                return "you make your three tricks"
            return f"you euchre {who(view, view.maker)}"
        return f"you take {self.value}"


def how_often(chance: float) -> str:
    tenths = round(chance * 10)
    if tenths == 10:
        return "nearly every time" if chance < 1 - _ROUNDING else "in every trial deal"
    if tenths == 0:
        return "less than 1 time in 10"
    return f"about {tenths} time{'s' * (tenths > 1)} in 10"


def percent(chance: float, places: int = 0) -> str:
    """Rounded, but never to 0% or 100%."""
    step = 10.0 ** -(places + 2)
    if _ROUNDING < chance < step:
        return f"under {step:.{places}%}"
    if 1 - step < chance < 1 - _ROUNDING:
        return f"over {1 - step:.{places}%}"
    return f"{chance:.{places}%}"


@dataclass(frozen=True)
class Chance(Claim):
    """How often a move led to an aim."""

    move: Move
    aim: Aim
    chance: float

    def words(self, view: View) -> str:
        bid = self.move.kind in (Kind.ORDER, Kind.CALL) and self.aim is Aim.MAJORITY
        who = "your side" if view.rules.players == 4 and not self.move.alone else "you"
        making = f"{who} would make three tricks" + " alone" * self.move.alone
        feat = making if bid else self.aim.words(view)
        return f"{feat} {how_often(self.chance)}"


@dataclass(frozen=True)
class Contrast(Claim):
    """How often each of two moves led to an aim."""

    aim: Aim
    move: Move
    chance: float
    rival: Move
    rival_chance: float

    def words(self, view: View) -> str:
        for places in range(3):
            ours, theirs = (percent(c, places) for c in (self.chance, self.rival_chance))
            if ours != theirs:
                break
        by = "with" if view.phase is Phase.PLAY else "by"
        return (
            f"{self.aim.words(view)} {ours} of the time this way, "
            f"and {theirs} {by} {doing(view, self.rival)}"
        )


@dataclass(frozen=True)
class Gap(Claim):
    """How many points fewer than the best a move scored, on average."""

    move: Move
    rival: Move
    points: float

    def words(self, view: View) -> str:
        points = f"{self.points:.1f}" if self.points >= 0.095 else f"{self.points:.2f}"
        rival = instead_of(view, self.move, self.rival)
        return f"{rival} is worth about {points} points less, on average"


@dataclass(frozen=True)
class TheyName(Claim):
    """How often the other side ended as makers after we passed."""

    chance: float

    def words(self, view: View) -> str:
        return f"{opposition(view, 'names', 'name')} trump {how_often(self.chance)}"


@dataclass(frozen=True)
class WeName(Claim):
    """How often our side ended as makers after we passed."""

    chance: float

    def words(self, view: View) -> str:
        return f"your side still names trump {how_often(self.chance)}"


@dataclass(frozen=True)
class Euchres(Claim):
    """How often the other side named trump and was euchred after we passed."""

    chance: float

    def words(self, view: View) -> str:
        return f"{opposition(view, 'bids and is', 'bid and are')} euchred {how_often(self.chance)}"


@dataclass(frozen=True)
class Likelier(Claim):
    """In the samples, the other side held more cards of one suit than of another."""

    suit: Suit
    other: Suit

    def words(self, view: View) -> str:
        likely = opposition(view, "is", "are")
        return f"{likely} more likely to hold {self.suit.word} than {self.other.word}"


@dataclass(frozen=True)
class Close(Claim):
    """The error covers the gap between the best move and a rival."""

    move: Move
    rival: Move

    def words(self, view: View) -> str:
        rival = instead_of(view, self.move, self.rival)
        return f"{rival} may be just as good: it is too close to call"


@dataclass(frozen=True)
class Tied(Claim):
    """The best move and a rival did the same for the match in every sample."""

    move: Move
    rival: Move

    def words(self, view: View) -> str:
        return f"{instead_of(view, self.move, self.rival)} did just as well in every trial deal"


@dataclass(frozen=True)
class Equal(Claim):
    """Cards of one suit with no card out, or winning the trick, between them."""

    moves: tuple[Move, ...]

    def words(self, view: View) -> str:
        either = "either card" if len(self.moves) == 2 else "any of them"
        return f"{either} does the same job"


def chance(option: Option, aim: Aim) -> Chance:
    return Chance(option.move, aim, aim.chance(option))


def contrast(aim: Aim, best: Option, rival: Option) -> Contrast:
    return Contrast(aim, best.move, aim.chance(best), rival.move, aim.chance(rival))


def measured(view: View, best: Option, rival: Option) -> Sentence:
    """The figure that best shows why the samples preferred one move."""
    gap = best.points - rival.points
    if gap < 0.005:
        return Sentence("in trial deals {}.", contrast(Aim.MATCH, best, rival))
    if view.phase not in (Phase.ROUND_ONE, Phase.ROUND_TWO, Phase.DEFENCE):
        aims = [Aim.MAJORITY]
        if view.phase in (Phase.PLAY, Phase.PICKUP):
            aims += [Aim.SWEEP, Aim.A_TRICK]
        widest = max(aims, key=lambda aim: aim.chance(best) - aim.chance(rival))
        if widest.chance(best) - widest.chance(rival) >= _WORTH_QUOTING:
            return Sentence("in trial deals {}.", contrast(widest, best, rival))
    return Sentence("{}.", Gap(best.move, rival.move, gap))
