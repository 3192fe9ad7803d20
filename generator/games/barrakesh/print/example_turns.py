"""The booklet's pictures of the table and of three turns, which the referee plays."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from generator.artwork.diagrams import arrow, miniature, ringed, step_number, tablecloth
from generator.artwork.print_job import PrintJob
from generator.artwork.pyramids import side_view, stack_height
from generator.artwork.text_flow import Block
from generator.drawing.geometry import Box, Point, placed
from generator.drawing.scene import Group, Paint, Rect, Shape
from generator.drawing.typesetting import centred, in_box
from generator.games.barrakesh.print.board_map import spread_map
from generator.games.barrakesh.print.cards import corner_index
from generator.games.barrakesh.print.emblems import suit_colour, suit_sign
from generator.games.barrakesh.print.slip_faces import SlipFaces
from generator.games.barrakesh.print.small_map import SmallMap
from generator.games.barrakesh.print.squares import square
from generator.games.barrakesh.rules import cards, setup
from generator.games.barrakesh.rules.cards import Card
from generator.games.barrakesh.rules.content import Content, Route
from generator.games.barrakesh.rules.moves import (
    DISCARD,
    Claim,
    Discard,
    Draw,
    DrawGoals,
    Move,
    Setup,
    Take,
)
from generator.games.barrakesh.rules.play import apply_move
from generator.games.barrakesh.rules.pyramids import stacks
from generator.games.barrakesh.rules.suits import ANY, LETTERS, SUITS

_RANKS_WANTED = ("6", "Q", "3", "10", "K", "J", "9", "8", "7", "5", "4", "2", "A")
_OTHERS_IN_THE_ROW = ("9C", "JH", "4S", "7H", "8D")
_MOST_SHOWN = 4
EXAMPLE_SLIP = Box(0, 0, 88.9, 50.8)


class ExampleTurns:
    """Red collects cards for a square, claims it and draws goals, while Blue only draws cards."""

    def __init__(self, content: Content, route: Route, job: PrintJob) -> None:
        self._content, self._route, self._job = content, route, job
        self._theme, self._chance = job.theme.on_white, Random(0)
        self._suit = "diamonds" if route.suit == ANY else route.suit
        self._wanted = self._cards_wanted()
        self._state = state = setup.start(content, ("Red", "Blue"), self._deal())
        self._first_row = list(state.row)
        apply_move(state, Take(0, self._wanted[0]), self._chance)
        self._second_row, self._turns = list(state.row), 1
        self._draw_until_turn_of(1)
        self._draw_until_turn_of(0)
        while self._lacking():
            self._draw_until_turn_of(1)
            self._draw_until_turn_of(0)
            self._turns += 1
        self._hand = self._wanted + self._unwanted(0)
        found = cards.cheapest_payment(state.hands[0], route.suit, route.cost, state.anchor_held)
        assert found is not None
        self._worth, self._paid = (
            cards.payment_worth(
                state.hands[0],
                cards.hand_of(found[1]),
                cards.suit_of(self._hand[0]),
                state.anchor_held,
            ),
            found[1],
        )
        self._stack = stacks(route.pips, state.stashes[0], state.rules.exact_cover)[0]
        apply_move(state, Claim(0, route, self._paid, self._stack), self._chance)
        self._goals = sorted(state.goals_on_top(self._chance), key=lambda goal: goal.points)
        self._draws_goals = bool(self._goals) and not state.last_pyramid_placed
        if self._draws_goals:
            self._draw_until_turn_of(0)
            apply_move(state, DrawGoals(0, tuple(self._goals[:1]), tuple(self._goals[1:])))

    def _cards_wanted(self) -> list[Card]:
        """Choose a hand that pays for the square: a plain one, if the hand limit allows."""
        rules, route = self._content.rules, self._route
        names = [f"{rank}{LETTERS[self._suit]}" for rank in _RANKS_WANTED]
        plain = [*map(cards.read_card, names), *[cards.JOKER] * rules.jokers]
        ten = plain[_RANKS_WANTED.index("10")]
        best = sorted(plain, key=lambda card: (card != ten, -cards.card_worth(card, 10)))
        hands = (
            every[:count][: rules.hand_limit]
            for every in (plain, best)
            for count in range(3, len(every) + 1)
        )
        return next(
            h for h in hands if cards.most_payable(cards.hand_of(h))[route.suit] >= route.cost
        )

    def _deal(self) -> Setup:
        """Put Red's first card in the row, and any others that it is dealt in its hand."""
        rules, (first, *later) = self._content.rules, self._wanted
        spare = dict.fromkeys([*map(cards.read_card, _OTHERS_IN_THE_ROW), *rules.deck])
        others = [card for card in spare if card not in (*self._wanted, cards.JOKER)]
        jokers = [cards.JOKER] * (rules.jokers - later.count(cards.JOKER))
        left = [others[0], first, *others[1:_MOST_SHOWN], *jokers, *others[_MOST_SHOWN:]]
        left += later[::-1]
        left = left if rules.face_up > 1 else left[1:]
        size = rules.starting_hand
        hands = tuple(left[::-1][:size]), tuple(left[rules.face_up :][:size])
        dealt = [self._content.goals[n * rules.goals_dealt :][: rules.goals_dealt] for n in (0, 1)]
        goals = tuple((each[: rules.goals_kept], each[rules.goals_kept :]) for each in dealt)
        return Setup(tuple(left[: rules.face_up]), goals, hands)

    def _lacking(self) -> list[Card]:
        held = Counter(cards.cards_in(self._state.hands[0]))
        return list((Counter(self._wanted) - held).elements())

    def _unwanted(self, seat: int) -> list[Card]:
        held = Counter(cards.cards_in(self._state.hands[seat]))
        return list((held - Counter(self._wanted if seat == 0 else ())).elements())

    def _draw_until_turn_of(self, seat: int) -> None:
        """Have the other player draw and discard. Blue leaves alone the cards that Red lacks."""
        state, player = self._state, 1 - seat
        while state.turn == player:
            move: Move
            if state.unfinished == DISCARD:
                move = Discard(player, self._unwanted(player)[0])
            else:
                lacking, deck = self._lacking(), state.pile.deck or state.pile.discards
                offered = [*deck, *state.row]
                idle = [card for card in offered if card not in self._wanted]
                card = [*(lacking if player == 0 else ()), *idle, *offered][0]
                move = Take(player, card) if card in state.row else Draw(player, card)
            apply_move(state, move, self._chance)

    def facts(self) -> dict[str, object]:
        """Give what the captions say."""
        say, route, state = self._job.say, self._route, self._state
        kept = (self._goals or self._content.goals)[0]
        return {
            "player": say.name("red").capitalize(),
            "suit": say.name(self._suit),
            "turn": self._turns + 1,
            "draws_more": state.rules.cards_a_turn > 1,
            "was_dealt": state.rules.starting_hand > 0,
            "way": say("example.way", first=route.a, second=route.b),
            "cost": route.cost,
            "worth": self._worth,
            "pips": say.counted(self._stack.pips, "pip"),
            "left": say.counted(state.stashes[0].pips, "pip"),
            "draws_goals": self._draws_goals,
            "kept": say("example.way", first=kept.a, second=kept.b),
            "points": say.counted(kept.points, "point"),
            "returned": len(self._goals[1:]),
        }

    def _card(self, card: Card, spot: Box) -> list[Shape]:
        """Draw a card too small for its usual face: only its index and its suit."""
        theme, (x, y) = self._theme, spot.centre
        shapes: list[Shape] = [Rect(spot, Paint(theme.colours.card, theme.colours.sepia, 0.2), 1)]
        if card == cards.JOKER:
            return [
                *shapes,
                *side_view((x, y + spot.height / 4), [(1, theme.colours.gold)], spot.height / 50),
            ]
        suit = SUITS[cards.suit_of(card)]
        style = theme.text_style("display", max(7, spot.width * 1.15), suit_colour(suit, theme))
        index = centred(corner_index(card, self._job), (x, y - spot.height * 0.2), style)
        return [
            *shapes,
            index,
            suit_sign(suit, (x, y + spot.height * 0.2), spot.width * 0.48, theme),
        ]

    def _row(
        self, row: Sequence[Card], left: Point, width: float, marked: list[Card]
    ) -> list[Shape]:
        """Draw cards side by side in a width, and ring each that it can take out of `marked`."""
        pitch = min(12.5, width / len(row))
        shapes: list[Shape] = []
        for number, card in enumerate(row):
            spot = Box(
                left[0] + (width - pitch * len(row)) / 2 + number * pitch + 0.7,
                left[1],
                pitch - 1.4,
                15.5,
            )
            shapes += self._card(card, spot)
            if card in marked:
                marked.remove(card)
                shapes.append(ringed(spot.grown(0.3), self._theme))
        return shapes

    def draw(self, width: float) -> list[Block]:
        """Show the row before and after a card is taken from it."""
        half, (before, after) = width / 2 - 4.5, (self._first_row, self._second_row)
        shapes = [
            *self._row(before[:_MOST_SHOWN], (0, 1), half, self._hand[:1]),
            *arrow((width / 2, 8.7), self._theme),
            *self._row(after[:_MOST_SHOWN], (width - half, 1), half, []),
        ]
        return [Block(shapes, 17.5)]

    def claim(self, width: float) -> list[Block]:
        """Show the hand with the cards that are paid, and the square with its stack."""
        theme, route, hand = self._theme, self._route, self._hand
        paid = list(self._paid)
        rows = [hand[start : start + 5] for start in range(0, len(hand), 5)]
        height, room = max(24, 17.5 * len(rows)), width - 47
        top = (height - 17.5 * len(rows)) / 2 + 1
        shapes = [
            s for n, row in enumerate(rows) for s in self._row(row, (0, top + 17.5 * n), room, paid)
        ]
        spot = Box.around((room + 19.5, height / 2), 20, 20)
        pips, colour = self._stack.pips_bottom_up(), theme.tint(theme.pyramids["red"].colour, 1)
        scale = min(0.42, 22 / stack_height(pips))
        shapes += [
            *arrow((room + 4.5, height / 2), theme),
            *square(spot, route.cost, route.suit, route.pips, self._job.theme),
            *side_view((spot.right + 9, spot.bottom), [(size, colour) for size in pips], scale),
        ]
        return [Block(shapes, height)]

    def goals(self, width: float) -> list[Block]:
        """Show the slips that are drawn, with a ring round the one that is kept."""
        faces, ink = SlipFaces(self._content, EXAMPLE_SLIP, self._job), self._theme.colours.sepia
        columns = 3 if len(self._goals) > 4 or len(self._goals) == 3 else 2
        across = min(40.0, width / columns - 4)
        down, shapes = across * EXAMPLE_SLIP.height / EXAMPLE_SLIP.width, list[Shape]()
        height, top = down, 1.0
        for number, goal in enumerate(self._goals):
            column = number % columns
            if number and not column:
                top = height + 2
            beside = min(columns, len(self._goals) - number + column) - 1
            x = width / 2 + (column - beside / 2) * (across + 5)
            spot = Box.around((x, top + down / 2), across, down)
            shapes.append(
                miniature(faces.filled(replace(goal, face=None)), EXAMPLE_SLIP, spot, ink)
            )
            shapes += [] if number else [ringed(spot.grown(0.5), self._theme)]
            # At this size a slip's own lettering is too small to print.
            say, style = self._job.say, self._theme.text_style("bold", 8.5)
            way = say("example.way", first=goal.a, second=goal.b)
            label = Box(spot.x - 2, spot.bottom + 1.2, across + 4, 4 + len(way) / 6)
            shapes.append(in_box(f"{way} ({goal.points})", label, style))
            height = max(height, label.bottom)
        return [Block(shapes, height)]

    def table(self, width: float) -> list[Block]:
        """Show the table as it is set up for two, numbered as the steps are."""
        theme, whole = self._theme, Box(0, 0, width, 74)
        board = spread_map(self._content, self._job)
        chart = SmallMap(self._content, board, Box(4, 17, width - 27, 40), self._job)
        shapes = [
            tablecloth(whole, theme),
            chart.drawn,
            *step_number(1, chart.box.corners[0], theme),
        ]
        x, shown = width - 19, self._first_row[:3]
        shapes += self._pile(Box(x, 17, 7.5, 10.5), theme.named_colours["suits"]["spades"])
        for number, card in enumerate(shown):
            shapes += self._card(card, Box(x + 9, 17 + number * 11.5, 7.5, 10.5))
        shapes += self._pile(Box(x - 1, 47, 8.5, 5), theme.colours.accent)
        shapes += [*step_number(2, (x + 3.7, 32), theme), *step_number(3, (x + 3.2, 56), theme)]
        for y, colour in ((3, "blue"), (60.5, "red")):
            shapes.append(Group(self._place(colour), placed(width / 2 - 36, y)))
        return [Block([*shapes, *step_number(4, (width / 2 + 32, 66), theme)], whole.height)]

    def _pile(self, box: Box, colour: str) -> list[Shape]:
        theme = self._theme
        paint = Paint(
            theme.tint(colour, 1), theme.colours.ink if theme.low_ink else theme.colours.card, 0.2
        )
        sheets = [Rect(box.moved(-0.4 * n, -0.4 * n), paint, 0.7) for n in range(3)]
        return [
            *sheets,
            Rect(box.moved(-0.8, -0.8).grown(-1.1), Paint(stroke=theme.colours.gold, width=0.25)),
        ]

    def _place(self, colour: str) -> list[Shape]:
        """Draw what one player starts with: a stash, and slips and any cards face down."""
        theme, count = self._theme, min(5, self._content.rules.trios)
        fill, shapes = theme.tint(theme.pyramids[colour].colour, 1), list[Shape]()
        for pips, left in ((3, 3), (2, 19), (1, 33)):
            for number in range(count):
                shapes += side_view(
                    (left + number * (1.6 + 0.25 * pips), 10.5), [(pips, fill)], 0.22
                )
        rules = self._content.rules
        for number in range(rules.starting_hand):
            card = Box(-5.5 + number * min(1.2, 3 / rules.starting_hand), 3, 5, 7.5)
            back = theme.tint(theme.named_colours["suits"]["spades"], 1)
            shapes.append(Rect(card, Paint(back, theme.colours.gold, 0.2), 0.6))
        for number in range(rules.goals_dealt):
            along = number * min(1, 3 / rules.goals_dealt)
            slip = Box(47 + along * 3, 2.5 + along * 1.2, 10, 5.8)
            shapes.append(
                Rect(
                    slip, Paint(theme.tint(theme.colours.accent, 1), theme.colours.gold, 0.25), 0.6
                )
            )
        return shapes
