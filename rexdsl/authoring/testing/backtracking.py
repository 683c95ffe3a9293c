"""Finding the patterns of a spec that backtrack catastrophically.

Each repeat in a pattern is fed its own text again and again, and then something that it cannot match.
"""

import json
import re
import string
import subprocess
import sys
from collections.abc import Iterator
from re import _parser
from typing import Any

from rexdsl.authoring.testing.failures import Failure
from rexdsl.engine.detectors import MIN_SCANNED_LENGTH
from rexdsl.errors import RexError
from rexdsl.language.ruleset import Ruleset

SECONDS_FOR_A_TEXT = 2.0  # a sound pattern needs a thousandth of that
MAX_VARIANTS = 6
MAX_LEAST_REPEATS = 50
_ENDINGS = ("\x00", "!\n!")
_PROBES = "a1A " + string.punctuation + "é"
_CATEGORIES = {"DIGIT": r"\d", "NOT_DIGIT": r"\D", "SPACE": r"\s", "NOT_SPACE": r"\S", "WORD": r"\w", "NOT_WORD": r"\W"}

# A search cannot be interrupted from within its process, so it runs in another, which a watchdog ends.
_SEARCHER = """
import faulthandler, json, re, sys
seconds, trials = json.load(sys.stdin)
for number, (regex, text) in enumerate(trials):
    print(number, flush=True)
    faulthandler.dump_traceback_later(seconds, exit=True)
    re.search(regex, text)
"""


def slow_patterns(ruleset: Ruleset, seconds: float = SECONDS_FOR_A_TEXT) -> Iterator[Failure]:
    patterns = {
        pattern.regex: (attribute, pattern)
        for attribute in ruleset.attributes.values()
        for pattern in (*attribute.patterns, *attribute.match, *attribute.never, *attribute.remove)
    }
    trials = [(regex, text) for regex in patterns for text in hard_texts(regex)]
    while trials and (stuck := _first_stuck(trials, seconds)) is not None:
        regex, text = trials[stuck]
        attribute, pattern = patterns[regex]
        yield Failure(
            "Slow",
            ruleset.where(pattern.place),
            f"{attribute.name}: this pattern backtracks for over {seconds:g} s on {len(text)} characters",
            f"the text starts {text[:30]!r}; let no two repeats match the same text, as those of (a+)+ do",
        )
        trials = [trial for trial in trials[stuck:] if trial[0] != regex]


def _first_stuck(trials: list[tuple[str, str]], seconds: float) -> int | None:
    command = [sys.executable, "-I", "-S", "-c", _SEARCHER]
    done = subprocess.run(command, input=json.dumps([seconds, trials]), capture_output=True, text=True, check=False)
    if done.returncode and "Timeout" not in done.stderr:
        raise RexError(f"the check of patterns could not run: {done.stderr.strip() or done.returncode}")
    return int(done.stdout.split()[-1]) if done.returncode else None


def hard_texts(regex: str) -> list[str]:
    """Texts as long as those that patterns are run on.

    >>> hard_texts("x(ab)+")[0][:7]
    'xababab'
    """
    pumps = dict.fromkeys(_pumps(_parser.parse(regex), ""))
    return [
        prefix + pump * max((MIN_SCANNED_LENGTH - len(prefix)) // len(pump), 1) + ending
        for prefix, pump in pumps
        for ending in _ENDINGS
    ]


def _pumps(sequence: Any, prefix: str) -> Iterator[tuple[str, str]]:
    """For each repeat: a text that reaches it, and one that it can take once more."""
    for operator, argument in sequence:
        for inner in _inner_sequences(str(operator), argument):
            if "REPEAT" in str(operator) and argument[1] > 1:
                yield from ((prefix, text) for text in _texts(inner) if text)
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
    return list(dict.fromkeys(texts))[:MAX_VARIANTS]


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
    return list(dict.fromkeys(re.findall(f"[{source}]", own + _PROBES)))[:MAX_VARIANTS]
