"""A pack's own pictures, in each place that they can go."""

from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from PIL import Image, ImageDraw
from pypdf import PdfReader

import generator
from generator.artwork.backs import own_back
from generator.artwork.own_art import backed, medallion
from generator.drawing.geometry import Box
from generator.drawing.image_files.reading import read_art
from generator.drawing.scene import Paint, Rect
from generator.packs.loading import open_pack
from tests.support import printed
from tests.support.art import photograph, saved
from tests.support.art import printed as both_outputs
from tests.support.colonies import bundled_colony, colony_pack
from tests.support.economies import sweep
from tests.support.examples import FAULTS, ROOT, load, ring, rules_of
from tests.support.maps import awkward_map
from tests.support.measures import missed

THEMES = sorted(file.stem for file in (ROOT / "templates" / "themes").glob("*.yaml"))
MAGENTA = (255, 0, 255)
DISC = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 150 100">{}</svg>'.format(
    '<circle cx="75" cy="50" r="30" fill="#f0f"/>'
)


def picture(kind="PNG", size=(1500, 1000), ground=(0, 0, 0, 0)):
    """Draw a disc in the middle of a wide picture."""
    image, output = Image.new("RGBA", size, ground), BytesIO()
    ImageDraw.Draw(image).circle((size[0] / 2, size[1] / 2), size[1] * 0.3, MAGENTA)
    (image if kind == "PNG" else image.convert("RGB")).save(output, kind)
    return output.getvalue()


def first_disc(path):
    """Give the width and height in millimetres of the first magenta thing in a PDF."""
    for page in printed.pages(path):
        found = np.abs(printed.pixels(page, 8) - MAGENTA).max(axis=2) < 70
        if found.any():
            y, x = np.argwhere(found)[0]
            marks = Image.fromarray(found.astype(np.uint8)).copy()
            ImageDraw.floodfill(marks, (int(x), int(y)), 2)
            return np.ptp(np.argwhere(np.asarray(marks) == 2), axis=0)[::-1] / 8
    return None


@pytest.mark.parametrize("file", sweep(["a.svg", "a.jpg"]))
@pytest.mark.parametrize(
    ("game", "key", "component"),
    [
        ("barrakesh", "Hearts", "board"),
        ("barrakesh", "birch", "board"),
        ("barrakesh", "city", "board"),
        ("barrakesh", "emblem", "board"),
        ("barrakesh", "slip back", "backs"),
        ("barrakesh", "back", "backs"),
        ("barrakesh", "cover", "rules"),
        ("colonists", "fire", "aids"),
        ("colonists", "card back", "backs"),
        ("colonists", "dome", "pieces"),
    ],
)
def test_a_picture_is_printed_in_its_place_and_in_proportion(
    write, tmp_path, game, key, component, file
):
    write(DISC if file == "a.svg" else picture("JPEG", ground="white"), file)
    pack = (ring() if game == "barrakesh" else colony_pack()) | {"art": {key: file}}
    generator.build(component, write(pack), out=tmp_path / "out", formats=["pdf"], players=2)
    across, down = first_disc(path := tmp_path / "out" / f"{component}.pdf")
    assert across == pytest.approx(down, abs=0.3) and across >= 1
    assert path.read_bytes().count(b"/ColorSpace /DeviceRGB") == 1


@pytest.mark.parametrize(
    ("game", "component", "keys"),
    sweep(
        [
            ("colonists", "tiles", ["0", "tile 1", "tile back"]),
            ("colonists", "cards", ["air", "element fire"]),
            ("barrakesh", "cards", ["clubs", "card back"]),
        ]
    ),
)
def test_each_picture_is_on_the_pieces_and_stored_once(write, tmp_path, game, component, keys):
    colours = [(250, 0, 250), (0, 250, 0), (0, 250, 250)]
    for number, colour in enumerate(colours):
        Image.new("RGB", (900, 1100), colour).save(tmp_path / f"{number}.png")
    art = {key: f"{number}.png" for number, key in enumerate(keys)}
    pack = (ring() if game == "barrakesh" else colony_pack()) | {"art": art}
    output = generator.build(component, write(pack), out=tmp_path / "out", formats=["pdf"])
    seen = np.concatenate([printed.pixels(page, 1) for page in printed.pages(output.files[0])])
    for colour in colours[: len(keys)]:
        assert (np.abs(seen - colour).max(axis=2) < 10).sum() > 2000
    assert output.files[0].read_bytes().count(b"/Subtype /Image") == len(keys)


@pytest.mark.long
@pytest.mark.parametrize(("side", "warned"), [(350, True), (365, False)])
def test_a_picture_under_150_dpi_is_warned_of_when_validated_and_printed(
    write, tmp_path, side, warned
):
    Image.new("RGB", (side, side), "teal").save(tmp_path / "tile.png")
    path = write(bundled_colony() | {"art": {"3": "tile.png"}})
    # The picture fills 60.5 mm, which at 150 dpi is 357 pixels.
    for result in (
        generator.validate(path),
        generator.build("tiles", path, out=tmp_path / "out", formats=["pdf"]),
    ):
        assert ["147 dpi" in problem.message for problem in result.problems] == [True] * warned
    smaller = generator.build("tiles", path, out=tmp_path / "out", formats=["pdf"], tile_size=50.8)
    assert smaller.problems == ()


def test_nothing_but_pixels_gets_through_an_svg(write, tmp_path):
    more = (
        '<script>alert(1)</script><a href="https://example.org/x"><rect width="9" height="9"/></a>'
    )
    write(
        DISC.replace("</svg>", f'{more}<image href="b.png" width="9" height="9"/></svg>'), "a.svg"
    )
    write(picture(), "b.png")
    output = generator.build("board", write(ring(art={"emblem": "a.svg"})), out=tmp_path / "out")
    pdf, svg = output.files
    assert not any(word in svg.read_text("utf-8") for word in ("alert", "example.org", "b.png"))
    assert "/Annots" not in PdfReader(pdf).pages[0] and "art.changed" in rules_of(output, "warning")


@pytest.mark.parametrize(
    ("art", "rule", "said"),
    [
        ({"harts": "a.svg"}, "key.unknown", 'did you mean "hearts"?'),
        ({"Birch": "a.svg", "city Birch": "a.svg"}, "key.repeated", "already has a picture"),
        ({"cover": "b.svg"}, "file.missing", "b.svg"),
        ({"cover": "../a.svg"}, "file.outside", "outside"),
        ({"cover": "game.yaml"}, "picture.unreadable", '"game.yaml"'),
        ({"cover": ["a.svg"]}, "value.type", "a list"),
    ],
)
def test_a_wrong_entry_is_an_error_at_its_line(write, art, rule, said):
    write(DISC, "a.svg"), write(DISC, "pack/a.svg")
    result = generator.validate(write(ring(art=art), "pack/game.yaml"))
    (error,) = [problem for problem in result.problems if problem.severity == "error"]
    assert (error.rule, said in error.message, error.line > 1) == (rule, True, True)


@pytest.mark.long
def test_cities_with_pictures_still_leave_a_board_that_can_be_read(write, tmp_path):
    write(DISC, "a.svg")
    pack = awkward_map(2) | {"art": {"city": "a.svg"}}
    output = generator.build("board", write(pack), out=tmp_path / "out", formats=["svg"])
    turn = output.to_json()["components"]["board"]["turn_degrees"]
    assert missed(printed.Board(output.files[0]), pack, turn) == {}


def test_a_cost_of_five_has_five_signs(tmp_path):
    generator.build("aids", FAULTS / "cost-icons", out=tmp_path, players=8, formats=["svg"])
    towers = load(FAULTS / "cost-icons" / "pack.yaml")["buildings"]["towers"]
    signs = (tmp_path / "aids-01.svg").read_text("utf-8").count('r="2.15"')
    assert signs == sum(sum(cost.values()) for cost in towers.values())


@pytest.mark.long
def test_the_manual_s_vikings_have_nothing_of_mars_and_survive_a_copy(gen, tmp_path):
    assert gen("new", "mine", "--content", ROOT / "docs" / "vikings").status == 0
    assert gen("validate", "mine", "--strict").out.endswith("0 errors, 0 warnings.\n")
    run = gen("kit", "mine", "--format", "pdf", "--out", "out")
    text = " ".join(map(printed.text_of, printed.pages(tmp_path / "out" / "kit.pdf")))
    assert (run.status, run.err) == (0, "")
    assert "Build a longhouse" in text and "Mars" not in text and " dome " not in text
    assert (tmp_path / "out" / "kit.pdf").read_bytes().count(b"/ColorSpace /DeviceRGB") == 5


@pytest.mark.parametrize("theme", sweep(THEMES))
def test_a_white_icon_gets_a_dark_ground_and_a_dark_one_a_light_ground(theme):
    looks = open_pack(FAULTS / "white-icon").assets
    theme = looks.theme(looks.print_templates(theme))
    white, box = theme.art[next(iter(theme.art))], Box(0, 0, 30, 30)
    black = read_art((FAULTS / "white-icon" / "fish.svg").read_bytes().replace(b"#fff", b"#000"))
    for art, level in ((white, 255), (black, 0)):
        for shapes in (
            medallion(art, box.centre, 15, "#808080", theme),
            *([Rect(box, Paint(g)), backed(art, box, g, theme)] for g in ("#ffffff", "#101020")),
            own_back("back", box, "#336699", replace(theme, art={"back": art})).shapes,
        ):
            seen = both_outputs(shapes, box)[0].mean(axis=2)
            assert abs(seen[60, 55] - level) < 5 and abs(seen[32, 60] - level) > 150


def test_a_back_with_round_corners_fills_the_card():
    box, art = Box(0, 0, 63.5, 88.9), open_pack(FAULTS / "rounded-back").assets
    back = own_back("card back", box, "#ff00ff", art.theme(art.print_templates()))
    original = Image.open(FAULTS / "rounded-back" / "back.png").convert("RGB").resize((254, 356))
    seen = both_outputs(back.shapes, box)[0]
    assert np.abs(seen - np.asarray(original)).mean() < 5
    assert "#" + bytes(seen[1, 1].tolist()).hex() == back.ground


@pytest.mark.long
def test_a_phone_photograph_for_every_city_makes_a_small_board(gen, tmp_path):
    assert gen("new", "mine", "--content", "barrakesh").status == 0
    cities = [city.name for city in open_pack(tmp_path / "mine").content.cities]
    data = saved(photograph((1008, 756)).resize((4032, 3024)), "JPEG", quality=92)
    for number in range(len(cities)):
        (tmp_path / "mine" / f"{number}.jpg").write_bytes(data + bytes(number))
    with (tmp_path / "mine" / "game.yaml").open("a", encoding="utf-8") as file:
        file.write(f"\nart: { ({name: f'{n}.jpg' for n, name in enumerate(cities)}) }\n")
    output = generator.build("board", tmp_path / "mine", out=tmp_path / "out")
    assert output.files[0].read_bytes().count(b"/DCTDecode") == len(cities) == 21
    assert max(file.stat().st_size for file in output.files) < 5_000_000
