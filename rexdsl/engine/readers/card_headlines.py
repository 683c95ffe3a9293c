"""The texts that may be the name of a card's entity."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice, pairwise
from typing import NamedTuple

from rexdsl.engine.lists.cards import Card
from rexdsl.engine.readers.headlines import LARGELY, MAX_HEADLINE, MOSTLY, Headline
from rexdsl.engine.reading import Reading
from rexdsl.engine.weights import weigh
from rexdsl.page import styling
from rexdsl.page.parse import Element
from rexdsl.page.styling import HEADING, HEADING_TAGS
from rexdsl.page.view import Page
from rexdsl.page.walk import Node, tidy
from rexdsl.values.text import LINE_BREAK, share, words

MAX_KEPT = 3  # judging every line of every card is slow, and the lower ones seldom win
MAX_LINE_RUNS = 4
MAX_CAPTIONED_PICTURES = 2
MIN_CAPTION = 4
_CAPTION_ATTRIBUTES = ("title", "alt", "aria-label")
_RANK = re.compile(r"\d+[.)]|#\d+")
_THREE_LETTERS = re.compile(r"(?:[\W\d_]*+[^\W\d_]){3}")


def card_headlines(reading: Reading, cards: list[Card]) -> list[list[Headline]]:
    page = reading.page
    hinted = {node for it in reading.detectors.headlines for node, _ in reading.named(it.hints)}
    texts = [_texts_of(page, card, hinted) for card in cards]
    uses = Counter(text for it in texts for text in {*it.lines.values(), *it.first_caption})
    usual = {text for text, count in uses.items() if count > max(2, len(cards) / 2)}
    found = (_of_card(reading, card, its, hinted, usual) for card, its in zip(cards, texts, strict=True))
    return [sorted(headlines, key=lambda it: -weigh(it.evidence))[:MAX_KEPT] for headlines in found]


class _Texts(NamedTuple):
    lines: dict[Node, str]
    captions: dict[str, Element]  # of its own links and its first pictures
    linked: set[int]  # the runs of its own links
    has_heading: bool

    @property
    def first_caption(self) -> list[str]:
        return [text for text in islice(self.captions, 1) if MIN_CAPTION <= len(text) <= MAX_HEADLINE]


def _texts_of(page: Page, card: Card, hinted: set[Node]) -> _Texts:
    links = [link for link in card.within(page, "a") if page.targets[link] == card.href]
    captions: dict[str, Element] = {}
    for node in links + card.within(page, "img")[:MAX_CAPTIONED_PICTURES]:
        for text in filter(None, map(node.element.get, _CAPTION_ATTRIBUTES)):
            captions.setdefault(tidy(text), node.element)
    lines = _lines(page, card, hinted)
    return _Texts(
        {node: page.text_of(node) for node in lines if _may_be_name(page, node)},
        captions,
        {run for link in links for run in range(link.start, link.end)},
        any(node.tag in HEADING_TAGS for node in lines),
    )


def _lines(page: Page, card: Card, hinted: set[Node]) -> list[Node]:
    """The nodes of a card that hold one line of text, outermost where several hold the same."""
    owners = set(page.owners[card.first.start : card.final.end])
    lines: dict[tuple[int, int], Node] = {}
    for node in page.nodes[card.first.index : card.final.last]:
        if 0 < (size := node.end - node.start) <= MAX_LINE_RUNS:
            if node.tag in HEADING_TAGS:
                lines[node.start, node.end] = node
            elif size == 1 or node in owners or node.tag == "a" or node in hinted:
                lines.setdefault((node.start, node.end), node)
    # A name is often split into a heading and a subheading.
    found = [lines[runs] for runs in sorted(lines)]
    headings = [node for node in found if node.tag in HEADING_TAGS][:3]
    pairs = (it for it in pairwise(headings) if it[0].end == it[1].start and (it[0].start, it[1].end) not in lines)
    return found + [replace(upper, end=lower.end) for upper, lower in pairs]


def _may_be_name(page: Page, node: Node) -> bool:
    start, end = page.span(node.start, node.end)
    if end - start > MAX_HEADLINE or not _THREE_LETTERS.match(page.text, start, end):
        return False
    if page.owners[node.start].flags & styling.CONTROL or _RANK.fullmatch(page.runs[node.start]):
        return False
    return ":" not in page.text[start:end].partition(LINE_BREAK)[2]  # a name with the lines of facts below it


def _of_card(reading: Reading, card: Card, texts: _Texts, hinted: set[Node], usual: set[str]) -> Iterator[Headline]:
    page = reading.page
    caption_words, slug = [set(words(text)) for text in texts.captions], set(words(card.href or ""))
    for node, text in texts.lines.items():
        evidence = ["card text", *_by_markup(page, card, node, hinted)]
        if node.start in texts.linked:
            evidence.append("in own link")
        if text in usual:
            if len(evidence) == 1:
                continue  # a label or a badge, with nothing to speak for it
            evidence.append("heading of most cards" if "card heading" in evidence else "same on most cards")
        own = page.words_in(node)
        evidence += _by_words(own, caption_words, slug)
        if node.start == card.first.start and len(own) > 2 and not texts.has_heading:
            evidence.append("opens the card")
        if not reading.priced.isdisjoint(range(node.start, node.end)):
            evidence.append("holds money")
        yield Headline(text, node.element, node, evidence)
    for text in texts.first_caption:
        yield Headline(text, texts.captions[text], None, ["caption"] + ["same on most cards"] * (text in usual))


def _by_markup(page: Page, card: Card, node: Node, hinted: set[Node]) -> Iterator[str]:
    size, owner = node.end - node.start, page.owners[node.start]
    if owner.flags & HEADING and all(it.flags & HEADING for it in page.owners[node.start : node.end]):
        yield "card heading"
    while hinted and owner.parent and owner.depth > card.first.depth and owner.end - owner.start <= size + 1:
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
