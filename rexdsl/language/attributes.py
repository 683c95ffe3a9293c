"""An `attribute` statement to an Attribute."""

from typing import Any, get_args

from lark import Token

from rexdsl.language.diagnostics import suggest
from rexdsl.language.reader import Branch, TokenReader, constant, number, unquote
from rexdsl.language.ruleset import Attribute, Context, Example, Ruleset, Side, Signal, Type

_PHRASE_LISTS = {"except": "exceptions", "icon": "icons", "hint": "hints", "markup": "markup", "known": "known"}
_NUMERIC = ("integer", "number", "money", "quantity")


def declare(reader: TokenReader, ruleset: Ruleset, statement: Branch) -> None:
    """Add an attribute to the ruleset, or clauses to one that it has."""
    base, name, type_, *clauses = statement.children
    attribute = ruleset.attributes.get(name)
    if attribute and (type_ or attribute.place.source == reader.source):
        fix = "rename one of them" if attribute.place.source == reader.source else "leave out the type to add to it"
        reader.fault(name, f"attribute {str(name)!r} is already defined at {ruleset.where(attribute.place)}", fix)
        return
    if not attribute and not type_:
        hint = suggest(name, ruleset.attributes)
        fix = hint if hint.startswith("did") else f"give it one, as in: attribute {name}: text"
        reader.fault(name, f"attribute {str(name)!r} has no type and is not imported", fix)
        return
    attribute = attribute or _typed(reader, ruleset, name, type_)
    attribute.is_base |= base is not None
    ruleset.attributes[attribute.name] = attribute
    for clause in clauses:
        _add_clause(reader, attribute, clause)


def _typed(reader: TokenReader, ruleset: Ruleset, name: Token, type_: Branch) -> Attribute:
    is_list, kind, family, bounds = type_.children
    known: Any = str(kind) if reader.is_one_of(kind, get_args(Type), "type") else "text"
    attribute = Attribute(name=str(name), type=known, place=reader.place(name), is_list=is_list is not None)
    if (kind == "quantity") != (family is not None) and kind == known:
        reader.fault(
            kind, "a quantity, and no other type, has units", "write: quantity in NAME, with a `units NAME` block"
        )
    elif family is not None and reader.is_one_of(family, ruleset.units, "units"):
        attribute.units = ruleset.units[family]
    if bounds is not None:
        attribute.minimum, attribute.maximum = (end and number(end) for end in bounds.children)
        if kind == known and kind not in _NUMERIC:
            reader.fault(bounds, f"a {kind} has no range", "remove it; max_length limits text")
        elif None not in bounds.children and number(bounds.children[0]) > number(bounds.children[1]):
            reader.fault(bounds, "this range is empty", "put the smaller number first")
    return attribute


def _add_clause(reader: TokenReader, attribute: Attribute, clause: Branch) -> None:
    kind, parts = str(clause.data), clause.children
    if kind in _PHRASE_LISTS:
        getattr(attribute, _PHRASE_LISTS[kind]).extend(reader.phrases(parts[0]))
    elif kind == "label":
        (attribute.weak_labels if parts[0] else attribute.labels).extend(reader.phrases(parts[1]))
    elif kind == "pattern":
        value = parts[2] and constant(parts[2])
        if isinstance(value, list):
            reader.fault(parts[2], "a pattern gives one value", "remove the brackets")
        else:
            attribute.patterns.extend(reader.pattern(parts[1], parts[0], value))
    elif kind in ("match", "never", "remove"):
        getattr(attribute, kind).extend(reader.pattern(parts[0]))
    elif kind == "option":
        if attribute.type != "enum":
            reader.fault(clause, "only an enum has options", "change the type to enum, or list the words under `known`")
        attribute.options.setdefault(unquote(parts[0]), []).extend(reader.phrases(parts[1]))
    elif kind == "assume":
        if reader.is_one_of(parts[0], [unit.name for unit in attribute.units], "unit"):
            attribute.assumed_units[reader.language(parts[1]) or ""] = str(parts[0])
    elif kind == "max_length":
        attribute.max_length = int(number(parts[0]))
    elif kind in ("prefer", "avoid"):
        for signal in parts:
            _add_signal(reader, attribute, signal, is_preferred=kind == "prefer")
    else:
        example = Example(text=unquote(parts[1]), language=reader.language(parts[0]), place=reader.place(clause))
        if kind == "example":
            example.value, example.qualifier = constant(parts[2]), parts[3] and str(parts[3])
            if isinstance(example.value, list) and any(isinstance(entry, list) for entry in example.value):
                reader.fault(parts[2], "a list cannot hold lists", "remove the inner brackets")
        attribute.examples.append(example)


def _add_signal(reader: TokenReader, attribute: Attribute, signal: Branch, *, is_preferred: bool) -> None:
    word, argument = signal.children
    if argument is not None and not isinstance(argument, Token):
        if reader.is_one_of(word, get_args(Side), "signal before phrases"):
            attribute.contexts.append(
                Context(is_preferred=is_preferred, side=word.value, phrases=reader.phrases(argument))
            )
        return
    written = f"{word} {argument}" if argument else str(word)
    signals = {"near title" if name == "title" else name: name for name in get_args(Signal)}
    if written in signals:
        (attribute.prefer if is_preferred else attribute.avoid).append(signals[written])
    else:
        reader.fault(word, f"unknown signal {written!r}", suggest(written, signals))
