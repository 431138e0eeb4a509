"""What has been released stays as it is: add to these lists, and never take away."""

import inspect
from pathlib import Path

import pytest

import tutor
from tutor import Bot, Deal, Match, Rules, View, advise, read_records, review, solve, widgets

RELEASED_NAMES = (
    "Bot Card Deal Hand IllegalMove Match Move RecordError Rules RulesError Seat Suit View "
    "advise arena read_records review solve"
)
RELEASED_PAGES = "Workbench analyse friends home lesson play practice reference"
RELEASED_ARGUMENTS = {
    Rules.preset: "game",
    Deal.new: "rules seed dealer score",
    Deal.parse: "text",
    View.parse: "text",
    Match.new: "rules seed dealer",
    Match.parse: "text seed",
    Bot: "level seed",
    advise: "view seed",
    review: "source seat seed",
    solve: "deal",
    read_records: "source",
}


def test_released_names_are_still_there():
    assert all(callable(getattr(tutor, name)) for name in RELEASED_NAMES.split())
    assert all(callable(getattr(widgets, name)) for name in RELEASED_PAGES.split())


@pytest.mark.parametrize(
    ("call", "names"), RELEASED_ARGUMENTS.items(), ids=lambda x: getattr(x, "__qualname__", "")
)
def test_released_arguments_keep_their_names_and_order(call, names):
    assert list(inspect.signature(call).parameters)[: len(names.split())] == names.split()


def test_released_records_open_whole():
    text = (Path(__file__).parent / "samples" / "records-1.txt").read_text("utf-8")
    positions = [record.position for record in read_records(text)]
    assert "\n".join(map(str, positions)) == text
    assert [position.points["N"] for position in positions[::2]] == [0, 2, 0, 0, 0, 0, 8, 0]
