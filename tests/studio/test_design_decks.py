"""Text, decks and layouts in the Design view, without a browser: what is written, and where."""

import shutil

import openpyxl
import pytest
import yaml

import generator
from generator.packs.editing.edit_session import EditSession
from generator.packs.finding import locate
from generator.studio.design.decks import DECK_LIST, box_moved
from generator.studio.play.dealt_pack import DealtPack
from tests.support.designing import Designing
from tests.support.examples import RING

TABLE = "Our storms\nName;Effect;Qty;My notes\nDust;Pay :fire:;3;keep\nCalm;Rest;1;\nTotal;;4;\n"


@pytest.fixture
def pack(tmp_path):
    return shutil.copytree(locate("colonists"), tmp_path / "pack")


def with_table(pack, text=TABLE, name="storms.csv"):
    (pack / name).write_text(text, "utf-8")
    (pack / "decks.yaml").write_text(f"decks:\n  - {{name: Storms, cards: {name}}}\n")
    return pack / name


def test_a_new_deck_is_written_a_card_to_a_line(pack):
    studio = Designing(pack)
    studio.apply(studio.screen.added(studio.design, DECK_LIST))
    studio.set("New card", "Text", "One\n\ntwo: **2**")
    studio.set("New card", "Title", "1984")
    studio.press("1984", "Duplicate")
    studio.set("New deck", "Stock", "44 x 67")
    studio.edits.save()
    assert (pack / "decks.yaml").read_text() == (
        "decks:\n  - name: New deck\n    cards:\n"
        '      - {title: "1984", text: "One\\n\\ntwo: **2**"}\n'
        '      - {title: 1984, text: "One\\n\\ntwo: **2**"}\n'
        "    stock: 44 x 67\n"
    )
    assert studio.errors == []


def test_a_table_keeps_its_own_columns_and_takes_in_changes_on_disk(pack):
    table, studio = with_table(pack), Designing(pack)
    decks = (pack / "decks.yaml").read_text()
    studio.set("Calm", "Text", "Rest;\nsleep")
    studio.press("Dust", "Duplicate")
    table.write_text(TABLE.replace("keep", "kept"))
    studio.edits.save()
    assert table.read_text() == (
        "Our storms\nName;Effect;Qty;My notes\nDust;Pay :fire:;3;kept\n"
        'Calm;"Rest;\nsleep";1;\nDust;Pay :fire:;3;keep\nTotal;;7;\n'
    )
    assert (pack / "decks.yaml").read_text() == decks


def test_a_table_of_one_column_gains_another_even_if_it_is_named_as_a_games_list(tmp_path):
    pack = shutil.copytree(locate("barrakesh"), tmp_path / "pack")
    table, studio = (
        with_table(pack, "title\nDust\nCalm, at last\nHail\n", "cards.csv"),
        Designing(pack),
    )
    studio.set("Dust", "Text", "Pay")
    studio.edits.save()
    assert table.read_text() == 'title,text\nDust,Pay\n"Calm, at last",\nHail,\n'


def test_cards_in_a_workbook_are_locked_and_stay_with_a_renamed_deck(pack):
    book = openpyxl.Workbook()
    sheet = book.create_sheet("Storms")
    for row in (["title", "text"], ["Dust", "Pay"]):
        sheet.append(row)
    book.save(pack / "ours.xlsx")
    (pack / "decks.yaml").write_text("decks:\n  - {name: Storms, cards: ours.xlsx}\n")
    studio = Designing(pack)
    with pytest.raises(generator.InputError, match=r"kept in the workbook ours\.xlsx"):
        studio.set("Dust", "Text", "Pay more")
    studio.set("Storms", "Name", "Gales")
    assert (studio.errors, studio.thing("Dust").within) == ([], studio.thing("Gales").path)


def test_a_renamed_element_is_followed_in_signs_and_in_a_table_of_cards(pack):
    table, cards = with_table(pack), yaml.safe_load((pack / "cards.yaml").read_text())
    rows = [
        f"{'/'.join(card['shows'])},{card['count']},Burn :Fire:\n" for card in cards.pop("cards")
    ]
    (pack / "cards.yaml").write_text(yaml.safe_dump(cards) if cards else "")
    (pack / "cards.csv").write_text(before := "".join(["shows,count,text\n", *rows]))
    studio = Designing(pack)
    fire = next(each for each in studio.design.in_list("elements").values() if each.name == "fire")
    name = studio.screen.settings_of(studio.design.root, fire)[0]
    studio.apply(studio.screen.changed(studio.design, name, "lava"))
    studio.edits.save()
    assert (pack / "cards.csv").read_text() == before.replace("fire", "lava").replace(
        "Fire", "lava"
    )
    assert table.read_text() == TABLE.replace("fire", "lava")
    assert (studio.errors, studio.pieces().faults()) == ([], [])


def test_a_layout_and_a_table_that_are_not_saved_are_kept_and_reach_a_job(pack, tmp_path):
    table, studio = with_table(pack), Designing(pack)
    studio.edits = EditSession(pack, tmp_path / "state")
    studio.press("Storms", "Copy our layout to edit")
    studio.apply(box_moved(studio.design, studio.key("deck"), (30, 80)))
    studio.set("art", "Name", "photo")
    studio.set("Calm", "Count", "5")
    assert (studio.errors, (pack / "storms-layout.yaml").exists()) == ([], False)

    edits = EditSession(pack, tmp_path / "state")
    copy = edits.write_snapshot(tmp_path / "job")
    boxes = yaml.safe_load((copy / "storms-layout.yaml").read_text())["boxes"]
    assert (boxes["deck"]["y"], boxes["text"]["shares"]) == (77.2, "photo")
    assert "Calm;Rest;5;" in (copy / table.name).read_text()
    (copy / "game.yaml").write_text((copy / "game.yaml").read_text() + "\nauthor: Ann\n")
    edits.adopt(copy, "Tune", edits.version)
    edits.save()
    saved = [{file.name: file.read_text() for file in each.glob("[sd]*")} for each in (pack, copy)]
    assert (saved[0], edits.root["author"]) == (saved[1], "Ann")


def test_undo_takes_a_copied_layout_away(pack):
    with_table(pack)
    studio = Designing(pack)
    studio.press("Storms", "Copy our layout to edit")
    studio.edits.undo()
    assert (studio.edits.unsaved, dict(studio.edits.layouts)) == (False, {})


def test_a_fault_that_only_drawing_finds_is_at_its_field_and_the_piece_is_still_drawn(pack):
    with_table(pack)
    studio = Designing(pack)
    card = studio.design.things[studio.design.ids["cards", 0]]
    studio.set(card.name, "Text", "Far too long. " * 130)
    studio.set("Calm", "Text", "Pay :fyre:")
    pieces = studio.pieces()
    assert {each.path: each.problem.rule for each in pieces.faults()} == {
        ("cards", 0, "text"): "text.too-long",
        ("decks", 0, "cards", 1, "effect"): "sign.unknown",
    }
    assert pieces.by_path[card.path].drawn(pieces.theme)[0]


def test_a_pack_is_dealt_although_none_of_its_faces_can_be_printed(write):
    write("boxes: {name: {text: from, x: 100, y: 1, width: 30, height: 9}}", "off.yaml")
    deck = "{name: \U00013000, cards: [{art: missing.jpg}]}"
    path = write(f"{RING}\nslip_layout: off.yaml\ndecks: [{deck}]\n")
    assert [each.rule for each in DealtPack(path).pack.misprints] == ["file.missing"]


@pytest.mark.parametrize(
    "decks",
    ["[{name: A, cards: [{art: cut.jpg}]}]", "[Storms]", "{a: b}", "[{nmae: A, cards: []}]"],
)
def test_a_damaged_picture_or_deck_stops_printing_but_no_game(write, tmp_path, decks):
    write(b"\xff\xd8\xff", "ring/cut.jpg")
    edits = EditSession(write(f"{RING}\ndecks: {decks}\n", "ring/pack.yaml").parent)
    (error,) = (each for each in edits.reading.problems if each.severity == "error")
    assert edits.reading.require_pack().misprints == (error,)
    assert DealtPack(edits.write_snapshot(tmp_path / "game")).pack.title == "Ring"


def test_a_damaged_picture_that_the_board_shows_is_no_misprint(write):
    write(b"\xff\xd8\xff", "cut.jpg")
    path = write(
        f"{RING}\nart: {{Ash: cut.jpg}}\ndecks: [{{name: A, cards: [{{art: cut.jpg}}]}}]\n"
    )
    assert EditSession(path).reading.pack is None
