"""Texts that a text attribute's own rules accept."""

import re
import string
from random import Random

from hypothesis import HealthCheck, Phase, find, settings
from hypothesis import strategies as st
from hypothesis.errors import InvalidArgument, NoSuchExample, Unsatisfiable

from rexdsl.authoring.generate.wording import Wording, is_barred, written
from rexdsl.engine.detectors import word_key
from rexdsl.language.ruleset import Attribute

_CODES = ("KT-4821", "ZX904", "58213", "7.5Z V9", "4006381333931", "31 x 12 x 47", "QZV", "z")
_ALPHABETS = (string.ascii_uppercase + string.digits, string.ascii_letters + string.digits + " -./+@#:_,", None)
_TRIES = settings(max_examples=100, database=None, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
TEXTS_FROM_A_REGEX = 3


def accepted_texts(wording: Wording, attribute: Attribute) -> list[str]:
    """Names, or failing those codes, or failing those whatever the `match` patterns describe; then the spec's own."""

    def is_plain(text: str) -> bool:
        is_void = word_key(text) in wording.domain.detectors.words("missing")
        return (
            _is_kept_whole(attribute, text) and not is_void and all(it.role == "context" for it in wording.senses(text))
        )

    names = wording.invented
    own = [
        text
        for example in attribute.examples
        for text in (example.value if isinstance(example.value, list) else [example.value])
        if isinstance(text, str) and example.language in (wording.language, None) and is_plain(text)
    ]
    own += [text for text in map(written, wording.spoken(attribute.known)) if _is_kept_whole(attribute, text)]
    # Each attribute pairs the words in its own way, so that no two have the same value.
    shift = 1 + list(wording.ruleset.attributes).index(attribute.name) % max(len(names) - 1, 1)
    made_up = list(filter(is_plain, map(" ".join, zip(names, names[shift:] + names[:shift], strict=True))))
    made_up = made_up or list(filter(is_plain, names)) or list(filter(is_plain, _CODES))
    if not made_up and not own:
        made_up = [text for pattern in attribute.match for text in _described(pattern.regex, attribute)]
    return list(dict.fromkeys(made_up + own))


def _is_kept_whole(attribute: Attribute, text: str) -> bool:
    if not text or len(text) > attribute.max_length or is_barred(attribute, text):
        return False
    if any(re.sub(pattern.regex, "", text) != text for pattern in attribute.remove):
        return False
    return not attribute.match or _matched(attribute, text) == text


def _matched(attribute: Attribute, text: str) -> str:
    matches = (re.search(pattern.regex, text) for pattern in attribute.match)
    return next((match[match.lastindex or 0] for match in matches if match), "")


def _described(regex: str, attribute: Attribute) -> list[str]:
    def is_usable(text: str) -> bool:
        is_tidy = text.isprintable() and text == " ".join(text.split()) and any(map(str.isalnum, text))
        return is_tidy and text[0] not in ":=|,;-" and text[-1] not in ":=|,;-" and _is_kept_whole(attribute, text)

    for alphabet in _ALPHABETS:
        texts = st.from_regex(regex, fullmatch=True, alphabet=alphabet or st.characters(max_codepoint=0x2FFF))
        try:
            return [find(texts, is_usable, settings=_TRIES, random=Random(it)) for it in range(TEXTS_FROM_A_REGEX)]
        except (InvalidArgument, NoSuchExample, Unsatisfiable):
            continue
    return []
