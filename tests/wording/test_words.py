"""A pack's own words and its author, read back from the printed kit."""

import re

import pytest

import generator
from generator.games.registry import GAMES
from tests.support import printed
from tests.support.catalogues import catalogue
from tests.support.colonies import bundled_colony
from tests.support.economies import sweep
from tests.support.examples import FAULTS, ring, rules_of
from tests.support.maps import bundled_map


@pytest.fixture
def printed_text(write, tmp_path):
    """Print a component, and give all its text and the output."""

    def text(pack, component="kit", **options):
        path = pack if hasattr(pack, "exists") else write(pack)
        output = generator.build(component, path, out=tmp_path / "out", formats=["pdf"], **options)
        pages = printed.pages(tmp_path / "out" / f"{component}.pdf")
        return " ".join(map(printed.text_of, pages)), output

    return text


@pytest.mark.long
@pytest.mark.parametrize("language", sweep(["en", "de", "fr"]))
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_every_thing_is_renamed_everywhere_but_in_the_names_of_rules(printed_text, game, language):
    english = game.english()
    things = english.thing_words
    own = {word: f"zug{chr(97 + number)}" for number, word in enumerate(things)}
    pack = (
        bundled_map() | {"map": {"name": "Mars", "sheets": "2x1"}}
        if game.name == "barrakesh"
        else bundled_colony()
    )
    pack |= {"words": own, "language": language}
    text, output = printed_text(pack, players=2)
    text += " " + printed_text(pack, "reference")[0]
    prose = re.sub(r"[\w-]+\.[\w-]+", "", text)
    for pair in english.things.items():
        assert any(own[word] in text.lower() for word in pair if word), pair
    assert [old for old in _forms(things, language) if re.search(rf"\b{old}\b", prose, re.I)] == []
    assert ("dome.once" in text) or ("goals.count" in text)
    assert not [rule for rule in rules_of(output, "warning") if rule.startswith("words.")]


def _forms(things, language):
    if language == "en":
        return things
    known = catalogue(language)
    return [form.strip() for word in things for form in known.get(word, "thing").string.split(",")]


def test_articles_and_capitals_follow_the_new_word(printed_text):
    words = {"dome": "igloo", "domes": "igloos", "element": "ware", "elements": "wares"}
    text, _ = printed_text(bundled_colony() | {"words": words}, "rules")
    for wanted in ("Build an igloo", "An igloo scores nothing", "Igloo: 2 of one ware"):
        assert wanted in text


@pytest.mark.long
def test_the_world_the_story_and_any_phrase_can_be_replaced(printed_text):
    text, _ = printed_text(bundled_colony() | {"words": {"world": "Vinland"}}, "rules")
    assert "You are settling Vinland." in text and "Mars" not in text
    words = {"story": "Row *hard* {world} {{ 7 * 7 }}.", "hand limit": "hold", "fire": "[a](b)"}
    text, output = printed_text(bundled_colony() | {"words": words}, "rules")
    assert text.count("Row *hard* {world} {{ 7 * 7 }}.") == 1 and "settling" not in text
    assert "The hold is the deck" in text and "2 [a](b) and 2 air" in text
    assert output.problems == ()


def test_a_city_that_is_named_like_a_thing_keeps_its_name(printed_text, write):
    pack = write(str(ring(words={"square": "halt", "squares": "halts"})).replace("Birch", "Square"))
    text, _ = printed_text(pack, "rules")
    assert "Ash to Square costs 13" in text and "Choose any free halt" in text


def test_a_title_that_is_named_like_a_thing_keeps_its_name(printed_text):
    pack = ring(words={"square": "halt", "squares": "halts"}) | {"title": "Squares"}
    text, _ = printed_text(pack, "rules")
    assert "Squares" in text and "Choose any free halt" in text


@pytest.mark.long
def test_a_map_of_the_earth_says_nothing_of_mars(printed_text):
    text, _ = printed_text(FAULTS / "towns-in-sea", only=["rules", "board"])
    assert " Sea " in text and "Matthew Rogers" in text
    assert not re.search("Mars|Dry sea|not available|published one", text)


@pytest.mark.long
def test_the_key_and_the_credits_are_the_pack_s(printed_text):
    pack = bundled_map() | {"author": "Ada *Byron*", "words": {"sea": "Salt flat"}}
    text, _ = printed_text(pack, only=["rules", "board"])
    assert "Salt flat" in text and "Dry sea bed" not in text and "not available" not in text
    assert text.count("by Ada *Byron*") == 3 and text.count("Matthew Rogers") == 3


def test_records_and_reports_keep_the_game_s_own_words(write):
    path = write(bundled_colony() | {"words": {"dome": "hut", "domes": "huts"}, "language": "de"})
    ours, theirs = (generator.simulate(pack, games=1, jobs=1) for pack in ("colonists", path))
    assert theirs.record(1).partition("moves:")[2] == ours.record(1).partition("moves:")[2]


@pytest.mark.parametrize(
    ("words", "rule", "said"),
    [
        ({"dome": "hut"}, "words.plural", 'add "domes: ..."'),
        ({"doome": "hut"}, "words.unused", 'did you mean "dome"?'),
        ({"fire": "Water"}, "words.same", '"fire" and "water"'),
        ({"de": {"towr": "Mast"}}, "words.unused", 'did you mean "tower"?'),
        ({"die": {"one": "bone"}}, "words.unused", "no catalogue"),
        ({"territory": "x" * 61}, "limit.name", "60 characters"),
        ({"story": "x" * 601}, "limit.words", "600 characters"),
        ({"dome": ["hut", "huts"]}, "value.type", "the words to print"),
        ({"dome": {"one": "hut"}}, "value.type", "only a language has a table"),
        ({"dome": "小屋", "domes": "小屋"}, "font.glyph", "U+5C0F"),
    ],
)
def test_words_that_would_not_work_are_reported_at_their_line(write, words, rule, said):
    problem = generator.validate(write(bundled_colony() | {"words": words})).problems[0]
    assert (problem.rule, said in problem.message, problem.line > 1) == (rule, True, True)


@pytest.mark.parametrize(
    ("words", "translation", "rule"),
    [
        ({"fire": "Water"}, "Feuer", "words.same"),
        ({"dome": "hut"}, "Feuer", "words.plural"),
        ({}, "Wasser", "words.same"),
    ],
)
def test_words_that_would_spoil_a_kit_stop_it_but_no_game(write, words, translation, rule):
    keys = {"words": words} if words else {"language": "de"}
    pack = write(bundled_colony() | keys, "pack/game.yaml").parent
    entry = f'msgctxt "name"\nmsgid "fire"\nmsgstr "{translation}"\n'
    write(entry, "pack/templates/languages/de.po")
    assert rules_of(generator.validate(pack)) == [rule]
    with pytest.raises(generator.InputError, match=rule):
        generator.build("cards", pack, out=pack / "out")
    assert generator.Match.deal(["red", "blue"], pack).record()


def test_two_suits_may_not_print_alike(write):
    assert rules_of(generator.validate(write(ring(words={"hearts": "Clubs"})))) == ["words.same"]


def test_another_language_takes_its_own_words_or_is_warned_of(printed_text):
    words = {"dome": "longhouse", "domes": "longhouses"}
    text, output = printed_text(bundled_colony() | {"words": words}, "aids", language="de")
    assert "longhouse" in text.lower() and rules_of(output, "warning") == ["words.language"]
    words["de"] = {"dome": "Hütte", "domes": "Hütten"}
    text, output = printed_text(bundled_colony() | {"words": words}, "aids", language="de")
    assert "Hütte" in text and "longhouse" not in text.lower() and output.problems == ()


def test_a_phrase_mends_the_grammar_round_a_bold_word(printed_text):
    words = {"dome": "Langhaus", "domes": "Langhäuser", "eine Kuppel": "ein Langhaus"}
    text, _ = printed_text(bundled_colony() | {"words": words, "language": "de"}, "rules")
    assert "Ein Langhaus bringt" in text and not re.search(r"ine Langhaus|\*", text)


@pytest.mark.parametrize(
    ("keys", "wanted"),
    [
        ({"words": {"red": "crimson"}}, ["R crimson", "C clear", "Y yellow"]),
        ({"words": {"red": "scarlet"}}, ["S scarlet", "K black"]),
        ({"language": "de"}, ["G Grün", "E Gelb", "S Schwarz", "H Hellblau", "L Lila"]),
    ],
)
def test_a_colour_s_letter_comes_from_the_name_that_is_printed(printed_text, keys, wanted):
    text, _ = printed_text(bundled_colony() | keys, "aids", players=8)
    assert [pair for pair in wanted if f" {pair} " not in text] == []
