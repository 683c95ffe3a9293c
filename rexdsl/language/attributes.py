"""An `attribute` statement to an Attribute."""

from collections.abc import Iterable
from typing import get_args

from lark import Token

from rexdsl.language.diagnostics import closest, suggest
from rexdsl.language.reader import Branch, TokenReader, constant, number, unquote
from rexdsl.language.ruleset import NUMERIC_TYPES, Attribute, Context, Example, Phrase, Ruleset, Side, Signal, Type
from rexdsl.values.text import words

_PHRASE_LISTS = {"except": "exceptions", "icon": "icons", "hint": "hints", "markup": "markup", "known": "known"}
# Rules that would do nothing for another type.
_ONLY_FOR = {
    "option": "enum",
    "assume": "quantity",
    "known": "text",
    "match": "text",
    "remove": "text",
    "picture": "url",
    "site": "text",
    "wrapped": "text",
    "periodic": "money",
}
# Signals that work with one of the two keywords only.
_ONE_WAY = {
    **dict.fromkeys(("prominent", "title", "picture", "long", "address", "site", "wrapped"), "prefer"),
    **dict.fromkeys(("periodic", "unlabelled"), "avoid"),
}


def declare(reader: TokenReader, ruleset: Ruleset, statement: Branch, common: Ruleset) -> None:
    """Add an attribute to the ruleset, or clauses to one that it has. `common` is what the spec could import."""
    base, name, type_, *clauses = statement.children
    attribute = ruleset.attributes.get(name)
    if attribute and (type_ or attribute.place.source == reader.source):
        fix = "rename one of them" if attribute.place.source == reader.source else "leave out the type to add to it"
        reader.fault(name, f"attribute {str(name)!r} is already defined at {ruleset.where(attribute.place)}", fix)
        return
    if not attribute and not type_:
        cause = f"attribute {str(name)!r} has no type and is not imported"
        fix = f"give it one, as in: attribute {name}: text"
        _report_missing(reader, name, cause, fix, ruleset.attributes, common.attributes)
        return
    attribute = attribute or _typed(reader, ruleset, name, type_, common)
    if attribute is None:
        reader.has_gaps = True
        return
    attribute.is_base |= base is not None
    ruleset.attributes[attribute.name] = attribute
    for clause in clauses:
        if _suits(reader, attribute, clause, str(clause.data)):
            _add_clause(reader, attribute, clause)
    if type_:
        _add_own_name(attribute)


def _report_missing(
    reader: TokenReader, name: Token, cause: str, fix: str, defined: Iterable[str], importable: Iterable[str]
) -> None:
    if name in importable:
        fix = f"import it with the line: use common: {name}"
    elif close := closest(name, defined):
        fix = f"did you mean {close!r}?"
    if not reader.has_gaps:
        reader.fault(name, cause, fix)


def _typed(reader: TokenReader, ruleset: Ruleset, name: Token, type_: Branch, common: Ruleset) -> Attribute | None:
    is_list, kind, family, bounds = type_.children
    if not reader.is_one_of(kind, get_args(Type), "type"):
        return None
    attribute = Attribute(name=str(name), type=kind.value, place=reader.place(name), is_list=is_list is not None)
    if kind == "quantity" and family is None:
        fix = f"write `quantity in NAME`, naming a `units` block of yours or one of common: {', '.join(common.units)}"
        reader.fault(kind, "a quantity needs its units", fix)
        return None
    if family is not None and kind != "quantity":
        reader.fault(family, "only a quantity has units", f"change {kind} to quantity, or remove `in {family}`")
    elif family in ruleset.units:
        attribute.units = ruleset.units[family]
    elif family is not None:
        fix = f'define them, as in: units {family} {{ mm = 1 "mm" }}'
        _report_missing(reader, family, f"unknown units {str(family)!r}", fix, ruleset.units, common.units)
        return None
    if bounds is not None:
        attribute.minimum, attribute.maximum = (end and number(end) for end in bounds.children)
        if kind not in NUMERIC_TYPES:
            reader.fault(bounds, f"the type {kind} has no range", "remove it; max_length limits text")
        elif None not in bounds.children and number(bounds.children[0]) > number(bounds.children[1]):
            reader.fault(bounds, "this range is empty", "put the smaller number first")
    return attribute


def _suits(reader: TokenReader, attribute: Attribute, at: Token | Branch, rule: str) -> bool:
    wanted = _ONLY_FOR.get(rule, attribute.type)
    if wanted != attribute.type:
        cause = f"`{rule}` is for the type {wanted}, but {attribute.name} is of type {attribute.type}"
        reader.fault(at, cause, f"remove it, or change the type to {wanted}")
    return wanted == attribute.type


def _add_own_name(attribute: Attribute) -> None:
    """The attribute's name stands in for the label, hint and markup key that its definition leaves out."""
    own_name = [Phrase(text, None, attribute.place)] if (text := " ".join(words(attribute.name))) else []
    attribute.hints = attribute.hints or list(own_name)
    attribute.markup = attribute.markup or list(own_name)
    if not (attribute.labels or attribute.weak_labels or {"headline", "picture"} & set(attribute.prefer)):
        attribute.labels = list(own_name)


def _add_clause(reader: TokenReader, attribute: Attribute, clause: Branch) -> None:
    kind, parts = str(clause.data), clause.children
    if kind in _PHRASE_LISTS:
        getattr(attribute, _PHRASE_LISTS[kind]).extend(reader.phrases(parts[0]))
    elif kind == "label":
        (attribute.weak_labels if parts[0] else attribute.labels).extend(reader.phrases(parts[1]))
    elif kind == "pattern":
        attribute.patterns.extend(reader.pattern(parts[1], parts[0], parts[2] and constant(parts[2])))
    elif kind in ("match", "never", "remove"):
        getattr(attribute, kind).extend(reader.pattern(parts[0]))
    elif kind == "option":
        attribute.options.setdefault(unquote(parts[0]), []).extend(reader.phrases(parts[1]))
    elif kind == "assume":
        if reader.is_one_of(parts[0], [unit.name for unit in attribute.units], "unit"):
            attribute.assumed_units[reader.language(parts[1]) or ""] = str(parts[0])
    elif kind == "max_length":
        attribute.max_length = reader.whole_number(parts[0], least=1) or attribute.max_length
    elif kind in ("prefer", "avoid"):
        for signal in parts:
            _add_signal(reader, attribute, signal, is_preferred=kind == "prefer")
    else:
        example = Example(text=unquote(parts[1]), language=reader.language(parts[0]), place=reader.place(clause))
        if kind == "example":
            example.value, example.qualifier = constant(parts[2]), parts[3] and str(parts[3])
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
    if written in get_args(Side):
        reader.fault(word, f"`{word}` needs phrases", f'add them, as in: {word} "was" | "before"')
    elif written not in signals:
        reader.fault(word, f"unknown signal {written!r}", suggest(written, signals))
    elif (right := _ONE_WAY.get(signals[written])) == ("avoid" if is_preferred else "prefer"):
        reader.fault(word, f"`{written}` works with `{right}` only", f"remove it, or write: {right} {written}")
    elif _suits(reader, attribute, word, signals[written]):
        (attribute.prefer if is_preferred else attribute.avoid).append(signals[written])
