"""The playtest of final positions and of the studio's games, edition by edition."""

import re
import shutil
from pathlib import Path

import pytest
import yaml

import generator
from generator.packs.state_folders import StateFolders
from tests.support.economies import sweep
from tests.support.examples import EXAMPLES, load
from tests.support.nights import Designer

GAMES = ["colonists", "barrakesh"]
OF_MOVES = {"barrakesh": ["suits"], "colonists": ["matching_dice", "trades_a_game"]}
OF_TABLES = {"barrakesh": ["squares", "goals", "circled"], "colonists": ["built"]}


@pytest.fixture
def report_on(write, tmp_path):
    def report(files, **options):
        shutil.rmtree(tmp_path / "games", ignore_errors=True)
        for name, content in files.items():
            write(content, f"games/{name}.yaml")
        return generator.playtest_records(tmp_path / "games", **options).to_json()

    return report


def designer(tmp_path, game):
    mine = Designer(tmp_path, game)
    mine.set_rule(6)
    return mine


def reasons(report):
    return {Path(each["file"]).stem: each["message"] for each in report["left_out"]}


@pytest.mark.parametrize("game", sweep(GAMES[::-1]))
def test_positions_give_what_their_records_do_and_nothing_that_needs_moves(
    report_on, tmp_path, game
):
    mine = designer(tmp_path, game)
    records = mine.records(4)
    positions = [*map(mine.final_position, records)]
    whole, bare = report_on(dict(enumerate(records))), report_on(dict(enumerate(positions)))
    assert whole["games"] == bare["games"] == 4
    for key in ("margin", "endings", *OF_TABLES[game]):
        assert bare[key] == whole[key], key
    for key in ("rounds", "moves", "seats", *OF_MOVES[game]):
        assert bare[key] is None and whole[key] is not None, key

    # Listed in another order, so that only the key can give the seats.
    ordered = [
        each
        | {"turn_order": [p["name"] for p in each["players"]], "players": each["players"][::-1]}
        for each in positions
    ]
    assert report_on(dict(enumerate(ordered)))["seats"] == whole["seats"]

    one = report_on({0: records[0]})
    mixed = report_on({0: records[0], 1: ordered[1], 2: positions[2], 3: positions[3]})
    assert [mixed[f"games_with_{what}"] for what in ("moves", "seats", "margin")] == [1, 2, 4]
    for key in ("rounds", "moves", *OF_MOVES[game]):
        assert mixed[key] == one[key], key
    for key in OF_TABLES[game]:
        assert mixed[key] == whole[key], key
    assert sum(seat["win_rate"] for seat in mixed["seats"]) == 1
    if game == "colonists":
        points = [[row["points_a_game"] for row in each["towers"]] for each in (bare, whole)]
        assert points[0] == points[1]
        assert {row["cards_each"] for row in bare["towers"]} == {None}


@pytest.mark.long
@pytest.mark.parametrize("game", GAMES)
def test_each_game_counts_once_under_its_own_edition(gen, write, monkeypatch, tmp_path, game):
    mine = designer(tmp_path, game)
    monkeypatch.setenv("GEN_STUDIO_DATA", str(mine.studio))
    first, second = mine.records(2)
    mine.score(mine.final_position(first), "Also recorded")
    mine.score(mine.final_position(second), "Friday")
    write(first, "games/first.yaml")
    write(mine.play(1), "games/downloaded.yaml")
    mine.keep("1")

    mine.set_rule(7)
    mine.play(2, finish=False)
    write(mine.final_position(mine.records(1, seed=3)[0]), "games/of a lost draft.yaml")
    mine.set_rule(5)
    mine.score(mine.final_position(mine.records(1, seed=4)[0]), "Never kept")
    mine.set_rule(8)
    mine.play(5)

    kept = {file: file.read_bytes() for file in mine.studio.rglob("*") if file.is_file()}
    line = ("playtest", "mine", "--records", "games", "--kept")
    report = gen(*line, "--json").json
    parts = [(part["name"][:16], part["report"]["games"]) for part in report["editions"]]
    assert parts == [("the draft", 1), ("edition 1", 3), ("an earlier draft", 1)]
    assert (report["games"], report["games_with_bots"], report["pack"]["edition"]) == (
        1,
        1,
        "draft",
    )
    assert sorted(each["rule"] for each in report["left_out"]) == [
        "pack.changed",
        "records.repeated",
        "records.repeated",
        "records.unfinished",
    ]
    run = gen(*line)
    page = (tmp_path / "output/mine/playtest.html").read_text("utf-8")
    for text in (run.out, re.sub("<[^>]*>", "", page)):
        assert "Edition 1" in text and "Never kept in Score: this game is of" in text
        assert "Wins by seat (2 games)" in text and "How games end (3 games)" in text
    assert kept == {file: file.read_bytes() for file in mine.studio.rglob("*") if file.is_file()}

    alone = gen("playtest", "mine/editions/1", "--kept", "--json").json
    assert [(part["name"], part["report"]["games"]) for part in alone["editions"]] == [
        ("edition 1", 3)
    ]
    given = generator.playtest_records(mine.state_folder / "play", mine.path)
    assert [part.name for part in given.editions] == ["the draft", "edition 1"]


def test_positions_that_cannot_be_trusted_are_left_out(report_on, tmp_path):
    mine = Designer(tmp_path, "barrakesh")
    mine.keep("1")
    good = mine.final_position(mine.records(1)[0])
    mine.set_rule(33)
    ann, bo = good["players"]
    early = [{"name": p["name"], "routes": [], "goals": p["goals"]} for p in (ann, bo)]
    report = report_on(
        {
            "good": good,
            "renamed": good | {"players": [bo | {"name": "Bo"}, ann | {"name": "Ann"}]},
            "early": good | {"players": early},
            "illegal": good | {"players": [ann, bo | {"goals": ann["goals"]}]},
            "half an order": good | {"turn_order": [ann["name"]]},
            "unnamed": {"game": "barrakesh", "pack": "../mine", "players": early},
        }
    )
    wanted = {
        "renamed": 'the same game as "good.yaml"',
        "early": "unfinished",
        "illegal": "already holds",
        "half an order": "each once",
        "unnamed": 'add a line such as "edition: 1"',
    }
    assert reasons(report).keys() == wanted.keys()
    for name, words in wanted.items():
        assert words in reasons(report)[name], name


def test_an_open_score_gives_no_margin_and_an_open_winner_no_game(write, report_on):
    cities = [{"name": name, "lat": 0, "lon": 10 * n} for n, name in enumerate("ABCDE")]
    routes = [{"between": [a, b], "cost": 3, "suit": "any"} for a, b in ("AB", "BC", "CD", "DE")]
    points = {"AB": 1, "CD": 1, "DE": 20, "AC": 1, "AD": 1, "AE": 1, "BD": 1, "BE": 1}
    goals = [{"between": [*pair], "points": each} for pair, each in points.items()]
    values = {"cities": cities, "routes": routes, "goals": goals, "rules": {"exact_cover": False}}
    write(load(EXAMPLES / "barrakesh/pack.yaml") | values, "mine/game.yaml")

    def game(goal):
        ann = {"name": "Ann", "routes": ["A - B", "B - C"], "goals": ["A - B"]}
        bo = {"name": "Bo", "routes": ["C - D", "D - E"], "goals": [goal]}
        return {"game": "barrakesh", "pack": "../mine", "players": [ann, bo]}

    report = report_on({"clear": game("D - E"), "close": game("C - D")})
    assert (report["games"], report["margin"], report["endings"]) == (1, None, {"blocked": 1})
    assert "the winner is not known" in reasons(report)["close"]


@pytest.mark.parametrize("game", sweep(GAMES))
def test_the_games_that_the_first_release_kept_are_read(tmp_path, game):
    released = Path(__file__).parents[1] / "released/format-1" / game
    pack = shutil.copytree(released / "pack", tmp_path / "pack")
    folder = StateFolders(tmp_path / "studio").claim_of(pack).folder
    shutil.copytree(released / "studio", folder)
    report = generator.playtest_records(pack=pack, kept=tmp_path / "studio").to_json()
    assert [each["kind"] for each in report["records"]] == ["position"]
    assert [each["rule"] for each in report["left_out"]] == ["records.unfinished"]


def test_packs_that_play_the_same_count_the_same_squares_however_they_are_listed(
    report_on, tmp_path
):
    mine = Designer(tmp_path, "barrakesh")
    mine.keep("1")
    first, second = mine.records(2)
    games = {"record": first, "position": mine.final_position(second)}
    before = report_on(games)
    mine.edit(routes=mine.values["routes"][::-1], goals=mine.values["goals"][::-1])
    after = report_on(games)
    assert (after["squares"], after["goals"]) == (before["squares"][::-1], before["goals"][::-1])


@pytest.mark.parametrize("game", sweep(GAMES))
def test_score_gives_wins_by_seat_once_it_is_told_the_order(tmp_path, game):
    mine = designer(tmp_path, game)
    position = mine.final_position(mine.records(1)[0])
    kept = mine.score(position, "Friday")

    def wins():
        seats = generator.playtest_records(pack=mine.path, kept=mine.studio).to_json()["seats"]
        return seats and [seat["win_rate"] for seat in seats]

    assert wins() is None
    kept.take_turn(0)
    as_listed = wins()
    kept.take_turn(1)
    assert wins() is None
    kept.take_turn(1)
    assert wins() == as_listed[::-1] != as_listed
    saved = yaml.safe_load(mine.scoring().position_file(kept))
    assert saved["turn_order"] == [player["name"] for player in position["players"][::-1]]
    assert mine.score(saved, "Again").stored.turn_order == (1, 0)
