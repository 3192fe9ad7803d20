"""Files that a release wrote open in every later one. Never edit them to make a test pass."""

import asyncio
import re
import shutil
from hashlib import sha256
from pathlib import Path

import pytest
import yaml
from nicegui import background_tasks

import generator
from generator.studio.play.tables import Tables
from generator.studio.score.room import ScoreRoom
from generator.studio.workspace import Workspace

FORMAT_1 = Path(__file__).parent / "format-1"
GAMES = ("barrakesh", "colonists")


@pytest.mark.parametrize(
    ("game", "position", "record"),
    [("barrakesh", [4 + 4, 2 - 6], [29, 46, 41]), ("colonists", [1, 1], [13, 8, 9])],
)
def test_format_1_opens_whole(game, position, record):
    folder = FORMAT_1 / game
    validation = generator.validate(folder / "pack")
    assert (validation.valid, list(validation.problems)) == (True, [])
    for verdict, scores in [
        (generator.score(folder / "position.yaml", validation.pack), position),
        (generator.check(folder / "record.yaml", validation.pack), record),
    ]:
        assert (verdict.legal, [player.score for player in verdict.players]) == (True, scores)


@pytest.fixture
def studio(tmp_path, monkeypatch):
    """Open a game's pack with what a studio kept for it, under the names that format 1 gives."""
    monkeypatch.setattr(background_tasks, "create", lambda work: work.close())

    def reopen(game, with_edits=False):
        pack = shutil.copytree(FORMAT_1 / game / "pack", tmp_path / "pack")
        key = sha256(str(pack.resolve()).encode()).hexdigest()[:16]
        kept = shutil.copytree(FORMAT_1 / game / "studio", tmp_path / "state" / key)
        for file in kept.glob("*.json"):
            kind, _, *session = file.stem.split("-")
            if with_edits:
                file.rename(file.with_stem("-".join((kind, key, *session))))
            else:
                file.unlink()
        return Workspace(pack, tmp_path / "output", tmp_path / "state", shared=False)

    return reopen


def assert_has_all_of(frozen, written):
    """A later release may write more keys, but each of the frozen ones has the same value."""
    was, now = yaml.safe_load(frozen.read_text()), yaml.safe_load(written)
    assert {key: now.get(key) for key in was} == was


@pytest.mark.parametrize("game", GAMES)
def test_a_game_that_play_kept_goes_on_from_where_it_was(studio, game):
    tables = Tables(studio(game).state_folder / "play", is_shared=False)
    (name,) = tables.listed()
    table = asyncio.run(tables.open(name)).table
    assert [seat.holder for seat in table.stored.seats] == ["first-browser", None, None]
    assert (sorted(table.game.bots), table.game.decision.seat) == ([1, 2], 0)
    assert_has_all_of(FORMAT_1 / game / "played.yaml", table.record())
    while decision := table.game.decision:
        table.game.decide(decision.seat, table.game.hint(decision.seat))
    assert table.game.view(None).ending


@pytest.mark.parametrize(
    ("game", "totals", "changes"), [("barrakesh", [29, 46, 41], 38), ("colonists", [13, 8, 9], 53)]
)
def test_a_game_that_score_kept_has_its_entries_and_its_history(studio, game, totals, changes):
    scoring, error = ScoreRoom(studio(game)).current()
    (kept,) = scoring.games.all()
    scoreboard = scoring.scoreboard(kept)
    assert (error, scoring.games.damaged, scoreboard.notes) == (None, [], ())
    assert [score.total for score in scoreboard.scores] == totals
    assert (kept.title, len(kept.history)) == ("Friday", changes)
    assert_has_all_of(FORMAT_1 / game / "scored.yaml", scoring.position_file(kept))
    kept.set_undone(kept.history[-1].serial, False, scoring.screen.player_counts)
    assert kept.sheet.players[1].name == "Ünal"


@pytest.mark.parametrize(
    ("game", "values"),
    [
        ("barrakesh", {("goals", "points"): "7", ("routes", "cost"): "9"}),
        ("colonists", {("cards", "count"): "6"}),
    ],
)
def test_edits_that_design_kept_are_back_and_can_be_saved(studio, game, values):
    edits = studio(game, with_edits=True).edits
    assert (edits.recovered, edits.notice, list(edits.conflicts)) == (True, None, [])
    assert {(part, key): edits.root[part][0][key] for part, key in values} == values
    edits.save()
    assert generator.load_pack(edits.path).title == "Zweiter Entwurf, überarbeitet"


@pytest.mark.parametrize(("game", "language"), [("barrakesh", "qaa"), ("colonists", "en")])
def test_a_packs_own_booklet_and_catalogue_print_as_they_did(tmp_path, game, language):
    """The catalogues are English with every "e" accented, under a code for private use."""
    folder = FORMAT_1 / game
    assert generator.validate(folder / "own-words").valid
    generator.build("rules", folder / "own-words", out=tmp_path, language=language, formats=["md"])

    def lines(file):
        return [line for line in file.read_text().splitlines() if line and "<!--" not in line]

    assert lines(tmp_path / "rules.md") == lines(folder / "own-words.md")


@pytest.mark.parametrize("game", GAMES)
def test_an_old_catalogue_lacks_only_what_a_new_switch_prints(tmp_path, game):
    pack = shutil.copytree(FORMAT_1 / game / "own-words", tmp_path / "pack")
    shutil.rmtree(pack / "templates" / "rules")
    head = pack / "game.yaml"
    head.write_text(re.sub(r"^language:.*\n", "", head.read_text(), flags=re.M) + "language: qaa\n")

    def lacking():
        problems = generator.validate(pack).problems
        return " ".join(each.message for each in problems if each.rule == "language.incomplete")

    assert lacking() == ""
    head.write_text(head.read_text().replace("rules:\n", "rules:\n  starting_hand: 2\n"))
    assert "House rules" in lacking() and "starts with {" in lacking()
