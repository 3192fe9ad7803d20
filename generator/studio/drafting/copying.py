"""Making a bundled pack one's own."""

from generator.api.new_packs import new_pack
from generator.packs.finding import game_of
from generator.studio.drafting.folders import free_folder
from generator.studio.workspace import Workspace


def copy_to_edit(workspace: Workspace) -> None:
    """Copy the open pack, which is bundled, to a new folder and open that. Raises InputError."""
    folder = free_folder(workspace.output, f"my-{game_of(workspace.edits.root).name}")
    new_pack(folder, workspace.edits.path)
    workspace.open(folder)
