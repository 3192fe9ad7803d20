"""Barrakesh Express in the Score view: a sheet as a position, and the referee's word on it."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import cycle

from generator.artwork.print_job import PrintJob
from generator.engine.verdicts import PlayerScore
from generator.games.barrakesh.records.notation import goal_name, square_name
from generator.games.barrakesh.records.position import PositionFile, score_position
from generator.games.barrakesh.records.telling import tell_ends, tell_subject
from generator.games.barrakesh.rules.content import PLAYERS, Content, Goal, Route
from generator.games.barrakesh.rules.moves import Claim, DrawGoals
from generator.games.barrakesh.rules.pyramids import Pyramids
from generator.games.barrakesh.rules.scoring import Holding, Holdings, scores
from generator.games.barrakesh.screens import STYLESHEET, score_entries
from generator.games.barrakesh.screens.board import board_of
from generator.games.barrakesh.screens.score_controls import GOALS, SQUARES, MapControls
from generator.games.barrakesh.screens.score_entries import (
    held_entry,
    left_entries,
    stated_left,
    tell_thing,
)
from generator.games.barrakesh.screens.score_picture import MapPicture
from generator.source.json_types import JsonObject
from generator.source.models import require
from generator.source.names import fold_name, listed
from generator.source.problems import NOWHERE, Problem, errors_in
from generator.source.values import LocatedMap, located_map
from generator.widgets.controls.canvas import CanvasScene
from generator.widgets.score_screen import NO_COLOUR, Marks, Note, Score, Scoreboard, Scorer, Term
from generator.widgets.score_sheet import Entry, Player, ScoreSheet

_FILE_FAULTS = {
    "card.unknown": "the deck has no such card",
    "goal.unknown": "this map has no such goal",
    "goal.ambiguous": "this could be either of two goals",
    "goals.form": "it does not say which goals are kept and which go back",
    "square.unknown": "this map has no square of that cost and suit there",
    "square.ambiguous": "this could be more than one square",
    "draw.refill": "the wrong number of cards is turned up after this move",
    "setup.face-up": "these cards cannot be the ones face up",
    "setup.hands": "these cards cannot be the hands that were dealt",
}


class MapScore:
    """The ScoreScreen of a map."""

    stylesheet = STYLESHEET
    player_counts = PLAYERS
    steps = SQUARES, GOALS
    file_faults = _FILE_FAULTS
    check_entry = staticmethod(score_entries.check_entry)

    def __init__(self, content: Content, job: PrintJob) -> None:
        self.content, self.keys = content, score_entries.MapKeys(content)
        self.former_keys = score_entries.former_keys(self.keys)
        self.colours = {name: each.colour for name, each in job.theme.pyramids.items()}
        self.board = board_of(content, job)
        self.picture = MapPicture(self.board, self.keys)

    def loose_entries(self, sheet: ScoreSheet) -> set[str]:
        return self.keys.loose_entries(sheet)

    def marks_of_entry(self, key: str, entry: Entry) -> Marks:
        return (key,) if isinstance(self.keys.thing_at.get(key), Route) else ()

    def tell_place(self, key: str) -> str:
        return tell_thing(self.keys.thing_at[key]) if key in self.keys.thing_at else "the board"

    def opened(self, root: LocatedMap, holdings: Holdings) -> ScoreSheet:
        players = self.seat_players([own.name for own in holdings])
        entries: dict[str, Entry | None] = {}
        written = require(PositionFile, root).players
        for player, own, entry in zip(players, holdings, written, strict=True):
            things: list[Route | Goal] = [*own.routes, *own.goals]
            for thing in things:
                entries[self.keys.key_of[thing]] = held_entry(thing, player.id)
            if entry.unplayed:
                entries |= left_entries(player.id, Pyramids(**entry.unplayed.model_dump()))
        return ScoreSheet(players=players).with_entries(entries)

    def written(self, sheet: ScoreSheet) -> JsonObject:
        def write(player: Player) -> JsonObject:
            left = stated_left(sheet, player)
            return {
                "name": player.name,
                "routes": [square_name(r, self.content) for r in self.keys.routes(sheet, player)],
                "goals": [goal_name(g, self.content) for g in self.keys.goals(sheet, player)],
                **({} if left is None else {"unplayed": left._asdict()}),
            }

        return {"game": "barrakesh", "players": [write(player) for player in sheet.players]}

    def scoreboard(self, sheet: ScoreSheet) -> Scoreboard[Holdings]:
        scored = score_position(located_map(self.written(sheet), NOWHERE), self.content)
        # A position cannot say which half of a double is held when they are alike. The sheet can.
        holdings = [
            own._replace(
                routes=dict(zip(self.keys.routes(sheet, player), own.routes.values(), strict=True))
            )
            for own, player in zip(scored.position or (), sheet.players, strict=True)
        ]
        by_name = {own.name: own for own in holdings}
        notes = [self._note(problem, by_name) for problem in scored.problems]
        notes += (strays := list(self._strays(sheet)))
        is_over = bool(scored.winners) and not errors_in(scored.problems) and not strays
        scored_players = self.scores(holdings, sheet.players)
        return Scoreboard(holdings, scored_players, tuple(dict.fromkeys(notes)), is_over)

    def _note(self, problem: Problem, holdings: Mapping[str, Holding]) -> Note:
        words, subjects = problem.refusal.told(tell_subject), problem.refusal.subjects
        if "player" not in subjects:
            return Note(words, problem.severity)
        own = holdings[str(subjects["player"])]
        match problem.rule, subjects.get("square"):
            case "setup.keep", _:
                return Note(words, "hint")
            case "cover.unstated", _:
                return Note(f"{words}; say which are left, under {SQUARES}", "warning")
            case "claim.both-doubles", Route() as square:
                words = (
                    f"{own.name} holds both squares of {tell_ends(square)}, which this map forbids"
                )
                halves = (
                    self.keys.key_of[route] for route in own.routes if route.ends == square.ends
                )
                return Note(words, "error", tuple(halves))
        return Note(words, problem.severity, tuple(self.keys.key_of[route] for route in own.routes))

    def _strays(self, sheet: ScoreSheet) -> Iterator[Note]:
        for player in sheet.players:
            if strays := self.keys.strays(sheet, player):
                words = (
                    f"{player.name} is scored without {listed(strays.values())}, "
                    "which the map no longer has"
                )
                yield Note(words, "warning", strays=tuple(strays), remedy="Forget it")

    def scene(self, scoreboard: Scoreboard[Holdings], lit: Collection[str]) -> CanvasScene:
        colours = [self.colours.get(each.player.colour, NO_COLOUR) for each in scoreboard.scores]
        return self.picture.scene(scoreboard, colours, lit)

    def controls(self, scorer: Scorer) -> MapControls:
        return MapControls(scorer, self.board, self.keys)

    def seat_players(self, names: Sequence[str]) -> tuple[Player, ...]:
        folded = [fold_name(name) for name in names]
        spare = cycle([colour for colour in self.colours if colour not in folded] or self.colours)
        return tuple(
            Player(id=seat, name=name, colour=colour if colour in self.colours else next(spare))
            for seat, (name, colour) in enumerate(zip(names, folded, strict=True))
        )

    def scores(self, holdings: Holdings, players: Sequence[Player]) -> tuple[Score, ...]:
        seats = zip(holdings, scores(holdings, self.content), players, strict=True)
        return tuple(Score(player, tuple(self._terms(own, score))) for own, score, player in seats)

    def _terms(self, own: Holding, score: PlayerScore) -> Iterator[Term]:
        goals = {goal.name: goal for goal in own.goals}
        for line in score.lines:
            reason = line.reason.replace(" > ", " › ")
            if goal := goals.get(line.label):
                yield Term(line.points, tell_ends(goal), reason, (self.keys.key_of[goal],))
            else:
                yield Term(line.points, line.label.capitalize(), reason, spread=line.spread)

    def marks_of(self, move: object) -> Marks:
        if isinstance(move, DrawGoals):
            return tuple(self.keys.key_of[goal] for goal in move.keep if goal)
        return (self.keys.key_of[move.route],) if isinstance(move, Claim) else ()
