"""Values that stand beside one of the spec's labels."""

import re
from collections.abc import Iterator
from itertools import takewhile

from rexdsl.engine.candidates import Candidate, Value
from rexdsl.engine.detectors import Detector
from rexdsl.engine.lexicon import Hit
from rexdsl.engine.pairs.phrases import COLON
from rexdsl.engine.pairs.statement import Statement
from rexdsl.engine.reading import Reading, Span
from rexdsl.engine.typed import read_value
from rexdsl.page import styling
from rexdsl.values.text import LINE_BREAK, WORD

MAX_WORDS_BEFORE_VALUE = 2
MAX_LINES = 100
_DIGIT = re.compile(r"\d")
_GOES_ON = re.compile(r", |\d{4}")


def read_labelled(reading: Reading, statement: Statement) -> Iterator[Candidate]:
    page, name = reading.page, statement.name
    labels = reading.labels_in(statement.name_run, name)
    if not labels or statement.value.start >= statement.value.end:
        return
    others = _other_words(reading, statement, labels)
    seen = set()
    for label, sense in [(hit, sense) for hit in labels for sense in hit.senses]:
        detector = reading.detectors.by_name[sense.attribute]
        for span in _value_spans(reading, statement, detector) if sense.attribute not in seen else ():
            if not (value := read_value(reading, detector, reading.snippet(*span), page.text[slice(*name)])):
                continue
            seen.add(sense.attribute)
            run = page.run_at(value.span.start) if value.span else statement.value_run
            is_bare = detector.type in ("money", "quantity") and not (value.sign or value.unit)
            if is_bare and (others or statement.value.start < name.start or run >= page.body_end):
                continue
            candidate = Candidate(detector, value, "label", page.owners[run].element, sense.phrase.place, run, name)
            candidate.evidence += ["weak label"] * (sense.role == "weak") + ["bare number"] * is_bare
            candidate.evidence += ["with its next line"] * (span != statement.value and not detector.attribute.is_list)
            is_count = statement.value.start < name.start and label.start == name.start
            candidate.evidence += _doubts(reading, statement, candidate, 0 if is_count else len(others))
            yield candidate


def _doubts(reading: Reading, statement: Statement, candidate: Candidate, other_words: int) -> Iterator[str]:
    """What the form of a statement says against its value."""
    page, detector, span = reading.page, candidate.detector, candidate.value.span
    is_text = detector.type == "text"
    if other_words:
        yield "qualified label" if other_words == 1 else "label in a phrase"
        if is_text or detector.is_prominent:
            yield "another kind of it"
    if statement.is_one_of_rows:
        yield "one of several rows"
    if is_text and any(hit[:2] == statement.value for hit in reading.labels.get(statement.value_run, ())):
        yield "itself a label"
    if statement.is_bare:
        yield "no separator"
    elif is_text and not statement.is_marked:
        yield "unmarked label"
        if statement.value.start < statement.name.start and page.text[statement.name.start] != "(":
            yield "text before its label"
    if span and len(WORD.findall(page.text, statement.value.start, span.start)) > MAX_WORDS_BEFORE_VALUE:
        yield "far from label"


def _value_spans(reading: Reading, statement: Statement, detector: Detector) -> list[Span]:
    """Where a statement's value may end. A list or a wrapped text goes on over the lines that <br> sets below it."""
    page, value, attribute = reading.page, statement.value, detector.attribute
    if attribute.is_list and reading.flags[statement.value_run] & styling.CONTROL:
        return []
    if not (attribute.is_list or "wrapped" in attribute.prefer) or value.start < statement.name.start:
        return [value]
    lines = _lines_below(reading, statement)
    if not attribute.is_list:
        is_unfinished = lines and _DIGIT.search(page.text, *value) and _GOES_ON.search(page.text, *lines[0])
        return [value, Span(value.start, lines[0].end)] if is_unfinished else [value]
    if page.text[value.start - 1] != LINE_BREAK:  # beside its label, only a row of links goes on
        is_linked = reading.flags[statement.value_run] & styling.LINK
        lines = list(takewhile(lambda it: is_linked and reading.flags[page.run_at(it.start)] & styling.LINK, lines))
    return [Span(value.start, lines[-1].end) if lines else value]


def _lines_below(reading: Reading, statement: Statement) -> list[Span]:
    """The lines after a value in its own block, up to a blank line or the next name."""
    page = reading.page
    run = page.run_at(statement.value.end - 1) + 1
    if statement.value.end < page.ends[run - 1] or run >= page.body_end:
        return []
    block = page.block_of(run - 1)
    lines: list[Span] = []
    while run < block.end and len(lines) < MAX_LINES and page.block_of(run) is block and not page.is_after_blank(run):
        end = next((at for at in range(run + 1, block.end) if page.gaps[at] == LINE_BREAK), block.end)
        line = Span(*page.span(run, end))
        is_name = reading.flags[run] & (styling.BOLD | styling.HEADING) or COLON.search(page.text, *line)
        if page.gaps[run] != LINE_BREAK or is_name or line.end - line.start > reading.detectors.scanned_length:
            break
        lines.append(line)
        run = end
    return lines


def _other_words(reading: Reading, statement: Statement, labels: list[Hit]) -> list[str]:
    """The words of a name besides its labels, fillers and what stands in brackets."""
    folded = reading.page.folded
    if labels[0][:2] == statement.name:
        return []
    bracket = folded.find("(", *statement.name)
    tokens = WORD.finditer(
        folded, statement.name.start, bracket if bracket > statement.name.start else statement.name.end
    )
    fillers = reading.detectors.words["filler"]
    return [
        it[0]
        for it in tokens
        if it[0].isalpha() and it[0] not in fillers and not any(hit.start <= it.start() < hit.end for hit in labels)
    ]


def read_lone_labels(reading: Reading, statements: list[Statement]) -> Iterator[Candidate]:
    """Labels that say all by themselves: a link named for what it leads to, or an entry in a list of features."""
    page = reading.page
    detectors = {
        it.name: it for it in reading.detectors.all if it.type in ("url", "boolean") and not it.attribute.is_list
    }
    has_value = {statement.name_run for statement in statements}
    denials = reading.detectors.words["no"]
    for run, labels in reading.labels.items() if detectors else ():
        owner, span = page.owners[run], Span(labels[0].start, labels[0].end)
        for sense in labels[0].senses:
            if (detector := detectors.get(sense.attribute)) is None:
                continue
            before = WORD.findall(page.folded, page.starts[run], span.start)
            if WORD.search(page.folded, span.end, page.ends[run]) or not denials.issuperset(before):
                continue
            value = None
            if detector.type == "url":
                is_link = owner.flags & styling.LINK and not before
                value = read_value(reading, detector, reading.snippet(*span)) if is_link else None
            elif run not in has_value and any(it.tag == "li" and it.end - it.start < 3 for it in owner.lineage()):
                marks = page.text[max(span.start - 3, 0) : span.end + 3].split()  # a cross may have a node of its own
                value = Value(not before and denials.isdisjoint(marks), page.runs[run], span=span)
            if value:
                yield Candidate(detector, value, "lone label", owner.element, sense.phrase.place, run)
