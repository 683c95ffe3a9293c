"""The texts that may be the name of a page's entity, or of a card's."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise

from rexdsl.engine.lists.cards import Card, target
from rexdsl.engine.pairs.statement import Statement
from rexdsl.engine.reading import Reading
from rexdsl.page import styling
from rexdsl.page.markup import plain_text
from rexdsl.page.parse import Element
from rexdsl.page.walk import Node, tidy
from rexdsl.values.text import LINE_BREAK, fold, share, words

MAX_HEADLINE = 250
MAX_FACT_SPREAD, MAX_RUNS_TO_FACTS = 12, 25
MAX_HEADLINE_RUNS = 20
MIN_ECHO = 8  # characters that a run must share with a title to be taken for it
MOSTLY, LARGELY, HARDLY = 0.75, 0.5, 0.25
_TITLE_SEPARATOR = re.compile(r"\s(?:[-–—•·»]|::?)\s|\s?\|\s?")


@dataclass(slots=True)
class Headline:
    text: str
    element: Element
    node: Node | None  # None if it is not in the page's text
    evidence: list[str]


def page_headlines(reading: Reading, labelled: list[Statement]) -> list[Headline]:
    page = reading.page
    site = site_names(reading)
    titles = [
        Headline(_without_site(page.runs[run], site), page.owners[run].element, None, ["document title"])
        for run in page.title_runs
    ]
    types = reading.detectors.entity_types
    named = {item.name: item for item in page.markup if item.name and item.types & types}
    if len(named) == 1:  # of several, any may be a recommendation
        titles += [Headline(plain_text(name), item.element, None, ["markup name"]) for name, item in named.items()]
    title_words = [set(words(title.text)) for title in titles]
    splits = [parts for run in page.title_runs if len(parts := _TITLE_SEPARATOR.split(page.runs[run])) > 1]
    title_parts = [[set(words(part)) for part in parts] for parts in splits]
    chrome, found = set(page.chrome), []
    above_facts = _above_facts(reading, labelled)
    for node in dict.fromkeys([*_heading_nodes(reading, [fold(title.text) for title in titles]), *above_facts]):
        text = page.text_of(node)
        own = set(words(text))
        if not own or (len(text) > MAX_HEADLINE and node.end - node.start > MAX_HEADLINE_RUNS):
            continue
        evidence = ["h1"] if node.tag == "h1" else ["heading"] if node.flags & styling.HEADING else []
        if any(share(own, title) >= MOSTLY for title in title_words):
            evidence.append("in the title")
        if any(share(title, own) >= LARGELY for title in title_words):
            evidence.append("most of the title")
        if (
            any(fold(title.text).startswith(fold(page.runs[node.start])) for title in titles)
            and "in the title" in evidence
        ):
            evidence.append("opens the title")
        if any(own == parts[0] for parts in title_parts):
            evidence.append("first part of the title")
        elif any(own == parts[-1] for parts in title_parts):
            evidence.append("last part of the title")
        if any(title == own for title in title_words):
            evidence.append("the whole title")
        if titles and not any(share(own, title) > HARDLY for title in title_words):
            evidence.append("not in the title")
        if LINE_BREAK in page.gaps[node.start + 1 : node.end] and any(
            it.sign for run in range(node.start, node.end) for it in reading.amounts.get(run, ())
        ):
            evidence.append("holds money")
        if node in above_facts and node.tag != "h1":
            evidence.append("heads the facts")
        if page.owners[node.start].flags & styling.LINK:
            evidence.append("linked heading")
        if "".join(words(text)) in site:
            evidence.append("site name")
        if node.flags & styling.UNSEEN or not chrome.isdisjoint(node.lineage()):
            evidence.append("heading in chrome")
        found.append(Headline(text, node.element, node, evidence))
    return found + [title for title in titles if title.text and "".join(words(title.text)) not in site]


def _heading_nodes(reading: Reading, titles: list[str]) -> Iterator[Node]:
    page = reading.page
    yield from (node for node in page.by_tag["h1"] if node.end > node.start)
    joined = "\n".join(titles)
    title_words = set(words(joined))
    for run, node in enumerate(page.owners[: page.body_end]):
        if node.flags & styling.HEADING:
            heading = next(it for it in node.lineage() if it.tag in styling.HEADING_TAGS)
            if (
                heading.start == run
                and page.length_of(heading) <= MAX_HEADLINE
                and share(set(words(page.text_of(heading))), title_words) >= LARGELY
            ):
                yield heading
        elif MIN_ECHO <= len(page.runs[run]) <= MAX_HEADLINE and node.end - node.start == 1:
            text = page.folded[page.starts[run] : page.ends[run]]
            if text in joined and any(
                text in title and (len(text) >= LARGELY * len(title) or text == _TITLE_SEPARATOR.split(title)[0])
                for title in titles
            ):
                yield node


def _has_domain_words(reading: Reading, node: Node) -> bool:
    senses = (sense for run in range(node.start, node.end) for hit in reading.hits.get(run, ()) for sense in hit.senses)
    return any(
        sense.role in ("known", "option") and reading.detectors.by_name[sense.attribute].is_fact for sense in senses
    )


def _above_facts(reading: Reading, labelled: list[Statement]) -> list[Node]:
    """The heading that stands shortly before the page's first labelled facts, and speaks in the domain's words."""
    page = reading.page
    runs = [
        it.name_run for it in labelled if it.name_run < page.body_end and not reading.flags(it.name_run) & styling.LINK
    ]
    first = next((run for run, third in zip(runs, runs[2:], strict=False) if third - run <= MAX_FACT_SPREAD), 0)
    for run in range(first - 1, max(first - MAX_RUNS_TO_FACTS, -1), -1):
        node = page.owners[run]
        if node.flags & styling.HEADING:
            node = next(it for it in node.lineage() if it.tag in styling.HEADING_TAGS)
        is_set_apart = node.flags & (styling.HEADING | styling.BOLD) and not node.flags & styling.LINK
        if is_set_apart and page.runs[run].count(" ") > 1 and _has_domain_words(reading, node):
            return [node]
    return []


def site_names(reading: Reading) -> set[str]:
    """The site's own name, in the forms in which it may stand in a title, without spaces."""
    head = reading.page.head
    host = (head.url or "").partition("//")[2].partition("/")[0].removeprefix("www.")
    names = [head.content("og:site_name"), head.content("application-name"), host, *host.split(".")[:-1]]
    return {"".join(words(name)) for name in names} - {""}


def _without_site(title: str, site: set[str]) -> str:
    parts = _TITLE_SEPARATOR.split(title)
    for at in (-1, 0):
        key = "".join(words(parts[at]))
        if len(parts) > 1 and any(
            name == key or (len(name) > 4 and name in key and len(key) < 2 * len(name)) for name in site
        ):
            title = title.removesuffix(parts[at]) if at else title.removeprefix(parts[at])
            del parts[at]
    return max(title.strip(" -–—•·»:|").split(" | ")[:2], key=len)


def card_headlines(reading: Reading, cards: list[Card], is_hinted: set[Node]) -> list[list[Headline]]:
    found = [list(_of_card(reading, card, is_hinted)) for card in cards]
    uses = Counter(text for headlines in found for text in {headline.text for headline in headlines})
    for headlines in found:
        for headline in headlines:
            if uses[headline.text] > max(2, len(cards) / 2):
                headline.evidence.append(
                    "heading of most cards" if "card heading" in headline.evidence else "same on most cards"
                )
    return found


def _of_card(reading: Reading, card: Card, is_hinted: set[Node]) -> Iterator[Headline]:
    page = reading.page
    own_links = [link for link in card.within(page, "a") if target(link) == card.href]
    captions = [
        (tidy(text), it.element)
        for it in [*own_links, *card.within(page, "img")[:2]]
        for key in ("title", "alt", "aria-label")
        if (text := it.element.get(key))
    ]
    caption_words = [set(words(text)) for text, _ in captions]
    slug = set(words(card.href or ""))
    nodes: dict[tuple[int, int], Node] = {}
    for run in card.runs:
        for node in page.owners[run].lineage():
            if node.end - node.start > 4 or node.depth < card.first.depth:
                break
            is_line = (
                node.end - node.start == 1 or node.tag in styling.HEADING_TAGS or node in is_hinted or node.tag == "a"
            )
            if (is_line or node is page.owners[run]) and getattr(
                nodes.get((node.start, node.end)), "tag", ""
            ) not in styling.HEADING_TAGS:
                nodes[node.start, node.end] = node
    # A name is often split into a heading and a subheading.
    headings = [node for node in nodes.values() if node.tag in styling.HEADING_TAGS]
    for upper, lower in pairwise(headings[:3]):
        if upper.end == lower.start:
            nodes.setdefault((upper.start, lower.end), replace(upper, end=lower.end))
    for node in nodes.values():
        text, owner = page.text_of(node), page.owners[node.start]
        own = set(words(text))
        if len(text) > MAX_HEADLINE or sum(map(str.isalpha, text)) < 3 or owner.flags & styling.CONTROL:
            continue
        evidence = ["card text"]
        if all(it.flags & styling.HEADING for it in page.owners[node.start : node.end]):
            evidence.append("card heading")
            if node.tag not in styling.HEADING_TAGS and not (
                node.parent
                and node.parent.end - node.parent.start > node.end - node.start
                and node.parent.flags & styling.HEADING == 0
            ):
                evidence.append("part of a heading")
        if any(
            it in is_hinted and it.end - it.start <= node.end - node.start + 1
            for it in owner.lineage()
            if it.depth > card.first.depth
        ):
            evidence.append("named a title")
        if any(link.holds(node.start) for link in own_links):
            evidence.append("in own link")
        if any(share(own, caption) >= MOSTLY and share(caption, own) >= LARGELY for caption in caption_words):
            evidence.append("as the caption")
        if any(share(caption, own) >= MOSTLY for caption in caption_words) and "as the caption" in evidence:
            evidence.append("the whole caption")
        if len(own) > 1 and share(own, slug) >= LARGELY:
            evidence.append("as the address")
        if len(own) < 3:
            evidence.append("one word" if len(own) == 1 else "two words")
        if any(amount.sign for run in range(node.start, node.end) for amount in reading.amounts.get(run, ())):
            evidence.append("holds money")
        yield Headline(text, node.element, node, evidence)
    yield from (
        Headline(text, element, None, ["caption"]) for text, element in captions[:1] if 3 < len(text) <= MAX_HEADLINE
    )
