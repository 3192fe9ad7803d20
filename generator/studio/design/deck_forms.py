"""The fields of a pack's own deck, of its cards, of a layout and of a layout's boxes."""

from collections.abc import Collection, Iterable
from functools import cache

from generator.artwork.face_layouts import DECK
from generator.artwork.layout_keys import KINDS, SHAPES, LayoutBox
from generator.engine.faces import (
    ART,
    CARD_STOCK,
    COUNT,
    TEXT,
    TITLE,
    TOKEN_STOCK,
    PieceSize,
    read_size,
    read_stock,
)
from generator.packs.deck_reading import (
    LAYOUTS_FOLDER,
    bundled_layouts,
    deck_stocks,
    field_meanings,
    usual_layout,
)
from generator.packs.editing.edit_homes import LAYOUTS
from generator.packs.part_files import CARDS
from generator.source.documents import read_template
from generator.source.names import fold_name
from generator.source.scalars import try_read
from generator.source.values import LocatedMap, section
from generator.widgets.design_screen import ValuePath
from generator.widgets.forms import Form, Setting, SettingKind, as_written, cell, items, value_at
from generator.widgets.pieces import PICTURE_HELP, text_help

BOXES, SHOWS = "boxes", "Shows"
_STOCKS = {stock: stock.capitalize() for stock in deck_stocks()} | {TOKEN_STOCK: "Round token"}
_SMALL_CARD = "44 x 67"
_KINDS = {
    "text": "A field, as text",
    "words": "The same words on each",
    "picture": "A field, as a picture",
    "file": "The same picture on each",
    "shape": "A shape",
}
_COLOUR_HELP = "Such as #c1121f, ink, card or deck."


@cache
def our_layouts() -> dict[str, LocatedMap]:
    """Read the layouts that come with the program, by name."""
    return {name: read_template(f"{LAYOUTS_FOLDER}/{name}.yaml") for name in bundled_layouts()}


def named_in(layout: object, *keys: str) -> list[str]:
    """List what a layout's boxes have under some keys."""
    boxes = section(layout, BOXES).values() if isinstance(layout, LocatedMap) else ()
    values = (value_at(box, key) for box in boxes for key in keys)
    names = (name for each in values for name in (each if isinstance(each, list) else [each]))
    return list(dict.fromkeys(fold_name(name) for name in names if type(name) is str and name))


def is_for(layout: LocatedMap, shapes: Collection[str]) -> bool:
    """Say whether a layout is for the pieces that have these shapes of the game's, or none."""
    own = set(named_in(layout, "shape")) - set(SHAPES)
    return own <= set(shapes) and bool(own) == bool(shapes)


def layout_name(deck: object) -> str:
    """Name a deck's layout: one of the pack's files, or one of ours."""
    stock = try_read(read_stock, value_at(deck, "stock")) or CARD_STOCK
    return fold_name(cell(deck, "layout")) or usual_layout(stock)


def layout_choices(root: LocatedMap, shapes: Collection[str] = ()) -> dict[str, str]:
    """List our layouts for a kind of piece, and then the pack's own."""
    ours = {name: f"Our {name}" for name, each in our_layouts().items() if is_for(each, shapes)}
    return ours | as_written(name for name, _ in section(root, LAYOUTS).written.values())


def card_keys(root: LocatedMap, deck: ValuePath) -> tuple[dict[str, str], list[str]]:
    """Give the key that a deck's cards use for each field, and list the fields for pictures."""
    name = layout_name(value_at(root, *deck))
    layout = section(root, LAYOUTS).get(name) or our_layouts().get(name)
    cards = items(root, *deck, CARDS)
    keys = dict.fromkeys(key for card in cards if isinstance(card, dict) for key in card)
    pictures, shown = (
        named_in(layout, "picture"),
        named_in(layout, "text", "picture", "if", "unless"),
    )
    shown += (key for key in named_in(layout, "fill", "line", "colour") if key in keys)
    if layout is None:
        pictures, shown = [ART], [TEXT, ART, *keys]
    written = {field: key for key, field in field_meanings(keys, shown).items()}
    usual = [field for field in (TEXT, ART) if field in shown]
    fields = [TITLE, COUNT, *usual, *(field for field in shown if field != DECK)]
    return {field: written.get(field, field) for field in fields}, pictures


def deck(root: LocatedMap, path: ValuePath) -> list[Setting]:
    """Make the form of a deck."""
    form, written = Form(root, path), value_at(root, *path, "stock")
    stock = try_read(read_stock, written)
    value = _size_text(stock) if isinstance(stock, PieceSize) else stock or cell(written)
    own_size = value if value and value not in _STOCKS else ""
    has_layout = bool(cell(root, *path, "layout"))
    stocks = {"": "As its layout" if has_layout else "Usual card"} | _STOCKS
    stocks[own_size or _SMALL_CARD] = "Another size"
    layouts = {"": "To suit the stock"} | layout_choices(root)
    at, help = (*path, "stock"), "In millimetres, such as 44 x 67, or 25 round."
    return [
        form.field("name", "Name", "It is printed on the backs.", required=True),
        Setting(at, "Stock", "Its size and shape.", "choice", value, choices=stocks, half=True),
        form.field("colour", "Colour", "Such as #c1121f.", usual="automatic", half=True),
        *([Setting(at, "Size", help, "text", own_size)] if own_size else []),
        form.choice("layout", "Layout", "Where things go on each card.", layouts),
        form.field("back", "Back", "Choose a picture, or drop one here.", "picture"),
    ]


def card(root: LocatedMap, path: ValuePath, signs: Iterable[str]) -> list[Setting]:
    """Make the form of a card, with each field that its deck's layout shows."""
    form, (keys, pictures) = Form(root, path), card_keys(root, path[:2])

    def setting(field: str, key: str) -> Setting:
        label = "Picture" if field == ART and "picture" not in keys else field.capitalize()
        if field in pictures:
            return form.field(key, label, PICTURE_HELP, "picture")
        if field == COUNT:
            return form.field(key, label, "How many are printed.", "count", usual=1, half=True)
        if field == TEXT:
            return form.field(key, label, text_help(signs), "paragraphs")
        # A field of one line would drop the breaks from text that has some.
        kind: SettingKind = "paragraphs" if "\n" in cell(root, *path, key).strip() else "text"
        return form.field(key, label, "", kind, half=field == TITLE)

    return [setting(field, key) for field, key in keys.items()]


def layout(root: LocatedMap, path: ValuePath) -> list[Setting]:
    """Make the form of a whole layout."""
    written, help = value_at(root, *path, "size"), "In millimetres. It is stretched to the stock."
    value = _size_text(size) if (size := try_read(read_size, written)) else cell(written)
    return [
        Setting((*path, "size"), "Size", help, "text", value, "the stock's", half=True),
        Form(root, path).field("ground", "Ground", _COLOUR_HELP, usual="paper", half=True),
    ]


def kind_of(box: object) -> str:
    """Say which kind of thing a box shows."""
    return next((kind for kind in KINDS if cell(box, kind)), "")


def box(
    root: LocatedMap, path: ValuePath, shapes: Iterable[str], signs: Iterable[str]
) -> list[Setting]:
    """Make the form of a box. `shapes` are those that the game draws for its piece."""
    form, kind = Form(root, path), kind_of(value_at(root, *path))
    names = {key: name for key, (name, _) in boxes_at(root, path).written.items()}

    def field(key: str, label: str, help: str, kind: SettingKind = "text") -> Setting:
        usual = LayoutBox.model_fields[key]
        default = "" if usual.is_required() or usual.default is None else usual.default
        return form.field(
            key, label, help, kind, usual=default, required=usual.is_required(), half=True
        )

    def choice(key: str, label: str, choices: Iterable[str], blank: str = "") -> Setting:
        words = ({"": blank} if blank else {}) | {each: each.capitalize() for each in choices}
        usual = str(LayoutBox.model_fields[key].default or "")
        return form.choice(key, label, "", words, usual=usual, half=True)

    field_help = "A new name gives the cards a new field."
    what = {
        "text": form.field("text", "Field", field_help, required=True, half=True),
        "words": form.field("words", "Words", text_help(signs), "paragraphs", required=True),
        "picture": form.field("picture", "Field", field_help, required=True, half=True),
        "file": form.field("file", "Picture", "Choose one, or drop it here.", "picture"),
        "shape": choice("shape", "Shape", [*SHAPES, *shapes]),
    }
    # A box that shows nothing yet is waiting for its picture.
    kind = kind or "file"
    settings = [
        Setting(path, "Name", "", "text", names[str(path[-1])], required=True),
        Setting((*path, SHOWS), SHOWS, "", "choice", kind, choices=_KINDS, half=True),
        what[kind],
        field("x", "Left", "Millimetres from the left.", "number"),
        field("y", "Top", "Millimetres from the top.", "number"),
        field("width", "Width", "", "number"),
        field("height", "Height", "", "number"),
    ]
    if kind in ("text", "words"):
        settings += [
            choice("font", "Font", ("text", "bold", "italic", "display", "small")),
            field("size", "Size", "In points. Long text shrinks.", "number"),
            choice("align", "Across", ("left", "centre", "right")),
            choice("valign", "Down", ("top", "middle", "bottom")),
            field("colour", "Colour", _COLOUR_HELP),
            form.switch("capitals", "Capitals", "")._replace(half=True),
        ]
    elif kind != "shape":
        settings += [
            choice("fit", "Fit", ("fill", "whole"), "Crop a little"),
            choice("otherwise", "With no picture", SHAPES, "Nothing"),
        ]
    return [
        *settings,
        field("fill", "Fill", _COLOUR_HELP),
        field("line", "Outline", "Its colour."),
        field("line_width", "Outline's width", "", "number"),
        field("radius", "Corners", "Their radius.", "number"),
        choice("turn", "Turn", ("90", "180", "270"), "Upright"),
        choice("shares", "Shares room with", (key for key in names if key != path[-1]), "None"),
    ]


def boxes_at(root: LocatedMap, path: ValuePath) -> LocatedMap:
    """Return the boxes of the layout that is at a path, or holds what is."""
    return section(section(section(root, LAYOUTS), str(path[1])), BOXES)


def _size_text(size: PieceSize) -> str:
    return f"{size.width:g} round" if size.is_round else f"{size.width:g} x {size.height:g}"
