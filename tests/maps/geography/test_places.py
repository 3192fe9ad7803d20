"""States, counties, surroundings and boxes, by the names that people type."""

import re
import subprocess
import sys
from random import Random

import pytest
import shapely

from generator.maps.geography.division_areas import towns_of
from generator.maps.geography.divisions import divisions_of
from generator.maps.geography.landscape import real_landscape
from generator.maps.geography.plane import plane_round
from generator.maps.geography.regions import read_region
from generator.maps.geography.surroundings import read_distance
from generator.maps.geography.towns import countries
from generator.source.problems import InputError
from generator.source.wordings import on_page
from tests.support.economies import sweep


def names_in(region):
    return {town.usual_name for town in region.towns}


def refusal(*where):
    with pytest.raises(InputError) as caught:
        read_region(*where)
    return caught.value.problems[0].wording


@pytest.mark.parametrize(
    "text, title, inside, outside",
    sweep(
        [
            ("yorkshire", "Yorkshire", "Leeds,Hull,York,Sheffield,Whitby", "Manchester,Grimsby"),
            ("Devon", "Devon", "Plymouth,Torquay,Exeter", "Saltash,Taunton"),
            ("Sussex", "Sussex", "Brighton,Chichester,Hastings", "Portsmouth"),
            ("Kent England", "Kent", "Dover,Gillingham", "Hastings"),
            ("Rutland", "Rutland", "Oakham", "Leicester"),
            ("Co. Kerry", "Kerry", "Tralee", "Cork"),
            ("County Wexford", "Wexford", "Gorey", "Cadillac"),
            ("Munster", "Munster", "Cork,Limerick", "Münster"),
            ("Orange County CA", "Orange County", "Anaheim,Irvine", "Long Beach,Orlando"),
            ("Orange County, Florida", "Orange County", "Orlando", "Anaheim"),
            ("Thueringen", "Thüringen", "Erfurt,Jena", "Leipzig"),
            ("skane", "Skåne", "Malmö,Lund", "Halmstad"),
            ("Granada", "Granada", "Motril", "Málaga"),
            ("Otago", "Otago", "Dunedin,Queenstown", "Invercargill"),
            ("Tenerife", "Tenerife", "Arona", "Telde"),
            ("Devon, Cornwall", "Devon and Cornwall", "Exeter,Truro", "Taunton"),
            ("Tuscany, Umbria", "Tuscany and Umbria", "Florence,Perugia", "Rome"),
            ("Penal/Debe, Trinidad and Tobago", "Around Penal/Debe", "Debe", "Güiria"),
        ]
    ),
)
def test_a_state_or_county_has_its_own_towns_and_those_it_surrounds(text, title, inside, outside):
    region = read_region([text])
    assert region.name == title
    assert names_in(region) >= set(inside.split(","))
    assert names_in(region).isdisjoint(outside.split(","))


@pytest.mark.long
def test_any_division_is_found_by_its_full_name():
    every = [each for code in countries() for each in divisions_of(code)]
    for division in Random(0).sample(every, 40):
        region = read_region([str(division)])
        assert len(region.areas) == 1 and set(region.towns) & set(towns_of(division)), division


@pytest.mark.parametrize(
    "text, is_a_town",
    sweep([("Limburg", False), ("Magdalena", False), ("St Ives", True), ("Springfield", True)]),
)
def test_each_choice_for_a_shared_name_finds_a_place_of_its_own(text, is_a_town):
    def where(name):
        return ([], name) if is_a_town else ([name],)

    try:
        said = read_region(*where(text)).notes[0]
    except InputError as error:
        said = error.problems[0].message
    choices = re.findall(r'"([^"]+)"', said.partition("write")[2])
    areas = [read_region(*where(choice)).areas for choice in choices]
    assert all(len(each) == 1 for each in areas)
    assert len({each[0] for each in areas}) == len(choices) > 1


@pytest.mark.parametrize(
    "where, words",
    sweep(
        [
            ((["Yorkshre"],), 'did you mean "Yorkshire"?'),
            ((["Devonshire"],), 'did you mean "Devon"?'),
            ((["Argyll"],), 'did you mean "Argyll and Bute"?'),
            ((["County Antrim"],), '"Antrim and Newtownabbey"'),
            ((["Black Forest"],), '--around "Black Forest, Colorado, United States"'),
            ((["Kent County, Texas, Ohio, Narnia"],), '"Narnia"'),
            (([], "Bostn"), 'did you mean "Boston, Massachusetts'),
            (([], "Boston, Narnia"), 'is called "Narnia"'),
            (([], "Italy"), 'use --region "Italy", or for the town write "Italy, Texas'),
            (([], "53.8,-1.5"), "not the name of a town"),
        ]
    ),
)
def test_a_name_is_not_taken_for_an_unlikely_place(where, words):
    message = refusal(*where)
    assert words in message and "--" not in on_page(message)


@pytest.mark.long
def test_a_name_with_nothing_after_it_gets_a_note_of_where_it_is():
    assert read_region(["Marin"]).notes == ["The map is of Marin County, California."]
    assert '"Kent County, Michigan"' in read_region(["Kent"]).notes[0]


@pytest.mark.parametrize(
    "text, km",
    [("60", 60), (" 60 KM", 60), ("40 miles", 64.37), ("60,5km", 60.5), ("1,000 km", 1000)],
)
def test_a_distance_is_read_as_it_is_typed(text, km):
    assert read_distance(text) == pytest.approx(km, abs=0.01)


@pytest.mark.parametrize("text", ["0", "4.9", "5000km", "-5", "500m", "far", "", "nan"])
def test_a_distance_that_makes_no_map_is_refused(text):
    with pytest.raises(InputError, match=r"distance such as|reach from 5"):
        read_distance(text)


@pytest.mark.parametrize(
    "town, within, inside, outside",
    sweep(
        [
            ("Boston", None, "Worcester,Providence", "Hartford"),
            ("Boston, Lincolnshire", None, "Spalding", "Worcester"),
            ("Leeds", "20km", "Bradford", "York"),
            ("Leeds", "25mi", "York", "Sheffield"),
            ("Reykjavik", None, "Selfoss", "Akureyri"),
        ]
    ),
)
def test_a_towns_surroundings_reach_as_far_as_is_asked_or_suits(town, within, inside, outside):
    names = names_in(read_region([], town, within))
    assert names >= set(inside.split(",")) and outside not in names


@pytest.mark.parametrize(
    "box, title",
    sweep(
        [
            ("53.3N,2.6W,54.6N,0.2E", "Yorkshire"),
            ("49.9N,5.8W,51.25N,2.9W", "Devon and Cornwall"),
            ("45.8N,5.9E,47.8N,10.5E", "Switzerland"),
        ]
    ),
)
def test_a_box_is_named_for_the_place_that_it_holds(box, title):
    assert read_region([box]).name == title


@pytest.mark.long
def test_a_country_does_not_read_the_counties():
    script = (
        "import generator, tempfile; from generator.maps.geography import earth_data\n"
        "del earth_data.divisions_file\n"
        "with tempfile.TemporaryDirectory() as folder:\n"
        "    generator.new_pack(folder + '/it', region='Italy', tune=False, cities=8)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


@pytest.mark.parametrize(
    "name, inside, outside",
    sweep(
        [
            # Each pair is some three kilometres to either side of a border.
            ("Arizona", [(31.36, -110.0), (36.97, -109.08)], [(31.31, -110.0), (36.97, -109.01)]),
            ("San Diego County", [(32.63, -116.4)], [(32.58, -116.4)]),
        ]
    ),
)
def test_a_state_or_county_of_the_usa_ends_at_its_true_border(name, inside, outside):
    region = read_region([name])
    places = [town.place for town in region.towns]
    plane = plane_round(places)
    home = real_landscape(plane, plane.points(places[::9]), region).home
    assert shapely.contains_xy(home, plane.points(inside)).all()
    assert not shapely.contains_xy(home, plane.points(outside)).any()
