"""Pairs from the plain text of a region's children, whatever its markup (REX, 3.4)."""

import re
from collections.abc import Collection, Iterator

from rexdsl.engine.pairs.statement import Statement
from rexdsl.engine.reading import Reading, Span
from rexdsl.page.walk import Node

_TOKEN = re.compile(r"[^\s:=]+")
_SEPARATOR = re.compile("[:=]")
_AFTER_LAST_NUMBER = re.compile(r"\d[^\s-]*[\s-]+(\D+)$")
Name = tuple[str, ...]


def name_in(text: str, max_length: int, *, is_inline: bool) -> Name:
    """The name that a folded run holds, as words; it may share the run with a value (AV)."""
    text = _SEPARATOR.split(text)[0]
    if len(text) > max_length:
        return ()
    if any(map(str.isdigit, text)):
        found = _AFTER_LAST_NUMBER.search(text) if is_inline else None
        text = found[1] if found else ""
    return tuple(_TOKEN.findall(text))


def segment(tokens: list[str], names: Collection[Name]) -> list[tuple[int, int, bool]]:
    """Cut words into stretches (start, end, is a name), taking the longest name at each step (algorithm 3).

    >>> segment("rent paid 885 a year fee 80".split(), {("rent",), ("rent", "paid"), ("fee",)})
    [(0, 2, True), (2, 5, False), (5, 6, True), (6, 7, False)]
    """
    longest = max(map(len, names), default=0)
    segments: list[tuple[int, int, bool]] = []
    at = 0
    while at < len(tokens):
        sizes = range(min(longest, len(tokens) - at), 0, -1)
        size = next((size for size in sizes if tuple(tokens[at : at + size]) in names), 0)
        if not size and segments and not segments[-1][2]:
            segments[-1] = (segments[-1][0], at + 1, False)
        else:
            segments.append((at, at + (size or 1), size > 0))
        at += size or 1
    return segments


def read_words(reading: Reading, regions: list[Node], name_runs: set[int]) -> Iterator[Statement]:
    """Match each name with the stretch beside it, on the side that the first stretch shows (algorithm 4)."""
    page, settings = reading.page, reading.settings
    texts = (page.folded[page.starts[run] : page.ends[run]] for run in name_runs)
    names = {name_in(text, settings.names_max_length, is_inline=settings.names_inline == "on") for text in texts} - {()}
    for row in (child for region in regions for child in page.children(region) if child.end > child.start):
        tokens = list(_TOKEN.finditer(page.folded, *page.span(row.start, row.end)))
        segments = segment([token[0] for token in tokens], names)
        spans = [Span(tokens[start].start(), tokens[end - 1].end()) for start, end, _ in segments]
        step = 1 if segments and segments[0][2] else -1
        for at, (_, _, is_name) in enumerate(segments):
            if is_name and 0 <= at + step < len(segments) and not segments[at + step][2]:
                name, value = spans[at], spans[at + step]
                yield Statement(name, value, page.run_at(name.start), page.run_at(value.start), row, is_in_region=True)
