"""Statements inside one run: "Rooms: 3", "3 rooms, 1 with a view", "120 m² of floor"."""

import re
from collections.abc import Iterator
from itertools import chain
from operator import attrgetter

from rexdsl.engine.lexicon import Hit
from rexdsl.engine.pairs.statement import Statement
from rexdsl.engine.reading import Reading, Span
from rexdsl.engine.typed import fits
from rexdsl.values.amounts import Amount
from rexdsl.values.text import WORD

MAX_NAME_WORDS = 4
MAX_BARE_VALUE_WORDS = 6

COLON = re.compile(r"[:：=](?:(?<!\d.)(?!//)|(?![\d/]))")
_SEPARATOR = re.compile(r"[|•·;]|,\s(?!(?<=\d,\s)\d{4}\b)|\s[-–—/+]\s")  # the comma before a year is none
_START, _END = attrgetter("start"), attrgetter("end")
_MARKS = " \t\v\n:：=|•·,;-–—/"


def trimmed(text: str, start: int, end: int) -> Span:
    part = text[start:end]
    lead = len(part) - len(part.lstrip(_MARKS))
    lead -= lead > 0 and part[lead - 1] == "-" and part[lead : lead + 1].isdigit()  # a minus sign
    return Span(start + lead, start + len(part.rstrip(_MARKS)))


def read_phrases(reading: Reading, run: int) -> list[Statement]:
    page = reading.page
    start, end = page.starts[run], page.ends[run]
    labels = reading.labels.get(run)
    if labels and labels[0].start == start and labels[0].end >= end - 1:
        return []  # the run is a label and no more, as most are
    colons = list(
        map(re.Match.start, COLON.finditer(page.text, start, min(end, start + reading.detectors.scanned_length)))
    )
    found = list(_with_colons(reading, run, colons)) if colons else []
    if not labels and run not in reading.amounts:
        return found
    edges = [start, *chain.from_iterable(map(re.Match.span, _SEPARATOR.finditer(page.text, start, end))), end]
    has_one_dash = len(edges) == 4 and not colons and page.text[edges[1]].isspace() and page.text[edges[1] + 1] in "-–—"
    if has_one_dash and labels and [label[:2] for label in labels] == [(start, edges[1])]:
        return list(_bare(reading, run, Span(start, end), labels[0]))  # a dash in place of a colon
    for first, last in zip(edges[::2], edges[1::2], strict=True):
        for colon in colons:  # what follows it may hold statements of its own, as in "Layout: 3 rooms"
            if first <= colon < last:
                first = colon + 1
        is_value = bool(found) and any(it.value.start <= first < it.value.end for it in found)
        found += _without_colon(reading, run, Span(first, last), is_value=is_value)
    return found


def _statement(reading: Reading, run: int, name: Span, value: Span) -> Statement:
    return Statement(name, value, run, run, reading.page.owners[run])


def _with_colons(reading: Reading, run: int, colons: list[int]) -> Iterator[Statement]:
    page = reading.page
    starts = [
        _name_start(reading, run, floor + 1, colon)
        for floor, colon in zip([page.starts[run] - 1, *colons], colons, strict=False)
    ]
    for start, colon, end in zip(starts, colons, [*starts[1:], page.ends[run]], strict=True):
        name, value = trimmed(page.text, start, colon), trimmed(page.text, colon + 1, end)
        if value.start >= value.end:  # the value opens with a name of its own, as in "Hours: Mon: 9-17"
            value = trimmed(page.text, colon + 1, page.ends[run])
        if 0 < name.end - name.start <= reading.settings.names_max_length and value.start < value.end:
            reach = max(
                (it.end for it in reading.amounts.get(run, ()) if value.start <= it.start < value.end), default=0
            )
            statement = _statement(reading, run, name, Span(value.start, max(value.end, reach)))
            statement.is_marked = True
            yield statement


def _name_start(reading: Reading, run: int, floor: int, colon: int) -> int:
    """Where the name before a colon begins, and so where the value before it ends."""
    page = reading.page
    separators = [match.end() for match in _SEPARATOR.finditer(page.text, floor, colon)]
    if floor == page.starts[run]:
        has_value_before = any(it.end < separators[-1] for it in reading.amounts.get(run, ())) if separators else False
        return separators[-1] if has_value_before else floor
    labels = [hit.start for hit in reading.labels.get(run, ()) if floor < hit.start and hit.end <= colon]
    amounts = [
        it.end for it in reading.amounts.get(run, ()) if floor < it.end < colon and not page.text[it.end].isalnum()
    ]
    if separators or amounts:
        return max(separators + amounts)
    return labels[-1] if labels else max(page.text.rfind(" ", floor, colon - 1), floor)


def _without_colon(reading: Reading, run: int, chunk: Span, *, is_value: bool) -> list[Statement]:
    labels = reading.labels_in(run, chunk)
    if run not in reading.amounts:
        return list(_bare(reading, run, chunk, labels[0])) if labels and not is_value else []
    amounts = [
        amount
        for amount in reading.amounts.get(run, ())
        if chunk.start < amount.number_end <= chunk.end
        and not amount.is_in_word
        and not (labels and any(hit.start <= amount.start < hit.end for hit in labels))
    ]
    if labels:
        labels = [hit for hit in labels if not any(it.start <= hit.start and hit.end <= it.end for it in amounts)]
    if not labels and (is_value or not amounts):
        return []
    gaps = list(map(Span, [chunk.start, *map(_END, amounts)], [*map(_START, amounts), chunk.end]))
    before: list[Hit | None] = [None] * len(amounts)
    after = before.copy()
    for at, amount in enumerate(amounts) if labels else ():
        before[at] = _label_in(reading, labels, gaps[at], amount, is_before=True)
        after[at] = _label_in(reading, labels, gaps[at + 1], amount, is_before=False)
    # Algorithm 4 takes the direction from the first segment; the values' types are a surer guide.
    lead = after.count(None) - before.count(None)
    is_name_first = lead > 0 or (lead == 0 and any(before) and (bool(before[0]) or amounts[0].sign is not None))
    found = []
    for at, amount in enumerate(amounts):
        label, gap = (before[at], gaps[at]) if is_name_first else (after[at], gaps[at + 1])
        is_needed = label or len(amounts) == 1 or amount.unit
        name = _name_in(reading, gap, label, is_before=is_name_first) if is_needed else None
        if name and (label or (len(amounts) == 1 and not _name_in(reading, gaps[0], None, is_before=True))):
            end = (
                amount.end
                if not is_name_first or any(before[at + 1 :])
                else max(amount.end, trimmed(reading.page.text, *chunk).end)
            )
            found.append(_statement(reading, run, name, Span(amount.start, end)))
        elif amount.unit and amount.end <= chunk.end and not name and not WORD.search(reading.page.text, *gaps[at]):
            unit = trimmed(reading.page.text, amount.number_end, amount.end)
            found.append(_statement(reading, run, unit, Span(amount.start, amount.number_end)))
            found[-1].is_unit = True
    if labels and not any(before) and not any(after) and not is_value:
        return list(_bare(reading, run, chunk, labels[0])) or found
    return found


def _label_in(reading: Reading, labels: list[Hit], gap: Span, amount: Amount, *, is_before: bool) -> Hit | None:
    """The label in a gap that is nearest to the amount and can take it."""
    inside = [hit for hit in labels if gap.start <= hit.start and hit.end <= gap.end]
    for hit in inside[-1:] if is_before else inside[:1]:
        between = WORD.findall(reading.page.folded, *((hit.end, gap.end) if is_before else (gap.start, hit.start)))
        others = [word for word in between if word != "%" and word not in reading.detectors.words["filler"]]
        is_percentage = reading.page.text[amount.end : amount.end + 1] == "%"
        is_joined = not reading.detectors.words["and"].isdisjoint(between)
        takers = [it for sense in hit.senses if fits(it := reading.detectors.by_name[sense.attribute], amount)]
        if len(others) < 2 and not is_joined and any(it.type == "number" or not is_percentage for it in takers):
            return hit
    return None


def _name_in(reading: Reading, gap: Span, label: Hit | None, *, is_before: bool) -> Span | None:
    """The words of a gap that make a name: the label, if any, and its qualifiers, without joining words."""
    page, detectors = reading.page, reading.detectors
    if gap.start >= gap.end:
        return None
    tokens = list(WORD.finditer(page.folded, *gap))

    def is_idle(token: re.Match[str]) -> bool:
        is_small = token[0] in detectors.words["filler"] or token[0] in detectors.words["and"]
        return is_small and not (label and label.start <= token.start() < label.end)

    while tokens and is_idle(tokens[0]):
        del tokens[0]
    joints = [at for at, token in enumerate(tokens) if token[0] in detectors.words["and"] and is_idle(token)]
    if joints and label:
        tokens = tokens[joints[-1] + 1 :] if is_before else tokens[: joints[0]]
    while tokens and is_idle(tokens[-1]):
        del tokens[-1]
    if not tokens or (len(tokens) > MAX_NAME_WORDS and label is None) or (label is None and not tokens[0][0].isalpha()):
        return None
    start, end = tokens[0].start(), tokens[-1].end()
    if label and len(tokens) > MAX_NAME_WORDS:
        start, end = (label.start, end) if is_before else (start, label.end)
    return Span(start, end + (page.text[end : end + 1] == ")") + 2 * (page.text[end - 1 : end + 2].endswith("(s)")))


def _bare(reading: Reading, run: int, chunk: Span, label: Hit) -> Iterator[Statement]:
    """A label, then its value as plain words: "Colour Red"."""
    page = reading.page
    value = trimmed(page.text, label.end + (page.text[label.end : label.end + 1] in ".#"), chunk.end)
    is_leading = not WORD.search(page.text, chunk.start, label.start)
    if not is_leading or not label.end < value.start < value.end:
        return
    named = {sense.attribute for sense in label.senses}
    is_own_word = any(
        hit.start == value.start and sense.role in ("option", "known") and sense.attribute in named
        for hit in reading.hits[run]
        for sense in hit.senses
    )
    is_dated = run in reading.amounts and any(reading.detectors.by_name[it].type == "date" for it in named)
    is_apart = is_own_word or is_dated or not page.text[value.start].islower()
    if is_apart and page.text.count(" ", *value) < MAX_BARE_VALUE_WORDS:
        statement = _statement(reading, run, Span(label.start, label.end), value)
        statement.is_bare = True
        yield statement
