"""Located values to pydantic models, and pydantic's errors to located problems."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, TypeVar, get_args

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)
from pydantic_core import ErrorDetails

from generator.source import limits, scalars
from generator.source.names import Names, quoted
from generator.source.problems import MOST_PROBLEMS, BadValueError, InputError, Problem, ProblemList
from generator.source.values import LocatedList, LocatedMap, Null, follow, key_place

Name = Annotated[str, BeforeValidator(scalars.name)]
Text = Annotated[str, BeforeValidator(scalars.text)]
Count = Annotated[int, BeforeValidator(scalars.whole_number(1))]
CountFromZero = Annotated[int, BeforeValidator(scalars.whole_number(0))]
Number = Annotated[float, BeforeValidator(scalars.number())]
Flag = Annotated[bool, BeforeValidator(scalars.flag)]
Latitude = Annotated[float, BeforeValidator(scalars.latitude)]
Longitude = Annotated[float, BeforeValidator(scalars.longitude)]
Colour = Annotated[str, BeforeValidator(scalars.colour)]

_MOST_UNKNOWN_KEYS = 100
# An entry's fault is counted again by each list that it is in.
_MOST_FAILURES = 3 * MOST_PROBLEMS


@dataclass(eq=False, repr=False)
class _Failures:
    """A count of errors, so that validation can stop at the limit. Pydantic would go on."""

    count: int = 0
    skipped: bool = False


def _unless_too_many_failed(
    value: object, validate: ValidatorFunctionWrapHandler, info: ValidationInfo
) -> object:
    failures = info.context or _Failures()
    if failures.count > _MOST_FAILURES:
        failures.skipped = True
        return value
    try:
        return validate(value)
    except ValidationError as error:
        failures.count += error.error_count()
        raise


T = TypeVar("T")
Entry = Annotated[T, WrapValidator(_unless_too_many_failed)]
"""For the items of any list or mapping whose length has no small limit."""


def one_of(choices: object, **spellings: str) -> BeforeValidator:
    """Make a reader of the words of a Literal. `spellings` are read too, but never offered."""
    names = get_args(choices)
    return BeforeValidator(scalars.one_of({**{n: n for n in names}, **spellings}, shown=names))


def at_most(most: int, things: str, rule: str) -> BeforeValidator:
    """Make a check that refuses a long mapping before any of its entries is read."""

    def check(value: object) -> object:
        if isinstance(value, dict) and len(value) > most:
            raise BadValueError(rule, f"is over the limit of {most} {things}")
        return value

    return BeforeValidator(check)


class _WrongShapeError(ValueError):
    """Something else stands where a mapping with these keys belongs."""


class Model(BaseModel):
    """A mapping with fixed keys."""

    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)

    @model_validator(mode="before")
    @classmethod
    def _prepare(cls, value: object) -> dict[str, object]:
        fields = {field.alias or name: field for name, field in cls.model_fields.items()}
        if not isinstance(value, dict):
            keys = [key for key, field in fields.items() if field.is_required()] or list(fields)
            raise _WrongShapeError("{" + ", ".join(f"{key}: ..." for key in keys[:4]) + "}")
        prepared: dict[str, object] = {}
        known = Names(fields) if not value.keys() <= fields.keys() else None
        for key, item in value.items():
            if key in fields:
                if fields[key].is_required() or not isinstance(item, Null):
                    prepared[key] = item
            elif len(prepared) < _MOST_UNKNOWN_KEYS:
                # The error for an unknown key carries its value, so this tells it the known ones.
                prepared[key] = known
        return prepared


M = TypeVar("M", bound=Model)


def parse(model: type[M], root: LocatedMap, problems: ProblemList) -> M | None:
    """Return `root` as a `model`; or None, with every fault added to `problems`."""
    failures = _Failures()
    try:
        return model.model_validate(root, context=failures)
    except ValidationError as failure:
        problems.extend(_problems(failure.errors(include_url=False), root))
        if failures.skipped:
            problems.give_up()
        return None


def require(model: type[M], root: LocatedMap) -> M:
    """Return `root` as a `model`, or raise InputError with every fault."""
    problems = ProblemList()
    parsed = parse(model, root, problems)
    if parsed is None:
        raise InputError(*problems)
    return parsed


def part_of(model: type[M], root: LocatedMap) -> M:
    """Do as `require` does, but pass over the keys that are not the model's."""
    own = LocatedMap(root.place)
    for key in root.keys() & model.model_fields:
        own.adopt(root, key)
    return require(model, own)


def readable(model: type[M], written: LocatedMap) -> M:
    """Make a model from only the keys that are valid. All its keys must be optional."""
    sound = LocatedMap(written.place)
    for key in written.keys() & model.model_fields:
        alone = LocatedMap(written.place)
        alone.adopt(written, key)
        if parse(model, alone, ProblemList()):
            sound.adopt(written, key)
    return model.model_validate(sound)


def check_lengths(root: LocatedMap, list_limits: limits.ListLimits) -> None:
    """Refuse lists that are past their limit, before any work is spent on their entries."""
    for key, listed in root.items():
        if isinstance(listed, LocatedList):
            limits.check_length(key, listed.places, list_limits)


def _problems(errors: list[ErrorDetails], root: LocatedMap) -> Iterator[Problem]:
    misspelt = {
        (*error["loc"][:-1], error["input"].guess(str(error["loc"][-1])))
        for error in errors
        if error["type"] == "extra_forbidden"
    }
    for error in errors:
        if not (error["type"] == "missing" and error["loc"] in misspelt):
            yield _problem(error, root)


def _problem(error: ErrorDetails, root: LocatedMap) -> Problem:
    path = error["loc"]
    value, place = follow(root, path)
    keys = [step for step in path if isinstance(step, str) and step != "[key]"]
    key = keys[-1] if keys else "file"
    subject = f'an entry of "{key}"' if path and isinstance(path[-1], int) else quoted(key)
    cause = error.get("ctx", {}).get("error")
    if error["type"] == "extra_forbidden":
        holder, _ = follow(root, path[:-1])
        assert isinstance(holder, LocatedMap)
        return _unknown_key(holder, key, error["input"])
    if error["type"] == "missing":
        return place.missing(key)
    if isinstance(cause, BadValueError):
        return place.error(cause.rule, f"{subject} {cause}")
    if isinstance(cause, _WrongShapeError):
        wanted = str(cause)
    else:
        wanted = '"key: value" pairs' if error["type"] == "dict_type" else "a list, such as [a, b]"
    return place.error("value.type", f"{subject} {scalars.wrong_type(wanted, value)}")


def _unknown_key(mapping: LocatedMap, key: str, known: Names) -> Problem:
    if ":" in key:
        hint = "put a space after the colon"
    elif "." in key and known.find(key.partition(".")[0]):
        hint = "write it as {}: {{{}: ...}}".format(*key.split(".", 1))
    elif mapping[key] == "" and not known.guess(key):
        hint = "if a comma cut it off the value before, put that whole value in quotes"
    else:
        hint = known.hint(key)
    message = f"there is no key {quoted(mapping.written[key][0])} here; {hint}"
    return key_place(mapping, key).error("key.unknown", message)


def exactly_two(wanted: str) -> BeforeValidator:
    """Make a check that a list has two entries. `wanted` describes them in its message."""

    def check(value: object) -> object:
        if not isinstance(value, list):
            raise scalars.wrong_type(wanted, value)
        if len(value) != 2:
            raise BadValueError("value.length", f"needs {wanted}, but lists {len(value)}")
        return value

    return BeforeValidator(check)
