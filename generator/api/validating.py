"""Loading a pack, and reporting on it."""

from dataclasses import dataclass, field

from generator.engine.arguments import SWITCH, require_argument
from generator.packs.loading import Pack, PackLike, PackReading, check_pack, open_pack
from generator.packs.pack_words import for_printing
from generator.source.json_types import Json, JsonObject
from generator.source.problems import READING_DOUBTS, InputError, Problem, errors_in, in_file_order
from generator.wording.untranslated import INCOMPLETE


@dataclass(frozen=True)
class Validation:
    """Everything that is wrong or doubtful in a pack. `pack` is None if it has errors."""

    problems: tuple[Problem, ...]
    valid: bool = False
    pack: Pack | None = None
    _facts: JsonObject = field(default_factory=dict, repr=False)

    def to_json(self) -> Json:
        problems = [problem.to_json() for problem in self.problems]
        return {"valid": self.valid, **self._facts, "problems": problems}


def validate(pack: PackLike = None, *, strict: bool = False) -> Validation:
    """Check a pack, given as a path or a bundled pack's name. With `strict`, warnings fail it."""
    require_argument("strict", strict, SWITCH)
    reading = check_pack(pack)
    problems = in_file_order([*for_printing(reading.problems), *_found_by_printing(reading)])
    doubts = [problem for problem in problems if problem.rule not in READING_DOUBTS]
    valid = not errors_in(problems) and not (strict and doubts)
    return Validation(problems, valid, None if errors_in(problems) else reading.pack, reading.facts)


def _found_by_printing(reading: PackReading) -> list[Problem]:
    """Make the components whose booklet, faces or pictures can be judged in no other way."""
    pack = reading.pack
    if pack is None or pack.misprints or any(p.rule == "font.glyph" for p in reading.problems):
        return []
    has_pixels = any(art.pixels for art in pack.assets.art.by_slot.values())
    has_own_text = pack.assets.words.booklet or pack.assets.words.catalogues
    if not (has_pixels or pack.assets.faces or has_own_text):
        return []
    from generator.api.print_jobs import make_print_job

    specs = [
        spec
        for spec in pack.definition.components.specs
        if has_pixels
        or (spec.name == "rules" and has_own_text)
        or (spec.exported_as == "deck" and pack.assets.faces)
    ]
    try:
        job = make_print_job(pack)
    except InputError as error:
        return list(error.problems)
    made, problems = [], list[Problem]()
    for spec in specs:
        try:
            made.append(spec.make(pack.content, job))
        except InputError as error:
            problems += error.problems
    problems += (each for part in made for each in part.problems if each.rule == INCOMPLETE)
    return [*problems, *pack.assets.art.too_coarse(made)]


def load_pack(pack: PackLike = None) -> Pack:
    """Load a pack, by path or bundled name. Raises InputError if it has errors."""
    return open_pack(pack)
