"""A rule that a pack may set otherwise. All that is shown or printed of it follows from here."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from pydantic import BeforeValidator, GetCoreSchemaHandler
from pydantic_core import CoreSchema

from generator.source import scalars, value_schemas
from generator.source.models import Model
from generator.source.names import fold_name
from generator.source.problems import BadValueError
from generator.wording.english import CatalogueEntry

_ABOUT = "# The referee, the bots and the printed rules follow these.\n"

Sentence = str | tuple[str, str]
"""One wording, or a singular and a plural. `{n}` stands for the value."""


@dataclass(frozen=True, eq=False)
class Switch:
    """Marks a field of a game's `HouseRules`, which gives the name and the default."""

    read: scalars.Reader[Any]
    sentence: Sentence | Mapping[Any, Sentence]
    """The rule as players read it. In a mapping by value, `...` stands for any other number."""
    unset: str = ""
    """The word for a default of None."""

    def __get_pydantic_core_schema__(self, kind: type, make: GetCoreSchemaHandler) -> CoreSchema:
        read = _number_or_word(self.read, self.unset) if self.unset else self.read
        return BeforeValidator(read).__get_pydantic_core_schema__(kind, make)

    @property
    def sentences(self) -> Mapping[Any, Sentence]:
        return self.sentence if isinstance(self.sentence, Mapping) else {...: self.sentence}

    @property
    def words(self) -> list[str]:
        """The values of a switch that takes no number."""
        offered = self._schema["anyOf"][0]["enum"] if "anyOf" in self._schema else ()
        return [self.written(each) for each in offered]

    @property
    def bounds(self) -> str:
        """A sentence to follow its `meaning`, if it takes a number."""
        if self.words:
            return ""
        low, high = self._schema["minimum"], self._schema["maximum"]
        return f" N is {low} to {high}." if high < scalars.LARGEST else f" N is {low} or more."

    @property
    def meaning(self) -> str:
        """Its sentences for a designer, with N for the number."""
        told = []
        for value, sentence in self.sentences.items():
            text = (sentence if isinstance(sentence, str) else sentence[1]).replace("{n}", "N")
            if value is not ...:
                text = f"With {self.written(value)}, {text[0].lower()}{text[1:]}"
            told.append(text)
        return " ".join(told)

    @property
    def _schema(self) -> value_schemas.JsonSchema:
        return value_schemas.schema_of_reader(self.read) or {}

    def written(self, value: object) -> str:
        """Give a value as a pack writes it."""
        return self.unset if value is None else str(value).lower()


class HouseRule(NamedTuple):
    """A switch that differs from its default, with the key of its sentence."""

    name: str
    message: str
    value: object


class HouseRules(Model):
    """A game's switches."""

    @classmethod
    @cache
    def declared(cls) -> dict[str, Switch]:
        """Give each switch by its name."""
        return {
            name: next(each for each in field.metadata if isinstance(each, Switch))
            for name, field in cls.model_fields.items()
        }

    @classmethod
    def usual(cls, name: str) -> str:
        """Give a switch's default as a pack writes it."""
        return cls.declared()[name].written(cls.model_fields[name].default)

    @classmethod
    def messages(cls) -> Iterator[CatalogueEntry]:
        """List the sentences, to be translated and printed like any of the game's messages."""
        for name, switch in cls.declared().items():
            for value, sentence in switch.sentences.items():
                texts = (sentence,) if isinstance(sentence, str) else sentence
                yield CatalogueEntry(_message_key(name, value), *texts)

    def written(self, name: str) -> str:
        """Give a switch's value as a pack writes it."""
        return self.declared()[name].written(getattr(self, name))

    def in_force(self) -> list[HouseRule]:
        """List the switches that differ from their defaults."""
        return [
            HouseRule(name, _message_key(name, value if value in switch.sentences else ...), value)
            for name, switch in self.declared().items()
            if (value := getattr(self, name)) != type(self).model_fields[name].default
        ]

    def commented(self, given: Collection[str]) -> str:
        """Write the key `rules`, explaining each switch. Those not `given` are commented out."""
        settings = {
            name: f"{'' if name in given else '# '}  {name}: {self.written(name)}"
            for name in self.declared()
        }
        width = max(map(len, settings.values()))
        lines = [
            f"{settings[name]:<{width}}   # {switch.meaning}{switch.bounds}\n"
            for name, switch in self.declared().items()
        ]
        return "".join([_ABOUT, "rules:\n" if given else "# rules:\n", *lines])


def _message_key(name: str, value: object) -> str:
    key = f"house.{name.replace('_', '-')}"
    return key if value is ... else f"{key}.{str(value).lower()}"


def _number_or_word(read: scalars.Reader[int], word: str) -> scalars.Reader[int | None]:
    spellings = [word, "no", "off", "false"] if word == "none" else [word]
    either = [value_schemas.schema_of_reader(read), value_schemas.choice([word], spellings)]

    @value_schemas.accepts({"anyOf": either})
    def read_either(value: object) -> int | None:
        if value is None or (isinstance(value, str) and fold_name(value) in spellings):
            return None
        try:
            return read(value)
        except BadValueError as fault:
            raise BadValueError(fault.rule, f'{fault}; its usual value is "{word}"') from None

    return read_either
