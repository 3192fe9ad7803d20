"""Changing a pack's files as a text editor would, and looking at a session's values."""

from generator.source.editing import Edit

THYLE = "{between: [Helium, Thyle], points: 4}"
VARNAL = "{between: [Varnal, Deuteronomy], points: 6}"


def retype(file, old, new):
    """Replace one stretch of a file, which must be there."""
    data = file.read_bytes()
    assert old.encode() in data
    file.write_bytes(data.replace(old.encode(), new.encode(), 1))


def files_in(folder):
    """Give the bytes of every file under a folder, by its name there."""
    return {
        p.relative_to(folder).as_posix(): p.read_bytes() for p in folder.rglob("*") if p.is_file()
    }


def set_points(session, index, points):
    """Change what a goal is worth, as one step."""
    session.change([Edit(("goals", index, "points"), points)], f"Points {points}")


def points(session, count=2):
    """List what the first goals are worth."""
    return [int(goal["points"]) for goal in session.root["goals"][:count]]
