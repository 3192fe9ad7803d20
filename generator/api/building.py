"""From a pack to printable files."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from generator.api.games import GAMES, Game
from generator.api.packs import Pack, PackLike, PathLike, load_pack
from generator.api.saving import save
from generator.components.assembly import assembly_page
from generator.components.component import Component, Order
from generator.components.theme import Theme, load_theme
from generator.drawing.pdf import render_pdf
from generator.drawing.scene import Page
from generator.press.papers import papers
from generator.source.names import listed, quoted
from generator.source.problems import NOWHERE, InputError, Problem

KIT = "kit"
FORMATS = ("pdf", "svg", "png")
_DPI = 300


@dataclass(frozen=True)
class Output:
    """The files that were written, and any warnings about what is in them."""

    files: tuple[Path, ...]
    problems: tuple[Problem, ...]
    _components: dict[str, dict[str, Any]] = field(default_factory=dict, repr=False)

    def to_json(self) -> dict[str, Any]:
        return {
            "files": [str(path) for path in self.files],
            "components": self._components,
            "problems": [problem.to_json() for problem in self.problems],
        }


def build(
    component: str = KIT,
    pack: PackLike = None,
    *,
    out: PathLike | None = None,
    paper: str = "letter",
    formats: Iterable[str] = ("pdf", "svg"),
    sheets: tuple[int, int] | None = None,
    poster: bool = False,
) -> Output:
    """Write one component, or the whole kit. Raises InputError, having written nothing."""
    formats = [formats] if isinstance(formats, str) else list(dict.fromkeys(formats))
    for chosen in formats:
        _check_choice("format", chosen, FORMATS)
    _check_choice("paper", paper, papers())
    if sheets and min(sheets) < 1:
        raise InputError(NOWHERE.error("option.sheets", "a board needs a column and a row or more"))
    loaded = load_pack(pack)
    game = GAMES[loaded.game]
    order = Order(loaded.title, theme_of(loaded), papers()[paper], sheets, poster)
    parts: dict[str, Component] = {
        name: game.maker(name)(loaded._content, order) for name in _wanted(game, component)
    }
    folder = Path("output", loaded.name) if out is None else Path(out)

    def files() -> Iterator[tuple[str, bytes]]:
        for name, part in parts.items():
            yield from _rendered(name, part, f"{loaded.title}: {part.title}", formats)
        if component == KIT and "pdf" in formats:
            pages = [assembly_page(order, list(parts.values()), game.needs, game.credit)]
            pages += [page for part in parts.values() for page in part.pages]
            yield "kit.pdf", render_pdf(pages, f"{loaded.title}: Kit")

    written = save((folder / name, data) for name, data in files())
    _remove_surplus_sheets(written)
    problems = tuple(problem for part in parts.values() for problem in part.problems)
    facts = {name: {"sheets": len(part.pages), **part.facts} for name, part in parts.items()}
    return Output(written, problems, facts)


def theme_of(pack: Pack) -> Theme:
    if problems := pack._lettering.problems("error"):
        raise InputError(*problems)
    return load_theme(pack._content.colours, pack._lettering.face)


def _check_choice(option: str, chosen: str, choices: Iterable[str]) -> None:
    if chosen not in choices:
        message = f"there is no {option} {quoted(str(chosen))}; use {listed(choices, 'or')}"
        raise InputError(NOWHERE.error(f"option.{option}", message))


def _wanted(game: Game, component: str) -> list[str]:
    if component == KIT:
        return list(game.components)
    if component not in game.components:
        message = f"{game.title} has no {quoted(component)}; it has {listed(game.components)}"
        raise InputError(NOWHERE.error("component.unknown", message))
    return [component]


def pictures(pages: Sequence[Page], title: str, kind: str, dpi: int = _DPI) -> Iterable[bytes]:
    """A file for each page. Each back end is imported only if it is used."""
    if kind == "svg":
        from generator.drawing.svg import render_svgs

        return render_svgs(pages, title)
    from generator.drawing.png import render_pngs

    return render_pngs(pages, dpi)


def _rendered(
    name: str, part: Component, title: str, formats: list[str]
) -> Iterator[tuple[str, bytes]]:
    for kind in formats:
        if kind == "pdf":
            yield f"{name}.pdf", render_pdf(part.pages, title)
        elif part.whole:
            yield from ((f"{name}.{kind}", data) for data in pictures([part.whole], title, kind))
        else:
            for number, data in enumerate(pictures(part.pages, title, kind), 1):
                yield f"{name}-{number:02}.{kind}", data


def _remove_surplus_sheets(written: Sequence[Path]) -> None:
    """An earlier, longer run's last sheets would be taken for part of this one."""
    lasts = {}
    for path in written:
        if numbered := re.fullmatch(r"(.+)-(\d+)", path.stem):
            lasts[numbered[1], path.suffix] = path, int(numbered[2])
    for (name, _), (path, number) in lasts.items():
        with suppress(OSError):
            while True:
                number += 1
                path.with_stem(f"{name}-{number:02}").unlink()
