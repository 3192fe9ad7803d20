"""Packs as plain values, to be edited into other versions."""

from tests.support.examples import ROOT, load


def bundled_values(game):
    """Return a bundled pack as the values of one file, without its terrain."""
    files = sorted((ROOT / "content" / game).glob("*.yaml"))
    return {k: v for file in files if file.stem != "terrain" for k, v in load(file).items()}


def renamed(values, old, new):
    """Copy values, with another name wherever one stands as a key or a value."""
    if isinstance(values, dict):
        return {renamed(key, old, new): renamed(each, old, new) for key, each in values.items()}
    if isinstance(values, list):
        return [renamed(each, old, new) for each in values]
    return new if values == old else values
