"""Things that are made only when they are first used, since most commands are over so soon."""

import re
from collections.abc import Callable
from functools import partial
from typing import cast


class Deferred:
    """Stands for a pattern or a module, which it makes once an attribute is asked for."""

    def __init__(self, make: Callable[[], object]) -> None:
        self._make = make

    def __getattr__(self, name: str) -> object:
        # An import looks for `__spec__` and `__path__`, which is not yet to use a module.
        if name.startswith("__"):
            raise AttributeError(name)
        value = vars(self)[name] = getattr(self._make(), name)
        return value


def deferred_pattern(pattern: str, flags: int = 0) -> re.Pattern[str]:
    """Do as `re.compile` does, in a module that every command loads but few need the pattern of."""
    return cast(re.Pattern[str], Deferred(partial(re.compile, pattern, flags)))
