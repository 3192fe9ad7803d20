"""A report as one HTML page that needs no other file."""

import base64
from collections.abc import Mapping, Sequence

import jinja2

from generator.playtest.comparison import Comparison
from generator.playtest.summary import Summary
from generator.playtest.sweep import SIGNS, Sweep
from generator.playtest.sweep_chart import CHART_KEY, sweep_chart
from generator.source import bundled

_MOST_BARS = 120


def report_page(
    title: str,
    report: Summary,
    picture: tuple[bytes, str] | None,
    comparison: Comparison | None,
    sweep: Sweep | None,
) -> bytes:
    """Write the page. `picture` is an SVG and its caption; as an image, it cannot add markup."""
    image, caption = _image(picture)
    return _page(
        "report.html",
        title=title,
        report=report,
        image=image,
        caption=caption,
        comparison=comparison,
        sweep=sweep,
        curves=[_image(panel) for panel in sweep_chart(sweep)] if sweep else (),
        chart_key=CHART_KEY,
        signs=SIGNS,
    )


def records_page(
    title: str,
    parts: Sequence[tuple[str, Summary, tuple[bytes, str] | None]],
    overview: Sequence[Sequence[str]],
    left_out: Sequence[tuple[str, Sequence[str]]],
) -> bytes:
    """Write the page on games that were played. Each part is a name, a report and a picture."""
    shown = [(name, report, *_image(picture)) for name, report, picture in parts]
    return _page(
        "records.html",
        title=title,
        parts=shown,
        overview=overview,
        left_out=left_out,
        comparison=None,
        sweep=None,
    )


def _page(template: str, **values: object) -> bytes:
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(bundled.TEMPLATES),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
    )
    templates.filters.update(shown=_shown, bins=_bins)
    return templates.get_template(template).render(values).encode()


def _image(picture: tuple[bytes, str] | None) -> tuple[str | None, str]:
    svg, caption = picture or (b"", "")
    return "data:image/svg+xml;base64," + base64.b64encode(svg).decode() if svg else None, caption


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
