"""A picture's pixels: how they look, and how they are best stored."""

from io import BytesIO
from statistics import median_low

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from generator.drawing.colours import WHITE
from generator.drawing.scene import Bitmap

_SMALL = 200_000
# PNG takes about five times the bytes of JPEG for a photograph, and fewer for line art.
_WORTH_KEEPING = 2
# A share of the shorter side. A playing card's corners have half of this radius.
_ROUNDEST_CORNER = 0.12
_OUTLINE_SAMPLES = 10


def stored(image: Image.Image, is_photograph: bool) -> Bitmap:
    """Return RGB or RGBA pixels as a PNG or a JPEG, with no metadata."""
    return Bitmap(_encoded(image, is_photograph), image.size)


def _encoded(image: Image.Image, is_photograph: bool) -> bytes:
    if image.mode == "RGBA" and image.getchannel("A").getextrema() != (255, 255):
        return _saved(_without_fringe(image), "PNG")
    image = image.convert("RGB")
    jpeg = _saved(image, "JPEG")
    if is_photograph:
        return jpeg
    png = _saved(image, "PNG")
    line_art = image.getcolors(64) is not None
    return png if line_art or len(png) < max(_SMALL, _WORTH_KEEPING * len(jpeg)) else jpeg


def _saved(image: Image.Image, kind: str) -> bytes:
    output = BytesIO()
    image.info = {}
    image.save(output, kind, quality=92, subsampling=0, compress_level=4)
    return output.getvalue()


def _without_fringe(image: Image.Image) -> Image.Image:
    """Give clear pixels the colours near them, since PDF readers blend them in when they scale."""
    near = image.convert("RGBa").filter(ImageFilter.BoxBlur(2)).convert("RGBA")
    near.putalpha(0)
    return Image.composite(image, near, image.getchannel("A").point([0] + [255] * 255))


def is_opaque(image: Image.Image) -> bool:
    """Say whether RGBA pixels hide all behind them, but for round corners and a soft edge."""
    inside, edge = Image.new("L", image.size), 1 if min(image.size) > 8 else 0
    corners = edge, edge, image.width - 1 - edge, image.height - 1 - edge
    ImageDraw.Draw(inside).rounded_rectangle(corners, int(min(image.size) * _ROUNDEST_CORNER), 255)
    return sum(image.getchannel("A").histogram(inside)[:250]) <= image.width * image.height / 2000


def outline_colours(image: Image.Image) -> tuple[str, ...]:
    """Sample the colours of the RGBA pixels that are next to clear ones, from dark to light."""
    image = ImageOps.expand(image, 1)
    opacity = image.getchannel("A")
    faint = max(opacity.tobytes()) // 3
    painted = opacity.point(lambda value: 255 if value > faint else 0)
    rim = ImageChops.subtract(painted, painted.filter(ImageFilter.MinFilter(3))).tobytes()
    colours, greys = image.convert("RGB").tobytes(), image.convert("L").tobytes()
    places = sorted((at for at, on_rim in enumerate(rim) if on_rim), key=greys.__getitem__)
    step = max(1, len(places) // _OUTLINE_SAMPLES)
    return tuple("#" + colours[3 * at : 3 * at + 3].hex() for at in places[step // 2 :: step])


def edge_colour(image: Image.Image) -> str:
    """Return the median colour of the border, or white if the border is mostly clear."""
    small = image.resize((48, 48), Image.Resampling.BOX).tobytes()
    places = (4 * (48 * y + x) for n in range(48) for e in (0, 47) for x, y in ((n, e), (e, n)))
    border = [small[at : at + 4] for at in places]
    painted = [pixel for pixel in border if pixel[3] > 127]
    if len(painted) < len(border) / 2:
        return WHITE
    middle = [median_low(pixel[channel] for pixel in painted) for channel in range(3)]
    # Each channel's middle may come from a different side, so take a colour that is really there.
    nearest = min(painted, key=lambda p: sum(abs(a - b) for a, b in zip(p, middle, strict=False)))
    return "#" + nearest[:3].hex()
