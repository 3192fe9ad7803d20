"""What has changed in a pack since an edition, or since another pack."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from generator.engine.arguments import require_argument
from generator.engine.differences import Consequence, Difference, Differences
from generator.packs.differences import labels_of, pack_differences
from generator.packs.editions import open_version
from generator.packs.identity import pack_json
from generator.packs.loading import PACK, Pack, PackLike, open_pack
from generator.source.json_types import Json

if TYPE_CHECKING:
    pass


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


def diff(pack: PackLike = None, since: PackLike = None) -> Diff:
    """Compare a pack with an edition or another pack, by default its latest edition.

    Raises InputError.
    """
    require_argument("since", since, PACK, optional=True)
    new = open_pack(pack)
    old = open_version(new, since)
    return Diff(old, new, pack_differences(old, new))
