"""Files for print shops and for Tabletop Simulator."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from generator.api.building import Output
from generator.api.leftovers import remove_surplus_sheets
from generator.api.print_jobs import make_print_job, warnings_for
from generator.api.rendering import render_pictures
from generator.artwork.component import Component
from generator.drawing.geometry import INCH, Box
from generator.drawing.scene import Page
from generator.engine.arguments import PATH, TEXT, require_argument
from generator.engine.options import bad_option, read_choice
from generator.packs.finding import PathLike
from generator.packs.loading import PackLike, open_pack
from generator.press import exports, tabletop
from generator.source.saving import output_folder, save_output

_SHOP_DPI = 300

Files = Iterator[tuple[str, bytes]]


def export(
    kind: str,
    pack: PackLike = None,
    *,
    out: PathLike | None = None,
    base_url: str | None = None,
    **options: object,
) -> Output:
    """Write files for a print shop ("png") or a virtual table ("tts").

    Raises InputError, having written nothing.
    """
    kind = read_choice("export", kind, ("png", "tts"))
    require_argument("out", out, PATH, optional=True)
    require_argument("base_url", base_url, TEXT, optional=True)
    if base_url is not None and not re.match(r"(https?|file)://\S+$", base_url):
        raise bad_option("base-url", "give an address such as https://example.org/my-game/")
    loaded = open_pack(pack)
    game, job = loaded.definition, make_print_job(loaded, poster=True, **options)
    # A print shop is sent only the decks.
    wanted = ("deck", "board") if kind == "tts" else ("deck",)
    specs = [spec for spec in game.components if spec.exported_as in wanted]
    parts = {spec.name: spec.make(loaded.content, job) for spec in specs}
    folder = output_folder(loaded.name, None) / kind if out is None else Path(out)
    prefix = (base_url or folder.absolute().as_uri()).rstrip("/") + "/"
    files = _faces(parts) if kind == "png" else _table(loaded.title, parts, prefix)
    written = save_output(((folder / name, data) for name, data in files), loaded.files)
    problems = warnings_for(loaded, job, specs, parts.values())
    return Output(written, (*problems, *remove_surplus_sheets(written, loaded.files)))


def _faces(parts: dict[str, Component]) -> Files:
    for name, part in parts.items():
        assert part.deck is not None
        piece, fronts, back = part.deck
        distinct = list({id(side): side for side in (*fronts, back)}.values())
        drawn = render_pictures(
            [exports.with_bleed(side, piece) for side in distinct], "", "png", _SHOP_DPI
        )
        data = dict(zip(map(id, distinct), drawn, strict=True))
        yield from (
            (f"{name}-{number:02}.png", data[id(side)]) for number, side in enumerate(fronts, 1)
        )
        yield f"{name}-back.png", data[id(back)]


def _screen_picture(page: Page) -> bytes:
    dpi = min(_SHOP_DPI, int(tabletop.MOST_PIXELS * INCH / max(page.width, page.height)))
    return next(iter(render_pictures([page], "", "png", dpi)))


def _table(title: str, parts: dict[str, Component], prefix: str) -> Files:
    objects, key, edge = [], 1, 4.0
    size = tabletop.MOST_CARDS[0] * tabletop.MOST_CARDS[1]
    for name, part in parts.items():
        if part.deck is None:
            assert part.assembled is not None
            box = Box(0, 0, part.assembled.width, part.assembled.height)
            yield f"{name}.png", _screen_picture(part.assembled)
            objects.append(
                tabletop.board(part.title, prefix + quote(f"{name}.png"), box, part.spots)
            )
            edge += box.width / INCH / 2
            continue
        piece, fronts, back = part.deck
        sheets = []
        for number, start in enumerate(range(0, len(fronts), size), 1):
            batch, file = fronts[start : start + size], f"{name}-{number:02}.png"
            page, columns, rows = exports.contact_sheet(batch, piece, tabletop.MOST_CARDS)
            yield file, _screen_picture(page)
            sheets.append(
                tabletop.FaceSheet(prefix + file, columns, rows, [side.name for side in batch])
            )
        yield f"{name}-back.png", _screen_picture(exports.without_bleed(back, piece))
        at = edge, 4.5 * (len(objects) - 1.5)
        objects.append(
            tabletop.deck(part.title, sheets, f"{prefix}{name}-back.png", piece, key, at)
        )
        key += len(sheets)
    yield "table.json", json.dumps(tabletop.saved_game(title, objects), indent=1).encode()
