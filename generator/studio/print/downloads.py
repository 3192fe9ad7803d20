"""What was last downloaded, listed in the state folder so that an edition can learn its options."""

from collections.abc import Mapping
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from pydantic import JsonValue

from generator.packs.assets import PackAssets
from generator.packs.loading import Pack
from generator.source.editions import Edition
from generator.source.output_list import LIST_NAME, ListedFile, output_list_bytes, read_output_list
from generator.source.problems import InputError
from generator.source.saving import output_folder, save
from generator.studio.print.proofs import Proof


def keep_download(folder: Path, proof: Proof) -> None:
    """Keep a PDF in place of the last of its kind. Raises InputError."""
    name = f"{proof.part}.pdf"
    entry = ListedFile(
        sha256=sha256(proof.pdf).hexdigest(),
        pack=None,
        pack_digest=proof.pack_digest,
        part=proof.part,
        kind="pdf",
        made_for=None,
        options=proof.looks,
    )
    listed = output_list_bytes({**(read_output_list(folder) or {}), name: entry})
    save([(folder / name, proof.pdf), (folder / LIST_NAME, listed)], sync=False)


def last_printed_in(state_folder: Path, pack: Pack) -> Path | None:
    """Find where the pack, as it is now, was last printed: by the studio, or by a command."""
    times = {
        (folder / name).stat().st_mtime_ns: folder
        for folder in (output_folder(pack.name, None), state_folder)
        for name, entry in (read_output_list(folder) or {}).items()
        if entry.pack_digest == pack.assets.digest and entry.options is not None
    }
    return times[max(times)] if times else None


def printed_with(edition: Edition, assets: PackAssets) -> str:
    """Say how an edition was printed, as in "A4, low ink, players 5", if it remembers that."""
    options = dict(edition.record.options or {})
    with suppress(InputError):
        if paper := assets.print_templates().papers.get(str(options.get("paper"))):
            options["paper"] = paper.title
    said = [_in_words(name, value) for name, value in options.items() if name != "paper"]
    return ", ".join(filter(None, [str(options.get("paper", "")), *said]))


def _in_words(name: str, value: JsonValue) -> str:
    if name == "ink":
        return "low ink" if value == "low" else ""
    if isinstance(value, Mapping):
        return f"{name} {' and '.join(_in_words(*each) for each in value.items())}"
    shown = " ".join(map(str, value)) if isinstance(value, list) else str(value)
    return name.replace("_", " ") + ("" if value is True else f" {shown}")
