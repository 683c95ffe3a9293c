"""The words and class names around a value that its attribute prefers or avoids."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import islice
from operator import itemgetter

from rexdsl.engine.candidates import Candidate
from rexdsl.engine.lexicon import Hit, Sense
from rexdsl.engine.reading import Reading, Span
from rexdsl.page.walk import Node
from rexdsl.values.text import LINE_BREAK, WORD

MAX_LEAD, MAX_TRAIL = 16, 2  # characters between a value and the words that qualify it
MAX_LEADING_RUN = 25  # a longer run before a value is about something else
MAX_HINT_LEVELS, MAX_HINTED_RUNS = 4, 6
_RUN = itemgetter(0)


def check_words(reading: Reading, candidate: Candidate, run: int, span: Span) -> None:
    detector = candidate.detector
    for hit, sense, side in _neighbours(reading, detector.name, run, span):
        context = detector.attribute.contexts[int(sense.value)]
        if context.side not in (side, "near"):
            continue
        if context.is_preferred:
            candidate.evidence += ["preferred words"] * ("preferred words" not in candidate.evidence)
        # A spec that makes a phrase its label no longer avoids it.
        elif not any(
            label.start <= hit.start and hit.end <= label.end and own.attribute == detector.name
            for label in reading.labels.get(reading.page.run_at(hit.start), ())
            for own in label.senses
        ):
            candidate.drop("words", sense.phrase.place)


def check_classes(reading: Reading, candidate: Candidate, run: int) -> None:
    detector = candidate.detector
    verdicts = reading.class_verdicts[detector]
    for node in islice(reading.page.owners[run].lineage(), MAX_HINT_LEVELS) if verdicts else ():
        if node.names in verdicts and (detector.type != "money" or _holds_one_price(reading, node)):
            candidate.evidence.append("preferred class" if verdicts[node.names] else "avoided class")
            break


def _holds_one_price(reading: Reading, node: Node) -> bool:
    if node.end - node.start > MAX_HINTED_RUNS:
        return False
    return len({it.value for run in range(node.start, node.end) for it in reading.amounts.get(run, ()) if it.sign}) < 2


def _neighbours(reading: Reading, attribute: str, run: int, span: Span) -> Iterator[tuple[Hit, Sense, str]]:
    """The attribute's context phrases that a value stands "after" and "before", with no other price between."""
    page, phrases = reading.page, reading.by_role.get("context", [])
    last = page.run_at(span.end - 1)
    first = max(run - 2, 0)
    for at, hit, sense in phrases[bisect_left(phrases, first, key=_RUN) : bisect_left(phrases, last + 2, key=_RUN)]:
        if sense.attribute != attribute:
            continue
        if span.start - MAX_LEAD < hit.end <= span.start:
            amounts = (it for before in range(first, run + 1) for it in reading.amounts.get(before, ()))
            if any(it.sign and hit.end <= it.end <= span.start for it in amounts):
                continue
            fillers = reading.detectors.words["filler"]
            between = [it for it in WORD.findall(page.folded, hit.end, span.start) if it not in fillers]
            is_inline = LINE_BREAK not in page.text[hit.end : span.start]
            is_above = len(page.runs[at]) <= MAX_LEADING_RUN and _is_one_line(reading, at, run + 1)
            if len(between) < 2 if at == run else not between and (is_inline or is_above):
                yield hit, sense, "after"
        elif 0 <= hit.start - span.end <= MAX_TRAIL and (at == last or _is_one_line(reading, run, at + 1)):
            yield hit, sense, "before"


def _is_one_line(reading: Reading, first: int, end: int) -> bool:
    """Whether runs are read together: on one line, or all that their node holds."""
    page = reading.page
    if end > page.body_end:
        return False
    holder = page.holder(first, end)
    return LINE_BREAK not in page.gaps[first + 1 : end] or holder.end - holder.start <= end - first + 1
