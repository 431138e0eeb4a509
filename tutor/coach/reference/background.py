"""The usual questions and the games' history, from background.toml."""

import tomllib
from importlib.resources import files
from typing import Any, NamedTuple

from tutor.rules import Rules


class UsualQuestion(NamedTuple):
    question: str
    answer: list[str]
    """Its paragraphs."""
    lesson: str


def questions() -> list[UsualQuestion]:
    return [
        UsualQuestion(entry["ask"], _paragraphs(entry["answer"]), entry["lesson"])
        for entry in _read()["question"]
    ]


def history() -> dict[str, list[str]]:
    """Paragraphs, by heading."""
    return {heading: _paragraphs(text) for heading, text in _read()["history"].items()}


def _read() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("background.toml").read_text("utf-8"))


def _paragraphs(text: str) -> list[str]:
    filled = text.format(euchre=Rules.preset("euchre"), ecarte=Rules.preset("ecarte"))
    return [" ".join(paragraph.split()) for paragraph in filled.split("\n\n")]
