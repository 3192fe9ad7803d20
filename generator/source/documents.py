"""A file, or a pack's folder of files, as one document."""

from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from generator.source import bundled, files, notes, values
from generator.source.file_kinds import (
    MAP_DATA_SUFFIXES,
    PACK_PART,
    SPREADSHEET_SUFFIXES,
    YAML_SUFFIXES,
    is_backup,
    is_main_file,
    kind_in_a_pack,
    visible_files,
)
from generator.source.limits import ListLimits
from generator.source.names import drafting_hint, listed
from generator.source.problems import UNREAD_FILE, InputError, Place, Problem, ProblemList
from generator.source.text import decode_fully
from generator.source.wordings import Worded, joined
from generator.source.yaml_reader import Document, read_yaml, repeated_key

Unsaved = Mapping[Path, bytes | None]
"""Stands in for what is on disk. A file may be new, or with None be left out."""


@dataclass(eq=False, repr=False)
class PackSource:
    """A pack's values as they are gathered from its files."""

    document: Document
    folder: Path
    is_folder: bool
    unsaved: Unsaved
    files: list[Path] = field(default_factory=list)
    columns: dict[str, dict[str, int]] = field(default_factory=dict)
    """For each list that is in a table, the index of each of its columns."""
    complete: bool = True
    passed_over: dict[Path, values.LocatedMap] = field(default_factory=dict)
    """The YAML files that were taken for something other than parts of the pack."""
    keys: notes.PackKeys = field(default_factory=notes.PackKeys)
    undecided: dict[Path, Document | InputError] = field(default_factory=dict)
    """The YAML files that are notes or backups, unless they have what no other file has."""
    accounted_for: set[Path] = field(default_factory=set)
    """The spreadsheets that were opened, and so have had any warning that they need."""
    deck_tables: list[Place] = field(default_factory=list)
    """The files and sheets that the pack's own decks name."""
    deck_problems: list[Problem] = field(default_factory=list)
    """Why any of those cannot be read, which stops only printing."""

    def read(self, file: Path) -> bytes:
        """Return the bytes of one of the pack's files, saved or not."""
        if (data := self.unsaved.get(file)) is not None:
            return data
        return files.read_bytes(files.file_in_pack(self.folder, file.name, Place(str(file))))

    def listed(self, suffixes: Collection[str] | None = None) -> list[Path]:
        """List the files in the pack's folder, saved or not."""
        return _listed(self.folder, self.unsaved, suffixes)

    def go_on_without(self, error: InputError) -> None:
        """Go on without a file that cannot be read, unless it is past a limit."""
        if error.problems[-1].rule.startswith("limit."):
            raise error
        self.document.problems.extend(error.problems)
        self.complete = False

    def without_echoes(self, problems: Iterable[Problem]) -> list[Problem]:
        """Drop the problems that only follow from a file or a cell that could not be read."""
        top = self.document.root.place
        spoilt = {p.place for p in self.document.problems if p.rule == "table.cell"}
        return [
            problem
            for problem in problems
            if (self.complete or problem.rule != "key.missing" or problem.place != top)
            and problem.place not in spoilt
        ]


def _listed(folder: Path, unsaved: Unsaved, suffixes: Collection[str] | None) -> list[Path]:
    found = {*visible_files(folder, suffixes)}
    found |= {file for file in unsaved if suffixes is None or file.suffix.lower() in suffixes}
    present = (file for file in found if unsaved.get(file, b"") is not None)
    return sorted(present, key=lambda file: file.name)


def read_data(
    data: bytes, name: str, list_limits: ListLimits | None = None, values_so_far: int = 0
) -> Document:
    """Read the bytes of one YAML or JSON file."""
    text, hints = decode_fully(data, name)
    document = read_yaml(text, name, list_limits or {}, values_so_far)
    root, document.hints = document.root, hints
    # JSON has no comments, so this key is how it names its schema to an editor.
    if "$schema" in root:
        # A file that names the standard itself is a schema, and holds nothing of ours.
        for key in list(root) if "json-schema.org" in root["$schema"] else ["$schema"]:
            del root[key], root.places[key], root.written[key]
    return document


def read_file(path: Path, list_limits: ListLimits | None = None) -> Document:
    """Read one YAML or JSON file."""
    return read_data(files.read_bytes(path), str(path), list_limits)


@cache
def read_template(name: str) -> values.LocatedMap:
    """Read one of the bundled templates, once."""
    path = bundled.TEMPLATES / name
    return read_yaml(path.read_text("utf-8"), str(path), {}, 0).root


def read_pack(
    path: Path,
    unsaved: Unsaved,
    list_limits: ListLimits,
    keys_of: Callable[[values.LocatedMap], notes.PackKeys | None],
) -> PackSource:
    """Read the YAML files that are clearly parts of a pack, and set the doubtful ones aside.

    `keys_of` gives the keys of the game that the pack names.
    """
    if not path.is_dir():
        data = (unsaved[path] or b"") if path in unsaved else files.read_bytes(path)
        return PackSource(
            read_data(data, str(path), list_limits), path.parent, False, unsaved, [path]
        )
    paths = _listed(path, unsaved, YAML_SUFFIXES)
    if not paths:
        message = joined(
            "this folder has no YAML file, and a pack needs one for its format, game and title",
            Worded('; "gen new" makes a pack to start from'),
        )
        if visible_files(path, (*SPREADSHEET_SUFFIXES, *MAP_DATA_SUFFIXES)):
            message = joined(message, Worded(", or ", "; "), drafting_hint(str(path)))
        raise InputError(Place(str(path)).error("pack.empty", message))
    whole = Document(values.LocatedMap(Place(str(paths[0]), 1, 1)), ProblemList())
    source = PackSource(whole, path, True, unsaved)
    parts = _read_each(source, paths, list_limits)
    roots = {file: part.root for file, part in parts.items() if isinstance(part, Document)}
    heads = [file for file in roots if not (is_backup(file) or notes.is_named_as_note(file))]
    heads.sort(key=lambda file: not is_main_file(file))
    keys = next(filter(None, (keys_of(roots[file]) for file in heads)), None)
    for file, part in parts.items():
        if keys is None or notes.is_surely_part(file, roots.get(file), keys):
            _absorb(source, file, part)
        else:
            source.undecided[file] = part
    source.keys = keys or source.keys
    return source


def _read_each(
    source: PackSource, paths: list[Path], list_limits: ListLimits
) -> dict[Path, Document | InputError]:
    """Read the files, except played games and output. They share one limit on values."""
    parts: dict[Path, Document | InputError] = {}
    for file in paths:
        try:
            part = read_data(source.read(file), str(file), list_limits, source.document.size)
        except InputError as error:
            if error.problems[-1].rule in ("limit.values", "limit.problems"):
                raise
            # Only a game that was played has these lists, and it is no part of the pack.
            if error.problems[0].rule not in ("limit.moves", "limit.players"):
                parts[file] = error
            continue
        source.document.size = part.size
        if kind_in_a_pack(part.root) == PACK_PART:
            parts[file] = part
        else:
            source.passed_over[file] = part.root
    return parts


def fill_gaps(source: PackSource) -> None:
    """Add each file that was set aside as a note or a backup, if it has keys the pack lacks."""
    given, problems = {*source.document.root}, source.document.problems
    for file, part in source.undecided.items():
        if isinstance(part, Document):
            is_part = notes.fills_a_gap(file, part.root, source.keys, given)
        else:
            is_part = notes.may_fill_a_gap(file, _any_bytes(source, file), source.keys, given)
            # Nothing can be known of a file that cannot be opened.
            is_part |= part.problems[0].rule in ("file.outside", "file.unreadable")
        if is_part:
            _absorb(source, file, part)
        is_aside = is_backup(file) or notes.is_named_as_note(file)
        if is_part and is_aside and isinstance(part, Document):
            lacking = listed(f'"{key}"' for key in part.root)
            message = (
                f"this is named as a note or a backup, but no other file gives {lacking}; name it "
                f'"{next(iter(part.root))}.yaml" to use it, or "{file.name}.bak" to do without'
            )
            problems.append(Place(str(file)).error(UNREAD_FILE, message))
        elif not (is_part or is_aside):
            why = "it does not have a pack's keys"
            why = part.problems[0].message if isinstance(part, InputError) else why
            if file.suffix.lower() != ".json":
                message = f"this file is taken for a note, and is not read: {why}"
                problems.append(Place(str(file)).warning(UNREAD_FILE, message))


def _any_bytes(source: PackSource, file: Path) -> bytes:
    try:
        return source.read(file).replace(b"\0", b"")
    except InputError:
        return b""


def _absorb(source: PackSource, file: Path, part: Document | InputError) -> None:
    if isinstance(part, InputError):
        source.go_on_without(part)
        return
    whole = source.document
    source.files.append(file)
    whole.problems.extend(part.problems)
    whole.hints += part.hints
    if "game" in part.root and "game" not in whole.root:
        whole.root.place = part.root.place
    for key, (written, place) in part.root.written.items():
        if key in whole.root:
            whole.problems.append(repeated_key(written, place, values.key_place(whole.root, key)))
        else:
            whole.root.adopt(part.root, key)


def holds_pack(path: Path) -> bool:
    """Say whether a path is a file, or a folder with YAML in it."""
    try:
        return path.is_file() or bool(visible_files(path, YAML_SUFFIXES))
    except (InputError, OSError):
        return False
