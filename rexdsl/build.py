"""Compiling a spec all the way: its ruleset, proved by its own examples."""

from collections.abc import Iterator
from html import escape
from pathlib import Path

from rexdsl.domain import Domain
from rexdsl.language.compiler import compile_spec, diagnose
from rexdsl.language.diagnostics import SpecError
from rexdsl.language.ruleset import Attribute, Example, Ruleset
from rexdsl.records import Field


def build(spec: Path) -> Ruleset:
    """The ruleset of a spec. Raises SpecError if the spec is faulty or one of its examples fails."""
    ruleset = compile_spec(spec)
    faults = []
    for attribute, example, got in failed_examples(ruleset):
        found = "no value" if got is None else " ".join(filter(None, [repr(got.value), got.unit or got.currency]))
        if example.value is None:
            cause, fix = (
                f"this text must give no {attribute.name}, but gives {found}",
                "add an `except`, `never` or `avoid`",
            )
        else:
            cause = f"this example must give {attribute.name} = {example.value!r}, but gives {found}"
            fix = "add the label or pattern that it needs, check the range and max_length, or correct the example"
        faults.append(diagnose(ruleset, example.place, cause, fix))
    if faults:
        raise SpecError(faults)
    return ruleset


def example_page(example: Example) -> str:
    """An example as a detail page. A text that starts with `<` is HTML."""
    body = example.text if example.text.startswith("<") else f"<p>{escape(example.text)}</p>"
    return f'<html lang="{example.language or ""}"><body>{body}</body></html>'


def failed_examples(ruleset: Ruleset) -> Iterator[tuple[Attribute, Example, Field | None]]:
    """Each `example` or `reject` line that does not hold, with what was read instead."""
    domain = Domain(ruleset)
    for attribute in ruleset.attributes.values():
        for example in attribute.examples:
            got = domain.extract(example_page(example), kind="detail")[0].fields.get(attribute.name)
            is_qualified = got is None or example.qualifier in (None, got.unit, got.currency)
            if (got and got.value) != example.value or not is_qualified:
                yield attribute, example, got
