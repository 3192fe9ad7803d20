"""Capitals as each language writes them."""

import pytest

import generator
from generator.wording.letter_case import lower, titled, upper, with_capital
from tests.support import printed
from tests.support.examples import FAULTS


@pytest.mark.parametrize(
    ("pack", "title"), [("turkish", "TÜRKİYE DEMİRYOLU"), ("greek", "ΕΛΛΗΝΙΚΟΣ ΣΙΔΗΡΟΔΡΟΜΟΣ")]
)
def test_a_title_is_printed_in_its_language_s_capitals(tmp_path, pack, title):
    generator.build("box", FAULTS / "capitals" / pack, out=tmp_path, formats=["pdf"])
    assert title in printed.text_of(printed.pages(tmp_path / "box.pdf")[0])


@pytest.mark.parametrize(
    ("change", "language", "text", "wanted"),
    [
        (upper, "az-Latn", "iki qapı", "İKİ QAPI"),
        (upper, "en", "Trip to Diyarbakır", "TRIP TO DİYARBAKIR"),
        (upper, "el", "Μάιος ή άυλος, ευρωπαϊκή", "ΜΑΪΟΣ Ή ΑΫΛΟΣ, ΕΥΡΩΠΑΪΚΗ"),
        (upper, "en", "Café Ἀθῆναι", "CAFÉ ΑΘΗΝΑΙ"),
        (upper, "ga", "Iarnród na hÉireann", "IARNRÓD NA hÉIREANN"),
        (upper, "de", "Gießen", "GIESSEN"),
        (with_capital, "tr", "iskele", "İskele"),
        (with_capital, "nl", "ijzer", "IJzer"),
        (with_capital, "el", "ήλιος", "Ήλιος"),
        (lower, "tr", "IŞIK İZİ", "ışık izi"),
        (titled, "tr", "iki İL", "İki İl"),
    ],
)
def test_each_language_has_its_own_rule(change, language, text, wanted):
    assert change(text, language) == wanted
