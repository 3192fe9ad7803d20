"""A pack's own decks and layouts, measured in what is printed and exported."""

import csv
from datetime import date
from random import Random

import numpy as np
import openpyxl
import pytest
from PIL import Image
from pypdf import PdfReader

import generator
from generator.source.problems import InputError
from tests.support.art import saved
from tests.support.economies import sweep
from tests.support.examples import ring, rules_of
from tests.support.printed import letters, pages, pieces, pixels, text_in, text_of
from tests.support.spreadsheets import workbook
from tests.support.tabletop import Save

STORMS = [
    {"title": "Dust devil", "text": "Discard **one** card.", "count": 3},
    {"title": "Clear skies", "text": "Draw again.", "art": "sky.png"},
]
GREEN = saved(Image.new("RGB", (1200, 900), "#00c800"))
BOX = {"x": 5, "y": 5, "width": 40, "height": 10}


@pytest.fixture
def deck(write):
    """Save the ring with one deck and perhaps its layout, and give the pack's folder."""

    def save(cards=STORMS, boxes=None, **keys):
        write(GREEN, "pack/sky.png")
        if boxes:
            write({"boxes": boxes}, "pack/look.yaml")
            keys["layout"] = "look.yaml"
        decks = [{"name": "Storms", "cards": cards, **keys}]
        return write(ring(decks=decks), "pack/game.yaml").parent

    return save


def printed(pack, **options):
    out = pack.with_name("out")
    generator.build("decks", pack, out=out, formats=["pdf"], **options)
    return pages(out / "decks.pdf")


def as_written(pack):
    """Give the first sheet's text in the order of the file, which pdfium loses on turned cards."""
    return " ".join(PdfReader(pack.with_name("out") / "decks.pdf").pages[0].extract_text().split())


def alone(pack, bleed=0):
    """Give each face on a page of its own, with the backs between."""
    out = pack.with_name("order")
    generator.export("pdf", pack, out=out, bleed=bleed, own={"stash": ["red", "blue"]}, players=2)
    return pages(out / "decks.pdf")


def errors(pack):
    found = generator.validate(pack).problems
    return [problem for problem in found if problem.severity == "error"]


def share_of(page, colour):
    return (np.abs(pixels(page) - colour).max(axis=2) < 12).mean()


def test_a_deck_needs_only_its_cards_and_gets_a_back_of_its_own(deck):
    front, back = printed(pack := deck(), duplex="long")
    assert len(pieces(front, 88.9, 63.5)) == len(pieces(back, 88.9, 63.5)) == 4
    assert as_written(pack).count("DUST DEVIL Discard one card. Storms") == 3
    assert share_of(front, (0, 200, 0)) > 0.02
    assert text_of(back).replace(" ", "").count("STORMS") == 8


@pytest.mark.parametrize(
    ("stock", "size"),
    [
        ("slip", (88.9, 50.8)),
        ("Round token", (32, 32)),
        ("50 x 50 mm", (50, 50)),
        ({"diameter": 40}, (40, 40)),
        ("tile", (63.5, 63.5)),
    ],
)
def test_a_deck_is_cut_to_its_stock(deck, stock, size):
    front, _ = printed(deck([{"title": "Ore", "count": 5}], stock=stock))
    assert len(pieces(front, *size)) == 5


@pytest.mark.parametrize("theme", sweep(["atlas", "poster", "night"]))
@pytest.mark.parametrize("stock", ["card", "slip", "tile", "token"])
def test_any_text_is_whole_legible_and_on_its_card_or_is_refused(deck, stock, theme):
    chance = Random(stock + theme)

    def words(most):
        count = chance.randint(0, most)
        return " ".join(
            "".join(chance.choices("aegmnwy", k=chance.randint(1, 7))) for _ in range(count)
        )

    scale = 3 if stock == "token" else 70
    cards = [
        {
            "title": words(1 + scale // 14),
            "text": words(scale),
            "art": chance.choice([None, "sky.png"]),
        }
        for _ in range(16)
    ]
    pack = deck(cards, stock=stock)
    try:
        printed(pack, theme=theme)
    except InputError as refusal:
        assert {problem.rule for problem in refusal.problems} == {"text.too-long"}
        said = " ".join(problem.message for problem in refusal.problems)
        names = [card["title"] or f"Storms {n}" for n, card in enumerate(cards, 1)]
        cards = [card for card, name in zip(cards, names, strict=True) if f'"{name}"' not in said]
    assert len(cards) >= 8
    size = {"card": (88.9, 63.5), "slip": (88.9, 50.8), "tile": (63.5, 63.5), "token": (32, 32)}[
        stock
    ]
    sheets = printed(deck(cards, stock=stock), theme=theme)
    slots = [(page, at) for page in sheets[: len(sheets) // 2] for at in pieces(page, *size)]
    for card, (page, (x, y)) in zip(cards, slots, strict=True):
        inside = x + 3, y + 3, x + size[0] - 3, y + size[1] - 3
        found = [
            (letter, points)
            for letter, points, box in letters(page)
            if min(box[0] - inside[0], box[1] - inside[1], inside[2] - box[2], inside[3] - box[3])
            > 0
        ]
        wanted = card["title"] + card["text"] + ("Storms" if stock == "card" else "")
        assert sorted("".join(letter for letter, _ in found).lower()) == sorted(
            wanted.replace(" ", "").lower()
        )
        assert all(points >= 7 for _, points in found)


def test_text_that_is_too_long_is_an_error_for_each_card(deck):
    long = "Draw again and again. " * 80
    found = errors(deck([{"title": "Calm"}, {"title": "Gale", "text": long}, {"text": long + "!"}]))
    assert [problem.rule for problem in found] == ["text.too-long"] * 2
    assert '"Gale"' in found[0].message and '"Storms 3"' in found[1].message


def test_signs_are_drawn_and_other_text_stays_as_it_is(deck):
    text = r"Pay :Hearts: at 10:30:45, 2 * 3 <b>x</b> {a} \*b\* \:spades\: &amp;"
    red = (0xA8, 0x1F, 0x2F)
    (front, _) = printed(
        pack := deck([{"text": text}], boxes={"a": {"text": "text", **BOX, "height": 60}})
    )
    assert "Pay at 10:30:45, 2 * 3 <b>x</b> {a} *b* :spades: &amp;" in as_written(pack)
    assert share_of(front, red) > 0
    (problem,) = errors(deck([{"title": "Gale", "text": "Pay :herats: now"}]))
    assert problem.rule == "sign.unknown" and 'did you mean "hearts"' in problem.message


@pytest.mark.parametrize(
    "line", ["{text: Pay :hearts: now}", "text: Pay :hearts:", "text: **Bold** start"]
)
def test_unquoted_marks_get_the_remedy(write, line):
    (problem,) = errors(write(f"decks:\n  - name: A\n    cards:\n      - {line}\n"))
    assert problem.line == 4 and "quotes" in problem.message


def test_a_box_is_where_the_layout_puts_it(deck):
    boxes = {
        "band": {"shape": "rectangle", "x": 10, "y": 60, "width": 20, "height": 10, "fill": "hue"},
        "cost": {"text": "cost", **BOX, "x": 40, "width": 20},
        "label": {"words": "Cost", **BOX, "width": 20, "if": "cost"},
    }
    cards = [{"cost": 7, "hue": "#0000ff"}, {"hue": "#ff00ff"}]
    first, _, second, _ = alone(deck(cards, boxes))
    assert (text_in(first, 40, 5, 20, 10), text_in(first, 5, 5, 20, 10)) == ("7", "Cost")
    assert text_of(second) == ""
    for page, colour in ((first, (0, 0, 255)), (second, (255, 0, 255))):
        ys, xs = np.nonzero((pixels(page) == colour).all(axis=2))
        found = np.array([xs.min(), ys.min(), xs.max() + 1, ys.max() + 1]) / 4
        assert found == pytest.approx([10, 60, 30, 70], abs=0.3)


def test_a_picture_at_the_edge_bleeds_but_never_over_a_neighbour(deck):
    whole = {"picture": "art", "x": 0, "y": 0, "width": 63.5, "height": 88.9, "fit": "fill"}
    pack = deck([{}, {"art": "sky.png"}], {"all": whole})
    assert share_of(alone(pack, bleed=3)[2], (0, 200, 0)) > 0.99
    front, _ = printed(pack)
    (x, y), _ = pieces(front, 88.9, 63.5)
    first = pixels(front)[
        round(y * 4) + 1 : round((y + 63.5) * 4) - 1, round(x * 4) + 1 : round((x + 88.9) * 4) - 1
    ]
    assert first[:, :, 0].min() > 200


@pytest.mark.parametrize(
    ("cards", "box", "file", "rule", "hint"),
    [
        ([{"cost": 1}], {"text": "cots"}, "look.yaml", "field.unknown", '"cost"?'),
        ([{"txet": "a"}], {"text": "text"}, "game.yaml", "field.unknown", '"text"?'),
        ([{}], {"shape": "circel"}, "look.yaml", "layout.box", '"circle"?'),
        ([{}], {"shape": "circle", "fill": "acent"}, "look.yaml", "colour.unknown", '"accent"?'),
        ([{}], {"text": "text", "allign": "left"}, "look.yaml", "key.unknown", '"align"?'),
        ([{}], {"text": "text", "shares": "b"}, "look.yaml", "layout.box", "use a"),
        ([{}], {"text": "text", "if": "txt"}, "look.yaml", "field.unknown", '"text"?'),
        ([{"art": "sea.png"}], {"picture": "art"}, "game.yaml", "file.missing", "sea.png"),
        ([{}], {"file": "../out.png"}, "look.yaml", "file.outside", "out.png"),
    ],
)
def test_a_misspelling_is_an_error_at_its_line_and_stops_only_printing(
    deck, cards, box, file, rule, hint
):
    pack = deck(cards, {"a": BOX | box})
    (problem,) = (each for each in errors(pack) if each.file.endswith(file))
    assert (problem.rule, hint in problem.message) == (rule, True)
    line = (pack / file).read_text().splitlines()[problem.line - 1]
    last = [*(box if file == "look.yaml" else cards[0])][-1]
    assert line.strip("- ").startswith(f"{last}:")
    assert generator.load_pack(pack).title == "Ring"
    with pytest.raises(InputError):
        printed(pack)


ROWS = [
    ["Name", "Description", "Image", "Qty", "Notes"],
    ["Dust devil", "Discard **one** card.", "", 3, "weak"],
    ["Clear skies", "Draw again.", "sky.png", "", ""],
]


@pytest.mark.parametrize(
    ("name", "data"),
    [
        (
            "storms.csv",
            "\r\n".join(
                ";".join(map(str, row)) for row in [["Draft 2"], *ROWS, ["Total", "", "", 4]]
            ).encode("utf-16"),
        ),
        ("data/goal cards.tsv", "\n".join("\t".join(map(str, row)) for row in ROWS).encode()),
        ("book.xlsx", workbook({"Ideas": [["x"]], "storms": ROWS})),
    ],
    ids=["csv", "tsv", "xlsx"],
)
def test_a_spreadsheet_prints_as_the_same_cards_in_yaml_do(deck, write, name, data):
    in_yaml = [pixels(page) for page in printed(deck())]
    write(data, f"pack/{name}")
    pack = deck(name)
    assert not [p for p in generator.validate(pack).problems if p.rule.endswith("unread")]
    assert np.array_equal([pixels(page) for page in printed(pack)], in_yaml)
    generator.new_pack(pack.with_name("copy"), pack)
    assert generator.validate(pack.with_name("copy")).valid


def test_a_workbook_keeps_its_percentages_and_may_have_dates_among_its_notes(deck, write):
    book = openpyxl.Workbook()
    for row in (["title", "text", "my date"], ["Tax", 0.07, date(2024, 5, 1)]):
        book.active.append(row)
    book.active["B2"].number_format = "0%"
    book.save((pack := deck("book.xlsx")) / "book.xlsx")
    printed(pack)
    assert "7%" in as_written(pack).split()


@pytest.mark.parametrize(
    ("table", "rule", "line"),
    [
        ("title,text\nGale,Draw, then discard\n", "table.row", 2),
        ("title,flavour\nGale,Brr\n", "field.unknown", 1),
        ("title,text,count\nGale,Draw,many\n", "value.type", 2),
        ("title,text,Title\nGale,Draw,Gale\n", "key.repeated", 1),
        ("title,count\nGale,4000\nCalm,1001\n", "limit.cards", 3),
    ],
)
def test_a_table_that_would_be_misprinted_is_refused(deck, write, table, rule, line):
    write(table, "pack/storms.csv")
    (problem,) = errors(deck("storms.csv"))
    assert (problem.file.endswith("storms.csv"), problem.rule, problem.line) == (True, rule, line)
    assert rule == "limit.cards" or generator.load_pack(deck("storms.csv")).title == "Ring"


@pytest.mark.parametrize(
    ("last", "cards"), [(",,5,", 5), ("Total,,9,4", 5), (",,4,", 9), ("Total,Add up,2,", 7)]
)
def test_a_last_row_of_totals_is_no_card_but_blank_cards_are(deck, write, last, cards):
    write(f"title,text,count,my cost\nGale,Draw,2,1\nCalm,Wait,3,3\n{last}\n", "pack/storms.csv")
    front, *_ = printed(deck("storms.csv", stock="tile"))
    assert len(pieces(front, 63.5, 63.5)) == cards


@pytest.mark.parametrize(
    "table", ["text\n1\n2\n3", "name,text\n1,5\n2,5\n3,10", "text\nApple\nName\nDog"]
)
def test_no_card_is_taken_for_totals_or_headings(deck, write, table):
    write(table, "pack/storms.csv")
    assert generator.load_pack(deck("storms.csv")).assets.faces.decks[0].size == 3


def test_the_box_is_deeper_by_what_fits_in_it(write, tmp_path):
    def depth(*decks):
        pack = write(ring(decks=[{"name": f"Deck {n}", **d} for n, d in enumerate(decks)]))
        output = generator.build("box", pack, out=tmp_path / "out", formats=["pdf"])
        return output.to_json()["components"]["box"]["depth_mm"]

    ten = [{"title": "A", "count": 10}]
    more = depth(
        {"cards": ten}, {"cards": ten, "stock": "token"}, {"cards": ten, "stock": "100 x 100"}
    )
    assert more - depth() == pytest.approx((10 + 5) * 0.3)


@pytest.mark.long
def test_decks_are_in_the_kit_and_every_export(write, tmp_path):
    write(GREEN, "sky.png")
    decks = [
        {"name": "Storms", "cards": STORMS},
        {"name": "Sun", "stock": "token", "cards": [{"title": "1"}]},
    ]
    pack = write(ring(decks=decks))
    generator.build("kit", pack, out=tmp_path / "kit", formats=["pdf"], only=["decks", "goals"])
    assert "Storms (4), Sun (1)" in text_of(pages(tmp_path / "kit" / "kit.pdf")[0])
    generator.export("png", pack, out=tmp_path / "png")
    rows = csv.reader((tmp_path / "png" / "manifest.csv").read_text().splitlines())
    own = [row for row in rows if row[0].startswith("deck-")]
    assert [row[4] for row in own] == ["Dust devil"] * 3 + ["Clear skies", "1"]
    assert own[-1][1:3] == ["deck-2-back.png", "32 x 32 mm"]
    assert Image.open(tmp_path / "png" / own[0][0]).size == (825, 1125)
    generator.export("tts", pack, out=tmp_path / "tts")
    save = Save(tmp_path / "tts")
    (storms,), (sun,) = save.called("Storms"), save.of_kind("CardCustom")
    assert len(storms["DeckIDs"]) == 4 and [s["Type"] for s in sun["CustomDeck"].values()] == [4]
    keys = [key for each in save.objects for key in each.get("CustomDeck", ())]
    assert len(keys) == len(set(keys)) == 4 and save.faults() == []


def test_a_playtest_says_that_the_bots_go_without_and_plays_the_same_games(deck, write):
    own, plain = (generator.simulate(p, games=4, jobs=1).to_json() for p in (deck(), write(ring())))
    assert own["notes"][-1].endswith("these games were without Storms.")
    assert (own["seats"], own["pack"]["fingerprint"]) == (
        plain["seats"],
        plain["pack"]["fingerprint"],
    )


def test_a_copy_of_our_layout_prints_as_ours_does(gen, deck):
    pack = deck()
    ours = pixels(printed(pack)[0])
    assert gen("layout", "card", pack).status == 0
    assert "file.unread" in rules_of(generator.validate(pack), "warning")
    assert gen("layout", "card", pack).said("file.exists")
    assert np.array_equal(pixels(printed(deck(layout="card-layout.yaml"))[0]), ours)
    assert "file.unread" not in rules_of(generator.validate(pack), "warning")


def test_a_pack_with_no_decks_is_told_so(gen):
    assert "no decks of its own" in gen("decks", "colonists").said("output.empty")[0]
