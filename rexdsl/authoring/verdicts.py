"""Comparing what a page gave with its label."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from rexdsl.authoring.labels import QUALIFIERS, Expected, Fields, Item, Label
from rexdsl.records import Record, Scalar

Measure = Literal["fields", "pairs", "items", "kind"]
Outcome = Literal["Right", "Missing", "Noisy", "Wrong"]


@dataclass(frozen=True)
class Verdict:
    """One thing that was wanted, got, or both."""

    measure: Measure
    name: str
    wanted: str | None
    got: str | None
    is_right: bool
    item: int | None = None  # its index among the page's records
    card: str = ""  # what a reader knows that item by

    @property
    def outcome(self) -> Outcome:
        if self.is_right:
            return "Right"
        return "Missing" if self.got is None else "Noisy" if self.wanted is None else "Wrong"

    @property
    def subject(self) -> str:
        name = f"pair {self.name!r}" if self.measure == "pairs" else self.name
        return f"{name} of {self.card}" if self.card else name

    def __str__(self) -> str:
        return f"{self.subject}: wanted {self.wanted or 'nothing'}, got {self.got or 'nothing'}"


@dataclass(frozen=True)
class Judge:
    """Exact by default. When lenient, text may differ in case and spaces, a qualifier counts only if the label
    has it, and a list of values for a single field means any one of them."""

    is_lenient: bool = False
    ignored: Collection[str] = ()  # fields

    def verdicts(self, label: Label, records: Sequence[Record]) -> Iterator[Verdict]:
        got = Label.of(records)
        kind = f"error ({records[0].error})" if records[0].kind == "error" else got.kind
        yield Verdict("kind", "kind", label.kind, kind, label.kind == kind)
        if label.fields is not None or label.kind != "detail":
            yield from self._fields(label.fields or {}, got.fields or {})
        if label.pairs is not None:
            yield from _pairs(label.pairs, got.pairs or [])
        if label.items is not None or label.kind != "list":
            yield from self._items(label.items or [], got.items or [])

    def faults(self, label: Label, records: Sequence[Record]) -> list[Verdict]:
        """What is not right. A page of the wrong kind has that one fault, as all others follow from it."""
        found = [verdict for verdict in self.verdicts(label, records) if not verdict.is_right]
        return found[:1] if found and found[0].measure == "kind" else found

    def _fields(self, wanted: Fields, got: Fields, item: int | None = None, card: str = "") -> Iterator[Verdict]:
        for name in {**wanted, **got}:
            want, have = wanted.get(name), got.get(name)
            if (want or have) and name not in self.ignored:
                is_right = bool(want and have and self._agree(want, have))
                yield Verdict("fields", name, _text(want), _text(have), is_right, item, card)

    def _agree(self, wanted: Expected, got: Expected) -> bool:
        if not self.is_lenient:
            return wanted == got
        if any(getattr(wanted, name) not in (None, getattr(got, name)) for name in QUALIFIERS):
            return False
        choices = set(map(_loosely, wanted.value if isinstance(wanted.value, list) else [wanted.value]))
        return (
            choices == set(map(_loosely, got.value)) if isinstance(got.value, list) else _loosely(got.value) in choices
        )

    def _items(self, wanted: list[Item], got: list[Item]) -> Iterator[Verdict]:
        """Cards are matched by their link; one labelled without a link, by its position."""
        unmatched = dict(enumerate(got))
        for position, item in enumerate(wanted):
            matches = (at for at, it in unmatched.items() if (it.url == item.url if item.url else at == position))
            at, card = next(matches, None), f"item {position + 1}"
            twin = None if at is None else unmatched.pop(at)
            is_in_place = twin is not None and (self.is_lenient or len(wanted) != len(got) or at == position)
            found = None if at is None else f"item {at + 1}"
            yield Verdict("items", card, item.url or "a card", found, is_in_place, at)
            if item.fields is not None and (twin or self.is_lenient):
                yield from self._fields(item.fields, (twin and twin.fields) or {}, at, card)
        for at, extra in unmatched.items():
            yield Verdict("items", f"extra item {at + 1}", None, extra.url or "a card", False, at)
            if self.is_lenient:
                yield from self._fields({}, extra.fields or {}, at, f"extra item {at + 1}")


def _pairs(wanted: list[tuple[str, str]], got: list[tuple[str, str]]) -> Iterator[Verdict]:
    """As in the REX thesis, section 4.3: names are equal but for case, and values but for white space."""

    def key(pair: tuple[str, str]) -> tuple[str, str]:
        return " ".join(pair[0].casefold().split()), "".join(pair[1].split())

    shared = Counter(map(key, wanted)) & Counter(map(key, got))

    def unshared(pairs: list[tuple[str, str]]) -> Iterator[tuple[str, str]]:
        seen: Counter[tuple[str, str]] = Counter()
        for pair in pairs:
            seen[key(pair)] += 1
            if seen[key(pair)] > shared[key(pair)]:
                yield pair

    missed, extra = list(unshared(wanted)), list(unshared(got))
    for name, value in (Counter(wanted) - Counter(missed)).elements():
        yield Verdict("pairs", name, repr(value), repr(value), True)
    for pair in missed:
        namesake = next((it for it in extra if key(it)[0] == key(pair)[0]), None)
        if namesake:
            extra.remove(namesake)
        yield Verdict("pairs", pair[0], repr(pair[1]), repr(namesake[1]) if namesake else None, False)
    for name, value in extra:
        yield Verdict("pairs", name, None, repr(value), False)


def _text(expected: Expected | None) -> str | None:
    return None if expected is None else str(expected)


def _loosely(value: Scalar) -> Scalar:
    return "".join(value.casefold().split()) if isinstance(value, str) else value
