"""Keeping the open pack as an edition."""

import re
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from generator.api.editions import keep_edition
from generator.packs.editions import new_edition_name
from generator.packs.loading import open_to_print
from generator.source.editions import Edition
from generator.source.names import fold_name
from generator.source.problems import InputError
from generator.studio.job_process import Tell
from generator.studio.print.downloads import last_printed_in
from generator.studio.workspace import Workspace
from generator.widgets.controls.messages import refusal, refusal_text


class KeptEdition(NamedTuple):
    """What the job gives."""

    name: str


def next_name(editions: Sequence[Edition]) -> str:
    """Count on from the latest name's number, or else number the editions."""
    taken = {fold_name(each.name) for each in editions}
    last = re.fullmatch(r"(.*?)(\d+)", editions[-1].name) if editions else None
    start, number = (last[1], int(last[2])) if last else ("", len(editions))
    while fold_name(name := f"{start}{(number := number + 1)}") in taken:
        pass
    return name


def start_keeping(workspace: Workspace, written: str) -> None:
    """Save any edits, and start the job that keeps the pack. Raises InputError."""
    edits, job = workspace.edits, workspace.job(KeptEdition)
    try:
        pack = open_to_print(workspace.valid_pack())
    except InputError as error:
        raise refusal(f"mend the pack's errors first. {refusal_text(error)}") from None
    name = new_edition_name(pack, written)
    try:
        edits.save()
    finally:
        workspace.announce()

    def take(kept: KeptEdition) -> None:
        job.keep(kept)
        edits.follow_disk()
        workspace.announce()

    job.result = None
    job.start(lambda _: partial(_keep, edits.path, name, workspace.state_folder), take)


def require_not_keeping(workspace: Workspace) -> None:
    """Refuse to save files that the job is reading."""
    if workspace.job(KeptEdition).progress:
        raise refusal("an edition is being kept; save again when that is done")


def _keep(path: Path, name: str, state_folder: Path, tell: Tell) -> KeptEdition:
    tell(f"Keeping edition {name}", None)
    pack = open_to_print(path)
    return KeptEdition(keep_edition(pack, name, out=last_printed_in(state_folder, pack)).name)
