"""Papers, card stocks and themes: the bundled ones, and any that a pack brings."""

from pathlib import Path
from typing import NamedTuple

from generator.artwork.theme import ThemeFile, theme_keys
from generator.artwork.theme_contrast import OwnColours, adapted
from generator.press.papers import Paper, PaperEntry
from generator.press.stocks import Stock
from generator.source import bundled, documents, files
from generator.source.bundled import BASE_THEME, TEMPLATES_FOLDER
from generator.source.models import M, require
from generator.source.names import Names, quoted
from generator.source.problems import NOWHERE, InputError, Place
from generator.source.values import LocatedMap, given, key_place, overlaid, section


class PrintTemplates(NamedTuple):
    """The papers and stocks that a pack can be printed on, and its theme."""

    papers: dict[str, Paper]
    stocks: dict[str, Stock]
    theme: ThemeFile
    own_colours: OwnColours

    @property
    def own_style(self) -> set[str]:
        """The keys of `style` that the pack's own theme sets."""
        return {key for part, key in self.own_colours if part == "style"}


def load_print_templates(
    folder: Path | None, theme: str | None = None, named_at: Place = NOWHERE
) -> PrintTemplates:
    """Load the bundled templates, with those in the pack's `folder` added entry by entry."""
    papers = _entries(PaperEntry, _own(folder, "papers.yaml"), "papers.yaml")
    own_stocks = _own(folder, "stocks.yaml")
    known = Names(documents.read_template("stocks.yaml"))
    for key in own_stocks:
        if not known.find(key):
            message = f"no stock is called {quoted(key)}; {known.hint(key)}"
            raise InputError(key_place(own_stocks, key).error("key.unknown", message))
    return PrintTemplates(
        {
            name: Paper(name, entry.title, *sorted((entry.width, entry.height)))
            for name, entry in papers.items()
        },
        _entries(Stock, own_stocks, "stocks.yaml"),
        *_theme(folder, theme or BASE_THEME, named_at),
    )


def _own(folder: Path | None, name: str) -> LocatedMap:
    if folder is None or not (folder / TEMPLATES_FOLDER / name).exists():
        return LocatedMap(NOWHERE)
    document = documents.read_file(
        files.file_in_pack(folder, f"{TEMPLATES_FOLDER}/{name}", NOWHERE)
    )
    if document.problems:
        raise InputError(*document.problems)
    return document.root


def _entries(model: type[M], own: LocatedMap, name: str) -> dict[str, M]:
    for key, entry in own.items():
        if not isinstance(entry, LocatedMap):
            raise InputError(
                own.places[key].error("value.type", f"{quoted(key)} needs a width and a height")
            )
    return {
        key: require(model, entry) for key, entry in (documents.read_template(name) | own).items()
    }


def _theme(folder: Path | None, name: str, named_at: Place) -> tuple[ThemeFile, OwnColours]:
    """Load a theme. A pack's own hides a bundled one of that name, and gives only what differs."""
    ours = _theme_names(bundled.TEMPLATES)
    theirs = _theme_names(folder / TEMPLATES_FOLDER) if folder else []
    own, base = LocatedMap(NOWHERE), name
    if found := Names(theirs).find(name):
        own = _own(folder, f"themes/{found}.yaml")
        base, named_at = given(own, "based on") or BASE_THEME, own.places.get("based on", NOWHERE)
    names = Names(ours if found else [*ours, *theirs])
    if (start := names.find(base)) is None:
        kind = "bundled theme" if found else "theme"
        message = f"no {kind} is called {quoted(base)}; {names.hint(base)}"
        raise InputError(named_at.error("option.theme", message))
    values = overlaid(
        documents.read_template(f"themes/{BASE_THEME}.yaml"),
        documents.read_template(f"themes/{start}.yaml"),
    )
    file = require(theme_keys(tuple(values)), overlaid(values, own))
    places = {(key, n): place for key in own for n, place in section(own, key).places.items()}
    return adapted(file, places), places


def theme_choices(folder: Path | None) -> list[str]:
    """List the themes that a pack can name: ours, and any in its folder."""
    theirs = _theme_names(folder / TEMPLATES_FOLDER) if folder else []
    return list(dict.fromkeys([*_theme_names(bundled.TEMPLATES), *theirs]))


def _theme_names(templates: Path) -> list[str]:
    return [path.stem for path in sorted(templates.glob("themes/*.yaml"))]
