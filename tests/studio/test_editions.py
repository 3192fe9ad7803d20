"""Editions in the studio: keep, edit, see the marks, compare, and print only the changes."""

import re
import shutil

import pytest
from playwright.sync_api import expect

import generator
from generator.packs.editing.edit_session import EditSession
from generator.source.editing import Edit
from generator.source.problems import InputError
from generator.studio.play.dealt_pack import DealtPack
from tests.support.examples import RING
from tests.support.playing import deal, set_pace
from tests.support.studios import button, click, download, retype

SLOW = {"timeout": 120_000}


def field(page, label):
    return page.get_by_label(label, exact=True).locator("visible=true")


def spot(page, name):
    return page.locator(".canvas").get_by_role("button", name=re.compile(name))


def by_command(tmp_path, component, pack, file, **options):
    generator.build(component, pack, out=tmp_path / "command", formats=["pdf"], **options)
    return (tmp_path / "command" / file).read_bytes()


def test_an_open_pack_notices_a_new_edition_and_keeps_its_unsaved_edits(tmp_path):
    generator.new_pack(pack := tmp_path / "deck", "colonists")
    edits = EditSession(pack, tmp_path / "state")
    edits.change([Edit(("title",), "Other")], "Rename")
    assert edits.reading.pack.assets.edition_name is None
    edition = generator.keep_edition(pack, "1")
    edits.follow_disk()
    assert (edits.reading.pack.assets.edition_name, edits.unsaved) == ("draft", True)
    assert edits.undo() and edits.reading.pack.assets.edition_name == "1"
    assert (edits.notice, edits.reading.problems) == (None, ())
    with pytest.raises(InputError, match="An edition never changes"):
        EditSession(edition.path).change([Edit(("title",), "Other")], "Rename")


@pytest.mark.long
def test_play_deals_on_the_editions_board_and_outlasts_its_damage(write, tmp_path):
    pack = write(RING, "ring/pack.yaml").parent
    edition = generator.keep_edition(pack, "May")
    copy = EditSession(pack).write_snapshot(tmp_path / "game")
    assets = DealtPack(copy, pack).pack.assets
    assert (assets.edition_name, assets.kept_layout()) == ("May", edition.layout())
    for file in ("layout.json", "edition.json"):
        (edition.path / "as-printed" / file).write_text("{")
        assert DealtPack(copy, pack).rulebook.lines


@pytest.mark.browser
def test_the_whole_loop_gives_the_commands_bytes(serve, visit, write, tmp_path):
    route = "  - {between: [Ash, Cedar], cost: 9, suit: clubs, heading: east}\n"
    pack = write(RING.replace("goals:", f"{route}goals:"), "ring/pack.yaml").parent
    studio = serve(pack)
    page = visit(studio.url + "print")
    field(page, "What to print").select_option("Goals")
    field(page, "Paper").select_option("A4")
    field(page, "Ink").select_option("Low ink")
    download(page, "Download PDF", tmp_path)
    studio.restart()

    page = visit(studio.url + "design")
    click(button(page, "Editions"))
    retype(field(page, "Keep it as edition"), "draft", then="Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".toast")).to_contain_text('An edition cannot be called "draft"')
    retype(field(page, "Keep it as edition"), "1", then="Tab")
    page.keyboard.press("Enter")
    expect(button(page, "Edition 1")).to_be_visible(**SLOW)
    expect(page.locator(".edition-list")).to_contain_text("A4, low ink")
    expect(field(page, "Keep it as edition")).to_have_value("2")

    click(spot(page, "^Ash - Birch"))
    retype(field(page, "Cost"), "15")
    expect(spot(page, "^Ash - Birch.*, changed$")).to_be_visible()
    click(spot(page, "^Ash - Cedar"))
    click(button(page, "Remove"))
    expect(spot(page, "^Square Ash - Cedar, removed$")).to_be_visible()
    click(button(page, "Draft since 1"))
    click(page.locator(".change", has_text="cost: 13 → 15"))
    expect(field(page, "Cost")).to_have_value("15")
    click(button(page, "All changes"))

    # The edits are not saved, so the commands are run on a copy that has them.
    edited = shutil.copytree(pack, tmp_path / "edited/ring")
    write(RING.replace("cost: 13", "cost: 15"), edited / "pack.yaml")
    click(page.get_by_role("link", name="Is it better?"))
    field(page, "Players").select_option("2")
    retype(field(page, "Games"), "20", then="Tab")
    click(button(page, "Run playtest"))
    compared = generator.simulate(edited, compare="1", games=20, players=2, jobs=1).comparison
    expect(page.locator(".verdicts h2")).to_have_text(compared.answer(), **SLOW)
    first = page.locator(".edited tbody").first
    expect(first).to_contain_text("Square Ash - Birchcost: 13 → 15")
    expect(first.locator("td").nth(1)).to_have_text(compared.figures.edits[0].figures[0].shown[1])

    page.goto(studio.url + "design")
    click(button(page, "Draft since 1"))
    click(page.get_by_role("link", name="Print the changes"))
    changes = download(page, "Download PDF", tmp_path).read_bytes()
    assert changes == by_command(tmp_path, "kit", edited, "changes.pdf", since="1")
    expect(page.locator(".reprint-summary")).to_contain_text("Board: ")
    field(page, "Ink").select_option("Full colour")
    changes = download(page, "Download PDF", tmp_path).read_bytes()
    assert changes == by_command(tmp_path, "kit", edited, "changes.pdf", since="1", ink="full")

    field(page, "What to print").select_option("Board")
    board = download(page, "Download PDF", tmp_path).read_bytes()
    assert board == by_command(tmp_path, "board", edited, "board.pdf")
    field(page, "Start the board afresh").check()
    afresh = download(page, "Download PDF", tmp_path).read_bytes()
    assert board != afresh == by_command(tmp_path, "board", edited, "board.pdf", afresh=True)


@pytest.mark.browser
def test_a_phone_keeps_unsaved_edits_as_an_edition_and_reprints_a_lost_card(serve, visit, tmp_path):
    generator.new_pack(pack := tmp_path / "deck", "colonists")
    generator.keep_edition(pack, "May 1", paper="a4", players=3)
    studio = serve(pack)
    page = visit(studio.url + "design", phone=True)
    rows = page.locator("[aria-label=Cards] .thing")
    gone, name = rows.locator(".label").all_inner_texts()[-2:]
    click(rows.last)
    retype(field(page, "Count"), "9")
    click(button(page, "All cards"))
    click(rows.nth(-2))
    click(button(page, "Remove"))
    click(button(page, "Draft since May 1"))
    expect(spot(page, f"^The card {name}, changed$".replace("/", r"\/"))).to_be_visible()
    expect(spot(page, f"^Card {gone}, removed$".replace("/", r"\/"))).to_be_visible()
    click(button(page, "Keep"))
    expect(button(page, "Edition May 2")).to_be_visible(**SLOW)
    expect(page.locator(".differs")).to_have_count(0)
    assert [each.aspect for each in generator.diff(pack, "May 1").changes].count("count") == 1
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    page.goto(studio.url + "print")
    expect(field(page, "Players")).to_have_attribute("placeholder", "4")
    field(page, "What to print").select_option("A lost piece")
    expect(field(page, "Players")).to_have_attribute("placeholder", "3")
    field(page, "Which piece").select_option(name, **SLOW)
    card = download(page, "Download PDF", tmp_path).read_bytes()
    assert card == by_command(tmp_path, "kit", pack, "picked.pdf", pick=name)


@pytest.mark.browser
def test_kept_games_are_reported_by_edition_which_opens_read_only(serve, visit, write):
    pack = write(RING, "ring/pack.yaml").parent
    edition = generator.keep_edition(pack, "1")
    studio = serve(pack)
    page = visit(studio.url + "playtest")
    field(page, "Who plays").select_option("People, in Score and Play")
    click(button(page, "Report on the games"))
    expect(page.locator(".job-failure")).to_contain_text("The studio keeps no finished game")
    page.goto(studio.url + "play")
    deal(page, "Bot: chaser", "Bot: spender")
    set_pace(page)
    expect(page.locator(".banner")).to_contain_text("the game is over", **SLOW)
    write(RING.replace("cost: 13", "cost: 15"), "ring/pack.yaml")
    page.goto(studio.url + "playtest")
    click(button(page, "Report on the games"))
    expect(page.locator(".results .version")).to_have_text("Edition 1", **SLOW)
    expect(page.locator(".headline").first).to_contain_text("1game")

    studio.stop()
    page = visit(serve(edition.path).url + "design")
    expect(page.get_by_text("This is an edition, which stays as it was kept.")).to_be_visible()
    expect(button(page, "Save")).to_have_count(0)
    click(button(page, "Open the pack itself"))
    expect(button(page, "Draft since 1")).to_be_visible()
