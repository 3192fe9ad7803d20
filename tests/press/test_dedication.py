"""A pack's dedication and its story, read back from the board, the booklet and the box."""

import pytest
import shapely

import generator
from generator.packs.identity import fingerprint_of
from generator.source.problems import InputError
from tests.support import printed
from tests.support.colonies import bundled_colony
from tests.support.economies import sweep
from tests.support.examples import ring

SHORT = "For *Anna*, my {world},\nwho never missed a route."
LONGEST = "One\nTwo\nThree\nFour\nFive\n" + ("May every line lead you home, Margaret. " * 5)[:181]
LOOKS = [("atlas", "full"), ("poster", "full"), ("night", "full"), ("night", "low")]


@pytest.fixture
def first_page(write, tmp_path):
    def page(pack, component, **options):
        generator.build(component, write(pack), out=tmp_path / "out", formats=["pdf"], **options)
        return printed.pages(tmp_path / "out" / f"{component}.pdf")[0]

    return page


def settings_of(page, dedication):
    """Give the least size and the bounds of each whole printing of it, which no letter enters."""
    letters, wanted = list(printed.letters(page)), "".join(dedication.split())
    text = "".join(letter for letter, _, _ in letters)
    for start in (n for n in range(len(text)) if text.startswith(wanted, n)):
        own = letters[start : start + len(wanted)]
        bounds = shapely.union_all([shapely.box(*box) for _, _, box in own]).envelope
        assert sum(bounds.intersects(shapely.box(*box)) for _, _, box in letters) == len(own)
        yield min(size for _, size, _ in own), bounds


@pytest.mark.parametrize(
    ("game", "component", "times", "dedication", "look"),
    sweep(
        [
            (*part, dedication, look)
            for part in (
                (ring, "box", 2),
                (ring, "rules", 1),
                (bundled_colony, "box", 2),
                (bundled_colony, "rules", 1),
            )
            for dedication, look in zip((LONGEST, LONGEST, SHORT, SHORT), LOOKS, strict=True)
        ]
    ),
)
def test_it_is_printed_whole_and_legibly(first_page, game, component, times, dedication, look):
    page = first_page(game() | {"dedication": dedication}, component, theme=look[0], ink=look[1])
    sizes = [size for size, _ in settings_of(page, dedication)]
    assert len(sizes) == times and min(sizes) >= 7


@pytest.mark.long
@pytest.mark.parametrize("dedication", [SHORT, LONGEST])
def test_the_cartouche_grows_to_hold_it(first_page, dedication):
    page = first_page(ring(dedication=dedication), "board", poster=True)
    ((size, bounds),) = settings_of(page, dedication)
    panels = [
        shapely.box(x, y, x + width, y + height)
        for x, y, width, height in printed.outlines(page, forms=True)
        if 90 <= width < 92 and height > 50
    ]
    assert size >= 7 and any(panel.buffer(-4).contains(bounds) for panel in panels)


def test_it_is_neither_renamed_nor_translated(first_page):
    words = {"route": "canal", "routes": "canals"}
    page = first_page(ring(dedication=SHORT, words=words, language="de"), "box")
    assert printed.text_of(page).count(" ".join(SHORT.split())) == 2


@pytest.mark.parametrize(
    ("dedication", "rule"),
    [
        ("x" * 201, "limit.dedication"),
        ("a\nb\nc\nd\ne\nf\ng", "limit.dedication"),
        ("For\n東", "font.glyph"),
        ("For \x07", "value.character"),
        (" ", "value.type"),
    ],
)
def test_one_that_cannot_be_printed_is_an_error_at_its_line(write, tmp_path, dedication, rule):
    pack = write({"dedication": dedication} | ring())
    with pytest.raises(InputError) as refused:
        generator.build("box", pack, out=tmp_path / "out")
    (problem,) = refused.value.problems
    assert problem.rule == rule and problem.line == 1


def test_one_that_does_not_fit_a_small_box_is_an_error_at_its_line(write, tmp_path):
    write({"dedication": "W" * 200} | ring(), "small/game.yaml")
    write("card: {width: 44, height: 63}\n", "small/templates/stocks.yaml")
    with pytest.raises(InputError) as refused:
        generator.build("box", tmp_path / "small", out=tmp_path / "out")
    assert [(p.rule, p.line) for p in refused.value.problems] == [("limit.dedication", 1)]


def test_it_changes_no_fingerprint(write):
    plain, inscribed = write(ring(), "a.yaml"), write(ring(dedication=SHORT), "b.yaml")
    assert len({fingerprint_of(generator.load_pack(pack)) for pack in (plain, inscribed)}) == 1


@pytest.mark.parametrize(
    ("component", "language", "winning"),
    sweep(
        [
            (component, *each)
            for component in ("box", "rules")
            for each in (
                ("de", "Wer die meisten Punkte hat, gewinnt."),
                ("en", "The highest score wins."),
                ("fr", "Le meilleur score l’emporte."),
            )
        ]
    ),
)
def test_a_pack_s_own_story_is_followed_by_how_to_win(first_page, component, language, winning):
    for story in ("1962.", f"1962. {winning}"):
        text = printed.text_of(
            first_page(ring(words={"story": story}, language=language), component)
        )
        assert f"1962. {winning}" in text and text.count(winning) == 1
