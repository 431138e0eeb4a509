"""The engine's advice on one decision: the move, the reason, and how other moves compare."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from html import escape

from tutor.art import hand_svg
from tutor.coach import grades
from tutor.coach.grades import Grade
from tutor.coach.strategy import explaining
from tutor.coach.strategy.inference import Reading
from tutor.coach.strategy.noticing import notice
from tutor.coach.strategy.principles import OF_THE_SCORE
from tutor.coach.telling.moves import instruction
from tutor.coach.topics import Topic, topic_of
from tutor.engine import Evaluation, Option, evaluate
from tutor.english import capital
from tutor.rules import IllegalMove, Move, View

_MOST_DRAWN = 8
_FIGURES = ("points", "error", "win_chance", "win_error")


def advise(view: View, seed: int = 0, *, samples: int | None = None) -> Advice:
    """The best move for a view's seat, and why. The same view and seed give the same advice."""
    if not isinstance(view, View):
        raise TypeError("The coach sees only one seat's cards: give it deal.view(deal.turn).")
    return Advice(view, evaluate(view, seed=seed, samples=samples))


@dataclass(frozen=True, repr=False)
class Advice:
    """Methods that take a move raise `IllegalMove` for one that can't be played."""

    view: View
    evaluation: Evaluation

    @property
    def best(self) -> Move:
        return self.evaluation.best.move

    @property
    def options(self) -> tuple[Option, ...]:
        """Every legal move, best first."""
        return self.evaluation.options

    @property
    def explanation(self) -> str:
        """The move and the reason, in two or three sentences."""
        return self._case.words(self.view)

    def compare(self, move: str) -> str:
        """How a move stands against the best, and why."""
        return self._comparison(move).words(self.view)

    def warning(self, move: str) -> str:
        """What to look at before making a move, without giving the best one away."""
        return notice(self._reading, self._comparison(move).why).words(self.view)

    def grade(self, move: str) -> Grade:
        return grades.grade(self.evaluation, self._value(move))

    def loss(self, move: str) -> float:
        """The chance of winning the match that a move gives up."""
        return grades.loss(self.evaluation, self._value(move))

    def is_good(self, move: str) -> bool:
        """Whether a move is about as good as the best."""
        return not self.is_clearly_worse(move)

    def is_clearly_worse(self, move: str) -> bool:
        """Whether a move loses enough to matter, over and above the sampling error."""
        return self.grade(move).is_error

    @property
    def good_moves(self) -> tuple[Move, ...]:
        return tuple(option.move for option in self.options if self.is_good(option.move))

    @property
    def is_sure(self) -> bool:
        """Whether there are wrong answers, and no doubt about which they are."""
        return grades.is_sure(self.evaluation, (self._value(o.move) for o in self.options))

    @property
    def has_reason(self) -> bool:
        """Whether the explanation says why, and not only what the samples showed."""
        return self._case.why is not None

    @property
    def is_forced(self) -> bool:
        """Whether there is one legal move, or only cards that do the same job."""
        return len(self._reading.equals(self.best)) == len(self.options)

    def topic(self, move: str | None = None) -> Topic:
        """What this decision is about or, given a move, what choosing that move is about."""
        chosen = self.best if move is None else self._legal(move)
        why = self._comparison(chosen).why
        if why and why.principle in OF_THE_SCORE:
            return Topic.SCORE
        return topic_of(self.view, None if chosen == self.best else chosen, self.best)

    def rows(self) -> list[dict[str, str | float]]:
        """A flat dictionary of plain values for each move, best first, for pandas or JSON."""
        return [
            {
                "move": str(option.move),
                **{name: float(getattr(option, name)) for name in _FIGURES},
                "loss": float(self.loss(option.move)),
                "grade": str(self.grade(option.move)),
                "topic": str(self.topic(option.move)),
            }
            for option in self.options
        ]

    @cached_property
    def _reading(self) -> Reading:
        return Reading(self.view)

    @cached_property
    def _case(self) -> explaining.Explanation:
        """Its words aren't kept, since they depend on what the players are called."""
        return explaining.explain(self._reading, self.evaluation)

    def _legal(self, spelling: str) -> Move:
        if reason := self.view.check(spelling):
            raise IllegalMove(reason, self.view)
        move = Move(spelling)
        return move.undrawn

    def _value(self, move: str) -> Option:
        return explaining.value_of(self._reading, self.evaluation, self._legal(move))

    def _comparison(self, move: str) -> explaining.Explanation:
        return explaining.compare(self._reading, self.evaluation, self._legal(move))

    def __str__(self) -> str:
        return self.explanation

    def __repr__(self) -> str:
        best = self.evaluation.best
        return f"<Advice {best.move}: {best.points:+.2f} ± {best.error:.2f} points>"

    def _repr_html_(self) -> str:
        view = self.view
        rows = "".join(
            f"<tr><td style='text-align:left'>{escape(capital(instruction(view, o.move)))}</td>"
            f"<td>{o.points:+.2f} ± {o.error:.2f}</td>"
            f"<td>{o.win_chance:.1%} ± {o.win_error:.1%}</td><td>{self.grade(o.move)}</td></tr>"
            for o in self.options[:_MOST_DRAWN]
        )
        more = len(self.options) - _MOST_DRAWN
        rows += f"<tr><td colspan='4'>and {more} more</td></tr>" if more > 0 else ""
        return (
            f"{hand_svg(view.rules.arrange(view.hand, view.trump))}"
            f"<p>{escape(self.explanation)}</p><table><tr><th style='text-align:left'>Move</th>"
            f"<th>Points</th><th>Wins the game</th><th>Grade</th></tr>{rows}</table>"
        )
