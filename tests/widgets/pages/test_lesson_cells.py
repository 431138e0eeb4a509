"""A lesson's cells, run by hand as in JupyterLab."""

import asyncio
from itertools import count
from types import SimpleNamespace

import pytest

from tests.notebooks import edited
from tests.tables import buttons, press, tap, until
from tutor.course.exercise.attempt import Stage
from tutor.course.exercise.exercises import LessonError
from tutor.course.lessons.notebook import read_cells
from tutor.pacing import Pace
from tutor.widgets.pages.lesson import cells


@pytest.fixture
def lab(tmp_path, monkeypatch):
    """`lab(*changes)` opens the template, and gives `run(n)`, which runs its nth code cell."""
    shown, shell, requests = [], SimpleNamespace(), count()
    monkeypatch.setattr(cells, "display", shown.append)
    monkeypatch.setattr(cells, "get_ipython", lambda: shell)
    monkeypatch.setattr(Pace, "pause_at", lambda pace, position: 0)

    def open_template(*changes):
        names = {}
        code = [c.source for c in read_cells(edited(tmp_path, *changes)) if c.kind == "code"]

        def run(*numbers):
            for n in numbers:
                shell.parent_header = {"metadata": {"cellId": str(n)}, "msg_id": next(requests)}
                exec(code[n], names)
            return shown[-1]

        return run

    return open_template


def test_a_cell_that_goes_on_shows_the_table_as_the_last_one_left_it(lab, visit):
    async def go():
        page = lab()(0, 1, 2, 3)
        stored = visit(page)
        await until(lambda: page.stage.attempt.stage is Stage.ASKING)
        assert page.stage.attempt.view.plays[-1].card == "9C"
        tap(page.stage.table, "seat", "N")
        assert buttons(page.stage.table) == ["Start again"]
        press(page.stage.table, "Start again")
        assert page.stage.attempt.stage is Stage.ASKING
        assert stored == {}

    asyncio.run(go())


def test_cells_can_be_run_again_in_any_order(lab):
    run = lab()
    first_time = run(0, 1, 2, 3).step
    assert run(3, 3).step == first_time
    assert run(4, 1, 3).step == first_time
    assert len(run(2).step.questions) == 1
    assert run(4, 3).step == first_time


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('answer="9C"', 'answer="QC"', "step throw-low: question 1: “QC” isn’t on offer"),
        ('"KH | 10H"', '"KH"', "“10H” gets no reply"),
        ('"throw-low"', '"who-is-winning"', "an earlier step has the same id"),
        ("The {card} might win", "West won. It might win", "leaves the trick to North"),
        ("weakest card.", "{engine[9C].made}", 'Give Steps a file for it, as figures="'),
    ],
)
def test_a_faulty_exercise_raises_in_its_own_cell(lab, old, new, message):
    run = lab((old, new))
    run(0, 1)
    with pytest.raises(LessonError, match=message):
        run(2)


def test_a_question_with_no_step_to_go_on_from(lab):
    with pytest.raises(LessonError, match="the first question needs an id"):
        lab()(0, 3)
