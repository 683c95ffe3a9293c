"""What a page should give: the form that samples, evaluation labels and generated pages share."""

import re
from collections.abc import Mapping, Sequence
from difflib import get_close_matches
from typing import Any, Literal, Self

from pydantic import BaseModel, field_validator, model_validator

from rexdsl.language.ruleset import NUMERIC_TYPES, Attribute, Ruleset
from rexdsl.records import Field, Record, Scalar
from rexdsl.values.text import shown

QUALIFIERS = ("max", "unit", "currency", "period")
TYPO_SIMILARITY = 0.78

_PLAIN_NUMBER = re.compile(r"[-+]?\d+(\.\d*)?([eE][-+]?\d+)?")
_ISO_DATE = re.compile(r"\d{4}(-\d\d){0,2}")
_TRUTH = {"true": True, "yes": True, "false": False, "no": False}


class _Form(BaseModel):
    @model_validator(mode="before")
    @classmethod
    def _refuse_typos(cls, data: Any) -> Any:
        """Other tools' keys may stay, but a misspelt one would silently go unjudged."""
        for key in data.keys() - cls.model_fields.keys() if isinstance(data, dict) else ():
            if close := get_close_matches(str(key).lower(), cls.model_fields, 1, TYPO_SIMILARITY):
                raise ValueError(f"unknown key {key!r}; did you mean {close[0]!r}?")
        return data


class Expected(_Form):
    """A field's value with its qualifiers."""

    value: Scalar | list[Scalar]
    max: int | float | None = None
    unit: str | None = None
    currency: str | None = None
    period: str | None = None

    @classmethod
    def of(cls, field: Field) -> Self:
        return cls(value=field.value, **{name: getattr(field, name) for name in QUALIFIERS})

    def plain(self) -> object:
        """A bare value, or a mapping if it has qualifiers."""
        data = self.model_dump(exclude_none=True)
        return data if len(data) > 1 else self.value

    def __str__(self) -> str:
        span = repr(self.value) if self.max is None else f"{self.value!r}..{self.max!r}"
        return " ".join(filter(None, [span, self.unit, self.currency, self.period and f"per {self.period}"]))


Fields = Mapping[str, Expected | None]  # None: the page does not state it


class Item(_Form):
    """One entity: its address and fields."""

    url: str | None = None
    fields: dict[str, Expected | None] | None = None

    @field_validator("fields", mode="before")
    @classmethod
    def _wrap_bare_values(cls, fields: Any) -> Any:
        if not isinstance(fields, dict):
            return fields
        for name, stated in fields.items():
            if isinstance(stated, list) and any(isinstance(it, dict) for it in stated):
                raise ValueError(f"the list of {name} may hold plain values only; write {{value: [A, B], unit: U}}")
        wrapped = {name: it if isinstance(it, dict | Expected) else {"value": it} for name, it in fields.items()}
        return {
            name: None if isinstance(it, dict) and it.get("value", "") is None else it for name, it in wrapped.items()
        }


class Label(Item):
    """All that one page should give."""

    kind: Literal["detail", "list", "none"]
    domain: str | None = None
    site: str | None = None
    page: str | None = None
    pairs: list[tuple[str, str]] | None = None
    items: list[Item] | None = None

    @model_validator(mode="before")
    @classmethod
    def _default_kind(cls, data: Any) -> Any:
        if isinstance(data, dict) and "kind" not in data:
            if not {"fields", "pairs", "items"} & {str(key).lower() for key in data}:
                raise ValueError("it has none of the keys kind, fields, pairs and items")
            return {"kind": "list" if "items" in data else "detail", **data}
        return data

    @field_validator("kind", mode="before")
    @classmethod
    def _in_any_case(cls, kind: Any) -> Any:
        return kind.strip().lower() if isinstance(kind, str) else kind

    @field_validator("pairs", mode="before")
    @classmethod
    def _as_pairs(cls, pairs: Any) -> Any:
        def as_pair(pair: Any) -> Any:
            parts = [pair.get("name"), pair.get("value")] if isinstance(pair, dict) else pair
            return (
                [str(it) if isinstance(it, int | float) else it for it in parts] if isinstance(parts, list) else parts
            )

        return list(map(as_pair, pairs)) if isinstance(pairs, list) else pairs

    @model_validator(mode="after")
    def _fits_its_kind(self) -> Self:
        if self.items and self.kind != "list":
            raise ValueError(f"only kind list has items, and this is {self.kind}")
        if self.kind != "detail" and any((self.fields or {}).values()):
            raise ValueError(f"only kind detail has fields, and this is {self.kind}")
        return self

    @classmethod
    def of(cls, records: Sequence[Record]) -> Self:
        """The label that these records of one page meet exactly."""

        def fields(record: Record) -> dict[str, Expected | None]:
            return {name: Expected.of(field) for name, field in record.fields.items()}

        first = records[0]
        if first.kind == "item":
            return cls(kind="list", items=[Item(url=record.url, fields=fields(record)) for record in records])
        if first.kind == "detail":
            return cls(kind="detail", fields=fields(first), pairs=[(it.name, it.value) for it in first.pairs])
        return cls(kind="none")

    def entities(self) -> list[Item]:
        return [self, *(self.items or [])]

    def settle_types(self, ruleset: Ruleset) -> None:
        """Give each value its attribute's type, as YAML cannot know that 0123 is a code and `no` a word."""
        for entity in self.entities():
            for name, expected in (entity.fields or {}).items():
                if expected and (attribute := ruleset.attributes.get(name)):
                    value = expected.value
                    if isinstance(value, list) or attribute.is_list:
                        expected.value = [
                            _typed(attribute, it) for it in (value if isinstance(value, list) else [value])
                        ]
                    else:
                        expected.value = _typed(attribute, value)


def _typed(attribute: Attribute, value: Scalar) -> Scalar:
    text = shown(" ".join(str(value).split()))
    if attribute.type in NUMERIC_TYPES:
        if not _PLAIN_NUMBER.fullmatch(text):
            fix = "write it as 1234.5, with any unit or currency apart, as in {value: 1234.5, unit: kg}"
            raise ValueError(f"{attribute.name}: {text!r} is not a number; {fix}")
        return int(number) if (number := float(text)).is_integer() else number
    if attribute.type == "boolean":
        if text.lower() not in _TRUTH:
            raise ValueError(f"{attribute.name}: {text!r} is neither true nor false")
        return _TRUTH[text.lower()]
    if attribute.type == "date" and not _ISO_DATE.fullmatch(text):
        raise ValueError(f"{attribute.name}: {text!r} is not an ISO date; write 2010-05-25, 2010-05 or 2010")
    return text
