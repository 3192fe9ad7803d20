"""What has changed in the open pack since one of its editions, worked out again at each edit."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from generator.api.differences import diff
from generator.artwork.difference_marks import numbered
from generator.engine.content import GameContent
from generator.engine.differences import Difference, ThingPath
from generator.packs.editing.edit_session import EditSession
from generator.packs.loading import Pack
from generator.source.editions import Edition
from generator.source.problems import InputError
from generator.studio.painter import Painter
from generator.widgets.controls.messages import refusal_text
from generator.widgets.design_screen import Design, folded


class ChangedThing(NamedTuple):
    """A thing that was added, removed or changed, or something that follows from that."""

    how: str
    title: str
    told: str = ""
    things: Sequence[str] = ()
    """The ids of its entries, if it has any in the pack as it now is."""
    difference: Difference | None = None


class ChangeList(NamedTuple):
    """The changes since one edition, each by a key that lasts through other edits."""

    since: str
    old: GameContent
    changed: dict[str, ChangedThing]
    follows: dict[str, ChangedThing]
    edition: str | None
    """The one that the pack is, unless it is a draft."""


class Changes:
    """Follows one opened pack, and calls `on_found` when it has caught up."""

    def __init__(self, edits: EditSession, on_found: Callable[[], object]) -> None:
        self._edits, self._finder = edits, Painter[ChangeList](on_found, "compared")
        self.editions: Sequence[Edition] = ()
        self.since: Edition | None = None
        self.are_marked = True
        self._chosen, self._damage = "", ""

    @property
    def found(self) -> ChangeList | None:
        """The latest list, which may be of an earlier version."""
        found = self._finder.drawn
        return found if found and self.since and not self.failure else None

    @property
    def failure(self) -> str:
        return self._damage or (self._finder.failure if self.since else "")

    def choose(self, name: str) -> None:
        """Compare with this edition from the next `refresh`, until another is kept."""
        self._chosen = name

    def refresh(self, design: Design) -> None:
        """Catch up with the pack and its editions."""
        edits, known = self._edits, [each.name for each in self.editions]
        try:
            if edits.outline.assets:
                self.editions, self._damage = edits.outline.assets.editions, ""
        except InputError as error:
            self.editions, self._damage = (), refusal_text(error)
        if known != [each.name for each in self.editions]:
            self._chosen = ""
        chosen = (each for each in self.editions if each.name == self._chosen)
        self.since = since = next(chosen, self._usual())
        if since and (pack := edits.reading.pack):
            self._finder.ask((pack, since), partial(_compared, pack, since, design, edits.unsaved))

    def _usual(self) -> Edition | None:
        """Give the latest edition or, if an edition is open, the one before it."""
        paths, own = [each.path.resolve() for each in self.editions], self._edits.path.resolve()
        if own in paths:
            return self.editions[max(0, paths.index(own) - 1)]
        return self.editions[-1] if self.editions else None


def _compared(pack: Pack, since: Edition, design: Design, is_unsaved: bool) -> ChangeList:
    screen, found = pack.definition.screens().design(), diff(pack, since.path)

    def things_at(path: ThingPath | None) -> list[str]:
        paths = screen.entries_for(design.root, pack.content, path) if path else ()
        return [key for each in paths if (key := design.holder_of(folded(each)))]

    changed = {}
    for marked in numbered(found.changes):
        first = marked.thing
        title = f"{first.kind.capitalize()} {first.name}".strip()
        told = "; ".join(each.told for each in marked.changes)
        key = f"{marked.how} {title}".replace("/", " ")
        key += f" {marked.number}" if key in changed else ""
        changed[key] = ChangedThing(marked.how, title, told, things_at(first.path), first)
    follows = {
        each.text: ChangedThing("follows", each.text, things=things_at(each.path))
        for each in found.consequences
    }
    same = pack.assets.edition
    # A pack is known for an edition by its layouts and tables as they are on disk.
    if same and is_unsaved and diff(pack, same.path).changes:
        same = None
    return ChangeList(
        since.name, found.since.content, changed, follows, same.name if same else None
    )
