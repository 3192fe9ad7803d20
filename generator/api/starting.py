"""A new pack for someone to edit."""

from pathlib import Path

from generator.api.packs import PackLike, load_pack
from generator.api.saving import refuse_to_replace, save
from generator.source import bundled, files


def new_pack(folder: Path, pack: PackLike, blank: bool) -> tuple[Path, ...]:
    """Copy `pack` to `folder` with its comments or, if `blank`, the smallest one for its game."""
    refuse_to_replace(folder)
    original = load_pack(pack)
    if blank:
        original = load_pack(bundled.TEMPLATES / "blank" / original.game)
    home = original._outfit.folder
    return save(
        (folder / path.relative_to(home), files.read_bytes(path)) for path in original._files
    )
