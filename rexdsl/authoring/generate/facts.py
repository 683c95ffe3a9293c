"""Statements of an attribute: a label, a value as a page writes it, and what should be read from it."""

from dataclasses import dataclass, replace
from datetime import date
from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal
from functools import cached_property

from hypothesis import strategies as st

from rexdsl.authoring.generate.notation import Notation
from rexdsl.authoring.generate.texts import accepted_texts
from rexdsl.authoring.generate.wording import Wording, is_barred, written
from rexdsl.authoring.labels import Expected
from rexdsl.language.ruleset import NUMERIC_TYPES, Attribute, Phrase, Place
from rexdsl.records import Scalar
from rexdsl.values.amounts import spelling
from rexdsl.values.numbers import plain_number

OPEN_RANGE = 100_000  # how far numbers reach where the spec sets no end
MAX_NUMBER = 10**12
NEVER_GROUPED_BELOW = 10_000  # an integer that stays below it may be a year
MAX_PLACES = 8
MAX_ENTRIES = 3
_LISTED_SINGLY = ("quantity", "date", "boolean")  # a row of these, set off by commas, reads in several ways
FIRST_DAY, LAST_DAY = date(1995, 1, 1), date(2035, 12, 31)


@dataclass(frozen=True)
class Fact:
    attribute: str
    text: str
    expected: Expected
    place: Place  # of the rule that should read it
    label: str = ""
    implies: frozenset[str] = frozenset()  # other attributes that its words may rightly fill


class Facts:
    """Makes the statements of one attribute in one language."""

    def __init__(self, wording: Wording, attribute: Attribute) -> None:
        self.wording, self.attribute, self.name = wording, attribute, attribute.name
        self.labels = wording.spoken(attribute.labels)

    def any(self, notation: Notation, label: Phrase | None) -> st.SearchStrategy[Fact]:
        """Any value that the attribute allows, under a label."""
        attribute = self.attribute
        if attribute.type in NUMERIC_TYPES:
            units = st.sampled_from(spellings) if (spellings := self.units(label)) else st.none()
            amounts = st.builds(self.amount, st.just(notation), self._numbers, units)
            usual = self.usual(notation, label) if attribute.never else None
            values = amounts.map(lambda fact: usual if usual and is_barred(attribute, fact.text) else fact)
        elif attribute.type == "date":
            values = st.dates(FIRST_DAY, LAST_DAY).map(lambda day: self._fact(notation.date(day), day.isoformat()))
        else:
            values = st.sampled_from(self._unlike_labels or self.words)
        if attribute.is_list:
            size = 1 if attribute.type in _LISTED_SINGLY else MAX_ENTRIES
            values = st.lists(values, min_size=1, max_size=size).map(self._joined)
        return values.map(lambda fact: self.labelled(fact, label))

    def usual(self, notation: Notation, label: Phrase | None = None) -> Fact | None:
        """One unremarkable value; None if the attribute's rules let none through."""
        if self.attribute.type in NUMERIC_TYPES:
            unit = next(iter(self.units(label)), None)
            facts = [self.amount(notation, number, unit) for number in self.usual_numbers]
        elif self.attribute.type == "date":
            facts = [self._fact(notation.date(LAST_DAY), LAST_DAY.isoformat())]
        else:
            facts = self.words
        return next((fact for fact in facts if not is_barred(self.attribute, fact.text)), None)

    def labelled(self, fact: Fact, label: Phrase | None) -> Fact:
        if self.attribute.is_list and not isinstance(fact.expected.value, list):
            fact = self._joined([fact])
        implies = self.wording.implied(self.attribute, label, fact.text)
        place = label.place if label and fact.place == self.attribute.place else fact.place
        return replace(fact, label=written(label) if label else "", place=place, implies=implies)

    def units(self, label: Phrase | None) -> list[tuple[str, Phrase]]:
        """The names and spellings of the units that can follow a label."""
        fixed = self.wording.unit_named(self.attribute, label) if label else None
        units = [unit for unit in self.attribute.units if fixed in (None, unit.name)]
        return [(it.name, word) for it in units for word in self.wording.spoken(it.spellings) or it.spellings[:1]]

    def amount(self, notation: Notation, number: Decimal, unit: tuple[str, Phrase] | None) -> Fact:
        attribute, value = self.attribute, plain_number(number)
        if attribute.type == "money":
            return self._fact(notation.money(number), value, currency=notation.currency)
        may_group = attribute.type != "integer" or self._bounds[1] >= NEVER_GROUPED_BELOW
        text = notation.number(number, may_group=may_group and not attribute.is_list)
        return self._fact(f"{text} {unit[1].text}", value, unit=unit[0]) if unit else self._fact(text, value)

    @cached_property
    def words(self) -> list[Fact]:
        """Every value that is not made of digits: options, truth words, texts and addresses."""
        attribute, wording = self.attribute, self.wording
        if attribute.type == "text":
            return [self._fact(text, value) for text, value in accepted_texts(wording, attribute).items()]
        if attribute.type == "url":
            links = [f"https://example.com/{word.lower()}" for word in wording.invented]
            return [self._fact(link, link) for link in links if not is_barred(attribute, link)]
        vocabulary = wording.ruleset.vocabulary.words
        meanings: list[tuple[Scalar, list[Phrase]]] = list(attribute.options.items())
        if attribute.type == "boolean":
            meanings = [(True, vocabulary.get("yes", [])), (False, vocabulary.get("no", []))]
        facts = [
            Fact(self.name, written(it), Expected(value=value), it.place if attribute.options else attribute.place)
            for value, phrases in meanings
            for it in wording.spoken(phrases)
        ]
        return [fact for fact in facts if not is_barred(attribute, fact.text)]

    @cached_property
    def _unlike_labels(self) -> list[Fact]:
        """Among other facts, a value that is also a label reads as a name, and a period as part of the amount above."""
        periods = {spelling(it.text) for group in self.wording.ruleset.vocabulary.periods.values() for it in group}
        plain = (it for it in self.words if spelling(it.text) not in periods)
        return [it for it in plain if all(sense.role != "label" for sense in self.wording.senses(it.text))]

    @cached_property
    def usual_numbers(self) -> list[Decimal]:
        low, high = self._steps(self._places[0])
        steps = (min(max(step, low), high) for step in (3, 37, 370, low, high, (low + high) // 2))
        return [Decimal(step).scaleb(-self._places[0]) for step in dict.fromkeys(steps)] if low <= high else []

    @cached_property
    def _bounds(self) -> tuple[Decimal, Decimal]:
        low, high = self.attribute.minimum, self.attribute.maximum
        if low is None:
            low = 0 if high is None or high > 0 else high - OPEN_RANGE
        high = max(low, 0) + OPEN_RANGE if high is None else high
        return Decimal(str(max(low, -MAX_NUMBER))), Decimal(str(min(high, max(low, MAX_NUMBER))))

    def _steps(self, places: int) -> tuple[int, int]:
        """The range, counted in units of the last decimal place."""
        low, high = (bound.scaleb(places) for bound in self._bounds)
        return int(low.to_integral(ROUND_CEILING)), int(high.to_integral(ROUND_FLOOR))

    @cached_property
    def _places(self) -> list[int]:
        """The numbers of decimals to write. Three read like a thousands group, so only a narrow range gets them."""
        if self.attribute.type == "integer":
            return [0]
        possible = [places for places in range(MAX_PLACES) if self._steps(places)[0] <= self._steps(places)[1]]
        usual = (0, 2) if self.attribute.type == "money" else (0, 1, 2)
        return [places for places in usual if places in possible] or possible[:1] or [0]

    @cached_property
    def _numbers(self) -> st.SearchStrategy[Decimal]:
        def with_places(places: int) -> st.SearchStrategy[Decimal]:
            return st.integers(*self._steps(places)).map(lambda step: Decimal(step).scaleb(-places))

        return st.one_of([with_places(places) for places in self._places])

    def _fact(self, text: str, value: Scalar, unit: str | None = None, currency: str | None = None) -> Fact:
        return Fact(self.name, text, Expected(value=value, unit=unit, currency=currency), self.attribute.place)

    def _joined(self, facts: list[Fact]) -> Fact:
        entries = {it.expected.value: it.text for it in facts if not isinstance(it.expected.value, list)}
        while len(entries) > 1 and len(", ".join(entries.values())) > self.attribute.max_length // 2:
            entries.popitem()
        expected = facts[0].expected.model_copy(update={"value": list(entries)})
        return replace(facts[0], text=", ".join(entries.values()), expected=expected)
