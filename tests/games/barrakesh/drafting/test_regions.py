"""Whole maps of real places, measured in the files that come out."""

import re
import socket
from collections import Counter
from pathlib import Path

import pytest
import shapely

import generator
from generator.maps.geography import earth_data
from tests.support import printed
from tests.support.drafts import README_DRAFT, crossings, places_of, terrain_of, values_of
from tests.support.installed import contents, shell
from tests.support.measures import missed


def board_of(folder, out):
    output = generator.build("board", folder, out=out, formats=["svg"])
    return printed.Board(out / "board.svg"), output.to_json()["components"]["board"]


def assert_it_reads_well(folder, out):
    assert generator.validate(folder, strict=True).problems == ()
    (board, facts), pack = board_of(folder, out), values_of(folder)
    assert missed(board, pack, facts["turn_degrees"]) == {}
    land = board.land()
    assert [name for name, disc in board.cities.items() if not land.contains(disc.centroid)] == []
    return board, pack


@pytest.mark.long
def test_the_readmes_italy_is_recognisable_fair_and_says_nothing_of_mars(tmp_path):
    for line in README_DRAFT:
        run = shell(line, tmp_path)
        assert run.returncode == 0 and "balance.missed" not in run.stderr, run.stderr
    folder = tmp_path / "italy"
    board, pack = assert_it_reads_well(folder, tmp_path / "out")
    at = places_of(pack)
    assert at.keys() >= {"Rome", "Milan", "Naples", "Venice", "Florence", "Palermo", "Cagliari"}
    assert min(a.distance(b) for a in at.values() for b in at.values() if a is not b) > 0.5
    assert [name for name, p in at.items() if 13 < p.x < 16 and 41.9 < p.y < 44], "Adriatic coast"
    assert crossings(pack) == []

    home, abroad = (shapely.union_all(terrain_of(folder, kind)) for kind in ("land", "abroad"))
    # Italy has 302,000 square kilometres, and a square degree there has about 9,100.
    assert home.area == pytest.approx(302_000 / 9_100, rel=0.04)
    assert abroad.contains(shapely.Point(9.1, 42.2)), "Corsica"
    assert not home.contains(shapely.Point(10.66, 45.56)), "Lake Garda"
    high = shapely.union_all(terrain_of(folder, "mountains"))
    assert high.contains(shapely.Point(7.4, 45.6)) and not high.contains(shapely.Point(11, 45))
    assert shapely.union_all(terrain_of(folder, "river")).distance(shapely.Point(9.7, 45.06)) < 0.1
    assert {"ADRIATIC SEA", "Austria"} <= board.terrain_names().keys()

    ferries = [
        r["between"]
        for r in pack["routes"]
        if shapely.LineString([at[end] for end in r["between"]]).difference(home.buffer(0.2)).length
        > 0.5
    ]
    assert len({frozenset(each) for each in ferries}) <= 2
    demand = Counter()
    for route in pack["routes"]:
        demand[route["suit"]] += route["cost"]
    del demand["any"]
    assert max(demand.values()) < 1.35 * min(demand.values())
    assert max(g["points"] for g in pack["goals"]) >= 2 * min(g["points"] for g in pack["goals"])

    words = " ".join(map(printed.text_of, printed.pages(tmp_path / "output/italy/kit.pdf")))
    # The hidden schema lists every architecture that a pack may ask for.
    words += " ".join(path.read_text("utf-8") for path in folder.glob("[!.]*"))
    assert not re.search(r"\bmar(s|tian)\b", words, re.IGNORECASE)
    assert "GeoNames" in printed.text_of(printed.pages(tmp_path / "output/italy/kit.pdf")[0])

    for players in (2, 4):
        report = generator.simulate(folder, players=players, games=300, seed=5).to_json()
        assert report["endings"]["last pyramid"] >= 0.95 * 300
        assert all(goal["high"] >= 0.35 and goal["low"] <= 0.9 for goal in report["goals"])


@pytest.mark.long
def test_the_world_wraps_and_a_stash_can_go_round_it(draft, gen, tmp_path):
    assert draft("globe", "--region", "world").status == 0
    board, pack = assert_it_reads_well(tmp_path / "globe", tmp_path / "out")
    assert "wraps" not in pack["map"] and {"New York", "Tokyo", "Sydney"} <= board.cities.keys()
    assert int(re.search(r"cheapest way round: (\d+)", gen("validate", "globe").out)[1]) <= 30
    assert board.land().contains(
        shapely.LineString([(9, board.height - 9), (board.width - 9, board.height - 9)])
    )


@pytest.mark.long
def test_a_box_may_straddle_the_date_line_with_no_network(draft, monkeypatch, tmp_path):
    monkeypatch.setattr(socket, "socket", None)
    assert draft("isles", "--region", "20S,176E,13S,171W", "--cities", 10).status == 0
    board, pack = assert_it_reads_well(tmp_path / "isles", tmp_path / "out")
    assert len(pack["cities"]) == 10 and pack["map"]["wraps"] is False
    assert board.cities["Suva"].centroid.x < board.cities["Apia"].centroid.x


@pytest.mark.long
def test_a_seed_gives_one_pack_from_the_command_or_from_python(draft, tmp_path):
    stages = []
    assert draft("a/cymru", "--region", "Wales", "--cities", 9, "--seed", 3).status == 0
    options = {"region": "Wales", "cities": 9, "jobs": 2}
    made = generator.new_pack(
        "b/cymru", seed=3, progress=lambda *each: stages.append(each), **options
    )
    generator.new_pack("c/cymru", seed=4, **options)
    first, second, third = ([*contents(tmp_path / each / "cymru").values()] for each in "abc")
    assert first == second != third
    assert Path("b/cymru/terrain.geojson") in made.files
    shares = [share for _, share in stages]
    assert len(set(shares)) > 5 and shares == sorted(shares) and shares[-1] < 1
    home = shapely.union_all(terrain_of("a/cymru", "land"))
    assert home.contains(shapely.Point(-3.6, 52.3)) and not home.contains(shapely.Point(-2.4, 52.3))


@pytest.mark.long
def test_missed_targets_are_named_but_luck_gets_only_a_note(draft, monkeypatch):
    # Against such a target even two games prove that a square is seldom claimed.
    monkeypatch.setattr("generator.games.barrakesh.bots.advice.RAREST_CLAIM", 0.99999)
    report = draft("tiny", "--region", "Andorra").json
    (missed,) = [each["message"] for each in report["problems"] if each["rule"] == "balance.missed"]
    assert missed.startswith("with 4 players") and "games see a claim of" in missed
    worst = max(report["balance"], key=lambda table: table["seat_gap"])
    seat = f"if this is luck: with {worst['players']} players, a seat is {worst['seat_gap']:.1%}"
    assert seat in " ".join(report["notes"])


@pytest.mark.parametrize(
    "options, status, words",
    [
        (["--region", "Itlay"], 2, 'did you mean "Italy"?'),
        (["--region", "Italy,Narnia"], 2, '"Narnia"'),
        (["--region", "45,5,48"], 2, "not a box"),
        (["--region", "30S,120W,35S,125W"], 2, "there is no town"),
        (["--region", "Vatican"], 1, "needs 6 towns"),
        (["--region", "Italy", "--cities", 3], 2, "from 6 to 150"),
        (["--within", "60km"], 2, "add --around"),
        (["--around", "Leeds", "--region", "Italy"], 2, "not both"),
        (["--around", "Leeds", "--within", "0"], 2, "from 5 to 1,000 km"),
        (["--cities", 20], 2, "add --region"),
        (["--region", "Italy", "--blank"], 2, "leave out --blank"),
        (["--region", "Italy", "--content", "colonists"], 1, "no map to draft"),
        (["--from", "nothing.csv"], 1, "no such file"),
    ],
)
def test_a_refusal_says_why_and_writes_nothing(draft, options, status, words):
    run = draft("mine", *options)
    assert (run.status, Path("mine").exists()) == (status, False)
    assert words in run.json["problems"][0]["message"]


def test_without_the_extra_the_message_says_how_to_install_it(draft, monkeypatch, write):
    monkeypatch.setattr(earth_data, "_folder", lambda package: None)
    names = write("Rome\nMilan\nBari\nPisa\nGenoa\nTurin\n", "names.txt")
    for options in (["--region", "Italy"], ["--from", names]):
        (problem,) = draft("mine", *options).json["problems"]
        assert problem["rule"] == "earth.missing"
        assert 'python -m pip install -e ".[earth]"' in problem["message"]
    rows = "".join(f"T{n},{40 + n % 3},{10 + n // 3}\n" for n in range(7))
    run = draft("mine", "--from", write(f"name,lat,lon\n{rows}", "towns.csv"))
    assert run.status == 0 and "earth.missing" in [each["rule"] for each in run.json["problems"]]
    assert "terrain" not in values_of("mine")
