"""Someone's picture to PDF.

reportlab's canvas cannot put gradients or translucency in a form, so we use its plain objects.
"""

import struct
from collections.abc import Iterable, Sequence
from functools import lru_cache
from io import BytesIO
from itertools import pairwise

from PIL import Image
from reportlab.pdfbase.pdfdoc import PDFArray, PDFDictionary, PDFStream, PDFZCompress
from reportlab.pdfgen.canvas import Canvas

from generator.drawing.colours import BLACK, WHITE, channels, mix
from generator.drawing.geometry import PT, Box, Transform
from generator.drawing.paths import polygon, written
from generator.drawing.scene import (
    Bitmap,
    Gradient,
    Illustration,
    Inked,
    Layer,
    Mark,
    Mask,
    Outline,
    Pen,
    Stop,
)

_STEPS = "%.3f %.3f m", "%.3f %.3f l", "%.3f %.3f %.3f %.3f %.3f %.3f c", "h"
_CAPS, _JOINS = ("butt", "round", "square"), ("miter", "round", "bevel")
_UPSIDE_DOWN = Transform(1, 0, 0, -1, 0, 1)


def draw_illustration(canvas: Canvas, picture: Illustration, name: str) -> None:
    """Store a picture as a form of this name, and draw it."""
    content = _Content(picture.box, {})
    content.draw(picture.marks)
    canvas.beginForm(name, *_corners(picture.box))
    # This makes reportlab declare a version of PDF that has translucency.
    canvas.setFillAlpha(1)
    canvas.endForm(Contents=content.stream(), Resources=content.resources())
    canvas.addLiteral(f"q {1 / PT:.6f} 0 0 {1 / PT:.6f} 0 0 cm")
    canvas.doForm(name)
    canvas.addLiteral("Q")


class _Content:
    """The operators of one form, and the objects that they name."""

    def __init__(self, box: Box, images: dict[bytes, PDFStream]) -> None:
        self.box, self.images = box, images
        self.operators: list[str] = []
        self.named: dict[str, dict[str, object]] = {}

    def stream(self, **entries: object) -> PDFStream:
        return PDFStream(
            PDFDictionary(entries), "\n".join(["q", *self.operators, "Q"]), [PDFZCompress]
        )

    def resources(self) -> PDFDictionary:
        return PDFDictionary({kind: PDFDictionary(each) for kind, each in self.named.items()})

    def draw(self, marks: Iterable[Mark]) -> None:
        for mark in marks:
            self.operators.append("q")
            if isinstance(mark, Layer):
                self._layer(mark)
            elif isinstance(mark, Bitmap):
                if mark.data not in self.images:
                    self.images[mark.data] = _image(mark)
                name = self._name("XObject", self.images[mark.data])
                self.operators.append(f"{_matrix(_UPSIDE_DOWN.then(mark.transform))} {name} Do")
            elif isinstance(mark.ink, Gradient):
                self._shaded(mark, mark.ink)
            else:
                self._plain(mark, mark.ink)
            self.operators.append("Q")

    def _name(self, kind: str, thing: object) -> str:
        known = self.named.setdefault(kind, {})
        name = f"{kind[0]}{len(known)}"
        known[name] = thing
        return f"/{name}"

    def _set(self, **state: object) -> None:
        self.operators.append(f"{self._name('ExtGState', PDFDictionary(state))} gs")

    def _fade(self, opacity: float) -> None:
        if opacity < 1:
            self._set(ca=f"{opacity:.4f}", CA=f"{opacity:.4f}")

    def _group(self, marks: Iterable[Mark]) -> PDFStream:
        inner = _Content(self.box, self.images)
        inner.draw(marks)
        return inner.stream(
            Type="/XObject",
            Subtype="/Form",
            BBox=_array(_corners(self.box)),
            Group="<< /S /Transparency /CS /DeviceRGB /I true >>",
            Resources=inner.resources(),
        )

    def _layer(self, layer: Layer) -> None:
        if layer.clip:
            self.operators.append(_clipping(layer.clip))
        if layer.opacity == 1 and not layer.mask:
            self.draw(layer.marks)
            return
        if layer.mask:
            kind = "/Alpha" if layer.mask.by_opacity else "/Luminosity"
            self._set(SMask=PDFDictionary({"S": kind, "G": self._group(layer.mask.marks)}))
        self._fade(layer.opacity)
        self.operators.append(f"{self._name('XObject', self._group(layer.marks))} Do")

    def _plain(self, mark: Inked, colour: str) -> None:
        self._fade(mark.opacity)
        ink, path = _numbers(channels(colour)), _path(mark.outline)
        if mark.pen:
            self.operators.append(f"{ink} RG {_pen(mark.pen)} {path} S")
        else:
            self.operators.append(f"{ink} rg {path} {'f*' if mark.outline.even_odd else 'f'}")

    def _shaded(self, mark: Inked, gradient: Gradient) -> None:
        """Paint a gradient. PDF's are opaque and fill areas, so the rest is done with masks."""
        whole = Outline([polygon(self.box.corners)])
        if mark.pen:
            line = Mask([Inked(mark.outline, WHITE, 1, mark.pen)])
            self._layer(Layer([Inked(whole, gradient)], mark.opacity, mask=line))
        elif any(stop.opacity < 1 for stop in gradient.stops):
            solid = tuple(stop._replace(opacity=1) for stop in gradient.stops)
            greys = tuple(Stop(s.share, mix(BLACK, WHITE, s.opacity)) for s in gradient.stops)
            veil = Mask([Inked(whole, gradient._replace(stops=greys))])
            sheet = Inked(whole, gradient._replace(stops=solid))
            self._layer(Layer([sheet], mark.opacity, mark.outline, veil))
        else:
            self._fade(mark.opacity)
            name = self._name("Shading", _shading(gradient))
            self.operators += [_clipping(mark.outline), f"{_matrix(gradient.transform)} {name} sh"]


def _corners(box: Box) -> tuple[float, ...]:
    return box.x, box.y, box.right, box.bottom


def _numbers(values: Iterable[float]) -> str:
    return " ".join(f"{value:.6f}".rstrip("0").rstrip(".") for value in values)


def _array(values: Iterable[float]) -> str:
    return f"[{_numbers(values)}]"


def _matrix(transform: Transform) -> str:
    return f"{_numbers(transform)} cm"


def _path(outline: Outline) -> str:
    return " ".join(written(outline.strokes, *_STEPS))


def _clipping(outline: Outline) -> str:
    return f"{_path(outline)} {'W*' if outline.even_odd else 'W'} n"


def _pen(pen: Pen) -> str:
    return (
        f"{_matrix(pen.transform) if pen.transform else ''} {pen.width:.4f} w"
        f" {_CAPS.index(pen.cap)} J {_JOINS.index(pen.join)} j {pen.mitre_limit:.3f} M"
        f" {_array(pen.dash)} {pen.dash_offset:.4f} d"
    )


def _shading(gradient: Gradient) -> PDFDictionary:
    spans = [(a, b) for a, b in pairwise(gradient.stops) if b.share > a.share]
    blends = [
        f"<< /FunctionType 2 /Domain [0 1] /N 1"
        f" /C0 {_array(channels(a.colour))} /C1 {_array(channels(b.colour))} >>"
        for a, b in spans
    ]
    function = {
        "FunctionType": 3,
        "Domain": "[0 1]",
        "Functions": PDFArray(blends),
        "Bounds": _array(a.share for a, _ in spans[1:]),
        "Encode": _array((0, 1) * len(spans)),
    }
    return PDFDictionary(
        {
            "ShadingType": 3 if gradient.focus else 2,
            "ColorSpace": "/DeviceRGB",
            "Coords": _array((*gradient.focus, 0, 0, 1) if gradient.focus else (0, 0, 1, 0)),
            "Extend": "[true true]",
            "Function": PDFDictionary(function),
        }
    )


def _image(bitmap: Bitmap) -> PDFStream:
    if not bitmap.is_png:
        return _samples(bitmap.data, bitmap.pixels, "/DeviceRGB", Filter="/DCTDecode")
    if Image.open(BytesIO(bitmap.data)).mode == "RGB":
        return _lossless(bitmap.data, bitmap.pixels, 3)
    colours, opacity = _separated(bitmap.data)
    return _lossless(colours, bitmap.pixels, 3, SMask=_lossless(opacity, bitmap.pixels, 1))


# A kit puts one picture in several documents, and this is slow for a large one.
@lru_cache(maxsize=16)
def _separated(png: bytes) -> tuple[bytes, bytes]:
    image = Image.open(BytesIO(png))
    return _png(image.convert("RGB")), _png(image.getchannel("A"))


def _png(image: Image.Image) -> bytes:
    output = BytesIO()
    image.save(output, "PNG", compress_level=4)
    return output.getvalue()


def _lossless(png: bytes, size: Sequence[int], colours: int, **entries: object) -> PDFStream:
    """Make an image of a PNG's compressed rows, which PDF can read as they are."""
    rows, at = [], 8
    while at < len(png):
        length, kind = struct.unpack_from(">I4s", png, at)
        if kind == b"IDAT":
            rows.append(png[at + 8 : at + 8 + length])
        at += length + 12
    return _samples(
        b"".join(rows),
        size,
        "/DeviceRGB" if colours == 3 else "/DeviceGray",
        Filter="/FlateDecode",
        DecodeParms=f"<< /Predictor 15 /Colors {colours} /Columns {size[0]} >>",
        **entries,
    )


def _samples(data: bytes, size: Sequence[int], space: str, **entries: object) -> PDFStream:
    fixed = {"Type": "/XObject", "Subtype": "/Image", "BitsPerComponent": 8, "Interpolate": "true"}
    own = {"Width": size[0], "Height": size[1], "ColorSpace": space}
    return PDFStream(PDFDictionary(fixed | own | entries), data)
