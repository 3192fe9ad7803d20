"""Two-sided goal slips from reportlab alone: no checks, no text fitting, and forms for all art.

Arguments: a pack as JSON, and the folder of the Spectral fonts.
"""

import json
import sys
from pathlib import Path

from reportlab.lib.pagesizes import letter
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

WIDTH, HEIGHT, LEFT, BOTTOM = 252, 144, 54, 36
RUST, PAPER, INK = "#9c2f1e", "#f7efdc", "#33231b"

pack = json.loads(Path(sys.argv[1]).read_bytes())
for face in ("Bold", "Italic"):
    registerFont(TTFont(face, f"{sys.argv[2]}/Spectral-{face}.ttf"))
canvas = Canvas("reportlab.pdf", letter, invariant=1, pageCompression=1)


def on_map(lat: float, lon: float) -> tuple[float, float]:
    """Return where a place falls on a slip's map."""
    return 19 + lon % 360 * 135 / 360, 56 + lat * 38 / 90


places = {city["name"]: on_map(city["lat"], city["lon"]) for city in pack["cities"]}


def draw_ticket() -> None:
    """Draw what every front has."""
    canvas.setFillColor(PAPER)
    canvas.setStrokeColor(RUST)
    canvas.roundRect(10, 10, WIDTH - 20, HEIGHT - 20, 6, fill=1)
    canvas.setLineWidth(0.4)
    canvas.rect(19, 18, 135, 76)
    canvas.setFillColor("#ecc698")
    for points in (feature["points"] for feature in pack["terrain"] if "points" in feature):
        path = canvas.beginPath()
        path.moveTo(*on_map(*points[0]))
        for point in points[1:]:
            path.lineTo(*on_map(*point))
        canvas.drawPath(path, stroke=0, fill=1)
    canvas.lines([(*places[r["between"][0]], *places[r["between"][1]]) for r in pack["routes"]])
    for place in places.values():
        canvas.circle(*place, 1.4, fill=1)
    canvas.setFillColor(RUST)
    canvas.circle(195, 70, 22, fill=1)
    canvas.setFont("Italic", 7)
    canvas.drawCentredString(195, 36, "won if joined, lost if not")


def draw_back() -> None:
    """Draw the back."""
    canvas.setFillColor(RUST)
    canvas.rect(0, 0, WIDTH, HEIGHT, stroke=0, fill=1)
    canvas.setStrokeColor(PAPER)
    for x in range(9, WIDTH, 18):
        for y in range(9, HEIGHT, 18):
            canvas.circle(x, y, 6)
    canvas.setFillColor(PAPER)
    canvas.roundRect(38, 34, 176, 76, 6, fill=1)
    canvas.setFillColor(INK)
    canvas.setFont("Bold", 11)
    canvas.drawCentredString(WIDTH / 2, 68, pack["title"].upper())


def draw_mark() -> None:
    """Draw the mark on a city."""
    canvas.setFillColor(RUST)
    canvas.circle(0, 0, 5.5, stroke=0, fill=1)


def draw_cuts() -> None:
    """Draw a sheet's cut marks."""
    canvas.lines(
        [(LEFT + n * WIDTH, y, LEFT + n * WIDTH, y + 11) for n in range(3) for y in (23, 758)]
    )
    rows = [BOTTOM + n * HEIGHT for n in range(6)]
    canvas.lines([(x, y, x + 11, y) for y in rows for x in (41, 560)])


def put(form: str, x: float, y: float) -> None:
    """Place a stored form."""
    canvas.saveState()
    canvas.translate(x, y)
    canvas.doForm(form)
    canvas.restoreState()


def front(goal: dict, x: float, y: float) -> None:
    """Draw one goal's slip."""
    a, b = goal["between"]
    put("ticket", x, y)
    for city in (a, b):
        put("mark", x + places[city][0], y + places[city][1])
    canvas.setFillColor(INK)
    canvas.setFont("Bold", 15)
    canvas.drawString(x + 20, y + 108, a)
    canvas.drawRightString(x + WIDTH - 20, y + 108, b)
    canvas.setFillColor(PAPER)
    canvas.setFont("Bold", 24)
    canvas.drawCentredString(x + 195, y + 62, str(goal["points"]))


for draw in (draw_ticket, draw_back, draw_mark, draw_cuts):
    canvas.beginForm(draw.__name__.removeprefix("draw_"), -9, -9)
    draw()
    canvas.endForm()

for start in range(0, len(pack["goals"]), 10):
    batch = pack["goals"][start : start + 10]
    for behind in (False, True):
        for index, goal in enumerate(batch):
            column = 1 - index % 2 if behind else index % 2
            x, y = LEFT + column * WIDTH, BOTTOM + (4 - index // 2) * HEIGHT
            if behind:
                put("back", x, y)
            else:
                front(goal, x, y)
        if not behind:
            canvas.doForm("cuts")
        canvas.setFillColor(INK)
        canvas.setFont("Italic", 7)
        canvas.drawString(LEFT + 9, 22, f"{pack['title']}, sheet {start // 10 + 1}")
        canvas.showPage()
canvas.save()
