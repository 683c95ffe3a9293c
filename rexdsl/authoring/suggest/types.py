"""The type that a name's values suggest."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from rexdsl.engine.detectors import Detectors, word_key
from rexdsl.values.amounts import spelling
from rexdsl.values.dates import read_date
from rexdsl.values.text import fold, words

MAJORITY = 0.7  # of the values must be of a type
MAX_WORDS_IN_A_DATE = 7
MAX_OPTIONS, MIN_USES_OF_AN_OPTION, MAX_OPTION_WORDS = 6, 3, 3
MAX_ENTRY_WORDS = 3
MIN_CODE_DIGITS = 8  # a longer number identifies; it does not count
MAX_UNIT_LENGTH = 5

_URL = re.compile(r"(?:https?://|www\.)\S+")
_UNIT = re.compile(rf" ?([^\W\d]{{1,{MAX_UNIT_LENGTH}}}[23]?)\.?")


@dataclass(frozen=True)
class Guess:
    type: str
    family: str | None = None  # of units that the spec or `common` has
    words: list[str] = field(default_factory=list)  # an enum's options, or the spellings of new units


class Guesser:
    """Reads values with the vocabulary and units of some rulesets; of two families with a unit, the first wins."""

    def __init__(self, known: Sequence[Detectors]) -> None:
        self._known, self._words = known, known[0].words

    def guess(self, values: Sequence[str], name: str) -> Guess:
        stated = [it for it in values if word_key(it) not in self._words["missing"] and any(map(str.isalnum, it))]
        guesses = [self._guess_one(value) for value in stated]
        kinds = Counter(it.type for it in guesses)
        if kinds["number"]:
            kinds["number"] += kinds.pop("integer", 0)
        kind, count = kinds.most_common(1)[0] if kinds else ("text", 0)
        alike = [it for it in guesses if it.type == kind]
        if kind in ("text", "list of text") or count < MAJORITY * len(stated):
            return self._text(stated, is_list=2 * kinds["list of text"] >= len(stated) > 0)
        if kind != "quantity":
            return Guess(kind)
        if families := Counter(it.family for it in alike if it.family):
            return Guess(kind, families.most_common(1)[0][0])
        units = list(dict.fromkeys(word for it in alike for word in it.words if word not in fold(name)))
        return Guess(kind, None, units) if units else Guess("number")

    def _guess_one(self, value: str) -> Guess:
        parts = words(value)
        if word_key(value) in self._words["yes"] | self._words["no"]:
            return Guess("boolean")
        if _URL.fullmatch(value):
            return Guess("url")
        # A year alone is a number. Which of day and month is first does not matter to the type.
        dates = (read_date(value, it.vocabulary.months, True) or "" for it in self._known)
        if len(parts) <= MAX_WORDS_IN_A_DATE and any("-" in date for date in dates):
            return Guess("date")
        if amount := next(filter(None, (self._amount(it, value) for it in self._known)), None):
            return amount
        if (new := re.fullmatch(r"\d[\d.,]*" + _UNIT.pattern, value)) and len(parts[0]) < MIN_CODE_DIGITS:
            return Guess("quantity", None, [new[1].lower()])
        entries = re.split(r"[,;] ", value)
        is_list = len(entries) > 1 and all(len(it.split()) <= MAX_ENTRY_WORDS and it[:1].isalpha() for it in entries)
        return Guess("list of text" if is_list else "text")

    def _amount(self, detectors: Detectors, value: str) -> Guess | None:
        amounts = detectors.amounts.find(value, fold(value), 0, len(value))
        if not amounts or amounts[0].is_in_word or len(words(value[: amounts[0].start])) > 1:
            return None
        first = amounts[0]
        if first.sign:
            return Guess("money")
        for family, units in detectors.ruleset.units.items():
            if any(spelling(it.text) == first.unit for unit in units for it in unit.spellings):
                return Guess("quantity", family)
        is_code = value.isdigit() and (len(value) >= MIN_CODE_DIGITS or (value[0] == "0" and len(value) > 1))
        if is_code or first.unit or (first.start, first.end) != (0, len(value.rstrip(" %"))):
            return None
        return Guess("integer" if first.value == first.value.to_integral_value() else "number")

    def _text(self, values: Sequence[str], *, is_list: bool) -> Guess:
        options = list({word_key(value): value for value in values}.values())
        is_worded = all(it[0].isalpha() and len(words(it)) <= MAX_OPTION_WORDS for it in options)
        if not is_list and is_worded and 1 < len(options) <= min(MAX_OPTIONS, len(values) / MIN_USES_OF_AN_OPTION):
            return Guess("enum", None, options)
        return Guess("list of text" if is_list else "text")
