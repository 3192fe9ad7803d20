"""A table of printed pieces, read from PDFs, and changed as the first page of changes.pdf says."""

import ctypes
import re
from collections import Counter

import numpy as np
import pypdfium2
from PIL import Image

from tests.support.printed import MM, letters, pages, paths, pieces, pixels, text_of

PER_MM = 5
SIZES = {"Goal slips": (88.9, 50.8), "Storms": (63.5, 63.5), "Resource cards": (63.5, 88.9)}
_HEADINGS = (
    "Rules",
    "Board",
    "Player aids",
    "Playing cards",
    "Pieces",
    "Box",
    "Tiles",
    *SIZES,
    "The edition’s name",
)


def faces_on(sheets, size):
    """Count the pieces of a size, each by its letters and digits, without the edition's mark."""
    found = Counter()
    for page in (page for page in sheets if not re.search(r", back\b", text_of(page))):
        marks = [(letter, box) for letter, points, box in letters(page)]
        for width, height in {size, size[::-1]}:
            for x, y in pieces(page, width, height):
                inside = "".join(
                    letter
                    for letter, box in marks
                    if x < box[0] < x + width and y < box[1] < y + height
                )
                found[re.sub("edition1|draft", "", inside)] += 1
    return found


def steps(changes):
    """Give what the first page says under each heading."""
    lines = [line.strip() for line in changes[0].get_textpage().get_text_range().splitlines()]
    found, heading = {}, None
    for line in lines:
        if re.sub(", skip.*", "", line) in _HEADINGS:
            heading = re.sub(", skip.*", "", line)
        elif heading:
            found[heading] = f"{found.get(heading, '')} {line}".strip()
    return found


def with_changes(old, said, new, is_called):
    """Take from a deck what `said` throws away, and add the `new` pieces."""
    if "Throw away all" in said or "Throw all" in said:
        return new
    left = Counter(old)
    for names in re.findall(
        r"Throw away(?:, and put the new in their place)?: (.*?)\.(?: |$)", said
    ):
        for entry in names.split("; "):
            count, name = re.fullmatch(r"(?:(\d+) × )?(.*)", entry).groups("1")
            (face,) = (face for face in left if is_called(face, name))
            left[face] -= int(count)
            assert left[face] >= 0
    return +left + new


def _patches_on(page):
    """Give each dashed outline's picture, upright, by the letter that is printed above it."""
    picture, marks, height = pixels(page, PER_MM), [*letters(page)], page.get_height()
    for shape, matrix in paths(page, forms=False):
        if pypdfium2.raw.FPDFPageObj_GetDashCount(shape) != 2 or _stroke(shape) != (58, 58, 58):
            continue
        corners = [matrix.on_point(*shape.get_matrix().on_point(*at)) for at in _points(shape)]
        xs, ys = [x * MM for x, _ in corners], [(height - y) * MM for _, y in corners]
        left, top, right, bottom = min(xs) + 0.15, min(ys) + 0.15, max(xs) - 0.15, max(ys) - 0.15
        box = [each * PER_MM for each in (left, top, right, bottom)]
        size = round(box[2] - box[0]), round(box[3] - box[1])
        cut = np.asarray(Image.fromarray(picture.astype("uint8")).resize(size, box=box))
        for turns, (x, y) in enumerate(
            (((left + right) / 2, top - 1.7), (right + 1.7, (top + bottom) / 2))
        ):
            for letter, points, (a, b, c, d) in marks:
                if points == 8.5 and abs((a + c) / 2 - x) < 0.6 and abs((b + d) / 2 - y) < 0.6:
                    yield letter, np.rot90(cut, turns)


def _stroke(shape):
    channels = [ctypes.c_uint() for _ in "rgba"]
    pypdfium2.raw.FPDFPageObj_GetStrokeColor(shape, *channels)
    return tuple(each.value for each in channels[:3])


def _points(shape):
    raw = pypdfium2.raw
    for index in range(raw.FPDFPath_CountSegments(shape)):
        x, y = ctypes.c_float(), ctypes.c_float()
        raw.FPDFPathSegment_GetPoint(raw.FPDFPath_GetPathSegment(shape, index), x, y)
        yield x.value, y.value


def patched(old, new, said, changes, new_sheets):
    """Glue on to an old board of two sheets what `said` asks for. `new` is the whole new board."""
    board, half = old.copy(), old.shape[1] // 2
    again = re.search(r"new sheets? (\d)(?: and (\d))?", said)
    numbers = (1, 2) if "Throw away all" in said else filter(None, again.groups()) if again else ()
    for number in map(int, numbers):
        (sheet,) = (page for page in changes if f"Board, sheet {number} of 2" in text_of(page))
        assert (pixels(sheet) == pixels(pages(new_sheets)[number - 1])).all()
        columns = slice(0, half) if number == 1 else slice(half, None)
        board[:, columns] = new[:, columns]
    packed = [page for page in changes[1:] if "Changes, sheet" in text_of(page)]
    patches = dict(each for page in packed for each in _patches_on(page))
    wanted = re.findall(
        r"Glue patch (\w) .*?It starts ([\d.]+) mm from the left edge and ([\d.]+)", said
    )
    assert sorted(patches) == sorted(letter for letter, *_ in wanted)
    for letter, left, top in wanted:
        x, y, patch = round(float(left) * PER_MM), round(float(top) * PER_MM), patches[letter]
        spot = board[y : y + patch.shape[0], x : x + patch.shape[1]]
        spot[:] = patch[: spot.shape[0], : spot.shape[1]]
    return board


def worst_difference(first, second):
    """Compare two boards a millimetre at a time, above the border that has the edition's mark."""
    size = first.shape[1] // PER_MM, first.shape[0] // PER_MM
    a, b = (
        np.asarray(
            Image.fromarray(each.astype("uint8")).resize(size, Image.Resampling.BILINEAR), dtype=int
        )
        for each in (first, second)
    )
    return np.abs(a - b)[:-6].max()
