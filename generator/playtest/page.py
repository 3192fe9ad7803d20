"""A report as one HTML page that needs no other file."""

import base64
from collections.abc import Sequence
from typing import Any

import jinja2

from generator.playtest.arena import Findings
from generator.source import bundled

_MOST_BARS = 120


def report_page(
    title: str, findings: Findings, picture: bytes | None, comparison: dict[str, Any] | None
) -> bytes:
    """`picture` is an SVG. It goes in an image, so that nothing in it is part of the page."""
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(bundled.TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    templates.filters.update(shown=shown, bins=_bins)
    image = picture and "data:image/svg+xml;base64," + base64.b64encode(picture).decode()
    return (
        templates.get_template("report.html")
        .render(title=title, findings=findings, image=image, comparison=comparison)
        .encode()
    )


def shown(value: float, percent: bool) -> str:
    return (f"{value:.1%}" if percent else f"{value:.1f}").replace("-", "−")


def _bins(histogram: dict[str, int]) -> Sequence[tuple[int, int]]:
    """From the least value to the greatest: where each bar starts, and its count."""
    values = [int(value) for value in histogram] or [0]
    least, span = min(values), max(values) - min(values) + 1
    step = -(-span // _MOST_BARS)
    bars = dict.fromkeys(range(least, least + span, step), 0)
    for value, count in histogram.items():
        bars[int(value) - (int(value) - least) % step] += count
    return list(bars.items())
