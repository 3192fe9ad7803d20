"""Reading a pack and checking it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from generator.engine.arguments import PATH, ArgumentKind, require_argument
from generator.engine.content import GameContent, PackFolder, TextTable
from generator.engine.faces import ART, TEXT, FaceFields
from generator.games.contract import SomeGame
from generator.games.registry import list_limits
from generator.packs.assets import PackAssets, read_assets
from generator.packs.finding import (
    PathLike,
    check_is_whole_pack,
    game_of,
    locate,
    name_of,
    read_source,
)
from generator.packs.pack_faces import PackFaces
from generator.packs.unread_files import unread_parts, unread_templates
from generator.source.documents import PackSource, Unsaved
from generator.source.editions import edition_at, editions_folder, hash_of
from generator.source.files import read_bytes
from generator.source.json_types import JsonObject
from generator.source.models import check_lengths
from generator.source.names import quoted
from generator.source.problems import (
    MISPRINTS,
    MISREADINGS,
    UNREAD_FILE,
    InputError,
    Place,
    Problem,
    errors_in,
    in_file_order,
)
from generator.source.values import LocatedMap, located_map, overlaid, section


@dataclass(frozen=True, eq=False, repr=False)
class Pack:
    """A valid pack. `name` is that of its folder of output, and `game` that of its game."""

    name: str
    game: str
    title: str
    definition: SomeGame
    """Of the game that `game` names."""
    content: GameContent
    assets: PackAssets
    files: tuple[Path, ...]
    path: Path
    summary: Sequence[TextTable]
    warnings: tuple[Problem, ...]
    misprints: tuple[Problem, ...]
    """Errors that stop printing, but change no score."""

    def __repr__(self) -> str:
        return f"Pack(name={self.name!r}, game={self.game!r}, title={self.title!r})"


PackLike = Pack | PathLike | None
PACK = ArgumentKind(
    "a path, a bundled pack's name, or what load_pack returned",
    lambda value: isinstance(value, Pack) or PATH.test(value),
)


@dataclass(frozen=True)
class PackReading:
    """All that could be learnt of a pack. `pack` is None if it has errors other than misprints."""

    problems: tuple[Problem, ...]
    root: LocatedMap | None = None
    assets: PackAssets | None = None
    facts: JsonObject = field(default_factory=dict)
    pack: Pack | None = None

    @property
    def definition(self) -> SomeGame | None:
        """The game that the pack names, whatever else is wrong with it."""
        try:
            return game_of(self.root) if self.root else None
        except InputError:
            return None

    def require_pack(self) -> Pack:
        """Return the pack, or raise InputError with its errors."""
        if self.pack is None:
            raise InputError(*errors_in(self.problems))
        return self.pack


def open_pack(pack: PackLike = None, overlay: LocatedMap | None = None) -> Pack:
    """Load a pack, with any `overlay` in place of its own values. Raises InputError."""
    if isinstance(pack, Pack) and not overlay:
        return pack
    return _read(pack, overlay).require_pack()


def open_to_print(pack: PackLike) -> Pack:
    """Load a pack that has no error at all. Raises InputError."""
    loaded = open_pack(pack)
    if loaded.misprints:
        raise InputError(*loaded.misprints)
    return loaded


def check_pack(pack: PackLike, unsaved: Unsaved | None = None) -> PackReading:
    """Read a pack afresh, and check its fonts, pictures and templates too.

    `unsaved` stands in for the files on disk.
    """
    reading = _read(pack, unsaved=unsaved)
    if reading.assets is None:
        return reading
    of_assets = reading.assets.problems()
    pack = reading.pack
    if pack and (errors := errors_in(of_assets)):
        stops_play = errors_in(reading.assets.without_faces().problems())
        misprints = in_file_order([*pack.misprints, *errors])
        pack = None if stops_play else replace(pack, misprints=misprints)
    return replace(reading, problems=in_file_order([*reading.problems, *of_assets]), pack=pack)


def open_as_dealt(path: Path) -> Pack:
    """Load the copy that a game is being played on, which nobody can mend. Raises InputError."""
    return _read(path, allowed=MISREADINGS).require_pack()


def with_editions_of(copy: Pack, original: Path) -> Pack:
    """Have a copy that a job works on use the editions of the pack that it was taken from."""
    folder, is_folder = editions_folder(original), original.is_dir()
    return replace(
        copy, assets=replace(copy.assets, editions_folder=folder, has_editions=is_folder)
    )


def with_rules(pack: Pack, rules: Mapping[str, object]) -> Pack:
    """Return the pack with some of its switches set otherwise."""
    return open_pack(pack, located_map({"rules": dict(rules)}, Place("--rule"))) if rules else pack


def _read(
    pack: PackLike,
    overlay: LocatedMap | None = None,
    unsaved: Unsaved | None = None,
    allowed: Collection[str] = (),
) -> PackReading:
    require_argument("pack", pack, PACK, optional=True)
    try:
        if isinstance(pack, Path) and unsaved and unsaved.get(pack) is not None:
            path = pack
        elif isinstance(pack, Pack):
            path = pack.path
        else:
            path = locate(pack)
        source = read_source(path, unsaved, overlay or ())
    except InputError as error:
        return PackReading(error.problems)
    root, problems = source.document.root, [*source.document.problems, *source.document.hints]
    root = overlaid(root, overlay) if overlay else root
    try:
        _check_is_as_kept(path, source.files)
        check_lengths(root, list_limits())
        check_is_whole_pack(root, path)
        game = game_of(root)
        # Decks are read with the faces, so that a fault in one stops only printing.
        of_game = overlaid(root, LocatedMap(root.place))
        of_game.pop("decks", None)
        reading = game.pack_format().read(of_game, PackFolder(source.folder, source.is_folder))
        faces = _find_faces(source, root, reading.faces, game)
    except InputError as error:
        return PackReading(in_file_order([*problems, *source.without_echoes(error.problems)]), root)
    assets = read_assets(root, path, game, reading, faces, problems)
    # A game warns of what it cannot be sure to draw as it was meant, and that stops printing.
    problems += (
        replace(each, severity="error") if each.rule in MISPRINTS else each
        for each in source.without_echoes(reading.problems)
    )
    problems += unread_parts(source, game, assets.files)
    of_looks = dict.fromkeys([*unread_templates(source, game, assets.files), *faces.problems])
    problems += of_looks
    errors, loaded = errors_in(problems), None
    misprints = [p for p in errors if p in of_looks or _is_misprint(p, root, reading.files)]
    if reading.content is not None and all(p in misprints or p.rule in allowed for p in errors):
        loaded = Pack(
            name=name_of(path),
            game=game.name,
            title=reading.content.title,
            definition=game,
            content=reading.content,
            assets=assets,
            files=(*source.files, *assets.files),
            path=path,
            summary=[*reading.summary, *faces.summary()],
            warnings=in_file_order(p for p in problems if p.severity == "warning"),
            misprints=in_file_order(misprints),
        )
    return PackReading(in_file_order(problems), root, assets, reading.facts, loaded)


def _check_is_as_kept(path: Path, read: Collection[Path]) -> None:
    """Refuse an edition whose files have been changed, added to or taken away."""
    if not (edition := edition_at(path)):
        return
    record = edition.record
    kept = {path / name: digest for name, digest in record.files.items()}
    kept |= {edition.shared_file(name) or path: digest for name, digest in record.shared.items()}
    for file in (*kept, *read):
        if not file.is_file() or kept.get(file) != hash_of(read_bytes(file)):
            message = (
                f"this is not as it was when the edition {quoted(edition.name)} was kept, and an "
                "edition never changes; put it back, and edit the pack itself"
            )
            raise InputError(Place(str(file)).error("edition.changed", message))


def _is_misprint(error: Problem, root: LocatedMap, scenery: Sequence[Path]) -> bool:
    """Say whether an error is a doubt about the board, or about words that no game refers to."""
    if error.rule == UNREAD_FILE:
        return any(error.file == str(file) for file in scenery)
    if error.rule not in ("yaml.comment", "yaml.anchor"):
        return error.rule in MISPRINTS
    headings = map(root.places.get, ("title", "author", "dedication"))
    return error.place in (*headings, *section(root, "map").places.values())


def _find_faces(
    source: PackSource, root: LocatedMap, own: Sequence[FaceFields], game: SomeGame
) -> PackFaces:
    """Read the decks and layouts. `own` is what the pack writes on the game's pieces."""
    faces = PackFaces(source.folder, source.unsaved)
    faces.files += dict.fromkeys(Path(str(table.file)) for table in source.deck_tables)
    faces.problems += source.deck_problems
    for fields in own:
        faces.add_fields(fields, [TEXT], [ART])
    if root.keys() & {"decks", *(kind.key for kind in game.pack_format().laid_out)}:
        # Their models are slow to make, and most packs have neither.
        from generator.packs.deck_reading import add_layouts_and_decks

        add_layouts_and_decks(faces, root, own, game)
    return faces
