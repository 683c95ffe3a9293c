"""What extraction returns."""

from typing import Any, Literal

from pydantic import BaseModel

Scalar = bool | int | float | str
Kind = Literal["detail", "item", "none", "error"]
PageKind = Literal["detail", "list"]


class Field(BaseModel):
    """One typed value, with where and how it was read."""

    value: Scalar | list[Scalar]
    max: int | float | None = None
    unit: str | None = None
    currency: str | None = None
    period: str | None = None
    raw: str
    via: str
    xpath: str | None = None
    score: float


class Pair(BaseModel):
    """A name and a value in the page's own words."""

    name: str
    value: str


class Record(BaseModel):
    """One entity, or the reason why a page gave none."""

    source: str | None = None
    domain: str | None = None
    kind: Kind
    url: str | None = None
    position: int | None = None
    next_page: str | None = None
    note: str | None = None
    error: str | None = None
    fields: dict[str, Field] = {}
    pairs: list[Pair] = []

    def to_dict(self) -> dict[str, Any]:
        """The record as plain data, without its unset keys."""
        return self.model_dump(exclude_none=True)
