"""Which sign, colour and card scene an element's name calls for."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from generator.source.names import fold_name


class Emblem(NamedTuple):
    """A sign that means something. A theme's colour for `sign` goes before `colour`."""

    sign: str
    colour: str
    scene: str
    names: str
    """English; German; French. A plural in -s or -x need not be listed."""


EMBLEMS = (
    Emblem("air", "#3f8fb0", "winds", "wind, sky, oxygen; luft, himmel, sauerstoff; vent, ciel"),
    Emblem("earth", "#7a5426", "strata", "soil, land, mountain; erde, berg; terre, montagne"),
    Emblem("ether", "#63409a", "stars", "aether, magic, mana, spirit; äther, magie; esprit"),
    Emblem("fire", "#c9401a", "blaze", "flame, heat, lava; feuer, flamme, hitze; feu, chaleur"),
    Emblem("water", "#1b559c", "waves", "sea, rain, ocean; wasser, meer, regen; eau, mer, pluie"),
    Emblem(
        "fish",
        "#0f7285",
        "shoal",
        "fishes, cod, herring, salmon, stockfish, seafood; fisch, fische, hering, lachs; poisson,"
        " morue, hareng, saumon",
    ),
    Emblem(
        "wood",
        "#2c6238",
        "forest",
        "timber, lumber, log, plank, tree, forest; holz, bauholz, wald, baum, bäume; bois, arbre,"
        " forêt",
    ),
    Emblem(
        "stone",
        "#77736b",
        "masonry",
        "rock, granite, marble, flint; stein, steine, fels, marmor; pierre, roche, marbre",
    ),
    Emblem(
        "iron",
        "#3b4756",
        "forge",
        "steel, metal, alloy, bronze, tool; eisen, stahl, metall, werkzeug; fer, acier, métaux, "
        "outil",
    ),
    Emblem(
        "ore",
        "#584a6b",
        "crags",
        "iron ore, coal, mineral, copper; erz, erze, eisenerz, kohle, kupfer; minerai, charbon, "
        "cuivre",
    ),
    Emblem(
        "wheat",
        "#d9b340",
        "field",
        "grain, corn, barley, rye, oat, rice, cereal, crop, flour, bread; getreide, weizen, korn,"
        " gerste, mehl, brot; blé, céréale, orge, farine",
    ),
    Emblem(
        "wool",
        "#6b9a3a",
        "pasture",
        "sheep, fleece, lamb, livestock; wolle, schaf, schafe; laine, mouton, brebis",
    ),
    Emblem(
        "brick",
        "#a8492f",
        "bricks",
        "clay, concrete; lehm, ton, ziegel, backstein; brique, argile",
    ),
    Emblem(
        "gold",
        "#a97a08",
        "rays",
        "coin, money, silver, credit, cash, treasure, wealth; geld, münze, münzen, silber; or, "
        "argent, monnaie, pièce, trésor",
    ),
    Emblem(
        "gem",
        "#a82468",
        "facets",
        "gemstone, crystal, jewel, diamond, ruby, rubies, emerald, amber; edelstein, edelsteine, "
        "kristall, kristalle, diamant, bernstein; gemme, cristal, cristaux, joyau, ambre",
    ),
    Emblem(
        "leaf",
        "#2e8b57",
        "strewn",
        "leaves, herb, plant, tea, nature, biomass; blatt, blätter, kraut, kräuter, pflanze, "
        "pflanzen, tee; feuille, herbe, plante",
    ),
    Emblem(
        "ice",
        "#8cc6dd",
        "snow",
        "snow, frost, cold, winter; eis, schnee, kälte; glace, neige, givre, froid",
    ),
    Emblem("sun", "#ee9b22", "rays", "light, sunlight, solar, day; sonne, licht; soleil, lumière"),
    Emblem(
        "energy",
        "#3a3fb0",
        "zigzags",
        "lightning, power, electricity, thunder, storm; energie, strom, blitz, donner; "
        "électricité, éclair, foudre",
    ),
    Emblem(
        "gear",
        "#4e6e6c",
        "strewn",
        "cog, machine, machinery, part, industry, tech, technology; zahnrad, zahnräder, maschine,"
        " maschinen, technik; engrenage, rouage, technologie",
    ),
    Emblem(
        "barrel",
        "#8a5a2e",
        "planks",
        "mead, ale, beer, rum, cask, keg, oil, fuel; fass, fässer, met, bier, öl; tonneau, baril,"
        " hydromel, bière, rhum, huile, pétrole",
    ),
    Emblem(
        "moon",
        "#27305c",
        "stars",
        "night, dark, darkness, shadow; mond, nacht, schatten; lune, nuit, ombre",
    ),
    Emblem(
        "meat",
        "#8f2f35",
        "gingham",
        "food, ration, ham, poultry; fleisch, nahrung, essen; viande, nourriture, vivres",
    ),
    Emblem("fruit", "#cf3535", "strewn", "apple; obst, frucht, früchte, apfel, äpfel; pomme"),
    Emblem(
        "wine",
        "#6e2458",
        "strewn",
        "grape, berry, berries; wein, traube, trauben, beeren; vin, baie",
    ),
    Emblem("honey", "#c97b12", "comb", "wax, beeswax; honig, wachs; miel, cire"),
    Emblem(
        "fur",
        "#5c3d2b",
        "strewn",
        "pelt, hide, leather, animal; fell, felle, pelz, pelze, leder; fourrure, peau, cuir",
    ),
    Emblem(
        "cloth",
        "#b8577f",
        "gingham",
        "thread, linen, silk, cotton, fabric, textile, yarn; tuch, stoff, leinen, seide, garn; "
        "tissu, étoffe, soie, coton",
    ),
    Emblem(
        "science",
        "#12917f",
        "strewn",
        "research, chemical, potion, medicine, alchemy; wissenschaft, forschung, trank, medizin; "
        "recherche, chimie",
    ),
    Emblem(
        "sword",
        "#5d6f8c",
        "rays",
        "weapon, war, army, military; schwert, schwerter, waffe, waffen, krieg; épée, arme, guerre",
    ),
    Emblem(
        "life",
        "#c22a4e",
        "rays",
        "heart, love, health, blood; leben, herz, liebe, blut; vie, cœur, coeur, amour",
    ),
    Emblem("bone", "#35322f", "crags", "skull, death; knochen, schädel, tod; os, crâne, mort"),
)

NEUTRAL_SIGNS = (
    *("quatrefoil", "lozenge", "crown", "chevrons", "knot", "lily", "triskele", "shield"),
    *("rings", "cross", "chequers", "whirl", "roundel", "cinquefoil", "saltire", "star"),
)
"""In the order in which they are given out."""

NEUTRAL_COLOURS = {
    "#a23b72": "scales",
    "#00797f": "lattice",
    "#c2691a": "rings",
    "#3949ab": "zigzags",
    "#5f7f1f": "gingham",
    "#8c1f28": "stripes",
    "#d8b93c": "lattice",
    "#4a4f57": "scales",
    "#9068c0": "stripes",
    "#1f5138": "rings",
    "#e58f8a": "comb",
    "#2f8fd0": "rays",
    "#6b4423": "zigzags",
    "#74c3a2": "scales",
    "#43205c": "lattice",
    "#b3a58c": "stripes",
    "#e04a3c": "comb",
    "#16294d": "rays",
    "#a9b8ea": "rings",
    "#2fa043": "facets",
}
"""Each has a pattern of its own for the cards."""


def _plain(name: str) -> str:
    letters = unicodedata.normalize("NFD", fold_name(name))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


_BY_NAME = {
    _plain(name): emblem
    for emblem in EMBLEMS
    for name in (emblem.sign, *emblem.names.replace(";", ",").split(","))
}


def emblem_for(element: str) -> Emblem | None:
    """Return the emblem that has this among its usual names, if one has."""
    name = _plain(element)
    return _BY_NAME.get(name) or _BY_NAME.get(name[:-1] if name.endswith(("s", "x")) else "")


def signs_for(elements: Sequence[str]) -> dict[str, str]:
    """Give each element a sign of its own, as long as they last. None gets one that misleads."""
    owners: dict[str, str] = {}
    # A sign's own name has the first claim, so "wind" does not take the sign of "air".
    for element in elements:
        emblem, name = emblem_for(element), _plain(element)
        if emblem and emblem.sign == name:
            owners.setdefault(name, element)
        for sign in NEUTRAL_SIGNS:
            if sign.removesuffix("s") == name.removesuffix("s"):
                owners.setdefault(sign, element)
    for element in elements:
        if emblem := emblem_for(element):
            owners.setdefault(emblem.sign, element)
    spare = [sign for sign in NEUTRAL_SIGNS if sign not in owners]
    others = [element for element in elements if element not in owners.values()]
    return {element: sign for sign, element in [*owners.items(), *zip(spare, others, strict=False)]}
