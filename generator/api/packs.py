"""Finding, checking and loading packs."""

import collections.abc
import os
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from generator.api.games import DEFAULT_GAME, GAMES, Game, game_of
from generator.api.outfit import Outfit, read_outfit
from generator.source import bundled, documents
from generator.source.models import check_lengths
from generator.source.names import Names, listed
from generator.source.problems import InputError, Place, Problem, errors_in, in_file_order
from generator.source.tables import finding
from generator.source.values import Mapping, located, overlaid

PathLike = str | os.PathLike[str]


@dataclass(frozen=True, eq=False)
class Pack:
    """A valid pack. Only `name`, `game` and `title` are public."""

    name: str
    game: str
    title: str
    _content: Any = field(repr=False)
    _outfit: Outfit = field(repr=False)
    _files: tuple[Path, ...] = field(repr=False)
    _path: Path = field(repr=False)


PackLike = Pack | PathLike | None


@dataclass(frozen=True)
class Validation:
    """Everything that is wrong or doubtful in a pack. `pack` is None if it has errors."""

    problems: tuple[Problem, ...]
    valid: bool = False
    pack: Pack | None = None
    _facts: dict[str, Any] = field(default_factory=dict, repr=False)
    _summary: tuple[str, ...] = field(default=(), repr=False)
    _root: Mapping | None = field(default=None, repr=False, compare=False)

    def to_json(self) -> dict[str, Any]:
        problems = [problem.to_json() for problem in self.problems]
        return {"valid": self.valid, **self._facts, "problems": problems}


def validate(
    pack: PackLike = None, *, strict: bool = False, _unsaved: dict[Path, bytes] | None = None
) -> Validation:
    """Check a pack, given as a path or a bundled pack's name. With `strict`, warnings fail it."""
    found = _read(pack._path if isinstance(pack, Pack) else pack, unsaved=_unsaved)
    problems = found.problems
    if found.outfit:
        problems = in_file_order([*problems, *found.outfit.problems()])
    sound = not errors_in(problems)
    # A stray file in the folder is no fault of the pack's.
    valid = sound and not (strict and any(p.rule != finding.UNREAD for p in problems))
    loaded = found.pack if sound else None
    return Validation(problems, valid, loaded, found.facts, found.summary, found.root)


def load_pack(pack: PackLike = None, *, _overlay: Mapping | None = None) -> Pack:
    """The pack at a path, or the bundled one of that name. Raises InputError if it has errors."""
    if isinstance(pack, Pack):
        return pack
    found = _read(pack, _overlay)
    if found.pack is None:
        raise InputError(*errors_in(found.problems))
    return found.pack


def with_rules(pack: Pack, rules: collections.abc.Mapping[str, object]) -> Pack:
    """The pack with some of its switches set otherwise."""
    overlay = located({"rules": dict(rules)}, Place("--rule"))
    return load_pack(pack._path, _overlay=overlay) if rules else pack


def bundled_pack(game: Game) -> Path:
    return bundled.CONTENT / game.name


def locate(pack: PathLike | None) -> Path:
    """A path that holds a pack comes before the bundled pack of the same name."""
    if pack is None:
        return bundled_pack(DEFAULT_GAME)
    path = Path(pack)
    if isinstance(pack, str) and pack.lower() in GAMES and not documents.holds_pack(path):
        return bundled_pack(GAMES[pack.lower()])
    if not os.fspath(pack) or not os.path.lexists(path):
        hint = Names(GAMES).hint(str(pack), f"give a path, or {listed(GAMES, 'or')}")
        message = f"there is no such pack; {hint}"
        raise InputError(Place(os.fspath(pack) or None).error("file.missing", message))
    return path


def read_source(
    path: Path,
    unsaved: dict[Path, bytes] | None = None,
    supplied: collections.abc.Collection[str] = (),
) -> documents.PackSource:
    """A pack's values as they are written, in YAML and in tables."""
    if path.suffix.lower() in (*finding.SUFFIXES, *finding.OTHER_SPREADSHEETS) and path.is_file():
        raise _only_a_part(Place(str(path)), path)
    source = documents.read_pack(path, unsaved or {})
    try:
        forms = game_of(source.document.root).tables
    except InputError:
        return source
    finding.add_tables(source, forms, supplied)
    return source


@dataclass
class _Read:
    problems: tuple[Problem, ...]
    root: Mapping | None = None
    pack: Pack | None = None
    outfit: Outfit | None = None
    facts: dict[str, Any] = field(default_factory=dict)
    summary: tuple[str, ...] = ()


def _read(
    pack: PathLike | None, overlay: Mapping | None = None, unsaved: dict[Path, bytes] | None = None
) -> _Read:
    try:
        path = locate(pack)
        source = read_source(path, unsaved, overlay or ())
    except InputError as error:
        return _Read(error.problems)
    root, problems = source.document.root, list(source.document.problems)
    root = overlaid(root, overlay) if overlay else root
    try:
        check_lengths(root)
        _check_kind(root, path)
        game = game_of(root)
        reading = game.read_content(root)
    except InputError as error:
        return _Read(in_file_order([*problems, *source.certain(error.problems)]), root)
    outfit = read_outfit(root, path, reading, problems)
    problems += source.certain(reading.problems)
    summary = tuple(reading.summary)
    found = _Read(in_file_order(problems), root, None, outfit, reading.facts, summary)
    if reading.content is not None and not errors_in(problems):
        files = (*source.files, *outfit.files)
        title = reading.content.title
        found.pack = Pack(name_of(path), game.name, title, reading.content, outfit, files, path)
    return found


def _check_kind(root: Mapping, path: Path) -> None:
    if "players" in root and "title" not in root:
        message = (
            'this is a game that was played, not a pack; give it to "gen score" or "gen check"'
        )
        raise InputError(root.place.error("file.kind", message))
    if not (root and path.is_file()):
        return
    if "game" not in root:
        rest = ["game"]
    else:
        fields = game_of(root).model("pack").model_fields
        rest = [key for key, each in fields.items() if each.is_required() and key not in root]
    if any(path.with_name(f"{key}.yaml").is_file() for key in rest):
        raise _only_a_part(root.place, path)


def _only_a_part(place: Place, path: Path) -> InputError:
    message = f'this is only part of a pack; name its folder, "{path.parent}"'
    return InputError(place.error("file.kind", message))


def name_of(path: Path) -> str:
    """What the pack's folder of output is called."""
    path = Path(os.path.normpath(path.absolute()))
    name = path.name if path.is_dir() else path.parent.name if path.stem == "pack" else path.stem
    return name.strip(". ") or "pack"
