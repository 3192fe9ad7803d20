"""Replaying a record in Score, one move at a time."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from nicegui import ui
from pydantic import JsonValue, TypeAdapter

from generator.api.seated_games import voice_of
from generator.api.table_job import SomeScoreScreen
from generator.engine.live_game import GameState
from generator.engine.move_errors import MoveError
from generator.engine.replay import Replay
from generator.engine.rules import LabelledLines, SomePosition
from generator.packs.loading import Pack
from generator.source.names import counted
from generator.source.values import LocatedList, LocatedMap
from generator.studio.painter import Painter, TableCanvas
from generator.studio.ranking import NoteList, Ranking
from generator.studio.score.file_faults import is_not_in_pack, tell_fault
from generator.widgets.controls.connection import Control
from generator.widgets.controls.elements import Button, box, set_prop, text
from generator.widgets.controls.keyed_list import KeyedList
from generator.widgets.controls.messages import as_sentence
from generator.widgets.score_screen import NO_COLOUR, Marks, Note, Scoreboard


class _Moment(NamedTuple):
    """The table after a move, or as a bad move found it."""

    number: int
    words: str
    marks: Marks
    scoreboard: Scoreboard[SomePosition]
    lines: LabelledLines
    """What the picture does not show, such as the hands."""


class RecordReplay:
    """A record, from move 0, the deal, to `last`: its end, or its first illegal move."""

    def __init__(
        self,
        root: LocatedMap,
        played: Replay,
        pack: Pack,
        screen: SomeScoreScreen,
    ) -> None:
        self.screen, self._root, self._played = screen, root, played
        self._content, self._rules = pack.content, pack.definition.rules()
        self._pack, self._voice = pack, voice_of(pack)
        moves = root.get("moves")
        self._written = list(moves) if isinstance(moves, LocatedList) else []
        self.total = len(self._written)
        """All the record's moves, whether or not they can be played."""
        self.last = len(played.moves) + (1 if played.fault else 0)

    def moment(self, number: int) -> _Moment:
        """Play up to a move. One that is out of range gives the nearest."""
        number = max(0, min(number, self.last))
        rules, made = self._rules, self._played.moves[:number]
        state = rules.read_setup(self._root, self._content)
        for move in made:
            rules.apply(state, move)
        notes: tuple[Note, ...] = ()
        marks: Marks = ()
        if number > len(made):
            words, notes = self._stop(number), (self._fault(number, state),)
        elif made:
            words, marks = (
                rules.tell_move(made[-1], state, self._voice),
                self.screen.marks_of(made[-1]),
            )
        else:
            words = "The table is set, and the first move is still to come."
        position = rules.position(state)
        scores = self.screen.scores(position, self.screen.seat_players(state.names))
        scoreboard = Scoreboard(position, scores, notes, is_over=state.ending is not None)
        lines = rules.tell_off_the_board(state, self._voice)
        return _Moment(number, words, marks, scoreboard, lines)

    def _stop(self, number: int) -> str:
        why = "breaks a rule" if self._played.fault == "illegal" else "cannot be made out"
        rest = f", with {counted(self.total - number, 'move')} to go" if number < self.total else ""
        return f"This move {why}, so the replay stops here{rest}."

    def _fault(self, number: int, state: GameState) -> Note:
        move = None
        with suppress(MoveError):
            move = self._rules.read_move(self._written[number - 1], state, None)
        problem = self._played.problems[0]
        words = tell_fault(problem, self._pack, self.screen)
        if move is None:
            words = f"line {problem.line} of the file: {words}"
        if is_not_in_pack(problem):
            words = f"this record may be for another pack. {as_sentence(words)}"
        return Note(words, "error", self.screen.marks_of(move))


class _Slider(Control):
    def __init__(self, last: int, on_change: Callable[[int], object]) -> None:
        super().__init__("input")
        self._on_change = on_change
        self.props.update({"type": "range", "min": 0, "max": last, "aria-label": "Move"})
        self.on("change", js_handler="({target}) => send(target, target.valueAsNumber)")

    def receive(self, request: JsonValue) -> object:
        return self._on_change(TypeAdapter(int).validate_python(request))


class ReplayView(ui.element):
    """Steps through a record. It belongs to one page, and changes no kept game."""

    def __init__(self, replay: RecordReplay, title: str, on_close: Callable[[], object]) -> None:
        super().__init__()
        self.classes("table replay")
        self._replay, self._wanted = replay, 0
        self._moments = Painter[_Moment](self._show)
        self._lit: Marks = ()
        with self:
            with box("stage"):
                self._canvas = TableCanvas()
            with box("sidebar"):
                self._make_stepper(title, on_close)
                with box("scrolling stack"):
                    self._words = text(classes="move")
                    self._words.props["aria-live"] = "polite"
                    self._notes = NoteList(self._light)
                    colours = replay.screen.colours
                    self._ranking = Ranking(lambda p: colours.get(p.colour, NO_COLOUR), self._light)
                    text("Off the board", tag="h3")
                    self._lines: KeyedList[str, str] = KeyedList(_make_line, "facts")

    def go_to(self, number: int) -> None:
        """Show the table after a move, once the record has been played that far."""
        self._wanted = max(0, min(number, self._replay.last))
        self._moments.ask(self._wanted, partial(self._replay.moment, self._wanted))

    def _make_stepper(self, title: str, on_close: Callable[[], object]) -> None:
        with box("stepper"):
            with box("bar"):
                with box("words grow"):
                    self._count = text(tag="h2")
                    text(title, tag="small")
                Button("Close the replay", on_close, "bare", "close", once=True)
            with box("bar"):
                Button("To the start", lambda: self.go_to(0), "bare", "first_page")
                Button("Back", lambda: self.go_to(self._wanted - 1), "bare", "chevron_left")
                self._slider = _Slider(self._replay.last, self.go_to).classes("grow")
                Button("Forward", lambda: self.go_to(self._wanted + 1), "bare", "chevron_right")
                Button("To the end", lambda: self.go_to(self._replay.last), "bare", "last_page")

    def _show(self) -> None:
        moment = self._moments.drawn
        if self.is_deleted or self._moments.is_busy:
            return
        if moment is None or self._moments.failure:
            self._words.text = self._moments.failure
            return
        self._lit = ()
        self._count.text = f"Move {moment.number} of {self._replay.total}"
        self._words.text = moment.words
        set_prop(self._slider, "value", moment.number)
        self._notes.show_notes(moment.scoreboard.notes)
        self._ranking.show(moment.scoreboard)
        self._lines.show(dict(moment.lines))
        self._light(())

    def _light(self, marks: Marks) -> None:
        if moment := self._moments.drawn:
            self._lit = () if marks == self._lit else marks
            lit = self._lit or moment.marks
            self._canvas.paint_scoreboard(self._replay.screen, moment.scoreboard, lit, lit)


def _make_line(label: str) -> Callable[[str], object]:
    text(as_sentence(label).removesuffix("."), "note")
    return text().set_text
