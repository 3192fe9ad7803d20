"""What to print and how: the printer's options, and those that the game declares."""

from collections.abc import Callable, Mapping

from generator.api.print_jobs import KIT
from generator.artwork.options import BACK_OFFSET, OWN
from generator.engine.options import PLAYER_COUNT, Option, words_in
from generator.games.contract import OWN_DECKS, SomeGame
from generator.packs.loading import Pack
from generator.studio.option_fields import FormValues, OptionFields, read_options
from generator.studio.workspace import UsualPrinter
from generator.widgets.controls.elements import box, text

_DUPLEX = {
    "none": "One side only",
    "long": "Both, flipped on the long edge",
    "short": "Both, flipped on the short edge",
    "manual": "Both, fed in again by hand",
    "fold": "One side, folded and glued",
}
_INK = {"full": "Full colour", "low": "Low ink"}
_MARKS = {"corners": "Short marks", "lines": "Lines along every cut", "none": "None"}


def offered(pack: Pack) -> dict[str, dict[str, str]]:
    """List what there is to choose from, by the name of its field. Raises InputError."""
    has_decks = any(deck.cards for deck in pack.assets.faces.decks)
    specs = [s for s in pack.definition.components.specs if has_decks or s.name != OWN_DECKS]
    papers = pack.assets.print_templates().papers
    return {
        "component": {KIT: "The whole kit"} | {s.name: s.name.capitalize() for s in specs},
        "paper": {name: paper.title for name, paper in papers.items()},
        "ink": _INK,
        "duplex": _DUPLEX,
        "marks": _MARKS,
    }


def suggest_printer(
    form: FormValues, choices: Mapping[str, Mapping[str, str]], usual_printer: UsualPrinter
) -> None:
    """Fill in the saved printer settings, wherever the user has not chosen. Raises InputError."""
    for name in ("paper", "duplex", "ink", BACK_OFFSET.name):
        paper = None if name == "paper" else form.get("paper")
        usual = usual_printer(paper).get(name, "")
        if name == BACK_OFFSET.name or usual in choices.get(name, ()):
            form.suggest(name, usual)


def print_options(game: SomeGame, form: FormValues) -> dict[str, object]:
    """Read the fields that are in sight, for `make_print_job`. Raises InputError."""
    options = _options_for(game, form)
    values = read_options((option for option in options if option is not OWN), form)
    if OWN in options:
        owned = {
            k.name: words_in(form.get(f"own {k.name}", "")) for k in game.components.owned_kinds
        }
        values[OWN.name] = {kind: things for kind, things in owned.items() if things}
    return values | {name: form[name] for name in ("paper", "ink", "duplex", "marks")}


def _options_for(game: SomeGame, form: Mapping[str, str]) -> list[Option[object]]:
    specs = [spec for spec in game.components.specs if form["component"] in (KIT, spec.name)]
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
        text("Printer", tag="h3")
        with box("field-pair"):
            fields.add_choice("paper", "Paper", choices["paper"])
            fields.add_choice("ink", "Ink", choices["ink"])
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
                else:
                    fields.add(option)

    def show(self) -> None:
        """Follow what has been chosen."""
        self._fields.show()
        wanted = {option.name for option in _options_for(self._game, self._form)}
        for name, place in self._places.items():
            place.visible = name in wanted

    def _add_owned(self) -> None:
        text("Leave out what you own", tag="h3")
        for kind in self._game.components.owned_kinds:
            what = "Which colours" if kind.most is None else "How many"
            help = f"{what} you have already, as in {kind.example}."
            self._fields.add_text(f"own {kind.name}", kind.name.capitalize(), help)
