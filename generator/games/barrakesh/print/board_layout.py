"""Laying out a board, afresh or from an edition's layout."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from generator.artwork.print_job import PrintJob
from generator.games.barrakesh.print import board_input
from generator.games.barrakesh.print.board_map import (
    BoardMap,
    picture_board,
    picture_maps,
    picture_tilings,
    spread_map,
)
from generator.games.barrakesh.print.board_repair import repair_board
from generator.games.barrakesh.print.city_sizes import (
    grandeurs,
    outranked,
    wished_radii,
    with_room,
)
from generator.games.barrakesh.print.ground import Ground
from generator.games.barrakesh.print.kept_board import KeptBoard
from generator.games.barrakesh.print.skylines import Skyline, skylines
from generator.games.barrakesh.rules.content import Content
from generator.games.barrakesh.rules.scenery import Feature
from generator.maps.layout.arrange import arrange
from generator.maps.layout.carrying_over import EarlierPlan
from generator.maps.layout.city_growth import grow_cities, regrow_cities
from generator.maps.layout.measures import measured
from generator.maps.layout.panel_spots import expected_boxes
from generator.maps.layout.plan import LayoutInput, Plan
from generator.maps.layout.projection import Projection, rim
from generator.maps.layout.warp import Warp
from generator.press.tiling import Tiling

# A picture is tried at no more than this many sizes.
_PICTURE_SIZES = 4


@dataclass(frozen=True)
class BoardLayout:
    """A board's size, its projection, and where everything on it goes."""

    spread: BoardMap
    projection: Projection
    input: LayoutInput
    plan: Plan
    skylines: tuple[Skyline, ...]
    earlier: EarlierPlan | None = None
    """The edition's plan, if this one started from it."""
    is_cramped: bool = False
    """Some fault comes of keeping to an edition's layout."""
    drawn_backwards: frozenset[int] = frozenset()
    """The routes whose ends were swapped since they were first drawn. Their dashes stay put."""

    @property
    def tiling(self) -> Tiling:
        return self.spread.tiling

    @property
    def terrain(self) -> tuple[Feature, ...]:
        return self.spread.terrain

    @cached_property
    def ground(self) -> Ground:
        return Ground(self.terrain, self.projection)


def lay_out_board(
    content: Content, job: PrintJob, search: Callable[[LayoutInput], Plan] = arrange
) -> BoardLayout:
    """Work out the board's size, and where its terrain, cities, lines and panels go."""
    spread = spread_map(content, job)
    if spread.kept:
        return _from_edition(content, job, spread, spread.kept)
    grades = grandeurs(content, None)
    wished = wished_radii(content, grades, job.theme)
    roomy = with_room(lambda wanted: job.slow_step(search, wanted), content, grades)
    if spread.mounting:
        spread, layout_input, plan = _on_picture(content, job, spread, roomy)
        projection = spread.projection
    else:
        layout_input, plan = _searched(content, job, spread, roomy)
        # Cities move a little while lines are placed, so the terrain is warped to follow them.
        edge = rim(layout_input.area, [*spread.projection.cities, *plan.cities])
        nudge = Warp([*spread.projection.cities, *edge], [*plan.cities, *edge])
        projection = spread.projection.bent(nudge, plan.cities)
    chosen = skylines(content, job.theme, grades, {})
    layout_input, plan = job.slow_step(grow_cities, layout_input, plan, wished)
    return BoardLayout(
        spread, projection, outranked(layout_input, content, grades, wished), plan, chosen
    )


def _on_picture(
    content: Content, job: PrintJob, first: BoardMap, search: Callable[[LayoutInput], Plan]
) -> tuple[BoardMap, LayoutInput, Plan]:
    """Enlarge a picture until its plan has no fault that more room could mend."""
    board = picture_board(content, job)
    most = max(map(board.scale_on, picture_tilings(content, job)))
    hopeless = {city for pair, need in board.scales_needed.items() if need > most for city in pair}
    tried = []
    for spread in islice(picture_maps(content, job), _PICTURE_SIZES):
        bare = board_input.layout_input(content, job, spread, spread.projection.cities)
        layout_input = bare._replace(panels=board_input.mounted_panels(content, job, spread))
        plan = search(layout_input)
        faults = [f for f in plan.faults if not hopeless & f.cities(layout_input.links)]
        tried.append(
            (len(faults), spread._replace(why_afresh=first.why_afresh), layout_input, plan)
        )
        if not faults:
            break
    return min(tried, key=lambda each: each[0])[1:]


def _searched(
    content: Content, job: PrintJob, spread: BoardMap, search: Callable[[LayoutInput], Plan]
) -> tuple[LayoutInput, Plan]:
    homes, wishes = spread.projection.cities, board_input.wishes(content, job, spread)
    layout_input = board_input.layout_input(content, job, spread, homes)
    expected = expected_boxes(homes, layout_input.links, layout_input.area)
    panels = board_input.panels_among(wishes, spread, layout_input, expected)
    layout_input = layout_input._replace(panels=panels.boxes)
    # Panels take what space the map leaves. Only if it leaves none does it make way for them.
    if panels.clear:
        pinned = tuple(box for box, wish in zip(panels.boxes, wishes, strict=True) if wish.pinned)
        found = search(layout_input._replace(panels=pinned))
        taken = board_input.taken(layout_input, found)
        panels = board_input.panels_among(wishes, spread, layout_input, taken)
        if panels.clear:
            layout_input = layout_input._replace(panels=panels.boxes)
            return layout_input, measured(layout_input, found)
    return layout_input, search(layout_input)


def _from_edition(
    content: Content, job: PrintJob, spread: BoardMap, kept: KeptBoard
) -> BoardLayout:
    layout_input, repaired, projection, earlier = repair_board(content, job, spread, kept)
    cities = zip(content.cities, kept.cities, strict=True)
    grades = grandeurs(content, kept)
    chosen = skylines(
        content,
        job.theme,
        grades,
        {city.name: Skyline(*was.skyline) for city, was in cities if was},
    )
    radii = [
        was.radius if was and was.least_radius == station.radius else None
        for was, station in zip(kept.cities, layout_input.stations, strict=True)
    ]
    plan = repaired.plan
    if repaired.is_same:
        layout_input = layout_input.with_radii(filter(None, radii))
    else:
        wished = wished_radii(content, grades, job.theme)
        layout_input, plan = regrow_cities(layout_input, plan, wished, radii)
    is_cramped = bool(repaired.new_faults or (plan.faults and kept.file.frame.cramped))
    swapped = frozenset(
        number
        for number, (link, was) in enumerate(zip(layout_input.links, earlier.links, strict=True))
        if was is not None and earlier.is_reversed(number, link) != kept.file.routes[was].backwards
    )
    return BoardLayout(spread, projection, layout_input, plan, chosen, earlier, is_cramped, swapped)
