"""Games of Barrakesh Express set up card by card."""

import generator
from generator import Match
from tests.support.scripted import ScriptedGame, stream

GOALS = {
    "Red": ["Ash - Birch", "Birch - Cedar", "Cedar - Dogwood"],
    "Blue": ["Dogwood - Ash", "Ash - Cedar", "Birch - Dogwood"],
}


def record(*moves, face_up=("AC", "AD", "AH"), keep=3, hands=None):
    """Write a record of a two-player game on the ring map."""
    goals = {name: {"keep": dealt[:keep], "return": dealt[keep:]} for name, dealt in GOALS.items()}
    setup = {"face_up": list(face_up), "goals": goals}
    if hands:
        setup["hands"] = dict(zip(GOALS, hands, strict=True))
    return {"game": "barrakesh", "players": list(GOALS), "setup": setup, "moves": list(moves)}


def random_mix(pack, chance):
    """Give a pack whose squares cost at most 40, with switches at random that can be played."""
    limit = chance.choice([2, 3, 5, 8, 14, 27, "none", "none"])
    dealt = chance.randint(1, min(8, len(pack["goals"]) // 2))
    starting = chance.choice([0, 1, 4, 12][: {2: 2, 3: 2, 5: 3, 8: 3}.get(limit, 4)])
    rules = {
        "trios": chance.choice([3, 5]),
        "face_up": chance.choice([1, 3, 52 - 4 * starting]),
        "anchor": chance.choice(["held", "paid"]),
        "exact_cover": chance.random() < 0.5,
        "both_doubles": chance.random() < 0.5,
        "longest_route_bonus": chance.choice([0, 10]),
        "starting_hand": starting,
        "cards_a_turn": chance.choice([1, 2, 3, 10]),
        "hand_limit": limit,
        "jokers": chance.choice([0, 1, 2, 8]),
        "goals_dealt": dealt,
        "goals_kept": chance.randint(0, dealt),
        "goals_drawn": chance.choice([1, 2, 3, 8]),
    }
    return pack | {"rules": rules}


class RailwayGame(ScriptedGame):
    """Red and Blue draw the cards given."""

    def __init__(self, pack, red="", blue="", **setup):
        self.pack = generator.load_pack(pack)
        self.match = Match.resume(stream(record(**setup)), self.pack, seed=0)
        wanted = {"Red": red.split(), "Blue": blue.split()}
        spare = [f"{rank}{suit}" for rank in "2345" for suit in "SH"]
        spare = [card for card in spare if card not in wanted["Red"] + wanted["Blue"]]
        for _ in range(max(map(len, wanted.values()))):
            for cards in wanted.values():
                self.play(draw=cards.pop(0) if cards else spare.pop(0))

    def claim(self, square, pay, pyramids, **more):
        return self.play(claim=square, pay=pay.split(), pyramids=pyramids.split(), **more)

    def draw_all(self, row=False):
        while self.seen["deck"]:
            self.play(draw="?")
        while row and self.seen["face_up"]:
            self.play(take=self.seen["face_up"][0])

    def refused_claim(self, square, pay, pyramids, **more):
        return self.refusal(claim=square, pay=pay.split(), pyramids=pyramids.split(), **more)
