"""A map's cities, routes and goals as things to edit."""

from dataclasses import replace
from functools import cache, partial

from generator.artwork.faces.marked_text import Signs
from generator.artwork.print_job import PrintJob
from generator.artwork.theme import Theme
from generator.engine.content import PackFolder
from generator.engine.faces import FaceFields
from generator.games.barrakesh.pack.art_slots import city_slot
from generator.games.barrakesh.pack.keys import SLIPS
from generator.games.barrakesh.pack.preview import preview_of
from generator.games.barrakesh.print.slip_faces import SlipFaces
from generator.games.barrakesh.print.text_signs import text_signs
from generator.games.barrakesh.rules.content import Content, Goal
from generator.games.barrakesh.rules.suits import LETTERS, read_suit
from generator.games.barrakesh.rules.switches import Switches
from generator.games.barrakesh.screens import STYLESHEET, design_forms
from generator.games.barrakesh.screens.design_edits import (
    CITY,
    GOAL,
    ROUTE,
    DesignMap,
    kept_as_drawn,
)
from generator.games.barrakesh.screens.design_picture import EditableMap
from generator.press.imposition import Side
from generator.source.editing import Edit, NewKey
from generator.source.names import counted, first_few, fold_name, listed
from generator.source.scalars import try_read
from generator.source.values import LocatedMap, entries, section
from generator.widgets.controls.messages import refusal
from generator.widgets.design_screen import (
    Design,
    PackChange,
    Thing,
    ThingList,
    ValuePath,
    printable,
)
from generator.widgets.forms import Setting, cell, items, rule_settings, value_at
from generator.widgets.pieces import Piece

_SPOT = ("across", "down")
_MOST_NAMED = 6


class MapDesign:
    """The Design view of a map."""

    stylesheet = STYLESHEET
    tools = (CITY, ROUTE, GOAL)
    lists = (
        ThingList(("cities",), "Cities", "city", CITY.name),
        ThingList(("routes",), "Routes", "route", ROUTE.name),
        ThingList(("goals",), "Goals", "goal", GOAL.name, SLIPS.key),
    )

    def things(self, root: LocatedMap) -> list[Thing]:
        things = [
            Thing(("cities", index), cell(entry, "name") or "(no name)", _place(entry))
            for index, entry in enumerate(items(root, "cities"))
        ]
        for index, entry in enumerate(items(root, "routes")):
            suit = try_read(read_suit, cell(entry, "suit")) or ""
            price = cell(entry, "cost") + LETTERS.get(suit, "")
            things.append(Thing(("routes", index), _ends(entry), price, suit))
        things += (
            Thing(("goals", index), _ends(entry), cell(entry, "points"))
            for index, entry in enumerate(items(root, "goals"))
        )
        return things

    def settings_of(self, root: LocatedMap, thing: Thing) -> list[Setting]:
        return design_forms.FORMS[str(thing.path[0])](root, thing.path)

    def pack_settings(self, root: LocatedMap) -> dict[str, list[Setting]]:
        return {
            "Rules": rule_settings(root, Switches),
            "Board": design_forms.board(root),
            "Art": design_forms.art(root),
        }

    def related(self, design: Design, thing: Thing) -> list[str]:
        root = design.root
        if thing.path[0] == "cities":
            paths = {use[:2] for use in _mentions(root, thing.path)}
        else:
            ends = {fold_name(cell(root, *thing.path, "between", end)) for end in (0, 1)}
            paths = {("cities", n) for n, name in enumerate(_names(root)) if name in ends}
        return [key for key, each in design.things.items() if each.path in paths]

    def entries_for(self, root: LocatedMap, content: Content, path: ValuePath) -> list[ValuePath]:
        return [path]

    def changed(self, design: Design, setting: Setting, text: str) -> PackChange:
        holder = design.holder_of(setting.path)
        whose = f" of {design.things[holder].name}" if holder else ""
        label, edits = f"Change “{setting.label}”{whose}", [setting.edit(text)]
        if setting.path[0] == "cities":
            city, key = setting.path[:2], setting.path[2]
            if key == "name":
                return _renamed(design.root, city, text.strip())
            freed = [Edit((*city, name)) for name in _SPOT if cell(design.root, *city, name)]
            if key in _SPOT:
                return PackChange(label, freed)
            # A city that is given new coordinates leaves the spot that it was dragged to.
            if key in ("lat", "lon", "x", "y"):
                moved, cities = value_at(design.root, *city), entries(design.root, "cities")
                cities_then = [{**each, key: text} if each is moved else each for each in cities]
                edits += (*freed, *kept_as_drawn(design.root, cities_then))
        elif "between" in setting.path:
            # The whole pair is written, since half of it may be missing.
            pair = [cell(design.root, *setting.path[:-1], end) for end in (0, 1)]
            if len(items(design.root, *setting.path[:-1])) != 2:
                pair[int(setting.path[-1])] = text
                edits = [Edit(setting.path[:-1], [name or text for name in pair])]
        elif setting.path == ("map", "background", "file") and not text:
            # Its corners cannot stand without it.
            edits = [Edit(setting.path[:-1])]
        return PackChange(label, edits)

    def added(self, design: Design, to: ThingList) -> PackChange:
        raise refusal(f"a {to.noun} is added on the map")

    def removed(self, design: Design, thing: Thing) -> PackChange:
        label = f"Remove {thing.name}"
        if thing.path[0] != "cities":
            noun = str(thing.path[0]).removesuffix("s")
            return PackChange(label, [Edit(thing.path)], said=f"Removed the {noun} {thing.name}.")
        gone = [design.things[key] for key in self.related(design, thing)]
        edits = [Edit(each.path) for each in reversed(gone)]
        edits += (Edit(("art", key)) for key in _art_keys(design.root, thing.path))
        city, cities = value_at(design.root, *thing.path), entries(design.root, "cities")
        edits += kept_as_drawn(design.root, [each for each in cities if each is not city])
        parts = [
            f"{counted(len(names), noun)} ({first_few(names, _MOST_NAMED)})"
            for noun in ("route", "goal")
            if (names := [each.name for each in gone if each.path[0] == f"{noun}s"])
        ]
        said = f"Removed {thing.name}" + (f", with {listed(parts)}." if parts else ".")
        return PackChange(label, [*edits, Edit(thing.path)], said=said, reaches_everywhere=True)

    def sketch(self, root: LocatedMap, folder: PackFolder, theme: Theme) -> Content:
        return preview_of(root, folder, lambda text: printable(text, theme))

    def sign_names(self, root: LocatedMap) -> list[str]:
        return list(design_forms.SIGN_NAMES)

    def signs(self, content: Content, job: PrintJob) -> Signs:
        return text_signs(job)

    def pieces(self, design: Design, content: Content, job: PrintJob) -> dict[ValuePath, Piece]:
        """Give each goal its slip, and each city the first that it is on."""
        box, now = job.grid("slip").piece, DesignMap(design, content)
        faces = cache(lambda: SlipFaces(content, box, job))

        def slip(goal: Goal, face: FaceFields | None) -> Side:
            return faces().filled(replace(goal, face=face))

        pieces = {}
        for key, goal in now.goals.items():
            piece = pieces[design.things[key].path] = Piece(box, goal.face, partial(slip, goal))
            for city in now.ends(goal):
                pieces.setdefault(design.things[city].path, piece._replace(is_borrowed=True))
        return pieces

    def picture(self, design: Design, content: Content, job: PrintJob) -> EditableMap:
        return EditableMap(design, content, job)


def _place(entry: object) -> str:
    return ", ".join(filter(None, (cell(entry, key) for key in ("lat", "lon", "x", "y"))))


def _ends(entry: object) -> str:
    return " - ".join(cell(entry, "between", end) or "?" for end in (0, 1))


def _names(root: LocatedMap) -> list[str]:
    return [fold_name(cell(entry, "name")) for entry in items(root, "cities")]


def _own_name(root: LocatedMap, city: ValuePath) -> str | None:
    """Fold a city's name. If two cities share it, routes and goals belong to the other."""
    name = fold_name(cell(root, *city, "name"))
    return name if name and _names(root).count(name) == 1 else None


def _mentions(root: LocatedMap, city: ValuePath) -> list[ValuePath]:
    name = _own_name(root, city)
    return [
        (key, number, "between", end)
        for key in ("routes", "goals")
        for number, entry in enumerate(items(root, key))
        for end in (0, 1)
        if fold_name(cell(entry, "between", end)) == name
    ]


def _art_keys(root: LocatedMap, city: ValuePath) -> list[str]:
    name = _own_name(root, city)
    spellings = design_forms.art_spellings(name) if name else []
    return [key for key in spellings if key in section(root, "art")]


def _renamed(root: LocatedMap, city: ValuePath, name: str) -> PackChange:
    if fold_name(name) in (each for n, each in enumerate(_names(root)) if n != city[1]):
        raise refusal("another city has that name")
    edits = [Edit(path, name) for path in ((*city, "name"), *_mentions(root, city))]
    edits += (Edit(("art", key), NewKey(city_slot(name))) for key in _art_keys(root, city))
    return PackChange(f"Rename {cell(root, *city, 'name')}", edits, reaches_everywhere=True)
