"""The rules booklet's figures, and its worked examples, which the referee works out."""

from dataclasses import replace
from typing import Any

from generator.components.aid_cards import AidCard
from generator.components.booklet import booklet
from generator.components.colonists.aids import cost_rows
from generator.components.colonists.cards import CardFaces
from generator.components.colonists.dress import Dress
from generator.components.colonists.land import LandView
from generator.components.component import Component, Order
from generator.components.flow import Block
from generator.components.thumbnails import cut_out
from generator.drawing.geometry import Box, placed
from generator.drawing.scene import Group, Paint, Rect, Shape
from generator.drawing.typesetting import centred, in_box
from generator.games.colonists import cards, choices
from generator.games.colonists.colony import Colony, Tower
from generator.games.colonists.content import DOMES, LARGES_A_COLOUR, PLAYERS, Content
from generator.games.colonists.land import START_SHAPES, Land, touches_needed
from generator.games.colonists.moves import Dome, Move, Roll, Settle, Setup
from generator.games.colonists.schema import CAPS, HIGHEST_SCORE
from generator.games.colonists.state import State
from generator.source.names import counted, listed

_TILES = [[2, 4, 0, 3], [1, 5, 2, 4], [0, 3, 1, 5]]
_FIRST, _SECOND = (1, 0), (2, 2)


def rules(content: Content, order: Order) -> Component:
    lesson = _Lesson(content, order)
    figures = {
        "cards": lesson.cards,
        "tile": lesson.tile,
        "roll": lesson.roll,
        "frontier": lesson.frontier,
        "costs": lesson.costs,
    }
    return booklet("colonists", lesson.facts(), figures, order)


class _Lesson:
    def __init__(self, content: Content, order: Order) -> None:
        self.content, self.order, self.theme = content, order, order.theme
        self.dress = Dress(content, order.theme)
        self.kinds = list({len(kind.shows): kind for kind in content.cards}.values())
        # Each player's tower is in the other's colour, to show that the cap is what owns it.
        self.players = a, b = tuple(content.towers)[:2]
        hands = tuple((card,) for card in content.deck[:2])
        self.state = State(
            content, self.players, Setup(self.players, 1, HIGHEST_SCORE, _TILES, hands)
        )
        opening: list[Move] = [
            Settle(0, _FIRST, b),
            Settle(1, _SECOND, a),
            Dome(1, (3, 2)),
            Dome(0, (0, 0)),
            Roll(0, {a: 3, b: 4}),
        ]
        for move in opening:
            self.state.apply(move)

    def facts(self) -> dict[str, Any]:
        content, state, (a, b) = self.content, self.state, self.players
        first, second = (state.land.tiles[spot] for spot in (_FIRST, _SECOND))
        owed = [counted(count, "card") if count else "nothing" for count in state.hands.owed]
        roll = (
            f"The {b} die shows {state.dice[b]}, and the {b} tower stands on a {first}, so {a}, "
            "whose cap is on "
            f"it, is owed {owed[0]}. The {a} tower needs a {second}, so {b} is owed {owed[1]}."
        )
        gives = (content.amounts(kind.gives) for kind in self.kinds)
        worths = (listed(f"{n} {element}" for element, n in each.items() if n) for each in gives)
        return {
            "rules": content.rules,
            "players": f"{PLAYERS.start} to {content.table_sizes[-1]}",
            "deck": len(content.deck),
            "caps": CAPS,
            "domes": DOMES,
            "larges": LARGES_A_COLOUR,
            "highest": HIGHEST_SCORE,
            "elements": listed(content.elements),
            "brick": state.land.brick,
            "touching": touches_needed(state.land.brick),
            "shapes": listed((f"{w} × {h}" for w, h in START_SHAPES.values()), "or"),
            "limits": {players: content.hand_limit(players) for players in content.table_sizes},
            "cards": "From the left: " + "; ".join(worths) + ".",
            "roll": roll,
            "payment": self._payment(),
        }

    def _payment(self) -> str:
        content, price = self.content, self.content.towers[self.players[0]]
        examples = []
        for most in (1, 2):
            hand = [
                card
                for card in dict.fromkeys(content.deck)
                if len(content.cards[card].shows) == most
            ]
            if pay := cards.cheapest_payment(hand[:12], price, content):
                shown = listed(f"one showing {listed(content.cards[card].shows)}" for card in pay)
                examples.append(f"{counted(len(pay), 'card')}: {shown}")
        if not examples:
            return "Whatever you pay beyond a cost is lost."
        return (
            f"For the {price.name} you could pay {'; or '.join(examples)}. Anything beyond {price} "
            "is lost."
        )

    def cards(self, width: float) -> list[Block]:
        piece, scale = Box(0, 0, 63.5, 88.9), 0.42
        faces, height = CardFaces(piece, self.dress, names=False), piece.height * scale
        spots = (
            Box.around(
                (width * (n + 0.5) / len(self.kinds), height / 2), piece.width * scale, height
            )
            for n in range(len(self.kinds))
        )
        shapes = [
            cut_out(faces.front(kind), piece, spot, self.theme.colours.sepia)
            for kind, spot in zip(self.kinds, spots, strict=True)
        ]
        return [Block(shapes, height)]

    def _tile_with(self, colony: Colony, pitch: float) -> list[Shape]:
        view = LandView(colony.land.tiles, False, pitch)
        return [*view.tiles(self.theme), *view.pieces(colony, self.dress)]

    def tile(self, width: float) -> list[Block]:
        (a, b), pitch = self.players, 42.0
        colony = Colony(Land({(0, 0): 3}, False), self.players, self.players)
        first, second = colony.settlements
        colony.add_tower(first, Tower((0, 0), b))
        colony.add_tower(second, Tower((0, 0), a, upgraded=True))
        colony.add_dome(first, (0, 0))
        return [
            Block([Group(self._tile_with(colony, pitch), placed((width - pitch) / 2, 0))], pitch)
        ]

    def roll(self, width: float) -> list[Block]:
        theme, pitch = self.theme, 32.0
        shapes: list[Shape] = []
        for seat, own in enumerate(self.state.colony.settlements):
            tower, x = own.towers[0], seat * (width / 2 + 1)
            colony = Colony(
                Land({(0, 0): self.state.land.tiles[tower.at]}, False), self.players, self.players
            )
            colony.add_tower(colony.settlements[seat], replace(tower, at=(0, 0)))
            livery, die = self.dress.towers[tower.colour], Box(x + pitch + 1, 4, 10, 10)
            paint, ink = theme.plate(livery.colour, 0.4)
            shapes += [
                Group(self._tile_with(colony, pitch), placed(x, 0)),
                Rect(die, replace(paint, stroke=paint.stroke or theme.colours.ink), 1.8),
                centred(
                    str(self.state.dice[tower.colour]), die.centre, theme.type("display", 18, ink)
                ),
                in_box(
                    f"{livery.letter} die",
                    Box(die.x, die.bottom, die.width, 5),
                    theme.type("italic", 8),
                ),
            ]
        return [Block(shapes, pitch)]

    def frontier(self, width: float) -> list[Block]:
        state, pitch = self.state, 14.0
        open_spots = choices.frontier(state, 0)
        view = LandView(state.land.tiles, state.land.brick, pitch)
        dashed = Paint(stroke=self.theme.colours.accent, width=0.4, dash=(1.4, 1))
        livery, cell = self.dress.towers[self.players[0]], view.cell(_FIRST)
        shapes: list[Shape] = [
            *view.tiles(self.theme),
            *view.tower_on(cell, self.dress.towers[self.players[1]], livery, self.theme),
            *(Rect(view.cell(spot).grown(-0.7), dashed, 1) for spot in open_spots),
        ]
        return [
            Block(
                [Group(shapes, placed((width - view.box.width) / 2, pitch))],
                view.box.height + pitch,
            )
        ]

    def costs(self, width: float) -> list[Block]:
        card = AidCard(self.order, Box(0, 0, width + 16, 100), columns=1, size=9.5)
        return [*cost_rows(self.content, card)]
