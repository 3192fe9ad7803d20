"""A sweep's chart: a small panel for each figure, so that they wrap to fit any page."""

import math
from itertools import pairwise

import svgwrite

from generator.playtest.sweep import Curve, Sweep

CHART_KEY = (
    "A dot is the figure under one value, and a ring is the pack's own. "
    "An upright line is a 95% interval, and a green band is the target."
)
_WIDTH, _HEIGHT = 240, 168
_LEFT, _RIGHT, _TOP, _BOTTOM = 42, 236, 32, 144
_INK, _SEPIA, _RULE, _LINE, _BAND, _PAPER = (
    "#33231b",
    "#6b442c",
    "#eee0bd",
    "#c79a4b",
    "#cfe0c0",
    "#fffaee",
)
_MOST_STEPS = 5


def sweep_chart(sweep: Sweep) -> list[tuple[bytes, str]]:
    """Draw each panel as an SVG, with its figures in words."""
    panels = []
    for curve in sweep.curves():
        cells = zip(sweep.values, curve.figure.cells, strict=True)
        words = ", ".join(f"{shown} at {value}" for value, (shown, _) in cells)
        panels.append((_panel(sweep, curve), f"{curve.figure.measure}: {words}"))
    return panels


def _panel(sweep: Sweep, curve: Curve) -> bytes:
    figure, estimates = curve
    # Every scale starts at 0, so that a small difference looks small.
    ticks = _ticks(max((each.high or each.value for each in estimates if each), default=1))
    svg = svgwrite.Drawing(size=(_WIDTH, _HEIGHT), font_family="Georgia, serif", font_size=13)
    svg.viewbox(0, 0, _WIDTH, _HEIGHT)

    def x(index: int) -> float:
        return round(_LEFT + (index + 0.5) * (_RIGHT - _LEFT) / len(estimates), 1)

    def y(value: float) -> float:
        return round(_BOTTOM - min(1, value / ticks[-1]) * (_BOTTOM - _TOP), 1)

    def label(words: str, at: tuple[float, float], **style: object) -> None:
        figures = "font-variant-numeric: lining-nums"
        svg.add(svg.text(words, at, style=figures, **{"fill": _INK} | style))

    label(figure.measure.capitalize(), (0, 15), font_size=16)
    if target := figure.target:
        size = _RIGHT - _LEFT, y(target.low) - y(target.high)
        svg.add(svg.rect((_LEFT, y(target.high)), size, fill=_BAND))
    for tick in ticks:
        svg.add(svg.line((_LEFT, y(tick)), (_RIGHT, y(tick)), stroke=_RULE if tick else _SEPIA))
        words = f"{round(100 * tick, 6):g}%" if figure.percent else f"{round(tick, 6):g}"
        label(words, (_LEFT - 5, y(tick) + 4), text_anchor="end", fill=_SEPIA)
    for index, (one, following) in enumerate(pairwise(estimates)):
        # Nothing lies between two words.
        if one and following and sweep.values[index].isdigit():
            ends = (x(index), y(one.value)), (x(index + 1), y(following.value))
            svg.add(svg.line(*ends, stroke=_LINE, stroke_width=2))
    for index, (value, each) in enumerate(zip(sweep.values, estimates, strict=True)):
        is_own = index == sweep.own
        weight = "bold" if is_own else "normal"
        label(value, (x(index), _BOTTOM + 18), text_anchor="middle", font_weight=weight)
        if each and each.low is not None and each.high is not None:
            ends = (x(index), y(each.low)), (x(index), y(each.high))
            svg.add(svg.line(*ends, stroke=_INK, stroke_width=1.5))
        if each:
            fill, radius = (_PAPER, 3.4) if is_own else (_INK, 2.4)
            centre = x(index), y(each.value)
            svg.add(svg.circle(centre, radius, fill=fill, stroke=_INK, stroke_width=1.4))
    return str(svg.tostring()).encode()


def _ticks(most: float) -> list[float]:
    """Choose round numbers from 0 that reach to the `most`."""
    most = most or 1
    unit = 10 ** math.floor(math.log10(most / _MOST_STEPS))
    step = next(unit * each for each in (1, 2, 5, 10) if unit * each * _MOST_STEPS >= most)
    return [step * number for number in range(math.ceil(round(most / step, 6)) + 1)]
