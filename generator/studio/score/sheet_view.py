"""A kept game on a page: its picture, its scores, and the steps from players to result."""

from collections.abc import Callable
from functools import partial
from itertools import chain
from typing import NamedTuple

from nicegui import ui
from nicegui.events import GenericEventArguments
from pydantic import TypeAdapter

from generator.engine.rules import SomePosition
from generator.studio.painter import TableCanvas
from generator.studio.ranking import NoteList, Ranking, as_number, gravest_first
from generator.studio.roster import Roster
from generator.studio.score.games import Forget, KeptGame
from generator.studio.score.room import PACK_CHANGED, Scoring
from generator.studio.score.scorer import PageScorer
from generator.widgets.controls.canvas import Tap
from generator.widgets.controls.elements import Button, box, set_class, set_colour, set_prop, text
from generator.widgets.controls.keyed_list import KeyedList
from generator.widgets.controls.messages import as_sentence
from generator.widgets.score_screen import PLAYERS, RESULT, Marks, Note, Scoreboard

# This goes just before the tap. If it is lost, the tap counts as having seen less.
_SAY_WHAT_WAS_SEEN = "({currentTarget}) => emit(Number(currentTarget.dataset.news))"


class SheetView(ui.element):
    """It is built once, and then only brought up to date, so that no tap or typing is lost."""

    def __init__(self, scoring: Scoring, game: KeptGame) -> None:
        super().__init__()
        self.classes("table")
        self.scorer = scorer = PageScorer(scoring, game, self.show)
        self.notices: list[Note] = []
        """About the studio rather than the game. They are shown with the players."""
        self._panes: dict[str, ui.element] = {}
        self._lit: Marks = ()
        self._news_shown = self._news_seen = 0
        with self:
            with box("stage") as self._stage:
                scorer.canvas = self._canvas = TableCanvas(self._tap, steady=True)
            self._stage.on("click.capture", self._note_seen, js_handler=_SAY_WHAT_WAS_SEEN)
            with box("sidebar"):
                self._chips = _PlayerChips(scorer)
                with box("tabs"):
                    self._tabs = {s: Button(s, partial(scorer.go_to, s)) for s in scorer.steps}
                for step in scorer.steps:
                    self._make_pane(step)
                with box("footer", "footer"):
                    with box("news grow") as self._news:
                        self._latest = text(classes="label")
                    self._alarm = Button("", self._follow_alarm, "news problem grow")
                    self._next = Button("", self._go_on, "primary onward", "arrow_forward", True)
        self.use(scoring)

    def use(self, scoring: Scoring) -> None:
        """Score by another version of the pack."""
        self.scorer.scoring = scoring
        for section in self.scorer.sections.values():
            section.clear()
        self._controls = scoring.screen.controls(self.scorer)

    def show(self) -> None:
        scorer = self.scorer
        scoreboard = scorer.scoring.scoreboard(scorer.game)
        self._chips.show_scores(scoreboard)
        scorer.roster.show()
        self._notices.show_notes(self.notices)
        self._controls.show(scorer.game.sheet, scoreboard)
        self._faults.show_notes([note for note in scoreboard.notes if note.kind != "hint"])
        self._hints.show_notes([note for note in scoreboard.notes if note.kind == "hint"])
        self._ranking.show(scoreboard)
        for step, pane in self._panes.items():
            set_class(pane, "unseen", step != scorer.step)
            self._tabs[step].set_pressed(step == scorer.step)
        self._show_footer(scoreboard)
        sought = self._follow_news() or (scorer.lit if scorer.lit != self._lit else ())
        self._canvas.paint_scoreboard(scorer.screen, scoreboard, scorer.lit, sought)
        self._lit = scorer.lit

    def _follow_news(self) -> Marks:
        """Give what others have entered, but only under RESULT, where no finger is aiming."""
        scorer, news = self.scorer, self.scorer.news
        sought: Marks = ()
        news.follow(scorer.sheet)
        if news.count != self._news_shown and scorer.step == RESULT and not scorer.lit:
            marks = (scorer.screen.marks_of_entry(*each) for each in news.latest.items())
            sought = (*chain(*marks),)
        self._news_shown = news.count
        set_prop(self._stage, "data-news", news.count)
        return sought

    def _note_seen(self, event: GenericEventArguments) -> None:
        self._news_seen = TypeAdapter(int).validate_python(event.args)

    def _tap(self, tap: Tap) -> object:
        with self.scorer.tapping(tap.key or "", self._news_seen):
            return self._controls.tap(tap)

    def _make_pane(self, step: str) -> None:
        scorer = self.scorer
        with box("scrolling stack step") as self._panes[step]:
            if step == PLAYERS:
                self._notices = NoteList(scorer.light)
                text("Choose your colour and your name, and say which you are.", "note")
                scorer.roster = Roster(scorer, scorer, in_a_game=True)
            elif step == RESULT:
                self._faults = NoteList(scorer.light, self._settle)
                self._ranking = Ranking(scorer.colour_of, scorer.light)
                self._hints = NoteList(scorer.light)
            scorer.sections[step] = box("stack")

    def _settle(self, note: Note) -> None:
        if note == PACK_CHANGED:
            self.scorer.game.score_by()
        else:
            self.scorer.act(Forget(note.strays))

    def _fault(self, scoreboard: Scoreboard[SomePosition]) -> Note | None:
        urgent = [note for note in self.notices if note.kind == "error"]
        faults = [note for note in (*urgent, *scoreboard.notes) if note.kind != "hint"]
        return next(iter(gravest_first(faults)), None)

    def _show_footer(self, scoreboard: Scoreboard[SomePosition]) -> None:
        scorer, fault = self.scorer, self._fault(scoreboard)
        done = (change for change in reversed(scorer.game.history) if not change.is_undone)
        latest = next((change.signed_words for change in done), "No changes yet")
        self._latest.text = as_sentence(latest)
        self._news.visible, self._alarm.visible = fault is None, fault is not None
        if fault:
            self._alarm.set_label(as_sentence(fault.words))
            set_class(self._alarm, "error", fault.kind == "error")
        following = scorer.steps[scorer.steps.index(scorer.step) + 1 :]
        self._next.visible = bool(following)
        if following:
            self._next.set_label(following[0])
            set_prop(self._next, "aria-label", f"On to {following[0]}")

    def _follow_alarm(self) -> None:
        """Go to the step that explains the fault, and mark its place on the picture."""
        if fault := self._fault(self.scorer.scoring.scoreboard(self.scorer.game)):
            self.scorer.go_to(PLAYERS if fault in self.notices else RESULT)
            self.scorer.light(fault.marks)

    def _go_on(self) -> None:
        steps = self.scorer.steps
        self.scorer.go_to(steps[min(steps.index(self.scorer.step) + 1, len(steps) - 1)])


class _Chip(NamedTuple):
    name: str
    colour: str
    total: str
    is_me: bool


class _PlayerChips(KeyedList[int, _Chip]):
    """Everyone's score, always in sight. Pressing a name enters for that player."""

    def __init__(self, scorer: PageScorer) -> None:
        super().__init__(self._make_chip, "chips")
        self.props.update({"role": "group", "aria-label": "Whom to enter for"})
        self._scorer = scorer

    def show_scores(self, scoreboard: Scoreboard[SomePosition]) -> None:
        scorer, chips = self._scorer, {}
        for score in scoreboard.scores:
            # Four chips on a phone have no room for the range of an open score.
            player, total = score.player, as_number(score.total) + ("+" if score.spread else "")
            chips[player.id] = _Chip(
                player.name, scorer.colour_of(player), total, player == scorer.me
            )
        self.show(chips)

    def _make_chip(self, player: int) -> Callable[[_Chip], None]:
        with Button("", partial(self._scorer.sit_as, player), "chip") as button:
            total = text("", "total", "span")

        def show(chip: _Chip) -> None:
            button.set_label(chip.name)
            button.set_pressed(chip.is_me)
            total.text = chip.total
            set_colour(button, chip.colour)

        return show
