"""Loading a pack, and reporting on it."""

from dataclasses import dataclass, field

from generator.engine.arguments import SWITCH, require_argument
from generator.packs.loading import Pack, PackLike, check_pack, open_pack
from generator.source.json_types import Json, JsonObject
from generator.source.problems import READING_DOUBTS, Problem, errors_in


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
    require_argument("strict", strict, SWITCH, optional=True)
    reading = check_pack(pack)
    doubts = [problem for problem in reading.problems if problem.rule not in READING_DOUBTS]
    valid = not errors_in(reading.problems) and not (strict and doubts)
    return Validation(reading.problems, valid, reading.pack, reading.facts)


def load_pack(pack: PackLike = None) -> Pack:
    """Load a pack, by path or bundled name. Raises InputError if it has errors."""
    return open_pack(pack)
