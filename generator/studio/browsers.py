"""Telling one browser from another, so that a player who comes back has their seat."""

import re
import secrets

from nicegui import ui
from starlette.datastructures import MutableHeaders
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_COOKIE = "pyramid-press-browser"
_SECONDS = 365 * 24 * 60 * 60


class KnownBrowsers:
    """Gives each browser that asks for a page a secret of its own, which no script can read."""

    def __init__(self, app: ASGIApp) -> None:
        self.app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not scope["path"].endswith("/play"):
            await self.app(scope, receive, send)
            return
        known = HTTPConnection(scope).cookies.get(_COOKIE, "")
        secret = known if re.fullmatch("[0-9a-f]{32}", known) else secrets.token_hex(16)
        scope[_COOKIE] = secret

        async def send_with_cookie(message: Message) -> None:
            if message["type"] == "http.response.start":
                cookie = f"{_COOKIE}={secret}; Max-Age={_SECONDS}; Path=/; HttpOnly; SameSite=Lax"
                MutableHeaders(scope=message).append("Set-Cookie", cookie)
            await send(message)

        await self.app(scope, receive, send_with_cookie)


def this_browser() -> str:
    """Return the secret of the browser whose page is being built."""
    return str(ui.context.client.request.scope[_COOKIE])
