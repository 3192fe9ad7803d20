"""Two-sided goal slips from protograf, for the pack in pack.json.

With ART=shapes it draws the routes and cities itself, with no terrain and a plain back. With
ART=pictures every slip shares map.jpg and back.jpg.
"""

import json
import os
from pathlib import Path

import protograf as p

WIDTH, HEIGHT = 88.9, 50.8
RUST, PAPER, INK = "#9c2f1e", "#f7efdc", "#33231b"

art, pack = os.environ["ART"], json.loads(Path("pack.json").read_bytes())
places = {
    city["name"]: (6.6 + city["lon"] % 360 * 47.7 / 360, 30.8 - city["lat"] * 13.5 / 90)
    for city in pack["cities"]
}

margins = {"margin_left": 19, "margin_right": 19, "margin_top": 12, "margin_bottom": 12}
p.Create(filename=f"{art}.pdf", paper="Letter", units="mm", **margins)
p.Deck(cards=len(pack["goals"]), width=WIDTH, height=HEIGHT, fill=PAPER, grid_marks=True)

if art == "pictures":
    p.Card("all", p.image("map.jpg", x=6.6, y=17.3, width=47.7, height=27))
    p.CardBack("all", p.image("back.jpg", x=0, y=0, width=WIDTH, height=HEIGHT))
else:
    ends = ([places[city] for city in route["between"]] for route in pack["routes"])
    p.Card(
        "all",
        p.rectangle(x=6.6, y=17.3, width=47.7, height=27, fill="#ecc698"),
        *(p.line(x=x, y=y, x1=x1, y1=y1, stroke=RUST) for (x, y), (x1, y1) in ends),
        *(p.circle(cx=x, cy=y, radius=0.5, fill=PAPER) for x, y in places.values()),
    )
    p.CardBack(
        "all",
        p.rectangle(x=0, y=0, width=WIDTH, height=HEIGHT, fill=RUST),
        p.text(text=pack["title"].upper(), x=WIDTH / 2, y=26, font_size=11, stroke=PAPER),
    )

p.Card("all", p.circle(cx=68.8, cy=26, radius=8, fill=RUST))
for number, goal in enumerate(pack["goals"], 1):
    a, b = goal["between"]
    p.Card(
        [number],
        p.text(text=f"{a} - {b}", x=WIDTH / 2, y=12, font_size=15, stroke=INK),
        p.text(text=str(goal["points"]), x=68.8, y=29, font_size=24, stroke=PAPER),
        *(p.circle(cx=places[city][0], cy=places[city][1], radius=2, fill=RUST) for city in (a, b)),
    )
p.Save()
