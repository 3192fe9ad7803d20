"""Catalogues are read as gettext reads them."""

import pytest

import generator
from generator.source.problems import InputError
from generator.wording.catalogues import read_catalogue
from generator.wording.english import CatalogueEntry
from generator.wording.language import Language
from tests.support.examples import FAULTS, ring

HEAD = 'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset={}\\n"\n"{}\\n"\n\n'
POLISH = (
    "Plural-Forms: nplurals=3; plural=n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20)"
    " ? 1 : 2;"
)
POINTS = CatalogueEntry("", "{n} point", "{n} points")
PLURAL = 'msgid "{n} point"\nmsgid_plural "{n} points"\nmsgstr[0] "{n} a"\nmsgstr[1] "{n} b"\n'


@pytest.fixture
def language(write):
    def read(entries, header="Language: xx", charset="UTF-8"):
        data = (HEAD.format(charset, header) + entries).encode(charset)
        return Language("xx", (read_catalogue(write(data, "xx.po")),))

    return read


@pytest.mark.parametrize(
    ("entries", "wanted"),
    [
        ('#, fuzzy\n#~| msgid "x"\n#~ msgid "y"\n#~ msgstr "z"\n\nmsgid "a"\nmsgstr "b"', "b"),
        ('#~ msgid "a"\n#~ msgstr "b"', "a"),
        ('#, c-format, fuzzy\n#| msgid "x"\nmsgid "a"\nmsgstr "b"', "a"),
        ('msgid"a" msgstr\t"b" "c" # a "remark', "bc"),
        ('  msgid\n  "a"\r\n  msgstr\n\n  "b\\\nc"', "bc"),
        ('msgid "a"\nmsgstr "\\303\\251\\x21 \\"\\\\n"', 'é! "\\n'),
        ('# one\u2028two\nmsgid "a"\nmsgstr "b\u00a0:  c\u202f!"', "b\u00a0: c\u202f!"),
        ('msgid "a"\nmsgstr "b"\nmsgid ""\nmsgstr "PO-Revision-Date: soon"', "b"),
    ],
    ids=range(8),
)
def test_whatever_gettext_s_grammar_allows_is_read(language, entries, wanted):
    assert language(entries).text_of(CatalogueEntry("", "a")) == wanted


@pytest.mark.parametrize(
    ("charset", "text"),
    [("KOI8-R", "Очки"), ("ISO-8859-2", "Łąś"), ("Shift_JIS", "得点表"), ("UTF-16", "Ł")],
)
def test_the_stated_charset_is_used(language, charset, text):
    found = language(f'msgid "a"\nmsgstr "{text}"\n', charset=charset)
    assert found.text_of(CatalogueEntry("", "a")) == text


@pytest.mark.parametrize(
    "entries",
    [
        'msgid "a"',
        'msgstr "a"',
        'msgid "a" msgstr "\\q"',
        'msgid "a" msgstr[0] "b"',
        "msgid msgstr",
    ],
)
def test_what_gettext_refuses_is_refused_at_its_line(language, entries):
    with pytest.raises(InputError) as refused:
        language('msgid "z" msgstr "z"\n' + entries)
    (problem,) = refused.value.problems
    assert problem.rule == "language.syntax" and problem.line in (6, 7)


def test_a_form_that_only_millions_take_may_be_left_out():
    spanish = Language("es", (read_catalogue(FAULTS / "catalogues/two-plurals.po"),))
    assert [spanish.text_of(POINTS, n) for n in (0, 1, 2, 1001)] == [
        f"{{n}} {word}" for word in ("puntos", "punto", "puntos", "puntos")
    ]


def test_a_form_that_small_numbers_take_may_not(language):
    assert not language(PLURAL, POLISH).has(POINTS)
    whole = language(PLURAL + 'msgstr[2] "{n} c"', POLISH)
    assert [whole.text_of(POINTS, n)[-1] for n in (1, 2, 5, 22, 1001)] == list("abcbc")


def test_a_merged_catalogue_prints_with_its_no_break_spaces(write, tmp_path):
    entry = '\nmsgctxt "booklet"\nmsgid "The highest score wins."\n'
    entry += 'msgstr "¡Gana\u00a0el mejor\u202f!"\n'
    merged = (FAULTS / "catalogues/obsolete.po").read_text("utf-8")
    write(merged + entry, "pack/templates/languages/es.po")
    write(ring(language="es"), "pack/game.yaml")
    generator.build("rules", tmp_path / "pack", out=tmp_path / "out", formats=["md"])
    assert "¡Gana\u00a0el mejor\u202f!" in (tmp_path / "out/rules.md").read_text("utf-8")
