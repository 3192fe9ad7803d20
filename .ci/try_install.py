"""try_install.py oldest|newest FOLDER: install without constraints.txt, and use the product.

The dependencies are the oldest or the newest that pyproject.toml allows. FOLDER is emptied, and
becomes the environment.
"""

import os
import re
import signal
import subprocess
import sys
import tomllib
import urllib.request
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def oldest_pins() -> list[str]:
    """Pin each dependency to its lower bound."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    return [each.partition(",")[0].replace(">=", "==") for each in project["dependencies"]]


def run(*command: str | Path) -> None:
    """Run a command, and stop if it fails."""
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)


def try_commands() -> None:
    """Make, print, score and playtest a pack of each game, and print each kind of art."""
    for game in ("barrakesh", "colonists"):
        pack, examples = f"my-{game}", ROOT / "tests" / "examples" / game
        run("bin/gen", "new", pack, "--content", game)
        run("bin/gen", "schema", "--content", game)
        run("bin/gen", "kit", pack)
        run("bin/gen", "aids", pack, "--format", "png")
        run("bin/gen", "score", examples / "position.yaml", "--content", examples / "pack.yaml")
        run("bin/gen", "playtest", pack, "--games", "4")
    run("bin/gen", "rules", ROOT / "docs" / "vikings", "--language", "de")
    run("bin/gen", "cards", ROOT / "tests" / "faults" / "phone-photo")


def try_studio() -> None:
    """Fetch the studio's first page, and stop it as Ctrl-C does."""
    command = "bin/gen", "studio", "my-barrakesh", "--no-browser", "--port", "0"
    # A background job starts with Ctrl-C ignored, and the studio would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as studio:
        try:
            (url,) = re.findall(r"http://\S+", studio.stdout.readline())
            without_proxy = urllib.request.build_opener(urllib.request.ProxyHandler({}))
            assert b"Barrakesh Express" in without_proxy.open(url, timeout=120).read()
        finally:
            studio.send_signal(signal.SIGINT)
    assert studio.returncode == 0


if __name__ == "__main__":
    versions, folder = sys.argv[1:]
    pins = {"oldest": oldest_pins(), "newest": []}[versions]
    venv.create(folder, clear=True, symlinks=True, with_pip=True)
    os.chdir(folder)
    os.environ.pop("PYTHONPATH", None)
    os.environ |= {"GEN_SETTINGS": "settings.yaml", "GEN_STUDIO_DATA": "studio"}
    run("bin/python", "-m", "pip", "install", *pins, ROOT)
    try_commands()
    try_studio()
