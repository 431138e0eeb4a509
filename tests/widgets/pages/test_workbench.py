"""The Python lesson's buttons and charts, and what its code may import."""

import ast
import asyncio
from pathlib import Path

import nbformat

import tutor
from tests.tables import until
from tutor.widgets import Workbench

NOTEBOOK = Path(__file__).parents[3] / "lessons/23-python.ipynb"


async def shown_by(experiment):
    experiment.result.children = []
    experiment.button.click()
    experiment.button.click()
    await until(lambda: experiment.result.children)
    assert not experiment.button.disabled
    return experiment.result.children[0].value


def test_the_lesson_is_finished_once_every_button_has_worked(visit):
    async def work():
        bench, runs, bars = Workbench(), [], []
        stored = visit(bench)

        def job(progress):
            runs.append(progress(1, 4))
            return "<b>done</b>"

        first = bench.run("First", job)
        first.bar.observe(lambda change: bars.append(change["new"]), "value")
        broken = bench.run("Second", lambda progress: 1 / 0)
        assert "&lt;b&gt;done" in await shown_by(first)
        assert (len(runs), bars) == (1, [25, 0])
        assert "ZeroDivisionError: division by zero" in await shown_by(broken)
        assert "python" not in stored.get("progress", "")
        assert "et-chart" in await shown_by(bench.run("Second", lambda _: bench.chart({"a": 1})))
        assert "python" in stored["progress"]

    asyncio.run(work())


def test_a_chart_draws_losses_to_the_left_of_gains():
    html = Workbench().chart({"<up>": 3, "down": -1}, "+d").value
    assert "&lt;up&gt;" in html and "<td>+3</td>" in html
    assert "margin-left:25.0%;width:75.0%" in html and "margin-left:0.0%;width:25.0%" in html


def test_the_lesson_imports_only_what_is_public():
    cells = nbformat.read(NOTEBOOK, as_version=4).cells
    code = ast.parse("\n".join(cell.source for cell in cells if cell.cell_type == "code"))
    imported = {
        f"{node.module}.{alias.name}"
        for node in ast.walk(code)
        if isinstance(node, ast.ImportFrom) and node.module.startswith("tutor")
        for alias in node.names
    }
    assert imported - {f"tutor.{name}" for name in tutor.__all__} == {"tutor.widgets.Workbench"}
