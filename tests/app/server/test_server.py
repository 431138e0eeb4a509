"""What a visitor to a shared server can and can't do."""

import json
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
import websocket
from jupyter_client.session import Session
from jupyter_server.services.kernels.connection.base import (
    deserialize_msg_from_ws_v1,
    serialize_msg_to_ws_v1,
)

from tests.app.server.visiting import HOME, channel, leave, request
from tests.driving import needs_no_port, serving, wait_for, write_notebook

SECRET = "South holds both bowers"
SETTINGS = """
import os
print({name: os.environ[f"EUCHRE_TUTOR_{name}"] for name in ("DATA_DIR", "MAX_ROOMS", "SHARE_URL")})
"""
BINARY_PROTOCOL = "v1.kernel.websocket.jupyter.org"


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host")
    lessons = folder / "lessons"
    lessons.mkdir()
    write_notebook(lessons / "index.ipynb", SETTINGS, f"raise ValueError({SECRET!r})")
    write_notebook(folder / "outside.ipynb", f"print({SECRET!r})")
    options = ["--max-learners", 1, "--max-rooms", 3, "--public-url", "https://euchre.example.org"]
    with serving(folder, "--lessons", lessons, *options) as server:
        for path in server.data_dir / "rooms.sqlite3", lessons / "notes.txt", lessons / "scan.svg":
            path.write_text(SECRET)
        yield server


@pytest.fixture(scope="class")
def page(host):
    page = request(host, HOME)
    yield page
    leave(host, page)


class TestAnOpenPage:
    def test_its_kernel_is_given_the_settings(self, host, page):
        shown = page.text.replace("&#39;", "'")
        assert f"'DATA_DIR': '{host.data_dir}'" in shown
        assert "'MAX_ROOMS': '3', 'SHARE_URL': 'https://euchre.example.org/'" in shown
        assert "with your friends or class: https://euchre.example.org/" in host.log.read_text()

    @pytest.mark.skipif(sys.platform != "linux", reason="elsewhere, kernels may need TCP")
    def test_its_kernel_needs_no_port_that_another_program_could_take(self, host, page):
        [kernel] = host.kernels()
        assert needs_no_port(kernel)

    def test_a_failed_cell_shows_an_apology_and_only_the_host_sees_why(self, host, page):
        assert "Sorry, this page couldn’t start" in page.text
        assert SECRET not in page.text
        assert f"ValueError: {SECRET}" in host.log.read_text()

    @pytest.mark.parametrize("binary", [False, True])
    def test_it_cannot_run_code(self, host, page, binary, tmp_path):
        session, proof = Session(), tmp_path / "ran"
        code = {"code": f"open({str(proof)!r}, 'w')", "silent": False, "cursor_pos": 0}
        kinds = ["execute_request", "complete_request", "inspect_request", "comm_info_request"]
        with channel(host, page, subprotocols=[BINARY_PROTOCOL] if binary else None) as socket:
            for kind in kinds:
                message = session.msg(kind, code)
                if binary:
                    socket.send_binary(serialize_msg_to_ws_v1(message, "shell", session.pack))
                else:
                    socket.send(json.dumps(message | {"channel": "shell"}, default=str))
            # The kernel answers in order, so the allowed request's reply must be the first.
            name = None
            while name != "shell":
                if binary:
                    name, (header, *_) = deserialize_msg_from_ws_v1(socket.recv())
                    header = json.loads(header)
                else:
                    reply = json.loads(socket.recv())
                    name, header = reply["channel"], reply["header"]
        assert header["msg_type"] == "comm_info_reply"
        assert not proof.exists()

    def test_another_site_cannot_join_its_kernel(self, host, page):
        refusal = pytest.raises(websocket.WebSocketBadStatusException, match="403")
        with refusal, channel(host, page, origin="https://elsewhere.example"):
            pass


@pytest.mark.parametrize(
    "path",
    [
        "/voila/files/notes.txt",
        "/voila/files/scan.svg",
        "/voila/files/index.ipynb",
        "/voila/render/notes.txt",
        "/voila/render/../outside.ipynb",
        "/voila/render/x%2F..%2F..%2Foutside.ipynb",
        "/voila/render/../data/rooms.sqlite3",
        "/voila/api/contents",
        "/voila/api/contents/notes.txt",
        "/voila/tree",
        "/api/contents/notes.txt",
        "/api/kernels",
        "/api/terminals",
        "/voila/static/{database}",
        "/voila/static/{up}{database}",
        "/voila/labextensions/{database}",
        "/voila/labextensions/{up}{database}",
        "/voila/templates/euchre-tutor/static/{database}",
        "/voila/templates/euchre-tutor/static/{up}{database}",
    ],
)
def test_a_visitor_cannot_read_files(host, path):
    response = request(
        host, path.format(database=host.data_dir / "rooms.sqlite3", up="../" * 20 + "..")
    )
    assert response.status in (403, 404)
    assert SECRET not in response.text
    assert not host.kernels()


def test_a_visitor_cannot_start_a_bare_kernel(host):
    assert request(host, "/api/kernels", "POST").status == 404


@pytest.mark.parametrize(
    ("name", "status"),
    [("localhost:1", 302), ("[::1]", 302), ("Euchre.example.org", 302), ("rebound.example", 403)],
)
def test_the_server_answers_only_to_its_own_names(host, name, status):
    assert request(host, "/", Host=name).status == status


def test_short_links_lead_to_their_pages(host):
    assert request(host, "/").headers["Location"] == HOME
    link = request(host, "/friends.ipynb?room=abc")
    assert link.headers["Location"] == "/voila/render/friends.ipynb?room=abc"
    missing = request(host, "/voila/render/nothing.ipynb")
    assert (missing.status, "There’s no such page" in missing.text) == (404, True)


def test_learners_who_arrive_together_cannot_pass_the_limit(host):
    with ThreadPoolExecutor() as pool:
        pages = pool.map(lambda _: request(host, HOME), range(3))
        seated, *turned_away = sorted(pages, key=lambda page: page.status)
    assert [page.status for page in (seated, *turned_away)] == [200, 503, 503]
    assert "Every seat is taken" in turned_away[0].text
    assert len(host.kernels()) == 1

    leave(host, seated)
    wait_for(lambda: not host.kernels(), "the kernel to end")
    leave(host, request(host, HOME))
