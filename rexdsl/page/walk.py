"""The one pass over the tree."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from rexdsl.page import styling
from rexdsl.page.parse import Element
from rexdsl.page.styling import HIDDEN, LINK
from rexdsl.values.text import GLUED, LINE_BREAK, RAISED, SPACED

MAX_RAISED = 3  # characters of a power, an ordinal's ending or cents
_NAMING_ATTRIBUTES = ("id", "itemprop", "data-testid", "data-test", "data-qa", "data-cy")
_TELLING_ATTRIBUTES = frozenset({"href", "style", "hidden", "role", *_NAMING_ATTRIBUTES})
_INDEXED_TAGS = ("a", "img", "h1", "form")
_TELLING_TAGS = frozenset({"address", *styling.TAG_FLAGS, *styling.CLUTTER_TAGS, *styling.CHROME_TAGS})
_UNDRAWN_TAGS = frozenset({"script", "style", "link"})  # they get no node; a <meta> may name the number beside it
# Controls, marks without width, and the half emoji with which a script's text may be cut short.
_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1b\x7f\xad\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff]")


@dataclass(slots=True, eq=False)
class Node:
    """An element that is shown. It holds the runs `start:end` and the nodes `index + 1:last`."""

    element: Element
    parent: "Node | None"
    tag: str
    names: str  # its classes, then its id and the like
    flags: int
    depth: int
    index: int
    start: int
    end: int = 0
    last: int = 0

    def lineage(self) -> Iterator["Node"]:
        """This node, then each of its ancestors."""
        node: Node | None = self
        while node:
            yield node
            node = node.parent

    def holds(self, run: int) -> bool:
        return self.start <= run < self.end


@dataclass(slots=True)
class Walk:
    """All that the pass gathers. A run is the text between two element boundaries."""

    nodes: list[Node] = field(default_factory=list)
    runs: list[str] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)  # the boundary before each run
    owners: list[Node] = field(default_factory=list)
    by_tag: dict[str, list[Node]] = field(default_factory=lambda: {tag: [] for tag in _INDEXED_TAGS})
    by_names: defaultdict[str, list[Node]] = field(default_factory=lambda: defaultdict(list))
    chrome: list[Node] = field(default_factory=list)


def tidy(text: str) -> str:
    """Text with single spaces, composed accents and no invisible characters."""
    text = " ".join(text.split())
    if not text.isprintable():
        text = " ".join(_INVISIBLE.sub("", text).split())
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def _settle(node: Node, found: Walk, *, is_chrome: bool) -> None:
    """Apply what the rarer tags and attributes say. `is_chrome` marks a menu, footer or dialog."""
    element, tag = node.element, node.tag
    is_chrome = is_chrome or tag in styling.CHROME_TAGS
    node.flags |= styling.TAG_FLAGS.get(tag, 0)
    if node.flags & HIDDEN and styling.is_revealed_later(element, node.names):
        node.flags ^= HIDDEN
    if tag == "address":
        node.names += " address"
    if (is_chrome or tag in styling.CLUTTER_TAGS) and styling.is_clutter(element, tag, is_chrome=is_chrome):
        node.flags |= HIDDEN
    if is_chrome and not node.flags & HIDDEN:
        found.chrome.append(node)


def walk(root: Element) -> Walk:
    """Visit each shown element once. The hot loop of the product, hence one function with local names."""
    found = Walk()
    nodes, runs, gaps, owners = found.nodes, found.runs, found.gaps, found.owners
    by_tag, by_names = found.by_tag, found.by_names
    inline, textless, class_flags = styling.INLINE_TAGS, styling.TEXTLESS_TAGS, styling.class_flags
    node = Node(root, None, "", "", 0, 0, 0, 0)
    nodes.append(node)
    gap, new = LINE_BREAK, object.__new__
    outer = root if root.getparent() is not None else None  # libxml2 puts what follows </html> beside the root
    element: Element | None = root
    while True:
        is_after_comment = False
        if element is None:  # the open node has no more children
            node.end, node.last = len(runs), len(nodes)
            if node.parent is None:
                return found
            if gap is not LINE_BREAK and node.tag not in inline and not node.flags & HIDDEN:
                gap = LINE_BREAK
            closed, node = node.element, node.parent
            if closed is outer:
                continue
            text, element = closed.tail, closed.getnext()
        elif (tag := element.tag) in _UNDRAWN_TAGS or not isinstance(tag, str):
            text, element, is_after_comment = element.tail, element.getnext(), not isinstance(tag, str)
        else:
            flags, names, is_chrome = node.flags, "", False
            for key, value in element.items():
                if key == "class":
                    names = value + names
                    flags |= class_flags(value)
                elif key not in _TELLING_ATTRIBUTES:
                    continue
                elif key == "href":
                    flags |= LINK * (tag == "a")
                elif key == "style":
                    flags |= styling.style_flags(value)
                elif key == "hidden":
                    flags |= HIDDEN
                elif key == "role":
                    is_chrome = is_chrome or value in styling.CHROME_ROLES
                else:
                    names, is_chrome = f"{names} {value}", is_chrome or value == "footer"
            parent, node = node, new(Node)  # calling its __init__ would add a tenth to the pass
            node.element, node.parent, node.depth = element, parent, parent.depth + 1
            node.tag, node.names, node.flags = tag, names, flags
            node.index, node.start = len(nodes), len(runs)
            nodes.append(node)
            if tag in _TELLING_TAGS or is_chrome or flags & HIDDEN:
                _settle(node, found, is_chrome=is_chrome)
            if node.names:
                by_names[node.names].append(node)
            if tag in textless or node.flags & HIDDEN:
                element = None
                continue
            if tag in by_tag:
                by_tag[tag].append(node)
            if tag not in inline:
                gap = LINE_BREAK
            elif gap is GLUED and tag in ("sup", "sub"):
                gap = RAISED
            text, element = element.text, element[0] if len(element) else None
        if not text:
            continue
        if text.isspace() or not (run := tidy(text)):
            if gap is not LINE_BREAK:
                gap = SPACED
            continue
        if gap is RAISED and len(run) <= MAX_RAISED:
            runs[-1] += RAISED + run
        elif is_after_comment and gap is not LINE_BREAK and owners[-1] is node:
            runs[-1] += f" {run}" if gap is SPACED or text[0].isspace() else run  # as if the comment were not there
        else:
            runs.append(run)
            gaps.append(SPACED if gap is not LINE_BREAK and text[0].isspace() else gap)
            owners.append(node)
        gap = SPACED if text[-1].isspace() else GLUED
