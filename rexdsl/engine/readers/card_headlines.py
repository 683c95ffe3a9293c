"""The texts that may be the name of a card's entity."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from rexdsl.engine.lists.cards import Card
from rexdsl.engine.readers.headlines import LARGELY, MAX_HEADLINE, MOSTLY, Headline
from rexdsl.engine.reading import Reading
from rexdsl.engine.weights import weigh
from rexdsl.page import styling
from rexdsl.page.styling import HEADING, HEADING_TAGS
from rexdsl.page.view import Page
from rexdsl.page.walk import Node, tidy
from rexdsl.values.text import LINE_BREAK, share, words

MAX_KEPT = 3  # judging every line of every card is slow, and the lower ones seldom win
MAX_LINE_RUNS = 4
MAX_CAPTIONED_PICTURES = 2
_RANK = re.compile(r"\d+[.)]|#\d+")
_THREE_LETTERS = re.compile(r"(?:[\W\d_]*+[^\W\d_]){3}")


def card_headlines(reading: Reading, cards: list[Card]) -> list[list[Headline]]:
    hinted = {node for it in reading.detectors.headlines for node, _ in reading.named(it.hints)}
    found = [list(_of_card(reading, card, hinted)) for card in cards]
    uses = Counter(text for headlines in found for text in {headline.text for headline in headlines})
    usual = {text for text, count in uses.items() if count > max(2, len(cards) / 2)}
    for headline in (it for headlines in found for it in headlines if it.text in usual):
        is_heading = "card heading" in headline.evidence
        headline.evidence.append("heading of most cards" if is_heading else "same on most cards")
    return [sorted(headlines, key=lambda it: -weigh(it.evidence))[:MAX_KEPT] for headlines in found]


def _lines(page: Page, card: Card, hinted: set[Node]) -> list[Node]:
    """The nodes of a card that hold one line of text, outermost where several hold the same."""
    lines: dict[tuple[int, int], Node] = {}
    for owner in page.owners[card.first.start : card.final.end]:
        node: Node | None = owner
        while node and (size := node.end - node.start) <= MAX_LINE_RUNS and node.depth >= card.first.depth:
            if size == 1 or node is owner or node.tag == "a" or node.tag in HEADING_TAGS or node in hinted:
                earlier = lines.get((node.start, node.end))
                if earlier is None or earlier.tag not in HEADING_TAGS:
                    lines[node.start, node.end] = node
            node = node.parent
    # A name is often split into a heading and a subheading.
    for upper, lower in pairwise([node for node in lines.values() if node.tag in HEADING_TAGS][:3]):
        if upper.end == lower.start:
            lines.setdefault((upper.start, lower.end), replace(upper, end=lower.end))
    return list(lines.values())


def _of_card(reading: Reading, card: Card, hinted: set[Node]) -> Iterator[Headline]:
    page = reading.page
    links = [link for link in card.within(page, "a") if page.targets[link] == card.href]
    captions = [
        (tidy(text), it.element)
        for it in [*links, *card.within(page, "img")[:MAX_CAPTIONED_PICTURES]]
        for key in ("title", "alt", "aria-label")
        if (text := it.element.get(key))
    ]
    caption_words = [set(words(text)) for text in {text for text, _ in captions}]
    linked = {run for link in links for run in range(link.start, link.end)}
    slug = set(words(card.href or ""))
    lines = _lines(page, card, hinted)
    has_heading = any(node.tag in HEADING_TAGS for node in lines)
    for node in lines:
        start, end = page.span(node.start, node.end)
        if end - start > MAX_HEADLINE or not _THREE_LETTERS.match(page.text, start, end):
            continue
        if page.owners[node.start].flags & styling.CONTROL or _RANK.fullmatch(page.runs[node.start]):
            continue
        if ":" in page.text[start:end].partition(LINE_BREAK)[2]:
            continue  # a name with the lines of facts below it
        own = page.words_in(node)
        evidence = ["card text", *_by_markup(page, card, node, hinted), *_by_words(own, caption_words, slug)]
        if node.start == card.first.start and len(own) > 2 and not has_heading:
            evidence.append("opens the card")
        if node.start in linked:
            evidence.append("in own link")
        if not reading.priced.isdisjoint(range(node.start, node.end)):
            evidence.append("holds money")
        yield Headline(page.text_of(node), node.element, node, evidence)
    for text, element in captions[:1]:
        if 3 < len(text) <= MAX_HEADLINE:
            yield Headline(text, element, None, ["caption"])


def _by_markup(page: Page, card: Card, node: Node, hinted: set[Node]) -> Iterator[str]:
    size, owner = node.end - node.start, page.owners[node.start]
    if owner.flags & HEADING and all(it.flags & HEADING for it in page.owners[node.start : node.end]):
        yield "card heading"
    while owner.parent and owner.depth > card.first.depth and owner.end - owner.start <= size + 1:
        if owner in hinted:
            yield "named a title"
            return
        owner = owner.parent


def _by_words(own: set[str], captions: list[set[str]], slug: set[str]) -> Iterator[str]:
    if any(share(own, caption) >= MOSTLY and share(caption, own) >= LARGELY for caption in captions):
        yield "as the caption"
    if len(own) > 1 and share(own, slug) >= LARGELY:
        yield "as the address"
    if len(own) < 3:
        yield "one word" if len(own) == 1 else "two words"
