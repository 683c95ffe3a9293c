"""Dates, as precise as the text gives them."""

import re
from collections.abc import Mapping
from datetime import date

from rexdsl.values.text import fold

_ISO = re.compile(r"(?<!\d)(\d{4})[-/.年년] ?(\d\d?)(?:[-/.月월] ?(\d\d?))?(?!\d)")
_NUMERIC = re.compile(r"(?<![\d.])(\d\d?)([-/.]) ?(\d\d?)\2 ?(\d{4}|\d\d)(?!\d)")
_MONTH_AND_YEAR = re.compile(r"(?<![\d/.-])(\d\d?)[-/.](\d{4})(?!\d)")
_YEAR = re.compile(r"(?<![\d.,])(?:1[5-9]|2[01])\d\d(?![.,]?\d)")
_LETTERS = re.compile(r"[^\s\d.,:;/()-]{3,}")  # \w leaves out the vowel signs of many scripts
_DAY_BEFORE = re.compile(r"(?<!\d)(\d\d?)(?:[^\W\d]{1,2}|\.)?[\s-]*(?:[^\W\d]{2}\s)?$")
_REST = re.compile(r"\.?[\s,-]*(?:(\d\d?)(?:[^\W\d]{2})?[\s,]+)?(?:[^\W\d]{2,3}\s)?(\d{4})(?!\d)")
_YEAR_BEFORE = re.compile(r"(?<!\d)(\d{4})(?:\.| [^\W\d]\.)? ?$")
_DAY_AFTER = re.compile(r"\.? ?(\d\d?)(?![\d:])")
_SHORT_YEAR = re.compile(r"(?<![\d-])(\d\d?-[^\W\d]{3}-)(\d\d)(?![\d:])")
YEAR_REACH = 8  # the longest match of _YEAR_BEFORE
CENTURY_PIVOT = 69  # as POSIX reads two-digit years


def _iso(year: int, month: int, day: int | None) -> str | None:
    try:
        full = date(year, month, 1 if day is None else day).isoformat()
    except ValueError:
        return None
    return full[:7] if day is None else full


def _full_year(digits: str) -> int:
    return int(digits) + (0 if len(digits) > 2 else 2000 if int(digits) < CENTURY_PIVOT else 1900)


def is_month_first(text: str) -> bool | None:
    """The order of day and month that the numeric dates of a text prove, if they prove one."""
    orders = {int(b) > 12 for a, _, b, _ in _NUMERIC.findall(text) if (int(a) > 12) != (int(b) > 12)}
    return orders.pop() if len(orders) == 1 else None


def read_date(text: str, months: Mapping[str, int], month_first: bool | None = None) -> str | None:
    """The first date of a text in ISO 8601, or None if there is none or its order is unknown.

    >>> read_date("25 de maio de 2010", {"maio": 5}), read_date("06/2010", {}), read_date("01/02/2024", {})
    ('2010-05-25', '2010-06', None)
    """
    text = fold(text)
    if found := _NUMERIC.search(text):
        first, second, year = int(found[1]), int(found[3]), _full_year(found[4])
        if first > 12 or second > 12 or first == second:
            month_first = first <= 12
        if month_first is None:
            return None
        return _iso(year, first, second) if month_first else _iso(year, second, first)
    text = _SHORT_YEAR.sub(lambda found: f"{found[1]}{_full_year(found[2])}", text)
    if found := _ISO.search(text):
        return _iso(int(found[1]), int(found[2]), int(found[3]) if found[3] else None)
    for word in _LETTERS.finditer(text):
        # People shorten a month's name anywhere after its third letter.
        meant = {months[word[0]]} if word[0] in months else {months[it] for it in months if it.startswith(word[0])}
        if len(meant) != 1:
            continue
        if rest := _REST.match(text, word.end()):
            before = _DAY_BEFORE.search(text, 0, word.start())
            day = rest[1] or (before[1] if before else None)
            return _iso(int(rest[2]), meant.pop(), int(day) if day else None)
        if opening := _YEAR_BEFORE.search(text, max(word.start() - YEAR_REACH, 0), word.start()):
            after = _DAY_AFTER.match(text, word.end())
            return _iso(int(opening[1]), meant.pop(), int(after[1]) if after else None)
    if found := _MONTH_AND_YEAR.search(text):
        return _iso(int(found[2]), int(found[1]), None)
    return found[0] if (found := _YEAR.search(text)) else None
