"""A print shop's order, as pictures and as PDF."""

import csv
import shutil
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from pypdf import PdfReader

import generator
from generator.games.contract import as_some_game
from generator.games.registry import GAMES
from tests.games.heap.game import HEAP
from tests.support import printed
from tests.support.examples import RING, ring

# The least that there is to draw.
SMALL = "--players", 2, "--sheets", "1x1"


def manifest(folder):
    with Path(folder, "manifest.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def size_in(row):
    return [float(side) for side in row["size"].removesuffix(" mm").split(" x ")]


def millimetres(box):
    return [float(edge) * printed.MM for edge in box]


def flip_of(path):
    return PdfReader(path).trailer["/Root"]["/ViewerPreferences"].get("/Duplex")


@pytest.fixture(scope="module")
def order(tmp_path_factory):
    """Export a small map, one of whose cities a spreadsheet would take for a formula."""
    folder = tmp_path_factory.mktemp("order")
    (folder / "pack.yaml").write_text(RING.replace("Ash", '"=Äsh"'), "utf-8")
    for kind in ("png", "pdf"):
        generator.export(kind, folder / "pack.yaml", out=folder / kind, players=2, sheets=(1, 1))
    return folder


@pytest.mark.long
def test_decks_are_the_sizes_of_the_game_crafter(order):
    for name, count, size in (("goals", 6, (675, 1125)), ("cards", 54, (825, 1125))):
        files = [*(f"{name}-{n:02}.png" for n in range(1, count + 1)), f"{name}-back.png"]
        assert sorted(path.name for path in order.glob(f"png/{name}-*")) == files
        assert {Image.open(order / "png" / file).size for file in files} == {size}
    back = Image.open(order / "png/goals-back.png")
    assert back.info["dpi"] == pytest.approx((300, 300), abs=0.01)
    assert np.asarray(back)[:10].std(axis=(0, 1)).max() > 10


def test_the_manifest_lists_every_picture_at_its_true_size(order):
    rows = manifest(order / "png")
    assert list(rows[0])[:4] == ["file", "back", "size", "quantity"]
    listed = {row[key] for row in rows for key in ("file", "back") if row[key]}
    assert listed == {path.name for path in order.glob("png/*.png")}
    for row in rows:
        wanted = [(side / 25.4 + 0.25) * 300 for side in size_in(row)]
        for file in filter(None, (row["file"], row["back"])):
            assert Image.open(order / "png" / file).size == pytest.approx(wanted, abs=1.1)


def test_the_order_is_a_whole_game(order):
    rows = manifest(order / "png")

    def quantity(start):
        return sum(int(row["quantity"]) for row in rows if row["file"].startswith(start))

    starts = "board", "goals", "cards", "aids-summary", "pieces", "box-tuck"
    assert [*map(quantity, starts)] == [1, 6, 54, 2, 2 * 15, 1]


def test_a_name_in_the_manifest_is_no_formula(order):
    assert "'=Äsh - Birch" in [row["name"] for row in manifest(order / "png")]


def test_the_bleed_of_a_board_is_the_colour_of_its_border(order):
    picture = np.asarray(Image.open(order / "png/board.png")).astype(int)
    (colour,) = np.unique(picture[:35].reshape(-1, 3), axis=0)
    border = picture[38:90, 200:-200].reshape(-1, 3)
    assert colour.min() < 250 and (abs(border - colour).max(axis=1) < 3).mean() > 0.3


def test_a_pdf_has_one_piece_a_page_with_its_boxes(order):
    rows = manifest(order / "pdf")
    same = ["size", "quantity", "name"]
    assert [[*map(row.get, same)] for row in rows] == [
        [*map(row.get, same)] for row in manifest(order / "png")
    ]
    pages = {path.name: list(PdfReader(path).pages) for path in order.glob("pdf/*.pdf")}
    assert sum(map(len, pages.values())) == sum(2 if row["back"] else 1 for row in rows)
    for row in rows:
        (width, height), first = size_in(row), int(row["page"]) - 1
        for page in pages[row["file"]][first : first + (2 if row["back"] else 1)]:
            trim = [3.175, 3.175, width + 3.175, height + 3.175]
            assert millimetres(page["/TrimBox"]) == pytest.approx(trim, abs=0.01)
            whole = pytest.approx([0, 0, width + 6.35, height + 6.35], abs=0.01)
            assert millimetres(page["/BleedBox"]) == whole == millimetres(page.mediabox)
    assert "Birch" in printed.text_of(printed.pages(order / "pdf/goals.pdf")[0])


@pytest.mark.long
def test_a_smaller_order_for_makeplayingcards_replaces_the_last(gen, write, order):
    shutil.copytree(order / "png", "o")
    write("mine", "o/pieces-red-large.png")
    again = "--out", "o", "--own", "stash:red", "--bleed", "0.12in", "--ink", "low"
    assert gen("export", "png", order / "pack.yaml", *SMALL, *again).status == 0
    assert {Image.open(path).size for path in Path("o").glob("cards-*")} == {(822, 1122)}
    assert [path.name for path in Path("o").glob("pieces-red-*")] == ["pieces-red-large.png"]


@pytest.mark.long
def test_a_wide_bleed_carries_the_pattern_on_and_leaves_the_piece_alone(gen, order):
    gen("export", "pdf", order / "pack.yaml", *SMALL, "--out", "o", "--bleed", "150px")
    usual, wide = (printed.pages(folder / "cards.pdf")[:2] for folder in (order / "pdf", Path("o")))
    per_mm = 160 / 25.4
    front, back = (printed.pixels(page, per_mm) for page in wide)
    assert len(np.unique(front[:78].reshape(-1, 3), axis=0)) == 1
    for strip in (back[:30], back[-30:], back[:, :30], back[:, -30:]):
        assert strip.std(axis=(0, 1)).max() > 10 and strip.min(axis=2).max() < 200
    for page, picture in zip(usual, (front, back), strict=True):
        inner = printed.pixels(page, per_mm)[20:580, 20:420]
        assert abs(picture[80:640, 80:480] - inner).mean() < 3


@pytest.mark.parametrize("bleed", ["-1mm", "26mm", "36", "wide", "1/0in"])
def test_a_wrong_bleed_is_refused(gen, bleed):
    run = gen("export", "pdf", f"--bleed={bleed}")
    assert (run.status, "bleed" in run.err, Path("output").exists()) == (2, True, False)


def test_a_changed_manifest_is_kept(gen, order):
    shutil.copytree(order, "moved")
    changed = Path("moved/pdf/manifest.csv").read_bytes().replace(b",1,", b",2,", 1)
    Path("moved/pdf/manifest.csv").write_bytes(changed)
    run = gen("export", "pdf", "moved/pack.yaml", *SMALL, "--out", "moved/pdf")
    assert (run.status, len(run.said("output.kept"))) == (0, 1)
    assert Path("moved/pdf/kept-1/manifest.csv").read_bytes() == changed
    assert manifest("moved/pdf") == manifest(order / "pdf")


def test_a_poster_has_its_boxes_and_bleed(gen, write):
    gen("board", write(RING), "--poster", "--sheets", "2x1", "--format", "pdf", "--out", "o")
    (page,) = PdfReader("o/board.pdf").pages
    left, bottom, right, top = millimetres(page["/TrimBox"])
    assert (right - left, top - bottom) == pytest.approx((385, 254), abs=0.01)
    bleed = [left - 3.175, bottom - 3.175, right + 3.175, top + 3.175]
    assert millimetres(page["/BleedBox"]) == pytest.approx(bleed, abs=0.01)
    row = printed.pixels(printed.pages(Path("o/board.pdf"))[0])[400]
    inked = np.flatnonzero(row.min(axis=1) < 250) / 4
    assert (inked[0], inked[-1]) == pytest.approx(bleed[::2], abs=0.5)


@pytest.mark.parametrize(
    ("duplex", "flip"),
    [("long", "/DuplexFlipLongEdge"), ("short", "/DuplexFlipShortEdge"), ("manual", None)],
)
def test_two_sided_pdfs_say_which_edge_to_flip_on(gen, duplex, flip):
    options = "--duplex", duplex, "--out", "o"
    gen("kit", "--only", "goals,aids", "--format", "pdf", *options)
    gen("calibrate", *options)
    found = {path.stem: flip_of(path) for path in Path("o").glob("*.pdf")}
    assert found == {"kit": flip, "goals": flip, "calibrate": flip, "aids": None}
    assert not flip or PdfReader("o/kit.pdf").pdf_header == "%PDF-1.7"


def test_a_game_with_nothing_to_export(gen):
    GAMES.append(as_some_game(HEAP))
    try:
        runs = [gen("export", kind, "heap", "--out", "o") for kind in ("png", "pdf", "tts")]
    finally:
        GAMES.pop()
    assert [(run.status, len(run.said("output.empty"))) for run in runs] == [(0, 1), (0, 1), (0, 0)]
    assert [path.name for path in Path("o").glob("[!.]*")] == ["table.json"]


@pytest.mark.parametrize("kind", ["pdf", "tts"])
@pytest.mark.parametrize("seating", [{"players": 6}, {"colours": ["a", "b"]}])
def test_a_seating_that_a_kit_cannot_have_is_refused_alike(tmp_path, write, kind, seating):
    pack, options = write(ring()), {"out": tmp_path / "out", "sheets": (1, 1), **seating}
    with pytest.raises(generator.InputError) as of_kit:
        generator.build("kit", pack, only=["aids", "pieces"], **options)
    with pytest.raises(generator.InputError) as of_export:
        generator.export(kind, pack, **options)
    assert of_export.value.problems == of_kit.value.problems
    assert not (tmp_path / "out").exists()


def test_a_seating_that_the_tiles_need_is_refused(tmp_path):
    with pytest.raises(generator.InputError, match="9"):
        generator.export("pdf", "colonists", out=tmp_path, players=9)
