"""The emblems of elements that have no art, as the cards print them."""

from itertools import combinations

import numpy as np
import pypdfium2
import pytest

import generator
from generator.drawing.pdf import render_pdf
from generator.drawing.scene import Page
from generator.games.colonists.print.element_emblems import EMBLEMS, emblem_for, signs_for
from generator.games.colonists.print.element_signs import SIGNS
from tests.support import printed
from tests.support.colonies import colony_pack
from tests.support.examples import ROOT

PER_MM = 9


@pytest.fixture
def discs(write, tmp_path):
    """Print a card of each element, and return the pixels of the emblem on its seal."""

    def build(*elements, **keys):
        pack = colony_pack(dict.fromkeys(elements, 1)) | {"elements": list(elements), **keys}
        pack["cards"][-1]["count"] = 40
        pack["buildings"]["towers"] = {c: {elements[0]: 2} for c in ("red", "blue")}
        generator.build("cards", write(pack), out=tmp_path, formats=["pdf"])
        found = {}
        for page in printed.pages(tmp_path / "cards.pdf")[:6]:
            picture = printed.pixels(page, PER_MM)
            for x, y, width, height in printed.outlines(page, forms=True):
                if abs(width - 12) < 0.05 and abs(height - 12) < 0.05:
                    # The cards lie on their sides, so each name is to the left of its disc.
                    name = "".join(printed.text_in(page, x - 11, y - 16, 11, 44).lower().split())
                    left, top = round((x + 2) * PER_MM), round((y + 2) * PER_MM)
                    found.setdefault(
                        name.removeprefix("4"), picture[top : top + 72, left : left + 72]
                    )
        return [found[element.lower()] for element in elements]

    return build


def ground(disc):
    return tuple(disc[1, 1])


def shape(disc):
    return np.abs(disc - ground(disc)).sum(axis=2) > 120


def unlike(first, second):
    """Return the share of two signs' ink that only one of them has."""
    return (first ^ second).sum() / (first | second).sum()


@pytest.mark.long
def test_a_fish_is_a_fish_in_three_languages_and_spice_is_not(discs):
    fish, spice = discs("fish", "spice")
    for name in ("Herrings", "Fisch", "poissons"):
        other = discs("spice", name)[1]
        assert ground(other) == ground(fish)
        assert unlike(shape(other), shape(fish)) < 0.2
    assert unlike(shape(spice), shape(fish)) > 0.4


@pytest.mark.long
def test_sixteen_unknown_elements_all_look_different(discs):
    found = discs(*(f"thing{letter}" for letter in "abcdefghijklmnop"))
    assert len(set(map(ground, found))) == 16
    assert all(unlike(shape(a), shape(b)) > 0.25 for a, b in combinations(found, 2))


@pytest.mark.long
def test_two_names_for_one_thing_share_neither_sign_nor_colour(discs):
    wind, air, gold, coins = discs("wind", "air", "gold", "coins")
    assert len({ground(each) for each in (wind, air, gold, coins)}) == 4
    assert ground(air) == (0x3F, 0x8F, 0xB0)
    assert min(unlike(shape(wind), shape(air)), unlike(shape(gold), shape(coins))) > 0.4


@pytest.mark.long
def test_a_colour_that_the_pack_takes_is_given_to_no_other_element(discs):
    spice, fish, silt = discs("spice", "fish", "silt", colours={"silt": "#0f7285"})
    assert ground(silt) == (0x0F, 0x72, 0x85)
    assert len({ground(spice), ground(fish), ground(silt)}) == 3


def test_every_sign_differs_from_every_other_at_three_millimetres_and_fits_its_disc():
    pages = [Page(5, 5, [sign.drawn((2.5, 2.5), 3, "#000000")]) for sign in SIGNS.values()]
    document = pypdfium2.PdfDocument(render_pdf(pages, ""))
    inks = {
        name: printed.pixels(page, 12)[:, :, 0] < 128
        for name, page in zip(SIGNS, document, strict=True)
    }
    assert [(a, b) for a, b in combinations(inks, 2) if unlike(inks[a], inks[b]) < 0.18] == []
    for name, ink in inks.items():
        assert np.hypot(*(np.argwhere(ink) - 29.5).T).max() < 12 * 3 / 1.38 * 0.95, name


def test_each_usual_name_leads_to_one_emblem():
    for emblem in EMBLEMS:
        for name in emblem.names.replace(";", ",").split(","):
            assert emblem_for(name.upper()) is emblem, name
    assert signs_for(["spice", "Stars"]) == {"spice": "quatrefoil", "Stars": "star"}


@pytest.mark.long
def test_every_emblem_prints_even_when_the_spare_ones_run_out(write, tmp_path):
    elements = [emblem.sign for emblem in EMBLEMS] + [f"x{n}" for n in range(24)]
    pack = colony_pack(dict.fromkeys(elements, 1)) | {"elements": elements}
    generator.build("cards", write(pack), out=tmp_path, formats=["pdf"])
    text = "".join(map(printed.text_of, printed.pages(tmp_path / "cards.pdf"))).replace(" ", "")
    assert all(element.upper() in text for element in elements)


def test_the_manual_names_every_sign():
    manual = (ROOT / "docs/themes.md").read_text("utf-8")
    assert [name for name in SIGNS if f"`{name}`" not in manual] == []
