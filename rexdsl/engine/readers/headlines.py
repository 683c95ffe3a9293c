"""The texts that may be the name of a page's entity."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice

from rexdsl.engine.pairs.statement import Statement
from rexdsl.engine.reading import Reading
from rexdsl.page import styling
from rexdsl.page.markup import plain_text
from rexdsl.page.parse import Element
from rexdsl.page.walk import Node
from rexdsl.values.text import LINE_BREAK, fold, share, words

MAX_HEADLINE = 250
MAX_FACT_SPREAD, MAX_RUNS_TO_FACTS = 12, 25
MAX_HEADLINE_RUNS, MAX_ECHO_RUNS = 20, 3
MIN_ECHO, MIN_ECHO_BY_FACTS = 8, 4  # characters that a run must share with a title to be taken for it
MOSTLY, LARGELY, HARDLY = 0.75, 0.5, 0.25
_HOST = re.compile(r"[\w-]+\.(?:(?:com|net|org)(?:\.[a-z]{2})?|co\.[a-z]{2})")  # two letters may end a name: Vue.js
_TITLE_SEPARATOR = re.compile(r"\s(?:[-–—•·»>]|::?)\s|\s?\|\s?|(?<=\.[a-z]{3}):\s|(?<=\.[a-z]{2}):\s")


@dataclass(slots=True)
class Headline:
    text: str
    element: Element
    node: Node | None  # None if it is not in the page's text
    evidence: list[str]


class _Titles:
    """What the document's titles and its markup call the page."""

    def __init__(self, reading: Reading, site: set[str]) -> None:
        page = reading.page
        self.headlines = [
            Headline(_without_site(page.runs[run], site), page.owners[run].element, None, ["document title"])
            for run in page.title_runs
        ]
        types = reading.detectors.entity_types
        named = {item.name: item for item in page.markup if item.name and item.types & types}
        if len(named) == 1:  # of several, any may be a recommendation
            self.headlines += [
                Headline(plain_text(name), it.element, None, ["markup name"]) for name, it in named.items()
            ]
        self.folded = [fold(title.text) for title in self.headlines]
        self.words = [set(words(title)) for title in self.folded]
        splits = [parts for run in page.title_runs if len(parts := _TITLE_SEPARATOR.split(page.runs[run])) > 1]
        self.parts = [[set(words(part)) for part in parts] for parts in splits]
        self.all_words = set().union(*self.words, *(part for parts in self.parts for part in parts[:-1]))

    def evidence(self, own: set[str], opening: str, *, is_by_facts: bool) -> Iterator[str]:
        """What the titles say of a text, given its words and its folded first run."""
        is_part = any(own in parts[:-1] for parts in self.parts)
        if is_part or any(share(own, title) >= MOSTLY for title in self.words):
            yield "in the title"
            if any(title.startswith(opening) for title in self.folded):
                yield "opens the title"
        elif self.words and not any(share(own, title) > HARDLY for title in self.words):
            yield "not in the title"
        if any(share(title, own) >= LARGELY for title in self.words):
            yield "most of the title"
        if is_part:
            yield "first part of the title" if any(own == parts[0] for parts in self.parts) else "a part of the title"
        elif any(own == parts[-1] for parts in self.parts) and not is_by_facts:
            yield "last part of the title"


def page_headlines(reading: Reading, labelled: list[Statement]) -> list[Headline]:
    page, site = reading.page, site_names(reading)
    titles = _Titles(reading, site)
    lead = _lead_to_facts(reading, labelled)
    speaking, echoing = _speaking_for_the_domain(reading, lead), _echoing_a_title(reading, lead, titles)
    chrome, found = set(page.chrome), []
    for node in dict.fromkeys(filter(None, [*_like_a_title(reading, titles), speaking, echoing])):
        text, own, runs = page.text_of(node), page.words_in(node), range(node.start, node.end)
        if not own or (len(text) > MAX_HEADLINE and len(runs) > MAX_HEADLINE_RUNS):
            continue
        signs = {
            "h1" if node.tag == "h1" else "heading": node.flags & styling.HEADING,
            "holds money": LINE_BREAK in page.gaps[node.start + 1 : node.end] and not reading.priced.isdisjoint(runs),
            "heads the facts": node is speaking and node.tag != "h1",
            "echo above the facts": node is echoing and node is not speaking and node.tag != "h1",
            "linked heading": page.owners[node.start].flags & styling.LINK,
            "site name": "".join(words(text)) in site or _HOST.fullmatch(text) or _is_logo(reading, node),
            "heading in chrome": node.flags & styling.UNSEEN or not chrome.isdisjoint(node.lineage()),
        }
        evidence = [name for name, holds in signs.items() if holds]
        evidence += titles.evidence(own, fold(page.runs[node.start]), is_by_facts=node is echoing)
        found.append(Headline(text, node.element, node, evidence))
    return found + [title for title in titles.headlines if title.text and "".join(words(title.text)) not in site]


def _heading_over(node: Node) -> Node:
    """The heading that a node is part of, or else the node."""
    return next(it for it in node.lineage() if it.tag in styling.HEADING_TAGS) if node.flags & styling.HEADING else node


def _like_a_title(reading: Reading, titles: _Titles) -> Iterator[Node]:
    """Each h1, the other headings that share a title's words, and the lines that are much of a title."""
    page = reading.page
    yield from (node for node in page.by_tag["h1"] if node.end > node.start)
    joined = "\n".join(titles.folded)
    for run, node in enumerate(page.owners[: page.body_end]):
        if node.flags & styling.HEADING:
            heading = _heading_over(node)
            is_short = page.length_of(heading) <= MAX_HEADLINE
            if heading.start == run and is_short and share(page.words_in(heading), titles.all_words) >= LARGELY:
                yield heading
        elif MIN_ECHO <= len(page.runs[run]) <= MAX_HEADLINE and node.end - node.start == 1:
            text = page.folded[page.starts[run] : page.ends[run]]
            if text in joined and any(
                text in title and (len(text) >= LARGELY * len(title) or text == _TITLE_SEPARATOR.split(title)[0])
                for title in titles.folded
            ):
                yield node


def _lead_to_facts(reading: Reading, labelled: list[Statement]) -> range:
    """The runs shortly before the page's first group of labelled facts, nearest first."""
    runs = [
        it.name_run
        for it in labelled
        if not reading.flags[it.name_run] & (styling.LINK | styling.HEAD)
        and (it.is_marked or not reading.flags[it.value_run] & styling.LINK)
    ]
    for size in (3, 2, 1):
        for first, last in zip(runs, runs[size - 1 :], strict=False):
            if last - first <= MAX_FACT_SPREAD:
                return range(first - 1, max(first - MAX_RUNS_TO_FACTS, -1), -1)
    return range(0)


def _speaking_for_the_domain(reading: Reading, lead: range) -> Node | None:
    """The heading before the facts that has a base attribute's value among its words."""
    page, by_name = reading.page, reading.detectors.by_name
    for run in lead:
        node = _heading_over(page.owners[run])
        is_set_apart = node.flags & (styling.HEADING | styling.BOLD) and not node.flags & styling.LINK
        if is_set_apart and page.runs[run].count(" ") > 1:
            senses = (it for at in range(node.start, node.end) for hit in reading.hits.get(at, ()) for it in hit.senses)
            if any(sense.role in ("known", "option") and by_name[sense.attribute].is_fact for sense in senses):
                return node
    return None


def _echoing_a_title(reading: Reading, lead: range, titles: _Titles) -> Node | None:
    """The line before the facts that repeats most of a title, on a page where no h1 does."""
    page = reading.page

    def echo(node: Node) -> int:
        """How many words of the titles a node repeats, if it is mostly those."""
        if not MIN_ECHO_BY_FACTS <= page.length_of(node) <= MAX_HEADLINE or _HOST.fullmatch(page.runs[node.start]):
            return 0
        own = page.words_in(node)
        is_enough = len(own) > 1 or any(own in parts for parts in titles.parts) or own in titles.words
        return len(own & titles.all_words) if is_enough and share(own, titles.all_words) > LARGELY else 0

    if any(echo(node) and not _is_logo(reading, node) for node in page.by_tag["h1"]):
        return None
    lines = (
        node
        for run in lead
        if (node := _heading_over(page.owners[run])).start == run
        and node.end - run <= MAX_ECHO_RUNS
        and page.gaps[run] == LINE_BREAK
        and not node.flags & (styling.LINK | styling.CONTROL)
        and run not in reading.priced
    )
    best = max(lines, key=echo, default=None)
    return best if best and echo(best) else None


def _is_logo(reading: Reading, node: Node) -> bool:
    around = (it for it in islice(node.lineage(), 3) if it.end - it.start <= node.end - node.start + 1)
    is_home_link = any(reading.page.targets[it] == "/" for it in reading.page.within("a", node.index, node.last)[:1])
    return (is_home_link and node.end - node.start == 1) or any(
        " logo " in styling.telling_words(it.names) for it in around
    )


def site_names(reading: Reading) -> set[str]:
    """The site's own name, in the forms in which it may stand in a title, without spaces."""
    page, head = reading.page, reading.page.head
    host = (head.url or "").partition("//")[2].partition("/")[0].removeprefix("www.")
    names = [head.content("og:site_name"), head.content("application-name"), host, *host.split(".")[:-1]]
    names += [
        part for run in page.title_runs for part in _TITLE_SEPARATOR.split(page.runs[run]) if _HOST.fullmatch(part)
    ]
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
    return max(title.strip(" -–—•·»>:|").split(" | ")[:2], key=len)
