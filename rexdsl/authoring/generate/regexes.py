"""Texts made from a regular expression, by walking the tree that `re` parses it into."""

import re
import string
from collections.abc import Iterator
from re import _parser
from typing import Any

MAX_VARIANTS, MAX_TEXTS = 6, 60  # of one character or repeat, and of a whole sequence
MAX_LEAST_REPEATS = 50
_PROBES = "a1A " + string.punctuation + "é"
_CATEGORIES = {"DIGIT": r"\d", "NOT_DIGIT": r"\D", "SPACE": r"\s", "NOT_SPACE": r"\S", "WORD": r"\w", "NOT_WORD": r"\W"}


def matching_texts(regex: str) -> list[str]:
    r"""Short texts that a pattern may match. Lookarounds and anchors are not heeded, so check them.

    >>> matching_texts(r"[A-C]{2}-?\d")
    ['AA1', 'AA-1']
    """
    return _texts(_parser.parse(regex))


def repeats(regex: str) -> list[tuple[str, str]]:
    """For each repeat of a pattern: a text that reaches it, and one that it can take once more.

    >>> repeats("x(ab)+")
    [('x', 'ab')]
    """
    return list(dict.fromkeys(_pumps(_parser.parse(regex), "")))


def _pumps(sequence: Any, prefix: str) -> Iterator[tuple[str, str]]:
    for operator, argument in sequence:
        for inner in _inner_sequences(str(operator), argument):
            if "REPEAT" in str(operator) and argument[1] > 1:
                yield from ((prefix, text) for text in _texts(inner)[:MAX_VARIANTS] if text)
            yield from _pumps(inner, prefix)
        prefix += _texts([(operator, argument)])[0]


def _inner_sequences(operator: str, argument: Any) -> list[Any]:
    if operator == "BRANCH":
        return list(argument[1])
    if operator == "ATOMIC_GROUP":
        return [argument]
    return [argument[-1]] if "REPEAT" in operator or operator in ("SUBPATTERN", "ASSERT", "ASSERT_NOT") else []


def _texts(sequence: Any) -> list[str]:
    """A few short texts that a sequence matches; the first takes each part as seldom as it can."""
    texts = [""]
    for operator, argument in sequence:
        first, *others = _choices(str(operator), argument) or [""]
        texts = [text + first for text in texts] + [texts[0] + other for other in others]
    return list(dict.fromkeys(texts))[:MAX_TEXTS]


def _choices(operator: str, argument: Any) -> list[str]:
    if operator == "LITERAL":
        return [chr(argument)]
    if operator in ("ANY", "NOT_LITERAL"):
        return [char for char in _PROBES if ord(char) != argument][:MAX_VARIANTS]
    if operator == "IN":
        return _members(argument)
    inner = [] if "ASSERT" in operator else _inner_sequences(operator, argument)
    texts = [text for sequence in inner for text in _texts(sequence)]
    if "REPEAT" in operator:
        least = min(argument[0], MAX_LEAST_REPEATS)
        return [texts[0] * least, *(text * max(least, 1) for text in texts)]
    return texts


def _members(parts: Any) -> list[str]:
    """A few characters of a character class."""
    source, own = "", ""
    for operator, argument in parts:
        if str(operator) == "NEGATE":
            source += "^"
        elif str(operator) == "CATEGORY":
            source += _CATEGORIES[str(argument).removeprefix("CATEGORY_")]
        else:
            ends = [chr(it) for it in (argument if isinstance(argument, tuple) else [argument])]
            source, own = source + "-".join(map(re.escape, ends)), own + ends[0]
    members = dict.fromkeys(re.findall(f"[{source}]", own + _PROBES))
    return sorted(members, key=lambda char: not char.isalnum())[:MAX_VARIANTS]
