"""The rules booklet's figures, and its worked examples, which the referee works out."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import partial

from generator.artwork.booklet import Contents, booklet
from generator.artwork.component import Component
from generator.artwork.diagrams import EXAMPLE_CARD, miniature
from generator.artwork.markdown_blocks import Figure
from generator.artwork.print_job import PrintJob
from generator.artwork.text_flow import Block
from generator.drawing.geometry import Box, placed
from generator.drawing.scene import Group, Paint, Rect, Shape
from generator.drawing.typesetting import centred, in_box
from generator.games.colonists.print.cards import CardFaces
from generator.games.colonists.print.costs import amounts_in_words, cost_rows, text_column
from generator.games.colonists.print.cover import cover, story
from generator.games.colonists.print.element_styles import ElementStyles, kit_of, kit_seats
from generator.games.colonists.print.example_turns import ExampleTurn
from generator.games.colonists.print.land_view import LandView
from generator.games.colonists.rules import cards, legal_moves
from generator.games.colonists.rules.colony import Colony, Tower
from generator.games.colonists.rules.content import CardKind, Content
from generator.games.colonists.rules.land import START_SHAPES, Land
from generator.games.colonists.rules.moves import Dome, Move, Roll, Settle, Setup
from generator.games.colonists.rules.numbers import (
    BASIC_POINTS,
    CAPS,
    DOMES,
    HIGHEST_SCORE,
    LARGES_PER_COLOUR,
    MOST_OF_A_KIND,
    NUMBERS,
    PLAYERS,
    PLAYERS_PER_PIECEPACK,
    THINGS_PER_TILE,
    TILES_PER_NUMBER,
    UPGRADED_CARDS,
    UPGRADED_POINTS,
)
from generator.games.colonists.rules.play import apply_move
from generator.games.colonists.rules.state import State

_TILES = [[2, 4, 0, 3], [1, 5, 2, 4], [0, 3, 1, 5]]
_FIRST, _SECOND = (1, 0), (2, 2)
_ASIDES = ("author", "rules.target > 10", "kit.is_told")


def rules(content: Content, job: PrintJob) -> Component:
    """Make the rules booklet for this deck and its switches."""
    house_rules = content.rules.in_force()
    return booklet(partial(_contents, content), cover(content, job), job, house_rules, _ASIDES)


def _contents(content: Content, job: PrintJob) -> Contents:
    # A pack's own booklet may have typed in the colours of the examples, so those must not change.
    is_ours = job.booklet == job.say.english.booklet
    colours = kit_of(content, job).colours if is_ours else tuple(content.towers)
    examples, turn = _Examples(content, job, colours), ExampleTurn(content, job, colours)
    figures: dict[str, Figure] = {
        "table": turn.table,
        "cards": partial(examples.cards, examples.kinds),
        "tile": examples.tile,
        "roll": examples.roll,
        "frontier": examples.frontier,
        "costs": examples.costs,
    }
    if content.has_wilds:
        figures["wild"] = partial(
            examples.cards, _one_of_each_size(k for k in content.cards if k.wild)
        )
    figures |= {f"turn-{name}": partial(turn.figure, name) for name in turn.steps}
    return examples.facts() | {"turn": turn.facts(), "kit": _kit_facts(content, job)}, figures


def _kit_facts(content: Content, job: PrintJob) -> dict[str, object]:
    """Describe the kit. A catalogue that lacks the lines for this gets the general ones."""
    kit, say = kit_of(content, job), job.say
    lines = (line for line in say.english.optional_lines if "{kit." in line.text)
    return {
        "is_told": say.language.is_english or all(map(say.language.has, lines)),
        "players": say.from_to(kit_seats(content, job)),
        "colours": say.listed(map(say.name, kit.colours)),
        "tiles": kit.piecepacks * len(NUMBERS) * TILES_PER_NUMBER,
        "shape": "{} × {}".format(*START_SHAPES[kit.piecepacks]),
    }


def _one_of_each_size(kinds: Iterable[CardKind]) -> list[CardKind]:
    return list({len(kind.shows): kind for kind in kinds}.values())


class _Examples:
    def __init__(self, content: Content, job: PrintJob, colours: Sequence[str]) -> None:
        self.content, self.job, self.theme = content, job, job.theme
        self.say = job.say
        self.styles = ElementStyles(content, job.theme)
        self.kinds = _one_of_each_size([k for k in content.cards if not k.wild] or content.cards)
        # Each player's tower is in the other's colour, to show that the cap is what owns it.
        self.players = a, b = tuple(colours[:2])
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
            apply_move(self.state, move)

    def facts(self) -> dict[str, object]:
        content, state, (a, b) = self.content, self.state, self.players
        first, second = (state.land.tiles[spot] for spot in (_FIRST, _SECOND))
        say = self.say
        owed = [say.counted(n, "card") if n else say("example.nothing") for n in state.hands.owed]
        roll = say(
            "example.roll",
            a=say.name(a),
            b=say.name(b),
            rolled=state.dice[b],
            first=first,
            second=second,
            a_owed=owed[0],
            b_owed=owed[1],
        )
        worths = (
            amounts_in_words(content.amounts(kind.gives), content, say) for kind in self.kinds
        )
        return {
            "story": story(self.job),
            "world": say.text("world"),
            # Checking a pack's own booklet fills every branch of ours, so this must be printable.
            "rules": content.rules.model_dump() | {"bank_trade": content.rules.bank_trade or 0},
            "players": say.from_to(content.player_counts),
            "deck": len(content.deck),
            "caps": CAPS,
            "room": {"things": THINGS_PER_TILE, "of_a_kind": MOST_OF_A_KIND},
            "points": {"basic": BASIC_POINTS, "upgraded": UPGRADED_POINTS},
            "earns": {"upgraded": UPGRADED_CARDS},
            "piecepack": {"tiles": len(NUMBERS) * TILES_PER_NUMBER, "seats": PLAYERS_PER_PIECEPACK},
            "domes": DOMES,
            "larges": LARGES_PER_COLOUR,
            "highest": HIGHEST_SCORE,
            "elements": say.listed(map(say.name, content.elements)),
            "brick": state.land.brick,
            "touching": content.rules.touches_needed,
            "has_frontier": bool(legal_moves.frontier(state, 0)),
            "wilds": content.has_wilds,
            "shapes": say.listed((f"{w} × {h}" for w, h in START_SHAPES.values()), "or"),
            "limits": {n: content.hand_limit(n) for n in kit_seats(content, self.job)},
            "cards": say("example.cards", cards="; ".join(worths)),
            "roll": roll,
            "payment": self._payment(),
        }

    def _payment(self) -> str:
        content, price = self.content, self.content.towers[self.players[0]]
        examples, say = [], self.say
        for most in (1, 2):
            hand = [
                card
                for card in dict.fromkeys(content.deck)
                if len(content.cards[card].shows) == most and not content.cards[card].wild
            ]
            pay = cards.cheapest_payment(hand[:12], price, content)
            if pay and len(pay) <= content.hand_limit(PLAYERS.start):
                shows = (map(say.name, content.cards[card].shows) for card in pay)
                shown = say.listed(say("example.showing", elements=say.listed(s)) for s in shows)
                count = say.counted(len(pay), "card")
                examples.append(say("example.payment", cards=count, shown=shown))
        if not examples:
            return say("example.overpay")
        either = say("example.either", one=examples[0], other=examples[-1])
        return say(
            "example.pay",
            colour=say.name(self.players[0]),
            ways=either if len(examples) > 1 else examples[0],
            cost=amounts_in_words(price.amounts, content, say),
        )

    def cards(self, kinds: Sequence[CardKind], width: float) -> list[Block]:
        piece, scale = EXAMPLE_CARD, 0.42
        faces, height = CardFaces(piece, self.styles), piece.height * scale
        spots = (
            Box.around((width * (n + 0.5) / len(kinds), height / 2), piece.width * scale, height)
            for n in range(len(kinds))
        )
        shapes = [
            miniature(faces.front(kind), piece, spot, self.theme.on_white.colours.sepia)
            for kind, spot in zip(kinds, spots, strict=True)
        ]
        return [Block(shapes, height)]

    def _tile_with(self, colony: Colony, pitch: float) -> list[Shape]:
        view = LandView(colony.land.tiles, False, pitch)
        return [*view.tiles(self.theme), *view.pieces(colony, self.styles)]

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
        theme, pitch = self.theme.on_white, 32.0
        shapes: list[Shape] = []
        for seat, own in enumerate(self.state.colony.settlements):
            tower, x = own.towers[0], seat * (width / 2 + 1)
            colony = Colony(
                Land({(0, 0): self.state.land.tiles[tower.at]}, False), self.players, self.players
            )
            colony.add_tower(colony.settlements[seat], replace(tower, at=(0, 0)))
            player_colour, die = self.styles.towers[tower.colour], Box(x + pitch + 1, 4, 10, 10)
            paint, ink = theme.panel_paint(player_colour.colour, 0.4)
            shapes += [
                Group(self._tile_with(colony, pitch), placed(x, 0)),
                Rect(die, paint._replace(stroke=paint.stroke or theme.colours.ink), 1.8),
                centred(
                    str(self.state.dice[tower.colour]),
                    die.centre,
                    theme.text_style("display", 18, ink),
                ),
                in_box(
                    self.say("example.die", letter=player_colour.letter),
                    Box(die.x - 0.8, die.bottom + 0.6, die.width + 1.6, 7),
                    theme.text_style("italic", 8),
                ),
            ]
        return [Block(shapes, pitch)]

    def frontier(self, width: float) -> list[Block]:
        state, pitch = self.state, 14.0
        open_spots = legal_moves.frontier(state, 0)
        view = LandView(state.land.tiles, state.land.brick, pitch)
        dashed = Paint(stroke=self.theme.on_white.colours.accent, width=0.4, dash=(1.4, 1))
        player_colour, cell = self.styles.towers[self.players[0]], view.cell(_FIRST)
        shapes: list[Shape] = [
            *view.tiles(self.theme),
            *view.tower_on(cell, self.styles.towers[self.players[1]], player_colour, self.theme),
            *(Rect(view.cell(spot).grown(-0.7), dashed, 1) for spot in open_spots),
        ]
        return [
            Block(
                [Group(shapes, placed((width - view.box.width) / 2, pitch))],
                view.box.height + pitch,
            )
        ]

    def costs(self, width: float) -> list[Block]:
        card = text_column(self.job.on_white, width, 9.5)
        return [*cost_rows(self.content, card, in_words=True)]
