"""Fields for options, which are read and checked as the flags of the same names are."""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import partial

from generator.engine.arguments import WHOLE_NUMBER
from generator.engine.options import Option, Options, bad_option, read_whole_number
from generator.source.problems import InputError
from generator.source.wordings import on_page
from generator.widgets.controls.elements import set_prop
from generator.widgets.controls.field import Field, FieldKind
from generator.widgets.controls.messages import as_sentence, refusal, refusal_text

# A flag's help may start with its game's name, and end with its default.
_HELP = re.compile(r"(?:\w+: )?(?P<words>.*?)(?:\s*\[default: (?P<default>.*)\])?")
_LONGEST_PLACEHOLDER = 12


class FormValues(dict[str, str]):
    """The text of each field of a form, by name. It is kept outside the page, for a reload."""

    def __init__(self) -> None:
        super().__init__()
        self.uploads: dict[str, bytes] = {}
        """Each file that was added to the form, by name."""
        self._suggested: dict[str, str] = {}

    def suggest(self, name: str, text: str) -> None:
        """Fill in a field, unless the user has changed what was last suggested."""
        if self.get(name, "") == self._suggested.get(name, ""):
            self[name] = self._suggested[name] = text

    def offer(self, name: str, choices: Collection[str]) -> None:
        """Suggest the first of the choices, unless the field holds one of them."""
        if self.get(name) not in choices:
            self[name] = self._suggested[name] = next(iter(choices))


def count_option(name: str, default: int, allowed: range, help: str) -> Option[int]:
    """Declare a whole number that has bounds."""

    def check(options: Options) -> None:
        if options[option] not in allowed:
            raise bad_option(name, f"give a number from {allowed[0]:,} to {allowed[-1]:,}")

    def read(text: str) -> int:
        is_grouped = re.fullmatch(r"\d{1,3}(,\d{3})+", text)
        return read_whole_number(text.replace(",", "") if is_grouped else text)

    described = f"{help}  [default: {default:,}]"
    option = Option(name, WHOLE_NUMBER, default, described, read, check=check)
    return option


SEED = count_option("seed", 0, range(1_000_000), "Another number gives another result.")


def read_options(options: Iterable[Option[object]], form: Mapping[str, str]) -> dict[str, object]:
    """Return the values of those that are filled in. Raises InputError, naming the field."""
    values = {}
    for option in options:
        if text := form.get(option.name, "").strip():
            try:
                values[option.name] = _read(option, text)
            except InputError as error:
                raise refusal(f"{_label(option)}: {on_page(error.problems[0].wording)}") from None
    return values


def read_count(option: Option[int], form: Mapping[str, str]) -> int:
    """Return a whole number, or its default. Raises InputError, naming the field."""
    return Options(read_options([option], form), [option])[option]


class OptionFields:
    """Builds a form's fields. A wrong value is kept and marked, so a job refuses to start."""

    def __init__(self, form: FormValues, on_change: Callable[[], object] = lambda: None) -> None:
        self._form, self._on_change = form, on_change
        self._fields: dict[str, Field] = {}
        self._options: dict[str, Option[object]] = {}
        self._defaults: dict[str, str] = {}

    def add(self, option: Option[object]) -> Field:
        """Build the field for an option: a switch if it takes no value."""
        parts = _HELP.fullmatch(option.help)
        assert parts is not None
        self._options[option.name] = option
        kind: FieldKind = "count" if option.kind is WHOLE_NUMBER else "text"
        help, default = as_sentence(parts["words"]), parts["default"] or ""
        if len(default) > _LONGEST_PLACEHOLDER:
            help, default = f"{help} Left empty: {default}.", ""
        self._defaults[option.name] = default
        return self.add_text(
            option.name, _label(option), help, default, kind if option.from_text else "switch"
        )

    def add_text(
        self, name: str, label: str, help: str, placeholder: str = "", kind: FieldKind = "text"
    ) -> Field:
        """Build a field that has no Option, so its text is not checked."""
        take = partial(self._take, name)
        self._fields[name] = Field(label, "", take, kind=kind, help=help, placeholder=placeholder)
        self._show(name)
        return self._fields[name]

    def add_choice(
        self, name: str, label: str, choices: Mapping[str, str], help: str = ""
    ) -> Field:
        """Build a list to choose from. It starts at the first, unless one was chosen before."""
        self._form.offer(name, choices)
        field = self.add_text(name, label, help)
        field.set_choices(choices)
        return field

    def show(self) -> None:
        """Show the form's values, which another page may have changed."""
        for name in self._fields:
            self._show(name)

    def show_defaults(self, numbers: Mapping[str, object]) -> None:
        """Show what each empty field stands for: one of these, or else its option's default."""
        for name, default in self._defaults.items():
            shown = str(number) if type(number := numbers.get(name)) is int else default
            set_prop(self._fields[name], "placeholder", shown)

    def _take(self, name: str, text: str) -> None:
        self._form[name] = text
        self._show(name)
        self._on_change()

    def _show(self, name: str) -> None:
        field, text = self._fields[name], self._form.get(name, "")
        field.value = text
        try:
            if name in self._options and text.strip():
                _read(self._options[name], text.strip())
        except InputError as error:
            field.set_problem(refusal_text(error))
        else:
            field.set_problem("")


def _label(option: Option[object]) -> str:
    return option.name.replace("_", " ").capitalize()


def _read(option: Option[object], text: str) -> object:
    try:
        value = option.from_text(text) if option.from_text else text == "true"
    except ValueError as error:
        raise refusal(str(error)) from None
    return Options({option.name: value}, [option])[option]
