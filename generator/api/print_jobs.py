"""Checking a caller's print options, and choosing the components to make."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from numbers import Real
from pathlib import Path
from typing import Any, NamedTuple

from pydantic import JsonValue

from generator.artwork.component import Component
from generator.artwork.options import AFRESH, BACK_OFFSET, OWN, POSTER, owned
from generator.artwork.print_job import PrintJob
from generator.artwork.pyramids import with_initials
from generator.engine.arguments import TEXT, require_argument
from generator.engine.content import GameContent
from generator.engine.options import COLOURS, PLAYER_COUNT, Options, bad_option, read_choice
from generator.games.contract import ComponentSpec, SomeGame
from generator.games.registry import component_options, owned_kinds
from generator.packs.assets import PackAssets
from generator.packs.loading import Pack
from generator.packs.pack_words import for_printing
from generator.press.marks import CORNERS, MARKS
from generator.press.sheets import DUPLEX_MODES, PrinterSetup
from generator.source.editions import DRAFT, LAYOUT
from generator.source.names import fold_name, listed, quoted
from generator.source.problems import (
    NOWHERE,
    READING_DOUBTS,
    UNUSED_THEME,
    InputError,
    Place,
    Problem,
    errors_in,
)
from generator.wording.untranslated import INCOMPLETE

KIT = "kit"
_FARTHEST_OFFSET = 10.0


class PrintSettings(NamedTuple):
    """The options that concern the printer and the looks, and no one component."""

    paper: str = "letter"
    duplex: str | None = None
    back_offset: tuple[float, float] = (0, 0)
    marks: str = CORNERS
    ink: str = "full"
    theme: str | None = None
    language: str | None = None


def make_print_job(pack: Pack, **given: object) -> PrintJob:
    """Check the print options and return a PrintJob.

    They are those of PrintSettings and of any game's components. Raises InputError for a wrong
    value, for a name in the pack that no font can print, or for words that would spoil a kit.
    """
    job = job_with(pack.assets, pack.title, **given)
    if errors := errors_in(for_printing(job.problems)):
        raise InputError(*errors)
    return job


def job_with(assets: PackAssets, title: str, **given: Any) -> PrintJob:
    """Do as `make_print_job` does, for a screen: the pack's content or words may be at fault."""
    settings = PrintSettings(
        **{name: given.pop(name) for name in PrintSettings._fields if name in given}
    )
    require_argument("theme", settings.theme, TEXT, optional=True)
    require_argument("language", settings.language, TEXT, optional=True)
    require_argument("back_offset", settings.back_offset, BACK_OFFSET.kind)
    options, templates = (
        Options(given, component_options()),
        assets.print_templates(settings.theme),
    )
    paper = read_choice("paper", settings.paper, templates.papers)
    duplex = (
        None
        if settings.duplex in (None, "none")
        else read_choice("duplex", settings.duplex, DUPLEX_MODES)
    )
    check_offset(settings.back_offset)
    marks = read_choice("marks", settings.marks, MARKS)
    _check_owned(options[OWN])
    low_ink = read_choice("ink", settings.ink, ("full", "low")) == "low"
    words = assets.words
    if assets.edition_name:
        words = words._replace(occasions=(*words.occasions, "edition."))
    say, doubts = words.phrasebook(settings.language)
    theme = assets.theme(templates, low_ink, say.language.code)
    theme = with_initials(theme, say.name)
    if problems := assets.unprintable(theme, "error"):
        raise InputError(*problems)
    printer = PrinterSetup(templates.papers[paper], duplex, settings.back_offset, marks)
    start = assets.starting_edition
    return PrintJob(
        say.name(title),
        theme,
        printer,
        templates.stocks,
        say,
        options,
        assets.picture,
        settings.theme and fold_name(settings.theme),
        words.author,
        words.booklet or words.game.booklet,
        (*doubts, *assets.art.notes(), *assets.low_contrast(templates)),
        words.every_phrasebook,
        decks=[deck for deck in assets.faces.decks if deck.cards],
        layouts=assets.faces.layouts,
        dedication=words.dedication,
        dedication_place=words.dedication_place,
        # A board that is laid out anew is not the edition's.
        edition=DRAFT if options[AFRESH] and assets.editions else assets.edition_name,
        kept_layout=None if options[AFRESH] else assets.kept_layout(),
        kept_layout_place=Place(str(start.path / LAYOUT)) if start else NOWHERE,
    )


def looks_among(options: Mapping[str, object]) -> dict[str, JsonValue]:
    """Keep the options that bear on how pieces look, as JSON has them. Raises TypeError."""
    return {
        name: json.loads(json.dumps(value, default=_as_plain))
        for name, value in options.items()
        if name not in ("duplex", "back_offset", "marks") and value not in (None, {})
        if value is not False
    }


def not_turned_off(
    kept: Mapping[str, JsonValue], given: Mapping[str, object]
) -> dict[str, JsonValue]:
    """Give the options that were kept, without the switches that are now given as False."""
    return {name: value for name, value in kept.items() if given.get(name) is not False}


def _as_plain(value: Any) -> object:
    return (
        dict(value)
        if isinstance(value, Mapping)
        else float(value)
        if isinstance(value, Real)
        else [*value]
    )


def check_offset(offset: tuple[float, float]) -> None:
    """Refuse a back offset that no printer could need."""
    if not all(abs(shift) <= _FARTHEST_OFFSET for shift in offset):
        raise bad_option(
            "back-offset", f"a back offset is at most {_FARTHEST_OFFSET:g} mm each way"
        )


def _check_owned(owned: Mapping[str, Sequence[object]]) -> None:
    kinds = owned_kinds()
    for name, things in owned.items():
        most = kinds[read_choice("own", name, kinds)].most
        if most is not None and not {str(count) for count in things} <= set(
            map(str, range(most + 1))
        ):
            raise bad_option("own", f"give the {name} that you own as a number up to {most}")


def components_wanted(
    game: SomeGame,
    job: PrintJob,
    component: str,
    only: Iterable[str] = (),
    skip: Iterable[str] = (),
) -> list[ComponentSpec[GameContent]]:
    """Return the component that is named or, for the kit, those that `only` and `skip` leave."""
    specs = {spec.name: spec for spec in game.components.specs}

    def known(names: Iterable[str]) -> list[str]:
        found = []
        for name in [names] if isinstance(names, str) else names:
            if fold_name(name) not in specs:
                message = f"{game.title} has no {quoted(name)}; it has {listed(specs)}"
                raise InputError(NOWHERE.error("component.unknown", message))
            found.append(fold_name(name))
        return found

    if component != KIT:
        return [specs[name] for name in known(component)]
    chosen, skipped = known(only), known(skip)
    backs = [name for name, spec in specs.items() if spec.role == "backs" and job.printer.duplex]
    if any(name in skipped for name in backs):
        raise bad_option("skip", "--duplex prints the backs; use --duplex none to go without them")
    # Printed on both sides, fronts bring their backs with them.
    skipped += [name for name in backs if name not in chosen]
    chosen = chosen or [name for name, spec in specs.items() if spec.role]
    wanted = [spec for name, spec in specs.items() if name in chosen and name not in skipped]
    if not wanted:
        raise bad_option("skip", "that leaves nothing to print")
    return wanted


def warnings_for(
    pack: Pack,
    job: PrintJob,
    specs: Sequence[ComponentSpec[GameContent]],
    made: Iterable[Component],
) -> list[Problem]:
    """Gather the warnings that bear on some components: the pack's, the options' and their own.

    Whatever may have been misread or passed over bears on everything.
    """
    made = list(made)
    own = [problem for component in made for problem in component.problems]
    own += pack.assets.art.too_coarse(made)
    said = {(problem.rule, problem.message) for problem in own}
    about = ("table.", *(start for spec in specs for start in spec.warnings))
    of_pack = [
        problem
        for problem in pack.warnings
        if (problem.rule in READING_DOUBTS or problem.rule.startswith(about))
        and (problem.rule, problem.message) not in said
        and not (
            problem.rule == UNUSED_THEME
            and fold_name(Path(str(problem.file)).stem) == job.theme_name
        )
    ]
    idle = _idle_options(pack.definition, job.options)
    return list(dict.fromkeys([*of_pack, *job.problems, *idle, *own]))


def left_in_english(job: PrintJob, what: str) -> list[Problem]:
    """Warn, if the job is in another language, of words that are the referee's."""
    message = f'{what} are the referee\'s, and will not be printed in "{job.say.language.code}"'
    return [] if job.say.language.is_english else [NOWHERE.warning(INCOMPLETE, message)]


def _idle_options(game: SomeGame, options: Options) -> Iterator[Problem]:
    """Warn of options that were given, but belong to another game."""
    taken = [PLAYER_COUNT, COLOURS, POSTER, *game.setup_options]
    taken += [option for spec in game.components.specs for option in spec.options]
    idle = [
        option.name
        for option in component_options()
        if all(option.name != each.name for each in taken) and options[option] != option.default
    ]
    idle += [
        f"own {kind.name}"
        for kind in owned_kinds().values()
        if kind not in game.components.owned_kinds and owned(options, kind)
    ]
    for name in idle:
        yield NOWHERE.warning("option.idle", f'"{name}" does nothing in {game.title}; leave it out')
