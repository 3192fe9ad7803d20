"""The bundled themes, a user's own, and whether their text can be read."""

import colorsys
from itertools import combinations, product
from pathlib import Path
from random import Random
from typing import get_args
from xml.etree import ElementTree

import pytest

import generator
from generator.artwork.theme import Palette, Style
from tests.support import legibility, printed
from tests.support.economies import sweep
from tests.support.examples import ring

THEMES = ("atlas", "poster", "night")
GAMES = ("barrakesh", "colonists")
# WCAG's 3 to 1, less a little for the lit and shaded faces under a counter's letter.
LEAST = 2.7
TERRAIN = [
    {"kind": "shallows", "points": [[70, 20], [70, 120], [15, 120], [15, 20]]},
    {"kind": "sea", "points": [[65, 30], [65, 110], [25, 110], [25, 30]]},
    {"kind": "highland", "points": [[-20, 190], [-20, 270], [-60, 270], [-60, 190]]},
    {"kind": "volcano", "at": [-40, 30], "size": 6},
    {"kind": "ridge", "points": [[50, 150], [55, 190]]},
    {"kind": "label", "name": "The Deep", "at": [45, 70], "size": 12},
    {"kind": "label", "name": "The Heights", "at": [-42, 230]},
    {"kind": "label", "name": "The Plain", "at": [-50, 80]},
]


def kit(pack, out, **options):
    """Build a kit with its board on one page, so that no text is cut off at a join."""
    return generator.build("kit", pack, out=out, formats=["pdf"], poster=True, **options)


def contrast_warnings(run):
    return [each for each in run.json["problems"] if each["rule"] == "theme.contrast"]


def own_theme(write, theme, name="own", **pack):
    write(ring(theme=name, **pack), "map/pack.yaml")
    return write(theme, f"map/templates/themes/{name}.yaml").parents[2]


@pytest.fixture
def bundled(kits):
    """Give the PDF of a part of a bundled kit in a bundled theme."""

    def pdf(game, theme, part="kit"):
        return kits(game, part, theme=theme, formats=["pdf"], poster=True) / f"{part}.pdf"

    return pdf


@pytest.mark.long
@pytest.mark.parametrize(("game", "theme"), sweep(product(GAMES, THEMES), [("barrakesh", "night")]))
def test_all_text_is_legible_in_a_bundled_theme(bundled, game, theme):
    assert legibility.faint_text(bundled(game, theme), LEAST) == []


@pytest.mark.long
def test_a_theme_that_only_darkens_the_paper_is_legible(gen, fault, tmp_path):
    fault("dark-theme")
    assert contrast_warnings(gen("validate", ".", "--json")) == []
    kit(tmp_path, tmp_path / "out")
    assert legibility.faint_text(tmp_path / "out/kit.pdf", LEAST) == []


def random_theme(seed):
    """Make up a theme of any style and colours, whose ink is likely to show on its paper."""
    chance, dark = Random(seed), seed % 2

    def colour(low=0.0, high=1.0):
        light = chance.uniform(low, high)
        channels = colorsys.hls_to_rgb(
            chance.random(), 1 - light if dark else light, chance.random()
        )
        return "#" + bytes(round(255 * each) for each in channels).hex()

    colours = {key: colour() for key in Palette.model_fields if key not in ("sepia", "accent")}
    colours |= {"paper": colour(0.75), "card": colour(0.75), "ink": colour(high=0.15)}
    return {
        "based on": chance.choice(THEMES),
        "colours": colours,
        "suits": {"hearts": colour(high=0.6)},
        "pyramids": {"red": {"colour": colour()}},
        "style": {
            key: chance.choice(get_args(field.annotation))
            for key, field in Style.model_fields.items()
        },
    }


@pytest.mark.long
@pytest.mark.parametrize("seed", [1, 2, 3])
def test_all_text_is_legible_in_a_random_theme(gen, write, tmp_path, seed):
    theme = random_theme(seed)
    assert gen("new", "tiles", "--content", "colonists").status == 0
    write(theme, "tiles/templates/themes/own.yaml")
    for pack in (own_theme(write, theme, terrain=TERRAIN), tmp_path / "tiles"):
        made = kit(pack, pack / "out", theme="own", players=2)
        # These seeds get no warning, so nothing may be faint.
        assert [each for each in made.problems if each.rule == "theme.contrast"] == []
        assert legibility.faint_text(pack / "out/kit.pdf", LEAST) == []


def test_two_colours_that_are_too_close_are_named_with_their_line(gen, write, tmp_path):
    gen("new", "map")
    write("theme: own", "map/looks.yaml")
    lines = ["colours:", '  paper: "#ffffff"', '  card: "#20242c"', '  ink: "#30343c"']
    write("\n".join(lines), "map/templates/themes/own.yaml")
    for run in (gen("validate", "map", "--strict", "--json"), gen("aids", "map", "--json")):
        assert run.status == 0
        (warning,) = (each for each in contrast_warnings(run) if '"ink"' in each["message"])
        assert (Path(warning["file"]).name, warning["line"]) == ("own.yaml", 4)
        assert '"ink" (#30343c) is hard to see on "card" (#20242c)' in warning["message"]
    assert legibility.faint_text(next(tmp_path.glob("output/*/aids.pdf")), LEAST)
    assert contrast_warnings(gen("aids", "map", "--theme", "poster", "--json")) == []


def test_a_packs_own_colour_is_checked_against_the_theme_that_is_printed(gen, write):
    write(ring(colours={"spades": "#101018", "hearts": "#fff8e8"}))
    (pale,) = contrast_warnings(gen("validate", "pack.yaml", "--json"))
    assert '"hearts" (#fff8e8) is hard to see on "card" (#fffaee)' in pale["message"]
    assert "#fff8e8" in Path("pack.yaml").read_text().splitlines()[pale["line"] - 1]
    (dark,) = contrast_warnings(gen("backs", "pack.yaml", "--theme", "night", "--json"))
    assert '"spades" (#101018)' in dark["message"]


def shapes_in(path):
    """Return the outline of every path in an SVG, whatever its colour."""
    return {each.get("d") for each in ElementTree.parse(path).iterfind(".//{*}path")}


@pytest.mark.parametrize(
    ("game", "component", "choice"),
    [
        ("barrakesh", "aids", "frames"),
        ("barrakesh", "backs", "backs"),
        ("barrakesh", "backs", "train"),
        ("barrakesh", "board", "terrain"),
        ("colonists", "board", "world"),
    ],
)
def test_each_choice_of_style_draws_other_shapes(gen, write, tmp_path, game, component, choice):
    pack, drawn = tmp_path / "map", []
    if game == "colonists":
        gen("new", "map", "--content", game)
    else:
        write(ring(terrain=TERRAIN), "map/pack.yaml")
    for value in get_args(Style.model_fields[choice].annotation):
        write({"style": {choice: value}}, f"map/templates/themes/{value}.yaml")
        generator.build(component, pack, out=tmp_path / value, theme=value, formats=["svg"])
        drawn.append(shapes_in(min((tmp_path / value).glob("*.svg"))))
    assert all(a - b and b - a for a, b in combinations(drawn, 2))


@pytest.mark.parametrize("part", sweep(["barrakesh/backs", "colonists/backs", "colonists/board"]))
def test_the_bundled_themes_differ_in_their_shapes(bundled, part):
    game, component = part.split("/")
    pages = (printed.pages(bundled(game, theme, component))[0] for theme in THEMES)
    drawn = [set(printed.outlines(page, forms=True)) for page in pages]
    assert all(a - b and b - a for a, b in combinations(drawn, 2))


def test_a_theme_starts_from_the_atlas_unless_it_says_otherwise(gen, write, tmp_path):
    def backs(theme):
        generator.build("backs", tmp_path / "map", out=tmp_path, theme=theme, formats=["pdf"])
        return (tmp_path / "backs.pdf").read_bytes()

    own_theme(write, "colours: {}", "night")
    assert backs("night") == backs("atlas") != backs("poster")
    own_theme(write, "based on: Poster", "night")
    assert backs("night") == backs("poster")
    own_theme(write, "\nbased on: postre")
    assert 'own.yaml:2:11: error: no bundled theme is called "postre"' in gen("backs", "map").err
    own_theme(write, "style: {train: steem}")
    assert "steam" in gen("backs", "map").err


@pytest.mark.long
@pytest.mark.parametrize("theme", ["poster", "night"])
def test_low_ink_is_white_and_legible_and_uses_a_third_or_less(bundled, tmp_path, theme):
    def ink(path):
        return (255 - printed.pixels(printed.pages(path)[0], 2)).sum()

    for game, parts in (("barrakesh", ["board", "goals"]), ("colonists", ["tiles", "cards"])):
        kit(game, out := tmp_path / game, theme=theme, ink="low", only=parts)
        for part in parts:
            assert ink(out / f"{part}.pdf") < ink(bundled(game, theme, part)) / 3
            assert legibility.faint_text(out / f"{part}.pdf", LEAST) == []


def test_pages_of_text_stay_white_and_cut_marks_show_in_the_dark(bundled):
    folder = bundled("barrakesh", "night").parent
    opening = printed.pages(folder / "kit.pdf")[0]
    for number, page in enumerate([opening, *printed.pages(folder / "rules.pdf")]):
        under_the_cover_picture = 135 if number == 1 else 0
        assert (printed.pixels(page, 1)[under_the_cover_picture:].min(axis=2) > 200).mean() > 0.6
    page = printed.pages(folder / "cards.pdf")[0]
    x, y = printed.pieces(page, 88.9, 63.5)[1]
    assert printed.pixels(page, 10)[round(y * 10) - 15, round(x * 10)].min() > 120


@pytest.mark.parametrize("theme", ["poster", "night"])
def test_other_tools_can_read_the_board_in_any_theme(tmp_path, theme):
    generator.build("board", out=tmp_path, theme=theme, formats=["svg"])
    board = printed.Board(tmp_path / "board.svg")
    assert board.lines.keys() == board.squares.keys()
    assert board.names.keys() == board.cities.keys()
    assert board.collisions() == []
    assert "HELLAS" in board.terrain_names()
    assert 0 < board.land().area < board.width * board.height
