"""The web server. NiceGUI has one application to a process, so a process has one studio."""

import errno
import math
import os
import secrets
import socket
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from inspect import isawaitable
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from nicegui import app, binding, run, ui
from starlette.datastructures import QueryParams
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import FileResponse, RedirectResponse, Response
from starlette.staticfiles import StaticFiles

from generator.drawing.faces import BUNDLED_FAMILIES
from generator.source.limits import FILE_BYTES
from generator.source.problems import NOWHERE, InputError
from generator.studio.browsers import KnownBrowsers
from generator.studio.dead_ends import no_such_page, wrong_address
from generator.studio.design.page import design_page
from generator.studio.drafting.page import new_page
from generator.studio.frame import HOME, STUDIO_TITLE
from generator.studio.guard import MOST_BYTES, Guard
from generator.studio.home.page import home_page, other_pack_page
from generator.studio.home.shelf import pack_asked_for
from generator.studio.home.unfinished import game_in_hand
from generator.studio.interruptions import CutShortRequests, StoppableServer
from generator.studio.play.page import play_page
from generator.studio.playtest.page import playtest_page
from generator.studio.print.page import print_page
from generator.studio.score.page import score_page
from generator.studio.workspace import UsualPrinter, Workspace
from generator.widgets.controls import pictures

_STATIC = Path(__file__).with_name("static")
# The general ones come first, so that a view's own rules win a tie.
_STYLESHEETS = (
    "studio",
    "canvas",
    "jobs",
    "table",
    "design",
    "editions",
    "drafting",
    "home",
    "play",
    "playtest",
    "print",
)
_FOREVER = {"Cache-Control": "private, max-age=31536000, immutable"}
# A dead connection is noticed in a little more than this.
_PING_SECONDS = 10
# A page that has lost its connection is kept for this long.
_AWAY_SECONDS = 300
_FORM_BYTES = 10_000
_Page = Callable[[Workspace], Awaitable[None] | None]
_GAME_PAGES: dict[str, _Page] = {"score": score_page, "play": play_page}
_OWN_PAGES: dict[str, _Page] = {
    "design": design_page,
    "print": print_page,
    "playtest": playtest_page,
    "new": new_page,
    HOME: home_page,
}
_LOOPBACK = "127.0.0.1"
_TOKEN_SECONDS = 12 * 60 * 60


@dataclass
class Studio:
    """A server that is listening, and the address to open."""

    url: str
    _server: StoppableServer
    _listener: socket.socket

    def run(self) -> None:
        """Serve until stopped."""
        self._server.run([self._listener])


def open_studio(
    pack: Path,
    output: Path,
    state: Path,
    printer: UsualPrinter,
    port: int,
    share_on: str | None = None,
    view: str | None = None,
) -> Studio:
    """Start listening. With `share_on`, an address of this machine, only games are offered.

    `state` is the folder in which games and unsaved changes are kept. The bare address leads to
    `view`, if one is named, unless a shared studio has a game in hand.
    """
    workspace = Workspace(pack, output, state, bool(share_on), printer)
    host = share_on or _LOOPBACK
    if share_on:
        workspace.score_screen()
    listener = _listen(host, port)
    port = listener.getsockname()[1]
    names = [host] if share_on else [host, "localhost"]
    prefix = f"/{_share_token(workspace.state_folder, port)}" if share_on else ""
    guarded = Guard(
        CutShortRequests(KnownBrowsers(_application(workspace, prefix, view))),
        {f"{name}:{port}".removesuffix(":80") for name in names},
        MOST_BYTES if share_on else FILE_BYTES + _FORM_BYTES,
    )
    config = uvicorn.Config(
        guarded,
        log_level="error",
        timeout_graceful_shutdown=1,
        ws_max_size=MOST_BYTES,
        proxy_headers=False,
    )
    return Studio(f"http://{host}:{port}{prefix}/", StoppableServer(config), listener)


def _application(workspace: Workspace, prefix: str, view: str | None) -> FastAPI:
    for name, page in (_GAME_PAGES if workspace.shared else _GAME_PAGES | _OWN_PAGES).items():
        _add_page(name, page, workspace)
    _add_files()

    @app.get("/")
    async def first_page() -> Response:
        if workspace.shared and (game := game_in_hand(workspace)):
            return RedirectResponse(game.address)
        is_for_playing = workspace.shared or workspace.edits.read_only
        return RedirectResponse(view or ("score" if is_for_playing else "design"))

    app.add_exception_handler(404, no_such_page)
    app.on_startup(workspace.watch)
    # NiceGUI's own pool is never used. One that spawns would start a process to track its locks,
    # which complains if the studio is killed.
    if hasattr(os, "fork"):
        run.process_pool_start_method = "fork"
    # The studio has no bindings, so a warning that they are slow would only mean a busy machine.
    binding.MAX_PROPAGATION_TIME = math.inf
    outer = FastAPI(openapi_url=None)
    outer.add_exception_handler(404, wrong_address)
    ui.run_with(
        outer,
        mount_path=prefix or "/",
        title=STUDIO_TITLE,
        favicon=_STATIC / "icon.svg",
        language="en-GB",
        tailwind=False,
        binding_refresh_interval=None,
        reconnect_timeout=_PING_SECONDS,
        gzip_middleware_factory=partial(GZipMiddleware, compresslevel=4) if prefix else None,
        show_welcome_message=False,
    )
    return outer


def _add_page(name: str, page: _Page, workspace: Workspace) -> None:
    @ui.page(f"/{name}", reconnect_timeout=_AWAY_SECONDS, response_timeout=60)
    async def build() -> None:
        asked = _asked_of(ui.context.client.request)
        folder = pack_asked_for(workspace, name, asked.get("pack"), asked.get("game"))
        if name in _GAME_PAGES and folder in workspace.pinned:
            building = page(workspace.pinned[folder])
        elif folder == workspace.state_folder:
            building = page(workspace)
        else:
            building = other_pack_page(workspace, folder)
        if isawaitable(building):
            await building


def _asked_of(request: Request) -> QueryParams:
    """Give what a request names. The link from a game to `all` games means those of its pack."""
    if "all" in request.query_params:
        return QueryParams(request.headers.get("referer", "").partition("?")[2])
    return request.query_params


def _add_files() -> None:
    app.mount("/static", StaticFiles(directory=_STATIC))
    for name in _STYLESHEETS:
        ui.add_head_html(f'<link rel="stylesheet" href="static/{name}.css">', shared=True)
    ui.add_head_html('<script type="module" src="static/presses.js"></script>', shared=True)
    fonts = {path.name: path for root in BUNDLED_FAMILIES.values() for path in root.rglob("*.ttf")}

    @app.get("/fonts/{name}")
    def font(request: Request, name: str) -> Response:
        if name not in fonts:
            return no_such_page(request)
        return FileResponse(fonts[name], media_type="font/ttf", headers=_FOREVER)

    @app.get(f"/{pictures.ROUTE}/{{name}}")
    def picture(request: Request, name: str) -> Response:
        if (svg := pictures.kept_picture(name)) is None:
            return no_such_page(request)
        inert = "default-src 'none'; style-src 'unsafe-inline'; img-src data:; font-src data:"
        headers = _FOREVER | {"Content-Security-Policy": inert}
        return Response(svg, media_type="image/svg+xml", headers=headers)


def local_address() -> str:
    """Find this machine's address on its network."""
    try:
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
            # This only asks which interface would be used. Nothing is sent.
            probe.connect(("192.0.2.1", 9))
            return str(probe.getsockname()[0])
    except OSError:
        message = "this machine does not seem to be on a network; give its address with --address"
        raise InputError(NOWHERE.error("studio.network", message)) from None


def _listen(host: str, port: int) -> socket.socket:
    """Open the port. Raises InputError."""
    try:
        return socket.create_server((host, port))
    except OSError as error:
        reason = (
            "it is in use"
            if error.errno == errno.EADDRINUSE
            else os.strerror(abs(error.errno or 0))
        )
        message = f"cannot listen on {host}, port {port}: {reason}; choose another with --port"
        raise InputError(NOWHERE.error("studio.port", message)) from None


def _share_token(state_folder: Path, port: int) -> str:
    """Make a token, or reuse a recent one so that phones find the studio after a restart."""
    file = state_folder / f"token-{port}"
    with suppress(OSError, ValueError):
        kept = bytes.fromhex(file.read_text("ascii"))
        if len(kept) == 12 and 0 <= time.time() - file.stat().st_mtime < _TOKEN_SECONDS:
            return kept.hex()
    token = secrets.token_hex(12)
    # A token that cannot be kept still works, and the new address is printed at every start.
    with suppress(OSError):
        state_folder.mkdir(parents=True, exist_ok=True)
        file.touch(0o600)
        file.write_text(token, "ascii")
    return token
