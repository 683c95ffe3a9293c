"""The one pass over the tree."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field

from lxml import etree

from rexdsl.page import styling
from rexdsl.page.parse import Element
from rexdsl.values.text import GLUED, LINE_BREAK, RAISED, SPACED

_NAMING_ATTRIBUTES = ("id", "itemprop", "data-testid", "data-test", "data-qa", "data-cy")
_TELLING_ATTRIBUTES = frozenset({"style", "hidden", "role", *_NAMING_ATTRIBUTES})
_SPECIAL_TAGS = frozenset({"sup", "address", "header"})
_INDEXED_TAGS = ("a", "img", "h1", "form", "table")
_INVISIBLE = dict.fromkeys([*range(9), *range(14, 28), 0x7F, 0xAD, 0x200B, 0x200E, 0x200F, 0x2060, 0xFEFF])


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
    chrome: list[Node] = field(default_factory=list)


def tidy(text: str) -> str:
    """Text with single spaces, composed accents and no invisible characters."""
    text = " ".join(text.split())
    if not text.isprintable():
        text = " ".join(text.translate(_INVISIBLE).split())
    return text if text.isascii() else unicodedata.normalize("NFC", text)


def walk(root: Element) -> Walk:
    """Visit each shown element once. The hot loop of the product, hence one function with local names."""
    found = Walk()
    nodes, runs, gaps, owners, by_tag = found.nodes, found.runs, found.gaps, found.owners, found.by_tag
    inline, textless, tag_flags = styling.INLINE_TAGS, styling.TEXTLESS_TAGS, styling.TAG_FLAGS
    flags_of_classes: dict[str, int] = {"": 0}
    node = document = Node(root, None, "", "", 0, 0, 0, 0)
    nodes.append(document)
    gap = LINE_BREAK
    # libxml2 puts what follows </html> beside the root.
    for top in [root] if root.getparent() is not None else [root, *root.itersiblings("*")]:
        events = etree.iterwalk(top, events=("start", "end", "comment", "pi"))
        for event, element in events:
            if event == "start":
                tag = element.tag if isinstance(element.tag, str) else ""
                flags, names = node.flags | tag_flags.get(tag, 0), ""
                is_chrome = tag in styling.CHROME_TAGS
                if keys := element.keys():
                    names = element.get("class") or ""
                    if (own := flags_of_classes.get(names)) is None:
                        own = flags_of_classes[names] = styling.class_flags(names)
                    flags |= own
                    if tag == "a" and "href" in keys:
                        flags |= styling.LINK
                    if not _TELLING_ATTRIBUTES.isdisjoint(keys):
                        for key in keys:
                            if key in _NAMING_ATTRIBUTES:
                                names = f"{names} {element.get(key)}"
                                is_chrome = is_chrome or names.endswith(" footer")
                            elif key == "style":
                                flags |= styling.style_flags(element.get(key, ""))
                            elif key == "hidden":
                                flags |= styling.HIDDEN
                            elif key == "role":
                                is_chrome = is_chrome or element.get(key) in styling.CHROME_ROLES
                    if flags & styling.HIDDEN and styling.is_revealed_later(element, names):
                        flags ^= styling.HIDDEN
                if is_chrome or tag in _SPECIAL_TAGS:
                    flags |= styling.HIDDEN * styling.is_clutter(element, tag, is_chrome=is_chrome)
                    names += " address" * (tag == "address")
                node = Node(element, node, tag, names, flags, node.depth + 1, len(nodes), len(runs))
                nodes.append(node)
                if flags & styling.HIDDEN or tag in textless:
                    events.skip_subtree()
                    continue
                if tag in by_tag:
                    by_tag[tag].append(node)
                if is_chrome:
                    found.chrome.append(node)
                if tag not in inline:
                    gap = LINE_BREAK
                elif gap == GLUED and tag in ("sup", "sub"):
                    gap = RAISED
                text = element.text
            else:
                if event == "end":
                    node.end, node.last = len(runs), len(nodes)
                    if node.tag not in inline and not node.flags & styling.HIDDEN:
                        gap = LINE_BREAK
                    node = node.parent or document
                text = None if element is top else element.tail
            if not text:
                continue
            if text.isspace() or not (run := tidy(text)):
                gap = gap if gap == LINE_BREAK else SPACED
                continue
            if gap == RAISED and len(run) <= 3:
                runs[-1] += RAISED + run
            elif event in ("comment", "pi") and gap != LINE_BREAK and owners[-1] is node:
                runs[-1] += f" {run}" if gap == SPACED or text[0].isspace() else run  # as if the comment were not there
            else:
                runs.append(run)
                gaps.append(SPACED if gap != LINE_BREAK and text[0].isspace() else gap)
                owners.append(node)
            gap = SPACED if text[-1].isspace() else GLUED
    document.end, document.last = len(runs), len(nodes)
    return found
