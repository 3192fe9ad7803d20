"""What is read of the Earth's ground, against what is known of each place."""

import pytest
import shapely

from generator.maps.geography.ground_cover import ground_cover, pictures_within
from generator.maps.geography.plane import plane_round
from tests.support.economies import sweep

_GREEN = {"sand", "scrub", "snow", "ice", "peaks"}


@pytest.mark.parametrize(
    ("south_west", "north_east", "has", "lacks"),
    sweep(
        [
            ((54, -2.5), (54.5, -1.7), {"moor", "hills"}, _GREEN),  # the Dales
            ((52, 4.8), (53, 6.5), set(), {*_GREEN, "mountains"}),  # Holland
            ((45.8, 7), (46.7, 8.6), {"snow", "peaks"}, {"sand", "ice"}),  # Valais
            ((23, 26), (28, 30), {"sand"}, {"forest", "snow", "moor"}),  # Egypt
            ((-7, -68), (-2, -62), {"forest"}, _GREEN),  # the Amazon
            ((69.6, 21), (71, 30), {"moor"}, {"ice", "sand"}),  # Finnmark
            ((68, -48), (74, -36), {"ice"}, {"forest", "sand"}),  # Greenland
        ]
    ),
)
def test_the_ground_is_what_a_local_knows_it_to_be(south_west, north_east, has, lacks):
    plane = plane_round([south_west, north_east])
    home = shapely.box(*plane.points([south_west, north_east]).ravel())
    extent = max(home.bounds[2] - home.bounds[0], home.bounds[3] - home.bounds[1])
    cover = ground_cover(pictures_within(plane, home.buffer(extent).bounds), home, extent / 150)
    shares = {kind: area.intersection(home).area / home.area for kind, area in cover.areas.items()}
    assert {kind for kind in has if shares[kind] < 0.1} == set()
    assert {kind for kind in lacks if shares[kind] > 0.002} == set()
