"""Values that stand beside one of the spec's labels."""

from collections.abc import Iterator

from rexdsl.engine.candidates import Candidate
from rexdsl.engine.lexicon import Hit
from rexdsl.engine.pairs.statement import Statement
from rexdsl.engine.reading import Reading
from rexdsl.engine.typed import read_value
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
        elif label is not labels[0] and not any(it.attribute == sense.attribute for it in labels[0].senses):
            evidence.append("second label")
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
            evidence.append("unmarked label")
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
