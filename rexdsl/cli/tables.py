"""Records as tables, for a person at a terminal."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from rexdsl.batch.escapes import printable
from rexdsl.batch.results import RecordData, Result
from rexdsl.language.ruleset import Ruleset

MAX_VALUE_LENGTH = 200
MAX_ITEM_VALUE_LENGTH = 60
ITEM_COLUMN_WIDTH = 16  # decides how many fields of a list fit on the screen


class _Console(Console):
    def on_broken_pipe(self) -> None:
        raise BrokenPipeError  # rich would exit by itself, with another status


class Tables:
    def __init__(self, rulesets: Sequence[Ruleset]) -> None:
        self._rulesets = {ruleset.name: ruleset for ruleset in rulesets}
        self._console = _Console(highlight=False)

    def show(self, result: Result) -> None:
        first, show = result.records[0], self._console.print
        kind = f"list of {len(result.records)}" if first["kind"] == "item" else first["kind"]
        source = first["source"] + (f", entry {first['entry']}" if "entry" in first else "")
        about = " ".join(filter(None, (first.get("domain"), kind)))
        show(Text.assemble(_text(source, "bold"), "  ", _text(about, "red" if kind == "error" else "cyan")))
        if first["kind"] == "item":
            show(_items(result.records, self._rulesets[first["domain"]], self._console.width))
        elif first["fields"]:
            show(_fields(first))
        if first["pairs"]:
            show(_pairs(first))
        for key, label in (("error", ""), ("note", ""), ("next_page", "next page: ")):
            if key in first:
                show(_text(f"  {label}{first[key]}"))
        show()


def _fields(record: RecordData) -> Table:
    table = _table("field", "value", "on the page", "via")
    for name, field in record["fields"].items():
        value = _value(field)
        raw = "" if field["raw"] == value else field["raw"]
        table.add_row(_text(name, "cyan"), _cell(value), _cell(raw, style="dim"), _text(field["via"], "dim"))
    return table


def _pairs(record: RecordData) -> Table:
    table = _table("pair", "value")
    for pair in record["pairs"]:
        table.add_row(_cell(pair["name"]), _cell(pair["value"]))
    return table


def _items(records: list[RecordData], ruleset: Ruleset, width: int) -> Table:
    """The fields that most items have, as many as fit, in the spec's order."""
    counts = Counter(name for record in records for name in record["fields"])
    brief = [name for name, attribute in ruleset.attributes.items() if counts[name] and attribute.type != "url"]
    kept = sorted(brief, key=lambda name: -counts[name])[: max(1, width // ITEM_COLUMN_WIDTH - 1)]
    names = [name for name in brief if name in kept]
    table = _table("#", *names, "url")
    for record in records:
        values = [*(_value(record["fields"].get(name)) for name in names), record.get("url", "")]
        table.add_row(str(record.get("position", "")), *(_cell(value, MAX_ITEM_VALUE_LENGTH) for value in values))
    return table


def _value(field: dict[str, Any] | None) -> str:
    """A field in a few words.

    >>> _value({"value": 900, "max": 1200, "currency": "EUR", "period": "month"})
    '900 to 1200 EUR per month'
    """
    if field is None:
        return ""
    value = field["value"]
    words = [", ".join(map(str, value)) if isinstance(value, list) else str(value)]
    forms = {"max": "to {}", "currency": "{}", "unit": "{}", "period": "per {}"}
    return " ".join(words + [form.format(field[key]) for key, form in forms.items() if key in field])


def _table(*headers: str) -> Table:
    table = Table(box=box.SIMPLE_HEAD, show_edge=False)
    for header in headers:
        table.add_column(_text(header), overflow="fold")
    return table


def _cell(text: str, limit: int = MAX_VALUE_LENGTH, style: str = "") -> Text:
    return _text(text if len(text) <= limit else text[: limit - 1] + "…", style)


def _text(text: str, style: str = "") -> Text:
    """As Text, since rich reads a plain string as markup."""
    return Text(printable(text), style)
