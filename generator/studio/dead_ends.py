"""The pages for an address that leads nowhere. Anyone may ask, so they name and load nothing."""

from html import escape

from starlette.requests import Request
from starlette.responses import HTMLResponse, Response

_PAGE = """<!doctype html>
<html lang="en-GB">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>{heading}</title>
<body style="margin: 0; padding: 20vh 1rem 0; background: #2d1f18; font: 17px/1.4 system-ui">
<main style="max-width: 24rem; margin: auto; padding: 1.3rem; border: 3px double #c79a4b;
  border-radius: 6px; background: #fffaee; color: #33231b">
<h1 style="margin: 0; font: 700 1.4rem/1.25 Georgia, serif">{heading}</h1>
<p style="margin-bottom: 0">{advice}</p>
</main>
"""


def wrong_address(_request: Request, _fault: Exception) -> Response:
    """Answer someone who lacks the shared studio's token."""
    advice = (
        "It may be from an earlier game, or a part of it may be missing. "
        "Ask whoever set up the game for the code, and scan it again."
    )
    return HTMLResponse(_PAGE.format(heading="This address leads to no game", advice=advice), 404)


def has_stopped() -> Response:
    """Answer someone who was still waiting when the studio was stopped."""
    advice = "Reload this page once it has been started again."
    return HTMLResponse(_PAGE.format(heading="The studio has stopped", advice=advice), 503)


def no_such_page(request: Request, _fault: Exception | None = None) -> Response:
    """Answer someone who has reached the studio, but no page of it."""
    start = escape(request.scope.get("root_path", "").partition("/static")[0] + "/")
    advice = f'<a href="{start}" style="color: #9c2f1e">Go to the studio</a>'
    heading = "There is nothing at this address"
    return HTMLResponse(_PAGE.format(heading=heading, advice=advice), 404)
