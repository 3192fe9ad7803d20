"""Starting a pack's own booklet, layout or catalogue from ours."""

from pathlib import Path

from generator.engine.options import bad_option, read_choice
from generator.packs.deck_reading import bundled_layouts
from generator.packs.finding import is_bundled, is_read_only
from generator.packs.loading import Pack
from generator.packs.pack_words import LANGUAGES_FOLDER, RULES_FOLDER
from generator.source import files
from generator.source.bundled import TEMPLATES_FOLDER
from generator.source.problems import BadValueError, InputError, Place
from generator.source.saving import save
from generator.source.text import rewritten
from generator.wording import catalogues
from generator.wording.english import NAME, CatalogueEntry
from generator.wording.keys import read_code
from generator.wording.phrasebook import TRANSLATOR


def start_booklet(pack: Pack) -> Path:
    """Copy the game's template into a pack that has no booklet, and give its path."""
    if (template := pack.definition.booklet) is None:
        raise bad_option("content", f"{pack.definition.title} has no booklet")
    if is_read_only(pack.path) or not pack.path.is_dir():
        raise bad_option("content", 'name a pack\'s folder, as "gen new" makes')
    path = pack.path / TEMPLATES_FOLDER / RULES_FOLDER / template.name
    if path.exists() or path.is_symlink():
        message = "the pack has a booklet already, which is left as it is; move it to start again"
        raise InputError(Place(str(path)).error("file.exists", message))
    return save([(path, template.read_bytes())])[0]


def start_layout(pack: Pack, name: str) -> Path:
    """Copy one of our layouts into a pack's folder, and give its path."""
    ours = bundled_layouts()
    name = read_choice("layout", name, ours)
    if is_read_only(pack.path):
        raise bad_option("content", 'name a pack of your own, as "gen new" makes')
    path = pack.assets.folder / f"{name}-layout.yaml"
    if path.exists() or path.is_symlink():
        message = "this is there already, and is left as it is; rename it to start another"
        raise InputError(Place(str(path)).error("file.exists", message))
    return save([(path, ours[name].read_bytes())])[0]


def start_catalogue(pack: Pack, language: str, out: Path | None) -> tuple[Path, int]:
    """Write or extend a catalogue, and give its path and how many entries are new.

    What is in the file already stays as it is. New entries come with our translation, if any.
    """
    try:
        code = read_code(language)
    except BadValueError as fault:
        raise bad_option("language", f"the language {fault}") from None
    if out is None and (is_read_only(pack.path) or not pack.path.is_dir()):
        raise bad_option(
            "out", 'name a pack\'s folder, as "gen new" makes, or give a file with --out'
        )
    if out and out.suffix != ".po":
        raise bad_option("out", 'a catalogue\'s name ends in ".po"')
    words = pack.assets.words
    found = words.catalogue_files(code)
    own = [path for path in found if path in words.catalogues and read_code(path.stem) == code]
    path = out or next(iter(own), pack.path / TEMPLATES_FOLDER / LANGUAGES_FOLDER / f"{code}.po")
    present = words.language_from(code, [path] if path.exists() else []).catalogues
    names = [] if is_bundled(pack.path) else [pack.title, *words.names]
    wanted = [TRANSLATOR, *words.english.entries(words.own_booklet())]
    wanted += (CatalogueEntry(NAME, name) for name in names)
    new = [
        entry
        for entry in dict.fromkeys(wanted)
        if not any(each.stands_for(entry) for file in present for each in file.listed(entry))
    ]
    entries = catalogues.entries_text(code, new, words.language_from(code, found))
    if not path.exists():
        save([(path, f"{catalogues.header_text(code)}\n{entries}".encode())])
    elif new:
        old = files.read_bytes(path)
        save([(path, rewritten(old, str(path), lambda text: f"{text.rstrip()}\n\n{entries}"))])
    return path, len(new)
