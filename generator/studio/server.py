"""The web server, and the checks that keep other sites and other machines out."""

import errno
import json
import os
import secrets
import socket
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from pathlib import Path

import uvicorn
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.middleware import Middleware
from starlette.middleware.base import BaseHTTPMiddleware
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles

from generator.source.json_types import Json
from generator.source.problems import NOWHERE, InputError, Problem
from generator.studio.session import StudioSession
from generator.widgets.screens import problem_json

LOOPBACK = "127.0.0.1"
MOST_BYTES = 2_000_000
_SHARED_JOBS = ("about", "board", "score")
_ALL_JOBS = (*_SHARED_JOBS, "state", "edit", "sheet", "pdf", "playtest")
_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' blob: data:; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}


@dataclass
class Studio:
    """A server that is listening, and the address to open."""

    url: str
    _server: uvicorn.Server
    _listener: socket.socket

    def run(self) -> None:
        """Serve until stopped."""
        self._server.run([self._listener])

    def stop(self) -> None:
        """Ask the server to stop, from another thread."""
        self._server.should_exit = True


def open_studio(pack: Path, output: Path, port: int, share_on: str | None = None) -> Studio:
    """Start listening. With `share_on`, an address of this machine, only scoring is offered."""
    session, host = StudioSession(pack, output), share_on or LOOPBACK
    if share_on:
        session.about({})
    listener = _listen(host, port)
    port = listener.getsockname()[1]
    hosts = {
        f"{name}:{port}".removesuffix(":80")
        for name in ([host] if share_on else [host, "localhost"])
    }
    prefix = f"/{secrets.token_urlsafe(12)}" if share_on else ""
    routes = [
        Route(f"{prefix}/api/{job}", _endpoint(getattr(session, job)), methods=["POST"])
        for job in (_SHARED_JOBS if share_on else _ALL_JOBS)
    ]
    pages = Mount(prefix or "/", StaticFiles(directory=Path(__file__).parent / "static", html=True))
    app = Starlette(
        routes=[*routes, pages], middleware=[Middleware(BaseHTTPMiddleware, dispatch=_guard(hosts))]
    )
    config = uvicorn.Config(app, log_level="error", lifespan="off", timeout_graceful_shutdown=1)
    return Studio(
        f"http://{host}:{port}{prefix}/{'#score-only' if share_on else ''}",
        uvicorn.Server(config),
        listener,
    )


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


def _guard(hosts: set[str]) -> Callable[..., Awaitable[Response]]:
    async def dispatch(
        request: Request, onward: Callable[[Request], Awaitable[Response]]
    ) -> Response:
        host, origin = request.headers.get("host"), request.headers.get("origin")
        if host not in hosts or origin not in (None, f"http://{host}"):
            return _refusal(403, "this page answers only at its own address")
        response = await onward(request)
        response.headers.update(_HEADERS)
        return response

    return dispatch


def _refusal(status: int, message: str) -> Response:
    return _failure(status, (NOWHERE.error("studio.request", message),))


def _failure(status: int, problems: tuple[Problem, ...]) -> Response:
    return JSONResponse({"problems": [problem_json(problem) for problem in problems]}, status)


def _endpoint(job: Callable[[Json], object]) -> Callable[[Request], Awaitable[Response]]:
    async def answer(request: Request) -> Response:
        # Another site's form cannot send this type without asking first.
        if not request.headers.get("content-type", "").startswith("application/json"):
            return _refusal(415, "send JSON")
        body = b""
        async for chunk in request.stream():
            body += chunk
            if len(body) > MOST_BYTES:
                return _refusal(413, f"over the limit of {MOST_BYTES:,} bytes a request")
        try:
            result = await run_in_threadpool(job, json.loads(body))
        except InputError as error:
            return _failure(422, error.problems)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            if os.environ.get("GEN_TRACEBACK"):
                raise
            return _refusal(400, "that could not be done; reload the page and try again")
        return (
            Response(result, media_type="application/pdf")
            if isinstance(result, bytes)
            else JSONResponse(result)
        )

    return answer
