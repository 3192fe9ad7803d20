"""Games of Martian Colonists for red and blue, steered by choosing the dice."""

import generator
from generator.source.bundled import CONTENT
from tests.support.examples import load
from tests.support.scripted import ScriptedGame, stream

AIR_FIRE = "air/fire"
COLOURS = ["red", "blue", "green", "yellow"]
# Red's tower is red and on a 0; blue's is blue and on a 1.
OPENING = [
    {"settle": [0, 0], "colour": "red"},
    {"settle": [3, 2], "colour": "blue"},
    {"dome": [2, 2]},
    {"dome": [1, 1]},
]


def colony_pack(cards=None, **rules):
    """Write a pack whose towers all cost the same, with these cards and switches."""
    return {
        "format": 1,
        "game": "colonists",
        "title": "Test",
        "rules": rules,
        "elements": ["air", "fire", "water"],
        "cards": [
            {"shows": c.split("/"), "count": n} for c, n in (cards or {AIR_FIRE: 40}).items()
        ],
        "buildings": {
            "dome": {"any": 2, "max_cards": 2},
            "territory": {"any": 4, "max_cards": 4},
            "towers": {colour: {"fire": 2, "air": 2} for colour in [*COLOURS, "black", "white"]},
        },
    }


def colony_record(**keys):
    """Write the start of a record for red and blue, with any keys replaced."""
    return {
        "game": "colonists",
        "players": ["red", "blue"],
        "colours": COLOURS,
        "piecepacks": 1,
        "tiles": [[0, 1, 2, 3], [2, 3, 4, 5], [4, 5, 0, 1]],
        "setup": {"hands": {"red": [AIR_FIRE], "blue": [AIR_FIRE]}},
    } | keys


class ColonyGame(ScriptedGame):
    """A game after the moves of its `opening`."""

    def __init__(self, pack, opening, **record):
        self.pack = generator.load_pack(pack)
        self.match = generator.Match.resume(stream(colony_record(**record)), self.pack, seed=0)
        for move in opening:
            self.play(**move)

    @property
    def owed(self):
        return [player["owed"] for player in self.seen["players"]]

    def moves(self, action):
        return [move for move in self.match.moves() if action in move]

    def roll(self, **dice):
        """Dice that are not given match nothing."""
        spare = [number for number in (5, 4, 3, 2) if number not in dice.values()]
        self.play(roll={c: dice[c] if c in dice else spare.pop() for c in self.seen["pool"]})

    def next_own_turn(self, **dice):
        self.play(end=True)
        self.roll()
        self.play(end=True)
        self.roll(**dice)

    def earn(self):
        """Start a turn in which the first tower of the player to move pays."""
        dice = {self.match.turn: COLOURS.index(self.match.turn)}
        (self.roll if self.seen["phase"] == "roll" else self.next_own_turn)(**dice)

    def afford(self, cards):
        seat = COLOURS.index(self.match.turn)
        while len(self.seen["players"][seat]["hand"]) < cards or self.seen["phase"] == "roll":
            self.earn()
            if len(self.seen["players"][seat]["hand"]) < cards:
                self.play(draw=[AIR_FIRE])


def bundled_colony():
    """Return the bundled pack as one dictionary."""
    paths = sorted((CONTENT / "colonists").glob("*.yaml"))
    return {key: value for path in paths for key, value in load(path).items()}
