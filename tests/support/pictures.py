"""Pictures to be boards, and finding them again on what is printed."""

import base64
from io import BytesIO

from PIL import Image, ImageDraw

SIZE = (1500, 1000)
SEA, LAND, DOT = (90, 140, 175), (228, 208, 160), (255, 0, 255)
LAKE = (560, 390, 860, 610)
TOWNS = {
    "Ash": (170, 190),
    "Birch": (520, 150),
    "Cedar": (900, 160),
    "Elm": (1300, 220),
    "Fir": (160, 520),
    "Hazel": (500, 400),
    "Larch": (930, 420),
    "Maple": (1330, 560),
    "Oak": (220, 840),
    "Pine": (600, 800),
    "Rowan": (960, 760),
    "Yew": (1290, 860),
}


def island(sea=SEA, land=LAND):
    """Paint an island with a lake, and a dot for each town."""
    picture = Image.new("RGB", SIZE, sea)
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((60, 60, 1440, 940), 120, land)
    pen.ellipse(LAKE, sea)
    for at in TOWNS.values():
        pen.circle(at, 12, DOT)
    return picture


def rows(towns=TOWNS, heading="name,x,y\n"):
    """Write towns as CSV."""
    return heading + "".join(f"{name},{x},{y}\n" for name, (x, y) in towns.items())


def picture_on(board):
    """Give a board's one picture, with its x, y, width and height."""
    (image,) = board.root.findall(".//{*}image")
    data = next(value for key, value in image.items() if key.endswith("href")).partition(",")[2]
    box = [float(image.get(key)) for key in ("x", "y", "width", "height")]
    return Image.open(BytesIO(base64.b64decode(data))).convert("RGB"), box


def furthest_from_its_pixel(board, towns=TOWNS, size=SIZE):
    """Measure in millimetres how far any town is from where it should be on the picture."""
    _, (left, top, width, height) = picture_on(board)
    assert abs(height - width * size[1] / size[0]) < 0.1
    return max(
        abs(
            complex(*board.cities[name].centroid.coords[0])
            - complex(left + x * width / size[0], top + y * height / size[1])
        )
        for name, (x, y) in towns.items()
    )


def colours_under_towns(board):
    """List the picture's colour under each town."""
    picture, (left, top, width, height) = picture_on(board)
    return [
        picture.getpixel(((x - left) / width * picture.width, (y - top) / height * picture.height))
        for x, y in (city.centroid.coords[0] for city in board.cities.values())
    ]
