"""Values from JSON-LD, microdata, meta tags and script state."""

import re
from collections.abc import Iterator
from decimal import Decimal
from itertools import islice

from rexdsl.engine.candidates import Candidate, Value
from rexdsl.engine.detectors import Detector, markup_key
from rexdsl.engine.reading import Reading
from rexdsl.engine.typed import read_list, read_value
from rexdsl.page.markup import Item, Property, plain_text
from rexdsl.page.parse import Element
from rexdsl.page.state import read_state
from rexdsl.values.numbers import plain_number
from rexdsl.values.text import name_words, share, words

MAX_VALUES_A_KEY = 12
MAX_ITEMS = 60
SAME_NAME, NEARLY_BEST = 0.6, 0.1  # shares of a name's words that the headline and titles have
MANY_NAMELESS = 3  # so many items of one type are a list
_MACHINE_NUMBER = re.compile(r"-?\d{1,15}(?:\.(?:\d{1,2}|\d{4,}|000))?")
_ISO_DURATION = re.compile(r"P(?:0Y)?(?:0M)?(?:(\d{1,6})D)?T(?:(\d{1,6})H)?(?:(\d{1,6})M)?(?:(\d{1,6})(?:\.0+)?S)?")
# schema.org types that describe the site, or the frame around an entity.
_FRAME = re.compile(
    r"""
    website | webpage | collectionpage | searchresultspage | faqpage | ^wp | navigation | breadcrumb | searchaction
    | organi[sz]ation | corporation | person | agent | dealer | store | business | contactpoint | ^postaladdress
    | ^brand | list$ | listitem | ^review | rating | imageobject | videoobject | article | blogposting
    """,
    re.VERBOSE,
)


def main_items(reading: Reading, headline: str) -> list[Item]:
    """The items that describe the page's own entity."""
    types = reading.detectors.entity_types
    items = [it for it in reading.page.markup if it.syntax != "meta"]
    # A spec that names no type takes a person or a business too, if the page is headed by its name.
    is_subject = [not types and it.name != "" and words(it.name) == words(headline) for it in items]
    items = [
        it
        for it, named in zip(items, is_subject, strict=True)
        if named or it.types & types or not any(map(_FRAME.search, it.types))
    ]
    title = set(words(headline)) | {word for run in reading.page.title_runs for word in words(reading.page.runs[run])}
    likeness = {item.name: share(set(words(plain_text(item.name))), title) for item in items if item.name}
    best = max(likeness.values(), default=0)

    def is_main(item: Item) -> bool:
        if not item.name:
            return sum(it.types == item.types for it in items) < MANY_NAMELESS
        rivals = {it.name for it in items if it.types == item.types and it.syntax == item.syntax}
        return likeness[item.name] >= max(best - NEARLY_BEST, SAME_NAME) or (
            len(rivals) == 1 and (best < SAME_NAME or likeness[item.name] >= SAME_NAME)
        )

    return [item for item in items[:MAX_ITEMS] if is_main(item)] + reading.page.markup[-1:]


def state_items(reading: Reading, headline: str, wanted: list[Detector]) -> list[Item]:
    keys = {
        phrase.text.partition(".")[0]
        for detector in wanted
        for phrase in detector.attribute.markup
        if ":" not in phrase.text
    }
    if not keys or not headline:
        return []
    return read_state(
        reading.page.head, headline, re.compile(f"""(?:{"|".join(map(re.escape, sorted(keys)))})["']?: ?(?!null)""")
    )


def read_items(reading: Reading, items: list[Item], detectors: list[Detector]) -> Iterator[Candidate]:
    for item in items:
        properties = {markup_key(path): values for path, values in reversed(item.properties.items())}
        via = "state" if item.syntax == "state" else "markup"
        for detector in detectors:
            keys = [key for key in detector.markup if key in properties]
            for key in keys:
                for at, (element, value) in enumerate(_values(reading, detector, properties[key])):
                    signs = {"later key": key != keys[0], "later value": at > 0, "meta tag": item.syntax == "meta"}
                    evidence = [name for name, holds in signs.items() if holds]
                    yield Candidate(detector, value, via, element, detector.markup[key].place, evidence=evidence)


def _values(reading: Reading, detector: Detector, properties: list[Property]) -> list[tuple[Element, Value]]:
    """The different values of one key, best first. For a list attribute they are the entries of one value."""
    distinct: dict[str, Property] = {}
    for stated in properties:
        distinct.setdefault(str(stated.value), stated)
    is_list = detector.attribute.is_list
    taken = islice(distinct.values(), None if is_list else MAX_VALUES_A_KEY)
    values = [(it.element, value) for it in taken if (value := _read(reading, detector, it, len(distinct)))]
    if is_list and values:
        entries = (entry for _, value in values if isinstance(value.value, list) for entry in value.value)
        values[0][1].value = list(dict.fromkeys(entries))
        return values[:1]
    if detector.type == "enum":  # of variants that differ, the spec's order decides
        values.sort(key=lambda it: list(detector.attribute.options).index(str(it[1].value)))
    return values


def _read(reading: Reading, detector: Detector, stated: Property, siblings: int) -> Value | None:
    raw = plain_text(str(stated.value))
    value: Value | None
    is_numeric = detector.is_numeric and not detector.attribute.is_list
    if is_numeric and (
        _MACHINE_NUMBER.fullmatch(raw) or (isinstance(stated.value, float) and abs(stated.value) < 1e15)
    ):
        value = Value(plain_number(Decimal(raw)), raw)
        if detector.type == "integer" and isinstance(value.value, float):
            return None
    elif detector.attribute.is_list and siblings > 1:
        value = read_list(reading, detector, reading.foreign_snippet(raw), is_split=False)
    elif detector.type == "quantity" and (duration := _ISO_DURATION.fullmatch(raw)):
        parts = [
            f"{number} {unit}"
            for number, unit in zip(duration.groups(), ("d", "h", "min", "s"), strict=True)
            if number and int(number)
        ]
        value = read_value(reading, detector, reading.foreign_snippet(" ".join(parts)))
    elif detector.type == "url":
        url = reading.page.link(raw) if " " not in raw else None
        value = Value(url, raw) if url else None
    else:
        # An enumeration's member is written as an address: https://schema.org/InStock.
        text = (
            name_words(raw.rpartition("/")[2]) if detector.type == "enum" and raw.isascii() and " " not in raw else raw
        )
        value = read_value(reading, detector, reading.foreign_snippet(text))
    if value:
        value.raw, value.span = raw, None
        if detector.type == "money" and stated.currency and stated.currency.lower() in reading.detectors.currencies:
            value.sign = stated.currency.lower()
    return value
