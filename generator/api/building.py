"""From a pack to printable files."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from generator.api.games import GAMES, Game
from generator.api.ordering import KIT, bad_option, choice, components_wanted, make_order
from generator.api.packs import PackLike, PathLike, load_pack
from generator.api.saving import output_folder, save
from generator.components.assembly import assembly_sheets
from generator.components.calibration import calibration
from generator.components.component import PAPER, Component, Order
from generator.drawing.pdf import render_pdf
from generator.drawing.scene import Page
from generator.press.sheets import collate
from generator.source.problems import NOWHERE, Problem

_FORMATS = ("pdf", "svg", "png", "md")
_DPI = range(10, 1201)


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
    formats: Iterable[str] = ("pdf", "svg"),
    dpi: int = 300,
    only: Iterable[str] = (),
    skip: Iterable[str] = (),
    **options: Any,
) -> Output:
    """Write one component, or the whole kit. Raises InputError, having written nothing.

    `options` are those of `make_order`.
    """
    formats = [formats] if isinstance(formats, str) else formats
    formats = list(dict.fromkeys(choice("format", kind, _FORMATS) for kind in formats))
    if dpi not in _DPI:
        raise bad_option("dpi", f"pictures are from {_DPI[0]} to {_DPI[-1]} dots an inch")
    loaded = load_pack(pack)
    game, order = GAMES[loaded.game], make_order(loaded, **options)
    made: dict[str, Component] = {
        name: game.maker(name)(loaded._content, order)
        for name in components_wanted(loaded, order, component, only, skip)
    }
    parts = {name: part for name, part in made.items() if part.sheets}

    def files() -> Iterator[tuple[str, bytes]]:
        for name, part in parts.items():
            for kind in formats:
                yield from _rendered(name, part, order, kind, dpi)
        if component == KIT and "pdf" in formats and parts:
            yield (
                "kit.pdf",
                render_pdf(kit_pages(list(parts.values()), order, game), f"{order.title}: Kit"),
            )

    folder = output_folder(loaded.name, out)
    written = save((folder / name, data) for name, data in files())
    remove_surplus_sheets(written)
    problems = [problem for part in parts.values() for problem in part.problems]
    if not written:
        problems.append(NOWHERE.warning("output.empty", "these options leave nothing to write"))
    facts = {name: {"sheets": len(part.sheets), **part.facts} for name, part in parts.items()}
    return Output(written, tuple(dict.fromkeys(problems)), facts)


def calibration_sheet(order: Order, folder: Path) -> Path:
    front, back = calibration(replace(order, title="Pyramid Press"))
    assert back is not None
    return save([(folder / "calibrate.pdf", render_pdf([front, back], "Printer calibration"))])[0]


def pages_of(part: Component, order: Order, among_two_sided: bool = False) -> list[Page]:
    return collate(
        [*part.sheets, *([part.guide] if part.guide else [])], order.printer, among_two_sided
    )


def kit_pages(parts: list[Component], order: Order, game: Game) -> list[Page]:
    """Plain paper first and then card, so that the tray is changed once."""
    parts.sort(key=lambda part: part.stock != PAPER)
    runs = [pages_of(part, order, among_two_sided=True) for part in parts]
    opening: list[Page] = []
    # The opening names pages, and its own length shifts them.
    while True:
        numbers, first = [], len(opening) + 1
        for run in runs:
            numbers.append(range(first, first := first + len(run)))
        sheets = assembly_sheets(
            order, list(zip(parts, numbers, strict=True)), game.needs, game.credit
        )
        before, opening = len(opening), collate(sheets, order.printer, among_two_sided=True)
        if len(opening) <= before:
            return [*opening, *(page for run in runs for page in run)]


def pictures(pages: Sequence[Page], title: str, kind: str, dpi: int) -> Iterable[bytes]:
    """A file for each page. Each back end is imported only if it is used."""
    if kind == "svg":
        from generator.drawing.svg import render_svgs

        return render_svgs(pages, title)
    from generator.drawing.png import render_pngs

    return render_pngs(pages, dpi)


def _rendered(
    name: str, part: Component, order: Order, kind: str, dpi: int
) -> Iterator[tuple[str, bytes]]:
    title = f"{order.title}: {part.title}"
    if kind == "pdf":
        yield f"{name}.pdf", render_pdf(pages_of(part, order), title)
    elif kind == "md":
        yield from part.markdown().items() if part.markdown else ()
    elif part.whole:
        yield from ((f"{name}.{kind}", data) for data in pictures([part.whole], title, kind, dpi))
    else:
        for number, data in enumerate(pictures(pages_of(part, order), title, kind, dpi), 1):
            yield f"{name}-{number:02}.{kind}", data


def remove_surplus_sheets(written: Sequence[Path]) -> None:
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
