"""Two-sided cards from reportlab alone: no checks, no text fitting, and forms for all art.

Arguments: a CSV file of titles and texts, and the folder of the Spectral fonts.
"""

import csv
import re
import sys
from pathlib import Path

from reportlab.lib.pagesizes import letter
from reportlab.lib.utils import simpleSplit
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

WIDTH, HEIGHT, LEFT, BOTTOM = 180, 252, 54, 36
PURPLE, PAPER, INK = "#6b3a86", "#f7efdc", "#33231b"

cards = list(csv.DictReader(Path(sys.argv[1]).read_text().splitlines()))
for face in ("Bold", "Medium"):
    registerFont(TTFont(face, f"{sys.argv[2]}/Spectral-{face}.ttf"))
canvas = Canvas("reportlab.pdf", letter, invariant=1, pageCompression=1)

canvas.beginForm("frame")
canvas.setFillColor(PAPER)
canvas.setStrokeColor(PURPLE)
canvas.roundRect(10, 10, WIDTH - 20, HEIGHT - 20, 6, fill=1)
canvas.rect(19, 104, WIDTH - 38, 96)
canvas.setFillColor(PURPLE)
canvas.rect(19, 204, WIDTH - 38, 29, stroke=0, fill=1)
canvas.endForm()

canvas.beginForm("back")
canvas.setFillColor(PURPLE)
canvas.rect(0, 0, WIDTH, HEIGHT, stroke=0, fill=1)
canvas.setStrokeColor(PAPER)
for x in range(9, WIDTH, 18):
    for y in range(9, HEIGHT, 18):
        canvas.circle(x, y, 6)
canvas.endForm()

canvas.beginForm("heart")
canvas.setFillColor("#a81f2f")
canvas.circle(4, 3, 4, stroke=0, fill=1)
canvas.endForm()


def write(line: str, y: float) -> None:
    """Centre a line, with its bold words and its signs."""
    parts = [part for part in re.split(r"(\*\*.*?\*\*|♥)", line) if part]
    runs = [(part.strip("*"), "Bold" if "*" in part else "Medium") for part in parts]
    widths = [9 if text == "♥" else stringWidth(text, face, 9) for text, face in runs]
    x = (WIDTH - sum(widths)) / 2
    for (text, face), width in zip(runs, widths, strict=True):
        if text == "♥":
            canvas.saveState()
            canvas.translate(x, y)
            canvas.doForm("heart")
            canvas.restoreState()
        else:
            canvas.setFont(face, 9)
            canvas.drawString(x, y, text)
        x += width


def front(card: dict) -> None:
    """Draw one card."""
    canvas.doForm("frame")
    canvas.setFillColor(PAPER)
    canvas.setFont("Bold", 12)
    canvas.drawCentredString(WIDTH / 2, 214, card["title"].upper())
    canvas.setFillColor(INK)
    text = card["text"].replace(":hearts:", "♥")
    for number, line in enumerate(simpleSplit(text, "Medium", 9, WIDTH - 46)):
        write(line, 90 - 11 * number)


for start in range(0, len(cards), 8):
    for behind in (False, True):
        for index, card in enumerate(cards[start : start + 8]):
            column = 1 - index % 2 if behind else index % 2
            canvas.saveState()
            canvas.translate(LEFT + column * HEIGHT, BOTTOM + (4 - index // 2) * WIDTH)
            canvas.rotate(-90)
            if behind:
                canvas.doForm("back")
            else:
                front(card)
            canvas.restoreState()
        canvas.setFillColor(INK)
        canvas.setFont("Medium", 7)
        canvas.drawString(LEFT + 9, 22, f"Storms, sheet {start // 8 + 1}")
        canvas.showPage()
canvas.save()
