"""One game that is being played: its moves, its bots, and keeping it on disk."""

import asyncio
import time
from collections import Counter
from contextlib import suppress

from nicegui import Event, background_tasks

from generator.api.stored_games import Pace, StoredTable
from generator.engine.live_game import Choice
from generator.engine.move_errors import MoveError
from generator.engine.saved_game import save_game
from generator.engine.seated_game import SeatedGame
from generator.engine.voice import Voice
from generator.source.problems import InputError, Refusal
from generator.studio.play.dealt_pack import DealtPack
from generator.studio.store import GameFile
from generator.widgets.controls.messages import as_sentence, refusal

PAUSES: dict[Pace, float] = {"slow": 2.0, "steady": 0.9, "quick": 0.03}
"""In seconds, after a move. A step that is only a part of one gets a third of that."""
_PATIENCE, _GLANCE = 45, 0.2
"""In seconds: how long bots wait in a turn for an interjection, and how often they look."""


class LiveTable:
    """An open game. It stays on the server, and a page gets only one seat's view of it."""

    def __init__(
        self,
        file: GameFile[StoredTable],
        stored: StoredTable,
        dealt: DealtPack,
        game: SeatedGame,
    ) -> None:
        """Take up a game. `stored` is what `file` holds, in the latest format."""
        self.file, self.stored, self.dealt, self.game = file, stored, dealt, game
        self.changed: Event[[]] = Event()
        self.version = 0
        """Goes up at each choice and each undo."""
        self.acts: Counter[int] = Counter()
        """By seat, it goes up at each choice and each undo that a person makes."""
        people = zip(game.names, (seat.player.name for seat in stored.seats), strict=True)
        self.voice = Voice(dealt.rename, dict(people))
        self.is_closed, self._is_running = False, False
        self._ahead: dict[int, SeatedGame | None] = {}
        self._holding: dict[int, float] = {}
        """By seat, the time until which bots wait for it."""
        self._held_from: dict[tuple[int, int], float] = {}
        """By seat and turn, when they began to."""
        self._in_file = file.game

    @property
    def is_over(self) -> bool:
        return self.game.decision is None

    @property
    def is_kept(self) -> bool:
        """The game could be opened again after a restart."""
        return self.file.is_written and (self.file.path.parent / self.stored.pack).exists()

    def close_if_overtaken(self) -> None:
        """Close if another studio has moved in this game. Its pages then open that version."""
        self.file.catch_up()
        if self.file.game is not self._in_file and not self.is_closed:
            self.close()

    def game_for(self, seat: int | None) -> SeatedGame:
        """Return the game as a seat sees it: ahead of the others, if it need not wait for them."""
        if seat is None:
            return self.game
        if seat not in self._ahead:
            ahead = self._ahead[seat] = self.game.ahead(seat)
            if ahead:
                self._take_early(ahead, seat)
        return self._ahead[seat] or self.game

    def is_asked(self, seat: int) -> bool:
        """Say whether a seat has something to decide now. Several may have."""
        decision = self.game_for(seat).decision
        return decision is not None and decision.seat == seat

    def has_chosen_early(self, seat: int | None) -> bool:
        """Say whether a seat has made a choice that the game has yet to take."""
        return seat is not None and self.stored.seats[seat].early is not None

    def is_declining(self, seat: int) -> bool:
        """Say whether offers are declined for a seat."""
        return len(self.stored.seats[seat].declining) % 2 == 1

    def refused(self, why: Refusal) -> InputError:
        """Make the error that tells a player why, and quotes the rule."""
        told = as_sentence(self.game.rules.tell_refusal(why, self.voice))
        quoted = self.dealt.quotation(why.rule)
        return refusal(f"{told}\nThe rules: {quoted}" if quoted else told)

    def require_legal(self, seat: int, choice: Choice) -> None:
        """Raise the InputError that `decide` would."""
        if error := self.game_for(seat).refusal(seat, choice):
            raise self.refused(error.refusal)

    def decide(self, seat: int, choice: Choice, from_now_on: bool = False) -> None:
        """Take a person's choice, if it is theirs to make. Raises InputError.

        One that declines an offer may do so `from_now_on`.
        """
        if seat in self.game.bots:
            raise refusal("a bot is playing for you; take your seat back first")
        game = self.game_for(seat)
        try:
            made = game.take(choice) if choice.player == seat else game.decide(seat, choice)
        except MoveError as error:
            raise self.refused(error.refusal) from None
        if game is not self.game:
            self._change_seat(seat, early=made.choice)
        if from_now_on and not self.is_declining(seat):
            self._switch_declining(seat)
        self._acted(seat)

    def stop_declining(self, seat: int) -> None:
        """Have a seat asked about offers again."""
        if self.is_declining(seat):
            self._switch_declining(seat)
            self._acted(seat)

    def hold_bots(self, seat: int, wanted: bool) -> None:
        """Have the bots wait while a person prepares to interject, but only so long in a turn."""
        if wanted:
            began = self._held_from.setdefault((seat, self.game.live.turns), time.monotonic())
            self._holding[seat] = began + _PATIENCE
        else:
            self._holding.pop(seat, None)

    def undo(self, seat: int) -> None:
        """Take back the last thing that a seat chose for itself."""
        game, switches = self.game, self.stored.seats[seat].declining
        if self.has_chosen_early(seat):
            self._change_seat(seat, early=None)
        elif switches[-1:] == (game.steps,) and not self.is_declining(seat):
            self._change_seat(seat, declining=switches[:-1])
        elif not game.can_undo(seat):
            raise refusal("you have made no move yet")
        else:
            self._go_back(seat)
            while game.can_undo(seat) and self._automatic():
                self._go_back(seat)
            notes = tuple((min(step, game.steps), words) for step, words in self.stored.notes)
            self.stored = self.stored.model_copy(update={"notes": notes})
        self._acted(seat)

    def update(self, **changes: object) -> None:
        """Change fields of `stored`, write the game, and tell every page."""
        changes |= {"game": save_game(self.game), "is_over": self.is_over}
        self.stored = self.stored.model_copy(update=changes)
        self.close_if_overtaken()
        if self.is_closed:
            return
        self._in_file = self.stored
        self.file.write(self.stored)
        self.changed.emit()
        self.run()

    def close(self) -> None:
        """Stop for good, and make its pages reload."""
        self.is_closed = True
        self.changed.emit()

    def run(self) -> None:
        """Play the bots' moves and any automatic choices, with pauses so that people can follow."""
        if not self._is_running and self._needs_nobody():
            self._is_running = True
            background_tasks.create(self._play_on())

    def record(self) -> str:
        """Write the game as `gen check` reads it, with everyone's secrets."""
        return self.stored.record(self.game, self.dealt.pack)

    def _change_seat(self, number: int, **changes: object) -> None:
        seats = list(self.stored.seats)
        seats[number] = seats[number].model_copy(update=changes)
        self.stored = self.stored.model_copy(update={"seats": tuple(seats)})

    def _switch_declining(self, seat: int) -> None:
        self._change_seat(seat, declining=(*self.stored.seats[seat].declining, self.game.steps))

    def _go_back(self, seat: int) -> None:
        self.game.undo(seat)
        for number, each in enumerate(self.stored.seats):
            switches = tuple(step for step in each.declining if step <= self.game.steps)
            self._change_seat(number, declining=switches)

    def _take_early(self, game: SeatedGame, seat: int) -> None:
        if early := self.stored.seats[seat].early:
            # If its file has been damaged, the seat is simply asked again.
            with suppress(MoveError):
                game.decide(seat, game.read_choice(seat, early))

    def _acted(self, seat: int) -> None:
        self.acts[seat] += 1
        self.hold_bots(seat, False)
        self._moved()

    def _moved(self) -> None:
        # With a pause, a page would show the question that is about to be answered for it.
        while decision := self.game.decision:
            if self.has_chosen_early(decision.seat):
                self._take_early(self.game, decision.seat)
                self._change_seat(decision.seat, early=None)
            elif not self.game.bot_is_next and (choice := self._automatic()):
                self.game.decide(choice.player, choice)
            else:
                break
        self.version += 1
        self._ahead.clear()
        self.update()

    def _automatic(self) -> Choice | None:
        if (decision := self.game.decision) is None:
            return None
        others = [(n, seat) for n, seat in enumerate(self.stored.seats) if n != decision.seat]
        is_alone = all(n in self.game.bots and seat.holder is None for n, seat in others)
        view = self.game.view(decision.seat)
        return self.dealt.screen.automatic(view, is_alone, self.is_declining(decision.seat))

    def _needs_nobody(self) -> bool:
        return not self.is_closed and (self.game.bot_is_next or self._automatic() is not None)

    def _is_held(self) -> bool:
        until = max(self._holding.values(), default=0)
        return self.game.live.hears_interjections and time.monotonic() < until

    async def _play_on(self) -> None:
        try:
            while self._needs_nobody():
                last = self.game.history(None, max(0, self.game.steps - 1))
                await asyncio.sleep(PAUSES[self.stored.pace] / (1 if last and last[0].move else 3))
                while self._is_held():
                    await asyncio.sleep(_GLANCE)
                # Someone may have undone a move, or taken the seat, in that pause.
                if not self._needs_nobody():
                    break
                self.game.step()
                self._moved()
        finally:
            self._is_running = False
