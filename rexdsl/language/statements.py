"""The statements that set a ruleset's vocabulary and settings."""

import re
from typing import get_args

from lark import Token
from pydantic import ValidationError

from rexdsl.language.diagnostics import suggest
from rexdsl.language.reader import Branch, TokenReader, number
from rexdsl.language.ruleset import Currency, Ranking, Ruleset, Settings, Unit, WordClass, Zone


def apply(reader: TokenReader, ruleset: Ruleset, statement: Branch) -> None:
    kind, parts = str(statement.data), statement.children
    vocabulary, entity = ruleset.vocabulary, ruleset.entity
    phrase_lists = {
        "skip_section": vocabulary.skip_sections,
        "skip_class": vocabulary.skip_classes,
        "fact_section": vocabulary.fact_sections,
        "entity_markup": entity.markup,
        "entity_hint": entity.hints,
        "cue": entity.cues,
    }
    if kind in phrase_lists:
        phrase_lists[kind].extend(reader.phrases(parts[0]))
    elif kind in ("filters", "list", "entity"):
        for inner in parts:
            if not isinstance(inner, Token):
                apply(reader, ruleset, inner)
    elif kind == "words":
        if reader.is_one_of(parts[0], get_args(WordClass), "class of words"):
            vocabulary.words.setdefault(parts[0].value, []).extend(reader.phrases(parts[1], of_words=False))
    elif kind in ("number", "scale"):
        table = vocabulary.numbers if kind == "number" else vocabulary.scales
        table.setdefault(reader.whole_number(parts[0], least=0 if kind == "number" else 1), []).extend(
            reader.phrases(parts[1])
        )
    elif kind == "period":
        vocabulary.periods.setdefault(str(parts[0]), []).extend(reader.phrases(parts[1]))
    elif kind == "currency":
        if not re.fullmatch("[A-Z]{3}", parts[0]):
            reader.fault(parts[0], f"{str(parts[0])!r} is not a currency code", "use its three capitals in ISO 4217")
        currency = vocabulary.currencies.setdefault(str(parts[0]), Currency())
        currency.signs.extend(reader.phrases(parts[1], of_words=False) if parts[1] else [])
    elif kind == "units":
        for unit in parts[1:]:
            _add_unit(reader, ruleset.units.setdefault(str(parts[0]), []), unit)
    else:
        _apply_setting(reader, ruleset.settings, statement)


def _add_unit(reader: TokenReader, family: list[Unit], statement: Branch) -> None:
    name, factor, phrases = statement.children
    unit = next((unit for unit in family if unit.name == name), None)
    if unit is None:
        family.append(unit := Unit(name=str(name), spellings=[]))
    unit.spellings.extend(reader.phrases(phrases, of_words=False))
    if factor is not None:
        unit.factor = number(factor)
        if unit.factor <= 0:
            reader.fault(factor, "a unit's size must be above 0", "give its size in the unit that has `= 1`")


def _apply_setting(reader: TokenReader, settings: Settings, statement: Branch) -> None:
    def assign(name: str, token: Token) -> None:
        try:
            setattr(settings, name, number(token) if token.type == "NUMBER" else str(token))
        except ValidationError as error:
            wanted = ", or ".join(fault["msg"].removeprefix("Input should be ") for fault in error.errors())
            reader.fault(token, f"{str(token)!r} is not a value of this setting", f"it must be {wanted}")

    kind, parts = statement.data, statement.children
    if kind == "skip_inside":
        zones = [zone for zone in parts[0].children if reader.is_one_of(zone, [*get_args(Zone), "nothing"], "zone")]
        settings.skip_inside = [zone.value for zone in zones if zone != "nothing"]
    elif kind == "skip_repeated":
        settings.repeated_path = "tag and class" if parts[0] else "tag"
        assign("repeated_from", parts[1])
    elif kind == "min_fit":
        assign("min_fit", parts[0])
    elif kind == "list_prefer":
        rankings = {name: name for name in get_args(Ranking)}
        written = [" ".join(ranking.children) for ranking in parts]
        for ranking, text in zip(parts, written, strict=True):
            if text not in rankings:
                reader.fault(ranking, f"unknown list rule {text!r}", suggest(text, rankings))
        settings.list_prefer = [rankings[text] for text in written if text in rankings]
    else:
        prefix = f"{parts[0]}_"
        names = [name.removeprefix(prefix) for name in Settings.model_fields if name.startswith(prefix)]
        for choice in parts[1:]:
            if reader.is_one_of(choice.children[0], names, f"{parts[0]} setting"):
                assign(prefix + choice.children[0], choice.children[1])
