"""The one view of a page: its text as a single string, and the node behind each stretch of it."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate, compress, takewhile
from operator import add, attrgetter, sub
from urllib.parse import unquote, urlsplit

from rexdsl.page import styling
from rexdsl.page.head import read_head, resolve
from rexdsl.page.markup import Item, read_markup
from rexdsl.page.parse import Element
from rexdsl.page.state import read_currency
from rexdsl.page.walk import Node, tidy, walk
from rexdsl.values.text import LINE_BREAK, WORD, fold, shown

MAX_HEAD_RUN = 300
_NO_PAGE = re.compile("#|javascript:|mailto:|tel:|whatsapp:", re.IGNORECASE)


class _Targets(dict[Node, str | None]):
    """Where each link leads, if to another page. A link is read when it is first asked for."""

    def __missing__(self, link: Node) -> str | None:
        href = link.element.get("href", "").strip()
        self[link] = target = href if href and not _NO_PAGE.match(href) else None
        return target


class Page:
    """A parsed page. It knows no domain, so one view serves any number of them.

    Runs are numbered in reading order; run `i` is `text[starts[i]:ends[i]]`. After the `body_end` runs of the body
    come the document's titles, description and address, so that the same readers see them.
    """

    def __init__(self, root: Element, url: str | None = None) -> None:
        self.root = root
        self.head = read_head(root, url)
        found = walk(root)
        self.nodes, self.runs, self.gaps, self.owners = found.nodes, found.runs, found.gaps, found.owners
        self.by_tag, self.by_names, self.chrome = found.by_tag, found.by_names, found.chrome
        self._indexes = {tag: [node.index for node in nodes] for tag, nodes in self.by_tag.items()}
        self.body_end = len(self.runs)
        self.title_runs = self._add_head_runs()
        pieces = list(map(add, self.gaps, self.runs))
        self.text = "".join(pieces)
        self.folded = fold(self.text)
        self.ends = list(accumulate(map(len, pieces)))
        self.starts = list(map(sub, self.ends, map(len, self.runs)))
        self.targets = _Targets()
        self._paths: dict[Element, tuple[str, int]] = {}  # each with its position among its like

    def _add_head_runs(self) -> range:
        head = self.head

        def add_run(tag: str, text: str, element: Element) -> None:
            if text:
                index = len(self.runs)
                self.owners.append(Node(element, None, tag, "", styling.HEAD, 0, -1, index, index + 1))
                self.runs.append(text[:MAX_HEAD_RUN])
                self.gaps.append(LINE_BREAK)

        if "og:title" in head.meta:
            add_run("title", *head.meta["og:title"][0])
        if head.title is not None:
            add_run("title", tidy(head.title.text or ""), head.title)
        titles = range(self.body_end, len(self.runs))
        if "description" in head.meta:
            add_run("description", *head.meta["description"][0])
        if url := resolve(None, head.url):
            add_run("url", tidy(unquote(urlsplit(url).path)), self.root)
        return titles

    @cached_property
    def markup(self) -> list[Item]:
        return read_markup(self.root, self.head)

    @cached_property
    def script_currency(self) -> str | None:
        return read_currency(self.head)

    def run_at(self, offset: int) -> int:
        return bisect_right(self.starts, offset, 1) - 1

    def runs_longer_than(self, length: int) -> list[int]:
        """Those of the body."""
        return list(compress(range(self.body_end), map(length.__lt__, map(len, self.runs))))

    def span(self, first: int, end: int) -> tuple[int, int]:
        """The offsets of the runs `first:end`."""
        return self.starts[first], self.ends[end - 1]

    def text_of(self, node: Node) -> str:
        return shown(self.text[self.starts[node.start] : self.ends[node.end - 1]]) if node.end > node.start else ""

    def words_in(self, node: Node) -> set[str]:
        """The folded words of a node that has text."""
        return set(WORD.findall(self.folded, self.starts[node.start], self.ends[node.end - 1]))

    def length_of(self, node: Node) -> int:
        return self.ends[node.end - 1] - self.starts[node.start] if node.end > node.start else 0

    def children(self, node: Node) -> Iterator[Node]:
        index = node.index + 1
        while index < node.last:
            yield (child := self.nodes[index])
            index = child.last

    def within(self, tag: str, first: int, last: int) -> list[Node]:
        """The links, images, h1s or forms among the nodes `first:last`."""
        nodes, indexes = self.by_tag[tag], self._indexes[tag]
        return nodes[bisect_left(indexes, first) : bisect_left(indexes, last)]

    def holder(self, first: int, end: int) -> Node:
        """The lowest node that holds the runs `first:end`."""
        node = self.owners[first]
        while node.parent and node.end < end:
            node = node.parent
        return node

    def block_of(self, run: int) -> Node:
        """The lowest node around a run that is not inline."""
        return next((it for it in self.owners[run].lineage() if it.tag not in styling.INLINE_TAGS), self.nodes[0])

    def is_after_blank(self, run: int) -> bool:
        """Whether two <br>, or an <hr>, stand right before a run."""
        first = bisect_left(self.nodes, run, key=attrgetter("start"))
        empty = takewhile(lambda node: node.end == run, map(self.nodes.__getitem__, range(first, len(self.nodes))))
        return sum({"br": 1, "hr": 2}.get(node.tag, 0) for node in empty) > 1

    def link(self, href: str | None) -> str | None:
        return resolve(self.head.base, href)

    def xpath(self, element: Element) -> str:
        """As lxml's getpath, which counts the siblings anew for each card of a list."""
        unknown = []
        while element not in self._paths and (parent := element.getparent()) is not None:
            unknown.append(element)
            element = parent
        path = self._paths[element][0] if element in self._paths else element.getroottree().getpath(element)
        for element in reversed(unknown):
            tag, position = element.tag, 1
            sibling = element.getprevious()
            while sibling is not None:
                if sibling.tag == tag:
                    if sibling in self._paths:
                        position += self._paths[sibling][1]
                        break
                    position += 1
                sibling = sibling.getprevious()
            test = tag if isinstance(tag, str) and tag.replace("-", "").isalnum() else f"*[name()={tag!r}]"
            path = f"{path}/{test}[{position}]"
            self._paths[element] = path, position
        return path
