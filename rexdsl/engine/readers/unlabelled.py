"""Values that show what they are without a label: by unit, currency, word or pattern."""

import re
from collections.abc import Iterator
from itertools import compress

from rexdsl.engine.candidates import Candidate, Value
from rexdsl.engine.detectors import Detector
from rexdsl.engine.readers.headlines import Headline, site_names
from rexdsl.engine.reading import Reading, Snippet, Span, senses_of
from rexdsl.engine.typed import amount_value, read_value
from rexdsl.language.ruleset import Pattern
from rexdsl.values.text import shown, words

MAX_SITE_WORDS, MIN_SITE_LETTERS = 3, 5
_IDENTIFIER = re.compile(r"(?<![^\W_])(?:\d{6,15}|(?=[A-Z]*\d)[A-Z\d]{8,15})(?![^\W_])")


def read_amounts(reading: Reading) -> Iterator[Candidate]:
    page = reading.page
    quantities = [it for it in reading.detectors.all if it.units and not it.attribute.is_list]
    prices = [it for it in reading.detectors.all if it.type == "money" and (it.is_prominent or it.is_struck)]
    for run, amounts in reading.amounts.items():
        for amount in amounts:
            for detector in prices if amount.sign else quantities if amount.unit and not amount.is_in_word else ():
                if amount.sign or amount.unit in detector.units:
                    value, via = amount_value(detector, page.text, amount), "currency" if amount.sign else "unit"
                    yield Candidate(detector, value, via, page.owners[run].element, detector.attribute.place, run)


def read_words(reading: Reading) -> Iterator[Candidate]:
    page = reading.page
    for role in ("option", "known"):
        for run, name in dict.fromkeys((run, sense.attribute) for run, _, sense in reading.by_role.get(role, ())):
            detector = reading.detectors.by_name[name]
            for hit, sense in senses_of(reading.hits[run], role, name):
                raw = shown(page.text[hit.start : hit.end])
                word = sense.value if role == "option" else raw
                value = Value([word] if detector.attribute.is_list else word, raw, span=Span(hit.start, hit.end))
                yield Candidate(detector, value, "word", page.owners[run].element, sense.phrase.place, run)


def read_address(reading: Reading) -> Iterator[Candidate]:
    """The identifier in the page's own address."""
    page = reading.page
    if not page.runs or page.owners[-1].tag != "url" or not (found := _IDENTIFIER.findall(page.runs[-1])):
        return
    for detector in reading.detectors.all:
        if "address" in detector.attribute.prefer and (
            value := read_value(reading, detector, reading.foreign_snippet(max(reversed(found), key=len)))
        ):
            value.span = None
            is_echoed = value.raw in page.text[: page.starts[page.body_end]]
            yield Candidate(
                detector,
                value,
                "address",
                page.root,
                detector.attribute.place,
                evidence=["echoed on the page"] * is_echoed,
            )


def read_site_name(reading: Reading, headline: Headline | None) -> Iterator[Candidate]:
    """The words with which the headline opens, if the site bears them as its name."""
    detectors = [detector for detector in reading.detectors.all if "site" in detector.attribute.prefer]
    if not detectors or headline is None:
        return
    names, parts = site_names(reading), headline.text.split()
    for size in range(min(MAX_SITE_WORDS, len(parts) - 1), 0, -1):
        opening = " ".join(parts[:size])
        compact = "".join(words(opening))
        if len(compact) >= MIN_SITE_LETTERS and any(name.startswith(compact) for name in names):
            for detector in detectors:
                yield Candidate(detector, Value(opening, opening), "site", headline.element, detector.attribute.place)
            return


def read_patterns(reading: Reading) -> Iterator[Candidate]:
    page = reading.page
    texts = set(reading.short_texts)
    for detector in reading.detectors.all:
        for pattern in detector.attribute.patterns:
            if pattern.language and reading.language not in (pattern.language, None):
                continue
            # `re` skips ahead to a pattern's first character only if no \b stands before it.
            likely = set(filter(re.compile(pattern.regex.removeprefix(r"\b")).search, texts))
            for run in compress(reading.short_runs, map(likely.__contains__, reading.short_texts)) if likely else ():
                for match in re.finditer(pattern.regex, page.runs[run]):
                    span = Span(*(page.starts[run] + at for at in match.span(match.lastindex or 0)))
                    if not _is_measure(reading, detector, run, span) and (
                        value := _matched(reading, detector, pattern, match, span)
                    ):
                        value.span = span
                        yield Candidate(detector, value, "pattern", page.owners[run].element, pattern.place, run)


def _matched(reading: Reading, detector: Detector, pattern: Pattern, match: re.Match[str], span: Span) -> Value | None:
    if pattern.value is not None:
        return Value([pattern.value] if detector.attribute.is_list else pattern.value, shown(match[0]))
    text = reading.page.text[span.start : span.end]
    if not text:
        return None
    if detector.type in ("url", "text"):  # these need no second scan, and a link's target is known only in place
        return read_value(reading, detector, Snippet(reading.page.text, *span, [], []))
    return read_value(reading, detector, reading.foreign_snippet(text, reading.decimal_mark))


def _is_measure(reading: Reading, detector: Detector, run: int, span: Span) -> bool:
    """A number that bears a unit or a currency is no plain number."""
    amounts = reading.amounts.get(run, ()) if detector.type in ("integer", "number") else ()
    return any((it.sign or it.unit) and it.start <= span.start < it.end for it in amounts)
