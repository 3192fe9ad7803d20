"""The controls that say what a game of Martian Colonists is played with."""

from collections.abc import Callable, Mapping
from functools import partial

from generator.games.colonists.rules.numbers import HIGHEST_SCORE, PIECEPACKS
from generator.games.colonists.screens.score_actions import ChangeKit
from generator.games.colonists.screens.score_entries import KitChoices, PrintedKit
from generator.source.names import counted
from generator.widgets.elements import box, text
from generator.widgets.field import Field
from generator.widgets.intent_button import IntentButton
from generator.widgets.keyed_list import KeyedList
from generator.widgets.messages import refusal
from generator.widgets.score_screen import NO_COLOUR, ScoreSeat
from generator.widgets.score_sheet import ScoreSheet, name_for_colour
from generator.widgets.swatches import set_colour


class KitControls:
    """The colours in play, the piecepacks and the target."""

    _sheet: ScoreSheet

    def __init__(self, seat: ScoreSeat, colours: Mapping[str, str], printed: PrintedKit) -> None:
        self._seat, self._colours, self._printed = seat, colours, printed
        text("Colours in play", tag="h3")
        text("The game also ends when their large pyramids run out.", "note")
        self._in_play: KeyedList[str, bool] = KeyedList(self._make_colour, "tools")
        with box("pair"):
            packs = {str(n): str(n) for n in PIECEPACKS}
            self._piecepacks = Field("Piecepacks", "", self._set_piecepacks, choices=packs)
            targets = {str(n): str(n) for n in range(1, HIGHEST_SCORE + 1)}
            self._target = Field("Points to win", "", self._set_target, choices=targets)

    def show(self, sheet: ScoreSheet) -> None:
        """Bring them up to date."""
        self._sheet, kit = sheet, self._printed.at(sheet)
        self._in_play.show({name: name in kit.colours for name in (*self._colours, *kit.colours)})
        self._piecepacks.value, self._target.value = str(kit.piecepacks), str(kit.target)

    def _set_piecepacks(self, chosen: str) -> None:
        kit = KitChoices.model_validate({"piecepacks": chosen})
        self._seat.act(ChangeKit(kit, f"The game has {counted(int(chosen), 'piecepack')}"))

    def _set_target(self, chosen: str) -> None:
        kit = KitChoices.model_validate({"target": chosen})
        self._seat.act(ChangeKit(kit, f"The game is won at {counted(int(chosen), 'point')}"))

    def _toggle(self, colour: str, was_in_play: str) -> None:
        now = self._printed.at(self._sheet).colours
        if (colour in now) != bool(was_in_play):
            return
        if player := next((each for each in self._sheet.players if each.colour == colour), None):
            raise refusal(f"{player.name} is playing {colour}")
        colours = tuple(each for each in now if each != colour) if was_in_play else (*now, colour)
        words = f"{name_for_colour(colour)} is {'out of' if was_in_play else 'in'} play"
        self._seat.act(ChangeKit(KitChoices(colours=colours), words))

    def _make_colour(self, colour: str) -> Callable[[bool], None]:
        with IntentButton(partial(self._toggle, colour), "pyramid optional") as button:
            text(name_for_colour(colour), "label", "span")
        button.set_name(f"{name_for_colour(colour)} in play")
        set_colour(button, self._colours.get(colour, NO_COLOUR))

        def show(is_in_play: bool) -> None:
            button.set_pressed(is_in_play)
            button.set_seen("in play" if is_in_play else "")

        return show
