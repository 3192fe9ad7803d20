"""The Playtest view, and how its processes end."""

import re
import signal
import sys

import pytest
from playwright.sync_api import expect

import generator
from generator.source.wordings import on_page
from tests.support.examples import RING
from tests.support.jobs import descendants, survivors
from tests.support.studios import button, click, download, retype
from tests.support.versions import bundled_values

pytestmark = pytest.mark.browser
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it looks in /proc")


def figures(page, title):
    return page.locator(".chart", has_text=title).locator("strong")


def start_a_long_run(page, studio):
    """Start one, and give its processes once they are playing."""
    retype(page.get_by_label("Games"), "20,000", then="Tab")
    click(button(page, "Run playtest"))
    expect(page.get_by_text(re.compile("Played [1-9].* of 20,000 games"))).to_be_visible()
    started = descendants(studio.process.pid)
    assert started
    return started


def test_results_are_explained_outlast_a_reload_and_go_stale(serve, visit, write, tmp_path):
    path = write(RING, "ring.yaml")
    page = visit(serve(path).url + "playtest")
    retype(page.get_by_label("Games"), "0", then="Tab")
    click(button(page, "Run playtest"))
    expect(page.locator(".toast")).to_contain_text("Games: give a number from 1 to 20,000")
    retype(page.get_by_label("Games"), "20", then="Tab")
    page.get_by_label("Players").select_option("4")
    click(button(page, "Run playtest"))
    expect(page.locator(".sidebar .problem.error")).to_contain_text("goals")

    page.get_by_label("Players").select_option("2")
    click(button(page, "Run playtest"))
    played = generator.simulate(path, games=20, players=2, jobs=1)
    wins = [f"{seat['win_rate']:.0%}" for seat in played.to_json()["seats"]]
    expect(figures(page, "Wins by seat")).to_have_text(wins)
    page.reload()
    expect(figures(page, "Wins by seat")).to_have_text(wins)
    expect(page.locator(".advice > p")).to_have_text([*map(on_page, played.report.advice())])
    expect(page.locator(".advice")).to_contain_text("or lower Trios.")
    feel = [each.shown for each in played.report.findings.feel]
    expect(page.locator(".feel-figure")).to_have_text(feel)
    expect(page.locator(".unused > p")).to_have_text(played.report.never_in_play())
    expect(page.locator(".sample")).to_contain_text("20 games are too few to tell")
    page.wait_for_function("document.querySelector('.heat-map img').naturalWidth > 0")
    assert all(page.locator(".chart > .note").all_inner_texts())
    assert played.advice[-1] in download(page, "Download the report", tmp_path).read_text("utf-8")

    stale = page.get_by_text("These results are stale")
    expect(stale).to_be_hidden()
    write(RING.replace("cost: 13", "cost: 14"), "ring.yaml")
    expect(stale).to_be_visible()
    write(RING.replace("cost: 13", "cost: lots"), "ring.yaml")
    expect(page.get_by_role("link", name="lots")).to_be_visible()
    expect(button(page, "Run playtest")).to_be_hidden()
    expect(page.locator(".advice")).to_be_hidden()
    write(RING + "# Only a comment differs.\n", "ring.yaml")
    expect(page.locator(".advice")).to_be_visible()
    expect(stale).to_be_hidden()


@on_linux
def test_a_run_ends_with_its_workers_at_stop_and_at_ctrl_c(serve, visit):
    studio = serve("colonists")
    page = visit(studio.url + "playtest", phone=True)
    retype(page.get_by_label("Colours"), "3", then="Tab")
    page.get_by_label("Players").select_option("2")
    retype(page.get_by_label("Games"), "10", then="Tab")
    click(button(page, "Run playtest"))
    expect(figures(page, "Points from each colour")).to_have_count(3)
    terms = page.locator(".terms dt").all_inner_texts()
    for title in ("Wins by style", "How games end"):
        labels = page.locator(".chart", has_text=title).locator(".chart-label").all_inner_texts()
        assert labels and {label.capitalize() for label in labels} <= set(terms)

    started = start_a_long_run(page, studio)
    click(button(page, "Stop"))
    assert survivors(started) == set()
    expect(page.locator(".figure").first).to_have_text("10")

    started = start_a_long_run(page, studio)
    studio.stop()
    assert (studio.process.returncode, studio.log, survivors(started)) == (0, "", set())


@on_linux
def test_a_run_ends_when_the_studio_is_killed(serve, visit, monkeypatch, tmp_path):
    monkeypatch.setenv("TMPDIR", str(tmp_path))
    studio = serve()
    started = start_a_long_run(visit(studio.url + "playtest"), studio)
    assert list(tmp_path.glob("gen-job-*"))
    studio.stop(signal.SIGKILL)
    assert (survivors(started), list(tmp_path.glob("gen-job-*"))) == (set(), [])


def test_a_stalled_game_is_told_and_its_record_is_accepted(serve, visit, write, tmp_path):
    values = bundled_values("colonists")
    values["buildings"]["towers"] = {c: {"fire": 28} for c in values["buildings"]["towers"]}
    page = visit(serve(write(values, "mine/pack.yaml").parent).url + "playtest")
    retype(page.get_by_label("Games"), "1", then="Tab")
    click(button(page, "Run playtest"))
    expect(page.locator(".stalled")).to_contain_text("All 40 cards sat in four full hands.")
    ruling = generator.check(download(page, "Download its record", tmp_path))
    assert ruling.legal and not ruling.over


def test_a_rule_is_swept(serve, visit):
    page = visit(serve("colonists").url + "playtest")
    retype(page.get_by_label("Games"), "6", then="Tab")
    expect(page.get_by_label("Values")).to_be_hidden()
    page.get_by_label("Try a rule").select_option("target")
    click(button(page, "Run playtest"))
    expect(page.locator(".toast")).to_contain_text("Values: give at least one")
    retype(page.get_by_label("Values"), "3, 2", then="Tab")
    click(button(page, "Run playtest"))
    expect(page.locator(".swept thead th")).to_have_text(["target", "2", "3", "13"])
    sweep = generator.simulate("colonists", games=6, jobs=1, rules={"target": [2, 3]}).sweep
    rounds = next(each for each in sweep.figures if each.measure == "rounds a game")
    shown = page.locator(".swept tr", has_text="rounds a game").locator("td")
    expect(shown.first).to_have_text(rounds.cells[0][0])
    page.wait_for_function("document.querySelector('.curves img').naturalWidth > 0")
