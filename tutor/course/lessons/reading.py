"""From a lesson's TOML file to a `Lesson`. docs/writing-lessons.md describes the format."""

import json
import re
import tomllib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from tutor.coach.reference.rulebook import GAME_NAMES
from tutor.course.catalogue import LESSONS
from tutor.course.exercise.exercises import Activity, Exercise, Lesson, LessonError, Question, Task
from tutor.course.lessons.fields import Fields, identifier, one_of, within
from tutor.course.lessons.figures import fill
from tutor.rules import HAND_SIZE, Card, Deal, Move, Rules, Seat, View, read_records
from tutor.rules.notation.phrases import read_moves
from tutor.rules.notation.tokens import read_cards, read_seat
from tutor.rules.play.moves import move_said

CONTENT = Path(__file__).parents[1] / "content"
GOAL_WORDS = 15
HIDEABLE = (
    "trump", "order", "badges", "score", "kitty", "dealer", "maker", "bids", "tricks", "winner",
    "trick", "hand", "backs", "terms",
)  # fmt: skip

_FILE = ("title", "remember", "games", "hide", "measured", "step")
_SCENE = ("kind", "goal", "say", "first", "point", "marks", "row", "hide", "only", "face-up")
_ASKED = (*_SCENE, "answer", "right", "wrong", "otherwise", "hints", "notice")
_KEYS = {
    Task.SHOW: _SCENE,
    Task.MOVE: (*_ASKED, "then", "strategy"),
    Task.PLAY: (*_ASKED, "then", "until", "need"),
    Task.CHOICE: (*_ASKED, "choices"),
}
_STEP = ("id", "record", "seat", "skill", "next")
_UNASKED = Question(task=Task.SHOW, goal="")

Figures = Callable[[str], float]
"""Gives a measured figure by its key: see `figure_key`."""


def lesson_file(name: str | Path) -> Path:
    """The file of a lesson in the course, given its slug; anything else is a path."""
    return CONTENT / f"{name}.toml" if name in LESSONS else Path(name)


def figure_key(step: str, question: int, name: str) -> str:
    return name if name.startswith("measured.") else f"{step}/{question}/{name}"


def read_lesson(name: str | Path, figures: Figures | None = None) -> Lesson:
    """Read a lesson by slug or path. Raises `LessonError`."""
    path = lesson_file(name)
    with within(path.name):
        fields = Fields(read_toml(path), _FILE)
        slug = identifier(path.stem)
        entry = LESSONS.get(slug) if path.parent == CONTENT else None
        fields.need("step", "remember", *(() if entry else ("title",)))
        figures = figures or _stored_figures(path.with_suffix(".json"))
        before = Question(task=Task.SHOW, goal="", hide=_hidden(fields, _UNASKED))
        steps: dict[str, Exercise | Activity] = {}
        for number, table in enumerate(fields.get("step", list[Any]()), 1):
            label = table.get("id", number) if isinstance(table, dict) else number
            with within(f"step {label}"):
                step = _step(table, before, figures)
                if steps.setdefault(step.id, step) is not step:
                    raise LessonError("an earlier step has the same id.")
        return Lesson(
            # Kept apart from the course's own, whatever a teacher calls the file.
            slug=slug if entry else f"own-{slug}"[:60],
            title=entry.title if entry else fields.get("title", ""),
            steps=tuple(steps.values()),
            remember=fields.each("remember", _prose(Rules(), figures)),
            games=fields.each("games", lambda game: one_of(game, tuple(GAME_NAMES))),
        )


def read_toml(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(path.read_text(encoding="utf-8-sig"))
    except OSError as error:
        raise LessonError(f"the file can’t be opened ({error.strerror}).") from None
    except ValueError as error:
        raise LessonError(f"the file isn’t TOML in UTF-8: {error}.") from None


def _stored_figures(path: Path) -> Figures:
    stored: dict[str, float] = {}
    # Missing or damaged, the remedy is the same, and only a lesson that quotes a figure needs it.
    with suppress(OSError, ValueError):
        stored = json.loads(path.read_bytes())

    def figure(key: str) -> float:
        if key not in stored:
            raise LessonError(
                f"{key} hasn’t been measured. Run “python -m tutor.course.measure” on this file."
            )
        return stored[key]

    return figure


def _prose(rules: Rules, figures: Figures) -> Callable[[str], str]:
    """Lines run on, and a blank line starts a paragraph."""

    def read(text: str) -> str:
        paragraphs = (" ".join(part.split()) for part in re.split(r"\n\s*\n", text.strip()))
        return fill("\n".join(paragraphs), rules, figures)

    return read


def _step(table: object, before: Question, figures: Figures) -> Exercise | Activity:
    if isinstance(table, dict) and "widget" in table:
        fields = Fields(table, ("id", "widget", "goal", "say"))
        fields.need("id", "goal")
        prose = _prose(Rules(), figures)
        return Activity(
            id=fields.read("id", identifier),
            widget=fields.read("widget", identifier),
            goal=_goal(fields, prose),
            say=fields.read("say", prose),
        )
    fields = _question_fields(table, *_STEP)
    fields.need("id")
    name = fields.read("id", identifier)
    position = fields.read("record", _position) if "record" in fields else None
    rules = position.rules if position else Rules()
    seat = position.seat if isinstance(position, View) else Seat.SOUTH
    if "seat" in fields and isinstance(position, Deal):
        seat = fields.read("seat", rules.seat)

    def question(index: int, fields: Fields, before: Question) -> Question:
        prose = _prose(rules, lambda figure: figures(figure_key(name, index, figure)))
        return _question(fields, before, prose)

    questions = [question(0, fields, before)]
    for index, follow_up in enumerate(fields.get("next", list[Any]()), 1):
        with within(f"next {index}"):
            questions.append(question(index, _question_fields(follow_up), questions[-1]))
    return Exercise(
        id=name,
        questions=tuple(questions),
        position=position,
        seat=seat,
        skill=fields.read("skill", identifier) if "skill" in fields else "",
    )


def _question_fields(table: object, *others: str) -> Fields:
    kind = table.get("kind", Task.MOVE) if isinstance(table, dict) else Task.MOVE
    with within("kind"):
        task = Task(one_of(str(kind), tuple(Task)))
    return Fields(table, (*_KEYS.get(task, _ASKED), *others))


def _question(fields: Fields, before: Question, prose: Callable[[str], str]) -> Question:
    task = Task(fields.get("kind", Task.MOVE.value))
    fields.need("goal")
    if task is not Task.SHOW:
        fields.need(*{Task.PLAY: (), Task.TRY: ("answer",)}.get(task, ("answer", "right")))
    if task is Task.CHOICE:
        fields.need("choices")
    choices = fields.each("choices", prose)
    spell = _speller(task, choices, prose)
    answers = _answers(fields, task, spell)
    rights = fields.pairs("right", spell, prose) if fields.is_table("right") else {}
    wrongs = fields.pairs("wrong", spell, prose)
    if task in (Task.MOVE, Task.CARD, Task.SEAT, Task.CHOICE):
        if both := sorted(wrongs.keys() & set(answers)):
            raise LessonError(f"“{both[0]}” is both an answer and under “wrong”.")
        if rights and rights.keys() != set(answers):
            raise LessonError("a table under “right” needs one reply for each answer.")
    return Question(
        task=task,
        goal=_goal(fields, prose),
        say=fields.read("say", prose),
        answers=answers,
        right="" if rights else fields.read("right", prose),
        replies=wrongs | rights,
        otherwise=fields.read("otherwise", prose),
        hints=fields.each("hints", prose),
        point=frozenset(fields.each("point", str)),
        notice=frozenset(fields.each("notice", str)),
        marks=fields.pairs("marks", str, str),
        choices=choices,
        row=fields.read("row", _cards) if "row" in fields else before.row,
        first=fields.read("first", _moves),
        then=fields.read("then", _moves),
        until=fields.get("until", HAND_SIZE),
        need=fields.get("need", 0),
        hide=_hidden(fields, before),
        only=fields.read("only", _cards) or None if "only" in fields else before.only,
        face_up=fields.each("face-up", read_seat),
        strategy=fields.get("strategy", False),
    )


def _goal(fields: Fields, prose: Callable[[str], str]) -> str:
    goal = fields.read("goal", prose)
    if (words := len(goal.split())) > GOAL_WORDS:
        raise LessonError(
            f"the goal has {words} words. Keep it to {GOAL_WORDS}, and “say” the rest."
        )
    return goal


def _hidden(fields: Fields, before: Question) -> frozenset[str]:
    if "hide" not in fields:
        return before.hide
    return frozenset(fields.each("hide", lambda name: one_of(name, HIDEABLE)))


def _speller(
    task: Task, choices: tuple[str, ...], prose: Callable[[str], str]
) -> Callable[[str], str]:
    """How this task's answers are put into their one spelling."""
    if task is Task.CHOICE:
        return lambda text: one_of(prose(text), choices)
    if task is Task.SEAT:
        return read_seat
    if task in (Task.CARD, Task.CARDS, Task.ORDER):
        return lambda text: " before ".join(map(_card, text.split(" before ")))
    return Move


def _answers(fields: Fields, task: Task, spell: Callable[[str], str]) -> tuple[str, ...]:
    if task is Task.PLAY:
        return fields.read("answer", _moves)
    if task in (Task.CARDS, Task.ORDER):
        return tuple(card for cards in fields.each("answer", _cards) for card in cards)
    return fields.each("answer", spell)


def _position(text: str) -> Deal | View:
    first, *others = read_records(text.strip())
    if others:
        raise LessonError("a step has one record, and a second starts here.")
    return first.position


def _cards(text: str) -> tuple[Card, ...]:
    return tuple(read_cards(text))


def _card(text: str) -> Card:
    cards = _cards(text)
    if len(cards) != 1:
        raise LessonError(f"“{text}” must be one card. Put “|” between cards that share a reply.")
    return cards[0]


def _moves(text: str) -> tuple[Move, ...]:
    return tuple(move_said(said) for line in text.splitlines() for said in read_moves(line))
