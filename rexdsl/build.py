"""Compiling a spec all the way: its ruleset, proved by its own examples."""

from collections.abc import Iterator
from html import escape
from pathlib import Path

from rexdsl.domain import Domain
from rexdsl.engine.weights import VETOES
from rexdsl.language.compiler import compile_spec, diagnose
from rexdsl.language.diagnostics import SpecError, written
from rexdsl.language.ruleset import Attribute, Example, Ruleset
from rexdsl.records import Field


def build(spec: Path) -> Ruleset:
    """The ruleset of a spec. Raises SpecError if the spec is faulty or one of its examples fails."""
    ruleset = compile_spec(spec)
    faults = [
        diagnose(ruleset, example.place, _cause(attribute, example, got), _fix(ruleset, attribute, example, got))
        for attribute, example, got in failed_examples(ruleset)
    ]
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


def _cause(attribute: Attribute, example: Example, got: Field | None) -> str:
    found = "no value" if got is None else f"{written(got.value)} {got.unit or got.currency or ''}".rstrip()
    if example.value is None:
        return f"this text must give no {attribute.name}, but gives {found}"
    wanted = f"{written(example.value)} {example.qualifier or ''}".rstrip()
    return f"this example must give {attribute.name} = {wanted}, but gives {found}"


def _fix(ruleset: Ruleset, attribute: Attribute, example: Example, got: Field | None) -> str:
    """Advice from what became of the example's candidates."""
    if example.value is None:
        return "rule it out with an `except` phrase, a `never` pattern or an `avoid` signal"
    if got is not None and got.value == example.value:
        return f"name the {'currency' if attribute.type == 'money' else 'unit'} in the text, or correct the example"
    candidates = Domain(ruleset).trace(example_page(example), kind="detail").own.candidates
    wanted = [it for it in candidates if it.detector.name == attribute.name and it.value.value == example.value]
    if any(it.veto is None for it in wanted):
        return "the value was found, but with too little evidence; make the words before it a `label`"
    if wanted:
        rule = f" (see {ruleset.where(wanted[0].veto_place)})" if wanted[0].veto_place else ""
        return f"the value was found, but {VETOES[wanted[0].veto or '']}{rule}; change that rule or the example"
    if got is not None:
        return "correct the example, or add the rule that tells the two apart"
    return f"add the `label` or `pattern` that finds it, and check that the text holds a value of type {attribute.type}"
