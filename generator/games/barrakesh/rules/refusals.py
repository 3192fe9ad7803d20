"""Why a move is refused. Each check raises IllegalMoveError, and changes nothing."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.engine.move_errors import IllegalMoveError
from generator.engine.players import PlayerName
from generator.games.barrakesh.rules import cards
from generator.games.barrakesh.rules.cards import BIT, JOKER, NAMES, Card, Hand
from generator.games.barrakesh.rules.content import Goal, Route
from generator.games.barrakesh.rules.legality import cards_over_limit, square_fault
from generator.games.barrakesh.rules.moves import (
    DISCARD,
    NEXT_CARD,
    Claim,
    Discard,
    Draw,
    Move,
    Take,
)
from generator.games.barrakesh.rules.pyramids import SIZES, Pyramids, covers, stacks
from generator.games.barrakesh.rules.state import State
from generator.games.barrakesh.rules.suits import ANY, SUITS
from generator.games.barrakesh.rules.switches import Switches
from generator.source.names import counted, listed
from generator.source.problems import Refusal


class Cards(NamedTuple):
    """Cards as the subject of a refusal. With an `anchor`, they are told with their worth."""

    cards: Sequence[Card]
    anchor: int | None = None

    def __str__(self) -> str:
        return self.written(NAMES)

    def written(self, names: Sequence[str]) -> str:
        """Write them, given what to call each card of the deck."""
        if self.anchor is None:
            return " ".join(names[card] for card in self.cards)
        return cards.explain_worth(self.cards, self.anchor, names)


class Between(NamedTuple):
    """A route as the subject of a refusal, by its cities alone."""

    route: Route

    def __str__(self) -> str:
        return f"{self.route.a} - {self.route.b}"


class Whereabouts(str):
    """Where a card or a goal is, as the subject of a refusal. It may name players."""


def check_rest_of_turn(state: State, move: Move) -> None:
    """Refuse anyone's move but the draw or the discard that an unfinished turn needs (B3)."""
    name, is_own = PlayerName(state.names[state.turn]), move.player == state.turn
    if state.unfinished == NEXT_CARD and not (is_own and isinstance(move, Take | Draw)):
        raise IllegalMoveError(
            "draw.count",
            "{player} has drawn {drawn} of {due} cards, and must draw another first",
            player=name,
            drawn=state.cards_drawn,
            due=state.rules.cards_a_turn,
        )
    if state.unfinished == DISCARD and not (is_own and isinstance(move, Discard)):
        raise IllegalMoveError(
            "hand.limit",
            "{player} is {over} over the hand limit of {limit}, and must discard first",
            player=name,
            over=counted(cards_over_limit(state.hands[state.turn], state.rules), "card"),
            limit=state.rules.hand_limit,
        )


def check_discard(state: State, player: int, card: Card) -> None:
    """Refuse a discard that the hand limit does not call for, or of a card that is not held."""
    name, hand = PlayerName(state.names[player]), state.hands[player]
    if state.unfinished != DISCARD:
        raise IllegalMoveError(
            "hand.discard",
            "{player} may discard only after drawing past the hand limit"
            if state.rules.hand_limit
            else "{player} may not discard, since there is no hand limit",
            player=name,
        )
    if not cards.holds(hand, card):
        raise IllegalMoveError(
            "hand.discard",
            "{player} discards {card}, but holds {hand}",
            on_screen="{player} cannot discard {card} while holding {hand}",
            player=name,
            card=Cards([card]),
            hand=Cards(cards.cards_in(hand)),
        )


def check_square(state: State, player: int, route: Route) -> None:
    """Refuse a square that is taken, or that its twin bars."""
    if not (rule := square_fault(state, player, route)):
        return
    name = state.names[player]
    if rule == "claim.taken":
        holder = next(n for n, own in zip(state.names, state.claims, strict=True) if route in own)
        sentence = "{player} claims {square}, which {holder} holds"
        raise IllegalMoveError(
            rule,
            sentence,
            player=PlayerName(name),
            square=route,
            holder=PlayerName(holder),
            on_screen="{holder} already holds {square}",
        )
    sentence = "{player} holds the other square of {route}, and may not hold both"
    raise IllegalMoveError(rule, sentence, player=PlayerName(name), route=Between(route))


def check_payment(name: str, hand: Hand, claim: Claim, held: bool) -> Hand:
    """Refuse cards that are not held, or do not pay (B5). Gives the cards paid, as a hand."""
    route, paid, shown = claim.route, 0, set()
    for card in claim.pay:
        if not cards.holds(hand - paid, card):
            raise IllegalMoveError(
                "claim.hand",
                "{player} pays {card}{again}, but holds {hand}",
                on_screen="{player} cannot pay {card}{again} while holding {hand}",
                player=PlayerName(name),
                card=Cards([card]),
                again=" once too often" if claim.pay.count(card) > 1 else "",
                hand=Cards(cards.cards_in(hand)) if hand else "no cards",
            )
        paid += BIT[card]
        if card != JOKER:
            shown.add(card // cards.SUIT_SIZE)
    allowed = cards.suits_for(route.suit)
    if len(shown) > 1 or (shown and shown.isdisjoint(allowed)):
        raise IllegalMoveError(
            "claim.suit",
            "{player} pays in {used} for {route}, which takes {wanted}",
            on_screen="{route} takes {wanted}, so it cannot be paid for in {used}",
            player=PlayerName(name),
            used=[SUITS[suit] for suit in sorted(shown)],
            route=Between(route),
            wanted="any one suit" if route.suit == ANY else route.suit,
        )
    for suit in shown or allowed:
        if cards.payment_worth(hand, paid, suit, held) >= route.cost:
            return paid
    value, suit = max((cards.payment_worth(hand, paid, s, held), s) for s in shown or allowed)
    raise IllegalMoveError(
        "claim.cost",
        "{player} pays {value} in {suit} ({cards}) for {route}, which costs {cost}"
        if claim.pay
        else "{player} pays nothing for {route}, which costs {cost}",
        on_screen="{route} costs {cost}, but the cards chosen make {value} in {suit} ({cards})"
        if claim.pay
        else "{route} costs {cost}, and no card is chosen to pay for it",
        player=PlayerName(name),
        value=value,
        suit=SUITS[suit],
        cards=Cards(claim.pay, cards.anchor_for(hand, paid, suit, held)),
        route=Between(route),
        cost=route.cost,
    )


def check_cover(name: str, stash: Pyramids, claim: Claim, rules: Switches) -> None:
    """Refuse a stack that the stash lacks, or that does not cover the square (B6)."""
    route, stack = claim.route, claim.pyramids
    if stack in stacks(route.pips, stash, rules.exact_cover):
        return
    if not stash.holds(stack):
        size = next(index for index in range(len(SIZES)) if stack[index] > stash[index])
        raise IllegalMoveError(
            "cover.stash",
            "{player} plays {count} {size}, but has {left} left",
            on_screen="that stack needs {count} {size}, but {player} has {left} left",
            player=PlayerName(name),
            count=stack[size],
            size=SIZES[size],
            left=stash[size] or "none",
        )
    if not covers(stack, route.pips, rules.exact_cover):
        too_many = stack.pips > route.pips and not rules.exact_cover
        raise IllegalMoveError(
            "cover.pips",
            "{player} covers {route} with {pips} ({stack}), but a cost of {cost} takes {needed}, "
            "one for each {per_pip} points or part{spare}",
            on_screen="{route} takes {needed_pips}, so it cannot be covered with {pips} ({stack})",
            player=PlayerName(name),
            route=Between(route),
            pips=counted(stack.pips, "pip"),
            stack=stack,
            cost=route.cost,
            needed=route.pips,
            needed_pips=counted(route.pips, "pip"),
            per_pip=rules.points_per_pip,
            spare=", and could leave a pyramid off" if too_many else "",
        )


def stash_refusal(stash: Pyramids, route: Route) -> Refusal:
    """Tell a player why no stack of theirs covers a square."""
    return Refusal(
        "cover.stash" if stash.pips < route.pips else "cover.pips",
        "{square} takes {pips}, which {stash} cannot make"
        if any(stash)
        else "{square} takes {pips}, and you have no pyramid left",
        square=route,
        pips=counted(route.pips, "pip"),
        stash=stash,
    )


def hand_refusal(hand: Hand, route: Route) -> Refusal:
    """Tell a player why no cards of theirs pay for a square."""
    return Refusal(
        "claim.cost",
        "{square} costs {cost}, and your best suit is worth {most}"
        if route.suit == ANY
        else "{square} costs {cost}, and your {suit} are worth {most}",
        square=route,
        cost=route.cost,
        suit=route.suit,
        most=cards.most_payable(hand)[route.suit],
    )


def suit_refusal(route: Route) -> Refusal:
    """Tell a player why a card cannot go towards a square."""
    return Refusal("claim.suit", "this square takes {suit}", suit=route.suit)


def face_up_refusal(state: State, player: int, card: Card) -> IllegalMoveError:
    """Make the refusal to take a card that is not in the row."""
    return IllegalMoveError(
        "draw.face-up",
        "{player} takes {card}, but the face-up row is {row}",
        on_screen="{card} cannot be taken, since the face-up row is {row}",
        player=PlayerName(state.names[player]),
        card=Cards([card]),
        row=Cards([*state.row]) if state.row else "empty",
    )


def check_refill(
    state: State, turn_up: Sequence[Card] | None, taken: int, spent: Sequence[Card] = ()
) -> None:
    """Refuse cards that could not have refilled the row. None leaves them to chance."""
    if turn_up is None or not (turn_up or taken or spent):
        return
    due = state.refill_size(taken, len(spent))
    if len(turn_up) != due:
        raise IllegalMoveError(
            "draw.refill",
            'the row is refilled with {due} after this move, but "turn_up" lists {count}',
            on_screen="the row needs {due} turned up after this move, not {count}",
            due=counted(due, "card"),
            count=len(turn_up),
        )
    if (card := state.pile.first_missing(turn_up, spent)) is not None:
        where = "listed once too often" if turn_up.count(card) > 1 else _whereabouts(state, card)
        sentence = "{card} is turned up, but it is {where}"
        raise IllegalMoveError(
            "draw.deck",
            sentence,
            card=Cards([card]),
            where=where,
            on_screen="{card} cannot be turned up, since it is {where}",
        )


def check_in_deck(state: State, player: int, card: Card) -> None:
    """Refuse a drawn card that is somewhere else."""
    if state.pile.first_missing([card]) is not None:
        name, where = state.names[player], _whereabouts(state, card)
        sentence = "{player} draws {card}, which is {where}"
        raise IllegalMoveError(
            "draw.deck",
            sentence,
            player=PlayerName(name),
            card=Cards([card]),
            where=where,
            on_screen="{card} cannot be drawn, since it is {where}",
        )


def check_goal_count(state: State, player: int, drawn: int) -> None:
    """Refuse a draw of more or fewer goals than are due."""
    name, due = state.names[player], state.goals_due
    if not due:
        raise IllegalMoveError(
            "goals.empty",
            "{player} draws goals, but none is left",
            on_screen="no goal is left to draw",
            player=PlayerName(name),
        )
    if drawn != due:
        raise IllegalMoveError(
            "goals.count",
            "{player} keeps and returns {goals} in all, but draws {due}",
            on_screen="{player} cannot keep and return {goals} in all, after drawing {due}",
            player=PlayerName(name),
            goals=counted(drawn, "goal"),
            due=due,
        )


def check_kept(name: str, kept: Sequence[Goal], offered: Sequence[Goal]) -> None:
    """Refuse to keep a goal that was not drawn, without saying where it is, or one twice."""
    for goal in kept:
        if goal not in offered:
            raise IllegalMoveError(
                "goals.taken",
                "{player} keeps a goal that was not drawn",
                on_screen="{player} cannot keep a goal that was not drawn",
                player=PlayerName(name),
            )
        if kept.count(goal) > 1:
            raise IllegalMoveError(
                "goals.taken",
                "{player} keeps {goal} twice",
                on_screen="{player} cannot keep {goal} twice",
                player=PlayerName(name),
                goal=goal,
            )


def check_in_supply(state: State, player: int, goals: Sequence[Goal]) -> None:
    """Refuse drawn goals that someone holds, or that are listed twice."""
    for index, goal in enumerate(goals):
        if goal in goals[:index] or goal not in state.supply:
            holders = (n for n, own in zip(state.names, state.goals, strict=True) if goal in own)
            why = next((f", which {holder} holds" for holder in holders), " twice")
            name, sentence = state.names[player], "{player} draws {goal}{why}"
            raise IllegalMoveError(
                "goals.taken",
                sentence,
                player=PlayerName(name),
                goal=goal,
                why=Whereabouts(why),
                on_screen="{player} cannot draw {goal}{why}",
            )


def _whereabouts(state: State, card: Card) -> Whereabouts:
    if card not in state.rules.deck:
        return Whereabouts("not in this game's deck")
    hands = zip(state.names, map(cards.cards_in, state.hands), strict=True)
    places = [f"in {name}'s hand" for name, hand in hands if card in hand]
    if card in state.row:
        places.append("face up")
    if card in state.pile.discards:
        places.append("in the discards")
    return Whereabouts(f"{listed(places)}, not in the deck")
