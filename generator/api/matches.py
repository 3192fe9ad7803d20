"""A game being played move by move, for programs: a SeatedGame that speaks JSON."""

from collections.abc import Iterator, Mapping, Sequence

from generator.api.refereeing import READABLE, Readable, open_game, ruling_on
from generator.api.seated_games import deal_game, resume_game
from generator.engine.arguments import (
    FUNCTION,
    SEED_VALUE,
    SWITCH,
    TEXT,
    ArgumentKind,
    is_list_of,
    require_argument,
)
from generator.engine.move_errors import IllegalMoveError
from generator.engine.move_reading import KeepFunction, LivePlay, player_of
from generator.engine.players import seat_named
from generator.engine.seated_game import SeatedGame
from generator.engine.verdicts import Ruling, leaders
from generator.packs.choosing import PackChooser
from generator.packs.identity import pack_keys
from generator.packs.loading import PACK, Pack, PackLike, open_pack
from generator.source.json_types import Json
from generator.source.problems import NOWHERE
from generator.source.values import located

_PLAYERS = ArgumentKind("a list of names", lambda value: is_list_of(value, object))
_BOTS = ArgumentKind(
    'a style for each name, such as {"Blue": "random"}',
    lambda value: isinstance(value, Mapping) and is_list_of([*value, *value.values()], str),
)


class Match:
    """Make one with `deal` or `resume`. Moves are dictionaries in the form that records use."""

    def __init__(self, pack: Pack, game: SeatedGame, keep: KeepFunction | None) -> None:
        self._pack, self._game, self._keep = pack, game, keep
        self._go_on()

    @classmethod
    def deal(
        cls,
        players: Sequence[str],
        pack: PackLike = None,
        *,
        seed: int | None = None,
        keep: KeepFunction | None = None,
        bots: Mapping[str, str] | None = None,
        **options: object,
    ) -> "Match":
        """Start a new game. `options` are the game's own, for its setup.

        `bots` gives a style to each player that is one. Where a person draws things and keeps
        some, `keep` may choose for them.
        """
        _check_arguments(seed, keep, bots)
        players = list(players) if isinstance(players, Iterator) else players
        require_argument("players", players, _PLAYERS)
        loaded = open_pack(pack)
        return cls(loaded, deal_game(loaded, players, bots, seed, options), keep)

    @classmethod
    def resume(
        cls,
        record: Readable,
        pack: PackLike = None,
        *,
        seed: int | None = None,
        keep: KeepFunction | None = None,
        bots: Mapping[str, str] | None = None,
        force: bool = False,
    ) -> "Match":
        """Go on from a record's last move. Raises InputError unless the record is legal."""
        _check_arguments(seed, keep, bots)
        require_argument("record", record, READABLE)
        require_argument("pack", pack, PACK, optional=True)
        require_argument("force", force, SWITCH)
        opened = open_game(record, PackChooser(pack, force), force)
        if not force:
            opened.require_one_version()
        return cls(opened.pack, resume_game(opened, bots, seed), keep)

    @property
    def cut_off(self) -> bool:
        """Whether bots alone have played to the turn cap, and stopped with no result."""
        return self._game.cut_off

    @property
    def over(self) -> bool:
        return self._game.decision is None

    @property
    def turn(self) -> str | None:
        game = self._game
        if not game.decision:
            return None
        return game.names[game.decision.seat if self._by_choices else game.live.to_move]

    @property
    def decision(self) -> Json | None:
        """Who must decide what, unless the game is over."""
        if not (decision := self._game.decision):
            return None
        player = self._game.names[decision.seat]
        return {"player": player, "kind": decision.kind, "task": decision.task}

    def view(self, name: str | None = None) -> Json:
        """Return what a player may know or, with no name, a spectator."""
        require_argument("name", name, TEXT, optional=True)
        game, names = self._game, self._game.names
        view = game.view(None if name is None else seat_named(name, names))
        return {
            "player": None if view.seat is None else names[view.seat],
            "turn": None if self.over else names[view.turn],
            "decision": self.decision,
            "choices": self._choices(view.seat),
            "ending": view.ending,
            "winners": list(leaders(game.live.state.scores())) if view.ending else [],
            **game.rules.view_json(view),
        }

    def decide(self, name: str, choice: Mapping[str, object]) -> Json:
        """Take the choice of the player who must decide, or raise a MoveError.

        Gives back the move that it completes, with each "?" decided, or else the choice.
        """
        require_argument("name", name, TEXT)
        return self._decide(seat_named(name, self._game.names), choice)

    def moves(self) -> list[Json]:
        """List the legal moves, with "?" for what chance decides."""
        rules, live = self._game.rules, self._game.live
        if self._by_choices:
            return self._choices(live.decision.seat if live.decision else None)
        return [rules.write_move(move, live.state) for move in rules.legal_moves(live.state)]

    def play(self, move: Mapping[str, object]) -> Json:
        """Make a move and give it back with each "?" decided, or raise a MoveError."""
        written = located(dict(move) if isinstance(move, Mapping) else move, NOWHERE)
        if self._by_choices:
            return self._decide(player_of(written, self._game.names), move)
        rules, live = self._game.rules, self._game.live
        before = live.chance.getstate()
        try:
            made = live.make(
                rules.read_move(written, live.state, LivePlay(live.chance, self._keep))
            )
        except BaseException:
            # Whatever chance would have brought, it will bring again.
            live.chance.setstate(before)
            raise
        return rules.write_move(made, live.state)

    def ruling(self) -> Ruling:
        """Score the game as it stands."""
        return ruling_on(self._pack, self._game.live.state, len(self._game.live.moves))

    def record(self) -> str:
        """Write the game so far as YAML that `check` accepts."""
        return self._game.record(pack_keys(self._pack))

    @property
    def _by_choices(self) -> bool:
        """Whether `play` too must answer the decision, and not move for whom it likes.

        A caller who has never decided anything may play on from the deal, keeping all of it.
        """
        return bool(self._game.bots) or (self._game.live.mid_move and self._game.steps > 0)

    def _choices(self, seat: int | None) -> list[Json]:
        game = self._game
        choices = () if game.cut_off else game.view(seat).choices()
        return [game.rules.write_choice(choice, game.live.state) for choice in choices]

    def _decide(self, seat: int, written: object) -> Json:
        if self.cut_off:
            raise IllegalMoveError("end.over", "the game was cut off at its turn cap")
        choice = self._game.read_choice(seat, written)
        # `keep` is asked only after the choice is made, and may yet fail.
        before = self._game.copy() if self._keep else self._game
        try:
            step = self._game.decide(seat, choice)
            self._go_on()
        except BaseException:
            self._game = before
            raise
        return step.move or step.choice

    def _go_on(self) -> None:
        """Let the bots and `keep` decide, until a person must."""
        game = self._game
        while decision := game.decision:
            if not game.step():
                kept = self._keep and game.rules.ask_keep(game.view(decision.seat), self._keep)
                if not kept:
                    return
                game.decide(decision.seat, kept)


def _check_arguments(seed: object, keep: object, bots: object) -> None:
    require_argument("seed", seed, SEED_VALUE, optional=True)
    require_argument("keep", keep, FUNCTION, optional=True)
    require_argument("bots", bots, _BOTS, optional=True)
