"""Games of Barrakesh Express set up card by card."""

import generator
from generator import Match
from tests.support.scripted import ScriptedGame, stream

GOALS = {
    "Red": ["Ash - Birch", "Birch - Cedar", "Cedar - Dogwood"],
    "Blue": ["Dogwood - Ash", "Ash - Cedar", "Birch - Dogwood"],
}


def record(*moves, face_up=("AC", "AD", "AH"), keep=3):
    """Write a record of a two-player game on the ring map."""
    goals = {name: {"keep": dealt[:keep], "return": dealt[keep:]} for name, dealt in GOALS.items()}
    setup = {"face_up": list(face_up), "goals": goals}
    return {"game": "barrakesh", "players": list(GOALS), "setup": setup, "moves": list(moves)}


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
