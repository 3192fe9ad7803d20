"""Martian Colonists in the Play view."""

from collections.abc import Sequence

from generator.artwork.print_job import PrintJob
from generator.games.colonists.rules.colony import TARGET, Colony
from generator.games.colonists.rules.content import Content
from generator.games.colonists.rules.moves import DISCARDING, OWED, Choice, Decline, Discard, Draw
from generator.games.colonists.rules.view import View
from generator.games.colonists.screens import STYLESHEET
from generator.games.colonists.screens.play_controls import ColonyPlayControls
from generator.games.colonists.screens.play_picture import PlayArt, PlayPicture
from generator.games.colonists.screens.play_trading import is_unbidden
from generator.games.colonists.screens.score import ColonyScore
from generator.source.names import counted
from generator.widgets.play_screen import PlaySeat
from generator.widgets.score_screen import Marks, Score, Scoreboard
from generator.widgets.score_sheet import Player


class ColonyPlay:
    """The PlayScreen of a Colonists pack."""

    stylesheet = STYLESHEET

    def __init__(self, content: Content, job: PrintJob) -> None:
        self._score, self._art = ColonyScore(content, job), PlayArt(content, job)
        self._picture = PlayPicture(self._score)
        self.colours = self._score.colours

    def controls(self, seat: PlaySeat) -> ColonyPlayControls:
        return ColonyPlayControls(seat, self._art, self._picture)

    def summary(self, view: View, seat: int) -> str:
        points = f"{view.scores()[seat].score}/{counted(view.target, 'point')}"
        return f"{points}\n{counted(view.hand_sizes[seat], 'card')}"

    def scoreboard(self, view: View, players: Sequence[Player]) -> Scoreboard[Colony]:
        colony, say = view.position(), self._art.renamed
        scores = tuple(
            Score(
                player, tuple(t._replace(label=say(t.label), reason=say(t.reason)) for t in terms)
            )
            for player, terms in self._score.scores(colony, players)
        )
        return Scoreboard(colony, scores, is_over=bool(view.ending))

    def ending(self, view: View) -> str:
        if view.ending == TARGET:
            finished = " and the round is finished" if view.is_last_round else ""
            target = counted(view.target, "point")
            return f"The target of {target} is reached{finished}, so the game is over."
        return "The pyramids left allow no more towers or upgrades, so the game is over."

    def marks_of(self, move: object) -> Marks:
        return self._score.marks_of(move)

    def automatic(self, view: View, is_alone: bool, is_declining: bool = False) -> Choice | None:
        seat = view.seat
        if seat is None or view.kind is None:
            return None
        if view.kind == OWED and not view.can_discard():
            return Draw(seat, (None,) * view.can_draw())
        if view.kind == DISCARDING and len(view.hand) == 1:
            return Discard(seat, tuple(view.hand))
        if offer := view.offer:
            may_accept = view.acceptances() if is_alone else view.could_accept(seat)
            if not may_accept or (is_declining and is_unbidden(view, offer)):
                return Decline(seat)
        return None
