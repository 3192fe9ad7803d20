"""What games show about a colony: its towers, its dice and its trade."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from operator import countOf

from generator.engine.verdicts import PlayerScore
from generator.games.colonists.bots.course import WORDS, Purchases, course_of, purchases_in
from generator.games.colonists.rules.colony import OUT_OF_PIECES, TARGET, Colony
from generator.games.colonists.rules.content import Card, Content
from generator.games.colonists.rules.moves import Build, Dome, Move, Trade, Upgrade
from generator.games.colonists.rules.state import State
from generator.playtest.evidence import Hypothesis
from generator.playtest.feel import count_course, feelings
from generator.playtest.findings import Chart, Findings, OwnRate, Unused
from generator.playtest.statistics import rate
from generator.playtest.tally import WHOLE, WHOLE_WIN, Counts, Tally, counts_by_number
from generator.source.json_types import JsonObject
from generator.source.names import counted, listed

OFTEN = 0.5
# A colour gives few points if it gives under this share of the mean.
FEW = 0.6
# Faults of these sizes are clear, so games that would not show them are too few.
_CLEAR_OFTEN, _CLEAR_FEW = 0.6, 0.1


def observe(
    state: State,
    moves: Sequence[Move],
    _scores: Sequence[PlayerScore],
    shares: Sequence[int],
    tally: Counts,
) -> None:
    """Count the towers built, the cards paid and the trades made in one game, and its feel."""
    tally["rolls",] += state.rolls
    tally["matches",] += state.matching_rolls
    tally["percent matching", 100 * state.matching_rolls // max(1, state.rolls)] += 1
    tally["target", state.setup.target] += 1
    observe_colours(state.colony, tally)
    for own, share in zip(state.colony.settlements, shares, strict=True):
        # The first tower is free, and is its owner's choice before any card is seen.
        tally["started", own.towers[0].colour if own.towers else ""] += 1
        tally["started and won", own.towers[0].colour if own.towers else ""] += share
    tally["trades",] += countOf(map(type, moves), Trade)
    purchases = purchases_in(moves)
    count_course(course_of(state, purchases), shares, tally)
    _count_purchases(state.content, purchases, len(shares), tally)


def _count_purchases(content: Content, purchases: Purchases, players: int, tally: Counts) -> None:
    payments: dict[str, list[tuple[Card, ...]]] = {}
    for turn, move in purchases:
        if type(move) is Build or type(move) is Upgrade:
            name = content.towers[move.colour].name
        else:
            name = (content.dome if type(move) is Dome else content.territory).name
        if name not in payments:
            payments[name] = []
            tally["ever bought", name] += 1
            tally["first bought in", name] += turn // players + 1
        payments[name].append(move.pay)
    for name, paid in payments.items():
        tally["bought", name] += len(paid)
        tally["cards", name] += sum(map(len, paid))
    for card, count in Counter(chain(*chain(*payments.values()))).items():
        tally["spent", card] += count


def observe_colours(colony: Colony, tally: Counts) -> None:
    """Count the points that each colour of tower gave in one game."""
    tally["colours", len(colony.pool)] += 1
    points = dict.fromkeys(colony.pool, 0)
    for own in colony.settlements:
        for tower in own.towers:
            points[tower.colour] += tower.points
    total = max(1, sum(points.values()))
    for colour in colony.pool:
        tally["in play", colour] += 1
        tally["points", colour] += points[colour]
        tally["even share", colour] += WHOLE // len(colony.pool)
        tally["share of points", colour] += WHOLE * points[colour] // total


def findings(content: Content, players: int, tally: Tally) -> Findings:
    """Report on the colours of tower, the matching dice and trade."""
    games = max(1, tally["finished",])
    colours = [colour for colour in content.towers if tally["points", colour]]
    points = {colour: tally["points", colour] / tally["in play", colour] for colour in colours}
    bought = {colour: tally["bought", content.towers[colour].name] for colour in colours}
    cards = {c: tally["cards", content.towers[c].name] / max(1, bought[c]) for c in colours}
    wins = {c: rate(tally["started and won", c] / WHOLE_WIN, tally["started", c]) for c in colours}
    fired = rate(tally["matches",], tally["rolls",])
    by_game = counts_by_number(tally, "percent matching")
    matching = OwnRate("rolls that fire the dice rule", fired, tally["rolls",], by_game)
    facts: JsonObject = {
        "towers": [
            {
                "colour": c,
                "points_a_game": round(points[c], 3),
                "cards_each": round(cards[c], 3),
                **wins[c].to_json(),
            }
            for c in colours
        ],
        "matching_dice": matching.to_json(),
        "trades_a_game": round(tally["trades",] / games, 2),
    }
    charts = [
        Chart(
            "Points from each colour",
            [(c, points[c], None, None) for c in colours],
            False,
            remark="In a game, for all players.",
            meaning="The points that each colour of tower gives all players together in a game.",
        ),
        Chart(
            "Cards paid for each tower or upgrade",
            [(c, cards[c], None, None) for c in colours if bought[c]],
            False,
            meaning="How many cards are handed over for one, on average.",
        ),
        Chart(
            "Wins by the colour of the first tower",
            [(c, *wins[c]) for c in colours if tally["started", c]],
            mark=1 / players,
            meaning="How often a player wins who starts with a tower of this colour.",
        ),
        Chart(
            "Matching dice",
            [("rolls on which a card is lost or won", *fired)],
            meaning="How often this rule applies. Over half is too often.",
        ),
    ]
    runs_out = tally["ending", OUT_OF_PIECES] >= tally["games",] - tally["finished",]
    more_colours = "add a colour, or " if len(colours) < len(content.towers) else ""
    remedies = {
        TARGET: f"The large pyramids run out first: {more_colours}lower the target"
        if runs_out
        else "Towers may come too slowly: lower their costs, or the target",
        "builder": "Room may not be worth paying for: lower the costs of domes and tiles",
        "expander": "Room may be too cheap: raise the costs of domes and tiles",
    }
    hypotheses = [_on_dice(matching), *_on_towers(content, tally)]
    return Findings(
        facts,
        charts,
        hypotheses,
        remedies,
        caveats=_caveats(content, tally),
        feel=feelings(WORDS, players, tally),
        unused=_unused(content, tally) if tally["finished",] else (),
    )


def _unused(content: Content, tally: Tally) -> list[Unused]:
    absent = [colour for colour in content.towers if not tally["in play", colour]]
    unbuilt = [c for c in content.towers if c not in absent and not tally["points", c]]
    unbought = [p.name for p in (content.dome, content.territory) if not tally["bought", p.name]]
    unspent = [kind.name for card, kind in enumerate(content.cards) if not tally["spent", card]]
    return [
        Unused("colours", "Colours of tower that were not on the table", absent),
        Unused("towers", "Colours that were there, but that nobody built", unbuilt),
        Unused("buildings", "What nobody bought", unbought),
        Unused("cards", "Cards that never paid for anything", unspent),
    ]


def _on_dice(matching: OwnRate) -> Hypothesis:
    return Hypothesis(
        "dice",
        "the matching dice",
        sum(percent * games for percent, games in matching.by_game.items()) / 100,
        sum(matching.by_game.values()),
        OFTEN,
        _CLEAR_OFTEN,
        f"The matching-dice rule fires on {matching.rate.value:.0%} of rolls. "
        "An odd number of colours makes it rarer.",
    )


def _on_towers(content: Content, tally: Tally) -> Iterator[Hypothesis]:
    for colour in content.towers:
        if games := tally["in play", colour]:
            even = tally["even share", colour] / WHOLE / games
            yield Hypothesis(
                "towers",
                f"the {colour} tower",
                tally["share of points", colour] / WHOLE,
                games,
                FEW * even,
                _CLEAR_FEW * even,
                f"The {colour} tower gives few points. It may be dear for what it is worth: "
                "lower its cost.",
            )


def _caveats(content: Content, tally: Tally) -> list[str]:
    """Say if the target or the number of colours varied, since both change how a game ends."""

    def spread(counts: Mapping[int, int]) -> str:
        return listed(f"{value} in {counted(games, 'game')}" for value, games in counts.items())

    targets, colours = counts_by_number(tally, "target"), counts_by_number(tally, "colours")
    caveats = []
    if targets.keys() - {content.rules.target}:
        caveats.append(
            f"The pack's target is {content.rules.target}, but it was {spread(targets)}."
        )
    if len(colours) > 1:
        caveats.append(f"The figures mix different numbers of colours: {spread(colours)}.")
    return caveats
