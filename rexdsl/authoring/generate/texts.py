"""Texts that a text attribute's own rules accept."""

import re
from collections.abc import Iterable

from rexdsl.authoring.generate.regexes import matching_texts
from rexdsl.authoring.generate.wording import Wording, is_barred, written
from rexdsl.engine.detectors import word_key
from rexdsl.language.ruleset import Attribute

_CODES = ("KT-4821", "ZX904", "58213", "7.5Z V9", "4006381333931", "31 x 12 x 47", "QZV", "z")
_TIDY = re.compile(r"[\w+(@#](?:\S| (?! ))*(?<=[\w)%])")  # with no mark at either end that a reader would pass over


def accepted_texts(wording: Wording, attribute: Attribute) -> dict[str, str]:
    """Texts with their values: names, or else codes, or else what `match` describes; then the spec's own texts."""

    def is_plain(text: str) -> bool:
        is_void = word_key(text) in wording.domain.detectors.words["missing"]
        return not is_void and all(sense.role == "context" for sense in wording.senses(text))

    def unchanged(texts: Iterable[str]) -> dict[str, str]:
        return {text: text for text in texts if _value_of(attribute, text) == text}

    examples = (
        text
        for example in attribute.examples
        for text in (example.value if isinstance(example.value, list) else [example.value])
        if isinstance(text, str) and text and example.language in (wording.language, None)
    )
    own = unchanged([*filter(is_plain, examples), *map(written, wording.spoken(attribute.known))])
    # Each attribute pairs the words in its own way, so that no two have the same value.
    names = wording.invented
    shift = 1 + list(wording.ruleset.attributes).index(attribute.name) % max(len(names) - 1, 1)
    third = [names[::-1]] if "long" in attribute.prefer else []  # two words would count against such a text
    pairs = map(" ".join, zip(names, names[shift:] + names[:shift], *third, strict=True))
    made_up = next(filter(None, (unchanged(filter(is_plain, texts)) for texts in (pairs, names, _CODES))), {})
    if made_up or own:
        return made_up | own
    described = (text for pattern in attribute.match for text in matching_texts(pattern.regex))
    values = {text: _value_of(attribute, text) for text in described if _TIDY.fullmatch(text) and is_plain(text)}
    return {text: value for text, value in values.items() if _TIDY.fullmatch(value)}


def _value_of(attribute: Attribute, text: str) -> str:
    """What the rules say that a text gives. It is worked out apart from the engine, which it is to test."""
    if len(text) > attribute.max_length or is_barred(attribute, text):
        return ""
    for pattern in attribute.remove:
        text = re.sub(pattern.regex, "", text)
    matches = (re.search(pattern.regex, text) for pattern in attribute.match)
    return next((match[match.lastindex or 0] for match in matches if match), "") if attribute.match else text
