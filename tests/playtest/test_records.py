"""The playtest of a folder of records."""

import io
import json
import os
import re
from collections import Counter
from functools import cache
from pathlib import Path
from random import Random

import pytest
import yaml

import generator
from generator.packs.loading import open_pack
from generator.playtest.evidence import Evidence
from generator.playtest.tally import WHOLE_WIN
from generator.source import limits
from tests.support.economies import sweep
from tests.support.examples import EXAMPLES, load

GAMES = ["barrakesh", "colonists"]
MAP, DECK = (EXAMPLES / game / "pack.yaml" for game in GAMES)


@cache
def played(pack="barrakesh", players=3):
    return generator.simulate(pack, players=players, games=40, seed=5, jobs=1)


def record(number=1, pack="barrakesh", players=3):
    """Give a game as people would have recorded it, with no word of bots."""
    return played(pack, players).record(number).partition("\n")[2]


def cut(text, moves):
    game = yaml.safe_load(text)
    return game | {"moves": game["moves"][:moves]}


@pytest.fixture
def folder(write, tmp_path):
    def fill(files):
        for name, content in files.items():
            write(content, f"games/{name}")
        return tmp_path / "games"

    return fill


def numbered(texts):
    return {f"{number:02}.yaml": text for number, text in enumerate(texts)}


def report_on(games, pack=None, **options):
    return generator.playtest_records(games, pack, **options).to_json()


def reasons(report):
    return {Path(each["file"]).name: each for each in report["left_out"]}


@pytest.mark.long
@pytest.mark.parametrize("pack", GAMES)
def test_the_records_of_bots_games_give_the_figures_of_their_playtest(folder, pack):
    games = folder(numbered(played(pack).record(number) for number in range(1, 41)))
    wanted, found = played(pack).to_json(), report_on(games, pack)
    assert wanted.keys() - found.keys() == {"bots", "seed", "styles"}
    for key in wanted.keys() & found.keys() - {"seconds", "advice", "notes", "games_needed"}:
        assert found[key] == wanted[key], key
    assert found["games_with_bots"] == found["finished"] == 40
    assert pack == "barrakesh" or 0 < found["matching_dice"]["rate"] < 1


@pytest.mark.long
@pytest.mark.parametrize("pack", sweep(GAMES))
def test_the_report_on_people_never_speaks_of_bots(gen, folder, tmp_path, pack):
    games = folder(numbered(record(number, pack) for number in range(1, 13)))
    # The second run replaces the page of the first.
    for _ in range(2):
        run = gen("playtest", pack, "--records", games, "--out", "out")
        assert (run.status, run.err) == (0, "")
    page = re.sub(
        '<style>.*</style>|base64,[^"]*',
        "",
        (tmp_path / "out/playtest.html").read_text("utf-8"),
        flags=re.DOTALL,
    )
    for text in (run.out, page):
        assert "12 games are too few to tell" in text
        assert "Wins by seat" in text
        assert not re.search(r"\b(bots?|styles?|seed)\b", text, re.IGNORECASE)


def test_every_file_is_counted_or_named_with_its_reason(folder):
    illegal = cut(record(3), 5)
    illegal["moves"].append(illegal["moves"][-1])
    games = folder(
        {
            "good.yaml": record(),
            "good (1).yaml": record(),
            "as json.json": json.dumps(
                yaml.safe_load(record().replace("Red", "Ann")), sort_keys=True
            ),
            "early.yaml": cut(record(), 20),
            "unfinished.yml": cut(record(2), 20),
            "illegal.yaml": illegal,
            "broken.yaml": "players: [Red",
            "empty.yaml": "",
            "colony.yaml": record(1, "colonists"),
            "other map.yaml": load(EXAMPLES / "barrakesh/two-players.yaml"),
            "position.yaml": load(EXAMPLES / "barrakesh/position.yaml"),
            "map.yaml": load(MAP),
            "two.yaml": record(1, players=2),
            ".notes.txt": "Ann won",
            "old/game.yaml": record(4),
        }
    )
    report = report_on(games)
    assert [each["file"] for each in report["records"]] == [str(games / "good.yaml")]
    wanted = {
        "good (1).yaml": 'the same game as "good.yaml"',
        "as json.json": 'the same game as "good.yaml"',
        "early.yaml": 'an earlier save of the game in "good.yaml"',
        "unfinished.yml": "unfinished after 20 moves",
        "illegal.yaml": "illegal move 6",
        "broken.yaml": "]",
        "empty.yaml": "not a record",
        "colony.yaml": 'another pack; --content "colonists"',
        "other map.yaml": "another pack",
        "position.yaml": "another pack",
        "map.yaml": "not a record",
        "two.yaml": "--players 2 reports on 1 such game",
        ".notes.txt": "ends in .yaml",
        "old": "not searched",
    }
    assert reasons(report).keys() == wanted.keys()
    for name, words in wanted.items():
        assert words in reasons(report)[name]["message"], name
    assert report["problems"] == report["left_out"]
    assert {each["severity"] for each in report["problems"]} == {"warning"}
    assert "Left out: 14 of the folder's 15 files." in report["notes"]


@pytest.mark.skipif(os.name != "posix", reason="it needs pipes and links")
def test_a_pipe_and_a_dead_link_are_named_without_being_opened(folder):
    games = folder({"good.yaml": record()})
    os.mkfifo(games / "pipe.yaml")
    (games / "link.yaml").symlink_to("gone")
    found = {name: each["rule"] for name, each in reasons(report_on(games)).items()}
    assert found == {"pipe.yaml": "file.kind", "link.yaml": "file.unreadable"}


@pytest.mark.parametrize(("shared", "games"), [(4, 2), (-9, 1)])
def test_a_second_ending_counts_only_if_the_play_soon_differs(folder, write, shared, games):
    match = generator.Match.resume(write(cut(record(), shared), "start.yaml"), seed=1)
    choose = Random(1).choice
    while not match.over:
        match.play(choose(match.moves()))
    assert yaml.safe_load(match.record()) != yaml.safe_load(record())
    assert report_on(folder(numbered([record(), match.record()])))["games"] == games


def test_one_number_of_players_is_reported_at_a_time(gen, folder):
    games = folder(numbered([record(1, players=2), record(2, players=2), record(1)]))
    usual = gen("playtest", "--records", games, "--json").json
    chosen = gen("playtest", "--records", games, "--players", 3, "--json").json
    assert (usual["games"], len(usual["seats"]), usual["games_needed"]) == (2, 2, 750)
    assert (chosen["games"], len(chosen["seats"]), chosen["games_needed"]) == (1, 3, 600)
    assert list(reasons(chosen)) == ["00.yaml", "01.yaml"]
    none = gen("playtest", "--records", games, "--players", 4)
    assert none.status == 1
    assert "no finished game of Barrakesh Express for 4 players" in none.err
    assert "--players 2 reports on 2 such games" in none.err


@pytest.mark.parametrize(
    ("heading", "bots"),
    [
        ("# Played by bots: Blue, Green\n", ["Blue", "Green"]),
        ("\ufeff# Friday\r\n\r\n#played by BOTS:  Blue \r\n", ["Blue"]),
        ("# Played by: chaser, random, chaser\n", ["Red", "Blue", "Green"]),
        ("# Played by: Ann, Bo, Cy\n", []),
        ("# Played by bots:\n", []),
    ],
)
def test_games_with_bots_are_counted_and_mentioned(folder, heading, bots):
    report = report_on(folder({"a.yaml": heading + record(), "b.yaml": record(2)}))
    assert [each["bots"] for each in report["records"]] == [bots, []]
    assert ("Bots played in 1 of 2 games (a.yaml)" in report["notes"][-1]) == bool(bots)


def test_a_copy_that_has_lost_its_mark_does_not_hide_the_bots(folder):
    games = folder({"a.yaml": record(), "a (1).yaml": "# Played by bots: Red\n" + record()})
    assert report_on(games)["games_with_bots"] == 1


def won_by_the_first_seat(count):
    texts = (record(number, players=2) for number in range(1, 41))
    return [t for t in texts if generator.check(io.BytesIO(t.encode())).winners == ("Red",)][:count]


@pytest.mark.long
def test_a_run_of_luck_gets_no_advice_but_a_clear_fault_does(folder):
    few = report_on(folder(numbered(won_by_the_first_seat(5))))
    assert few["seats"][0]["low"] > 0.5
    assert few["faults"] == [] and "5 games are too few to tell" in few["advice"][0]
    more = report_on(folder(numbered(won_by_the_first_seat(14))))
    assert more["advice"][0].startswith("Seat 1 wins 100% of games, where 50% is fair.")
    assert more["too_few"]


@pytest.mark.long
def test_a_figure_that_only_just_misses_its_range_gets_no_advice(folder):
    others = (record(number, players=2) for number in range(1, 41))
    wins = won_by_the_first_seat(40)
    report = report_on(folder(numbered([*wins[:10], next(t for t in others if t not in wins)])))
    assert report["seats"][0]["low"] > 0.5
    assert report["advice"][0].startswith("Nothing stands out from chance")


@pytest.mark.long
def test_a_games_own_advice_is_given_once_it_is_sure(folder):
    playtest = generator.simulate("colonists", players=2, colours=2, games=80, jobs=1)
    report = report_on(folder(numbered(map(playtest.record, range(1, 81)))), "colonists")
    assert 'end by "target"' in report["advice"][0]
    assert "matching-dice rule fires" in " ".join(report["advice"])


def test_a_goal_that_was_met_by_luck_gets_no_advice():
    pack = open_pack("barrakesh")

    def proved(kept):
        won = {("kept", 0): kept, ("completed", 0): kept, ("kept and won", 0): kept * WHOLE_WIN}
        findings = pack.definition.bots().findings(pack.content, 4, Counter(won))
        return [each.lead for each in Evidence(findings.hypotheses, kept).proved]

    assert (proved(4), proved(12)) == ([], ["Winning goes with keeping"])


def test_enough_games_are_said_to_be_enough(folder, monkeypatch):
    monkeypatch.setattr("generator.playtest.evidence._trials_needed", lambda *_: 1)
    report = report_on(folder(numbered(map(record, range(1, 21)))))
    assert (report["too_few"], report["games_needed"]) == (False, 10)
    assert report["notes"][0].startswith("20 games are enough")


def test_colonies_that_were_set_up_differently_are_said_to_be(folder, write):
    def game(pack, colours):
        return generator.simulate(pack, players=2, colours=colours, games=1, jobs=1)

    short = write(load(DECK) | {"rules": {"target": 6}}, "short/pack.yaml")
    first, second = game(DECK, 3), game(short, 5)
    # A record that is written by hand may set its own target.
    by_hand = re.sub("(?m)^(pack|fingerprint):.*", "", second.record(1))
    report = report_on(folder(numbered([first.record(1), by_hand])), DECK)
    assert "The pack's target is 13, but it was 6 in 1 game and 13 in 1 game." in report["notes"]
    assert "colours: 3 in 1 game and 5 in 1 game" in report["notes"][-1]
    # A colour is not marked down for the games that it was not in.
    rare = second.to_json()["towers"][-1]
    assert rare["colour"] not in yaml.safe_load(first.record(1))["colours"]
    assert report["towers"][-1]["points_a_game"] == rare["points_a_game"]


@pytest.mark.parametrize(
    "flag",
    [
        "--games 1000",
        "--bots random",
        "--seed 0",
        "--jobs 1",
        "--compare barrakesh",
        "--rule trios=3",
        "--save 1",
        "--colours 5",
        "--piecepacks 1",
    ],
)
def test_options_for_bots_are_refused(gen, flag):
    run = gen("playtest", "--records", "games", *flag.split())
    assert run.status == 2
    assert f"leave out {flag.split()[0]}" in run.err


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("gone", "no such folder"),
        ("empty", "is empty"),
        ("games/a.txt", "not a folder"),
        ("games", "no finished game"),
    ],
)
def test_a_folder_with_nothing_to_report_is_an_error(gen, folder, tmp_path, path, words):
    folder({"a.txt": ""})
    (tmp_path / "empty").mkdir()
    run = gen("playtest", "--records", path, "--json")
    assert run.status == 1
    assert words in run.json["problems"][0]["message"]


@pytest.mark.parametrize(
    ("files", "size", "words"),
    sweep(
        [(limits.RECORD_FILES + 1, 0, "limit of 2,000 files"), (6, 9 * 2**20, "limit of 50 MB")], 3
    ),
)
def test_too_much_is_refused_before_any_is_read(tmp_path, files, size, words):
    for number in range(files):
        with (tmp_path / f"{number}.yaml").open("wb") as file:
            file.truncate(size)
    with pytest.raises(generator.InputError, match=words):
        generator.playtest_records(tmp_path, progress=lambda *_: pytest.fail("a file was read"))


@pytest.mark.skipif(os.name != "posix", reason="Windows allows no such name")
def test_names_stay_text(gen, folder, tmp_path):
    name = "<img src=x>\x1b[2J"
    games = folder({f"{name}.txt": ""})
    refused = gen("playtest", "colonists", "--records", games)
    folder({f"{name}.yaml": played("colonists").record(1)})
    run = gen("playtest", "colonists", "--records", games, "--out", "out")
    assert refused.err.count(r"<img src=x>\x1b[2J") == 1
    assert run.out.count(r"x>\x1b[2J") == 2
    assert (tmp_path / "out/playtest.html").read_text("utf-8").count(r"&lt;img src=x&gt;\x1b") == 2


def test_the_result_gives_back_its_records_and_never_writes_over_one(folder):
    games = folder({"a.yaml": played().record(1)})
    playtest = generator.playtest_records(games)
    assert playtest.record(1) == played().record(1)
    with pytest.raises(generator.InputError):
        playtest.write_page(games / "a.yaml")
