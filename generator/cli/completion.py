"""What the shell offers at the Tab key, beyond the commands and choices that click knows."""

from collections.abc import Iterable
from pathlib import Path

import click
from click.shell_completion import CompletionItem

from generator.games.registry import games_by_name


def packs(_context: click.Context, _option: click.Parameter, typed: str) -> list[CompletionItem]:
    """Offer paths, or bundled names once one is begun: a shell takes either, but not both."""

    bundled = _starting(typed, games_by_name())
    if not (typed and bundled):
        return [CompletionItem(typed, type="file")]
    nearby = _starting(typed, (path.name for path in Path().iterdir()))
    return [CompletionItem(name) for name in dict.fromkeys([*bundled, *nearby])]


def papers(_context: click.Context, _option: click.Parameter, typed: str) -> list[str]:
    """Offer the bundled papers."""
    from generator.source.documents import read_template

    return _starting(typed.lower(), read_template("papers.yaml"))


def _starting(typed: str, words: Iterable[str]) -> list[str]:
    return sorted(word for word in words if word.startswith(typed))
