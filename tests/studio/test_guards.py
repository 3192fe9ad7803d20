"""What a running studio lets in and keeps out, asked without a browser."""

import json
import re
import socket
from urllib.parse import urljoin, urlsplit

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from generator.source.limits import FILE_BYTES
from tests.support.examples import RING
from tests.support.studios import SHARED, SOCKET, RunningStudio, ask

UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ==",
}
OWN_PAGES = ("design", "print", "playtest", "new", "home")
# As on a Windows machine whose registry says so. NiceGUI sets these types as it is imported.
PLAIN_SCRIPTS = """
import mimetypes, nicegui
for suffix in (".js", ".mjs", ".css"):
    mimetypes.add_type("text/plain", suffix)
"""
BROKEN_PAGE = """
import generator.studio.playtest.page as page
page.playtest_page = lambda workspace: int("a fault of ours")
"""


def claim_length(studio, path, length):
    """Say how long a request is, and give the answer that comes before any of it is sent."""
    return ask(studio, path, {"Content-Length": str(length)}, "POST").status


def running(tmp_path_factory, *arguments, first=""):
    folder = tmp_path_factory.mktemp("studio")
    (folder / "ring.yaml").write_text(RING, "utf-8")
    studio = RunningStudio(folder, ["ring.yaml", *arguments], first)
    yield studio
    studio.stop()
    assert (studio.log, studio.process.returncode) == ("", 0)


@pytest.fixture(scope="module")
def own(tmp_path_factory):
    yield from running(tmp_path_factory, first=PLAIN_SCRIPTS)


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    yield from running(tmp_path_factory, *SHARED)


@pytest.fixture(params=["own", "shared"])
def either(request):
    return request.getfixturevalue(request.param)


@pytest.mark.parametrize(
    ("path", "headers", "welcome"),
    [
        ("score", {}, 200),
        ("static/studio.css", {}, 200),
        (SOCKET + "polling", {}, 200),
        (SOCKET + "websocket", UPGRADE, 101),
    ],
)
def test_a_foreign_host_or_origin_is_refused_for_pages_and_for_the_socket(
    either, path, headers, welcome
):
    address = urlsplit(either.url)
    assert ask(either, path, headers | {"Origin": f"http://{address.netloc}"}).status == welcome
    renamed = f"elsewhere.example:{address.port}"
    for foreign in (
        {"Host": renamed},
        {"Host": renamed, "Origin": f"http://{renamed}"},
        {"Origin": "http://elsewhere.example"},
        {"Origin": f"http://127.0.0.1:{address.port + 1}"},
        {"Origin": "null"},
    ):
        assert ask(either, path, headers | foreign).status == 403, foreign


def test_only_a_studio_that_is_not_shared_answers_as_localhost(own, shared):
    statuses = [
        ask(each, "score", {"Host": f"localhost:{urlsplit(each.url).port}"}).status
        for each in (own, shared)
    ]
    assert statuses == [200, 403]


def test_a_request_is_2_mb_at_most_and_only_an_own_upload_may_be_larger(own, shared):
    upload = "_nicegui/client/none/upload/1"
    for studio in (own, shared):
        assert claim_length(studio, SOCKET + "polling", 2_000_001) == 413
        assert ask(studio, upload, {"Transfer-Encoding": "chunked"}, "POST").status == 411
    assert claim_length(shared, upload, 2_000_001) == 413
    assert claim_length(own, upload, FILE_BYTES + 20_000) == 413
    assert (
        ask(own, upload, {"Expect": "100-continue", "Content-Length": "2000001"}, "POST").status
        == 404
    )


def test_a_message_over_the_limit_closes_its_socket_and_no_other(either):
    address = either.url.replace("http", "ws", 1) + SOCKET + "websocket"
    with connect(address, proxy=None) as first, connect(address, proxy=None) as second:
        assert (first.recv(60)[0], second.recv(60)[0]) == ("0", "0")
        with pytest.raises(ConnectionClosed) as closed:
            first.send("4" + " " * 2_000_000)
            first.recv(60)
        assert closed.value.rcvd.code == 1009
        assert second.ping().wait(60)


def test_without_the_token_there_is_nothing(shared):
    token = urlsplit(shared.url).path.strip("/")
    assert re.fullmatch("[0-9a-f]{24}", token)
    for start in ("/", f"/{token[:-1]}/", f"/{token}0/"):
        for path in ("", "score", "static/studio.css", "favicon.ico", "docs", SOCKET + "polling"):
            answer = ask(shared, start + path)
            assert (answer.status, token in f"{answer.headers}{answer.text}") == (404, False), path
            assert "This address leads to no game" in answer.text and "Ring" not in answer.text
        assert ask(shared, start + SOCKET + "websocket", UPGRADE).status in (403, 404)


def test_behind_the_token_there_is_only_score(own, shared):
    assert ask(shared, "").headers["location"] == "score"
    assert [ask(own, page).status for page in OWN_PAGES] == [200] * 5
    for path in (*OWN_PAGES, "docs", "openapi.json", "ring.yaml", "static/%2e%2e/server.py"):
        answer = ask(shared, path)
        assert (answer.status, f'href="{urlsplit(shared.url).path}"' in answer.text) == (
            404,
            True,
        ), path


def test_scripts_and_styles_have_their_types_whatever_the_machine_calls_them(own):
    found = set(re.findall(r'"([^"\s]+\.(?:m?js|css))"', ask(own, "print").text))
    paths = {path for path in found if path.startswith(("/", "static/"))}
    assert {"connection.js", "nicegui.js", "studio.css"} <= {p.split("/")[-1] for p in paths}
    for path in paths:
        answer, kind = ask(own, path), "css" if path.endswith(".css") else "javascript"
        assert (answer.status, answer.headers["content-type"]) == (
            200,
            f"text/{kind}; charset=utf-8",
        )


@pytest.mark.parametrize("name", ["score", *OWN_PAGES])
def test_a_page_names_nothing_on_the_network_and_may_load_nothing_from_it(own, name):
    page = ask(own, name)
    (imports,) = re.findall(r'<script type="importmap">(.*?)</script>', page.text, re.DOTALL)
    named = [
        *re.findall(r'(?:src|href)="([^"]+)"', page.text),
        *json.loads(imports)["imports"].values(),
    ]
    assert len(named) > 5
    assert [each for each in named if not urljoin(own.url, each).startswith(own.url)] == []
    rules = [rule.split() for rule in page.headers["content-security-policy"].split(";")]
    assert ["default-src", "'self'"] in rules
    sources = {source for _, *sources in rules for source in sources}
    assert {source for source in sources if source[0] != "'"} == {"blob:", "data:"}


@pytest.mark.long
def test_a_fault_of_ours_is_logged_and_is_not_blamed_on_the_request(serve):
    studio = serve(first=BROKEN_PAGE)
    assert (ask(studio, "playtest").status, ask(studio, "new").status) == (500, 200)
    assert re.search("Traceback.*ValueError.*a fault of ours", studio.expected_log(), re.DOTALL)


def test_a_port_in_use_is_named(gen, monkeypatch, tmp_path):
    monkeypatch.setenv("GEN_STUDIO_DATA", str(tmp_path))
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        run = gen("studio", "--no-browser", "--port", port)
    assert run.status == 1
    assert f"port {port}: it is in use; choose another with --port" in run.err


def test_an_address_is_only_for_sharing(gen):
    run = gen("studio", "--no-browser", "--port", 0, "--address", "127.0.0.1")
    assert (run.status, "--address goes with --share" in run.err) == (2, True)


@pytest.mark.long
def test_the_flags_choose_the_pack_the_folder_and_the_port(serve):
    studio = serve("--content", "colonists", "--out", "elsewhere", *SHARED)
    address = studio.url
    assert "Martian Colonists" in ask(studio, "score").text
    # This asks for the same port, and phones must find it at the same address.
    studio.restart()
    assert studio.url == address
    assert "elsewhere/my-map" in ask(serve("--out", "elsewhere"), "new").text
