"""A studio in a process of its own, and a person's pace at its page."""

import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import closing
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests.support.examples import ROOT
from tests.support.installed import heed_signals

SHARED = ("--share", "--address", "127.0.0.1")
SOCKET = "_nicegui_ws/socket.io/?EIO=4&transport="
_QUIET = [
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
]
DESK = {"viewport": {"width": 1400, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 720}, "has_touch": True, "is_mobile": True}
NO_CHROMIUM = "no browser: install Chromium (apt install chromium), or set GEN_CHROMIUM to its path"


def find_chromium():
    """Give the browser's path, if there is one."""
    found = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    return os.environ.get("GEN_CHROMIUM") or next(found, None)


def start_chromium(playwright):
    """Start the browser, with its own calls to the network turned off."""
    path = find_chromium() or sys.exit(NO_CHROMIUM)
    return playwright.chromium.launch(executable_path=path, args=_QUIET)


class RunningStudio:
    """`gen studio` in a folder, which also holds what it keeps. `first` is Python to run before."""

    def __init__(self, folder, arguments, first="", command="studio"):
        self._first, self._command = first, command
        self._folder, self._arguments, self.log = folder, [*map(str, arguments)], ""
        self._start(0)

    def _start(self, port):
        self._errors = tempfile.TemporaryFile("w+")  # noqa: SIM115
        # NiceGUI behaves otherwise when it sees that pytest is running.
        variables = {k: v for k, v in os.environ.items() if k != "PYTEST_CURRENT_TEST"}
        variables |= {"GEN_STUDIO_DATA": str(self._folder / "kept"), "PYTHONPATH": str(ROOT)}
        variables["GEN_SETTINGS"] = str(self._folder / "settings.yaml")
        script = f"{self._first}\nfrom generator.__main__ import main\nmain()"
        program = ("-c", script) if self._first else ("-m", "generator")
        command = [sys.executable, *program, self._command, *self._arguments]
        self.process = subprocess.Popen(
            [*command, "--no-browser", "--port", str(port)],
            cwd=self._folder,
            env=variables,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            encoding="utf-8",
            preexec_fn=heed_signals,
        )
        lines = (line for line in self.process.stdout if line.startswith("The studio is at"))
        self.url = next(lines, " none").split()[-1]
        if self.url == "none":
            self.stop()
            raise AssertionError(self.log)

    def stop(self, how=signal.SIGINT):
        """Stop it as Ctrl-C does, or by another signal."""
        if self._errors.closed:
            return
        self.process.send_signal(how)
        try:
            self.process.communicate(timeout=60)
        finally:
            self.process.kill()
        with self._errors as errors:
            errors.seek(0)
            self.log += errors.read()

    def expected_log(self):
        """Stop it, and take what it logged, for a test that means it to log something."""
        self.stop()
        log, self.log = self.log, ""
        return log

    def restart(self):
        """Stop it if need be, and start it again on the same port."""
        self.stop()
        self._start(urlsplit(self.url).port)


class Answer(NamedTuple):
    """What the studio sent back."""

    status: int
    headers: dict
    text: str


def ask(studio, path, headers=(), method="GET", body=None):
    """Send one request to the studio's own port, whatever its headers claim."""
    own = urlsplit(studio.url)
    with closing(HTTPConnection(own.hostname, own.port, timeout=60)) as connection:
        connection.request(
            method, path if path[:1] == "/" else own.path + path, body, dict(headers)
        )
        response = connection.getresponse()
        found = {name.lower(): value for name, value in response.getheaders()}
        return Answer(response.status, found, response.read().decode(errors="replace"))


def button(page, name):
    """Find a button by its whole name."""
    return page.get_by_role("button", name=name, exact=True)


def click(target, **options):
    """Click as slowly as a person does, so that a page which changes meanwhile loses the click."""
    target.click(delay=90, **options)


def type_keys(page, words):
    """Type wherever the caret is, a key at a time."""
    page.keyboard.type(words, delay=60)


def retype(field, words, then="Enter"):
    """Click a field, and type over its text."""
    click(field)
    field.page.keyboard.press("Control+a")
    type_keys(field.page, words)
    field.page.keyboard.press(then)


def download(page, name, folder):
    """Click a button, and give the file that comes."""
    with page.expect_download(timeout=120_000) as coming:
        click(button(page, name))
    coming.value.save_as(path := folder / coming.value.suggested_filename)
    return path


def choose_file(target, path):
    """Click a button that asks for a file, and give it one."""
    with target.page.expect_file_chooser() as chooser:
        click(target)
    chooser.value.set_files(path)


def all_that_shows(page):
    """Describe a page's words, its buttons and its picture, to compare it with another."""
    expect(page.locator(".canvas")).to_have_attribute("aria-busy", "false")
    return page.evaluate(
        """() => ({
            words: document.querySelector(".view").innerText,
            buttons: [...document.querySelectorAll(".masthead button, .view button")]
                .filter(each => each.checkVisibility())
                .map(each => [each.ariaLabel, each.className, each.disabled, each.ariaPressed]),
            pictures: [...document.querySelectorAll(".view img")].map(each => each.src),
        })"""
    )


def expect_as_if_reloaded(page):
    """Wait until a page shows just what a fresh load of it does."""
    fresh = page.context.new_page()
    fresh.goto(page.url)
    for _ in range(100):
        if all_that_shows(page) == all_that_shows(fresh):
            break
        page.wait_for_timeout(200)
    assert all_that_shows(page) == all_that_shows(fresh)
    fresh.close()
