"""Nothing that a seat is given changes when only hidden things do."""

import copy
import inspect
from collections.abc import Iterator, Mapping
from random import Random

import pytest

from generator.games.barrakesh.rules import cards, moves
from generator.games.colonists.rules import moves as colony_moves
from generator.games.colonists.rules.moves import Accept, Offer
from tests.support.deciding import GAMES, KINDS, PACKS, each_step


def redeal(piles, chance):
    """Mix what is in some lists, and deal each as many again."""
    everything = [thing for pile in piles for thing in pile]
    chance.shuffle(everything)
    for pile in piles:
        pile[:] = [everything.pop() for _ in pile]


def mix_barrakesh(live, viewer, chance):
    """Mix all that is hidden from a viewer, and return a function that does so for a move."""
    state, pending = live.state, live._pending
    others = [seat for seat in range(len(state.names)) if seat != viewer]
    hands = [cards.cards_in(state.hands[seat]) for seat in others]
    redeal([state.pile.deck, *hands], chance)
    for seat, hand in zip(others, hands, strict=True):
        state.hands[seat] = cards.hand_of(hand)
    redeal([state.supply, *(state.goals[seat] for seat in others)], chance)
    state.setup = state.setup._replace(goals=None, hands=None)

    def any_goals(some):
        return tuple(chance.sample(state.content.goals, len(some)))

    if pending.seat != viewer:
        pending.offered = any_goals(pending.offered)

    def mix(move):
        match move:
            case _ if move is None or move.player == viewer:
                return move
            case moves.Draw(card=int()):
                return move._replace(card=chance.choice(state.rules.deck))
            case moves.DrawGoals():
                return move._replace(keep=any_goals(move.keep), back=any_goals(move.back))
            case moves.Keep():
                return move._replace(goals=any_goals(move.goals))
        return move

    return mix


def mix_colonists(live, viewer, chance):
    """Do as `mix_barrakesh` does."""
    hands, content = live.state.hands, live.state.content
    others = [hand for seat, hand in enumerate(hands.held) if seat != viewer]
    offer = live.view(viewer).offer
    # Whoever hears an offer knows that its maker holds those cards.
    shown = offer.give if offer and offer.player != viewer else ()
    for card in shown:
        hands.held[offer.player].remove(card)
    redeal([hands.pile.deck, hands.pile.discards, *others], chance)
    for card in shown:
        hands.held[offer.player].append(card)
    chance.shuffle(live.state.bag)
    live.state.setup = live.state.setup._replace(hands=None)

    def any_cards(some):
        return tuple(chance.sample(content.deck, len(some)))

    def mix(move):
        match move:
            case _ if move is None or move.player == viewer:
                return move
            case colony_moves.Draw() | colony_moves.Discard():
                return move._replace(cards=any_cards(move.cards))
            case colony_moves.Trade(partner=other) | Offer(to=int(other)) if other != viewer:
                return move._replace(give=any_cards(move.give), get=any_cards(move.get))
            case Accept(card=int()):
                return move._replace(card=chance.choice(content.deck))
        return move

    live._pending.offer = mix(live._pending.offer)
    return mix


def with_other_secrets(game, name, viewer, chance):
    """Copy a game, and change all that a viewer may not know, in the past too."""
    shared = (game._start, game.styles, *game.live._constants())
    kept = (*game.log, *game.live.moves)
    twin = copy.deepcopy(game, {id(thing): thing for thing in (*shared, *kept)})
    live = twin.live
    live.chance.seed(chance.random())
    mix = {"barrakesh": mix_barrakesh, "colonists": mix_colonists}[name](live, viewer, chance)
    live.moves[:] = map(mix, live.moves)
    twin.log = [
        step._replace(
            made=step.made._replace(choice=mix(step.made.choice), move=mix(step.made.move))
        )
        for step in twin.log
    ]
    return twin


def plain(value):
    """Turn a value into one that is equal to another just if their contents are."""
    if isinstance(value, Mapping):
        return [(key, plain(item)) for key, item in value.items()]
    if isinstance(value, list | tuple | Iterator):
        return [type(value).__name__, *map(plain, value)]
    if type(value).__name__ in ("Land", "Colony"):
        return plain(vars(value))
    return value


def all_that_is_given(game, viewer):
    """Ask a view for everything that it has, so that whatever is added to it is tested too."""
    view, given = game.view(viewer), {}
    for name in (name for name in dir(view) if name[0] != "_"):
        member = getattr(view, name)
        if not callable(member):
            given[name] = plain(member)
        elif not inspect.signature(member).parameters:
            given[name] = plain(member())
    given["json"], given["history"] = game.rules.view_json(view), game.history(viewer)
    if view.kind:
        given["hints"] = [game.hint(viewer, style) for style in game.styles]
    return given


@pytest.mark.parametrize("name", GAMES)
def test_a_view_does_not_change_when_only_hidden_things_do(name):
    chance, kinds, noticed, trials = Random(0), set(), 0, 0
    for game in each_step(PACKS[name], seed=3):
        if not (decision := game.decision):
            break
        bystander = chance.choice([None, *(s for s in range(3) if s != decision.seat)])
        for viewer in (decision.seat, bystander):
            if (decision.kind, viewer) in kinds and chance.random() < 0.6:
                continue
            kinds.add((decision.kind, viewer))
            twin = with_other_secrets(game, name, viewer, chance)
            assert all_that_is_given(twin, viewer) == all_that_is_given(game, viewer)
            owner = 1 if viewer == 0 else 0
            trials += 1
            noticed += game.rules.view_json(twin.view(owner)) != game.rules.view_json(
                game.view(owner)
            )
    assert {kind for kind, _ in kinds} == KINDS[name]
    assert noticed > trials / 2


def all_of(error):
    """Give a refusal's message and its subjects, including those that its sentence leaves out."""
    return error and (str(error), error.refusal.subjects)


@pytest.mark.parametrize("name", GAMES)
def test_a_refusal_does_not_change_when_only_hidden_things_do(name):
    chance, rules = Random(0), set()
    for game in each_step(PACKS[name], seed=4):
        if not game.decision or chance.random() < 0.7:
            continue
        seat = game.decision.seat
        # What was chosen and what happened at other times: the latter names cards and goals.
        tried = [
            thing
            for step in game.log
            for thing in (step.made.choice, step.made.move)
            if thing is not None
        ]
        twin = with_other_secrets(game, name, seat, chance)
        for choice in chance.sample(tried, min(6, len(tried))):
            choice = choice._replace(player=seat)
            refusal = game.refusal(seat, choice)
            assert all_of(twin.refusal(seat, choice)) == all_of(refusal)
            rules.add(refusal and refusal.rule)
    assert rules >= {None, "choice.chance", "choice.kind"}


@pytest.mark.parametrize("name", GAMES)
def test_everything_is_told_once_the_game_is_over(name):
    for game in each_step(PACKS[name], seed=5):
        if game.steps == 40:
            early = [game.history(viewer) for viewer in (None, 0, 1, 2)]
    late = game.history(None)
    assert all(game.history(seat) == late for seat in range(3))
    assert early[0] != late[:40]
    assert [early[told.seat + 1][n] for n, told in enumerate(late[:40])] == late[:40]
    assert [told.move for told in late if told.move] == game.live.moves
    assert game.view(None).scores() == game.live.state.scores()
