"""Where a new pack goes."""

import os
from itertools import count
from pathlib import Path


def free_folder(output: Path, name: str) -> Path:
    """Return a path under `output` at which there is nothing yet, numbering the name if need be."""
    folders = (output / (name if number == 1 else f"{name}-{number}") for number in count(1))
    return next(folder for folder in folders if not os.path.lexists(folder))
