"""The program as it was first released, to be run beside today's."""

import compileall
import subprocess
import sys
from pathlib import Path

from benchmarks.measuring import Command

FIRST_RELEASE = "ff298d1"


def first_release(folder: Path) -> Command:
    """Take that commit from git into a new folder, and return the command that runs it."""
    archive = ["git", "-C", Path(__file__).parent.parent, "archive", FIRST_RELEASE]
    source = subprocess.run(archive, capture_output=True, check=True).stdout
    folder.mkdir()
    subprocess.run(["tar", "-x", "-C", folder], input=source, check=True)
    compileall.compile_dir(folder / "generator", quiet=1)
    return "env", f"PYTHONPATH={folder}", sys.executable, "-m", "generator"
