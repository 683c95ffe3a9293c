"""Values that stand beside one of the spec's labels."""

from collections.abc import Iterator

from rexdsl.engine.candidates import Candidate, Value
from rexdsl.engine.lexicon import Hit
from rexdsl.engine.pairs.statement import Statement
from rexdsl.engine.reading import Reading, Span
from rexdsl.engine.typed import read_value
from rexdsl.page import styling
from rexdsl.values.text import WORD

MAX_WORDS_BEFORE_VALUE = 2


def read_labelled(reading: Reading, statement: Statement) -> Iterator[Candidate]:
    page, name = reading.page, statement.name
    labels = [hit for hit in reading.labels.get(statement.name_run, ()) if name.start <= hit.start < name.end]
    if not labels or statement.value.start >= statement.value.end:
        return
    snippet = reading.snippet(*statement.value)
    others = _other_words(reading, statement, labels)
    seen = set()
    for label, sense in [(hit, sense) for hit in labels for sense in hit.senses]:
        detector = reading.detectors.by_name[sense.attribute]
        if sense.attribute in seen or not (value := read_value(reading, detector, snippet, page.text[slice(*name)])):
            continue
        seen.add(sense.attribute)
        run = page.run_at(value.span.start) if value.span else statement.value_run
        candidate = Candidate(detector, value, "label", page.owners[run].element, sense.phrase.place, run, name)
        evidence = candidate.evidence
        if sense.role == "weak":
            evidence.append("weak label")
        is_count = statement.value.start < name.start and label.start == name.start
        if others and not is_count:
            evidence.append("qualified label" if len(others) == 1 else "label in a phrase")
            evidence += ["another kind of it"] * (detector.type == "text" or detector.is_prominent)
        if statement.is_one_of_rows:
            evidence.append("one of several rows")
        if statement.is_in_prose:
            evidence.append("in a description")
        if detector.type in ("money", "quantity") and not (value.sign or value.unit):
            if others or statement.value.start < name.start or not reading.is_in_body(run):
                continue
            evidence.append("bare number")
        if detector.type == "text" and any(hit[:2] == statement.value for hit in reading.labels.get(run, ())):
            evidence.append("itself a label")
        if statement.is_bare:
            evidence.append("no separator")
        elif detector.type == "text" and not statement.is_marked:
            evidence += ["unmarked label"] + ["text before its label"] * (
                statement.value.start < name.start and page.text[name.start] != "("
            )
        if (
            value.span
            and len(WORD.findall(page.text, statement.value.start, value.span.start)) > MAX_WORDS_BEFORE_VALUE
        ):
            evidence.append("far from label")
        yield candidate


def _other_words(reading: Reading, statement: Statement, labels: list[Hit]) -> list[str]:
    """The words of a name besides its labels, fillers and what stands in brackets."""
    folded = reading.page.folded
    bracket = folded.find("(", *statement.name)
    tokens = WORD.finditer(
        folded, statement.name.start, bracket if bracket > statement.name.start else statement.name.end
    )
    fillers = reading.detectors.words("filler")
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
    for run, labels in reading.labels.items() if detectors else ():
        if not any(sense.attribute in detectors for sense in labels[0].senses):
            continue
        owner, span = page.owners[run], Span(labels[0].start, labels[0].end)
        if WORD.findall(page.folded, *page.span(run, run + 1)) != WORD.findall(page.folded, *span):
            continue
        for sense in labels[0].senses:
            detector, value = detectors.get(sense.attribute), None
            if detector and detector.type == "url" and owner.flags & styling.LINK:
                value = read_value(reading, detector, reading.snippet(*span))
            elif (
                detector
                and detector.type == "boolean"
                and run not in has_value
                and any(it.tag == "li" and it.end - it.start < 3 for it in owner.lineage())
            ):
                is_denied = not reading.detectors.words("no").isdisjoint(
                    page.text[max(span.start - 3, 0) : span.end + 3].split()
                )
                value = Value(not is_denied, page.runs[run], span=span)
            if detector and value:
                yield Candidate(detector, value, "lone label", owner.element, sense.phrase.place, run)
