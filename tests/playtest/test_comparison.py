"""A comparison plays the same deals on both sides, and tells what an edit did from luck."""

import math
from collections import Counter
from itertools import product
from pathlib import Path
from random import Random

import pytest

import generator
from generator.engine.differences import Differences
from generator.engine.options import NO_OPTIONS
from generator.engine.shared_chance import SharedChance, SharedDeal, lots_of
from generator.games.colonists.rules.moves import Discover, Draw, Roll
from generator.packs.differences import pack_differences
from generator.playtest.comparison import judged_figures
from generator.playtest.paired_games import PairedTrials
from generator.playtest.statistics import chance_of_signs
from generator.playtest.tally import WHOLE_WIN
from generator.playtest.trials import plan_trial
from tests.support.examples import ring
from tests.support.versions import bundled_values, renamed


def paired(write, old, new):
    packs = [generator.load_pack(write(v, f"{n}.yaml")) for n, v in (("old", old), ("new", new))]
    game, differences = packs[0].definition, pack_differences(*packs)
    sides = game.bots().sides(packs[0].content, packs[1].content, differences, 4, NO_OPTIONS)
    trials = [
        plan_trial(
            game.rules(), game.bots(), pack.content, 4, options=side.options, shared=side.deal
        )
        for pack, side in zip(packs, sides, strict=True)
    ]
    return PairedTrials(*trials, differences.kept), differences


def compared(write, old, new, **options):
    old, new = write(old, "old.yaml"), write(new, "new.yaml")
    return generator.simulate(new, compare=old, jobs=1, **options).to_json()["compare"]


def names(figures):
    return [(each["subject"], each["measure"]) for each in figures]


def goals_dealt(trial, number):
    return [goal.name for hand in trial.deal(number).live.state.goals for goal in hand]


def test_goals_are_dealt_alike_however_they_are_ordered_added_or_replaced(write):
    old, new = bundled_values("barrakesh"), bundled_values("barrakesh")
    new["goals"][0] = {"between": ["Helium", "Tempe"], "points": 9}
    new["goals"].reverse()
    pair, _ = paired(write, old, new)
    for number in range(30):
        before = [
            name.replace("Helium - Thyle", "Helium - Tempe")
            for name in goals_dealt(pair.old, number)
        ]
        assert before == goals_dealt(pair.new, number)
    new["goals"].insert(0, {"between": ["Helium", "Thyle"], "points": 4})
    pair, _ = paired(write, old, new)
    for number in range(30):
        before, after = goals_dealt(pair.old, number), goals_dealt(pair.new, number)
        first = after.index("Helium - Tempe") if "Helium - Tempe" in after else len(after)
        assert before[:first] == after[:first]


def test_the_cards_come_in_one_order_though_play_differs(write):
    def first_cards(trial, number):
        live = trial.play(number)
        cards = [*live.state.setup.face_up]
        for move in live.moves:
            cards += [move.card] if type(move).__name__ == "Draw" else move.turn_up or ()
        return cards[:54]

    old, new = bundled_values("barrakesh"), bundled_values("barrakesh")
    del new["goals"][3]
    for route in new["routes"]:
        route["cost"] -= 3
    pair, _ = paired(write, old, new)
    for number in range(3):
        assert len(cards := first_cards(pair.old, number)) == 54
        assert cards == first_cards(pair.new, number)
        assert pair.old.lineup(number) == pair.new.lineup(number)


def test_a_colony_has_the_same_tiles_dice_and_cards_though_play_differs(write):
    def chance_of(trial, number):
        live = trial.play(number)
        moves, setup = live.moves, live.state.setup
        drawn = [card for move in moves if type(move) is Draw for card in move.cards]
        cards = [*(hand[0] for hand in setup.hands), *drawn][:30]
        return (
            setup.tiles,
            [[*move.dice.values()] for move in moves if type(move) is Roll][:15],
            [name.replace("ether", "void") for name in trial.content.names_of(cards)],
            [move.number for move in moves if type(move) is Discover],
            len(moves),
        )

    old = bundled_values("colonists")
    new = renamed(renamed(old, "ether", "void"), "red", "pink")
    new["cards"].reverse()
    new["buildings"]["towers"]["blue"] = {"water": 5}
    pair, _ = paired(write, old, new)
    games = [(chance_of(pair.old, n), chance_of(pair.new, n)) for n in range(4)]
    assert all(before[:-2] == after[:-2] for before, after in games)
    # One side may discover more tiles than the other.
    found = [pair for before, after in games for pair in zip(before[-2], after[-2], strict=False)]
    assert found and all(before == after for before, after in found)
    assert any(before[-1] != after[-1] for before, after in games)


def test_each_side_draws_fairly_from_its_own_pile():
    piles = "aaabc", "abbcdd"
    lots = lots_of(*piles, {card: card for card in "abc"})
    rounds, second_cards = 3000, [Counter(), Counter()]
    for seed, side in product(range(rounds), (0, 1)):
        chance, pile = SharedChance(str(seed), SharedDeal({"cards": lots[side]})), [*piles[side]]
        second_cards[side][[chance.draw("cards", pile) for _ in range(2)][1]] += 1
    for pile, seen in zip(piles, second_cards, strict=True):
        assert all(abs(seen[card] / rounds - pile.count(card) / len(pile)) < 0.03 for card in pile)


@pytest.mark.parametrize("terms", [[1] * 10, [5, 1, 1, 1], [3, 3, 2, 2, 1, 1, 1, 1, 7], [1, 1]])
def test_the_bound_holds_for_any_terms(terms):
    totals = [abs(sum(each)) for each in product(*((term, -term) for term in terms))]
    for total in set(totals):
        exact = sum(each >= total for each in totals) / len(totals)
        assert exact <= chance_of_signs(total, sum(term**2 for term in terms))
    assert chance_of_signs(4, 1) == pytest.approx(3.18 * math.erfc(4 / math.sqrt(2)))


def invented_verdicts(pair, games, chance, old_seats, new_seats):
    total = Counter()
    for _ in range(games):
        winners = (chance.choices(range(4), seats)[0] for seats in (old_seats, new_seats))
        game = {("games",): 1, ("finished",): 1}
        pair.add(total, *(Counter(game | {("seat", seat): WHOLE_WIN}) for seat in winners))
    figures = judged_figures(pair, total, Differences(kept=dict(pair.kept)))
    return {each.measure: each.verdict for each in figures.every if each.is_clear}


def test_better_is_nearer_the_target_whichever_way_that_is(write):
    pair, _ = paired(write, *[bundled_values("colonists")] * 2)
    even, first, last = [1] * 4, [6, 1, 1, 1], [0, 1, 1, 1]
    assert invented_verdicts(pair, 200, Random(1), even, first)["seat 1 wins"] == "worse"
    assert invented_verdicts(pair, 200, Random(1), first, even)["seat 1 wins"] == "better"
    assert invented_verdicts(pair, 200, Random(1), last, even)["seat 1 wins"] == "better"
    assert invented_verdicts(pair, 200, Random(1), first, last)["seat 1 wins"] == "changed"


@pytest.mark.long
@pytest.mark.parametrize("game", ["barrakesh", "colonists"])
def test_unrelated_games_of_one_pack_seldom_get_any_verdict(write, game):
    pair, differences = paired(write, *[bundled_values(game)] * 2)
    games, chance, alarms = [pair.old.tally(range(n, n + 1)) for n in range(300)], Random(2), 0
    for size in [5, 30, 150] * 20:
        total, chosen = Counter(), chance.sample(games, 2 * size)
        for before, after in zip(chosen[::2], chosen[1::2], strict=True):
            pair.add(total, before, after)
        alarms += any(each.is_clear for each in judged_figures(pair, total, differences).every)
    assert alarms <= 3


@pytest.mark.long
def test_a_gross_edit_is_worse_and_undoing_it_is_better(write):
    old, new = bundled_values("barrakesh"), bundled_values("barrakesh")
    new["routes"][1]["cost"] = 70
    square = "square Nilosyrtis - Utopia"
    assert (f"{square} 70H", "claimed") in names(compared(write, old, new, games=60)["worse"])
    assert (f"{square} 10H", "claimed") in names(compared(write, new, old, games=60)["better"])
    new["routes"].append({"between": ["Helium", "Tempe"], "cost": 72, "suit": "clubs"})
    added = "square Helium - Tempe 72C", "claimed"
    assert added in names(compared(write, old, new, games=200, players=2)["worse"])


@pytest.mark.long
def test_an_edited_tower_is_brought_into_play_and_has_its_own_figures(write):
    old, new = bundled_values("colonists"), bundled_values("colonists")
    new["buildings"]["towers"]["white"] = {"earth": 9, "air": 9}
    report = compared(write, old, new, games=30)
    (edit,) = report["edits"]
    bought, first_round, *_ = edit["figures"]
    assert (report["before"], report["after"], edit["name"]) == ("old", "new", "white")
    assert bought["before"] > 2 * bought["after"] and bought["verdict"] == "changed"
    assert first_round["before"] < first_round["after"]
    assert ("white tower", "share of points") in names(report["worse"])
    assert "red, blue, green, yellow, black and white" in report["setup"][0]


def test_a_renamed_city_plays_the_very_same_games(write):
    report = compared(write, ring(), renamed(ring(), "Birch", "Beech"), games=12)
    assert report["edits"] == []
    assert all(each["before"] == each["after"] for each in report["whole_game"])


def test_the_older_edition_comes_first_under_its_name(gen, write):
    write(bundled_values("colonists"), "deck/pack.yaml")
    generator.keep_edition("deck", "May")
    values = bundled_values("colonists")
    values["buildings"]["towers"]["<b>x"] = {"fire": 1}
    write(values, "deck/pack.yaml")
    for pack, other, own in (("deck", "May", "draft"), ("deck/editions/May", "draft", "May")):
        run = gen("playtest", pack, "--compare", other, "--games", 2, "--out", own)
        lines, page = run.out.splitlines(), Path(own, "playtest.html").read_text("utf-8")
        assert lines[0].endswith('from "May" to "draft"')
        order = ["What was edited", 'Advice on "May"', "Better", "Worse", "Within chance"]
        assert [line for line in lines if line in order] == order
        assert f"“{own}” by itself" in page and "&lt;b&gt;x" in page and "<b>x" not in page
    ruled = generator.simulate("deck", games=2, rules={"target": 4}).to_json()
    report = ruled["compare"]
    assert (report["before"], report["after"], report["label"]) == ("draft", "target=4", "target=4")
    rounds = next(row for row in report["differences"] if row["measure"] == "rounds a game")
    assert (rounds["first"], rounds["second"]) == (
        ruled["rounds"]["mean"],
        report["report"]["rounds"]["mean"],
    )


@pytest.mark.long
def test_a_game_that_is_saved_from_a_comparison_is_one_that_was_counted(gen):
    arguments = "--rule", "trios=4", "--games", 1, "--save", 1, "--out", "o", "--json"
    moves = gen("playtest", *arguments).json["moves"]
    assert generator.check("o/game-1.yaml").moves_made == moves
