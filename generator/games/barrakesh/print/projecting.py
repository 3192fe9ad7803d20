"""Which projection a pack's map is drawn in."""

from generator.drawing.geometry import Box
from generator.games.barrakesh.rules.content import Content
from generator.layout.projection import Projection, planet, quiet_meridian, region


def _edge_meridian(content: Content) -> float:
    if content.map.edge is not None:
        return content.map.edge
    lons = {city.name: city.at[1] for city in content.cities}
    return quiet_meridian([*lons.values()], [(lons[r.a], r.span) for r in content.routes])


def project(content: Content, area: Box, margin: float) -> Projection:
    """Fit the planet, or the region that holds the cities, into `area`."""
    if content.map.wraps:
        return planet(area, _edge_meridian(content))
    return region(area, [city.at for city in content.cities], content.geographic, margin)
