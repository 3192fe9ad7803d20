"""Which CSS declarations apply to each element of an SVG.

resvg knows no variables, and paints a colour that it does not know black, so it gets no CSS
until that is settled.
"""

import re
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from generator.drawing.image_files import notes
from generator.drawing.image_files.limits import CHARACTERS, Tally

_GEOMETRY = {"d", "r", "rx", "ry", "cx", "cy", "x", "y", "translate", "rotate", "scale"}
_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_DECLARATION = re.compile(r"(?:[^;(]++|\([^()]*+\)?)++")
_COMPOUND = re.compile(r"(\*|[\w-]++)?((?:[.#][\w-]++|:root)*+)")
_VARIABLE = re.compile(r"var\(\s*+(--[\w-]++)\s*+(?:,((?:[^()]++|\([^()]*+\))*+))?\)")
_COMPARISONS = "style comparisons"
_LONGEST_SELECTOR, _MOST_FALLBACKS = 20, 5


class _Rule(NamedTuple):
    rank: tuple[int, ...]
    chain: list[tuple[frozenset[str], bool]]
    """From the element outwards: the names it needs, and whether the next is its own parent."""
    declarations: list[tuple[str, str, bool]]


class Styles:
    """A document's style sheets. They may select by tag, class, id, parent and ancestor."""

    def __init__(self, root: Element, tally: Tally) -> None:
        self._tally = tally
        self._rules: dict[str, list[_Rule]] = {}
        self._parents = {child: parent for parent in root.iter() for child in parent}
        self._names = {node: self._names_of(node) for node in root.iter()}
        css = "\n".join(sheet.text or "" for sheet in root.iter("style"))
        tally.spend(CHARACTERS, len(css) // 10)
        for order, (selectors, body) in enumerate(self._blocks(css)):
            declarations = self._declarations(body)
            for selector in selectors.split(",") if declarations else ():
                tally.spend(_COMPARISONS, 20)
                self._add(selector, order, declarations)

    def of(self, node: Element) -> list[tuple[str, str]]:
        """Return an element's declarations, with the strongest last."""
        rules = [rule for name in self._names[node] for rule in self._rules.get(name, ())]
        matching = [rule for rule in rules if self._matches(node, rule.chain)]
        matching.sort(key=lambda rule: rule.rank)
        self._tally.spend(_COMPARISONS, sum(len(rule.declarations) for rule in matching))
        declarations = [each for rule in matching for each in rule.declarations]
        declarations += self._declarations(node.get("style", ""))
        self._tally.spend(CHARACTERS, sum(len(value) for _, value, _ in declarations) // 10)
        return [(name, value) for name, value, _ in sorted(declarations, key=lambda d: d[2])]

    def filled_in(self, value: str, variables: Mapping[str, str]) -> str:
        """Return a value with its variables replaced."""

        def variable(found: re.Match[str]) -> str:
            text = variables.get(found[1], found[2] or "")
            self._tally.spend(CHARACTERS, len(text))
            return text

        # A variable's fallback may be another variable.
        for _ in range(_MOST_FALLBACKS if "var(" in value else 0):
            value = _VARIABLE.sub(variable, value)
        return value.strip()

    def _blocks(self, css: str) -> Iterator[tuple[str, str]]:
        """Give each plain rule's selectors and body."""
        css, depth, start, head = _COMMENT.sub("", css), 0, 0, ""
        for found in re.finditer(r"[{};]", css):
            self._tally.spend(_COMPARISONS)
            before = css[start : found.start()] if depth == 0 else ""
            if found[0] == "{":
                if depth == 0:
                    head, start = before.strip(), found.end()
                depth += 1
            elif found[0] == "}" and depth == 1:
                if not head.startswith("@"):
                    yield head, css[start : found.start()]
                elif "keyframes" in head:
                    self._tally.note(notes.ANIMATION)
                elif not head.startswith("@font-face"):
                    self._tally.note(notes.STYLES)
                depth, start = 0, found.end()
            elif found[0] == "}" and depth:
                depth -= 1
            elif depth == 0:
                if "@import" in before:
                    self._tally.note(notes.OUTSIDE)
                start = found.end()

    def _declarations(self, body: str) -> list[tuple[str, str, bool]]:
        found = []
        for part in _DECLARATION.finditer(_COMMENT.sub("", body)):
            self._tally.spend(_COMPARISONS)
            name, _, value = part[0].partition(":")
            name = name.strip() if "--" in name else name.strip().lower()
            value, bang, _ = value.partition("!")
            if name in _GEOMETRY:
                self._tally.note(notes.STYLES)
            elif re.fullmatch(r"(--)?\w[\w-]*", name):
                found.append((name, value.strip(), bool(bang)))
        return found

    def _add(self, selector: str, order: int, declarations: list[tuple[str, str, bool]]) -> None:
        chain: list[tuple[frozenset[str], bool]] = []
        for word in reversed(selector.replace(">", " > ").split()):
            if word == ">" and chain:
                chain[-1] = chain[-1][0], True
            elif (found := _COMPOUND.fullmatch(word)) and len(chain) < _LONGEST_SELECTOR:
                names = {found[1] or "*", *re.findall(r"[.#:][\w-]+", found[2])}
                chain.append((frozenset(names), False))
            else:
                self._tally.note(notes.STYLES)
                return
        if chain:
            kinds = [name[0] for names, _ in chain for name in names if name != "*"]
            rank = kinds.count("#"), kinds.count(".") + kinds.count(":"), len(kinds), order
            key = min(chain[0][0] - {"*"}, default="*")
            self._rules.setdefault(key, []).append(_Rule(rank, chain, declarations))

    def _names_of(self, node: Element) -> frozenset[str]:
        classes = (f".{name}" for name in node.get("class", "").split())
        names = {"*", node.tag, f"#{node.get('id', '')}", *classes}
        return frozenset(names if node in self._parents else {*names, ":root"})

    def _matches(self, node: Element, chain: list[tuple[frozenset[str], bool]]) -> bool:
        self._tally.spend(_COMPARISONS)
        (names, is_child), *rest = chain
        if not names <= self._names[node]:
            return False
        outer = self._parents.get(node)
        while rest and outer is not None and not self._matches(outer, rest):
            outer = None if is_child else self._parents.get(outer)
        return not rest or outer is not None
