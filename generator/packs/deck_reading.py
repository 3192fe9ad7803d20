"""Reading and checking a pack's decks and the layouts that it names."""

import math
import re
from collections.abc import Collection, Iterator, Sequence
from functools import cache
from pathlib import Path

from generator.artwork.face_layouts import DECK, Layout, OwnDeck
from generator.artwork.layout_keys import KINDS, SHAPES, LayoutFile
from generator.engine.content import DeckEntries
from generator.engine.faces import (
    ART,
    CARD_STOCK,
    COUNT,
    MOST_CARDS,
    MOST_DECKS,
    TEXT,
    TITLE,
    TOKEN_STOCK,
    DeckEntry,
    FaceFields,
    PieceSize,
    read_paragraphs,
    unmarked,
)
from generator.games.contract import OWN_DECKS, SomeGame
from generator.packs.deck_tables import PRIVATE, VOCABULARY
from generator.packs.pack_faces import PackFaces
from generator.source import bundled, documents, files, limits, scalars
from generator.source.file_kinds import YAML_SUFFIXES
from generator.source.models import Model, parse, part_of, require
from generator.source.names import Names, fold_name, listed, quoted
from generator.source.problems import BadValueError, InputError, Place, Problem, ProblemList
from generator.source.values import (
    LocatedList,
    LocatedMap,
    Null,
    entries,
    given,
    key_place,
    place_of,
)

LAYOUTS_FOLDER = "layouts"
_MOST_FIELDS = 100
_USUAL_FIELDS = (TITLE, TEXT, ART)
_NO_ROOM_FOR_MORE = 40
_read_count = scalars.whole_number(0, MOST_CARDS)


class _Decks(Model):
    decks: DeckEntries = ()


def add_layouts_and_decks(
    faces: PackFaces, root: LocatedMap, own: Sequence[FaceFields], game: SomeGame
) -> None:
    """Add those that a pack names, and their problems."""
    for kind in game.pack_format().laid_out:
        if (name := given(root, kind.key)) and (
            layout := _layout(faces, name, root.places[kind.key], kind.shapes)
        ):
            faces.problems += _unknown_fields(layout, kind.texts, kind.pictures, "piece")
            faces.problems += _not_shown(layout, own)
            faces.layouts[kind.key] = layout
    decks = entries(root, "decks")
    if decks and all(spec.name != OWN_DECKS for spec in game.components.specs):
        raise game.lacks("place for a pack's own decks")
    if len(decks) > MOST_DECKS:
        raise limits.refusal(decks[MOST_DECKS].place, "decks", MOST_DECKS, "decks", "use fewer")
    try:
        part_of(_Decks, root)
    except InputError as error:
        faces.problems += error.problems
    for entry in decks:
        if (written := parse(DeckEntry, entry, ProblemList())) and isinstance(entry["cards"], list):
            _add_deck(faces, written, entry)


def bundled_layouts() -> dict[str, Path]:
    """List our own layouts by name."""
    return {path.stem: path for path in sorted(bundled.TEMPLATES.glob(f"{LAYOUTS_FOLDER}/*.yaml"))}


def _add_deck(faces: PackFaces, written: DeckEntry, entry: LocatedMap) -> None:
    if any(fold_name(deck.name) == fold_name(written.name) for deck in faces.decks):
        message = f"there is already a deck called {quoted(written.name)}; rename one"
        faces.problems.append(entry.places["name"].error("deck.repeated", message))
    if isinstance(written.stock, str) and written.stock not in deck_stocks():
        others = f'use {", ".join(deck_stocks())}, or a size such as "44 x 67"'
        hint = Names(deck_stocks()).hint(written.stock, others)
        message = f"no stock is called {quoted(written.stock)}; {hint}"
        faces.problems.append(entry.places["stock"].error("value.choice", message))
        return
    name = written.layout or usual_layout(written.stock or CARD_STOCK)
    if not (layout := _layout(faces, name, entry.places.get("layout", entry.place))):
        return
    arts = {each.name for each in layout.mentions("picture")}
    texts = {each.name for each in layout.mentions("text")}
    used = {each.name for each in (*layout.mentions("if", "unless"), *layout.colours())}
    listed_cards: LocatedList = entry["cards"]
    keys = dict.fromkeys(key for card in listed_cards if isinstance(card, dict) for key in card)
    if len(keys) > _MOST_FIELDS:
        raise limits.refusal(listed_cards.place, "fields", _MOST_FIELDS, "fields", "use fewer")
    meanings = field_meanings(keys, {*arts, *texts, *used})
    known = [*_USUAL_FIELDS, *keys, DECK]
    faces.problems += _unknown_fields(layout, known, known, f"card of {quoted(written.name)}")
    cards, room = {}, MOST_CARDS - sum(deck.size for deck in faces.decks)
    for number, card in enumerate(listed_cards, 1):
        if not isinstance(card, LocatedMap):
            message = f"a card {scalars.wrong_type('{title: ..., text: ...}', card)}"
            faces.problems.append(listed_cards.places[number - 1].error("value.type", message))
            continue
        faces.problems += _unprinted(card, meanings, [*sorted(texts), *sorted(arts), COUNT])
        fields, count = _card(faces, card, meanings, written.name, number)
        if count > room:
            raise limits.refusal(card.place, "cards", MOST_CARDS, "cards in decks", "use fewer")
        if count:
            faces.add_fields(fields, texts, arts)
            cards[fields], room = count, room - count
    if not cards:
        message = f"{quoted(written.name)} has no cards to print"
        faces.problems.append(entry.places["cards"].warning("deck.empty", message))
    faces.lettering.append((written.name, entry.places["name"]))
    if written.back:
        faces.add_picture(written.back, entry.places["back"])
    stock = written.stock or _stock_for(layout.file.size)
    place = entry.places.get("stock", entry.place)
    faces.decks.append(
        OwnDeck(written.name, cards, stock, layout, written.colour, written.back, place)
    )


def field_meanings(keys: Collection[str], shown: Collection[str]) -> dict[str, str]:
    """Give the field that each key of the cards stands for, such as "count" for "qty"."""
    meanings = {key: key for key in keys if key in shown or key == COUNT}
    for key in (key for key in keys if key not in meanings):
        meaning = VOCABULARY.meaning(key)
        # A title names its card in messages and lists, whether or not it is printed.
        if meaning and meaning.column in (*shown, COUNT, TITLE):
            is_free = meaning.column not in meanings.values()
            if is_free and (key == meaning.column or meaning.column not in keys):
                meanings[key] = meaning.column
    return meanings


def _card(
    faces: PackFaces, card: LocatedMap, meanings: dict[str, str], deck: str, number: int
) -> tuple[FaceFields, int]:
    """Read a card's fields, and how many copies of it there are."""
    values, places, count = {DECK: unmarked(deck)}, dict.fromkeys(meanings.values(), card.place), 1
    for key, meaning in meanings.items():
        if isinstance(value := card.get(key, Null()), Null) or value == "":
            continue
        places[meaning] = card.places[key]
        try:
            if meaning == COUNT:
                count = _read_count(value)
            elif text := read_paragraphs(value):
                values[meaning] = text
        except BadValueError as fault:
            faces.problems.append(card.places[key].error(fault.rule, f"{quoted(key)} {fault}"))
    name = " ".join(re.sub(r"\*+", "", values.get(TITLE, "")).split()) or f"{deck} {number}"
    return FaceFields(name, values, places, card.place), count


def _unprinted(card: LocatedMap, meanings: Collection[str], shown: list[str]) -> Iterator[Problem]:
    """Report each field of a card that no box shows. A column's is reported at its heading."""
    is_row = card.place.column is None
    for key, value in card.items():
        if key in meanings or PRIVATE.fullmatch(key) or (is_row and not value.strip()):
            continue
        if value == "" and not Names(shown).guess(key):
            hint = "if a comma cut it off the value before, put that whole value in quotes"
        else:
            keep = f"to keep it unprinted, call it {quoted(f'my {key}')}"
            hint = Names(shown).hint(key, f"the fields are {listed(shown)}; {keep}")
        message = f"no box of the deck's layout shows {quoted(card.written[key][0])}; {hint}"
        yield key_place(card, key).error("field.unknown", message)


def _unknown_fields(
    layout: Layout, texts: Collection[str], pictures: Collection[str], holder: str
) -> Iterator[Problem]:
    for name, key, place in layout.mentions("text", "picture", "if", "unless"):
        known = {"text": texts, "picture": pictures}.get(key) or [*texts, *pictures]
        if name not in known:
            message = f"no {holder} has a field {quoted(name)}; {Names(known).hint(name)}"
            yield place.error("field.unknown", message)


def _not_shown(layout: Layout, own: Sequence[FaceFields]) -> Iterator[Problem]:
    for key, kind in ((TEXT, "text"), (ART, "picture")):
        first = next((fields for fields in own if fields[key]), None)
        if first and all(each.name != key for each in layout.mentions(kind)):
            message = f'no box of the layout shows "{key}"; add one with "{kind}: {key}"'
            yield first.place_of(key).error("field.unknown", message)


def _layout(
    faces: PackFaces, name: str, named_at: Place, shapes: Sequence[str] = ()
) -> Layout | None:
    """Read one of the pack's files or one of our layouts, or else note why it cannot be used."""
    try:
        if Path(name).suffix.lower() in YAML_SUFFIXES:
            if (data := faces.unsaved.get(path := faces.folder / name)) is None:
                data = files.read_bytes(path := files.file_in_pack(faces.folder, name, named_at))
            faces.files.append(path)
            document = documents.read_data(data, str(path))
            if document.problems:
                raise InputError(*document.problems)
            root = document.root
        elif ours := (names := Names(bundled_layouts())).find(name):
            root = documents.read_template(f"{LAYOUTS_FOLDER}/{ours}.yaml")
        else:
            hint = names.hint(name, f"name a .yaml file, or {listed(bundled_layouts(), 'or')}")
            message = f"no layout is called {quoted(name)}; {hint}"
            raise InputError(named_at.error("layout.unknown", message))
        layout = Layout(require(LayoutFile, root), root)
        if problems := [*_faults(layout, [*SHAPES, *shapes])]:
            is_ours = Path(name).suffix.lower() not in YAML_SUFFIXES
            message = f"our layout {quoted(name)} is for another kind of piece"
            raise InputError(*[named_at.error("layout.unknown", message)] if is_ours else problems)
    except InputError as error:
        faces.problems += error.problems
        return None
    for file, _, place in layout.mentions("file"):
        faces.add_picture(file, place)
    for words, _, place in layout.mentions("words"):
        faces.lettering += ((line, place) for line in words.split("\n"))
    return layout


def _faults(layout: Layout, shapes: Sequence[str]) -> Iterator[Problem]:
    boxes = layout.file.boxes
    for name, box in boxes.items():
        place = place_of(layout.root, "boxes", name)
        if sum(getattr(box, kind) is not None for kind in KINDS) != 1:
            kinds = listed((f'"{kind}"' for kind in KINDS), "or")
            yield place.error("layout.box", f"the box {quoted(name)} needs exactly one of {kinds}")
        elif not (box.width and box.height) and box.shape not in ("line", "rule"):
            yield place.error("layout.box", f"the box {quoted(name)} needs a width and a height")
    for name, key, place in layout.mentions("shape", "otherwise", "shares"):
        kind, known = ("box", [*boxes]) if key == "shares" else ("shape", shapes)
        if name not in known:
            message = f"there is no {kind} called {quoted(name)}; {Names(known).hint(name)}"
            yield place.error("layout.box", message)


def usual_layout(stock: str | PieceSize) -> str:
    """Name the layout of ours that is nearest in shape to a stock."""
    if isinstance(stock, str):
        return stock
    shape = stock.width / stock.height
    if stock.is_round or (max(stock[:2]) < _NO_ROOM_FOR_MORE and 0.8 < shape < 1.25):
        return TOKEN_STOCK
    shapes = {n: size.width / size.height for n, size in deck_stocks().items() if not size.is_round}
    return min(shapes, key=lambda name: abs(math.log(shapes[name] / shape)))


@cache
def deck_stocks() -> dict[str, PieceSize]:
    """List the stocks that a deck may name, which are those that we have a layout for."""
    return {
        name: PieceSize(float(size["width"]), float(size["height"]), name == TOKEN_STOCK)
        for name, size in documents.read_template("stocks.yaml").items()
        if name in bundled_layouts()
    }


def _stock_for(size: PieceSize | None) -> str | PieceSize:
    """Choose the stock for a layout's size: by its name, if it has one, to suit perforated card."""
    named = (name for name, own in deck_stocks().items() if own == size)
    return next(named, size or CARD_STOCK)
