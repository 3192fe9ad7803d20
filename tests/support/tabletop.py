"""A Tabletop Simulator save as the game would read it, by what others have measured of it."""

import json
import math
from itertools import combinations

import numpy as np
import shapely
from PIL import Image

BOARD_SIDE = 16.75
# The game's own objects, across and deep, a little larger than they are reported to be.
SIZES = dict.fromkeys(["DeckCustom", "CardCustom"], (2.3, 3.2)) | {
    "Bag": (2.6, 2.6),
    "PlayerPawn": (0.75, 0.75),
}
# Between the hand zones of Table_RPG.
TABLE = shapely.box(-27.7, -17.3, 27.6, 17.3)


def board_pixel(x, z, size):
    """Return where a board's snap point falls on its picture."""
    return size[0] * (0.5 - x / BOARD_SIDE), size[1] * (0.5 + z / BOARD_SIDE)


def rotation(x, y, z):
    """Return the matrix of Unity's angles: about z, then x, then y."""
    (cx, sx), (cy, sy), (cz, sz) = ((math.cos(a), math.sin(a)) for a in np.radians([x, y, z]))
    about_x = np.array([[1, 0, 0], [0, cx, -sx], [0, sx, cx]])
    about_y = np.array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]])
    return about_y @ about_x @ np.array([[cz, -sz, 0], [sz, cz, 0], [0, 0, 1]])


def in_world(thing, points):
    """Take points from an object's own space to the table's."""
    at, angles, scale = (
        [thing["Transform"][key + axis] for axis in "XYZ"] for key in ("pos", "rot", "scale")
    )
    return np.asarray(points) * scale @ rotation(*angles).T + at


class Model:
    """An OBJ file. `parts` has each mesh's triangles; the rest are for all of them in turn."""

    def __init__(self, path):
        lists, groups = {"v": [], "vt": [], "vn": []}, []
        for kind, *values in map(str.split, path.read_text("ascii").splitlines()):
            if kind in lists:
                lists[kind].append([float(value) for value in values])
            elif kind == "g":
                groups.append([])
            elif kind == "f":
                assert len(values) == 3
                groups[-1].append([[int(n) - 1 for n in value.split("/")] for value in values])
        self.parts = [np.array(lists["v"])[np.array(group)[:, :, 0]] for group in groups]
        faces = np.concatenate(groups)
        self.triangles, self.uvs, self.normals = (
            np.array(values)[faces[:, :, n]] for n, values in enumerate(lists.values())
        )
        # The game mirrors x as it loads a model.
        self.loaded = self.triangles * [-1, 1, 1]


class Save:
    """The save in a folder, with the files that it names."""

    def __init__(self, folder):
        self.folder, self.json = folder, json.loads((folder / "table.json").read_text("utf-8"))
        self.objects = self.json["ObjectStates"]
        self.on_table = [each for each in self.objects if each["Name"] != "HandTrigger"]

    def of_kind(self, name):
        return [each for each in self.objects if each["Name"] == name]

    def called(self, nickname):
        return [each for each in self.objects if each.get("Nickname") == nickname]

    def file(self, url):
        return self.folder / url.rpartition("/")[2]

    def picture(self, url):
        with Image.open(self.file(url)) as picture:
            return picture.copy()

    def model(self, thing, key="MeshURL"):
        return Model(self.file(thing["CustomMesh"][key]))

    def urls(self):
        """Gather every address in the save."""
        found = set()

        def note(pairs):
            found.update(value for key, value in pairs if key.endswith("URL") and value)

        json.loads(json.dumps(self.json), object_pairs_hook=note)
        return found

    def outline(self, thing):
        """Return what an object covers, in x and z."""
        if thing["Name"] == "Custom_Model":
            points = self.model(thing).loaded.reshape(-1, 3)
        else:
            if thing["Name"] == "Custom_Board":
                width, depth = BOARD_SIDE * thing["CustomImage"]["WidthScale"], BOARD_SIDE
            else:
                width, depth = (SIZES | {"Custom_Tile": (2, 2)})[thing["Name"]]
            points = [(x * width / 2, 0, z * depth / 2) for x in (-1, 1) for z in (-1, 1)]
        return shapely.MultiPoint(in_world(thing, points)[:, ::2]).convex_hull

    def faults(self):
        """List what overlaps, lies off the table or covers one of the table's snap points."""
        shapes = [(each["Nickname"], self.outline(each)) for each in self.on_table]
        places = [point["Position"] for point in self.json["SnapPoints"]]
        shapes += [("snap point", shapely.Point(at["x"], at["z"]).buffer(0.2)) for at in places]
        return [
            *(name for name, shape in shapes if not TABLE.contains(shape)),
            *((a, b) for (a, one), (b, other) in combinations(shapes, 2) if one.intersects(other)),
        ]
