"""The texts that may be the name of a page's entity."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from rexdsl.engine.pairs.statement import Statement
from rexdsl.engine.reading import Reading
from rexdsl.page import styling
from rexdsl.page.markup import plain_text
from rexdsl.page.parse import Element
from rexdsl.page.walk import Node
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
        own = page.words_in(node)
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
        if LINE_BREAK in page.gaps[node.start + 1 : node.end] and not reading.priced.isdisjoint(
            range(node.start, node.end)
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
                and share(page.words_in(heading), title_words) >= LARGELY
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
