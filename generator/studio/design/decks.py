"""A pack's own decks and layouts as things to edit, beside those of any game."""

import re
from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from generator.artwork.layout_keys import KINDS
from generator.drawing.geometry import Point
from generator.engine.faces import ART, COUNT, TEXT, TITLE, LaidOutPieces
from generator.games.contract import OWN_DECKS, SomeGame
from generator.packs.deck_reading import bundled_layouts
from generator.packs.editing.edit_homes import LAYOUTS
from generator.packs.part_files import CARDS
from generator.source import scalars
from generator.source.editing import END, Edit, NewKey
from generator.source.merging import writable
from generator.source.names import counted, fold_name
from generator.source.values import LocatedList, LocatedMap, section
from generator.studio.design import deck_forms
from generator.studio.design.deck_forms import BOXES, SHOWS, boxes_at, kind_of, layout_name
from generator.widgets.controls.messages import refusal
from generator.widgets.design_screen import Design, PackChange, Thing, ThingList, ValuePath
from generator.widgets.forms import Form, Setting, cell, free_name, items, typed, value_at

DECK_LIST = ThingList((OWN_DECKS,), "Decks", "deck")
DECK, CARD, LAYOUT, BOX = "deck", "card", "layout", "box"
_NEW_CARD = "New card"
_FIRST_SHOWN = {"text": TEXT, "words": "Your words", "picture": ART, "shape": "rectangle"}


def noun_of(path: ValuePath) -> str | None:
    """Say which of these four is at a path, or holds the value there. None is the game's own."""
    if path[0] == LAYOUTS:
        return BOX if len(path) > 3 and path[2] == BOXES else LAYOUT
    if path[0] == OWN_DECKS:
        return CARD if len(path) > 3 and path[2] == CARDS else DECK
    return None


def heading_of(thing: Thing) -> str | None:
    """Give the heading to list a thing under, unless that is its tab's title."""
    return {CARD: "Cards", LAYOUT: "Layout", BOX: "Boxes"}.get(noun_of(thing.path) or "")


class Action(NamedTuple):
    """A button under a thing's fields."""

    label: str
    icon: str
    change: Callable[["WithDecks", Design, Thing], PackChange]


class WithDecks:
    """A game's Design screen, with the things that a pack of any game may have."""

    def __init__(self, game: SomeGame) -> None:
        self._own = own = game.screens().design()
        self._laid_out = {kind.key: kind for kind in game.pack_format().laid_out}
        has_decks = any(spec.name == OWN_DECKS for spec in game.components.specs)
        self.stylesheet, self.tools = own.stylesheet, own.tools
        self.lists = (*own.lists, DECK_LIST) if has_decks else tuple(own.lists)

    def things(self, root: LocatedMap) -> list[Thing]:
        things = self._own.things(root)
        for number in range(len(items(root, OWN_DECKS))):
            things += _deck_things(root, (OWN_DECKS, number))
        for key, (name, _) in section(root, LAYOUTS).written.items():
            boxes = boxes_at(root, path := (LAYOUTS, key))
            things.append(Thing(path, name, counted(len(boxes), "box", "boxes")))
            things += (
                Thing((*path, BOXES, box), written, kind_of(boxes[box]), within=path)
                for box, (written, _) in boxes.written.items()
            )
        return things

    def settings_of(self, root: LocatedMap, thing: Thing) -> list[Setting]:
        path, noun, signs = thing.path, noun_of(thing.path), self._own.sign_names(root)
        if noun == CARD:
            return deck_forms.card(root, path, signs)
        if noun == BOX:
            kinds = (kind for key, kind in self._laid_out.items() if _names(root, (key,), path))
            return deck_forms.box(root, path, [s for kind in kinds for s in kind.shapes], signs)
        if noun:
            return (deck_forms.deck if noun == DECK else deck_forms.layout)(root, path)
        return [*self._own.settings_of(root, thing), *self._layout_settings(root, thing)]

    def pack_settings(self, root: LocatedMap) -> dict[str, list[Setting]]:
        layouts = self._layout_settings(root)
        return self._own.pack_settings(root) | ({"Layouts": layouts} if layouts else {})

    def related(self, design: Design, thing: Thing) -> list[str]:
        layout = design.ids.get((LAYOUTS, self._layout_of(design.root, thing)))
        if noun_of(thing.path):
            others = [key for key, each in design.things.items() if each.within == thing.path]
        else:
            others = self._own.related(design, thing)
        return [layout, *others] if layout else others

    def actions(self, design: Design, thing: Thing) -> list[Action]:
        """List what can be done with a thing, besides changing and removing it."""
        noun = noun_of(thing.path)
        found = [_ADD_CARD] if noun in (DECK, CARD) else [_ADD_BOX] if noun else []
        found += [_DUPLICATE] if noun in (CARD, BOX) else []
        is_ours = self._layout_of(design.root, thing) in deck_forms.our_layouts()
        return [*found, _COPY_LAYOUT] if is_ours else found

    def changed(self, design: Design, setting: Setting, text: str) -> PackChange:
        root, path, noun = design.root, setting.path, noun_of(setting.path)
        if not noun:
            return self._own.changed(design, setting, text)
        thing = design.things[design.holder_of(path) or ""]
        label, edits = f"Change “{setting.label}” of {thing.name}", [setting.edit(text)]
        if noun == BOX and path == thing.path:
            return _box_renamed(root, thing, text.strip())
        if noun == BOX and path[-1] == SHOWS:
            edits = [
                Edit((*thing.path, k), _FIRST_SHOWN.get(k) if k == text else None) for k in KINDS
            ]
        elif noun == DECK and path[-1] == "name":
            # A workbook's sheet may have been found by the deck's name.
            cards = value_at(root, *thing.path, CARDS)
            sheet = cards.place.sheet if isinstance(cards, LocatedList) else None
            edits += [Edit((*thing.path, "sheet"), sheet)] if sheet else []
        return PackChange(label, edits)

    def added(self, design: Design, to: ThingList) -> PackChange:
        if to != DECK_LIST:
            return self._own.added(design, to)
        decks = items(design.root, OWN_DECKS)
        name = free_name("New deck", (cell(deck, "name") for deck in decks))
        edit = Edit((OWN_DECKS, END), {"name": name, CARDS: [{TITLE: _NEW_CARD}]})
        return PackChange("Add a deck", [edit], (OWN_DECKS, len(decks)))

    def removed(self, design: Design, thing: Thing) -> PackChange:
        root, noun, edits = design.root, noun_of(thing.path), [Edit(thing.path)]
        if not noun:
            return self._own.removed(design, thing)
        if noun == LAYOUT:
            users = [(OWN_DECKS, n, "layout") for n in range(len(items(root, OWN_DECKS)))]
            keys = [*users, *((key,) for key in self._laid_out)]
            edits += (Edit(key) for key in keys if _names(root, key, thing.path))
        elif noun == BOX and len(boxes_at(root, thing.path)) == 1:
            raise refusal("a layout needs at least one box")
        elif noun == BOX:
            edits += map(Edit, _sharers(root, thing))
        elif noun == DECK and len(items(root, OWN_DECKS)) == 1:
            edits = [Edit((OWN_DECKS,))]
        return PackChange(f"Remove {thing.name}", edits, said=f"Removed the {noun} {thing.name}.")

    def _kind_of(self, thing: Thing) -> LaidOutPieces | None:
        keys = (each.layout_key for each in self.lists if each.path == thing.path[:-1])
        return self._laid_out.get(next(keys, None) or "")

    def _layout_of(self, root: LocatedMap, thing: Thing) -> str:
        """Name a thing's layout. For a piece in the game's own look, it is ours to start from."""
        if noun_of(thing.path) == DECK:
            return layout_name(value_at(root, *thing.path))
        if not (kind := self._kind_of(thing)):
            return ""
        ours = (
            n
            for n, each in deck_forms.our_layouts().items()
            if deck_forms.is_for(each, kind.shapes)
        )
        return fold_name(cell(root, kind.key)) or next(ours, "")

    def _layout_settings(self, root: LocatedMap, thing: Thing | None = None) -> list[Setting]:
        """Make the choice of layout for each kind of the game's pieces, or for one thing's."""
        return [
            Form(root).choice(
                kind.key,
                f"Layout of {things.title.lower()}",
                f"Where things go on every {things.noun}.",
                {"": "The game's own"} | deck_forms.layout_choices(root, kind.shapes),
            )
            for things in self.lists
            if (kind := self._laid_out.get(things.layout_key or ""))
            and (thing is None or thing.path[:-1] == things.path)
        ]

    def with_layout_copied(self, design: Design, thing: Thing) -> PackChange:
        """Give a deck or a kind of piece a copy of our layout, as a file of the pack's."""
        ours, kind = self._layout_of(design.root, thing), self._kind_of(thing)
        if ours not in bundled_layouts():
            raise refusal("this has a layout of its own already")
        stem = ours if kind else "-".join(re.findall(r"\w+", thing.name.lower()))[:40] or ours
        names = (f"{stem}-layout{f'-{n}' if n > 1 else ''}.yaml" for n in count(1))
        name = next(each for each in names if fold_name(each) not in section(design.root, LAYOUTS))
        edits = [
            Edit((LAYOUTS, name), bundled_layouts()[ours].read_bytes()),
            Edit((kind.key,) if kind else (*thing.path, "layout"), name),
        ]
        return PackChange("Copy a layout", edits, (LAYOUTS, name))

    def with_card_added(self, design: Design, thing: Thing) -> PackChange:
        """Add a card to a deck, or to the one that a card is in."""
        keys, _ = deck_forms.card_keys(design.root, thing.path[:2])
        return _card_added(design.root, thing.path, "Add a card", {keys[TITLE]: _NEW_CARD})

    def with_box_added(self, design: Design, thing: Thing) -> PackChange:
        """Add a box to a layout, or to the one that a box is in."""
        box = {"words": _FIRST_SHOWN["words"], "x": 4, "y": 4, "width": 24, "height": 8}
        return _box_added(design.root, thing.path, "Add a box", "new box", box)

    def with_duplicate(self, design: Design, thing: Thing) -> PackChange:
        """Add a copy of a card or a box, after the rest."""
        label, copy = f"Duplicate {thing.name}", writable(value_at(design.root, *thing.path))
        if noun_of(thing.path) == CARD:
            return _card_added(design.root, thing.path, label, copy)
        return _box_added(design.root, thing.path, label, thing.name, copy)


_ADD_CARD = Action("Add card", "add", WithDecks.with_card_added)
_ADD_BOX = Action("Add box", "add", WithDecks.with_box_added)
_DUPLICATE = Action("Duplicate", "content_copy", WithDecks.with_duplicate)
_COPY_LAYOUT = Action(
    "Copy our layout to edit", "dashboard_customize", WithDecks.with_layout_copied
)


def box_moved(design: Design, key: str, centre: Point) -> PackChange:
    """Put the middle of a layout's box at a point, in the layout's own millimetres."""
    if not (thing := design.things.get(key)) or noun_of(thing.path) != BOX:
        raise refusal("that box is no longer there")
    edits = []
    for start, length, middle in zip(("x", "y"), ("width", "height"), centre, strict=True):
        extent = scalars.try_read(scalars.number(), cell(design.root, *thing.path, length)) or 0
        edits.append(
            Edit((*thing.path, start), typed(f"{max(0, round(middle - extent / 2, 1)):g}"))
        )
    return PackChange(f"Move {thing.name}", edits, thing.path)


def _deck_things(root: LocatedMap, path: ValuePath) -> list[Thing]:
    (keys, _), cards = deck_forms.card_keys(root, path), items(root, *path, CARDS)
    counts = [cell(card, keys[COUNT]).strip() or "1" for card in cards]
    size = sum(scalars.try_read(scalars.whole_number(0), each) or 0 for each in counts)
    things = [Thing(path, cell(root, *path, "name") or "(no name)", counted(size, CARD))]
    for number, (card, copies) in enumerate(zip(cards, counts, strict=True)):
        name = " ".join(cell(card, keys[TITLE]).replace("*", "").split()) or f"Card {number + 1}"
        things.append(Thing((*path, CARDS, number), name, f"× {copies}", within=path))
    return things


def _names(root: LocatedMap, key: ValuePath, layout: ValuePath) -> bool:
    """Say whether a key names the layout that is at a path, or holds what is."""
    return fold_name(cell(root, *key)) == layout[1]


def _card_added(root: LocatedMap, path: ValuePath, label: str, card: object) -> PackChange:
    cards = (*path[:2], CARDS)
    return PackChange(label, [Edit((*cards, END), card)], (*cards, len(items(root, *cards))))


def _box_added(root: LocatedMap, path: ValuePath, label: str, name: str, box: object) -> PackChange:
    at = (*path[:2], BOXES, free_name(name, boxes_at(root, path)))
    return PackChange(label, [Edit(at, box)], at)


def _sharers(root: LocatedMap, box: Thing) -> list[ValuePath]:
    return [
        (*box.path[:-1], key, "shares")
        for key, other in boxes_at(root, box.path).items()
        if key != box.path[-1] and fold_name(cell(other, "shares")) == box.path[-1]
    ]


def _box_renamed(root: LocatedMap, box: Thing, name: str) -> PackChange:
    edits = [*(Edit(path, name) for path in _sharers(root, box)), Edit(box.path, NewKey(name))]
    return PackChange(f"Rename {box.name}", edits)
