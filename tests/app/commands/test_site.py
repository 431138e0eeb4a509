"""The command's refusals, and how it writes. tests/browser/ tries what it builds."""

import json

import pytest

from tutor.app.cli import main
from tutor.app.errors import CommandError
from tutor.app.site.build import write
from tutor.app.site.tools import HERE, cached


def test_without_npm_it_says_so_and_writes_nothing(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["site", str(tmp_path / "out")]) == 1
    assert capsys.readouterr().err.startswith("Building the site needs npm")
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("out", "cause"), [("out", "There is no index.ipynb"), ("lessons/out", "can't go inside")]
)
def test_a_bad_folder_is_named(out, cause, tmp_path, capsys):
    assert main(["site", str(tmp_path / out), "--lessons", str(tmp_path / "lessons")]) == 1
    assert cause in capsys.readouterr().err


@pytest.mark.parametrize("address", ["rooms.example.org", "javascript:alert(1)", "https://"])
def test_the_rooms_need_a_web_address(address, tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["site", str(tmp_path), "--rooms-url", address])
    assert "not an address such as" in capsys.readouterr().err


def test_a_build_replaces_only_what_an_earlier_one_wrote(tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    write({"index.html": b"1", "parts/old.bin": b"1"}, tmp_path)
    write({"index.html": b"2", "parts/new.bin": b"2"}, tmp_path)
    with pytest.raises(CommandError, match="already has a CNAME of its own"):
        write({"index.html": b"3", "CNAME": b"3"}, tmp_path)

    files = (path for path in tmp_path.rglob("*") if path.is_file() and path.suffix != ".json")
    found = {path.name: path.read_text() for path in files}
    assert found == {"CNAME": "mine", "index.html": "2", "new.bin": "2"}


def test_a_step_is_kept_only_once_it_has_finished(tmp_path, monkeypatch):
    monkeypatch.setenv("EUCHRE_TUTOR_CACHE_DIR", str(tmp_path))

    def interrupted(folder):
        (folder / "half").touch()
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        cached("step", [1], interrupted)
    cached("step", [1], lambda folder: (folder / "whole").touch())
    assert [path.name for path in cached("step", [1], pytest.fail).iterdir()] == ["whole"]


def test_every_script_is_pinned_by_its_hash_and_tied_to_no_registry():
    packages = json.loads((HERE / "node" / "package-lock.json").read_bytes())["packages"]
    wanted = json.loads((HERE / "node" / "package.json").read_bytes())["dependencies"]
    assert packages.pop("")["dependencies"] == wanted
    assert {name: packages[f"node_modules/{name}"]["version"] for name in wanted} == wanted
    assert all("integrity" in one and "resolved" not in one for one in packages.values())
