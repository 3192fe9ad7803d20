"""Filling a booklet's template, which may be a stranger's.

Jinja's sandbox keeps a template from our objects, but not from taking all time and memory. So only
a small part of Jinja is allowed, and every loop and value is counted.
"""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from traceback import walk_tb

import jinja2
from jinja2 import nodes
from jinja2.ext import Extension
from jinja2.lexer import Token, TokenStream
from jinja2.runtime import Context
from jinja2.sandbox import ImmutableSandboxedEnvironment

from generator.source.names import Names, quoted
from generator.source.problems import InputError, Place, Problem
from generator.wording.letter_case import lower, titled, upper, with_capital
from generator.wording.phrasebook import Phrasebook
from generator.wording.written_booklets import (
    MOST_CHARACTERS,
    as_template,
    too_long,
    was_written_by_gen,
)

LONGEST_VALUE = 2000
_MOST_STEPS, _LONGEST_RANGE = 200_000, 200
TOO_LONG = f"a value is longer than {LONGEST_VALUE:,} characters"
TRACE = re.compile("\x01(\\d{1,6})\x01|[\x02\x03]")
"""In a traced booklet: the number of the line that follows, or the start or the end of a value."""
VALUE_START, _VALUE_END = "\x02", "\x03"
_LARGEST_NUMBER = 10**9
_ALLOWED = (
    *(nodes.Template, nodes.Output, nodes.TemplateData, nodes.If, nodes.For, nodes.Assign),
    *(nodes.Name, nodes.Const, nodes.Getattr, nodes.Getitem, nodes.Tuple, nodes.List, nodes.Call),
    *(nodes.Filter, nodes.Test, nodes.CondExpr, nodes.Compare, nodes.Operand),
    *(nodes.And, nodes.Or, nodes.Not, nodes.Neg),
    *(nodes.Add, nodes.Sub, nodes.Mul, nodes.Div, nodes.FloorDiv, nodes.Mod),
)
_METHODS = ("items", "keys", "values")
_LONE_TAG = re.compile(r"^[ \t]*(\{[%#][^\n]*?)(-?[%#]\})[ \t]*\n", re.MULTILINE)
# Rule names, the names of figures, and addresses.
_NOT_PROSE = re.compile(r"(`[^`\n]{0,99}`|\]\([^)\n]{0,999}\)|(?:https?://|www\.)\S+)")
_WHAT_IS_ALLOWED = "a booklet may use only values, filters, arithmetic, if, for and set"


class _Markup(str):
    """Markdown that is not to be escaped."""

    __slots__ = ()


def escaped(value: object) -> str:
    """Escape a value, so that a pack's words are never read as Markdown."""
    if isinstance(value, _Markup):
        return value
    text = re.sub(r"([\\`*_\[\]<>|&~])", r"\\\1", _text(value))
    # These would start a heading, a list or a rule, if the value starts a line.
    return re.sub(r"^(\d*)([#+=-]|(?<=\d)[.)])(?=[ #=-]|$)", r"\1\\\2", text)


def _text(value: object) -> str:
    # Jinja reports an undefined name as it is turned into text.
    if not isinstance(value, str | int | float | jinja2.Undefined):
        raise TypeError("only text and numbers can be printed; for a list, use the filter listed")
    return str(value)


def short_range(*bounds: int) -> range:
    """Do as `range` does, within a limit."""
    if len(numbers := range(*bounds)) > _LONGEST_RANGE:
        raise OverflowError(f"a range has more than {_LONGEST_RANGE} numbers")
    return numbers


class TemplateFilters:
    """The filters for one filling of a template. Each raises OverflowError past a limit."""

    def __init__(self, say: Phrasebook) -> None:
        self._say, self._steps = say, 0

    def by_name(self) -> dict[str, Callable[..., object]]:
        """List the filters. `metered` is put on every loop, with the size of its body."""
        say, code = self._say, self._say.language.code
        texts: dict[str, Callable[..., str]] = {
            "counted": self._counted,
            "in_words": lambda number: say.in_words(int(number)),
            "times": lambda count, what: say.times(int(count), say.renamed(_text(what), str)),
            "listed": lambda items, joiner="and": _Markup(say.listed(self._each(items), joiner)),
            "cells": lambda items: _Markup(" | ".join(self._each(items))),
            "repeated": _repeated,
            "capitalize": lambda value: with_capital(lower(_text(value), code), code),
            "lower": lambda value: lower(_text(value), code),
            "title": lambda value: titled(_text(value), code),
            "upper": lambda value: upper(_text(value), code),
        }
        return {
            **{name: self._bounded(apply) for name, apply in texts.items()},
            "first": lambda items: self._all(items)[0],
            "last": lambda items: self._all(items)[-1],
            "length": len,
            "metered": self._metered,
        }

    def _spend(self, steps: int) -> None:
        self._steps += steps
        if self._steps > _MOST_STEPS:
            raise OverflowError(f"it takes more than {_MOST_STEPS:,} steps")

    def _metered(self, items: Iterable[object], size: int = 1) -> Iterator[object]:
        for item in items:
            self._spend(max(1, size))
            yield item

    def _all(self, items: Iterable[object]) -> Sequence[object]:
        return list(self._metered(items))

    def _each(self, items: Iterable[object]) -> list[str]:
        return [escaped(item) for item in self._metered(items)]

    def _bounded(self, apply: Callable[..., str]) -> Callable[..., str]:
        def bounded(*values: object) -> str:
            if len(text := apply(*values)) > LONGEST_VALUE:
                raise OverflowError(TOO_LONG)
            self._spend(len(text) // 10)
            return text

        return bounded

    def _counted(self, number: object, noun: object) -> str:
        try:
            return self._say(
                f"count.{_text(noun)}", n=number if isinstance(number, int) else _text(number)
            )
        except KeyError:
            raise ValueError(f'it cannot count "{noun}"; write the noun after the number') from None


def _repeated(text: object, count: int) -> str:
    if len(_text(text)) * count > LONGEST_VALUE:
        raise OverflowError(TOO_LONG)
    return _Markup(_text(text) * count)


class _Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset(("+", "-", "*", "/", "//", "%"))

    def call_binop(self, context: Context, operator: str, left: object, right: object) -> object:
        if not all(isinstance(n, int | float) and abs(n) <= _LARGEST_NUMBER for n in (left, right)):
            raise TypeError(f'"{operator}" takes only numbers, up to {_LARGEST_NUMBER:,}')
        return super().call_binop(context, operator, left, right)

    def is_safe_callable(self, obj: object) -> bool:
        # Jinja would let a string's `format` through, and that can be given any width.
        is_method = isinstance(getattr(obj, "__self__", None), dict)
        return obj is short_range or (is_method and getattr(obj, "__name__", "") in _METHODS)

    def is_safe_attribute(self, obj: object, attr: str, value: object) -> bool:
        if isinstance(obj, dict):
            return attr in _METHODS
        return (
            isinstance(obj, jinja2.runtime.LoopContext) and attr[0] != "_" and not callable(value)
        )


def _renaming(say: Phrasebook, traced: bool) -> type[Extension]:
    """Make an extension that renames in the template's own text, and so never in a value."""

    class Renaming(Extension):
        def filter_stream(self, stream: TokenStream) -> Iterator[Token]:
            for token in stream:
                if token.type == "data":
                    parts = _NOT_PROSE.split(token.value)
                    parts[::2] = [say.renamed(part, escaped) for part in parts[::2]]
                    lines = enumerate("".join(parts).split("\n"), token.lineno)
                    token = token._replace(
                        value="\n".join(
                            f"\x01{n}\x01{line}" if traced else line for n, line in lines
                        )
                    )
                yield token

    return Renaming


def _environment(say: Phrasebook, traced: bool) -> jinja2.Environment:
    def between_marks(value: object) -> str:
        return VALUE_START + escaped(value) + _VALUE_END

    sandbox = _Sandbox(
        undefined=jinja2.StrictUndefined,
        finalize=between_marks if traced else escaped,
        keep_trailing_newline=True,
        extensions=[_renaming(say, traced)],
    )
    sandbox.filters, sandbox.globals = TemplateFilters(say).by_name(), {"range": short_range}
    # Tests such as `odd` would apply % to text, which can make it any length.
    sandbox.tests = {name: sandbox.tests[name] for name in ("defined", "undefined")}
    return sandbox


def _check(tree: nodes.Template, place: Place) -> None:
    """Refuse what is not allowed, and have every loop count its steps."""
    for node in list(tree.find_all(nodes.Node)):
        nested = isinstance(node, nodes.List | nodes.Tuple) and not all(
            isinstance(item, nodes.Const) or getattr(item, "ctx", None) == "store"
            for item in node.items
        )
        if not isinstance(node, _ALLOWED) or nested or getattr(node, "recursive", False):
            reaches_out = nodes.Include | nodes.Import | nodes.FromImport | nodes.Extends
            fault = "a booklet cannot read another file" if isinstance(node, reaches_out) else ""
            where = place._replace(line=node.lineno)
            raise InputError(where.error("template.unsafe", fault or _WHAT_IS_ALLOWED))
        if isinstance(node, nodes.Const) and len(str(node.value)) > LONGEST_VALUE:
            raise InputError(_failure(OverflowError(TOO_LONG), Names(()), place))
        if isinstance(node, nodes.For):
            size = nodes.Const(sum(1 for _ in node.find_all(nodes.Node)))
            node.iter = nodes.Filter(
                node.iter, "metered", [size], [], None, None, lineno=node.lineno
            )


def filled(template: str, facts: Mapping[str, object], say: Phrasebook, place: Place) -> str:
    """Translate a template, rename its things and fill it with `facts`. Raises InputError."""
    if was_written_by_gen(template):
        template, say = as_template(template), say.for_renamed(template)
    return _rendered(say.translated(template + "\n"), facts, say, place, traced=False)


def traced(template: str, facts: Mapping[str, object], say: Phrasebook, place: Place) -> str:
    """Fill a template as it is written, and mark its lines and values as TRACE finds them."""
    if was_written_by_gen(template):
        template, say = as_template(template), say.for_renamed(template)
    return _rendered(template + "\n", facts, say, place, traced=True)


def _rendered(
    template: str, facts: Mapping[str, object], say: Phrasebook, place: Place, traced: bool
) -> str:
    # A tag on a line of its own leaves no empty line. Its newline moves inside, to keep numbers.
    source = _LONE_TAG.sub(_swallowing_newline, template)
    sandbox, parts, length = _environment(say, traced), [], 0
    try:
        tree = sandbox.parse(source)
        _check(tree, place)
        tree.set_environment(sandbox)
        for part in sandbox.from_string(tree).generate(facts):
            parts.append(part)
            if (length := length + len(TRACE.sub("", part) if traced else part)) > MOST_CHARACTERS:
                raise too_long(place)
    except InputError:
        raise
    except jinja2.TemplateSyntaxError as error:
        where = place._replace(line=min(error.lineno, len(template.splitlines())))
        raise InputError(where.error("template.syntax", str(error.message))) from None
    except Exception as error:  # A template can fail in as many ways as Python can.
        raise InputError(_failure(error, Names(facts), place)) from None
    return "".join(parts).strip("\n") + "\n"


def _swallowing_newline(tag: re.Match[str]) -> str:
    return tag[0] if re.search(r"[%#]\}", tag[1]) else f"{tag[1]}\n{tag[2]}"


def _failure(error: Exception, known: Names, place: Place) -> Problem:
    lines = [n for frame, n in walk_tb(error.__traceback__) if frame.f_code.co_filename[0] == "<"]
    where = place._replace(line=lines[-1] if lines else None)
    if isinstance(error, jinja2.exceptions.SecurityError):
        return where.error("template.unsafe", _WHAT_IS_ALLOWED)
    if isinstance(error, OverflowError | RecursionError | SyntaxError | MemoryError):
        cause = error if isinstance(error, OverflowError) else "it is nested too deeply"
        return where.error("limit.template", f"the booklet is over a limit: {cause}")
    if name := re.fullmatch(r"'(\w+)' is undefined", str(error)):
        return where.error(
            "template.value", f"there is no {quoted(name[1])}; {known.hint(name[1])}"
        )
    return where.error("template.value", f"this cannot be worked out: {error}")
