"""A sweep: the chart, the table, and last the verdict on each value."""

from generator.playtest.sweep import SIGNS
from generator.playtest.sweep_chart import CHART_KEY
from generator.studio.playtest.runs import Swept
from generator.widgets.controls.elements import box, text
from generator.widgets.controls.pictures import picture_url


def show_sweep(swept: Swept) -> None:
    """Build its panels."""
    with box("panel", "section"):
        text(swept.heading, tag="h2")
        text(" ".join([*swept.setup, CHART_KEY]), "note")
        with box("curves"):
            for svg, words in swept.panels:
                box(tag="img").props.update(src=picture_url(svg), alt=words)
    with box("panel", "section"):
        text("The whole game", tag="h3")
        text(swept.key, "note")
        with box("sideways") as sideways, box("figures overview swept", "table"):
            _table(swept)
        sideways.props["tabindex"] = 0
    with box("panel verdicts", "section"):
        for label, lines in swept.verdicts:
            text(f"With {label}", tag="h3")
            for line in lines:
                text(line)
        text(swept.note, "note")
        with box("answers"):
            for line in swept.answers:
                text(line)


def _table(swept: Swept) -> None:
    with box(tag="thead"), box(tag="tr"):
        text(swept.switch, tag="th").props["scope"] = "col"
        for number, value in enumerate(swept.values):
            text(value, "own" if number == swept.own else "", "th").props["scope"] = "col"
    with box(tag="tbody"):
        for figure in swept.figures:
            with box(tag="tr"):
                text(figure.measure, tag="th").props["scope"] = "row"
                for number, (value, verdict) in enumerate(figure.cells):
                    cell = text(value, "own" if number == swept.own else verdict, "td")
                    if verdict:
                        cell.props.update({"data-sign": SIGNS[verdict], "title": verdict})
