"""What others have changed, so that a tap which arrives late cannot undo what it never saw."""

from dataclasses import dataclass

from generator.source.names import listed
from generator.widgets.controls.messages import refusal
from generator.widgets.score_sheet import Entry, Outcome, ScoreAction, ScoreSheet
from generator.widgets.sheet_history import difference


class News:
    """One page's count of the changes that were made on other pages."""

    def __init__(self, sheet: ScoreSheet) -> None:
        self._sheet = sheet
        self.count = 0
        self.latest: dict[str, Entry] = {}
        """What the last of them entered."""
        self._changed_at: dict[str, int] = {}
        self._refused: tuple[int, list[str]] = 0, []

    def follow(self, sheet: ScoreSheet) -> None:
        """Take in the sheet as it is now."""
        if sheet is self._sheet:
            return
        changed, self._sheet = difference(self._sheet, sheet)[1].entries, sheet
        if changed:
            self.count += 1
            self._changed_at |= dict.fromkeys(changed, self.count)
            self.latest = {key: entry for key, entry in changed.items() if entry}

    def admit(self, sheet: ScoreSheet, seen: int | None = None, place: str = "") -> None:
        """Take in this page's own change. Raises InputError if it alters news later than `seen`."""
        keys = difference(self._sheet, sheet)[1].entries
        if seen is not None and any(self._changed_at.get(key, 0) > seen for key in keys):
            # A page shows one message at a time, so each of a burst names those before it.
            places = [*(self._refused[1] if self._refused[0] == seen else ()), place]
            self._refused = seen, places
            raise refusal(
                f"someone else changed {listed(dict.fromkeys(places))} first, "
                "so your tap there did nothing"
            )
        self._sheet = sheet


@dataclass(frozen=True)
class OwnAction:
    """A page's action. For a tap on a `place`, `seen` is the count of news that it showed."""

    action: ScoreAction
    news: News
    seen: int | None = None
    place: str = ""

    def apply(self, sheet: ScoreSheet) -> Outcome | None:
        self.news.follow(sheet)
        if outcome := self.action.apply(sheet):
            self.news.admit(outcome.sheet, self.seen, self.place)
        return outcome
