"""The link to a list's next page."""

from rexdsl.engine.detectors import word_key
from rexdsl.engine.reading import Reading
from rexdsl.page import styling
from rexdsl.page.walk import Node

MAX_LINK_TEXT = 30


def next_page(reading: Reading, cards: range) -> str | None:
    """The link that says it leads on. Links inside the cards' runs, such as those of their galleries, do not count."""
    page, words = reading.page, reading.detectors.words["next"]
    if stated := page.link(page.head.links.get("next")):
        return stated

    def says_next(link: Node) -> bool:
        element = link.element
        if "next" in element.get("rel", "").lower().split():
            return True
        texts = (page.text_of(link), element.get("aria-label"), element.get("title"))
        if any(text and word_key(text) in words for text in texts):
            return True
        return any(
            not words.isdisjoint(styling.telling_words(node.names).split())
            for node in (link, link.parent)
            if node and node.end - node.start < 2
        )

    links = [link for link in page.by_tag["a"] if page.length_of(link) <= MAX_LINK_TEXT]
    outside = [link for link in links if link.start >= cards.stop] + [link for link in links if link.end <= cards.start]
    return next(
        (
            url
            for link in outside
            if says_next(link) and (url := page.link(page.targets[link])) and url != page.head.url
        ),
        None,
    )
