"""A report as one HTML page that needs no other file."""

import base64
from collections.abc import Mapping, Sequence

import jinja2

from generator.playtest.comparison import Comparison
from generator.playtest.records_report import RecordsReport
from generator.playtest.summary import Summary
from generator.source import bundled

_MOST_BARS = 120


def report_page(
    title: str, report: Summary, picture: tuple[bytes, str] | None, comparison: Comparison | None
) -> bytes:
    """Write the page. `picture` is an SVG and its caption; as an image, it cannot add markup."""
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(bundled.TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    templates.filters.update(shown=_shown, bins=_bins)
    svg, caption = picture or (b"", "")
    image = "data:image/svg+xml;base64," + base64.b64encode(svg).decode() if svg else None
    page = templates.get_template("report.html").render(
        title=title,
        report=report,
        recorded=isinstance(report, RecordsReport),
        image=image,
        caption=caption,
        comparison=comparison,
    )
    return page.encode()


def _shown(value: float, percent: bool) -> str:
    return (f"{value:.1%}" if percent else f"{value:.1f}").replace("-", "−")


def _bins(histogram: Mapping[int, int]) -> Sequence[tuple[int, int]]:
    """Gather values into bars, from least to greatest: where each starts, and its count."""
    values = list(histogram) or [0]
    least, span = min(values), max(values) - min(values) + 1
    step = -(-span // _MOST_BARS)
    bars = dict.fromkeys(range(least, least + span, step), 0)
    for value, count in histogram.items():
        bars[value - (value - least) % step] += count
    return list(bars.items())
