"""Whole kits in other languages, and the catalogues that they come from."""

import ast
import math
import re
from collections import Counter

import pytest
import shapely
from babel.messages.pofile import read_po, write_po
from pypdf import PdfReader

import generator
from generator.games.registry import GAMES
from tests.support import printed
from tests.support.catalogues import catalogue
from tests.support.examples import ROOT, ring, rules_of

CYRILLIC = dict(zip("abcdefghijklmnopqrstuvwxyz", "абсдефгнијклмпоряґѕтцвшхуз", strict=True))
# The width and height of each piece and panel that words must stay within.
FRAMES = [(88.9, 50.8), (63.5, 88.9), (63.5, 63.5), (186, 126), (93, 126)]
FRAMES += [(179.6, 119.6), (86.6, 119.6), (82.1, 44), (39.1, 72.9), (27.85, 34.55)]
PANELS = [(90, 42), (98, 27)]


def made_up(english):
    """Turn text into a language whose words are half as long again, with no Latin letter."""

    def word(found):
        # A card's index or a point of the compass is one letter in any language.
        length = math.ceil(len(found[0]) * 1.5) if len(found[0]) > 1 else 1
        letters = (found[0] + found[0].lower())[:length]
        if found[0].isupper():
            letters = letters.upper()
        return "".join(CYRILLIC[c] if c.islower() else CYRILLIC[c.lower()].upper() for c in letters)

    parts = re.split(r"(\{[\w.]+\}|`.*?`)", english)
    parts[::2] = [re.sub("[A-Za-z]+", word, part) for part in parts[::2]]
    return "".join(parts)


def translate(path, change=made_up):
    with path.open("rb") as file:
        messages = read_po(file)
    for message in filter(lambda each: each.id, messages):
        plural = not isinstance(message.id, str)
        message.string = tuple(map(change, message.id)) if plural else change(message.id)
    with path.open("wb") as file:
        write_po(file, messages)


def misplaced(page):
    """List the letters that leave the page or their frame, or lie on another letter."""
    letters = [(c, shapely.box(*box)) for c, _, box in printed.letters(page)]
    if not letters:
        return []
    boxes = [box for _, box in letters]
    tree, (width, height) = shapely.STRtree(boxes), printed.size_of(page)
    outlines = list(printed.outlines(page, forms=True))
    # On a board, terrain may happen to have the size of a piece.
    frames = PANELS if any(abs(box[2] - 385) < 0.1 for box in outlines) else FRAMES
    # The score track's scenery is made of tiles, and its frames are its sixteen spaces.
    if len({box[:2] for box in outlines if box[2:] == pytest.approx((22, 22), abs=0.01)}) >= 16:
        frames = [(22, 22), (186, 126)]
    edges = [
        shapely.box(x, y, x + across, y + down).exterior
        for x, y, across, down in outlines
        if any(sorted((across, down)) == pytest.approx(sorted(size), abs=1.1) for size in frames)
    ]
    wrong = set(range(len(boxes))) - set(
        tree.query(shapely.box(6, 6, width - 6, height - 6), "contains")
    )
    wrong |= set(tree.query(edges, "intersects")[1]) if edges else set()
    for a, b in tree.query(boxes, "intersects").T:
        smaller = min(boxes[a].area, boxes[b].area)
        if b > a + 2 and boxes[a].intersection(boxes[b]).area > 0.35 * smaller:
            wrong.add(a)
    return ["".join(c for c, _ in letters[max(0, n - 6) : n + 6]) for n in sorted(wrong)]


@pytest.mark.parametrize("game", ["barrakesh", "colonists"])
@pytest.mark.long
def test_a_longer_language_leaves_no_english_and_nothing_clipped(gen, tmp_path, game):
    gen("new", "pack", "--content", game)
    gen("translate", "xx", "pack")
    translate(tmp_path / "pack/templates/languages/xx.po")
    output = generator.build("kit", tmp_path / "pack", out=tmp_path, language="xx", formats=["pdf"])
    assert output.problems == ()
    pages = printed.pages(tmp_path / "kit.pdf")
    names = " ".join(
        re.findall(
            r"name: ([\w ]+)",
            "".join(p.read_text("utf-8") for p in (tmp_path / "pack").glob("[ct]*.yaml")),
        )
    )
    proper = {*names.lower().split(), "letter", "avery", "sheets"}
    text = " ".join(map(printed.text_of, pages)).replace("\ufffe", "-")
    latin = set(re.findall("[a-z]{2,}", re.sub(r"[a-z]+\.[a-z-]+", "", text).lower()))
    assert latin - proper == set()
    assert {n: found for n, page in enumerate(pages, 1) if (found := misplaced(page))} == {}
    assert min(size for page in pages for _, size, _ in printed.letters(page)) >= 6.99


@pytest.mark.parametrize("language", ["de", "fr"])
@pytest.mark.parametrize("game", ["barrakesh", "colonists"])
@pytest.mark.long
def test_german_and_french_are_whole_and_fit_and_say_what_they_are(tmp_path, game, language):
    output = generator.build(
        "kit", game, out=tmp_path, language=language, formats=["pdf"], paper="a4"
    )
    pages = printed.pages(tmp_path / "kit.pdf")
    assert output.problems == ()
    assert {PdfReader(path).root_object["/Lang"] for path in output.files} == {language}
    credit = catalogue(language).get("translator-credits", "translator").string
    assert " ".join(credit.split()) in printed.text_of(pages[0])
    text = re.sub(r"[a-z]+\.[a-z-]+", "", " ".join(map(printed.text_of, pages)))
    assert re.findall(r"\b(?:the|and|of|your|card|sheet|water|red|clubs)\b", text, re.I) == []
    assert {n: found for n, page in enumerate(pages, 1) if (found := misplaced(page))} == {}


@pytest.mark.parametrize("language", ["de", "fr"])
def test_our_catalogues_have_all_the_english_and_no_more(language):
    games = [game.english() for game in GAMES]
    wanted = {entry[:2] for english in games for entry in english.entries()}
    earlier = {
        english.line(text)[:2] for english in games for texts in english.reworded for text in texts
    }
    found = {}
    for message in catalogue(language):
        if message.id and message.context != "translator":
            pairs = zip(
                *([x] if isinstance(x, str) else x for x in (message.id, message.string)),
                strict=True,
            )
            english, translation = next(pairs)
            found[message.context, english] = translation
    assert wanted - found.keys() == set(), "run: gen translate, with --out"
    assert found.keys() - wanted - earlier == set(), "delete these"
    for (_, english), translation in found.items():
        marks = (Counter(re.findall(r"†|\*\*|`.*?`", text)) for text in (english, translation))
        assert translation and next(marks) == next(marks), english


def test_every_message_is_used_and_no_sentence_is_in_the_code_that_prints():
    folders = [ROOT / "generator" / name for name in ("artwork", "press")]
    folders += (ROOT / "generator" / "games").glob("*/print")
    sentences = []
    assert len(folders) == 2 + len(GAMES) and all(folder.is_dir() for folder in folders)
    for path in (path for folder in folders for path in folder.rglob("*.py")):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            name = getattr(getattr(call, "func", None), "id", "")
            if name in (
                "Text",
                "StyledText",
                "centred",
                "in_box",
                "paragraph",
                "page_head",
                "Component",
            ):
                parts = (
                    p
                    for a in call.args
                    for p in (a.values if isinstance(a, ast.JoinedStr) else [a])
                )
                texts = (part.value for part in parts if isinstance(part, ast.Constant))
                sentences += (t for t in texts if re.search("[A-Za-z]{2}", str(t)))
    assert set(sentences) <= {"left", "right", "centre", "False"}
    source = "".join(path.read_text("utf-8") for path in (ROOT / "generator").rglob("*.py"))
    # A key is written whole, or made from its start, as in f"kit.on.{stock}".
    whole = set(re.findall(r"""["']([\w.-]+)(?=["'])""", source))
    starts = tuple(re.findall(r"""f["']([\w.-]+\.)\{""", source))
    for game in GAMES:
        switches = {entry.context for entry in game.pack_format().switches.messages()}
        keys = game.english().messages.keys() - switches
        unused = [
            k for k in keys if k.removesuffix(".mars") not in whole and not k.startswith(starts)
        ]
        assert unused == []


def test_the_pack_chooses_a_language_and_the_option_overrules_it(gen, write, tmp_path):
    write(ring(language="DE_at"))
    for options, code in (
        ((), "de-AT"),
        (("--language", "fr"), "fr"),
        (("--language", "en"), "en"),
    ):
        run = gen("goals", "pack.yaml", "--out", ".", *options)
        assert (run.status, PdfReader(tmp_path / "goals.pdf").root_object["/Lang"]) == (0, code)
        assert ("won if joined" in (tmp_path / "goals-01.svg").read_text("utf-8")) == (code == "en")
        assert "too few to deal" in run.err


def test_an_unknown_language_says_which_there_are(gen, write):
    run = gen("goals", "--language", "German")
    assert run.status == 2 and "use de, en or fr" in run.err
    assert rules_of(generator.validate(write(ring(language="no")))) == ["language.unknown"]


@pytest.fixture
def polish(gen, write, tmp_path):
    """Give a pack in Polish, whose catalogue has these entries."""

    def pack(entries, encoding="utf-8", plural=None):
        write(ring(language="pl"), "pack/game.yaml")
        gen("translate", "pl", "pack", "--out", "whole.po")
        head = (tmp_path / "whole.po").read_text("utf-8").partition("\n\n")[0]
        head = re.sub(r"plural=.*;", f"plural={plural};", head) if plural else head
        write(f"{head}\n\n{entries}".encode(encoding), "pack/templates/languages/pl.po")
        return tmp_path / "pack"

    return pack


def entry(context, english, translation):
    return f'msgctxt "{context}"\nmsgid "{english}"\nmsgstr "{translation}"\n\n'


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_part_of_a_language_has_its_own_plurals_and_says_what_is_missing(polish, encoding):
    points = 'msgctxt "count.point"\nmsgid "{n} point"\nmsgid_plural "{n} points"\n'
    points += 'msgstr[0] "{n} punkt"\nmsgstr[1] "{n} punkty"\nmsgstr[2] "{n} punktów"\n\n'
    pack = polish(points + "#, fuzzy\n" + entry("booklet", "Scoring", "Unsure"), encoding)
    output = generator.build("rules", pack, out=pack / "out", formats=["md"])
    text = (pack / "out" / "rules.md").read_text("utf-8")
    assert "5 punktów" in text and "## Scoring" in text
    assert "language.incomplete" in rules_of(output, "warning")


@pytest.mark.parametrize(
    ("entries", "rule", "line"),
    [
        (entry("signpost", "to {city}", "do {miasto}"), "language.placeholder", 11),
        (entry("signpost", "to {city}", "do"), "language.placeholder", 11),
        (entry("signpost", "to {city}", "{city.__class__}"), "language.placeholder", 11),
        (entry("booklet", "Scoring", "{{ 7 * 7 }}"), "language.placeholder", 11),
        (entry("booklet", "Scoring", "{% include 'x' %}"), "language.placeholder", 11),
        (entry("booklet", "Scoring", "x" * 2001), "limit.catalogue", 11),
        ("msgid broken\nnonsense\n", "language.syntax", 11),
        ('msgctxt "booklet"\nmsgid "Scoring"\nmsgstr "Punk\n', "language.syntax", 12),
    ],
    ids=range(8),
)
def test_a_faulty_catalogue_is_refused_at_its_line(polish, entries, rule, line):
    (error,) = [p for p in generator.validate(polish(entries)).problems if p.severity == "error"]
    assert (error.rule, error.file.endswith("pl.po")) == (rule, True)
    assert abs(error.line - line) <= 1


@pytest.mark.parametrize("plural", ["n", "1/0", "__import__('os')"])
def test_a_faulty_rule_for_plurals_is_refused(polish, plural):
    assert rules_of(generator.validate(polish("", plural=plural))) == ["language.syntax"]


def test_translate_adds_what_is_missing_and_keeps_a_translator_s_work(gen, polish):
    path = (
        polish("# Mine\n" + entry("booklet", "Scoring", "Punktacja")) / "templates/languages/pl.po"
    )
    before = path.read_bytes().rstrip()
    added = gen("translate", "PL", "pack", "--json").json["added"]
    after = path.read_bytes()
    assert after.startswith(before) and added > 250 and after.count(b'msgid "Scoring"') == 1
    assert (gen("translate", "pl", "pack", "--json").json["added"], path.read_bytes()) == (0, after)
    assert gen("translate", "pl").status == 2


def test_a_pack_s_catalogue_corrects_ours(gen, write, tmp_path):
    write(ring(language="de"), "pack/game.yaml")
    write(entry("slips.title", "Goal slips", "Billette"), "pack/templates/languages/de.po")
    run = gen("goals", "pack", "--out", ".", "--format", "pdf")
    text = printed.text_of(printed.pages(tmp_path / "goals.pdf")[0])
    assert "Billette" in text and "won if" not in text and not run.said("language.incomplete")
