"""Colouring the land by what grows on it, and showing its height as each style does."""

from collections.abc import Iterator

import numpy as np

from generator.artwork.ground_marks import paled, toned
from generator.artwork.theme import Palette, Theme
from generator.drawing.colours import mix
from generator.drawing.contours import Grid
from generator.drawing.paths import polygon, rounded
from generator.drawing.scene import Group, Paint, Path, Rect, Shape
from generator.games.barrakesh.print.ground import Clearings, Ground, strokes_round
from generator.games.barrakesh.print.land_grid import LandGrid
from generator.games.barrakesh.print.terrain_marks import lattice, marks
from generator.games.barrakesh.rules.scenery import COVERS, HEIGHTS

# The steepness at which each tone starts, and its strength. Those below zero face the light.
_TONES = ((-0.2, -0.3), (0.08, 0.1), (0.27, 0.22), (0.62, 0.37))
_TONES_ABROAD = ((0.15, 0.09), (0.55, 0.2))
_CONTOUR_LEVELS = (0.5, 1.3, 2.2, 3.2, 4.3, 5.5, 6.8)
_HACHURE_PITCH = 1.25


def relief(ground: Ground, theme: Theme, clearings: Clearings, barren: bool) -> list[Shape]:
    """Draw all the land, to be clipped to its coast. A `barren` one is coloured by its heights."""
    grid, colours = LandGrid(ground, (*HEIGHTS[1:], *COVERS) if barren else COVERS), theme.colours
    style = theme.style.terrain
    shapes = list(_coloured(grid, colours, style == "flat", abroad=False))
    if not ground.abroad.is_empty:
        beyond = list(_coloured(grid, colours, style == "flat", abroad=True))
        # A ribbon of colour sets the home land off, as on a map that was tinted by hand.
        edge = grid.outlines(grid.land - grid.abroad - 0.5)
        ribbon = Paint(stroke=mix(colours.abroad, colours.accent, 0.24), width=3, round=True)
        beyond.append(Path(edge, ribbon))
        shapes.append(Group(beyond, clip=strokes_round(ground.abroad)))
    if style == "contours":
        shapes += _contours(grid, colours)
    elif style == "engraved":
        clear = [rounded(grid.box), *strokes_round(clearings.now)]
        shapes.append(Group(list(_hachures(grid, colours)), clip=clear))
    return shapes if barren else [*shapes, *marks(grid, theme, clearings.now)]


def _coloured(grid: LandGrid, colours: Palette, shaded: bool, abroad: bool) -> Iterator[Shape]:
    """Fill each cover and then its tones, since nothing that is printed is translucent."""
    side = grid.abroad if abroad else 1 - grid.abroad
    # It reaches a little past its edge, where the clip cuts it.
    within = 9 * (np.minimum(side, grid.land) - 0.04)
    layers = {"land": within} | {k: np.minimum(v, within) for k, v in grid.covers.items()}
    tones = (_TONES_ABROAD if abroad else _TONES) if shaded else _TONES_ABROAD[:1]
    for number, (kind, area) in enumerate(layers.items(), 1):
        colour = colours.ground(kind)
        if abroad:
            colour = paled(colour, colours, 0.4 if kind == "snow" else 1)
        if kind == "land":
            yield Rect(grid.box, Paint(colour))
        elif area.max() > 0:
            yield Path(grid.outlines(area), Paint(colour))
        else:
            continue
        for later in list(layers.values())[number:]:
            area = np.minimum(area, 0.15 - later)
        for steepness, strength in tones:
            if steepness > 0 or kind != "snow":
                slope = (grid.shadow - steepness) * (1 if steepness > 0 else -1)
                strokes = grid.outlines(np.minimum(area, slope))
                yield Path(strokes, Paint(toned(colour, strength)))


def _on_side(grid: LandGrid, values: Grid) -> Grid:
    return np.minimum(values, 9 * (grid.land - 0.04))


def _contours(grid: LandGrid, colours: Palette) -> Iterator[Shape]:
    """Draw lines of equal height, which brighten as they climb."""
    for number, level in enumerate(_CONTOUR_LEVELS):
        pen = Paint(stroke=mix(colours.land, colours.sepia, 0.2 + 0.045 * number), width=0.14)
        yield Path(grid.outlines(_on_side(grid, grid.heights - level), 16), pen)


def _hachures(grid: LandGrid, colours: Palette) -> Iterator[Shape]:
    """Draw a stroke down each steep slope: broader in shadow, and fainter abroad."""
    points, chances = lattice(grid.box, _HACHURE_PITCH * grid.step / 0.6, 0)
    uphill = np.column_stack([grid.at(each, points) for each in grid.slopes])
    steep, abroad = np.hypot(*uphill.T) + 1e-6, grid.at(grid.abroad, points) > 0.5
    weight = 0.35 * steep + 0.8 * grid.at(grid.shadow, points) - 0.1 * chances - 0.2 * abroad
    way = uphill / steep[:, None]
    half = way[:, ::-1] * (1, -1) * np.clip(0.05 + 0.2 * weight, 0.07, 0.2)[:, None]
    top, foot = points + 0.9 * way, points - 1.2 * way
    corners = np.stack([top + half, foot, top - half], 1).round(2)
    shown = (weight > 0.09) & (grid.at(grid.land, points) > 0.5)
    for chosen, share in ((shown & abroad, 0.3), (shown & ~abroad, 0.62)):
        strokes = [polygon(map(tuple, each)) for each in corners[chosen].tolist()]
        yield Path(strokes, Paint(mix(colours.land, colours.sepia, share)))
