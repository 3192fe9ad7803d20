"""A deck's cards, towers and elements as things to edit."""

from collections.abc import Iterator
from itertools import combinations

from generator.artwork.faces.marked_text import Signs
from generator.artwork.print_job import PrintJob
from generator.artwork.theme import Theme
from generator.engine.content import PackFolder
from generator.games.colonists.pack.art_slots import element_slot
from generator.games.colonists.pack.partial import read_partial
from generator.games.colonists.print.text_signs import text_signs
from generator.games.colonists.rules.content import WILD, Content
from generator.games.colonists.rules.numbers import QUARTERS
from generator.games.colonists.rules.switches import Switches
from generator.games.colonists.screens import STYLESHEET, design_forms
from generator.games.colonists.screens.design_forms import (
    CARDS,
    ELEMENTS,
    TOWERS,
    names_in,
    towers_of,
)
from generator.games.colonists.screens.design_picture import DeckPicture, card_pieces
from generator.source.editing import END, Edit, NewKey
from generator.source.names import counted, fold_name, listed
from generator.source.values import LocatedMap, section
from generator.widgets.controls.messages import refusal
from generator.widgets.design_screen import Design, PackChange, Thing, ThingList, ValuePath
from generator.widgets.forms import Setting, cell, free_name, items, rule_settings
from generator.widgets.pieces import Piece, sign_edits

_USUAL_COUNT = _USUAL_AMOUNT = 2


class DeckDesign:
    """The Design view of a deck and its costs."""

    stylesheet = STYLESHEET
    tools = ()
    lists = (
        ThingList(CARDS, "Cards", "card"),
        ThingList(TOWERS, "Towers", "tower"),
        ThingList(ELEMENTS, "Elements", "element"),
    )

    def things(self, root: LocatedMap) -> list[Thing]:
        things = [
            Thing(
                (*CARDS, n),
                "/".join(names_in(entry, "shows")) or "(blank)",
                f"× {cell(entry, 'count')}",
            )
            for n, entry in enumerate(items(root, *CARDS))
        ]
        towers = towers_of(root)
        for key, (colour, _) in towers.written.items():
            cost = section(towers, key)
            price = ", ".join(f"{cell(cost, part)} {cost.written[part][0]}" for part in cost)
            things.append(Thing((*TOWERS, key), colour, price, f"tower {key}"))
        for n in range(len(items(root, *ELEMENTS))):
            name = cell(root, *ELEMENTS, n)
            things.append(
                Thing((*ELEMENTS, n), name or "(no name)", "", element_slot(fold_name(name)))
            )
        return things

    def settings_of(self, root: LocatedMap, thing: Thing) -> list[Setting]:
        return design_forms.FORMS[thing.path[:-1]](root, thing.path)

    def pack_settings(self, root: LocatedMap) -> dict[str, list[Setting]]:
        return {
            "Rules": rule_settings(root, Switches),
            "Costs": design_forms.costs(root),
            "Art": design_forms.art(root),
        }

    def related(self, design: Design, thing: Thing) -> list[str]:
        uses = [
            (design.ids[element.path], design.holder_of(path))
            for element in design.in_list(*ELEMENTS).values()
            for path in _uses(design.root, element.path)
        ]
        own = design.ids[thing.path]
        found = {b if a == own else a for a, b in uses if own in (a, b)}
        return [key for key in design.things if key in found]

    def entries_for(self, root: LocatedMap, content: Content, path: ValuePath) -> list[ValuePath]:
        """One kind of card may be spread over several entries."""
        if path[:-1] != CARDS:
            return [path]
        shows = set(map(fold_name, content.cards[int(path[-1])].shows))
        return [
            (*CARDS, number)
            for number, entry in enumerate(items(root, *CARDS))
            if set(map(fold_name, names_in(entry, "shows"))) == shows
        ]

    def changed(self, design: Design, setting: Setting, text: str) -> PackChange:
        path, root = setting.path, design.root
        if path[:-1] in (ELEMENTS, TOWERS):
            return _renamed(design, design.things[design.ids[path]], text.strip())
        holder = design.holder_of(path)
        label = f"Change “{setting.label}”" + (
            f" of {design.things[holder].name}" if holder else ""
        )
        if path[:1] == CARDS and path[2:3] == ("shows",):
            shows = [text if n == path[3] else cell(root, *path[:3], n) for n in range(QUARTERS)]
            return PackChange(label, [Edit(path[:3], [name for name in shows if name])])
        return PackChange(label, [setting.edit(text)])

    def added(self, design: Design, to: ThingList) -> PackChange:
        root, elements = design.root, names_in(design.root, *ELEMENTS)
        label, place = (
            f"Add {'an' if to.path == ELEMENTS else 'a'} {to.noun}",
            len(items(root, *to.path)),
        )
        if to.path == ELEMENTS:
            name = free_name("new element", elements)
            return PackChange(label, [Edit((*ELEMENTS, END), name)], (*ELEMENTS, place))
        if not elements:
            raise refusal("add an element first")
        if to.path == TOWERS:
            path = (*TOWERS, free_name("new colour", towers_of(root)))
            return PackChange(label, [Edit(path, dict.fromkeys(elements[:2], _USUAL_AMOUNT))], path)
        taken = [set(map(fold_name, names_in(entry, "shows"))) for entry in items(root, *CARDS)]
        kinds = (each for size in (1, 2, QUARTERS) for each in combinations(elements, size))
        shows = next((each for each in kinds if set(map(fold_name, each)) not in taken), None)
        if shows is None:
            raise refusal("the deck has every kind of card; raise a count, or add an element")
        entry = {"shows": list(shows), "count": _USUAL_COUNT}
        return PackChange(label, [Edit((*CARDS, END), entry)], (*CARDS, place))

    def removed(self, design: Design, thing: Thing) -> PackChange:
        root, label = design.root, f"Remove {thing.name}"
        if thing.path[:-1] == CARDS:
            return PackChange(label, [Edit(thing.path)], said=f"Removed the card {thing.name}.")
        uses = list(_uses(root, thing.path))
        cards = list(dict.fromkeys(path[:2] for path in uses if path[:1] == CARDS))
        costs = [path for path in uses if path[:1] != CARDS]
        gone = [*reversed(cards), *costs, *_looks(design, thing), thing.path]
        parts = [counted(len(cards), "kind of card", "kinds of card")] if cards else []
        parts += [f"its part in the cost of {counted(len(costs), 'tower')}"] if costs else []
        said = f"Removed {thing.name}" + (f", with {listed(parts)}." if parts else ".")
        return PackChange(label, list(map(Edit, gone)), said=said, reaches_everywhere=True)

    def sketch(self, root: LocatedMap, folder: PackFolder, theme: Theme) -> Content:
        return read_partial(root).preview

    def sign_names(self, root: LocatedMap) -> list[str]:
        return design_forms.sign_names(root)

    def signs(self, content: Content, job: PrintJob) -> Signs:
        return text_signs(content, job)

    def pieces(self, design: Design, content: Content, job: PrintJob) -> dict[ValuePath, Piece]:
        return card_pieces(design, content, job)

    def picture(self, design: Design, content: Content, job: PrintJob) -> DeckPicture:
        return DeckPicture(design, content, job)


def _uses(root: LocatedMap, element: ValuePath) -> Iterator[ValuePath]:
    """Find where cards and towers name an element. If two share a name, the other has them."""
    name = fold_name(cell(root, *element))
    if element[:-1] != ELEMENTS or [*map(fold_name, names_in(root, *ELEMENTS))].count(name) != 1:
        return
    for number, entry in enumerate(items(root, *CARDS)):
        for n in range(len(items(entry, "shows"))):
            if fold_name(cell(entry, "shows", n)) == name:
                yield (*CARDS, number, "shows", n)
    towers = towers_of(root)
    yield from ((*TOWERS, key, name) for key in towers if name in section(towers, key))


def _looks(design: Design, thing: Thing) -> list[ValuePath]:
    """Find the keys that give an element or a tower its colour, its picture and its words."""
    root, name = design.root, fold_name(thing.name)
    if sum(fold_name(each.name) == name for each in _namesakes(design, thing)) > 1:
        return []
    words = section(root, "words")
    found: list[ValuePath] = [("colours", name)] if name in section(root, "colours") else []
    found += [("words", name)] if cell(words, name) else []
    found += (("words", code, name) for code in words if name in section(words, code))
    if thing.path[:-1] == ELEMENTS:
        spellings = design_forms.art_spellings(name)
        found += (("art", key) for key in spellings if key in section(root, "art"))
    return found


def _namesakes(design: Design, thing: Thing) -> list[Thing]:
    return list(design.in_list(*thing.path[:-1]).values())


def _renamed(design: Design, thing: Thing, name: str) -> PackChange:
    if any(fold_name(e.name) == fold_name(name) for e in _namesakes(design, thing) if e != thing):
        raise refusal("another has that name")
    if thing.path[:-1] == ELEMENTS and fold_name(name) == WILD != fold_name(thing.name):
        shown = (e for entry in items(design.root, *CARDS) for e in names_in(entry, "shows"))
        if WILD in map(fold_name, shown):
            raise refusal("the wild cards have that name")
    sign = "{} tower" if thing.path[:-1] == TOWERS else "{}"
    edits = sign_edits(design.root, sign.format(thing.name), sign.format(name))
    edits += [
        Edit(path, NewKey(element_slot(name) if path[0] == "art" else name))
        for path in _looks(design, thing)
    ]
    for path in (*_uses(design.root, thing.path), thing.path):
        edits.append(Edit(path, name if isinstance(path[-1], int) else NewKey(name)))
    return PackChange(f"Rename {thing.name}", edits, reaches_everywhere=True)
