"""Where a draft's populations come from, and the town that a map is round."""

from collections import Counter
from pathlib import Path
from random import Random

import pytest

import generator
from generator.games.barrakesh.drafting.reading.head_counts import read_populations
from generator.games.barrakesh.drafting.town_choice import choose_towns
from generator.games.barrakesh.print.city_sizes import CHIEF, TOWN, grandeurs
from generator.maps.geography import earth_data
from generator.maps.geography.regions import read_region
from tests.support.drafts import ITALIAN_TOWNS, read, values_of
from tests.support.economies import sweep

MILLIONS = ["2.75", "1.37", "0.91", "0.85", "0.32", "0.36", "0.25", "0.1"]


def listed(heading="notes", cells=("",) * 8):
    rows = zip(ITALIAN_TOWNS.items(), cells, strict=True)
    return f"name,lat,lon,{heading}\n" + "".join(f"{n},{a},{o},{c}\n" for (n, (a, o)), c in rows)


def chosen(path, region=None):
    given = read(path)
    return {town.name: town for town in choose_towns(given, region, None, Random(0))}, given


@pytest.mark.parametrize(
    "heading, cells, people",
    [
        ("pop", ["1.5m", "120k", "2 million", "900", ""], [1.5e6, 120e3, 2e6, 900, 0]),
        ("pop", ["1.250m", "1,5 Mio.", "48,000", "12,34,567"], [1.25e6, 1.5e6, 48e3, 1234567]),
        ("pop", ["c. 2,400", "5000 (2021)", "7,000[3]", "many", "3 km"], [2400, 5e3, 7e3, 0, 0]),
        ("Population (millions)", ["2.873", "1.352", "3"], [2_873_000, 1_352_000, 3e6]),
        ("Pop ('000)", ["2,873", "96.5", "12"], [2_873_000, 96_500, 12_000]),
        ("Population 2000", ["2.873", "961"], [2873, 961]),
        ("pop", ["2.873", "0.961", "1.5", "2"], [2.873, 0.961, 1.5, 2]),
        ("pop", ["1200000.0", "9" * 30], [1_200_000, 0]),
    ],
)
def test_a_column_is_read_in_its_unit(heading, cells, people):
    assert read_populations(heading, cells) == people


@pytest.mark.parametrize(
    "heading, cells, rome",
    sweep(
        [
            ("population", MILLIONS, 2_750_000),
            ("population", [round(1000 * float(each)) for each in MILLIONS], 2_750_000),
            ("population", [*MILLIONS[:-1], ""], 2_750_000),
            # Neither scores nor the figures of another century are scaled.
            ("population", [3, 2, 1, 1, 1, 1, 1, ""], 3),
            ("population", [35_000, 30_000, 29_000, 4000, 9000, 20_000, 25_000, ""], 35_000),
        ]
    ),
)
def test_the_gazetteer_tells_the_unit_of_real_towns(write, heading, cells, rome):
    towns, _ = chosen(write(listed(heading, cells), "towns.csv"))
    assert towns["Rome"].population == rome == max(town.population for town in towns.values())


def test_a_column_of_ranks_is_not_the_population(write):
    towns, _ = chosen(write(listed("Population rank", range(1, 9)), "towns.csv"))
    assert max(towns, key=lambda name: towns[name].population) == "Rome"


def test_only_a_town_of_that_name_at_that_place_gives_its_population(write, monkeypatch):
    path = write(listed() + "Paris,42.5,12,\nMy House,45.47,9.3,\nGenova,44.4,8.9,\n", "towns.csv")
    towns, _ = chosen(path)
    assert towns["Paris"].population == towns["My House"].population == 0
    assert towns["Rome"].population > towns["Genova"].population > 500_000
    monkeypatch.setattr(earth_data, "_folder", lambda package: None)
    assert not any(town.population for town in chosen(path)[0].values())


@pytest.mark.long
def test_looked_up_populations_are_kept_and_credited(draft, write):
    assert draft("mine", "--from", write(listed(), "towns.csv"), "--no-tune").status == 0
    assert values_of("mine")["cities"][0]["population"] > 2_000_000
    assert "the populations of towns" in Path("mine/CREDITS.md").read_text("utf-8")


@pytest.mark.long
def test_figures_with_no_unit_choose_the_hubs_but_are_not_kept(draft, write):
    rows = "".join(f"T{n},{n % 4 * 9},{n // 4 * 9},{2.5 if n == 7 else 0.4}\n" for n in range(12))
    run = draft("mine", "--from", write(f"name,x,y,population\n{rows}", "towns.csv"), "--no-tune")
    pack = values_of("mine")
    assert not any("population" in city for city in pack["cities"])
    assert "have no unit" in " ".join(run.json["notes"])
    assert Counter(end for route in pack["routes"] for end in route["between"])["T7"] >= 5


@pytest.mark.long
@pytest.mark.parametrize("tables", [None, "csv", "xlsx"])
def test_a_small_home_town_is_the_chief_city_and_keeps_its_population(tmp_path, tables):
    generator.new_pack(tmp_path / "mine", around="Hebden Bridge", tune=False, tables=tables)
    content = generator.load_pack(tmp_path / "mine").content
    (home,) = [city for city in content.cities if city.chief]
    assert home.name == "Hebden Bridge" and home.population < 10_000
    assert grandeurs(content, None)[content.cities.index(home)] == CHIEF
    assert len(content.routes_at[home.name]) == max(map(len, content.routes_at.values()))
    assert any(home.name in (goal.a, goal.b) for goal in content.goals)


@pytest.mark.long
def test_the_centre_is_added_once_and_is_not_marked_if_it_is_the_largest(write):
    munich = read_region([], "Munich")
    towns, _ = chosen(
        write("name,lat,lon\nMünchen,48.15,11.55\nDachau,48.26,11.43\n", "a.csv"), munich
    )
    assert "Munich" not in towns and not any(town.chief for town in towns.values())
    rows = "".join(f"Farm {n},{47.8 + n % 6 / 9},{11.1 + n // 6 / 5}\n" for n in range(30))
    assert "Munich" in chosen(write(f"name,lat,lon\n{rows}", "b.csv"), munich)[0]


def test_a_column_of_chiefs_names_is_someones_own(tmp_path):
    folder = tmp_path / "mine"
    generator.new_pack(folder, blank=True, tables="csv")
    lines = (folder / "cities.csv").read_text("utf-8-sig").splitlines()
    for cells, marked in ((["", "yes", "no", ""], [1]), (["Ulf", "yes", "", "Bo"], [])):
        rows = zip(lines, ["Chief", *cells], strict=True)
        (folder / "cities.csv").write_text("".join(f"{a},{b}\n" for a, b in rows), "utf-8")
        content = generator.load_pack(folder).content
        assert [n for n, city in enumerate(content.cities) if city.chief] == marked
        assert all(grandeurs(content, None)[n] > TOWN for n in marked)
