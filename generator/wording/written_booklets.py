"""Reading a booklet: a template, or the Markdown that `gen rules --format md` wrote."""

import re
from pathlib import Path

from generator.source import bundled, files, limits
from generator.source.bundled import MAKER
from generator.source.problems import InputError, Place
from generator.source.text import decode

MARKDOWN_MARK = f"<!-- Written by {MAKER} -->"
HOUSE_RULE_MARK = "<!-- This line is written anew from the pack -->"
MOST_CHARACTERS = 100_000
_CAPTION_AGAIN = re.compile(r"^(!\[.+\]\(\S{1,99}\))\n\n\*.+\*$", re.MULTILINE)
_SIGNS = re.compile(
    rf"{MARKDOWN_MARK}|^!\[(.+)\]\(rules-\S{{1,99}}\.svg\)\n\n\*\1\*$", re.MULTILINE
)


def read_booklet(path: Path) -> str:
    """Read a booklet's text, with plain line ends. Raises InputError."""
    is_ours = path.is_relative_to(bundled.TEMPLATES)
    text = path.read_text("utf-8") if is_ours else decode(files.read_bytes(path), str(path))
    if len(text) > MOST_CHARACTERS:
        raise too_long(Place(str(path)))
    return "\n".join(text.splitlines())


def too_long(place: Place) -> InputError:
    """Make the error for a booklet that is too long, before or after it is filled."""
    return limits.refusal(place, "template", MOST_CHARACTERS, "characters", "shorten it")


def was_written_by_gen(booklet: str) -> bool:
    """Say whether a booklet has our closing comment, or a caption as we repeat it."""
    return bool(_SIGNS.search(booklet))


def as_template(booklet: str) -> str:
    """Take out what we added to Markdown that we wrote. Every line keeps its number."""
    if not was_written_by_gen(booklet):
        return booklet
    text = _CAPTION_AGAIN.sub(r"\1\n\n", booklet)
    text = "\n".join("" if line.endswith(HOUSE_RULE_MARK) else line for line in text.split("\n"))
    text = re.sub(r"\A# .*", "", text.replace(MARKDOWN_MARK, ""))
    text = re.sub(r"-->\n\n# .*", "-->\n\n", text)
    # The summary's title is the last that has a figure under it. Any other is the owner's.
    titles, last_figure = list(re.finditer(r"^# .*", text, re.MULTILINE)), text.rfind("](rules-")
    found = [title for title in titles if title.start() < last_figure][-1:] or titles
    return text[: found[0].start()] + "---" + text[found[0].end() :] if found else text
