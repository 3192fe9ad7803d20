"""A file, or a pack's folder of files, as one document."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from generator.source import files
from generator.source.problems import InputError, Place, Problem
from generator.source.values import Mapping, key_place
from generator.source.yaml_reader import Document, read_yaml, repeated_key

SUFFIXES = (".yaml", ".yml", ".json")


@dataclass
class PackSource:
    document: Document
    files: list[Path]
    complete: bool = True

    def certain(self, problems: Iterable[Problem]) -> list[Problem]:
        """Without the keys that seem missing only because their file could not be read."""
        top = self.document.root.place
        return [
            problem
            for problem in problems
            if self.complete or problem.rule != "key.missing" or problem.place != top
        ]


def read_data(data: bytes, name: str, values_so_far: int = 0) -> Document:
    return read_yaml(files.decode(data, name), name, values_so_far)


def read_file(path: Path) -> Document:
    return read_data(files.read_bytes(path), str(path))


def read_pack(path: Path, unsaved: dict[Path, bytes] | None = None) -> PackSource:
    """`unsaved` stands in for what is on disk."""

    def read(file: Path, values_so_far: int) -> Document:
        data = unsaved[file] if unsaved and file in unsaved else files.read_bytes(file)
        return read_data(data, str(file), values_so_far)

    if not path.is_dir():
        return PackSource(read(path, 0), [path])
    paths = content_files(path)
    whole = Document(Mapping(Place(str(paths[0]), 1, 1)), [])
    source = PackSource(whole, [])
    for file in paths:
        try:
            part = read(files.inside(path, file.name, Place(str(file))), whole.size)
        except InputError as error:
            if error.problems[0].rule.startswith("limit."):
                raise
            whole.problems.extend(error.problems)
            source.complete = False
            continue
        whole.size = part.size
        # People keep positions and records beside the map that they were played on.
        if "players" not in part.root or "format" in part.root:
            source.files.append(file)
            _absorb(whole, part)
    return source


def content_files(folder: Path) -> list[Path]:
    try:
        paths = [
            path
            for path in sorted(folder.iterdir(), key=lambda path: path.name)
            if path.suffix.lower() in SUFFIXES and not path.name.startswith((".", "~", "#"))
        ]
    except OSError as error:
        message = f"cannot be read: {error.strerror}"
        raise InputError(Place(str(folder)).error("file.unreadable", message)) from None
    if not paths:
        message = 'this folder has no YAML files; "gen new" makes a pack to start from'
        raise InputError(Place(str(folder)).error("pack.empty", message))
    return paths


def _absorb(whole: Document, part: Document) -> None:
    whole.problems.extend(part.problems)
    if "game" in part.root and "game" not in whole.root:
        whole.root.place = part.root.place
    for key, (written, place) in part.root.written.items():
        if key in whole.root:
            whole.problems.append(repeated_key(written, place, key_place(whole.root, key)))
        else:
            whole.root.adopt(part.root, key)


def holds_pack(path: Path) -> bool:
    try:
        return path.is_file() or bool(content_files(path))
    except (InputError, OSError):
        return False
