"""What has changed in a pack since an edition, or since another pack."""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from generator.engine.arguments import PATH, require_argument
from generator.engine.differences import Consequence, Difference, Differences
from generator.packs.differences import labels_of, pack_differences
from generator.packs.editions import open_version
from generator.packs.finding import PathLike
from generator.packs.identity import pack_json
from generator.packs.loading import PACK, Pack, PackLike, open_pack
from generator.source.json_types import Json
from generator.source.problems import InputError, errors_in

if TYPE_CHECKING:
    from generator.api.output_folders import Saved


@dataclass(frozen=True, repr=False)
class Diff:
    """The `changes` from one version of a pack to another, and their `consequences`."""

    since: Pack
    pack: Pack
    differences: Differences

    @property
    def changes(self) -> tuple[Difference, ...]:
        return tuple(self.differences.changes)

    @property
    def consequences(self) -> tuple[Consequence, ...]:
        return tuple(self.differences.consequences)

    @property
    def labels(self) -> tuple[str, str]:
        """What to call the two versions, the older first."""
        return labels_of(self.since, self.pack)

    def __repr__(self) -> str:
        return f"Diff(changes={[*map(str, self.changes)]!r})"

    def to_json(self) -> Json:
        before, after = self.labels
        return {
            "since": pack_json(self.since) | {"label": before},
            "pack": pack_json(self.pack) | {"label": after},
            "changes": [each.to_json() for each in self.changes],
            "consequences": [each.to_json() for each in self.consequences],
            "problems": [],
        }

    def write_picture(self, file: PathLike) -> Path:
        """Draw the changes as the file's suffix says: .pdf, .svg or .png. Raises InputError."""
        from generator.api.output_folders import path_with_warnings

        return path_with_warnings(save_picture(self, file))


def diff(pack: PackLike = None, since: PackLike = None) -> Diff:
    """Compare a pack with an edition or another pack, by default its latest edition.

    Raises InputError.
    """
    require_argument("since", since, PACK, optional=True)
    new = open_pack(pack)
    old = open_version(new, since)
    # A deck or a card that cannot be read would pass for one that was removed.
    if errors := errors_in([*old.assets.faces.problems, *new.assets.faces.problems]):
        raise InputError(*errors)
    return Diff(old, new, pack_differences(old, new))


def save_picture(result: Diff, file: PathLike) -> "Saved":
    """Do as `Diff.write_picture` does, but return any warnings with the file."""
    from generator.api.output_folders import save_named
    from generator.api.position_image import picture_format, rendered
    from generator.api.print_jobs import make_print_job
    from generator.artwork.difference_marks import numbered, with_key

    require_argument("file", file, PATH)
    kind, old, new = picture_format(Path(file)), result.since, result.pack
    job, things = make_print_job(new), numbered(result.changes)
    page = new.definition.components.draw_differences(old.content, new.content, things, job)
    if page is None:
        raise new.definition.lacks("picture of what has changed")
    page = with_key(page, things, result.consequences, result.labels, job)
    return save_named(Path(file), rendered(page, kind, new, job), new, (*old.files, *new.files))
