"""A position or a record is judged by the edition that it was played on."""

import re

import pytest
import yaml

import generator
from generator.studio.score.game_files import open_file
from generator.studio.score.games import ClearTable
from generator.widgets.sheet_history import Author
from tests.support.economies import sweep
from tests.support.examples import EXAMPLES, load
from tests.support.nights import Designer
from tests.support.printed import pages, text_of

POSITION = load(EXAMPLES / "barrakesh/position.yaml")


@pytest.fixture
def mine(tmp_path):
    """A map whose loop is worth 10 in the edition 1.10, 20 in May night, and 30 now."""
    designer = Designer(tmp_path, "barrakesh")
    for bonus, name in ((10, "1.10"), (20, "May night")):
        designer.set_rule(bonus)
        designer.keep(name)
    designer.set_rule(30)
    return designer


def position(**keys):
    return yaml.safe_dump(POSITION) + "".join(f"{key}: {value}\n" for key, value in keys.items())


def bonus(report):
    return max(player["bonus"] for player in report["players"])


def test_a_draft_that_has_since_been_kept_is_not_taken_to_be_the_latest(gen, write, mine):
    generator.keep_edition(mine.path, "3")
    write(position(pack="mine", edition="draft"), "game.yaml")
    assert gen("score", "game.yaml").said("edition.unstated")


def test_a_file_names_its_edition_by_name_or_by_fingerprint(gen, write, mine):
    first, second = (each.fingerprint for each in generator.editions(mine.path))
    for keys, edition, points in (
        ({"edition": "1.10"}, "1.10", 10),
        ({"edition": "may NIGHT"}, "May night", 20),
        ({"edition": "draft"}, "draft", 30),
        ({"fingerprint": first}, "1.10", 10),
        ({"edition": "since removed", "fingerprint": second}, "May night", 20),
    ):
        write(position(pack="mine", **keys), "game.yaml")
        for content in ((), ("--content", "mine")):
            report = gen("score", "game.yaml", *content, "--json").json
            assert (report["pack"]["edition"], bonus(report)) == (edition, points)
            assert report["problems"] == []
    assert ", edition May night (mine/editions/May night, " in gen("score", "game.yaml").out
    forced = gen("score", "game.yaml", "--content", "mine", "--force", "--json").json
    assert (bonus(forced), forced["problems"][0]["rule"]) == (30, "pack.changed")
    # The draft has no say in it, even while it is broken.
    mine.edit(routes="none")
    assert bonus(gen("score", "game.yaml", "--json").json) == 20


def test_a_wrong_or_missing_edition_gives_no_verdict(write, mine):
    first = generator.editions(mine.path)[0]
    for keys, pack, rule, words in (
        ({"edition": "May nite"}, None, "edition.unknown", 'did you mean "May night"?'),
        ({"edition": "7"}, None, "edition.unknown", "its editions are May night and 1.10"),
        (
            {"edition": "May night", "fingerprint": first.fingerprint},
            None,
            "edition.mismatch",
            "of edition 1.10",
        ),
        ({"edition": "May night"}, first.path, "pack.changed", 'not "1.10"'),
        ({"fingerprint": "0123456789ab"}, None, "pack.changed", "another version"),
        ({}, None, "edition.unstated", "by edition May night and"),
        ({}, mine.path, "edition.unstated", '"edition: 1.10"'),
    ):
        verdict = generator.score(write(position(pack="mine", **keys), "game.yaml"), pack)
        (problem,) = verdict.problems
        assert (verdict.players, problem.rule) == ((), rule)
        assert words in problem.message
    assert bonus(generator.score(mine.path.parent / "game.yaml", first.path).to_json()) == 10


def test_a_file_that_names_no_edition_is_judged_if_all_that_fit_it_agree(write, mine):
    players = [player | {"routes": player["routes"][:1]} for player in POSITION["players"]]
    players = [{k: v for k, v in player.items() if k != "unplayed"} for player in players]
    file = write(POSITION | {"players": players}, "mine/short.yaml")
    assert (generator.score(file).legal, generator.score(file).pack["edition"]) == (True, "draft")
    # The draft no longer has the goals that were kept.
    kept = [set(goal.split(" - ")) for player in players for goal in player["goals"]]
    mine.edit(goals=[goal for goal in mine.values["goals"] if set(goal["between"]) not in kept])
    assert (generator.score(file).legal, generator.score(file).pack["edition"]) == (
        True,
        "May night",
    )


@pytest.mark.parametrize("game", sweep(["barrakesh", "colonists"]))
def test_what_is_written_names_its_edition_and_a_draft_is_found_once_it_is_kept(
    gen, write, tmp_path, game
):
    mine = Designer(tmp_path, game)
    mine.set_rule(6)
    (early,) = mine.records(1)
    mine.keep("01")
    (named,) = mine.records(1)
    mine.set_rule(9)
    assert "edition" not in early + mine.records(1)[0]
    template = gen("score", "--template", "--content", "mine/editions/01").out
    for text, pack in ((named, "../mine"), (template, "mine")):
        assert yaml.safe_load(text).items() >= {"pack": pack, "edition": "01"}.items()
    for text in (early, named):
        file = write(text, "games/record.yaml")
        for command in ("check", "moves"):
            report = gen(command, file, "--json").json
            assert (report["legal"], report["over"], report["pack"]["edition"]) == (
                True,
                True,
                "01",
            )
        assert yaml.safe_load(generator.Match.resume(file).record())["edition"] == "01"


def test_score_keeps_a_game_on_its_edition_when_the_pack_is_edited(tmp_path):
    mine = Designer(tmp_path, "barrakesh")
    entered = mine.score(POSITION, "Friday")
    stored = entered.file.path.read_bytes()
    before = [each.total for each in mine.scoring().scoreboard(entered).scores]
    mine.keep("1")
    mine.edit(routes=[route | {"cost": route["cost"] + 1} for route in mine.values["routes"]])

    now = mine.scoring()
    game = now.games.find(entered.id)
    board, saved = now.of(game).scoreboard(game), now.of(game).position_file(game)
    assert ([each.total for each in board.scores], board.is_over, board.notes) == (before, True, ())
    assert (yaml.safe_load(saved)["edition"], game.file.path.read_bytes()) == ("1", stored)
    assert open_file(saved, now.pack, now.screen) == (game.sheet, [], game.fingerprint, ())
    assert [*now.versions().values()] == ["The draft", "Edition 1"]

    edition = game.fingerprint
    game.score_by(now.fingerprint)
    assert now.of(game) is now and any(note.strays for note in now.scoreboard(game).notes)
    game.score_by(edition)
    assert now.of(game).scoreboard(game).is_over
    game.act(ClearTable(), Author(tab="", name=""))
    assert game.fingerprint == edition


@pytest.mark.long
def test_a_positions_picture_names_its_edition(gen, write, mine, tmp_path):
    for edition, foot in (("1.10", "· Edition 1.10$"), ("draft", "· Draft · [0-9a-f]{12}$")):
        write(position(pack="mine", edition=edition), "game.yaml")
        gen("score", "game.yaml", "--picture", f"{edition}.pdf")
        (page,) = pages(tmp_path / f"{edition}.pdf")
        assert re.search(foot, text_of(page).strip(), re.IGNORECASE)
