"""All that follows from declaring a switch."""

import json
import re
from typing import Annotated

import pytest
import yaml

import generator
from generator.engine.switches import HouseRules, Switch
from generator.games.registry import GAMES
from generator.source.models import require
from generator.source.problems import NOWHERE, InputError
from generator.source.scalars import whole_number
from generator.source.values import located_map
from generator.widgets.forms import rule_settings
from tests.support.examples import ring
from tests.support.printed import pages, text_of

each_game = pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)


class Naps(HouseRules):
    naps: Annotated[int | None, Switch(whole_number(1, 3), "Take {n} naps.", unset="any")] = None


def words_in(path):
    return " ".join(" ".join(map(text_of, pages(path))).split())


@pytest.mark.parametrize(("written", "value"), [("2", 2), ("Any", None), (None, None)])
def test_a_default_of_none_has_a_word(written, value):
    rules = require(Naps, located_map({"naps": written}, NOWHERE))
    assert rules.naps == value
    assert [rule.value for rule in rules.in_force()] == ([value] if value else [])
    assert f"  naps: {value or 'any'}   # Take N naps. N is 1 to 3.\n" in rules.commented(["naps"])
    with pytest.raises(InputError, match='its usual value is "any"'):
        require(Naps, located_map({"naps": "some"}, NOWHERE))


@each_game
@pytest.mark.parametrize("blank", [False, True])
def test_a_new_pack_its_schema_and_its_form_explain_every_switch(game, blank, tmp_path):
    generator.new_pack(folder := tmp_path / "new", game.name, blank=blank)
    switches, text = game.pack_format().switches, (folder / "game.yaml").read_text()
    keys = json.loads((folder / ".schema.json").read_text())["properties"]["rules"]["properties"]
    form = {each.path[-1]: each.help for each in rule_settings(located_map({}, NOWHERE), switches)}
    assert keys.keys() == form.keys() == switches.model_fields.keys()
    for name, switch in switches.declared().items():
        (line,) = (line for line in text.splitlines() if f"  {name}: " in line)
        assert all(switch.meaning in each for each in (line, keys[name]["description"]))
        assert re.sub("^With (true|false)", "", switch.meaning) in form[name]
    assert len(yaml.safe_load(text).get("rules", ())) == (0 if blank else len(keys))
    assert generator.load_pack(folder).content.rules == switches()


@pytest.mark.parametrize(
    ("language", "title", "sentence"),
    [("en", "House rules", "A stash has 6 pyramids of each size."), ("de", "Hausregeln", "6 Pyr")],
)
def test_the_booklet_and_the_aids_list_house_rules(gen, write, tmp_path, language, title, sentence):
    for rules in ({"trios": 6, "both_doubles": False}, {"trios": 5}):
        write(ring(rules=rules, language=language))
        assert gen("kit", "pack.yaml", "--only", "rules,aids", "--out", ".").status == 0
        for part in ("rules", "aids"):
            words = words_in(tmp_path / f"{part}.pdf")
            assert (title.lower() in words.lower()) == (sentence in words) == (rules["trios"] == 6)
            assert "both squares of a double. " not in words, "the ring has no double"


def test_a_pack_s_own_booklet_gets_the_list_once_and_up_to_date(gen, write, tmp_path):
    write(ring(rules={"trios": 6}), "map/game.yaml")
    own = write("Build lines.\n\n## Playing\n\nTake turns.\n", "map/templates/rules/barrakesh.md")
    assert gen("rules", "map", "--format", "md", "--out", "first").status == 0
    written = (tmp_path / "first" / "rules.md").read_text()
    own.write_text(written.replace("\n- A stash", "\n- The loser cooks.\n- A stash"))
    write(ring(rules={"face_up": 1}), "map/game.yaml")
    assert gen("rules", "map", "--format", "pdf", "--out", "next").status == 0
    words = words_in(tmp_path / "next" / "rules.pdf")
    assert words.count("HOUSE RULES") == 1 and "The face-up row has 1 card." in words
    assert "6 pyramids" not in words and "Take turns." in words and "The loser cooks." in words
