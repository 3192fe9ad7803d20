"""A comparison with an edition: what each edit did, then the whole game, and last the verdicts."""

from collections.abc import Sequence

from nicegui import ui

from generator.playtest.comparison import BETTER, WORSE, Figure
from generator.studio.playtest.runs import Compared
from generator.widgets.controls.elements import box, text

_SIGNS = {BETTER: "▲ ", WORSE: "▼ "}


def show_comparison(compared: Compared) -> None:
    """Build its panels."""
    (old, new), figures = compared.labels, compared.figures
    with box("panel edited", "section"):
        text(f"From “{old}” to “{new}”", tag="h2")
        for line in ("Both played the same deals.", *compared.setup):
            text(line, "note")
        text("What was edited", tag="h3")
        if not figures.edits:
            text("Nothing that affects play.")
        else:
            with _table(compared.labels):
                for thing in figures.edits:
                    with box(tag="tbody"):
                        with box("subject", "tr"), box(tag="th") as heading:
                            text(f"{thing.kind.capitalize()} {thing.name}", tag="strong")
                            text(thing.told, tag="span")
                        heading.props.update(colspan=4, scope="rowgroup")
                        _rows(thing.figures)
        if compared.consequences:
            text("What follows", tag="h3")
            for line in compared.consequences:
                text(line)
    with box("panel", "section"):
        text("The whole game", tag="h3")
        with _table(compared.labels), box(tag="tbody"):
            _rows(figures.whole_game)
    with box("panel verdicts", "section"):
        for title, lines in compared.verdicts:
            text(title, tag="h3")
            for line in lines:
                text(line[:1].upper() + line[1:])
        text(compared.answer, tag="h2")


def _table(labels: Sequence[str]) -> ui.element:
    with box("figures", "table") as table, box(tag="thead"), box(tag="tr"):
        for heading in ("", *labels, ""):
            text(heading, tag="th").props["scope"] = "col"
    return table


def _rows(figures: Sequence[Figure]) -> None:
    for figure in figures:
        with box("clear-verdict" if figure.is_clear else "", "tr"):
            text(figure.measure, tag="th").props["scope"] = "row"
            for value in figure.shown:
                text(value, tag="td")
            verdict = figure.verdict or ""
            look = {BETTER: "better", WORSE: "worse"}.get(verdict, "")
            text(_SIGNS.get(verdict, "") + verdict, look, "td")
