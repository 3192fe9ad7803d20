"""The booklet's pictures of the table and of one whole turn, which the referee plays."""

from collections.abc import Sequence
from copy import deepcopy
from random import Random
from typing import NamedTuple

from generator.artwork.diagrams import (
    EXAMPLE_CARD,
    arrow,
    miniature,
    ringed,
    step_number,
    tablecloth,
)
from generator.artwork.print_job import PrintJob
from generator.artwork.pyramids import side_view
from generator.artwork.text_flow import Block
from generator.drawing.geometry import Box, placed
from generator.drawing.paths import smooth
from generator.drawing.scene import Group, Paint, Path, Rect, Shape
from generator.drawing.typesetting import centred
from generator.games.colonists.print.cards import CardFaces
from generator.games.colonists.print.element_styles import ElementStyles
from generator.games.colonists.print.emblems import dome
from generator.games.colonists.print.land_view import LandView
from generator.games.colonists.rules import cards, legal_moves
from generator.games.colonists.rules.colony import Colony
from generator.games.colonists.rules.content import Card, Content, Price
from generator.games.colonists.rules.land import Spot, starting_tiles
from generator.games.colonists.rules.moves import (
    Build,
    Discover,
    Dome,
    Move,
    MovePawn,
    Roll,
    Settle,
    Setup,
)
from generator.games.colonists.rules.numbers import CAPS, DOMES, HIGHEST_SCORE
from generator.games.colonists.rules.play import apply_move
from generator.games.colonists.rules.state import State

_CORNER = [[2, 4, 0], [1, 5, 3]]
_FOUND = 3
_MOST_CARDS_SHOWN = 4


class _ExampleStep(NamedTuple):
    """The land after a move, the place where it was made, and the cards that it cost."""

    colony: Colony
    at: Spot
    paid: Sequence[Card]


class ExampleTurn:
    """The first player builds a tower, discovers a tile and moves the pawn, if a hand can pay."""

    def __init__(self, content: Content, job: PrintJob, colours: Sequence[str]) -> None:
        self._content, self._job, self._theme = content, job, job.theme.on_white
        self._styles = ElementStyles(content, job.theme)
        self._colours = colours
        self._players = a, b = tuple(colours[:2])
        self.steps: dict[str, _ExampleStep] = {}
        spare, limit = list(content.deck), content.hand_limit(2)
        for_tower = _payment(spare, content.towers[a], content, limit)
        for_tile = _payment(spare, content.territory, content, limit - len(for_tower))
        hand = (*for_tower, *for_tile)
        # With hands of one size, matching dice do nothing.
        state = self._set_up(_CORNER, (hand, tuple(spare[: len(hand)])), (1, 0), (2, 1))
        apply_move(state, Roll(0, {a: 0, b: 1}))
        if for_tower:
            self._make(
                "build",
                state,
                Build(0, (0, 1) if state.land.brick else (1, 1), a, for_tower),
                for_tower,
            )
        if for_tile and (places := [at for at in legal_moves.frontier(state, 0) if at[1] < 0]):
            self._make("discover", state, Discover(0, places[0], _FOUND, for_tile), for_tile)
        rival = state.colony.settlements[1].domes[0]
        self._make("pawn", state, MovePawn(0, rival), ())
        self._score = state.scores()[0].score

    def _set_up(
        self, tiles: list[list[int]], hands: tuple[tuple[Card, ...], ...], first: Spot, second: Spot
    ) -> State:
        a, b = self._players
        state = State(
            self._content, self._players, Setup(self._players, 1, HIGHEST_SCORE, tiles, hands)
        )
        opening: list[Move] = [Settle(0, first, b), Settle(1, second, a)]
        opening += [Dome(1, (second[0], second[1] - 1)), Dome(0, (first[0] - 1, first[1]))]
        for move in opening:
            apply_move(state, move)
        return state

    def _make(
        self, name: str, state: State, move: Build | Discover | MovePawn, paid: Sequence[Card]
    ) -> None:
        apply_move(state, move)
        self.steps[name] = _ExampleStep(deepcopy(state.colony), move.at, paid)

    def facts(self) -> dict[str, object]:
        """Give what the captions say."""
        say, steps = self._job.say, self.steps
        paid = {name: say.counted(len(step.paid), "card") for name, step in steps.items()}
        return {
            "colour": say.name(self._players[0]),
            "rival": say.name(self._players[1]),
            "tower": paid.get("build", ""),
            "tile": paid.get("discover", ""),
            "number": steps["build"].colony.land.tiles[steps["build"].at]
            if "build" in steps
            else 0,
            "found": _FOUND,
            "score": say.counted(self._score, "point"),
        }

    def figure(self, name: str, width: float) -> list[Block]:
        """Show the cards that a step costs, and the land after it."""
        colony, at, paid = self.steps[name]
        view = LandView(colony.land.tiles, colony.land.brick, 17.5 if colony.land.brick else 20)
        land = [
            *view.tiles(self._job.theme),
            *view.pieces(colony, self._styles),
            ringed(view.cell(at), self._theme),
        ]
        left = (width - view.box.width + (27 if paid else 0)) / 2
        shapes: list[Shape] = [Group(land, placed(left, 0.5))]
        shown, y = paid[:_MOST_CARDS_SHOWN], view.box.height / 2
        faces = CardFaces(EXAMPLE_CARD, self._styles)
        for number, card in enumerate(shown):
            offset = (number - (len(shown) - 1) / 2) * min(1, 2 / len(shown))
            spot = Box.around((left - 17.5 + offset * 4, y + offset * 14), 13.5, 18.9)
            shapes.append(
                miniature(
                    faces.front(self._content.cards[card]),
                    EXAMPLE_CARD,
                    spot,
                    self._theme.colours.sepia,
                )
            )
        shapes += arrow((left - 4, y), self._theme) if paid else []
        return [Block(shapes, view.box.height + 1)]

    def table(self, width: float) -> list[Block]:
        """Show the table as it is set up for two, numbered as the steps are."""
        theme, content, whole = self._theme, self._content, Box(0, 0, width, 80)
        tiles = starting_tiles(1, content.rules.brick, Random(0))
        state = self._set_up(tiles, ((), ()), (1, 2), (2, 1))
        view = LandView(state.land.tiles, content.rules.brick, 14.5 if content.rules.brick else 16)
        left, top = (width - 20 - view.box.width) / 2 + 1.5, (whole.height - view.box.height) / 2
        land = [*view.tiles(self._job.theme), *view.pieces(state.colony, self._styles)]
        for number, spot in ((3, (1, 2)), (4, (0, 2))):
            land += step_number(number, view.cell(spot).grown(-3.2).corners[2], theme)
        shapes = [tablecloth(whole, theme), Group(land, placed(left, top))]
        shapes += [
            Group(self._supplies(), placed(width - 18, 5)),
            *step_number(1, (left, top), theme),
        ]
        for y, name in zip((whole.bottom - 14, 2.5), self._players, strict=True):
            shapes.append(Group(self._place(name), placed(left + 2, y)))
        return [Block(shapes, whole.height)]

    def _fill(self, name: str) -> str:
        return self._theme.tint(self._styles.towers[name].colour, 1)

    def _back(self, box: Box) -> Shape:
        theme = self._theme
        return Rect(box, Paint(theme.tint(theme.colours.shore, 1), theme.colours.gold, 0.25), 0.7)

    def _supplies(self) -> list[Shape]:
        """Draw the bag, the pile of cards, the pool and the dice, one under another."""
        theme, colours = self._theme, self._colours[:3]
        sack = [(4, 0), (7, 1), (10, 0), (8.8, 3.5), (13, 9), (12, 14), (2, 14), (1, 9), (5.2, 3.5)]
        shapes: list[Shape] = [
            Path(
                [smooth(sack, closed=True)],
                Paint(theme.tint(theme.colours.sepia, 0.6), theme.colours.ink, 0.2),
            )
        ]
        shapes += [self._back(Box(3.5 - 0.4 * n, 19 - 0.4 * n, 8.5, 12)) for n in range(3)]
        for number, name in enumerate(colours):
            shapes += side_view((2.5 + 4.5 * number, 49), [(3, self._fill(name))], 0.25)
            paint, ink = theme.panel_paint(self._styles.towers[name].colour)
            die = Box(1 + 6.5 * (number % 2), 54 + 6.5 * (number // 2), 5.5, 5.5)
            shapes += [
                Rect(die, paint, 1),
                centred(str(2 * number + 1), die.centre, theme.text_style("bold", 8, ink)),
            ]
        return [*shapes, *step_number(1, (12.5, 12.5), theme), *step_number(2, (12.5, 30), theme)]

    def _place(self, name: str) -> list[Shape]:
        """Draw what a player has left after building a tower and a dome: caps, domes and cards."""
        theme, fill, shapes = self._theme, self._fill(name), list[Shape]()
        for pips, left, count in ((2, 2, CAPS), (1, 16, CAPS - 1)):
            for number in range(count):
                shapes += side_view((left + 2 * number, 10), [(pips, fill)], 0.24)
        for number in range(DOMES - 1):
            shapes += dome((30 + 2.6 * number, 8.5), 6.5, fill, theme.colours.ink, theme)
        dealt = self._content.rules.starting_hand
        step = min(1.4, 6 / max(1, dealt))
        return [*shapes, *(self._back(Box(48 + step * n, 0.3, 7.6, 10.8)) for n in range(dealt))]


def _payment(spare: list[Card], price: Price, content: Content, most: int) -> tuple[Card, ...]:
    """Take from `spare` a way to pay with at most so many cards, or none if there is none."""
    pay = cards.cheapest_payment([*dict.fromkeys(spare)][:14], price, content)
    if not pay or len(pay) > most:
        return ()
    for card in pay:
        spare.remove(card)
    return pay
