"""A snippet of text to a value of an attribute's type."""

import re
from collections.abc import Callable
from dataclasses import replace

from rexdsl.engine.candidates import Value
from rexdsl.engine.detectors import Detector, word_key
from rexdsl.engine.reading import Reading, Snippet, Span, senses_of
from rexdsl.language.ruleset import NUMERIC_TYPES
from rexdsl.values.amounts import Amount, spelling
from rexdsl.values.dates import read_date
from rexdsl.values.numbers import plain_number
from rexdsl.values.text import LINE_BREAK, RAISED, shown, words

_EDGE_MARKS = " :|•·▪●◦»›,;–—-"
_TEXT_SEPARATOR = re.compile(
    r"""
      ,(?!\s?[A-Z][a-z]{0,2}\.\s*(?:,|$))  # not before an initial or the like, which ends a name
    | [;|•·\n] | \s[&/]\s
    | (?<=[^\W\d])\v(?=[A-Z])               # elements with no space between them
    """,
    re.VERBOSE,
)
_NUMBER_SEPARATOR = re.compile(r",\s|[;|•·]")
_DATE_SEPARATOR = re.compile(r"(?<=\d{4}),\s|(?<=\d[-/.]\d\d),\s|[;|•·]")  # any other comma is inside a date
_SEPARATORS = {"text": _TEXT_SEPARATOR, "enum": _TEXT_SEPARATOR, "date": _DATE_SEPARATOR}
_FOOTNOTE = re.compile(rf"(?<=[^\W\d]{{3}}){RAISED}[\d,*†‡]+")
_ASIDE = re.compile(r"\([^()]*\)")
_HOST = re.compile(r"(?:https?://(?:www\.)?|www\.)([\w.-]+)")
_ADDRESS = re.compile(r"(?:https?://|www\.)\S+|/\S+|[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}(?:/\S*)?")


def fits(detector: Detector, amount: Amount) -> bool:
    """Whether an amount's qualifiers suit an attribute's type."""
    if amount.is_in_word or not detector.is_numeric:
        return False
    if amount.sign or amount.unit:
        return detector.type == "money" if amount.sign else amount.unit in detector.units
    return detector.type != "integer" or amount.value == amount.value.to_integral_value()


def is_in_range(detector: Detector, number: float) -> bool:
    low, high = detector.attribute.minimum, detector.attribute.maximum
    return (low is None or number >= low) and (high is None or number <= high)


def amount_value(detector: Detector, text: str, amount: Amount) -> Value:
    return Value(
        plain_number(amount.value),
        shown(text[amount.start : amount.end]),
        None if amount.max is None else plain_number(amount.max),
        detector.units.get(amount.unit or ""),
        amount.sign,
        amount.period,
        Span(amount.start, amount.end),
    )


def read_value(reading: Reading, detector: Detector, snippet: Snippet, name: str = "") -> Value | None:
    """The value that a snippet states, if any; `name` is the label that it stands under."""
    if reading.detectors.is_missing(snippet.shown):
        return None
    if detector.attribute.is_list:
        return read_list(reading, detector, snippet, name)
    return _READERS[detector.type](reading, detector, snippet, name)


def _linked_entries(reading: Reading, snippet: Snippet) -> list[str]:
    """The texts of the links, if a snippet holds several links and no other words."""
    page = reading.page
    if snippet.text is not page.text:
        return []
    links = {}
    for run in range(page.run_at(snippet.start), page.run_at(snippet.end - 1) + 1):
        if link := next((node for node in page.owners[run].lineage() if node.tag == "a"), None):
            links[link] = shown(_FOOTNOTE.sub("", page.text[slice(*page.span(link.start, link.end))]))
        elif not reading.detectors.words["and"].issuperset(set(words(page.runs[run])) - {"/"}):
            return []
    return list(links.values()) if len(links) > 1 else []


def _entries(reading: Reading, detector: Detector, text: str) -> list[str]:
    """The entries of a list. Where lines or semicolons set them apart, commas are part of them."""
    text = _FOOTNOTE.sub("", text)
    for mark, rest in ((LINE_BREAK, text), (";", _ASIDE.sub("", text))):
        if len(lines := [it for it in map(shown, rest.split(mark)) if any(map(str.isalnum, it))]) > 1:
            return lines
    separator = _SEPARATORS.get(detector.type, _NUMBER_SEPARATOR)
    parts = [shown(part) for part in separator.split(_ASIDE.sub("", text))]
    joiners = "|".join(map(re.escape, sorted(reading.detectors.words["and"]))) or "(?!)"
    return parts[:-1] + re.split(rf"(?:^|\s)(?:{joiners})\s", parts[-1])


def read_list(
    reading: Reading, detector: Detector, snippet: Snippet, name: str = "", *, is_split: bool = True
) -> Value | None:
    parts = (
        (_linked_entries(reading, snippet) or _entries(reading, detector, snippet.text[snippet.start : snippet.end]))
        if is_split
        else [snippet.shown]
    )
    values = [
        _READERS[detector.type](reading, detector, reading.foreign_snippet(part), name)
        for part in parts
        if part and not reading.detectors.is_missing(part)
    ]
    found = [value for value in values if value and not isinstance(value.value, list)]
    entries = list(dict.fromkeys(value.value for value in found if not isinstance(value.value, list)))
    if not entries:
        return None
    return Value(entries, snippet.shown, None, found[0].unit, found[0].sign, None, Span(snippet.start, snippet.end))


def _read_amount(reading: Reading, detector: Detector, snippet: Snippet, name: str) -> Value | None:
    if amounts := _fitting_amounts(detector, snippet):
        amount = amounts[0]
        if len(amounts) > 1 and detector.attribute.minimum:
            amount = next((it for it in amounts if is_in_range(detector, float(it.value))), amount)
        value = amount_value(detector, snippet.text, amount)
    elif detector.type in ("integer", "number") and not snippet.amounts:
        numbers = [(hit, sense) for hit, sense in senses_of(snippet.hits, "number") if hit.start == snippet.start]
        if not numbers:
            return None
        value = Value(numbers[0][1].value, snippet.shown, span=Span(snippet.start, snippet.end))
    else:
        return None
    if detector.type == "quantity" and value.unit is None:
        value.unit = _unit_in_name(detector, name)
    return value


def _fitting_amounts(detector: Detector, snippet: Snippet) -> list[Amount]:
    """Those with the sign or unit that the attribute takes, or else those that need none."""
    qualified, plain = [], []
    for amount in snippet.amounts:
        if amount.unit and amount.number_end >= snippet.end and detector.type != "quantity":
            amount = replace(amount, unit=None, end=amount.number_end)  # the unit is the name of the next statement
        is_share = detector.type == "money" and snippet.text[amount.end : amount.end + 2].strip()[:1] == "%"
        if is_share or not fits(detector, amount):
            continue
        if detector.type not in ("money", "quantity") or amount.sign or amount.unit:
            qualified.append(amount)
        else:
            plain.append(amount)
    return qualified or [amount for amount in plain if _is_bare(snippet, amount)]


def _is_bare(snippet: Snippet, amount: Amount) -> bool:
    """Whether a number without its unit or currency is all that the snippet says."""
    rest = snippet.text[amount.end : snippet.end].partition(LINE_BREAK)[0].partition("(")[0]
    return (
        amount.start == snippet.amounts[0].start
        and len(words(snippet.text[snippet.start : amount.start])) < 2
        and not words(rest)
    )


def _unit_in_name(detector: Detector, name: str) -> str | None:
    parts = words(name)
    spellings = ("".join(parts[at : at + size]) for size in (3, 2, 1) for at in range(len(parts)))
    return next((detector.units[it] for it in map(spelling, spellings) if it in detector.units), None)


def _read_text(reading: Reading, detector: Detector, snippet: Snippet, name: str) -> Value | None:
    raw = text = snippet.shown.strip(_EDGE_MARKS)
    for pattern in detector.attribute.remove:
        text = re.sub(pattern.regex, "", text).strip(_EDGE_MARKS)
    if detector.attribute.match:
        matches = (re.search(pattern.regex, text) for pattern in detector.attribute.match)
        text = next((match[match.lastindex or 0] for match in matches if match), "")
    return Value(text, raw, span=Span(snippet.start, snippet.end)) if any(map(str.isalnum, text)) else None


def _read_enum(reading: Reading, detector: Detector, snippet: Snippet, name: str) -> Value | None:
    named = {sense.value for _, sense in senses_of(snippet.hits, "option", detector.name)}
    # Of several options named together, the spec's order decides: the specific ones stand first.
    option = next((option for option in detector.attribute.options if option in named), None)
    return None if option is None else Value(option, snippet.shown, span=Span(snippet.start, snippet.end))


def _read_boolean(reading: Reading, detector: Detector, snippet: Snippet, name: str) -> Value | None:
    for key in (word_key(snippet.shown), *words(snippet.shown)[:1]):
        if key in reading.detectors.words["yes"] or key in reading.detectors.words["no"]:
            return Value(key in reading.detectors.words["yes"], snippet.shown, span=Span(snippet.start, snippet.end))
    return None


def _read_date(reading: Reading, detector: Detector, snippet: Snippet, name: str) -> Value | None:
    owner = reading.page.owners[reading.page.run_at(snippet.start)] if snippet.text is reading.page.text else None
    stated = owner.element.get("datetime") if owner and owner.tag == "time" else None
    date = read_date(stated or snippet.shown, reading.detectors.vocabulary.months, reading.is_month_first)
    return None if date is None else Value(date, snippet.shown, span=Span(snippet.start, snippet.end))


def _read_url(reading: Reading, detector: Detector, snippet: Snippet, name: str) -> Value | None:
    page, raw = reading.page, snippet.shown
    href = raw if _ADDRESS.fullmatch(raw) else None
    if snippet.text is page.text:
        links = (node for node in page.owners[page.run_at(snippet.start)].lineage() if node.tag == "a")
        target = next((link.element.get("href") for link in links), None)
        # A link that spells out another address only leads there through a counter.
        host = _HOST.match(raw.lower())
        is_spelt = host and host[1] not in (target or "").partition("?")[0].lower()
        href = (href if "//" in href else f"//{href}") if href and (is_spelt or not target) else target
        href = f"http:{href}" if href and href.startswith("//") and not page.head.base else href
    url = page.link(href)
    return None if url is None else Value(url, raw, span=Span(snippet.start, snippet.end))


_READERS: dict[str, Callable[[Reading, Detector, Snippet, str], Value | None]] = {
    **dict.fromkeys(NUMERIC_TYPES, _read_amount),
    "text": _read_text,
    "enum": _read_enum,
    "boolean": _read_boolean,
    "date": _read_date,
    "url": _read_url,
}
