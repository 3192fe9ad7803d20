"""Knowing a pack again after it has moved, without writing anything into it."""

import ctypes
import os
import struct
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from hashlib import sha256
from itertools import islice
from pathlib import Path

from pydantic import BaseModel

from generator.packs.editing.disk_watching import DiskWatch
from generator.source.file_kinds import YAML_SUFFIXES
from generator.source.saving import write_stamp

_MOST_SEARCHED = 2000
_DEPTH = 3
_AT_FDCWD, _STATX_BTIME = -100, 0x800
# A memory stick rounds a file's time to this.
_COARSEST_NS = 2_000_000_000


class Sighting(BaseModel):
    """A pack as it was at one moment. Earlier releases noted only its path and its digest."""

    path: str
    digest: str
    inode: int | None = None
    """Of its folder or its one file. A rename keeps this, and a copy does not."""
    born: float | None = None
    """When that was made, if the drive says. A deleted pack's inode may go to the next one."""
    times: tuple[int, ...] = ()
    """When each of its files was last written."""

    def is_renamed_as(self, now: "Sighting") -> bool:
        """Say whether it is the very same folder or file, wherever that is now."""
        is_as_old = self.born is not None and self.born == now.born
        return (
            bool(self.inode) and self.inode == now.inode and (is_as_old or self.shares_a_file(now))
        )

    def has_stayed_as(self, now: "Sighting") -> bool:
        """Say whether what is at its path is still this pack, if that is not found elsewhere."""
        # An editor may save a file by putting another in its place.
        is_one_file = os.path.isfile(now.path)  # noqa: PTH113 (Path's can raise)
        is_same_folder = self.inode is None or (self.inode, self.born) == (now.inode, now.born)
        return is_one_file or is_same_folder or self.shares_a_file(now)

    def shares_a_file(self, now: "Sighting") -> bool:
        """Say whether some file has not been written since."""
        return not set(self.times).isdisjoint(now.times)

    def is_carried_as(self, now: "Sighting") -> bool:
        """Say whether it looks as it would after a move to another drive."""
        pairs = zip(self.times, now.times, strict=False)
        return self.digest == now.digest and all(abs(a - b) <= _COARSEST_NS for a, b in pairs)


def sight(pack: Path) -> Sighting:
    """Describe a pack as it is now."""
    parts = DiskWatch(pack).parts()
    digests = sorted(sha256(data or b"").digest() for data in parts.values())
    return Sighting(
        path=str(pack.resolve()),
        digest=sha256(b"".join(digests)).hexdigest(),
        inode=_inode_of(pack),
        born=_birth_of(pack),
        times=tuple(sorted(stamp[1] for file in parts if (stamp := write_stamp(file)))),
    )


def _inode_of(path: Path) -> int | None:
    """Give a path's inode, unless nothing is there or its drive has none."""
    stamp = write_stamp(path)
    return stamp[0] or None if stamp else None


def _birth_of(path: Path) -> float | None:
    with suppress(OSError, AttributeError):
        if sys.platform != "linux":
            return getattr(path.stat(), "st_birthtime", None)
        # Python's stat leaves it out on Linux. See statx(2).
        found, name = ctypes.create_string_buffer(256), os.fsencode(path)
        if ctypes.CDLL(None).statx(_AT_FDCWD, name, 0, _STATX_BTIME, found) == 0:
            has, seconds, nanoseconds = struct.unpack_from("=I76xqI", found)
            return seconds + nanoseconds / 1e9 if has & _STATX_BTIME else None
    return None


class Search:
    """Looks for packs near where they were, and goes through each folder only once."""

    def __init__(self) -> None:
        self._under: dict[Path, list[tuple[int | None, Path]]] = {}

    def new_place(self, seen: Sighting) -> Path | None:
        """Find where a pack has been moved to, if it has and that is near."""
        old = Path(seen.path)
        if seen.inode is None or _inode_of(old) == seen.inode:
            return None
        for root in (old.parent, old.parent.parent):
            if root not in self._under:
                paths = islice(_possible_packs(root), _MOST_SEARCHED)
                self._under[root] = [(_inode_of(path), path) for path in paths]
            for inode, path in self._under[root]:
                with suppress(OSError):
                    if inode == seen.inode and seen.is_renamed_as(sight(path)):
                        return path
        return None


def _possible_packs(root: Path) -> Iterator[Path]:
    """Yield the folders and the YAML files under a folder, the nearest first."""
    waiting = deque([(root, 1)])
    while waiting:
        folder, depth = waiting.popleft()
        with suppress(OSError), os.scandir(folder) as entries:
            for entry in (each for each in entries if not each.name.startswith(".")):
                path, is_folder = Path(entry), entry.is_dir(follow_symlinks=False)
                if is_folder and depth < _DEPTH:
                    waiting.append((path, depth + 1))
                if is_folder or path.suffix.lower() in YAML_SUFFIXES:
                    yield path
