"""Comparing and tidying text."""

import re
import unicodedata
from functools import cache

# A page's text is one string; one of these stands wherever an element starts or ends. All of them match `\s`.
LINE_BREAK = "\n"
SPACED = "\t"  # an inline boundary with white space
GLUED = "\v"  # an inline boundary with none
RAISED = "\f"  # the start of a superscript or subscript

_UNSPACED_SCRIPTS = "\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
# The plain letters come first because testing for them is quick.
WORD = re.compile(rf"[a-z]++(?![^\0-@])|[^\W\d_{_UNSPACED_SCRIPTS}]+|\d+|[/%#{_UNSPACED_SCRIPTS}]")
_NON_ASCII = re.compile(r"[^\x00-\x7f]")
_GLUE_INSIDE_WORDS = re.compile(r"(?<=[^\s(\[/$£€'’-])\v(?=[\w$£€(])(?<!\d[.,]\v)")
_RAISED_POWER = re.compile(r"(?<=[^\W\d])\f([23])(?!\d)")
_NAME_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])")


@cache
def _plain(char: str) -> str:
    base = unicodedata.normalize("NFKD", char)
    is_one_letter = all(unicodedata.combining(mark) for mark in base[1:])
    return base[0].lower() if is_one_letter else char


def fold(text: str) -> str:
    """Lower case without accents, of the same length, so that offsets carry over.

    >>> fold("Área 52 M²")
    'area 52 m2'
    """
    if text.isascii():
        return text.lower()
    folded = text.replace("İ", "i").lower()  # the one letter whose lower case is longer
    for char in set(_NON_ASCII.findall(folded)):
        if (plain := _plain(char)) != char:
            folded = folded.replace(char, plain)
    return folded


def words(text: str) -> list[str]:
    """The folded words of a text; digits are words of their own.

    >>> words("3Br, Área")
    ['3', 'br', 'area']
    """
    return WORD.findall(fold(text))


def name_words(name: str) -> str:
    """The words of a class name or key, each between spaces.

    >>> name_words("card__oldPrice x2")
    ' card old price x '
    """
    return f" {' '.join(_NAME_WORD.findall(name)).lower()} "


def shown(text: str) -> str:
    """A stretch of a page's text as a reader sees it."""
    if text.isprintable():  # it has no boundary inside
        return text.strip()
    if RAISED in text:
        text = _RAISED_POWER.sub(lambda power: "²" if power[1] == "2" else "³", text).replace(RAISED, "")
    if GLUED in text:
        text = _GLUE_INSIDE_WORDS.sub(" ", text).replace(GLUED, "")
    return text.replace(LINE_BREAK, " ").replace(SPACED, " ").strip()


def share(part: set[str], whole: set[str]) -> float:
    """How many of the words in `part` stand in `whole`, from 0 to 1."""
    return len(part & whole) / len(part) if part else 0.0
