"""Papers, ink, themes and the other options of a print job."""

from pathlib import Path

import pytest
from PIL import Image

import generator
from tests.support import printed
from tests.support.examples import RING, load, ring, rules_of


@pytest.mark.parametrize("paper", printed.PAPERS)
@pytest.mark.long
def test_pieces_are_one_size_on_every_paper(kits, paper):
    def count(pack, component, *size):
        pages = printed.pages(kits(pack, paper=paper) / f"{component}.pdf")
        return sum(len(printed.pieces(page, *way)) for page in pages for way in {size, size[::-1]})

    assert count("barrakesh", "cards", 63.5, 88.9) == 2 * 54
    assert count("colonists", "cards", 63.5, 88.9) == 40
    assert count("colonists", "tiles", 63.5, 63.5) == 2 * 48
    assert count("barrakesh", "goals", *((85, 54) if paper == "a4" else (88.9, 50.8))) >= 18


@pytest.mark.long
@pytest.mark.parametrize("pack", ["barrakesh", "colonists"])
def test_shared_art_is_stored_once(kits, pack):
    folder = kits(pack)
    assert (folder / "kit.pdf").stat().st_size < 3_000_000
    # The back, its waves and their one pair, and a row of each kind of ring.
    assert (folder / "backs.pdf").read_bytes().count(b"/Subtype /Form") == 5


@pytest.mark.long
@pytest.mark.parametrize(
    ("pack", "components"),
    [
        ("barrakesh", ["kit", "board", "goals", "backs", "cards", "pieces"]),
        ("colonists", ["kit", "board", "tiles", "cards", "backs", "pieces"]),
    ],
)
def test_low_ink_uses_a_third_or_less(kits, pack, components):
    def ink(path):
        return sum((255 - printed.pixels(page, 3)).sum() for page in printed.pages(path))

    low = kits(pack, ink="low", formats=["pdf"])
    shares = {
        name: ink(low / f"{name}.pdf") / ink(kits(pack) / f"{name}.pdf") for name in components
    }
    assert {name: round(share, 2) for name, share in shares.items() if share > 1 / 3} == {}


def test_only_skip_and_dpi(gen):
    run = gen(
        "kit", "--only", "goals,backs", "--skip", "backs", "--format", "png", "--dpi", 50, "--json"
    )
    assert [Path(file).name for file in run.json["files"]] == ["goals-01.png", "goals-02.png"]
    assert Image.open(run.json["files"][0]).size == (425, 550)
    assert "it has rules, board" in gen("kit", "--skip", "tiles").err


def test_a_pack_brings_its_own_paper_stock_and_theme(gen, write):
    write(ring(theme="night"), "map/pack.yaml")
    write("b4: {title: B4, width: 250, height: 353}", "map/templates/papers.yaml")
    write("slip: {width: 90, height: 55}", "map/templates/stocks.yaml")
    write("colours: {accent: '#123456'}", "map/templates/themes/night.yaml")
    assert gen("new", "copy", "--content", "map").status == 0
    assert gen("goals", "copy", "--paper", "B4", "--out", "o").status == 0
    (page,) = printed.pages(Path("o/goals.pdf"))
    assert printed.size_of(page) == pytest.approx((250, 353), abs=0.01)
    assert len(printed.pieces(page, 55, 90)) == 12
    assert "#123456" in Path("o/goals-01.svg").read_text("utf-8")
    write("colours: {acent: '#123456'}", "map/templates/themes/night.yaml")
    assert rules_of(generator.validate("map")) == ["key.unknown"]


def test_calibrate_remembers_the_offset_with_its_paper(gen):
    def first_back(*options):
        gen("backs", "--out", "o", "--format", "pdf", *options)
        page = printed.pages(Path("o/backs.pdf"))[0]
        return (printed.pieces(page, 85, 54) or printed.pieces(page, 88.9, 50.8))[0]

    assert gen("calibrate", "--paper", "a4").status == 0
    front, back = printed.pages(Path("output/calibrate.pdf"))
    assert any(
        (w, h) == pytest.approx((150.4, 100.4), abs=0.05) for *_, w, h in printed.outlines(front)
    )
    across = next(box for box in printed.outlines(back) if box[2] == pytest.approx(20.3, abs=0.05))
    assert across[0] + across[2] / 2 == pytest.approx(105, abs=0.01)
    assert gen("calibrate", "--paper", "a4", "--back-offset=1.5,-0.5").status == 0
    assert first_back() == (16.5, 13)
    assert first_back("--back-offset", "0,0") == (15, 13.5)
    assert first_back("--paper", "letter") == pytest.approx((19.05, 12.7), abs=0.06)
    assert gen("calibrate", "--back-offset", "40,0").status == 2


NAMES = {
    "Ash": "Llanfair " * 6 + "uchaf.",
    "Birch": "Łódź",
    "Cedar": "Θεσσαλονίκη",
    "Dogwood": "Нижний Новгород",
}


@pytest.mark.long
def test_long_and_foreign_names_are_printed_whole_everywhere(write, tmp_path):
    text = RING.replace("Ring", "Ж" * 60)
    for old, new in NAMES.items():
        text = text.replace(old, new)
    generator.build("kit", write(text), out=tmp_path, formats=["pdf"])
    for component in ("board", "goals", "rules", "aids", "cards", "backs"):
        pages = printed.pages(tmp_path / f"{component}.pdf")
        words = "".join(map(printed.text_of, pages)).replace(" ", "")
        wanted = {"board": NAMES, "goals": NAMES, "rules": ["Ash", "Birch"]}.get(component, [])
        assert all(NAMES[name].replace(" ", "") in words for name in wanted)
        assert "Ж" * 60 in words
        for page in pages:
            left, top, right, bottom = printed.inked(printed.pixels(page, 5), 5)
            assert min(left, top, 215.9 - right, 279.4 - bottom) >= 6.35 - 0.2


def test_calibrating_keeps_what_was_typed_in_the_settings(gen, write):
    typed = "# The printer upstairs\nink: low  # to save toner\nback_offsets: {letter: [1, 1]}\n"
    settings = write(typed, "settings.yaml")
    assert gen("calibrate", "--paper", "a4", "--back-offset=1.5,-0.5").status == 0
    offsets = {"letter": [1, 1], "a4": [1.5, -0.5]}
    assert load(settings) == {"ink": "low", "paper": "a4", "back_offsets": offsets}
    assert all(words in settings.read_text() for words in ("upstairs", "to save toner"))
