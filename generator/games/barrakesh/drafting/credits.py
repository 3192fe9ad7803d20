"""Which sources of data a draft has used, and for what."""

import re
from collections.abc import Iterator, Sequence

from generator.games.barrakesh.drafting.given import Given, GivenTown
from generator.games.barrakesh.drafting.land import MapLand
from generator.maps.geography.earth_data import GEONAMES, GSHHG, US_COUNTIES, DataSource
from generator.playtest.drafting import Credit, Source
from generator.source.names import listed

EarthUses = Sequence[tuple[DataSource, str]]
"""Sources, each with something that came from it."""


def earth_uses(given: Given, land: MapLand, has_region: bool) -> EarthUses:
    """List what the draft took from the Earth's data."""
    uses = list(land.uses)
    if given.used_gazetteer or has_region:
        uses.insert(0, (GEONAMES, "the names, places and populations of towns"))
    elif given.used_populations:
        uses.insert(0, (GEONAMES, "the populations of towns"))
    if land.is_earth and land.region and land.region.has_outline:
        uses.append((US_COUNTIES, "the region's outline"))
    return uses


def board_credit(uses: EarthUses) -> str | None:
    """Write the line for the board, which has room only for the two main sources."""
    shown = [source.brief for source in (GEONAMES, GSHHG) if source in dict(uses)]
    return f"Data from {listed(shown)}" if shown else None


def earth_credits(uses: EarthUses) -> Iterator[Credit]:
    """Credit each source once."""
    for source in dict(uses):
        gave = "; ".join(what for each, what in uses if each == source)
        yield Credit(source.name, gave, source.terms, source.link)


def file_credits(
    sources: Sequence[Source], given: Given, towns: Sequence[GivenTown]
) -> Iterator[Credit]:
    """Credit each of the user's files that the map has anything from."""
    files = {
        "towns": {town.where.file for town in towns},
        "routes": {route.where.file for route in given.routes},
        "goals": {goal.where.file for goal in given.goals},
        "terrain": {shape.place.file for shape in given.shapes},
    }
    for path in (source.path for source in sources):
        # A part of an archive is named as if the archive were its folder.
        own = re.compile(re.escape(str(path)) + "(/.*)?").fullmatch
        if gave := [what for what, names in files.items() if any(own(n or "") for n in names)]:
            yield Credit(path.name, listed(gave), "It is under its author's terms.")
