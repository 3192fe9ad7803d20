"""A board stays as its edition had it, but for what an edit forces."""

import json
import math
import shutil
import statistics
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
import shapely
import yaml
from PIL import Image

import generator
from generator.api.print_jobs import make_print_job
from generator.games.barrakesh.print import board_layout, board_map
from generator.games.barrakesh.print.board import board
from generator.packs.loading import open_pack
from generator.source.wordings import on_page
from tests.support import printed
from tests.support.designing import Designing
from tests.support.economies import sweep
from tests.support.kept_boards import KeptMap, places_on
from tests.support.maps import bundled_map, generated_map

RELEASED = Path(__file__).parents[3] / "released" / "layout-1"
PER_MM = 3


class Kept:
    """A pack that has an edition, to be edited as `pack` and printed."""

    def __init__(self, folder):
        self.folder, self.out = folder, folder.with_name("out")
        self.pack = yaml.safe_load((folder / "pack.yaml").read_text("utf-8"))
        self.file = folder / "editions" / "1" / "as-printed" / "layout.json"

    def save(self):
        (self.folder / "pack.yaml").write_text(yaml.safe_dump(self.pack), "utf-8")
        return self.folder

    def print(self, formats=("svg",), **options):
        output = generator.build(
            "board", self.save(), out=self.out, formats=formats, dpi=76, **options
        )
        self.board = printed.Board(self.out / "board.svg")
        self.changes = output.to_json()["components"]["board"].get("since_edition")
        self.warnings = {each.rule: each for each in output.problems}
        return places_on(self.board)

    def pixels(self):
        """Render the board down to its lower border, which has the edition's mark."""
        self.print(("svg", "png"))
        return np.asarray(Image.open(self.out / "board.png").convert("RGB"))[: -7 * PER_MM]

    def pages(self, **changes):
        """Give the sheets as their shapes, without the edition's mark."""
        pack = open_pack(self.save())
        job = replace(make_print_job(pack), edition=None, **changes)
        return repr(board(pack.content, job).sheets)

    def on_slips(self):
        pack = open_pack(self.save())
        places = board_map.spread_map(pack.content, make_print_job(pack)).projection.cities
        return {city.at: place for city, place in zip(pack.content.cities, places, strict=True)}


@pytest.fixture
def isle(tmp_path):
    return Kept(shutil.copytree(RELEASED / "region", tmp_path / "pack"))


@pytest.fixture
def globe(tmp_path):
    return Kept(shutil.copytree(RELEASED / "planet", tmp_path / "pack"))


@pytest.fixture
def keep(write):
    def kept(pack, **options):
        folder = write(pack, "pack/pack.yaml").parent
        generator.keep_edition(folder, "1", **options)
        return Kept(folder)

    return kept


def moved(before, after):
    """Name what is on both boards, and not in the same place."""
    return {name for name in before.keys() & after.keys() if before[name] != after[name]}


def route(a, b, cost=8):
    return {"between": [a, b], "cost": cost, "suit": "any"}


def rename(pack, old, new):
    pack |= yaml.safe_load(yaml.safe_dump(pack).replace(old, new))


def add_city(pack, lat=45.5, lon=3.5):
    pack["cities"].insert(0, {"name": "Fir", "lat": lat, "lon": lon})
    pack["routes"].insert(0, route("Fir", "Damson", 4))


def remove_city(pack):
    del pack["cities"][4], pack["routes"][5:]


MAPS = {
    "planet": lambda: yaml.safe_load((RELEASED / "planet" / "pack.yaml").read_text("utf-8")),
    "region": lambda: yaml.safe_load((RELEASED / "region" / "pack.yaml").read_text("utf-8")),
    "mars": bundled_map,
    "clustered": lambda: generated_map(6, 16, clustered=True),
}


@pytest.mark.parametrize("name", sweep(MAPS))
def test_an_edition_prints_the_board_that_was_kept_without_any_search(keep, monkeypatch, name):
    kept = keep(MAPS[name]())
    fresh = kept.pages(kept_layout=None)
    monkeypatch.delattr(board_layout, "_searched")
    monkeypatch.delattr(board_map, "_spread_afresh")
    assert kept.pages() == fresh


def test_edits_that_change_no_size_move_nothing(isle):
    before = isle.print()
    isle.pack["routes"][1] |= {"cost": 7}
    isle.pack["routes"][2] |= {"suit": "spades", "cost": 20}
    isle.pack["goals"][0]["points"] = 9
    isle.pack["title"] = "Another Title Altogether"
    assert sorted(isle.print().values()) == sorted(before.values())
    assert isle.changes == {"kept": 17, "moved": [], "added": []}


@pytest.mark.long
def test_the_order_of_lists_and_of_a_routes_ends_changes_no_pixel(globe):
    before = globe.pixels()
    for each in globe.pack["routes"]:
        each["between"].reverse()
    globe.pack["routes"].reverse()
    globe.pack["cities"].reverse()
    assert np.abs(globe.pixels().astype(int) - before).max() < 40


# Each edit, and the things that it may change besides those that it adds or removes.
EDITS = {
    "city added on a label": (add_city, ["label High Moor", "name Damson"]),
    "square grows": (lambda p: p["routes"][6].update(cost=12), []),
    "half of a double shrinks": (lambda p: p["routes"][1].update(cost=3), []),
    "route added": (lambda p: p["routes"].insert(0, route("Elm", "Birch")), ["Elm", "Weald"]),
    "route removed": (lambda p: p["routes"].pop(4), []),
    "route doubled": (lambda p: p["routes"].append(route("Damson", "Alder")), ["Damson - Alder"]),
    "double made single": (lambda p: p["routes"].pop(1), ["Cedar - Birch"]),
    "city removed": (remove_city, []),
    "city renamed": (lambda p: rename(p, "Elm", "Elmington"), []),
    "city moved": (lambda p: p["cities"][4].update(lon=3.6), ["Elm"]),
    "label": (lambda p: p["cities"][3].update(label="west"), ["name Damson"]),
    "along and bend": (lambda p: p["routes"][4].update(along=0.4, bend=0.1), ["Damson - Alder"]),
    "label of the terrain removed": (lambda p: p["terrain"].pop(2), []),
}


@pytest.mark.parametrize("name", sweep(EDITS))
def test_an_edit_changes_no_pixel_far_from_what_it_forces(isle, name):
    edit, allowed = EDITS[name]

    def shapes():
        drawn = isle.board
        kinds = (drawn.cities, drawn.names, drawn.squares, drawn.lines, drawn.terrain_names())
        return {shape for kind in kinds for shape in kind.values()}

    before, places, old, on_slips = isle.pixels(), places_on(isle.board), shapes(), isle.on_slips()
    edit(isle.pack)
    rows, columns = np.nonzero((isle.pixels() != before).any(axis=2))
    assert (isle.board.collisions(), isle.changes is None) == ([], False)
    strays = [n for n in moved(places, places_on(isle.board)) if not any(a in n for a in allowed)]
    assert strays == []
    forced = shapely.union_all([shape.buffer(7) for shape in old ^ shapes()])
    if name == "route doubled":
        # PDFium snaps a path that is one rectangle to whole pixels, such as a board's only bar.
        forced |= isle.board.squares["Birch - Cedar 8D", 1].buffer(4)
    assert len(rows)
    changed = np.stack([columns, rows], axis=1) / PER_MM
    assert changed[~shapely.contains_xy(forced, *changed.T)][:5].tolist() == []
    assert not moved(on_slips, isle.on_slips())

    draft = isle.pages()
    generator.keep_edition(isle.folder, "2")
    assert isle.pages() == draft


@pytest.mark.parametrize("name", sweep(["planet", "mars", "clustered"]))
def test_single_edits_of_costs_move_a_few_things_and_bring_no_fault(write, name):
    outcomes = list(KeptMap(write(MAPS[name]())).cost_edits(12, resizing=True))
    assert statistics.median(each.moved for each in outcomes) <= 1
    assert [each for each in outcomes if each.gains_fault or each.moved > 9] == []


@pytest.mark.long
def test_a_square_with_no_room_to_grow_moves_its_neighbours_and_says_which(keep):
    mars = keep(bundled_map())
    before = mars.print()
    min(mars.pack["routes"], key=lambda each: each["cost"])["cost"] = 18
    after = mars.print()
    listed = {f"{each['kind']} {each['name']}" for each in mars.changes["moved"]}
    seen = {name for name in moved(before, after) if name.startswith(("city", "name", "square"))}
    assert seen
    assert seen <= listed
    assert (len(listed) < 8, mars.board.collisions(), mars.warnings) == (True, [], {})
    assert after["land"] == before["land"]


WIDE_EDITS = {
    "squares resized": lambda p: p["rules"].update(exact_cover=False),
    "theme": lambda p: p.update(theme="poster"),
    "language": lambda p: p.update(language="de"),
    "dedication": lambda p: p.update(dedication="For Ann,\non her birthday"),
    "terrain": lambda p: p["terrain"].append({"kind": "volcano", "at": [45, 260], "size": 20}),
    "key": lambda p: p["map"].update(key=[-70, 60]),
    "the same sheets": lambda p: p["map"].update(sheets="2x1"),
}


@pytest.mark.parametrize("name", sweep(WIDE_EDITS, quick=0))
def test_wider_edits_keep_the_frame_and_the_cities(globe, name):
    before = globe.print()
    WIDE_EDITS[name](globe.pack)
    changed = moved(before, globe.print())
    assert not {name for name in changed if name.startswith(("city", "land", "board"))}
    assert (globe.board.collisions(), "board.afresh" in globe.warnings) == ([], False)


@pytest.mark.long
def test_a_name_of_the_terrain_makes_way_for_new_relief(isle):
    before = isle.print()
    isle.pack["terrain"].append({"kind": "volcano", "at": [45.5, 3.5], "size": 0.2})
    assert moved(before, isle.print()) == {"label High Moor"}


@pytest.mark.long
def test_a_picture_makes_room_for_itself(isle):
    before = isle.print()
    Image.new("RGB", (300, 300), "teal").save(isle.folder / "elm.png")
    isle.pack["art"] = {"Elm": "elm.png"}
    assert moved(before, isle.print()) <= {"name Elm"}
    left, _, right, _ = isle.board.cities["Elm"].bounds
    assert (right - left, isle.board.collisions()) == (pytest.approx(12, abs=0.6), [])


@pytest.mark.long
def test_the_land_follows_a_city_that_is_held_far_from_it(isle):
    isle.pack["cities"][3] |= {"across": 0.05, "down": 0.9}
    places = isle.print()
    width, height = places["board"]
    spot = 7 + 0.05 * (width - 14), 7 + 0.9 * (height - 14)
    assert places["city Damson"] == pytest.approx(spot, abs=0.02)
    assert isle.board.land().contains(shapely.Point(spot))


@pytest.mark.long
def test_a_pinned_city_goes_to_its_true_place(globe):
    before = globe.print()
    globe.pack["cities"][0]["pin"] = True
    after = globe.print()
    assert after["city Alder"][1] == pytest.approx(7 + 240 * 70 / 180, abs=0.02)
    assert {name for name in moved(before, after) if name.startswith("city")} == {"city Alder"}


@pytest.mark.long
def test_cutting_a_poster_into_sheets_moves_things_off_the_joins(keep):
    mars = keep(bundled_map(), poster=True)
    poster = mars.print(poster=True)
    assert mars.changes["moved"] == []
    assert moved(poster, mars.print())
    assert (mars.board.collisions(), mars.warnings) == ([], {})


@pytest.mark.long
def test_a_poster_has_the_same_board_as_the_sheets(globe):
    assert globe.print(poster=True) == globe.print()


NEW_FRAMES = {
    "sheets": (lambda p: p["map"].update(sheets="2x2"), "sheets"),
    "turn": (lambda p: p["map"].update(turn=0), '"turn" under "map" has changed'),
    "spread": (lambda p: p["map"].update(spread=0.5), '"spread" under "map" has changed'),
    "far city": (lambda p: add_city(p, 30, 20), "Fir lies outside"),
    "all moved": (lambda p: [c.update(lat=c["lat"] + 0.1) for c in p["cities"]], "little of the"),
}


@pytest.mark.parametrize("name", sweep(NEW_FRAMES, quick=0))
def test_another_frame_starts_afresh_and_says_why(isle, name):
    edit, reason = NEW_FRAMES[name]
    edit(isle.pack)
    places = isle.print()
    assert reason in isle.warnings["board.afresh"].message
    assert (isle.changes, isle.print(afresh=True)) == (None, places)
    assert "board.afresh" not in isle.warnings


@pytest.mark.long
def test_an_edition_keeps_the_size_that_it_was_printed_at(keep):
    kept = keep(MAPS["planet"]() | {"map": {"wraps": True, "sheets": "2x1"}}, sheets=(2, 2))
    assert math.prod(kept.print()["board"]) == 4 * 192.5 * 254
    assert "because the edition asks" in kept.warnings["board.paper"].message
    assert math.prod(kept.print(sheets=(2, 1))["board"]) == 2 * 192.5 * 254


@pytest.mark.long
def test_a_fault_that_cannot_be_repaired_names_the_way_out(isle):
    isle.pack["map"]["key"] = [48, 3]
    isle.print()
    problem = isle.warnings["board.collision"]
    assert problem.message.endswith("with --afresh")
    assert on_page(problem.wording).endswith("lay the board out afresh")


@pytest.mark.parametrize("name", sweep(["planet", "mars", "region"], quick=0))
def test_a_drag_lands_where_it_is_dropped_and_leaves_the_frame(keep, name):
    kept = keep(MAPS[name]())
    before, studio = kept.print(), Designing(kept.folder)
    city = kept.pack["cities"][3]["name"]
    x, y = before[f"city {city}"]
    studio.apply(studio.draw().moved(studio.design, studio.key(city), (x + 6, y - 5)))
    studio.edits.save()
    after = (kept := Kept(kept.folder)).print()
    assert after[f"city {city}"] == pytest.approx((x + 6, y - 5), abs=0.3)
    assert (after["land"], "board.afresh" in kept.warnings) == (before["land"], False)


DAMAGE = {
    "a city is gone": lambda layout: layout["cities"].pop("Elm"),
    "no number": lambda layout: layout["cities"]["Elm"].update(centre=[math.nan, 1]),
    "no line": lambda layout: layout["routes"][0].update(line=[]),
    "no scale": lambda layout: layout["frame"].update(flat=[0] * 6),
    "huge": lambda layout: layout["frame"].update(columns=90, rows=90),
    "flat warp": lambda layout: layout["warps"][0].update(starts=[[0, 0]] * 3, ends=[[9, 9]] * 3),
    "empty": dict.clear,
}


@pytest.mark.parametrize("name", DAMAGE)
def test_a_damaged_layout_is_refused_by_its_file(isle, name):
    DAMAGE[name](layout := json.loads(isle.file.read_text("utf-8")))
    isle.file.write_text(json.dumps(layout), "utf-8")
    with pytest.raises(generator.InputError, match=r"layout\.json: error: .* damaged.*--afresh"):
        isle.print()


def test_a_later_format_asks_for_an_upgrade(isle):
    isle.file.write_text('{"format": 2}', "utf-8")
    with pytest.raises(generator.InputError, match="format 2; upgrade"):
        isle.print()
