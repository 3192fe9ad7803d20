"""How saved games felt, counted slowly from their records and the referee's own scores."""

from itertools import groupby, pairwise
from statistics import mean

import yaml

import generator
from generator.games.barrakesh.rules.network import Network
from generator.games.colonists.rules import legal_moves
from generator.source.documents import read_data

_PURCHASES = {"claim", "tower", "upgrade", "dome", "discover"}


def recount(texts, pack):
    """Give the five figures of the finished games among some records."""
    games = [*filter(None, (_game(text, generator.load_pack(pack)) for text in texts))]
    halfway = [game["halfway"] for game in games if game["halfway"] is not None]

    def total(key):
        return sum(game[key] for game in games)

    return {
        "idle_turns": total("idle") / total("turns"),
        "longest_idle_run": round(mean(game["run"] for game in games), 2),
        "lead_changes": round(mean(game["changes"] for game in games), 2),
        "halfway_leader_wins": mean(halfway) if halfway else None,
        "blocked": total("blocked") / total("plans") if total("plans") else None,
    }


def reported(report):
    """Give the same from a playtest's JSON."""
    return {
        key: each and each.get("rate", each.get("mean")) for key, each in report["feel"].items()
    }


def _game(text, pack):
    rules, record = pack.definition.rules(), yaml.load(text, yaml.CSafeLoader)
    root = read_data(text.encode(), "game.yaml").root
    state, players = rules.read_setup(root, pack.content), len(record["players"])
    plans = (_Goals if pack.game == "barrakesh" else _Towers)(state)
    is_in_play = pack.game == "barrakesh"
    busy, rounds, has_bought = [], [], False
    for written, entry in zip(record["moves"], root["moves"], strict=True):
        is_in_play = is_in_play or "roll" in written
        has_bought = has_bought or (is_in_play and not _PURCHASES.isdisjoint(written))
        turn = state.turn
        plans.before(written)
        rules.apply(state, rules.read_move(entry, state, None))
        plans.after()
        if is_in_play and (state.turn != turn or state.ending):
            busy.append(has_bought)
            has_bought = False
            if len(busy) % players == 0 or state.ending:
                rounds.append([each.score for each in state.scores()])
    if not state.ending:
        return None
    ahead = [[seat for seat, score in enumerate(each) if score == max(each)] for each in rounds]
    leaders = [seats[0] for seats in ahead if len(seats) == 1]
    halfway = ahead[len(rounds) // 2 - 1] if len(rounds) > 1 else []
    return {
        "turns": len(busy),
        "idle": busy.count(False),
        "run": max([len([*run]) for bought, run in groupby(busy) if not bought], default=0),
        "changes": sum(one != other for one, other in pairwise(leaders)),
        "halfway": (halfway[0] in ahead[-1]) / len(ahead[-1]) if len(halfway) == 1 else None,
        "plans": len(busy) if pack.game == "colonists" else len(plans.planned),
        "blocked": plans.blocked,
    }


class _Goals:
    """Searches the map afresh for each goal, whenever a square is claimed or a goal is kept."""

    def __init__(self, state):
        self._state, self._map = state, Network(state.content.routes)
        self._seen, self._open, self._free = set(), {}, None
        self.planned, self.blocked = [], 0
        self.after()

    def before(self, _written):
        pass

    def after(self):
        state = self._state
        if self._free == (now := (len(state.free), len(state.supply))):
            return
        self._free = now
        for own, goals in zip(state.claims, state.goals, strict=True):
            left, built = Network([*state.free, *own]), Network(own)
            for goal in (g for g in goals if g not in self._seen or g in self._open):
                way, is_done = left.cheapest(goal.a, goal.b), built.cheapest(goal.a, goal.b)
                is_closed = not way or way.pips > self._map.cheapest(goal.a, goal.b).pips
                if goal not in self._seen:
                    self._seen.add(goal)
                    if not (is_closed or is_done):
                        self.planned.append(goal)
                        self._open[goal] = None
                elif is_closed or is_done:
                    self.blocked += is_closed
                    del self._open[goal]


class _Towers:
    """Asks the referee, as each turn ends, what the hand pays for and what may be built."""

    def __init__(self, state):
        self._state, self.blocked = state, 0

    def before(self, written):
        state, seat = self._state, self._state.turn
        if "end" in written and state.colony.settlements[seat].basics < 5:
            hand, towers = state.hands.held[seat], state.content.towers
            payments = (
                legal_moves.payments(hand, towers[c], state.content) for c in state.colony.pool
            )
            builds = (m for m in legal_moves.turn_moves(state) if type(m).__name__ == "Build")
            self.blocked += any(next(iter(each), None) for each in payments) and not any(builds)

    def after(self):
        pass
