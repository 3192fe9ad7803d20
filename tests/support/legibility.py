"""Measuring printed text against the pixels that are rendered behind it."""

import ctypes

import numpy as np
import pypdfium2
from pypdfium2 import raw

from tests.support import printed

_PER_MM = 2


def luminance(colours):
    """Return WCAG's relative luminance of red, green and blue, each from 0 to 255."""
    shares = np.asarray(colours) / 255
    linear = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4)
    return linear @ (0.2126, 0.7152, 0.0722)


def _texts(page):
    """Give each run of text, with the matrix from its form's space to the page's."""
    matrices = [pypdfium2.PdfMatrix()]
    kinds = raw.FPDF_PAGEOBJ_FORM, raw.FPDF_PAGEOBJ_TEXT
    for shape in page.get_objects(filter=kinds, max_depth=15):
        del matrices[shape.level + 1 :]
        if shape.type == raw.FPDF_PAGEOBJ_FORM:
            matrices.append(shape.get_matrix().multiply(matrices[-1]))
        else:
            yield shape, matrices[-1]


def contrasts(page, least):
    """Give each run of text whose contrast with most of what is behind it is under `least`."""
    runs, scale, height = [], _PER_MM * printed.MM, page.get_height()
    for shape, matrix in _texts(page):
        ink = [ctypes.c_uint() for _ in "rgba"]
        raw.FPDFPageObj_GetFillColor(shape, *ink)
        runs.append((shape, [each.value for each in ink[:3]], matrix.on_rect(*shape.get_bounds())))
        raw.FPDFTextObj_SetTextRenderMode(shape, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
    picture = printed.pixels(page, _PER_MM)
    assert runs, "every page has at least a footer"
    for shape, ink, (left, bottom, right, top) in runs:
        rows = slice(int((height - top) * scale), int((height - bottom) * scale) + 1)
        area = rows, slice(int(left * scale), int(right * scale) + 1)
        behind, own = luminance(picture[area]) + 0.05, luminance(ink) + 0.05
        ratio = np.median(np.maximum(behind / own, own / behind))
        if not ratio >= least and not _is_covered(shape, page, picture, area):
            spot = round(left * printed.MM), round((height - top) * printed.MM)
            yield round(float(ratio), 2), f"#{bytes(ink).hex()} at {spot}"


def _is_covered(shape, page, without, area):
    """Say whether something is drawn over some text, so that it shows in no colour at all."""
    raw.FPDFTextObj_SetTextRenderMode(shape, raw.FPDF_TEXTRENDERMODE_FILL)
    raw.FPDFPageObj_SetFillColor(shape, 255, 0, 254, 255)
    return (printed.pixels(page, _PER_MM)[area] == without[area]).all()


def faint_text(path, least):
    """List the text in a PDF whose contrast is under `least`. Pages that repeat are passed over."""
    found, seen = [], set()
    for number, page in enumerate(printed.pages(path), 1):
        words = "".join(filter(str.isalpha, printed.text_of(page)))
        if words not in seen:
            seen.add(words)
            found += [(ratio, number, run) for ratio, run in contrasts(page, least)]
    return sorted(found)
