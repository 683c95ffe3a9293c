"""Faults that show only in a whole ruleset."""

from collections.abc import Collection, Iterator

from rexdsl.language.diagnostics import suggest, written
from rexdsl.language.ruleset import NUMERIC_TYPES, Attribute, Constant, Example, Phrase, Place, Ruleset
from rexdsl.values.text import words

Fault = tuple[Place, str, str]  # place, cause, fix


def check(ruleset: Ruleset, start: Place, *, has_gaps: bool) -> Iterator[Fault]:
    """`has_gaps` says that faulty rules were left out, so that what is missing may stand among them."""
    if not has_gaps and not any(attribute.is_base for attribute in ruleset.attributes.values()):
        fix = "write `base` before the attributes that most pages label, as in: base attribute director: text"
        yield start, "the domain has no base attribute", fix
    for attribute in ruleset.attributes.values():
        yield from _check_attribute(attribute, ruleset.vocabulary.currencies)
    yield from _check_shared_phrases(ruleset)


def _check_attribute(attribute: Attribute, currencies: Collection[str]) -> Iterator[Fault]:
    for label in attribute.labels + attribute.weak_labels:
        if (length := len(label.text.replace("*", ""))) > attribute.max_length:
            cause = f"this label has {length} characters, but {attribute.name} has max_length {attribute.max_length}"
            yield label.place, cause, f"raise max_length to at least {length}, or shorten the label"
    if attribute.type == "enum" and not attribute.options:
        yield (
            attribute.place,
            f"the enum {attribute.name} has no option",
            'add lines such as: option new "new" | "unused"',
        )
    for pattern in attribute.patterns:
        if pattern.value is not None:
            yield from _check_value(attribute, pattern.value, pattern.place)
    for example in attribute.examples:
        if example.value is not None:
            yield from _check_example(attribute, example, example.value, currencies)


def _check_example(
    attribute: Attribute, example: Example, value: Constant | list[Constant], currencies: Collection[str]
) -> Iterator[Fault]:
    if attribute.is_list and not isinstance(value, list):
        yield example.place, f"{attribute.name} is a list", f"put the value in brackets: {written([value])}"
    elif isinstance(value, list) and not attribute.is_list:
        fix = f"remove the brackets, or change the type to: list of {attribute.type}"
        yield example.place, f"{attribute.name} is not a list", fix
    for entry in value if isinstance(value, list) else [value]:
        yield from _check_value(attribute, entry, example.place)
    qualifiers = currencies if attribute.type == "money" else [unit.name for unit in attribute.units]
    if example.qualifier is not None and example.qualifier not in qualifiers:
        fix = (
            suggest(example.qualifier, qualifiers)
            if qualifiers
            else "remove it; a text of several words goes in quotes"
        )
        yield example.place, f"{example.qualifier!r} is not a unit or currency of {attribute.name}", fix


def _check_value(attribute: Attribute, value: Constant, place: Place) -> Iterator[Fault]:
    """Whether a value written in the spec is one that the attribute can have."""
    if attribute.type in NUMERIC_TYPES:
        is_right = type(value) is int or (type(value) is float and attribute.type != "integer")
        fix = f"write a {'whole ' * (attribute.type == 'integer')}number, without quotes"
    elif attribute.type == "boolean":
        is_right, fix = isinstance(value, bool), "write true or false"
    elif attribute.type == "enum" and isinstance(value, str):
        is_right, fix = value in attribute.options, suggest(value, attribute.options)
    else:
        is_right, fix = isinstance(value, str), "put it in quotes"
    if not is_right:
        yield place, f"{written(value)} is not a value of {attribute.name}, whose type is {attribute.type}", fix


def _check_shared_phrases(ruleset: Ruleset) -> Iterator[Fault]:
    labels = {name: attribute.labels for name, attribute in ruleset.attributes.items()}
    for label, owner, twin in _shared(labels):
        cause = f"{label.text!r} is also a label of {owner}, at {ruleset.where(twin.place)}"
        yield label.place, cause, "keep it on one attribute, or make it a `weak label` of the other"
    for attribute in ruleset.attributes.values():
        for phrase, owner, twin in _shared(attribute.options):
            cause = f"{phrase.text!r} has the same words as {twin.text!r} of the option {owner}"
            yield phrase.place, cause, "keep it on one option; where only signs differ, use: pattern /.../ -> OPTION"


def _shared(phrases: dict[str, list[Phrase]]) -> Iterator[tuple[Phrase, str, Phrase]]:
    """Each phrase that an earlier owner has in the same language, with that owner and its phrase."""
    seen: dict[tuple[str, ...], list[tuple[str, Phrase]]] = {}
    for name, owned in phrases.items():
        for phrase in owned:
            earlier = seen.setdefault(tuple(words(phrase.text)), [])
            for owner, twin in earlier:
                if owner != name and (twin.language == phrase.language or None in (twin.language, phrase.language)):
                    yield phrase, owner, twin
            earlier.append((name, phrase))
