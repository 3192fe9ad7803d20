"""What a player of Martian Colonists enters: a tool is chosen, and then used on places."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import NamedTuple

from generator.drawing.geometry import Box
from generator.games.colonists.rules.colony import Colony
from generator.games.colonists.rules.land import START_SHAPES, Land, Spot
from generator.games.colonists.rules.numbers import NUMBERS
from generator.games.colonists.screens.score_actions import (
    ChangePiece,
    LayTile,
    PlacePiece,
    tell_piece,
)
from generator.games.colonists.screens.score_entries import (
    Piece,
    Placed,
    PrintedKit,
    pieces_on,
    spot_of,
)
from generator.games.colonists.screens.score_kit import KitControls
from generator.games.colonists.screens.score_picture import land_view
from generator.widgets.canvas import Tap
from generator.widgets.elements import Button, box, set_class, text
from generator.widgets.keyed_list import KeyedList
from generator.widgets.messages import refusal
from generator.widgets.questions import Answer
from generator.widgets.score_screen import PLAYERS, ScoreSeat, Standing
from generator.widgets.score_sheet import ScoreSheet, name_for_colour
from generator.widgets.swatches import set_colour

TILES, PIECES = "Tiles", "Pieces"
_ENOUGH_TO_FRAME = min(columns * rows for columns, rows in START_SHAPES.values())
_CLOSEST = 3
"""In pixels to the millimetre."""


class _Tool(NamedTuple):
    kind: str
    colour: str = ""


_OTHER_TOOLS = {
    _Tool("upgrade"): ("Upgrade", "keyboard_double_arrow_up"),
    _Tool("dome"): ("Dome", "brightness_1"),
    _Tool("pawn"): ("Pawn", "person"),
    _Tool("remove"): ("Take off", "backspace"),
}


class ColonyControls:
    """The ScoreControls of a Colonists pack."""

    _sheet: ScoreSheet

    def __init__(self, seat: ScoreSeat, colours: Mapping[str, str], printed: PrintedKit) -> None:
        self._seat, self._colours, self._printed = seat, colours, printed
        self._number: int | None = NUMBERS.start
        self._tool = _Tool("tower", printed.kit.colours[0])
        self._tapped: tuple[str | None, int | None, _Tool] | None = None
        self._step = PLAYERS
        self._numbers: dict[int | None, Button] = {}
        self._tools: dict[_Tool, Button] = {}
        with seat.section(PLAYERS):
            self._kit = KitControls(seat, colours, printed)
        with seat.section(TILES):
            text("Choose a number, then tap each place where it lies.", "note")
            with box("tools numbers"):
                for number in NUMBERS:
                    self._numbers[number] = Button(str(number), partial(self._hold, number))
            self._numbers[None] = Button("Take away", partial(self._hold, None), "", "backspace")
        with seat.section(PIECES):
            text("Choose a tower's large pyramid or a tool, and tap a tile.", "note")
            self._towers: KeyedList[str, int] = KeyedList(self._make_tower, "tools")
            with box("tools tall"):
                for tool, (label, icon) in _OTHER_TOOLS.items():
                    self._tools[tool] = Button(label, partial(self._pick, tool), tool.kind, icon)

    def show(self, sheet: ScoreSheet, standing: Standing[Colony]) -> None:
        self._sheet, pool = sheet, standing.position.pool
        in_play = [colour for colour in self._printed.at(sheet).colours if colour in self._colours]
        self._towers.show({colour: pool[colour] for colour in in_play})
        self._tools = {t: b for t, b in self._tools.items() if not b.is_deleted}
        if self._tool not in self._tools:
            self._tool = next(iter(self._tools))
        self._kit.show(sheet)
        self._hold(self._number)
        self._pick(self._tool)
        if self._step != self._seat.step:
            self._step = self._seat.step
            self._frame(standing.position.land)

    def _frame(self, land: Land) -> None:
        """Leave room round the tiles only for laying more. Nothing but a new step moves them."""
        is_laying = self._step in (PLAYERS, TILES) or len(land.tiles) < _ENOUGH_TO_FRAME
        set_class(self._seat.canvas, "settled", not is_laying)
        if is_laying:
            self._seat.canvas.fit()
        else:
            corners = [c for spot in land.tiles for c in land_view(land).cell(spot).corners]
            self._seat.canvas.reveal(Box.holding(corners), _CLOSEST)

    def tap(self, tap: Tap) -> object:
        # A quick tap on the next place, or with the next tool, can count as a double one.
        meaning = tap.key, self._number, self._tool
        is_repeat, self._tapped = tap.again and meaning == self._tapped, meaning
        if is_repeat or (spot := spot_of(tap.key or "")) is None:
            return None
        if self._seat.step == TILES:
            self._seat.act(LayTile(spot, self._number))
        elif self._seat.step == PIECES:
            return self._use_tool(spot)
        else:
            raise refusal(f"to change the table, go to {TILES} or {PIECES}")
        return None

    def _use_tool(self, spot: Spot) -> object:
        me, tool = self._seat.require_me(), self._tool
        here = [placed for placed in pieces_on(self._sheet) if placed.piece.at == spot]
        if tool.kind == "remove":
            if not here:
                raise refusal("nothing stands on that tile")
            return self._change_one(here, upgrade=False)
        if tool.kind == "upgrade":
            own = [each for each in here if each.owner == me.id and each.piece.kind == "tower"]
            if not (basic := [each for each in own if not each.piece.upgraded]):
                raise refusal(f"{me.name} has no basic tower on that tile")
            return self._change_one(basic, upgrade=True)
        self._seat.act(PlacePiece(me.id, Piece.model_validate({**tool._asdict(), "at": spot})))
        return None

    def _change_one(self, pieces: list[Placed], upgrade: bool) -> object:
        """Ask which is meant, unless they are all alike and the player's own."""
        unlike = list({(each.owner, each.piece): each for each in pieces}.values())
        if len(unlike) == 1 and unlike[0].owner == self._seat.require_me().id:
            self._seat.act(ChangePiece(unlike[0], upgrade))
            return None
        return self._ask_which(unlike, upgrade)

    async def _ask_which(self, pieces: list[Placed], upgrade: bool) -> None:
        choices = []
        for _, owner, piece in pieces:
            player, what = self._sheet.player(owner), tell_piece(piece).partition(" ")[2]
            colour = self._colours.get(piece.colour) or self._seat.colour_of(player)
            choices.append(Answer(f"{player.name}'s {what}", colour))
        question = "Upgrade which tower?" if upgrade else "Take off which piece?"
        if (answer := await self._seat.ask(question, choices)) is not None:
            self._seat.act(ChangePiece(pieces[answer], upgrade))

    def _hold(self, number: int | None) -> None:
        self._number = number
        for each, button in self._numbers.items():
            button.set_pressed(each == number)

    def _pick(self, tool: _Tool) -> None:
        self._tool = tool
        for each, button in self._tools.items():
            button.set_pressed(each == tool)

    def _make_tower(self, colour: str) -> Callable[[int], None]:
        tool = _Tool("tower", colour)
        with Button(name_for_colour(colour), partial(self._pick, tool), "pyramid") as button:
            left = text(tag="small")
        button.props["aria-label"] = f"{name_for_colour(colour)} tower"
        set_colour(button, self._colours[colour])
        self._tools[tool] = button

        def show(count: int) -> None:
            left.text = f"{count} left" if count >= 0 else f"{-count} too many"

        return show
