"""How a position, a record or a verdict says which pack it is for, and which version of it."""

import json
from functools import lru_cache
from hashlib import sha256
from pathlib import Path

from generator.engine.content import FINGERPRINT_DIGITS
from generator.games.registry import GAMES
from generator.packs.finding import name_of
from generator.packs.loading import Pack
from generator.source.editions import DRAFT, EDITIONS_FOLDER, is_edition
from generator.source.files import relative_path
from generator.source.json_types import Json, JsonObject
from generator.source.names import fold_name
from generator.source.problems import InputError


@lru_cache(maxsize=8)
def fingerprint_of(pack: Pack) -> str:
    """Digest what affects play. Users' files hold this, so no release may change how it is made."""
    facts = json.dumps([pack.game, pack.content.facts_of_play()], sort_keys=True)
    return sha256(facts.encode()).hexdigest()[:FINGERPRINT_DIGITS]


def edition_name_of(pack: Pack) -> str | None:
    """Give the name of the edition that a pack is, or "draft", or None if it has no editions."""
    try:
        return pack.assets.edition_name
    except InputError:
        # A damaged edition stops no game, since the fingerprint still says what was played.
        return None


def home_of(pack: Pack) -> Path:
    """Return a pack's path or, for the folder of an edition, that of the pack which keeps it."""
    folder = pack.assets.editions_folder
    return folder.parent if is_edition(pack.path) and folder.name == EDITIONS_FOLDER else pack.path


def pack_keys(pack: Pack, folder: Path | None = None) -> JsonObject:
    """Write the keys by which a position or a record that is saved in `folder` names its pack."""
    name = name_from(folder or Path(), pack)
    path = Path(name)
    # A file that has no folder yet may go to anyone, so it tells nothing of the folders above.
    if path.is_absolute() or path.name in ("", "..") or (not folder and path.parts[0] == ".."):
        name = _unmistakable(name_of(home_of(pack)))
    edition = edition_name_of(pack)
    named: JsonObject = {} if edition in (None, DRAFT) else {"edition": edition}
    return {"pack": name, **named, "fingerprint": fingerprint_of(pack)}


def pack_json(pack: Pack) -> Json:
    """Say in a report which pack it is by. `path` is what `--content` would take."""
    path = pack.game if is_the_bundled_one(pack) else _unmistakable(str(pack.path))
    named = {"edition": edition} if (edition := edition_name_of(pack)) else {}
    return {"title": pack.title, "path": path, **named, "fingerprint": fingerprint_of(pack)}


def name_from(folder: Path, pack: Pack) -> str:
    """Name a pack by its path from a folder, which holds if the two move together."""
    if is_the_bundled_one(pack):
        return pack.game
    return _unmistakable(relative_path(home_of(pack).resolve(), folder))


def _unmistakable(path: str) -> str:
    """Keep a folder that is named after a game from being taken for its bundled pack."""
    return f"./{path}" if any(fold_name(path) in game.spellings for game in GAMES) else path


def is_the_bundled_one(pack: Pack) -> bool:
    """Say whether a pack is the one that its game's name stands for."""
    return pack.path.resolve() == pack.definition.bundled_pack.resolve()
