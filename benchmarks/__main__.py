"""python -m benchmarks [PART...]: print each part's figures as a Markdown table."""

import compileall
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import generator

PARTS = (
    "slips",
    "decks",
    "boards",
    "editions",
    "kits",
    "drafts",
    "growth",
    "terrain",
    "limits",
    "simulation",
    "longest_route",
    "protograf",
    "studio_score",
    "studio_design",
)


def main(names: list[str]) -> None:
    """Run the parts that are named, or all of them."""
    if unknown := [name for name in names if name not in PARTS]:
        sys.exit(f"there is no part {unknown[0]}; use {', '.join(PARTS)}")
    # Installing compiles the peers' code. This does the same for a checkout.
    compileall.compile_dir(Path(generator.__file__).parent, quiet=1)
    for name in names or PARTS:
        print(f"\n## {name}\n", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            import_module(f"benchmarks.{name}").run(Path(folder))


if __name__ == "__main__":
    main(sys.argv[1:])
