"""A card of a list, and which of its links is its own."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import chain

from rexdsl.page import styling
from rexdsl.page.view import Page
from rexdsl.page.walk import Node

LONG_LINK_TEXT = 40
MAX_LINKS = 25  # of one card, its gallery included
_PICTURE_FILES = (".jpg", ".jpeg", ".png", ".webp", ".gif")


@dataclass(slots=True, eq=False)
class Card:
    """One or more siblings, from `first` to `final`; `core` is the one that repeats."""

    first: Node
    final: Node
    core: Node
    href: str | None = None
    runs: range = field(init=False)

    def __post_init__(self) -> None:
        self.runs = range(self.first.start, self.final.end)

    def within(self, page: Page, tag: str) -> list[Node]:
        return page.within(tag, self.first.index, self.final.last)


def assign_links(page: Page, cards: list[Card]) -> None:
    """Give each card the link that its text, heading and picture agree on and that other cards do not share."""
    weights = [_link_weights(page, card) for card in cards]
    shared = Counter(chain.from_iterable(weights))
    for card, links in zip(cards, weights, strict=True):
        card.href = max(links, key=lambda href: links[href] / shared[href], default=None)


def _is_sharing(href: str) -> bool:
    """Whether a link hands the card's address to a social network."""
    path, _, query = href.partition("?")
    return "=http" in query and ("share" in path or "/intent/" in path)


def _link_weights(page: Page, card: Card) -> dict[str, float]:
    weights: dict[str, float] = {}
    links = card.within(page, "a")
    if not links and card.first.flags & styling.LINK:
        links = [node for node in card.first.lineage() if node.tag == "a"][:1]
    for link in links[:MAX_LINKS]:
        if (href := page.targets[link]) and not href.lower().endswith(_PICTURE_FILES) and not _is_sharing(href):
            weight = 0.5 + (link.last > link.index + 1 and bool(page.within("img", link.index, link.last)))
            if link.end > link.start:
                is_heading = any(it.flags & styling.HEADING for it in page.owners[link.start : link.end])
                weight += 2 * min(page.length_of(link) / LONG_LINK_TEXT, 1) + 3 * is_heading
            weights[href] = weights.get(href, 0) + weight
    return weights
