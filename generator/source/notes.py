"""Telling a pack's own YAML and JSON files from the notes and backups that lie among them."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import NamedTuple

from generator.source.file_kinds import is_backup, is_main_file
from generator.source.names import close_matches, fold_name, resembled_in
from generator.source.values import LocatedMap

_NOTE = re.compile(r"(?<![a-z])(notes?|to-?do|ideas?|readme|scratch|changelog|package)(?![a-z])")
_KEY_AT_THE_TOP = re.compile(rb"""^(?:\{? *"|'?)(\w+)["']? *:""", re.MULTILINE)
# Any kind of document may have these.
_COMMON = ("format", "game", "title")
_NEARLY = 0.8
_MOST_KEYS_COMPARED = 100


class PackKeys(NamedTuple):
    """The keys that a game's pack may have at its top level."""

    plain: Collection[str] = ()
    """Keys whose value may be one word, as `theme` is."""
    nested: Collection[str] = ()
    """Keys whose value may be a mapping or a list of them."""
    switches: Collection[str] = ()
    """The keys under `rules`, which are easily put at the top by mistake."""

    @property
    def all(self) -> list[str]:
        return [*dict.fromkeys((*self.plain, *self.nested))]


def is_named_as_note(file: Path) -> bool:
    """Say whether a file's name is such as "notes.yaml" or "route ideas.json"."""
    return bool(_NOTE.search(fold_name(file.stem)))


def is_surely_part(file: Path, root: LocatedMap | None, keys: PackKeys) -> bool:
    """Say whether a file is meant for the pack. One that cannot be read has no `root`."""
    if is_main_file(file) or (fold_name(file.stem) in keys.all and file.suffix.lower() != ".json"):
        return True
    if root is None or is_backup(file) or is_named_as_note(file):
        return False
    if root.keys() <= {*keys.all} or nested_keys(root, keys):
        return True
    if any(isinstance(each, dict) and each.keys() & keys.switches for each in root.values()):
        return True
    telling = [key for key in (*keys.all, *keys.switches) if key not in _COMMON]
    ours = [key for key in [*root][:_MOST_KEYS_COMPARED] if _meant(key, telling)]
    return 2 * len(ours) > len(root) or root.keys() >= {*_COMMON}


def fills_a_gap(file: Path, root: LocatedMap, keys: PackKeys, given: Collection[str]) -> bool:
    """Say whether a file that may be a note or a backup has keys that the pack lacks."""
    if is_backup(file):
        return bool(root.keys() & keys.all) and root.keys().isdisjoint(given)
    if any(key not in given for key in nested_keys(root, keys)):
        return True
    if is_named_as_note(file):
        return bool(root) and all(key in keys.plain and key not in given for key in root)
    return _is_named_for_a_gap(file, keys, given)


def may_fill_a_gap(file: Path, data: bytes, keys: PackKeys, given: Collection[str]) -> bool:
    """Guess `fills_a_gap` for a file that cannot be parsed, from its name and its lines."""
    if is_backup(file):
        return False
    starts = {fold_name(key.decode()) for key in _KEY_AT_THE_TOP.findall(data)}
    if is_named_as_note(file):
        return any(key in starts and key not in (*given, *keys.plain) for key in keys.all)
    lacking = (key for key in keys.all if key not in given)
    return not starts.isdisjoint(lacking) or _is_named_for_a_gap(file, keys, given)


def nested_keys(root: LocatedMap, keys: PackKeys) -> list[str]:
    """List the pack's keys under which a file has mappings, allowing for misspelling."""
    found = []
    for key, value in [*root.items()][:_MOST_KEYS_COMPARED]:
        entries = value if isinstance(value, list) else [value]
        if any(isinstance(each, dict) for each in entries) and (meant := _meant(key, keys.nested)):
            found.append(meant)
    return found


def _is_named_for_a_gap(file: Path, keys: PackKeys, given: Collection[str]) -> bool:
    return resembled_in(file.stem, keys.all) not in (None, *given)


def _meant(key: str, known: Collection[str]) -> str | None:
    return next(iter(close_matches(key[:50], known, _NEARLY)), None)
