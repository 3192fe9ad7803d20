"""The tiles, cards and pieces, measured in their PDFs."""

import math
import re
from collections import Counter
from xml.etree import ElementTree

import pytest

import generator
from tests.support import printed
from tests.support.colonies import colony_pack
from tests.support.examples import EXAMPLES


@pytest.fixture
def make(tmp_path):
    def build(component, pack="colonists", **options):
        generator.build(component, pack, out=tmp_path, formats=["pdf"], **options)
        return printed.pages(tmp_path / f"{component}.pdf")

    return build


def faces(pages, width, height):
    """The words on each front, whichever way up it lies."""
    return [
        printed.text_in(page, *corner, *size)
        for page in pages
        if "back" not in printed.text_of(page)
        for size in {(width, height), (height, width)}
        for corner in printed.pieces(page, *size)
    ]


@pytest.mark.parametrize(("paper", "sheets"), [("letter", 4), ("a4", 4)])
def test_tiles(kits, paper, sheets):
    pages = printed.pages(kits("colonists", "tiles", paper=paper, formats=["pdf"]) / "tiles.pdf")
    numbers = Counter(max(words.replace(" ", "")) for words in faces(pages, 63.5, 63.5))
    assert (numbers, len(pages)) == (dict.fromkeys("012345", 8), 2 * sheets)


@pytest.mark.long
def test_four_large_pyramids_leave_a_tiles_number_clear(make):
    page = make("tiles")[0]
    x, y = printed.pieces(page, 63.5, 63.5)[0]
    left, top, right, bottom = next(box for _, size, box in printed.letters(page) if size > 30)
    assert x + 25.4 < left and right < x + 63.5 - 25.4
    assert y + 25.4 < top and bottom < y + 63.5 - 25.4


@pytest.mark.long
def test_tile_size_and_piecepacks(make):
    assert len(faces(make("tiles", tile_size=50.8, piecepacks=3), 50.8, 50.8)) == 72


@pytest.mark.parametrize("paper", ["letter", "a4"])
def test_cards_show_each_quarter(kits, paper):
    pages = printed.pages(kits("colonists", "cards", paper=paper, formats=["pdf"]) / "cards.pdf")
    elements = ("AIR", "EARTH", "ETHER", "FIRE", "WATER")
    cards = [
        tuple(sum(map(int, re.findall(rf"(\d){e}", words.replace(" ", "")))) for e in elements)
        for words in faces(pages, 63.5, 88.9)
    ]
    assert (len(pages), set(Counter(cards).values()), {sum(card) for card in cards}) == (
        5,
        {2},
        {4},
    )
    assert Counter(max(card) for card in cards) == {4: 10, 2: 20, 1: 10}


def test_the_default_pieces_fit_two_sheets_at_their_true_sizes(kits):
    pages = printed.pages(kits("colonists") / "pieces.pdf")
    boxes = [box for page in pages for box in printed.outlines(page, forms=True)]
    sizes = Counter((round(w, 1), round(h, 1)) for _, _, w, h in boxes)
    assert len(pages) == 2
    assert [sizes[side, side] for side in (25.4, 19.8, 14.3)] == [30, 20, 20]
    assert min(size for page in pages for _, size, _ in printed.letters(page)) >= 7


@pytest.mark.parametrize("pack", ["colonists", "barrakesh"])
def test_folded_pyramids_have_true_faces(make, pack):
    found = Counter()
    for page in make("pieces", pack, folded=True, players=2, colours=["red", "blue"]):
        for a, b, c in printed.triangles(page):
            slant = math.dist(a, ((b[0] + c[0]) / 2, (b[1] + c[1]) / 2))
            found[round(math.dist(b, c), 1), round(slant / 25.4, 2)] += 1
    assert found == {(14.3, 1.04): 40, (19.8, 1.43): 40, (25.4, 1.82): 40}


def test_aids_list_only_the_colours_and_the_players_of_the_kit(make):
    aids = faces(make("aids", players=2), 186, 126)
    assert ["Score track" in words for words in aids] == [False, False, True]
    assert "green" in aids[0] and "yellow" not in aids[0]
    assert "Players2Handlimit20" in aids[0].replace(" ", "")
    largest = faces(make("aids", players=8), 186, 126)[0]
    assert "purple" in largest
    assert "Players2345678Handlimit2013108655" in largest.replace(" ", "")


def test_the_booklet_lists_only_the_colours_and_the_tiles_of_the_kit(kits):
    booklet = " ".join(map(printed.text_of, printed.pages(kits("colonists") / "rules.pdf")))
    assert "48 tiles" in booklet and "rectangle of 6 × 4," in booklet
    assert "light blue" in booklet and "purple" not in booklet


def test_a_cost_is_never_shown_with_too_few_signs(write, tmp_path):
    pack = colony_pack()
    pack["buildings"]["towers"] = {"red": {"fire": 6}, "pink": {"air": 3}}
    generator.build("aids", write(pack), out=tmp_path, players=2, formats=["svg"])
    svg = (tmp_path / "aids-01.svg").read_text("utf-8")
    assert (svg.count('r="2.15"'), "#ffc0cb" in svg) == (9, True)


@pytest.mark.long
def test_the_board_shows_the_layout_of_its_seed(tmp_path):
    def layout(seed):
        output = generator.build("board", "colonists", out=tmp_path, players=6, seed=seed)
        return output.to_json()["components"]["board"]["tiles"]

    assert layout(1) != layout(2) == layout(2)
    (page,) = printed.pages(tmp_path / "board.pdf")
    assert "".join(str(n) for row in layout(2) for n in row) in printed.text_of(page).replace(
        " ", ""
    )


@pytest.mark.long
def test_a_pack_with_its_own_elements_and_colours_prints(make, write):
    names = ["Eis", "Żelazo", "Σίδηρος", "Вода", "W" * 60, *(f"ore {n}" for n in range(4))]
    pack = colony_pack(cards=dict.fromkeys(names, 4)) | {"elements": names}
    pack["buildings"]["towers"] = {f"{name[:50]} red": {name: 9} for name in names}
    pages = make("kit", write(pack), colours=9)
    words = "".join(map(printed.text_of, pages)).replace(" ", "").casefold()
    assert all(f"9{name}".replace(" ", "").casefold() in words for name in names)


def test_a_missing_component_names_the_others(gen):
    run = gen("goals", "--content", "colonists")
    assert run.status == 1
    assert all(name in run.err for name in ("board", "tiles", "cards", "backs", "aids", "pieces"))


@pytest.mark.parametrize(
    ("options", "rule"),
    [
        (["--players", 9], "setup.players"),
        (["--players", 5, "--piecepacks", 1], "setup.piecepacks"),
        (["--colours", 3, "--players", 4], "setup.colours"),
        (["--colours", "red,red"], "setup.colours"),
        (["--colours", "grey,red"], "colour.unknown"),
    ],
)
def test_a_kit_that_cannot_be(gen, options, rule):
    run = gen("kit", "colonists", *options, "--json")
    assert (run.status, run.json["problems"][0]["rule"]) == (1, rule)


def test_a_picture_shows_every_piece(gen):
    gen("score", EXAMPLES / "colonists" / "position.yaml", "--picture", "table.svg")
    groups = ElementTree.parse("table.svg").findall(".//{*}g[@data-player='orange']")
    assert Counter(group.get("class") for group in groups) == {"tower": 7, "dome": 2, "pawn": 1}
