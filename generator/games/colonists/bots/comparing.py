"""What two versions of a deck are compared by, and how both are given the same deals."""

from collections.abc import Collection, Hashable, Iterator, Mapping, Sequence
from functools import partial

from generator.engine.differences import Differences, ThingPath
from generator.engine.options import COLOURS, Options
from generator.engine.piles import CARDS
from generator.engine.shared_chance import SharedDeal, lots_of
from generator.games.colonists.bots.course import WORDS
from generator.games.colonists.bots.findings import FEW, OFTEN
from generator.games.colonists.options import PIECEPACK_COUNT
from generator.games.colonists.pack.differences import TOWER, tower_path
from generator.games.colonists.rules.content import Content, Price
from generator.games.colonists.rules.kit import kit_for
from generator.games.colonists.rules.play import die_of
from generator.playtest.feel import feel_measures
from generator.playtest.measures import Measure, Side, Target
from generator.playtest.tally import WHOLE, WHOLE_WIN
from generator.source.names import listed


def sides(
    old: Content, new: Content, differences: Differences, players: int, options: Options
) -> tuple[Side, Side]:
    """Line up the cards and the dice of two packs, with as many colours in play on each side."""
    kept, asked = differences.kept, options[COLOURS]
    newer = {c: str(kept[tower_path(c)][-1]) for c in old.towers if tower_path(c) in kept}
    older = {now: was for was, now in newer.items()}
    is_unusual = False
    if asked is None or isinstance(asked, int):
        # A higher target would otherwise bring more colours, and spoil the comparison.
        count = asked or min(len(kit_for(old, players).colours), len(new.towers))
        usual = [kit_for(each, players, count).colours for each in (old, new)]
        edits = [c for c in differences.changes if c.kind == TOWER and c.name and c.affects_play]
        before = _with_edited(usual[0], [str(c.old_path[-1]) for c in edits if c.old_path])
        after = _with_edited(usual[1], [str(c.path[-1]) for c in edits if c.path])
        is_unusual = [before, after] != usual
    else:
        before, after = _spelt(asked, old, new, older), _spelt(asked, new, old, newer)
    dice = {now: older[now] for now in after if older.get(now) in before}
    spare = [colour for colour in before if colour not in dice.values()]
    dice |= zip([colour for colour in after if colour not in dice], spare, strict=False)
    became: dict[Hashable, Hashable] = {
        was[1]: now[1] for was, now in kept.items() if was[0] == "cards"
    }
    old_cards, new_cards = lots_of(old.deck, new.deck, became)
    same_dice = {die_of(now): die_of(was) for now, was in dice.items()}
    first, second = (
        Side(
            options.replacing(COLOURS, colours),
            deal,
            f"To bring edited towers into play, the colours were {listed(colours)}."
            if is_unusual
            else "",
        )
        for colours, deal in (
            (before, SharedDeal({CARDS: old_cards})),
            (after, SharedDeal({CARDS: new_cards}, same_dice)),
        )
    )
    return first, second


def _with_edited(usual: Sequence[str], edited: Collection[str]) -> tuple[str, ...]:
    """Bring edited towers into play, in place of the last that were not edited."""
    waiting = [colour for colour in edited if colour not in usual]
    places = [number for number, colour in enumerate(usual) if colour not in edited]
    brought = dict(zip(reversed(places), waiting, strict=False))
    return tuple(brought.get(number, colour) for number, colour in enumerate(usual))


def _spelt(
    asked: Sequence[str], content: Content, other: Content, own_names: Mapping[str, str]
) -> tuple[str, ...]:
    """Give one version's names for colours that may have been named as in the other."""
    return tuple(
        content.colour_names.find(name) or own_names.get(other.colour_names.find(name) or "", name)
        for name in asked
    )


def measures(content: Content, players: int, options: Options) -> Iterator[Measure]:
    """List the figures of the whole game, and those of each building and kind of card."""
    colours = kit_for(content, players, options[COLOURS], options[PIECEPACK_COUNT]).colours
    yield from feel_measures(WORDS)
    fired = Target(high=OFTEN)
    yield Measure("rolls that fire the dice rule", ("matches",), ("rolls",), target=fired)
    yield Measure("trades a game", ("trades",), percent=False)
    for price in (content.dome, content.territory):
        yield from _of_buying(price, ("buildings", price.name))
    for colour in colours:
        price, path = content.towers[colour], tower_path(colour)
        of_tower = partial(Measure, thing=path, subject=price.name)
        yield from _of_buying(price, path)
        least = Target(low=FEW / len(colours))
        yield of_tower("share of points", ("share of points", colour), unit=WHOLE, target=least)
        started = "started", colour
        yield of_tower("wins as a first tower", ("started and won", colour), started, WHOLE_WIN)
    for card, kind in enumerate(content.cards):
        of_card = partial(Measure, thing=("cards", card), subject=f"card {kind.name}")
        yield of_card("spent a game", ("spent", card), percent=False)


def _of_buying(price: Price, path: ThingPath) -> Iterator[Measure]:
    name, number = price.name, partial(Measure, percent=False, thing=path, subject=price.name)
    yield number("bought a game", ("bought", name))
    yield number("round first bought", ("first bought in", name), ("ever bought", name))
    yield number("cards paid for each", ("cards", name), ("bought", name))
