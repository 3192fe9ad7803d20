"""Regions by name, and which of their towns count."""

import pytest
import shapely

from generator.api.print_jobs import make_print_job
from generator.maps.geography.divisions import listed_in
from generator.maps.geography.earth_shapes import land_within
from generator.maps.geography.plane import Plane
from generator.maps.geography.region_names import area_named
from generator.maps.geography.regions import read_region
from generator.maps.geography.towns import all_towns, countries
from generator.packs.loading import open_pack
from tests.support.economies import sweep
from tests.support.examples import ROOT, load

TABLES = {name: load(ROOT / f"templates/earth/{name}.yaml") for name in ("regions", "names")}


@pytest.mark.parametrize(
    "text, codes",
    [
        *((each, "DE") for each in ("germany", "Deutschland", "Allemagne", "DEU", " de ")),
        *((each, "US") for each in ("USA", "U.S.A.", "the United States", "America")),
        *((each, "GB") for each in ("UK", "Britain", "Great Britain", "Scotland")),
        *((each, "CI") for each in ("Côte d’Ivoire", "cote d'ivoire", "Ivory Coast")),
        ("Türkiye", "TR"),
        ("日本", "JP"),
        ("Suomi", "FI"),
        ("Georgia", "GE"),
        ("Georgia, USA", "US"),
        ("Spain, Portugal", "ES PT"),
        ("Bosnia and Herzegovina and Serbia", "BA RS"),
        ("Trinidad & Tobago + Grenada", "GD TT"),
    ],
)
def test_usual_spellings(text, codes):
    found = {code for area in read_region([text]).areas for code in area.all_countries}
    assert sorted(found) == codes.split()


@pytest.mark.parametrize(
    "text", ["45,5,48,11", "48N 11E 45N 5E", "5E,45N,11E,48N", "[48, 5], [45, 11]"]
)
def test_a_box_has_its_corners_in_any_order_and_says_how_it_was_read(text):
    region = read_region([text])
    assert region.areas[0].box == (45, 5, 48, 11) and "45°N to 48°N, 5°E to 11°E" in region.notes[0]


@pytest.mark.parametrize(
    "name, kept, left",
    sweep(
        [
            ("USA", "Seattle,Miami,Key West", "Honolulu,Fairbanks"),
            ("Spain", "Palma", "Santa Cruz de Tenerife"),
            ("Portugal", "Faro", "Funchal,Ponta Delgada"),
            ("Italy", "Cagliari,Palermo", "Ajaccio"),
            ("Malta", "Victoria", "Syracuse"),
            ("Malaysia", "Kuching,Kota Kinabalu", "Singapore"),
            ("Australia", "Darwin,Hobart,Perth", "Auckland"),
            ("Europe", "Moscow,Istanbul,Lisbon", "Novosibirsk,Ankara"),
        ],
        2,
    ),
)
def test_far_off_territories_are_left_out_and_near_islands_are_not(name, kept, left):
    names = {town.name for town in read_region([name]).towns}
    assert names >= set(kept.split(",")) and names.isdisjoint(left.split(","))


def test_every_listed_group_and_every_listed_division_is_in_the_data():
    tables = TABLES["regions"]
    states = {(town.country, town.state) for town in all_towns()}
    for name in tables["groups"]:
        group = area_named(name.split(" / ")[0])
        assert group.all_countries <= countries().keys() and group.states <= states
    for code, each in tables["divisions"].items():
        names = [name for key in each for name in key.split(" / ")]
        assert [division.name for division in listed_in(code)] == names


def test_every_name_can_be_printed_and_every_well_known_town_is_in_the_data():
    names = {(town.country, town.usual_name) for town in all_towns()}
    letters = "".join({letter for _, name in names for letter in name})
    for theme in ("poster", "atlas"):
        assert make_print_job(open_pack(), theme=theme).theme.fonts["bold"].missing(letters) == ""
    listed = [*TABLES["names"]["well known"].items(), *TABLES["names"]["stepping stones"].items()]
    assert {(code, name) for code, each in listed for name in each} - names == set()


def test_every_mark_of_a_sea_is_on_water():
    land = land_within(Plane(0), (-180, -90, 180, 90), "l", 0.3, 0.2)
    marks = [
        (name, lon, lat) for name, each in TABLES["names"]["seas"].items() for lat, lon, _ in each
    ]
    assert [mark for mark in marks if shapely.contains_xy(land, *mark[1:])] == []
