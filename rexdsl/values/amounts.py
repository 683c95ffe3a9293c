"""Numbers in running text, each with its scale, currency, unit, period and upper end."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from rexdsl.values.numbers import NUMBER, read_number
from rexdsl.values.text import GLUED, LINE_BREAK, SPACED, fold

MAX_DIGITS = 15  # what a JSON number holds exactly
MAX_SIGN_LENGTH = 8
MAX_PART_GAP = 8  # characters between "1 h" and "52 min"
MAX_BARE_RANGE_RATIO = 4  # "2 - 3 x" is a range; in "2014 - 45.000 x" the dash only separates
ALREADY_SCALED = 10_000  # people write "450.000 thousand" and mean 450.000

_SPLIT_CENTS = re.compile(r"(?:[\v\t\n\f]?[.,][\v\t\f\n]?|[\v\f])(\d\d)(?![\d%]|[.,]\d)|[.,][-–—]+")
_CENTS_AFTER_SIGN = re.compile(r"[\v\f]?(\d\d)(?![\w%.,])")
_FRACTION = re.compile(r"(?<![.,]\d) ?([¼½¾])|(?<![.,]\d) ([13])/([248])(?![\d/])")
_HAS_CENTS = re.compile(r"[.,]\d\d?$")
_CODE_AFTER = re.compile(r"[ \t\v]?([A-Z]{3})\b(?!\s?[$\d])")
_UNREAD = Decimal(0)
_GAP_WIDTH = {"": 0, " ": 1, GLUED: 2, SPACED: 3, LINE_BREAK: 4}


class Size(NamedTuple):
    """A unit's family, and its size in that family's common measure."""

    family: str
    factor: float | None


@dataclass(slots=True)
class Amount:
    """A number and what qualifies it; `start` and `end` take in the qualifiers."""

    start: int
    end: int
    number_end: int
    value: Decimal
    sign: str | None = None  # the currency sign or code, folded
    unit: str | None = None  # the unit's spelling, as `spelling` gives it
    period: str | None = None
    max: Decimal | None = None
    factor: int = 1  # of its scale word
    is_in_word: bool = False  # as the 20 of "i20"


@lru_cache(1024)
def spelling(text: str) -> str:
    """A unit or period without the case, spaces and dots in which its writers differ."""
    return re.sub(r"[\s.]", "", fold(text))


def _any_of(phrases: Iterable[str]) -> str:
    def loosely(phrase: str) -> str:
        parts = re.findall(r"[^\W\d]+|[^\s.]", fold(phrase))
        return r"\.?\s?".join(map(re.escape, parts))

    # Sorting them by first letter lets the regex engine pass over most of them at once.
    ordered = sorted({fold(phrase).lstrip(". ") for phrase in phrases}, key=lambda it: (it[0], -len(it), it))
    groups = (f"(?:{'|'.join(map(loosely, alike))})" for _, alike in groupby(ordered, itemgetter(0)))
    return rf"(?:{'|'.join(groups) or '(?!)'})(?!(?<=[^\W\d])[^\W\d])"  # and not only the start of a word


def _opens_next_line(word: re.Match[str]) -> bool:
    """Whether a word after an amount only starts the next line, and so belongs to what that says."""
    return (
        word[0][0] == LINE_BREAK
        and word[1][0] != "/"
        and word.string[word.end() : word.end() + 1] not in ("", LINE_BREAK)
    )


class AmountReader:
    """Finds amounts, given a vocabulary."""

    def __init__(
        self,
        *,
        signs: Iterable[str] = (),
        codes: Iterable[str] = (),
        units: Mapping[str, Size],
        scales: Mapping[str, int],
        periods: Mapping[str, str],
        range_words: Iterable[str] = (),
        ordinals: Iterable[str] = (),
    ) -> None:
        self._codes = {code.lower() for code in codes} - {fold(sign) for sign in signs}
        any_sign = _any_of([*signs, *self._codes])
        self._capitalised = {spelling(sign) for sign in signs if sign[0].isupper() and "$" not in sign}
        self._sizes = {spelling(unit): size for unit, size in units.items()}
        self._scales = {spelling(word): factor for word, factor in scales.items()}
        self._periods = {spelling(phrase): name for phrase, name in periods.items()}
        self._sign_ends = {fold(sign).rstrip(".")[-1] for sign in [*signs, *self._codes]}
        self._sign_before = re.compile(rf"(?:(?<![^\W\d])|(?=\W))({any_sign})\.?(\s?)\Z")
        self._sign_after = re.compile(rf"(\s?)({any_sign})")
        self._unit = re.compile(rf"[\s-]?({_any_of(units)})(?!\d|/\w|\.?\s?:)")
        self._scale = re.compile(rf"[ \t\v]?({_any_of(scales)})(?!\f?\d)(?:\.(?= ?\S))?")
        self._period = re.compile(rf"\s?\(?({_any_of(periods)})\)?")
        self._ordinal = re.compile(rf"\f?(?:{_any_of(ordinals)})")
        self._range = re.compile(rf"[ \t\v]?(?:[-–—~]|{_any_of(range_words)})[ \t\v]?")

    def find(
        self, text: str, folded: str, start: int, end: int, decimal_mark: str | None = None, floor: int = 0
    ) -> list[Amount]:
        """The amounts whose digits lie between `start` and `end`. Their qualifiers may reach back to `floor`."""
        found: list[Amount] = []
        position = start
        while number := NUMBER.search(text, position, end):
            position = number.end()
            if len(number[0]) > MAX_DIGITS and sum(map(str.isdigit, number[0])) > MAX_DIGITS:
                continue
            amount = self._read(text, folded, number, floor, decimal_mark)
            if not (
                found and (self._join_range(folded, found[-1], amount) or self.add_part(folded, found[-1], amount))
            ):
                found.append(amount)
            position = floor = amount.end
        return found

    def _read(self, text: str, folded: str, number: re.Match[str], floor: int, decimal_mark: str | None) -> Amount:
        start, end = number.span()
        amount = Amount(start, end, end, _UNREAD)
        window = max(floor, start - MAX_SIGN_LENGTH)
        if folded[window:start].rstrip(" \t\v\n\f.")[-1:] in self._sign_ends:
            self._take_sign_before(text, folded, amount, window)
        if amount.sign is None and start and folded[start - 1].isalpha():
            amount.is_in_word = True
        if fraction := _FRACTION.match(text, end):
            amount.end = amount.number_end = fraction.end()
        cents = _SPLIT_CENTS.match(folded, end)
        factor = 1
        if amount.sign is None and not self._take_unit(folded, amount):
            self._take_sign_after(text, folded, amount, cents.end() if cents else end)
        if (amount.sign is None and amount.unit is None) or amount.end == end:
            factor = self._take_scale(text, folded, amount)
        if amount.end == end and amount.sign is None and (ordinal := self._ordinal.match(folded, end)):
            amount.end = ordinal.end()
        is_money = amount.sign is not None and factor == 1
        amount.value = read_number(number[0], None if is_money else decimal_mark)
        if text[start - 1 : start] == "." and not text[max(start - 2, 0) : start - 1].strip() and number[0].isdecimal():
            amount.value, amount.start = Decimal(f".{number[0]}"), min(amount.start, start - 1)
        if fraction:
            amount.value += (
                Decimal(unicodedata.numeric(fraction[1]))
                if fraction[1]
                else Decimal(fraction[2]) / Decimal(fraction[3])
            )
        if is_money and not _HAS_CENTS.search(number[0]):
            cents = cents or (_CENTS_AFTER_SIGN.match(folded, amount.end) if amount.end == end + 1 else None)
            if cents:
                amount.value += Decimal(cents[1] or 0) / 100
                amount.end = max(amount.end, cents.end())
        if amount.sign == "$" and (code := _CODE_AFTER.match(text, amount.end)) and code[1].lower() in self._codes:
            amount.sign, amount.end = code[1].lower(), code.end()
        if factor > 1 and amount.value < ALREADY_SCALED:
            amount.value, amount.factor = amount.value * factor, factor
        if amount.sign and (period := self._period.match(folded, amount.end)) and not _opens_next_line(period):
            amount.period, amount.end = self._periods[spelling(period[1])], period.end()
        if (
            amount.start > floor
            and text[amount.start - 1] in "-−"
            and not text[max(amount.start - 2, 0) : amount.start - 1].strip(" \t\v\n:(")
        ):
            amount.value, amount.start = -amount.value, amount.start - 1
        return amount

    def _is_sign(self, text: str, match: re.Match[str], group: int) -> bool:
        """Codes and abbreviations count with their capitals only: many are also ordinary words."""
        if spelling(match[group]) in self._capitalised:
            return text[match.start(group)].isupper()
        return match[group] not in self._codes or text[match.start(group) : match.end(group)].isupper()

    def _take_sign_before(self, text: str, folded: str, amount: Amount, window: int) -> None:
        sign = self._sign_before.search(folded, window, amount.start)
        if not sign or not self._is_sign(text, sign, 1):
            return
        if sign[2] != LINE_BREAK or folded[sign.start() - 1 : sign.start()] in ("", LINE_BREAK):
            amount.sign, amount.start = spelling(sign[1]), sign.start()

    def _take_sign_after(self, text: str, folded: str, amount: Amount, position: int) -> None:
        sign = self._sign_after.match(folded, position)
        if not sign or not self._is_sign(text, sign, 2):
            return
        end = sign.end()
        gap = folded[end : end + 1] if folded[end : end + 1].isspace() else ""
        if following := NUMBER.match(text, end + len(gap)):
            # A sign between two numbers belongs to the nearer one.
            has_own_sign = self._sign_after.match(folded, following.end()) is not None
            before, after = _GAP_WIDTH.get(sign[1], 2), _GAP_WIDTH.get(gap, 2)
            is_cents = (
                not sign[1] and _CENTS_AFTER_SIGN.match(folded, end) and not self._unit.match(folded, following.end())
            )
            has_unit = self._unit.match(folded, following.end()) is not None
            if not is_cents and not has_unit and (after < before or (after == before and not has_own_sign)):
                return
        if sign[1] != LINE_BREAK or gap == LINE_BREAK:
            amount.sign, amount.end = spelling(sign[2]), end

    def _take_unit(self, folded: str, amount: Amount) -> bool:
        unit = self._unit.match(folded, amount.end)
        if unit is None or _opens_next_line(unit):
            return False
        amount.unit, amount.end = spelling(unit[1]), unit.end()
        return True

    def _take_scale(self, text: str, folded: str, amount: Amount) -> int:
        scale = self._scale.match(folded, amount.end)
        if not scale or amount.is_in_word:
            return 1
        before, amount.end = amount.end, scale.end()
        if amount.sign is None and not self._take_unit(folded, amount):
            self._take_sign_after(text, folded, amount, amount.end)
        factor = self._scales[spelling(scale[1])]
        is_capital = text[before : scale.end()].isupper() and scale.start(1) == before
        if amount.sign is None and amount.unit is None and len(scale[1]) < 3 and factor > 1000 and not is_capital:
            amount.end = before  # without money, a small letter or two is more likely a unit
            return 1
        amount.number_end = scale.end()
        return factor

    def _join_range(self, folded: str, low: Amount, high: Amount) -> bool:
        if low.max is not None or low.is_in_word or not self._range.fullmatch(folded, low.end, high.start):
            return False
        if low.factor == 1 < high.factor and low.value * high.factor < high.value:
            low.value *= high.factor  # "30-40k"
        if high.value <= low.value:
            return False
        if (low.sign, low.unit) != (high.sign, high.unit):
            is_shared = (low.sign, low.unit) == (None, None) or (low.sign and (high.sign, high.unit) == (None, None))
            if not is_shared or high.value > MAX_BARE_RANGE_RATIO * low.value:
                return False
        low.max, low.end, low.number_end = high.value, high.end, high.number_end
        low.sign, low.unit, low.period = low.sign or high.sign, high.unit, high.period
        return True

    def add_part(self, folded: str, whole: Amount, part: Amount) -> bool:
        """Join "1 h 52 min" into 112 min."""
        if not whole.unit or not part.unit or whole.max or part.max or part.start - whole.end > MAX_PART_GAP:
            return False
        large, small = self._sizes[whole.unit], self._sizes[part.unit]
        # Screen readers get the unit a second time, spelt out.
        if (between := spelling(folded[whole.end : part.start])) and self._sizes.get(between) != large:
            return False
        if LINE_BREAK in folded[whole.end : part.start]:
            return False
        if large.family != small.family or not large.factor or not small.factor:
            return False
        ratio = round(large.factor / small.factor)
        if abs(large.factor / small.factor - ratio) > 0.001 or not 0 <= part.value < ratio or ratio == 1:
            return False
        whole.value, whole.unit = whole.value * ratio + part.value, part.unit
        whole.end, whole.number_end = part.end, part.number_end
        return True
