"""Someone's picture to PDF.

reportlab's canvas would decode it and pack it again less well, so we use its plain objects.
"""

import struct
from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO

from PIL import Image
from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFStream

from generator.drawing.scene import Bitmap


def image_of(bitmap: Bitmap) -> PDFStream:
    """Make the object that holds a picture."""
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
