"""What to print and how: the printer's options, and those that the game declares."""

from collections.abc import Callable, Mapping, Sequence

from generator.api.print_jobs import KIT
from generator.artwork.options import AFRESH, BACK_OFFSET, OWN
from generator.engine.options import PLAYER_COUNT, Option, words_in
from generator.games.contract import OWN_DECKS, SomeGame
from generator.packs.loading import Pack
from generator.source.editions import Edition, edition_at
from generator.studio.option_fields import FormValues, OptionFields, read_options
from generator.studio.print.downloads import printed_with
from generator.studio.workspace import UsualPrinter
from generator.widgets.controls.elements import box, text
from generator.widgets.controls.field import Field

_DUPLEX = {
    "none": "One side only",
    "long": "Both, flipped on the long edge",
    "short": "Both, flipped on the short edge",
    "manual": "Both, fed in again by hand",
    "fold": "One side, folded and glued",
}
_INK = {"full": "Full colour", "low": "Low ink"}
_MARKS = {"corners": "Short marks", "lines": "Lines along every cut", "none": "None"}
_AFRESH = "Lay it out anew, and not from the latest edition's. Anything on it may then move."
CHANGES, LOST = "changes since", "lost piece"
# A reprint has its own fields for these, so that a kit's choices never spoil its match.
_MATCHED = {"paper": "reprint paper", "ink": "reprint ink"}


def offered(pack: Pack) -> dict[str, dict[str, str]]:
    """List what there is to choose from, by the name of its field. Raises InputError."""
    has_decks = any(deck.cards for deck in pack.assets.faces.decks)
    specs = [s for s in pack.definition.components.specs if has_decks or s.name != OWN_DECKS]
    papers = pack.assets.print_templates().papers
    editions = {each.name: f"Edition {each.name}" for each in reversed(pack.assets.editions)}
    components = {KIT: "The whole kit"}
    components |= {CHANGES: "Only what has changed since…"} if editions else {}
    components |= {spec.name: spec.name.capitalize() for spec in specs}
    components |= {LOST: "A lost piece"} if any(s.exported_as == "deck" for s in specs) else {}
    return {
        "component": components,
        "since": editions,
        "paper": {name: paper.title for name, paper in papers.items()},
        "ink": _INK,
        "duplex": _DUPLEX,
        "marks": _MARKS,
    }


def edition_to_match(pack: Pack, form: Mapping[str, str]) -> Edition | None:
    """Give the edition that a reprint takes its options from, if that remembers them."""
    editions, like = pack.assets.editions, None
    if form.get("component") == CHANGES:
        like = next((each for each in editions if each.name == form.get("since")), None)
    elif form.get("component") == LOST and editions:
        like = edition_at(pack.path) or editions[-1]
    return like if like and like.record.options else None


def _own_field(name: str, like: Edition | None) -> str:
    """Name the field that is in sight for the paper or the ink."""
    kept = like.record.options or {} if like else {}
    return _MATCHED[name] if name in kept or "paper" in kept else name


def suggest_printer(
    form: FormValues,
    choices: Mapping[str, Mapping[str, str]],
    usual_printer: UsualPrinter,
    like: Edition | None,
) -> None:
    """Fill in the saved printer settings, wherever the user has not chosen. Raises InputError."""
    for name in ("paper", "duplex", "ink", BACK_OFFSET.name):
        paper = None if name == "paper" else form.get(_own_field("paper", like))
        if paper == "" and like and like.record.options:
            paper = str(like.record.options.get("paper"))
        usual = usual_printer(paper).get(name, "")
        if name == BACK_OFFSET.name or usual in choices.get(name, ()):
            form.suggest(name, usual)


def print_options(game: SomeGame, form: FormValues, like: Edition | None) -> dict[str, object]:
    """Read the fields that are in sight. What is left to be `like` an edition is left out."""
    options = _options_for(game, form)
    values = read_options((option for option in options if option is not OWN), form)
    if OWN in options:
        owned = {
            k.name: words_in(form.get(f"own {k.name}", "")) for k in game.components.owned_kinds
        }
        values[OWN.name] = {kind: things for kind, things in owned.items() if things}
    values |= {name: chosen for name in _MATCHED if (chosen := form[_own_field(name, like)])}
    return values | {name: form[name] for name in ("duplex", "marks")}


def _options_for(game: SomeGame, form: Mapping[str, str]) -> list[Option[object]]:
    wanted = form["component"]
    specs = [
        spec
        for spec in game.components.specs
        if wanted in (KIT, CHANGES, spec.name) or (wanted == LOST and spec.exported_as == "deck")
    ]
    options = [PLAYER_COUNT, *game.setup_options, *(each for s in specs for each in s.options)]
    return options if form["duplex"] == "fold" else [*options, BACK_OFFSET]


class PrintForm:
    """Builds the fields. An option shows only while it applies to what is being printed."""

    def __init__(
        self,
        game: SomeGame,
        choices: Mapping[str, Mapping[str, str]],
        form: FormValues,
        on_change: Callable[[], None],
    ) -> None:
        self._game, self._form = game, form
        self._fields = fields = OptionFields(form, on_change)
        fields.add_choice("component", "What to print", choices["component"])
        self._has_editions = bool(choices["since"])
        self._since = fields.add_choice("since", "Since", choices["since"] or {"": ""})
        chosen = form.get("piece", "")
        self._piece = fields.add_text("piece", "Which piece", "", kind="choice")
        self._piece.set_choices({chosen: chosen, "": "The first"})
        self.summary = box("stack reprint-summary")
        """For the page to say what a reprint holds."""
        self._matching = text(classes="note")
        text("Printer", tag="h3")
        self._looks: dict[str, Field] = {}
        with box("field-pair matched"):
            for name, own in _MATCHED.items():
                self._looks[name] = fields.add_choice(name, name.capitalize(), choices[name])
                if self._has_editions:
                    matching = {"": "As the edition", **choices[name]}
                    self._looks[own] = fields.add_choice(own, name.capitalize(), matching)
        fields.add_choice("duplex", "Sides", choices["duplex"])
        self._places = {BACK_OFFSET.name: box()}
        with self._places[BACK_OFFSET.name]:
            fields.add(BACK_OFFSET)
        fields.add_choice("marks", "Guides to cut by", choices["marks"])
        text("Game", tag="h3")
        every = {o.name: o for o in _options_for(game, {"component": KIT, "duplex": "fold"})}
        for option in sorted(every.values(), key=lambda each: (each is OWN, not each.from_text)):
            with box("stack") as self._places[option.name]:
                if option is OWN:
                    self._add_owned()
                elif option is AFRESH:
                    fields.add_text(option.name, "Start the board afresh", _AFRESH, kind="switch")
                else:
                    fields.add(option)

    def offer_pieces(self, names: Sequence[str]) -> None:
        """List the pieces. The first is what is printed until another is chosen."""
        first = names[0] if self._form.get("piece") == names[0] else ""
        self._piece.set_choices({first: names[0]} | {name: name for name in names[1:]})

    def show(self, pack: Pack) -> None:
        """Follow what has been chosen."""
        component, like = self._form["component"], edition_to_match(pack, self._form)
        self._since.visible, self._piece.visible = component == CHANGES, component == LOST
        in_sight = [_own_field(name, like) for name in _MATCHED]
        for name, field in self._looks.items():
            field.visible = name in in_sight
        self._matching.visible = self._has_editions and component in (CHANGES, LOST)
        self._matching.text = (
            f"This will match edition {like.name} "
            f"({printed_with(like, pack.assets) or 'as usual'}), except in what you choose below."
            if like
            else "It is not known how the edition was printed, so choose below as you did then."
        )
        self._fields.show()
        self._fields.show_defaults(like.record.options or {} if like else {})
        wanted = {option.name for option in _options_for(self._game, self._form)}
        for name, place in self._places.items():
            place.visible = name in wanted and (self._has_editions or name != AFRESH.name)

    def _add_owned(self) -> None:
        text("Leave out what you own", tag="h3")
        for kind in self._game.components.owned_kinds:
            what = "Which colours" if kind.most is None else "How many"
            help = f"{what} you have already, as in {kind.example}."
            self._fields.add_text(f"own {kind.name}", kind.name.capitalize(), help)
