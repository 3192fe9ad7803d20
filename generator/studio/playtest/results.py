"""A playtest's results, with what each figure means."""

from collections.abc import Sequence
from functools import partial

from nicegui import ui

from generator.playtest.bots import TURN_CAP
from generator.playtest.findings import Chart
from generator.source.names import first_few
from generator.studio.job_status import ProblemsBox
from generator.studio.playtest.comparison import show_comparison
from generator.studio.playtest.runs import Played, Results, Stalled
from generator.studio.playtest.sweep import show_sweep
from generator.widgets.controls.elements import Button, box, text
from generator.widgets.controls.pictures import picture_url

# A chart with more rows than this has the page's whole width.
_LONG = 12
_MOST_NAMED = 6
_MARKS = {
    "fill": "The bar is what happened in these games.",
    "range": "The thin line, and the range beside the figure, show how far luck could have moved "
    "it: the true figure is within them 19 times in 20. More games narrow them.",
    "mark": "The upright mark is what would be fair. Among so many thin lines a few will miss it "
    "by luck, which the advice allows for.",
}
_TERMS = {
    "seat": "A place in the order of turns. Seat 1 goes first.",
    "style": "A bot's way of playing. The bots move round the seats from game to game.",
    TURN_CAP: "The game stalled and was cut off. It is left out of the other figures.",
}


def show_results(results: Results) -> None:
    """Build the comparison or the sweep, or else the report on each version that was played."""
    if results.compared:
        show_comparison(results.compared)
    elif results.swept:
        show_sweep(results.swept)
    else:
        _show_versions(results)
        return
    _show_stalled(results.stalled)


def _show_versions(results: Results) -> None:
    if results.overview:
        with box("panel", "section"):
            text("By edition", tag="h3")
            with box("figures overview", "table"):
                for number, row in enumerate(results.overview):
                    with box(tag="tr"):
                        for column, cell in enumerate(row):
                            text(cell, tag="td" if number and column else "th")
    for played in results.versions:
        if played.name:
            text(played.name, "version", "h2")
        _show_played(played, results.stalled)
    if results.left_out:
        with box("panel left-out", "section"):
            text("Left out", tag="h3")
            for reason, names in results.left_out:
                text(reason)
                text(first_few(names, _MOST_NAMED), "note")


def _show_played(results: Played, stalled: Sequence[Stalled]) -> None:
    _headlines(results)
    with box("panel sample", "section"):
        text(results.notes_heading, tag="h3")
        for line in results.notes:
            text(line)
    with box("panel advice", "section"):
        text("Advice", tag="h3")
        for line in results.advice:
            text(line)
        ProblemsBox().show(results.warnings)
    _show_stalled(stalled)
    if results.feel:
        with box("panel", "section"):
            text(results.feel_heading, tag="h3")
            with box("feel"):
                for each in results.feel:
                    with box():
                        text(each.name.capitalize(), tag="strong")
                        text(each.shown, "feel-figure")
                        text(each.interval, tag="small")
                        text(each.meaning, "note")
    if results.never_in_play:
        with box("panel unused", "section"):
            text("Never in play", tag="h3")
            for line in results.never_in_play:
                text(line)
    if results.picture:
        svg, caption = results.picture
        with box("panel heat-map", "figure"):
            text("Heat map", tag="h3")
            text(caption, "note")
            with box(tag="a") as enlarged:
                box(tag="img").props.update(src=(url := picture_url(svg)), alt=caption)
            enlarged.props.update(href=url, target="_blank", title="Open it large")
    with box("charts"):
        for chart in results.charts:
            _chart(chart)


def _show_stalled(stalled: Sequence[Stalled]) -> None:
    for label, lines, file_name, record in stalled:
        with box("panel stalled", "section"):
            text(f"A stalled game, in “{label}”" if label else "A stalled game", tag="h3")
            for line in lines:
                text(line)
            save = partial(ui.download.content, record, file_name, "application/yaml")
            with box("bar"):
                Button("Download its record", save, icon="download", once=True)


def show_key(results: Results) -> None:
    """Build the key to the charts' marks and words."""
    text("Key", tag="h3")
    for part, meaning in _MARKS.items():
        with box("key-mark"):
            with box("track"):
                box(part)
            text(meaning)
    with box("terms", "dl"):
        for term, meaning in {**_TERMS, **results.terms}.items():
            text(term.capitalize(), tag="dt")
            text(meaning, tag="dd")


def _headlines(results: Played) -> None:
    figures = [
        (
            f"{results.games:,}",
            "game" if results.games == 1 else "games",
            f"Each between {results.between}.",
        ),
        (
            _percent(results.own_endings / results.games),
            "end as meant",
            f"That is, by “{results.own_ending}”.",
        ),
    ]
    # With no game finished there are no averages, and a final position shows no rounds.
    if rounds := results.rounds.histogram:
        reach = f"From {min(rounds)} to {max(rounds)}. In a round, everyone has a turn."
        figures.append((f"{results.rounds.mean:.1f}", "rounds a game", reach))
    if results.margin.histogram:
        lead = "The winner's lead, on average."
        figures.append((f"{results.margin.mean:.1f}", "points ahead", lead))
    with box("headlines"):
        for figure, name, meaning in figures:
            with box("panel headline"):
                text(figure, "figure")
                text(name, tag="strong")
                text(meaning, "note")


def _percent(share: float) -> str:
    """Round a share, but not to none or all if it is neither."""
    return f"{share:.1%}" if 0 < share < 0.01 or 0.99 < share < 1 else f"{share:.0%}"


def _chart(chart: Chart) -> None:
    most = max(max(value, high or 0, chart.mark or 0) for _, value, _, high in chart.rows)
    # Shares near a fair one would be hard to tell apart on a scale that ran to all.
    full = 1 if chart.percent and chart.mark is None else (most or 1) * 1.1
    with box("panel chart long" if len(chart.rows) > _LONG else "panel chart", "section"):
        text(chart.title, tag="h3")
        text(chart.meaning or chart.remark, "note")
        with box("chart-rows"):
            for label, value, low, high in chart.rows:
                with box("chart-row"):
                    text(label, "chart-label", "span")
                    with box("track"):
                        box("fill").style(f"width: {value / full:.1%}")
                        if low is not None and high is not None:
                            reach = f"left: {low / full:.1%}; width: {(high - low) / full:.1%}"
                            box("range").style(reach)
                        if chart.mark is not None:
                            box("mark").style(f"left: {chart.mark / full:.1%}")
                    text(_percent(value) if chart.percent else f"{value:.1f}", tag="strong")
                    if low is not None and high is not None:
                        text(f"{100 * low:.0f}–{100 * high:.0f}", tag="small")
