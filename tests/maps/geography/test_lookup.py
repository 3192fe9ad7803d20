"""The gazetteer is read whole, and its towns are found by name and by place."""

import json

import pytest
from msgspec.structs import astuple

from generator.maps.geography import earth_data
from generator.maps.geography.candidates import called
from generator.maps.geography.lookup import towns_at
from generator.maps.geography.region_names import areas_called
from generator.maps.geography.spelling import letters_of
from generator.maps.geography.towns import all_towns, towns_spelt
from generator.source import documents

FIELDS = ("name", "latitude", "longitude", "countrycode", "admin1code", "population")


def as_towns(entries):
    return [
        (*(entry[field] for field in FIELDS), entry["alternatenames"]) for entry in entries.values()
    ]


@pytest.mark.long
def test_every_town_is_read_with_all_of_its_names():
    read = [(*astuple(town)[:-1], town.other_names) for town in all_towns()]
    assert read == as_towns(json.loads(earth_data.towns_file("cities500.json").read_bytes()))


def test_a_town_is_found_by_each_of_its_names_in_any_script():
    for town in all_towns()[::2999]:
        for name in filter(letters_of, [town.name, *town.other_names[-3:]]):
            assert town in dict(towns_spelt(letters_of(name))), name


def test_every_listed_code_is_a_state_of_its_country_and_every_old_name_is_a_town():
    for country, seats in documents.read_template("earth/regions.yaml")["in addresses"].items():
        for code in seats:
            states = {state for area in areas_called(code) for state in area.states}
            assert country.upper() in dict(states), (country, code)
    assert all(map(called, documents.read_template("earth/names.yaml")["also called"]))


@pytest.mark.parametrize(
    "pin, name",
    [
        ((48.8566, 2.3522), "Paris"),
        ((48.887, 2.34), "Paris"),
        ((48.80, 2.13), "Versailles"),
        ((51.53, -0.12), "London"),
        ((40.758, -73.985), "New York"),
        ((40.735, -74.17), "Newark"),
        ((47.562, 13.649), "Hallstatt"),
        ((-23.9, 133.9), "Alice Springs"),
        ((30, -40), None),
    ],
)
def test_a_pin_means_the_city_and_not_its_district_but_a_village_is_itself(pin, name):
    (town,) = towns_at([pin])
    assert (town and town.usual_name) == name
