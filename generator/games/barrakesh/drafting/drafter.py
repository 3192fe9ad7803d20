"""From a region or someone's files to a whole map: towns, land, routes and goals, tuned by bots."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from generator.artwork.print_job import PrintJob
from generator.engine.content import FORMAT, PackFolder
from generator.engine.options import bad_option
from generator.games.barrakesh.bots.balance import balance_of, missed_targets
from generator.games.barrakesh.drafting import credits, own_picture, routes_and_goals
from generator.games.barrakesh.drafting.balancing import balanced, start_checks, untuned
from generator.games.barrakesh.drafting.given import MOST_CITIES, Given
from generator.games.barrakesh.drafting.land import WORLD_EDGE, MapLand
from generator.games.barrakesh.drafting.map_draft import MapDraft
from generator.games.barrakesh.drafting.reading.sources import read_sources
from generator.games.barrakesh.drafting.town_choice import FEWEST_CITIES, choose_towns
from generator.games.barrakesh.drafting.ways import Ways
from generator.games.barrakesh.pack.terrain_files import USUAL_FILE
from generator.games.barrakesh.print.board_layout import BoardLayout, lay_out_board
from generator.games.barrakesh.print.board_report import fault_warnings
from generator.games.barrakesh.print.picture_report import paper_note
from generator.games.barrakesh.rules.content import Content
from generator.maps.geography.regions import Region, read_region
from generator.playtest.drafting import DraftRequest, PackDraft
from generator.source import limits, scalars, values
from generator.source.bundled import BASE_THEME
from generator.source.json_types import JsonObject
from generator.source.names import counted, fold_name, listed
from generator.source.problems import NOWHERE
from generator.source.wordings import Worded, joined
from generator.source.yaml_writer import yaml_flow

_EARTH_THEME = "poster"

# The tries are shared among the squares, since a large board takes longer to lay out.
_SQUARES_TRIED = 330

_COMMENTS = {
    "format": """\
A map for Barrakesh Express, a game by Matthew Rogers. "gen new" drafted it for you to edit.
The files in this folder are read together. After an edit, run: gen validate FOLDER""",
    "theme": """\
All that is printed can be changed. Files that you name are in this folder.
author: Your Name
language: de                             # en, de, fr; "gen translate" starts another
words: {route: canal, routes: canals}
art: {emblem: barge.svg, cover: cover.jpg}
The themes are poster, atlas and night.""",
    "map": """\
"wraps: false" makes it a region, and not a whole planet. "sheets: 3x2" sets the board's size, and
"turn: 0" keeps north at the top. "spread: 0" keeps the land as true as the squares allow, and 1
evens the cities out. Keep any "credit", which the data's licences ask for; see CREDITS.md.""",
    "terrain": """\
The land, which has no effect on play. Edit it in any program for GeoJSON, such as QGIS. Each
feature has a "kind", such as land, abroad, lake, forest, moor, hills, river or label.""",
    "cities": """\
Degrees have north and east positive; in x and y, y runs down the page.
The layout spreads cities to make room, and the land follows them. "pin: true" keeps one in its
true place, and "label: north" (or north-east, east, ...) fixes the side that its name is on.
The most populous are drawn largest, and "chief: true" ranks one above them.""",
    "routes": """\
A suit is clubs, diamonds, hearts, spades, or any (printed as O).
List a pair of cities twice to double its route.
Drafted costs grow with distance, mountains and sea. Tuning then adjusts them.""",
    "goals": """\
A goal is fair when it is worth about the pips of its cheapest path, which gen validate lists.
After a change, see what bots make of the map: gen playtest FOLDER""",
}
_PICTURE_COMMENTS = {
    "map": """\
The background is the board. Its "corners" are the x and y of its top left and its bottom right, so
a sharper copy can take its place. "sheets: 3x2" sets the board's size.""",
    "cities": """\
x and y are the picture's pixels, from its top left, and no city is moved from its own.
"label: north" (or north-east, east, ...) fixes the side that a name is on.""",
}


def draft_map(
    request: DraftRequest[Content], print_job: Callable[[str | None], PrintJob]
) -> PackDraft:
    """Draft whatever the request lacks. `print_job` makes a job in a theme. Raises InputError."""

    def chance(step: str) -> Random:
        return Random(f"{step} {request.seed}")

    request.progress("Choosing towns", 0)
    draft, given, region, own = _with_towns(request, chance("towns"))
    request.progress("Drawing the land", 0.08)
    # What is said of the land is of no use where none will be written.
    land = MapLand(draft, replace(given, notes=[]) if request.only else given, region)
    if own:
        own_picture.name_in(draft, own)
        draft.offer("theme", BASE_THEME)
    if picture := own.picture if own else own_picture.packs_picture(draft):
        land.is_the_packs = True
        land.landscape = own_picture.landscape_of(picture, draft, given.notes)
    _fill_the_head(draft, given, land, request.name)
    uses = credits.earth_uses(given, land, region is not None)
    if credit := credits.board_credit(uses):
        draft.offer_under("map", "credit", credit)
    if request.pack and not request.only:
        given.notes.append(_kept_and_added(draft))

    if request.only and "routes" not in request.only:
        draft.routes = given.routes
    else:
        request.progress("Laying routes", 0.16)
        ways = Ways(land.plane, land.points, land.landscape, is_painted=picture is not None)
        routes_and_goals.add_routes(draft, given, ways, chance("routes"))
    routes_and_goals.add_goals(draft, given)
    if not request.only:
        land.invent_if_lacking(chance("land"))

    # Terrain would only be sent to the workers with every batch of games.
    content, held = (
        replace(draft.content(), terrain=()),
        routes_and_goals.held_by(given, draft.towns),
    )
    content = balanced(content, held, request) if request.playtest else untuned(content, held)
    draft.adopt(content)
    checks = start_checks(content, request)

    request.progress("Laying out the board", 0.7)
    job = replace(print_job(values.given(draft.root(), "theme")), background=picture)
    layout = _laid_out(draft, given, land, job, request.playtest is None)
    files = {own.file_name: own.picture.load()} if own else {}
    if terrain := None if request.only else land.file(layout):
        draft.offer("terrain", USUAL_FILE)
        files[USUAL_FILE] = terrain.encode()
    reports = checks()
    misses, doubts = missed_targets(content, reports) if reports else ([], [])
    given.problems += (NOWHERE.warning("balance.missed", miss) for miss in misses)
    used = [
        *credits.earth_credits(uses),
        *credits.file_credits(request.sources, given, draft.towns),
        *([own.credit] if own else []),
    ]
    return PackDraft(
        draft.values(),
        _COMMENTS | (_PICTURE_COMMENTS if layout.projection.picture else {}),
        files,
        [] if request.only else used,
        balance_of(content, reports) if reports else None,
        {report.players: report.games for report in reports},
        _summary(content, layout),
        [*(region.notes if region else ()), *given.notes, *doubts],
        given.problems,
    )


def _with_towns(
    request: DraftRequest[Content], chance: Random
) -> tuple[MapDraft, Given, Region | None, own_picture.OwnPicture | None]:
    pack, count = request.pack, request.cities
    if count is not None and not FEWEST_CITIES <= count <= MOST_CITIES:
        raise bad_option("cities", f"a draft has from {FEWEST_CITIES} to {MOST_CITIES} cities")
    draft = (
        MapDraft(pack.root, PackFolder(pack.folder, pack.is_folder), request.only)
        if pack
        else MapDraft()
    )
    own, sources = own_picture.given_picture(request)
    given = read_sources(sources, draft.base, bool(own and not own.source.is_incidental))
    if own and own.source.is_incidental and not own_picture.is_of_the_towns(own, given.towns):
        own = None
    if own:
        own_picture.put_towns_on(own, given)
    where = request.regions, request.around, request.within
    region = read_region(*where) if any(where) else None
    draft.towns = choose_towns(given, region, count, chance)
    if not given.towns:
        draft.towns = sorted(draft.towns, key=lambda town: fold_name(town.name))
    return draft, given, region, own


def _fill_the_head(draft: MapDraft, given: Given, land: MapLand, folder_name: str) -> None:
    title = folder_name.replace("-", " ").replace("_", " ")[: limits.NAME_LENGTH]
    title = land.region.name if land.region else title.title() if title.islower() else title
    draft.offer("format", FORMAT)
    draft.offer("game", "barrakesh")
    draft.offer("title", scalars.try_read(scalars.name, title) or "My map")
    if not land.is_the_packs:
        draft.offer("theme", _EARTH_THEME)
    if not land.plane.wraps:
        draft.offer_under("map", "wraps", False)
    elif land.is_earth:
        draft.offer_under("map", "edge", WORLD_EDGE)


def _kept_and_added(draft: MapDraft) -> str:
    kept = [key for key in ("routes", "goals", "rules", "terrain") if draft.base.get(key)]
    note = f"The pack keeps its {listed(['cities', *kept])}; what you remove is drafted afresh."
    added = yaml_flow(draft.head)[1:-1]
    return joined(note, Worded(f" It gains {added}.")) if added else note


def _laid_out(
    draft: MapDraft, given: Given, land: MapLand, job: PrintJob, once: bool
) -> BoardLayout:
    content = draft.content()
    if draft.only:
        layout = lay_out_board(_with_printable_names(content, job), job)
    else:
        content = replace(content, terrain=content.terrain or land.terrain())
        layout, steering = _fitted_board(content, job, land.is_earth, once)
        for key, value in steering.items():
            draft.offer_under("map", key, value)
    given.problems += fault_warnings(content, layout, None)
    given.notes += filter(None, [paper_note(content, layout)])
    return layout


def _summary(content: Content, layout: BoardLayout) -> str:
    doubles = len(content.routes) - len(content.routes_between)
    return (
        f"{content.title}: {len(content.cities)} cities, {len(content.routes)} squares "
        f"({doubles} doubled) and {len(content.goals)} goals, "
        f"on {counted(layout.tiling.count, 'sheet')}."
    )


def _fitted_board(
    content: Content, job: PrintJob, is_real: bool, once: bool
) -> tuple[BoardLayout, JsonObject]:
    """Return the first layout with no fault, or else the best, and the keys that steer it so.

    Real land is kept as true to its shape as the squares allow.
    """
    content = _with_printable_names(content, job)
    tried: list[tuple[BoardLayout, JsonObject]] = []
    tries = 1 if once else max(1, _SQUARES_TRIED // len(content.routes))
    for steering in _steerings(content, is_real)[:tries]:
        layout = lay_out_board(replace(content, map=content.map.model_copy(update=steering)), job)
        tried.append((layout, steering))
        # Nothing steers a picture's cities.
        if not layout.plan.faults or layout.projection.picture:
            break
    return min(tried, key=lambda each: len(each[0].plan.faults))


def _with_printable_names(content: Content, job: PrintJob) -> Content:
    """Stand in for letters that no font has, since a font for them is added to a pack later."""
    font = job.theme.fonts["bold"]
    names = {
        city.name: f"{'n' * len(city.name)}{number}" if font.missing(city.name) else city.name
        for number, city in enumerate(content.cities)
    }
    return replace(
        content,
        cities=tuple(city._replace(name=names[city.name]) for city in content.cities),
        routes=tuple(replace(r, a=names[r.a], b=names[r.b]) for r in content.routes),
    )


def _steerings(content: Content, is_real: bool) -> list[JsonObject]:
    if "spread" in content.map.model_fields_set:
        return [{}]
    spreads = (0, 0.15, 0.3, 0.5, 0.75, 1) if is_real else (1, 0.85, 0.7, 0.5)
    return [{} if spread == 1 else {"spread": spread} for spread in spreads]
