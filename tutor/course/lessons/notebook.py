"""What a lesson's notebook says, read without running it and with the standard library alone."""

import json
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tutor.course.exercise.exercises import LessonError

TEMPLATE = "make-your-own.ipynb"

_HEADING = re.compile(r"^ {0,3}(#{1,6}) +(.*?)[ #]*$", re.MULTILINE)
_ITEM = re.compile(r"^ *(?:[-*+]|\d+[.)]) +", re.MULTILINE)
_UNSPOKEN = re.compile(r"<!--.*?-->|^```.*?^```|!\[[^\]]*\]\([^)]*\)", re.DOTALL | re.MULTILINE)
_MARKUP = (
    r"\[([^\]]+)\]\([^)]*\)",
    r"`([^`]+)`",
    r"(?<![\\*])\*{1,3}([^\s*](?:[^*]*[^\s*\\])?)\*{1,3}",
    r"(?<![\\\w])_{1,3}([^\s_](?:[^_]*[^\s_\\])?)_{1,3}(?!\w)",
    r"\\([^\w\s])",
    r"(?m)^( *)> ?",
)


class Cell(NamedTuple):
    kind: str
    source: str
    tags: tuple[str, ...] = ()

    @property
    def in_app(self) -> bool:
        return "lab-only" not in self.tags


class Section(NamedTuple):
    level: int
    """0 for the text above a cell's first heading."""
    heading: str
    text: str


def read_cells(path: Path) -> list[Cell]:
    """The cells that have something in them. Running the last one adds an empty cell below it."""
    try:
        cells = [
            Cell(c["cell_type"], "".join(c["source"]), tuple(c["metadata"].get("tags", ())))
            for c in json.loads(path.read_bytes())["cells"]
        ]
    except OSError as error:
        raise LessonError(f"the file can’t be opened ({error.strerror}).") from None
    except (ValueError, LookupError, TypeError, AttributeError):
        raise LessonError("the file isn’t a notebook, or is damaged.") from None
    return [c._replace(source=c.source.replace("\r\n", "\n")) for c in cells if c.source.strip()]


def has_steps(cells: Sequence[Cell]) -> bool:
    """Whether the notebook imports `Steps`. The app's index.html.j2 asks the same."""
    return any(
        cell.kind == "code" and "tutor.widgets" in cell.source and "Steps" in cell.source
        for cell in cells
    )


def title(cells: Sequence[Cell]) -> Section:
    """The first top heading, with the words under it."""
    found = (s for c in cells if c.kind == "markdown" for s in _sections(c) if s.level == 1)
    return next(found, Section(1, "", ""))


def to_remember(cells: Sequence[Cell]) -> list[str]:
    """The points under the heading "Remember", whether they share its cell or follow it."""
    points: list[str] = []
    under = False
    for cell in cells:
        if cell.in_app:
            for section in _sections(cell) if cell.kind == "markdown" else [Section(1, "", "")]:
                under = _is_remember(section) if section.level else under
                points += paragraphs(section.text) if under else []
    return points


def spoken(cell: Cell) -> list[str]:
    """The paragraphs of a Markdown cell that the coach says."""
    return [text for s in _sections(cell) if not _is_remember(s) for text in paragraphs(s.text)]


def paragraphs(markdown: str) -> list[str]:
    """As plain text. Each item of a list is a paragraph."""
    parts = re.split(r"\n\s*\n", _ITEM.sub("\n\n", markdown))
    return [text for part in parts if (text := _plain(part))]


def _plain(markdown: str) -> str:
    for markup in _MARKUP:
        markdown = re.sub(markup, r"\1", markdown)
    return " ".join(markdown.split())


def _sections(cell: Cell) -> Iterator[Section]:
    above, *rest = _HEADING.split(_UNSPOKEN.sub("", cell.source))
    yield Section(0, "", above)
    for marks, heading, text in zip(rest[::3], rest[1::3], rest[2::3], strict=True):
        yield Section(len(marks), _plain(heading), text)


def _is_remember(section: Section) -> bool:
    return section.heading.lower().rstrip(":") == "remember"
