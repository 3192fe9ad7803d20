"""Changes to a sheet, each of which can be undone without those that came after it."""

from collections.abc import Callable, Mapping, Sequence
from collections.abc import Set as AbstractSet

from generator.source.names import fold_name
from generator.widgets.score_sheet import Entry, Kept, Player, ScoreSheet

LooseEntries = Callable[[ScoreSheet], AbstractSet[str]]
"""A game's `ScoreScreen.loose_entries`."""
Obstacles = set[int | str]
"""The ids of players and the keys of entries."""


class Part(Kept):
    """The players and entries that a change touched. None means that one was absent."""

    players: Mapping[int, Player | None]
    entries: Mapping[str, Entry | None]

    def unlike(self, sheet: ScoreSheet) -> Obstacles:
        """Return those that a sheet has otherwise."""
        return {
            *(each for each, player in self.players.items() if sheet.find(each) != player),
            *(key for key, entry in self.entries.items() if sheet.entries.get(key) != entry),
        }


class Author(Kept):
    """Who made a change: a browser's tab, and the name of the player that it was entering for."""

    tab: str
    name: str


class SheetChange(Kept):
    """What one action changed, and who did it."""

    serial: int
    words: str
    author: Author
    before: Part
    after: Part
    is_undone: bool = False

    @property
    def sides(self) -> tuple[Part, Part]:
        """What it has left on the sheet, and what undoing or redoing it would put there."""
        return (self.before, self.after) if self.is_undone else (self.after, self.before)

    @property
    def signed_words(self) -> str:
        """Its sentence, with the author's name added unless the sentence starts with it."""
        name = self.author.name
        if not name or self.words.startswith(name):
            return self.words
        return f"{self.words} (by {name})"


def difference(old: ScoreSheet, new: ScoreSheet) -> tuple[Part, Part]:
    """Return the parts in which two sheets differ."""
    keys = [k for k in {**old.entries, **new.entries} if old.entries.get(k) != new.entries.get(k)]
    ids = {player.id for player in {*old.players} ^ {*new.players}}

    def part_of(sheet: ScoreSheet) -> Part:
        players = {each: sheet.find(each) for each in ids}
        return Part(players=players, entries={key: sheet.entries.get(key) for key in keys})

    return part_of(old), part_of(new)


def is_sound(sheet: ScoreSheet) -> bool:
    """Say whether the players can be told apart, and everything that is owned is one of theirs."""
    traits = zip(*((p.id, fold_name(p.name), p.colour) for p in sheet.players), strict=True)
    return (
        bool(sheet.players)
        and all(len(set(each)) == len(sheet.players) for each in traits)
        and sheet.with_players(sheet.players) == sheet
    )


def flipped(
    sheet: ScoreSheet, change: SheetChange, player_counts: range, loose: LooseEntries
) -> ScoreSheet | Obstacles:
    """Return the sheet with a change undone or redone, or else what stands in the way."""
    now, wanted = change.sides
    if changed_since := now.unlike(sheet):
        return changed_since
    seated = {player.id: player for player in sheet.players} | dict(wanted.players)
    players = tuple(player for _, player in sorted(seated.items()) if player)
    result = ScoreSheet(players=players, entries=sheet.with_entries(wanted.entries).entries)
    owners = {key: each.owner for key, each in result.entries.items() if each.owner is not None}
    if orphans := {key: owner for key, owner in owners.items() if not result.find(owner)}:
        return {*orphans, *orphans.values()}
    is_miscounted = len(players) != len(sheet.players) and len(players) not in player_counts
    if is_miscounted or not is_sound(result):
        return {*range(max(seated) + 1)}
    # A file that was opened may have had loose entries from the start.
    return {*(loose(result) - loose(sheet))} or result


def in_the_way(
    sheet: ScoreSheet, history: Sequence[SheetChange], change: SheetChange, obstacles: Obstacles
) -> SheetChange | None:
    """Find the other change that left some of the obstacles as they are, if it is remembered."""

    def is_cause(other: SheetChange) -> bool:
        left = other.sides[0]
        return bool(obstacles & {*left.players, *left.entries} - left.unlike(sheet))

    causes = [other for other in reversed(history) if other is not change and is_cause(other)]
    later = (each for each in causes if each.serial > change.serial and not each.is_undone)
    return next(later, next(iter(causes), None))
