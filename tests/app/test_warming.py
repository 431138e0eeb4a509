import pytest

from tests.driving import wait_for
from tutor.app import warming


def test_only_slow_work_gets_a_progress_line(capsys, monkeypatch):
    warming.show_progress(lambda: None)
    assert capsys.readouterr().err == ""

    monkeypatch.setattr(warming, "_QUIET_SECONDS", 0.05)
    warming.show_progress(
        lambda: wait_for(lambda: "Preparing the hints" in capsys.readouterr().err, "the line")
    )
    assert capsys.readouterr().err.endswith(", done.\n")


def test_a_failure_is_not_called_done(capsys):
    with pytest.raises(ZeroDivisionError):
        warming.show_progress(lambda: 1 / 0)
    assert "done" not in capsys.readouterr().err
