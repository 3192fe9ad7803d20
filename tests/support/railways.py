"""Games of Barrakesh Express set up card by card."""

import io

import pytest

import generator
from generator import Match
from generator.source.yaml_writer import yaml_document

GOALS = {
    "Red": ["Ash - Birch", "Birch - Cedar", "Cedar - Dogwood"],
    "Blue": ["Dogwood - Ash", "Ash - Cedar", "Birch - Dogwood"],
}


def stream(text):
    return io.BytesIO((text if isinstance(text, str) else yaml_document(text)).encode())


def record(*moves, face_up=("AC", "AD", "AH"), keep=3):
    """A record of a two-player game on the ring map."""
    goals = {name: {"keep": dealt[:keep], "return": dealt[keep:]} for name, dealt in GOALS.items()}
    setup = {"face_up": list(face_up), "goals": goals}
    return {"game": "barrakesh", "players": list(GOALS), "setup": setup, "moves": list(moves)}


class Game:
    """Moves are made by the player whose turn it is, unless another is named."""

    @property
    def seen(self):
        return self.match.ruling().table

    def play(self, **move):
        return self.match.play({"player": self.match.turn, **move})

    def refusal(self, **move):
        """The rule that a move breaks. The table must be left as it was."""
        before = self.match.ruling()
        move = {"player": self.match.turn or before.players[0].name, **move}
        with pytest.raises(generator.IllegalMoveError) as error:
            self.match.play(move)
        assert self.match.ruling() == before
        assert generator.check(stream(self.match.record()), self.pack).table == before.table
        self.message = error.value.message
        return error.value.rule


class Table(Game):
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
