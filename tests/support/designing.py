"""A pack in the Design view, without the page: its things, its picture and its changes."""

from generator.engine.content import PackFolder
from generator.packs.editing.edit_session import EditSession
from generator.packs.finding import game_of
from generator.studio.design.decks import WithDecks
from generator.studio.design.findings import traced
from generator.studio.design.state import draw, identified, pieces_of, with_layouts
from generator.widgets.design_screen import Selection


class Designing:
    """Things are found by their names."""

    def __init__(self, path):
        self.edits, self.design = EditSession(path), None
        self.game = game_of(self.edits.root)
        self.screen = WithDecks(self.game)
        self.follow()

    def follow(self):
        self.edits.follow_disk()
        root = with_layouts(self.edits)
        self.design = identified(root, self.screen.things(root), self.design)

    def _version(self):
        path = self.edits.path
        folder = PackFolder(path if path.is_dir() else path.parent, path.is_dir())
        return self.game, self.design, self.edits.reading, folder

    def draw(self):
        self.picture = draw(*self._version()).picture
        return self.picture

    def pieces(self):
        return pieces_of(*self._version())

    def press(self, name, label):
        """Press a button under the fields of the thing with that name."""
        thing = self.thing(name)
        (action,) = (a for a in self.screen.actions(self.design, thing) if a.label == label)
        return self.apply(action.change(self.screen, self.design, thing))

    def apply(self, change):
        self.edits.change(change.edits, change.label)
        self.follow()
        return change

    def key(self, name):
        return next(key for key, thing in self.design.things.items() if thing.name == name)

    def thing(self, name):
        return self.design.things[self.key(name)]

    def spots(self):
        return {spot.key: spot for spot in self.picture.marks(self.design, Selection())[0]}

    def set(self, name, label, text):
        """Type in a field of the thing with that name or, with no name, of the pack."""
        root = self.design.root
        settings = (
            self.screen.settings_of(root, self.thing(name))
            if name
            else [each for group in self.screen.pack_settings(root).values() for each in group]
        )
        (setting,) = (each for each in settings if each.label == label)
        return self.apply(self.screen.changed(self.design, setting, text))

    def findings(self):
        return traced(self.edits.reading.problems, self.design, self.edits.unreadable)

    @property
    def errors(self):
        return [each.message for each in self.edits.reading.problems if each.severity == "error"]
