"""Text as the data of an SVG path."""

from collections.abc import Iterable
from functools import lru_cache

from generator.drawing.faces import Face
from generator.drawing.geometry import PT
from generator.drawing.shaping import Cluster
from generator.drawing.text_lines import PlacedRun

_COMMANDS = {"moveTo": "m", "lineTo": "l", "qCurveTo": "q", "curveTo": "c", "closePath": "z"}


def path_data(runs: Iterable[tuple[PlacedRun, float]]) -> str:
    """Draw runs, each on its own baseline."""
    parts = []
    for placed, y in runs:
        run, x = placed.run, placed.x
        shaper = run.face.shaper
        scale = placed.style.size * PT / shaper.units_per_em
        for cluster in map(shaper.alone, run.text) if run.clusters is None else run.clusters:
            if steps := _steps(run.face, cluster, scale):
                parts.append(f"M{x:.3f} {y:.3f}{steps}")
            if cluster.advance:
                x += cluster.advance * scale + placed.spacing
    return "".join(parts)


@lru_cache(maxsize=4096)
def _steps(face: Face, cluster: Cluster, scale: float) -> str:
    """Draw a cluster from wherever the pen is. Whole microns keep errors from adding up."""
    steps = []
    pen = start = (0, 0)
    for call, points in face.shaper.outline(cluster):
        microns = [(round(x * scale * 1000), round(-y * scale * 1000)) for x, y in points]
        moves = (f"{(x - pen[0]) / 1000:g} {(y - pen[1]) / 1000:g}" for x, y in microns)
        steps.append(_COMMANDS[call] + " ".join(moves))
        pen = microns[-1] if microns else start
        if call == "moveTo":
            start = pen
    return "".join(steps)
