"""A PDF of only some pieces: those that differ from an edition's, and any that were lost."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from generator.api.kits import numbered_pages
from generator.api.print_jobs import (
    KIT,
    components_wanted,
    looks_among,
    make_print_job,
    not_turned_off,
    warnings_for,
)
from generator.artwork.changes_page import ChangesPage, letter_of
from generator.artwork.component import CARD, PAPER, Component, Deck
from generator.artwork.edition_marks import edition_in_words
from generator.artwork.faces.own_decks import with_cut_line
from generator.artwork.print_job import PrintJob
from generator.artwork.reprints import Patch, Reprint, reprints
from generator.drawing.geometry import Box
from generator.drawing.likeness import Likeness
from generator.drawing.pdf import render_pdf
from generator.drawing.scene import Page, Paint, Rect, Shape
from generator.drawing.typesetting import centred
from generator.engine.content import GameContent
from generator.engine.options import bad_option
from generator.games.contract import ComponentSpec
from generator.packs.editions import label_of, open_version
from generator.packs.loading import Pack, PackLike, open_to_print
from generator.press.imposition import Cutout, Side
from generator.press.marks import MARK_INK
from generator.press.packing import Batch, packed
from generator.press.sheets import Sheet, collate
from generator.press.stocks import Grid, Stock, stock_grid
from generator.source.editions import is_edition
from generator.source.json_types import JsonObject
from generator.source.names import Names, first_few, fold_name, quoted
from generator.source.problems import Problem

_MOST_OFFERED = 8


class Reprinted(NamedTuple):
    """The pages of a reprint, and what is on them for the JSON report."""

    pages: list[Page]
    pdf: bytes
    facts: JsonObject


class Reprinter:
    """Makes a pack's pieces to match those on the table. Raises InputError.

    Without `since` it makes only the decks, since nothing else can be picked.
    """

    def __init__(
        self,
        pack: Pack,
        since: PackLike,
        given: Mapping[str, object],
        component: str = KIT,
        only: Sequence[str] = (),
        skip: Sequence[str] = (),
    ) -> None:
        self._pack = pack
        self.old = old = None if since is None else open_version(pack, since)
        self.name = "changes" if old else "picked"
        # A lost piece has to match the others too.
        like = old or (
            open_version(pack) if pack.assets.editions and not is_edition(pack.path) else pack
        )
        self._old_options, options = options_since(like, pack, given)
        words = pack.assets.words._replace(occasions=(*pack.assets.words.occasions, "changes."))
        worded = replace(pack, assets=replace(pack.assets, words=words))
        self.job = job = make_print_job(worded, **options)
        self.looks = {"paper": job.paper.name} | looks_among(options)
        self._specs = [
            spec
            for spec in components_wanted(pack.definition, job, component, only, skip)
            if spec.role != "backs" and (old or spec.exported_as == "deck")
        ]
        self._made = {spec.name: spec.make(pack.content, job) for spec in self._specs}

    def piece_names(self) -> list[str]:
        """List the full name of each piece that can be picked."""
        decks = (deck for part in self._made.values() for deck in part.decks)
        names = (_full_name(deck.own_name, side.name) for deck in decks for side in deck.fronts)
        return list(dict.fromkeys(names))

    def reprint(self, pick: Sequence[str]) -> Reprinted:
        """Lay out what has changed, and the pieces that are named. Raises InputError."""
        found, old, job = picked(pick, self._made), self.old, self.job
        if old:
            found = [*changes_since(old, self._old_options, job, self._specs, self._made), *found]
        return reprinted(found, job, self._pack, old)

    def warnings(self) -> list[Problem]:
        return warnings_for(self._pack, self.job, self._specs, self._made.values())


def options_since(
    old: Pack, new: Pack, given: Mapping[str, object]
) -> tuple[dict[str, object], dict[str, object]]:
    """Give the options that the old pieces were printed with, and those for the new to match.

    What an edition does not remember is taken to be as it is now.
    """
    edition = old.assets.edition if is_edition(old.path) else None
    kept = dict(edition.record.options or {}) if edition else {}
    looks = looks_among(given)
    printer = {name: value for name, value in given.items() if name not in looks}
    # An option only stood in for the pack's own choice, so a new choice in the pack replaces it.
    outdated = ["theme"] if old.assets.theme_name != new.assets.theme_name else []
    outdated += ["language"] if old.assets.words.language != new.assets.words.language else []
    now = {name: value for name, value in kept.items() if name not in outdated}
    before = kept if "paper" in kept else {**looks, **kept}
    before.pop("afresh", None)
    return printer | before, printer | not_turned_off(now, given) | looks


def changes_since(
    old: Pack,
    old_options: Mapping[str, object],
    job: PrintJob,
    specs: Sequence[ComponentSpec[GameContent]],
    made: Mapping[str, Component],
) -> list[Reprint]:
    """Compare the components that have been `made` with another version's."""
    old_job = make_print_job(open_to_print(old), **old_options)
    # The mark is no change, but the room that is kept for it would be.
    old_job, likeness = replace(old_job, edition=job.edition), Likeness()
    found = []
    for spec in specs:
        was, now = spec.make(old.content, old_job), made[spec.name]
        own = reprints(was, now, likeness)
        says_the_same = own and now.substance is not None and now.substance == was.substance
        # The words or the look may have changed as well, and that shows with the old examples.
        if says_the_same and not reprints(was, spec.make(old.content, job), likeness):
            own = [Reprint(now.title, now, is_only_examples=True)]
        found += own
    return found


def picked(names: Sequence[str], made: Mapping[str, Component]) -> list[Reprint]:
    """Find a piece for each name, among all the decks. Raises InputError."""
    decks = [(part, deck) for part in made.values() for deck in part.decks]
    by_name: dict[tuple[int, str], list[Side]] = {}
    for index, (_, deck) in enumerate(decks):
        for side in deck.fronts:
            by_name.setdefault((index, side.name), []).append(side)
    chosen: dict[int, list[Side]] = {}
    for written in names:
        index, name = _named(written, [*by_name], [deck.own_name for _, deck in decks])
        # Pieces of one name play alike, though their pictures may differ.
        alike, taken = by_name[index, name], chosen.setdefault(index, [])
        taken.append(alike[sum(side.name == name for side in taken) % len(alike)])
    return [
        Reprint(deck.own_name or part.title, part, new=[deck._replace(fronts=chosen[index])])
        for index, (part, deck) in enumerate(decks)
        if index in chosen
    ]


def _named(
    written: str, pieces: Sequence[tuple[int, str]], decks: Sequence[str]
) -> tuple[int, str]:
    """Find the one piece that a name means: in full, after its deck's, or up to its colon."""
    full = {(n, name): _full_name(decks[n], name) for n, name in pieces}
    ways = full, {p: p[1] for p in pieces}, {p: p[1].partition(":")[0] for p in pieces}
    keys: list[Callable[[str], str]] = [fold_name, _in_any_order]
    for called, key in product(ways, keys):
        found = [piece for piece in pieces if key(called[piece]) == key(written)]
        if len(found) == 1:
            return found[0]
        if found:
            names = first_few([quoted(full[piece]) for piece in found], _MOST_OFFERED)
            raise bad_option(
                "pick", f"{quoted(written)} could be any of {names}; give one of those"
            )
    known = [name for _, name in pieces]
    hint = Names(known).hint(
        written, f"there are {first_few([*map(quoted, known)], _MOST_OFFERED)}"
    )
    raise bad_option("pick", f"no piece is called {quoted(written)}; {hint}")


def _full_name(deck: str, name: str) -> str:
    return f"{deck}: {name}" if deck else name


def _in_any_order(name: str) -> str:
    """Let the parts of a name such as "A - B" or "a/b" come in any order."""
    return "/".join(sorted(re.split(r" ?[-/] ?", fold_name(name).rstrip(".…"))))


def reprinted(found: Sequence[Reprint], job: PrintJob, pack: Pack, old: Pack | None) -> Reprinted:
    """Lay out the pieces and sheets, after a page that says what to do with them."""
    say, label = job.say, job.footer_label(job.say("changes.title"))
    batches: dict[str, list[Batch]] = {PAPER: [], CARD: []}
    for reprint in found:
        batches[reprint.part.stock] += (_batch(deck, job) for deck in reprint.new)
    patches = [batch for reprint in found for batch in _patch_batches(reprint, job)]
    # A patch is best on paper, but not at the cost of a sheet.
    on_paper, on_card = min(
        (
            [
                packed(each + (patches if stock == where else []), label, job.printer)
                for stock, each in batches.items()
            ]
            for where in batches
        ),
        key=lambda both: sum(map(len, both)),
    )
    # Whoever feeds sheets in again takes all that came before the backs, so those must have one.
    runs = {
        stock: [[each for each in own if each.back], [each for each in own if not each.back]]
        for stock, own in ((PAPER, on_paper), (CARD, on_card))
    }
    for reprint in found:
        guide = [reprint.part.guide] if reprint.part.guide and reprint.is_whole else []
        runs[reprint.part.stock].append([*reprint.sheets.values(), *guide])
    sheets = [sheet for each in runs.values() for run in each for sheet in run]
    pages = {
        stock: [page for run in each for page in collate(run, job.printer, among_two_sided=True)]
        for stock, each in runs.items()
        if any(each)
    }
    subtitle = say("changes.picked")
    if old:
        subtitle = say("changes.subtitle", old=_called(old, job), new=_called(pack, job))
    is_renamed = old is not None and old.assets.edition_name != job.edition
    first, has_backs = (
        ChangesPage(job, subtitle, is_renamed),
        any(sheet.back for sheet in sheets),
    )

    def opening(numbers: Sequence[range]) -> list[Sheet]:
        return first.sheets(found, dict(zip(pages, numbers, strict=True)), has_backs)

    facts: JsonObject = {"sheets": len(sheets), "parts": [*map(_facts, filter(None, found))]}
    facts |= {"since": label_of(old)} if old else {}
    numbered = numbered_pages(opening, [*pages.values()], job)
    title = f"{job.title}: {say('changes.title')}"
    pdf = render_pdf(numbered, title, say.language.code, job.printer.duplex)
    return Reprinted(numbered, pdf, facts)


def _called(pack: Pack, job: PrintJob) -> str:
    name = pack.assets.edition_name
    if name is None:
        return pack.name if not job.theme.fonts["italic"].missing(pack.name) else pack.title
    return edition_in_words(name, job)


def _batch(deck: Deck, job: PrintJob) -> Batch:
    back = deck.back if deck.back.shapes else None
    fronts = [with_cut_line(s, deck.box) for s in deck.fronts] if deck.is_round else deck.fronts
    return Batch(_grid_for(deck.box, job), [Cutout(front, back) for front in fronts])


def _grid_for(piece: Box, job: PrintJob) -> Grid:
    """Use a stock's own grid for pieces of its size, since it may be for perforated card."""
    perforated = (job.grid(name) for name, stock in job.stocks.items() if stock.on)
    size = Stock.model_construct(width=piece.width, height=piece.height)
    return next((grid for grid in perforated if grid.piece == piece), stock_grid(size, job.paper))


def _patch_batches(reprint: Reprint, job: PrintJob) -> Iterator[Batch]:
    for index, patch in enumerate(reprint.patches):
        assert reprint.part.assembled is not None
        side = _patch_side(reprint.part.assembled, patch, letter_of(index), job)
        yield Batch(_grid_for(Box(0, 0, *patch.area[2:]), job), [Cutout(side)], needs_bleed=True)


def _patch_side(board: Page, patch: Patch, letter: str, job: PrintJob) -> Side:
    """Draw a patch, with its letter and its line just outside it, so that neither is left on it."""
    from generator.press.patches import cut_from

    box = Box(0, 0, *patch.area[2:])
    outside: list[Shape] = [
        Rect(box.grown(0.15), Paint(stroke=MARK_INK, width=0.2, dash=(1.5, 1))),
        centred(letter, (box.centre[0], -1.7), job.theme.text_style("bold", 8.5, MARK_INK)),
    ]
    return Side([cut_from(board.shapes, patch.area)], name=letter, bleed=outside)


def _facts(reprint: Reprint) -> JsonObject:
    replaced, removed, added = ([*names.elements()] for names in reprint.names())
    patches = [
        dict(zip(("x_mm", "y_mm", "width_mm", "height_mm"), area, strict=True))
        | {"name": letter_of(index), "over": names}
        for index, (area, names) in enumerate(reprint.patches)
    ]
    return {
        "title": reprint.title,
        "whole": reprint.is_whole,
        "replace": replaced,
        "remove": removed,
        "add": added,
        "sheets": [*reprint.sheets],
        "patches": patches,
    }
