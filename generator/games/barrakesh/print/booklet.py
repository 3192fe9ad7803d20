"""The rules booklet's figures, and its worked examples, which the referee works out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from generator.artwork.booklet import Contents, booklet
from generator.artwork.component import Component
from generator.artwork.diagrams import EXAMPLE_CARD, miniature
from generator.artwork.print_job import PrintJob
from generator.artwork.pyramids import side_view, stack_height
from generator.artwork.text_flow import Block
from generator.drawing.geometry import Box, placed
from generator.drawing.paths import polyline, smooth
from generator.drawing.scene import Group, Shape
from generator.drawing.typesetting import in_box
from generator.games.barrakesh.print import cards as printed
from generator.games.barrakesh.print.aids import cost_bands, house_rules
from generator.games.barrakesh.print.board_map import spread_map
from generator.games.barrakesh.print.city_marks import city_mark
from generator.games.barrakesh.print.cover import cover, story, world
from generator.games.barrakesh.print.emblems import station
from generator.games.barrakesh.print.example_turns import EXAMPLE_SLIP, ExampleTurns
from generator.games.barrakesh.print.skylines import any_skyline
from generator.games.barrakesh.print.slip_faces import SlipFaces
from generator.games.barrakesh.print.small_map import SmallMap
from generator.games.barrakesh.print.squares import square, square_side
from generator.games.barrakesh.print.track import track
from generator.games.barrakesh.rules import cards
from generator.games.barrakesh.rules.content import Content, Route
from generator.games.barrakesh.rules.legality import barred_by_twin
from generator.games.barrakesh.rules.network import Network, way_round
from generator.games.barrakesh.rules.pyramids import (
    Pyramids,
    full_stash,
    possible_leftovers,
    stacks,
)
from generator.games.barrakesh.rules.scoring import Holding, scores
from generator.games.barrakesh.rules.suits import ANY

# The designer's own example.
_HAND = tuple(map(cards.read_card, ("QD", "6D", "3D")))
_DIAMONDS = 1
_MOST_STACKS = 4
_EXAMPLES = ("example", "turns", "square", "stacks", "hand", "loop")
_ASIDES = ("author", "doubles", "bands", "turns.draws_more", "turns.was_dealt")

_GOALS_TRIED = 200
_PIPS_LEFT = 2


def rules(content: Content, job: PrintJob) -> Component:
    """Make the rules booklet for this map and its switches."""
    contents = partial(_contents, content)
    return booklet(contents, cover(content, job), job, house_rules(content), _ASIDES, _EXAMPLES)


def _contents(content: Content, job: PrintJob) -> Contents:
    examples = _Examples(content, job)
    turns = ExampleTurns(content, examples.square, job)
    figures = {
        "slip": examples.slip,
        "hand": examples.hand,
        "route": examples.route,
        "any-suit": examples.any_suit,
        "stacks": examples.stacks,
        "table": turns.table,
        "turn-draw": turns.draw,
        "turn-claim": turns.claim,
        "turn-goals": turns.goals,
    }
    if examples.way_round:
        figures["loop"] = examples.loop
    return examples.facts() | {"turns": turns.facts()}, figures


def _sum_of(pips: Sequence[int]) -> str:
    if len(pips) < 7:
        return " + ".join(map(str, pips))
    return " + ".join(f"{count} × {size}" for size, count in Counter(pips).items())


def _signed(points: int, form: str = "+") -> str:
    return f"{points:{form}}".replace("-", "−")


class _Examples:
    def __init__(self, content: Content, job: PrintJob) -> None:
        self.content, self.job, self.theme = content, job, job.theme
        self.page_theme = job.theme.on_white
        self.held = content.rules.anchor_held
        self.square = min(
            content.routes, key=lambda route: (route.suit != "diamonds", abs(route.cost - 13))
        )
        self.covers = stacks(
            self.square.pips, full_stash(content.rules.trios), content.rules.exact_cover
        )[:_MOST_STACKS]
        self.cards = _HAND[: content.rules.hand_limit]
        hand = cards.hand_of(self.cards)
        self.anchor = cards.anchor_for(hand, hand, _DIAMONDS, self.held)
        self.way_round = way_round(content)

    def facts(self) -> dict[str, object]:
        content, say, rules = self.content, self.job.say, self.content.rules
        worth = cards.suit_worths(cards.hand_of(self.cards))[_DIAMONDS]
        return {
            "story": story(content, self.job),
            "world": world(content, self.job),
            "players": say.from_to(content.player_counts),
            "goals": len(content.goals),
            "dealt": rules.goals_dealt,
            "drawn": rules.goals_drawn,
            "rules": rules.model_dump() | {"stash_pips": rules.stash_pips},
            "held": self.held,
            "multiples": dict(cards.MULTIPLES),
            "worths": {
                rank: say.times(multiple, say("example.anchor"))
                for rank, multiple in cards.MULTIPLES.items()
            },
            "wraps": content.map.wraps,
            "on_mars": content.map.is_mars,
            "bonus": content.bonus if self.way_round else 0,
            "doubles": any(map(content.twin, content.routes)),
            "loop": self.way_round.pips if self.way_round else 0,
            "bands": list(cost_bands(content).items()),
            "hand": {"caption": say("example.hand", anchor=self.anchor, worth=worth)},
            "square": {"caption": self._route_caption()},
            "stacks": say("example.stacks", pips=say.counted(self.square.pips, "pip")),
            "example": self._example(),
        }

    def _route_caption(self) -> str:
        route, hand, say = self.square, cards.hand_of(_HAND), self.job.say
        caption = say(
            "example.square",
            way=say("example.way", first=route.a, second=route.b),
            cost=route.cost,
            suit=say("any-suit") if route.suit == ANY else say.name(route.suit),
            pips=say.counted(route.pips, "pip"),
        )
        if (
            self.cards == _HAND
            and route.suit in ("diamonds", ANY)
            and (found := cards.cheapest_payment(hand, route.suit, route.cost, self.held))
        ):
            paid = cards.payment_worth(hand, cards.hand_of(found[1]), _DIAMONDS, self.held)
            ranks = say.listed(
                say("example.queen") if name == "QD" else name[:-1]
                for name in cards.names_of(reversed(found[1]))
            )
            caption += " " + say("example.payment", cards=ranks, worth=paid)
        return caption

    def _example(self) -> dict[str, object]:
        """Tell of a player's score, as the referee works it out."""
        holding, say = example_holding(self.content), self.job.say
        (result,), network = scores([holding], self.content), Network(holding.routes)
        ways: dict[str, list[str]] = {}
        for goal in holding.goals:
            key = "won" if network.cheapest(goal.a, goal.b) else "lost"
            ways.setdefault(key, []).append(say("example.way", first=goal.a, second=goal.b))
        goals = {key: say.listed(each) for key, each in ways.items()}
        outcome = "mixed" if len(goals) > 1 else "joined" if "won" in goals else "failed"
        left = say("example.left", pips=say.counted(-result.lines[1].points, "pip"))
        labels = [say("score.stash"), say("example.pyramids-left")]
        labels += [goal.name for goal in holding.goals]
        told = [left, say(f"example.{outcome}", **goals)]
        if self.content.map.wraps:
            labels.append(say("example.loop"))
        if longest := result.parts.get("longest_route"):
            labels.append(say("house.longest-route-bonus.label"))
            pips = say.counted(longest["pips"], "pip")
            told.append(say("house.longest-route-bonus.example", pips=pips))
        return {
            "story": " ".join(told),
            "lines": [
                {"label": label, "points": _signed(line.points)}
                for label, line in zip(labels, result.lines, strict=True)
                if line.points
            ],
            "score": _signed(result.score, "-"),
        }

    def slip(self, width: float) -> list[Block]:
        piece = EXAMPLE_SLIP
        faces, ink = SlipFaces(self.content, piece, self.job), self.page_theme.colours.sepia
        goal = replace(self.content.goals[0], face=None)
        slip = miniature(faces.filled(goal), piece, piece, ink, words=True)
        if faces.turn:
            stood = placed((width + piece.height) / 2, 0, angle=90)
            return [Block([Group([slip], stood)], piece.width)]
        return [Block([Group([slip], placed((width - piece.width) / 2, 0))], piece.height)]

    def hand(self, width: float) -> list[Block]:
        piece, scale = EXAMPLE_CARD, 0.36
        shapes: list[Shape] = []
        for index, card in enumerate(self.cards):
            spot = Box.around(
                (width / 2 + (index - (len(self.cards) - 1) / 2) * 27, piece.height * scale / 2),
                piece.width * scale,
                piece.height * scale,
            )
            side = printed.front(card, piece, self.held, self.job, words=False)
            shapes.append(miniature(side, piece, spot, self.page_theme.colours.sepia, words=True))
            worth = self.job.say("example.worth", worth=cards.card_worth(card, self.anchor))
            room = Box.around((spot.centre[0], spot.bottom + 3), 26, 4.5)
            shapes.append(in_box(worth, room, self.page_theme.text_style("bold", 9.5)))
        return [Block(shapes, piece.height * scale + 5)]

    def route(self, width: float) -> list[Block]:
        route, theme = self.square, self.theme
        side = square_side(route, self.content.rules)
        y, ends = side / 2, (13, width - 13)
        shapes = [
            *track(
                [smooth([(ends[0], y - 4), (width / 2, y), (ends[1], y - 4)])], route.suit, theme
            ),
            *square(
                Box.around((width / 2, y), side, side), route.cost, route.suit, route.pips, theme
            ),
        ]
        for x, name in zip(ends, (route.a, route.b), strict=True):
            shapes += city_mark(any_skyline(name, self.content, theme), (x, y - 4), 4, theme)
            shapes.append(
                in_box(
                    name,
                    Box.around((x, y + 4 + len(name) / 12), 26, 7 + len(name) / 6),
                    self.page_theme.text_style("bold", 10),
                )
            )
        return [Block(shapes, max(side, y + 8 + max(len(route.a), len(route.b)) / 6))]

    def any_suit(self, width: float) -> list[Block]:
        routes = self.content.routes
        route = min(routes, key=lambda each: (each.suit != ANY, abs(each.cost - 8)))
        side = square_side(route, self.content.rules)
        spot = Box.around((width / 2, side / 2), side, side)
        return [Block([*square(spot, route.cost, ANY, route.pips, self.theme)], side)]

    def stacks(self, width: float) -> list[Block]:
        theme, height = self.page_theme, 21.0
        piles = [stack.pips_bottom_up() for stack in self.covers]
        scale = min(0.45, height / max(map(stack_height, piles)))
        shapes: list[Shape] = []
        for index, pips in enumerate(piles):
            x = width * (index + 0.5) / len(piles)
            shapes += side_view(
                (x, height),
                [(size, theme.tint(theme.pyramids["red"].colour, 1)) for size in pips],
                scale,
            )
            room = Box.around((x, height + 4), width / len(piles) - 1, 6)
            shapes.append(
                in_box(
                    _sum_of(pips),
                    room,
                    self.page_theme.text_style("bold", 9.5),
                )
            )
        return [Block(shapes, height + 6.5)]

    def loop(self, width: float) -> list[Block]:
        assert self.way_round is not None
        board, height = spread_map(self.content, self.job), width * 0.56
        chart = SmallMap(self.content, board, Box(0, 0, width, height), self.job)
        lines = [polyline(line) for route in self.way_round.routes for line in chart.lines(route)]
        stops = [
            shape
            for city in self.way_round.cities
            for shape in station(chart.places[city], 1.5, self.theme)
        ]
        return [Block([chart.drawn, chart.highlight(lines), *stops], height)]


def example_holding(content: Content) -> Holding:
    """Make up a holding to score, which a player could really end with on this map.

    It joins a goal of middling length and fails a cheap one, with nearly all of a stash played.
    It has more goals only if a player must keep more.
    """
    network, stash = Network(content.routes), content.rules.stash_pips
    paths = {
        goal: path
        for goal in content.goals[:_GOALS_TRIED]
        if (path := network.cheapest(goal.a, goal.b))
    }
    nearest = sorted(paths, key=lambda goal: abs(paths[goal].pips - stash / 2))
    won = next(([goal] for goal in nearest if _can_cover(paths[goal].routes, content)), [])
    routes = [route for goal in won for route in paths[goal].routes]
    joined = Network(routes)
    failed = [goal for goal in paths if not joined.cheapest(goal.a, goal.b)]
    fewest = content.rules.goals_kept
    lost = sorted(failed, key=lambda goal: goal.points)[: max(1, fewest - len(won))]
    won += [goal for goal in paths if goal not in won + lost][: max(0, fewest - len(won + lost))]
    # Other squares use up the stash, dearest first, and change nothing else in the score.
    for route in sorted(content.routes, key=lambda route: -route.pips):
        more = [*routes, route]
        if sum(each.pips for each in more) > stash - _PIPS_LEFT:
            continue
        if route in routes or barred_by_twin(route, routes, content):
            continue
        after = Network(more)
        joins_more = after.cheapest_loop() or any(after.cheapest(goal.a, goal.b) for goal in lost)
        if not joins_more and _can_cover(more, content):
            routes = more
    left = _leftovers(routes, content)[0].pips
    return Holding("", dict.fromkeys(routes, Pyramids()), won + lost, range(left, left + 1))


def _can_cover(routes: Sequence[Route], content: Content) -> bool:
    return bool(_leftovers(routes, content))


def _leftovers(routes: Sequence[Route], content: Content) -> list[Pyramids]:
    rules = content.rules
    return possible_leftovers(
        [route.pips for route in routes], full_stash(rules.trios), rules.exact_cover
    )
