"""A game in progress: whose move it is, and building on the land. Checks come before changes."""

from collections.abc import Callable, Iterator, Sequence
from random import Random

from generator.games.colonists import choices
from generator.games.colonists.colony import OUT_OF_PIECES, TARGET, Colony, Settlement, Tower
from generator.games.colonists.content import (
    DOMES,
    LARGES_A_COLOUR,
    NUMBERS,
    TILES_A_NUMBER,
    Content,
)
from generator.games.colonists.hands import Hands
from generator.games.colonists.land import Land, Spot, spelt, tiles_from
from generator.games.colonists.moves import (
    ACTING,
    DOMING,
    ROLLING,
    SETTLING,
    Build,
    Discard,
    Discover,
    Dome,
    Draw,
    End,
    Move,
    Roll,
    Settle,
    Setup,
    Trade,
    Upgrade,
    Walk,
)
from generator.games.colonists.schema import CAPS
from generator.games.referee import IllegalMoveError, needed
from generator.games.verdicts import PlayerScore
from generator.source.names import counted, listed

_OUT_OF_TURN = (Draw, Discard, Trade)
_ALLOWED: dict[str, tuple[type, ...]] = {
    SETTLING: (Settle,),
    DOMING: (Dome,),
    ROLLING: (Roll, Trade),
    ACTING: (Draw, End, Walk, Discard, Build, Upgrade, Dome, Discover, Trade),
}
_OUT_OF_PHASE = {
    SETTLING: ("setup.order", "{} must first settle a tower and a pawn"),
    DOMING: ("setup.order", "{} must first place a free dome"),
    ROLLING: ("turn.roll", "{} must first roll the dice"),
    ACTING: ("turn.once", "the setup is over and the dice are rolled; {} must act or end the turn"),
}


class State:
    """`setup` must have passed `setup.start`."""

    def __init__(self, content: Content, names: Sequence[str], setup: Setup) -> None:
        self.content = content
        self.names = tuple(names)
        self.setup = setup
        self.land = Land(tiles_from(setup.tiles), content.rules.brick)
        self.colony = Colony(self.land, names, setup.colours)
        self.hands = Hands(content, self.names, setup.hands)
        laid = list(self.land.tiles.values())
        each = TILES_A_NUMBER * setup.piecepacks
        self.bag = [number for number in NUMBERS for _ in range(each - laid.count(number))]
        self.reach: list[dict[Spot, None]] = [{} for _ in names]
        """For each player, the places that adjoin one of their buildings."""
        self.phase = SETTLING
        self.turn = 0
        self.turns_played = 0
        self.dice: dict[str, int] = {}
        self.dice_matched = False
        self.walked = self.domed = False
        self.ending: str | None = None
        self._payers: dict[tuple[str, int], list[tuple[int, Tower]]] = {}

    def apply(self, move: Move, chance: Random | None = None) -> Move:
        kind = type(move)
        if self.ending:
            raise IllegalMoveError("end.over", f"the game is over ({self.ending})")
        if (waiting := self.hands.must_discard) and not (
            kind is Discard and move.player in waiting
        ):
            who = listed(self.names[seat] for seat in waiting)
            raise IllegalMoveError(
                "dice.discard", f"the dice match, so {who} must first discard a card"
            )
        if move.player != self.turn and kind not in _OUT_OF_TURN:
            message = f"{self.names[move.player]} moves, but it is {self.names[self.turn]}'s turn"
            raise IllegalMoveError("turn.order", message)
        if kind not in _ALLOWED[self.phase]:
            rule, message = _OUT_OF_PHASE[self.phase]
            raise IllegalMoveError(rule, message.format(self.names[self.turn]))
        made: Move = _ACTIONS[kind](self, move, chance)
        return made

    # The setup (C2)

    def _settle(self, move: Settle, _chance: Random | None) -> Settle:
        own = self.colony.settlements[move.player]
        self._check_tile(own, move.at)
        if self.land.buildings[move.at]:
            raise IllegalMoveError(
                "setup.empty-tile", f"{own.name} settles on {spelt(move.at)}, which is not empty"
            )
        self._check_pool(own, move.colour)
        self._raise_tower(move.player, Tower(move.at, move.colour))
        self.colony.move_pawn(own, move.at)
        if self.turn + 1 < len(self.names):
            self.turn += 1
        else:
            self.phase = DOMING
            self._next_free_dome(self.turn)
        return move

    def _next_free_dome(self, seat: int) -> None:
        """A player who is hemmed in, with no room for the dome, goes without."""
        while seat >= 0 and not self.sites(seat):
            seat -= 1
        self.turn, self.phase = (seat, DOMING) if seat >= 0 else (0, ROLLING)

    # The dice (C5, C6)

    def _roll(self, move: Roll, chance: Random | None) -> Roll:
        dice, colours = move.dice, self.setup.colours
        if dice is None:
            throw = needed(chance).random
            dice = {colour: int(throw() * len(NUMBERS)) for colour in colours}
        elif dice.keys() != set(colours):
            message = f"the roll has {listed(dice)}, but the dice are {listed(colours)}"
            raise IllegalMoveError("turn.dice", message)
        owed, payers = self.hands.owed, self._payers
        for die in dice.items():
            for seat, tower in payers.get(die, ()):
                owed[seat] += 1 + tower.upgraded
        numbers = list(dice.values())
        match = self.content.rules.dice_event and 2 * max(map(numbers.count, numbers)) >= len(
            numbers
        )
        self.dice_matched = match and self.hands.matching_dice()
        self.dice, self.phase = dice, ACTING
        return Roll(move.player, dice)

    # Actions (C8 to C12)

    def _walk(self, move: Walk, _chance: Random | None) -> Walk:
        own = self.colony.settlements[move.player]
        assert own.pawn is not None
        if self.walked:
            raise IllegalMoveError("pawn.once", f"{own.name}'s pawn has already moved this turn")
        if move.at not in self.land.around(own.pawn):
            message = (
                f"{own.name}'s pawn is on {spelt(own.pawn)}, which does not adjoin {spelt(move.at)}"
            )
            raise IllegalMoveError("pawn.step", message)
        self._check_room(own, move.at, self.land.pawns)
        self.colony.move_pawn(own, move.at)
        self.walked = True
        return move

    def _dome(self, move: Dome, _chance: Random | None) -> Dome:
        own, free = self.colony.settlements[move.player], self.phase == DOMING
        if free and move.pay:
            raise IllegalMoveError(
                "setup.free-dome", f"{own.name} pays for the first dome, which is free"
            )
        if self.domed:
            raise IllegalMoveError("dome.once", f"{own.name} has already bought a dome this turn")
        if len(own.domes) == DOMES:
            raise IllegalMoveError("pieces.domes", f"all {DOMES} of {own.name}'s domes are built")
        self._check_site(move.player, move.at)
        if not free:
            self.hands.pay(move.player, move.pay, self.content.dome)
            self.domed = True
        self.colony.add_dome(own, move.at)
        self.reach[move.player].update(dict.fromkeys(self.land.around(move.at)))
        if free:
            self._next_free_dome(self.turn - 1)
        return move

    def _build(self, move: Build, _chance: Random | None) -> Build:
        own = self.colony.settlements[move.player]
        self._check_pool(own, move.colour)
        if own.basics == CAPS:
            message = (
                f"all {CAPS} of {own.name}'s small pyramids are on towers; an upgrade frees one"
            )
            raise IllegalMoveError("pieces.small", message)
        self._check_site(move.player, move.at)
        self.hands.pay(move.player, move.pay, self.content.towers[move.colour])
        self._raise_tower(move.player, Tower(move.at, move.colour, built=self.turns_played))
        return move

    def _raise_tower(self, seat: int, tower: Tower) -> None:
        self.colony.add_tower(self.colony.settlements[seat], tower)
        self.reach[seat].update(dict.fromkeys(self.land.around(tower.at)))
        self._payers.setdefault((tower.colour, self.land.tiles[tower.at]), []).append((seat, tower))
        self._check_target(seat)

    def _upgrade(self, move: Upgrade, _chance: Random | None) -> Upgrade:
        own = self.colony.settlements[move.player]
        basic = (
            t for t in own.towers if t.at == move.at and t.colour == move.colour and not t.upgraded
        )
        tower, which = next(basic, None), f"{move.colour} tower on {spelt(move.at)}"
        if tower is None:
            raise IllegalMoveError("upgrade.tower", f"{own.name} has no basic {which}")
        if tower.built == self.turns_played:
            raise IllegalMoveError("upgrade.new", f"{own.name}'s {which} was built this turn")
        if own.upgrades == CAPS:
            raise IllegalMoveError(
                "pieces.medium", f"all {CAPS} of {own.name}'s medium pyramids are on towers"
            )
        self.hands.pay(move.player, move.pay, self.content.towers[move.colour])
        tower.upgraded = True
        own.upgrades += 1
        self._check_target(move.player)
        return move

    def _discover(self, move: Discover, chance: Random | None) -> Discover:
        seat, spot, number, pay = move
        own, land, where = self.colony.settlements[seat], self.land, spelt(spot)
        if not self.bag or (number is not None and number not in self.bag):
            left = f"no {number} is left in it" if self.bag else "it is empty"
            raise IllegalMoveError(
                "discover.bag", f"{own.name} draws a tile from the bag, but {left}"
            )
        if spot in land.tiles:
            raise IllegalMoveError(
                "discover.place", f"{own.name} lays a tile on {where}, which has one"
            )
        if not any(tower.at in land.around(spot) for tower in own.towers):
            raise IllegalMoveError(
                "discover.reach", f"{where} adjoins no tile with one of {own.name}'s towers"
            )
        if land.touches(spot) < land.touches_needed:
            message = (
                f"{where} touches {counted(land.touches(spot), 'tile')}, "
                f"but a new one must touch {land.touches_needed}"
            )
            raise IllegalMoveError("discover.touch", message)
        self.hands.pay(seat, pay, self.content.territory)
        if number is None:
            number = self.bag[int(needed(chance).random() * len(self.bag))]
        self.bag.remove(number)
        land.lay(spot, number)
        return Discover(seat, spot, number, pay)

    def _end(self, move: End, _chance: Random | None) -> End:
        self.hands.owed = [0] * len(self.names)
        self.turn = (self.turn + 1) % len(self.names)
        self.turns_played += 1
        self.phase = ROLLING
        self.walked = self.domed = False
        if self.colony.out_of_pieces():
            self.ending = OUT_OF_PIECES
        return move

    # Checks that several moves share

    def _check_target(self, seat: int) -> None:
        if self.colony.settlements[seat].points >= self.setup.target:
            self.ending = TARGET

    def _check_pool(self, own: Settlement, colour: str) -> None:
        if not self.colony.pool.get(colour):
            why = (
                f"all {LARGES_A_COLOUR} are used"
                if colour in self.colony.pool
                else "that colour is not in play"
            )
            raise IllegalMoveError(
                "pieces.large", f"{own.name} needs a large {colour} pyramid, but {why}"
            )

    def _check_tile(self, own: Settlement, spot: Spot) -> None:
        if spot not in self.land.tiles:
            raise IllegalMoveError(
                "tile.gap", f"{own.name} plays on {spelt(spot)}, where there is no tile"
            )

    def _check_room(self, own: Settlement, spot: Spot, kind: dict[Spot, int]) -> None:
        if not self.land.has_room(spot, kind):
            self._check_tile(own, spot)
            message = f"there is no room on {spelt(spot)}, which has {self.land.contents(spot)}"
            raise IllegalMoveError("tile.room", message)

    def _check_site(self, seat: int, spot: Spot) -> None:
        own = self.colony.settlements[seat]
        self._check_tile(own, spot)
        if spot not in self.reach[seat]:
            raise IllegalMoveError(
                "build.reach", f"{spelt(spot)} adjoins no tile with one of {own.name}'s buildings"
            )
        self._check_room(own, spot, self.land.buildings)

    # What may be done

    def sites(self, seat: int) -> list[Spot]:
        return self.land.with_room(self.reach[seat], self.land.buildings)

    def legal_moves(self) -> Iterator[Move]:
        return choices.legal_moves(self)

    def scores(self) -> tuple[PlayerScore, ...]:
        return self.colony.scores()


_ACTIONS: dict[type, Callable[..., Move]] = {
    Settle: State._settle,
    Dome: State._dome,
    Roll: State._roll,
    Draw: lambda state, move, chance: state.hands.draw(move, chance),
    Discard: lambda state, move, _: state.hands.discard(move),
    Trade: lambda state, move, _: state.hands.trade(move),
    Walk: State._walk,
    Build: State._build,
    Upgrade: State._upgrade,
    Discover: State._discover,
    End: State._end,
}
