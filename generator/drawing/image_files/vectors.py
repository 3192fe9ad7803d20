"""A pack's SVG pictures, which resvg draws once they are cleaned and within the limits."""

import marshal
import math
import subprocess
import sys
from dataclasses import dataclass
from io import BytesIO
from pathlib import Path
from xml.etree.ElementTree import tostring

from PIL import Image

from generator.drawing.faces import BUNDLED_FAMILIES
from generator.drawing.geometry import Box
from generator.drawing.image_files.limits import Tally, over_limit, unreadable
from generator.drawing.image_files.rasters import PREVIEW_SIDE
from generator.drawing.image_files.svg_cleaning import SANS, SERIF, cleaned
from generator.drawing.image_files.svg_survey import length, survey, view_box

# What filters and patterns cost cannot be counted beforehand. These never change a result.
_SECONDS_TO_PREVIEW, _SECONDS_TO_PRINT = 10, 120
_MOST_GIGABYTES = 2
_SCRIPT = Path(__file__).with_name("resvg_process.py")
_EVERYWHERE = Box(-20_000, -20_000, 40_000, 40_000)
_SEARCH_SIDE = 1000


@dataclass(frozen=True, eq=False)
class Drawing:
    """An SVG picture. `view` is the part of its `markup` that shows."""

    markup: str
    view: Box
    resolution: tuple[int, int] | None
    """The pixels that it would have at the density of its coarsest embedded picture."""
    notes: tuple[str, ...]

    def pixels(self, longest_side: float) -> Image.Image:
        """Draw it as RGBA. Raises BadValueError."""
        seconds = _SECONDS_TO_PREVIEW if longest_side <= PREVIEW_SIDE else _SECONDS_TO_PRINT
        return _drawn(self.markup, self.view, longest_side, seconds)


def read_drawing(data: bytes) -> Drawing:
    """Read SVG or SVGZ. Raises BadValueError."""
    tally = Tally()
    document = cleaned(data, tally)
    root = document.root
    # A percentage is of a page that we do not have, so it counts as not given.
    width, height = length(root, "width"), length(root, "height")
    is_sized = min(width, height) > 0
    if not is_sized and (own := view_box(root)):
        width, height, is_sized = own.width, own.height, True
    view = Box(0, 0, width, height) if is_sized else Box(0, 0, 100, 100)
    root.attrib |= {"x": "0", "y": "0", "width": str(view.width), "height": str(view.height)}
    root.set("overflow", "visible")
    density = survey(document, tally)
    markup = tostring(root, "unicode")
    if not is_sized:
        view = _extent(markup)
    if ground := root.get("background-color"):
        x, y, width, height = view.grown(max(view[2:]))
        markup = (
            f'<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{ground}"/>{markup}'
        )
    resolution = None
    if math.isfinite(density * max(view[2:])):
        resolution = max(1, round(view.width * density)), max(1, round(view.height * density))
    return Drawing(markup, view, resolution, tuple(tally.notes))


def _extent(markup: str) -> Box:
    """Close in on all that is drawn, for a picture that does not give its size."""
    view = _EVERYWHERE
    for _ in range(3):
        image = _drawn(markup, view, _SEARCH_SIDE, _SECONDS_TO_PREVIEW)
        if not (found := image.getbbox()):
            return view
        across, down = view.width / image.width, view.height / image.height
        left, top, right, bottom = found
        inked = Box(left * across, top * down, (right - left) * across, (bottom - top) * down)
        inked = inked.moved(view.x, view.y)
        view = inked.grown(across)
    digits = 2 - math.floor(math.log10(2 * max(inked[2:])))
    rounded = Box(*(round(value, digits) for value in inked))
    return rounded if min(rounded[2:]) > 0 else inked


def _drawn(markup: str, view: Box, longest_side: float, seconds: int) -> Image.Image:
    width, height = (max(1, round(longest_side * side / max(view[2:]))) for side in view[2:])
    folders = [root / "files" for root in BUNDLED_FAMILIES.values()]
    arguments = {
        "svg_string": f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="{" ".join(map(str, view))}" preserveAspectRatio="none">{markup}</svg>',
        "dpi": 96,
        "languages": ["en"],
        "skip_system_fonts": True,
        "font_files": [str(file) for folder in folders for file in sorted(folder.glob("*.ttf"))],
        "font_family": SERIF,
        "serif_family": SERIF,
        "sans_serif_family": SANS,
        # resvg takes an feImage's "#id" for a file if it has dropped that element. None is here.
        "resources_dir": str(folders[0]),
    }
    request = marshal.dumps(([*map(str, sys.path)], _MOST_GIGABYTES * 2**30, arguments))
    try:
        command = sys.executable, "-I", "-S", _SCRIPT
        done = subprocess.run(command, input=request, capture_output=True, timeout=seconds)
    except subprocess.TimeoutExpired:
        raise over_limit(f"{seconds} seconds to draw") from None
    if b"memory allocation" in done.stderr:
        raise over_limit(f"{_MOST_GIGABYTES} GB of memory to draw")
    if done.returncode:
        why = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
        raise unreadable(f"cannot be drawn ({why or 'it is too intricate'}); use a PNG")
    return Image.open(BytesIO(done.stdout)).convert("RGBA")
