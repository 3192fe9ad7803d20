"""From a caller's options to an order that components can be made to."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields
from typing import Any

from generator.api.games import GAMES, Game
from generator.api.packs import Pack
from generator.components.component import Choices, Order
from generator.press.sheets import DUPLEX_MODES, Printer
from generator.source.names import Names, fold, listed, quoted
from generator.source.problems import NOWHERE, InputError

KIT = "kit"
_OWNED = ("stash", "suit", "die", "piecepacks")
_TILE_SIZES = (38.1, 95.0)
_FARTHEST_OFFSET = 10.0


def make_order(
    pack: Pack,
    *,
    paper: str = "letter",
    duplex: str | None = None,
    back_offset: tuple[float, float] = (0, 0),
    ink: str = "full",
    theme: str | None = None,
    **wanted: Any,
) -> Order:
    """`wanted` are the fields of `Choices`."""
    if unknown := wanted.keys() - {field.name for field in fields(Choices)}:
        raise TypeError(f"there is no option {listed(sorted(unknown))}")
    choices, looks = Choices(**wanted), pack._outfit.looks(theme)
    paper = choice("paper", paper, looks.papers)
    duplex = None if duplex in (None, "none") else choice("duplex", duplex, DUPLEX_MODES)
    check_offset(back_offset)
    _check(choices)
    dressed = pack._outfit.theme(
        looks, pack._content.colours, choice("ink", ink, ("full", "low")) == "low"
    )
    if problems := pack._outfit.unprintable(dressed, "error"):
        raise InputError(*problems)
    return Order(
        pack.title,
        dressed,
        Printer(looks.papers[paper], duplex, back_offset),
        looks.stocks,
        choices,
        pack._outfit.picture,
    )


def check_offset(offset: tuple[float, float]) -> None:
    if not all(abs(shift) <= _FARTHEST_OFFSET for shift in offset):
        raise bad_option(
            "back-offset", f"a back offset is at most {_FARTHEST_OFFSET:g} mm each way"
        )


def _check(choices: Choices) -> None:
    if choices.sheets and min(choices.sheets) < 1:
        raise bad_option("sheets", "a board needs a column and a row or more")
    if choices.tile_size is not None and not _TILE_SIZES[0] <= choices.tile_size <= _TILE_SIZES[1]:
        raise bad_option("tile-size", "a tile is from {:g} to {:g} mm wide".format(*_TILE_SIZES))
    own: Mapping[str, Sequence[object]] = choices.own
    for kind in own:
        choice("own", kind, _OWNED)
    if any(str(count) not in ("0", "1", "2", "3") for count in own.get("piecepacks", ())):
        raise bad_option("own", "give the piecepacks that you own as a number up to 3")


def bad_option(option: str, message: str) -> InputError:
    return InputError(NOWHERE.error(f"option.{option}", message))


def choice(option: str, chosen: str, choices: Iterable[str]) -> str:
    if (found := Names(choices).find(str(chosen))) is None:
        raise bad_option(
            option, f"there is no {option} {quoted(str(chosen))}; use {listed(choices, 'or')}"
        )
    return found


def components_wanted(
    pack: Pack, order: Order, component: str, only: Iterable[str], skip: Iterable[str]
) -> list[str]:
    game = GAMES[pack.game]
    if component != KIT:
        return [_known(game, component)]
    lists = ([names] if isinstance(names, str) else names for names in (only, skip))
    chosen, skipped = ([_known(game, name) for name in names] for names in lists)
    # Printed on both sides, fronts bring their backs with them.
    spare = ["backs"] if order.printer.duplex and "backs" not in chosen else []
    wanted = [
        name
        for name in game.components
        if name in (chosen or [name]) and name not in skipped + spare
    ]
    if order.printer.duplex and "backs" in skipped:
        raise bad_option("skip", "--duplex prints the backs; use --duplex none to go without them")
    if not wanted:
        raise bad_option("skip", "that leaves nothing to print")
    return wanted


def _known(game: Game, component: str) -> str:
    if fold(component) not in game.components:
        message = f"{game.title} has no {quoted(component)}; it has {listed(game.components)}"
        raise InputError(NOWHERE.error("component.unknown", message))
    return fold(component)
