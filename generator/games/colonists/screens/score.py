"""Martian Colonists in the Score view: a sheet as a position, and the referee's word on it."""

from collections.abc import Collection, Iterator, Sequence
from itertools import product

from generator.artwork.print_job import PrintJob
from generator.engine.players import PlayerName
from generator.games.colonists.print.element_styles import ElementStyles, kit_of
from generator.games.colonists.records.position import PositionFile, score_position, write_pieces
from generator.games.colonists.records.telling import tell_subject
from generator.games.colonists.rules.colony import Colony, Settlement
from generator.games.colonists.rules.content import Content
from generator.games.colonists.rules.land import START_SHAPES, Land, NamedSpot
from generator.games.colonists.rules.moves import Placing
from generator.games.colonists.screens import STYLESHEET, score_entries
from generator.games.colonists.screens.score_controls import PIECES, TILES, ColonyControls
from generator.games.colonists.screens.score_entries import (
    FARTHEST,
    KIT_KEY,
    KitChoices,
    Piece,
    PrintedKit,
    is_on_the_table,
    piece_key,
    tile_key,
)
from generator.games.colonists.screens.score_picture import LandPicture
from generator.source.json_types import JsonObject
from generator.source.models import require
from generator.source.names import counted, fold_name, listed
from generator.source.problems import NOWHERE, Problem, errors_in
from generator.source.values import LocatedMap, located_map
from generator.widgets.controls.canvas import CanvasScene
from generator.widgets.controls.messages import refusal
from generator.widgets.score_screen import Marks, Note, Score, Scoreboard, Scorer, Term
from generator.widgets.score_sheet import Entry, Player, ScoreSheet, name_for_colour

_FILE_FAULTS = {"setup.colours": "the colours in play must include each player's, and each once"}


class ColonyScore:
    """The ScoreScreen of a Colonists pack."""

    stylesheet = STYLESHEET
    steps = TILES, PIECES
    file_faults = _FILE_FAULTS
    check_entry = staticmethod(score_entries.check_entry)
    loose_entries = staticmethod(score_entries.loose_entries)
    marks_of_entry = staticmethod(score_entries.marks_of_entry)
    tell_place = staticmethod(score_entries.tell_place)

    def __init__(self, content: Content, job: PrintJob) -> None:
        self.former_keys: dict[str, str] = {}
        styles = ElementStyles(content, job.theme)
        self.content, self.player_counts = content, content.player_counts
        self.colours = {name: each.colour for name, each in styles.towers.items()}
        self.printed = PrintedKit(kit_of(content, job), content.rules.target)
        self._picture = LandPicture(styles, content.rules.brick)

    def opened(self, root: LocatedMap, colony: Colony) -> ScoreSheet:
        file, players = require(PositionFile, root), self.seat_players(_names(colony))
        colours = tuple(
            dict.fromkeys(filter(None, map(self.content.colour_names.find, file.colours)))
        )
        kit = KitChoices(colours=colours, piecepacks=file.piecepacks, target=file.target)
        pieces = [
            (player.id, piece)
            for player, own in zip(players, colony.settlements, strict=True)
            for piece in _pieces_of(own)
        ]
        if not all(map(is_on_the_table, [*colony.land.tiles, *(each.at for _, each in pieces)])):
            raise refusal(f"the table reaches {FARTHEST} places from its first, and this goes on")
        tiles = {tile_key(spot): Entry(value=n) for spot, n in colony.land.tiles.items()}
        sheet = ScoreSheet(players=players, entries={KIT_KEY: Entry(value=kit.as_json()), **tiles})
        for owner, piece in pieces:
            entry = Entry(owner=owner, value=piece.as_json())
            sheet = sheet.with_entries({piece_key(sheet, owner, piece): entry})
        return sheet

    def written(self, sheet: ScoreSheet) -> JsonObject:
        kit = self.printed.at(sheet)
        head = {"colours": list(kit.colours), "piecepacks": kit.piecepacks, "target": kit.target}
        return {"game": "colonists", **head, **write_pieces(self._colony(sheet))}

    def scoreboard(self, sheet: ScoreSheet) -> Scoreboard[Colony]:
        colony, kit = self._colony(sheet), self.printed.at(sheet)
        scored = score_position(located_map(self.written(sheet), NOWHERE), self.content)
        notes = [
            _note(problem, colony, sheet)
            for problem in scored.problems
            if problem.rule != "colour.unknown"
        ]
        if lost := [colour for colour in colony.pool if colour not in self.colours]:
            words = f"the pack no longer has {listed(lost)}; change or take off whatever has it"
            notes.append(Note(words, "error"))
        is_over = bool(scored.winners) and not errors_in(scored.problems)
        if not scored.winners and not notes:
            target = counted(kit.target, "point")
            words = f"the game goes on: nobody has {target}, and there are pyramids left"
            notes.append(Note(words, "hint"))
        elif is_over and self.content.rules.finish_round:
            words = "the result stands once the round is finished, so that all have had equal turns"
            notes.append(Note(words, "hint"))
        scores, openings = (
            self.scores(colony, sheet.players),
            _openings(colony.land, kit.piecepacks),
        )
        return Scoreboard(colony, scores, tuple(dict.fromkeys(notes)), is_over, openings)

    def _colony(self, sheet: ScoreSheet) -> Colony:
        colours = self.printed.at(sheet).colours
        return score_entries.colony_on(sheet, colours, self.content.rules.brick)

    def scene(self, scoreboard: Scoreboard[Colony], lit: Collection[str]) -> CanvasScene:
        return self._picture.scene(scoreboard, lit)

    def controls(self, scorer: Scorer) -> ColonyControls:
        return ColonyControls(scorer, self.colours, self.printed)

    def seat_players(self, names: Sequence[str]) -> tuple[Player, ...]:
        return tuple(
            Player(id=seat, name=name_for_colour(colour), colour=colour)
            for seat, colour in enumerate(names)
        )

    def scores(self, colony: Colony, players: Sequence[Player]) -> tuple[Score, ...]:
        return tuple(
            Score(player, tuple(_terms(own)))
            for own, player in zip(colony.settlements, players, strict=True)
        )

    def marks_of(self, move: object) -> Marks:
        return (tile_key(move.at),) if isinstance(move, Placing) else ()


def _note(problem: Problem, colony: Colony, sheet: ScoreSheet) -> Note:
    """Put a fault of the sheet's position in a player's words, and mark its places."""
    why, people = (
        problem.refusal,
        {fold_name(player.colour): player.name for player in sheet.players},
    )
    words = why.told(
        lambda each: people[fold_name(each)] if isinstance(each, PlayerName) else tell_subject(each)
    )
    if why.rule == "end.target":
        arrived = listed(people[fold_name(each)] for each in why.subjects_of_kind(PlayerName))
        words = f"{arrived} have enough points to win, but the first to get there wins at once"
    if why.rule in ("setup.order", "setup.tiles"):
        return Note(words, "hint")
    # A position counts its places from its own top left corner.
    (left, top), _ = colony.land.rows()
    spots = [(x + left, y + top) for (x, y), _ in why.subjects_of_kind(NamedSpot)]
    if why.rule == "pieces.large":
        towers = (tower for own in colony.settlements for tower in own.towers)
        spots = [tower.at for tower in towers if tower.colour == why.subjects["colour"]]
    return Note(words, problem.severity, tuple(dict.fromkeys(map(tile_key, spots))))


def _names(colony: Colony) -> list[str]:
    return [own.name for own in colony.settlements]


def _pieces_of(own: Settlement) -> Iterator[Piece]:
    for tower in own.towers:
        yield Piece(kind="tower", at=tower.at, colour=tower.colour, upgraded=tower.upgraded)
    yield from (Piece(kind="dome", at=spot) for spot in own.domes)
    if own.pawn:
        yield Piece(kind="pawn", at=own.pawn)


def _terms(own: Settlement) -> Iterator[Term]:
    for line, upgraded in zip(own.score().lines, (False, True), strict=True):
        towers = [tower for tower in own.towers if tower.upgraded == upgraded]
        marks = tuple(dict.fromkeys(tile_key(tower.at) for tower in towers))
        yield Term(line.points, line.label, ", ".join(tower.colour for tower in towers), marks)


def _openings(land: Land, piecepacks: int) -> Marks:
    """Offer the places round the tiles and, until a game's first tiles are down, room for them."""
    columns, rows = START_SHAPES[piecepacks]
    start = list(product(range(columns), range(rows))) if len(land.tiles) < columns * rows else []
    near = {other for spot in (*start, *land.tiles) for other in land.around(spot)}
    return tuple(map(tile_key, sorted(filter(is_on_the_table, near - land.tiles.keys()))))
