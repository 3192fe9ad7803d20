"""A pack with editions, and games of it: as files, and as the studio keeps them."""

import io
import shutil

import yaml

import generator
from generator.api.seated_games import deal_game
from generator.api.stored_games import StoredSeat, StoredTable, play_folder, score_folder
from generator.api.table_job import score_screen_of
from generator.engine.saved_game import save_game
from generator.games.barrakesh.records.notation import goal_name, square_name
from generator.games.colonists.records.position import write_pieces
from generator.packs.state_folders import StateFolders
from generator.studio.score.game_files import open_file
from generator.studio.score.games import KeptGames
from generator.studio.score.room import Scoring
from generator.widgets.score_sheet import Player
from tests.support.examples import EXAMPLES, load

RULES = {"barrakesh": "circumnavigation_bonus", "colonists": "target"}


class Designer:
    """Someone with a copy of a game's small example pack, and a studio."""

    def __init__(self, folder, game):
        self.game, self.path, self.studio = game, folder / "mine", folder / "studio"
        self.values = load(EXAMPLES / game / "pack.yaml")
        self.path.mkdir()
        self.edit()

    def edit(self, **values):
        self.values |= values
        (self.path / "game.yaml").write_text(yaml.safe_dump(self.values, sort_keys=False), "utf-8")

    def set_rule(self, value):
        """Change how the pack plays."""
        self.edit(rules=self.values.get("rules", {}) | {RULES[self.game]: value})

    def keep(self, name):
        generator.keep_edition(self.path, name, out=self.path.parent / "output")

    def records(self, count, seed=0):
        playtest = generator.simulate(self.path, players=2, games=count, seed=seed, jobs=1)
        folder = self.path.parent / "games"
        return [playtest.record(n + 1, folder).partition("\n")[2] for n in range(count)]

    def final_position(self, record):
        """Write down the table as a record leaves it, with the keys that name its pack."""
        ruling, written = (
            generator.check(io.BytesIO(record.encode()), self.path),
            yaml.safe_load(record),
        )
        head = {k: written[k] for k in ("game", "pack", "edition", "fingerprint") if k in written}
        position, content = ruling.subject.position, ruling.subject.pack.content
        if self.game == "colonists":
            setup = ruling.subject.state.setup
            kit = {"colours": list(setup.colours), "piecepacks": setup.piecepacks}
            return head | kit | write_pieces(position)
        players = [
            {
                "name": own.name,
                "routes": [square_name(route, content) for route in own.routes],
                "goals": [goal_name(goal, content) for goal in own.goals],
                "unplayed": own.unplayed._asdict(),
            }
            for own in position
        ]
        return head | {"players": players}

    @property
    def state_folder(self):
        return StateFolders(self.studio).take(self.path)

    def scoring(self):
        """Start Score afresh, on the pack as it is now."""
        pack = generator.load_pack(self.path)
        screen = score_screen_of(pack)
        return Scoring(pack, screen, KeptGames(score_folder(self.state_folder, self.game), screen))

    def score(self, position, title):
        """Open a position in Score, which keeps it."""
        scoring = self.scoring()
        opened = open_file(yaml.safe_dump(position).encode(), scoring.pack, scoring.screen)
        return scoring.games.start(opened.game, title, opened.fingerprint, opened.turn_order)

    def play(self, seed, finish=True):
        """Keep a game between bots as Play does, and give its record."""
        folder = play_folder(self.state_folder) / f"g{seed}"
        copy = folder / "pack" / self.path.name
        shutil.copytree(self.path, copy, ignore=shutil.ignore_patterns("editions"))
        pack, names = generator.load_pack(copy), ["red", "blue"]
        style = pack.definition.bots().planners[0]
        game = deal_game(pack, names, dict.fromkeys(names, style), seed)
        while finish and game.decision:
            game.step()
        seats = [
            StoredSeat(player=Player(id=n, name=name, colour=name), had_bot=bool(n))
            for n, name in enumerate(names)
        ]
        stored = StoredTable(
            started=0,
            pack="pack/mine",
            dealer="",
            seats=seats,
            is_over=finish,
            game=save_game(game),
        )
        (folder / "game.json").write_text(stored.model_dump_json(), "utf-8")
        return stored.record(game, pack)
