"""A catalogue and a copy of our booklet outlast any rewording of our English."""

import json
import re
import shutil
import subprocess

import pytest
import yaml
from babel.messages.pofile import read_po, write_po

import generator
from generator.games.registry import GAMES
from generator.packs.loading import open_pack
from generator.source import bundled
from generator.wording.english import BOOKLET, line_name
from generator.wording.prose import with_prose
from tests.support.booklets import booklet_of
from tests.support.examples import ROOT, ring

RELEASED = ROOT / "tests" / "released"
each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


def every_entry(english):
    """List a game's entries, with each wording that a line has had."""
    messages = {entry.text for entry in english.messages.values()}
    lists = (texts for texts in english.reworded if texts[-1] not in messages)
    return [*english.entries(), *(english.line(text) for texts in lists for text in texts)]


def test_every_name_and_wording_that_was_released_is_still_known():
    known = set()
    for game in GAMES:
        for entry in every_entry(game.english()):
            if entry.context.startswith(BOOKLET):
                known.add(f"{entry.name} {game.name} {line_name(entry.text)[-8:]}")
            else:
                plural = ["(plural)"] if entry.plural else []
                known.add(" ".join([entry.name, *sorted(entry.placeholders), *plural]))
    released = set((RELEASED / "wordings.txt").read_text("utf-8").splitlines())
    assert not released - known, 'keep a message\'s key and placeholders; list a line as "reworded"'
    assert not known - released, "add to wordings.txt:\n" + "\n".join(sorted(known - released))


@each_game
def test_each_wording_of_a_line_has_its_placeholders_and_our_translations(game):
    words = open_pack(game.name).assets.words
    for texts in words.english.reworded:
        assert len({frozenset(words.english.line(text).placeholders) for text in texts}) == 1, texts
    for code in ("de", "fr"):
        language = words.phrasebook(code)[0].language
        assert [entry for entry in every_entry(words.english) if not language.has(entry)] == []


@each_game
def test_a_message_is_never_taken_from_another_game_s_entry_of_that_key(game):
    (other,) = (each for each in GAMES if each is not game)
    words, theirs = open_pack(game.name).assets.words, other.english()
    path = RELEASED / "format-1" / other.name / "own-words/templates/languages/qaa.po"
    language = words.language_from("qaa", [path])
    shared = [e for key, e in words.english.messages.items() if theirs.messages.get(key, e) != e]
    assert len(shared) > 5
    assert [e for e in shared if language.has(e)] == [], 'list its wordings as "reworded"'


@pytest.fixture
def reword(tmp_path, monkeypatch):
    """Reword a game's lines and messages as a later release would, German and French too."""

    def release(game, change):
        folder = shutil.copytree(bundled.TEMPLATES, tmp_path / "later")
        words, booklet = folder / "words" / game.words.name, folder / "rules" / game.booklet.name
        english = game.english()
        own = yaml.load(words.read_bytes(), yaml.BaseLoader)
        new = {entry[:2]: change(entry) for entry in english.entries()}
        for key, text in own["messages"].items():
            own["messages"][key] = new[key, text] if isinstance(text, str) else text
        own["reworded"] = [
            [*english.wordings(text), now]
            for (name, text), now in new.items()
            if name.startswith(BOOKLET) and now != text
        ]
        words.write_text(json.dumps(own))
        text = with_prose(booklet.read_text("utf-8"), lambda line: new[english.line(line)[:2]])
        booklet.write_text(text, "utf-8")
        for path in (folder / "languages").iterdir():
            with path.open("rb") as file:
                messages = read_po(file)
            for message in (each for each in messages if str(each.context).startswith(BOOKLET)):
                message.id = new.get((message.context, message.id), message.id)
            with path.open("wb") as file:
                write_po(file, messages)
        monkeypatch.setattr(bundled, "TEMPLATES", folder)
        monkeypatch.setitem(vars(game), "words", words)
        monkeypatch.setitem(vars(game), "booklet", booklet)

    return release


def anew(entry):
    return f"Anew {entry.text}"


def frozen_pack(game, tmp_path):
    return shutil.copytree(RELEASED / "format-1" / game.name / "own-words", tmp_path / "pack")


@pytest.mark.parametrize(
    ("game", "has_booklet"),
    [
        (GAMES[0], False),
        pytest.param(GAMES[0], True, marks=pytest.mark.long),
        *(pytest.param(GAMES[1], has, marks=pytest.mark.long) for has in (False, True)),
    ],
    ids=lambda value: getattr(value, "name", value),
)
def test_the_first_catalogues_print_the_same_after_a_rewording(tmp_path, reword, game, has_booklet):
    pack = frozen_pack(game, tmp_path)
    if not has_booklet:
        shutil.rmtree(pack / "templates" / "rules")
    language = open_pack(pack).assets.words.phrasebook("qaa")[0].language
    before = booklet_of(pack, "qaa")
    reword(game, lambda entry: anew(entry) if language.has(entry) else entry.text)
    assert "Sétting up" in before[0] and booklet_of(pack, "qaa") == before
    assert booklet_of(game.name)[0].count("Anew") > 60


@pytest.mark.long
@each_game
def test_a_copy_of_our_booklet_keeps_our_translations_after_a_rewording(tmp_path, reword, game):
    pack = frozen_pack(game, tmp_path)
    shutil.copy(game.booklet, pack / "templates" / "rules")
    before = [booklet_of(pack, code) for code in ("de", "fr")]
    reword(game, anew)
    assert [booklet_of(pack, code) for code in ("de", "fr")] == before
    assert [problems for _, problems in before] == [[], []]


@pytest.mark.long
def test_a_booklet_that_gen_wrote_is_still_checked_after_a_rewording(tmp_path, reword):
    pack = frozen_pack(GAMES[1], tmp_path)
    keys = pack / "game.yaml"
    keys.write_text(keys.read_text().replace("target: 13", "target: 12"))
    before = [problem.line for problem in generator.validate(pack).problems]

    def past_knowing(entry):
        is_line = entry.context.startswith(BOOKLET)
        return " ".join(reversed(entry.text.split())) if is_line else anew(entry)

    reword(GAMES[1], past_knowing)
    assert len(before) == 4 and [each.line for each in generator.validate(pack).problems] == before


@pytest.mark.long
def test_a_translation_whose_placeholders_no_longer_fit_is_reported_and_offered_anew(gen, write):
    pack = write(ring(), "pack/game.yaml").parent
    old = (
        'msgctxt "example.stacks"\nmsgid "Ways to cover 3 pips."\nmsgstr "So deckst du 3 Augen."\n'
    )
    write(old, "pack/templates/languages/de.po")
    text, (warning,) = booklet_of(pack, "de")
    assert "So deckst" not in text and "Ways to" not in text
    assert (warning.file[-5:], warning.line, "placeholders" in warning.message) == (
        "de.po",
        2,
        True,
    )
    gen("translate", "de", "pack")
    assert booklet_of(pack, "de") == (text, [])


def test_a_line_that_its_owner_rewrote_does_not_take_our_translation(write):
    pack = write(ring(), "pack/game.yaml").parent
    write("Your hand is not secret.", "pack/templates/rules/barrakesh.md")
    text, (warning,) = booklet_of(pack, "de")
    assert "Your hand is not secret." in text and warning.line == 1


def test_translate_adds_nothing_that_a_first_catalogue_has(gen, tmp_path):
    path = frozen_pack(GAMES[0], tmp_path) / "templates/languages/qaa.po"
    before = path.read_text("utf-8")
    assert gen("translate", "qaa", "pack").status == 0
    added = path.read_text("utf-8").removeprefix(before.rstrip())
    assert [each for each in re.findall('msgid ".+"', added) if each in before] == []


@pytest.mark.long
@pytest.mark.skipif(not shutil.which("msgmerge"), reason="gettext is not installed")
def test_gettext_s_own_tools_take_a_catalogue(gen, tmp_path):
    gen("translate", "de", "barrakesh", "--out", "de.po")
    gen("translate", "it", "barrakesh", "--out", "blank.po")
    for command in ("msgmerge -q de.po blank.po -o merged.po", "msgfmt --check-format merged.po"):
        subprocess.run(command.split(), cwd=tmp_path, check=True)
    merged = (tmp_path / "merged.po").read_text("utf-8")
    assert 'msgid "What you need"\nmsgstr "' in merged and "fuzzy" not in merged
