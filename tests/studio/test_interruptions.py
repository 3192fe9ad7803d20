"""A studio that is stopped or held up while busy, and browsers that leave. None is a fault."""

import json
import re
import signal
import socket
import time
from urllib.parse import urlsplit

import pytest

from tests.support.studios import SHARED, SOCKET, ask

pytestmark = pytest.mark.long

SLOW_HOME = """
import time
import generator.studio.home.page as page
page.shelf = lambda *folders: time.sleep(600)
"""
SLOW_TO_START = """
import time, uvicorn
usual = uvicorn.Config.get_loop_factory
uvicorn.Config.get_loop_factory = lambda config: time.sleep(2) or usual(config)
"""
FAULT_IN_STOPPING = """
from nicegui import app
app.on_shutdown(lambda: int("a fault of ours"))
"""
HELD_UP_AT_EVERY_STEP = """
import itertools, types
from nicegui import binding
binding.time = types.SimpleNamespace(monotonic=itertools.count(step=60).__next__)
"""
STOPS_WHEN_ASKED_TWICE = """
import asyncio, contextlib
from generator.studio.workspace import Workspace
async def watch(self):
    with contextlib.suppress(asyncio.CancelledError):
        await asyncio.sleep(600)
    await asyncio.sleep(600)
Workspace.watch = watch
"""


def connect(studio):
    address = urlsplit(studio.url)
    return socket.create_connection((address.hostname, address.port), timeout=60)


def request(studio, path, method="GET", *headers):
    address = urlsplit(studio.url)
    lines = f"{method} {address.path}{path} HTTP/1.1", f"Host: {address.netloc}", *headers, "", ""
    return "\r\n".join(lines).encode()


def begin(studio, sent):
    """Send something, and give its connection once the studio has taken it up."""
    browser = connect(studio)
    browser.sendall(sent)
    # Requests are taken up in the order in which they come.
    assert ask(studio, "static/icon.svg").status == 200
    return browser


def slow_page(studio):
    return request(studio, "home")


def long_poll(studio):
    """Ask for news as a page does when it has failed to open a WebSocket."""
    session = json.loads(ask(studio, SOCKET + "polling").text[1:])["sid"]
    return request(studio, f"{SOCKET}polling&sid={session}")


def half_an_upload(studio):
    path = re.search(r'_nicegui/client/[^"]+/upload/\d+', ask(studio, "score").text)[0]
    headers = "Content-Length: 1000", "Content-Type: multipart/form-data; boundary=x"
    return request(studio, path, "POST", *headers) + b"--x\r\n"


def expect_clean_stop(studio):
    studio.stop()
    assert (studio.log, studio.process.returncode) == ("", 0)


@pytest.mark.parametrize("unanswered", [slow_page, long_poll, half_an_upload])
def test_a_browser_that_is_kept_waiting_is_told_that_the_studio_has_stopped(serve, unanswered):
    studio = serve(first=SLOW_HOME)
    with begin(studio, unanswered(studio)) as browser, browser.makefile("rb") as answer:
        expect_clean_stop(studio)
        assert re.match(b"HTTP/1.1 503 .*The studio has stopped", answer.read(), re.DOTALL)


def test_a_browser_that_takes_no_more_of_a_file_does_not_hold_up_the_stop(serve):
    studio = serve()
    path = re.search(r'_nicegui/[^"]+/quasar[^"]+\.js', ask(studio, "score").text)[0]
    # This asks for more than the system holds for a connection that is not read.
    with begin(studio, request(studio, path) * 100) as browser:
        assert browser.recv(12) == b"HTTP/1.1 200"
        expect_clean_stop(studio)


def test_ctrl_c_may_be_pressed_again_and_again(serve):
    studio = serve(first=SLOW_HOME)
    with begin(studio, slow_page(studio)):
        for _ in range(40):
            studio.process.send_signal(signal.SIGINT)
            time.sleep(0.05)
    expect_clean_stop(studio)


def test_ctrl_c_may_be_pressed_as_soon_as_the_address_is_shown(serve):
    studio = serve(first=SLOW_TO_START)
    time.sleep(0.5)
    expect_clean_stop(studio)


def test_a_task_that_stops_late_is_no_fault(serve):
    studio = serve(first=STOPS_WHEN_ASKED_TWICE)
    assert ask(studio, "static/icon.svg").status == 200
    expect_clean_stop(studio)


def test_a_page_that_is_held_up_by_a_busy_machine_is_no_fault(serve):
    studio = serve(first=HELD_UP_AT_EVERY_STEP)
    assert ask(studio, "score").status == 200
    expect_clean_stop(studio)


def test_a_fault_of_ours_is_logged_even_in_stopping(serve):
    studio = serve(first=FAULT_IN_STOPPING)
    assert ask(studio, "static/icon.svg").status == 200
    assert re.search("Traceback.*ValueError.*a fault of ours", studio.expected_log(), re.DOTALL)


def test_a_browser_that_leaves_while_a_file_is_on_its_way_is_no_fault(serve):
    studio = serve("colonists", *SHARED)
    for stays in (True, *[False] * 10, True, True):
        with connect(studio) as browser:
            browser.sendall(request(studio, "static/studio.css"))
            if stays:
                assert browser.recv(12) == b"HTTP/1.1 200"
    expect_clean_stop(studio)


def test_a_browser_that_leaves_in_the_middle_of_an_upload_is_no_fault(serve):
    studio = serve()
    begin(studio, half_an_upload(studio)).close()
    expect_clean_stop(studio)
