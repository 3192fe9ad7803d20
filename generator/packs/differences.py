"""How two packs differ: their game's content, and the looks and own decks that any pack has."""

import json
import re
from collections.abc import Hashable, Iterator, Mapping
from difflib import SequenceMatcher
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from generator.artwork.face_layouts import DECK, Layout, OwnDeck
from generator.engine.content import GameContent
from generator.engine.differences import (
    Difference,
    Differences,
    Shown,
    Subject,
    Version,
    flattened,
    identity_of,
    matched_names,
    paired,
    told,
)
from generator.engine.faces import TITLE, PieceSize, picture_slot
from generator.packs.editions import label_of
from generator.packs.loading import Pack
from generator.source import documents, files
from generator.source.bundled import BASE_THEME
from generator.source.editions import hash_of
from generator.source.names import counted, fold_name
from generator.source.problems import Place
from generator.wording.po_files import read_entries
from generator.wording.prose import tidy_prose
from generator.wording.written_booklets import as_template, read_booklet

_PICTURE_OF_A_PIECE = picture_slot("")
_COMMENT = re.compile(r"<!--.*?-->|\{#.*?#\}", re.DOTALL)
_MOST_OF_A_LAYOUT = 8


def pack_differences(old: Pack, new: Pack) -> Differences:
    """Compare two packs of one game, with what affects play first. Raises InputError."""
    before, after = _version(old), _version(new)
    found = new.definition.differences(before, after)
    renamed = {fold_name(was): fold_name(now) for was, now in found.renamed.items()}
    found.changes += _decks(old, new, before, after)
    was, now = _looks(old, renamed), _looks(new, {})
    for kind, (key, values) in now.items():
        earlier = was[kind][1]
        for name in {**earlier, **values}:
            subject = Subject(kind, name, (key,), (key,))
            found.changes += subject.changed(earlier.get(name), values.get(name))
    found.changes += _booklets(old, new)
    found.changes += _printing(old, new, is_edited=bool(found.changes))
    found.changes.sort(key=lambda change: not change.affects_play)
    return found


def labels_of(old: Pack, new: Pack) -> tuple[str, str]:
    """Name two versions so that they can be told apart."""
    ways = [(label_of(old), label_of(new)) if are_of_one_pack(old, new) else (old.name, new.name)]
    if old.path.resolve() != new.path.resolve() and not _is_one_edition(old, new):
        ways.append((str(old.path), str(new.path)))
    return next((way for way in ways if way[0] != way[1]), (ways[0][0], f"{ways[0][1]} (now)"))


def are_of_one_pack(old: Pack, new: Pack) -> bool:
    """Say whether two versions share their editions."""
    return old.assets.editions_folder.resolve() == new.assets.editions_folder.resolve()


def _is_one_edition(old: Pack, new: Pack) -> bool:
    first, second = old.assets.edition, new.assets.edition
    return bool(first and second and first.path.resolve() == second.path.resolve())


def _printing(old: Pack, new: Pack, is_edited: bool) -> Iterator[Difference]:
    """Compare how two editions were printed. After an edit, a moved layout goes without saying."""
    before, after = old.assets.edition, new.assets.edition
    if not (before and after):
        return
    printing = Subject("printing")
    if before.record.options is not None and after.record.options is not None:
        yield from printing.aspects(
            flattened(before.record.options), flattened(after.record.options)
        )
    if not is_edited:
        layouts = (Shown(f"that of {e.name}", json.dumps(e.layout())) for e in (before, after))
        yield from printing.changed(next(layouts), next(layouts), "layout")


def _file(path: Path) -> Shown:
    return Shown(path.name, hash_of(files.read_bytes(path)))


def _version(pack: Pack) -> Version[GameContent]:
    pictures = {
        slot.removeprefix(_PICTURE_OF_A_PIECE): hash_of(files.read_bytes(path))
        for slot, (path, _) in pack.assets.faces.pictures.items()
    }
    return Version(pack.content, pictures)


def _looks(pack: Pack, renamed: Mapping[str, str]) -> dict[str, tuple[str, Mapping[str, object]]]:
    """Give each kind of look, with its key in a pack and its values by name."""
    assets, words = pack.assets, pack.assets.words

    def newer(name: str) -> str:
        """Follow a renamed thing, also after a prefix such as a language or a kind of picture."""
        name = fold_name(name)
        prefix, _, rest = name.partition(" ")
        return renamed.get(name) or (f"{prefix} {renamed[rest]}" if rest in renamed else name)

    fonts = [_file(path) for path in assets.fonts.files]
    font = Shown(", ".join(f.text for f in fonts), tuple(f.identity for f in fonts))
    art = {
        newer(slot): _file(path)
        for slot, (path, _) in assets.art.named.items()
        if slot not in assets.faces.pictures
    }
    own_words = {
        newer(key): tidy_prose(str(v)) or None for key, v in flattened(words.written).items()
    }
    return {
        "title": ("title", {"": pack.title}),
        "author": ("author", {"": words.author}),
        "dedication": ("dedication", {"": words.dedication}),
        "language": ("language", {"": words.language}),
        "theme": ("theme", {"": fold_name(assets.theme_name or BASE_THEME)}),
        "font": ("font", {"": font if fonts else None}),
        "colour": ("colours", {newer(name): code for name, code in assets.recoloured.items()}),
        "word": ("words", own_words),
        "art": ("art", art),
        "background": ("map", {"": assets.picture_file and _file(assets.picture_file)}),
        "template": ("templates", _templates(pack)),
    }


def _templates(pack: Pack) -> dict[str, object]:
    """Read a pack's own papers, stocks, themes and catalogues as values, without comments."""
    values: dict[str, object] = {}
    for path in pack.assets.template_files:
        if path in pack.assets.words.catalogues:
            for entry in read_entries(files.read_bytes(path), Place(str(path))):
                if entry.text and any(entry.forms) and not entry.is_fuzzy:
                    name = " ".join(filter(None, [f"{path.name}:", entry.context, entry.text]))
                    values[name] = entry.forms
                elif not entry.text:
                    lines = "".join(entry.forms).splitlines()
                    values[f"{path.name}: plurals"] = [x for x in lines if x.startswith("Plural")]
        elif path != pack.assets.words.booklet:
            values |= flattened(documents.read_file(path).root, f"{path.name}:")
    return values


def _booklets(old: Pack, new: Pack) -> Iterator[Difference]:
    """Compare the booklets line by line. A pack with none of its own has the game's."""
    if not (old.assets.words.booklet or new.assets.words.booklet):
        return
    before, after = (_booklet_lines(each) for each in (old, new))
    booklet = Subject("booklet", "", ("templates",), ("templates",))
    for how, a, b, c, d in SequenceMatcher(None, before, after).get_opcodes():
        if how != "equal":
            was, now = ("\n".join(lines).strip() for lines in (before[a:b], after[c:d]))
            yield from booklet.changed(was or None, now or None, f"line {c + 1}")


def _booklet_lines(pack: Pack) -> list[str]:
    words = pack.assets.words
    path = words.booklet or words.game.booklet
    text = as_template(read_booklet(path)) if path else ""
    # A comment keeps its line breaks, so that every line keeps its number.
    text = _COMMENT.sub(lambda found: "\n" * found[0].count("\n"), text)
    return [line.rstrip() for line in text.splitlines()]


def _boxes(layout: Layout, version: Version[GameContent]) -> dict[str, object]:
    values = layout.file.model_dump(by_alias=True, exclude_defaults=True)
    for box in (boxes := values.pop("boxes")).values():
        box["file"] = version.picture(box.get("file"))
    return {**values, **flattened(boxes, "box"), "boxes": [*boxes]}


def _layout_changes(
    subject: Subject, old: Mapping[str, object], new: Mapping[str, object]
) -> Iterator[Difference]:
    """Name each value of a layout that differs, unless it is another layout altogether."""
    found = list(subject.aspects(old, new))
    if len(found) > _MOST_OF_A_LAYOUT:
        before, after = (
            Shown(f"boxes {told(each['boxes'])}" if each else "the usual one", side)
            for side, each in enumerate((old, new))
        )
        found = subject.changed(before, after)
    yield from found


class _Card(NamedTuple):
    """The cards of an own deck that are alike."""

    name: str
    number: int
    values: Mapping[str, object]
    copies: int

    @property
    def face(self) -> frozenset[Hashable]:
        return frozenset((key, identity_of(value)) for key, value in self.values.items())


def _cards(deck: OwnDeck, version: Version[GameContent]) -> list[_Card]:
    arts = {each.name for each in deck.layout.mentions("picture")}
    cards: dict[Hashable, _Card] = {}
    for number, (fields, count) in enumerate(deck.cards.items()):
        values = {
            key: version.picture(value) if key in arts else value
            for key, value in fields.values.items()
            if key != DECK
        }
        card = _Card(fields.name, number, values, 0)
        card = cards.get(card.face, card)
        cards[card.face] = card._replace(copies=card.copies + count)
    return [*cards.values()]


def _decks(
    old: Pack, new: Pack, before: Version[GameContent], after: Version[GameContent]
) -> Iterator[Difference]:
    was, now = ({deck.name: deck for deck in each.assets.faces.decks} for each in (old, new))
    names = matched_names(
        [*was],
        [*now],
        lambda name, _: (value for card in _cards(was[name], before) for value in card.face),
        lambda name, _: (value for card in _cards(now[name], after) for value in card.face),
    )
    for number, (name, deck) in enumerate(was.items()):
        if name not in names:
            yield Subject("deck", name, ("decks", number)).removed(counted(deck.size, "card"))
            continue
        newer, index = now[names[name]], [*now].index(names[name])
        subject = Subject("deck", newer.name, ("decks", number), ("decks", index))
        yield from subject.renamed(name)
        yield from subject.aspects(_deck_looks(deck, before), _deck_looks(newer, after))
        if not (deck.colour or newer.colour):
            colours = _colour_of(deck, old), _colour_of(newer, new)
            yield from subject.changed(*colours, "colour by its place in the list")
        boxes = _boxes(deck.layout, before), _boxes(newer.layout, after)
        yield from _layout_changes(subject._replace(kind="layout"), *boxes)
        yield from _card_changes(subject, _cards(deck, before), _cards(newer, after))
    for number, (name, deck) in enumerate(now.items()):
        if name not in names.values():
            yield Subject("deck", name, path=("decks", number)).added(counted(deck.size, "card"))
    for key in {**old.assets.faces.layouts, **new.assets.faces.layouts}:
        first, second = (
            _boxes(layouts[key], version) if key in (layouts := pack.assets.faces.layouts) else {}
            for pack, version in ((old, before), (new, after))
        )
        subject = Subject("layout", key.removesuffix("_layout"), (key,), (key,))
        yield from _layout_changes(subject, first, second)


def _colour_of(deck: OwnDeck, pack: Pack) -> str:
    earlier = takewhile(lambda each: each is not deck, pack.assets.faces.decks)
    return deck.colour_at(sum(bool(each.cards) for each in earlier))


def _deck_looks(deck: OwnDeck, version: Version[GameContent]) -> dict[str, object]:
    stock = deck.stock
    if isinstance(stock, PieceSize):
        stock = f"{stock.width:g} " + ("round" if stock.is_round else f"x {stock.height:g}")
    return {"stock": stock, "colour": deck.colour, "back": version.picture(deck.back)}


def _card_changes(deck: Subject, old: list[_Card], new: list[_Card]) -> Iterator[Difference]:
    def subject(was: _Card | None, now: _Card | None) -> Subject:
        before, after = (
            (*path, "cards", card.number) if card and path else None
            for card, path in ((was, deck.old_path), (now, deck.path))
        )
        name = (now or was or old[0]).name
        return Subject("own card", f"{name} ({deck.name})", before, after, (deck.name,))

    pairs, gone, come = paired(
        old,
        new,
        lambda card: card.face,
        lambda card: fold_name(card.name) if TITLE in card.values else None,
        lambda card: card.face - {(TITLE, card.values.get(TITLE))} or None,
        lambda card: None if TITLE in card.values else card.number,
    )
    for was, now in pairs:
        before, after = ({**card.values, "count": card.copies} for card in (was, now))
        yield from subject(was, now).aspects(before, after)
    yield from (subject(card, None).removed(counted(card.copies, "card")) for card in gone)
    yield from (subject(None, card).added(counted(card.copies, "card")) for card in come)
