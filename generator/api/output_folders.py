"""Saving output: a file is replaced or deleted only if it is byte for byte what we wrote."""

import os
import re
import warnings
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import cache
from hashlib import sha256
from itertools import count, takewhile
from pathlib import Path
from typing import NamedTuple

from pydantic import JsonValue

from generator.api.stale_parts import stale_parts
from generator.games.registry import games_by_name
from generator.packs.identity import name_from
from generator.packs.loading import Pack
from generator.source.documents import holds_pack
from generator.source.file_kinds import is_main_file
from generator.source.files import relative_path
from generator.source.names import first_few
from generator.source.output_list import (
    LIST_NAME,
    ListedFile,
    locked,
    output_list_bytes,
    read_output_list,
    sha256_of,
)
from generator.source.problems import InputError, Place, Problem
from generator.source.progress import stage
from generator.source.saving import Transaction, is_among

_SHEET = re.compile(r"(.+)-(\d{2,9})(\.\w+)")
_MOST_NAMED = 3


class OutputFile(NamedTuple):
    """A file to save. ListedFile explains `part`, `kind`, `made_for` and `options`."""

    name: str
    data: bytes
    part: str
    kind: str = ""
    made_for: dict[str, str] | None = None
    options: dict[str, JsonValue] | None = None


class Saved(NamedTuple):
    """The files that were written, and warnings about the others in their folder."""

    files: tuple[Path, ...]
    problems: tuple[Problem, ...]


def save_output(
    folder: Path,
    files: Iterable[OutputFile],
    pack: Pack | None,
    inputs: Collection[Path] = (),
    remedy: str | None = None,
) -> Saved:
    """Write all of a pack's `files` or none. A user's file in the way goes to a subfolder.

    Raises InputError if the file in the way is one of the pack's own, one of the `inputs`, or
    another pack's output. For the last, the message gives the `remedy` or else suggests another
    --out.
    """
    location, digest = (name_from(folder, pack), pack.assets.digest) if pack else (None, None)
    with Transaction([*(pack.files if pack else ()), *inputs]) as transaction:
        new: dict[str, ListedFile] = {}
        for name, data, part, kind, made_for, options in files:
            stage.set(f"Writing file {len(new) + 1}: {name}")
            transaction.write(folder / name, data)
            new[name] = ListedFile(
                sha256=sha256(data).hexdigest(),
                pack=location,
                pack_digest=digest,
                part=part,
                kind=kind,
                made_for=made_for,
                options=options,
            )
        if not new:
            return Saved((), ())
        with locked(folder):
            listed = read_output_list(folder)
            earlier = _Earlier(folder, listed or {}, pack)
            earlier.refuse_to_overwrite_others(new, remedy)
            in_the_way = earlier.in_the_way(new) + ([LIST_NAME] if listed is None else [])
            kept = _free_name(folder / "kept", 1)
            for name in in_the_way:
                transaction.move(folder / name, kept / name)
            surplus = earlier.surplus(new)
            for name in filter(earlier.is_unchanged, surplus):
                transaction.remove(folder / name)
            staying = {n: e for n, e in earlier.own.items() if n not in new and n not in surplus}
            # A file that two packs write alike stays the first one's.
            others = {n: e for n, e in earlier.lost.items() if n not in new} | earlier.others
            transaction.write(folder / LIST_NAME, output_list_bytes(new | staying | others))
            transaction.commit()
    beside = {n: e for n, e in (earlier.lost | staying).items() if n not in new}
    problems = [
        *([_kept_warning(folder, in_the_way, kept)] if in_the_way else []),
        *_leftover_sheets(folder, new, beside),
        *stale_parts(folder, new.values(), beside),
    ]
    return Saved(tuple(folder / name for name in new), tuple(problems))


def save_named(file: Path, data: bytes, pack: Pack, inputs: Collection[Path]) -> Saved:
    """Do as `save_output` does, for one file that the caller has named in full."""
    files = [OutputFile(file.name, data, file.name)]
    return save_output(file.parent, files, pack, inputs, "choose another name")


def path_with_warnings(saved: Saved) -> Path:
    """Return the one file, for a public function that can report only by Python's warnings."""
    for problem in saved.problems:
        warnings.warn(str(problem), stacklevel=3)
    return saved.files[0]


class _Earlier:
    """The files in a folder's list, sorted into this pack's, other packs' and lost packs'."""

    def __init__(self, folder: Path, entries: Mapping[str, ListedFile], pack: Pack | None) -> None:
        self._folder = folder
        self.own: dict[str, ListedFile] = {}
        self.others: dict[str, ListedFile] = {}
        self.lost: dict[str, ListedFile] = {}
        """Files of a pack that is no longer there. It may be this one, moved and then edited."""
        location, digest = (name_from(folder, pack), pack.assets.digest) if pack else (None, None)
        alike = {entry.pack for entry in entries.values() if entry.pack_digest == digest}

        @cache
        def group_of(maker: str) -> dict[str, ListedFile]:
            if maker in games_by_name():
                return self.own if maker == location else self.others
            if not _holds_pack(folder / maker):
                return self.own if maker in alike or maker == location else self.lost
            is_own = pack and _leads_to(pack, folder / maker, maker in alike)
            return self.own if is_own else self.others

        for name, entry in entries.items():
            if entry.pack is None:
                self.own[name] = entry
            elif group_of(entry.pack) is self.own:
                self.own[name] = entry.model_copy(update={"pack": location})
            else:
                group_of(entry.pack)[name] = entry

    def is_unchanged(self, name: str) -> bool:
        """Say whether a file is this pack's, and just as it was written."""
        return name in self.own and sha256_of(self._folder / name) == self.own[name].sha256

    def refuse_to_overwrite_others(self, new: Mapping[str, ListedFile], remedy: str | None) -> None:
        """Raise InputError if another pack's file would change."""
        for name, entry in new.items():
            if name in self.others and sha256_of(self._folder / name) != entry.sha256:
                whose = str(self.others[name].pack)
                if whose in games_by_name():
                    whose = f"the bundled {whose}"
                else:
                    whose = f'"{relative_path(self._folder.resolve() / whose, Path())}"'
                remedy = remedy or f"give this one its own folder: --out {self._free_folder()}"
                message = f"this is from another pack, {whose}, so nothing was written; {remedy}"
                raise InputError(Place(str(self._folder / name)).error("file.exists", message))

    def in_the_way(self, new: Mapping[str, ListedFile]) -> list[str]:
        """List the files that would be lost if the new ones took their names."""
        return [
            name
            for name, entry in new.items()
            if os.path.lexists(path := self._folder / name)
            and not self.is_unchanged(name)
            and sha256_of(path) != entry.sha256
        ]

    def surplus(self, new: Mapping[str, ListedFile]) -> set[str]:
        """List this pack's files that a remade part had before, but no longer has."""
        again = {(entry.part, entry.kind) for entry in new.values()}
        return {n for n, e in self.own.items() if n not in new and (e.part, e.kind) in again}

    def _free_folder(self) -> str:
        is_named = self._folder.name not in ("", "..")
        free = str(_free_name(self._folder if is_named else self._folder / "output", 2))
        return f'"{free}"' if " " in free else free


def _leads_to(pack: Pack, path: Path, is_alike: bool) -> bool:
    """Say whether a path names a pack. A folder and the file that heads it are the same pack."""
    heads_its_folder = is_alike or is_main_file(pack.path)
    return is_among(path, [pack.assets.folder if heads_its_folder else pack.path, *pack.files])


def _holds_pack(path: Path) -> bool:
    return os.path.exists(path) and holds_pack(path)  # noqa: PTH110 (Path's can raise)


def _free_name(path: Path, first: int) -> Path:
    numbered = (path.with_name(f"{path.name}-{number}") for number in count(first))
    return next(each for each in numbered if not os.path.lexists(each))


def _kept_warning(folder: Path, names: list[str], kept: Path) -> Problem:
    was, it = ("was", "it is") if len(names) == 1 else ("were", "they are")
    message = (
        f"{first_few(names, _MOST_NAMED)} {was} in the way and may hold your work, "
        f"so {it} now in {kept}"
    )
    return Place(str(folder)).warning("output.kept", message)


def _leftover_sheets(
    folder: Path, new: Collection[str], known: Collection[str]
) -> Iterator[Problem]:
    """Warn of files that are numbered as if they followed the last new sheet."""
    sheets = filter(None, map(_SHEET.fullmatch, new))
    for (stem, suffix), last in {(each[1], each[3]): int(each[2]) for each in sheets}.items():
        following = (folder / f"{stem}-{number:02}{suffix}" for number in count(last + 1))
        for path in takewhile(os.path.lexists, following):
            if path.name not in known:
                message = (
                    "this is named like a sheet, but is no part of this run; it is left as it is"
                )
                yield Place(str(path)).warning("output.leftover", message)
