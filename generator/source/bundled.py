"""The packs and templates that ship with the program."""

from functools import cache
from pathlib import Path

from generator.source.documents import read_file
from generator.source.values import Mapping

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel holds these folders inside the package; a checkout, beside it.
_HOME = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
CONTENT = _HOME / "content"
TEMPLATES = _HOME / "templates"


@cache
def template(name: str) -> Mapping:
    return read_file(TEMPLATES / name).root
