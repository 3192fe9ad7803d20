"""Someone's picture to PDF.

reportlab's canvas would decode it and pack it again less well, so we use its plain objects.
"""

import struct
from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO

from PIL import Image
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream
from reportlab.pdfgen.canvas import Canvas

from generator.drawing.geometry import PT, Box
from generator.drawing.scene import Bitmap


def draw_bitmap(canvas: Canvas, bitmap: Bitmap, box: Box, name: str) -> None:
    """Store a picture as a form of this name, and draw it over `box`."""
    canvas.beginForm(name, 0, 0, 1, 1)
    # This makes reportlab declare a version of PDF that has translucency.
    canvas.setFillAlpha(1)
    canvas.endForm(
        Contents=PDFStream(PDFDictionary(), "/Picture Do"),
        Resources=PDFDictionary({"XObject": PDFDictionary({"Picture": _image(bitmap)})}),
    )
    x, y, width, height = (value / PT for value in box)
    canvas.addLiteral(f"q {width:.4f} 0 0 {-height:.4f} {x:.4f} {y + height:.4f} cm")
    canvas.doForm(name)
    canvas.addLiteral("Q")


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
