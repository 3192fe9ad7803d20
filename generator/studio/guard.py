"""The checks that keep other sites and other machines out, for pages and sockets alike."""

from collections.abc import Collection

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Message, Receive, Scope, Send

MOST_BYTES = 2_000_000
_HEADERS = {
    # NiceGUI starts from an inline script, and Vue compiles its templates.
    "Content-Security-Policy": (
        "default-src 'self'; script-src 'self' 'unsafe-inline' 'unsafe-eval'; "
        "style-src 'self' 'unsafe-inline'; img-src 'self' blob: data:; font-src 'self' data:; "
        "object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    ),
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
# Python takes a file's type from the registry on Windows, where .js is sometimes plain text.
_TYPES = {
    ".js": "text/javascript; charset=utf-8",
    ".mjs": "text/javascript; charset=utf-8",
    ".css": "text/css; charset=utf-8",
}


class Guard:
    """Lets through only requests to one of `hosts`, from its own pages, and not too large."""

    def __init__(self, app: ASGIApp, hosts: Collection[str], most_uploaded: int) -> None:
        self.app, self._hosts, self._most_uploaded = app, hosts, most_uploaded

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self.app(scope, receive, send)
            return
        path = scope["path"]

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                for name, value in _HEADERS.items():
                    headers.setdefault(name, value)
                headers.setdefault("Cache-Control", "no-cache")
                if message["status"] == 200 and (kind := _TYPES.get(path[path.rfind(".") :])):
                    headers["Content-Type"] = kind
            await send(message)

        refusal = self._refusal(Headers(scope=scope), path)
        if refusal is None:
            await self.app(scope, receive, send_with_headers)
        elif scope["type"] == "websocket":
            await send({"type": "websocket.close"})
        else:
            await refusal(scope, receive, send_with_headers)

    def _refusal(self, headers: Headers, path: str) -> PlainTextResponse | None:
        host = headers.get("host")
        if host not in self._hosts or headers.get("origin") not in (None, f"http://{host}"):
            return PlainTextResponse("This page answers only at its own address.", 403)
        if "transfer-encoding" in headers:
            return PlainTextResponse("A request must give its length.", 411)
        most = self._most_uploaded if "/upload/" in path else MOST_BYTES
        if int(headers.get("content-length", 0)) > most:
            return PlainTextResponse(f"Over the limit of {most:,} bytes a request.", 413)
        return None
