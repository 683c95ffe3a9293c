"""The one pass over the tree."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from lxml import etree

from rexdsl.page import styling
from rexdsl.page.parse import Element
from rexdsl.page.styling import HIDDEN, LINK
from rexdsl.values.text import GLUED, LINE_BREAK, RAISED, SPACED

MAX_RAISED = 3  # characters of a power, an ordinal's ending or cents
_NAMING_ATTRIBUTES = ("id", "itemprop", "data-testid", "data-test", "data-qa", "data-cy")
_TELLING_ATTRIBUTES = frozenset({"style", "hidden", "role", *_NAMING_ATTRIBUTES})
_INDEXED_TAGS = ("a", "img", "h1", "form")
_TELLING_TAGS = frozenset({"sup", "address", "header", "ul", *styling.CHROME_TAGS})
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


def _take_in_details(node: Node, keys: list[str]) -> bool:
    """Add to a node what its rarer tags and attributes say, and tell whether it is a menu, footer or dialog."""
    element, is_chrome = node.element, node.tag in styling.CHROME_TAGS
    for key in keys:
        if key in _NAMING_ATTRIBUTES:
            node.names += f" {element.get(key)}"
            is_chrome = is_chrome or node.names.endswith(" footer")
        elif key == "style":
            node.flags |= styling.style_flags(element.get(key, ""))
        elif key == "hidden":
            node.flags |= HIDDEN
        elif key == "role":
            is_chrome = is_chrome or element.get(key) in styling.CHROME_ROLES
    if node.flags & HIDDEN and styling.is_revealed_later(element, node.names):
        node.flags ^= HIDDEN
    if node.tag == "address":
        node.names += " address"
    if (is_chrome or node.tag in _TELLING_TAGS) and styling.is_clutter(element, node.tag, is_chrome=is_chrome):
        node.flags |= HIDDEN
    return is_chrome


def walk(root: Element) -> Walk:
    """Visit each shown element once. The hot loop of the product, hence one function with local names."""
    found = Walk()
    nodes, runs, gaps, owners = found.nodes, found.runs, found.gaps, found.owners
    by_tag, by_names = found.by_tag, found.by_names
    inline, textless, tag_flags = styling.INLINE_TAGS, styling.TEXTLESS_TAGS, styling.TAG_FLAGS
    is_plain = _TELLING_ATTRIBUTES.isdisjoint
    node = document = Node(root, None, "", "", 0, 0, 0, 0)
    nodes.append(document)
    gap = LINE_BREAK
    # libxml2 puts what follows </html> beside the root.
    for top in [root] if root.getparent() is not None else [root, *root.itersiblings("*")]:
        events = etree.iterwalk(top, events=("start", "end", "comment", "pi"))
        for event, element in events:
            if event == "start":
                tag, keys = element.tag, element.keys()
                if not isinstance(tag, str):
                    tag = ""
                flags, names = node.flags, ""
                if tag in tag_flags:
                    flags |= tag_flags[tag]
                elif tag == "a" and "href" in keys:
                    flags |= LINK
                if "class" in keys:
                    names = element.get("class", "")
                    flags |= styling.class_flags(names)
                node = Node(element, node, tag, names, flags, node.depth + 1, len(nodes), len(runs))
                nodes.append(node)
                if flags & HIDDEN or tag in _TELLING_TAGS or not is_plain(keys):
                    if _take_in_details(node, keys) and not node.flags & HIDDEN:
                        found.chrome.append(node)
                    flags, names = node.flags, node.names
                if names:
                    by_names[names].append(node)
                if flags & HIDDEN or tag in textless:
                    events.skip_subtree()
                    continue
                if tag in by_tag:
                    by_tag[tag].append(node)
                if tag not in inline:
                    gap = LINE_BREAK
                elif gap is GLUED and tag in ("sup", "sub"):
                    gap = RAISED
                text = element.text
            else:
                if event == "end":
                    node.end, node.last = len(runs), len(nodes)
                    if gap is not LINE_BREAK and node.tag not in inline and not node.flags & HIDDEN:
                        gap = LINE_BREAK
                    node = node.parent or document
                text = None if element is top else element.tail
            if not text:
                continue
            if text.isspace() or not (run := tidy(text)):
                if gap is not LINE_BREAK:
                    gap = SPACED
                continue
            if gap is RAISED and len(run) <= MAX_RAISED:
                runs[-1] += RAISED + run
            elif gap is not LINE_BREAK and event in ("comment", "pi") and owners[-1] is node:
                runs[-1] += f" {run}" if gap is SPACED or text[0].isspace() else run  # as if the comment were not there
            else:
                runs.append(run)
                gaps.append(SPACED if gap is not LINE_BREAK and text[0].isspace() else gap)
                owners.append(node)
            gap = SPACED if text[-1].isspace() else GLUED
    document.end, document.last = len(runs), len(nodes)
    return found
