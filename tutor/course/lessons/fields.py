"""Typed look-ups in the keys of a lesson or a question, with messages for whoever wrote it."""

from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from typing import Any, TypeVar

from tutor.course.exercise.exercises import LessonError
from tutor.course.progress import ID
from tutor.rules import IllegalMove, RecordError, RulesError
from tutor.rules.basics.errors import nearest, quoted

T = TypeVar("T")

_TYPE_NAMES = {
    str: "text in quotes",
    int: "a whole number",
    bool: "true or false",
    list: "a list in square brackets",
    dict: "a table in braces",
}


@contextmanager
def within(where: str) -> Iterator[None]:
    """Put the place in front of any complaint."""
    try:
        yield
    except (LessonError, RecordError, RulesError, IllegalMove) as error:
        raise LessonError(f"{where}: {error}") from None


def one_of(word: str, choices: Collection[str]) -> str:
    if word not in choices:
        guess = nearest(word, choices)
        advice = f"Did you mean “{guess}”?" if guess else f"Use one of: {', '.join(choices)}."
        raise LessonError(f"{quoted(word)} isn’t known here. {advice}")
    return word


def identifier(text: str) -> str:
    if not ID.fullmatch(text):
        raise LessonError(
            f"{quoted(text)} can’t be an id. Use up to 60 small letters, digits and hyphens."
        )
    return text


class Fields:
    def __init__(self, table: object, allowed: Collection[str]) -> None:
        if not isinstance(table, dict):
            raise LessonError("this must be a table, with a heading such as [[step]].")
        self._table: Mapping[str, Any] = {key.replace("-", "_"): table[key] for key in table}
        for key in self._table:
            one_of(key, allowed)

    def __contains__(self, key: str) -> bool:
        return key in self._table

    def is_table(self, key: str) -> bool:
        return isinstance(self._table.get(key), dict)

    def need(self, *keys: str) -> None:
        for key in keys:
            if not self._table.get(key):
                raise LessonError(f"“{key}” is missing.")

    def get(self, key: str, default: T) -> T:
        """The value, which must be of the same type as the default."""
        value: T = self._table.get(key, default)
        if type(value) is not type(default):
            raise LessonError(f"“{key}” must be {_TYPE_NAMES[type(default)]}.")
        return value

    def read(self, key: str, read: Callable[[str], T]) -> T:
        text = self.get(key, "")
        with within(key):
            return read(text)

    def each(self, key: str, read: Callable[[str], T]) -> tuple[T, ...]:
        """A list of texts, or one text alone."""
        value = self._table.get(key, [])
        with within(key):
            return tuple(read(_text(v)) for v in (value if isinstance(value, list) else [value]))

    def pairs(
        self, key: str, read_key: Callable[[str], str], read: Callable[[str], str]
    ) -> dict[str, str]:
        """A table of texts. "9H | 10H" gives two keys the same text."""
        table: dict[str, object] = self.get(key, {})
        with within(key):
            return {
                read_key(name.strip()): read(_text(value))
                for names, value in table.items()
                for name in _text(names).split("|")
            }


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise LessonError(f"{quoted(value)} must be text in quotes.")
    return value
