"""Whatever stays in English in a translated kit is reported, with where to find it."""

import shutil

import pytest

from generator.api.print_jobs import make_print_job
from generator.packs.loading import open_pack
from generator.source.bundled import TEMPLATES
from tests.support.booklets import booklet_of
from tests.support.colonies import colony_pack
from tests.support.examples import ROOT, ring

FROZEN = ROOT / "tests/released/format-1/colonists/own-words"
OURS = (TEMPLATES / "rules" / "barrakesh.md").read_text("utf-8")


def reports(pack, language=None):
    job = make_print_job(open_pack(pack), language=language)
    return [problem for problem in job.problems if problem.rule == "language.incomplete"]


@pytest.fixture
def own(write):
    def pack(booklet, **keys):
        write(booklet, "pack/templates/rules/barrakesh.md")
        return write(ring(**keys), "pack/game.yaml").parent

    return pack


@pytest.mark.parametrize("keys", [{}, {"language": "de"}], ids=str)
@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("The loser of the last game sets the table.", "gen translate de"),
        ("Shout loudly when spotting volcanoes.", "gen translate de"),
        ("{% if held %}You may keep the card.{% endif %}", "no Jinja but"),
        ("Draw {{ drawn + 1 }} slips on the first turn.", "no Jinja but"),
        ('{{ "Keep the card" if held else "" }}', "no Jinja but"),
    ],
    ids=["plain", "rare words", "if", "sum", "string"],
)
def test_an_english_line_in_a_copy_of_ours_is_named(own, keys, line, said):
    (warning,) = reports(own(f"{OURS}\n{line}\n", **keys), "de")
    assert warning.file.endswith("barrakesh.md") and said in warning.message
    assert warning.line == len(OURS.splitlines()) + 2


@pytest.mark.parametrize("keys", [{}, {"language": "de"}], ids=str)
@pytest.mark.parametrize(
    "lines",
    [
        "Wer die letzte Partie verloren hat, baut den Tisch auf.",
        "{% if held %}Du darfst die Karte behalten.{% endif %}",
        "{# A note to\nmyself on the rules\n#}\n<!-- and the\nother one -->",
        '{% if rules.anchor == "paid" %}\n{{ 2 | counted("card") }}\n{% endif %}',
    ],
    ids=["plain", "if", "comments", "logic"],
)
def test_what_is_not_printed_in_english_is_not_reported(own, keys, lines):
    assert reports(own(f"{OURS}\n{lines}\n", **keys), "de") == []


def test_a_booklet_in_the_pack_s_language_is_reported_only_in_another(own):
    pack = own("## Hausregel\n\nPizza zahlt, wer verliert.", language="de")
    assert [len(reports(pack, code)) for code in ("de", "fr", "en")] == [0, 1, 1]


@pytest.mark.long
def test_a_booklet_that_gen_wrote_is_translated_or_reported(own, write):
    text, problems = booklet_of(FROZEN, "qaa")
    assert "Thé first to 13 points wins." in text and "Housé rulé" in text and problems == []
    text, (warning,) = booklet_of(FROZEN, "de")
    assert "The first to 13 points wins." in text and "lines 3, 4, 7, " in warning.message
    german = own(booklet_of(write(ring()), "de")[0])
    assert [len(reports(german, code)) for code in ("de", "fr")] == [0, 1]


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ('msgid "{n} card"\nmsgid_plural "{n} cards"\nmsgstr[0] ""', "empty"),
        ('msgid "{n} card"\nmsgid_plural "{n} cards"\nmsgstr[0] "{n} carta"', "the 2 forms"),
        ('msgid "{n} card"\nmsgstr "{n} carta"', "a plural"),
        ('msgid "{n} card"\nmsgid_plural "{n} cards"\nmsgstr[0] "{n}"\nmsgstr[1] "{n}"', "fuzzy"),
    ],
    ids=lambda value: value[-9:],
)
def test_an_entry_that_cannot_be_printed_is_named_with_its_cause(write, entry, said):
    flag = "#, fuzzy" if said == "fuzzy" else "#"
    write(f'{flag}\nmsgctxt "count.card"\n{entry}\n', "pack/templates/languages/it.po")
    unprinted, unlisted = reports(write(ring(), "pack/game.yaml").parent, "it")
    assert (unprinted.file[-5:], unprinted.line, said in unprinted.message) == ("it.po", 3, True)
    assert '"gen translate it" adds' in unlisted.message


def test_a_pack_s_own_names_are_reported_unless_they_are_in_its_language(write):
    keys = str(colony_pack()).replace("fire", "lava")
    (warning,) = reports(write(keys), "de")
    assert '"lava"' in warning.message
    assert reports(write(keys[:-1] + ", language: de}")) == []
    assert reports(write(keys[:-1] + ", words: {de: {lava: Lava}}}"), "de") == []


@pytest.mark.long
@pytest.mark.parametrize(
    "command", ["aids", "kit --only aids", "export pdf", "calibrate", "validate"]
)
def test_every_command_that_prints_says_so(gen, own, command):
    own("The loser of the last game sets the table.", language="de")
    run = gen(*command.split(), "--content", "pack")
    said = "\n".join(run.said("language.incomplete"))
    assert run.status == 0 and said.count("barrakesh.md:1:") == 1
    assert ("names of the pieces" in said) == command.startswith("export")


def test_a_map_s_caption_is_reported_until_it_is_translated(write):
    pack = write(ring(map={"caption": "Lines of the north"}), "pack/game.yaml").parent
    (warning,) = reports(pack, "de")
    assert '"Lines of the north"' in warning.message
    entry = 'msgctxt "name"\nmsgid "Lines of the north"\nmsgstr "Nordbahnen"\n'
    write(entry, "pack/templates/languages/de.po")
    assert reports(pack, "de") == []


def test_bundled_packs_leave_nothing():
    for game in ("barrakesh", "colonists"):
        assert reports(game, "de") == reports(game, "fr") == []


def test_a_catalogue_needs_the_words_for_decks_only_if_its_pack_has_some(write, tmp_path):
    pack = shutil.copytree(FROZEN, tmp_path / "pack")
    assert reports(pack, "qaa") == []
    write({"decks": [{"name": "Storms", "cards": [{"title": "Gale"}]}]}, "pack/decks.yaml")
    (warning,) = reports(pack, "qaa")
    assert "Extra decks" in warning.message
