"""The flat, typed columns of CSV and Parquet, which the specs alone decide."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import orjson

from rexdsl.batch.results import RecordData
from rexdsl.language.ruleset import Attribute, Ruleset

ColumnType = Literal["text", "integer", "number", "boolean"]
CLASH_PREFIX = "field_"  # for an attribute named like another column

_TYPES: dict[str, ColumnType] = {
    "integer": "integer",
    "number": "number",
    "money": "number",
    "quantity": "number",
    "boolean": "boolean",
}
_PARTS = {
    "integer": ("max",),
    "number": ("max",),
    "money": ("max", "currency", "period"),
    "quantity": ("max", "unit", "period"),
}


class Column(NamedTuple):
    name: str
    type: ColumnType
    key: str  # in the record, or in its field
    field: str | None = None
    is_list: bool = False

    def of(self, record: RecordData) -> Any:
        value = (record["fields"].get(self.field, {}) if self.field else record).get(self.key)
        if value is None or value == []:
            return None
        if self.type == "text" and not self.is_list and not isinstance(value, str):
            return orjson.dumps(value).decode()
        return [value] if self.is_list and not isinstance(value, list) else value


_LEADING = [
    Column(name, "integer" if name in ("entry", "position") else "text", name)
    for name in ("source", "entry", "domain", "kind", "url", "position", "next_page", "note", "error")
]
_PAIRS = Column("pairs", "text", "pairs")


def columns_of(rulesets: Sequence[Ruleset]) -> list[Column]:
    """Domains share the columns of an attribute that they name alike."""
    by_part: dict[tuple[str | None, str], Column] = {}
    for ruleset in rulesets:
        for attribute in ruleset.attributes.values():
            for column in _attribute_columns(attribute):
                by_part[column.field, column.key] = _widest(column, by_part.get((column.field, column.key), column))
    columns = {column.name: column for column in _LEADING}
    for column in by_part.values():
        while column.name in columns or column.name == _PAIRS.name:
            column = column._replace(name=CLASH_PREFIX + column.name)
        columns[column.name] = column
    return [*columns.values(), _PAIRS]


def _attribute_columns(attribute: Attribute) -> list[Column]:
    name, type_ = attribute.name, _TYPES.get(attribute.type, "text")
    parts = (
        Column(f"{name}_{key}", type_ if key == "max" else "text", key, name) for key in _PARTS.get(attribute.type, ())
    )
    return [Column(name, type_, "value", name, attribute.is_list), *parts]


def _widest(one: Column, other: Column) -> Column:
    if one.type == other.type or {one.type, other.type} == {"integer", "number"}:
        return one._replace(type=one.type if one.type == other.type else "number", is_list=one.is_list or other.is_list)
    return one._replace(type="text", is_list=False)
