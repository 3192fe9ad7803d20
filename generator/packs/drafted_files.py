"""A draft's values as the files of a pack: new ones, or those of the pack that it finishes."""

from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from generator.packs.copying import PackCopy
from generator.packs.credits import entry_for, with_entries
from generator.packs.loading import open_pack
from generator.playtest.drafting import PackDraft
from generator.source.editing import END, Edit
from generator.source.file_kinds import is_spreadsheet
from generator.source.problems import NOWHERE, BadValueError
from generator.source.values import LocatedList, LocatedMap, Null, located_map
from generator.source.yaml_writer import yaml_document

Files = dict[Path, bytes]


def new_files(draft: PackDraft) -> Files:
    """Write each list in a file of its own, and the other keys in `game.yaml`."""
    texts: dict[str, str] = {}
    for key, value in draft.values.items():
        name = f"{key}.yaml" if isinstance(value, list) else "game.yaml"
        gap = "\n" if name in texts and key in draft.comments else ""
        texts[name] = texts.get(name, "") + gap + _block(draft, key)
    return {Path(name): text.encode() for name, text in texts.items()} | _other_files(draft, {})


def _other_files(draft: PackDraft, credits: Files) -> Files:
    """Return the files that hold no keys. Any `credits` that the pack had are added to."""
    others = {Path(name): data for name, data in draft.files.items()}
    return others | with_entries(credits, map(entry_for, draft.credits))


def _block(draft: PackDraft, key: str) -> str:
    comment = "".join(f"# {line}\n" for line in draft.comments.get(key, "").splitlines())
    return comment + yaml_document({key: draft.values[key]})


def finished_files(draft: PackDraft, pack: Path, afresh: Collection[str] = ()) -> Files:
    """Copy a pack with its comments and pictures, and add to it what the draft has besides.

    The keys that were drafted `afresh` are replaced.
    """
    # A key that names one of the new files must wait until that is there.
    overlay = {key: value for key, value in draft.values.items() if value not in [*draft.files]}
    copy = PackCopy(open_pack(pack, located_map(overlay, NOWHERE)))
    with suppress(BadValueError):
        for key in draft.values:
            _complete(copy, draft, key, key in afresh)
        copy.files |= _other_files(draft, copy.credits)
        if copy.loaded():
            return copy.files
    merged = {
        key: copy.root[key] | value if isinstance(copy.root.get(key), dict) else value
        for key, value in draft.values.items()
    }
    copy.start_afresh(copy.root | merged)
    draft.problems += copy.problems
    return copy.files | _other_files(draft, copy.credits)


def _complete(copy: PackCopy, draft: PackDraft, key: str, is_afresh: bool) -> None:
    old, new = copy.root.get(key), draft.values[key]
    edits = list(_additions([key], old, new)) if old and not is_afresh else None
    if edits == []:
        return
    if edits and None not in edits and not is_spreadsheet(copy.file_with(key)):
        copy.set_values(edit for edit in edits if edit)
        return
    if old:
        message = (
            f'"{key}" is written anew, so any comments or notes on it are only in the original'
        )
        draft.problems.append(NOWHERE.warning("copy.notes", message))
    copy.add_block(key, _block(draft, key), own_file=isinstance(new, list))


def _additions(path: list[str | int], old: object, new: object) -> Iterator[Edit | None]:
    """List the edits that only add to `old`. None stands for a change that is more than that."""
    if isinstance(new, dict) and isinstance(old, LocatedMap):
        blank = (key for key in new if isinstance(old.get(key, Null()), Null))
        yield from (Edit([*path, key], new[key]) for key in blank)
    elif isinstance(new, list) and isinstance(old, LocatedList) and _starts_with(new, old):
        for index, entry in enumerate(new):
            if index < len(old):
                yield from _additions([*path, index], old[index], entry)
            else:
                yield Edit([*path, END], entry)
    else:
        yield None


def _starts_with(new: list[dict[str, object]], old: LocatedList) -> bool:
    """Say whether no entry has been dropped or changed, going by its words."""
    return len(new) >= len(old) and all(
        isinstance(was, dict)
        and all(
            str(was[key]).casefold() == str(value).casefold()
            for key, value in now.items()
            if isinstance(value, str | list) and was.get(key)
        )
        for was, now in zip(old, new, strict=False)
    )
