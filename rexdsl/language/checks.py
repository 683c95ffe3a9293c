"""Faults that show only in a whole ruleset."""

from collections.abc import Iterator

from rexdsl.language.ruleset import Attribute, Phrase, Place, Ruleset
from rexdsl.values.text import words

Fault = tuple[Place, str, str]  # place, cause, fix


def check(ruleset: Ruleset, start: Place) -> Iterator[Fault]:
    if not any(attribute.is_base for attribute in ruleset.attributes.values()):
        yield start, "the domain has no base attribute", "write `base` before the attributes that most pages label"
    for attribute in ruleset.attributes.values():
        yield from _check_attribute(attribute)
    yield from _check_shared_labels(ruleset)


def _check_attribute(attribute: Attribute) -> Iterator[Fault]:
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
        if attribute.type == "enum" and pattern.value is not None and pattern.value not in attribute.options:
            yield pattern.place, f"{pattern.value!r} is not an option", f"use one of: {', '.join(attribute.options)}"


def _check_shared_labels(ruleset: Ruleset) -> Iterator[Fault]:
    owners: dict[tuple[str, ...], list[tuple[Attribute, Phrase]]] = {}
    for attribute in ruleset.attributes.values():
        for label in attribute.labels:
            earlier = owners.setdefault(tuple(words(label.text)), [])
            for owner, twin in earlier:
                if owner is not attribute and (
                    twin.language == label.language or None in (twin.language, label.language)
                ):
                    cause = f"{label.text!r} is also a label of {owner.name}, at {ruleset.where(twin.place)}"
                    yield label.place, cause, "keep it on one attribute, or make it a `weak label` of the other"
            earlier.append((attribute, label))
