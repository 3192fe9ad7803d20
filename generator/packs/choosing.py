"""Choosing the pack that judges a position or a record."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from generator.engine.played_keys import PackReference
from generator.games.contract import SomeGame
from generator.packs.finding import game_of, name_of
from generator.packs.identity import edition_name_of, fingerprint_of, home_of, pack_json
from generator.packs.loading import Pack, PackLike, open_pack
from generator.packs.surroundings import enclosing_pack, folders_from, heads_in, lone_packs_near
from generator.packs.versions import fitting_versions, version_name
from generator.source.editions import (
    DRAFT,
    Edition,
    edition_at,
    editions_folder,
    editions_in,
    is_edition,
)
from generator.source.file_kinds import YAML_SUFFIXES
from generator.source.models import part_of
from generator.source.names import Names, first_few, fold_name, listed, quoted
from generator.source.problems import InputError, Problem
from generator.source.saving import is_among
from generator.source.values import LocatedMap, place_of

OTHER_PACK = ("pack.mismatch", "pack.changed")
"""The rules of the errors for a file that shows that it is for another pack, or version."""


class ChosenPack(NamedTuple):
    """A pack and, if it may be the wrong one, the error that says why."""

    pack: Pack
    objection: Problem | None = None
    fitting: Sequence[Pack] = ()
    """If the file names no version, all that it could have been played on."""


class PackChooser:
    """Chooses for any number of files, and reads each pack and each folder once.

    `given` is the pack that the user asked for, if any. Unless they `insist` on it as it is now,
    that includes its editions. Raises InputError.
    """

    def __init__(self, given: PackLike, insist: bool = False) -> None:
        self._given, self._insist = None if given is None else open_pack(given), insist
        self._open, self._enclosing = cache(open_pack), cache(enclosing_pack)
        self._heads_in, self._lone_packs = cache(heads_in), cache(lone_packs_near)
        self._editions = cache(_editions_of)
        self.copies: dict[str, Pack] = {}
        """By fingerprint, any drafts that are to be had although they were never kept."""

    def choose(
        self, root: LocatedMap, folder: Path | None, hinted: str | None = None
    ) -> ChosenPack:
        """Choose for a file in `folder`, or for a stream. Raises InputError.

        `hinted` is a pack that only a comment names, which counts if nothing else shows one.
        """
        game, keys = game_of(root), part_of(PackReference, root)
        if given := self._given:
            if given.game != game.name:
                message = (
                    f"this is a game of {game.title}, but the pack is for {given.definition.title}"
                )
                advice = "name another with --content"
                raise InputError(root.places["game"].error("game.mismatch", message, advice))
            return self._of_given(root, keys, given, folder)
        folder = folder or Path()
        if keys.pack is not None:
            return self._by_name(root, keys, folder)
        if hinted and not self._enclosing(folder, game.name):
            return self._by_name(root, keys.model_copy(update={"pack": hinted}), folder)
        return self._version(root, keys, self._by_place(root, folder))

    def played_as(self, home: Pack | Path, fingerprint: str) -> Pack | None:
        """Find the version of a pack that has a fingerprint. Raises InputError."""
        # A draft that is half written does not stop a game of an edition from being judged.
        with suppress(InputError):
            if fingerprint_of(self._open(home)) == fingerprint:
                return self._open(home)
        kept = (each for each in self._editions(home) if each.fingerprint == fingerprint)
        edition = next(kept, None)
        return self._open(edition.path) if edition else self.copies.get(fingerprint)

    def versions(self, home: Pack | Path) -> list[Pack]:
        """List a pack's versions that play differently, the newest first. Raises InputError."""
        return [*filter(None, (self.played_as(home, each) for each in self.fingerprints(home)))]

    def fingerprints(self, home: Pack | Path) -> list[str]:
        """List those of a pack and of its editions, the newest first. Raises InputError."""
        kept = (edition.fingerprint for edition in self._editions(home))
        return [*dict.fromkeys((fingerprint_of(self._open(home)), *kept))]

    def _version(self, root: LocatedMap, keys: PackReference, home: Pack | Path) -> ChosenPack:
        """Choose among the versions of the pack that a file is known to be for."""
        if keys.edition is not None and fold_name(keys.edition) != DRAFT:
            return self._by_edition(root, keys, home)
        if keys.fingerprint is not None:
            pack = self.played_as(home, keys.fingerprint) or self._open(home)
            return ChosenPack(pack, _if_changed(root, keys, pack))
        # Once the draft has been kept, the word may as well mean any earlier one.
        is_draft = keys.edition is not None and edition_name_of(self._open(home)) in (DRAFT, None)
        if is_draft or len(versions := self.versions(home)) == 1:
            return ChosenPack(self._open(home))
        fitting, objection = fitting_versions(root, versions)
        return ChosenPack(fitting[0], objection, fitting)

    def _by_edition(self, root: LocatedMap, keys: PackReference, home: Pack | Path) -> ChosenPack:
        path, written = home.path if isinstance(home, Pack) else home, keys.edition or ""
        own = edition_at(path)
        editions = {each.name: each for each in ([own] if own else self._editions(home))}
        names, place = Names(editions), place_of(root, "edition")
        if name := names.find(written):
            edition, is_current = editions[name], False
            with suppress(InputError):
                is_current = edition_name_of(self._open(home)) == name
            pack = self._open(home if is_current else edition.path)
            if keys.fingerprint in (None, edition.fingerprint):
                return ChosenPack(pack)
            other = self.played_as(home, keys.fingerprint or "")
            message = (
                f"this game names the edition {quoted(name)}, but has the fingerprint of "
                f"{version_name(other) if other else 'another version'}"
            )
            advice = 'take out whichever of "edition" and "fingerprint" is wrong'
            return ChosenPack(pack, place.error("edition.mismatch", message, advice))
        # A copy of the pack that plays the same need not have its editions.
        if keys.fingerprint and (same := self.played_as(home, keys.fingerprint)):
            return ChosenPack(same)
        pack = self._open(home)
        if own:
            message = (
                f"this game was played on the edition {quoted(written)}, not {quoted(own.name)}"
            )
            advice = "name the pack itself, or add --force to judge it by this one"
            return ChosenPack(pack, place.error("pack.changed", message, advice))
        known = f"its editions are {first_few([*editions], 12)}" if editions else "it has none"
        message = f"{_named(pack)} has no edition {quoted(written)}; {names.hint(written, known)}"
        return ChosenPack(pack, place.error("edition.unknown", message))

    def _of_given(
        self, root: LocatedMap, keys: PackReference, given: Pack, folder: Path | None
    ) -> ChosenPack:
        if keys.fingerprint is None:
            is_own = (objection := self._objection(root, keys, given, folder)) is None
        else:
            is_own = keys.pack is None or _is_called(given, keys.pack)
            objection = _mismatch(root, keys, given, keys.pack or "")
        if is_own:
            chosen = self._version(root, keys, given)
        elif keys.fingerprint and (same := self.played_as(given, keys.fingerprint)):
            chosen = ChosenPack(same)
        else:
            return ChosenPack(given, objection)
        if not self._insist or fingerprint_of(chosen.pack) == fingerprint_of(given):
            return chosen
        if keys.fingerprint is None and keys.edition is None:
            return ChosenPack(given)
        message = f"this game was played on {version_name(chosen.pack)}, which plays differently"
        return ChosenPack(given, root.places["game"].error("pack.changed", message))

    def _by_place(self, root: LocatedMap, folder: Path) -> Path:
        """Find the pack around or near the file, or else the working folder's or the bundled."""
        game = game_of(root)
        if home := self._enclosing(folder, game.name):
            return home
        beside = self._lone_packs(folder, game.name)
        if len(beside) > 1:
            names = listed(quoted(file.name) for file in beside)
            message = f"this file names no pack, and lies near {names}"
            advice = (
                f'add a line such as "pack: {beside[0].name}" or "pack: {game.name}", '
                "or use --content"
            )
            raise InputError(root.places["game"].error("pack.ambiguous", message, advice))
        home = beside[0] if beside else self._enclosing(Path(), game.name)
        return home or game.bundled_pack

    def _by_name(self, root: LocatedMap, keys: PackReference, folder: Path) -> ChosenPack:
        game = game_of(root)
        named = list(self._packs_called(keys.pack or "", folder, game))
        if keys.fingerprint is not None:
            # A renamed pack is still known by its fingerprint, if the file lies in it.
            for path in filter(None, (*named, self._enclosing(folder, game.name))):
                with suppress(InputError):
                    if self.played_as(path, keys.fingerprint):
                        return self._version(root, keys, path)
        if named:
            return self._version(root, keys, named[0])
        message = (
            f"this game was played with the pack {quoted(keys.pack or '')}, which cannot be found"
        )
        missing = place_of(root, "pack").error(
            "pack.missing", message, "say where it is with --content"
        )
        return ChosenPack(self._open(self._by_place(root, folder)), missing)

    def _packs_called(self, name: str, folder: Path, game: SomeGame) -> Iterator[Path]:
        """Find what a file's `pack` may mean, the likeliest first."""
        if fold_name(name) in game.spellings:
            yield game.bundled_pack
        for base in dict.fromkeys((*folders_from(folder), Path())):
            # A file that was saved on Windows may be read anywhere.
            path = base / name.replace("\\", "/")
            if os.path.isdir(path) and self._heads_in(path, game.name):  # noqa: PTH112 (Path's can raise)
                yield _shortened(path)
            lone = {Path(f"{path}{suffix}") for suffix in ("", *YAML_SUFFIXES)}
            if os.path.isdir(path.parent):  # noqa: PTH112
                heads = self._heads_in(path.parent, game.name)
                yield from (_shortened(head.file) for head in heads if head.file in lone)

    def _objection(
        self, root: LocatedMap, keys: PackReference, given: Pack, folder: Path | None
    ) -> Problem | None:
        """Say why a file with no fingerprint is not for the pack asked for, if it shows that."""
        if keys.pack is not None:
            found = self._packs_called(keys.pack, folder, given.definition) if folder else ()
            path, own = next(iter(found), None), keys.pack
            agrees = self._plays_as(path, given) if path else _is_called(given, own)
        elif folder and (path := self._enclosing(folder, given.game)):
            agrees, own = self._plays_as(path, given), str(path)
        else:
            return None
        return None if agrees else _mismatch(root, keys, given, own)

    def _plays_as(self, path: Path, given: Pack) -> bool:
        if is_among(path, [given.path, given.assets.folder, home_of(given)]):
            return True
        try:
            return fingerprint_of(self._open(path)) == fingerprint_of(given)
        except InputError:
            return False


def _editions_of(home: Pack | Path) -> list[Edition]:
    """List a pack's editions, the latest first. An edition that is asked for stands alone."""
    if isinstance(home, Path):
        return [] if is_edition(home) else editions_in(editions_folder(home))[::-1]
    has_others = home.assets.has_editions and not is_edition(home.path)
    return editions_in(home.assets.editions_folder)[::-1] if has_others else []


def _mismatch(root: LocatedMap, keys: PackReference, given: Pack, own: str) -> Problem:
    how = "lies in the folder of" if keys.pack is None else "was played with"
    message = f"this game {how} the pack {quoted(own)}, and {_named(given)} is another"
    advice = "leave out --content, or add --force to judge it by that one"
    return place_of(root, "pack" if keys.pack else "game").error("pack.mismatch", message, advice)


def _if_changed(root: LocatedMap, keys: PackReference, pack: Pack) -> Problem | None:
    if keys.fingerprint in (None, fingerprint_of(pack)):
        return None
    message = (
        f"this game was played with another version of {_named(pack)}, whose fingerprint is now "
        f"{fingerprint_of(pack)}"
    )
    advice = "give that version with --content, or add --force to judge it by this one"
    return root.places["fingerprint"].error("pack.changed", message, advice)


def _is_called(pack: Pack, name: str) -> bool:
    last = fold_name(name.replace("\\", "/").rstrip("/").rpartition("/")[2])
    return last in map(fold_name, (pack.name, pack.path.name, name_of(home_of(pack))))


def _named(pack: Pack) -> str:
    return quoted(pack_json(pack)["path"])


def _shortened(path: Path) -> Path:
    return folders_from(path.resolve())[0]
